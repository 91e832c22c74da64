"""Tell marks on a page from what paper and scanners leave there: dust, grain, punch holes, folds and shadows."""

import cv2
import numpy as np

from umbenenner_domain.stacks.look import GRID, Look, Marks
from umbenenner_files.reading.drawing import Drawing
from umbenenner_files.reading.ocr.blobs import Blobs, Numbers
from umbenenner_files.reading.ocr.ink import grey_levels
from umbenenner_files.reading.ocr.models import Pixels
from umbenenner_files.reading.stacks.separators import has_patch_code, has_separator_barcode

# Lengths are pixels of a page that is drawn with so many, as A4 is at 4 to the millimetre.
_PIXELS = 1_000_000
_SMALLEST_SIDE = 32
_PAPER_REACH = 41  # wider than a punch hole
_FAINT, _CLEAR = 26, 80  # grey levels below the paper
_EDGE = 14
_DUST = 4
_HOLE, _HOLE_MARGIN = (14, 36), 110
_FOLD = 12
_LETTER_GAP = 13
_LEAST_MARK = 36  # in area: a word of two letters has more
_PICTURE = 50  # grey levels between the parts of a page
_DARKEST_PAPER = 110


def look_at(drawing: Drawing) -> Look:
    full = np.frombuffer(drawing.pixels, np.uint8).reshape(drawing.height, drawing.width)
    scale = min((_PIXELS / full.size) ** 0.5, 1)
    if min(full.shape) * scale < _SMALLEST_SIDE:
        return Look(Marks.CLEAR)
    image = np.asarray(cv2.resize(full, None, fx=scale, fy=scale, interpolation=cv2.INTER_LINEAR), np.uint8)
    smooth = cv2.GaussianBlur(image, (3, 3), 0.6)
    paper = cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, np.ones((_PAPER_REACH, _PAPER_REACH), np.uint8))
    depth = np.asarray(cv2.subtract(paper, smooth), np.uint8)
    depth = np.asarray(
        cv2.subtract(depth, np.full_like(depth, grey_levels(depth[::5, ::5], 50)[0])), np.uint8
    )  # the grain
    marked = _marks(depth > _FAINT)
    pictured = _has_a_picture(np.asarray(paper, np.uint8))
    if not (pictured or marked.any()):
        return Look(Marks.NONE)
    clear = pictured or np.count_nonzero(depth[marked] > _CLEAR) >= _LEAST_MARK
    shares = cv2.resize(marked.astype(np.float32), (GRID, GRID), interpolation=cv2.INTER_AREA)
    ink = (255 * np.sqrt(shares.clip(0, 1))).astype(np.uint8).tobytes()
    separator = has_patch_code(depth, drawing.scale * scale) or has_separator_barcode(full)
    return Look(Marks.CLEAR if clear else Marks.FAINT, ink, separator)


def _marks(dark: np.ndarray) -> np.ndarray:
    """The dark pixels that somebody put there."""
    dark[:_EDGE], dark[-_EDGE:], dark[:, :_EDGE], dark[:, -_EDGE:] = False, False, False, False
    blobs = Blobs(dark)
    left, top, width, height, area = blobs.left, blobs.top, blobs.width, blobs.height, blobs.area
    rows, columns = dark.shape
    short, long = np.minimum(width, height), np.maximum(width, height)
    to_edge = np.minimum.reduce([left, top, columns - left - width, rows - top - height])
    hole = (to_edge < _HOLE_MARGIN) & (short >= _HOLE[0]) & (long <= np.minimum(_HOLE[1], 1.3 * short))
    crosses = (width > 0.9 * columns) | (height > 0.9 * rows)
    fold = crosses & (area < _FOLD * (width + height))
    shadow = (to_edge <= _EDGE) & (short < 2 * _EDGE) & (long > 8 * short)
    kept = (area > _DUST) & ~(hole | fold | shadow)
    return _in_groups(blobs.pixels[kept[blobs.of]], dark.shape)


def _in_groups(pixels: Numbers, shape: tuple[int, ...]) -> np.ndarray:
    """Without specks that stand alone."""
    marked = np.zeros(shape, np.bool_)
    if len(pixels) >= _LEAST_MARK:
        marked.ravel()[pixels] = True
        near = cv2.dilate(marked.view(np.uint8), np.ones((_LETTER_GAP, _LETTER_GAP), np.uint8))
        groups = cv2.connectedComponents(near)[1].ravel()[pixels].astype(np.intp)
        marked.ravel()[pixels] = np.bincount(groups)[groups] >= _LEAST_MARK
    return marked


def _has_a_picture(paper: Pixels) -> bool:
    """Large areas pass for paper above, so they are sought apart, and away from the shadows at the edges."""
    rows, columns = paper.shape
    inner = paper[rows // 12 : -rows // 12 : 4, columns // 12 : -columns // 12 : 4]
    darkest, usual = grey_levels(inner, 0.1, 90)
    return usual - darkest > _PICTURE or usual < _DARKEST_PAPER
