"""The icon in the notification area. Its notifications say what was filed and what waits."""

import textwrap
from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QSystemTrayIcon, QWidget

from umbenenner_application.filing.reviews import Attention
from umbenenner_application.history.records import Status
from umbenenner_application.language import _
from umbenenner_application.runs.contract import Reports
from umbenenner_application.runs.run_log import summary_text
from umbenenner_application.scheduling.trigger import Started
from umbenenner_gui.controls import indicator
from umbenenner_gui.look.icons import app_icon, app_icon_with_dot
from umbenenner_gui.session import Session
from umbenenner_gui.wording import attention_text, plain

NAME = "PDF-Umbenenner"
_NAMED, _NAME_LENGTH = 2, 70  # Windows shows about four lines


class Tray(QSystemTrayIcon):
    """`review_wanted` follows a click on a notification that tells of reviews."""

    review_wanted = Signal()

    def __init__(self, session: Session, window: QWidget, show: Callable[[], object], actions: list[QAction]) -> None:
        super().__init__(app_icon(), window)
        self._session = session
        self._window = window
        self._tone = "quiet"
        self._failing = self._tells_of_reviews = False
        self._filed: list[str] = []
        self._lane = session.lane(self)
        menu = QMenu(window)
        menu.addAction(_("Show the window"), show)
        menu.addSeparator()
        menu.addActions(actions)
        self.setContextMenu(menu)
        self.activated.connect(lambda reason: reason == QSystemTrayIcon.ActivationReason.Context or show())
        self.messageClicked.connect(show)
        self.messageClicked.connect(lambda: self.review_wanted.emit() if self._tells_of_reviews else None)
        session.ticks.advanced.connect(self._advanced)
        session.refreshed.connect(self._draw)
        session.worked.connect(self._worked)

    def _draw(self) -> None:
        session = self._session
        text, tone = indicator(session.state.status)
        tooltip = f"{NAME}\n{_('Scheduler')}: {text}\n{attention_text(*session.attention)}".strip()
        if tooltip != self.toolTip():
            self.setToolTip(tooltip)
        if tone != self._tone:
            self._tone = tone
            self.setIcon(app_icon() if tone == "quiet" else app_icon_with_dot(tone))
        error = session.state.status.last_error
        if error and not self._failing:
            self._notify(_("The scheduler has a problem"), plain(error))
        self._failing = error is not None

    def _advanced(self, portion: list[Reports]) -> None:
        filed = (entry.path for reports in portion for entry in reports if entry.status is Status.FILED)
        self._filed = [*self._filed, *(path.stem for path in filed if path)][:_NAMED]

    def _worked(self, work: Started) -> None:
        lines = [textwrap.shorten(name, _NAME_LENGTH, placeholder=" …") for name in self._filed]
        if more := work.summary.counts[Status.FILED] - len(lines):
            lines.append(_("and {0} more").format(more))
        self._filed = []

        def tell(attention: Attention) -> None:
            title = _("Run finished: {0}").format(summary_text(work.summary))
            self._notify(
                title, "\n".join([*lines, attention_text(*attention)]).strip(), reviews=attention.to_review > 0
            )

        self._lane.run(self._session.app.reviews.attention, tell, self._session.mention)

    def _notify(self, title: str, text: str, reviews: bool = False) -> None:
        if not self._window.isActiveWindow():
            self._tells_of_reviews = reviews
            # Some desktops read a notification as markup. Windows shows none that lacks a text.
            self.showMessage(title, text.replace("<", "‹") or NAME, app_icon())
