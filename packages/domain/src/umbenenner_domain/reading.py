"""What was read from a PDF: text with its place on the page, and structured data."""

import datetime as dt
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple


class Span(NamedTuple):
    """Words that follow each other on one line. A gap wider than a few spaces starts a new span.

    Coordinates are points from the top left corner of the page as it is read, that is, upright.
    `size` is the type size in points; for OCR it is estimated from the height.
    """

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float
    ocr: bool = False


@dataclass(frozen=True, slots=True)
class Page:
    """One page, upright. `number` starts at 1.

    `turn` is the clockwise angle by which a viewer's picture of the page must be turned to stand upright.
    `partial` says that only the head of a scanned page has been recognised so far.
    """

    number: int
    width: float
    height: float
    spans: tuple[Span, ...]
    turn: int = 0
    partial: bool = False


@dataclass(frozen=True, slots=True)
class EInvoice:
    """The fields of embedded invoice XML. `type_code` is from UNTDID 1001 (380 is an invoice, 381 a credit note)."""

    date: dt.date | None = None
    seller: str | None = None
    buyer: str | None = None
    number: str | None = None
    type_code: str | None = None
    total: Decimal | None = None
    currency: str | None = None
    seller_vat_id: str | None = None


@dataclass(frozen=True, slots=True)
class Reading:
    """The pages read so far, in page order. Filled-in form values are spans at their field's place.

    `protected` says that a password was needed to open the PDF.
    """

    pages: tuple[Page, ...]
    page_count: int
    einvoice: EInvoice | None = None
    metadata_title: str | None = None
    metadata_author: str | None = None
    metadata_created: dt.date | None = None
    protected: bool = False

    @property
    def text(self) -> str:
        return "\n".join(span.text for page in self.pages for span in page.spans)


class Part(Enum):
    """What can be read of a page."""

    TEXT = auto()  # its text layer or, without a usable one, OCR of its head
    REST = auto()  # OCR of what is left of a partial page
    PICTURES = auto()  # OCR of the logos on a page with a text layer


class More(NamedTuple):
    """A request to read one more part of one page."""

    page: int
    part: Part
