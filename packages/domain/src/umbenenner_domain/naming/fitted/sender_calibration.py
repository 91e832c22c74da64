"""The fitted scorer for the sender calibration. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "any_recipient": 0.338,
    "bias": 0.471,
    "brand": 0.133,
    "cut:domain": -0.393,
    "department": -0.246,
    "domain_exact": -0.018,
    "german": 0.251,
    "has_longer": -0.015,
    "has_misread": -0.027,
    "has_shorter": 0.212,
    "illegible": -0.162,
    "lead": 0.22,
    "legal": -0.231,
    "letterhead": -0.056,
    "list_goes_on": -0.051,
    "log_odds": 0.351,
    "logo": 0.175,
    "on_scan": 0.293,
    "on_till": 0.247,
    "only_company": 0.188,
    "other_domain": -0.109,
    "party_log_odds": 0.123,
    "person": 0.218,
    "pictures_unread": -0.207,
    "places": -0.12,
    "printed": 0.01,
    "sign:DOMAIN": 0.13,
    "sign:RETURN_LINE": -0.014,
    "signs": -0.266,
    "times": 0.124,
    "under_its_like": -0.128,
    "under_larger": -0.12,
    "words:1": -0.121,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
