"""Features of where a name stands: its place, its type and its neighbours."""

import math
import re
from collections.abc import Iterator
from itertools import compress

from umbenenner_domain.naming.attribution.block_features import Blocks
from umbenenner_domain.naming.attribution.cast import Cast
from umbenenner_domain.naming.attribution.head_features import Head
from umbenenner_domain.naming.attribution.phrases import Phrase
from umbenenner_domain.naming.page.addresses import Sort, is_address_line, sorts_of
from umbenenner_domain.naming.page.layout import PRICE, Line, Sheet
from umbenenner_domain.naming.page.parties import side_of
from umbenenner_domain.reading import Origin
from umbenenner_domain.senders.legal_forms import legal_form_in, opens_with_a_legal_form
from umbenenner_domain.vocabulary.addresses import BANK_DETAILS, BANKS
from umbenenner_domain.vocabulary.languages import CONNECTORS
from umbenenner_domain.vocabulary.parties import (
    ATTENTION,
    BRAND_OF,
    DEPARTMENTS,
    FOR_SOMEBODY,
    FORMS_OF_ADDRESS,
    JOB_TITLES,
    ON_BEHALF,
    PARTY_LABELS,
    SERVICE_NOTES,
    TRADING_AS,
)
from umbenenner_domain.words import words_of

_BLOCK_REACH = 2.6  # ems
_SIGNATURE_LINES = 7
_LONGEST_LOOSE_LABEL = 8  # words
_COPYRIGHT = re.compile(r"[©®™]|Copyright")


class Places:
    """Each feature is the larger the more it applies, so that a name gets the highest of all its places."""

    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._sheets = {sheet.page.number: sheet for sheet in cast.paper.sheets}
        self._lines: dict[Line, dict[str, float]] = {}
        self._under: dict[Line, dict[str, float]] = {}
        front = cast.paper.front
        self._worded = [line for line in front.lines if any(len(word) > 1 and word.isalpha() for word in line.words)]
        self._rank = {line: rank for rank, line in enumerate(self._worded)}
        self._largest = max((line.size for line in self._worded), default=1.0)
        self._left, self._right = min(line.left for line in front.lines), max(line.right for line in front.lines)
        self._top, self._bottom = front.lines[0].top, front.lines[-1].bottom
        self._head = Head(front, self._worded, cast.heading.line)
        self._heading = {cast.heading.line, *cast.heading.further_lines(front)}
        self._blocks = Blocks(cast)
        prices = (line.index for line in front.lines if cast.paper.till and PRICE.search(line.text))
        self._first_price = next(prices, len(front.lines))

    def of(self, phrase: Phrase) -> dict[str, float]:
        line, last = phrase.line, phrase.last_line
        sheet = self._sheets[line.page.number]
        if line not in self._lines:
            self._lines[line] = dict.fromkeys(self._around(sheet, line), 1.0) | self._measures(sheet, line)
        if last not in self._under:
            self._under[last] = dict.fromkeys(_under(sheet, last), 1.0)
        found = {**self._lines[line], f"cut:{phrase.cut}": 1.0, **self._under[last]}
        if last is not line:
            found["stack_uneven"] = min(abs(math.log2(line.size / last.size)), 1.5) + (line.bold != last.bold) / 2
            found["stack_gap"] = (last.top - line.bottom) / max(line.size, last.size)
            found["stack_same_case"] = line.text.isupper() == last.text.isupper()
            found["stack_in_logo"] = line.origin is last.origin is Origin.LOGO
            found["stack_joined"] = _joins(line, last)
        else:
            found["fills_line"] = min(len(phrase.text) / len(line.text), 1)
            found["list_goes_on"] = f"{phrase.text}, " in line.text and set(sorts_of(line)) == {Sort.TEXT}
            found["opens_line"] = line.text.startswith(phrase.text)
            if not found["opens_line"]:
                found |= dict.fromkeys(_led_by(line, phrase.text), 1.0)
            if phrase.cut == "trading":
                found["trades_as"] = 1.0
            elif phrase.legal and (TRADING_AS.first(line.words, 1) or BRAND_OF.first(line.words, 1)):
                found["trades_otherwise"] = "trades_as" not in found
        return found

    def _measures(self, sheet: Sheet, line: Line) -> dict[str, float]:
        found = {"confidence": line.confidence, "larger": max(min(math.log2(line.size / sheet.body_size), 2), 0)}
        found["smaller"] = max(min(math.log2(sheet.body_size / line.size), 1), 0)
        if line in self._rank and not line.prose:
            depth = (line.top - self._top) / max(self._bottom - self._top, 0.6 * sheet.page.height, 1)
            middle = ((line.left + line.right) / 2 - self._left) / max(self._right - self._left, 1)
            found["early"] = 2 / (1 + self._rank[line] / 2)
            found["high"] = max(1 - 4 * depth, 0)
            found["low"] = max(5 * depth - 4, 0)
            found["of_largest"] = line.size / self._largest
            found["head_centred" if abs(middle - 0.5) < 0.08 else "head_left" if middle < 0.5 else "head_right"] = (
                depth < 0.2
            )
        return found

    def _around(self, sheet: Sheet, line: Line) -> Iterator[str]:
        cast, row, above = self._cast, sheet.row(line), sheet.above(line, _BLOCK_REACH)
        left = next((other for other in reversed(row) if other.left < line.left), None)
        heading = cast.heading
        yield from (f"beside:{sort.name}" for sort in sorts_of(line)[1:4])
        yield from _labels(line, left, above)
        yield from self._blocks.facts(line)
        side, depth = cast.columns.get(line, (None, 0))
        if side:
            yield f"column:{side.name}:{min(depth, 2)}"
        if line in self._rank:
            yield from self._head.facts(line)
        facts = {
            "page_centred": abs(line.left + line.right - sheet.page.width) < 0.08 * sheet.page.width and not row,
            "front": sheet is cast.paper.front,
            "printed": line.origin is Origin.PRINT,
            "logo": line.origin is Origin.LOGO,
            "bold": line.bold,
            "prose": line.prose,
            "in_head": sheet.in_head(line),
            "in_body": not sheet.in_head(line) and not sheet.in_foot(line),
            "in_foot": sheet.in_foot(line),
            "is_heading": line in self._heading,
            "is_subject": heading.subject is not None and line is heading.subject.line,
            "after_closing": sheet.closing is not None and 0 < line.index - sheet.closing.index < _SIGNATURE_LINES,
            "alone_in_row": not row,
            "crowded_row": len(row) > 2,
            "priced_row": any(PRICE.search(other.text) for other in (line, *row)),
            "opens_block": above is None,
            "under_larger": above is not None and above.size > 1.2 * line.size,
            "under_its_like": above is not None and abs(above.size - line.size) < 0.1 * line.size and above.index < 4,
            "under_company": above is not None and legal_form_in(above.text) is not None,
            "under_address": above is not None and is_address_line(above),
            "bank_details": any(other and not BANK_DETAILS.isdisjoint(other.words) for other in (line, above, left)),
            "service_note": any(other and SERVICE_NOTES.first(other.words) for other in (line, left)),
            "under_its_logo": above is not None and line.origin is above.origin is Origin.LOGO,
            "continues": above is not None and _joins(above, line),
            "trades_as": above is not None and TRADING_AS.ending(above.words) is not None,
            "on_behalf": above is not None and ON_BEHALF.ending(above.words) is not None,
            "done_for": above is not None and len(above.words) == 1 and above.words[0] in FOR_SOMEBODY,
            "after_the_prices": cast.paper.till and line.index > self._first_price,
            "in_a_field": left is not None and len(row) < 4 and _is_a_field(sheet, left, line),
            "marked": _COPYRIGHT.search(line.text) is not None,
        }
        yield from compress(facts, facts.values())


