"""Plan for a source whose documents are made from it: its original and all of them are one change."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from umbenenner_application.filing.changes import Action, Change, Remove, Step, Write, moves, noting
from umbenenner_application.filing.placement import (
    FreeNames,
    beside,
    found_at,
    original_path,
    relative,
    wanted_path,
    with_companion_at,
)
from umbenenner_application.history.records import (
    AttemptResult,
    Document,
    FiledFile,
    Presence,
    Source,
    SourceEntry,
    SourceStatus,
    Status,
)
from umbenenner_application.reading.pieces import Piece
from umbenenner_application.runs.file_plan import FilePlan, gone, missing
from umbenenner_application.runs.matching import Match, attached_xml
from umbenenner_application.runs.naming import Named, NamedPiece
from umbenenner_application.runs.outcomes import Grown, New, is_taken_before
from umbenenner_application.settings.keys import Settings


@dataclass(frozen=True)
class PiecePlanner:
    """`planned` are the documents that this run is filing, by the hash of their PDF."""

    _settings: Settings
    _names: FreeNames
    _planned: dict[str, Document]

    def plan(self, named: Named, source: Source, closed: Callable[[Source], tuple[Source, ...]]) -> FilePlan:
        """A piece that the target has already is a duplicate. A source with nothing else stays where it is."""
        formers, clearing = missing(named.outcome), self.superseding(named, source)
        source = next((replace(source, id=f.source.id) for f in formers if f.source.path == source.path), source)
        copies = [piece.match.copy or self.planned_copy(piece.document) for piece in named.pieces]
        lacking = [piece for piece, copy in zip(named.pieces, copies, strict=True) if not copy]
        fresh = [piece for piece in lacking if not piece.match.found]
        removed, fresh = (fresh, []) if is_taken_before(named.outcome) else ([], fresh)
        if not (fresh or named.original) and (preserving := self._preserving(named, source)):
            named, clearing = replace(named, original=preserving.sources[0].original), (*clearing, preserving)
        for piece in named.pieces:
            clearing += self._joining(named, piece, piece.match.copy, source)
        source, steps = self._kept(source, named, fresh)
        documents = {piece.document.id: self._placed(piece, source, formers) for piece in lacking}
        for piece in removed:  # it is not written, so nothing is a duplicate of it
            documents[piece.document.id] = replace(documents[piece.document.id], status=Status.REMOVED)
            self._planned.pop(piece.match.file.sha256, None)
        details = {documents[piece.document.id].id: piece.details for piece in lacking}
        left = [gone(former) for former in formers if former.id not in details]

        filed = [documents[piece.document.id] for piece in fresh]
        # The original comes last, so that it tells another computer that all of the source was filed.
        steps[:0] = [step for piece, d in zip(fresh, filed, strict=True) for step in _steps(d, piece.match, source)]
        found = tuple(document for document in documents.values() if document not in filed)
        sources = (source, *closed(source))
        filing = Change(Action.FILE, tuple(steps), sources, (*filed, *left), attempt=AttemptResult.SUCCESS)
        changes = [filing if filed else replace(noting(*sources), documents=(*found, *left))]
        changes += [Change(Action.NOTE, documents=found)] if filed and found else []
        changes = [replace(c, details={d.id: details[d.id] for d in c.documents if d.file}) for c in changes]
        for piece in (piece for piece in lacking if piece.match.found):
            changes += self._joining(named, piece, documents[piece.document.id], source)

        duplicate = replace(source, status=SourceStatus.DUPLICATE)
        shown = [copy or documents[piece.document.id] for piece, copy in zip(named.pieces, copies, strict=True)]
        reports = (d if d in filed else SourceEntry(duplicate, d) for d in shown if d.status is not Status.REMOVED)
        return FilePlan((*clearing, *changes), tuple(reports))

    def planned_copy(self, document: Document) -> Document | None:
        """The document of another source that this run files with the same bytes, and with its XML if it has one."""
        other = self._planned.get(document.file.sha256) if document.file else None
        if other and document.companion and (other.companion and other.companion.sha256) != document.companion.sha256:
            return None
        return other if other and other.source.path != document.source.path else None

    def superseding(self, named: Named, source: Source, replaced: Document | None = None) -> tuple[Change, ...]:
        """What was filed of a source before it grew makes room, unless it is one of the pieces, or to be `replaced`."""
        staying = {document.id for document in (replaced, *(piece.match.copy for piece in named.pieces)) if document}
        partials = named.outcome.partials if isinstance(named.outcome, Grown) else ()
        changes = []
        for partial in (partial for partial in partials if partial.id not in staying):
            assert partial.path
            assert partial.file
            self._names.release(partial.path)
            step = Remove(partial.path, source.path, partial.file.sha256, made_from=source.sha256)
            changes.append(Change(Action.REVERT, (step,), documents=(gone(partial),)))
        return tuple(changes)

    def _kept(self, source: Source, named: Named, fresh: list[NamedPiece]) -> tuple[Source, list[Step]]:
        """With its original, and the step that writes that. An XML invoice is kept as its companion."""
        if not fresh:
            found = is_taken_before(named.outcome) or any(piece.match.found for piece in named.pieces)
            recorded = found or source.id != named.outcome.source.id
            status = SourceStatus.TAKEN if recorded else SourceStatus.DUPLICATE
            return replace(source, status=status, presence=Presence.KEPT, original=named.original), []
        if named.original or fresh[0].match.piece.companion == named.outcome.content:
            return replace(source, original=named.original), []
        original, write = _keeping(source, named, self._names.claim(original_path(source)))
        return replace(source, original=original), [write]

    def _preserving(self, named: Named, source: Source) -> Change | None:
        """Whoever reads `duplicate` deletes the source, so the target must have its bytes. Undo leaves them there."""
        formers = named.outcome.formers if isinstance(named.outcome, New) else ()
        made = [former.document for former in formers if former.intact]
        for match in (piece.match for piece in named.pieces if piece.match.piece.companion == named.outcome.content):
            if match.companion:
                return None
            if match.copy in made and match.copy.path and not self._names.is_taken(beside(match.copy.path)):
                companion, write = _keeping(source, named, self._names.claim(beside(match.copy.path)))
                return Change(
                    Action.REVERT, (write,), (match.copy.source,), (replace(match.copy, companion=companion),)
                )
        original, write = _keeping(source, named, self._names.claim(original_path(source)))
        owners = dict.fromkeys(document.source for document in made) or (replace(source, status=SourceStatus.WAITING),)
        return Change(Action.REVERT, (write,), tuple(replace(owner, original=original) for owner in owners))

    def _joining(self, named: Named, piece: NamedPiece, copy: Document | None, source: Source) -> tuple[Change, ...]:
        """An attached XML becomes the companion of its PDF, which the target had without one. Undo leaves it there."""
        xml, file = attached_xml(piece.match.piece, named.outcome), piece.document.companion
        if not (xml and file and copy and copy.path) or copy.companion or copy.adopted:
            return ()
        path = beside(copy.path)
        after = with_companion_at(replace(copy, companion=file), path)
        if piece.match.companion:
            return (Change(Action.NOTE, documents=(after,), before=copy),)
        if is_taken_before(named.outcome) or self._names.is_taken(path):
            return ()
        return (Change(Action.REVERT, (_write(self._names.claim(path), file, xml, source),), documents=(after,)),)

    def _placed(self, piece: NamedPiece, source: Source, formers: list[Document]) -> Document:
        """A document that returns from the source that it had takes its old place in the history."""
        match, document = piece.match, replace(piece.document, source=source)
        if match.earlier in formers and match.earlier.source.id == source.id:
            document = replace(document, id=match.earlier.id)
        if match.found is None:
            now = replace(with_companion_at(document, match.companion), file=None) if match.companion else None
            document = self._names.place(document, wanted_path(self._settings, document), now)
        elif match.companion:
            document = with_companion_at(found_at(self._settings, document, match.found), match.companion)
        else:
            document = replace(found_at(self._settings, document, match.found), companion=None)
        self._planned[match.file.sha256] = document
        return document


def writes(document: Document, piece: Piece, source: Source) -> Iterator[Write]:
    """Its companion and its PDF, both made from the source as it lies at its path."""
    for file, content in ((document.companion, piece.companion), (document.file, piece.content)):
        if file and content:
            yield _write(source.target / file.path, file, content, source)


def _steps(document: Document, match: Match, source: Source) -> Iterator[Step]:
    if match.companion:
        yield from moves(with_companion_at(document, match.companion), document)
    yield from writes(replace(document, companion=None) if match.companion else document, match.piece, source)


def _keeping(source: Source, named: Named, path: Path) -> tuple[FiledFile, Write]:
    """The source's own bytes at this path in the target."""
    file = FiledFile(relative(path, source.target), source.sha256, source.size)
    return file, _write(path, file, named.outcome.content, source)


def _write(path: Path, file: FiledFile, content: bytes, source: Source) -> Write:
    return Write(path, file.sha256, source.stamp, content, made_from=source.sha256)
