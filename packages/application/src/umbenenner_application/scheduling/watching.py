"""The scheduler without a window."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from umbenenner_application.clock import Clock
from umbenenner_application.errors import UsageError
from umbenenner_application.history.records import HistoryEntry, Status
from umbenenner_application.runs.contract import Reports, RunRequest, RunSummary
from umbenenner_application.runs.route import folders_of
from umbenenner_application.scheduling.control import SchedulerControlUseCase
from umbenenner_application.scheduling.ports import SchedulerPort, WatchedFolder
from umbenenner_application.scheduling.pulse import HeartbeatPort, PulseKeeper, WatchReport, watch_report
from umbenenner_application.scheduling.status import SchedulerStatus, Witness
from umbenenner_application.scheduling.stored_settings import FixedSettings
from umbenenner_application.scheduling.tick_log import TickLog
from umbenenner_application.scheduling.trigger import BatchRunTriggerResult, Failed, Routine, Runs, run_trigger
from umbenenner_application.settings.keys import Settings
from umbenenner_application.stacks.ports import PagesRead

_GLANCE = 0.25  # seconds; on Windows a signal is not handled during a wait


class WatchListener(Protocol):
    """Hears of each change once."""

    def started(self, source: Path, target: Path) -> None: ...

    def document(self, entry: HistoryEntry) -> None: ...

    def worked(self, summary: RunSummary) -> None: ...

    def trouble(self, message: str | None) -> None:
        """None says that it is over."""


@dataclass(frozen=True)
class WatchParts:
    """`on_shutdown` takes what a shutdown has to do first. `when_idle` works until its event is set."""

    settings: Settings
    runs: Runs
    count: Callable[[Status], int]
    count_locked: Callable[[], int]
    heartbeat: HeartbeatPort
    clock: Clock
    resolve: Callable[[Path], Path]
    scheduler: SchedulerPort
    closing: threading.Event
    on_shutdown: Callable[[Callable[[], None]], None]
    when_idle: Callable[[threading.Event], None]


class WatchUseCase:
    def __init__(self, parts: WatchParts) -> None:
        self._parts = parts

    def run(self, request: RunRequest, interval_seconds: int, listener: WatchListener) -> None:
        """Returns when the program shuts down.

        Raises `Busy` where these folders are watched already, and `UsageError` where the first tick shows
        that the settings cannot work. Whatever goes wrong later is outlived.
        """
        parts = self._parts
        inboxes = self._folders(request)
        keeper = PulseKeeper(parts.heartbeat, parts.clock, list(inboxes), interval_seconds)
        watch = _Watch(parts, request, keeper, listener)
        control = SchedulerControlUseCase(
            parts.scheduler,
            keeper,
            FixedSettings(interval_seconds),
            parts.clock,
            parts.closing,
            TickLog(once=True),
            watch,
        )
        parts.on_shutdown(control.shut_down)
        watched = tuple(WatchedFolder(source, inbox.recursive) for (source, _target), inbox in inboxes.items())
        control.attach(Routine(watch.tick, watched=watched))
        if not parts.closing.is_set():
            control.start()
            threading.Thread(
                target=parts.when_idle, args=(parts.closing,), name="pdf-umbenenner-idle", daemon=True
            ).start()
        while not parts.closing.wait(_GLANCE):
            pass
        if watch.mistake:
            raise UsageError(watch.mistake)

    def report(self, request: RunRequest) -> WatchReport:
        """On the watcher of the request's folders or, where it names none, on all."""
        parts = self._parts
        watchers = parts.heartbeat.watchers()
        if request.source:
            folders = self._folders(request)
            watchers = [watcher for watcher in watchers if (watcher.pulse.source, watcher.pulse.target) in folders]
        counts = {status: parts.count(status) for status in (Status.WAITING, Status.REVIEW, Status.FAILED)}
        return watch_report(watchers, counts, parts.count_locked(), parts.clock.now())

    def _folders(self, request: RunRequest) -> dict[tuple[Path, Path], Settings]:
        resolve, found = self._parts.resolve, folders_of(self._parts.settings, request)
        return {(resolve(source), resolve(target)): inbox for inbox, source, target in found}


class _Watch(Witness):
    """Lives on the scheduler's thread, and observes its runs."""

    def __init__(self, parts: WatchParts, request: RunRequest, keeper: PulseKeeper, listener: WatchListener) -> None:
        self.mistake: str | None = None
        self._parts = parts
        self._trigger = run_trigger(parts.runs, request, parts.clock, parts.closing, self)
        self._keeper = keeper
        self._listener = listener
        self._told = SchedulerStatus()
        self._first, self._begun = True, False
        self._waited: set[Path] = set()
        self._waiting: set[Path] = set()

    def tick(self) -> BatchRunTriggerResult:
        first, self._first = self._first, False
        if first:
            self._keeper.beat()
            for source, target in self._keeper.pairs:
                self._listener.started(source, target)
        self._begun = False
        result = self._trigger()
        if first and isinstance(result, Failed) and result.wrong_usage:
            self.mistake = result.user_message
            self._parts.closing.set()
        return result

    def begin(self, total: int) -> None:
        if not self._begun:  # each inbox begins
            self._begun, self._waited, self._waiting = True, self._waiting, set()

    def pages_read(self, pages: PagesRead) -> None:
        self.advance(())

    def advance(self, reports: Reports) -> None:
        self._keeper.in_a_run()
        for entry in reports:
            self._tell(entry)

    def _tell(self, entry: HistoryEntry) -> None:
        if entry.status is Status.WAITING:
            self._waiting.add(entry.source.path)
            if entry.source.path in self._waited:
                return
        self._listener.document(entry)

    def ticked(self, status: SchedulerStatus) -> None:
        told, self._told = self._told, status
        work = status.last_work
        self._keeper.after_tick(status)
        if work and work is not told.last_work:
            self._listener.worked(work.summary)
        if status.last_error != told.last_error and not self.mistake:
            self._listener.trouble(status.last_error)
