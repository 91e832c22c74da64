"""Find the dates in a line of text."""

import datetime as dt
import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from umbenenner_domain.vocabulary.calendar import MONTHS
from umbenenner_domain.word_lists import frequency
from umbenenner_domain.words import words_of

# OCR often drops the space before a time of day.
_END = r"(?:(?=[,/]?[0-2]\d:[0-5]\d)|(?![\d:]|[.,/]\d))"
_YEAR = rf"(?P<year>(?:19|20)\d\d(?=\d:[0-5]\d)|(?:(?:19|20)\d\d(?:(?=:)|{_END})|\d\d{_END}))"
_MONTH = r"(?P<month>[^\W\d_]{3,12})"
_ORDINAL = r"(?: ?(?:st|nd|rd|th|ST|ND|RD|TH)|er|[°º])?"

_NUMERIC = re.compile(
    rf"(?<!\d)(?<![\d.]\.)(?!(?<=\d/)\d\d?/)(?P<day>\d\d?) ?(?P<mark>[./-]) ?(?P<month>\d\d?) ?(?P=mark) ?['’]?{_YEAR}"
)
_YEAR_FIRST = re.compile(
    r"(?<![\w.])(?<![A-Za-z][-/])(?P<year>(?:19|20)\d\d)(?P<mark>[./-]|\. | (?=[A-Z]))"
    r"(?P<month>\d\d?|[A-Za-z]{3,9})(?P=mark)"
    r"(?P<day>\d\d?)(?:(?=T?[0-2]\d:\d\d)|(?!\w|[./-]\d{3}(?!\d)))"
)
_IN_EAST_ASIA = re.compile(r"(?P<year>20\d\d) ?[年년] ?(?P<month>\d\d?) ?[月월] ?(?P<day>\d\d?) ?[日일]")
_DAY_THEN_NAME = re.compile(
    rf"(?<![\d,])(?P<day>\d\d?){_ORDINAL}(?: day)?(?: (?:of|de)\b)?(?:[ ./-]{{0,2}}| [/-] (?=\w+ [/-] )){_MONTH}"
    rf"(?:\.? del?)?[ .,/'’-]{{0,3}}{_YEAR}"
)
_NAME_THEN_DAY = re.compile(
    rf"\b{_MONTH}[ .,/-]{{0,2}}(?P<day>\d\d?){_ORDINAL}(?: ?[,.;]{{1,2}} ?|[ /-]|(?=['’]))"
    rf"(?:\d\d:\d\d(?::\d\d)? (?:[A-Z]{{3,4}} )?|del? )?['’\"]?{_YEAR}"
)
_IN_ROMAN = re.compile(r"(?<![\w.-])(?P<day>\d\d?)([.-]) ?(?P<month>(?i:[ivx]{1,4}))\2 ?(?P<year>(?:19|20)\d\d)\b")
_DASHES = re.compile(r"(?<!\d[./])\b(\d{4}|\d\d?)[–−](\d\d?|[^\W\d]{3})[–−](?=\d\d)")

