"""Offer a correction for the other waiting documents of its sender."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from umbenenner_application.filing.revisions import Revision
from umbenenner_application.history.records import Status
from umbenenner_application.language import _, ngettext
from umbenenner_application.reviewing.likewise import Offer
from umbenenner_application.wording import direction_name, kind_name
from umbenenner_gui.revising import report
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.dialogs import Dialog
from umbenenner_gui.widgets.notices import Banner
from umbenenner_gui.widgets.parts import button, card, column, label, on_enter
from umbenenner_gui.widgets.table import Table
from umbenenner_gui.wording import date_text, short_name


def offer_text(offers: Sequence[Offer]) -> str:
    sender = offers[0].amendment.applied_to(offers[0].document).fields.sender
    text = ngettext(
        "{0} more waiting document seems to be from “{1}”.",
        "{0} more waiting documents seem to be from “{1}”.",
        len(offers),
    )
    return text.format(len(offers), sender)


class OfferBanner(Banner):
    def __init__(self, session: Session) -> None:
        self.button = button(_("Correct likewise … (Alt+W)"), self._take, "primary")
        super().__init__("info", self.button)
        self._session = session
        self._lane = session.lane(self, latest_only=True)
        self._offers: list[Offer] = []

    def look_for_others(self, correction: Revision) -> None:
        self._lane.run(partial(self._session.app.likewise.offers, correction), self._offer, self._session.mention)

    def withdraw(self) -> None:
        self._lane.run(list, self._offer)
        self._offer([])

    def _offer(self, offers: list[Offer]) -> None:
        self._offers = offers
        self.say(offer_text(offers) if offers else None)

    def _take(self) -> None:
        if self._offers:
            LikewiseDialog(self._session, self, self._offers).accepted.connect(self.withdraw)


class LikewiseDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget, offers: Sequence[Offer]) -> None:
        def amend() -> None:
            ticked = (offer for offer, item in zip(offers, self.items, strict=True) if item.checkState(0).value)
            amendments, edit = {offer.document.id: offer.amendment for offer in ticked}, session.app.edit
            if amendments:
                session.revise(
                    lambda: edit.amend(amendments), partial(report, session, parent, done_text=_("Changed: {0}."))
                )

        super().__init__(parent, _("Correct the others likewise"))
        self.table = Table(self.windowTitle(), {_("Document"): 0, _("Gets"): 0, _("Afterwards"): 16}, _cells)
        self.table.show_all(offers)
        self.items: list[QTreeWidgetItem] = self.table.findItems("", Qt.MatchFlag.MatchContains)
        for item in self.items:
            item.setCheckState(0, Qt.CheckState.Checked)
        self.table.choose(0)
        self.accepted.connect(amend)
        sheet = card(column(self.table, margin=6))
        hint = label(_("The space bar or a click takes a tick away. You can undo this."), "muted")
        buttons = button(_("Cancel"), self.reject), button(_("Correct (Enter)"), self.accept, "primary")
        on_enter(self, self.accept)
        self.present(column(label(offer_text(offers)), sheet, hint, grow=sheet), None, *buttons, size=(980, 440))
        self.table.setFocus()


def _cells(offer: Offer) -> list[str]:
    after = offer.amendment.applied_to(offer.document)
    old, new = offer.document.fields, after.fields
    changes = (
        new.date != old.date and date_text(new.date),
        new.sender,
        new.kind and new.kind != old.kind and kind_name(new.kind),
        new.direction != old.direction and direction_name(new.direction),
    )
    outcome = _("is filed") if after.status is Status.FILED else _("still to review")
    return [short_name(offer.document), " · ".join(change for change in changes if change), outcome]
