"""Tell what could be somebody's name."""

import re
from functools import lru_cache
from typing import NamedTuple

from umbenenner_domain.naming.page.addresses import Piece, Sort, pieces_of
from umbenenner_domain.naming.page.layout import Line, Sheet
from umbenenner_domain.senders.legal_forms import legal_form_in, opens_with_a_legal_form
from umbenenner_domain.senders.spelling import bare_name
from umbenenner_domain.vocabulary.addresses import COUNTRIES
from umbenenner_domain.vocabulary.calendar import MONTHS, WEEKDAYS
from umbenenner_domain.vocabulary.date_labels import DATE_LABELS, FILLERS
from umbenenner_domain.vocabulary.kinds import HEADINGS
from umbenenner_domain.vocabulary.languages import CONNECTORS, SENTENCE_WORDS
from umbenenner_domain.vocabulary.letters import CLOSINGS, GREETINGS
from umbenenner_domain.vocabulary.parties import (
    CONTRACT_OPENINGS,
    DESCRIPTIONS,
    FORMS_OF_ADDRESS,
    JOB_TITLES,
    NO_NAMES,
    ORGANISATIONS,
    PARTY_LABELS,
)
from umbenenner_domain.words import Words, words_of

_LEAD = re.compile(
    r"^(?:[-–—\s]*\d{1,2}[-–] |(?:©|\(c\)|Copyright)[ ©]*(?:\d{4}(?:-\d{4})? )?"
    r"|(?:(?:Ihr|Dein) (?:\w+-)?Team (?:der|des|von|vom)"
    r"|An|Herrn?|Frau|Dhr\.|Ihre?|Deine?|Firma|Fa\.|[Dd]e[mrs]|[Dd]ie|das"
    r"|[Ff]or(?: and on behalf of)?|Signed|\(Mr?s\.?\)) (?=[A-ZÄÖÜ]))"
)
_TAIL = re.compile(
    r"(?=[ (ITC-])(?: \S+[®™] .*|[ -]Team$"
    r"| ?(?:\(\d|\(?(?:Inh\.|Inhaber|Tel\b|Co\.? ?(?:No|Reg)|CO\.? ?(?:NO|REG))| @ ).*)"
)
_NOT_IN_NAMES = re.compile(r"[:=%€$£§?_\[\]{}#]|\d(?:(?!(?<=1)[89]\d\d\b)\d{3}|[.,/]\d)|\./\.|!$")
_LETTER = re.compile(r"[^\W\d_]")
_LONGEST_NAME, _LONGEST_PLAIN_NAME = 9, 6
_MOST_LINES = 3
_SMALL_WORDS = CONNECTORS | SENTENCE_WORDS | CONTRACT_OPENINGS
_SAME_SIZE = 0.12


class Name(NamedTuple):
    """`text` is as printed, without the legal form. `proper` says that its words are capitalised as a name's are."""

    text: str
    legal: bool
    organisation: bool
    proper: bool

    def rank(self) -> tuple[bool, bool, bool]:
        """How much this looks like a sender's name."""
        return self.legal, self.organisation, self.proper


@lru_cache(maxsize=8192)
def name_in(text: str) -> Name | None:
    """The name that a piece of a line consists of, if it does."""
    if not _LETTER.search(text):
        return None
    text = _TAIL.sub("", text[lead.end() :] if (lead := _LEAD.match(text)) else text)
    bare = bare_name(text)
    words = words_of(bare)
    if not 0 < len(words) <= _LONGEST_NAME or _NOT_IN_NAMES.search(bare) or sum(map(str.isalpha, bare)) < 2:
        return None
    legal = legal_form_in(text) is not None
    lower = [word for word in bare.split() if word.islower() and not CONNECTORS.issuperset(words_of(word))]
    if _is_a_phrase(words, lower) or (NO_NAMES.covers(words) and (len(words) > 1 or not legal)):
        return None
    organisation = legal or ORGANISATIONS.first(words) is not None
    # "Satzung des Beispiel e. V." is a heading, whatever it ends with.
    if (HEADINGS.at(words) and words[1:2] and words[1] in CONNECTORS) or (
        not legal and _is_something_else(words, organisation)
    ):
        return None
    return Name(bare, legal, organisation, not bare.split()[0].islower() and all(word.endswith(".") for word in lower))


