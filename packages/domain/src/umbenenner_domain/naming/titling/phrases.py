"""The phrases of a page that may be its title, and what speaks for each."""

import math
import re
from itertools import islice
from typing import NamedTuple

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.date_formats import dates_in
from umbenenner_domain.naming.page.addresses import Sort, is_address_line, pieces_of, sorts_of
from umbenenner_domain.naming.page.date_lines import date_line_of
from umbenenner_domain.naming.page.layout import PRICE, Line, Sheet
from umbenenner_domain.naming.page.paper import Paper
from umbenenner_domain.naming.scoring import Features
from umbenenner_domain.naming.titling.extent import wording_from
from umbenenner_domain.naming.titling.kinds import Heading
from umbenenner_domain.naming.titling.subjects import SECTION, stands_apart
from umbenenner_domain.naming.titling.wording import LONGEST_TITLE, around_the_term, garbled_share, tidied
from umbenenner_domain.senders.legal_forms import TITLES, legal_form_in
from umbenenner_domain.senders.spelling import name_words
from umbenenner_domain.vocabulary.addresses import COUNTRIES
from umbenenner_domain.vocabulary.calendar import MONTHS, WEEKDAYS
from umbenenner_domain.vocabulary.kinds import HEADINGS, POSSESSIVES
from umbenenner_domain.vocabulary.letters import CITATIONS, SUBJECT_LABELS, TO_WHOM
from umbenenner_domain.vocabulary.parties import (
    DEPARTMENTS,
    FORMS_OF_ADDRESS,
    JOB_TITLES,
    NO_NAMES,
    ORGANISATIONS,
    PARTY_LABELS,
)
from umbenenner_domain.vocabulary.titles import FURNITURE, PREPOSITIONS
from umbenenner_domain.word_lists import is_first_name, is_surname
from umbenenner_domain.words import Words, words_of

_UNDER_THE_ADDRESS, _LOWEST_DATE_LINE, _LOWEST = 0.24, 0.39, 0.55
_MOST_PHRASES = 8
_NEAR_THE_GREETING, _REACH = 4, 6  # lines, ems
_ADDRESS_LINES, _TIGHT = 3, 1.6  # lines, ems
_MOST_GARBLED = 0.34
_SHORTEST_WORD, _LONGEST_WORD = 4, 40
_LONGEST_NAME, _LONGEST_PLACE, _LONGEST_UNDER_THE_GREETING = 4, 3, 10  # words
_DATE_LINE = re.compile(r"[^,:]+[,:] ?(?:(?:den|am|le) )?\w{0,9} ?\d")
_LABELLED = re.compile(r"[^:]{2,25}: ?\S*\d")


class Phrase(NamedTuple):
    """`text` begins on `line`, and is tidied."""

    text: str
    line: Line
    features: Features


def phrases_of(paper: Paper, heading: Heading, sender: str | None) -> list[Phrase]:
    sheet = paper.front
    near = list(sheet.column(sheet.greeting, -1, _NEAR_THE_GREETING, _REACH)) if sheet.greeting else []
    named = [line for line in (heading.line, heading.subject and heading.subject.line) if line]
    striking = (line for line in sheet.lines if line.y < _LOWEST and (sheet.is_large(line) or line.bold))
    plain = (line for line in sheet.lines if line.y < _LOWEST and not heading.line and not line.prose)
    apart = (line for line in plain if line.left < sheet.page.width / 2 and stands_apart(sheet, line))
    lines = [line for line in dict.fromkeys((*named, *near, *striking, *apart)) if _is_outside_the_text(sheet, line)]
    head_end = _end_of_the_letterhead(sheet)
    lines = [line for line in lines if line in named or line.index > head_end]
    phrases: list[Phrase] = []
    continued: set[Line] = set()
    for line in sorted(islice(filter(_has_a_word, lines), 3 * _MOST_PHRASES), key=lambda line: line not in named):
        is_subject = heading.subject is not None and line is heading.subject.line
        printed, further = wording_from(sheet, line, heading.subject.text if heading.subject and is_subject else None)
        if line not in continued and len(phrases) < _MOST_PHRASES and (line in named or not _is_a_detail(sheet, line)):
            text = tidied(printed, sender)
            if line is heading.line and line.ocr and garbled_share(text) > _MOST_GARBLED:
                text = around_the_term(text, heading.term, ocr=True)
            slogan = line not in named and line.prose and len(text) > LONGEST_TITLE
            if not slogan and _could_be_a_title(text, line, paper):
                features = _standing(sheet, line, heading, near) | _wording(paper, line, text, sender)
                phrases.append(Phrase(text, line, features))
                continued.update(further)
    return phrases


def _end_of_the_letterhead(sheet: Sheet) -> int:
    """In a letter, what stands above the date line is no subject. Without one, this is before the first line."""
    line = date_line_of(sheet)
    return line.index if line and line.y < _LOWEST_DATE_LINE else -1


def _is_outside_the_text(sheet: Sheet, line: Line) -> bool:
    if sheet.greeting is None or sheet.in_head(line):
        return line is not sheet.greeting
    return not line.prose and len(line.words) <= _LONGEST_UNDER_THE_GREETING


def _has_a_word(line: Line) -> bool:
    return any(_SHORTEST_WORD <= len(word) <= _LONGEST_WORD and word.isalpha() for word in line.words)


