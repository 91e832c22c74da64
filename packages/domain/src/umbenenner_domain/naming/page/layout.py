"""A page as lines that know their neighbours."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain
from operator import attrgetter

from umbenenner_domain.naming.result import Evidence
from umbenenner_domain.reading import Origin, Page, Span
from umbenenner_domain.vocabulary.languages import SENTENCE_WORDS
from umbenenner_domain.vocabulary.letters import CLOSINGS, GREETINGS, MENDABLE, SHORT_CLOSINGS, SHORT_GREETINGS
from umbenenner_domain.words import Words, words_of

# Distances are in ems, that is, multiples of the type size, and run from the middle of a line to that of the next.
NEXT_LINE, HEADER_REACH = 1.95, 2.9
_SAME_ROW = 0.55
_ALIGNED = 1.5
_BULLETS, _BULLET_GAP = frozenset("|·•∙●▪■◆"), 2.5
# Looking no further than this many lines for a neighbour keeps the time linear on crowded pages.
_HORIZON = 40
_LONGEST_LINE = 400
_LARGE, _LARGE_BY_OCR = 1.15, 1.3
_HEAD, _FOOT = 0.45, 0.8
_SENTENCE_WORDS, _SENTENCE_LENGTH = 2, 5
_EMBLEM = re.compile(r"^[Oo0] (?=[^\W\d]{3})")  # as OCR reads a round one
# Kerning may join the last two, unless they are a word of their own.
_SPACED_OUT = re.compile(r"(?<!\S)(?:[^\W\d_] ){3,}(?:(?!N[RO]|[AKU]G|SE|[BN]V)[A-ZÄÖÜ]{2}|[^\W\d_])\b")

# A pattern that begins with a set of characters is sought much faster than one that begins by looking behind.
PRICE = re.compile(r"\d(?<![\d.,/]\d)\d{0,2}(?:[.,'’ ]?\d{3}){0,3}[.,]\d\d(?![\d%/]|[.,]\d| %)")


class Line:
    """A span, with its words. `y` is the share of the page that lies above it."""

    __slots__ = (
        "bold",
        "bottom",
        "confidence",
        "index",
        "left",
        "middle",
        "ocr",
        "origin",
        "page",
        "prose",
        "right",
        "size",
        "text",
        "top",
        "words",
        "y",
    )

    def __init__(self, span: Span, page: Page, index: int) -> None:
        text, self.left, self.top, self.right, self.bottom, size, self.origin, self.confidence, self.bold = span
        self.ocr = span.ocr
        text = _closed_up(text[:_LONGEST_LINE].strip())
        self.text = _EMBLEM.sub("", text) if self.origin is Origin.LOGO else text
        self.size = max(size, 1.0)
        self.page = page
        self.index = index
        self.middle = (self.top + self.bottom) / 2
        self.y = self.middle / max(page.height, 1.0)
        self.words = self.read(self.text)
        self.prose = (
            len(self.words) >= _SENTENCE_LENGTH and len(SENTENCE_WORDS.intersection(self.words)) >= _SENTENCE_WORDS
        )

    def read(self, text: str) -> Words:
        """The words of a part of this line, with OCR's slips in key words mended."""
        return tuple(map(_mended, words_of(text))) if self.ocr else words_of(text)

    def x_at(self, offset: float) -> float:
        """About where a character of the text stands."""
        return self.left + (self.right - self.left) * offset / len(self.text)

    def aligned_with(self, other: "Line") -> bool:
        """Flush left, flush right or centred."""
        left, right = self.left - other.left, self.right - other.right
        return min(abs(left), abs(right), abs(left + right) / 2) <= _ALIGNED * self.size

    def evidence(self, why: str, down_to: "Line | None" = None) -> Evidence:
        width, height, last = max(self.page.width, 1.0), max(self.page.height, 1.0), down_to or self
        across = (min(self.left, last.left) / width, max(self.right, last.right) / width)
        left, right, top, bottom = (min(max(at, 0.0), 1.0) for at in (*across, self.top / height, last.bottom / height))
        text = self.text if last is self else f"{self.text} {last.text}"
        skew = self.page.skew if self.ocr else 0.0
        return Evidence(self.page.number, (left, top, right, bottom), text, why, self.page.turn, skew)


