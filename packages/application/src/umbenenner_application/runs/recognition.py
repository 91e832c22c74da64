"""Recognise: what a listed file is to the history and to the target. Nothing is changed."""

import hashlib
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from umbenenner_application.clock import Clock
from umbenenner_application.errors import DocumentFault, Unavailable
from umbenenner_application.filing.locator import Condition, CopyUnreadable, Locator, Whereabouts
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.filing.revisions import folder_fault
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import (
    FINISHED,
    IN_TARGET,
    PRESENT,
    TROUBLED,
    Document,
    FileStamp,
    Presence,
    Source,
    SourceStatus,
    Status,
)
from umbenenner_application.reading.ports import PdfReaderPort
from umbenenner_application.runs.backlog import Backlog
from umbenenner_application.runs.backoff import is_due
from umbenenner_application.runs.outcomes import (
    Again,
    AlreadyThere,
    Duplicate,
    FiledItself,
    Grown,
    Known,
    New,
    Outcome,
    Twin,
    Unreadable,
    Waiting,
)
from umbenenner_application.runs.route import Route
from umbenenner_application.runs.settling import settle
from umbenenner_domain.reasons import Reason


class Recogniser:
    """Serves one run. `ids` numbers the new sources. `apart` are the folders of other inboxes.

    What was adopted there does not count, and what came from there is not named again.
    """

    def __init__(
        self,
        passwords: tuple[str, ...],
        clock: Clock,
        folders: FoldersPort,
        reader: PdfReaderPort,
        history: HistoryPort,
        locator: Locator,
        ids: Iterator[int],
        route: Route,
        backlog: Backlog,
        apart: Collection[Path],
    ) -> None:
        self._passwords = passwords
        self._clock = clock
        self._folders = folders
        self._reader = reader
        self._history = history
        self._locator = locator
        self._ids = ids
        self._route = route
        self._apart = apart
        self._troubled = backlog.troubled
        self._listed = {file.path for file in backlog.listed}
        self._under_way: set[str] = set()
        self._named_again: set[int] = set()
        self._from_scratch = history.last_id() == 0
        self._target_exists = not route.request.dry_run or folders.is_folder(route.target)

    def recognise(self, file: FileStamp) -> Outcome:
        source = self._seen(file)
        try:
            content = settle(source, self._folders, self._clock.now())
        except DocumentFault as fault:
            return Unreadable(source, fault)
        if isinstance(content, Reason):
            return Waiting(replace(source, status=SourceStatus.WAITING, reasons=(content,)))
        try:
            return self._by_bytes(replace(source, sha256=hashlib.sha256(content).hexdigest()), content)
        except CopyUnreadable as fault:
            return held_up(source, fault)

    def _seen(self, file: FileStamp) -> Source:
        """A file that waited or failed keeps its number and, while it is unchanged, its record."""
        earlier, route, now = self._troubled.get(file.path), self._route, self._clock.now()
        if earlier and earlier.stamp == file:
            return replace(earlier, inbox=route.inbox or earlier.inbox)
        number = earlier.id if earlier else next(self._ids)
        return Source(number, route.target, route.inbox, Path(file.path), file.size, file.mtime_ns, now, now)

    def _by_bytes(self, source: Source, content: bytes) -> Outcome:
        like = [] if self._from_scratch else self._history.sources_like(source.target, source.path, source.sha256)
        # A scanner may give every file one name, so those that were moved from this path can be very many.
        like = [other for other in like if other.sha256 == source.sha256 or other.presence is not Presence.MOVED]
        like = [other for other in like if other.status is not SourceStatus.GONE]
        documents = [d for d in self._history.documents_of([s.id for s in like]) if d.status is not Status.GONE]
        here = [other for other in like if other.path == source.path and other.presence is not Presence.MOVED]
        own = next((other for other in here if other.sha256 == source.sha256), None)
        if own and own.status not in FINISHED:
            if self._rests(own):
                return Known(_touched(own, source))
            if self._is_still_filed(own, documents):
                presence = Presence.LEAVING if self._route.move else Presence.KEPT
                return Known(replace(_touched(own, source), status=SourceStatus.TAKEN, presence=presence))
            if not self._history.documents_of([own.id]) and str(source.path) not in self._troubled:
                source = replace(source, id=own.id)
            source, own = replace(source, failures=own.failures), None
        if source.sha256 in self._under_way:
            return Twin(_touched(own, source) if own else source)

        copies = tuple(self._locator.locate(d) for d in documents if d.source.sha256 == source.sha256)
        untouched = own is not None and own.status is SourceStatus.TAKEN and _touched(own, source) is own
        intact = self._standing(source, copies, untouched)
        others = () if intact else self._as_another(source)
        if intact := intact or [found for found in others if self._stands_for(source, found, untouched)]:
            return self._filed(source, content, own, intact)
        if owner := next((found for found in (*copies, *others) if _is_companion(source, found)), None):
            return FiledItself(source, owner)
        if own and self._is_dismissed(own, source, copies or others):
            return Known(_touched(own, source))
        self._under_way.add(source.sha256)
        if path := self._unknown_copy(source):
            return AlreadyThere(source, content, path)
        earlier = {other.id for other in here}
        if partials := self._partials([d for d in documents if d.source.id in earlier], content):
            return Grown(source, content, partials)
        if any(other.sha256 == source.sha256 and other.status not in TROUBLED for other in like):
            return New(source, content, copies)
        return self._unknown(source, content)

    def _unknown(self, source: Source, content: bytes) -> Outcome:
        """Another computer, or a history that was lost, may have taken it."""
        if source.in_place or not self._target_exists:
            return New(source, content)
        if longer := self._locator.pdfs(source.target).extension(content, source.stamp):
            return AlreadyThere(source, content, Path(longer.path))
        return New(source, content, trace=None if self._route.request.again else self._locator.trace(source, content))

    def _rests(self, own: Source) -> bool:
        """Touching a file that failed or was undone does not make it due."""
        return own.presence in PRESENT and not is_due(own, self._route.request, self._clock.now(), self._passwords)

    def _is_still_filed(self, own: Source, documents: list[Document]) -> bool:
        """An undo that was cut short has brought the source back, and has taken none of its documents out."""
        its = [document for document in documents if document.source.id == own.id]
        if any(document.status is Status.UNDONE for document in its):
            return False
        return any(d.status in IN_TARGET and self._locator.locate(d).intact for d in its)

    def _standing(self, source: Source, copies: tuple[Whereabouts, ...], untouched: bool) -> list[Whereabouts]:
        """The intact ones, unless the bytes arrive anew while the target lacks their original or a document."""
        intact = [copy for copy in copies if copy.intact]
        documents = [copy.document for copy in intact]
        if untouched or any(document.is_whole for document in documents):
            return intact
        complete = all(copy.intact or copy.document.status is Status.DISCARDED for copy in copies)
        return intact if intact and complete and self._locator.keeper(source, documents) else []

    def _stands_for(self, source: Source, found: Whereabouts, untouched: bool) -> bool:
        """An intact PDF says nothing of the XML that was filed beside it."""
        companion = found.recorded.companion
        is_its_xml = companion is not None and companion.sha256 == source.sha256
        return found.intact and (untouched or not is_its_xml or self._locator.has_xml(source, found.document))

    def _as_another(self, source: Source) -> tuple[Whereabouts, ...]:
        """The documents of other sources that have these bytes: an attachment, say, or a file adopted elsewhere."""
        same = [] if self._from_scratch else self._history.documents_with(source.sha256)
        others = (d for d in same if d.source.target == source.target and d.source.sha256 != source.sha256)
        located = list(map(self._locator.locate, others))
        for document in (d for d in same if d.adopted and d.source.target not in (source.target, *self._apart)):
            with suppress(Unavailable):  # a drive that is not plugged in keeps nothing from being filed
                located.append(self._locator.locate(document))
        return tuple(located)

    def _filed(self, source: Source, content: bytes, own: Source | None, intact: list[Whereabouts]) -> Outcome:
        copy = next((copy for copy in intact if copy.document.path == source.path), intact[0])
        document = copy.document
        is_ours = document.source.inbox == self._route.inbox or document.source.inbox not in self._apart
        again = self._route.request.again and is_ours and not document.adopted
        itself = source.path in (document.path, document.companion_path, document.original)
        copies = tuple(found for found in intact if found.document.source.id == document.source.id)
        documents = tuple(found.document for found in copies)
        # By itself, an attachment lacks what its mail said, so it is named again only while it is in doubt.
        alone = source.path == document.path and (not document.member or document.status is Status.REVIEW)
        together = document.source.sha256 == source.sha256 and (itself or (own and own.id == document.source.id))
        if again and (alone or together) and not self._named_again.intersection(d.id for d in documents):
            self._under_way.add(source.sha256)
            self._named_again.update(d.id for d in documents)
            recorded = document.source if itself else _touched(document.source, source)
            return Again(recorded, content, documents, as_filed=alone or document.is_whole)
        if itself:
            return FiledItself(source, copy)
        if own is None or (again and own.status is SourceStatus.DUPLICATE):
            return Duplicate(_touched(own, source) if own else source, copies)
        return Known(_touched(own, source), copy)

    def _is_dismissed(self, own: Source, source: Source, copies: tuple[Whereabouts, ...]) -> bool:
        """Whether a source has been lying there ever since its PDF was discarded or, untouched, since it was edited."""
        if own.presence not in PRESENT or self._route.afresh:
            return False
        edited = own.stamp == source.stamp and any(copy.condition is Condition.EDITED for copy in copies)
        return edited or any(copy.document.status is Status.DISCARDED for copy in copies)

    def _unknown_copy(self, source: Source) -> Path | None:
        copies = self._locator.copies(source.target, source.size, source.sha256) if self._target_exists else ()
        paths = (Path(copy.path) for copy in copies if copy.path not in self._listed)
        return next((path for path in paths if not self._folders.is_one_entry(path, source.path)), None)

    def _partials(self, earlier: list[Document], content: bytes) -> tuple[Document, ...]:
        """Only what came from the start of the new bytes is replaced, so that nothing that arrived is lost."""
        filed = [document for document in earlier if document.status in IN_TARGET]
        filed = [document for document in filed if not (document.member or document.companion)]
        partials: tuple[Document, ...] = ()
        for source in dict.fromkeys(document.source for document in filed):
            size = source.size
            if size < len(content) and hashlib.sha256(memoryview(content)[:size]).hexdigest() == source.sha256:
                with suppress(DocumentFault):
                    located = (self._locator.locate(document) for document in filed if document.source == source)
                    intact = tuple(found.document for found in located if found.intact)
                    if intact and self._reader.adds_pages(content, size, self._passwords):
                        partials += intact
        return _replaceable(partials)


