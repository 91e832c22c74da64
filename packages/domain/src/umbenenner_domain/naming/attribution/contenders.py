"""Gather the names of a document: each once, with all the places where it stands."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from umbenenner_domain.naming.attribution.cast import Cast
from umbenenner_domain.naming.attribution.phrases import Phrase, phrases_on
from umbenenner_domain.naming.attribution.signs import Sign
from umbenenner_domain.naming.page.layout import Line
from umbenenner_domain.naming.result import Evidence
from umbenenner_domain.reading import Origin
from umbenenner_domain.senders.spelling import name_words, sender_key, short_name
from umbenenner_domain.words import Words

# Names are compared in pairs. Of a long list, those with a sign or a legal form are kept first.
_MOST = 120
_GARBLED = re.compile(r"[^\0-\u024f’–—]|\w[!|¡«»®©~^*\\]+[^\W\d]")
_DEEP_LINK = re.compile(r"/[^\s/]+/\S")
_MOST_PLACES = 6
_TRUST = {Origin.PRINT: 3, Origin.SCAN: 2, Origin.LAYER: 1, Origin.LOGO: 1}


@dataclass(slots=True)
class Contender:
    """One name in all its spellings. `key` is its `sender_key`."""

    key: str
    words: Words
    phrases: list[Phrase] = field(default_factory=list)
    signs: dict[Sign, Line] = field(default_factory=dict)

    def best_phrase(self) -> Phrase:
        """Print outranks OCR, mixed case capitals, and umlauts their absence. Then the places vote."""
        if len(self.phrases) == 1:
            return self.phrases[0]
        votes = Counter(phrase.text for phrase in self.phrases)

        def quality(phrase: Phrase) -> tuple[object, ...]:
            text = phrase.text
            mixed = not (text.isupper() or text.islower())
            return phrase.cut != "domain", _TRUST[phrase.line.origin], mixed, not text.isascii(), votes[text]

        return max(self.phrases, key=quality)

    def spelling(self) -> str:
        return _short(self.best_phrase().text)[0]

    def evidence(self) -> tuple[Evidence, ...]:
        """The place that gave the spelling comes first."""
        best = self.best_phrase()
        signs = [sign for sign in Sign if sign in self.signs]
        own = next((sign for sign in signs if self.signs[sign] is best.line), Sign.ELSEWHERE)
        others = (self.signs[sign].evidence(sign.value) for sign in signs if sign is not own)
        return (best.line.evidence(own.value, best.last_line), *others)


def contenders_of(cast: Cast) -> list[Contender]:
    found: dict[str, Contender] = {}

    def add(phrase: Phrase) -> Contender:
        _, words, key = _short(phrase.text)
        contender = found.get(key) or found.setdefault(key, Contender(key, words))
        if len(contender.phrases) < _MOST_PLACES and all(other.line is not phrase.line for other in contender.phrases):
            contender.phrases.append(phrase)
        return contender

    for sheet in cast.paper.sheets:
        for phrase in phrases_on(sheet, cast):
            add(phrase)
    for name, sign, line in cast.clues():
        contender = add(Phrase(name.text, line, line, "clue", name.legal))
        if sign is not Sign.ELSEWHERE:
            contender.signs.setdefault(sign, line)
    for phrase in _unprinted(cast, found):
        add(phrase)
    if author := found.get(sender_key(cast.paper.reading.metadata_author or "")):
        author.signs[Sign.AUTHOR] = author.phrases[0].line
    legible = (name for key, name in found.items() if key and not _GARBLED.search(name.best_phrase().text))
    possible = (name for name in legible if name.words[0] not in cast.framing and name.key not in cast.framing)
    kept = sorted(possible, key=lambda contender: (not contender.signs, not contender.phrases[0].legal))[:_MOST]
    for domain in cast.domains:
        for contender in kept:
            if Sign.DOMAIN not in contender.signs and domain.spells(contender.words):
                contender.signs[Sign.DOMAIN] = domain.line
    return kept


def _unprinted(cast: Cast, found: dict[str, Contender]) -> Iterator[Phrase]:
    """A sender whose logo is a picture may be named by its domain alone. A link deep into a site cites it."""
    for domain in cast.domains[:4]:
        cited = _DEEP_LINK.match(domain.line.text.lower().partition(domain.host)[2])
        if not domain.is_shared() and domain.key not in found and not cited:
            yield Phrase(domain.stem.replace("-", " ").title(), domain.line, domain.line, "domain", False)


@lru_cache(maxsize=4096)
def _short(text: str) -> tuple[str, Words, str]:
    name = short_name(text)
    words = name_words(name)
    return name, words, "".join(words)