def _labels(line: Line, left: Line | None, above: Line | None) -> Iterator[str]:
    label, colon, _ = line.text.partition(":")
    for words in (line.read(label) if colon else (), left.words if left else (), above.words if above else ()):
        if words and (side := side_of(words)):
            yield f"label:{side.name}"
        elif words and (FORMS_OF_ADDRESS.covers(words) or ATTENTION.at(words)):
            yield "label:address"
        elif 0 < len(words) <= _LONGEST_LOOSE_LABEL:
            hits = (hit for hit in PARTY_LABELS.hits(words) if len("".join(words[hit.start : hit.end])) > 4)
            yield from (f"loose_label:{hit.meaning.name}" for hit in hits)
    if FORMS_OF_ADDRESS.at(line.words) or ATTENTION.at(line.words):
        yield "label:address"
    if colon or (left and left.text.endswith(":")):
        yield "is_value"


def _under(sheet: Sheet, line: Line) -> Iterator[str]:
    for distance, below in enumerate(sheet.column(line, 1, 3, _BLOCK_REACH), 1):
        yield from (f"under{min(distance, 2)}:{sort.name}" for sort in sorts_of(below)[:3])
        if not BANK_DETAILS.isdisjoint(below.words) or BANKS.first(below.words):
            yield "over_bank_details"
        if distance == 1:
            if line.origin is below.origin is Origin.LOGO:
                yield "logo_goes_on"
            if _joins(line, below):
                yield "goes_on"
            if JOB_TITLES.first(below.words):
                yield "over_job_title"
            if DEPARTMENTS.at(below.words):
                yield "over_department"
            if legal_form_in(below.text) or opens_with_a_legal_form(below.text):
                yield "over_company"
            if below.size < line.size / 1.2:
                yield "over_smaller"
            elif below.size < 1.2 * line.size and below.bold == line.bold and sorts_of(below) == [Sort.TEXT]:
                yield "over_its_like" if sheet.is_large(line) or line.text.isupper() else "over_text"


def _joins(line: Line, below: Line) -> bool:
    """Whether a small word ties the two lines together."""
    ends_open = line.text.endswith("&") or not CONNECTORS.isdisjoint(line.words[-1:])
    opens_loose = below.text.startswith("&") or (below.text[0].islower() and not CONNECTORS.isdisjoint(below.words[:1]))
    return not line.prose and not below.prose and (ends_open or opens_loose)


def _led_by(line: Line, name: str) -> Iterator[str]:
    before = words_of(line.text[: max(line.text.find(name), 0)])
    if TRADING_AS.ending(before):
        yield "trades_as"
    if ON_BEHALF.ending(before):
        yield "on_behalf"
    if SERVICE_NOTES.ending(before):
        yield "led_by_a_service_note"
    if hit := PARTY_LABELS.ending(before):
        yield f"led_by:{hit.meaning.name}"


def _is_a_field(sheet: Sheet, left: Line, line: Line) -> bool:
    """In a list of labels with their values, each of which is a word or two."""
    rows = (sheet.above(left), sheet.below(left))
    values = (sheet.right_of(label) for label in rows if label and len(label.words) <= 3)
    return len(left.words) <= 3 and any(
        value and abs(value.left - line.left) < 1 and not value.text[0].isalpha() for value in values
    )
