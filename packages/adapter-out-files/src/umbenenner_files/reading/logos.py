"""Read the words in the pictures of a page that has its own text."""

import ctypes
import hashlib
import zlib
from collections.abc import Iterator, Sequence

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from umbenenner_domain.reading import Box, Origin, Span
from umbenenner_files.reading.drawing import draw, hidden
from umbenenner_files.reading.frame import common, covered, grown, overlap, shifted, within_page
from umbenenner_files.reading.pictures import Item, Picture, grouped, pictures_among, texts_among, without_rules
from umbenenner_files.reading.processes import findings

_HEAD, _FOOT, _OVERHANG = 0.25, 0.14, 0.12  # of the page's height
_WORD_STROKES = 50
_REACH = 14  # points between the parts of one logo
_NARROWEST, _LOWEST = 15, 5
_MARGIN = 6
_SCALE = 3.0
_MOST_PIXELS = 1_000_000
_MOST_PICTURES = 8
_DETAILED_BYTES = 20_000  # packed: an image of one colour, whose shape is all in its mask, has far fewer


def read_logos(page: pdfium.PdfPage, items: list[Item], pictures: list[Picture], known: Sequence[Span]) -> list[Span]:
    """Only what the known spans lack. `pictures` are those among the page's `items`."""
    pictures = without_rules(pictures)
    areas = list(_areas(pictures, page))[:_MOST_PICTURES]
    spans: list[Span] = []
    # Without the text that is printed over it, a sender's stationery is the same on each letter.
    with hidden(texts_among(items) if areas else ()):
        for area in areas:
            alone = sum(overlap(area, picture.box) for picture in pictures) == 1
            image = _stored_image(area, items, page) if alone else b""
            for span in (shifted(span, *area[:2]) for span in _words_in(area, page, image)):
                if not covered(span.box, (*known, *spans)):
                    spans.append(span._replace(origin=Origin.LOGO))
    return spans


def _words_in(area: Box, page: pdfium.PdfPage, image: bytes) -> list[Span]:
    """Unless a detailed `image` tells, an area is known by its pixels: an image can look different through a mask."""
    stored = (hashlib.sha256(image).digest(), area, page.get_rotation())
    words: list[Span] | None = findings.recall(stored)
    if words is not None:
        return words
    drawing = draw(page, area, _MOST_PIXELS, _SCALE)
    if drawing.pixels.count(drawing.pixels[0]) == len(drawing.pixels):
        return []
    key = stored if _is_detailed(image) else (hashlib.sha256(drawing.pixels).digest(), *drawing[1:])
    if (words := findings.recall(key)) is None:
        from umbenenner_files.reading.ocr.picture import read_picture

        words = read_picture(drawing)
        findings.tell(key, words)
    return words


def _stored_image(area: Box, items: list[Item], page: pdfium.PdfPage) -> bytes:
    """The place and the bytes of an image that is all there is in the area. Decoding it takes far longer."""
    images = [item for item in items if item.kind == raw.FPDF_PAGEOBJ_IMAGE]
    placed = ((image, picture.box) for image in images for picture in pictures_among([image], page))
    image, box = next(((image, box) for image, box in placed if overlap(area, box)), (None, None))
    if image is None or raw.FPDFPage_GetAnnotCount(page):
        return b""
    stream = ctypes.create_string_buffer(raw.FPDFImageObj_GetImageDataRaw(image.handle, None, 0))
    raw.FPDFImageObj_GetImageDataRaw(image.handle, stream, len(stream))
    return repr(box).encode() + stream.raw


def _is_detailed(image: bytes) -> bool:
    return len(image) >= _DETAILED_BYTES and len(zlib.compress(image[: 20 * _DETAILED_BYTES], 1)) >= _DETAILED_BYTES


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
