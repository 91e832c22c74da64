"""The fitted scorer for the date calibration. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "bias": 1.221,
    "claims": -0.109,
    "guessed_once": -0.097,
    "illegible": -0.278,
    "log_odds": 0.915,
    "may_be": 0.123,
    "on_partial": -0.286,
    "one_figure_from_another": -0.044,
    "other_claims": -0.391,
    "years_apart": -0.319,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
