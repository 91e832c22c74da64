"""Below the review: what was done last, the way back, and the offer to do the same for others."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from umbenenner_application.filing.revisions import Revision, Revisions
from umbenenner_application.language import _
from umbenenner_application.reviewing.likewise import Offer
from umbenenner_gui.review.likewise import LikewiseDialog, offer_text
from umbenenner_gui.revising import report
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.parts import button, label, row, set_tone


class _Done(NamedTuple):
    result: Revisions
    text: str


class Foot(QWidget):
    """It keeps its height, so that the page does not jump. `undone` has the id of the document that is back."""

    undone = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._asking = session.lane(self, latest_only=True)
        self._done: list[_Done] = []
        self._offers: list[Offer] = []
        self.last = label("", "muted", wrap=False)
        self.last.setMinimumWidth(40)
        self.offer = label("", "strong", wrap=False)
        self.offer.setMinimumWidth(40)
        set_tone(self.offer, "info")
        self.offer_button = button(_("Correct likewise … (Alt+W)"), self._take_offer, "offer")
        self.undo_button = button(_("Undo (Alt+Z)"), self._undo, "quiet")
        room = self.undo_button.sizePolicy()
        room.setRetainSizeWhenHidden(True)
        self.undo_button.setSizePolicy(room)
        self.setLayout(row(self.last, self.offer, self.offer_button, self.undo_button, grow=self.last))
        session.refreshed.connect(self._draw)
        self._draw()

    def note(self, result: Revisions, text: str) -> None:
        self._done.append(_Done(result, text))
        self._draw()

    def look_for_others(self, correction: Revision) -> None:
        session = self._session
        self._asking.run(partial(session.app.likewise.offers, correction), self._offer, session.mention)

    def withdraw_offer(self) -> None:
        self._asking.run(list, self._offer)
        self._offer([])

    def _offer(self, offers: list[Offer]) -> None:
        self._offers = offers
        self._draw()

    def _take_offer(self) -> None:
        def taken(result: Revisions) -> None:
            self.withdraw_offer()
            if result.run_id:
                self.note(result, _("The others were corrected likewise."))

        if self._offers:
            LikewiseDialog(self._session, self, self._offers, taken)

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
                report(self._session, self, result, _("Taken back: {0}."))
            self._done[: len(history)] = left
            self._draw()

        history, undo = list(self._done), self._session.app.undo
        if self._session.corrections.busy:  # what is to be taken back is still being done
            self._session.corrections.run(lambda: None, lambda _none: self._undo())
        elif history:
            self.withdraw_offer()
            self._session.revise(take_back, undone)

    def _draw(self) -> None:
        self.last.setText(self._done[-1].text if self._done else "")
        self.offer.setText(offer_text(self._offers) if self._offers else "")
        self.offer_button.setVisible(bool(self._offers))
        self.undo_button.setVisible(bool(self._done))
        for control in (self.offer_button, self.undo_button):
            control.setEnabled(not self._session.controls.revise)
