"""Printed prices as cents."""

import re
from functools import lru_cache

from umbenenner_domain.naming.page.layout import Line, Sheet

_WHOLE = r"(?<![\d.,/])(?:\d{1,2}(?:,\d\d){1,2},\d{3}|\d{1,3}(?:[.,'’ ]?\d{3}){0,3})"  # the first is Indian
_ENDS = r"(?![\d%/]|[.,]\d| %)"
# Without two decimals, only a dash in their place or a currency beside it makes a price of a number.
PRICE = re.compile(
    rf"(?=\d)(?:{_WHOLE}(?:[.,]\d\d{_ENDS}|[.,][-–—]{{1,2}}(?!\d))"
    rf"|{_WHOLE}(?:[.,]\d)?(?= ?(?:€|EUR|Euro|CHF)(?! ?[\w/]))"
    rf"|(?:(?<=[€£$])|(?<=[€£$] )){_WHOLE}(?:[.,]\d)?{_ENDS}(?! ?\w))"
)
_DECIMALS = re.compile(r"[.,](\d\d?)$")
_GROUPED = re.compile(r"-? ?\d{1,3}(?:(?:\.\d{3})+,|(?:[,'’]\d{3})+\.)\d\d\D{0,4}")
_NO_DIGIT = re.compile(r"\D")


def cents_of(price: str) -> int:
    whole, decimals = (*_DECIMALS.split(price), "")[:2]
    return int(_NO_DIGIT.sub("", whole) + decimals.ljust(2, "0"))


def prices_in(*lines: Line) -> list[int]:
    """Without their signs."""
    return [cents for line in lines for cents in _prices_in(line.text)]


@lru_cache(maxsize=1024)
def _prices_in(text: str) -> list[int]:
    return list(map(cents_of, PRICE.findall(text)))


def is_bare(line: Line) -> bool:
    return PRICE.fullmatch(line.text.strip("-−€ ")) is not None


def is_broken(line: Line, sheet: Sheet) -> bool:
    """A narrow cell has wrapped its price, as in "5.84" above "7,00". OCR may just have taken a comma for a point."""
    if line.ocr:
        return False
    pairs = ((sheet.above(line), line), (line, sheet.below(line)))
    return any(one and two and _GROUPED.fullmatch(one.text + two.text) for one, two in pairs)


def after(line: Line, sheet: Sheet) -> list[Line]:
    """The rest of its row."""
    return [other for other in sheet.row(line) if other.left > line.left]
