"""Note the traits of a page. This names it, so only the workers load it."""

import datetime as dt
import math
import re
from collections.abc import Iterable
from typing import Any

from umbenenner_domain.glossary import Glossary
from umbenenner_domain.naming.dates import printed_dates
from umbenenner_domain.naming.engine import name_document
from umbenenner_domain.naming.page.addresses import DETAILS, Sort, is_address_line, sorts_of
from umbenenner_domain.naming.page.layout import PRICE, Line, Sheet
from umbenenner_domain.naming.page.recipients import WINDOW
from umbenenner_domain.naming.page.sorts import is_blank, is_prefixed, is_till_receipt
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.naming.scoring import Features
from umbenenner_domain.reading import Page, Reading
from umbenenner_domain.reasons import Topic
from umbenenner_domain.senders.knowledge import Knowledge
from umbenenner_domain.stacks.counters import counter_on
from umbenenner_domain.stacks.look import Look, Rows, extent, inked_share
from umbenenner_domain.stacks.stack import Side
from umbenenner_domain.stacks.traits import Traits
from umbenenner_domain.stacks.vocabulary import APPENDAGES, CARRIED_OVER, ENCLOSURES, TITLES_OF_ADDRESS
from umbenenner_domain.vocabulary.figures import TOTALS
from umbenenner_domain.vocabulary.kinds import HEADINGS
from umbenenner_domain.word_lists import frequency
from umbenenner_domain.words import words_of

_HEAD, _LETTERHEAD, _FOOT = 0.5, 0.14, 0.86
_FIRST_LINES = 6
_HEADING_WORDS = 7
_FEWEST_WORDS = 3
_RARE, _COMMON = 3, 4  # on the Zipf scale
_CODE = re.compile(r"[^\W_][\w/-]{3,}[^\W_]")
_CODE_DIGITS = 4
_SECTION = re.compile(r"(?:§ ?|Art(?:ikel|icle|\.) ?)(\d{1,2})\b|\(?(\d{1,2})(?:\.\d{1,2})?[.)] +[^\W\d]")


def side_of(page: Page, look: Look, today: dt.date, scanned: bool = True) -> Side:
    return Side(page.number, look, None if is_blank(page) else _traits_of(page, look, today), scanned)


def _traits_of(page: Page, look: Look, today: dt.date) -> Traits:
    """Nothing that was learned counts here, so a stack is cut the same way every time."""
    sheet, alone = Sheet(page), Reading((page,), 1)
    naming = name_document(alone, Knowledge(today))
    window = _window(sheet)
    own = [line for line in sheet.lines if line not in window]
    ink = look.rows(page.turn)
    opening = _present(_parties(sheet, naming, window) | _beginning(sheet, ink) | _headings(sheet, naming))
    is_small_print = "appendage" in opening and "prose_on_top" in opening and not (window or naming.recipient)
    return Traits(
        size=(page.width, page.height),
        partial=page.partial,
        characters=sum(len(line.text) for line in sheet.lines),
        legible=sum(frequency(word) >= _COMMON for word in _words(sheet.lines)) >= _FEWEST_WORDS,
        prefixed=is_small_print or is_prefixed(page),
        type_size=sheet.body_size,
        language=naming.language if len(sheet.lines) >= _FIRST_LINES else None,
        fields=naming.fields,
        counter=counter_on(sheet),
        opening=opening,
        ending=_present(_ending(sheet, ink)),
        ink=ink,
        letters="".join(sheet.words),
        dates=frozenset(printed_dates(alone)),
        codes=frozenset(code for line in own if not is_address_line(line) for code in _codes(line)),
        rare_words=frozenset(word for word in _words(own) if frequency(word) < _RARE),
        letterhead=_words(line for line in own if line.y < _LETTERHEAD),
        footer=_words(line for line in own if line.y > _FOOT),
    )


def _window(sheet: Sheet) -> set[Line]:
    """The lines of address blocks at the height of an envelope's window."""
    towns = [line for line in sheet.lines if WINDOW[0] < line.y < WINDOW[1] and sorts_of(line) == [Sort.TOWN]]
    return {line for town in towns for line in (town, *sheet.column(town, -1, 3))}


