"""The inside of a worker process."""

import gc
import os
import pickle
import pkgutil
import queue
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any, NoReturn, Protocol

from umbenenner_application.errors import DocumentFault
from umbenenner_files.reading import faults
from umbenenner_files.reading.processes import findings
from umbenenner_files.reading.processes.lifeline import die_with_parent

_HANDOVER_SECONDS = 0.01  # a document that waits for this worker is here by then
SHUTDOWN_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGBREAK") if hasattr(signal, name)]


class Pipe(Protocol):
    """One end of a `multiprocessing.Pipe`, whose class differs between systems."""

    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...
    def send_bytes(self, buf: bytes) -> None: ...
    def recv_bytes(self) -> bytes: ...
    def close(self) -> None: ...


@dataclass(frozen=True, slots=True)
class Broken:
    """A library cannot be loaded. No document is to blame."""

    cause: str


def serve(pipe: Pipe, task_name: str, meanwhile: str | None) -> NoReturn:
    """Say `None` when ready, then answer each document with a result, a `DocumentFault` or `Broken`.

    A document comes as a task's name with its other arguments, the other workers' findings, and whether its content
    follows. An argument or content that is left out is as before, so the pages of a stack do not each bring the whole
    PDF and all that was learned. Each answer goes with this worker's own findings.

    `meanwhile` names a generator, whose steps are taken until the first document comes.
    """
    for number in SHUTDOWN_SIGNALS:  # they reach the whole process group, but are the parent's business
        signal.signal(number, signal.SIG_IGN)
    die_with_parent()
    _silence()
    if sys.platform != "win32":
        os.nice(5)  # the parent feeds every worker and draws the window, so it goes first
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    inbox: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_receive, args=(pipe, inbox), daemon=True).start()
    try:
        gc.disable()
        try:
            pkgutil.resolve_name(task_name)
        except Exception as error:
            pipe.send((Broken(str(error)), {}))
            raise
        from umbenenner_files.reading.processes.packing import pack_quickly

        pack_quickly()
        gc.freeze()
        gc.set_threshold(50_000)  # reading makes many small objects, and hardly a cycle
        gc.enable()
        pipe.send((None, {}))
        if meanwhile:
            _prepare(pkgutil.resolve_name(meanwhile)(), inbox)
        call, content = dict[int, Any](), b""
        while True:
            changed, length, news, content_follows = pickle.loads(inbox.get())
            findings.hear(news)
            call = {at: changed[at] if at in changed else call[at] for at in range(length)}
            task_name, *arguments = call.values()
            if content_follows:
                content = inbox.get()
            pipe.send((_answer(task_name, content, arguments), findings.take_untold()))
    finally:
        os._exit(1)


def _prepare(steps: Iterator[None], inbox: queue.SimpleQueue[bytes]) -> None:
    with suppress(Exception):  # a document that needs the step meets the same fault, and reports it
        time.sleep(_HANDOVER_SECONDS)
        while inbox.empty():
            next(steps)


def _receive(pipe: Pipe, inbox: queue.SimpleQueue[bytes]) -> NoReturn:
    """Take the next document in while this one is read, and end the process when the parent has gone."""
    try:
        while True:
            inbox.put(pipe.recv_bytes())
    finally:
        os._exit(0)


def _answer(task_name: str, content: bytes, arguments: list[object]) -> object:
    try:
        return pkgutil.resolve_name(task_name)(content, *arguments)
    except DocumentFault as fault:
        return fault
    except ImportError as error:
        return Broken(str(error))
    except Exception as error:
        # Its message could quote the document, and reasons go into the log.
        place = traceback.extract_tb(error.__traceback__)[-1]
        return faults.unexpected(f"{type(error).__name__}, {PurePath(place.filename).name}:{place.lineno}")


def _silence() -> None:
    """Native libraries write to the terminal, where they would break the progress bar and `--json`."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):
        os.dup2(nowhere, stream)
