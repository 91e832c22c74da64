"""The fitted scorer for the date calibration. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "bias": 0.745,
    "claims": 0.063,
    "guessed_once": 0.171,
    "illegible": -0.328,
    "log_odds": 0.963,
    "on_partial": -0.054,
    "other_claims": -0.645,
    "years_apart": -0.302,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
