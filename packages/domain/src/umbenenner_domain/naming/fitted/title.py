"""The fitted scorer for the title. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "apart": 0.717,
    "at_the_right": -0.016,
    "bold": 1.481,
    "cites": -0.679,
    "department": -0.215,
    "follows_a_line": -1.489,
    "garbled": -0.645,
    "has_a_kind": 0.487,
    "in_a_row": -0.427,
    "in_the_pdfs_title": 0.397,
    "is_subject": 2.375,
    "job_title": -0.144,
    "label": -1.328,
    "labelled_subject": 1.597,
    "large": 0.3,
    "names_a_letter": -0.065,
    "names_the_kind": 2.869,
    "not_by_the_greeting": -1.503,
    "of_no_known_kind": -1.119,
    "one_word": 0.042,
    "opens_the_text": 0.836,
    "organisation": -0.216,
    "phrase": 0.351,
    "price": -0.427,
    "section": -1.0,
    "senders_words": -1.338,
    "sentence": -1.084,
    "size": 2.107,
    "small": -0.348,
    "under_the_greeting": -2.009,
    "yours": 0.118,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
