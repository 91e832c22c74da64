"""How a filing is taken back. A file leaves the target only while its source lies where it came from."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from umbenenner_application.clock import Clock
from umbenenner_application.filing.changes import Action, Change, Remove, Step, noting
from umbenenner_application.filing.locator import EDITED, MOVED, Locator, Whereabouts
from umbenenner_application.filing.placement import FreeNames
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.filing.revisions import PAUSE, Plan
from umbenenner_application.filing.steps import copying
from umbenenner_application.filing.targets import InboxAway
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import IN_TARGET, Document, Presence, Source, SourceStatus, Status
from umbenenner_domain.reasons import N_, Reason

_ONLY_COPY = Reason("only_copy", N_("Its source is gone or has changed, so this is the only copy."))
_NO_WAY_BACK = N_("The folder {0} that it came from is missing. Create it, and undo this run again.")


@dataclass(frozen=True)
class Withdrawal:
    """Serves one undo. It reads the disk and the history, and changes neither."""

    _clock: Clock
    _folders: FoldersPort
    _history: HistoryPort
    _locator: Locator
    _names: FreeNames
    _is_unmounted: Callable[[Path | None], bool]
    _duplicates: dict[Path, dict[str, list[Source]]] = field(default_factory=dict, init=False)

    def plans(self, filing: Change, documents: list[Document]) -> Iterator[Plan]:
        """`documents` are those that its source has now. The user may have cut them anew."""
        going: list[Document] = []
        for found in map(self._locator.locate, _filed_by(filing, documents)):
            if found.document.status in IN_TARGET and (why := _objection(found)):
                yield Plan(found.recorded, found.notes, why)
            elif found.document.status in IN_TARGET:
                going.append(found.document)
        if not (filing.documents[0].is_whole and all(document.is_whole for document in going)):
            yield from self._made(filing, going)
        elif going:
            yield self._whole(filing, going[0])

    def _whole(self, filing: Change, document: Document) -> Plan:
        back = self._returning(document.source, document.path, document.file.bare_size if document.file else None)
        if isinstance(back, Reason):
            return Plan(document, left_alone=back)
        steps, sources, xml = back.steps, back.sources, None
        if arrived := self._companions_source(filing, document):
            with_it = self._returning(arrived, document.companion_path)
            if isinstance(with_it, Reason):
                return Plan(document, left_alone=with_it)
            steps, sources, xml = steps + with_it.steps, sources + with_it.sources, with_it.sources[0]
        leaving = self._leaving(document, sources[0], xml)
        return Plan(document, [replace(leaving, steps=steps + leaving.steps, sources=sources, reverts=filing.id)])

    def _companions_source(self, filing: Change, document: Document) -> Source | None:
        """The XML that arrived beside its PDF, as it is recorded now."""
        filed = (s for s in filing.sources if document.companion and s.sha256 == document.companion.sha256)
        return next((now for source in filed for now in self._alike(source) if now.id == source.id), None)

    def _made(self, filing: Change, going: list[Document]) -> Iterator[Plan]:
        """The source returns, its documents go one by one, and its original last. It can go on from any of these."""
        if going:
            keeper, _held = self._locator.keeper(going[0].source, going) or (None, None)
            back = self._returning(going[0].source, keeper)
            if isinstance(back, Reason):
                yield from (Plan(document, left_alone=back) for document in going)
                return
            yield Plan(None, [back if back.steps else noting(*back.sources)])
            yield PAUSE
            if self._folders.stamp(back.sources[0].path) is None:
                yield from (Plan(document, left_alone=_ONLY_COPY) for document in going)
                return
            yield from (Plan(document, [self._leaving(document, back.sources[0])]) for document in going)
            yield PAUSE
        documents = self._history.documents_of([filing.entry.source.id])[::-1]
        source = documents[0].source
        if source.status is SourceStatus.UNDONE and all(
            d.status not in IN_TARGET for d in _filed_by(filing, documents)
        ):
            yield Plan(None, [replace(self._without_original(source), reverts=filing.id)])

    def _returning(self, source: Source, copy: Path | None, size: int | None = None) -> Change | Reason:
        """Puts the source back from its `copy` in the target, unless it is there. Its duplicates are due again too."""
        folders, steps = self._folders, tuple[Step, ...]()
        if folders.digest(source.path) != source.sha256 or (copy and folders.is_one_entry(source.path, copy)):
            if source.presence not in (Presence.MOVED, Presence.LEAVING) or not (copy and folders.stamp(copy)):
                return _ONLY_COPY
            if self._is_unmounted(source.inbox) and source.inbox:
                raise InboxAway.at(source.inbox)
            if not folders.is_folder(source.path.parent):
                return Reason("source_folder_gone", _NO_WAY_BACK, (str(source.path.parent),))
            source = replace(source, path=self._names.claim(source.path))
            if (write := copying(copy, source.path, folders, source.sha256, size)) is None:
                return EDITED
            steps = (replace(write, like=write.like._replace(mtime_ns=source.mtime_ns)),)
        source = replace(source, status=SourceStatus.UNDONE, presence=Presence.KEPT, updated_at=self._clock.now())
        duplicates = self._duplicates_in(source.target).get(source.sha256, ())
        return Change(Action.REVERT, steps, (source, *(replace(d, status=SourceStatus.UNDONE) for d in duplicates)))

    def _leaving(self, document: Document, source: Source, xml: Source | None = None) -> Change:
        """A PDF that arrived whole does not hold its companion, which then goes only for its own source `xml`."""
        pairs = ((document.file, source), (document.companion, xml if document.is_whole else source))
        steps = tuple(Remove(s.target / f.path, s.path, f.sha256, made_from=s.sha256) for f, s in pairs if f and s)
        after = replace(
            document, source=source, status=Status.UNDONE, file=None, companion=None, updated_at=source.updated_at
        )
        return Change(Action.REVERT, steps, documents=(after,))

    def _without_original(self, source: Source) -> Change:
        """It stays while any document in the target was made from it, or where it is the last copy."""
        documents = self._history.documents_of([other.id for other in self._alike(source)])
        if source.original is None or any(document.status in IN_TARGET for document in documents):
            return Change(Action.REVERT)
        original = self._locator.original(source)
        if original != source.original or self._folders.digest(source.path) != source.sha256:
            return Change(Action.REVERT)
        step = Remove(source.target / source.original.path, source.path, source.sha256)
        return Change(Action.REVERT, (step,), (replace(source, original=None),))

    def _duplicates_in(self, target: Path) -> dict[str, list[Source]]:
        if target not in self._duplicates:
            by_hash: dict[str, list[Source]] = {}
            for source in self._history.sources(target, (SourceStatus.DUPLICATE,), tuple(Presence)):
                by_hash.setdefault(source.sha256, []).append(source)
            self._duplicates[target] = by_hash
        return self._duplicates[target]

    def _alike(self, source: Source) -> list[Source]:
        like = self._history.sources_like(source.target, source.path, source.sha256)
        return [other for other in like if other.sha256 == source.sha256]


def _filed_by(filing: Change, documents: list[Document]) -> list[Document]:
    """Those that have its pages, however they are cut now. It may only have restored one document of its source."""
    filed = [document for document in filing.documents if document.file]
    if any(document.is_whole for document in filed):
        return documents

    def pages(document: Document) -> set[tuple[int, int]]:  # a PDF that could not be opened has none
        return {(document.member, page) for page in (*(document.pages or (1,)), *document.left_out)}

    own = {page for document in filed for page in pages(document)}
    return [document for document in documents if not own.isdisjoint(pages(document))]


def _objection(found: Whereabouts) -> Reason | None:
    """The user has touched it."""
    return found.flaw or (MOVED if found.document.file and found.document.file.by_hand else None)
