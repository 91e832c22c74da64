"""Write the outcome of checking one field into a naming."""

import math
from dataclasses import replace
from typing import TypeVar

from umbenenner_domain.naming.result import Candidate, Evidence, Naming
from umbenenner_domain.naming.scoring import chances_of, log_odds
from umbenenner_domain.reasons import Reason, Topic

T = TypeVar("T")

# A model's answer is one more witness: it multiplies the odds of its value by this. No provider's answers were at
# hand to fit it on. It lets the model settle a value to which the page gives a chance of one in three.
_MODELS_WEIGHT = math.log(30)
_LEAST = 0.02  # the chance of a value that is printed, but that the page does not put forward


def doubts_about(topic: Topic, naming: Naming) -> list[Reason]:
    return [reason for reason in naming.reasons if reason.topic is topic]


def with_first(
    candidates: tuple[Candidate[T], ...], value: T, place: Evidence | None = None, chance: float = 0
) -> tuple[Candidate[T], ...]:
    """The model's value leads. `chance` is what the page gave to another form of it."""
    unranked = Candidate(value, 0, (place,) if place else ())
    offered = next((candidate for candidate in candidates if candidate.value == value), unranked)
    [confidence] = chances_of([log_odds(max(offered.confidence, chance, _LEAST)) + _MODELS_WEIGHT])
    return (replace(offered, confidence=confidence), *(other for other in candidates if other is not offered))
