"""A part of a page as grey pixels. Needs no heavy library."""

import math
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from umbenenner_domain.reading import Box

_PAGE_PIXELS = 3_500_000  # A4 at 190 dpi
_LONGEST_SIDE = 16_000


class Drawing(NamedTuple):
    """One byte a pixel, row by row. `scale` is pixels per point."""

    pixels: bytes
    width: int
    height: int
    scale: float


def draw(page: pdfium.PdfPage, area: Box, most_pixels: float, scale: float = math.inf) -> Drawing:
    """An area within the page at `scale`, or smaller where that would take more than so many pixels."""
    left, top, right, bottom = area
    width, height = right - left, bottom - top
    scale = min(scale, math.sqrt(most_pixels / (width * height)), _LONGEST_SIDE / max(width, height))
    # pypdfium2 rounds each margin up to whole pixels; a pixel less keeps a thin area from vanishing.
    margins = (left, page.get_height() - bottom, page.get_width() - right, top)
    crop = [max(margin - 1 / scale, 0) for margin in margins]
    # A grey bitmap is enough. Asking for grey as well gives the same pixels, and takes four times as long for a JPEG.
    with closing(page.render(scale, crop=crop, force_bitmap_format=raw.FPDFBitmap_Gray)) as bitmap:
        return Drawing(bytes(bitmap.buffer), bitmap.width, bitmap.height, scale)


def draw_page(page: pdfium.PdfPage) -> Drawing:
    """With the same number of pixels, however large it is."""
    return draw(page, (0, 0, page.get_width(), page.get_height()), _PAGE_PIXELS)


class Canvas:
    """A page that is drawn at most once each way up. Pickled, it keeps only how it is turned."""

    def __init__(self, source: pdfium.PdfPage) -> None:
        self.source = source
        self._drawing: Drawing | None = None

    def drawing(self) -> Drawing:
        self._drawing = self._drawing or draw_page(self.source)
        return self._drawing

    def turn(self, angle: int) -> None:
        if angle:
            self.source.set_rotation((self.source.get_rotation() + angle) % 360)
            self._drawing = None

    def attach(self, source: pdfium.PdfPage) -> None:
        """The same page again, after unpickling."""
        if source.get_rotation() != self._rotation:
            source.set_rotation(self._rotation)
        self.source, self._drawing = source, None

    def __getstate__(self) -> tuple[int]:
        return (self.source.get_rotation(),)

    def __setstate__(self, state: tuple[int]) -> None:
        (self._rotation,) = state


@contextmanager
def hidden(objects: Iterable[object]) -> Iterator[None]:
    """Leaves these objects of a page out of what is drawn meanwhile."""
    objects = list(objects)
    for item in objects:
        raw.FPDFPageObj_SetIsActive(item, False)
    try:
        yield
    finally:
        for item in objects:
            raw.FPDFPageObj_SetIsActive(item, True)
