"""The fitted scorer for the sender calibration. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "any_recipient": -0.092,
    "bias": 0.539,
    "brand": 0.185,
    "cut:domain": -0.751,
    "department": -0.215,
    "domain_exact": 0.005,
    "has_longer": -0.049,
    "has_misread": -0.295,
    "has_shorter": 0.036,
    "illegible": -0.218,
    "lacks_the_brand": -0.289,
    "lead": 0.303,
    "legal": 0.128,
    "letterhead": -0.135,
    "list_goes_on": 0.03,
    "log_odds": 1.058,
    "logo": 0.103,
    "odd_case": -0.071,
    "on_partial": -0.106,
    "on_scan": 0.282,
    "on_till": 0.067,
    "only_company": -0.226,
    "party_log_odds": -0.214,
    "person": 0.259,
    "pictures_unread": -0.109,
    "places": 0.159,
    "printed": 0.339,
    "sign:DOMAIN": -0.101,
    "sign:RETURN_LINE": 0.025,
    "signs": 0.041,
    "slip_of_a_word": -0.21,
    "times": -0.006,
    "under_its_like": -0.361,
    "under_larger": -0.222,
    "words:1": -0.346,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
