"""A letter's subject line."""

import re
from typing import NamedTuple

from umbenenner_domain.naming.page.addresses import is_address_line
from umbenenner_domain.naming.page.date_lines import is_date_line
from umbenenner_domain.naming.page.layout import Line, Sheet
from umbenenner_domain.vocabulary.kinds import HEADINGS
from umbenenner_domain.vocabulary.letters import CITATIONS, SUBJECT_LABELS
from umbenenner_domain.vocabulary.parties import NO_NAMES

# The number of a clause or a chapter, but not that of "2. Mahnung".
SECTION = re.compile(r"§ ?\d|\d\.\d|[IVX]{1,3}\. |\d\d?[.)]? (?!\w*(?i:mahnung|erinnerung|rechnung|nachtrag))")

_REACH = 5.5  # ems
_MOST_LINES = 9
_SMALL_PRINT = 0.85
_APART = 1.7  # ems
_LABELLED = re.compile(r"[^:]{2,25}: ?\S*\d")
_FIELD = re.compile(r"(?!Ihre? )[^: ]{2,25}(?: [^: ]{2,12})?: \S+(?: \S+){0,3}$")
_SHORT_LABEL = 3  # "Re" needs its colon


class Subject(NamedTuple):
    """`text` is the part of `line` that follows the label, if it has one."""

    line: Line
    text: str
    labelled: bool = False


def subject_of(sheet: Sheet) -> Subject | None:
    """The labelled subject, or the most prominent of the lines just above the greeting."""
    for line in sheet.lines:
        if line.y < 0.6 and SUBJECT_LABELS.at(line.words) and (subject := _labelled(sheet, line)):
            return subject
    if sheet.greeting is None:
        return None
    lines: list[Line] = []
    for line in sheet.column(sheet.greeting, -1, _MOST_LINES, _REACH):
        if is_address_line(line) and ":" not in line.text:
            lines = [other for other in lines if other is not sheet.below(line, _APART)]  # the address's last line
            break
        if (
            not is_address_line(line)
            and _could_be_subject(sheet, line)
            and (line.ocr or line.size > _SMALL_PRINT * sheet.greeting.size)
        ):
            lines.append(line)
    lines = [line for line in lines if not _cites(line)] or _under_the_greeting(sheet, sheet.greeting)
    if not lines:
        return None
    best = max(
        reversed(lines),
        key=lambda line: (sheet.is_large(line) if line.ocr else round(line.size), line.bold, line.text.isupper()),
    )
    return Subject(best, best.text)


def stands_apart(sheet: Sheet, line: Line) -> bool:
    """With space above and under it."""
    return sheet.above(line, _APART) is None and sheet.below(line, _APART) is None


def _under_the_greeting(sheet: Sheet, greeting: Line) -> list[Line]:
    """Where British letters have their subject: a short line that stands apart and is no sentence."""
    line = sheet.below(greeting, _REACH)
    if (
        greeting.words[0] != "dear"
        or line is None
        or line.prose
        or not line.text[0].isupper()
        or line.text[-1] in ".,:!"
        or sheet.below(line, 1.6)
    ):
        return []
    return [line]


def _labelled(sheet: Sheet, line: Line) -> Subject | None:
    label, colon, text = line.text.partition(":")
    if not SUBJECT_LABELS.covers(line.read(label)):
        return None
    if text.strip():
        return Subject(line, text.strip(), labelled=True)
    value = sheet.right_of(line) or (sheet.below(line) if colon or len(label) > _SHORT_LABEL else None)
    return Subject(value, value.text, labelled=True) if value and value is not sheet.greeting else None


def _could_be_subject(sheet: Sheet, line: Line) -> bool:
    worded = any(word.isalpha() and len(word) > 2 for word in line.words)
    return worded and not is_date_line(line) and not sheet.is_a_cell(line) and not NO_NAMES.covers(line.words)


def _cites(line: Line) -> bool:
    if CITATIONS.at(line.words) or _LABELLED.match(line.text) or line.words[1:2] == ("nr",) or "@" in line.text:
        return True
    field = _FIELD.match(line.text)
    return line.text.endswith(":") or (field is not None and HEADINGS.first(line.words) is None and not line.bold)
