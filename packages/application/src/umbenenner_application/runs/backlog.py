"""List: which files need a look, and which sources are no longer there. None is opened to decide that."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import filterfalse
from pathlib import Path

from umbenenner_application.clock import Clock
from umbenenner_application.errors import Unavailable
from umbenenner_application.filing.placement import absolute, prefix, relative
from umbenenner_application.filing.ports import FoldersPort, Listing
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import (
    FINISHED,
    IN_TARGET,
    PRESENT,
    TROUBLED,
    FileStamp,
    Presence,
    Source,
    SourceEntry,
    SourceStatus,
)
from umbenenner_application.locked import is_locked
from umbenenner_application.runs.backoff import is_due
from umbenenner_application.runs.route import Route
from umbenenner_application.runs.skipping import Skipped, passed_over
from umbenenner_application.settings.keys import Settings


@dataclass(frozen=True, slots=True)
class Backlog:
    """`due` is in the order of the names. `troubled` are the sources that waited, failed or were skipped, by path.

    `unlisted` were recorded in this inbox, but are not among the `listed` files.
    """

    listed: list[FileStamp]
    due: list[FileStamp]
    troubled: dict[str, Source]
    failed_earlier: int
    locked_earlier: int
    skipped: list[Skipped]
    known: int
    unlisted: list[FileStamp]
    settled: list[Source]  # troubled ones at a path that needs no look any more


@dataclass(frozen=True)
class Stocktaking:
    _settings: Settings
    _clock: Clock
    _folders: FoldersPort
    _history: HistoryPort

    def take(self, route: Route, listing: Listing) -> Backlog:
        listed = listing.files
        request, target, now = route.request, route.target, self._clock.now()
        finished = set() if route.afresh else self._history.stamps(target, FINISHED, PRESENT)
        due = listed if request.again else list(filterfalse(finished.__contains__, listed))
        if due and not request.again and (route.listed is None or route.listed.is_relative_to(target)):
            filed_here = absolute(self._history.filed_paths(target, IN_TARGET), target)
            due = [file for file in due if file.path not in filed_here]

        unfinished = self._history.sources(target, (*TROUBLED, SourceStatus.SKIPPED, SourceStatus.UNDONE), PRESENT)
        resting = {s.stamp: s for s in unfinished if not is_due(s, request, now, self._settings.passwords)}
        troubled = {str(source.path): source for source in unfinished if source.status is not SourceStatus.UNDONE}
        settled = {file.path for file in listed} - {file.path for file in due} if troubled else set()
        finished.update(source.stamp for source in unfinished)
        finished.difference_update(listed)
        at_rest = [resting[file] for file in due if file in resting]
        skipped = [Skipped(str(s.path), s.reasons[0]) for s in at_rest if s.status is SourceStatus.SKIPPED]
        failed = [SourceEntry(source) for source in at_rest if source.status is SourceStatus.FAILED]
        locked = sum(map(is_locked, failed))
        return Backlog(
            listed=listed,
            due=sorted(file for file in due if file not in resting),
            troubled=troubled,
            failed_earlier=len(failed) - locked,
            locked_earlier=locked,
            skipped=[*passed_over(listing, self._settings), *skipped],
            known=len(listed) - len(due) + len(at_rest) - len(skipped),
            unlisted=self._sought(route, finished),
            settled=[source for path, source in troubled.items() if path in settled],
        )

    def departed(self, route: Route, backlog: Backlog) -> list[Source]:
        """The sources that are gone, as they are to be recorded. Another file with their stamp is new from then on."""
        gone = [replace(source, status=SourceStatus.GONE) for source in backlog.settled]
        for stamp in backlog.unlisted:
            with suppress(Unavailable):  # a subfolder that cannot be read proves nothing
                gone += self._departed(route, stamp)
        return gone

    def retimed(self, route: Route, backlog: Backlog) -> list[Source]:
        """In place, its time tells a PDF that was renamed by hand from a download. A restore or a sync changes it."""
        if not route.in_place:
            return []
        moved = self._history.stamps(route.target, (SourceStatus.TAKEN,), (Presence.MOVED,))
        sizes, known = {size for _path, size, _time in moved}, {stamp[1:] for stamp in moved}
        others = (file for file in backlog.listed if file.size in sizes and file[1:] not in known)
        files = {relative(Path(file.path), route.target): file for file in others}
        documents = self._history.documents_at(route.target, list(files)) if files else []
        pairs = ((d.source, files[d.file.path]) for d in documents if d.file and d.is_whole and d.status in IN_TARGET)
        return [
            replace(source, mtime_ns=file.mtime_ns)
            for source, file in pairs
            if source.stamp in moved and source.size == file.size and self._folders.stamp(Path(file.path)) == file
        ]

    def _departed(self, route: Route, stamp: FileStamp) -> Iterator[Source]:
        there = self._folders.stamp(Path(stamp.path))
        for source in self._history.sources_like(route.target, Path(stamp.path), None):
            if there == stamp or source.stamp != stamp or source.presence not in PRESENT:
                continue
            if source.status in TROUBLED:
                if there is None:
                    yield replace(source, status=SourceStatus.GONE)
            else:
                ours = source.presence is Presence.LEAVING and there is None  # a crash may have hidden our removal
                yield replace(source, presence=Presence.MOVED if ours else Presence.VANISHED)

    def _sought(self, route: Route, stamps: set[tuple[str, int, int]]) -> list[FileStamp]:
        """Those that this run would have listed."""
        if route.listed is None:
            given = {str(file) for file in route.request.files if self._folders.is_folder(file.parent)}
            return [stamp for stamp in map(FileStamp._make, stamps) if stamp.path in given]
        start, deep = prefix(route.listed), self._settings.recursive
        inside = (FileStamp(*stamp) for stamp in stamps if stamp[0].startswith(start))
        return [stamp for stamp in inside if deep or start[-1] not in stamp.path[len(start) :]]
