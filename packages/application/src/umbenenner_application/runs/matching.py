"""What each piece of a source is to the history and to the target. Nothing is changed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from umbenenner_application.filing.locator import Condition, Locator
from umbenenner_application.filing.placement import beside
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import Document, FiledFile, Status
from umbenenner_application.reading.pieces import Piece, Pieces
from umbenenner_application.runs.examiner import sha256_of
from umbenenner_application.runs.outcomes import Again, Grown, New, ToRead, is_taken_before
from umbenenner_domain.fields import Engine


@dataclass(frozen=True, slots=True)
class Match:
    """`file` has no path yet. `earlier` is what history has of this very paper.

    `copy` is a document that the target has it as already, and `found` a file with its bytes that history lacks.
    `companion` is where the target has its XML already: beside either of those, or left from the earlier PDF.
    """

    piece: Piece
    file: FiledFile
    earlier: Document | None = None
    copy: Document | None = None
    found: Path | None = None
    companion: Path | None = None


@dataclass(frozen=True)
class Matcher:
    """Serves one run."""

    _folders: FoldersPort
    _history: HistoryPort
    _locator: Locator

    def match(self, outcome: ToRead, pieces: Pieces) -> list[Match]:
        """Without the pieces that the user has discarded, or that are not among those to be named again.

        None where another history has taken the source, and the target has none of its pieces as they are.
        """
        matches = list(self._matches(outcome, pieces))
        return [] if is_taken_before(outcome) and not any(match.copy or match.found for match in matches) else matches

    def _matches(self, outcome: ToRead, pieces: Pieces) -> Iterator[Match]:
        for piece in pieces:
            file = FiledFile("", sha256_of(piece, outcome), len(piece.content or outcome.content))
            earlier = _earlier(outcome, piece)
            if isinstance(outcome, Again):
                yield from (Match(piece, file, earlier),) if earlier else ()
            elif piece.content is None:
                yield Match(piece, file, earlier, _covering(outcome, piece) if isinstance(outcome, New) else None)
            elif not _is_dismissed(outcome, earlier):
                yield self._made(outcome, Match(piece, file, earlier))

    def original(self, outcome: ToRead) -> FiledFile | None:
        return self._locator.original(outcome.source)

    def _made(self, outcome: ToRead, match: Match) -> Match:
        """For a PDF that is made from the source. History's documents come before the files that it lacks."""
        if copy := _covering(outcome, match.piece):
            return replace(match, copy=copy)
        recorded = self._recorded(outcome.source.target, match.file)
        there = self._as_recorded(outcome, match, recorded) if recorded else self._as_unknown(outcome, match)
        return there or replace(match, companion=self._left_behind(match))

    def _as_recorded(self, outcome: ToRead, match: Match, recorded: list[Document]) -> Match | None:
        """With the first of them that has the piece's XML beside it, or can be given it."""
        if not attached_xml(match.piece, outcome):
            return replace(match, copy=recorded[0])
        for copy in recorded:
            assert copy.path
            xml = self._holding(match.piece, copy.companion_path or beside(copy.path))
            if xml or (not (copy.adopted or copy.companion) and self._may_join(match.piece, copy.path)):
                return replace(match, copy=copy, companion=xml)
        return None

    def _as_unknown(self, outcome: ToRead, match: Match) -> Match | None:
        """Likewise among the files that history lacks. Where the inbox is the target, those are sources themselves."""
        piece, source = match.piece, outcome.source
        if source.in_place or not self._folders.is_folder(source.target):
            return None
        needs_xml = attached_xml(piece, outcome) and not is_taken_before(outcome)
        for stamp in self._locator.copies(source.target, match.file.size, match.file.sha256):
            path = Path(stamp.path)
            xml = self._holding(piece, beside(path))
            if xml or not needs_xml or self._may_join(piece, path):
                return replace(match, found=path, companion=xml)
        return None

    def _left_behind(self, match: Match) -> Path | None:
        """The piece's XML, where its earlier PDF was deleted from beside that."""
        earlier = match.earlier
        if earlier and earlier.path and not self._folders.stamp(earlier.path):
            return self._holding(match.piece, earlier.companion_path)
        return None

    def _may_join(self, piece: Piece, pdf: Path) -> bool:
        """Whether its XML can be laid beside that PDF unseen. Otherwise the two are filed together once more."""
        return self._folders.stamp(beside(pdf)) is None and not piece.contradictions

    def _holding(self, piece: Piece, path: Path | None) -> Path | None:
        """The path, if the piece's companion lies there."""
        stamp = self._folders.stamp(path) if path and piece.companion else None
        return path if stamp and self._folders.load(stamp) == piece.companion else None

    def _recorded(self, target: Path, file: FiledFile) -> list[Document]:
        """One that was deleted or discarded may be back."""
        same = (other for other in self._history.documents_with(file.sha256) if other.source.target == target)
        return [found.document for found in map(self._locator.locate, same) if found.intact]


def attached_xml(piece: Piece, outcome: ToRead) -> bytes | None:
    """Its companion, unless that is the source itself."""
    return piece.companion if piece.companion != outcome.content else None


def _earlier(outcome: ToRead, piece: Piece) -> Document | None:
    match outcome:
        case Again(documents=(document,), as_filed=True):
            return document
        case Again(documents=documents):
            return next((document for document in documents if _is(document, piece)), None)
        case Grown(partials=partials):
            alike = (partial for partial in partials if (partial.pages or (1,))[:1] == piece.page_numbers[:1])
            return max(alike, key=lambda partial: partial.engine is Engine.USER, default=None)
        case New(formers=formers):
            return next((former.document for former in formers if _is(former.document, piece)), None)
    return None


def _is(document: Document, piece: Piece) -> bool:
    is_all = document.pages is None and not piece.pages
    return document.member == piece.member and (is_all or document.pages == piece.page_numbers)


def _covering(outcome: ToRead, piece: Piece) -> Document | None:
    """The first of the filed documents that have all its pages between them, however the user has cut them since."""
    pages = set(piece.page_numbers)
    filed = list(outcome.partials) if isinstance(outcome, Grown) else []
    filed = [partial for partial in filed if _is(partial, piece)]
    if isinstance(outcome, New):
        filed = [former.document for former in outcome.formers if former.condition is Condition.INTACT]
    sharing = [d for d in filed if d.member == piece.member and (not pages or pages.intersection(d.pages or ()))]
    covered = {page for document in sharing for page in (*(document.pages or ()), *document.left_out)}
    return sharing[-1] if sharing and pages <= covered else None


def _is_dismissed(outcome: ToRead, earlier: Document | None) -> bool:
    """A source that arrives anew after all of it was discarded is wanted again."""
    if not (isinstance(outcome, New) and earlier and earlier.status is Status.DISCARDED):
        return False
    return any(former.document.status is not Status.DISCARDED for former in outcome.formers)
