"""Read one line of text."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from umbenenner_files.reading.ocr.detection import Strip
from umbenenner_files.reading.ocr.models import DIRECTION, OTHER_SIGNS, RECOGNITION, Floats, Pixels, model
from umbenenner_files.reading.ocr.near_misses import as_a_known_word, unknown_words
from umbenenner_files.reading.ocr.spacing import Step, with_spaces
from umbenenner_files.reading.ocr.strips import cut_out

_DIRECTION_INPUT = 192, 48
_WIDEST = 3200
_CELL_GAP = 1.6  # line heights between the middles of two letters
_SPACE = 0.12  # the model is shy of spaces, so this chance is enough
_SIGNS = "€£¥§°·•–—‘’“”„«»®©™²³µ×"
_ECHOES = {"aä", "oö", "uü", "AÄ", "OÖ", "UÜ"}
_SURE = 0.9
_FITS_WELL = 15.0  # a Latin sign's score. Where a sign of another script wins, it stays under 13
_ORNAMENT = 0.02  # a sign that is like no Latin letter leaves each less than this chance
_BESIDE_A_WORD = 3  # slices
_FOREIGN_SHARE, _FEWEST_FOREIGN = 0.2, 4


@dataclass(frozen=True, slots=True)
class View:
    """How the model is shown a line: with `room` times its type size, so many pixels high, and narrowed."""

    room: float
    height: int
    squeeze: float


# Time grows with the pixels, and the model reads small, narrow letters nearly as well as large ones.
RUNNING = View(1.2, 32, 1.03)  # for long lines, whose words help each other
QUICK = View(1.2, 36, 0.92)
LARGE = View(1.3, 48, 1.0)
ROOMY = View(1.55, 48, 1.1)


@dataclass(frozen=True, slots=True)
class Phrase:
    """`start`, `end` and its letters' `middles` are shares of the line's width. `chances` are the model's for them."""

    text: str
    start: float
    end: float
    chances: tuple[float, ...]
    middles: tuple[float, ...]

    @property
    def confidence(self) -> float:
        return sum(self.chances) / len(self.chances)


@dataclass(frozen=True, slots=True)
class Recognised:
    """A line held to the Latin script, and in whatever script the model sees. A wide gap starts a new phrase."""

    latin: list[Phrase]
    free: list[Phrase]


def shown(image: Pixels, line: Strip, view: View) -> Pixels:
    width = min(max(round(view.height * line.length * view.squeeze / 8) * 8, 32), _WIDEST)
    return cut_out(image, line, width, view.height)


def read_line(image: Pixels, line: Strip, view: View = QUICK, upside_down: bool = False) -> Recognised:
    pixels = shown(image, line, view)
    odds, others = _odds(pixels[::-1, ::-1] if upside_down else pixels)
    latin, signs = odds.argmax(axis=1), model(RECOGNITION).signs
    if not others:
        return Recognised(phrases := _in_known_words(odds, latin, line), phrases)
    free, chances = latin.copy(), odds.max(axis=1)
    for at, (sign, chance) in others.items():
        if chances[at] < _ORNAMENT:
            latin[at] = len(signs) - 1  # it parts words as a space does
        free[at], chances[at] = len(signs) + sign, chance
    as_seen = _phrases(odds, free, line, chances, signs + model(OTHER_SIGNS).signs)
    return Recognised(_in_known_words(odds, latin, line), as_seen)


def _odds(pixels: Pixels) -> tuple[Floats, dict[int, tuple[int, float]]]:
    """The chances of the Latin signs in each slice and, where another sign is likelier, which and how likely."""
    scores, seen = model(RECOGNITION)(pixels)
    best = scores.max(axis=1)
    odds = np.exp(scores - best[:, None])
    totals, others = odds.sum(axis=1), {}
    if len(doubtful := np.flatnonzero(best <= _FITS_WELL)):
        rivals = np.exp(model(OTHER_SIGNS)(seen[doubtful])[0][0] - best[doubtful, None])
        totals[doubtful] += rivals.sum(axis=1)
        for at, sign, row in zip(doubtful.tolist(), rivals.argmax(axis=1).tolist(), rivals, strict=True):
            if row[sign] > 1:
                others[at] = sign, float(row[sign] / totals[at])
    return odds / totals[:, None], others


