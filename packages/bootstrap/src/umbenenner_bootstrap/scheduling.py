"""Wires the scheduler, for the desktop app and for `watch`. A single run never loads this module."""

from umbenenner_application.context import ApplicationRunContext
from umbenenner_application.language import _
from umbenenner_application.runs.contract import RunObserver, RunRequest
from umbenenner_application.scheduling.control import SchedulerControlUseCase
from umbenenner_application.scheduling.stored_settings import SettingsInFile
from umbenenner_application.scheduling.tick_log import TickLog
from umbenenner_application.scheduling.trigger import BatchRunTrigger, run_trigger
from umbenenner_application.settings.ports import SettingsFilePort
from umbenenner_application.shutdown import Priority, ShutdownManager
from umbenenner_bootstrap.wiring import SystemClock
from umbenenner_files.configuration_lock import ConfigurationLock
from umbenenner_scheduler.fixed_delay import FixedDelayScheduler

_SHUTDOWN_SECONDS = 10


def wire_scheduler(file: SettingsFilePort, shutdown: ShutdownManager) -> SchedulerControlUseCase:
    """For the desktop app's shell. It reads no file, and needs no run context."""
    control = SchedulerControlUseCase(
        FixedDelayScheduler(),
        ConfigurationLock(file.path),
        SettingsInFile(file),
        SystemClock(),
        shutdown.requested,
        TickLog(once=False),
    )
    shutdown.register(_("Scheduler"), Priority.SCHEDULER, _SHUTDOWN_SECONDS, control.shut_down)
    return control


def wire_trigger(
    context: ApplicationRunContext, shutdown: ShutdownManager, observer: RunObserver | None = None
) -> BatchRunTrigger:
    """For `SchedulerControlUseCase.attach`: a run with the configured folders, which a shutdown cancels."""
    return run_trigger(context.runs, RunRequest(), SystemClock(), shutdown.requested, observer)
