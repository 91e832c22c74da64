"""Keeps the workers fed, within bounded memory, and hands what is read on in the order of the listing."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import CancelledError, Future, wait
from itertools import islice
from typing import NamedTuple

from umbenenner_application.errors import DocumentFault, Unavailable, unforeseen
from umbenenner_application.filing.filer import BATCH
from umbenenner_application.reading.pieces import Pieces
from umbenenner_application.runs.contract import RunObserver
from umbenenner_application.runs.examiner import Examiner
from umbenenner_application.runs.outcomes import Decided, Outcome, Read, ToRead, Unreadable
from umbenenner_application.stacks.ports import PagesRead
from umbenenner_domain.sources.formats import SourceType, type_named

_WINDOW = 3 * BATCH  # files under way, so that reading goes on while a batch is filed
_WINDOW_BYTES = 48 * 1024 * 1024
_UNPACKED, _LEAST_UNPACKED = 10, 1024 * 1024  # the PDF of a HEIC photo is about ten times as large
_LOOK = 0.1  # seconds between two looks at the cancel flag
_GATHER = 5  # so many looks may pass while a batch grows, since each costs as much as three documents
_PLENTY = 16  # with no more files left to read, a batch makes room for others, or leaves little to do after the last


class _BeingRead(NamedTuple):
    outcome: ToRead
    future: Future[Pieces]


class Conveyor:
    """`problem` is the fault of the provider or the workers that ended the intake."""

    def __init__(self, examiner: Examiner, cancelled: Callable[[], bool], observer: RunObserver | None = None) -> None:
        self._observer = observer
        self._pages = PagesRead(0, 0)
        self.problem: Unavailable | None = None
        self._examiner = examiner
        self._cancelled = cancelled
        self._queue: deque[list[Decided | _BeingRead]] = deque()
        self._bytes = 0

    def batches(self, groups: Iterator[Sequence[Outcome]]) -> Generator[list[list[Decided | Read]], None, None]:
        """The files of a group, such as a PDF and its XML, are handed on together or not at all."""
        try:
            looks = 0
            while self._feed(groups):
                reading = [future for group in islice(self._queue, BATCH + 1) for future in _futures(group)]
                is_growing, looks = wait(reading, _LOOK).not_done, looks + 1
                self._show_pages()
                if is_growing and looks < _GATHER and self._has_plenty_to_read():
                    continue
                if batch := self._take_finished():
                    looks = 0
                    yield batch
        finally:
            self._examiner.close(abandon=bool(self._queue))

    def _feed(self, groups: Iterator[Sequence[Outcome]]) -> bool:
        """Whether there is anything to wait for."""
        while not (self.problem or self._cancelled()) and self._has_room() and (group := next(groups, None)):
            self._queue.append([self._started(it) if isinstance(it, ToRead) else it for it in group])
        return bool(self._queue) and not self._cancelled()

    def _started(self, outcome: ToRead) -> _BeingRead:
        self._bytes += _weight(outcome)
        return _BeingRead(outcome, self._examiner.start(outcome))

    def _show_pages(self) -> None:
        before, self._pages = self._pages, self._examiner.pages_read()
        if self._observer and self._pages != before:
            self._observer.pages_read(self._pages)

    def _has_room(self) -> bool:
        return len(self._queue) < _WINDOW and self._bytes < _WINDOW_BYTES

    def _has_plenty_to_read(self) -> bool:
        unread = (future for group in reversed(self._queue) for future in _futures(group) if not future.done())
        return any(islice(unread, _PLENTY, None))

    def _take_finished(self) -> list[list[Decided | Read]]:
        batch: list[list[Decided | Read]] = []
        while self._queue and len(batch) < BATCH and all(future.done() for future in _futures(self._queue[0])):
            group = [self._finished(it) if isinstance(it, _BeingRead) else it for it in self._queue.popleft()]
            if len(reached := [item for item in group if item]) == len(group):
                batch.append(reached)
        return batch

    def _finished(self, item: _BeingRead) -> Read | Unreadable | None:
        """None for a file that the run did not reach after all."""
        outcome, future = item
        self._bytes -= _weight(outcome)
        error = CancelledError() if future.cancelled() else future.exception()
        if error is None:
            return Read(outcome, future.result())
        if isinstance(error, Unavailable):
            self.problem = self.problem or error
        if isinstance(error, Unavailable | CancelledError):
            return None
        if not isinstance(error, DocumentFault):  # it would end every run at this document, and block all that follow
            error = unforeseen(error)
        return Unreadable(outcome.source, error)


def _futures(group: list[Decided | _BeingRead]) -> list[Future[Pieces]]:
    return [item.future for item in group if isinstance(item, _BeingRead)]


def _weight(outcome: ToRead) -> int:
    size = len(outcome.content)
    return size if type_named(outcome.source.path.name) is SourceType.PDF else max(_UNPACKED * size, _LEAST_UNPACKED)
