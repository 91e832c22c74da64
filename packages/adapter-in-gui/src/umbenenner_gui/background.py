"""Work off the GUI thread, with its result handed back to it."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from umbenenner_application.errors import UserError
from umbenenner_application.language import _

log = logging.getLogger(__name__)

T = TypeVar("T")
Failed = Callable[[UserError], object]


class Background(QObject):
    """`failed` has each error that no caller took, and `crashed` each unexpected one, after it was logged."""

    failed = Signal(object)
    crashed = Signal(object)
    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.unfinished = 0
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(self, work: Callable[[], T], done: Callable[[T], object], failed: Failed | None = None) -> None:
        """Exactly one of `done` and `failed` is called, on the GUI thread."""
        self.unfinished += 1
        # A daemon, since the shutdown manager decides how long work may go on.
        job = partial(self._work, work, done, failed or self.failed.emit)
        threading.Thread(target=job, name="pdf-umbenenner-gui-work", daemon=True).start()

    def _work(self, work: Callable[[], T], done: Callable[[T], object], failed: Failed) -> None:
        answer: Callable[[], object]
        try:
            answer = partial(done, work())
        except UserError as error:
            answer = partial(failed, error)
        except BaseException as error:
            log.exception(_("Unexpected error"))
            answer = partial(self._crash, failed, Unexpected(error))
        if isValid(self):
            self._finished.emit(answer)

    def _crash(self, failed: Failed, error: "Unexpected") -> None:
        self.crashed.emit(error)
        failed(error)

    def _deliver(self, answer: Callable[[], object]) -> None:
        try:
            answer()
        finally:
            self.unfinished -= 1


class Unexpected(UserError):
    def __init__(self, cause: BaseException) -> None:
        super().__init__(_("Unexpected error ({0}). The log has the details.").format(type(cause).__name__))


class Lane:
    """Jobs one after the other. Answers for an `owner` that is gone are dropped.

    With `latest_only`, a new job replaces those that wait, and silences the one under way.
    """

    def __init__(self, background: Background, owner: QObject, latest_only: bool = False) -> None:
        self._background = background
        self._owner = owner
        self._latest_only = latest_only
        self._waiting: deque[tuple[Callable[[], Any], Callable[[Any], object], Failed]] = deque()
        self.busy = False

    def run(self, work: Callable[[], T], done: Callable[[T], object], failed: Failed | None = None) -> None:
        if self._latest_only:
            self._waiting.clear()
        self._waiting.append((work, done, failed or self._background.failed.emit))
        if not self.busy:
            self._next()

    def _next(self) -> None:
        self.busy = bool(self._waiting)
        if self.busy:
            work, done, failed = self._waiting.popleft()
            self._background.run(work, partial(self._end, done), partial(self._end, failed))

    def _end(self, then: Callable[[Any], object], result: object) -> None:
        superseded = self._latest_only and bool(self._waiting)
        self._next()
        if isValid(self._owner) and not superseded:
            then(result)
