"""A stack in the review: the strip of its pages, the chosen page, and the name that each part will get."""

from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QListView, QPushButton, QWidget

from umbenenner_application.errors import UserError
from umbenenner_application.history.records import Document, Status
from umbenenner_application.language import _, ngettext
from umbenenner_application.wording import page_ranges
from umbenenner_gui.review.pages import PageOrder, Pages, Picture
from umbenenner_gui.review.strip import PAGE, Strip
from umbenenner_gui.review.viewer import Viewer
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.parts import button, card, column, label, on_enter, row, side_list

_LOW = 450  # pixels
_READ_AHEAD = 20  # pages, so that a new cut has its name at once


class CutEditor(QWidget):
    """Page numbers are those of the document's own PDF."""

    confirmed = Signal(object, object)  # the document, and the pages to cut before

    def __init__(self, session: Session, other: QPushButton, *further: QPushButton) -> None:
        super().__init__()
        self._session = session
        self._pages = Pages(session, self)
        self._drawing, self._naming = session.lane(self), session.lane(self)
        self._undrawn: list[int] = []
        self._unread: list[int] = []
        self._names: dict[range, str] = {}
        self.document: Document | None = None
        self.viewer = Viewer(session)
        self.strip = strip = Strip()
        strip.wanted.connect(self._want)
        strip.cuts_changed.connect(self._show_parts)
        strip.currentRowChanged.connect(lambda at: self.viewer.go_to(at + 1))
        strip.currentRowChanged.connect(self._follow)
        self.heading = label("", "heading")
        self.parts = side_list(_("The parts and their names"))
        self.parts.setWordWrap(True)
        self.parts.setMinimumHeight(40)
        self.parts.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.parts.setResizeMode(QListView.ResizeMode.Adjust)
        self.parts.itemClicked.connect(lambda item: strip.setCurrentRow(self._ranges()[self.parts.row(item)][0] - 1))
        self.confirm_button = button(_("Cut (Enter)"), self.confirm, "primary")
        self._hint = hint = label(
            _("Click between two pages, or press the space bar, to set or remove a cut."), "muted"
        )
        actions = row(other, self.confirm_button, grow=self.confirm_button)
        side = card(column(self.heading, hint, self.parts, *further, actions, gap=6, margin=12, grow=self.parts))
        side.setFixedWidth(420)
        below = row(self.viewer, side, gap=14, grow=self.viewer)
        self.setLayout(column(card(column(strip, margin=4)), below, gap=10, grow=below))
        self.setFocusProxy(strip)
        on_enter(self, self.confirm)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a low window, the names need all the room."""
        for part in (self.heading, self._hint):
            part.setVisible(self.height() >= _LOW)

    def show_document(self, document: Document | None) -> None:
        self.document, self._names, self._undrawn, self._unread = document, {}, [], []
        self.strip.show_pages(0, ())
        self.viewer.clear()
        self._show_parts()
        if document:
            self.viewer.show_document(document, None)
            self._draw(document, 1)

    def confirm(self) -> None:
        if self.document and self.strip.count():
            self.confirmed.emit(self.document, self.strip.cuts())

    def _want(self, page: int) -> None:
        self._undrawn.append(page)
        self._draw_on()

    def _draw_on(self) -> None:
        """What came into view last is drawn first."""
        if self.document and self._undrawn and not self._drawing.busy:
            self._draw(self.document, self._undrawn.pop())

    def _draw(self, document: Document, page: int) -> None:
        order = PageOrder.of(document, page, round(2 * PAGE.width() * self.devicePixelRatio()))
        draw = partial(self._pages.picture, self._session.app.reviews, order)
        # The viewer says why a page cannot be shown.
        self._drawing.run(draw, partial(self._drawn, document, page), lambda _error: self._draw_on())

    def _drawn(self, document: Document, page: int, picture: Picture) -> None:
        if document is self.document:
            if not self.strip.count():
                self.strip.show_pages(picture.page_count, document.own_cuts)
                self._unread = list(range(2, min(picture.page_count, _READ_AHEAD) + 1))
                self._show_parts()
            self.strip.show_picture(page, picture.image)
        self._draw_on()

    def _ranges(self) -> list[range]:
        count = self.strip.count()
        return [range(start, end) for start, end in pairwise((1, *self.strip.cuts(), count + 1))] if count else []

    def _show_parts(self) -> None:
        parts, scrolled = self._ranges(), self.parts.verticalScrollBar().value()
        self.heading.setText(ngettext("{0} document", "{0} documents", len(parts)).format(len(parts)) if parts else "")
        self.confirm_button.setText(_("Cut (Enter)") if len(parts) > 1 else _("Keep whole (Enter)"))
        self.confirm_button.setEnabled(bool(parts))
        self.parts.clear()
        for part in parts:
            pages = ngettext("Page {0}", "Pages {0}", len(part)).format(page_ranges(part))
            self.parts.addItem(f"{pages}\n{self._names.get(part, '…')}")
        self.parts.verticalScrollBar().setValue(scrolled)
        self._follow(self.strip.currentRow())
        self._name_on()

    def _follow(self, row: int) -> None:
        """The part of the chosen page is the one in sight."""
        self.parts.setCurrentRow(next((at for at, part in enumerate(self._ranges()) if row + 1 in part), -1))

    def _name_on(self) -> None:
        document, recut = self.document, self._session.app.recut if self.document else None
        if not (document and recut) or self._naming.busy:
            return
        if part := next((part for part in self._ranges() if part not in self._names), None):
            named = partial(self._named, document, part)
            self._naming.run(partial(recut.preview, document, part), named, named)
        elif self._unread:
            read = partial(recut.read_ahead, document, self._unread.pop(0))
            self._naming.run(read, lambda _none: self._name_on(), lambda _error: self._name_on())

    def _named(self, document: Document, part: range, result: Document | UserError | None) -> None:
        if document is self.document:
            self._names[part] = str(result) if isinstance(result, UserError) else _name_of(result)
        self._show_parts()


def _name_of(part: Document | None) -> str:
    if part is None or part.file is None:
        return _("Nothing is on it, so it is left out.")
    name = Path(part.file.path).name
    return _("{0} (to be reviewed)").format(name) if part.status is Status.REVIEW else name
