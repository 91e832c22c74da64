"""The fitted scorer for the sender calibration. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "any_recipient": 0.336,
    "bias": 0.471,
    "brand": 0.127,
    "cut:domain": -0.393,
    "department": -0.245,
    "domain_exact": -0.017,
    "german": 0.252,
    "has_longer": -0.014,
    "has_misread": -0.026,
    "has_shorter": 0.214,
    "illegible": -0.168,
    "lead": 0.22,
    "legal": -0.231,
    "letterhead": -0.059,
    "list_goes_on": -0.051,
    "log_odds": 0.351,
    "logo": 0.176,
    "on_scan": 0.291,
    "on_till": 0.248,
    "only_company": 0.189,
    "other_domain": -0.106,
    "party_log_odds": 0.123,
    "person": 0.22,
    "pictures_unread": -0.208,
    "places": -0.124,
    "printed": 0.011,
    "sign:DOMAIN": 0.131,
    "sign:RETURN_LINE": -0.014,
    "signs": -0.269,
    "times": 0.123,
    "under_its_like": -0.127,
    "under_larger": -0.118,
    "words:1": -0.118,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
