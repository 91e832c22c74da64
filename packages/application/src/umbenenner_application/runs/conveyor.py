"""Keeps the workers fed, within bounded memory, and hands finished jobs on in the order of the listing."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError, wait

from umbenenner_application.errors import DocumentFault, Unavailable
from umbenenner_application.filing.filer import BATCH
from umbenenner_application.history.records import FileStamp
from umbenenner_application.runs.examiner import Examiner
from umbenenner_application.runs.intake import Intake, Job
from umbenenner_domain.reasons import N_, Reason

_WINDOW = 3 * BATCH  # jobs under way, so that reading goes on while a batch is filed
_WINDOW_BYTES = 48 * 1024 * 1024
_GATHER = 0.1  # seconds to let a batch grow, and between two looks at the cancel flag
_UNFORESEEN = N_("Naming failed with an unforeseen error ({0}).")


class Conveyor:
    """`problem` is the fault of the provider or the workers that ended the intake."""

    def __init__(self, intake: Intake, examiner: Examiner, cancelled: Callable[[], bool]) -> None:
        self.problem: Unavailable | None = None
        self._intake = intake
        self._examiner = examiner
        self._cancelled = cancelled
        self._jobs: deque[Job] = deque()
        self._bytes = 0

    def batches(self, files: Iterator[FileStamp]) -> Generator[list[Job], None, None]:
        try:
            while self._feed(files):
                wait([job.examined for job in list(self._jobs)[:BATCH] if job.examined], _GATHER)
                if batch := self._take_finished():
                    yield batch
        finally:
            self._examiner.close(abandon=bool(self._jobs))

    def _feed(self, files: Iterator[FileStamp]) -> bool:
        """Whether there is anything to wait for."""
        while not (self.problem or self._cancelled()) and self._has_room() and (file := next(files, None)):
            job = self._intake.take(file)
            if job.content is not None:
                job.examined = self._examiner.start(job.document.sha256, job.content)
                self._bytes += len(job.content)
            self._jobs.append(job)
        return bool(self._jobs) and not self._cancelled()

    def _has_room(self) -> bool:
        return len(self._jobs) < _WINDOW and self._bytes < _WINDOW_BYTES

    def _take_finished(self) -> list[Job]:
        batch: list[Job] = []
        while self._jobs and len(batch) < BATCH and not ((head := self._jobs[0].examined) and not head.done()):
            job = self._jobs.popleft()
            self._bytes -= len(job.content or b"")
            error = _error(job)
            if isinstance(error, CancelledError):
                continue
            if isinstance(error, Unavailable):
                self.problem = self.problem or error
                continue
            if isinstance(error, DocumentFault):
                job.fault = error
            elif error:  # it would end every run at this document, and block all that follow
                job.fault = DocumentFault(Reason("unforeseen", _UNFORESEEN, (type(error).__name__,)))
            batch.append(job)
        return batch


def _error(job: Job) -> BaseException | None:
    if job.examined is None:
        return None
    return CancelledError() if job.examined.cancelled() else job.examined.exception()
