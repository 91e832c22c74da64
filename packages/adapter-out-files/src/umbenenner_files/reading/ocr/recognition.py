"""Read one line of text."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from umbenenner_files.reading.ocr.detection import Line
from umbenenner_files.reading.ocr.models import DIRECTION, RECOGNITION, Pixels, model
from umbenenner_files.reading.ocr.strips import cut_out

_HEIGHT = 48
_WIDEST = 3200
# Time grows with width, and the model reads narrowed letters as well as wide ones.
_SQUEEZE = 0.8
_CELL_GAP = 1.6  # line heights between the middles of two letters


@dataclass(frozen=True, slots=True)
class Phrase:
    """`start` and `end` are shares of the line's width."""

    text: str
    start: float
    end: float
    confidence: float


def read_line(image: Pixels, line: Line, upside_down: bool = False) -> list[Phrase]:
    """More than one phrase where the line runs across a wide gap."""
    strip = cut_out(image, line, min(max(round(_HEIGHT * line.length * _SQUEEZE / 8) * 8, 32), _WIDEST), _HEIGHT)
    odds = model(RECOGNITION)(strip[::-1, ::-1] if upside_down else strip)
    best = odds.argmax(axis=1)
    # The model answers for each thin slice: 0 for "nothing new", and a wide letter several times.
    slices = np.flatnonzero((best != 0) & (best != np.append(0, best[:-1])))
    alphabet = _alphabet()
    letters = slices[best[slices] != len(alphabet) - 1]
    if not len(letters):
        return []
    line_height = len(best) / line.length
    groups = np.split(letters, np.flatnonzero(np.diff(letters) > _CELL_GAP * line_height) + 1)
    phrases = []
    for group in groups:
        own = slices[(slices >= group[0]) & (slices <= group[-1])]
        text = "".join(alphabet[index] for index in best[own])
        start, end = group[0] + 0.5 - 0.33 * line_height, group[-1] + 0.5 + 0.33 * line_height
        confidence = float(odds[group, best[group]].mean())
        phrases.append(Phrase(text, max(float(start) / len(best), 0), min(float(end) / len(best), 1), confidence))
    return phrases


def looks_upside_down(image: Pixels, line: Line) -> float:
    """A quick guess between 0 and 1, from the middle of the line."""
    return float(model(DIRECTION)(cut_out(image, line.middle(5), 192, _HEIGHT))[1])


@cache
def _alphabet() -> list[str]:
    return ["", *model(RECOGNITION).metadata["character"].splitlines(), " "]
