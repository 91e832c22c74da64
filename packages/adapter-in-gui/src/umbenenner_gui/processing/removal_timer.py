"""In move mode a run leaves the sources that are too fresh, and no later run may come to remove them."""

from PySide6.QtCore import QTimer

from umbenenner_application.runs.source_removal import QUIET
from umbenenner_gui.session import Session


class RemovalTimer(QTimer):
    def __init__(self, session: Session) -> None:
        super().__init__(session, interval=int(QUIET.total_seconds() + 1) * 1000, singleShot=True)
        self._session = session
        self._lane = session.lane(self)
        self.timeout.connect(self._remove)
        session.documents_changed.connect(self._plan)

    def _plan(self) -> None:
        context = self._session.context
        if context and any(inbox.filing_mode == "move" for inbox in context.settings.inboxes):
            self._lane.run(context.source_removal.left, self._wait_for, self._session.mention)

    def _wait_for(self, left: int) -> None:
        if left and not self.isActive():
            self.start()

    def _remove(self) -> None:
        if self._session.controls.revise:
            self._plan()
        else:
            self._session.change(revising=True)
            self._lane.run(self._session.app.source_removal.execute, self._ended, self._ended)

    def _ended(self, _result: object) -> None:
        """A fault is told by the next run."""
        self._session.change(revising=False)
        self._plan()
