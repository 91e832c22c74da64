"""Changes to many filed documents at once, as by undo and rename, and the account of them."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from umbenenner_application.errors import Unavailable
from umbenenner_application.filing.changes import Change
from umbenenner_application.filing.filer import BATCH, BATCH_BYTES
from umbenenner_application.filing.ledger import Ledger
from umbenenner_application.history.records import Document
from umbenenner_application.workbench import Workbench
from umbenenner_domain.reasons import N_, Reason

MISSING = Reason("filed_copy_missing", N_("The PDF is no longer where it was filed."))


@dataclass(frozen=True, slots=True)
class Revision:
    """What became of one document. With `left_alone`, nothing did, and `after` is `before`."""

    before: Document
    after: Document
    left_alone: Reason | None = None


@dataclass(frozen=True, slots=True)
class Revisions:
    """`problem` is the first fault of a folder."""

    items: list[Revision]
    run_id: int | None
    problem: Unavailable | None = None
    cancelled: bool = False


Progress = Callable[[Revision], None]


def folder_fault(fault: Unavailable) -> Reason:
    return Reason("cannot_file", "{0}", (str(fault),))


class Reviser:
    """Collects changes into batches. No two of them may be to one document."""

    def __init__(self, bench: Workbench, ledger: Ledger, progress: Progress | None, cancel: threading.Event | None):
        self._bench = bench
        self._ledger = ledger
        self._progress = progress
        self._cancel = cancel or threading.Event()
        self._batch: list[tuple[Document, Change]] = []
        self._items: list[Revision] = []
        self._problem: Unavailable | None = None

    def run(self, plans: Iterable[tuple[Document, Change | Reason | Unavailable]]) -> Revisions:
        """Each plan is a document with its change, or with why it is left alone."""
        for document, plan in plans:
            if self._cancel.is_set() or self._bench.guard.stopping.is_set():
                return Revisions(self._items, self._ledger.run_id, self._problem, cancelled=True)
            if not isinstance(plan, Change):
                self._note(document, plan)
                continue
            self._batch.append((document, plan))
            if len(self._batch) >= BATCH or sum(len(c.content or b"") for _d, c in self._batch) >= BATCH_BYTES:
                self._flush()
        self._flush()
        return Revisions(self._items, self._ledger.run_id, self._problem)

    def _flush(self) -> None:
        batch, self._batch = self._batch, []
        for (document, _change), result in zip(batch, self._ledger.apply([c for _d, c in batch]), strict=True):
            self._note(document, result)

    def _note(self, document: Document, result: Document | Reason | Unavailable) -> None:
        if isinstance(result, Unavailable):
            self._problem = self._problem or result
            result = folder_fault(result)
        revision = Revision(document, result) if isinstance(result, Document) else Revision(document, document, result)
        self._items.append(revision)
        if self._progress:
            self._progress(revision)
