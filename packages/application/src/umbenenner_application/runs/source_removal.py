"""In move mode the source goes last, and only when it is surely finished."""

import datetime as dt
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from umbenenner_application.clock import Clock
from umbenenner_application.errors import Busy, Unavailable, UserError
from umbenenner_application.filing.changes import Change, noting
from umbenenner_application.filing.filer import Filer
from umbenenner_application.filing.guard import RunGuard
from umbenenner_application.filing.locator import Locator
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.filing.steps import remove_spare
from umbenenner_application.filing.targets import Targets
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import Presence, Source, SourceStatus
from umbenenner_application.settings.keys import Settings

QUIET = dt.timedelta(seconds=60)  # in which a scanner might still append a page
_SURELY_OLD = 15 * 60  # seconds


@dataclass(frozen=True)
class SourceRemoval:
    _clock: Clock
    _folders: FoldersPort
    _history: HistoryPort
    _targets: Targets
    _guard: RunGuard
    _filer: Filer

    def left(self) -> int:
        """How many sources wait to be removed, for the inboxes that are in move mode."""
        return sum(len(self.leaving(target, inbox)) for inbox, target in self._moving())

    def execute(self) -> None:
        """Remove those that are finished by now, without filing anything. Raises `UserError`."""
        faults: list[UserError | None] = []
        for inbox, target in self._moving():
            if self.leaving(target, inbox):
                with self._guard.hold():
                    try:
                        self._filer.catch_up(target)
                        faults.append(self.remove(self.leaving(target, inbox)))
                    except (Unavailable, Busy) as fault:
                        faults.append(fault)
        if first := next(filter(None, faults), None):
            raise first

    def leaving(self, target: Path, inbox: Settings) -> list[Source]:
        """Those of another inbox with this target go by that one's mode."""
        others = {other.source for other in self._targets.inboxes.others(inbox)}
        sources = self._history.sources(target, (SourceStatus.TAKEN,), (Presence.LEAVING,))
        return [source for source in sources if source.inbox not in others]

    def _moving(self) -> list[tuple[Settings, Path]]:
        inboxes = self._targets.inboxes.all()
        return [(each.settings, each.target) for each in inboxes if each.target and each.settings.filing_mode == "move"]

    def remove(self, sources: Iterable[Source]) -> Unavailable | None:
        """Remove each that is finished and has a verified copy. Returns the first fault; those stay due."""
        time_in, problem = cache(self._folders.time_in), None
        due = [s for s in sources if s.presence is Presence.LEAVING and self._is_finished(s, time_in)]
        if not due:
            return None
        locator, notes = self._targets.locator(), list[Change]()
        for source in due:
            try:
                notes += self._remove(source, locator)
            except Unavailable as fault:
                problem = problem or fault
        self._filer.apply(notes)
        return problem

    def _is_finished(self, source: Source, time_in: Callable[[Path], float]) -> bool:
        """A file's time is never compared with our clock, which that of a NAS may be far from."""
        if self._clock.now() - source.seen_at >= QUIET:
            return True
        with suppress(Unavailable):
            return time_in(source.path.parent) - source.mtime_ns / 1e9 > _SURELY_OLD
        return False

    def _remove(self, source: Source, locator: Locator) -> list[Change]:
        file = self._folders.stamp(source.path)
        if file is None and self._folders.is_folder(source.path.parent) and not self._targets.is_away(source):
            return [noting(replace(source, presence=Presence.MOVED))]
        if file != source.stamp:
            return []  # the next run over its folder finds out what has become of it
        documents = self._history.documents_of([source.id]) or self._history.documents_with(source.sha256)
        copies = [locator.locate(document) for document in documents if document.source.target == source.target]
        intact = [copy.document for copy in copies if copy.intact]
        keeper, held = (intact and locator.keeper(source, intact)) or (None, None)
        removed = keeper is not None and remove_spare(source.path, keeper, source.sha256, self._folders, made_from=held)
        if self._targets.is_away(source):  # then a removal of nothing succeeds too
            return []
        after = replace(source, presence=Presence.MOVED)
        if not removed:  # other bytes with the same size and time must not pass for known
            self._targets.require(source.target)
            unchanged = self._folders.digest(source.path) == source.sha256
            after = replace(source, presence=Presence.KEPT if unchanged else Presence.VANISHED)
        return [noting(after), *(note for copy in copies for note in copy.notes)]
