"""The fitted scorer for the sender calibration. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "any_recipient": 0.364,
    "bias": 0.596,
    "brand": 0.364,
    "cut:domain": -0.821,
    "department": -0.451,
    "domain_exact": 0.008,
    "german": 0.464,
    "has_longer": -0.203,
    "has_misread": 0.036,
    "has_shorter": 0.235,
    "illegible": -0.225,
    "lacks_the_brand": -0.228,
    "lead": 0.187,
    "legal": -0.339,
    "letterhead": 0.123,
    "list_goes_on": -0.099,
    "log_odds": 0.438,
    "logo": 0.414,
    "on_partial": -0.016,
    "on_scan": 0.22,
    "on_till": 0.571,
    "only_company": 0.318,
    "other_domain": -0.189,
    "party_log_odds": 0.081,
    "person": 0.21,
    "pictures_unread": -0.16,
    "places": -0.178,
    "printed": -0.056,
    "sign:DOMAIN": 0.5,
    "sign:RETURN_LINE": 0.063,
    "signs": -0.458,
    "times": 0.076,
    "under_its_like": -0.34,
    "under_larger": -0.191,
    "words:1": -0.103,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