def _is_a_phrase(words: Words, lower: list[str]) -> bool:
    small_words = SENTENCE_WORDS.intersection(words) - CONNECTORS
    return len(small_words) > 1 or (bool(small_words) and bool(lower)) or len(lower) > 2 or "thank" in words


def _is_something_else(words: Words, organisation: bool) -> bool:
    if WEEKDAYS.issuperset(words) or COUNTRIES.covers(words) or PARTY_LABELS.covers(words):
        return True
    if FORMS_OF_ADDRESS.covers(words) or DATE_LABELS.covers(words[:-1] if words[-1] in FILLERS else words):
        return True
    if GREETINGS.at(words) or CLOSINGS.at(words) or (words[-1] in MONTHS and len(words) == 1):
        return True
    if heading := HEADINGS.first(words):
        return not organisation or heading.start == 0 or heading.end == len(words)
    codes = [word for word in words if not word.isalpha()]
    if _SMALL_WORDS.issuperset(words):
        return True
    labelled = words[-1].endswith(("nummer", "datum", "steuer")) or words[-1] in (
        "nr",
        "no",
        "number",
        "date",
        "id",
        "tax",
    )
    return labelled or len(codes) > 1 or (not organisation and (len(words) > _LONGEST_PLAIN_NAME or words[-1] in codes))


def name_of(piece: Piece) -> Name | None:
    if len(piece.words) > 2 * _LONGEST_NAME:
        return None
    if piece.sort in (Sort.TEXT, Sort.HOUSE):
        return name_in(piece.text)
    # "Beispiel.com GmbH", "Beispiel Sdn Bhd (Co. No. 123)"
    name = name_in(piece.text) if legal_form_in(piece.text) and piece.sort is not Sort.TOWN else None
    cited = piece.sort is Sort.REGISTER and piece.words[0].startswith(("handelsreg", "register", "hr", "sitz"))
    return name if name and name.legal and not cited else None


def leading_name(text: str) -> Name | None:
    """The name that a line begins with. A comma within a firm's name does not end it."""
    pieces = pieces_of(text.partition(" <")[0])
    if not pieces:
        return None
    name = name_of(pieces[0])
    if name and not name.organisation and len(pieces) > 1 and f"{pieces[0].text}, {pieces[1].text}" in text:
        second = name_of(pieces[1])
        if second and second.organisation and len(pieces[0].words) == 1:
            return second if JOB_TITLES.covers(pieces[0].words) else second._replace(text=f"{name.text}, {second.text}")
    return name


def name_at(sheet: Sheet, line: Line) -> tuple[Name, Line] | None:
    """The name that starts on this line, and the line that it ends on."""
    if FORMS_OF_ADDRESS.covers(line.words) or PARTY_LABELS.covers(line.words):
        return None
    lines = [line]
    for below in sheet.column(line, 1, _MOST_LINES - 1):
        if not _runs_on(sheet, lines[-1], below):
            break
        lines.append(below)
    while lines:
        if name := leading_name(" ".join(part.text for part in lines)):
            return name, lines[-1]
        lines.pop()
    return None


def _runs_on(sheet: Sheet, line: Line, below: Line) -> bool:
    if not line.words or not below.words or len(pieces_of(line.text)) > 1 or legal_form_in(line.text):
        return False
    if not line.aligned_with(below) or ":" in below.text or pieces_of(below.text)[0].sort is not Sort.TEXT:
        return False
    if DESCRIPTIONS.covers(words_of(bare_name(below.text))) and legal_form_in(below.text):
        return True
    if (
        line.text.endswith("&")
        or line.words[-1] in CONNECTORS
        or below.text.startswith(("&", "und ", "and "))
        or opens_with_a_legal_form(below.text)
    ):
        return True
    if abs(line.size - below.size) > _SAME_SIZE * line.size * (2 if line.ocr else 1):
        return False
    rest = leading_name(below.text)
    if rest is None or FORMS_OF_ADDRESS.at(line.words):
        return False
    alone = len(line.words) == 1 and ORGANISATIONS.covers(line.words)
    short = len(words_of(rest.text)) == 1 and (sheet.is_large(line) or (rest.legal and len(line.words) == 1))
    return alone or short or below.text.startswith(("für ", "of ", "FÜR ", "OF "))