def in_another_script(lines: Iterable[Recognised]) -> bool:
    """Whether the lines together are Chinese, Japanese or Greek, which the model also sees in logos and smudges."""
    sure = [phrase.text for line in lines for phrase in line.free if phrase.confidence > _SURE]
    letters = [letter for text in sure for letter in text if letter.isalpha()]
    return sum(not is_latin(letter) for letter in letters) >= max(_FOREIGN_SHARE * len(letters), _FEWEST_FOREIGN)


def looks_upside_down(image: Pixels, line: Strip) -> float:
    """A quick guess between 0 and 1, from the middle of the line."""
    return float(model(DIRECTION)(cut_out(image, line.middle(5), *_DIRECTION_INPUT))[0][1])


def _in_known_words(odds: Floats, best: NDArray[np.intp], line: Strip) -> list[Phrase]:
    every, signs = np.arange(len(best)), model(RECOGNITION).signs
    phrases, mended, space = _phrases(odds, best, line, odds[every, best], signs), best.copy(), len(signs) - 1
    for phrase in phrases:
        slices = [int(middle * len(best)) for middle in phrase.middles]
        for first, last in unknown_words(phrase.text):
            word = _with_its_edges(best, slices[first], slices[last])
            if best[word].max() < space:
                mended[word] = as_a_known_word(odds[word, :space], best[word].tolist(), signs)
    changed = np.flatnonzero(mended != best)
    odds[changed, mended[changed]] += odds[changed, best[changed]]  # the word has decided between the two
    return _phrases(odds, mended, line, odds[every, mended], signs) if len(changed) else phrases


def _with_its_edges(best: NDArray[np.intp], first: int, last: int) -> slice:
    """A word's slices, and the empty ones beside it, in which a letter may have been missed."""
    start, end = first, last + 1
    while start > max(first - _BESIDE_A_WORD, 0) and not best[start - 1]:
        start -= 1
    while end < min(last + 1 + _BESIDE_A_WORD, len(best)) and best[end] in (0, best[last]):
        end += 1
    return slice(start, end)


def _phrases(odds: Floats, best: NDArray[np.intp], line: Strip, chances: Floats, signs: list[str]) -> list[Phrase]:
    # The model answers for each thin slice: 0 for "nothing new", a wide letter several times, and a space last.
    space, path, spaces = odds.shape[1] - 1, [*best.tolist(), 0], (odds[:, -1] > _SPACE).tolist()
    # It may answer one umlaut with `o` and, in the next slice, `ö`. Two real letters stand further apart.
    letters = [
        at
        for at, sign in enumerate(path)
        if sign not in (0, space, path[at - 1]) and signs[sign] + signs[path[at + 1]] not in _ECHOES
    ]
    line_height, groups = len(best) / line.length, [letters[:1]] if letters else []
    for before, at in pairwise(letters):
        if at - before > _CELL_GAP * line_height:
            groups.append([])
        groups[-1].append(at)
    # How many spaces the model has read up to each slice, and how many it has thought possible.
    read = list(accumulate(int(sign == space) for sign in path))
    possible = list(accumulate(int(may_be and not sign) for may_be, sign in zip(spaces, path, strict=False)))
    phrases = []
    for group in groups:
        steps = [Step(to - at, read[to] - read[at], possible[to] - possible[at]) for at, to in pairwise(group)]
        text = with_spaces([signs[path[at]] for at in group], steps)
        start, end = (
            (group[0] + 0.5 - 0.33 * line_height) / len(best),
            (group[-1] + 0.5 + 0.33 * line_height) / len(best),
        )
        middles = tuple((at + 0.5) / len(best) for at in group)
        phrases.append(Phrase(text, max(start, 0), min(end, 1), tuple(chances[group].tolist()), middles))
    return phrases


def is_latin(letter: str) -> bool:
    """The letters of Europe's languages, and the signs of business mail."""
    return letter.isascii() or letter in _SIGNS or (letter <= "ț" and unicodedata.name(letter, "").startswith("LATIN"))
