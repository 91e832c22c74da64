"""A letter's subject line."""

import re
from typing import NamedTuple

from umbenenner_domain.naming.dating.formats import dates_in
from umbenenner_domain.naming.page.addresses import is_address_line
from umbenenner_domain.naming.page.layout import Line, Sheet
from umbenenner_domain.naming.vocabulary.languages import CONNECTORS
from umbenenner_domain.naming.vocabulary.letters import CITATIONS, SUBJECT_LABELS
from umbenenner_domain.naming.vocabulary.parties import NO_NAMES

_REACH = 5.5  # ems
_MOST_LINES = 5
_SAME_SIZE = 0.12
_LABELLED = re.compile(r"[^:]{2,25}: ?\S*\d")
_LONGEST_DATE_LINE = 4
_PREPOSITIONS = frozenset({"vom", "zum", "ab", "bis", "fur", "from", "for", "of", "du"})


class Subject(NamedTuple):
    line: Line
    text: str


def subject_of(sheet: Sheet) -> Subject | None:
    """The labelled subject, or the most prominent of the lines just above the greeting."""
    for line in sheet.lines:
        if line.y < 0.6 and SUBJECT_LABELS.at(line.words) and (subject := _labelled(sheet, line)):
            return subject
    if sheet.greeting is None:
        return None
    lines = []
    for line in sheet.column(sheet.greeting, -1, _MOST_LINES, _REACH):
        if is_address_line(line) or "@" in line.text:
            break
        if _could_be_subject(sheet, line):
            lines.append(line)
    lines = [line for line in lines if not _cites(line)] or _under_the_greeting(sheet, sheet.greeting)
    if not lines:
        return None
    best = max(
        reversed(lines), key=lambda line: (sheet.is_large(line) if line.ocr else round(line.size), line.text.isupper())
    )
    return Subject(best, with_continuation(sheet, best, best.text))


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


def with_continuation(sheet: Sheet, line: Line, text: str) -> str:
    """`text`, which ends `line`, and the next line if the wording runs on into it."""
    below = sheet.below(line)
    if not below or not line.words or below is sheet.greeting or abs(below.size - line.size) > _SAME_SIZE * line.size:
        return text
    open_ended = line.words[-1] in CONNECTORS or line.words[-1] in ("mit", "auf", "uber")
    if text.endswith("-") and below.text[0].islower() and below.words[:1] not in (("und",), ("oder",)):
        return text[:-1] + below.text
    if below.words[:1] == ("hier",):
        return below.text.partition(":")[2].strip() or text
    return f"{text} {below.text}" if open_ended or below.text[0].islower() else text


def _labelled(sheet: Sheet, line: Line) -> Subject | None:
    label, colon, text = line.text.partition(":")
    if not SUBJECT_LABELS.covers(line.read(label)):
        return None
    if text.strip():
        return Subject(line, with_continuation(sheet, line, text.strip()))
    value = sheet.right_of(line) or (sheet.below(line) if colon else None)
    return (
        Subject(value, with_continuation(sheet, value, value.text)) if value and value is not sheet.greeting else None
    )


def _could_be_subject(sheet: Sheet, line: Line) -> bool:
    worded = sum(word.isalpha() and len(word) > 2 for word in line.words)
    dates = dates_in(line.text, line.words, line.ocr)
    date_line = dates and worded <= _LONGEST_DATE_LINE and _PREPOSITIONS.isdisjoint(line.words)
    in_a_table = len(sheet.row(line)) > 1 and not sheet.is_large(line)
    return worded > 0 and not date_line and not in_a_table and not NO_NAMES.covers(line.words)


def _cites(line: Line) -> bool:
    return bool(CITATIONS.at(line.words) or _LABELLED.match(line.text) or line.words[1:2] == ("nr",))
