"""One spelling for one sender."""

import re
from functools import lru_cache
from itertools import filterfalse

from umbenenner_domain.senders.legal_forms import (
    ADDITIONS,
    BRANCHES,
    LOWER_WORDS,
    MARKETS,
    SECTORS,
    SHORT_WORDS,
    TITLES,
    legal_form_in,
)
from umbenenner_domain.vocabulary.parties import ORGANISATIONS
from umbenenner_domain.word_lists import frequency, is_brand, is_first_name, is_surname
from umbenenner_domain.words import Words, without_umlauts, words_of

LONGEST_NAME = 200

_LONGEST_ADDITION = 4  # words
_SHORT, _LONGEST_ACRONYM = 3, 6  # letters
_COMMON = 4  # on the Zipf scale
_LETTERS = re.compile(r"[^\W\d_]+")
_TRAILING_BRACKET = re.compile(r"(?<=\S) ?\([^()]*\)?$")
_HYPHEN_AND_FORM = re.compile(r"(?:(?<=ung)s|(?<=\w))-(?:AG|KG|UG)\b.*")
_IN_A_CODE = re.compile(r"[-/_]?\d")
_THREE_IN_CAPITALS = re.compile(r"\b[A-ZÄÖÜ]{4,}(?:(?: \d+)? [A-ZÄÖÜ]{2,}\b){2}")
_TWO_CAPITALS = re.compile(r"[^\W\d_a-z]{2}|['’][^\W\d_a-z]")
_INITIAL = re.compile(r"\b\w\.$")
_VOWELS = frozenset("aeiouy")
_ONE_SOUND = re.compile("sch|[cpst]h|ck|pf|tz|n[dgk]|s[pst]|dt|ll|tt|ff|mm|nn")
_UNSPEAKABLE = re.compile("[^aeiouy]{4}|^[^aeiouy]{2}[^aeiouylrw]")
_UNTELLING = TITLES | {"und", "and", "et", "u"}
_EDGES = " ,;:-–—|·•*&+/_=~\"'„“”«»®™©"


@lru_cache(maxsize=4096)
def short_name(name: str) -> str:
    """The name as a person would write it: without its legal form and what a register adds, and not in capitals."""
    tokens = _HYPHEN_AND_FORM.sub("", bare_name(name)).split()
    branch = next((at for at in range(1, len(tokens)) if BRANCHES.covers(words_of(tokens[at]))), None)
    if branch and _stands_alone(tokens[:branch]):
        del tokens[branch:]
    while length := _addition_at_the_end(tokens):
        del tokens[-length:]
    return calm(" ".join(tokens).strip(_EDGES) or " ".join(tokens))


def _addition_at_the_end(tokens: list[str]) -> int:
    """How many tokens can go."""
    for length in range(min(_LONGEST_ADDITION, len(tokens) - 1), 0, -1):
        words = words_of(" ".join(tokens[-length:])) if tokens[-length][0].isalpha() else ()
        if (ADDITIONS.covers(words) or MARKETS.covers(words)) and _stands_alone(tokens[:-length]):
            return length
    return 0


def _stands_alone(tokens: list[str]) -> bool:
    """Not "Bank of" or "Finanzamt", which need what follows."""
    words = words_of(" ".join(tokens))
    if not words or words[-1] in LOWER_WORDS or tokens[-1] in ("&", "+") or tokens[-1][1:].endswith("-"):
        return False
    return not ORGANISATIONS.covers(words) and not SECTORS.covers(words)


@lru_cache(maxsize=8192)
def bare_name(name: str) -> str:
    """The name as printed, up to its legal form."""
    name = " ".join(name[:LONGEST_NAME].split())
    form = legal_form_in(name)
    bare = name[: form.start()] if form else _TRAILING_BRACKET.sub("", name) if "(" in name else name
    return bare.strip(_EDGES) or name


def calm(text: str) -> str:
    """Take the shouting out of a text. Acronyms and codes stay as they are."""
    if not _TWO_CAPITALS.search(text) and not text.isupper():
        return text
    shouted = (text.replace("ß", "").isupper() and " " in text) or _THREE_IN_CAPITALS.search(text) is not None

    def calmed(match: re.Match[str]) -> str:
        word = match[0]
        if not _shouts(word) or _IN_A_CODE.match(text, match.end()):
            return word
        if match.start() and text[match.start() - 1] in "'’" and len(word) == 1:
            return word.lower()
        plain = "".join(words_of(word))
        if len(word) < _SHORT and _INITIAL.search(text, 0, match.start()):
            return word
        if shouted and plain in LOWER_WORDS and match.end() < len(text):
            return word.lower() if match.start() else word.capitalize()
        return word if _is_acronym(plain, shouted) else word.capitalize()

    return _LETTERS.sub(calmed, text)


def _shouts(word: str) -> bool:
    """OCR takes one capital in a long word for its small letter."""
    small = sum(map(str.islower, word.replace("ß", "")))
    return word[0].isupper() and (small == 0 or (small == 1 and len(word) > _LONGEST_ACRONYM and word[-1].isupper()))


def _is_acronym(word: str, shouted: bool) -> bool:
    """Among small letters, a short word is in capitals for a reason. Among capitals, the word lists decide."""
    if len(word) > _LONGEST_ACRONYM or (shouted and word in SHORT_WORDS):
        return False
    if len(word) < _SHORT or _VOWELS.isdisjoint(word):
        return True
    if len(word) > _SHORT + 1:
        return _UNSPEAKABLE.search(_ONE_SOUND.sub("x", word)) is not None and frequency(word) < _COMMON
    if not shouted:
        return len(word) == _SHORT or frequency(word) <= _COMMON
    if frequency(word) > _COMMON or is_first_name(word) or is_surname(word):
        return False
    return len(word) == _SHORT or (is_brand(word) and frequency(word) < _COMMON)


@lru_cache(maxsize=8192)
def name_words(name: str) -> Words:
    """The words that tell this sender from others, in one spelling."""
    words = words_of(bare_name(name))
    return telling_words(words) or words


def telling_words(words: Words) -> Words:
    return tuple(map(without_umlauts, filterfalse(_UNTELLING.__contains__, words)))


def sender_key(name: str) -> str:
    """Equal for spellings that differ in case, punctuation, umlauts, titles or legal form."""
    return "".join(name_words(name))


def sender_keys(printed: str) -> tuple[str, ...]:
    """The keys under which a lesson may know a printed name: that of all of it, then that of its short form."""
    return tuple(dict.fromkeys((sender_key(printed), sender_key(short_name(printed)))))
