"""The fitted scorer for the title. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "apart": 0.761,
    "bold": 1.501,
    "cites": -0.062,
    "department": -0.327,
    "follows_a_line": -1.417,
    "garbled": -0.73,
    "has_a_kind": 1.672,
    "in_a_row": -0.674,
    "in_the_pdfs_title": 0.395,
    "is_subject": 1.04,
    "job_title": -0.985,
    "label": -1.617,
    "labelled_subject": 1.949,
    "large": 0.283,
    "names_a_letter": -1.715,
    "names_the_kind": 2.728,
    "not_by_the_greeting": -1.73,
    "of_no_known_kind": -0.971,
    "one_word": 0.193,
    "opens_the_text": 0.894,
    "organisation": -0.408,
    "phrase": 0.406,
    "price": -1.772,
    "section": -1.492,
    "senders_words": -1.041,
    "sentence": -1.754,
    "size": 1.984,
    "under_the_greeting": -0.698,
    "yours": 0.176,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
