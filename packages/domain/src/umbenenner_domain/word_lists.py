"""What public lists say of a word. All take words as `words_of` gives them."""

from bisect import bisect
from functools import lru_cache

from umbenenner_domain.lexicon import brands, first_names, frequencies, surnames, trade_words

_SHORTEST_PART, _LONGEST_COMPOUND = 4, 40
_COMMON = 3
EVERYDAY = 5  # the `frequency` from which a word tells nothing of a name or a matter


@lru_cache(maxsize=32768)
def frequency(word: str) -> int:
    """On the Zipf scale, in the language that uses it most: 6 is once in 1,000 words, 3 once in a million, 0 rarer."""
    return _look_up(frequencies.LINES, word)


@lru_cache(maxsize=4096)
def is_word(word: str) -> bool:
    """Whether it is listed, or a compound of listed words, as German makes them."""
    if frequency(word):
        return True
    cuts = range(len(word) - _SHORTEST_PART, _SHORTEST_PART - 1, -1) if len(word) <= _LONGEST_COMPOUND else ()
    heads = (word[:at] for at in cuts if frequency(word[at:]) >= _COMMON)
    return any(is_word(head) or is_word(head.removesuffix("s")) for head in heads)


def is_first_name(word: str) -> bool:
    return bool(_look_up(first_names.LINES, word))


def is_surname(word: str) -> bool:
    return bool(_look_up(surnames.LINES, word))


def is_brand(key: str) -> bool:
    """`key` is the name's words, run together."""
    return bool(_look_up(brands.LINES, key))


@lru_cache(maxsize=32768)
def is_telling_brand(key: str) -> bool:
    """One that is not also a number or an everyday word."""
    return len(key) > 1 and not key.isdigit() and is_brand(key) and frequency(key) < EVERYDAY


@lru_cache(maxsize=8192)
def ends_names(word: str) -> int:
    """How usual it is as the last word of an organisation's name, from 0 to 9."""
    return _look_up(trade_words.LINES, word)


def _look_up(lines: list[str], word: str) -> int:
    """The lines hold sorted entries such as `rechnung-4`. Searching them spares each process building a table."""
    line = f" {lines[bisect(lines, f'{word}.') - 1]}"
    at = line.find(f" {word}-")
    return int(line[at + len(word) + 2]) if at >= 0 else 0