_COULD_BE_NUMERIC = re.compile(r"\d ?[./-] ?\w{1,3} ?[./-] ?['’]?\d|\d{4} [A-Z]\w{2,8} \d")
_SLIPPED = re.compile(r"(?<![^\W\d])[\dOoIl|SB]{2}[.,/-][\dOoIl|SB]{2}[.,/-](?:2[0Oo])?[\dOoIlSB]{2}(?![^\W\d])")
_ZERO_IN_A_MONTH = re.compile(r"0(?=[CK]T)|(?<=N)0(?=V)")
_AFTER_A_MONTH = re.compile(
    r"\b([A-Z][^\W\d_]{2,8})(\.? ?)([\dlI] ?[\dlIOo]?[,.] ?[12lI] ?[90Oo] ?[\dlIOoBS] ?[\dlIOoBS])(?!\w)"
)
_FAINT_DOTS = re.compile(r"""(?<![\w.,/-])(?<!\d )([0-3]\d)[ .,:"'·]([01]\d)[ .,:"'·](20[0-3]\d)(?![\d.,/-])""")
_IN_BOXES = re.compile(r"(?<![\w.,/-])(?<!\d )([0-3]\d) ([01]\d) ((?:19[5-9]|20[0-3])\d)(?![\d.,/-]| \d(?!\d?:))")
_FAINT_BEFORE_A_TIME = re.compile(r"(?<![\w.,/-])(?<!\d )([0-3]\d) ([01]\d) ([0-3]\d)(?= [0-2]\d:[0-5]\d)")
_DIGITS_FOR = str.maketrans("OoIl|SB,", "0011158.")
_GAP = re.compile(r"\d \d")
# A gap in a day or a year. Closing it keeps the text's length, so that places stay the same.
_SPLIT_DAY = re.compile(r"(?<![\w.,/-])([0-3]) (\d)(?=[./]\d\d[./]\d\d|\. [^\W\d]{3,9} \d{4})")
_SPLIT_YEAR = re.compile(r"(?<=\d[./]\d\d[./])(?=(?:2 0[0-3]\d|20 [0-3]\d|20[0-3] \d)(?![\d:]|[.,]\d))(\d+) (\d)(\d*)")
_BARE = re.compile(
    r"(?<![\w.,/-])(?<!\d )(?:(?P<iso>20[0-3]\d[01]\d[0-3]\d)"
    r"|(?P<first>[0-3]\d)[17]?(?P<second>[0-3]\d)[17]?(?P<year>20[0-3]\d)"
    r"|(?P<spaced_first>\d\d?) (?P<spaced_second>\d\d?) (?P<spaced_year>(?:19|20)\d\d))(?![\w.,/-])"
)
_PARTS = "first", "second", "year"
_LONGER_CODE = re.compile(r"\d-\d\d?-\d\d?-\d|\d\d?-\d\d?-\d\d?-\d")
_CLAUSE_NUMBER = re.compile(r"\d\.\d\.\d\d\b")
_A_YEAR = re.compile(r"(?:19|20)\d\d\b")
_LAST_SHORT_YEAR = 59
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_SHORTEST_SLIP, _ALIKE, _A_WORD = 5, 0.8, 3


class DateText(NamedTuple):
    """A date at `text[start:end]`. `mark` separates its numbers, and is empty where their order is plain.

    A numeric date has two readings, of which one may not exist. Any other has the same date in both.
    `26-03-05` has a third, `year_first`.
    """

    start: int
    end: int
    day_first: dt.date | None
    month_first: dt.date | None
    mark: str = ""
    year_first: dt.date | None = None
    bare: bool = False  # figures alone, which only a label makes a date

    def readings(self) -> list[dt.date]:
        return [date for date in dict.fromkeys((self.day_first, self.month_first)) if date]


def dates_in(text: str, words: tuple[str, ...], ocr: bool = False) -> list[DateText]:
    """From left to right. `words` are the text's own."""
    return [date for date in possible_dates_in(text, words, ocr) if not date.bare]


def possible_dates_in(text: str, words: tuple[str, ...], ocr: bool) -> list[DateText]:
    return [] if all(map(str.isalpha, words)) else _dates_in(text, words, ocr)


@lru_cache(maxsize=4096)
def _dates_in(text: str, words: tuple[str, ...], ocr: bool) -> list[DateText]:
    if ocr:
        text = _FAINT_BEFORE_A_TIME.sub(r"\1.\2.\3", _FAINT_DOTS.sub(r"\1.\2.\3", text))
        text = _SLIPPED.sub(_as_digits, text)
        text = _AFTER_A_MONTH.sub(_mended_after_a_month, _ZERO_IN_A_MONTH.sub("O", text))
        words = words_of(text)
    if not text.isascii():
        text = _DASHES.sub(r"\1-\2-", text)
    if _GAP.search(text):
        text = _SPLIT_DAY.sub(r" \1\2", _SPLIT_YEAR.sub(r"\1\2\3 ", _IN_BOXES.sub(r"\1.\2.\3", text)))
    found = list(_numeric(text)) if _COULD_BE_NUMERIC.search(text) else []
    named = any(word in MONTHS or not (word.isalpha() or word.isdigit()) for word in words)
    if named or (not found and _A_YEAR.search(text)):
        found += _named(text)
    found = found or list(_bare(text))
    apart: list[DateText] = []
    for date in sorted(found, key=lambda date: date.start):
        if not apart or date.start >= apart[-1].end:
            apart.append(date)
    return apart


