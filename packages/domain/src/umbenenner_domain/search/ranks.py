"""How well a document answers a search, as a condition on its terms that an index can answer."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from umbenenner_domain.search.wishes import Term, Ways, Wish


class Rank(Enum):
    """Best first. A document's names are its fields and its file names."""

    NAMED = auto()  # its names have all that is sought
    PARTLY_NAMED = auto()  # they have some of it as whole words, and its text has the rest so
    WHOLE_WORDS = auto()
    PARTS = auto()  # something is only a part of a word


class Has(NamedTuple):
    """In its names, or else in its text."""

    term: Term
    in_names: bool


class AllOf(NamedTuple):
    parts: tuple["Condition", ...]


class AnyOf(NamedTuple):
    """Without parts, no document meets it."""

    parts: tuple["Condition", ...]


class Without(NamedTuple):
    met: "Condition"
    unmet: "Condition"


Condition = Has | AllOf | AnyOf | Without


def condition_for(wishes: Sequence[Wish], rank: Rank | None) -> Condition:
    """Each hit has one rank; None stands for any. There must be a wish."""
    # An open term costs time for each document that has it, and again wherever it stands. So they stand seldom.
    named = _all(_in_names(wish.ways) for wish in wishes)
    closed = tuple(_in_names(_closed(wish.exact)) for wish in wishes)
    whole = _all(AnyOf((name, _in_text(wish.exact))) for name, wish in zip(closed, wishes, strict=True))
    at_all = _all(AnyOf((_in_names(wish.ways), _in_text(wish.ways))) for wish in wishes)
    alone = len(wishes) == 1
    conditions: dict[Rank | None, Condition] = {
        None: at_all,
        Rank.NAMED: named,
        Rank.PARTLY_NAMED: AnyOf(()) if alone else Without(AllOf((whole, AnyOf(closed))), named),
        Rank.WHOLE_WORDS: Without(Without(whole, AnyOf(closed)), named),
        Rank.PARTS: Without(Without(_in_text(wishes[0].ways) if alone else at_all, whole), named),
    }
    return conditions[rank]


def _closed(ways: Ways) -> Ways:
    return tuple(tuple(Term(term.text) for term in way) for way in ways)


def _all(parts: Iterable[Condition]) -> AllOf:
    return AllOf(tuple(parts))


def _in_names(ways: Ways) -> AnyOf:
    return AnyOf(tuple(_all(Has(term, in_names=True) for term in way) for way in ways))


def _in_text(ways: Ways) -> AnyOf:
    return AnyOf(tuple(_all(Has(term, in_names=False) for term in way) for way in ways))
