"""Wires the desktop app, runs it, and starts it again where the user asks for that."""

import logging
import os
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from umbenenner_application.errors import UserError
from umbenenner_application.language import _
from umbenenner_application.models.use_cases import ModelCatalogue
from umbenenner_application.runs.contract import RunObserver, RunRequest, RunSummary
from umbenenner_application.settings.checking import check, overrides
from umbenenner_application.settings.keys import Settings
from umbenenner_application.shell.configuration import ConfigurationUseCase
from umbenenner_application.shell.context import GuiShellContext
from umbenenner_application.shutdown import Priority, ShutdownManager
from umbenenner_bootstrap import places
from umbenenner_bootstrap.clock import SystemClock
from umbenenner_bootstrap.logs import log_file, start_logging
from umbenenner_bootstrap.program import Program
from umbenenner_bootstrap.scheduling import wire_scheduler
from umbenenner_bootstrap.starting import MINIMIZED, login_entry, own_command
from umbenenner_cli.options import StartOptions
from umbenenner_files.glance import holds_pdfs
from umbenenner_gui.application import run_window

if TYPE_CHECKING:
    from umbenenner_application.context import ApplicationRunContext

log = logging.getLogger(__name__)

_LOG_BYTES = 256 * 1024


def run_desktop(program: Program, options: StartOptions, minimized: bool) -> int:
    settings_file = program.settings_file(options).path
    if run_window(wire_shell(program, options), settings_file, partial(program.shutdown.finish, 0), minimized):
        program.shutdown.finish(0)  # or the new process would find the settings locked
        command = [*own_command(), *(argument for argument in sys.argv[1:] if argument != MINIMIZED)]
        subprocess.Popen(command, env=os.environ | {"PYINSTALLER_RESET_ENVIRONMENT": "1"})
    return 0


def wire_shell(program: Program, options: StartOptions) -> GuiShellContext:
    """It touches no file, and loads neither the database nor a model's library."""
    file, shutdown = program.settings_file(options), program.shutdown
    opener = _Opener(program, options)
    scheduler, startup = wire_scheduler(file, shutdown, opener.open)
    return GuiShellContext(
        version=program.version(),
        clock=SystemClock(),
        closing=shutdown.requested,
        configuration=ConfigurationUseCase(
            file, scheduler.save_settings, program.secrets, overrides(options.assignments)
        ),
        scheduler=scheduler,
        startup=startup,
        models=_model_catalogue,
        try_out=_TryOut(shutdown).execute,
        holds_pdfs=target_holds_pdfs,
        read_log=opener.read_log,
        login_entry=login_entry(file.path if options.config else None),
    )


def target_holds_pdfs(settings: Settings) -> bool:
    return settings.target_folder is not None and holds_pdfs(settings.target_folder, but=settings.source_folder)


def _model_catalogue() -> ModelCatalogue:
    from umbenenner_bootstrap.models import model_catalogue

    return model_catalogue()


class _Opener:
    """Builds the run context, and sees to it that there is a log even where that fails."""

    def __init__(self, program: Program, options: StartOptions) -> None:
        self._program = program
        self._options = options
        self._log: Path | None = None

    def open(self) -> "ApplicationRunContext":
        try:
            context = self._program.open_anew(self._options)
        except Exception:
            self._log_anyway()
            raise
        self._log = log_file(context.data_folder)
        return context

    def read_log(self) -> str:
        if self._log:
            with suppress(OSError), self._log.open("rb") as stream:
                stream.seek(max(stream.seek(0, os.SEEK_END) - _LOG_BYTES, 0))
                return stream.read().decode("utf-8", "replace")
        return ""

    def _log_anyway(self) -> None:
        file, choices = self._program.settings_file(self._options), [Settings()]
        with suppress(UserError):
            choices.insert(0, check(Settings, [*file.entries(), *overrides(self._options.assignments)], file.path)[0])
        for settings in choices:
            with suppress(UserError):
                folder = places.data_folder(settings)
                start_logging(folder, settings.log_level)
                self._log = log_file(folder)
                return


class _TryOut:
    """The first start's preview: a dry run without a model, on a history that is thrown away."""

    def __init__(self, shutdown: ShutdownManager) -> None:
        self._running = threading.Lock()
        self._cancel: threading.Event | None = None
        self._shutdown = shutdown

    def execute(self, settings: Settings, observer: RunObserver, cancel: threading.Event) -> RunSummary:
        from umbenenner_application.assembly import Assembly
        from umbenenner_bootstrap.wiring import build_adapters, open_database
        from umbenenner_files.reading.transcribers import Transcribers
        from umbenenner_files.reading.workers import PdfWorkers

        with self._running, ExitStack() as cleanup:
            if self._cancel is None:
                self._shutdown.register(_("Preview"), Priority.RUN, 15, self._stop)
            self._cancel = cancel
            database = open_database(Path(cleanup.enter_context(tempfile.TemporaryDirectory())))
            cleanup.callback(database.close)
            workers = PdfWorkers()
            cleanup.callback(workers.close)
            runs = Assembly(settings, build_adapters(database, workers, Transcribers(), SystemClock())).runs(None)
            return runs.execute(RunRequest(dry_run=True), observer, cancel)

    def _stop(self) -> None:
        if self._cancel:
            self._cancel.set()
        with self._running:
            pass
