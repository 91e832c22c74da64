"""Read a few lines once more, larger and with more care."""

from collections.abc import Sequence

import pypdfium2 as pdfium

from umbenenner_domain.reading import Box, Span
from umbenenner_files.reading.drawing import draw
from umbenenner_files.reading.frame import around, grown, skewed, within_page
from umbenenner_files.reading.ocr.detection import Strip, find_lines
from umbenenner_files.reading.ocr.raster import Raster
from umbenenner_files.reading.ocr.recognition import LARGE, ROOMY

_TYPE_PIXELS = 44  # how large the type is drawn
_DETECTED_PIXELS = 16  # and how large the detection model sees it
_MOST_PIXELS = 2_000_000
_MOST_LINES = 12
_SURE = 0.95
_USUAL_SIZE = 10.0


def read_closer(page: pdfium.PdfPage, box: Box, there: Sequence[Span], straightened: float | None) -> list[Span]:
    """`there` are the spans in the box. `straightened` is the skew that our OCR has taken out of their places."""
    skew = straightened or 0.0
    size = min((span.size for span in there), default=_USUAL_SIZE)
    largest = max((span.size for span in there), default=_USUAL_SIZE)
    pivot = page.get_width() / 2, page.get_height() / 2
    own_boxes = bool(there) and straightened is not None
    # A scanner's boxes are rough, and its print may run on beyond them.
    left, top, right, bottom = grown(box, largest + (0 if own_boxes else (box[2] - box[0]) / 2), 0.8 * largest)
    corners = (skewed(x, y, pivot, skew) for x in (left, right) for y in (top, bottom))
    area = within_page(around((x, y, x, y) for x, y in corners), page)
    if area is None:
        return []
    raster = Raster.of(draw(page, area, _MOST_PIXELS, _TYPE_PIXELS / size), *area[:2], pivot)
    if own_boxes:
        lines = [_line_of(span, raster, skew) for span in there]
    else:
        height, width = raster.image.shape
        lines = find_lines(raster.image, (0, 0, width, height), min(_DETECTED_PIXELS / size / raster.scale, 1))
        rows = [span.box for span in there] or [box]
        middles = [(line, skewed(*raster.on_page(line.x, line.y), pivot, -skew)[1]) for line in lines]
        lines = [line for line, y in middles if any(row[1] - 0.2 * size < y < row[3] + 0.2 * size for row in rows)]
        lines = [line for line in lines if _is_whole_in(box, line, raster, page.get_width())]
    return raster.spans(raster.read(lines[:_MOST_LINES], skew, (LARGE, ROOMY), _SURE), skew)


def _is_whole_in(box: Box, line: Strip, raster: Raster, page_width: float) -> bool:
    """Whether the line reaches into the box, and is not cut off where the drawing ends before the page does."""
    start, end = (raster.on_page(x, 0)[0] for x in (line.box[0], line.box[2]))
    first, last = (raster.on_page(x, 0)[0] for x in (0, raster.image.shape[1]))
    is_cut = (first > 1 and start < first + 1) or (last < page_width - 1 and end > last - 1)
    return start < box[2] and end > box[0] and not is_cut


def _line_of(span: Span, raster: Raster, skew: float) -> Strip:
    x, y = skewed((span.left + span.right) / 2, (span.top + span.bottom) / 2, raster.pivot, skew)
    lengths = x - raster.left, y - raster.top, span.right - span.left + 0.6 * span.size, 1.4 * span.size
    x, y, width, height = (length * raster.scale for length in lengths)
    return Strip(x, y, width, height, skew)
