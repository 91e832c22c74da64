"""The fitted scorer for the date calibration. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "bias": 0.802,
    "claims": 0.127,
    "guessed_once": 0.021,
    "illegible": -0.13,
    "log_odds": 0.88,
    "may_be": 0.155,
    "one_figure_from_another": -0.071,
    "other_claims": -0.087,
    "years_apart": -0.137,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
