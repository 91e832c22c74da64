"""Days, months, amounts and long numbers in folded text, and the one term that each has however it is written.

A term holds only letters and figures. Those made here start with a figure, and no word is likely to equal one.
"""

import re

from umbenenner_domain.vocabulary.calendar import MONTHS
from umbenenner_domain.words import folded

_MONTHS = {folded(name): number for name, number in MONTHS.items()}
_ALONE, _ENDS = r"(?<!\d)(?<!\d[.,/])", r"(?!\d|[.,/]\d)"
_YEAR, _MONTH, _DAY = r"(?:19|20)\d\d", r"(?:1[0-2]|0?[1-9])", r"(?:3[01]|[12]\d|0?[1-9])"
_NAME = f"(?:{'|'.join(sorted(_MONTHS, key=len, reverse=True))})"

DAY = re.compile(
    rf"(?=\d){_ALONE}(?:(?P<day>{_DAY})(?:(?P<mark>[./-]) ?(?P<month>{_MONTH})(?P=mark) ?|\.? ?(?P<name>{_NAME})\.? ?)"
    rf"(?P<year>{_YEAR}|(?<=[./])\d\d)|(?P<iso>{_YEAR}-(?:1[0-2]|0[1-9])-[0-3]\d)){_ENDS}"
)
MONTH = re.compile(
    rf"(?<![\w.,/])(?:(?:(?P<month>{_MONTH})[./-]|(?P<name>{_NAME})\.?[ /-]?)(?P<year>{_YEAR})"
    rf"|(?P<iso>{_YEAR}[/-](?:1[0-2]|0[1-9]))(?!-\d)){_ENDS}"
)
AMOUNT = re.compile(
    r"(?=\d)(?<!\d)(?<!\d[.,])(?P<whole>\d{1,3}(?:[.,'’ ]\d{3})+|\d+)[.,](?P<cents>\d\d|-)(?!\d|[.,]\d)"
)
NUMBER = re.compile(r"\d(?:(?: ?[/-] ?|[ .'’]|\) ?)?\d){3,}")
YEAR = re.compile(_YEAR)
QUARTER = re.compile(rf"\b(?=q[1-4][ /-]*{_YEAR}\b|{_YEAR}[ /-]*q[1-4]\b)(?:q(\d)\D*(\d+)|(\d+)\D*(\d))")
WHOLE_PRICE = re.compile(r"(?<![\d.,])(\d{1,3}(?:[.'’]\d{3})+|\d+) ?(?:€|euro?\b|chf\b)")
_JOINED = re.compile(r"(?<![\d.,/-])\d+(?:[./-]\d+)+(?![.,/-]?\d)")
_MONTH_FIRST = re.compile(rf"\b({_NAME})\.? ({_DAY})(?:st|nd|rd|th)?, ?({_YEAR})\b")
_SHORTEST_DISGUISED = 6
SHORTEST_NUMBER = 4
KEPT_FIGURES = 8
_NO_FIGURE = re.compile(r"\D")


def days_first(text: str) -> str:
    """`march 14, 2026` becomes `14 march 2026`."""
    return _MONTH_FIRST.sub(r"\2 \1 \3", text) if "," in text else text


def disguised_numbers(text: str) -> list[str]:
    """Those that hold what looks like a day, a month or an amount: `2026-07-15-003`, `123.456.78`."""
    joined = (it for it in _JOINED.findall(text) if len(figures(it)) >= _SHORTEST_DISGUISED)
    undated = (it for it in joined if not (DAY.fullmatch(it) or MONTH.fullmatch(it)))
    return [it for it in undated if DAY.search(it) or MONTH.search(it) or AMOUNT.search(it)]


def day_of(match: re.Match[str]) -> tuple[int, int, int]:
    """Year, month and day. The day comes before the month."""
    if iso := match["iso"]:
        return int(iso[:4]), int(iso[5:7]), int(iso[8:])
    year = int(match["year"])
    return year if year > 99 else 2000 + year, _month(match), int(match["day"])


def month_of(match: re.Match[str]) -> tuple[int, int]:
    iso = match["iso"]
    return (int(iso[:4]), int(iso[5:])) if iso else (int(match["year"]), _month(match))


def day_term(year: int, month: int, day: int) -> str:
    return f"0d{year}{month:02}{day:02}"


def month_term(year: int, month: int) -> str:
    return f"0m{year}{month:02}"


def any_years_month_term(month: int) -> str:
    return f"0y{month:02}"


def month_named(word: str) -> int | None:
    return _MONTHS.get(word)


def amount_term(whole: str, cents: str) -> str:
    return f"0a{figures(whole).lstrip('0')}c{cents.replace('-', '00')}"


def number_terms(number: str) -> list[str]:
    """A few figures from each place in it, so that any part of it begins some of them."""
    return [f"0n{number[start : start + KEPT_FIGURES]}" for start in range(len(number) - SHORTEST_NUMBER + 1)]


def number_beginnings(number: str) -> list[str]:
    """Each begins one of the `number_terms` of any number that holds this one. They overlap."""
    terms, last = number_terms(number), max(len(number) - KEPT_FIGURES, 0)
    return [*terms[:last:3], terms[last]]


def figures(text: str) -> str:
    return _NO_FIGURE.sub("", text)


def _month(match: re.Match[str]) -> int:
    return _MONTHS[match["name"]] if match["name"] else int(match["month"])
