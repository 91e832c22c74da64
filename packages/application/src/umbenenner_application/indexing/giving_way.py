"""Work that nobody waits for gives way to runs, in this process and in others."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from typing import TypeVar

from umbenenner_application.errors import Busy, Cancelled, DocumentFault, UserError, unforeseen
from umbenenner_application.filing.guard import RunGuard

T = TypeVar("T")

GLANCE = 0.1  # seconds
_PATIENCE = 3  # glances. A tick that finds nothing to file is over sooner, and should cost no half-read page


class GivingWay:
    """One thread calls `glance` every `GLANCE`, while others work. Those get `Cancelled` once it has stopped."""

    def __init__(self, guard: RunGuard, abandon: Callable[[], None]) -> None:
        self._guard = guard
        self._abandon = abandon
        self._stopped = threading.Event()
        self._one_aside = threading.Lock()
        self._busy_glances = 0

    def glance(self) -> None:
        if self._one_aside.acquire(blocking=False):
            try:
                with self._guard.aside():
                    self._busy_glances = 0
            except Busy:
                self._busy_glances += 1
            finally:
                self._one_aside.release()
        if self._busy_glances >= _PATIENCE or self._stopped.is_set():
            self._abandon()

    def stop(self) -> None:
        self._stopped.set()
        self._abandon()

    def wait(self) -> None:
        """Until no run is active."""
        while not self._stopped.wait(GLANCE if self._busy_glances else 0):
            if not self._busy_glances:
                return
        raise Cancelled

    def ask(self, job: Callable[[], Future[T]]) -> T:
        """A job that a run cuts short is begun again after it. What else goes wrong in it is its document's fault."""
        while True:
            self.wait()
            future = job()
            with suppress(CancelledError):
                if (error := future.exception()) and not isinstance(error, UserError | DocumentFault | CancelledError):
                    raise unforeseen(error) from error
                return future.result()
            self._stopped.wait(GLANCE)

    def aside(self, change: Callable[[], T]) -> T:
        """Make a short change between runs."""
        while True:
            self.wait()
            with suppress(Busy), self._one_aside, self._guard.aside():
                return change()
            self._stopped.wait(GLANCE)
