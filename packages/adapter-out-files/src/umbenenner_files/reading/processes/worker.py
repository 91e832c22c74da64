"""One worker process, as its parent sees it."""

import multiprocessing
import pickle
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing import resource_tracker

import psutil

from umbenenner_application.errors import DocumentFault
from umbenenner_files.reading import faults
from umbenenner_files.reading.processes.child import SHUTDOWN_SIGNALS, serve
from umbenenner_files.reading.processes.findings import Findings
from umbenenner_files.reading.processes.lifeline import take_along
from umbenenner_files.reading.processes.limits import Limits

_TICK = 0.1
_START_SECONDS = 120  # a virus scanner may look at every library first
_starting = threading.Lock()


class Gone(Exception):
    """The process has ended. `fault` is set where it was ended for going over a limit."""

    def __init__(self, fault: DocumentFault | None) -> None:
        self.fault = fault


class Worker:
    """Used by the one thread that made it, which must `close` it. Any thread may `kill` it."""

    def __init__(self, task_name: str, limits: Limits, meanwhile: str | None) -> None:
        """Raises OSError where no process can be started."""
        self._limits = limits
        self._arguments: tuple[object, ...] = ()
        self._content = b""
        self._fault: DocumentFault | None = None
        self._asked, self._answered = 1, 0  # its first answer says that it is ready
        self._closed = threading.Event()
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(
            target=serve, args=(far_end, task_name, meanwhile), name="pdf-reader", daemon=True
        )
        with far_end, _starting:
            if sys.platform != "win32":
                # The worker inherits this mask, so Ctrl+C cannot hit it while it starts. The tracker would lift it.
                resource_tracker.ensure_running()
                signal.pthread_sigmask(signal.SIG_BLOCK, SHUTDOWN_SIGNALS)
            self._process.start()
        take_along(self._process.sentinel)
        threading.Thread(target=self._watch, name="pdf-reader-watch", daemon=True).start()

    def send(self, content: bytes, arguments: tuple[object, ...], news: Findings) -> None:
        """Queue a document. If the process has ended, `receive` says so, after the answers that it still gave."""
        content_follows = content is not self._content
        changed = {at: value for at, value in enumerate(arguments) if self._arguments[at : at + 1] != (value,)}
        pickled = pickle.dumps((changed, len(arguments), news, content_follows))
        self._arguments, self._content = arguments, content
        self._asked += 1
        with suppress(OSError):
            self._pipe.send_bytes(pickled)
            if content_follows:
                self._pipe.send_bytes(content)

    def receive(self) -> tuple[object, Findings]:
        try:
            answer, news = self._pipe.recv()
        except (EOFError, OSError):
            raise Gone(self._fault) from None
        self._answered += 1
        return answer, news

    def kill(self) -> None:
        with suppress(OSError):
            self._process.kill()

    def close(self) -> None:
        self._closed.set()
        self.kill()
        self._process.join()
        self._pipe.close()

    def _watch(self) -> None:
        """Time is counted in ticks, so that a computer's sleep is not held against a document."""
        answered, ticks = 0, 0
        with suppress(psutil.Error):
            process = psutil.Process(self._process.pid)
            while not self._closed.wait(_TICK):
                if answered != self._answered or answered == self._asked:
                    answered, ticks = self._answered, 0
                    continue
                ticks += 1
                if ticks * _TICK > (self._limits.seconds if answered else _START_SECONDS):
                    self._fault = faults.too_slow(self._limits.seconds)
                elif process.memory_info().rss > self._limits.memory_bytes:
                    self._fault = faults.too_hungry(self._limits.memory_bytes)
                if self._fault:
                    self.kill()
                    return
