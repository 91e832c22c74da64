"""The text of the documents, page by page. Safe to call from any thread; a fault raises `Unavailable`."""

from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol

from umbenenner_application.history.records import Details, Status


class TextState(StrEnum):
    READ = "read"
    DUE = "due"
    NEEDS_OCR = "needs_ocr"  # which was off
    FAILED = "failed"
    MISSING = "missing"  # its PDF was nowhere in the target


UNREAD = (TextState.DUE, TextState.NEEDS_OCR, TextState.FAILED)


class Lacking(NamedTuple):
    """`pages` is None where it is all of them, however many there are."""

    document_id: int
    pages: tuple[int, ...] | None


class TextsPort(Protocol):
    def pages(self, document_ids: Sequence[int]) -> dict[int, dict[int, str]]:
        """By document and page number. Those without text are left out."""

    def state_of(self, document_id: int) -> TextState: ...

    def count_texts(self, states: Collection[TextState], statuses: Collection[Status]) -> int:
        """Of the documents that have one of these statuses."""

    def lacking(self, states: Collection[TextState], statuses: Collection[Status]) -> list[Lacking]:
        """Of the same documents, newest first."""

    def save_pages(self, lacking: Lacking, state: TextState, pages: Mapping[int, str]) -> None:
        """They are searchable at once. Text of no known page is dropped when nothing is lacking any more."""

    def save_layers(self, document_id: int, layers: Mapping[int, bytes]) -> None:
        """The words of scanned pages with their places, by page. They are kept until the PDF has them."""

    def layers(self, document_id: int) -> dict[int, bytes]: ...

    def awaiting_layers(self, state: TextState, statuses: Collection[Status]) -> list[int]:
        """The documents that have some, newest first."""

    def drop_layers(self, document_id: int) -> None: ...

    def is_paused(self) -> bool: ...

    def set_paused(self, paused: bool) -> None: ...


def state_on_filing(details: Details) -> TextState:
    transcript = details.transcript
    return TextState.DUE if transcript is None or transcript.unread else TextState.READ
