"""Read one page: its own text where that is usable, and OCR for what it lacks."""

import pypdfium2 as pdfium

from umbenenner_domain.reading import Page, Part
from umbenenner_files.reading.forms import form_values
from umbenenner_files.reading.text_layer import read_text_layer


class PageReader:
    def __init__(self, sheet: pdfium.PdfPage, number: int, ocr: bool) -> None:
        layer = read_text_layer(sheet)
        spans = () if layer.garbage else layer.spans
        self.page = Page(number, *sheet.get_size(), (*spans, *form_values(sheet)), layer.turn)

    def read(self, part: Part) -> None:
        pass
