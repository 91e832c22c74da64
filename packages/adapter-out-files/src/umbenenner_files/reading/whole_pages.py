"""All that a page says by itself, for the search. It needs no places, so it is quicker than reading for a name."""

import re

import pypdfium2 as pdfium

from umbenenner_domain.search.transcript import page_text
from umbenenner_files.reading.forms import form_values
from umbenenner_files.reading.pages import STAMP_CHARACTERS, PageReader
from umbenenner_files.reading.scanner_layer import starts_unprinted
from umbenenner_files.reading.spelling import tidy
from umbenenner_files.reading.text_layer import plain_text

_HYPHEN_AT_THE_END = re.compile("[\x02\ufffe]")


def own_text(source: pdfium.PdfPage, number: int) -> str | None:
    """None for a page that needs OCR."""
    text = "" if starts_unprinted(source) else plain_text(source)
    if len(text) > 2 * STAMP_CHARACTERS:
        lines = map(tidy, _HYPHEN_AT_THE_END.sub("-\n", text).splitlines())
        return "\n".join(filter(None, [*lines, *(span.text for span in form_values(source))]))
    return text_read_by(PageReader(source, number, ocr=False))


def text_read_by(reader: PageReader) -> str | None:
    return None if reader.needs_ocr else page_text(reader.page)
