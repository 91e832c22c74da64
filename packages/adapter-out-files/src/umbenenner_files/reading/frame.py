"""From a PDF's own coordinates to points from the top left corner of the page as it is shown."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import pypdfium2 as pdfium

from umbenenner_domain.reading import Box, Span

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Frame:
    """The visible part of a page in PDF coordinates, and the clockwise angle at which it is shown."""

    left: float
    bottom: float
    right: float
    top: float
    rotation: int

    @classmethod
    def of(cls, page: pdfium.PdfPage) -> "Frame":
        left, bottom, right, top = page.get_bbox()
        return cls(left, bottom, right, top, page.get_rotation())

    @property
    def size(self) -> tuple[float, float]:
        width, height = self.right - self.left, self.top - self.bottom
        return (height, width) if self.rotation % 180 else (width, height)

    def box(self, left: float, bottom: float, right: float, top: float) -> Box:
        """Where a rectangle in PDF coordinates is shown."""
        if self.rotation == 0:
            return left - self.left, self.top - top, right - self.left, self.top - bottom
        if self.rotation == 90:
            return bottom - self.bottom, left - self.left, top - self.bottom, right - self.left
        if self.rotation == 180:
            return self.right - right, bottom - self.bottom, self.right - left, top - self.bottom
        return self.top - top, self.right - right, self.top - bottom, self.right - left

    def point(self, x: float, y: float) -> Point:
        """The PDF coordinates of what is shown there."""
        return {
            0: (self.left + x, self.top - y),
            90: (self.left + y, self.bottom + x),
            180: (self.right - x, self.bottom + y),
            270: (self.right - y, self.top - x),
        }[self.rotation]


def turned_spans(spans: Iterable[Span], width: float, height: float, angle: int) -> tuple[Span, ...]:
    """Where spans end up when their page of `width` by `height` is turned clockwise."""
    frame = Frame(0, -height, width, 0, angle % 360)
    return tuple(Span(s.text, *frame.box(s.left, -s.bottom, s.right, -s.top), *s[5:]) for s in spans)


def shifted(span: Span, x: float, y: float) -> Span:
    return span._replace(left=span.left + x, top=span.top + y, right=span.right + x, bottom=span.bottom + y)


def skewed(x: float, y: float, pivot: Point, degrees: float) -> Point:
    """Where a point ends up when its page is turned clockwise around `pivot`."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    x, y = x - pivot[0], y - pivot[1]
    return pivot[0] + x * cos - y * sin, pivot[1] + x * sin + y * cos


def skewed_span(span: Span, pivot: Point, degrees: float) -> Span:
    """It stays level, and follows its middle."""
    x, y = (span.left + span.right) / 2, (span.top + span.bottom) / 2
    to_x, to_y = skewed(x, y, pivot, degrees)
    return shifted(span, to_x - x, to_y - y)


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def grown(box: Box, sideways: float, upright: float) -> Box:
    return box[0] - sideways, box[1] - upright, box[2] + sideways, box[3] + upright


def overlap(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def common(one: Box, other: Box) -> Box | None:
    left, top, right, bottom = *map(max, one[:2], other[:2]), *map(min, one[2:], other[2:])
    return (left, top, right, bottom) if left < right and top < bottom else None


def within_page(box: Box, page: pdfium.PdfPage) -> Box | None:
    return common(box, (0, 0, page.get_width(), page.get_height()))


def covered(box: Box, spans: Iterable[Span]) -> bool:
    """Whether the text in `box` is among the spans already."""
    left, top, right, bottom = box
    shared = sum(
        max(min(right, span.right) - max(left, span.left), 0) * max(min(bottom, span.bottom) - max(top, span.top), 0)
        for span in spans
        if span.size < 2 * min(bottom - top, right - left)  # a large watermark hides nothing
    )
    return shared > 0.35 * (right - left) * (bottom - top)
