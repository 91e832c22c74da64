"""Read one line of text."""

import math
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from umbenenner_files.reading.ocr.detection import Line
from umbenenner_files.reading.ocr.models import DIRECTION, RECOGNITION, Pixels, model

_HEIGHT = 48
_WIDEST = 3200
# Time grows with width, and the model reads narrowed letters as well as wide ones.
_SQUEEZE = 0.8
_TALL_LETTER = 0.75  # of the type size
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
    strip = _cut_out(image, line, min(max(round(_HEIGHT * line.length * _SQUEEZE / 8) * 8, 32), _WIDEST))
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
    return float(model(DIRECTION)(_cut_out(image, line.middle(5), 192))[1])


def type_size(image: Pixels, line: Line) -> float:
    """In pixels, from the line's tall letters. Its height alone makes small print seem larger."""
    _, dark = cv2.threshold(_level(image, line.middle(15)), 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)
    ink = 1 - dark if dark[[0, -1]].mean() > 0.5 else dark
    _, top, _, height, _ = cv2.connectedComponentsWithStats(ink)[2][1:].T
    letters = height[(top < len(ink) / 2) & (top + height > len(ink) / 2)]
    size = float(np.percentile(letters, 85)) / _TALL_LETTER if len(letters) else 0
    return size if 0.4 * line.height < size < 1.2 * line.height else 0.7 * line.height


def _cut_out(image: Pixels, line: Line, width: int) -> Pixels:
    level = _level(image, line)
    method = cv2.INTER_AREA if len(level) > _HEIGHT else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(level, (width, _HEIGHT), interpolation=method), np.uint8)


def _level(image: Pixels, line: Line) -> Pixels:
    cos, sin = math.cos(math.radians(line.angle)), math.sin(math.radians(line.angle))
    w, h = max(round(line.width), 2), max(round(line.height), 2)
    x, y = line.x - 0.5 - (cos * (w - 1) - sin * (h - 1)) / 2, line.y - 0.5 - (sin * (w - 1) + cos * (h - 1)) / 2
    source = np.array([[cos, -sin, x], [sin, cos, y]])
    level = cv2.warpAffine(
        image, source, (w, h), flags=cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP, borderMode=cv2.BORDER_REPLICATE
    )
    return np.asarray(level, np.uint8)


@cache
def _alphabet() -> list[str]:
    return ["", *model(RECOGNITION).metadata["character"].splitlines(), " "]
