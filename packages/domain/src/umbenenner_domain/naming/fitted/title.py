"""The fitted scorer for the title. `python -m fitting fit` writes this file."""

from umbenenner_domain.naming.scoring import Scorer, Tree

# fmt: off
_WEIGHTS: dict[str, float] = {
    "apart": 0.813,
    "bold": 1.334,
    "cites": -0.399,
    "department": -0.329,
    "follows_a_line": -1.201,
    "garbled": -0.707,
    "has_a_kind": 0.669,
    "in_a_row": -0.566,
    "in_the_pdfs_title": 0.475,
    "is_subject": 2.384,
    "job_title": -0.169,
    "label": -1.189,
    "labelled_subject": 1.802,
    "large": 0.656,
    "names_a_letter": -0.665,
    "names_the_kind": 2.877,
    "not_by_the_greeting": -0.836,
    "of_no_known_kind": -1.269,
    "one_word": 0.018,
    "opens_the_text": 0.949,
    "organisation": -0.278,
    "phrase": 0.316,
    "price": -0.409,
    "section": -1.439,
    "senders_words": -0.916,
    "sentence": -1.202,
    "size": 2.154,
    "small": -0.307,
    "under_the_greeting": -2.323,
    "yours": 0.172,
}
_TREES: list[Tree] = [
]
# fmt: on
SCORER = Scorer(_WEIGHTS, _TREES)
