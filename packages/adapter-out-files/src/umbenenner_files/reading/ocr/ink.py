"""Where a page has marks that could be writing. This takes milliseconds and no model."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from umbenenner_files.reading.ocr.blobs import Blobs
from umbenenner_files.reading.ocr.models import Pixels

_CONTRAST = 18
_FAINTEST, _STRONG = 35, 110  # below the first, it is grain or the back showing through
_NEIGHBOURHOOD = 25
_FEWEST_MARKS = 3
_LOGO = 15
_FEWEST_STEPS, _FEWEST_ROWS = 4, 5  # a row through two letters has so many edges
_ROOM = 20


@dataclass(frozen=True, slots=True)
class Ink:
    """In pixels. `letter` is the height of a typical letter. `rows` says for each whether a mark is near."""

    left: int
    top: int
    right: int
    bottom: int
    letter: float
    rows: NDArray[np.bool_]


def grey_levels(image: Pixels, *percents: float) -> list[int]:
    """The levels below which so many percent of the pixels lie."""
    below = np.bincount(image.ravel()).cumsum()
    return [int(np.searchsorted(below, image.size * percent / 100)) for percent in percents]


def darkened(image: Pixels) -> Pixels:
    """More contrast for a page whose darkest print is pale, as on an old till receipt."""
    darkest, paper = grey_levels(image[::3, ::3], 0.1, 50)
    if not _FAINTEST < paper - darkest < _STRONG:
        return image
    levels = paper + (np.arange(256) - paper) * _STRONG / (paper - darkest)
    return np.asarray(cv2.LUT(image, levels.clip(0, 255).astype(np.uint8)), np.uint8)


def find_ink(image: Pixels) -> Ink | None:
    """None for a blank page, whatever its colour, dust, punch holes and dark edges."""
    if min(image.shape) < 16:
        return None
    half = cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    grey, around = half.astype(np.int16), cv2.blur(half, (_NEIGHBOURHOOD, _NEIGHBOURHOOD))
    dark, light_on_dark = around - grey > _CONTRAST, (grey - around > 3 * _CONTRAST) & (around < 150)
    blobs = [Blobs(mask) for mask in (dark, light_on_dark) if mask.any()]
    if not blobs:
        return None
    left, top, width, height, area = np.hstack([(it.left, it.top, it.width, it.height, it.area) for it in blobs])
    right, bottom, longer = left + width, top + height, np.maximum(width, height)
    marks = np.flatnonzero((area >= 6) & (longer >= 3) & (longer < 0.4 * max(half.shape)))

    # Writing comes in groups: let each mark reach out, and keep those that meet others.
    reach = np.zeros(half.shape, np.uint8)
    by = np.minimum(width, height) + 2
    for x, y, to_x, to_y in np.array([left - by, top - by, right + by, bottom + by]).T[marks].clip(0).tolist():
        reach[y:to_y, x:to_x] = 1
    groups = cv2.connectedComponents(reach)[1][top[marks], left[marks]].astype(np.intp)
    letters = marks[np.bincount(groups)[groups] >= _FEWEST_MARKS]
    if not len(letters):
        return None
    inked = set(zip((2 * top[marks]).tolist(), (2 * bottom[marks]).tolist(), strict=True))
    # A logo may be a single mark.
    inside = (left > 0) & (top > 0) & (right < half.shape[1]) & (bottom < half.shape[0])
    marks = np.union1d(letters, marks[(inside & (np.minimum(width, height) >= _LOGO))[marks]])

    # Weighted by height, so that speckles do not outvote letters.
    heights = np.sort(height[letters])
    weights = np.cumsum(np.minimum(heights, 2 * np.median(heights)))
    letter = 2 * float(heights[np.searchsorted(weights, weights[-1] / 2)])
    margin = round(letter) + 8
    near = np.zeros(len(image), np.bool_)
    for first, last in inked:
        near[max(first - round(letter), 0) : last + round(letter)] = True
    return Ink(
        left=max(2 * int(left[marks].min()) - margin, 0),
        top=max(2 * int(top[marks].min()) - margin, 0),
        right=min(2 * int(right[marks].max()) + margin, image.shape[1]),
        bottom=min(2 * int(bottom[marks].max()) + margin, image.shape[0]),
        letter=letter,
        rows=near,
    )


def inked_rows(image: Pixels) -> list[tuple[int, int, int, int]]:
    """Areas that together hold every edge in the image which is not part of a rule or of a plain surface's border."""
    steps = np.zeros(image.shape, np.uint8)
    steps[:, 2:] = cv2.absdiff(image[:, 2:], image[:, :-2]) > _CONTRAST if image.shape[1] > 2 else 0
    rows = np.flatnonzero(np.count_nonzero(steps[:, 1:] > steps[:, :-1], axis=1) >= _FEWEST_STEPS)
    areas = []
    for group in np.split(rows, np.flatnonzero(np.diff(rows) > 2 * _ROOM) + 1):
        if len(group) >= _FEWEST_ROWS:
            columns = np.flatnonzero(steps[group].any(axis=0))
            left, top = max(int(columns[0]) - _ROOM, 0), max(int(group[0]) - _ROOM, 0)
            areas.append((left, top, int(columns[-1]) + _ROOM, int(group[-1]) + _ROOM))
    return areas
