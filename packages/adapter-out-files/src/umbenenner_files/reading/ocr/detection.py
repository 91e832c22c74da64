"""Find the lines of text in a picture."""

import math
from dataclasses import dataclass, replace
from itertools import accumulate

import cv2
import numpy as np
from numpy.typing import NDArray

from umbenenner_domain.reading import Box
from umbenenner_files.reading.ocr.models import DETECTION, Pixels, model

MAX_PIXELS = 900_000  # the model needs about 400 bytes for each
PROSE = 20  # line heights, some 50 letters: a longer line is running text
_GRID = 32
_TEXT_PIXEL, _TEXT_LINE = 0.25, 0.5
_GROWTH = 1.6


@dataclass(frozen=True, slots=True)
class Strip:
    """A rectangle around its centre, in pixels, tilted clockwise by `angle` degrees, 45 at most."""

    x: float
    y: float
    width: float
    height: float
    angle: float

    @property
    def box(self) -> Box:
        return self.x - self.width / 2, self.y - self.height / 2, self.x + self.width / 2, self.y + self.height / 2

    @property
    def length(self) -> float:
        """In multiples of its height. Time to read it grows with this."""
        return self.width / self.height

    @property
    def reach(self) -> float:
        """How far it extends above and below its centre."""
        return (self.height + self.width * abs(math.sin(math.radians(self.angle)))) / 2

    def middle(self, length: float) -> "Strip":
        return replace(self, width=min(self.width, length * self.height))

    @property
    def sideways(self) -> bool:
        return self.length < 0.45


def find_lines(
    image: Pixels, area: tuple[int, int, int, int], scale: float, rows: NDArray[np.bool_] | None = None
) -> list[Strip]:
    """The lines within `area`, from the top down. The model sees it at `scale`, and only the `rows` that are true."""
    left, top, right, bottom = area
    part = image[top:bottom, left:right]
    if not part.size:
        return []
    scale = min(scale, math.sqrt(MAX_PIXELS / part.size))
    height, width = (max(round(side * scale), 1) for side in part.shape)
    small = cv2.resize(part, (width, height), interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR)
    shown = np.arange(height)
    if rows is not None:
        shown = shown[rows[top + shown * len(part) // height]]
    if not len(shown):
        return []
    padded = np.pad(small[shown], ((0, -len(shown) % _GRID), (0, -width % _GRID)), constant_values=np.median(small[-1]))
    likelihood = np.zeros((height, padded.shape[1]), np.float32)
    likelihood[shown] = model(DETECTION)(padded.astype(np.uint8))[0][0, : len(shown)]
    mask = (likelihood > _TEXT_PIXEL).astype(np.uint8)
    lines = []
    for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, w, h = cv2.boundingRect(contour)
        if min(w, h) < 2 or likelihood[y : y + h, x : x + w][mask[y : y + h, x : x + w] > 0].mean() < _TEXT_LINE:
            continue
        (centre_x, centre_y), (along, across), angle = cv2.minAreaRect(contour)
        quarters = round(angle / 90)
        along, across = (across + 1, along + 1) if quarters % 2 else (along + 1, across + 1)
        angle -= 90 * quarters
        # The model marks only the core of a line.
        growth = _GROWTH * along * across / (along + across)
        centre = left + (centre_x + 0.5) / scale, top + (centre_y + 0.5) / scale
        lines.append(Strip(*centre, (along + growth) / scale, (across + growth) / scale, angle))
    return sorted(lines, key=lambda line: line.y)


def within_budget(lines: list[Strip], most_prose: float, most: float) -> list[Strip]:
    """The first lines, up to a length of `most` line heights, and of `most_prose` for the long ones."""
    prose = [line for line in lines if line.length > PROSE]
    left_out = set(prose) - set(_first(prose, most_prose))
    return _first([line for line in lines if line not in left_out], most)


def _first(lines: list[Strip], length: float) -> list[Strip]:
    return [line for line, sofar in zip(lines, accumulate(x.length for x in lines), strict=True) if sofar <= length]
