"""Reading on: the pages that filing left unread, on demand or while nothing else is to do."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field, replace
from functools import partial

from umbenenner_application.clock import Clock
from umbenenner_application.errors import Cancelled, Unavailable
from umbenenner_application.filing.filer import Filer
from umbenenner_application.filing.guard import RunGuard
from umbenenner_application.filing.open_run import OpenRun
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.filing.targets import Targets
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import IN_TARGET, RunKind
from umbenenner_application.history.texts import Lacking, TextsPort, TextState
from umbenenner_application.indexing.finding import Finder
from umbenenner_application.indexing.giving_way import GLANCE, GivingWay
from umbenenner_application.indexing.layering import Layering
from umbenenner_application.indexing.ports import TranscriberPort
from umbenenner_application.indexing.transcribing import Transcribed, Transcribing
from umbenenner_application.language import _
from umbenenner_application.settings.keys import Settings

log = logging.getLogger(__name__)

REST = 5.0  # seconds between two looks for something to read
_RESTS_AFTER_A_PROBLEM = 12
Progress = Callable[[int, int], None]  # documents done, and in all


@dataclass(slots=True)
class ReadOn:
    """`troubled` failed or are missing. `problem` is the first fault of a folder, whose documents stay due."""

    read: int = 0
    filled: int = 0
    layered: int = 0
    troubled: list[Transcribed] = field(default_factory=list)
    problem: Unavailable | None = None
    cancelled: bool = False

    def add(self, done: Transcribed) -> None:
        self.read += done.state is TextState.READ
        self.filled += done.filled
        self.layered += done.layered
        if done.reason:
            self.troubled.append(done)
            log.warning(_("{0} was not read to its end: {1}").format(done.document.path, done.reason.text(_)))


@dataclass(frozen=True)
class ReadingOnUseCase:
    """It never keeps a run from starting, and stands still while one is active."""

    _settings: Settings
    _clock: Clock
    _folders: FoldersPort
    _history: HistoryPort
    _texts: TextsPort
    _transcriber: TranscriberPort
    _targets: Targets
    _guard: RunGuard
    _filer: Filer

    def is_paused(self) -> bool:
        return self._texts.is_paused()

    def pause(self, paused: bool) -> None:
        """For `when_idle`, in every process and until it is taken back."""
        self._texts.set_paused(paused)

    def execute(self, progress: Progress | None = None, cancel: threading.Event | None = None) -> ReadOn:
        """On every core, and with another try for what has failed. Raises `Unavailable`."""
        states = (*self._due(), TextState.MISSING, TextState.FAILED)
        return self._pass(states, self._transcriber.workers(), progress, cancel.is_set if cancel else bool)

    def when_idle(self, cancel: threading.Event, progress: Progress | None = None) -> None:
        """On one core, until it is cancelled or the program shuts down."""
        states, rests = (*self._due(), TextState.MISSING), 1
        while not (cancel.wait(rests * REST) or self._guard.stopping.is_set()):
            rests = _RESTS_AFTER_A_PROBLEM
            try:
                result = self._pass(states, 1, progress, lambda: cancel.is_set() or self.is_paused())
            except Unavailable as problem:
                result = ReadOn(problem=problem)
            except Exception:  # nobody waits for this thread, and filing must go on
                log.exception(_("Unexpected error"))
                continue
            if result.problem:
                log.debug(str(result.problem))  # a run tells of it
            else:
                states, rests = states if result.cancelled else self._due(), 1

    def _due(self) -> tuple[TextState, ...]:
        return (TextState.DUE, TextState.NEEDS_OCR) if self._settings.ocr else (TextState.DUE,)

    def _pass(
        self, states: Collection[TextState], width: int, progress: Progress | None, cancelled: Callable[[], bool]
    ) -> ReadOn:
        result, way = ReadOn(), GivingWay(self._guard, self._transcriber.abandon)
        if cancelled():
            return ReadOn(cancelled=True)
        due = self._texts.lacking(states, IN_TARGET)
        read = self._texts.awaiting_layers(TextState.READ, IN_TARGET) if self._settings.searchable_scans else []
        name, total = "pdf-umbenenner-reading-on", len(due) + len(read)
        with ThreadPoolExecutor(width, name) as page_threads, ThreadPoolExecutor(width, name) as threads:
            shared = (self._folders, self._history, self._texts, self._transcriber, way, self._filer)
            finder = Finder(self._history, self._folders, self._targets.locator())
            transcribing = Transcribing(*shared, self._clock, self._settings.ocr, page_threads)
            layering = Layering(*shared, OpenRun(self._filer, RunKind.INDEX))
            work = partial(self._work, way, finder, transcribing, layering)
            jobs = deque(
                [*(partial(work, it.document_id, it) for it in due), *(partial(work, it, None) for it in read)]
            )
            ended = _each_ended(jobs, threads, width, way, lambda: cancelled() or self._guard.stopping.is_set())
            for count, future in enumerate(ended, 1):
                try:
                    result.add(future.result())
                except Cancelled:
                    result.cancelled = True
                    continue
                except Unavailable as problem:
                    result.problem = result.problem or problem
                if progress:
                    progress(count, total)
        result.cancelled |= bool(jobs)
        return result

    def _work(
        self,
        way: GivingWay,
        finder: Finder,
        transcribing: Transcribing,
        layering: Layering,
        document_id: int,
        lacking: Lacking | None,
    ) -> Transcribed:
        """Without anything `lacking`, only its layer is due."""
        way.wait()
        document = finder.current(document_id)
        done = transcribing.read(document, lacking) if lacking else Transcribed(document, None)
        if self._settings.searchable_scans and done.state in (TextState.READ, None):
            return replace(done, layered=layering.add(document))
        return done


def _each_ended(
    jobs: deque[partial[Transcribed]], threads: ThreadPoolExecutor, width: int, way: GivingWay, over: Callable[[], bool]
) -> Iterator[Future[Transcribed]]:
    """Those that were not begun stay in `jobs`."""
    going: set[Future[Transcribed]] = set()
    try:
        while (jobs or going) and not over():
            way.glance()
            while jobs and len(going) < width:
                going.add(threads.submit(jobs.popleft()))
            ended, going = wait(going, GLANCE, FIRST_COMPLETED)
            yield from ended
    finally:
        while any(not future.done() for future in going):
            way.stop()
            wait(going, GLANCE)
    yield from going
