"""Read one line of text."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from umbenenner_files.reading.ocr.detection import Strip
from umbenenner_files.reading.ocr.models import DIRECTION, RECOGNITION, Pixels, model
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
QUICK = View(1.3, 40, 0.9)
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


def read_line(image: Pixels, line: Strip, view: View = QUICK, upside_down: bool = False) -> Recognised:
    width = min(max(round(view.height * line.length * view.squeeze / 8) * 8, 32), _WIDEST)
    pixels = cut_out(image, line, width, view.height)
    odds = model(RECOGNITION)(pixels[::-1, ::-1] if upside_down else pixels)
    # The Latin signs come first and the space last. The model leaves out those between where it is sure of Latin.
    free, space = odds.argmax(axis=1), odds.shape[1] - 1
    if ((free < _latin_signs()) | (free == space)).all():
        return Recognised(phrases := _in_known_words(odds, free, line), phrases)
    columns = np.append(np.arange(_latin_signs()), space)
    latin = columns[odds[:, columns].argmax(axis=1)]
    # A sign that is like no Latin letter is an ornament, and parts words as a space does.
    latin[(free != latin) & (odds[np.arange(len(odds)), latin] < 0.02)] = space
    return Recognised(_in_known_words(odds, latin, line), _phrases(odds, free, line))


def in_another_script(lines: Iterable[Recognised]) -> bool:
    """Whether the lines together are Chinese, Japanese or Greek, which the model also sees in logos and smudges."""
    sure = [phrase.text for line in lines for phrase in line.free if phrase.confidence > _SURE]
    letters = [letter for text in sure for letter in text if letter.isalpha()]
    return sum(not is_latin(letter) for letter in letters) >= max(_FOREIGN_SHARE * len(letters), _FEWEST_FOREIGN)


def looks_upside_down(image: Pixels, line: Strip) -> float:
    """A quick guess between 0 and 1, from the middle of the line."""
    return float(model(DIRECTION)(cut_out(image, line.middle(5), *_DIRECTION_INPUT))[1])


def _in_known_words(odds: NDArray[np.float32], best: NDArray[np.intp], line: Strip) -> list[Phrase]:
    phrases, mended, latin = _phrases(odds, best, line), best.copy(), _latin_signs()
    for phrase in phrases:
        slices = [int(middle * len(best)) for middle in phrase.middles]
        for first, last in unknown_words(phrase.text):
            word = _with_its_edges(best, slices[first], slices[last])
            if best[word].max() < latin:
                mended[word] = as_a_known_word(odds[word, :latin], best[word].tolist(), _alphabet())
    changed = np.flatnonzero(mended != best)
    odds[changed, mended[changed]] += odds[changed, best[changed]]  # the word has decided between the two
    return _phrases(odds, mended, line) if len(changed) else phrases


def _with_its_edges(best: NDArray[np.intp], first: int, last: int) -> slice:
    """A word's slices, and the empty ones beside it, in which a letter may have been missed."""
    start, end = first, last + 1
    while start > max(first - _BESIDE_A_WORD, 0) and not best[start - 1]:
        start -= 1
    while end < min(last + 1 + _BESIDE_A_WORD, len(best)) and best[end] in (0, best[last]):
        end += 1
    return slice(start, end)


def _phrases(odds: NDArray[np.float32], best: NDArray[np.intp], line: Strip) -> list[Phrase]:
    # The model answers for each thin slice: 0 for "nothing new", a wide letter several times, and a space last.
    alphabet, space = _alphabet(), odds.shape[1] - 1
    letters = np.flatnonzero((best != 0) & (best != space) & (best != np.append(0, best[:-1])))
    if not len(letters):
        return []
    letters = _without_echoes(letters, best)
    line_height = len(best) / line.length
    # How many spaces the model has read up to each slice, and how many it has thought possible.
    read, possible = np.cumsum(best == space), np.cumsum((odds[:, space] > _SPACE) & (best == 0))
    phrases = []
    for group in np.split(letters, np.flatnonzero(np.diff(letters) > _CELL_GAP * line_height) + 1):
        steps = zip(*(np.diff(each).tolist() for each in (group, read[group], possible[group])), strict=True)
        text = with_spaces([alphabet[index] for index in best[group]], [Step(*step) for step in steps])
        start, end = group[0] + 0.5 - 0.33 * line_height, group[-1] + 0.5 + 0.33 * line_height
        chances = tuple(odds[group, best[group]].tolist())
        middles = tuple(((group + 0.5) / len(best)).tolist())
        phrases.append(Phrase(text, max(float(start) / len(best), 0), min(float(end) / len(best), 1), chances, middles))
    return phrases


def _without_echoes(letters: NDArray[np.intp], best: NDArray[np.intp]) -> NDArray[np.intp]:
    """The model may answer one umlaut with `o` and, in the next slice, `ö`. Two real letters stand further apart."""
    alphabet = _alphabet()
    following = np.append(best[1:], 0)
    echoes = [at for at in letters if alphabet[best[at]] + alphabet[following[at]] in _ECHOES]
    return np.setdiff1d(letters, echoes) if echoes else letters


@cache
def _alphabet() -> list[str]:
    return ["", *model(RECOGNITION).metadata["character"].splitlines(), " "]


@cache
def _latin_signs() -> int:
    return next(at for at, sign in enumerate(_alphabet()) if not is_latin(sign))


def is_latin(letter: str) -> bool:
    """The letters of Europe's languages, and the signs of business mail."""
    return letter.isascii() or letter in _SIGNS or (letter <= "ț" and unicodedata.name(letter, "").startswith("LATIN"))
