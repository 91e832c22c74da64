"""Write the outcome of checking one field into a naming."""

from dataclasses import replace
from typing import TypeVar

from umbenenner_domain.naming.result import Candidate, Evidence, Naming
from umbenenner_domain.reasons import Reason

T = TypeVar("T")

_ACCEPTED, _DOUBTED = 0.9, 0.5


def doubts_about(topic: str, naming: Naming) -> list[Reason]:
    return [reason for reason in naming.reasons if topic in reason.code]


def with_doubts(topic: str, naming: Naming, doubt: Reason | None) -> Naming:
    """This doubt, or none, takes the place of those on the same topic."""
    others = tuple(reason for reason in naming.reasons if topic not in reason.code)
    return replace(naming, reasons=(*others, doubt) if doubt else others)


def with_first(
    candidates: tuple[Candidate[T], ...], value: T, place: Evidence, doubt: Reason | None
) -> tuple[Candidate[T], ...]:
    """The model's value leads. Where the page offered it too, it keeps that evidence and label."""
    offered = next((candidate for candidate in candidates if candidate.value == value), Candidate(value, 0, (place,)))
    first = replace(offered, confidence=_DOUBTED if doubt else _ACCEPTED)
    return (first, *(candidate for candidate in candidates if candidate is not offered))
