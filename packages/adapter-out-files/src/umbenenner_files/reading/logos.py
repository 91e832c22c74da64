"""Read the words in the pictures of a page that has its own text."""

import hashlib
from collections.abc import Hashable, Iterator, Sequence

import pypdfium2 as pdfium

from umbenenner_domain.reading import Box, Origin, Span
from umbenenner_files.reading.drawing import draw, hidden
from umbenenner_files.reading.frame import common, covered, grown, overlap, shifted, within_page
from umbenenner_files.reading.pictures import Item, Picture, grouped, texts_among, without_rules
from umbenenner_files.reading.processes import findings
from umbenenner_files.reading.stored_images import look_of

_HEAD, _FOOT, _OVERHANG = 0.25, 0.14, 0.12  # of the page's height
_WORD_STROKES = 50
_REACH = 14  # points between the parts of one logo
_NARROWEST, _LOWEST = 15, 5
_MARGIN = 6
_SCALE = 3.0
_MOST_PIXELS = 1_000_000
_MOST_PICTURES = 8


def read_logos(page: pdfium.PdfPage, items: list[Item], pictures: list[Picture], known: Sequence[Span]) -> list[Span]:
    """Only what the known spans lack. `pictures` are those among the page's `items`."""
    pictures = without_rules(pictures)
    areas = list(_areas(pictures, page))[:_MOST_PICTURES]
    spans: list[Span] = []
    # Without the text that is printed over it, a sender's stationery is the same on each letter.
    with hidden(texts_among(items) if areas else ()):
        for area in areas:
            alone = sum(overlap(area, picture.box) for picture in pictures) == 1
            look = look_of(area, items, page) if alone else None
            for span in (shifted(span, *area[:2]) for span in _words_in(area, page, look)):
                if not covered(span.box, (*known, *spans)):
                    spans.append(span._replace(origin=Origin.LOGO))
    return spans


def _words_in(area: Box, page: pdfium.PdfPage, look: Hashable | None) -> list[Span]:
    """An area is known by its pixels, unless its `look` spares drawing it."""
    words: list[Span] | None = findings.recall(look)
    if words is not None:
        return words
    drawing = draw(page, area, _MOST_PIXELS, _SCALE)
    if drawing.pixels.count(drawing.pixels[0]) == len(drawing.pixels):
        return []
    key = (hashlib.sha256(drawing.pixels).digest(), *drawing[1:])
    if (words := findings.recall(key)) is None:
        from umbenenner_files.reading.ocr.picture import read_picture

        words = read_picture(drawing)
        findings.tell(key, words)
    if look:
        findings.tell(look, words)
    return words


def _areas(pictures: list[Picture], page: pdfium.PdfPage) -> Iterator[Box]:
    """Around each picture in the head and the foot that has room for a word, the largest first."""
    width, height = page.get_size()
    for band in ((0, 0, width, _HEAD * height), (0, (1 - _FOOT) * height, width, height)):
        # What begins in the band is not cut at its edge, unless it is a background.
        wider = grown(band, 0, _OVERHANG * height)
        parts = [
            Picture(box, picture.strokes)
            for picture in pictures
            if (box := common(picture.box, band if picture.size[1] > height / 2 else wider))
        ]
        groups = [group for group in grouped(parts, _REACH) if overlap(group.box, band)]
        for group in sorted(groups, key=lambda group: -group.area):
            roomy = group.size[0] >= _NARROWEST and group.size[1] >= _LOWEST
            if roomy and (group.strokes is None or group.strokes >= _WORD_STROKES):
                yield within_page(grown(group.box, _MARGIN, _MARGIN), page) or group.box
