"""What a page's bare text tells of whether it is worth more reading for a cut."""

import re

from umbenenner_domain.word_lists import is_word
from umbenenner_domain.words import words_of

_YEAR = re.compile(r"(?<!\d)(?:(?:19|20)\d\d|\d\d?[./]\d\d?[./]\d\d)(?!\d)")
_TOWN_OR_GREETING = re.compile(
    r"\b\d{4,5} +[A-ZÄÖÜ][^\W\d]|\b[A-Z]{2},? +\d{5}\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|Sehr geehrte|Dear "
)
LONGEST_SEPARATOR = 600  # characters: its instructions
_SAMPLE, _FEWEST_WORDS, _KNOWN = 600, 8, 0.5


def may_be_anothers(text: str, sender: str | None) -> bool:
    """It is dated and addressed, and does not name this sender."""
    if not (_YEAR.search(text) and _TOWN_OR_GREETING.search(text)):
        return False
    return not sender or "".join(words_of(sender)[:2]) not in "".join(words_of(text))


def reads_well(text: str) -> bool:
    """Whether a scanner's text has enough real words to decide a cut by, whatever else it has misread."""
    words = [word for word in words_of(text[:_SAMPLE]) if len(word) > 3 and not word.isdigit()]
    return sum(map(is_word, words)) >= max(_KNOWN * len(words), _FEWEST_WORDS)


def may_be_a_separator(text: str) -> bool:
    return len(text) <= LONGEST_SEPARATOR and "patch" in text.casefold()