def _parties(sheet: Sheet, naming: Naming, window: set[Line]) -> dict[str, float]:
    head = [line for line in sheet.lines if line.y < _HEAD and not line.prose]
    sorts = [sorts_of(line) for line in head]
    addressed = bool(window or naming.recipient)
    return {
        "greeting": sheet.greeting is not None,
        "window": bool(window),
        "recipient": naming.recipient is not None,
        "title_of_address": any(not TITLES_OF_ADDRESS.isdisjoint(line.words[:1]) for line in window),
        "return_line": any(Sort.STREET in some and Sort.TOWN in some for some in sorts),
        "addresses": math.log1p(sum(map(is_address_line, head))),
        "contacts": math.log1p(sum(sort in DETAILS for some in sorts for sort in some)),
        "sender_in_head": bool(naming.fields.sender) and _in_head(naming, "senders"),
        "sure_sender": bool(naming.fields.sender) and all(it.topic is not Topic.SENDER for it in naming.reasons),
        "dated": _is_dated(naming),
        "addressed_and_dated": addressed and _is_dated(naming),
        "numbered": naming.fields.number is not None,
        "till": is_till_receipt(sheet) and any(is_address_line(line) for line in sheet.lines[:_FIRST_LINES]),
    }


def _is_dated(naming: Naming) -> bool:
    return naming.fields.date is not None and _in_head(naming, "dates")


def _in_head(naming: Naming, field: str) -> bool:
    return any(place.box[1] < _HEAD for best in getattr(naming, field)[:1] for place in best.evidence)


def _beginning(sheet: Sheet, ink: Rows) -> dict[str, float]:
    first, head = sheet.lines[:_FIRST_LINES], [line for line in sheet.lines if line.y < _HEAD]
    prose = None if sheet.greeting else next((line for line in head if line.prose), None)
    section = next((match for line in head if (match := _SECTION.match(line.text))), None)
    return {
        "prose_on_top": prose is not None and prose.index < _FIRST_LINES and prose.y < 0.25,
        "mid_sentence": prose is not None and prose.text[0].islower(),
        "later_section": section is not None and int(section[1] or section[2]) > 1,
        "prices_on_top": any(PRICE.search(line.text) for line in sheet.lines if line.y < 0.2),
        "total_on_top": any(TOTALS.first(line.words) for line in first if not line.prose),
        "closing_on_top": sheet.closing is not None and sheet.closing.y < _HEAD and sheet.greeting is None,
        "carried_in": _says(CARRIED_OVER, (line for line in head if not line.prose)),
        "head_lines": math.log1p(len(head)) - 3,
        "few_lines": len(sheet.lines) < _FIRST_LINES,
        "little_ink": inked_share(ink) < 0.12,
        "dense_top": inked_share(ink[: len(ink) // 3]),
    }


def _headings(sheet: Sheet, naming: Naming) -> dict[str, float]:
    short = [line for line in sheet.lines if line.y < _HEAD and len(line.words) <= _HEADING_WORDS and not line.prose]
    large = [line for line in short if sheet.is_large(line)]
    leading = [line for line in short if line.index < _FIRST_LINES or line in large]
    largest = max((line.size for line in short if len(line.text) > 3), default=sheet.body_size)
    return {
        "kind_word": _says(HEADINGS, short),
        "large_kind_word": _says(HEADINGS, large),
        "headed_and_dated": _says(HEADINGS, large) and _is_dated(naming),
        "large_type": min(max(math.log2(largest / sheet.body_size), 0), 1.5),
        "enclosure": any(ENCLOSURES.at(line.words) for line in leading) and sheet.greeting is None,
        "appendage": _says(APPENDAGES, leading) and sheet.greeting is None,
    }


def _ending(sheet: Sheet, ink: Rows) -> dict[str, float]:
    body = [] if sheet.page.partial else [line for line in sheet.lines if line.y < _FOOT]
    lower = [line for line in sheet.lines if line.y > _HEAD]
    return {
        "closed": sheet.closing is not None,
        "unclosed": bool(body) and sheet.greeting is not None and sheet.closing is None,
        "totalled": any(TOTALS.first(line.words) for line in body if not line.prose),
        "mid_sentence": bool(body) and body[-1].prose and body[-1].text[-1] not in ".!?:",
        "carried_out": _says(CARRIED_OVER, lower),
        "encloses": _says(ENCLOSURES, sheet.lines),
        "filled": extent(ink[: round(_FOOT * len(ink))])[3] - 0.5,
    }


def _says(glossary: Glossary[Any], lines: Iterable[Line]) -> bool:
    return any(glossary.first(line.words) for line in lines)


def _codes(line: Line) -> list[str]:
    codes = ("".join(words_of(code)) for code in _CODE.findall(line.text))
    return [code for code in codes if sum(map(str.isdigit, code)) >= _CODE_DIGITS]


def _words(lines: Iterable[Line]) -> frozenset[str]:
    return frozenset(word for line in lines for word in line.words if len(word) > 3 and word.isalpha())


def _present(features: dict[str, float]) -> Features:
    return {name: float(value) for name, value in features.items() if value}
