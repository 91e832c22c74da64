"""From a picture, an XML invoice or a mail to its documents. The workers do the work; the choices are made here."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace

from umbenenner_application.errors import DocumentFault, NoDocument
from umbenenner_application.futures import Waiting, driven
from umbenenner_application.language import language
from umbenenner_application.reading.pieces import Piece, Pieces
from umbenenner_application.reading.ports import NEEDS_PASSWORD, Examination, PdfReaderPort, ReadingOrder
from umbenenner_application.reading.unpacked import AttachedPdf, Mail, Member, Picture, XmlInvoice
from umbenenner_domain.naming.decision import decided
from umbenenner_domain.naming.einvoice import with_einvoice
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.reading import EInvoice, Reading
from umbenenner_domain.reasons import N_, Reason
from umbenenner_domain.senders.knowledge import Knowledge
from umbenenner_domain.sources import attachments
from umbenenner_domain.sources.mail_naming import by_headers, unreadable, with_headers
from umbenenner_domain.sources.pictures import is_attached_document, is_document

_NO_DOCUMENT = Reason("no_document", N_("The picture has hardly any text, or neither a date nor a sender."))


class Unpacker:
    """`cut` gives the pieces of a PDF that may be a stack."""

    def __init__(
        self,
        workers: PdfReaderPort,
        order: ReadingOrder,
        cut: Callable[[bytes], Future[Pieces]],
    ) -> None:
        self._workers = workers
        self._order = order
        self._cut = cut

    def pieces(self, content: bytes) -> Future[Pieces]:
        """Each has its `content`. The future fails as reading does, or with `NoDocument`."""
        return driven(self._source(content))

    def _source(self, content: bytes) -> Waiting[Pieces]:
        (unpacked,) = yield [self._workers.unpack(content, language())]
        if isinstance(unpacked, Mail):
            members = yield from self._mail(unpacked)
        elif isinstance(unpacked, XmlInvoice):
            members = [(yield from self._invoice(unpacked))]
        else:
            members = [(yield from self._picture(unpacked, is_document))]
        if not any(members):
            raise NoDocument(_NO_DOCUMENT, final=True)
        pieces = tuple(replace(piece, member=number) for number, member in enumerate(members, 1) for piece in member)
        if all(_is_locked(piece) for piece in pieces):  # the source waits for the password, as a PDF does
            raise DocumentFault(pieces[0].examination.naming.reasons[0], final=True)
        return pieces

    def _invoice(self, invoice: XmlInvoice) -> Waiting[Pieces]:
        (examination,) = yield [self._workers.examine(invoice.pdf, self._order)]
        return (self._with_xml(Piece(examination, invoice.pdf), invoice),)

    def _picture(self, picture: Picture, counts: Callable[[Reading, Naming], bool]) -> Waiting[Pieces]:
        """None where it is no document."""
        pieces = yield from self._pdf(picture.pdf)
        if len(pieces) == 1 and not counts(pieces[0].examination.reading, pieces[0].examination.naming):
            return ()
        return tuple((yield [driven(self._upright(piece)) for piece in pieces]))

    def _pdf(self, pdf: bytes) -> Waiting[Pieces]:
        (pieces,) = yield [self._cut(pdf)]
        return tuple(replace(piece, content=piece.content or pdf) for piece in pieces)

    def _upright(self, piece: Piece) -> Waiting[Piece]:
        reading, naming = piece.examination.reading, piece.examination.naming
        turns = {page.number: page.turn for page in reading.pages if page.turn}
        if not turns or piece.content is None:
            return piece
        (content,) = yield [self._workers.turn(piece.content, turns)]
        reading = replace(reading, pages=tuple(replace(page, turn=0) for page in reading.pages))
        naming = replace(
            naming,
            dates=tuple(replace(c, evidence=tuple(replace(e, turn=0) for e in c.evidence)) for c in naming.dates),
            senders=tuple(replace(c, evidence=tuple(replace(e, turn=0) for e in c.evidence)) for c in naming.senders),
        )
        return replace(piece, content=content, examination=replace(piece.examination, reading=reading, naming=naming))

    def _mail(self, mail: Mail) -> Waiting[list[Pieces]]:
        """Its text is a document where it has no other, or where it has to say that something was not filed."""
        others = [member for member in mail.members if not isinstance(member, XmlInvoice)]
        read = yield [driven(self._attachment(member, mail)) for member in others]
        found: list[tuple[Member, Pieces]] = list(zip(others, read, strict=True))
        for invoice in (member for member in mail.members if isinstance(member, XmlInvoice)):
            if not self._paired(invoice, found):
                found.append((invoice, (yield from self._invoice(invoice))))
        members = [tuple(self._backed(piece, mail) for piece in pieces) for _member, pieces in found if pieces]
        for inner in mail.mails:
            members += yield from self._mail(inner)
        held = mail.unread
        if not self._order.ocr:  # then nothing says that they are no documents
            held += tuple(map(attachments.unknown, _attached_pictures(mail)))
        elif not members:
            held += tuple(map(attachments.no_document, _attached_pictures(mail)))
        if not members:  # whatever else is attached may be what the mail is about
            held += tuple(map(attachments.unknown, mail.data))
        if held or not members:
            (text,) = yield [self._workers.examine(mail.pdf, self._order)]
            naming = by_headers(text.naming, mail.headers, self._order.knowledge, held)
            members.append((Piece(replace(text, naming=naming), mail.pdf, final=True),))
        return members

    def _attachment(self, member: AttachedPdf | Picture, mail: Mail) -> Waiting[Pieces]:
        """A PDF that cannot be opened is held as it is. A fault that may pass is the whole mail's."""
        if isinstance(member, Picture):
            return (yield from self._picture(member, is_attached_document)) if self._order.ocr else ()
        try:
            return (yield from self._pdf(member.pdf))
        except DocumentFault as fault:
            if not fault.final:
                raise
            naming = unreadable(member.name, mail.headers, fault.reason, self._order.knowledge)
            return (Piece(Examination(Reading((), 0), naming), member.pdf, final=True),)

    def _paired(self, invoice: XmlInvoice, found: list[tuple[Member, Pieces]]) -> bool:
        """Gives the XML to the attached PDF that shows the same invoice, if there is one."""
        free = [at for at, (_member, pieces) in enumerate(found) if len(pieces) == 1 and not pieces[0].companion]
        seen = [(found[at][0].name, found[at][1][0].examination) for at in free]
        pdfs = [attachments.Attached(name, examination.reading, examination.naming) for name, examination in seen]
        index = attachments.pdf_of_invoice(invoice.name, invoice.invoice, pdfs)
        if index is not None:
            member, (piece,) = found[free[index]]
            found[free[index]] = (member, (self._with_xml(piece, invoice),))
        return index is not None

    def _with_xml(self, piece: Piece, invoice: XmlInvoice) -> Piece:
        return with_xml(piece, invoice.invoice, invoice.xml, self._order.knowledge)

    def _backed(self, piece: Piece, mail: Mail) -> Piece:
        examination = piece.examination
        if piece.final:
            return piece
        naming = with_headers(examination.naming, examination.reading, mail.headers, self._order.knowledge)
        return replace(piece, examination=replace(examination, naming=naming))


def with_xml(piece: Piece, invoice: EInvoice, xml: bytes, knowledge: Knowledge) -> Piece:
    """Named by the invoice, with its XML for a companion."""
    reading, naming = piece.examination.reading, piece.examination.naming
    if reading.einvoice is None:
        naming = decided(with_einvoice(naming, invoice, knowledge), knowledge.today)
    examination = replace(piece.examination, reading=replace(reading, einvoice=invoice), naming=naming)
    return replace(piece, examination=examination, companion=xml)


def _attached_pictures(mail: Mail) -> list[str]:
    return [member.name for member in mail.members if isinstance(member, Picture) and not member.shown]


def _is_locked(piece: Piece) -> bool:
    return any(reason.code == NEEDS_PASSWORD for reason in piece.examination.naming.reasons)
