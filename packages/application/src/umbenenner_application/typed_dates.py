"""Dates as people type them, for the commands and the window alike."""

import calendar
import datetime as dt
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

from umbenenner_application.errors import UsageError
from umbenenner_application.language import _
from umbenenner_domain.period import Period
from umbenenner_domain.reasons import N_
from umbenenner_domain.vocabulary.calendar import MONTHS
from umbenenner_domain.words import words_of

_NO_DATE = N_("{0} is not a date. Write it as 2026-03-14 or 14.03.2026.")
_NO_DAY = N_("{0} needs a day. Write it as 2026-03-14 or 14.03.2026.")
_NO_YEAR = N_("{0} needs a year. Write it as 2026-03-14 or 14.03.2026.")
_SEVERAL = N_("{0} can mean {1}. Write the one that you mean.")

_PARTS = {
    "day": r"(?P<day>[0-9]{1,2})",
    "month": r"(?P<month>[0-9]{1,2})",
    "name": r"(?P<month>[^\W\d_]+)",
    "year": r"(?P<year>[12][0-9]{3}|[0-9]{2})",
    "long_year": r"(?P<year>[12][0-9]{3})",
    "dd": r"(?P<day>[0-9]{2})",
    "mm": r"(?P<month>[0-9]{2})",
    "yy": r"(?P<year>[0-9]{2})",
    "yyyy": r"(?P<year>(?:19|20)[0-9]{2})",
    "th": r"(?:st|nd|rd|th|er)?",
    ".": r"[ .,]+",  # a German number pad has a comma
    "/": r" ?[/-] ?",
    "-": r" ?- ?",
    "_": r"[ .,/-]+",
    "_?": r"[ .,/-]*",
}


def _shapes(*shapes: str) -> list[re.Pattern[str]]:
    return [re.compile("".join(_PARTS[part] for part in shape.split()) + r"\.?", re.IGNORECASE) for shape in shapes]


_WHOLE = _shapes(
    *("long_year _ month _ day", "day . month . year"),
    *("dd mm yy", "dd mm yyyy", "yyyy mm dd"),
    *("day th _? name _? year", "name _? day th _ year"),
    *("day / month / year", "month / day / year", "yy - month - day"),  # here countries differ
)
_WITHOUT_YEAR = _shapes("day _ month", "day th _? name")
_WITHOUT_DAY = _shapes("month _ year", "long_year _ month", "mm yyyy", "yyyy mm", "yyyy", "name _? year")
_HURRIED = _shapes("dd mm", "name _? day th")
_YEAR = _shapes("yyyy")
_DAYS_AGO = {"heute": 0, "today": 0, "gestern": 1, "yesterday": 1, "vorgestern": 2}
_LEAP_CYCLE = 1461  # days
_QUARTER = re.compile(r"(?=.*q([1-4]))(?:q.[ ./-]*([12][0-9]{3})|([12][0-9]{3})[ ./-]*q.)", re.IGNORECASE)


def typed_period(text: str, today: dt.date) -> Period:
    """A day, a month, a quarter or a year. Raises `UsageError`."""
    text = " ".join(text.split())
    if quarter := _QUARTER.fullmatch(text):
        return _months(dt.date(int(quarter[2] or quarter[3]), 3 * int(quarter[1]) - 2, 1), 3)
    months = _readings(_WITHOUT_DAY, text, today)
    names_a_year = re.search(r"(?<![0-9])(?:19|20)[0-9]{2}(?![0-9])", text)
    if len(months) == 1 and not _readings(_WHOLE + ([] if names_a_year else _WITHOUT_YEAR), text, today):
        return _months(months[0], 12 if len(text) == 4 and text.isdecimal() else 1)
    if day := typed_date(text, today):
        return Period(day, day)
    raise UsageError(_(_NO_DATE).format('""'))


def _months(first: dt.date, count: int) -> Period:
    month = first.month + count - 1
    return Period(first, dt.date(first.year, month, calendar.monthrange(first.year, month)[1]))


def typed_date(text: str, today: dt.date) -> dt.date | None:
    """Empty is none. Raises `UsageError` with what is missing, or with each date that the text can mean."""
    text = " ".join(text.split())
    if not text:
        return None
    readings = _readings(_WHOLE, text, today)
    if len(readings) == 1:
        return readings[0]
    if readings:
        raise UsageError(_(_SEVERAL).format(text, ", ".join(map(str, readings))))
    for shapes, complaint in ((_WITHOUT_YEAR, _NO_YEAR), (_WITHOUT_DAY, _NO_DAY)):
        if _readings(shapes, text, today):
            raise UsageError(_(complaint).format(text))
    raise UsageError(_(_NO_DATE).format(text))


def completed_date(text: str, today: dt.date, printed: Sequence[dt.date]) -> dt.date | None:
    """What a hurried entry most likely means, for the user to see before it counts.

    A day without a year is the `printed` one, and else the latest that has passed.
    """
    text = " ".join(text.split())
    if text.casefold() in _DAYS_AGO:
        return today - dt.timedelta(_DAYS_AGO[text.casefold()])
    if _readings(_WHOLE + _YEAR, text, today):
        return None
    days = [(day.month, day.day) for day in _readings(_WITHOUT_YEAR + _HURRIED, text, today)]
    past = (today - dt.timedelta(ago) for ago in range(_LEAP_CYCLE))
    return next((date for date in chain(printed, past) if (date.month, date.day) in days), None) if days else None


def _readings(shapes: list[re.Pattern[str]], text: str, today: dt.date) -> list[dt.date]:
    """What a shape lacks is taken from the first day of a leap year."""
    found = set()
    for match in filter(None, (shape.fullmatch(text) for shape in shapes)):
        parts = {"year": "2000", "month": "1", "day": "1"} | match.groupdict()
        with suppress(KeyError, ValueError):
            found.add(dt.date(_year(parts["year"], today), _month(parts["month"]), int(parts["day"])))
    return sorted(found)


def _year(digits: str, today: dt.date) -> int:
    """Two digits mean the latest such year up to the next, since no document is dated further ahead."""
    latest = today.year + 1
    return latest - (latest - int(digits)) % 100 if len(digits) == 2 else int(digits)


def _month(text: str) -> int:
    return int(text) if text.isdecimal() else MONTHS["".join(words_of(text))]
