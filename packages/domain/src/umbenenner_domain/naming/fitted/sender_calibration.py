"""The fitted scorer for the sender calibration. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "any_recipient": 0.313,
    "bias": 0.43,
    "brand": 0.123,
    "cut:domain": -0.383,
    "department": -0.234,
    "german": 0.238,
    "has_longer": -0.045,
    "has_misread": -0.041,
    "has_shorter": 0.284,
    "illegible": -0.118,
    "lead": 0.264,
    "legal": -0.24,
    "letterhead": -0.026,
    "list_goes_on": -0.1,
    "log_odds": 0.329,
    "logo": 0.189,
    "on_scan": 0.23,
    "on_till": 0.261,
    "only_company": 0.174,
    "other_domain": -0.075,
    "party_log_odds": 0.109,
    "person": 0.16,
    "pictures_unread": -0.208,
    "places": -0.132,
    "printed": 0.018,
    "sign:DOMAIN": 0.158,
    "sign:RETURN_LINE": -0.021,
    "signs": -0.292,
    "times": 0.105,
    "under_its_like": -0.162,
    "under_larger": -0.115,
    "words:1": -0.12,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
