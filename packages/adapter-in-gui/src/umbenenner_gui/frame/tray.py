"""The icon in the notification area. It shows counts, and never a document's words."""

from collections.abc import Callable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSystemTrayIcon, QWidget

from umbenenner_application.language import _
from umbenenner_application.scheduling.tick_log import summary_text
from umbenenner_application.scheduling.trigger import Started
from umbenenner_gui.controls import indicator
from umbenenner_gui.look.icons import app_icon, app_icon_with_dot
from umbenenner_gui.scheduler_tab import attention_text
from umbenenner_gui.session import Session

NAME = "PDF-Umbenenner"


class Tray(QSystemTrayIcon):
    def __init__(self, session: Session, window: QWidget, show: Callable[[], object], actions: list[QAction]) -> None:
        super().__init__(app_icon(), window)
        self._session = session
        self._window = window
        self._tone = "quiet"
        self._failing = False
        menu = QMenu(window)
        menu.addAction(_("Show the window"), show)
        menu.addSeparator()
        menu.addActions(actions)
        self.setContextMenu(menu)
        self.activated.connect(lambda reason: reason == QSystemTrayIcon.ActivationReason.Context or show())
        self.messageClicked.connect(show)
        session.refreshed.connect(self._draw)
        session.worked.connect(self._worked)

    def _draw(self) -> None:
        session = self._session
        text, tone = indicator(session.state.status)
        tooltip = f"{NAME}\n{_('Scheduler')}: {text}\n{attention_text(session.to_review, session.failed)}".strip()
        if tooltip != self.toolTip():
            self.setToolTip(tooltip)
        if tone != self._tone:
            self._tone = tone
            self.setIcon(app_icon() if tone == "quiet" else app_icon_with_dot(tone))
        failing = session.state.status.last_error is not None
        if failing and not self._failing:
            self._notify(_("The scheduler has a problem. Its tab has the details."))
        self._failing = failing

    def _worked(self, work: Started) -> None:
        self._notify(_("Run finished: {0}").format(summary_text(work.summary)))

    def _notify(self, text: str) -> None:
        if not self._window.isActiveWindow():
            self.showMessage(NAME, text, app_icon())
