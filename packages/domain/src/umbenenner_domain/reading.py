"""What was read from a PDF: text with its place on the page, and structured data."""

import datetime as dt
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from typing import NamedTuple

Box = tuple[float, float, float, float]  # left, top, right, bottom


def holds_the_middle(box: Box, of: Box) -> bool:
    return box[0] <= (of[0] + of[2]) / 2 <= box[2] and box[1] <= (of[1] + of[3]) / 2 <= box[3]


class Origin(Enum):
    """How the letters of a span came to be known."""

    PRINT = auto()  # the PDF's own text
    LAYER = auto()  # what a scanner recognised, and stored with its picture
    SCAN = auto()  # our OCR of a page
    LOGO = auto()  # our OCR of a picture on a page that has its own text


class Span(NamedTuple):
    """Words that follow each other on one line. A gap wider than a few spaces starts a new span.

    Coordinates are points from the top left corner of the page as it is read, that is, upright.
    `size` is the type size in points; for OCR it is estimated from the height. `bold` is known of print only.
    `confidence` runs from 0 to 1. It is 1 for print, and 0 for a scanner's layer until our OCR has read the same.
    """

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float
    origin: Origin = Origin.PRINT
    confidence: float = 1.0
    bold: bool = False

    @property
    def ocr(self) -> bool:
        return self.origin is not Origin.PRINT

    @property
    def box(self) -> Box:
        return self.left, self.top, self.right, self.bottom


@dataclass(frozen=True, slots=True)
class Payee:
    """Whom a payment QR code asks to pay. The IBAN has no spaces. A code may leave the amount open."""

    name: str
    iban: str
    amount: Decimal | None = None
    currency: str | None = None


@dataclass(frozen=True, slots=True)
class Page:
    """One page, upright. `number` starts at 1.

    `turn` is the clockwise angle by which a viewer's picture of the page must be turned to stand upright.
    `partial` says that only the head of a scanned page has been recognised so far.
    `payee` is looked for with `Part.CODES`, `Part.PICTURES` and `Part.REST`.
    `pictures_unread` says that `Part.PICTURES` has yet to be read on a page with text of its own or a scanner's.
    `skew` is the clockwise angle by which a scan slopes. What our OCR read on it is placed as if it did not: turned
    by that angle around the middle of the page, a span lies on its print.
    """

    number: int
    width: float
    height: float
    spans: tuple[Span, ...]
    turn: int = 0
    partial: bool = False
    payee: Payee | None = None
    pictures_unread: bool = False
    skew: float = 0.0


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
    seller_trading_name: str | None = None
    buyer_trading_name: str | None = None
    buyer_vat_id: str | None = None
    vat: Decimal | None = None  # only where it and the net sum add up to the total
    due: dt.date | None = None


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
    DATES = auto()  # OCR of those lines in the head of a scanner's layer that have figures, or that it lacks
    AFRESH = auto()  # OCR of all that is still unchecked under a scanner's layer, down to the foot
    CLOSER = auto()  # OCR of a small box once more, where a scanner's layer or our own reading is in doubt
    CODES = auto()  # its payment QR code, without any OCR


class More(NamedTuple):
    """A request to read one more part of one page. `box` goes with `Part.CLOSER`, and is placed as spans are."""

    page: int
    part: Part
    box: Box | None = None
