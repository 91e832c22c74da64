"""The fitted scorer for the date calibration. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "bias": 0.566,
    "claims": 0.072,
    "guessed_once": 0.092,
    "illegible": -0.126,
    "log_odds": 0.914,
    "may_be": 0.138,
    "other_claims": -0.204,
    "years_apart": -0.094,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
