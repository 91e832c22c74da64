"""The fitted scorer for the title. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "apart": 0.692,
    "at_the_right": -0.051,
    "bold": 1.485,
    "cites": -0.718,
    "department": -0.211,
    "follows_a_line": -1.514,
    "garbled": -0.648,
    "has_a_kind": 0.49,
    "in_a_row": -0.405,
    "in_the_pdfs_title": 0.411,
    "is_subject": 2.361,
    "job_title": -0.141,
    "label": -1.224,
    "labelled_subject": 1.596,
    "large": 0.318,
    "names_a_letter": -0.071,
    "names_the_kind": 2.871,
    "not_by_the_greeting": -1.439,
    "of_no_known_kind": -1.123,
    "one_word": 0.038,
    "opens_the_text": 0.829,
    "organisation": -0.211,
    "phrase": 0.38,
    "price": -0.425,
    "section": -1.007,
    "senders_words": -1.359,
    "sentence": -1.062,
    "size": 2.08,
    "small": -0.352,
    "under_the_greeting": -2.09,
    "yours": 0.183,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
