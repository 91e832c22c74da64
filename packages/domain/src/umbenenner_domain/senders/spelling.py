"""One spelling for one sender."""

import re
from functools import lru_cache

from umbenenner_domain.naming.words import Words, words_of
from umbenenner_domain.senders.legal_forms import LOWER_WORDS, SHORT_WORDS, TITLES, legal_form_in

LONGEST_NAME = 200

_LETTERS = re.compile(r"[^\W\d_]+")
_TRAILING_BRACKET = re.compile(r"(?<=\S) ?\([^()]*\)?$")
_UMLAUT = re.compile(r"(?<=[aou])e")
_VOWELS = frozenset("AEIOUYÄÖÜÉÈ")
_AND = frozenset({"und", "and", "et", "u"})
_EDGES = " ,;:-–—|·•*&+/_=~\"'„“”«»®™©"


def short_name(name: str) -> str:
    """The name as a file name shows it: without its legal form and what follows that, and not in capitals."""
    return calm(bare_name(name))


def bare_name(name: str) -> str:
    """The name as printed, up to its legal form."""
    name = " ".join(name[:LONGEST_NAME].split())
    form = legal_form_in(name)
    bare = name[: form.start()] if form else _TRAILING_BRACKET.sub("", name)
    return bare.strip(_EDGES) or name


def calm(text: str) -> str:
    """Take the shouting out of a text. Acronyms and codes stay as they are."""
    shouted = text.isupper() and " " in text

    def calmed(match: re.Match[str]) -> str:
        word = match[0]
        if not word.replace("ß", "").isupper() or text[match.end() : match.end() + 1].isdigit():
            return word
        if match.start() and text[match.start() - 1] == "'" and len(word) == 1:
            return word.lower()
        plain = "".join(words_of(word))
        if shouted and (plain in SHORT_WORDS or (plain in LOWER_WORDS and match.end() < len(text))):
            return word.lower() if match.start() and plain in LOWER_WORDS else word.capitalize()
        syllable = shouted and match.start() > 0 and [letter in _VOWELS for letter in word] == [False, True, False]
        acronym = (len(word) <= (3 if shouted else 4) and not syllable) or _VOWELS.isdisjoint(word)
        return word if acronym else word.capitalize()

    return _LETTERS.sub(calmed, text)


@lru_cache(maxsize=1024)
def name_words(name: str) -> Words:
    """The words that tell this sender from others, in one spelling."""
    words = words_of(bare_name(name))
    return telling_words(words) or words


def telling_words(words: Words) -> Words:
    return tuple(without_umlauts(word) for word in words if word not in TITLES and word not in _AND)


def without_umlauts(word: str) -> str:
    """Makes `mueller` equal to `muller`, which is what `words_of` makes of `Müller`."""
    return _UMLAUT.sub("", word)


def sender_key(name: str) -> str:
    """Equal for spellings that differ in case, punctuation, umlauts, titles or legal form."""
    return "".join(name_words(name))
