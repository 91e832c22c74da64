"""The fitted scorer for the sender calibration. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "any_recipient": 0.321,
    "bias": 0.426,
    "brand": 0.16,
    "cut:domain": -0.324,
    "department": -0.161,
    "domain_exact": 0.06,
    "german": 0.313,
    "has_longer": -0.142,
    "has_shorter": 0.254,
    "illegible": -0.102,
    "lacks_the_brand": -0.057,
    "lead": 0.197,
    "legal": -0.238,
    "letterhead": 0.074,
    "list_goes_on": -0.078,
    "log_odds": 0.399,
    "logo": 0.243,
    "on_scan": 0.224,
    "on_till": 0.275,
    "only_company": 0.233,
    "other_domain": -0.188,
    "party_log_odds": 0.063,
    "person": 0.134,
    "pictures_unread": -0.162,
    "places": -0.1,
    "printed": -0.005,
    "sign:DOMAIN": 0.235,
    "sign:RETURN_LINE": 0.042,
    "signs": -0.265,
    "times": 0.057,
    "under_its_like": -0.202,
    "under_larger": -0.138,
    "words:1": -0.067,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
