"""The text that a page carries itself.

Most of a text PDF's time is spent here, in calls into PDFium. So we ask about words, not letters.
"""

import ctypes
import math
import re
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from umbenenner_domain.reading import Origin, Span
from umbenenner_files.reading.frame import Frame, turned_spans
from umbenenner_files.reading.lines import Run, join_words
from umbenenner_files.reading.spelling import is_garbage
from umbenenner_files.reading.unchecked import numbers, unchecked

MAX_PAGE_CHARACTERS = 50_000
_WORD = re.compile("[^\\s\x02\ufffe]+[\x02\ufffe]?")
_STEEPEST = 20  # degrees; anything steeper is a watermark or a stamp
_BOLD_FONT = re.compile(rb"bold|black|heavy|demi|[-,]bd|cmbx|sfbx", re.IGNORECASE)
_BOLD_FLAG = 1 << 18
_PRINT = Origin.PRINT
# In ems. PDFium takes gaps for spaces that are narrower than any space.
_SPACE, _THIN_SPACE, _HAIR, _TRACKED = 0.245, 0.2, 0.1, 0.05
_DATE = re.compile(r"\D*(?:[0-3]?\d([./-])[01]?\d\1(?:19|20)\d\d|(?:19|20)\d\d-[01]\d-[0-3]\d)[.,]?")
_START_OF_DATE = re.compile(_DATE.pattern + r"|\D*(?:[0-3]?\d(?:[./][01]?\d?(?:[./]\d{0,3})?)?|20\d\d?),?")

_loose_box, _matrix_of = unchecked(raw.FPDFText_GetLooseCharBox), unchecked(raw.FPDFText_GetMatrix)
_font_size, _font_info = unchecked(raw.FPDFText_GetFontSize, ctypes.c_double), unchecked(raw.FPDFText_GetFontInfo)
_origin, _is_generated = unchecked(raw.FPDFText_GetCharOrigin), unchecked(raw.FPDFText_IsGenerated)
_unicode, _has_map_error = unchecked(raw.FPDFText_GetUnicode, ctypes.c_uint), unchecked(raw.FPDFText_HasUnicodeMapError)
# What those write to. PDFium serves one thread only, so one of each is enough.
(_SIDES, _SIDES_OUT), (_FLAGS, _FLAGS_OUT) = numbers("f", 4), numbers("i", 1)
(_X, _X_OUT), (_Y, _Y_OUT) = numbers("d", 1), numbers("d", 1)
_WHOLE_MATRIX, _MATRIX_OUT = numbers("f", 6)
_MATRIX = _WHOLE_MATRIX[:4]
_FONT_NAME = ctypes.create_string_buffer(128)
_NAME_ROOM = ctypes.c_ulong(len(_FONT_NAME))


@dataclass(frozen=True, slots=True)
class TextLayer:
    """`turn` is the clockwise angle that was added to the page's rotation to make most of its text upright."""

    spans: tuple[Span, ...]
    turn: int
    garbage: bool


def read_text_layer(page: pdfium.PdfPage) -> TextLayer:
    """Read the page, and leave it turned upright."""
    frame = Frame.of(page)
    garbage, words = _words_by_direction(page, frame)
    upright = max(words, key=lambda direction: len(words[direction]), default=frame.rotation)
    turn = (upright - frame.rotation) % 360
    if turn:
        # PDFium orders the letters of a line as the page is shown, so it has to look again.
        page.set_rotation(upright)
        frame = replace(frame, rotation=upright)
        garbage, words = _words_by_direction(page, frame)
    spans = _spans(words.pop(upright, []), frame)
    for direction, sideways in words.items():
        own = replace(frame, rotation=direction)
        spans += turned_spans(_spans(sideways, own), *own.size, upright - direction)
    return TextLayer(tuple(spans), turn, garbage)


def plain_text(page: pdfium.PdfPage) -> str:
    """In the order in which it is drawn, and empty where it is garbage."""
    with closing(page.get_textpage()) as textpage:
        letters = _Letters(textpage.raw, Frame.of(page))
        text = letters.text()
        return "" if is_garbage(text, letters.guessed(len(text))) else text


def _spans(words: list[Run], frame: Frame) -> list[Span]:
    width, height = frame.size
    return [
        span
        for run in join_words(words)
        if run.right > 0 and run.left < width and 0 < run.baseline < height + run.size and (span := run.span()).text
    ]


def _words_by_direction(page: pdfium.PdfPage, frame: Frame) -> tuple[bool, dict[int, list[Run]]]:
    """Whether the page's text is garbage, and its words under the rotation of the page at which they stand upright."""
    with closing(page.get_textpage()) as textpage:
        letters = _Letters(textpage.raw, frame)
        text = letters.text()
        for word in _WORD.finditer(text):
            letters.place(word[0], word.start())
        return is_garbage(text, letters.guessed(len(text))), letters.words


