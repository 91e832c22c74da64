"""Cut a line into its parts, and tell streets, towns and contact details from the rest."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from umbenenner_domain.naming.page.layout import PRICE, Line
from umbenenner_domain.vocabulary import addresses as vocabulary
from umbenenner_domain.vocabulary.languages import UK_POSTCODE, US_TOWN
from umbenenner_domain.words import Words, words_of


class Sort(Enum):
    STREET = auto()
    TOWN = auto()
    HOUSE = auto()  # words and a number: a street only if a town follows
    CONTACT = auto()
    REGISTER = auto()
    BANK = auto()
    TEXT = auto()

    __hash__ = object.__hash__  # an enum's own hash is slow


class Piece(NamedTuple):
    text: str
    words: Words
    sort: Sort


ADDRESS = frozenset({Sort.STREET, Sort.TOWN})
DETAILS = frozenset({Sort.CONTACT, Sort.REGISTER})
ACCOUNT = re.compile(r"\b[A-Z]{2}\d\d(?: ?\d{4}){3}")

_SEPARATOR = re.compile(
    r"(?=[ ,|·•∙●▪■◆¦;*-])(?: ?[|·•∙●▪■◆¦;*] ?| [-–—/] |(?<=\d)- (?=\d{5})"
    r"|,(?! ?(?i:inc|llc|ltd|llp|n\.a|l\.p)\b)(?!\d\d\b)"
    r"(?<![A-Z]{2},(?= ?\d{5}(?:-\d{4})?$)) ?"
    # Return lines may have nothing but spaces between name, street and town.
    r"|(?<=[a-zA-Z.]) (?=(?:[A-ZÄÖÜ][\w-]{2,30}(?:straße|strasse|str\.|weg|platz|allee|gasse)"
    r"|[A-ZÄÖÜ]\w{2,30}er (?:Straße|Strasse|Str\.|Weg|Platz|Allee)|Postfach) ?\d|\d{5} [A-ZÄÖÜ][a-zäöü])"
    r"|(?<=GmbH|e\.V\.) (?=[^\d&]{3,30} \d))"
)
# The commas of "Probe, Muster & Beispiel" separate nothing.
_PARTNERS = re.compile(
    r"(?:[A-ZÄÖÜ][^\W\d]{1,20}[,.] ){1,5}[A-ZÄÖÜ][^\W\d]{1,20},? (?:& ?|(?:\+|and|AND|und) )(?=[A-ZÄÖÜ])"
)
_TOWN = re.compile(
    r"^(?:[A-Z]{1,2} ?- ?|[A-Z]{1,2} )?(?:\d{5}|(?!19\d\d|20[0-3]\d)\d{4}(?: ?[A-Z]{2})?) ?[A-ZÀ-Ý][^\W\d]"
    rf"|{US_TOWN}|{UK_POSTCODE}|\b[A-Z]\d[A-Z] ?\d[A-Z]\d\b"
    r"|\b(?:NSW|VIC|QLD|ACT|TAS|WA|SA) \d{4}$|^\d{5}$"
    r"|[a-zA-Z] ?[-–] ?[1-8]\d\d ?\d{3}\.?$|^(?:Singapore|SINGAPORE) \d{6}$"
)
_HOUSE = re.compile(
    r"[^\d:]{3,40} \d{1,4} ?[a-zA-Z]?(?: ?[-–/] ?\d{1,4}){0,2}$|(?i:no\.? ?)?\d{1,5}[A-Za-z]?,? [^\d:]{4,40}$"
)
_CONTACT = re.compile(r"[@.](?<=\w.)(?:(?<=@)\w|(?<=\.)(?:de|com|at|ch|fr|nl|org|net|eu|uk)\b)")
_PHONE = re.compile(r"\+?[\d ()./-]{9,}$|[TFMEW][:.]? [+(\d]")
_DIGIT = re.compile(r"\d")
_LONGEST_STREET = 9


@lru_cache(maxsize=8192)
def pieces_of(text: str) -> tuple[Piece, ...]:
    firm = partners[0] if (partners := _PARTNERS.match(text)) else ""
    first, *others = _SEPARATOR.split(text[len(firm) :])
    parts = (part.strip() for part in (firm + first, *others))
    pieces = [Piece(part, words, _sort_of(part, words)) for part in parts if (words := words_of(part))]
    for at, piece in enumerate(pieces[:-1]):
        if piece.sort is Sort.HOUSE and pieces[at + 1].sort is Sort.TOWN:
            pieces[at] = piece._replace(sort=Sort.STREET)
    return tuple(pieces)


def sorts_of(line: Line) -> list[Sort]:
    return _sorts_in(line.text)


@lru_cache(maxsize=8192)
def _sorts_in(text: str) -> list[Sort]:
    return [piece.sort for piece in pieces_of(text)]


def is_address_line(line: Line) -> bool:
    return not line.prose and not ADDRESS.isdisjoint(sorts_of(line))


def _sort_of(text: str, words: Words) -> Sort:
    numbered = _DIGIT.search(text) is not None
    if words[0] in vocabulary.CONTACT_WORDS and (numbered or len(words) == 1 or ":" in text or "." in text):
        return Sort.CONTACT
    if not vocabulary.BANK_DETAILS.isdisjoint(words):
        return Sort.BANK
    register = vocabulary.REGISTER_WORDS.first(words)
    if register and (register.start == 0 or numbered) and not PRICE.search(text) and "%" not in text:
        return Sort.REGISTER
    if _CONTACT.search(text) or _PHONE.match(text):
        return Sort.CONTACT
    if len(words) > _LONGEST_STREET:
        return Sort.TEXT
    return _sort_of_numbered(text, words) if numbered else _sort_of_plain(words)


def _sort_of_plain(words: Words) -> Sort:
    return Sort.STREET if vocabulary.STREET_STARTS.at(words) else Sort.TEXT


def _sort_of_numbered(text: str, words: Words) -> Sort:
    if PRICE.search(text):
        return Sort.TEXT
    if vocabulary.STREETS.first(words) or vocabulary.STREET_STARTS.first(words):
        return Sort.STREET
    if _TOWN.search(text):
        return Sort.TOWN
    return Sort.HOUSE if _HOUSE.match(text) else Sort.TEXT
