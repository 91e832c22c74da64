"""When the app may end, and the ways out where it may not."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSystemTrayIcon, QWidget

from umbenenner_application.language import _
from umbenenner_application.scheduling.status import RUNNING
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.dialogs import ask, tell
from umbenenner_gui.widgets.notices import Banner
from umbenenner_gui.widgets.parts import button, column, holder

Action = Callable[[], object]


class Closing:
    """Each way ends in `then`. `save` saves the form and calls what it is given, and `cancel_run` a manual run."""

    def __init__(
        self, window: QWidget, session: Session, show: Action, save: Callable[[Action], object], cancel_run: Action
    ) -> None:
        self._window = window
        self._session = session
        self._show = show
        self._save = save
        self._cancel_run = cancel_run
        self._waiting: Action | None = None
        self.stay_button = button(_("Stay open"), partial(self._wait_for, None))
        banner = Banner("info", self.stay_button)
        banner.say(_("The application quits as soon as the run has ended."))
        self.notice = holder(column(banner, margin=10))
        self.notice.hide()
        session.refreshed.connect(self._go_on)

    def request(self, then: Action, restart: bool = False) -> None:
        """Refused while anything runs."""
        session = self._session
        session.refresh()
        if session.controls.may_close:
            self.after_saving(then)
            return
        self._wait_for(None)
        self._show()
        text = _("A run is active or the scheduler is running. Please stop the scheduler or wait for the run to end.")
        tell(
            self._window,
            _("The application cannot be closed"),
            text,
            self._ways_to_restart(then) if restart else self._ways_out(then),
        )

    def after_saving(self, then: Action) -> None:
        """A run under way is left to the shutdown, which cancels it and changes no setting."""
        session = self._session
        if writing := [lane for lane in (session.corrections, session.exports) if lane.busy]:
            writing[0].run(lambda: None, lambda _none: self.after_saving(then))
        elif session.state.dirty:
            self._show()
            answers: dict[str, Action] = {_("Save"): lambda: self._save(then), _("Discard"): then}
            ask(self._window, _("Configuration"), _("There are unsaved changes."), answers)
        else:
            then()

    def _ways_out(self, then: Action) -> dict[str, Action]:
        ways: dict[str, Action] = {}
        if self._session.state.status.state in RUNNING:
            ways[_("Stop and quit")] = partial(self._when_free, then, self._session.stop_scheduler)
            ways[_("Quit and keep autostart")] = partial(self.after_saving, then)
        else:
            ways[_("Quit when it has ended")] = partial(self._when_free, then, lambda: None)
            if self._session.state.running or self._session.jobs:
                ways[_("Cancel it and quit")] = partial(self._when_free, then, self._cancel_all)
        if QSystemTrayIcon.isSystemTrayAvailable():
            ways[_("Keep running hidden")] = self._window.hide
        return ways

    def _ways_to_restart(self, then: Action) -> dict[str, Action]:
        if self._session.state.status.state in RUNNING:
            return {_("Restart and keep autostart"): partial(self.after_saving, then)}
        return {_("Restart when it has ended"): partial(self._when_free, then, lambda: None)}

    def _wait_for(self, then: Action | None) -> None:
        self._waiting = then
        self.notice.setVisible(then is not None)

    def _cancel_all(self) -> None:
        self._cancel_run()
        for job in list(self._session.jobs):
            job.cancel.set()

    def _when_free(self, then: Action, first: Action) -> None:
        first()
        self._wait_for(then)
        self._go_on()

    def _go_on(self) -> None:
        if (then := self._waiting) and self._session.controls.may_close:
            self._wait_for(None)
            self.after_saving(then)
