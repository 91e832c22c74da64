"""Read one page: its own text where that is usable, and OCR for what it lacks."""

import pickle
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from umbenenner_domain.reading import Box, More, Origin, Page, Part, Payee, Span, holds_the_middle
from umbenenner_files.reading.drawing import Canvas
from umbenenner_files.reading.forms import form_values
from umbenenner_files.reading.frame import around, covered, turned_spans
from umbenenner_files.reading.lines import in_reading_order
from umbenenner_files.reading.logos import read_logos
from umbenenner_files.reading.payment_codes import payee_among, payee_in
from umbenenner_files.reading.pictures import could_be_a_scan, items_on, pictures_among, without_rules
from umbenenner_files.reading.scanner_layer import is_scanner_layer, is_spoilt
from umbenenner_files.reading.second_reading import recognised_in, reconciled
from umbenenner_files.reading.text_layer import read_text_layer

if TYPE_CHECKING:
    from umbenenner_files.reading.ocr.scan import Scan

# A stamp, a fax line or an app's watermark is no longer than this.
STAMP_CHARACTERS, _STAMP_SPANS = 400, 12
_NEXT_TO_NOTHING = 20
_FIGURES_OF_A_DATE, _LONGEST_DATED = 2, 50  # characters


def _could_be_a_stamp(spans: Sequence[Span]) -> bool:
    return len(spans) <= _STAMP_SPANS and sum(len(span.text) for span in spans) <= STAMP_CHARACTERS


def _could_be_dated(span: Span) -> bool:
    return len(span.text) <= _LONGEST_DATED and sum(map(str.isdigit, span.text)) >= _FIGURES_OF_A_DATE


