"""The dates that a document prints, and whether their day or their month comes first."""

import datetime as dt
from collections.abc import Sequence
from enum import Enum, auto

from umbenenner_domain.naming.date_formats import DateText, dates_in
from umbenenner_domain.naming.document import Document
from umbenenner_domain.naming.layout import Line
from umbenenner_domain.naming.result import Evidence
from umbenenner_domain.naming.vocabulary.languages import DAY_FIRST_SIGNS, DAY_FIRST_WORDS, MONTH_FIRST_SIGNS
from umbenenner_domain.reading import Reading
from umbenenner_domain.reasons import N_

_PRINTED = N_("The document prints this date.")


class Order(Enum):
    DAY_FIRST = auto()
    MONTH_FIRST = auto()
    UNKNOWN = auto()


def printed_dates(reading: Reading) -> dict[dt.date, Evidence]:
    """Every date that the pages can be read to print, with its first place. `03/04/2024` gives two."""
    found: dict[dt.date, Evidence] = {}
    for page in reading.pages:
        for line in (Line(span, page, index) for index, span in enumerate(page.spans)):
            for text in dates_in(line.text, line.words, line.ocr):
                for date in text.readings()[: 1 if text.mark == "." else 2]:
                    found.setdefault(date, line.evidence(_PRINTED))
    return found


def order_of(mark: str, dates: Sequence[DateText], document: Document) -> Order:
    """How to read the dates that are written with `mark`: by the other dates, and then by the country."""
    alike = [date for date in dates if date.mark == mark]
    proven = _order(any(not date.month_first for date in alike), any(not date.day_first for date in alike))
    if proven is not Order.UNKNOWN:
        return proven
    if mark == ".":
        return Order.DAY_FIRST
    plain = {date.day_first for date in dates if not date.mark}
    open_ones = [date for date in alike if len(date.readings()) > 1]
    repeated = _order(
        any(date.day_first in plain for date in open_ones), any(date.month_first in plain for date in open_ones)
    )
    return repeated if repeated is not Order.UNKNOWN else _order_of_country(document)


def _order_of_country(document: Document) -> Order:
    if document.language not in ("en", None):
        return Order.DAY_FIRST
    day_first = not DAY_FIRST_WORDS.isdisjoint(document.words) or bool(DAY_FIRST_SIGNS.search(document.text))
    return _order(day_first, bool(MONTH_FIRST_SIGNS.search(document.text)))


def _order(day_first: bool, month_first: bool) -> Order:
    if day_first == month_first:
        return Order.UNKNOWN
    return Order.DAY_FIRST if day_first else Order.MONTH_FIRST
