"""Everything that the desktop app can ask for before there is a run context, or without one."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from umbenenner_application.clock import Clock
from umbenenner_application.models.use_cases import ModelCatalogue
from umbenenner_application.runs.contract import RunObserver, RunSummary
from umbenenner_application.scheduling.control import SchedulerControlUseCase
from umbenenner_application.settings.keys import Settings
from umbenenner_application.shell.configuration import ConfigurationUseCase
from umbenenner_application.shell.startup import StartupUseCase


@dataclass(frozen=True)
class GuiShellContext:
    """Building it cannot fail. Only `scheduler.status`, `clock` and `closing` are for a GUI thread.

    `try_out` is a dry run with settings that are not saved yet. `read_log` gives the end of the log.
    """

    version: str
    clock: Clock
    closing: threading.Event
    configuration: ConfigurationUseCase
    scheduler: SchedulerControlUseCase
    startup: StartupUseCase
    models: Callable[[], ModelCatalogue]
    try_out: Callable[[Settings, RunObserver, threading.Event], RunSummary]
    read_log: Callable[[], str]
