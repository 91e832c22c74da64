"""Starts and stops the scheduler, and is the one gate between it, manual runs and changes to the settings."""

import logging
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from umbenenner_application.clock import Clock
from umbenenner_application.errors import Busy, Unavailable, UsageError, UserError
from umbenenner_application.language import _
from umbenenner_application.scheduling import status as transitions
from umbenenner_application.scheduling.held_settings import HeldSettings
from umbenenner_application.scheduling.ports import (
    ConfigurationFileLockPort,
    SchedulerConfig,
    SchedulerPort,
    SchedulerSettingsPort,
    StoredSettings,
)
from umbenenner_application.scheduling.status import RUNNING, SchedulerState, SchedulerStatus, Witness
from umbenenner_application.scheduling.stored_settings import ENABLED, INTERVAL
from umbenenner_application.scheduling.tick_log import TickLog
from umbenenner_application.scheduling.trigger import BatchRunTrigger, Routine, failure
from umbenenner_application.settings.checking import check
from umbenenner_application.settings.keys import SchedulerSettings
from umbenenner_application.settings.ports import Entry

log = logging.getLogger(__name__)


class RollbackFailed(UserError):
    """The scheduler did not start, but the file still says that it should."""


class SchedulerControlUseCase:
    """Only `status` is for a GUI thread. The rest may wait for files, and refuses with a `UserError`.

    Every change happens under one mutex, which no run holds. `closing` is set once the program shuts down.
    Changed settings are put in force whenever nothing runs, and at the latest before a start.
    """

    def __init__(
        self,
        scheduler: SchedulerPort,
        lock: ConfigurationFileLockPort,
        settings: SchedulerSettingsPort,
        clock: Clock,
        closing: threading.Event,
        tick_log: TickLog,
        witness: Witness | None = None,
    ) -> None:
        self._scheduler = scheduler
        self._settings = HeldSettings(lock, settings)
        self._clock = clock
        self._closing = closing
        self._tick_log = tick_log
        self._witness = witness or Witness()
        self._mutex = threading.Lock()
        self._status = SchedulerStatus()
        self._routine: Routine | None = None
        self._context_error: str | None = None
        self._built_from: StoredSettings | None = None
        # Stands for one start, so that a late tick of an earlier one is turned away.
        self._ticket: object | None = None

    def status(self) -> SchedulerStatus:
        """Never waits."""
        return self._status

    def attach(self, routine: Routine) -> None:
        """The run context has just been built."""
        with self._mutex:
            self._take(routine, self._load())

    def redirect(self, routine: Routine) -> None:
        """The run context stays, and from the next start on its runs report elsewhere."""
        with self._mutex:
            self._routine = routine

    def context_failed(self, reason: str) -> None:
        log.error(_("The run context could not be built: {0}").format(reason))
        self._context_error = reason

    def refresh(self) -> None:
        """Read the settings again, and so notice an edit from outside."""
        with self._mutex:
            self._catch_up()

    def autostart(self) -> None:
        """Start if the settings ask for it. It writes nothing, and a failure is only in the status."""
        with self._mutex:
            if not self._load().wants_autostart or self._status.state is not SchedulerState.STOPPED:
                return
            self._start_unasked()

    def _start_unasked(self) -> None:
        try:
            self._start(remember=False)
        except UserError as error:
            self._status = replace(self._status, autostart_failed=True, last_error=str(error))
            log.error(_("Scheduler autostart failed: {0}").format(error))
        else:
            log.info(_("Scheduler autostart succeeded"))

    def start(self) -> None:
        """Also turns autostart on. Does nothing where the scheduler runs already."""
        with self._mutex:
            if self._status.state not in RUNNING:
                self._start(remember=True)

    def stop(self) -> None:
        """Also turns autostart off. A batch under way goes on to its end, and only then is the state `STOPPED`."""
        with self._mutex:
            if self._status.state not in RUNNING:
                return
            self._halt()
            try:
                self._save({ENABLED: "false"})
            except UserError as error:
                message = _("The scheduler is stopped, but autostart is still on: {0}").format(error)
                log.error(message)
                self._status = replace(self._status, last_error=message)
                raise Unavailable(message) from error
            finally:
                self._end_if_idle()

    def shut_down(self) -> None:
        """Stop for good and leave the settings alone. Returns when the last tick has ended."""
        self._closing.set()
        with self._mutex:
            self._halt()
            self._end_if_idle()
        self._scheduler.await_end()

    def disable_autostart(self) -> None:
        self.save_settings({ENABLED: "false"})

    def set_interval(self, typed: str) -> None:
        """Takes the seconds as the user typed them."""
        values, problems = check(SchedulerSettings, [Entry(INTERVAL, typed.strip())], Path())
        if problems:
            raise UsageError(problems[0].message)
        self.save_settings({INTERVAL: str(values.interval_seconds)})

    def save_settings(self, changes: Mapping[str, str | None]) -> None:
        """Write these keys, unless a scheduler or a run, in any process, relies on the file."""
        with self._mutex:
            if self._status.configuration_locked:
                raise Busy(
                    _(
                        "The configuration is locked while the scheduler or a run is active. "
                        "Stop it, or wait for its end."
                    )
                )
            self._settings.acquire()
            try:
                self._save(changes)
            finally:
                self._settings.release()
            if not self._catch_up().wants_autostart and self._status.autostart_failed:
                self._status = replace(self._status, autostart_failed=False, last_error=None)

    def renew(self) -> None:
        """Build the run context anew, for a change that the settings file does not show."""
        with self._mutex:
            if renewed := self._require_startable().renewed:
                self._take(renewed(), self._load())

    @contextmanager
    def interlude(self) -> Iterator[None]:
        """A scheduler that runs ends its batch, rests while the block runs, and goes on. Autostart stays as it is."""
        with self._mutex:
            if was_running := self._status.state in RUNNING:
                self._load()
                if self._status.settings_conflict:  # it might not start again with those settings
                    raise Busy(_("The settings file was changed from outside. Stop the scheduler first."))
                self._halt()
                self._end_if_idle()
        if was_running:
            self._scheduler.await_end()
        try:
            yield
        finally:
            with self._mutex:
                if was_running and not self._closing.is_set():
                    self._start_unasked()

    @contextmanager
    def manual_run(self) -> Iterator[None]:
        """Holds the configuration lock, and keeps the scheduler from starting, while the block runs."""
        self._begin_manual_run()
        try:
            yield
        finally:
            self._end_manual_run()

    def _begin_manual_run(self) -> None:
        with self._mutex:
            if self._status.state is not SchedulerState.STOPPED:
                raise Busy(_("Manual runs are not possible while the scheduler is active."))
            self._require_startable()
            try:
                self._settings.acquire()
            except Busy as error:
                raise Busy(_("The configuration file is locked. The run was not started.")) from error
            self._status = replace(self._status, manual_run_active=True)

    def _end_manual_run(self) -> None:
        with self._mutex:
            self._settings.release()
            self._status = replace(self._status, manual_run_active=False, settings_conflict=False)
            self._catch_up()

    def _require_startable(self) -> Routine:
        if self._closing.is_set():
            raise Busy(_("The program is shutting down."))
        if self._status.configuration_locked:
            raise Busy(_("Another run is active. Try again when it has ended."))
        self._catch_up()
        if self._routine is None:
            raise UsageError(self._context_error or _("The application is not ready to run."))
        if self._status.restart_required:
            raise UsageError(_("The settings have changed. Restart the application to use them."))
        if self._status.unusable_settings:
            raise UsageError(self._status.unusable_settings)
        return self._routine

    def _start(self, remember: bool) -> None:
        routine = self._require_startable()
        if mistake := self._status.settings_error or self._status.obstacle:
            raise UsageError(mistake)
        self._status = transitions.starting(self._status)
        try:
            self._settings.acquire()
            self._launch(routine, write=remember and not self._status.settings.enabled)
        except BaseException as error:
            self._settings.release()
            self._status = replace(transitions.stopped(self._status), last_error=str(error))
            raise
        self._status = transitions.started(self._status, self._clock.now())
        self._witness.started(self._status)
        log.info(_("Scheduler started with an interval of {0} s").format(self._status.settings.interval_seconds))

    def _launch(self, routine: Routine, write: bool) -> None:
        if write:
            self._save({ENABLED: "true"})
        ticket, settings = object(), self._status.settings
        config = SchedulerConfig(settings.interval_seconds, routine.watched if settings.at_once else ())
        try:
            self._scheduler.start(config, lambda: self._tick(ticket, routine.trigger))
        except Exception as error:
            if write:
                self._roll_back()
            raise Unavailable(_("The scheduler could not be started: {0}").format(error)) from error
        self._ticket = ticket

    def _roll_back(self) -> None:
        try:
            self._save({ENABLED: "false"})
        except UserError as error:
            log.error(_("The rollback after the failed start failed too: {0}").format(error))
            raise RollbackFailed(
                _(
                    "The scheduler could not be started.\n"
                    "In addition, scheduler.enabled could not be reset.\n"
                    "Please check the configuration file."
                )
            ) from error
        log.warning(_("The start failed, and scheduler.enabled was reset"))

    def _tick(self, ticket: object, trigger: BatchRunTrigger) -> None:
        with self._mutex:
            if ticket is not self._ticket:
                return
            self._load()
            self._status = transitions.tick_begun(self._status)
        log.debug(_("Tick started"))
        try:
            result = trigger()
        except BaseException as error:
            result = failure(error)
        with self._mutex:
            self._status = status = transitions.tick_ended(self._status, result, self._clock.now())
            self._tick_log.note(result)
            if status.state is SchedulerState.STOPPING_BATCH_ACTIVE:
                self._end()
        self._witness.ticked(status)

    def _halt(self) -> None:
        self._ticket = None
        self._scheduler.stop()
        self._status = transitions.stopping(self._status)

    def _end_if_idle(self) -> None:
        if self._status.state is SchedulerState.RUNNING_IDLE:
            self._end()

    def _end(self) -> None:
        self._witness.stopped()
        self._settings.release()
        self._load()
        self._status = transitions.stopped(self._status)
        log.info(_("Scheduler stopped"))
        self._catch_up()

    def _save(self, changes: Mapping[str, str | None]) -> None:
        self._settings.save(changes)
        self._load()

    def _take(self, routine: Routine, built_from: StoredSettings) -> None:
        self._routine, self._built_from = routine, built_from
        self._status = replace(self._status, ready=True, obstacle=routine.obstacle)

    def _catch_up(self) -> StoredSettings:
        """Read the settings and, where nothing runs and no restart is due, put them in force."""
        stored, status, mistake = self._load(), self._status, None
        if status.configuration_locked or self._closing.is_set():
            return stored
        renewed = self._routine and self._routine.renewed
        if renewed and self._built_from and not status.restart_required and stored.others != self._built_from.others:
            try:
                self._take(renewed(), stored)
                log.info(_("The changed settings are in force"))
            except UserError as error:
                mistake = str(error)
        self._status = replace(self._status, unusable_settings=mistake)
        return stored

    def _load(self) -> StoredSettings:
        stored, before = self._settings.load(), self._status
        conflict = self._settings.is_conflict(stored)
        if stored.error and stored.error != before.settings_error:
            log.error(_("The scheduler settings have a mistake: {0}").format(stored.error))
        if conflict and not before.settings_conflict:
            log.warning(_("The settings file was changed from outside while it was locked. The old settings stay."))
        self._status = replace(
            before,
            # A scheduler that runs keeps the interval that it was started with.
            settings=before.settings if self._ticket else stored.values,
            settings_error=stored.error,
            restart_required=self._built_from is not None and stored.structural != self._built_from.structural,
            settings_conflict=conflict,
        )
        return stored
