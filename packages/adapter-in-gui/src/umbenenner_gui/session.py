"""What the tabs share: the two contexts, the state that decides what is enabled, and its one timer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from umbenenner_application.context import ApplicationRunContext
from umbenenner_application.errors import UserError
from umbenenner_application.filing.reviews import Attention
from umbenenner_application.language import _
from umbenenner_application.shell.context import GuiShellContext
from umbenenner_gui.background import Background, Lane
from umbenenner_gui.controls import TICKING, AppState, controls_for
from umbenenner_gui.feed import RunFeed
from umbenenner_gui.jobs import Job
from umbenenner_gui.wording import plain

T = TypeVar("T")


class Session(QObject):
    """`settings_lane` keeps everything that reads or writes the settings in the order of the clicks.

    The window does not close before `corrections` and `exports` are done.
    """

    refreshed = Signal()
    opened = Signal()
    settings_applied = Signal()  # there is a new run context, at the start or after saving
    settings_saved = Signal()  # by something other than the form
    job_begun = Signal()
    documents_changed = Signal()
    revised = Signal(object, str)  # a change by the user that can be undone, and what it was
    password_wanted = Signal(object)  # for a filed document
    reviews_arrived = Signal()  # in the middle of a run
    worked = Signal(object)  # a scheduler run that did something
    notice = Signal(str)
    retired = Signal()  # the window is gone

    def __init__(self, shell: GuiShellContext, parent: QObject) -> None:
        super().__init__(parent)
        self.shell = shell
        self.background = Background(self)
        self.settings_lane = self.lane(self)
        self.corrections, self.exports = self.lane(self), self.lane(self)
        self.ticks = RunFeed(self)
        self._after_the_tick: list[Callable[[], None]] = []
        self.jobs: list[Job] = []
        self._announced: ApplicationRunContext | None = None
        self.context_error: str | None = None
        self.state = AppState(shell.scheduler.status(), opening=True)
        self.controls = controls_for(self.state)
        self.attention = Attention(0, 0)
        self.heartbeat = QTimer(self, interval=1000)
        self.heartbeat.timeout.connect(self.refresh)
        self._counting = self.lane(self, latest_only=True)
        self.documents_changed.connect(self.count)
        self.reviews_arrived.connect(self.count)

    @property
    def context(self) -> ApplicationRunContext | None:
        """Saved settings replace it, so it is not to be kept."""
        return None if self.state.opening else self.shell.startup.context

    @property
    def app(self) -> ApplicationRunContext:
        """For what is enabled only with a run context."""
        assert self.context
        return self.context

    def lane(self, owner: QObject, latest_only: bool = False) -> Lane:
        return Lane(self.background, owner, latest_only)

    def job(self, title: str, total: int = 0) -> Job:
        return Job(title, total, self.jobs, self.job_begun.emit)

    def open(self) -> None:
        self.settings_lane.run(lambda: self.shell.startup.execute(self.ticks), self._opened)

    def change(self, **flags: bool) -> None:
        self.state = replace(self.state, **flags)  # type: ignore[arg-type]
        self.refresh()

    def refresh(self) -> None:
        before, status = self.state.status, self.shell.scheduler.status()
        self.state = replace(self.state, status=status)
        self.controls = controls_for(self.state)
        if self.context is not self._announced:
            self._announced = self.context
            self.settings_applied.emit()
        if status.last_work is not before.last_work:
            self.ticks.flush()
            self.worked.emit(status.last_work)
            self.documents_changed.emit()
        self.refreshed.emit()
        if self._after_the_tick and not self.controls.revise:
            self._after_the_tick.pop(0)()

    def start_scheduler(self) -> None:
        if self.controls.autostart_retry is None:
            self._flagged("switching", self.settings_lane, self.shell.scheduler.start, lambda _none: None)

    def stop_scheduler(self) -> None:
        if self.controls.scheduler_stop is None:
            self._flagged("switching", self.settings_lane, self.shell.scheduler.stop, lambda _none: None)

    def revise(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        """Rename or take back what is filed. Meanwhile no run starts and the window stays open."""
        if self.state.status.state in TICKING:  # what the user has entered is not to be lost to a tick
            self.notice.emit(_("This is done as soon as the run has ended."))
            self._after_the_tick.append(partial(self.revise, work, done))
            return
        if self.controls.revise:
            self.background.failed.emit(UserError(self.controls.revise))
            return

        def ended(result: T) -> None:
            self.documents_changed.emit()
            done(result)

        self._flagged("revising", self.lane(self), work, ended)

    def _flagged(self, flag: str, lane: Lane, work: Callable[[], T], done: Callable[[T], object]) -> None:
        def ended(result: T) -> None:
            self.change(**{flag: False})
            done(result)

        def failed(error: UserError) -> None:
            self.change(**{flag: False})
            self.documents_changed.emit()  # it may have got half way
            self.background.failed.emit(error)

        self.change(**{flag: True})
        lane.run(work, ended, failed)

    def _opened(self, failure: str | None) -> None:
        self.context_error = failure
        self.change(opening=False)
        self.opened.emit()
        self.documents_changed.emit()

    def count(self) -> None:
        if context := self.context:
            self._counting.run(context.reviews.attention, self._counted, self.mention)

    def _counted(self, attention: Attention) -> None:
        self.attention = attention
        self.refresh()

    def mention(self, error: UserError) -> None:
        """For work that the user did not ask for, where a dialog would be in the way."""
        self.notice.emit(plain(str(error)))
