"""The fitted scorer for the sender calibration. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "any_recipient": 0.34,
    "bias": 0.423,
    "brand": 0.131,
    "cut:domain": -0.378,
    "department": -0.26,
    "german": 0.256,
    "has_longer": -0.057,
    "has_misread": -0.023,
    "has_shorter": 0.219,
    "illegible": -0.146,
    "lead": 0.226,
    "legal": -0.239,
    "letterhead": -0.059,
    "list_goes_on": -0.055,
    "log_odds": 0.377,
    "logo": 0.182,
    "on_scan": 0.238,
    "on_till": 0.228,
    "only_company": 0.177,
    "other_domain": -0.103,
    "party_log_odds": 0.1,
    "person": 0.191,
    "pictures_unread": -0.205,
    "places": -0.122,
    "printed": 0.013,
    "sign:DOMAIN": 0.134,
    "sign:RETURN_LINE": -0.027,
    "signs": -0.222,
    "times": 0.131,
    "under_its_like": -0.169,
    "under_larger": -0.111,
    "words:1": -0.114,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
