"""Turn a candidate's features into a fitted score, and the scores of rivals into chances."""

import math
from collections.abc import Mapping, Sequence
from itertools import repeat
from operator import mul
from typing import NamedTuple, TypeAlias

Features: TypeAlias = Mapping[str, float]  # what is left out is 0
# A leaf's value, or a feature, a threshold, the branch for values up to it, and the branch for those above.
Tree: TypeAlias = "float | tuple[str, float, Tree, Tree]"
_LEAST = 1e-5
_HOPELESS = 6.0  # so far behind the best by the weights alone


class Scorer(NamedTuple):
    """A weight for each feature, and trees for what features mean together."""

    weights: Mapping[str, float]
    trees: Sequence[Tree] = ()

    def score(self, features: Features) -> float:
        return self.scores([features])[0]

    def scores(self, rivals: Sequence[Features]) -> list[float]:
        """Each candidate's log odds against none being right. Trees are not asked about a hopeless one."""
        weight = self.weights.get
        sums = [sum(map(mul, map(weight, features, repeat(0.0)), features.values())) for features in rivals]
        least = max(sums, default=0) - _HOPELESS
        return [total + self._leaves(row) if total > least else total for total, row in zip(sums, rivals, strict=True)]

    def chances(self, rivals: Sequence[Features]) -> list[float]:
        return chances_of(self.scores(rivals))

    def _leaves(self, features: Features) -> float:
        value, total = features.get, 0.0
        for node in self.trees:
            while type(node) is tuple:
                node = node[3] if value(node[0], 0.0) > node[1] else node[2]
            total += node  # type: ignore[operator]
        return total


def chances_of(scores: Sequence[float]) -> list[float]:
    """What they leave of 1 is the chance that none is right."""
    top = max([0.0, *scores])
    odds = [math.exp(score - top) for score in scores]
    total = sum(odds) + math.exp(-top)
    return [odd / total for odd in odds]


def log_odds(chance: float) -> float:
    bounded = min(max(chance, _LEAST), 1 - _LEAST)
    return math.log(bounded / (1 - bounded))


def how_often(count: int) -> float:
    """A count as a feature, from 0 for once to 2 for sixteen times or more."""
    return math.log2(min(count or 1, 16)) / 2


class Judge(NamedTuple):
    """`ranking` chooses among a field's candidates. `calibration` gives the chance that its choice is right."""

    ranking: Scorer
    calibration: Scorer