def _is_a_detail(sheet: Sheet, line: Line) -> bool:
    """A company, an address, a phone number, an account, a table's cell."""
    sorts = sorts_of(line)
    if legal_form_in(line.text.replace("-", " ")):
        return True
    if sheet.is_a_cell(line) or sorts[0] not in (Sort.TEXT, Sort.HOUSE) or Sort.TOWN in sorts:
        return True
    block = (*sheet.column(line, -1, 1, _TIGHT), *sheet.column(line, 1, _ADDRESS_LINES, _TIGHT))
    ends_an_address = (above := sheet.above(line, _TIGHT)) is not None and above.text.endswith(",") and not above.prose
    return not sheet.is_large(line) and (ends_an_address or any(map(is_address_line, block)))


def _could_be_a_title(text: str, line: Line, paper: Paper) -> bool:
    words = words_of(text)
    telling = tuple(word for word in words if word.isalpha() and word not in MONTHS and word not in WEEKDAYS)
    if not any(len(word) >= _SHORTEST_WORD for word in telling) or _is_furniture(telling) or _says_who(line):
        return False
    if HEADINGS.first(words) is None and (_is_a_person(words) or _is_a_place_or_date(text, telling, paper)):
        return False
    body = ORGANISATIONS.at(words) or DEPARTMENTS.at(words)
    if body and HEADINGS.first(words) is None and (body.end > 1 or words[1:2] in (("fur",), ("of",))):
        return False  # "Department of …"
    return garbled_share(text) <= _MOST_GARBLED or (not line.ocr and len(max(words, key=len)) <= _LONGEST_WORD)


def _says_who(line: Line) -> bool:
    """As "Patientin: Muster, Ida", "Auskunft: Herr Muster" and "An alle Eltern" do."""
    label, _, value = map(line.read, line.text.partition(":"))
    named = bool(value) and (PARTY_LABELS.covers(label) or FORMS_OF_ADDRESS.at(value) is not None)
    return (named and not SUBJECT_LABELS.covers(label)) or TO_WHOM.at(line.words) is not None


def _is_furniture(words: Words) -> bool:
    return any(glossary.covers(words) for glossary in (FURNITURE, NO_NAMES, PARTY_LABELS, COUNTRIES))


def _is_a_place_or_date(text: str, telling: Words, paper: Paper) -> bool:
    if any(piece.sort is Sort.TOWN for piece in pieces_of(text)[-1:]):
        return True
    if len(telling) > _LONGEST_PLACE:
        return False
    dated = _DATE_LINE.match(text) is not None and bool(dates_in(text, words_of(text)))
    if dated or (len(telling) < _LONGEST_PLACE and not paper.towns.isdisjoint(telling)):
        return True
    repeats = (line for line in paper.front.lines if telling[0] in line.words and set(telling) <= set(line.words))
    return any(map(is_address_line, repeats))


def _is_a_person(words: Words) -> bool:
    if len(words) > _LONGEST_NAME + 1 or any(len(word) > 1 and word in PREPOSITIONS for word in words[1:]):
        return False
    addressed = FORMS_OF_ADDRESS.at(words) is not None or (words[0] in TITLES and words[0] != "the")
    if addressed or len(words) == 1 or not is_first_name(words[0]):
        return addressed
    return len(words) < _LONGEST_NAME or len(words[1]) == 1 or any(map(is_surname, words[1:]))


def _standing(sheet: Sheet, line: Line, heading: Heading, near: list[Line]) -> dict[str, float]:
    is_heading, large = line is heading.line, sheet.is_large(line)
    is_subject = heading.subject is not None and heading.subject.line is line
    labelled = is_subject and heading.subject is not None and heading.subject.labelled
    following = sheet.below(line, _REACH)
    return {
        "phrase": 1,
        "names_the_kind": is_heading,
        "names_a_letter": is_heading and heading.kind is Kind.LETTER,
        "is_subject": is_subject,
        "labelled_subject": labelled,
        "above_the_greeting": line in near,
        "not_by_the_greeting": sheet.greeting is not None and line not in near,
        "under_the_greeting": sheet.greeting is not None and not sheet.in_head(line),
        "large": large,
        "size": min(max(math.log2(line.size / sheet.body_size), -0.5), 0.75) * 2,
        "small": line.size < 0.85 * sheet.body_size and not line.ocr,
        "bold": line.bold,
        "in_the_letterhead": line.y < 0.12,
        "at_the_right": line.left > 0.55 * sheet.page.width,
        "in_a_row": 0 if labelled else min(len(sheet.row(line)), 2),
        "follows_a_line": not labelled and sheet.above(line) is not None,
        "apart": stands_apart(sheet, line),
        "under_the_address": _UNDER_THE_ADDRESS < line.y < _LOWEST and line.left < 0.3 * sheet.page.width,
        "opens_the_text": following is not None and (following.prose or following is sheet.greeting),
        "of_no_known_kind": heading.kind is Kind.OTHER,
    }


def _wording(paper: Paper, line: Line, text: str, sender: str | None) -> dict[str, float]:
    words, own = words_of(text), name_words(sender or "")
    return {
        "has_a_kind": HEADINGS.first(words) is not None,
        "garbled": garbled_share(text) * 3,
        "one_word": len(words) == 1,
        "yours": words[0] in POSSESSIVES,
        "cites": CITATIONS.at(line.words) is not None or _LABELLED.match(line.text) is not None,
        "label": line.text.endswith(":"),
        "section": SECTION.match(line.text) is not None,
        "sentence": line.prose or line.text.endswith((".", "!", "?", ",")) or line.text[0].islower(),
        "price": PRICE.search(text) is not None,
        "organisation": legal_form_in(line.text) is not None or ORGANISATIONS.first(words) is not None,
        "job_title": JOB_TITLES.first(words) is not None,
        "department": DEPARTMENTS.at(words) is not None,
        "senders_words": sum(word in own for word in name_words(text)) / len(words) * 2,
        "in_the_pdfs_title": set(words_of(paper.reading.metadata_title or "")).issuperset(words[:3]),
    }
