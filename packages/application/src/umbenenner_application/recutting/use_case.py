"""Split a filed PDF at some of its pages, and join parts of one source."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from umbenenner_application.clock import Clock
from umbenenner_application.errors import DocumentFault, UsageError
from umbenenner_application.filing.changes import Change, renaming
from umbenenner_application.filing.correcting import require_filed
from umbenenner_application.filing.exchange import Exchange, Made
from umbenenner_application.filing.filer import Filer
from umbenenner_application.filing.guard import RunGuard
from umbenenner_application.filing.open_run import OpenRun
from umbenenner_application.filing.placement import FreeNames, placed, wanted_path
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.filing.revisions import Revision, Revisions
from umbenenner_application.filing.rules import Rules
from umbenenner_application.filing.targets import Targets
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import IN_TARGET, Document, FiledFile, RunKind, Status
from umbenenner_application.history.senders import Senders
from umbenenner_application.language import _
from umbenenner_application.reading.pieces import Piece
from umbenenner_application.runs.examiner import reading_order
from umbenenner_application.runs.matching import Match
from umbenenner_application.runs.naming import NamedPiece, PieceNamer
from umbenenner_application.settings.keys import Settings
from umbenenner_application.stacks.ports import StackReaderPort
from umbenenner_domain.fields import Engine

if TYPE_CHECKING:
    from umbenenner_application.recutting.proofs import Proofs


class RecutUseCase:
    """Pages are those of the document's own PDF, from 1. Each method raises `UserError`. No model is asked."""

    def __init__(
        self,
        clock: Clock,
        folders: FoldersPort,
        reader: StackReaderPort,
        history: HistoryPort,
        senders: Senders,
        targets: Targets,
        exchange: Exchange,
        guard: RunGuard,
        filer: Filer,
    ) -> None:
        self._clock, self._folders, self._reader = clock, folders, reader
        self._history, self._senders, self._targets, self._exchange = history, senders, targets, exchange
        self._guard, self._filer = guard, filer
        self._last: tuple[object, Proofs] | None = None

    def preview(self, document: Document, pages: range) -> Document | None:
        """The part as it would be filed, before any clash number. None where it has only blank pages."""
        proofs = self._proofs_of(document)
        if not (kept := pages if pages == proofs.pages else proofs.kept(pages)):
            return None
        old = document if pages[0] == 1 else replace(document, engine=None)
        (named,) = self._named([old], proofs.pieces([kept], as_pdf=False), iter([document.id]))
        return placed(named.document, self._wanted(named.document))

    def read_ahead(self, document: Document, page: int) -> None:
        """So that a preview from this page on takes no time."""
        self._proofs_of(document).read([page])

    def split(self, document_id: int, at: Sequence[int] | None = None) -> Revisions:
        """Cut before these pages, by default the proposed ones. With none, it is named as one document."""
        with self._guard.hold(alone=False):
            self._filer.catch_up()
            before = self._filed(document_id)
            proofs = self._proofs_of(before)
            count = len(proofs.pages)
            if at is None and not before.cuts:
                raise UsageError(_("No cut is proposed for this PDF. Name the pages to cut before, as in --at 3,5."))
            at = before.own_cuts if at is None else at
            if wrong := [page for page in at if not 1 < page <= count]:
                raise UsageError(_("A PDF of {0} pages cannot be cut before page {1}.").format(count, wrong[0]))
            before = replace(before, pages=before.pages or tuple(proofs.pages))
            change = self._cut(before, proofs, set(at)) if at else self._kept_whole(before, proofs)
            return self._applied(RunKind.SPLIT, before, change)

    def join(self, document_ids: Sequence[int]) -> Revisions:
        """In the order of the source. All the parts of a PDF give that as it arrived."""
        with self._guard.hold(alone=False):
            self._filer.catch_up()
            parts = sorted(map(self._filed, set(document_ids)), key=lambda part: part.pages or ())
            if len(parts) < 2 or len({(part.source.id, part.member) for part in parts}) > 1:
                raise UsageError(_("Only two or more parts that were cut from the same PDF can be joined."))
            pages = sorted(page for part in parts for page in part.pages or ())
            left_out = sorted(page for part in parts for page in part.left_out)
            if not parts[0].member and len(self._standing(parts[0])) == len(parts):
                content, pages, left_out = self._exchange.kept(parts).content, sorted(pages + left_out), []
            else:
                content = self._exchange.bound(parts, pages)
            proofs = self._proofs(content, parts[0])
            (piece,) = proofs.pieces([proofs.pages], as_pdf=False)
            piece = replace(piece, content=content, pages=tuple(pages), left_out=tuple(left_out))
            return self._applied(RunKind.JOIN, parts[0], self._exchanging(parts, [piece]))

    def join_to_the_part_before(self, document: Document) -> Revisions:
        parts = [part for part in self._standing(document) if part.status in IN_TARGET]
        earlier = (part for part in parts if (part.pages or ()) < (document.pages or ()))
        return self.join([part.id for part in (document, *sorted(earlier, key=lambda part: part.pages or ())[-1:])])

    def _standing(self, document: Document) -> list[Document]:
        """All parts of its PDF, also those that the user has discarded or deleted."""
        parts = self._history.documents_of([document.source.id])
        return [part for part in parts if part.member == document.member and part.status is not Status.GONE]

    def _filed(self, document_id: int) -> Document:
        document = require_filed(self._history.document(document_id), self._targets).document
        if document.adopted:
            raise UsageError(_("{0} was adopted, and stays as it is.").format(document.path))
        if document.companion:
            raise UsageError(_("{0} belongs to its XML invoice, and stays as it is.").format(document.path))
        self._exchange.content_of(document)  # notes in an edited PDF would be lost
        return document

    def _cut(self, before: Document, proofs: "Proofs", at: set[int]) -> Change:
        from umbenenner_domain.stacks.cutting import portions_at

        numbers, kept = before.pages or (), proofs.kept(proofs.pages)
        starts = {next((page for page in kept if page >= cut), 0) for cut in at}
        pages, made = [numbers[page - 1] for page in kept], {numbers[page - 1] for page in starts if page}
        portions = portions_at(pages, made, (), numbers + before.left_out)
        if len(portions) < 2:
            raise UsageError(_("One side of that cut has only blank pages."))
        pieces = proofs.pieces([[numbers.index(page) + 1 for page in it.pages] for it in portions], as_pdf=True)
        parts = (
            replace(piece, pages=it.pages, left_out=it.left_out) for piece, it in zip(pieces, portions, strict=True)
        )
        return self._exchanging([before], list(parts))

    def _kept_whole(self, before: Document, proofs: "Proofs") -> Change:
        (named,) = self._named([before], proofs.pieces([proofs.pages], as_pdf=False), iter([before.id]))
        after = replace(named.document, file=before.file, pages=before.pages, left_out=before.left_out)
        if after.status is Status.FILED:  # confirmed, so that naming again proposes no cuts
            after = replace(after, engine=Engine.USER)
        after = FreeNames(self._folders.names_in).place(after, self._wanted(after), before)
        return replace(renaming(before, after), details={after.id: replace(named.details, transcript=None)})

    def _exchanging(self, old: list[Document], pieces: list[Piece]) -> Change:
        named = self._named(old, pieces, self._filer.new_ids())
        new = [Made(it.document, it.match.piece.content or b"", self._wanted(it.document)) for it in named]
        return replace(self._exchange.change(old, new), details={it.document.id: it.details for it in named})

    def _named(self, old: list[Document], pieces: list[Piece], ids: Iterator[int]) -> list[NamedPiece]:
        """What the user has corrected holds for the part that begins with the same page."""
        namer = PieceNamer(self._rules(old[0]), self._clock, self._history, self._senders, self._targets.locator(), old)
        first, file = old[0], FiledFile("", "", 0)
        earlier = first if first.engine is Engine.USER else None
        matches = (
            Match(replace(piece, member=first.member), file, None if at else earlier) for at, piece in enumerate(pieces)
        )
        return [namer.name(match, first.source, next(ids)) for match in matches]

    def _wanted(self, document: Document) -> Path:
        return wanted_path(self._rules(document), document)

    def _rules(self, document: Document) -> Settings:
        return Rules(self._senders, self._targets).of(document.source)

    def _applied(self, kind: RunKind, before: Document, change: Change) -> Revisions:
        run = OpenRun(self._filer, kind)
        if fault := run.apply([change])[0]:
            raise fault
        self._last = None
        return Revisions([Revision(before, after) for after in change.documents if after.file], run.id)

    def _proofs_of(self, document: Document) -> "Proofs":
        last = self._last
        if last is None or last[0] != document.file:
            self._last = last = (document.file, self._proofs(self._exchange.content_of(document), document))
        return last[1]

    def _proofs(self, content: bytes, of: Document) -> "Proofs":
        from umbenenner_application.recutting.proofs import Proofs  # it loads the naming

        settings = self._rules(of)
        try:
            count = self._reader.render(content, 1, 1, settings.passwords).page_count
        except DocumentFault as fault:
            raise UsageError(fault.reason.text(_)) from fault
        return Proofs(
            self._reader, reading_order(settings, self._senders.seen_from(settings).knowledge()), content, count
        )
