"""Copies of a document that lack some or all printings of its sender or date.

They show a fit what each place is worth by itself, and what a page looks like whose sender is only in a logo.
"""

import random
from collections.abc import Callable
from dataclasses import replace

from fitting.labels import Label, spoken
from umbenenner_domain.naming.date_formats import dates_in
from umbenenner_domain.naming.page.addresses import DETAILS, pieces_of
from umbenenner_domain.reading import Page, Reading, Span
from umbenenner_domain.word_lists import frequency
from umbenenner_domain.words import without_umlauts, words_of

_LETTERHEAD, _FOOTER = 0.13, 0.88  # of the page's height
_HEADING = 13  # points


def with_less_of_the_sender(reading: Reading, label: Label, kept: int) -> Reading | None:
    """`kept` of its printings stay. None if there were no more than that."""
    marks = {without_umlauts(min(words, key=frequency)) for name in label.senders if (words := spoken(name))}

    def prints_it(span: Span) -> bool:
        words = [without_umlauts(word) for word in words_of(span.text)]
        return any(mark in ("".join(words) if len(mark) > 3 else words) for mark in marks)

    return _thinned(replace(reading, metadata_author=None, metadata_title=None), label, prints_it, kept)


def for_stationery(reading: Reading, label: Label) -> Reading | None:
    """As it is made to be printed on headed paper: without its sender, and without the letterhead's details."""
    nameless = with_less_of_the_sender(reading, label, 0)
    if nameless is None:
        return None

    def is_preprinted(span: Span, page: Page) -> bool:
        in_the_margins = not _LETTERHEAD < span.top / page.height < _FOOTER and span.size <= _HEADING
        return in_the_margins or any(piece.sort in DETAILS for piece in pieces_of(span.text))

    pages = (replace(p, spans=tuple(s for s in p.spans if not is_preprinted(s, p))) for p in nameless.pages)
    return replace(nameless, pages=tuple(pages))


def without_the_date(reading: Reading, label: Label) -> Reading | None:
    def prints_it(span: Span) -> bool:
        return any(label.date in date.readings() for date in dates_in(span.text, words_of(span.text), span.ocr))

    return _thinned(reading, label, prints_it, 0)


def _thinned(reading: Reading, label: Label, prints_it: Callable[[Span], bool], kept: int) -> Reading | None:
    dropped = [span for page in reading.pages for span in page.spans if prints_it(span)]
    if len(dropped) <= kept:
        return None
    random.Random(f"{label.path.name} {kept}").shuffle(dropped)
    gone = set(dropped[kept:])
    pages = (replace(page, spans=tuple(s for s in page.spans if s not in gone), payee=None) for page in reading.pages)
    return replace(reading, pages=tuple(pages))