def _mended_after_a_month(match: re.Match[str]) -> str:
    """A typewriter's "July 2l, l991" and a stamp's "MAY 1 9, 1976". The text keeps its length."""
    if not _month_of(match[1].casefold()):
        return match[0]
    day, year = (part.replace(" ", "").translate(_DIGITS_FOR) for part in re.split("[,.]", match[3]))
    return f"{match[1]}{match[2]}{day},{year}".ljust(len(match[0]))


def _as_digits(match: re.Match[str]) -> str:
    mostly_digits = sum(map(str.isalpha, match[0])) <= 2
    return match[0].translate(_DIGITS_FOR) if mostly_digits else match[0]


def _numeric(text: str) -> Iterator[DateText]:
    for match in _YEAR_FIRST.finditer(text):
        if date := _date(match["year"], match["month"], match["day"]):
            yield DateText(match.start(), match.end(), date, date)
    for match in _NUMERIC.finditer(text):
        day, mark, month, year = match.groups()
        in_a_code = len(year) == 2 and _LONGER_CODE.search(text, max(match.start() - 2, 0), match.end() + 2)
        if in_a_code or (match.start() == 0 and _CLAUSE_NUMBER.match(text)):
            continue
        day_first, month_first = _date(year, month, day), _date(year, day, month)
        # Nobody writes 12.31.23, but product codes look so.
        if day_first or (month_first and (mark != "." or len(year) > 2)):
            year_first = _date(day, month, year) if mark == "-" and len(day + month + year) == 6 else None
            yield DateText(match.start(), match.end(), day_first, month_first, mark, year_first)


def _bare(text: str) -> Iterator[DateText]:
    """`20240305` and `3 5 2024`. OCR loses faint strokes, or takes them for 1 and 7."""
    for match in _BARE.finditer(text):
        first, second, year = (next(filter(None, match.group(name, f"spaced_{name}")), "") for name in _PARTS)
        if match["iso"] and (date := _date(match["iso"][:4], match["iso"][4:6], match["iso"][6:])):
            yield DateText(match.start(), match.end(), date, date, bare=True)
        elif year and any(readings := (_date(year, second, first), _date(year, first, second))):
            yield DateText(match.start(), match.end(), *readings, "/", bare=True)


def _named(text: str) -> Iterator[DateText]:
    for pattern in (_DAY_THEN_NAME, _NAME_THEN_DAY, _IN_ROMAN, _IN_EAST_ASIA):
        for match in pattern.finditer(text):
            plain = len(match["year"]) == 4 or "".join(words_of(match["month"])) in MONTHS
            if plain and (date := _date(match["year"], match["month"], match["day"])):
                yield DateText(match.start(), match.end(), date, date)


def _date(year: str, month: str, day: str) -> dt.date | None:
    number = int(year)
    if len(year) == 2:
        number += 2000 if number <= _LAST_SHORT_YEAR else 1900
    try:
        return dt.date(number, int(month) if month.isdecimal() else _month_of("".join(words_of(month))), int(day))
    except ValueError:
        return None


@lru_cache(maxsize=1024)
def _month_of(word: str) -> int:
    """Its number, or 0. What is no word in any language may be a month that was mistyped or misread."""
    if word in _ROMAN:
        return _ROMAN.index(word) + 1
    if word not in MONTHS and len(word) >= _SHORTEST_SLIP and frequency(word) < _A_WORD:
        alike = {MONTHS[month] for month in get_close_matches(word, MONTHS, len(MONTHS), _ALIKE)}
        return alike.pop() if len(alike) == 1 else 0
    return MONTHS.get(word, 0)
