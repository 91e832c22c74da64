"""A page, or a part of one, as pixels; and lines in it as spans."""

import math
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import numpy as np

from umbenenner_domain.reading import Origin, Span
from umbenenner_files.reading.drawing import Drawing
from umbenenner_files.reading.frame import Point, covered, skewed
from umbenenner_files.reading.lines import Run, join_runs
from umbenenner_files.reading.ocr.detection import PROSE, Strip
from umbenenner_files.reading.ocr.ink import darkened
from umbenenner_files.reading.ocr.misreadings import corrected
from umbenenner_files.reading.ocr.models import Pixels
from umbenenner_files.reading.ocr.recognition import (
    QUICK,
    RUNNING,
    Phrase,
    Recognised,
    View,
    in_another_script,
    read_line,
)
from umbenenner_files.reading.ocr.strips import type_size
from umbenenner_files.reading.processes.limits import cores_here

_THREADS = min(cores_here(), 3)  # so that a lone scan, or a stack's last page, has the idle cores too
_LEAST_CONFIDENCE = 0.6
_LONGEST_TO_RETRY = 30  # line heights; names and dates are shorter
_HALF_A_LETTER = 0.27  # of the type size

ReadLine = tuple[Strip, list[Phrase]]


@dataclass(frozen=True, slots=True)
class Raster:
    """`scale` is pixels per point. `left` and `top` place the image on its page, whose middle is `pivot`."""

    image: Pixels
    scale: float
    left: float
    top: float
    pivot: Point

    @classmethod
    def of(cls, drawing: Drawing, left: float = 0, top: float = 0, pivot: Point | None = None) -> "Raster":
        image = np.frombuffer(drawing.pixels, np.uint8).reshape(drawing.height, drawing.width)
        middle = drawing.width / drawing.scale / 2, drawing.height / drawing.scale / 2
        return cls(darkened(image), drawing.scale, left, top, pivot or middle)

    def turned(self, angle: int) -> "Raster":
        """Of a whole page."""
        pivot = self.pivot[::-1] if angle % 180 else self.pivot
        return replace(self, image=np.ascontiguousarray(np.rot90(self.image, -angle // 90)), pivot=pivot)

    def on_page(self, x: float, y: float) -> Point:
        return self.left + x / self.scale, self.top + y / self.scale

    def uncovered(self, lines: Iterable[Strip], known: Sequence[Span]) -> list[Strip]:
        """The lines that are not among the known spans."""
        return [line for line in lines if not covered(self.on_page(*line.box[:2]) + self.on_page(*line.box[2:]), known)]

    def read(self, lines: Iterable[Strip], skew: float, views: Sequence[View], enough: float = 0) -> list[ReadLine]:
        """A line is shown to the model in one view after the other, until the chance of each letter is `enough`."""
        level = (line for line in lines if not line.sideways)
        with ThreadPoolExecutor(_THREADS) as threads:
            read = list(threads.map(lambda line: self._read(line, skew, views, enough), level))
        free = in_another_script(recognised for _, recognised in read)
        return [(line, recognised.free if free else recognised.latin) for line, recognised in read]

    def spans(self, read: Iterable[ReadLine], skew: float) -> list[Span]:
        """Placed as if the page had been scanned straight."""
        runs = []
        for line, phrases in read:
            x, y = skewed(*self.on_page(line.x, line.y), self.pivot, -skew)
            width, size = line.width / self.scale, round(line.height / self.scale, 1)
            for phrase in phrases:
                if text := _legible(phrase):
                    left, right = (x + (share - 0.5) * width for share in (phrase.start, phrase.end))
                    runs.append(Run(text, left, right, y + 0.3 * size, size, Origin.SCAN, _weakest([phrase])))
        return [run.span() for run in join_runs(runs, always_spaced=True)]

    def words(self, read: Iterable[ReadLine]) -> Iterator[Span]:
        """Each where its print is, also on a skewed page."""
        for line, phrases in read:
            size, slope = line.height / self.scale, math.radians(line.angle)
            for text, first, last in (word for phrase in phrases for word in _words(phrase)):
                along = ((first + last) / 2 - 0.5) * line.width
                x, y = self.on_page(line.x + along * math.cos(slope), line.y + along * math.sin(slope))
                reach = (last - first) * line.width / self.scale / 2 + _HALF_A_LETTER * size
                yield Span(text, x - reach, y - size / 2, x + reach, y + size / 2, size, Origin.SCAN)

    def _read(self, line: Strip, skew: float, views: Sequence[View], enough: float) -> tuple[Strip, Recognised]:
        """With the line as high as its type."""
        if line.length < 3 or abs(line.angle - skew) * line.length < 15:  # the skew is the more exact of the two
            line = replace(line, angle=skew)
        size = type_size(self.image, line)
        tries = []
        for view in (RUNNING if view is QUICK and line.length > PROSE else view for view in views):
            tries.append(read_line(self.image, replace(line, height=view.room * size), view))
            hopeless = all(phrase.confidence < _LEAST_CONFIDENCE for phrase in tries[-1].latin)  # an emblem, a barcode
            if hopeless or _weakest(tries[-1].latin) >= enough or line.length > _LONGEST_TO_RETRY:
                break
        return replace(line, height=size), max(tries, key=lambda recognised: _weakest(recognised.latin))


def _weakest(phrases: list[Phrase]) -> float:
    """The chance of the most doubtful letter or figure. One is enough to make a name or a date wrong."""
    letters = (pair for phrase in phrases for pair in zip(phrase.text.replace(" ", ""), phrase.chances, strict=True))
    return min((chance for letter, chance in letters if letter.isalnum()), default=0.0)


def _words(phrase: Phrase) -> Iterator[tuple[str, float, float]]:
    """Each with the middles of its first and last letter."""
    as_read, better, at = phrase.text.split(), _legible(phrase).split(), 0
    for word, text in zip(as_read, better if len(better) in (0, len(as_read)) else as_read, strict=False):
        yield text, phrase.middles[at], phrase.middles[at + len(word) - 1]
        at += len(word)


def _legible(phrase: Phrase) -> str:
    text = corrected(phrase.text)
    needed = _LEAST_CONFIDENCE if len(text) > 2 else 0.9
    return text if phrase.confidence >= needed and any(map(str.isalnum, text)) else ""
