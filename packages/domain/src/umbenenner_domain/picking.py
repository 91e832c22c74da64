"""What a click or a drag on a page takes from it. Places are fractions of the upright page."""

import datetime as dt
import re
from collections.abc import Iterator
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

from umbenenner_domain.naming.date_formats import dates_in
from umbenenner_domain.naming.figures.prices import PRICE, cents_of
from umbenenner_domain.reading import Box, Page, Span
from umbenenner_domain.search.places import box_of
from umbenenner_domain.senders.spelling import calm, short_name
from umbenenner_domain.words import words_of

_WORD = re.compile(r"\S+")
_NUMBER = re.compile(r"[^\s:;#()]*\w")
_PHRASE = re.compile(r"[^\s·•|](?:[^·•|]*[^\s·•|])?")  # a return line has several
_REACH = 0.006  # how far beside the letters a click still counts
_EDGES = " ,;:·•|"


class Sought(Enum):
    DATE = auto()
    SENDER = auto()
    TITLE = auto()
    NUMBER = auto()
    AMOUNT = auto()


class Pick(NamedTuple):
    """A date that can be read in two ways stays the text that is printed."""

    value: str | dt.date | Decimal
    boxes: tuple[Box, ...]


def clicked(page: Page, x: float, y: float, sought: Sought) -> Pick | None:
    """The nearest value of its sort in the span under the pointer or, for a label, further along its row."""
    under = [span for span in page.spans if _distance(_whole(page, span), x, y) <= _REACH]
    if not under:
        return None
    span = min(under, key=lambda span: _distance(_whole(page, span), x, y))
    beside = [s for s in page.spans if s.left > span.left and s.top <= (span.top + span.bottom) / 2 <= s.bottom]
    for each in (span, *sorted(beside, key=lambda span: span.left)[:1]):
        found = _values(each.text, sought, each.ocr)
        if picks := [Pick(value, (box_of(page, each, start, end),)) for start, end, value in found]:
            return min(picks, key=lambda pick: _distance(pick.boxes[0], x, y))
    return None


def swept(page: Page, area: Box, sought: Sought) -> Pick | None:
    """The words that the area touches, as they are read. Of a date or an amount, the first among them."""
    runs = [(span, run) for span in _in_reading_order(page, area) if (run := _touched(page, span, area))]
    text = " ".join(span.text[start:end] for span, (start, end) in runs).strip(_EDGES)
    boxes = tuple(box_of(page, span, *run) for span, run in runs)
    if sought in (Sought.DATE, Sought.AMOUNT):
        found = _values(text, sought, any(span.ocr for span, _run in runs))
        return next((Pick(value, boxes) for _start, _end, value in found), None)
    return Pick(text if sought is Sought.NUMBER else calm(text), boxes) if text else None


def _values(text: str, sought: Sought, ocr: bool) -> Iterator[tuple[int, int, str | dt.date | Decimal]]:
    if sought is Sought.DATE:
        for date in dates_in(text, words_of(text), ocr):
            readings = [date.day_first] if date.mark == "." and date.day_first else date.readings()
            yield date.start, date.end, readings[0] if len(readings) == 1 else text[date.start : date.end]
    elif sought is Sought.AMOUNT:
        for price in PRICE.finditer(text):
            sign = -1 if f" {text[: price.start()]}".endswith((" -", " −")) else 1
            yield *price.span(), Decimal(sign * cents_of(price[0])) / 100
    elif sought is Sought.NUMBER:
        yield from ((*word.span(), word[0]) for word in _NUMBER.finditer(text) if any(map(str.isdigit, word[0])))
    else:
        tidy = short_name if sought is Sought.SENDER else calm
        yield from ((*phrase.span(), tidy(phrase[0].strip(_EDGES))) for phrase in _PHRASE.finditer(text))


def _in_reading_order(page: Page, area: Box) -> list[Span]:
    """Those that the area reaches into by more than a quarter of their height."""
    rows: list[list[Span]] = []
    for span in sorted(page.spans, key=lambda span: span.top):
        _left, top, _right, bottom = _whole(page, span)
        if area[1] <= bottom - (bottom - top) / 4 and area[3] >= top + (bottom - top) / 4:
            if not rows or (span.top + span.bottom) / 2 > rows[-1][0].bottom:
                rows.append([])
            rows[-1].append(span)
    return [span for row in rows for span in sorted(row, key=lambda span: span.left)]


def _touched(page: Page, span: Span, area: Box) -> tuple[int, int] | None:
    """A word's place is an estimate, so one that is only grazed does not count."""
    touched = []
    for word in _WORD.finditer(span.text):
        left, _top, right, _bottom = box_of(page, span, *word.span())
        if min(right, area[2]) - max(left, area[0]) >= min(right - left, area[2] - area[0]) / 3:
            touched.append(word)
    return (touched[0].start(), touched[-1].end()) if touched else None


def _whole(page: Page, span: Span) -> Box:
    return span.left / page.width, span.top / page.height, span.right / page.width, span.bottom / page.height


def _distance(box: Box, x: float, y: float) -> float:
    left, top, right, bottom = box
    return max(left - x, x - right, 0) + max(top - y, y - bottom, 0)