class Sheet:
    """The lines of one page from top to bottom. `body_size` is the size of most of its text."""

    def __init__(self, page: Page, widest_space: float = 0) -> None:
        """Spans that are less than `widest_space` ems apart make one line."""
        self.page = page
        spans = sorted(_rejoined(page.spans, widest_space), key=lambda span: span.top + span.bottom)
        self.lines = [Line(span, page, index) for index, span in enumerate(spans)]
        self.words = tuple(chain.from_iterable(line.words for line in self.lines))
        self.body_size = _body_size(self.lines)
        self.greeting = next(filter(_greets, self.lines), None)
        if self.greeting and page.partial:  # so far, most of a scan's text may be its letterhead's
            self.body_size = max(self.body_size, self.greeting.size / _LARGE)
        self.closing = next(filter(_closes, self.lines), None)
        self._rows: dict[Line, list[Line]] = {}
        self._give_colons_to_their_labels()

    def _give_colons_to_their_labels(self) -> None:
        """Forms align the colons before their values."""
        for line in self.lines:
            if line.text[0] == ":" and line.words and (label := self.left_of(line)):
                label.text, line.text = f"{label.text.rstrip(': ')}:", line.text[1:].lstrip()

    def in_head(self, line: Line) -> bool:
        """Above the greeting or, without one, in the upper part of the page."""
        return line.middle < self.greeting.bottom if self.greeting else line.y < _HEAD

    def in_foot(self, line: Line) -> bool:
        return line.y > _FOOT

    def is_large(self, line: Line) -> bool:
        return line.size >= self.body_size * (_LARGE_BY_OCR if line.ocr else _LARGE)

    def is_a_cell(self, line: Line) -> bool:
        """Of a table with three columns or more."""
        return len(self.row(line)) > 1 and not self.is_large(line)

    def above(self, line: Line, reach: float = NEXT_LINE) -> Line | None:
        return self._next_in_column(line, -1, reach)

    def below(self, line: Line, reach: float = NEXT_LINE) -> Line | None:
        return self._next_in_column(line, 1, reach)

    def column(self, line: Line, step: int, count: int, reach: float = NEXT_LINE) -> Iterator[Line]:
        """Up to `count` lines that follow each other upward (`step` -1) or downward (1)."""
        for _ in range(count):
            following = self._next_in_column(line, step, reach)
            if following is None:
                return
            yield (line := following)

    def row(self, line: Line) -> list[Line]:
        """The other lines at this height, from left to right."""
        if (found := self._rows.get(line)) is None:
            found = self._rows[line] = []
            for step in (-1, 1):
                for other in self._onward(line, step):
                    if abs(other.middle - line.middle) > _SAME_ROW * max(line.size, other.size):
                        break
                    found.append(other)
            found.sort(key=attrgetter("left"))
        return found

    def left_of(self, line: Line) -> Line | None:
        return next((other for other in reversed(self.row(line)) if other.left < line.left), None)

    def right_of(self, line: Line) -> Line | None:
        return next((other for other in self.row(line) if other.left > line.left), None)

    def upward(self, line: Line) -> list[Line]:
        """The lines before this one, the nearest first."""
        return self._onward(line, -1)

    def _onward(self, line: Line, step: int) -> list[Line]:
        if step > 0:
            return self.lines[line.index + 1 : line.index + _HORIZON]
        return self.lines[max(line.index - _HORIZON, 0) : line.index][::-1]

    def _next_in_column(self, line: Line, step: int, reach: float) -> Line | None:
        left, right, middle, farthest = line.left, line.right, line.middle, 2 * reach * line.size
        for other in self._onward(line, step):
            distance = (other.middle - middle) * step
            if distance > farthest:
                break
            if other.left < right and left < other.right and distance > _SAME_ROW * min(line.size, other.size):
                return other if distance <= reach * (line.size + other.size) / 2 else None
        return None


def _closed_up(text: str) -> str:
    """As in "R E C H N U N G"."""
    return _SPACED_OUT.sub(lambda word: word[0].replace(" ", ""), text) if text.count(" ") > 2 else text


def _rejoined(spans: Iterable[Span], widest_space: float) -> list[Span]:
    """Close up a line that wide bullets or spaces have cut apart, and leave out empty spans."""
    joined: list[Span] = []
    for span in spans:
        if not span.text.strip():
            continue
        last = joined[-1] if joined else None
        bullet = last and len(last.text) > 1 and (span.text in _BULLETS or last.text[-1] in _BULLETS)
        reach = _BULLET_GAP if bullet else widest_space
        if last and 0 <= span.left - last.right < reach * last.size and span.top < (last.top + last.bottom) / 2:
            joined[-1] = last._replace(text=f"{last.text[:_LONGEST_LINE]} {span.text}", right=span.right)
        else:
            joined.append(span)
    return joined


def _body_size(lines: list[Line]) -> float:
    remaining = sum(len(line.text) for line in lines) / 2
    for line in sorted(lines, key=attrgetter("size"), reverse=True):
        remaining -= len(line.text)
        if remaining <= 0:
            return line.size
    return 1.0


def _greets(line: Line) -> bool:
    if not line.words:
        return False
    if line.words[0] in SHORT_GREETINGS and line.text.endswith(","):
        return True
    greeting = GREETINGS.at(line.words)
    return greeting is not None and line.text[0].isupper() and (greeting.end > 1 or not line.text.isupper())


def _closes(line: Line) -> bool:
    return bool(CLOSINGS.at(line.words)) or (len(line.words) < 3 and SHORT_CLOSINGS.covers(line.words))


@lru_cache(maxsize=4096)
def _mended(word: str) -> str:
    if word in MENDABLE or len(word) < _SHORTEST_MENDED:
        return word
    slips = slips_of_key_words()
    return next((slips[slip] for slip in (word, *_with_a_gap(word)) if slip in slips), word)


_SHORTEST_MENDED = 6


def _with_a_gap(word: str) -> list[str]:
    return [f"{word[:at]}?{word[at + 1 :]}" for at in range(len(word))] if len(word) <= _HORIZON else []


@cache
def slips_of_key_words() -> dict[str, str]:
    """Each key word with one letter misread or lost."""
    return {
        slip: word for word in sorted(MENDABLE) for gap in _with_a_gap(word) for slip in (gap, gap.replace("?", ""))
    }
