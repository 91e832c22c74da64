"""Tell how a large image looks from how it is stored and placed. Decoding it takes far longer."""

import ctypes
import hashlib
import re
import zlib
from collections.abc import Hashable, Iterator

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from umbenenner_domain.reading import Box
from umbenenner_files.reading.frame import overlap
from umbenenner_files.reading.pictures import Item, pictures_among

_DETAILED_BYTES = 20_000  # packed: an image of one colour has far fewer, and is quickly drawn
_SAMPLE = 200  # bytes
_MASK = re.compile(rb"/S?Mask\s+(\d+)\s+(\d+)\s+R")


class StoredPdf(pdfium.PdfDocument):  # type: ignore[misc]
    """With its bytes, since PDFium tells nothing of an image's mask without decoding both."""

    def __init__(self, content: bytes, password: str | None) -> None:
        super().__init__(content, password)
        self.content = content


def look_of(area: Box, items: list[Item], page: pdfium.PdfPage) -> Hashable | None:
    """The same for two areas only where they look the same. None unless one detailed image is the only one there."""
    images = _within(area, [item for item in items if item.kind == raw.FPDF_PAGEOBJ_IMAGE], page)
    if len(images) != 1 or raw.FPDFPage_GetAnnotCount(page) or not (stored := _as_stored(images[0], page.pdf.content)):
        return None
    there = _within(area, items, page)
    handles = [handle for item in there for handle in (item.handle, *item.forms)]
    if any(map(raw.FPDFPageObj_HasTransparency, handles)):
        return None
    placing = repr([pictures_among(there, page), area, page.get_rotation(), *map(_placing, handles)])
    return hashlib.sha256(stored + placing.encode()).digest()


def _within(area: Box, items: list[Item], page: pdfium.PdfPage) -> list[Item]:
    drawn = (item for item in items if item.kind != raw.FPDF_PAGEOBJ_TEXT)
    return [item for item in drawn if any(overlap(area, picture.box) for picture in pictures_among([item], page))]


def _as_stored(image: Item, content: bytes) -> bytes | None:
    """With its dictionary and its masks. None where the file does not plainly have these, as an encrypted one."""
    buffer = ctypes.create_string_buffer(raw.FPDFImageObj_GetImageDataRaw(image.handle, None, 0))
    raw.FPDFImageObj_GetImageDataRaw(image.handle, buffer, len(buffer))
    stream = buffer.raw
    if len(stream) < _DETAILED_BYTES or len(zlib.compress(stream[: 20 * _DETAILED_BYTES], 1)) < _DETAILED_BYTES:
        return None
    middle = len(stream) // 2  # images of one program start alike
    sample = stream[middle : middle + _SAMPLE]
    start = content.find(sample) - middle
    if start < 0 or not content.startswith(stream, start) or content.find(sample, start + len(stream)) >= 0:
        return None
    parts = [content[content.rfind(b"obj", 0, start) : start], stream]
    for number, generation in _MASK.findall(parts[0]):
        heads = re.finditer(rb"%b\s+%b\s+obj" % (number, generation), content)
        starts = [head.end() for head in heads if not content[head.start() - 1 : head.start()].isdigit()]
        if not starts:
            return None
        parts += (content[at : content.find(b"endobj", at)] for at in starts)
    return b"".join(parts)


def _placing(handle: object) -> tuple[object, ...]:
    matrix, colour = raw.FS_MATRIX(), [ctypes.c_uint() for _ in "rgba"]
    raw.FPDFPageObj_GetMatrix(handle, matrix)
    raw.FPDFPageObj_GetFillColor(handle, *colour)
    return bytes(matrix), [part.value for part in colour], list(_clip_points(handle))


def _clip_points(handle: object) -> Iterator[tuple[int, float, float]]:
    clip, x, y = raw.FPDFPageObj_GetClipPath(handle), ctypes.c_float(), ctypes.c_float()
    for path in range(raw.FPDFClipPath_CountPaths(clip)):
        for index in range(raw.FPDFClipPath_CountPathSegments(clip, path)):
            raw.FPDFPathSegment_GetPoint(raw.FPDFClipPath_GetPathSegment(clip, path, index), x, y)
            yield path, x.value, y.value
