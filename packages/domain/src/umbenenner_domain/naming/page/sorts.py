"""What sort of page this is: blank, a cover, a back side, a till receipt."""

import re

from umbenenner_domain.glossary import terms
from umbenenner_domain.naming.page.layout import PRICE, Sheet
from umbenenner_domain.reading import Page
from umbenenner_domain.vocabulary.letters import (
    COVER_FIELDS,
    COVER_HEADINGS,
    FAX_FIELDS,
    FAX_HEADINGS,
    SMALL_PRINT_HEADINGS,
    TILL_WORDS,
)
from umbenenner_domain.words import words_of

TIME = re.compile(r"\d(?<![\d:]\d)(?:(?<=[0-2])\d)? ?: ?[0-5]\d(?::[0-5]\d)?(?: ?[AaPp]\.?[Mm]\b\.?| Uhr\b)?")

_FEWEST_LETTERS = 10
_LEFT_BLANK = terms("intentionally left blank, intentionally blank, left blank intentionally, leerseite, bleibt leer")
_LONGEST_BLANK_NOTE = 80
_TOP_SPANS = 3
_LONGEST_COVER, _LONGEST_FAX_HEADING = 900, 40
# Till rolls take 32 to 48 characters a line, which is under this many ems. A letter's line has over 35.
_TILL_WIDTH = 28
_SLIP_WIDTH = 38
NARROWEST_SHEET = 400  # points
_SIGNS_ON_A_SLIP, _SIGNS_ON_ANY_PAPER = 2, 4


def is_blank(page: Page) -> bool:
    """True also for a photo, in which OCR finds a stray letter or two."""
    if len(page.spans) > _LONGEST_BLANK_NOTE:
        return False
    text = " ".join(span.text for span in page.spans)
    if len(text) > _LONGEST_BLANK_NOTE:
        return False
    words = words_of(text)
    return sum(len(word) for word in words if len(word) > 2) < _FEWEST_LETTERS or bool(_LEFT_BLANK.first(words))


def is_prefixed(page: Page) -> bool:
    """Whether it may only stand before the document: a cover sheet, or a back side that was scanned first."""
    return _is_fax_cover(page) or _is_cover(page) or _is_small_print(page)


def _is_cover(page: Page) -> bool:
    """A scan service's or a mail room's: a few fields under a heading that says so."""
    if sum(len(span.text) for span in page.spans) > _LONGEST_COVER:
        return False
    short = [words_of(span.text) for span in page.spans if len(span.text) < 2 * _LONGEST_FAX_HEADING]
    fields = (COVER_FIELDS | FAX_FIELDS).intersection(word for words in short for word in words[:1])
    says_so = any(map(COVER_HEADINGS.first, short)) or len(fields) > 1
    return says_so and not any(PRICE.search(span.text) for span in page.spans)


def _is_small_print(page: Page) -> bool:
    """Terms or privacy notes, headed so at the very top, and addressed to nobody."""
    top = [words_of(span.text) for span in page.spans[:_TOP_SPANS]]
    headed = any((hit := SMALL_PRINT_HEADINGS.first(words)) and hit.start <= 2 and len(words) <= 12 for words in top)
    return headed and Sheet(page).greeting is None


def _is_fax_cover(page: Page) -> bool:
    if sum(len(span.text) for span in page.spans) > _LONGEST_COVER:
        return False
    if not any(
        len(span.text) < _LONGEST_FAX_HEADING and FAX_HEADINGS.covers(words_of(span.text)) for span in page.spans
    ):
        return False
    sheet = Sheet(page)
    headed = any(
        FAX_HEADINGS.covers(line.words) and (sheet.is_large(line) or line.index == 0) and ":" not in line.text
        for line in sheet.lines
    )
    return headed and not FAX_FIELDS.isdisjoint(sheet.words)


def is_till_receipt(sheet: Sheet) -> bool:
    """A narrow strip with prices or a till's words, whatever the size of the page it was scanned on."""
    if not sheet.lines or (sheet.greeting and (sheet.closing or sheet.greeting.index > _TOP_SPANS)):
        return False
    signs = len(TILL_WORDS.intersection(sheet.words))
    stray = len(sheet.lines) // 15
    left = sorted(line.left for line in sheet.lines)[stray]
    right = sorted(line.right for line in sheet.lines)[-1 - stray]
    narrow = right - left <= _TILL_WIDTH * sheet.body_size
    if not narrow:
        needed = _SIGNS_ON_A_SLIP if right - left <= _SLIP_WIDTH * sheet.body_size else _SIGNS_ON_ANY_PAPER
        return signs >= needed and sheet.lines[0].ocr
    if sheet.page.width > NARROWEST_SHEET and any("://" in line.text for line in sheet.lines[-2:]):
        return signs > 0  # a browser prints the time and the address
    return signs > 0 or any(PRICE.search(line.text) or TIME.search(line.text) for line in sheet.lines)
