"""A page, or a part of one, as pixels; and lines in it as spans."""

import math
import re
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

import numpy as np
import pypdfium2 as pdfium

from umbenenner_domain.reading import Span
from umbenenner_files.reading.frame import Box
from umbenenner_files.reading.lines import Run, join_runs
from umbenenner_files.reading.ocr.detection import Line
from umbenenner_files.reading.ocr.models import Pixels
from umbenenner_files.reading.ocr.recognition import Phrase, read_line
from umbenenner_files.reading.spelling import tidy

_LONGEST_SIDE = 16_000
_TYPE_SIZE = 0.8  # of a line's height
_LEAST_CONFIDENCE = 0.6
# The model also knows Chinese, and sees it in logos and smudges.
_STRAY_IDEOGRAPHS = re.compile("(?<![\u2e80-\u9fff])[\u2e80-\u9fff]{1,2}(?![\u2e80-\u9fff])")


@dataclass(frozen=True, slots=True)
class Sheet:
    """`scale` is pixels per point. `left` and `top` place the image on its page, in points."""

    image: Pixels
    scale: float
    left: float = 0
    top: float = 0

    @classmethod
    def draw(cls, page: pdfium.PdfPage, area: Box, pixels: float) -> "Sheet":
        """Draw an area of the page with about so many pixels, however large it is."""
        left, top, right, bottom = area
        width, height = right - left, bottom - top
        scale = min(math.sqrt(pixels / (width * height)), _LONGEST_SIDE / max(width, height))
        # pypdfium2 rounds each margin up to whole pixels; half a pixel less keeps a thin area from vanishing.
        margins = (left, page.get_height() - bottom, page.get_width() - right, top)
        crop = [max(margin - 0.5 / scale, 0) for margin in margins]
        with closing(page.render(scale, crop=crop, grayscale=True)) as bitmap:
            return cls(bitmap.to_numpy().reshape(bitmap.height, bitmap.width).copy(), scale, left, top)

    def turned(self, angle: int) -> "Sheet":
        return replace(self, image=np.ascontiguousarray(np.rot90(self.image, -angle // 90)))

    def uncovered(self, lines: Iterable[Line], known: Sequence[Span]) -> list[Line]:
        """The lines that are not among the known spans."""
        return [line for line in lines if not self._covered(line, known)]

    def spans(self, lines: Iterable[Line], skew: float) -> list[Span]:
        """Read the lines, and place them as if the sheet had been scanned straight."""
        runs = [run for line in lines if not line.sideways for run in self._runs(line, skew)]
        return [run.span(ocr=True) for run in join_runs(runs, always_spaced=True)]

    def _runs(self, line: Line, skew: float) -> list[Run]:
        if line.length < 3:  # too short to show its own angle
            line = replace(line, angle=skew)
        cos, sin = math.cos(math.radians(skew)), math.sin(math.radians(skew))
        middle_y, middle_x = (side / 2 for side in self.image.shape)
        x, y = line.x - middle_x, line.y - middle_y
        x, y = middle_x + x * cos + y * sin, middle_y - x * sin + y * cos
        left, width = self.left + (x - line.width / 2) / self.scale, line.width / self.scale
        size = round(_TYPE_SIZE * line.height / self.scale, 1)
        baseline = self.top + y / self.scale + 0.3 * size
        return [
            Run(text, left + phrase.start * width, left + phrase.end * width, baseline, size)
            for phrase in read_line(self.image, line)
            if (text := _legible(phrase))
        ]

    def _covered(self, line: Line, known: Sequence[Span]) -> bool:
        left, top, right, bottom = (side / self.scale for side in line.box)
        left, top, right, bottom = left + self.left, top + self.top, right + self.left, bottom + self.top
        shared = sum(
            max(min(right, span.right) - max(left, span.left), 0)
            * max(min(bottom, span.bottom) - max(top, span.top), 0)
            for span in known
            if span.size < 2 * min(bottom - top, right - left)  # a large watermark hides nothing
        )
        return shared > 0.35 * (right - left) * (bottom - top)


def _legible(phrase: Phrase) -> str:
    text = tidy(_STRAY_IDEOGRAPHS.sub("", phrase.text))
    needed = _LEAST_CONFIDENCE if len(text) > 2 else 0.9
    return text if phrase.confidence >= needed and any(map(str.isalnum, text)) else ""
