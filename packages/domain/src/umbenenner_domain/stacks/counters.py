"""The page number that a page prints."""

import re

from umbenenner_domain.naming.page.layout import Line, Sheet
from umbenenner_domain.stacks.traits import PageCounter
from umbenenner_domain.stacks.vocabulary import OF_WORDS, PAGE_WORDS, REFERRALS
from umbenenner_domain.words import words_of

_NUMBER = r"([1-9]\d{0,2})"
_WORDED = re.compile(
    rf"(?<![^\W\d])(?:{PAGE_WORDS})(?: ?-?n[or]\.?)? ?:? ?0*{_NUMBER}(?: ?(?:{OF_WORDS}) ?0*{_NUMBER})?(?![.,]?\d)",
    re.IGNORECASE,
)
_BARE = re.compile(rf"[-–—]? ?([1-9]\d?)(?: ?(?:{OF_WORDS}) ?([1-9]\d?))? ?[-–—]?")
_LONGEST_LINE = 8  # words: a longer line cites a page
_TOP, _BOTTOM = 0.1, 0.88


def counter_on(sheet: Sheet) -> PageCounter | None:
    """The most telling one: worded, with a total, and nearest to an edge."""
    found = [(counter, line) for line in sheet.lines if (counter := _counter_in(sheet, line))]
    possible = [(counter, line) for counter, line in found if counter.number <= (counter.total or counter.number)]
    best = max(possible, key=lambda it: (it[0].worded, it[0].total is not None, abs(it[1].y - 0.5)), default=None)
    return best[0] if best else None


def _counter_in(sheet: Sheet, line: Line) -> PageCounter | None:
    in_margin = not _TOP < line.y < _BOTTOM
    if match := _WORDED.search(line.text):
        cites = not in_margin and (line.prose or len(line.words) > _LONGEST_LINE or (match.start() and not match[2]))
        refers = match.start() and not match[2] and REFERRALS.first(words_of(line.text[: match.start()])[-3:])
        return None if cites or refers else _counter(match, worded=True)
    if line.text.rstrip(": ").casefold() in PAGE_WORDS.split("|"):
        values = (_BARE.fullmatch(other.text) for other in (sheet.right_of(line), sheet.below(line)) if other)
        return next((_counter(match, worded=True) for match in values if match), None)
    match = _BARE.fullmatch(line.text) if in_margin else None
    return _counter(match, worded=False) if match and (match[2] or len(sheet.row(line)) <= 2) else None


def _counter(match: re.Match[str], worded: bool) -> PageCounter:
    return PageCounter(int(match[1]), int(match[2]) if match[2] else None, worded)
