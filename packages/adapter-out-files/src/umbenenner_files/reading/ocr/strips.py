"""The pixels of one line, and what can be measured in them more exactly than the detection model tells."""

import math
from dataclasses import replace

import cv2
import numpy as np

from umbenenner_files.reading.ocr.detection import Strip
from umbenenner_files.reading.ocr.models import Pixels

_TALL_LETTER = 0.75  # of the type size
_CORRECTIONS = sorted(np.linspace(-1.5, 1.5, 31), key=abs)  # degrees


def skew_of(image: Pixels, lines: list[Strip]) -> float:
    """The clockwise angle at which the ink of the longest lines falls into the fewest rows."""
    longest = sorted((line for line in lines if line.length > 3), key=lambda line: -line.width)[:8]
    if not longest:
        return 0.0
    rough = float(np.median([line.angle for line in longest]))
    sharpness = np.zeros(len(_CORRECTIONS))
    for line in longest:
        rows, columns = np.nonzero(_ink(image, replace(line.middle(25), angle=rough)))
        rises = np.tan(np.radians(_CORRECTIONS))[:, None] * columns[::2]
        levelled = (rows[::2] + line.width - rises).astype(np.intp)
        sharpness += [np.square(np.bincount(each)).sum() for each in levelled]
    return rough + float(_CORRECTIONS[int(sharpness.argmax())])


def type_size(image: Pixels, line: Strip) -> float:
    """In pixels, from the line's tall letters. Its height alone makes small print seem larger."""
    ink = _ink(image, line.middle(15))
    _, top, _, height, _ = cv2.connectedComponentsWithStats(ink)[2][1:].T
    letters = height[(top < len(ink) / 2) & (top + height > len(ink) / 2)]
    tall = np.interp(0.85 * (len(letters) - 1), np.arange(len(letters)), np.sort(letters)) if len(letters) else 0
    size = float(tall) / _TALL_LETTER
    return size if 0.4 * line.height < size < 1.2 * line.height else 0.7 * line.height


def cut_out(image: Pixels, line: Strip, width: int, height: int) -> Pixels:
    level = _level(image, line)
    method = cv2.INTER_AREA if len(level) > height else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(level, (width, height), interpolation=method), np.uint8)


def _level(image: Pixels, line: Strip) -> Pixels:
    cos, sin = math.cos(math.radians(line.angle)), math.sin(math.radians(line.angle))
    w, h = max(round(line.width), 2), max(round(line.height), 2)
    x, y = line.x - 0.5 - (cos * (w - 1) - sin * (h - 1)) / 2, line.y - 0.5 - (sin * (w - 1) + cos * (h - 1)) / 2
    source = np.array([[cos, -sin, x], [sin, cos, y]])
    level = cv2.warpAffine(
        image, source, (w, h), flags=cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP, borderMode=cv2.BORDER_REPLICATE
    )
    return np.asarray(level, np.uint8)


def _ink(image: Pixels, line: Strip) -> Pixels:
    _, dark = cv2.threshold(_level(image, line), 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)
    return np.asarray(1 - dark if dark[[0, -1]].mean() > 0.5 else dark, np.uint8)
