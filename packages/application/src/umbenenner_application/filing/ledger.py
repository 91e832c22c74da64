"""Where a run's results go: to the disk and the history or, in a dry run, nowhere."""

from collections.abc import Sequence

from umbenenner_application.errors import Unavailable
from umbenenner_application.filing.changes import Change
from umbenenner_application.history.records import AttemptResult, Details, Document, RunKind
from umbenenner_application.workbench import Workbench


class Ledger:
    """The run gets its row, and `run_id`, with the first thing that it does."""

    def __init__(self, bench: Workbench, kind: RunKind, dry_run: bool = False) -> None:
        self.run_id: int | None = None
        self._bench = bench
        self._kind = kind
        self._dry_run = dry_run

    def apply(self, changes: Sequence[Change]) -> list[Document | Unavailable]:
        if self._dry_run or not changes:
            return [change.after for change in changes]
        return self._bench.filer.apply(self._run(), changes)

    def save(
        self, document: Document, details: Details | None = None, attempt: AttemptResult | None = None
    ) -> Document:
        if self._dry_run:
            return document
        saved = self._bench.documents.save(document, details)
        if attempt:
            self._bench.documents.add_attempt(self._run(), saved, attempt)
        return saved

    def note_time(self, document: Document) -> None:
        """Remember a known source's new modification time, so that it is not opened again."""
        if not self._dry_run:
            self._bench.documents.note_source([document], document.source_state)

    def _run(self) -> int:
        self.run_id = self.run_id or self._bench.journal.begin_run(self._kind, self._bench.clock.now())
        return self.run_id
