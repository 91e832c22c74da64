"""The fitted scorer for the title. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "apart": 0.681,
    "bold": 1.574,
    "cites": -0.7,
    "department": -0.197,
    "follows_a_line": -1.477,
    "garbled": -0.579,
    "has_a_kind": 0.576,
    "in_a_row": -0.627,
    "in_the_pdfs_title": 0.459,
    "is_subject": 2.381,
    "job_title": -0.208,
    "label": -1.11,
    "labelled_subject": 1.643,
    "large": 0.359,
    "names_a_letter": -0.126,
    "names_the_kind": 2.861,
    "not_by_the_greeting": -1.853,
    "of_no_known_kind": -1.067,
    "one_word": -0.071,
    "opens_the_text": 0.844,
    "organisation": -0.2,
    "phrase": 0.335,
    "price": -0.384,
    "section": -1.055,
    "senders_words": -0.987,
    "sentence": -1.079,
    "size": 1.971,
    "small": -0.358,
    "under_the_greeting": -1.782,
    "yours": 0.259,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