def held_up(source: Source, fault: CopyUnreadable) -> Waiting:
    """As a fault of the run, it would end every run at this file, and block all others."""
    return Waiting(replace(source, status=SourceStatus.WAITING, reasons=(folder_fault(fault),)))


def _replaceable(partials: tuple[Document, ...]) -> tuple[Document, ...]:
    """The new version can take over one name of the user's, so the other versions that they have named stay."""
    named = [partial for partial in partials if partial.is_whole and partial.file and partial.file.by_hand]
    fullest = sorted(named, key=lambda partial: partial.source.size)[-1:]
    return (*fullest, *(partial for partial in partials if partial not in named))


def _is_companion(source: Source, found: Whereabouts) -> bool:
    """It stays with a PDF that is edited or may come back, unless it is the XML invoice that can make that anew."""
    document = found.document
    can_make_it = found.condition is Condition.MISSING and document.source.sha256 == source.sha256
    return document.status in IN_TARGET and document.companion_path == source.path and not can_make_it


def _touched(recorded: Source, seen: Source) -> Source:
    """The record of a source that is there with the same bytes, and perhaps another time."""
    if recorded.stamp == seen.stamp and recorded.presence in PRESENT:
        return recorded
    presence = recorded.presence if recorded.presence in PRESENT else Presence.KEPT
    return replace(recorded, mtime_ns=seen.mtime_ns, seen_at=seen.seen_at, presence=presence)
