"""Open a PDF with PDFium and read it part by part. PDFium is not thread-safe: one thread a process."""

import ctypes
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from umbenenner_application.errors import DocumentFault
from umbenenner_application.reading.ports import PageImage
from umbenenner_application.stacks.ports import Extract, OpenStack
from umbenenner_domain.reading import More, Page, Part, Reading
from umbenenner_domain.stacks.look import Look
from umbenenner_files.reading import faults
from umbenenner_files.reading.attachments import embedded_invoice
from umbenenner_files.reading.dates import machine_date
from umbenenner_files.reading.frame import skewed_span
from umbenenner_files.reading.pages import PageReader
from umbenenner_files.reading.spelling import tidy
from umbenenner_files.reading.stored_images import StoredPdf
from umbenenner_files.reading.whole_pages import own_text, text_read_by

MAX_PREVIEW_PIXELS = 25_000_000
_LONGEST_METADATA = 300


@contextmanager
def open_pdf(content: bytes, passwords: Sequence[str] = (), ocr: bool = True) -> Iterator[OpenStack]:
    """Raises `DocumentFault` for a PDF that is damaged or that none of the passwords opens."""
    document, password = _unlock(content, passwords)
    with closing(document):
        about = Reading(
            pages=(),
            page_count=len(document),
            einvoice=embedded_invoice(document, content, password),
            metadata_title=_metadata(document, b"Title"),
            metadata_author=_metadata(document, b"Author"),
            metadata_created=machine_date(_metadata(document, b"CreationDate")),
            protected=password is not None,
        )
        yield _Pdf(document, about, ocr, content, password)


@contextmanager
def open_page(content: bytes, number: int) -> Iterator[pdfium.PdfPage]:
    """Of a PDF that needs no password. Raises `DocumentFault`."""
    with closing(_unlock(content, ())[0]) as document:
        yield _load(document, number)


def render_page(content: bytes, number: int, width: int, passwords: Sequence[str] = ()) -> PageImage:
    """Draw a page as a viewer shows it, narrower than `width` only where it would exceed `MAX_PREVIEW_PIXELS`."""
    document, _ = _unlock(content, passwords)
    with closing(document):
        if not 1 <= number <= len(document):
            raise faults.no_such_page(number)
        page = _load(document, number)
        page_width, page_height = page.get_size()
        # pypdfium2 rounds the size up, so aim just below the width.
        scale = min((max(width, 1) - 0.01) / page_width, (MAX_PREVIEW_PIXELS / (page_width * page_height)) ** 0.5)
        with closing(page.render(scale, rev_byteorder=True, force_bitmap_format=raw.FPDFBitmap_BGR)) as bitmap:
            return PageImage(bitmap.width, bitmap.height, bitmap.stride, bytes(bitmap.buffer), len(document))


def page_words(content: bytes, number: int, passwords: Sequence[str], ocr: bool) -> Page:
    """The page's skew holds for all its spans, also for a stamp that is printed on a scan."""
    with open_pdf(content, passwords, ocr) as pdf:
        for part in (Part.TEXT, Part.REST):
            pdf.read(More(number, part))
        for page in pdf.reading().pages:
            middle = page.width / 2, page.height / 2
            spans = (span if span.ocr else skewed_span(span, middle, -page.skew) for span in page.spans)
            return replace(page, spans=tuple(spans)) if page.skew else page
    raise faults.no_such_page(number)


def bind_pages(extracts: Sequence[Extract], passwords: Sequence[str]) -> bytes:
    from umbenenner_files.reading.stacks.copying import Unlocked, copy_pages

    def unlocked(extract: Extract) -> Unlocked:
        document, password = _unlock(extract.content, passwords)
        with closing(document):
            return Unlocked(extract, len(document), password)

    return copy_pages([unlocked(extract) for extract in extracts])


class _Pdf:
    def __init__(
        self, document: pdfium.PdfDocument, about: Reading, ocr: bool, content: bytes, password: str | None
    ) -> None:
        self._document = document
        self._content, self._password = content, password
        self._about = about
        self._ocr = ocr
        self._readers: dict[int, PageReader] = {}
        self._asked: set[int] = set()

    def reading(self) -> Reading:
        return replace(self._about, pages=tuple(self._readers[number].page for number in sorted(self._asked)))

    def read(self, more: More) -> None:
        if not 1 <= more.page <= self._about.page_count:
            return
        try:
            reader = self._reader(more.page)
        except DocumentFault:
            if self._asked:  # what has been read still names the document
                return
            raise
        self._asked.add(more.page)
        reader.read(more)

    def glance(self, page: int) -> Page:
        return self._reader(page).page

    def bookmark(self, page: int) -> bytes:
        return self._reader(page).bookmark()

    def resume(self, page: int, bookmark: bytes) -> None:
        self._readers[page] = PageReader.resumed(bookmark, _load(self._document, page))

    def own_texts(self, numbers: Iterable[int]) -> dict[int, str]:
        texts: dict[int, str | None] = {}
        for number in numbers:
            if number in self._readers:
                texts[number] = text_read_by(self._readers[number])
                continue
            with suppress(DocumentFault, pdfium.PdfiumError), closing(_load(self._document, number)) as source:
                texts[number] = own_text(source, number)
        return {number: text for number, text in texts.items() if text is not None}

    def is_signed(self) -> bool:
        return bool(raw.FPDF_GetSignatureCount(self._document) > 0)

    def is_scanned(self, page: int) -> bool:
        return self._reader(page).is_scanned()

    def look(self, page: int) -> Look:
        from umbenenner_files.reading.stacks.looking import look_at

        reader = self._reader(page)
        return look_at(reader.canvas.drawing()).turned(-reader.page.turn % 360)

    def copy(self, pages: tuple[int, ...]) -> bytes:
        return bind_pages([Extract(self._content, pages)], [self._password] if self._password else [])

    def _reader(self, number: int) -> PageReader:
        if number not in self._readers:
            self._readers[number] = PageReader(_load(self._document, number), number, self._ocr)
        return self._readers[number]


def _unlock(content: bytes, passwords: Sequence[str]) -> tuple[pdfium.PdfDocument, str | None]:
    """The open document, and the password that it took."""
    for password in (None, *(unicodedata.normalize("NFC", password) for password in passwords)):
        try:
            document = StoredPdf(content, password)
        except pdfium.PdfiumError as error:
            if error.err_code == raw.FPDF_ERR_PASSWORD:
                continue
            locked = error.err_code == raw.FPDF_ERR_SECURITY
            raise (faults.unsupported_protection() if locked else faults.damaged()) from None
        document.init_forms()
        return document, password
    raise faults.needs_password()


def _load(document: pdfium.PdfDocument, number: int) -> pdfium.PdfPage:
    try:
        page = document[number - 1]
    except pdfium.PdfiumError:
        raise faults.damaged() from None
    if min(page.get_size()) < 1:  # its crop box lies beside it; viewers show all of it then
        page.set_cropbox(*page.get_mediabox())
        page.set_rotation(page.get_rotation())  # makes PDFium measure the page again
    if min(page.get_size()) < 1:
        raise faults.damaged()
    return page


def _metadata(document: pdfium.PdfDocument, key: bytes) -> str | None:
    # pypdfium2's own getter raises for text that is not valid UTF-16.
    length = raw.FPDF_GetMetaText(document, key, None, 0)
    buffer = ctypes.create_string_buffer(length)
    raw.FPDF_GetMetaText(document, key, buffer, length)
    return tidy(buffer.raw[:-2].decode("utf-16-le", "replace")[:_LONGEST_METADATA]) or None
