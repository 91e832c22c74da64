"""The documents that wait for a person, and their pages."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

from umbenenner_application.errors import DocumentFault, Unavailable, UsageError
from umbenenner_application.filing.browsing import HistoryUseCase
from umbenenner_application.filing.exchange import awaited
from umbenenner_application.filing.locator import MISSING
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.history.records import Document, HistoryEntry, Query, Status
from umbenenner_application.language import _, language
from umbenenner_application.locked import needs_password
from umbenenner_application.reading.ports import MAX_PDF_BYTES, NEEDS_PASSWORD, PageImage, PdfReaderPort
from umbenenner_application.reading.unpacked import AttachedPdf, Mail, Unpacked
from umbenenner_application.settings.keys import Settings
from umbenenner_domain.reading import Page
from umbenenner_domain.sources.formats import SourceType, type_named

T = TypeVar("T")


class Locked(UsageError):
    """No known password opens the PDF."""


class Attention(NamedTuple):
    """A PDF that only wants its password is `to_review`, and not `failed`."""

    to_review: int
    failed: int


@dataclass(frozen=True)
class ReviewUseCase:
    _settings: Settings
    _folders: FoldersPort
    _reader: PdfReaderPort
    _history: HistoryUseCase

    def open_reviews(self) -> list[Document]:
        """Oldest first."""
        found = self._history.every(Query(statuses=(Status.REVIEW,)))
        return [entry for entry in found if isinstance(entry, Document)][::-1]

    def attention(self) -> Attention:
        failed = self._history.count(Status.FAILED)
        locked = len(self.locked()) if failed else 0
        return Attention(self._history.count(Status.REVIEW) + locked, failed - locked)

    def locked(self) -> list[HistoryEntry]:
        """The files that are not filed for want of a password, and still lie where they arrived. Oldest first."""
        failed = self._history.every(Query(statuses=(Status.FAILED,)))
        return [entry for entry in failed if needs_password(entry) and self._is_there(entry.source.path)][::-1]

    def opens(self, entry: HistoryEntry, password: str = "") -> bool:
        """With this password or a known one. For a mail, any PDF in it. Raises `UserError`."""

        def unlocks(content: bytes) -> bool:
            is_mail = entry.path is None and type_named(entry.source.path.name) is SourceType.MAIL
            pdfs = _attached(awaited(self._reader.unpack(content, language()))) if is_mail else [content]
            return any(self._unlocks(pdf, (password, *self._settings.passwords)) for pdf in pdfs)

        return self._read(entry.path or entry.source.path, unlocks)

    def page(self, file: Path, number: int, width: int) -> PageImage:
        """Raises `UserError`."""
        return self._read(file, lambda content: self._reader.render(content, number, width, self._settings.passwords))

    def words(self, file: Path, number: int) -> Page:
        """All the text of a page, with its places. A scan is read for it, which takes a moment. Raises `UserError`."""
        settings = self._settings
        return self._read(file, lambda pdf: self._reader.words(pdf, number, settings.passwords, settings.ocr))

    def _is_there(self, file: Path) -> bool:
        with suppress(Unavailable):
            return self._folders.stamp(file) is not None
        return False

    def _unlocks(self, pdf: bytes, passwords: tuple[str, ...]) -> bool:
        try:
            self._reader.render(pdf, 1, 1, passwords)
        except DocumentFault as fault:
            if fault.reason.code != NEEDS_PASSWORD:
                raise
            return False
        return True

    def _read(self, file: Path, read: Callable[[bytes], T]) -> T:
        stamp = self._folders.stamp(file)
        content = self._folders.load(stamp) if stamp and stamp.size <= MAX_PDF_BYTES else None
        if content is None:
            raise UsageError(MISSING.text(_))
        try:
            return read(content)
        except DocumentFault as fault:
            raise (Locked if fault.reason.code == NEEDS_PASSWORD else UsageError)(fault.reason.text(_)) from fault


def _attached(mail: Unpacked) -> list[bytes]:
    if not isinstance(mail, Mail):
        return []
    own = [member.pdf for member in mail.members if isinstance(member, AttachedPdf)]
    return own + [pdf for inner in mail.mails for pdf in _attached(inner)]
