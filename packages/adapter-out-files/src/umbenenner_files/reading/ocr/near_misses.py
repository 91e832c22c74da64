"""Where the model read no word, and nearly read a known one, take that: `Assciation`, `Aiabama`, `Hote1`.

Only what the model itself saw as possible is tried, so a rare name that is plainly printed stays as it is.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby
from math import prod

import numpy as np
from numpy.typing import NDArray

from umbenenner_domain.word_lists import frequency, is_brand, is_first_name, is_surname, is_word
from umbenenner_domain.words import folded, without_umlauts

_WORD = re.compile(r"(?<![\w@/-])(?<!\w\.)[^\W_]{4,30}(?![\w@/]|\.\w)")
# How likely a known word must be beside the best reading, by its frequency on the Zipf scale.
_LEAST_ODDS = {2: 0.5, 3: 0.1, 4: 0.03, 5: 0.01, 6: 0.01, 7: 0.01}
_MOST_CHANGES = 8
# Nearly anything is near a shorter word or a short one.
_SHORTER, _SHORT, _TELLING = 0.1, 0.2, 5

Change = tuple[float, int, int]  # its odds, a slice of the line, and the sign for it


def unknown_words(text: str) -> Iterator[tuple[int, int]]:
    """Their first and last letters, counted without spaces. Codes, addresses and parts of either are no words."""
    for word in _WORD.finditer(text):
        if sum(map(str.isdigit, word[0])) <= 1 and not _is_known(folded(word[0])):
            first = word.start() - text.count(" ", 0, word.start())
            yield first, first + len(word[0]) - 1


def as_a_known_word(chances: NDArray[np.float32], best: list[int], signs: Sequence[str]) -> list[int]:
    """`chances` has a row for each slice of the word, and a column for each of `signs`. The first sign is none."""
    odds = chances / chances[np.arange(len(best)), best][:, None]
    possible = zip(*np.nonzero(odds >= min(_LEAST_ODDS.values())), strict=True)
    others = [(float(odds[at, sign]), int(at), int(sign)) for at, sign in possible if sign != best[at]]
    changes = sorted((change for change in others if _is_a_letter_or_none(signs[change[2]])), reverse=True)
    del changes[_MOST_CHANGES:]
    found, lead, length = best, 1.0, len(_spelled(best, signs))
    for some in (*combinations(changes, 1), *combinations(changes, 2)):
        path = _changed(best, some)
        word = _spelled(path, signs)
        needed = _LEAST_ODDS.get(frequency(folded(word))) if _is_cased_as_a_word(word) else None
        doubt = _SHORTER ** max(length - len(word), 0) * (_SHORT if len(word) < _TELLING else 1)
        if needed and (margin := doubt * prod(change[0] for change in some) / needed) > lead:
            found, lead = path, margin
    return found


def _spelled(path: list[int], signs: Sequence[str]) -> str:
    return "".join(signs[sign] for sign, _ in groupby(path))


def _is_known(word: str) -> bool:
    return is_word(word) or is_word(without_umlauts(word)) or is_brand(word) or is_surname(word) or is_first_name(word)


def _is_a_letter_or_none(sign: str) -> bool:
    return sign.isalpha() or not sign


def _is_cased_as_a_word(word: str) -> bool:
    return len(word) > 3 and word.isalpha() and (word.isupper() or word[1:].islower())


def _changed(best: list[int], changes: Sequence[Change]) -> list[int]:
    path = best.copy()
    for _, at, sign in changes:
        path[at] = sign
    return path
