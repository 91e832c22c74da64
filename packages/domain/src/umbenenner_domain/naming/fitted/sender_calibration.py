"""The fitted scorer for the sender calibration. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "any_recipient": 0.382,
    "bias": 0.447,
    "brand": 0.151,
    "cut:domain": -0.379,
    "department": -0.252,
    "domain_exact": 0.069,
    "german": 0.241,
    "has_longer": -0.087,
    "has_misread": 0.007,
    "has_shorter": 0.169,
    "illegible": -0.073,
    "lacks_the_brand": -0.061,
    "lead": 0.237,
    "legal": -0.249,
    "letterhead": 0.049,
    "list_goes_on": -0.098,
    "log_odds": 0.389,
    "logo": 0.253,
    "on_scan": 0.207,
    "on_till": 0.24,
    "only_company": 0.183,
    "other_domain": -0.165,
    "party_log_odds": 0.081,
    "person": 0.181,
    "pictures_unread": -0.191,
    "places": -0.195,
    "printed": 0.039,
    "sign:DOMAIN": 0.223,
    "sign:RETURN_LINE": 0.016,
    "signs": -0.33,
    "times": 0.054,
    "under_its_like": -0.192,
    "under_larger": -0.142,
    "words:1": -0.043,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
