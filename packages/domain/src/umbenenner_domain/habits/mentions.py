"""Find a sender that a page prints in the name that the user gave a file or a folder."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from umbenenner_domain.senders.legal_forms import LOWER_WORDS, SECTORS, TITLES
from umbenenner_domain.senders.spelling import name_words, telling_words
from umbenenner_domain.vocabulary.kinds import HEADINGS
from umbenenner_domain.vocabulary.parties import ORGANISATIONS
from umbenenner_domain.word_lists import EVERYDAY, frequency, is_brand, is_first_name, is_word
from umbenenner_domain.words import Words, words_of

_TOKEN = re.compile(r"[^\W\d_]+|\d+")
_DOMAIN = re.compile(r"[\w-]+\.[a-z]+")
_MOST_TOKENS = 8
_SHORTEST_PART, _SHORTEST_STEM, _LONGEST_INITIALS = 3, 4, 5


class Mention(NamedTuple):
    """`spelling` stands at `start:end`. A `generic` one, such as "Stadtwerke", could mean other senders too."""

    spelling: str
    start: int
    end: int
    generic: bool


class Printed(NamedTuple):
    """A name on a page. `brands` are those of its web domains. `foreign` are the page's towns and its recipient.

    `bracket` follows the name, as in "Amtsgericht Frankfurt (Oder)". `beside` are all names that the page offers.
    """

    name: str
    brands: frozenset[str] = frozenset()
    foreign: frozenset[str] = frozenset()
    acronyms: frozenset[str] = frozenset()
    bracket: str = ""
    beside: tuple[str, ...] = ()
    domains: frozenset[str] = frozenset()


def mention_in(text: str, printed: Printed) -> Mention | None:
    """The longest run of words that is the name, a telling part of it, its initials or its domain."""
    forms = _forms(printed)
    for key, start, end in _runs(text):
        if key in forms:
            spelling, generic = forms[key]
            typed = " ".join(text[start:end].replace("_", " ").split())
            if spelling or typed.isupper():  # "da" is a word, and "DA" are initials
                mention = Mention(spelling if typed.islower() else typed, start, end, generic)
                mention = _as_a_domain(mention, text, printed.domains)
                return _with_its_trade(_with_its_bracket(mention, text, printed.bracket), text, printed)
    return None


def _as_a_domain(mention: Mention, text: str, domains: frozenset[str]) -> Mention:
    """Some shops go by theirs, as "Muster.de" does."""
    typed = _DOMAIN.match(text, mention.start)
    return mention._replace(spelling=typed[0], end=typed.end()) if typed and typed[0].lower() in domains else mention


def _with_its_bracket(mention: Mention, text: str, bracket: str) -> Mention:
    rest = text[mention.end :]
    if mention.spelling.count("(") > mention.spelling.count(")") and rest.startswith(")"):
        return mention._replace(spelling=f"{mention.spelling})", end=mention.end + 1)
    if bracket and rest.startswith(bracket, 1):
        return mention._replace(spelling=f"{mention.spelling} {bracket}", end=mention.end + 1 + len(bracket))
    return mention


def _with_its_trade(mention: Mention, text: str, printed: Printed) -> Mention:
    """A logo may set "Physiotherapie" apart from "Muster"."""
    for other in printed.beside:
        if text.endswith((f"{other} ", f"{other}_"), 0, mention.start) and _is_a_trade(name_words(other), printed):
            return mention._replace(spelling=f"{other} {mention.spelling}", start=mention.start - len(other) - 1)
    return mention


def keys_in(text: str) -> set[str]:
    """The `sender_key` of each run of words."""
    return {key for key, _start, _end in _runs(text)}


@lru_cache(maxsize=4096)
def _runs(text: str) -> list[tuple[str, int, int]]:
    """Longest first. A run may begin with a title, as in "Dr. Muster", and ends with a word that counts."""
    tokens = [(words_of(token[0]), token.start(), token.end()) for token in _TOKEN.finditer(text)]
    keys = ["".join(telling_words(words)) for words, _start, _end in tokens]
    runs = []
    for first, (words, start, _end) in enumerate(tokens):
        for last in range(first, min(first + _MOST_TOKENS, len(tokens))):
            key, end = "".join(keys[first : last + 1]), tokens[last][2]
            begins = keys[first] or TITLES.issuperset(words)
            if begins and keys[last] and (not key.isdigit() or "&" in text[start:end]):
                runs.append((key, start, end))
    return sorted(runs, key=lambda run: (-len(run[0]), run[1]))


@lru_cache(maxsize=1024)
def _forms(printed: Printed) -> dict[str, tuple[str, bool]]:
    """By key: as the page spells it, which initials lack, and whether it is generic."""
    words = name_words(printed.name)
    forms = {brand: (brand.capitalize(), False) for brand in printed.brands if _is_telling(brand, printed)}
    initials = "".join(word[0] for word in words if word not in LOWER_WORDS)
    if 2 <= len(initials) <= _LONGEST_INITIALS:
        forms.setdefault(initials, ("", False))
    forms = dict.fromkeys(printed.acronyms, ("", False)) | forms
    as_printed = {key: printed.name[start:end] for key, start, end in reversed(_runs(printed.name))}
    for part, leads in _parts(words):
        key, generic = "".join(part), _is_generic(part)
        if part == words or _stands_for_the_name(part, leads, printed):
            forms[key] = (as_printed.get(key, printed.name), generic)
            for end in range(_SHORTEST_STEM, len(part[0])) if part[1:] else ():  # "Maler Muster" for "Malerbetrieb"
                forms.setdefault(part[0][:end] + "".join(part[1:]), forms[key])
    return forms


def _parts(words: Words) -> Iterator[tuple[Words, bool]]:
    """Each with whether the name begins with it."""
    for start in range(len(words)):
        yield from ((words[start:end], start == 0) for end in range(start + 1, len(words) + 1))


def _stands_for_the_name(part: Words, leads: bool, printed: Printed) -> bool:
    """Of "Muster Versicherung Köln" that is "Muster". The others would be a topic and a place."""
    if len("".join(part)) < _SHORTEST_PART or part[-1] in LOWER_WORDS:
        return False
    if leads and (len(part) > 1 or _is_in_capitals(part[0], printed.name) or ORGANISATIONS.covers(part)):
        return frequency(part[0]) < EVERYDAY or len(part) > 1
    is_person = len(part) > 1 and is_first_name(part[0])
    return is_person or _is_its_own_word(part, leads, printed) or any(_is_telling(word, printed) for word in part)


def _is_its_own_word(part: Words, leads: bool, printed: Printed) -> bool:
    """A coined word that it begins with, or all that follows its trade, as in "Bankhaus Ulrich"."""
    if len(part) > 1 or part[0] in printed.foreign or frequency(part[0]) >= EVERYDAY:
        return False
    if leads:
        return not (is_word(part[0]) or is_first_name(part[0]))
    *trade, last = name_words(printed.name)
    return last == part[0] and _is_a_trade(tuple(trade), printed) and not _is_generic(part)


def _is_telling(word: str, printed: Printed) -> bool:
    if len(word) < _SHORTEST_PART or word in printed.foreign or _is_generic((word,)) or frequency(word) >= EVERYDAY:
        return False
    return is_brand(word) or not (is_first_name(word) or (is_word(word) and word not in name_words(printed.name)))


def _is_in_capitals(word: str, name: str) -> bool:
    return word.upper() in name.split() and not name.isupper()


def _is_a_trade(words: Words, printed: Printed) -> bool:
    is_plain = len(words) == 1 and is_word(words[0]) and not (is_first_name(words[0]) or words[0] in printed.foreign)
    return _is_generic(words) or (is_plain and not HEADINGS.first(words))


def _is_generic(words: Words) -> bool:
    return all(ORGANISATIONS.covers((word,)) or SECTORS.covers((word,)) for word in words)
