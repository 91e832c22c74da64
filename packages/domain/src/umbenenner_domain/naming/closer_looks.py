"""Where to look at the picture again: under a scanner's text, which is a guess, and at a value that read badly."""

from collections.abc import Iterator, Sequence

from umbenenner_domain.naming.result import Evidence, Naming
from umbenenner_domain.reading import More, Origin, Part, Reading, holds_the_middle
from umbenenner_domain.reasons import Topic

_MOST_LOOKS = 5
_LEGIBLE, _LEGIBLE_FIGURES = 0.9, 0.98  # a misread date looks as good as any other, so nothing would doubt it


def closer_looks(reading: Reading, naming: Naming, done: Sequence[More]) -> Iterator[More]:
    """At the places that the date and the sender rest on, each once."""
    seen = [more for more in done if more.part is Part.CLOSER]
    legible_name = _LEGIBLE if any(reason.topic is Topic.SENDER for reason in naming.reasons) else 0
    for candidates, legible in ((naming.dates, _LEGIBLE_FIGURES), (naming.senders, legible_name)):
        for place in (place for candidate in candidates[:1] for place in candidate.evidence[:1]):
            look = _look_at(place, reading, legible)
            if look and len(seen) < _MOST_LOOKS and not any(_same_place(look, other) for other in seen):
                yield look


def _look_at(place: Evidence, reading: Reading, legible: float) -> More | None:
    page = next(page for page in reading.pages if page.number == place.page)
    left, top, right, bottom = place.box
    box = (left * page.width, top * page.height, right * page.width, bottom * page.height)
    for span in page.spans:
        unchecked = span.origin is Origin.LAYER and not span.confidence
        if (unchecked or span.confidence < legible) and holds_the_middle(box, span.box):
            return More(page.number, Part.CLOSER, box)
    return None


def _same_place(one: More, other: More) -> bool:
    return one.page == other.page and bool(one.box and other.box and holds_the_middle(other.box, one.box))
