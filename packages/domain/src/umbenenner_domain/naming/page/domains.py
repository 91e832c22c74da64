"""The web and mail domains on a page, and the names that they spell."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from umbenenner_domain.naming.page.layout import Line, Sheet
from umbenenner_domain.vocabulary.addresses import SHARED_DOMAINS
from umbenenner_domain.vocabulary.languages import CONNECTORS
from umbenenner_domain.vocabulary.parties import ORGANISATIONS
from umbenenner_domain.words import Words, without_umlauts, words_of

# A mailbox that a firm prints for its customers. One with a person's name may as well be the recipient's.
ROLE_MAIL = re.compile(r"\b(?:info|hello|office|contact|kontakt|mail|support|service|sales|billing|post)@")
_HAS_DOMAIN = re.compile(r"\w\.[A-Za-z]{2}")
_DOMAIN = re.compile(
    r"(?:(?:@|www\.|//(?:www\.)?)((?:[\w-]{1,63}\.){1,4}[a-z]{2,10})"
    r"|(?<![\w.@-])((?:[\w-]{2,63}\.){1,3}(?:de|com|at|ch|fr|nl|org|net|eu|uk|io)))(?![\w@-]|\.\w)"
)
_SECOND_LEVELS = frozenset({"co", "com", "org", "gov", "gv", "ac", "net", "gouv"})
_SHORTEST_PART = 4


@dataclass(frozen=True, slots=True)
class Host:
    """Of `mail.beispiel-bau.de`, the `stem` is `beispiel-bau`, and the `key` is `beispielbau`."""

    host: str
    stem: str
    key: str

    def is_shared(self) -> bool:
        return self.stem.replace("-", "") in SHARED_DOMAINS

    def spells(self, name: Words) -> bool:
        """Whether this could be the domain of a sender with these `name_words`."""
        key = "".join(name)
        if key == self.key or (len(self.key) >= _SHORTEST_PART and not self.is_shared() and self.key in key):
            return True
        if self.is_shared():
            return False
        parts = [without_umlauts(part) for part in words_of(self.stem)]
        telling = [word for word in name if word not in CONNECTORS and not ORGANISATIONS.at((word,))]
        initials = "".join(word[0] for word in name if word not in CONNECTORS)
        if len(initials) > 2 and initials in parts:
            return True
        return any(word in parts or (len(word) >= _SHORTEST_PART and word in self.key) for word in telling[:1])


@dataclass(frozen=True, slots=True)
class Domain(Host):
    line: Line


def host_of(host: str) -> Host:
    labels = host.split(".")
    stem = labels[-3] if len(labels) > 2 and labels[-2] in _SECOND_LEVELS else labels[max(len(labels) - 2, 0)]
    return Host(host, stem, "".join(map(without_umlauts, words_of(stem))))


def domains_on(sheet: Sheet) -> Iterator[Domain]:
    for line in sheet.lines:
        if "." in line.text and _HAS_DOMAIN.search(line.text):
            for match in _DOMAIN.finditer(line.text.lower()):
                found = host_of((match[1] or match[2]).removeprefix("www."))
                if found.key:
                    yield Domain(found.host, found.stem, found.key, line)
