"""What reading on needs from PDFs."""

import datetime as dt
from collections.abc import Mapping
from concurrent.futures import Future
from typing import NamedTuple, Protocol

from umbenenner_domain.fields import Fields
from umbenenner_domain.reading import Page


class OwnText(NamedTuple):
    """What a PDF says without OCR. `telling` are those of the domain's `telling_pages` that need none."""

    page_count: int
    texts: Mapping[int, str]
    telling: tuple[Page, ...]


class Recognised(NamedTuple):
    """`layer` has its words with their places, for `with_layers`. It is empty where the page has a text layer."""

    page: Page
    layer: bytes


class TranscriberPort(Protocol):
    """It has workers of its own, and no passwords. A future fails as those of the `PdfReaderPort` do."""

    def workers(self) -> int:
        """How many jobs can be done at once."""

    def own_text(self, content: bytes, pages: tuple[int, ...] | None) -> Future[OwnText]:
        """With the texts of these pages, or of all."""

    def recognise(self, content: bytes, page: int) -> Future[Recognised]:
        """All of a page, by OCR."""

    def fields(self, content: bytes, pages: tuple[Page, ...], known: Fields, today: dt.date) -> Future[Fields]:
        """The domain's `figures_in` these pages."""

    def with_layers(self, content: bytes, layers: Mapping[int, bytes]) -> Future[bytes | None]:
        """The PDF and an update that adds these, by page. None for one that is signed, protected or an e-invoice."""

    def abandon(self) -> None:
        """Cancel every job, at once."""
