"""The day by which a document is to be paid in full."""

import datetime as dt
import re
from collections.abc import Iterator

from umbenenner_domain.naming.dating.labels import PrintedDate, dates_on
from umbenenner_domain.naming.dating.order import Order, order_of
from umbenenner_domain.naming.figures.prices import after
from umbenenner_domain.naming.page.layout import Line, Sheet
from umbenenner_domain.naming.page.paper import Paper
from umbenenner_domain.vocabulary.figures import DEADLINES, DEBITS, DISCOUNTS, DUE_LABELS, OTHER_TERMS, PAYING
from umbenenner_domain.words import Words, words_of

_LONGEST_TERM = dt.timedelta(days=366)
_CLAUSE_END = re.compile(r"(?<=[^\d\s])[.,](?= \D|$)|(?<=\d{4})[.,] |[,;|] | oder | or ")
_AFTER_A_DATE = re.compile(rf"^\.|{_CLAUSE_END.pattern}")
_DAYS = re.compile(r"(?i)(?<![\d.,])(\d{1,3}) ?(?:(?:kalender)?tagen?|days|jours|dagen)\b|\bnet ?(\d{1,2})$")
_NET = {"netto", "net"}


def due_date_of(paper: Paper, date: dt.date | None) -> dt.date | None:
    """The first that is printed, and no day for a discount. Without one, the date plus the days that are allowed."""
    sheets = [sheet for sheet in paper.sheets if DUE_LABELS.first(sheet.words) or PAYING.first(sheet.words)]
    printed = [found for sheet in sheets for found in dates_on(sheet)]
    for found in sorted(filter(_is_due, printed), key=lambda found: found.line.prose):
        readings = found.text.readings()
        if len(readings) > 1:
            order = order_of(found.text.mark, [other.text for other in printed], paper)
            readings = {Order.DAY_FIRST: readings[:1], Order.MONTH_FIRST: readings[1:]}.get(order, readings)
        readings = [due for due in readings if date is None or dt.timedelta() <= due - date <= _LONGEST_TERM]
        if len(readings) == 1:
            return readings[0]
    days = {count for sheet in sheets for line in sheet.lines for count in _days_allowed(line, sheet)}
    return date + dt.timedelta(days.pop()) if date and len(days) == 1 else None


def _is_due(date: PrintedDate) -> bool:
    line = date.line
    before = words_of(_CLAUSE_END.split(line.text[: date.text.start])[-1])
    clause = (*before, *words_of(_AFTER_A_DATE.split(line.text[date.text.end :])[0]))
    label = date.label.words if date.label else ()
    lead = _lead_in(line, date.sheet) if len(before) == len(words_of(line.text[: date.text.start])) else ()
    if DISCOUNTS.first((*lead, *clause)) or OTHER_TERMS.first((*label, *before)):
        return False
    if DUE_LABELS.first(label) or DUE_LABELS.at(clause, len(before)) or not DEBITS.isdisjoint(clause):
        return True
    pays = PAYING.first((*lead, *clause)) or (DISCOUNTS.first(line.words) and not _NET.isdisjoint(clause))
    return not DEADLINES.isdisjoint((*label[-3:], *before[-3:])) and bool(pays)


def _days_allowed(line: Line, sheet: Sheet) -> Iterator[int]:
    for at, clause in enumerate(_CLAUSE_END.split(line.text) if _DAYS.search(line.text) else ()):
        words = (*(() if at else _lead_in(line, sheet)), *words_of(clause))
        rest = [word for other in after(line, sheet) for word in other.words]
        days = _DAYS.search(clause)
        pays = PAYING.first(words) or not _NET.isdisjoint(words)
        if days and pays and not OTHER_TERMS.first(line.words) and not DISCOUNTS.first((*words, *rest)):
            yield int(days[1] or days[2])


def _lead_in(line: Line, sheet: Sheet) -> Words:
    """The label to its left, or the start of its sentence on the line above."""
    if left := sheet.left_of(line):
        return left.words
    above = sheet.above(line)
    goes_on = above is not None and (above.prose or above.text.endswith(":"))
    return words_of(_CLAUSE_END.split(above.text)[-1]) if above and goes_on else ()
