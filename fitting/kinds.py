"""What the kind is fitted on."""

from dataclasses import replace

from fitting.labels import Label, Nature
from fitting.learner import Choice, Recipe, signs_of
from fitting.readings import reading_after
from umbenenner_domain.naming.page.paper import Paper, pages_that_count
from umbenenner_domain.naming.titling.kind_candidates import KindCandidate, kind_candidates
from umbenenner_domain.naming.titling.subjects import subject_of
from umbenenner_domain.reading import More, Part

_FOR = (
    "large",
    "size",
    "bold",
    "capitals",
    "is_subject",
    "clear",
    "clear_and_large",
    "apart",
    "leads",
    "with_a_number",
    "alone",
    "signs",
    "several_signs",
    "outshone_signs",
)
_AGAINST = (
    *("low", "in_the_body", "under_the_greeting", "in_a_table", "beside_a_price", "in_a_row", "field", "sentence"),
    *(
        "cites",
        "section",
        "wordy",
        "vague",
        "labels_a_number",
        "after_a_preposition",
        "second_kind",
        "named_on_a_till",
        "outshone",
    ),
)
RECIPE = Recipe(shrink=0.5, trees=0, rarest=3, signs=signs_of(_FOR, _AGAINST))
_WEIGHTS = {Nature.PUBLIC: 1.0, Nature.SPECIMEN: 0.3, Nature.GENERATED: 0.5}
_HEAD = 0.45
_UNNAMED, _BY_ANOTHER_LINE = 0.3, 0.05


def papers_of(label: Label) -> list[Paper]:
    """The first page by its head alone, as a scan is first named, and whole."""
    whole = head = reading_after(label.path, More(1, Part.TEXT))
    page = head.pages[0]
    if page.partial:
        whole = reading_after(label.path, More(1, Part.TEXT), More(1, Part.REST))
    else:
        spans = tuple(span for span in page.spans if span.bottom < _HEAD * page.height)
        head = replace(whole, pages=(replace(page, spans=spans, partial=True),))
    papers = [Paper(reading, pages) for reading in (head, whole) if (pages := pages_that_count(reading))]
    return papers if papers and not _is_a_cover(papers[-1], label) else []


def _is_a_cover(paper: Paper, label: Label) -> bool:
    """The generator prints a title's words on the front, so a first page without them is a cover or a back side."""
    return label.nature is Nature.GENERATED and paper.reading.page_count > 1 and not label.accepts_title(paper.text)


def weight_of(label: Label) -> float:
    return _WEIGHTS[label.nature]


def choices(label: Label) -> list[Choice]:
    papers, found = papers_of(label), []
    for paper in papers:
        candidates = kind_candidates(paper, None if paper.till else subject_of(paper.front))
        merits = [_merit(label, rival) for rival in candidates]
        if any(merits):
            found.append(Choice([rival.features for rival in candidates], merits, weight_of(label) / len(papers)))
    return found


def _merit(label: Label, candidate: KindCandidate) -> float:
    """The best answer has the line that holds the title's first words, where the label has such."""
    if candidate.kind != label.kind:
        return 0
    if candidate.line is None:
        return _UNNAMED
    return 1 if holds_first_words(label, " ".join(candidate.line.words)) else _BY_ANOTHER_LINE


def holds_first_words(label: Label, text: str) -> bool:
    """The first group of words says what the document is."""
    return replace(label, title_words=label.title_words[:1]).accepts_title(text)
