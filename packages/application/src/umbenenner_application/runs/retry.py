"""Try the failed documents again, wherever they were bound for."""

import threading
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from umbenenner_application.history.queries import every_document
from umbenenner_application.history.records import Document, Query, Status
from umbenenner_application.runs.batch_run import BatchRunProcessingUseCase
from umbenenner_application.runs.contract import RunObserver, RunRequest, RunSummary
from umbenenner_application.workbench import Workbench


class RetryUseCase:
    def __init__(self, bench: Workbench, runs: BatchRunProcessingUseCase) -> None:
        self._bench = bench
        self._runs = runs

    def execute(
        self, only: Sequence[Document] = (), observer: RunObserver | None = None, cancel: threading.Event | None = None
    ) -> RunSummary:
        """One run for each target folder, summed up."""
        files: defaultdict[tuple[Path, bool], list[Path]] = defaultdict(list)
        for document in only or every_document(self._bench.documents, Query(statuses=(Status.FAILED,))):
            files[document.archive, document.in_place].append(document.source)
        total = RunSummary()
        for (archive, in_place), paths in files.items():
            request = RunRequest(target=archive, files=tuple(paths), move=in_place or None)
            one = self._runs.execute(request, observer, cancel)
            total = RunSummary(
                counts=total.counts + one.counts,
                known=total.known + one.known,
                left=total.left + one.left,
                sources_left=total.sources_left + one.sources_left,
                cancelled=one.cancelled,
                problem=total.problem or one.problem,
                run_id=one.run_id or total.run_id,
            )
            if one.cancelled:
                break
        return total
