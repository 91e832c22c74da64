"""Where a page has marks that could be writing. This takes milliseconds and no model."""

from dataclasses import dataclass

import cv2
import numpy as np

from umbenenner_files.reading.ocr.models import Pixels

_CONTRAST = 18
_NEIGHBOURHOOD = 25
_FEWEST_MARKS = 3


@dataclass(frozen=True, slots=True)
class Ink:
    """In pixels. `letter` is the height of a typical letter."""

    left: int
    top: int
    right: int
    bottom: int
    letter: float


def find_ink(image: Pixels) -> Ink | None:
    """None for a blank page, whatever its colour, dust, punch holes and dark edges."""
    if min(image.shape) < 16:
        return None
    half = cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    dark = cv2.adaptiveThreshold(half, 1, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, _NEIGHBOURHOOD, _CONTRAST)
    left, top, width, height, area = cv2.connectedComponentsWithStats(dark)[2][1:].T
    right, bottom, longer = left + width, top + height, np.maximum(width, height)
    marks = np.flatnonzero((area >= 6) & (longer >= 3) & (longer < 0.4 * max(half.shape)))

    # Writing comes in groups: let each mark reach out, and keep those that meet others.
    reach = np.zeros_like(dark)
    for mark in marks:
        by = min(width[mark], height[mark]) + 2
        reach[max(top[mark] - by, 0) : bottom[mark] + by, max(left[mark] - by, 0) : right[mark] + by] = 1
    groups = cv2.connectedComponents(reach)[1][top[marks], left[marks]].astype(np.intp)
    marks = marks[np.bincount(groups)[groups] >= _FEWEST_MARKS]
    if not len(marks):
        return None

    # Weighted by height, so that speckles do not outvote letters.
    heights = np.sort(height[marks])
    weights = np.cumsum(np.minimum(heights, 2 * np.median(heights)))
    letter = 2 * float(heights[np.searchsorted(weights, weights[-1] / 2)])
    margin = round(letter) + 8
    return Ink(
        left=max(2 * int(left[marks].min()) - margin, 0),
        top=max(2 * int(top[marks].min()) - margin, 0),
        right=min(2 * int(right[marks].max()) + margin, image.shape[1]),
        bottom=min(2 * int(bottom[marks].max()) + margin, image.shape[0]),
        letter=letter,
    )
