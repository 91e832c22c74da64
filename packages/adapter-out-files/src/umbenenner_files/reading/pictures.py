"""What a page is drawn from, and where its images and drawings lie. Nothing is drawn or decoded to find out."""

import ctypes
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import repeat
from typing import NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from umbenenner_domain.reading import Box
from umbenenner_files.reading.frame import Frame, around, grown, overlap
from umbenenner_files.reading.unchecked import unchecked

_DEEPEST = 8
_LETTER_STROKES = 9  # in a path: frames and rules have fewer than most letters
_PAGE_STROKES = 3000
_SCAN_SHARE = 0.08
_MOST_GROUPS = 50

_object_on, _kind_of = unchecked(raw.FPDFPage_GetObject, raw.FPDF_PAGEOBJECT), unchecked(raw.FPDFPageObj_GetType)


class Item(NamedTuple):
    """One of PDFium's page objects. `matrix` leads from the `forms` that it is in, if any, to the page."""

    handle: object
    kind: int
    matrix: pdfium.PdfMatrix | None
    forms: tuple[object, ...]


@dataclass(frozen=True, slots=True)
class Picture:
    """An image, or paths of so many strokes."""

    box: Box
    strokes: int | None = None

    @property
    def size(self) -> tuple[float, float]:
        left, top, right, bottom = self.box
        return right - left, bottom - top

    @property
    def area(self) -> float:
        return self.size[0] * self.size[1]


def items_on(page: pdfium.PdfPage) -> Iterator[Item]:
    """From the uppermost down, which is the reverse of the order in which they are drawn."""
    return _items(map(_object_on, repeat(page.raw), reversed(range(raw.FPDFPage_CountObjects(page)))), None, ())


def texts_among(items: Iterable[Item]) -> list[object]:
    return [item.handle for item in items if item.kind == raw.FPDF_PAGEOBJ_TEXT]


def pictures_among(items: Iterable[Item], page: pdfium.PdfPage) -> list[Picture]:
    frame, bounds = Frame.of(page), [ctypes.c_float() for _ in range(4)]
    pictures = []
    for handle, kind, matrix, _forms in items:
        if kind in (raw.FPDF_PAGEOBJ_IMAGE, raw.FPDF_PAGEOBJ_PATH) and raw.FPDFPageObj_GetBounds(handle, *bounds):
            sides = [side.value for side in bounds]
            strokes = raw.FPDFPath_CountSegments(handle) if kind == raw.FPDF_PAGEOBJ_PATH else None
            pictures.append(Picture(frame.box(*(matrix.on_rect(*sides) if matrix else sides)), strokes))
    return pictures


def without_rules(pictures: Iterable[Picture]) -> list[Picture]:
    return [picture for picture in pictures if picture.strokes is None or picture.strokes >= _LETTER_STROKES]


def could_be_a_scan(pictures: list[Picture], width: float, height: float) -> bool:
    """Whether there is more than a logo: large images, or text drawn as outlines."""
    imaged = sum(picture.area for picture in pictures if picture.strokes is None)
    outlined = sum(picture.strokes or 0 for picture in without_rules(pictures))
    return imaged > _SCAN_SHARE * width * height or outlined > _PAGE_STROKES


def grouped(pictures: Iterable[Picture], reach: float) -> list[Picture]:
    """Pictures within `reach` points of each other as one, which is an image if any of them is."""
    groups: list[Picture] = []
    for picture in pictures:
        near = grown(picture.box, reach, reach)
        met = [group for group in groups if len(groups) > _MOST_GROUPS or overlap(near, group.box)]
        strokes = [part.strokes or 0 for part in (picture, *met)]
        groups = [group for group in groups if group not in met]
        groups.append(Picture(around(part.box for part in (picture, *met)), sum(strokes) if all(strokes) else None))
    return groups


def _items(handles: Iterator[object], matrix: pdfium.PdfMatrix | None, forms: tuple[object, ...]) -> Iterator[Item]:
    for handle in handles:
        kind = _kind_of(handle)
        if kind != raw.FPDF_PAGEOBJ_FORM:
            yield Item(handle, kind, matrix, forms)
        elif len(forms) < _DEEPEST:
            own = raw.FS_MATRIX()
            raw.FPDFPageObj_GetMatrix(handle, own)
            indices = reversed(range(raw.FPDFFormObj_CountObjects(handle)))
            inner = map(raw.FPDFFormObj_GetObject, repeat(handle), indices)
            to_page = pdfium.PdfMatrix.from_raw(own).multiply(matrix or pdfium.PdfMatrix())
            yield from _items(inner, to_page, (*forms, handle))
