"""The documents that wait for a person, and their pages."""

from dataclasses import replace
from pathlib import Path

from umbenenner_application.errors import Busy, DocumentFault, Unavailable, UsageError
from umbenenner_application.filing.revisions import MISSING
from umbenenner_application.history.queries import every_document
from umbenenner_application.history.records import Document, Query, Status
from umbenenner_application.language import _
from umbenenner_application.reading.ports import MAX_PDF_BYTES, PageImage
from umbenenner_application.workbench import Workbench


class ReviewUseCase:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench

    def open_reviews(self) -> list[Document]:
        """Oldest first. A review whose PDF the user has deleted or moved away is closed on the way."""
        reviews = list(every_document(self._bench.documents, Query(statuses=(Status.REVIEW,))))[::-1]
        return [document for document in reviews if not self._closed(document)]

    def page(self, file: Path, number: int, width: int) -> PageImage:
        """Raises `UserError`."""
        bench = self._bench
        stamp = bench.folders.stamp(file)
        content = bench.folders.load(stamp) if stamp and stamp.size <= MAX_PDF_BYTES else None
        if content is None:
            raise UsageError(MISSING.text(_))
        try:
            return bench.reader.render(content, number, width, bench.settings.passwords)
        except DocumentFault as fault:
            raise UsageError(fault.reason.text(_)) from fault

    def _closed(self, document: Document) -> bool:
        bench = self._bench
        try:
            if document.target is None or bench.folders.stamp(document.target):
                return False
            with bench.guard.hold():  # so that no correction or undo is moving the file just now
                bench.filer.require(document.archive)
                bench.filer.recover(document.archive)
                if bench.documents.get(document.id) == document and not bench.folders.stamp(document.target):
                    bench.documents.save(replace(document, status=Status.REMOVED, updated_at=bench.clock.now()))
        except (Busy, Unavailable):
            return False
        return True
