"""Only one run at a time may change folders and history."""

import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from umbenenner_application.errors import Busy, Cancelled
from umbenenner_application.filing.ports import RunLockHandle, RunLockPort
from umbenenner_application.language import _

_GLANCE = 0.1  # seconds


class RunGuard:
    """Holds the lock between processes while this process works. `stopping` asks all work to end."""

    def __init__(self, lock: RunLockPort) -> None:
        self.stopping = threading.Event()
        self._lock = lock
        self._changed = threading.Condition()
        self._handle: RunLockHandle | None = None
        self._holders: list[bool] = []
        self._asides = 0

    @contextmanager
    def hold(self, alone: bool = True) -> Iterator[None]:
        """Raises `Busy` rather than wait. A correction is not `alone`: it may slip in beside this process's run."""
        self._enter(alone)
        try:
            yield
        finally:
            self._leave(alone)

    @contextmanager
    def aside(self) -> Iterator[None]:
        """For a short change between runs. Raises `Busy` during one; a run that comes meanwhile waits."""
        with self.unlocked():
            if (handle := self._lock.try_aside()) is None:
                raise Busy(_("Another run is active. Try again when it has ended."))
            with closing(handle):
                yield

    @contextmanager
    def between_runs(self, cancelled: Callable[[], bool]) -> Iterator[None]:
        """An `aside` that waits for the run under way to end. Raises `Cancelled` if it is given up meanwhile."""
        while (handle := self._lock.try_aside()) is None:
            if cancelled() or self.stopping.wait(_GLANCE):
                raise Cancelled
        with closing(handle):
            yield

    @contextmanager
    def unlocked(self) -> Iterator[None]:
        """For work that keeps no run from starting. `stop` still waits for it."""
        with self._changed:
            if self.stopping.is_set():
                raise Busy(_("The program is shutting down."))
            self._asides += 1
        try:
            yield
        finally:
            with self._changed:
                self._asides -= 1
                self._changed.notify_all()

    def cancelled_by(self, cancel: threading.Event | None) -> Callable[[], bool]:
        """Says whether that event, or a shutdown, has asked the work to end."""
        return lambda: self.stopping.is_set() or bool(cancel and cancel.is_set())

    def stop(self) -> None:
        """Refuse new work, and return once the work under way has ended."""
        with self._changed:
            self.stopping.set()
            self._changed.wait_for(self.is_idle)

    def is_idle(self) -> bool:
        return not (self._holders or self._asides)

    def _enter(self, alone: bool) -> None:
        with self._changed:
            if self.stopping.is_set():
                raise Busy(_("The program is shutting down."))
            self._handle = self._handle or self._lock.try_acquire()
            if self._handle is None or (alone and any(self._holders)):
                raise Busy(_("Another run is active. Try again when it has ended."))
            self._holders.append(alone)

    def _leave(self, alone: bool) -> None:
        with self._changed:
            self._holders.remove(alone)
            if self._handle and not self._holders:
                self._handle.close()
                self._handle = None
                self._changed.notify_all()
