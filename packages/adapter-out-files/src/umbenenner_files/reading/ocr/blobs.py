"""The connected marks in a picture."""

import cv2
import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.intp]


class Blobs:
    """`left`, `top`, `width`, `height` and `area` have a number for each. `pixels` are flat indices, `of` their blobs.

    OpenCV's own statistics visit every pixel, and take four times as long on a page that is mostly paper.
    """

    def __init__(self, mask: NDArray[np.bool_]) -> None:
        count, labels = cv2.connectedComponents(mask.view(np.uint8))
        self.pixels = np.flatnonzero(mask)
        self.of = labels.ravel()[self.pixels].astype(np.intp) - 1
        self.area = np.bincount(self.of, minlength=count - 1)
        rows, columns = np.divmod(self.pixels, mask.shape[1])
        self.top, self.height = self._extent(rows)
        self.left, self.width = self._extent(columns)

    def _extent(self, places: Numbers) -> tuple[Numbers, Numbers]:
        first, last = np.full_like(self.area, np.iinfo(np.intp).max), np.zeros_like(self.area)
        np.minimum.at(first, self.of, places)
        np.maximum.at(last, self.of, places)
        return first, last - first + 1
