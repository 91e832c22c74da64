"""Features of where a name stands in the head of the front page, among the other lines there."""

from collections.abc import Iterator, Sequence

from umbenenner_domain.naming.page.date_lines import date_line_of
from umbenenner_domain.naming.page.layout import Line, Sheet
from umbenenner_domain.vocabulary.date_labels import STAMP_HEADS

_TOP_LINES, _FIRST_LINES = 30, 4
_STAMP_REACH = 5  # ems
_LETTERHEAD = 0.3  # of the page's height
_LARGER = 1.2


class Head:
    """`worded` are the sheet's lines that have a word, and `title` is the heading's."""

    def __init__(self, sheet: Sheet, worded: Sequence[Line], title: Line | None) -> None:
        self._greeting, self._title, self._top = sheet.greeting, title, worded[:_TOP_LINES]
        self._date_line = date_line_of(sheet)
        self._stamps = [line for line in self._top if line.ocr and STAMP_HEADS.covers(line.words)]

    def facts(self, line: Line) -> Iterator[str]:
        higher = [other for other in self._top if other.index < line.index]
        if not any(_overlap(line, other) for other in higher):
            yield "tops_its_column"
        if any(_overlap(line, stamp) and _is_near(line, stamp) for stamp in self._stamps):
            yield "in_a_stamp"
        first = [other for other in higher[:_FIRST_LINES] if other is not self._title and line.y < _LETTERHEAD]
        if any(other.size > _LARGER * line.size and other.aligned_with(line) for other in first):
            yield "under_a_larger_name"
        if self._greeting and line.index < self._greeting.index:
            yield from self._in_a_letter(self._greeting, line)

    def _in_a_letter(self, greeting: Line, line: Line) -> Iterator[str]:
        """The letterhead is printed before the letter is written, so its type and margin are its own."""
        if line.size > _LARGER * greeting.size:
            yield "letter:larger"
        elif greeting.size < _LARGER * line.size and abs(line.left - greeting.left) < greeting.size:
            yield "letter:typed"
        else:
            yield "letter:other"
        if self._date_line:
            yield "letter:over_the_date" if line.bottom < self._date_line.middle else "letter:under_the_date"


def _overlap(line: Line, other: Line) -> bool:
    return other.left < line.right and line.left < other.right


def _is_near(line: Line, stamp: Line) -> bool:
    return abs(stamp.middle - line.middle) < _STAMP_REACH * stamp.size
