"""What the choice of a title's phrase is fitted on."""

from fitting.kinds import holds_first_words, papers_of, weight_of
from fitting.labels import Label, Nature
from fitting.learner import Choice, Recipe, signs_of
from umbenenner_domain.naming.scoring import Scorer
from umbenenner_domain.naming.titling.kinds import Heading, heading_of
from umbenenner_domain.naming.titling.phrases import Phrase, phrases_of
from umbenenner_domain.naming.titling.titles import FOR_A_PERIOD, NUMBERED
from umbenenner_domain.naming.titling.wording import shortened

_FOR = ("names_the_kind", "is_subject", "labelled_subject", "above_the_greeting", "large", "bold", "has_a_kind")
_FOR += ("apart", "under_the_address", "opens_the_text")
_AGAINST = (
    *("small", "in_the_letterhead", "at_the_right", "in_a_row", "under_the_greeting", "garbled", "cites", "label"),
    *("section", "sentence", "price", "organisation", "department", "job_title", "senders_words"),
)
_AS_UNKNOWN, _IN_PART = 0.3, 0.3
RECIPE = Recipe(shrink=0.3, trees=0, rarest=2, signs=signs_of(_FOR, _AGAINST))


def choices(label: Label, kinds: Scorer) -> list[Choice]:
    """Each heading also serves as one whose words are unknown, so that a title is found by its looks alone."""
    if label.nature is Nature.SPECIMEN:  # their labels accept too many phrases to tell the best
        return []
    papers, found = papers_of(label), []
    sender = label.senders[0] if label.senders else None
    for paper in papers:
        heading, weight = heading_of(paper, kinds), weight_of(label) / len(papers)
        if heading.kind not in NUMBERED and heading.kind not in FOR_A_PERIOD:
            phrases = phrases_of(paper, heading, sender)
            merits = [_merit(label, heading, phrase) for phrase in phrases]
            if label.title_words or label.nature is Nature.GENERATED or any(merits):
                found.append(Choice([phrase.features for phrase in phrases], merits, weight))
        if heading.line and heading.kind == label.kind and not paper.till:
            phrases = phrases_of(paper, heading._replace(line=None), sender)
            merits = [float(phrase.line is heading.line) for phrase in phrases]
            if any(merits):
                unknown = [{**phrase.features, "has_a_kind": 0} for phrase in phrases]
                found.append(Choice(unknown, merits, weight * _AS_UNKNOWN))
    return [choice for choice in found if choice.rivals]


def _merit(label: Label, heading: Heading, phrase: Phrase) -> float:
    """The first group of words says what the document is; topic and period may be added later.

    Where a label has no words, a line is right that names the labelled kind or is the subject. The generator
    leaves them out only where it prints no title.
    """
    if not label.title_words:
        is_subject = heading.subject is not None and heading.subject.line is phrase.line
        names_it = phrase.line is heading.line and heading.kind == label.kind
        return float((names_it or is_subject) and label.nature is not Nature.GENERATED)
    text = shortened(phrase.text)
    return 1 if label.accepts_title(text) else _IN_PART * holds_first_words(label, text)
