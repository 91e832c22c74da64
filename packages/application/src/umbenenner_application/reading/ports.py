"""What the application needs from PDFs."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

from umbenenner_domain.naming.result import Naming
from umbenenner_domain.reading import More, Page, Reading
from umbenenner_domain.reasons import N_, Reason
from umbenenner_domain.search.transcript import Transcript, page_text, transcript_of
from umbenenner_domain.senders.knowledge import Knowledge
from umbenenner_domain.stacks.modes import Mode

if TYPE_CHECKING:
    from umbenenner_application.reading.unpacked import Unpacked

MAX_PDF_BYTES = 512 * 1024 * 1024
_TOO_LARGE = N_("The file is larger than {0} MB. Split it, or scan at a lower resolution.")
TOO_LARGE = Reason("too_large", _TOO_LARGE, (str(MAX_PDF_BYTES // 2**20),))
NEEDS_PASSWORD = "needs_password"  # the reason code that a new password takes back


@dataclass(frozen=True, slots=True)
class ReadingOrder:
    """How to read the documents of one run."""

    knowledge: Knowledge
    passwords: tuple[str, ...] = field(default=(), repr=False)
    ocr: bool = True
    need_amount: bool = False
    stacks: Mode = Mode.SPLIT
    for_a_model: bool = False


@dataclass(frozen=True, slots=True)
class Pile:
    """So many first `pages` of a PDF are to be read for cuts. Unless cuts are `sought`, they only bound its name.

    Cutting a `sealed` PDF would cost it its signature or its protection. One that is `too_long` is held.
    """

    pages: int
    sought: bool
    sealed: bool
    too_long: bool = False


@dataclass(frozen=True, slots=True)
class Examination:
    """A document as read, and as named without a model. `own_texts` are its pages that are known in full.

    With a `pile`, none of that is final.
    """

    reading: Reading
    naming: Naming
    own_texts: Mapping[int, str] = field(default_factory=dict, repr=False)
    pile: Pile | None = None

    @property
    def text(self) -> str:
        """Of every page, as far as it has been read."""
        pages = {page.number: page_text(page) for page in self.reading.pages} | dict(self.own_texts)
        return "\n".join(pages.values())

    @property
    def unseen(self) -> list[int]:
        """The pages of which `text` lacks some or all."""
        seen = {*self.own_texts, *(page.number for page in self.reading.pages if not page.partial)}
        return [number for number in range(1, self.reading.page_count + 1) if number not in seen]

    @property
    def transcript(self) -> Transcript:
        return transcript_of(self.reading, self.own_texts)


@dataclass(frozen=True, slots=True)
class PageImage:
    """A page as a viewer shows it, in rows of `stride` bytes of RGB."""

    width: int
    height: int
    stride: int
    pixels: bytes = field(repr=False)
    page_count: int


class OpenPdf(Protocol):
    """One PDF inside a worker."""

    def reading(self) -> Reading:
        """Everything read so far. At first that is no page."""

    def read(self, more: More) -> None:
        """Add a part to the reading. A part that has nothing to give (with OCR off, say) adds no spans."""

    def own_texts(self, numbers: Iterable[int]) -> dict[int, str]:
        """All the text of these pages, except of those that need OCR or are damaged."""


class PdfReaderPort(Protocol):
    """Works on PDFs where a hang or a crash costs one document only. Safe to call from any thread."""

    def examine(self, content: bytes, order: ReadingOrder) -> Future[Examination]:
        """Return at once. The future fails with `DocumentFault`, or `Unavailable` where no worker can start."""

    def unpack(self, content: bytes, language: str) -> "Future[Unpacked]":
        """Make PDFs of a picture, an XML invoice or a mail, in this language. The future fails as `examine`'s does."""

    def turn(self, content: bytes, turns: Mapping[int, int]) -> Future[bytes]:
        """The PDF with these pages turned clockwise by these angles."""

    def render(self, content: bytes, page: int, width: int, passwords: tuple[str, ...]) -> PageImage:
        """Draw a page `width` pixels wide, ahead of any queued reading. Raises `DocumentFault`."""

    def words(self, content: bytes, page: int, passwords: tuple[str, ...], ocr: bool) -> Page:
        """Read one whole page, ahead of any queued reading and beside the drawing. Raises `DocumentFault`."""

    def adds_pages(self, content: bytes, start: int, passwords: tuple[str, ...]) -> bool:
        """Whether the PDF has more pages than its first `start` bytes, and those unchanged. Raises `DocumentFault`."""

    def warm_up(self, documents: int) -> None:
        """Start the workers that so many documents need, without waiting for them."""

    def abandon(self) -> None:
        """Cancel all reading that is queued or under way, at once. The reader stays usable."""
