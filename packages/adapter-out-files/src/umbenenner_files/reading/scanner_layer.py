"""Tell the text that a scanner has recognised from a page's own print, and judge whether it is worth keeping."""

import ctypes
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import islice, takewhile

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from umbenenner_domain.reading import Span
from umbenenner_files.reading.drawing import draw, hidden
from umbenenner_files.reading.frame import around, overlap, within_page
from umbenenner_files.reading.pictures import Item, items_on, pictures_among, texts_among

_SAMPLE = 40  # text objects: more than a stamp has that was put on afterwards
_TRIAL_PIXELS = 120_000
# Acrobat replaces the letters in a scan with fonts that it traces from them, and names those in its own way.
_TRACED_FONT = re.compile(rb"(?:[A-Z]{6}\+)?(?:\*.+-\d+|Fd\d+)(?:-Identity-H)?")
_UNSEEN = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
_SPOILT_SHARE = 0.03
_MARK_FOR_LETTER = re.compile(r"[^\W\d_][!¡®©¢£¥§|\\^~■�]+[^\W\d_]")
_EAST_ASIAN = {"CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "HALFWIDTH", "FULLWIDTH", "IDEOGRAPHIC"}
_SHORTEST_FOREIGN_WORD = 4


def is_scanner_layer(page: pdfium.PdfPage, spans: Sequence[Span]) -> bool:
    """Whether the spans lie where images are, however those are cut up, and what is seen there is not their print."""
    if not spans:
        return False
    sample = list(islice((item.handle for item in items_on(page) if item.kind == raw.FPDF_PAGEOBJ_TEXT), _SAMPLE))
    if any(map(_is_unprinted, sample[::-4])) and sum(map(_is_unprinted, sample)) > len(sample) / 4:
        items = list(items_on(page))
        texts = texts_among(items)
        return sum(map(_is_unprinted, texts)) > len(texts) / 2 and _under_images(spans, items, page)
    stamps = iter(range(len(sample) // 4))
    above = takewhile(lambda item: item.kind != raw.FPDF_PAGEOBJ_TEXT or next(stamps, None) is not None, items_on(page))
    # Stationery that is laid over a letter is an image too, but lets the text through.
    return _under_images(spans, list(above), page) and _makes_no_difference(page, spans)


def starts_unprinted(page: pdfium.PdfPage) -> bool:
    """A quick guess at whether the page's text is a scanner's."""
    texts = (item.handle for item in items_on(page) if item.kind == raw.FPDF_PAGEOBJ_TEXT)
    return any(map(_is_unprinted, islice(texts, 3)))


def is_spoilt(spans: Sequence[Span]) -> bool:
    """Whether a layer has so many impossible words that its possible ones cannot be trusted either."""
    words = [word for span in spans for word in span.text.split()]
    scripts = Counter(script for word in words for letter in word if (script := _script(letter)))
    if not scripts:
        return False
    main = max(scripts, key=scripts.__getitem__)
    if main == "LATIN":
        return sum(map(_is_impossible, words)) > _SPOILT_SHARE * len(words)
    # Our OCR reads few other scripts. But single signs all over the page are what is made of a page on its side.
    return sum(len(word) == 1 for word in words) > len(words) / 2


def _is_unprinted(text: object) -> bool:
    if raw.FPDFTextObj_GetTextRenderMode(text) in _UNSEEN:
        return True
    colour, opacity = ctypes.c_uint(), ctypes.c_uint()
    if raw.FPDFPageObj_GetFillColor(text, colour, colour, colour, opacity) and not opacity.value:
        return True
    name = ctypes.create_string_buffer(128)
    raw.FPDFFont_GetBaseFontName(raw.FPDFTextObj_GetFont(text), name, len(name))
    return bool(_TRACED_FONT.fullmatch(name.value))


def _under_images(spans: Sequence[Span], items: list[Item], page: pdfium.PdfPage) -> bool:
    images = pictures_among((item for item in items if item.kind == raw.FPDF_PAGEOBJ_IMAGE), page)
    if not images:
        return False
    sample = spans[:: len(spans) // _SAMPLE + 1]
    return sum(any(overlap(span.box, image.box) for image in images) for span in sample) > len(sample) / 2


def _makes_no_difference(page: pdfium.PdfPage, spans: Sequence[Span]) -> bool:
    """Whether most spans look the same when the text is left out."""
    area = within_page(around(span.box for span in spans), page)
    if area is None:
        return False
    shown = draw(page, area, _TRIAL_PIXELS)
    with hidden(texts_among(items_on(page))):
        bare = draw(page, area, _TRIAL_PIXELS)

    def differs(span: Span) -> bool:
        row = int(((span.top + span.bottom) / 2 - area[1]) * shown.scale) * shown.width
        start, end = (row + int((x - area[0]) * shown.scale) for x in (span.left, span.right))
        return shown.pixels[start : end + 1] != bare.pixels[start : end + 1]

    return sum(map(differs, spans)) < len(spans) / 3


def _is_impossible(word: str) -> bool:
    scripts = set(map(_script, word)) - {None}
    if scripts <= {"LATIN"}:
        return bool(_MARK_FOR_LETTER.search(word))
    return len(scripts) > 1 or len(word) < _SHORTEST_FOREIGN_WORD or any(map(str.isdigit, word))


@cache
def _script(letter: str) -> str | None:
    """None for what all scripts share."""
    if letter.isascii() or letter in "ªºµ²³¹¼½¾":
        return "LATIN" if letter.isalpha() else None
    script = unicodedata.name(letter, "?").split()[0].removesuffix("-INDIC")
    return "CJK" if script in _EAST_ASIAN else script if letter.isalnum() or script == "ARABIC" else None
