"""Scheduler: its state, its two buttons and its interval."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from umbenenner_application.errors import UserError
from umbenenner_application.language import _
from umbenenner_application.runs.run_log import summary_text
from umbenenner_application.scheduling.status import SchedulerState
from umbenenner_application.scheduling.stored_settings import INTERVAL
from umbenenner_application.settings.keys import KEYS
from umbenenner_gui.controls import indicator
from umbenenner_gui.running_options import RunningOptions
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.notices import Banner
from umbenenner_gui.widgets.parts import (
    GAP,
    MARGIN,
    Part,
    allow,
    button,
    card,
    column,
    label,
    line_edit,
    row,
    say,
    scrolling,
    set_tone,
)
from umbenenner_gui.wording import attention_text, countdown_text, moment_text, plain


class SchedulerTab(QWidget):
    review_wanted = Signal()
    failures_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._saving = 0
        self.retry_button = button(_("Start scheduler"), self._start)
        self.disable_button = button(_("Disable autostart"), self._disable_autostart)
        self.autostart_banner = Banner("warning", self.retry_button, self.disable_button)
        self.state = label("", "title")
        self.countdown, self.running_hint, self.obstacle = label(), label(), label("", "muted")
        self.start_button = button(_("Start scheduler"), self._start, "primary")
        self.stop_button = button(_("Stop scheduler"), session.stop_scheduler)
        self.last_run, self.last_work, self.last_error = label(), label(), label("", "problem")
        self.attention = label()
        self.review_button = button(_("Review now"), self.review_wanted.emit)
        self.failures_button = button(_("Show failures"), self.failures_wanted.emit)
        self.interval = line_edit(_("Interval (seconds)"))
        self.interval.setFixedWidth(110)
        self.interval.editingFinished.connect(self._save_interval)
        self.interval_problem = label("", "problem")
        self.interval_problem.hide()
        self.options = RunningOptions(session)
        self._lay_out()
        session.refreshed.connect(self._draw)

    def _lay_out(self) -> None:
        state = column(self.state, self.countdown, self.running_hint, self.obstacle, gap=4)
        about = _(
            "The scheduler looks into the inbox and files what is new. Once started, it also starts with "
            "the application. Meanwhile manual runs and the configuration are locked."
        )
        pause = label(KEYS[INTERVAL].explanation(), "muted")
        interval = row(self.interval, pause, gap=12, grow=pause)
        attention = row(self.review_button, self.failures_button, None)
        left = (
            _card(label(_("Runs"), "heading"), self.last_run, self.last_work, self.last_error),
            _card(label(_("Needs your attention"), "heading"), self.attention, attention),
        )
        right = (
            _card(label(_("Interval (seconds)"), "heading"), interval, self.interval_problem),
            _card(label(_("Left running"), "heading"), self.options),
        )
        halves = row(gap=GAP)
        for cards in (left, right):
            halves.addLayout(column(*cards, None), 1)
        top = _card(row(state, self.start_button, self.stop_button, grow=state), label(about, "muted"))
        self.setLayout(column(scrolling(column(self.autostart_banner, top, halves, None, margin=MARGIN))))

    def _start(self) -> None:
        self.setFocus()  # or it would jump from the disabled button to some other
        self._complain(None)
        self._session.start_scheduler()

    def _disable_autostart(self) -> None:
        session = self._session
        session.settings_lane.run(session.shell.scheduler.disable_autostart, lambda _none: session.refresh())

    def _save_interval(self) -> None:
        session, typed = self._session, self.interval.text()
        if not self.interval.isModified():
            return

        def ended(error: UserError | None) -> None:
            self._saving -= 1
            self._complain(error)
            if not error:
                session.notice.emit(_("The interval is saved."))
            session.refresh()

        self.interval.setModified(False)
        self._saving += 1
        session.settings_lane.run(lambda: session.shell.scheduler.set_interval(typed), ended, ended)

    def hideEvent(self, event: QHideEvent) -> None:
        self._complain(None)

    def _complain(self, error: UserError | None) -> None:
        say(self.interval_problem, _("The value was not accepted. {0}").format(error) if error else None)
        set_tone(self.interval, "bad" if error else "")

    def _draw(self) -> None:
        session = self._session
        status, controls, now = session.state.status, session.controls, session.shell.clock.now()
        text, tone = indicator(status)
        last_error = plain(status.last_error or "")
        self.state.setText(text)
        set_tone(self.state, tone)
        failed = _("⚠ Autostart failed – the scheduler is not active.\nReason: {0}").format(last_error)
        self.autostart_banner.say(failed if status.autostart_failed else None)
        allow(self.retry_button, controls.autostart_retry)
        self.disable_button.setEnabled(not controls.configuration_locked)
        allow(self.start_button, controls.scheduler_start)
        allow(self.stop_button, controls.scheduler_stop)
        say(self.obstacle, controls.scheduler_start if status.state is SchedulerState.STOPPED else None)

        seconds = status.settings.interval_seconds
        due = status.next_tick_at
        say(self.countdown, _("Next tick in: {0}").format(countdown_text(due - now)) if due else None)
        hint = _("Run in progress – next tick after its end + {0} seconds").format(seconds)
        say(self.running_hint, hint if status.state is SchedulerState.RUNNING_BATCH_ACTIVE else None)

        last, work = _("none yet"), status.last_work
        if status.last_run_ended_at and status.last_run_summary:
            last = f"{moment_text(status.last_run_ended_at, now)} – {summary_text(status.last_run_summary)}"
        worked = f"{moment_text(work.ended_at, now)} – {summary_text(work.summary)}" if work else None
        if worked and work and work.ended_at > (status.last_run_ended_at or work.ended_at):  # one inbox was away
            last = worked
        self.last_run.setText(_("Last run: {0}").format(last))
        say(self.last_work, _("Last run with documents: {0}").format(worked) if worked not in (None, last) else None)
        say(self.last_error, last_error and _("Last error: {0}").format(last_error))

        calm = _("Nothing at the moment.") if session.context else _("Not available")
        self.attention.setText(attention_text(*session.attention) or calm)
        self.review_button.setVisible(session.attention.to_review > 0)
        self.failures_button.setVisible(session.attention.failed > 0)

        allow(self.interval, controls.interval)
        if not (self.interval.isModified() or self._saving) and self.interval.text() != str(seconds):
            self.interval.setText(str(seconds))


def _card(*parts: Part) -> QWidget:
    return card(column(*parts, gap=8, margin=18))
