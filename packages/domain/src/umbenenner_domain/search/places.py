"""Where on a page the words stand that were sought."""

import re
from collections.abc import Iterator, Sequence

from umbenenner_domain.reading import Box, Page, Span
from umbenenner_domain.search.terms import text_terms
from umbenenner_domain.search.wishes import Wish

_TOKEN = re.compile(r"\S+")
_MOST_TOKENS = 10  # an IBAN in groups of four
# A span knows only its ends, so a word's place in it follows from the usual widths of letters.
_WIDTHS = dict.fromkeys(" .,:;!'|/ijlftI", 0.5) | dict.fromkeys("r()-", 0.6) | dict.fromkeys("mwMW%@", 1.5)
_CAPITAL = 1.25


def places_on(page: Page, wishes: Sequence[Wish]) -> list[Box]:
    """As fractions of the upright page, from the top down."""
    boxes = {box_of(page, span, *run) for span in page.spans for wish in wishes for run in _runs(span.text, wish)}
    return sorted(boxes, key=lambda box: (box[1], box[0]))


def _runs(text: str, wish: Wish) -> Iterator[tuple[int, int]]:
    """The shortest stretches of whole words that meet the wish."""
    if not wish.is_among(text_terms(text)):
        return
    tokens, first = [match.span() for match in _TOKEN.finditer(text)], 0
    for last, (_start, end) in enumerate(tokens):
        for start, _end in reversed(tokens[max(first, last + 1 - _MOST_TOKENS) : last + 1]):
            if wish.is_among(text_terms(text[start:end])):
                yield start, end
                first = last + 1
                break


def box_of(page: Page, span: Span, start: int, end: int) -> Box:
    """Of `span.text[start:end]`, as fractions of the upright page."""
    unit = (span.right - span.left) / _width(span.text)
    left, right = (span.left + unit * _width(span.text[:at]) for at in (start, end))
    return left / page.width, span.top / page.height, right / page.width, span.bottom / page.height


def _width(text: str) -> float:
    return sum(_WIDTHS.get(letter, _CAPITAL if letter.isupper() else 1) for letter in text)
