"""A probable second scan beside the one that is filed."""

from functools import partial

from PySide6.QtCore import QLocale, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPushButton, QWidget

from umbenenner_application.history.e_invoices import SAME_INVOICE
from umbenenner_application.history.records import Document, Status
from umbenenner_application.language import _
from umbenenner_application.reviewing.second_scans import TwoScans
from umbenenner_gui.review.viewer import Viewer, page_keys
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.notices import Banner
from umbenenner_gui.widgets.parts import allow, button, card, column, label, on_enter, row, shortcut
from umbenenner_gui.wording import moment_text, new_name


class _Side(QWidget):
    def __init__(self, session: Session, keep: QPushButton) -> None:
        super().__init__()
        self.viewer, self.title, self.facts = Viewer(session), label("", "strong"), label("", "caption", wrap=False)
        self.facts.setMinimumWidth(40)
        body = column(
            row(self.title, keep, grow=self.title), self.facts, self.viewer, gap=4, margin=10, grow=self.viewer
        )
        self.setLayout(column(card(body)))

    def show_document(self, title: str, document: Document | None) -> None:
        self.viewer.clear()
        self.title.setText(title)
        self.facts.clear()
        if document and document.file:
            size = QLocale().formattedDataSize(document.file.size, 0, QLocale.DataSizeFormat.DataSizeSIFormat)
            self.facts.setText(" · ".join((document.source.path.name, moment_text(document.source.seen_at), size)))
            self.viewer.show_document(document, None)


class Comparison(QWidget):
    """Each choice comes with the new scan and the first. `passed` says that there is no first one any more."""

    kept_both = Signal(object, object)
    kept_second = Signal(object, object)
    kept_first = Signal(object, object)
    passed = Signal(object)

    def __init__(self, session: Session, later: QPushButton) -> None:
        super().__init__()
        self._session = session
        self._lane = session.lane(self, latest_only=True)
        self.second: Document | None = None
        self.first: Document | None = None
        self.reason = Banner("warning")
        self.second_button = button(_("Keep only this (Alt+←)"), lambda: self.kept_second.emit(self.second, self.first))
        self.first_button = button(_("Keep only this (Alt+→)"), lambda: self.kept_first.emit(self.second, self.first))
        self.both_button = button(
            _("Keep both (Enter)"), lambda: self.kept_both.emit(self.second, self.first), "primary"
        )
        self.second_button.setAccessibleName(_("Keep only the new scan"))
        self.first_button.setAccessibleName(_("Keep only the earlier scan"))
        self.left, self.right = _Side(session, self.second_button), _Side(session, self.first_button)
        sides = row(self.left, self.right, gap=14)
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        top = row(self.reason, later, self.both_button, grow=self.reason)
        self.setLayout(column(top, sides, gap=10, grow=sides))
        on_enter(self, self.both_button.click)
        shortcut(self, "Alt+Left", self.second_button.click, repeat=False)
        shortcut(self, "Alt+Right", self.first_button.click, repeat=False)
        page_keys(self, self.left.viewer, self.right.viewer)
        one, other = (side.viewer.canvas.verticalScrollBar() for side in (self.left, self.right))
        one.valueChanged.connect(other.setValue)
        other.valueChanged.connect(one.setValue)
        session.documents_changed.connect(lambda: self._look() if self.isVisible() else None)

    def showEvent(self, event: QShowEvent) -> None:
        self._look()

    def show_document(self, second: Document) -> None:
        self.second = second
        self.left.show_document(_("New scan"), second)
        self._show_first(None)
        self._look()

    def _look(self) -> None:
        if second := self.second:
            look = partial(self._session.app.second_scans.with_first, second)
            self._lane.run(look, partial(self._found, second), lambda error: self.reason.say(str(error), "bad"))

    def _found(self, second: Document, scans: TwoScans | None) -> None:
        if scans is None:
            self.passed.emit(second)
        elif scans.first.document != self.first:
            self._show_first(scans)

    def _show_first(self, scans: TwoScans | None) -> None:
        self.first = first = scans.first.document if scans else None
        waits = first is not None and first.status is Status.REVIEW
        self.right.show_document(_("Earlier scan, also to review") if waits else _("Filed already"), first)
        if scans and scans.second.xml:
            self.left.title.setText(_("New e-invoice"))
        self.reason.say(_advice(scans), "warning")
        waiting = _("One moment …")
        allow(self.both_button, None if scans else waiting)
        allow(self.second_button, scans.why_first_stays() if scans else waiting)
        allow(self.first_button, scans.why_second_stays() if scans else waiting)


def _advice(scans: TwoScans | None) -> str:
    name = new_name(scans.first.document) if scans else "…"
    if scans and scans.second.xml > scans.first.xml:
        text = _(SAME_INVOICE).format(name)
    else:
        text = _("This looks like a second scan of {0}. The one that you do not keep is discarded.").format(name)
    if scans and scans.first.page_count > scans.second.page_count:
        text += " " + _("The earlier one has more pages: {0}, against {1}.").format(
            scans.first.page_count, scans.second.page_count
        )
    return text
