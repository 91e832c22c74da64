"""The fitted scorer for the sender calibration. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "any_recipient": -0.059,
    "bias": 0.439,
    "brand": 0.123,
    "cut:domain": -0.757,
    "department": -0.187,
    "domain_exact": 0.011,
    "has_longer": -0.146,
    "has_misread": -0.377,
    "has_shorter": 0.043,
    "illegible": -0.226,
    "lacks_the_brand": -0.149,
    "lead": 0.347,
    "legal": 0.187,
    "letterhead": -0.117,
    "list_goes_on": 0.036,
    "log_odds": 1.018,
    "logo": 0.074,
    "odd_case": -0.061,
    "on_partial": -0.03,
    "on_scan": 0.252,
    "on_till": 0.1,
    "only_company": -0.302,
    "party_log_odds": -0.172,
    "person": 0.283,
    "pictures_unread": -0.137,
    "places": 0.241,
    "printed": 0.272,
    "sign:DOMAIN": -0.159,
    "sign:RETURN_LINE": 0.024,
    "signs": -0.01,
    "slip_of_a_word": -0.21,
    "times": 0.06,
    "under_its_like": -0.154,
    "under_larger": -0.235,
    "words:1": -0.338,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
