"""A title that the user gave twice, for the next document of that form, with its own month or number."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress

from umbenenner_domain.fields import Fields
from umbenenner_domain.senders.knowledge import GivenTitle
from umbenenner_domain.vocabulary.calendar import MONTHS
from umbenenner_domain.vocabulary.titles import MONTH_NAMES
from umbenenner_domain.words import words_of

LATEST = 3  # titles of one form that count
_TWICE = 2
# The time in a title is the period that the page names, or so many months from the document's date.
_BASES = ("period", "0", "-1", "1", "-3", "-12", "12")
_SLOT = re.compile(r"\{(\w+)\}")
_MONTH_SLOT = re.compile(r"\{(?:m|name\d|short\d)\}")
_YEAR = re.compile(r"(?<![^\W_])(?:19|20)\d\d(?![^\W_])")
_QUARTER = re.compile(r"\bQ([1-4])\b")
_NUMBER = "number"


def given_title(title: str | None, read: Fields, date: dt.date | None) -> GivenTitle:
    """`read` is what the page gave. Leaving its title as it is speaks against the earlier ones."""
    if not title or title == read.title or "{" in title or "}" in title:
        return GivenTitle(form_of(read), ())
    return GivenTitle(form_of(read), tuple(dict.fromkeys(_patterns(title, read, date))))


def usual_title(given: Sequence[GivenTitle], read: Fields) -> str | None:
    """`given` are oldest first. None where they do not agree, or the document lacks what the title needs."""
    form = form_of(read)
    for pattern in agreed_patterns([title for title in given if title.form == form]):
        basis, _bar, text = pattern.partition("|")
        with suppress(KeyError):
            return text.format_map(_values(read, read.date, basis))
    return None


def agreed_patterns(of_one_form: Sequence[GivenTitle]) -> list[str]:
    counts = Counter(pattern for title in reversed(of_one_form[-LATEST:]) for pattern in title.patterns)
    return [pattern for pattern, count in counts.most_common() if count >= _TWICE]


def title_patterns(given: Sequence[GivenTitle]) -> list[str]:
    """For people: one for each form, such as "Handy {month} {year}"."""
    forms = dict.fromkeys(title.form for title in given)
    agreed = (agreed_patterns([title for title in given if title.form == form])[:1] for form in forms)
    texts = (pattern.partition("|")[2].replace("{slashed}", "{number}") for first in agreed for pattern in first)
    return list(dict.fromkeys(_MONTH_SLOT.sub("{month}", text) for text in texts))


def form_of(read: Fields) -> str:
    """What the documents of a series share: their kind, and their title without time and number."""
    tokens = _without_number(read).split()
    words = (word for token in tokens if not any(map(str.isdigit, token)) for word in words_of(token))
    return " ".join([read.kind or "", *(word for word in words if word not in MONTHS)])


def _patterns(title: str, read: Fields, date: dt.date | None) -> Iterator[str]:
    """Every way to explain the title's month, year and number, the likeliest first. None leaves a time unexplained."""
    named = [(f"{length}{at}", "month") for length in ("name", "short") for at in range(len(MONTH_NAMES))]
    times = [("year", "quarter", *style) for style in (*named, ("m",))] + [("year",)]
    number = (_NUMBER, "slashed")
    for basis in ("", *_BASES):
        values = _values(read, date, basis)
        for slots in (slots for time in times for slots in ((*number, *time), time)):
            text = _with_slots(title, {slot: values[slot] for slot in slots if slot in values})
            literal = _SLOT.sub(" ", text)
            stale = _YEAR.search(literal) or _QUARTER.search(literal) or any(w in MONTHS for w in words_of(literal))
            if not stale and bool(basis) == bool(set(_SLOT.findall(text)) - set(number)):
                yield f"{basis}|{text}"


def _with_slots(title: str, values: dict[str, str]) -> str:
    for slot, value in values.items():
        title = re.sub(rf"(?<![^\W_])(?<!{{){re.escape(value)}(?![^\W_])", f"{{{slot}}}", title, flags=re.IGNORECASE)
    return title


def _values(read: Fields, date: dt.date | None, basis: str) -> dict[str, str]:
    values = {_NUMBER: _number(read), "slashed": read.number} if read.number else {}
    year, month, quarter = _period_in(read) if basis == "period" else _shifted(date, basis)
    if year:
        values["year"] = str(year)
    if quarter:
        values["quarter"] = f"Q{quarter}"
    if month:
        values |= {"month": f"{month:02}", "m": str(month)}
        for at, names in enumerate(MONTH_NAMES):
            name = names.split()[month - 1]
            values |= {f"name{at}": name, f"short{at}": name[:3]}
    return values


def _number(read: Fields) -> str:
    return (read.number or "").replace("/", "-")


def _without_number(read: Fields) -> str:
    return (read.title or "").replace(_number(read), "")


def _shifted(date: dt.date | None, months: str) -> tuple[int, int, int]:
    """Year, month and quarter. 0 stands for none."""
    if not (date and months):
        return 0, 0, 0
    year, month = divmod(12 * date.year + date.month - 1 + int(months), 12)
    return year, month + 1, month // 3 + 1


def _period_in(read: Fields) -> tuple[int, int, int]:
    title = _without_number(read)
    years, quarter = _YEAR.findall(title), _QUARTER.search(title)
    month = next((MONTHS[word] for word in words_of(title) if word in MONTHS), 0)
    return int(years[0]) if len(years) == 1 else 0, month, int(quarter[1]) if quarter else (month + 2) // 3
