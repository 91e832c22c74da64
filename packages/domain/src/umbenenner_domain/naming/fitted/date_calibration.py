"""The fitted scorer for the date calibration. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "bias": 0.698,
    "claims": 0.027,
    "guessed_once": 0.027,
    "illegible": -0.133,
    "log_odds": 0.752,
    "may_be": -0.106,
    "on_partial": -0.029,
    "other_claims": -0.162,
    "years_apart": -0.122,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
