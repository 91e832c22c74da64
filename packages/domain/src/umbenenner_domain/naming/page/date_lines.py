"""The line on which a letter says when it was written."""

import re

from umbenenner_domain.naming.date_formats import dates_in
from umbenenner_domain.naming.page.layout import Line, Sheet

_MOST_WORDS = 4
_PLACE_AND_DATE = re.compile(r"[^\W\d][^\d,:]{2,30}, ?(?:den |am |le )?\d")
# With one of these, the date is that of what the line speaks of.
_PREPOSITIONS = frozenset({"vom", "zum", "ab", "bis", "fur", "from", "for", "of", "du"})


def is_date_line(line: Line) -> bool:
    short = sum(word.isalpha() and len(word) > 2 for word in line.words) <= _MOST_WORDS
    return short and _PREPOSITIONS.isdisjoint(line.words) and bool(dates_in(line.text, line.words, line.ocr))


def date_line_of(sheet: Sheet) -> Line | None:
    """The first above the greeting. One in capitals is a stamp's."""
    head = sheet.lines[: sheet.greeting.index] if sheet.greeting else []
    return next((line for line in head if not line.text.isupper() and is_date_line(line)), None)


def places_of_writing(sheet: Sheet) -> set[str]:
    """The first word of each line such as "Musterstadt, 3. Mai 2024"."""
    return {line.words[0] for line in sheet.lines if _PLACE_AND_DATE.match(line.text) and is_date_line(line)}
