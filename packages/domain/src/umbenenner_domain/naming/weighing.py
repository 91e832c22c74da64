"""Turn evidence into a ranking, and a ranking into confidence."""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Rule(NamedTuple):
    """One kind of evidence: what it weighs, and how it explains itself. `why` is marked with `N_`."""

    weight: float
    why: str


class Bar(NamedTuple):
    """A value is offered from `least`, and filed without review from `sure` with a lead of `margin`."""

    least: float
    sure: float
    margin: float

    def confidences(self, scores: Sequence[float]) -> list[float]:
        """Each score's share of the odds, against the others and against "none of these"."""
        odds = [math.exp(score) for score in scores]
        total = sum(odds) + math.exp(self.sure - self.margin)
        return [round(odd / total, 2) for odd in odds]
