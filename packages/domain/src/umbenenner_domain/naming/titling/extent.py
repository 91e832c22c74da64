"""How far the wording that begins on a line runs on."""

from typing import NamedTuple

from umbenenner_domain.naming.page.addresses import is_address_line
from umbenenner_domain.naming.page.layout import Line, Sheet
from umbenenner_domain.naming.titling.wording import SMALL_WORDS
from umbenenner_domain.senders.spelling import calm
from umbenenner_domain.vocabulary.letters import CITATIONS
from umbenenner_domain.vocabulary.titles import PREPOSITIONS

_SAME_SIZE, _SAME_SIZE_BY_OCR = 0.12, 0.25
_WIDEST_SPACE = 1.3  # ems
_MOST_FURTHER_LINES = 2
_FULL_LINE = 0.62  # of the page's width
_SPECIFYING = PREPOSITIONS - {"zwischen", "between", "vom", "in"}


class Wording(NamedTuple):
    text: str
    further_lines: list[Line]


def wording_from(sheet: Sheet, line: Line, start: str | None = None) -> Wording:
    """`start` is the end of the line's text, where the wording does not begin with the line."""
    text, further = _along_the_row(sheet, line)
    text = calm(start + text[len(line.text) :] if start else text)
    for below in sheet.column(line, 1, _MOST_FURTHER_LINES):
        if below is sheet.greeting or not below.words or not line.words:
            break
        if below.words[0] == "hier" and (matter := below.text.partition(":")[2].strip()):
            text = calm(matter)
        elif not _runs_on(sheet, line, below):
            break
        elif text.endswith("-") and below.words[0] not in ("und", "oder"):
            text = text[: -1 if below.text[0].islower() else None] + calm(below.text)
        else:
            text = f"{text} {calm(_along_the_row(sheet, below).text)}"
        further.append(line := below)
    return Wording(text, further)


def _along_the_row(sheet: Sheet, line: Line) -> Wording:
    """A scanner's layer and justified print come word by word."""
    parts = [line]
    for other in sheet.row(line):
        if 0 <= other.left - parts[-1].right < _WIDEST_SPACE * line.size and _same_size(line, other):
            parts.append(other)
    return Wording(" ".join(part.text for part in parts), parts[1:])


def _runs_on(sheet: Sheet, line: Line, below: Line) -> bool:
    if is_address_line(below) or CITATIONS.at(below.words):
        return False
    if line.words[-1] in SMALL_WORDS and line.text[-1].isalpha():
        return True
    if below.text[0].islower() and below.words[0] in _SPECIFYING and len(line.words) <= 2:
        return True  # "Bescheid / über Grundsteuer"
    if not _same_size(line, below) or line.bold != below.bold:
        return False
    if below.text[0].islower() or line.text.endswith("-"):
        return len(below.words) > 1 or below.words[0] not in SMALL_WORDS
    return line.right - line.left > _FULL_LINE * sheet.page.width and ":" not in below.text


def _same_size(line: Line, other: Line) -> bool:
    return abs(other.size - line.size) <= (_SAME_SIZE_BY_OCR if line.ocr else _SAME_SIZE) * line.size
