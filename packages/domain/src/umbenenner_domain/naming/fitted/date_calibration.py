"""The fitted scorer for the date calibration. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "bias": 0.382,
    "claims": 0.015,
    "guessed_once": -0.112,
    "illegible": -0.132,
    "log_odds": 0.839,
    "may_be": -0.085,
    "on_partial": -0.018,
    "one_figure_from_another": -0.04,
    "other_claims": -0.036,
    "years_apart": -0.199,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
