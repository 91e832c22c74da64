"""Find the codes of a separator sheet: a patch code's four bars, or a barcode that reads PATCHT."""

import cv2
import numpy as np
import zxingcpp

from umbenenner_domain.stacks.separator_sheet import NARROW, PATCH_T, WIDE, WORD
from umbenenner_files.reading.ocr.ink import grey_levels
from umbenenner_files.reading.ocr.models import Pixels

_CODES = zxingcpp.BarcodeFormat
_FORMATS = zxingcpp.BarcodeFormats([_CODES.Code39, _CODES.Code128, _CODES.QRCode, _CODES.DataMatrix])
# Patch T, the same upside down (which is patch 3), and patch 2. The other three switch a scanner's modes.
_PATCHES = (PATCH_T, PATCH_T[::-1], (WIDE, NARROW, NARROW, WIDE))
_SCANLINES_APART, _SHORTEST_BARS = 8, 110  # points
_SIZES = (0.6, 1.6)  # a sheet may be printed to fit
_TOLERANCE = 0.4  # of a narrow bar
_PALE = 110  # grey levels below the paper


def has_separator_barcode(image: Pixels) -> bool:
    darkest, lightest = grey_levels(image[::7, ::7], 0.2, 60)
    if 0 < lightest - darkest < _PALE:
        levels = (np.arange(256) - darkest) * 255 / (lightest - darkest)
        image = np.asarray(cv2.LUT(image, levels.clip(0, 255).astype(np.uint8)), np.uint8)
    codes = zxingcpp.read_barcodes(image, _FORMATS, try_invert=False)
    return any(code.text.strip().upper().replace("-", "") == WORD for code in codes)


def has_patch_code(depth: Pixels, scale: float) -> bool:
    """`depth` is how much darker than the paper each pixel is, and `scale` is pixels per point."""
    step = max(round(_SCANLINES_APART * scale), 1)
    return any(_has_bars(lines[::step], scale) for lines in (depth, depth.T))


def _has_bars(scanlines: Pixels, scale: float) -> bool:
    """Whether enough scanlines in a row cross a patch code at about the same place."""
    tracks: dict[int, int] = {}
    dark = scanlines > scanlines.max(axis=1, keepdims=True) // 2
    # Letters have no stroke that is as wide as the two wide bars, so most lines are ruled out at once.
    wide = cv2.erode(np.ascontiguousarray(dark).view(np.uint8), np.ones((1, _least_wide(scale)), np.uint8))
    barred = np.count_nonzero(wide[:, 1:] > wide[:, :-1], axis=1) >= 2
    for line, has_bars in zip(dark, barred, strict=True):
        tracks = {
            start: 1 + max((length for at, length in tracks.items() if abs(at - start) < NARROW * scale), default=0)
            for start in (_patches_on(line, scale) if has_bars else ())
        }
        if max(tracks.values(), default=0) * _SCANLINES_APART >= _SHORTEST_BARS:
            return True
    return False


def _least_wide(scale: float) -> int:
    return max(int((WIDE - _TOLERANCE * NARROW) * _SIZES[0] * scale), 1)


def _patches_on(line: np.ndarray, scale: float) -> list[int]:
    edges = np.flatnonzero(np.diff(line, prepend=False, append=False))
    if len(edges) < 8:
        return []
    runs = np.diff(edges, prepend=-len(line), append=2 * len(line))  # paper, bar, paper, and so on
    windows = np.lib.stride_tricks.sliding_window_view(runs, 9)[::2]
    bars, gaps = windows[:, 1:8:2], windows[:, 2:7:2]
    narrow = (bars.sum(axis=1) + gaps.sum(axis=1)) * NARROW / (sum(PATCH_T) + 3 * NARROW)
    fits = (narrow > _SIZES[0] * NARROW * scale) & (narrow < _SIZES[1] * NARROW * scale)
    fits &= np.minimum(windows[:, 0], windows[:, 8]) > 2 * narrow
    fits &= (abs(gaps / narrow[:, None] - 1) < _TOLERANCE).all(axis=1)
    widths = bars / narrow[:, None]
    fits &= np.any([(abs(widths - np.array(patch) / NARROW) < _TOLERANCE).all(axis=1) for patch in _PATCHES], axis=0)
    return [int(start) for start in edges[::2][: len(fits)][fits]]
