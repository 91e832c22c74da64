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


class _Deed(NamedTuple):
    result: Revisions
    text: str


class Foot(QWidget):
    """It keeps its height, so that the page does not jump. `undone` has the id of the document that is back."""

    undone = Signal(int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._asking = session.lane(self, latest_only=True)
        self._deeds: list[_Deed] = []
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
        self._deeds.append(_Deed(result, text))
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
        def undone(result: Revisions) -> None:
            self._deeds.remove(deed)
            self.undone.emit(deed.result.items[0].before.id)
            report(self._session, self, result, _("Taken back: {0}."))
            self._draw()

        if self._session.corrections.busy:  # what is to be taken back is still being done
            self._session.corrections.run(lambda: None, lambda _none: self._undo())
        elif self._deeds:
            deed, undo = self._deeds[-1], self._session.app.undo
            self.withdraw_offer()
            self._session.revise(lambda: undo.execute(deed.result.run_id), undone)

    def _draw(self) -> None:
        self.last.setText(self._deeds[-1].text if self._deeds else "")
        self.offer.setText(offer_text(self._offers) if self._offers else "")
        self.offer_button.setVisible(bool(self._offers))
        self.undo_button.setVisible(bool(self._deeds))
        for control in (self.offer_button, self.undo_button):
            control.setEnabled(not self._session.controls.revise)
