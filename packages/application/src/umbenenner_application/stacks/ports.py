"""What cutting needs from the workers and from a model."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Protocol

from umbenenner_application.reading.pieces import Piece
from umbenenner_application.reading.ports import OpenPdf, PdfReaderPort, ReadingOrder
from umbenenner_domain.reading import Page
from umbenenner_domain.stacks.look import Look

if TYPE_CHECKING:
    from umbenenner_domain.model.cut_question import Opinion
    from umbenenner_domain.stacks.stack import Side

UNCOPYABLE = "uncopyable"  # the reason code for a PDF whose pages cannot be taken out


@dataclass(frozen=True, slots=True)
class PageRead:
    """A page by its `head`, and as a `whole` if naming had it read on. `bookmark` is for `OpenStack.resume`."""

    head: "Side"
    whole: "Side | None"
    page: Page
    bookmark: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class PartOrder:
    """Name a part from the first `named_from` of its `pages`. Reading goes on from the `bookmarks`, by page."""

    pages: tuple[int, ...]
    named_from: int
    bookmarks: Mapping[int, bytes]
    as_pdf: bool


class PagesRead(NamedTuple):
    done: int
    total: int


class Extract(NamedTuple):
    """Pages of a PDF, by their numbers in it."""

    content: bytes
    pages: tuple[int, ...]


class OpenStack(OpenPdf, Protocol):
    """One PDF inside a worker. Pages count from 1."""

    def is_signed(self) -> bool: ...

    def is_scanned(self, page: int) -> bool:
        """Without OCR."""

    def look(self, page: int) -> Look:
        """Draws it."""

    def glance(self, page: int) -> Page:
        """Its own text, however poor, while it has not been read. That takes no OCR."""

    def bookmark(self, page: int) -> bytes:
        """How far the page has been read."""

    def resume(self, page: int, bookmark: bytes) -> None:
        """Go on from where another worker has left the page."""

    def copy(self, pages: tuple[int, ...]) -> bytes:
        """The same pages always give the same bytes. Raises `DocumentFault`."""


class StackReaderPort(PdfReaderPort, Protocol):
    """Each returns at once, and has the limits of one document. Pages and parts go ahead of queued PDFs."""

    def read_page(self, content: bytes, order: ReadingOrder, page: int, head: PageRead | None) -> Future[PageRead]:
        """Its head or, if that is given, the rest of it."""

    def take_part(self, content: bytes, order: ReadingOrder, part: PartOrder) -> Future[Piece]: ...

    def bind(self, extracts: Sequence[Extract], passwords: tuple[str, ...]) -> Future[bytes]:
        """One PDF of these pages."""


class CutAdviser(Protocol):
    def begins_a_document(self, before: Page, page: Page) -> "Future[Opinion]":
        """Return at once, from any thread. The future fails with `DocumentFault` or `Unavailable`."""
