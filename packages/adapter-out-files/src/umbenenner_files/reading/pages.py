"""Read one page: its own text where that is usable, and OCR for what it lacks."""

from dataclasses import replace
from typing import TYPE_CHECKING

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from umbenenner_domain.reading import Page, Part, Span
from umbenenner_files.reading.forms import form_values
from umbenenner_files.reading.frame import covered, turned_spans
from umbenenner_files.reading.lines import in_reading_order
from umbenenner_files.reading.pictures import could_be_a_scan, is_searchable_scan, logo_areas, pictures_on
from umbenenner_files.reading.text_layer import read_text_layer

if TYPE_CHECKING:
    from umbenenner_files.reading.ocr.scan import Scan

# A stamp, a fax line or an app's watermark is no longer than this.
_STAMP_CHARACTERS, _STAMP_SPANS = 400, 12
_NEXT_TO_NOTHING = 20


class PageReader:
    """Holds `page`, which grows with each part that is read. Any part includes the text."""

    def __init__(self, source: pdfium.PdfPage, number: int, ocr: bool) -> None:
        self._source = source
        self._scan: Scan | None = None
        layer = read_text_layer(source)
        spans = () if layer.garbage else layer.spans
        self.page = Page(number, source.get_width(), source.get_height(), spans, layer.turn)
        self._add(form_values(source))
        self._logos_unread = ocr
        if ocr and (layer.garbage or self._may_show_more()):
            self._read_head()

    def read(self, part: Part) -> None:
        if part is Part.REST and self._scan is not None:
            self._add(self._scan.rest())
            self.page, self._scan = replace(self.page, partial=False), None
        elif part is Part.PICTURES and self._logos_unread:
            self._logos_unread = False
            self._read_pictures()

    def _read_pictures(self) -> None:
        pictures = pictures_on(self._source)
        if is_searchable_scan(self._source, pictures):
            self._read_head_afresh()
            return
        for area in logo_areas(pictures, self.page.width, self.page.height):
            from umbenenner_files.reading.ocr.logos import read_picture

            self._add(read_picture(self._source, area, self.page.spans))

    def _read_head_afresh(self) -> None:
        """The scanner's own OCR has left the name in doubt, so ours takes its place."""
        from umbenenner_files.reading.ocr.scan import Scan

        scan = Scan(self._source, known=())
        if not scan.turn:
            head = scan.head()
            self.page = replace(self.page, spans=tuple(s for s in self.page.spans if not covered(s[1:5], head)))
            self._add(head)

    def _may_show_more(self) -> bool:
        """Whether the page's own text could be no more than a stamp on a scan."""
        page = self.page
        characters = sum(len(span.text) for span in page.spans)
        if characters > _STAMP_CHARACTERS or len(page.spans) > _STAMP_SPANS:
            return False
        if not page.spans:
            return bool(raw.FPDFPage_CountObjects(self._source) or raw.FPDFPage_GetAnnotCount(self._source))
        pictures = pictures_on(self._source)
        return bool(pictures) if characters < _NEXT_TO_NOTHING else could_be_a_scan(pictures, page.width, page.height)

    def _read_head(self) -> None:
        from umbenenner_files.reading.ocr.scan import Scan

        page = self.page
        scan = Scan(self._source, page.spans)
        head = scan.head()
        self._logos_unread = False
        if sum(len(span.text) for span in head) > sum(len(span.text) for span in page.spans) / 4 or not scan.turn:
            width, height = (page.height, page.width) if scan.turn % 180 else (page.width, page.height)
            spans = turned_spans(page.spans, page.width, page.height, scan.turn)
            self.page = Page(page.number, width, height, spans, (page.turn + scan.turn) % 360, scan.partial)
            self._scan = scan if scan.partial else None
            self._add(head)

    def _add(self, spans: list[Span]) -> None:
        if spans:
            self.page = replace(self.page, spans=in_reading_order([*self.page.spans, *spans]))