class PageReader:
    """Holds `page`, which starts as the page's own text and grows with each part. Any part includes `TEXT`."""

    def __init__(self, source: pdfium.PdfPage, number: int, ocr: bool) -> None:
        self.canvas = Canvas(source)
        self._ocr = ocr
        self._scan: Scan | None = None  # until its rest has been asked for
        self._boxes: list[Box] = []  # that were looked at closer
        self._looked_at: list[Span] = []  # what they hold, which is perhaps read before its turn
        self._pictures_unread = True
        text = read_text_layer(source)
        spans = () if text.garbage else text.spans
        hidden = is_scanner_layer(source, text.spans)
        layered = hidden and not text.garbage
        self._unprinted = hidden or _could_be_a_stamp(text.spans)
        self._origin = Origin.LAYER if layered else Origin.PRINT  # of most of the page's text
        if layered:
            spans = tuple(span._replace(origin=Origin.LAYER, confidence=0.0, bold=False) for span in spans)
        self.page = Page(number, source.get_width(), source.get_height(), spans, text.turn, pictures_unread=ocr)
        self._add(form_values(source))
        self._has_hidden_text = layered or text.garbage
        self.needs_ocr = text.garbage or (layered and is_spoilt(spans)) or self._may_show_more()
        self._head_unread = ocr and self.needs_ocr

    @staticmethod
    def resumed(bookmark: bytes, source: pdfium.PdfPage) -> "PageReader":
        reader: PageReader = pickle.loads(bookmark)
        reader.canvas.attach(source)
        return reader

    def bookmark(self) -> bytes:
        return pickle.dumps(self)

    @property
    def _source(self) -> pdfium.PdfPage:
        return self.canvas.source

    def is_scanned(self) -> bool:
        """Whether it is a picture of a page, with a scanner's text or with no more print than a stamp."""
        images = (item for item in items_on(self._source) if item.kind == raw.FPDF_PAGEOBJ_IMAGE)
        return self._unprinted and could_be_a_scan(pictures_among(images, self._source), *self._source.get_size())

    def read(self, more: More) -> None:
        self._read_head()
        if more.part is Part.CLOSER and more.box and self._ocr:
            self._read_closer(more.box)
        elif more.part is Part.REST and self._origin is Origin.SCAN:
            self._read_pictures()
            self._read_rest()
        elif more.part is Part.PICTURES:
            self._read_pictures()
        elif more.part is Part.DATES and self._origin is Origin.LAYER and self._ocr and self._pictures_unread:
            self._check_head(apart_from=[span for span in self.page.spans if not _could_be_dated(span)])
        elif more.part is Part.AFRESH and self._origin is Origin.LAYER and self._ocr:
            self._read_afresh()
        elif more.part is Part.CODES and self._pictures_unread:
            self.page = replace(self.page, payee=self._payee())

    def _payee(self) -> Payee | None:
        if self._origin is Origin.PRINT:
            return payee_among(pictures_among(list(items_on(self._source)), self._source), self._source)
        return payee_in(self.canvas.drawing())

    def read_to_the_end(self) -> list[Span]:
        """Running text too, which naming leaves out. Returns the words that the page lacks as text of its own."""
        self._read_head()
        scan = self._scan
        if scan is None:
            return []
        self._read_pictures()
        self._read_rest(all_of_it=True)
        return [] if self._has_hidden_text else scan.words()

    def _read_rest(self, all_of_it: bool = False) -> None:
        if self._scan is not None:
            self._add([span for span in self._scan.rest(all_of_it) if not covered(span.box, self._looked_at)])
            self.page, self._scan = replace(self.page, partial=False), None

    def _read_pictures(self) -> None:
        if not self._pictures_unread:
            return
        self._pictures_unread = False
        if self._origin is Origin.SCAN:
            payee = self._payee()
        elif self._origin is Origin.LAYER and self._ocr:
            self._check_head(apart_from=())
            payee = self._payee()
        else:
            items = list(items_on(self._source))
            pictures = pictures_among(items, self._source)
            if self._ocr:
                self._add(read_logos(self._source, items, pictures, self.page.spans))
            payee = payee_among(pictures, self._source)
        self.page = replace(self.page, payee=payee, pictures_unread=False)

    def _check_head(self, apart_from: Sequence[Span]) -> None:
        scan = self._look(known=())
        if not scan.turn:
            self._check(scan.as_scanned(scan.head(apart_from)))

    def _read_afresh(self) -> None:
        """A layer that was made of a page on its head is given up."""
        scan = self._look(known=[span for span in self.page.spans if span.confidence])
        if scan.turn:
            self._head_unread = True
            self._read_head()
            self._read_rest()
        else:
            self._check(scan.as_scanned([*scan.head(), *scan.rest()]))

    def _read_closer(self, box: Box) -> None:
        if any(holds_the_middle(other, box) for other in self._boxes):
            return
        self._boxes.append(box)
        there = recognised_in(box, self.page.spans)
        if there or self._origin is not Origin.PRINT:
            from umbenenner_files.reading.ocr.closer import read_closer

            skew = self.page.skew if self._origin is Origin.SCAN else None
            fresh = read_closer(self._source, around([box, *(span.box for span in there)]), there, skew)
            self._looked_at += fresh
            self._check(fresh)

    def _may_show_more(self) -> bool:
        """Whether the page's own text could be no more than a stamp on a scan."""
        page = self.page
        characters = sum(len(span.text) for span in page.spans)
        if not _could_be_a_stamp(page.spans):
            return False
        if not page.spans:
            return bool(raw.FPDFPage_CountObjects(self._source) or raw.FPDFPage_GetAnnotCount(self._source))
        pictures = without_rules(pictures_among(items_on(self._source), self._source))
        return bool(pictures) if characters < _NEXT_TO_NOTHING else could_be_a_scan(pictures, page.width, page.height)

    def _read_head(self) -> None:
        """Our OCR takes the place of a scanner's, and adds to print."""
        if not self._head_unread:
            return
        self._head_unread = False
        page = self.page
        printed = [span for span in page.spans if not span.ocr]
        scan = self._look(printed)
        head = scan.head()
        if not head and self._origin is Origin.LAYER:
            return
        if scan.turn and sum(len(span.text) for span in head) <= sum(len(span.text) for span in printed) / 4:
            return
        self.canvas.turn(scan.turn)
        spans = turned_spans(printed, page.width, page.height, scan.turn)
        width, height = self._source.get_size()
        turn = (page.turn + scan.turn) % 360
        self.page = Page(page.number, width, height, spans, turn, scan.partial, page.payee, skew=scan.skew)
        self._origin, self._scan = Origin.SCAN, scan
        self._add(head)

    def _look(self, known: Sequence[Span]) -> "Scan":
        from umbenenner_files.reading.ocr.scan import Scan

        return Scan(self.canvas, known)

    def _check(self, fresh: list[Span]) -> None:
        self.page = replace(self.page, spans=in_reading_order(reconciled(self.page.spans, fresh)))

    def _add(self, spans: list[Span]) -> None:
        if spans:
            self.page = replace(self.page, spans=in_reading_order([*self.page.spans, *spans]))
