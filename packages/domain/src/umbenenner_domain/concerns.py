"""Whom a document concerns: a client of the office, or a member of the family."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from umbenenner_domain.reasons import N_, Reason
from umbenenner_domain.words import plain_words

NOBODY = Reason("concerns_nobody", N_("None of your clients is named in the document. Choose whom it concerns."))
_SEVERAL = N_("The document names several of your clients: {0}. Choose whom it concerns.")

_AND = re.compile(r"[&+]|\b(?:und|and|u)\b", re.IGNORECASE)
_DATE_OR_AMOUNT = re.compile(r"(?<![\w.,])(\d\d?\.\d\d?\.(?:\d\d){1,2}|[\d.']+,\d\d|[\d,']+\.\d\d)(?![.,]?\w)")
_NAME = r"[A-ZÄÖÜ][^\W\d]{1,30}(?:-[^\W\d]{1,30})?"
# Not in a list of whole names, such as "Max Muster, Erika Probe".
_INVERTED = re.compile(rf"(?<![\w-])({_NAME}), ({_NAME})(?![\w-]| [A-ZÄÖÜ][^\W\d])")
_INTERRUPTED = re.compile(rf"(?<![\w-])({_NAME}) (?:[A-Z]\.|(?:und|UND|u\.|and|&) {_NAME}) ({_NAME})(?![\w-])")
_A_LEGAL_FORM = re.compile(r" (?:g?gmbh|ag|kg|ug|se|ohg|gbr|e [kv]|ltd|inc|llc)\b")
_HYPHEN_IN_A_NAME = re.compile(r"(?<=[^\W\d])-(?=[^\W\d])")


@dataclass(frozen=True, slots=True)
class Client:
    """`name` fills `{concerns}`. `marks` are the names and numbers that show whom a document concerns."""

    name: str
    marks: tuple[str, ...] = ()

    @property
    def sought(self) -> tuple[str, ...]:
        return self.marks or (self.name,)


class _Place(NamedTuple):
    """Where a mark stands, `whole` or without its legal form."""

    start: int
    end: int
    whole: bool


def concerned(
    clients: Sequence[Client], text: str, recipient: str | None = None
) -> tuple[str | None, tuple[Reason, ...]]:
    """The one client whom a document is addressed to or else names, or the reason for review."""
    found = _named_in(text, clients)
    addressed = _named_in(recipient or "", clients)
    if addressed and not (found and _has_company(recipient or "", addressed)):
        found = addressed
    if len(found) == 1:
        return found[0].name, ()
    names = ", ".join(client.name for client in found)
    return None, (Reason("concerns_several", _SEVERAL, (names,)) if found else NOBODY,)


def _named_in(text: str, clients: Sequence[Client]) -> list[Client]:
    """Where both are clients, "Hans Müller GmbH" does not name "Müller GmbH" too."""
    if not clients:
        return []
    lines = _comparable("\n".join([text, *_plain_forms(text)]))
    solid = "".join(plain_words(lines))
    found = [(client, place) for client in clients for mark in client.sought for place in _places(mark, lines, solid)]
    outermost = set(_outermost({place for _client, place in found}))
    return list(dict.fromkeys(client for client, place in found if place in outermost))


def _outermost(places: set[_Place]) -> Iterator[_Place]:
    reached = 0
    for place in sorted(places, key=lambda place: (place.start, -place.end, not place.whole)):
        if place.end > reached:
            reached = place.end
            yield place


def _plain_forms(text: str) -> Iterator[str]:
    """Gives "Erika Muster" for "Muster, Erika", "Erika M. Muster" and "Erika und Max Muster"."""
    yield from (f"{first} {last} x" for last, first in _INVERTED.findall(text))
    yield from (f"{first} {last} x" for first, last in _INTERRUPTED.findall(text))


def _has_company(recipient: str, addressed: Sequence[Client]) -> bool:
    """In "Erika und Max Muster" only Max has his whole name, yet the letter is to both."""
    return bool(_AND.search(recipient)) and not any(_AND.search(mark) for c in addressed for mark in c.sought)


def _comparable(text: str) -> str:
    """Lines of plain words. Double names keep their hyphen, and x seals off dates and amounts from numbers."""
    text = _DATE_OR_AMOUNT.sub(lambda figure: re.sub(r"^|\D|$", "x", figure[0]), text)
    lines = (_HYPHEN_IN_A_NAME.split(line) for line in text.splitlines())
    return "\n".join("-".join(" ".join(plain_words(piece)) for piece in line) for line in lines)


def _places(mark: str, lines: str, solid: str) -> Iterator[_Place]:
    """A firm's name of several words needs no legal form, but must not have another."""
    yield from (_Place(*match.span(), True) for match in _matches(mark, lines, solid))
    bare, *form = _A_LEGAL_FORM.split(" ".join(plain_words(mark)), 1)
    if form and " " in bare:
        matches = _matches(bare, lines, solid)
        yield from (_Place(*it.span(), False) for it in matches if not _A_LEGAL_FORM.match(lines, it.end()))


def _matches(mark: str, lines: str, solid: str) -> Iterator[re.Match[str]]:
    """A name matches as whole words. A number matches however it is grouped, but not as part of a longer one."""
    parts = plain_words(_comparable(mark))
    joined = "".join(parts)
    if not joined or joined not in solid:
        return iter(())
    if any(character.isdigit() for character in joined):
        return re.finditer(rf"(?<!\w)(?<!\d ){'[ -]?'.join(joined)}(?!\w| \d)", lines)
    return re.finditer(r"(?<![\w-])" + r"[\s-]+".join(parts) + r"(?![\w-])", lines)
