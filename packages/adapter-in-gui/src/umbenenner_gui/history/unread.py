"""Reading on while the window is open, and the line of the history tab that tells of it."""

import threading
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from umbenenner_application.context import ApplicationRunContext
from umbenenner_application.language import _
from umbenenner_application.wording import unread_text
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.parts import button, label, row


class UnreadLine(QWidget):
    """`advanced` says, at most once a second, that more can be found."""

    advanced = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._lane = session.lane(self)
        self._cancel, self._news = threading.Event(), threading.Event()
        self._paused = False
        self.words = label("", "muted")
        self.pause_button = button(_("Pause reading"), self._switch, "chip")
        self.setLayout(row(self.words, self.pause_button, grow=self.words))
        self.hide()
        session.settings_applied.connect(self._begin)
        session.retired.connect(lambda: self._cancel.set())
        session.heartbeat.timeout.connect(self._tell_news)

    def count(self) -> None:
        if context := self._session.context:
            self._lane.run(partial(_state, context), self._draw, self._session.mention)

    def _begin(self) -> None:
        self._cancel.set()
        self._cancel, news = threading.Event(), self._news
        if context := self._session.context:
            work = partial(context.reading_on.when_idle, self._cancel, lambda _done, _total: news.set())
            threading.Thread(target=work, name="pdf-umbenenner-reading-on", daemon=True).start()

    def _tell_news(self) -> None:
        if self._news.is_set():
            self._news.clear()
            self.advanced.emit()

    def _switch(self) -> None:
        self._lane.run(partial(self._session.app.reading_on.pause, not self._paused), lambda _none: self.count())

    def _draw(self, state: tuple[int, bool]) -> None:
        unread, self._paused = state
        self.words.setText(unread_text(unread) if unread else "")
        self.pause_button.setText(_("Go on reading") if self._paused else _("Pause reading"))
        self.setVisible(bool(unread) or self._paused)


def _state(context: ApplicationRunContext) -> tuple[int, bool]:
    return context.search.unread(), context.reading_on.is_paused()
