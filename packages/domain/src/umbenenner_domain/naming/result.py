"""A document's fields, with the evidence for them and the alternatives."""

import datetime as dt
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from umbenenner_domain.fields import Engine, Fields
from umbenenner_domain.reasons import Reason, Topic
from umbenenner_domain.senders.knowledge import Identifier

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Evidence:
    """Where a value stands and why it counts.

    `box` is left, top, right, bottom as fractions of the upright page, and `turn` is that page's.
    `skew` is the clockwise angle around the middle of the page that brings the box onto its print.
    `why` is the rule's explanation, marked with `N_`.
    """

    page: int
    box: tuple[float, float, float, float]
    text: str
    why: str
    turn: int = 0
    skew: float = 0.0


@dataclass(frozen=True, slots=True)
class Candidate(Generic[T]):
    """A possible value. `confidence` is from 0 to 1. A date's `label` is what a lesson knows it by."""

    value: T
    confidence: float
    evidence: tuple[Evidence, ...] = ()
    label: str | None = None


@dataclass(frozen=True, slots=True)
class Naming:
    """The outcome of naming. With any `reasons`, the document goes to review.

    `dates` and `senders` are best first. `identifiers` are those that may belong to the sender.
    `learned` says that a lesson chose the sender. `language` is the document's ISO 639-1 code.
    `confidence` is the estimated chance that both date and sender are right, where there is an estimate.
    """

    fields: Fields
    engine: Engine = Engine.OFFLINE
    reasons: tuple[Reason, ...] = ()
    dates: tuple[Candidate[dt.date], ...] = ()
    senders: tuple[Candidate[str], ...] = ()
    recipient: str | None = None
    identifiers: frozenset[Identifier] = frozenset()
    learned: bool = False
    language: str | None = None
    confidence: float | None = None

    def with_doubt(self, topic: Topic, doubt: Reason | None) -> "Naming":
        """This doubt, or none, takes the place of those on the same topic."""
        others = tuple(reason for reason in self.reasons if reason.topic is not topic)
        return replace(self, reasons=(*others, doubt) if doubt else others)
