"""The fitted scorer for the date calibration. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "bias": 0.701,
    "claims": 0.055,
    "guessed_once": -0.036,
    "illegible": -0.131,
    "log_odds": 0.76,
    "may_be": -0.102,
    "on_partial": -0.024,
    "one_figure_from_another": -0.054,
    "other_claims": -0.073,
    "years_apart": -0.118,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
