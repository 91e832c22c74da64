"""The text that a page carries itself.

Most of a text PDF's time is spent here, in calls into PDFium. So we ask about words, not letters.
"""

import ctypes
import math
import re
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, replace

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from umbenenner_domain.reading import Span
from umbenenner_files.reading.frame import Frame, turned_spans
from umbenenner_files.reading.lines import Run, join_words
from umbenenner_files.reading.spelling import is_garbage

MAX_PAGE_CHARACTERS = 50_000
_WORD = re.compile("[^\\s\x02\ufffe]+[\x02\ufffe]?")
_STEEPEST = 20  # degrees; anything steeper is a watermark or a stamp


@dataclass(frozen=True, slots=True)
class TextLayer:
    """`turn` is the clockwise angle that was added to the page's rotation to make most of its text upright."""

    spans: tuple[Span, ...]
    turn: int
    garbage: bool


def read_text_layer(page: pdfium.PdfPage) -> TextLayer:
    """Read the page, and leave it turned upright."""
    frame = Frame.of(page)
    text, words = _words_by_direction(page, frame)
    upright = max(words, key=lambda direction: len(words[direction]), default=frame.rotation)
    turn = (upright - frame.rotation) % 360
    if turn:
        # PDFium orders the letters of a line as the page is shown, so it has to look again.
        page.set_rotation(upright)
        frame = replace(frame, rotation=upright)
        text, words = _words_by_direction(page, frame)
    spans = _spans(words.pop(upright, []), frame)
    for direction, sideways in words.items():
        own = replace(frame, rotation=direction)
        spans += turned_spans(_spans(sideways, own), *own.size, upright - direction)
    return TextLayer(tuple(spans), turn, is_garbage(text))


def _spans(words: list[Run], frame: Frame) -> list[Span]:
    width, height = frame.size
    return [
        span
        for run in join_words(words)
        if run.right > 0 and run.left < width and 0 < run.baseline < height + run.size and (span := run.span()).text
    ]


def _words_by_direction(page: pdfium.PdfPage, frame: Frame) -> tuple[str, dict[int, list[Run]]]:
    """The page's text, and its words under the rotation of the page at which they stand upright."""
    with closing(page.get_textpage()) as textpage:
        letters = _Letters(textpage.raw, frame)
        text = letters.text()
        for word in _WORD.finditer(text):
            letters.place(word[0], word.start())
        return text, letters.words


class _Letters:
    """Asks PDFium where the characters of a text page are."""

    def __init__(self, textpage: object, frame: Frame) -> None:
        self.words: dict[int, list[Run]] = defaultdict(list)
        self._textpage = textpage
        self._frames = {
            angle: Frame(frame.left, frame.bottom, frame.right, frame.top, angle) for angle in (0, 90, 180, 270)
        }
        self._rect, self._matrix = raw.FS_RECTF(), raw.FS_MATRIX()
        self._x, self._y = ctypes.c_double(), ctypes.c_double()
        self._band = (math.nan, math.nan)
        self._direction: int | None = 0
        self._baseline = self._size = 0.0

    def text(self) -> str:
        """One character for each of PDFium's indices."""
        count = min(raw.FPDFText_CountChars(self._textpage), MAX_PAGE_CHARACTERS)
        if count <= 0:
            return ""
        buffer = (ctypes.c_ushort * (2 * count + 1))()
        written = raw.FPDFText_GetText(self._textpage, 0, count, buffer) - 1
        text = ctypes.string_at(buffer, 2 * max(written, 0)).decode("utf-16-le", "replace")
        if len(text) == count:
            return text
        # The quick way leaves out control characters, which shifts every index after them.
        return "".join(chr(min(raw.FPDFText_GetUnicode(self._textpage, index), 0x10FFFF)) for index in range(count))

    def place(self, word: str, start: int) -> None:
        rect = self._rect
        raw.FPDFText_GetLooseCharBox(self._textpage, start, rect)
        left, bottom, right, top = rect.left, rect.bottom, rect.right, rect.top
        if self._direction != 0 or self._band != (bottom, top):
            self._band = (bottom, top)
            self._measure(start, right - left, top - bottom)
        if self._direction is None:
            return
        frame = self._frames[self._direction]
        begin, upper, end, lower = frame.box(left, bottom, right, top)
        if (length := len(word)) > 1:
            raw.FPDFText_GetLooseCharBox(self._textpage, start + length - 1, rect)
            last_begin, last_upper, last_end, last_lower = frame.box(rect.left, rect.bottom, rect.right, rect.top)
            if last_begin - begin > 1.2 * self._size * length or last_upper > lower or last_lower < upper:
                # No space was drawn, yet the letters are in different cells or lines.
                self._place_apart(word, start)
                return
            begin, end = min(begin, last_begin), max(end, last_end)
        self.words[self._direction].append(Run(word, begin, end, self._baseline, self._size))

    def _place_apart(self, word: str, start: int) -> None:
        direction = self._direction or 0
        words = self.words[direction]
        first = len(words)
        for offset, letter in enumerate(word):
            self.place(letter, start + offset)
            if len(words) > first + 1:
                before, last = words[-2:]
                if abs(last.left - before.right) < 0.3 * last.size > abs(last.baseline - before.baseline):
                    before.text, before.right = before.text + last.text, words.pop().right

    def _measure(self, index: int, width: float, height: float) -> None:
        matrix = self._matrix
        raw.FPDFText_GetMatrix(self._textpage, index, matrix)
        font_size = raw.FPDFText_GetFontSize(self._textpage, index)
        a, b = (matrix.a, matrix.b) if font_size >= 0 else (-matrix.a, -matrix.b)
        angle, stretch = math.degrees(math.atan2(b, a)), math.hypot(a, b)
        if not 0 < stretch < math.inf or _STEEPEST < angle % 90 < 90 - _STEEPEST:
            self._direction = None
            return
        self._direction = direction = round(angle / 90) % 4 * 90
        size = abs(font_size * (matrix.a * matrix.d - matrix.b * matrix.c)) / stretch
        extent = width if direction % 180 else height
        # Type 3 fonts have a scale of their own, so their nominal size means nothing.
        if not extent / 3 < size < extent * 12 and extent > 0:
            size = extent * 1.3
        self._size = round(size, 2)
        raw.FPDFText_GetCharOrigin(self._textpage, index, self._x, self._y)
        x, y = self._x.value, self._y.value
        self._baseline = self._frames[direction].box(x, y, x, y)[1]
