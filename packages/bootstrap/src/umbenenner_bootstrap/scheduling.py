"""Wires the scheduler, for the desktop app and for `watch`. A single run never loads this module."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from umbenenner_application.language import _
from umbenenner_application.scheduling.control import SchedulerControlUseCase
from umbenenner_application.scheduling.stored_settings import SettingsInFile
from umbenenner_application.scheduling.tick_log import TickLog
from umbenenner_application.scheduling.watching import WatchParts, WatchUseCase
from umbenenner_application.settings.ports import SettingsFilePort
from umbenenner_application.shell.startup import StartupUseCase
from umbenenner_application.shell.ticks import Ticks
from umbenenner_application.shutdown import Priority, ShutdownManager
from umbenenner_bootstrap.clock import SystemClock
from umbenenner_files.configuration_lock import ConfigurationLock
from umbenenner_files.folders import DiskFolders
from umbenenner_files.heartbeat import HeartbeatFiles
from umbenenner_scheduler.file_events import EventDrivenScheduler
from umbenenner_scheduler.fixed_delay import FixedDelayScheduler

if TYPE_CHECKING:
    from umbenenner_application.context import ApplicationRunContext

_SHUTDOWN_SECONDS = 10


def wire_scheduler(
    file: SettingsFilePort, shutdown: ShutdownManager, build: Callable[[], "ApplicationRunContext"]
) -> tuple[SchedulerControlUseCase, StartupUseCase]:
    """For the desktop app's shell. It reads no file, and needs no run context."""
    ticks = Ticks(SystemClock(), shutdown.requested, partial(heartbeat_in, kind="window-"), DiskFolders().resolve)
    control = SchedulerControlUseCase(
        EventDrivenScheduler(FixedDelayScheduler()),
        ConfigurationLock(file.path),
        SettingsInFile(file),
        SystemClock(),
        shutdown.requested,
        TickLog(once=False),
        ticks,
    )
    _stop_first(shutdown, control.shut_down)
    return control, StartupUseCase(control, build, ticks.trigger_for)


def heartbeat_in(data_folder: Path, kind: str = "") -> HeartbeatFiles:
    return HeartbeatFiles(data_folder / "watch", kind)


def wire_watching(context: "ApplicationRunContext", shutdown: ShutdownManager) -> WatchUseCase:
    return WatchUseCase(
        WatchParts(
            settings=context.settings,
            runs=context.runs,
            count=context.history.count,
            count_locked=context.history.count_locked,
            heartbeat=heartbeat_in(context.data_folder),
            clock=SystemClock(),
            resolve=DiskFolders().resolve,
            scheduler=EventDrivenScheduler(FixedDelayScheduler()),
            closing=shutdown.requested,
            on_shutdown=partial(_stop_first, shutdown),
            when_idle=context.reading_on.when_idle,
        )
    )


def _stop_first(shutdown: ShutdownManager, stop: Callable[[], None]) -> None:
    shutdown.register(_("Scheduler"), Priority.SCHEDULER, _SHUTDOWN_SECONDS, stop)