class _Letters:
    """Asks PDFium where the characters of a text page are."""

    def __init__(self, textpage: Any, frame: Frame) -> None:
        self.words: dict[int, list[Run]] = defaultdict(list)
        self._textpage = textpage
        self._frames = {
            angle: Frame(frame.left, frame.bottom, frame.right, frame.top, angle) for angle in (0, 90, 180, 270)
        }
        self._handle = ctypes.byref(textpage.contents)
        self._top = self._bottom = math.nan
        self._direction: int | None = 0
        self._baseline = self._size = 0.0
        self._bold = False
        self._right = 0.0  # of the word before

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
        return "".join(chr(min(_unicode(self._handle, index), 0x10FFFF)) for index in range(count))

    def guessed(self, count: int) -> bool:
        """Whether PDFium had to guess which letters the fonts draw."""
        sample = range(0, count, count // 9 + 1)
        return sum(_has_map_error(self._handle, index) == 1 for index in sample) > len(sample) / 3

    def place(self, word: str, start: int) -> None:
        _loose_box(self._handle, start, _SIDES_OUT)
        left, top, right, bottom = _SIDES.tolist()
        if self._direction != 0 or top != self._top or bottom != self._bottom or left > self._right + self._size:
            self._top, self._bottom = top, bottom
            self._measure(start, right - left, top - bottom)
        direction = self._direction
        if direction is None:
            return
        if (length := len(word)) > 1:
            _loose_box(self._handle, start + length - 1, _SIDES_OUT)
            last_left, last_top, last_right, last_bottom = _SIDES.tolist()
            if direction % 180:
                distance, off_line = abs(last_top - top), last_left > right or last_right < left
            else:
                distance, off_line = abs(last_left - left), last_bottom > top or last_top < bottom
            if distance > 1.2 * self._size * length or off_line:
                # No space was drawn, yet the letters are in different cells or lines.
                self._place_apart(word, start)
                return
            if direction or last_left < left:
                left, bottom, top = min(left, last_left), min(bottom, last_bottom), max(top, last_top)
            if last_right > right:
                right = last_right
        begin, _, end, _ = self._frames[direction].box(left, bottom, right, top)
        self._right = right
        run, words = Run(word, begin, end, self._baseline, self._size, _PRINT, 1.0, self._bold), self.words[direction]
        if words and self._goes_on(words[-1], run, start):
            words[-1].text, words[-1].right = words[-1].text + word, end
        else:
            words.append(run)

    def _goes_on(self, before: Run, run: Run, start: int) -> bool:
        """Whether the space between the two is only PDFium's guess, and a wrong one."""
        gap = (run.left - before.right) / before.size
        figures = run.text[0] in "0123456789./-" and before.text.rstrip("./-")[-1:].isdigit()
        if not -_HAIR < gap < (2 * _SPACE if figures else _SPACE) or abs(run.baseline - before.baseline) > run.size:
            return False
        if _is_generated(self._handle, start - 1) != 1:
            return False
        if run.size < 0.8 * before.size:  # raised, as in "17th"
            return gap < _HAIR and run.text.isalpha()
        if figures:
            return bool((_START_OF_DATE if gap < _THIN_SPACE else _DATE).fullmatch(before.text + run.text))
        # Where letters are spaced out, a real space is wider still.
        return self._tracking(start if len(run.text) > 1 else start - 3) > _TRACKED * run.size

    def _tracking(self, index: int) -> float:
        """The room between a letter and the next."""
        if index < 0 or self._direction != 0:
            return 0.0
        _loose_box(self._handle, index, _SIDES_OUT)
        right = _SIDES[2]
        _loose_box(self._handle, index + 1, _SIDES_OUT)
        return float(_SIDES[0] - right)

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
        handle = self._handle
        _matrix_of(handle, index, _MATRIX_OUT)
        direction, size = _direction_and_size(_font_size(handle, index), *_MATRIX.tolist())
        self._direction = direction
        if direction is None:
            return
        extent = width if direction % 180 else height
        # Type 3 fonts have a scale of their own, so their nominal size means nothing.
        self._size = _rounded(extent * 1.3 if not extent / 3 < size < extent * 12 and extent > 0 else size)
        if not self._size > 0:
            self._direction = None
            return
        _FONT_NAME.value = b""
        _font_info(handle, index, _FONT_NAME, _NAME_ROOM, _FLAGS_OUT)
        self._bold = _is_bold(_FONT_NAME.value, _FLAGS[0])
        _origin(handle, index, _X_OUT, _Y_OUT)
        x, y = _X[0], _Y[0]
        self._baseline = self._frames[direction].box(x, y, x, y)[1]


@lru_cache(maxsize=256)
def _direction_and_size(font_size: float, a: float, b: float, c: float, d: float) -> tuple[int | None, float]:
    """Of letters that are drawn through this matrix. They have no direction if they are diagonal."""
    angle, stretch = math.degrees(math.atan2(b, a) if font_size >= 0 else math.atan2(-b, -a)), math.hypot(a, b)
    if not 0 < stretch < math.inf or _STEEPEST < angle % 90 < 90 - _STEEPEST:
        return None, 0
    return round(angle / 90) % 4 * 90, abs(font_size * (a * d - b * c)) / stretch


@lru_cache(maxsize=256)
def _rounded(size: float) -> float:
    return round(size, 2)


@lru_cache(maxsize=256)
def _is_bold(font_name: bytes, flags: int) -> bool:
    return bool(flags & _BOLD_FLAG or _BOLD_FONT.search(font_name))
