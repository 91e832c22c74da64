"""What was done last on a tab, and the way back."""

from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from umbenenner_application.filing.revisions import Revisions
from umbenenner_application.language import _
from umbenenner_gui.revising import report_undone
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.parts import button, label, row


class _Done(NamedTuple):
    result: Revisions
    text: str


class UndoBar(QWidget):
    """It keeps its height, so that nothing above it jumps. `undone` has the id of the document that is back."""

    undone = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._done: list[_Done] = []
        self.last = label("", "muted", wrap=False)
        self.last.setMinimumWidth(40)
        self.undo_button = button(_("Undo (Alt+Z)"), self._undo, "quiet")
        room = self.undo_button.sizePolicy()
        room.setRetainSizeWhenHidden(True)
        self.undo_button.setSizePolicy(room)
        self.setLayout(row(self.last, self.undo_button, grow=self.last))
        session.refreshed.connect(self._draw)
        self._draw()

    def note(self, result: Revisions, text: str) -> None:
        self._done.append(_Done(result, text))
        self._draw()

    def _undo(self) -> None:
        def take_back() -> tuple[list[_Done], Revisions | None]:
            standing = {run.id for run in undo.runs() if run.changes}  # some may have been undone elsewhere
            left = [done for done in history if done.result.run_id in standing]
            return left, undo.execute(left[-1].result.run_id) if left else None

        def undone(answer: tuple[list[_Done], Revisions | None]) -> None:
            left, result = answer
            if result is None:
                self._session.notice.emit(_("That has been taken back already."))
            else:
                if not all(item.left_alone for item in result.items):
                    self.undone.emit(left.pop().result.items[0].before.id)
                report_undone(self._session, self, result)
            self._done[: len(history)] = left
            self._draw()

        history, undo = list(self._done), self._session.app.undo
        if self._session.corrections.busy:  # what is to be taken back is still being done
            self._session.corrections.run(lambda: None, lambda _none: self._undo())
        elif history:
            self._session.revise(take_back, undone)

    def _draw(self) -> None:
        self.last.setText(self._done[-1].text if self._done else "")
        self.undo_button.setVisible(bool(self._done))
        self.undo_button.setEnabled(not self._session.controls.revise)
