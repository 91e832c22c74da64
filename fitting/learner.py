"""Fit a scorer to choices: first a weight for each feature, then boosted trees for what that leaves.

Both maximise the chance that `chances_of` gives to the right candidates, or to none where none is right.
"""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import lightgbm
import numpy as np
from scipy import optimize, sparse

from umbenenner_domain.naming.scoring import Features, Scorer, Tree

_DIGITS = 3
_LEAST_WEIGHT = 0.005
_COPIES = 4


class Choice(NamedTuple):
    """The candidates of one document. Of several right ones, those with more `merit` are to be preferred."""

    rivals: Sequence[Features]
    merit: Sequence[float]  # 0 for a wrong one, up to 1
    weight: float = 1.0
    fictional: bool = False


@dataclass(frozen=True)
class Recipe:
    """Features should lie between about -3 and 3. `signs` holds a feature to speaking only for (1) or against (-1).

    Fiction has habits of its own: its names are never brands, say. `leeway` gives fictional choices a second weight
    for each feature, at that scale. These take such habits up, and are then dropped.

    Unseen documents have labels that no vocabulary knows. With `dropout`, each choice is fitted as several copies that
    lack that share of its features, so that no verdict rests on one alone.
    """

    shrink: float = 1.0  # the L2 penalty on the weights
    trees: int = 100
    leaves: int = 6
    rate: float = 0.08
    tree_shrink: float = 5.0
    rarest: int = 5  # a feature must occur in so many choices
    leeway: float = 0.0
    dropout: float = 0.0
    signs: Mapping[str, int] = field(default_factory=dict)


def signs_of(speaking_for: Iterable[str], against: Iterable[str]) -> dict[str, int]:
    return dict.fromkeys(speaking_for, 1) | dict.fromkeys(against, -1)


class _Table:
    def __init__(self, choices: Sequence[Choice], rarest: int) -> None:
        seen = Counter(name for choice in choices for name in {n for row in choice.rivals for n in row if row[n]})
        self.names = sorted(name for name, count in seen.items() if count >= rarest)
        column = {name: at for at, name in enumerate(self.names)}
        rows = [
            {column[name]: float(value) for name, value in row.items() if value and name in column}
            for choice in choices
            for row in choice.rivals
        ]
        values, columns = [v for row in rows for v in row.values()], [c for row in rows for c in row]
        self.matrix = sparse.csr_matrix((values, columns, np.cumsum([0, *map(len, rows)])), (len(rows), len(column)))
        self.matrix.sort_indices()
        self._choice = np.repeat(np.arange(len(choices)), [len(choice.rivals) for choice in choices])
        self._merit = np.array([merit for choice in choices for merit in choice.merit], float)
        self._weight = np.array([choice.weight for choice in choices])
        self.fictional = np.array([choice.fictional for choice in choices], float)[self._choice]
        self._none_is_right = self._sum(self._merit) == 0

    def loss(self, scores: np.ndarray) -> tuple[float, np.ndarray, np.ndarray]:
        """With its first and second derivatives by each score."""
        odds = np.exp(np.clip(scores, -60, 60))
        total, right = self._sum(odds) + 1, self._sum(odds * self._merit) + self._none_is_right
        chance, weight = odds / total[self._choice], self._weight[self._choice]
        slope = weight * (chance - odds * self._merit / right[self._choice])
        return float(self._weight @ np.log(total / right)), slope, weight * chance * (1 - chance) + 1e-6

    def _sum(self, values: np.ndarray) -> np.ndarray:
        return np.bincount(self._choice, values, len(self._weight))


def fit(choices: Sequence[Choice], recipe: Recipe) -> Scorer:
    table = _Table(list(_with_gaps(choices, recipe.dropout)) if recipe.dropout else choices, recipe.rarest)
    fictional = [sparse.diags(recipe.leeway * table.fictional) @ table.matrix] if recipe.leeway else []
    matrix = sparse.hstack([table.matrix, *fictional], "csr")
    weights = _weights(table, matrix, recipe)
    trees = _trees(table, matrix @ weights, recipe) if recipe.trees else ()
    return Scorer({name: float(weight) for name, weight in zip(table.names, weights, strict=False) if weight}, trees)


def _with_gaps(choices: Sequence[Choice], share: float) -> Iterator[Choice]:
    chance = random.Random(1)
    for choice in choices:
        names = sorted({name for row in choice.rivals for name in row} - {"bias"})
        for _ in range(_COPIES):
            gone = {name for name in names if chance.random() < share}
            rivals = [{name: value for name, value in row.items() if name not in gone} for row in choice.rivals]
            yield choice._replace(rivals=rivals, weight=choice.weight / _COPIES)


def _weights(table: _Table, matrix: sparse.csr_matrix, recipe: Recipe) -> np.ndarray:
    def penalised(weights: np.ndarray) -> tuple[float, np.ndarray]:
        loss, slope, _ = table.loss(matrix @ weights)
        return loss + recipe.shrink * (weights @ weights) / 2, matrix.T @ slope + recipe.shrink * weights

    start = np.zeros(matrix.shape[1])
    signs = [recipe.signs.get(name, 0) for name in table.names] + [0] * (len(start) - len(table.names))
    bounds = [{1: (0, None), -1: (None, 0), 0: (None, None)}[sign] for sign in signs]
    best = optimize.minimize(penalised, start, jac=True, method="L-BFGS-B", bounds=bounds, options={"ftol": 1e-7}).x
    return np.where(abs(best) < _LEAST_WEIGHT, 0, best.round(_DIGITS))


def _trees(table: _Table, start: np.ndarray, recipe: Recipe) -> tuple[Tree, ...]:
    settings = {
        "objective": lambda scores, _: table.loss(start + scores)[1:],
        "num_leaves": recipe.leaves,
        "learning_rate": recipe.rate,
        "lambda_l2": recipe.tree_shrink,
        "min_data_in_leaf": 20,
        "min_sum_hessian_in_leaf": 1.0,
        "feature_fraction": 0.4,
        "max_bin": 31,
        "monotone_constraints": [recipe.signs.get(name, 0) for name in table.names],
        "use_missing": False,
        "deterministic": True,
        "force_row_wise": True,
        "num_threads": 1,
        "seed": 1,
        "verbose": -1,
    }
    booster = lightgbm.train(settings, lightgbm.Dataset(table.matrix, np.zeros(len(start))), recipe.trees)
    return tuple(_tree(tree["tree_structure"], table.names) for tree in booster.dump_model()["tree_info"])


def _tree(node: dict, names: Sequence[str]) -> Tree:
    if "leaf_value" in node:
        return round(float(node["leaf_value"]), _DIGITS)
    threshold = round(float(node["threshold"]), _DIGITS + 1)
    return names[node["split_feature"]], threshold, _tree(node["left_child"], names), _tree(node["right_child"], names)
