"""Whether bytes are a whole PDF, the start of one, or something else."""

import re
from enum import Enum, auto

_HEAD = 1024  # viewers look this far for the header
_PADDING = 64 * 1024  # scanners fill their last block with zeros; more than this is room for what is to come
_ANNOUNCED_LENGTH = re.compile(rb"/Linearized\b[^>]*?/L\s+(\d{1,12})")
_MORE_PDF = re.compile(rb"\d\s+obj\b|\bxref\b")


class Completeness(Enum):
    WHOLE = auto()
    PARTIAL = auto()
    WEB_PAGE = auto()
    NOT_A_PDF = auto()


def completeness(content: bytes) -> Completeness:
    head = content[:_HEAD]
    if b"%PDF-" not in head:
        if b"%PDF-".startswith(head.rstrip(b"\0")):
            return Completeness.PARTIAL
        return Completeness.WEB_PAGE if re.search(rb"(?i)<(!doctype )?html", head) else Completeness.NOT_A_PDF
    end = content.rfind(b"%%EOF")
    announced = _ANNOUNCED_LENGTH.search(head)
    if end == -1 or _MORE_PDF.search(content, end) or content.count(b"\0", end) > _PADDING:
        return Completeness.PARTIAL
    # A PDF for fast web view has a first end mark near its start, and announces where the last one stands.
    if announced and end < int(announced[1]) // 2:
        return Completeness.PARTIAL
    return Completeness.WHOLE
