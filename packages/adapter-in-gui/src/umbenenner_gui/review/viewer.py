"""A document's pages, with the evidence for its date and its sender."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QScrollBar, QWidget

from umbenenner_application.errors import UserError
from umbenenner_application.filing.reviews import Locked
from umbenenner_application.history.records import Document
from umbenenner_application.language import _
from umbenenner_domain.naming.result import Evidence, Naming
from umbenenner_gui.outside import show_entry
from umbenenner_gui.review.canvas import Canvas, Mark
from umbenenner_gui.review.pages import PageOrder, Pages, Picture
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.notices import Banner
from umbenenner_gui.widgets.parts import button, column, icon_button, label, row, shortcut, timer, tip

MARK_TONES = {"date": "info", "sender": "good", "hit": "warning"}
_MOST_PIXELS = 4000
_ZOOM_STEP = 1.25


def upright_turn(naming: Naming | None, page: int) -> int:
    evidence = (
        [found.evidence for found in naming.dates] + [found.evidence for found in naming.senders] if naming else []
    )
    return next((place.turn for places in evidence for place in places if place.page == page), 0)


class Viewer(QWidget):
    page_shown = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._pages = Pages(session, self)
        self._ahead = session.lane(self, latest_only=True)
        self._document: Document | None = None
        self._naming: Naming | None = None
        self._evidence: Mapping[str, tuple[Evidence, ...]] = {}
        self._wanted: str | None = None
        self._extra_turn = 0
        self.number = self.page_count = 1
        self.shown: PageOrder | None = None
        self.canvas = Canvas()
        self.canvas.scaled.connect(timer(self, 120, self._fetch).start)
        self.password_button = button(_("Enter it …"), lambda: session.password_wanted.emit(self._document))
        self.problem = Banner("bad", self.password_button)
        session.settings_applied.connect(self._try_again)
        self._position = label("", "muted", wrap=False)
        self._back = icon_button("left", _("Previous page (Ctrl+PgUp)"), lambda: self.leaf(-1))
        self._on = icon_button("right", _("Next page (Ctrl+PgDn)"), lambda: self.leaf(1))
        self._tools = tools = [
            icon_button("minus", _("Zoom out (Ctrl+-)"), lambda: self.zoom(-1)),
            icon_button("plus", _("Zoom in (Ctrl++)"), lambda: self.zoom(1)),
            icon_button("fit", _("Fit to width (Ctrl+0)"), lambda: self.zoom(0)),
            icon_button("turn", _("Turn the view"), self.turn),
            icon_button("page", _("Open PDF"), lambda: self._open(folder=False)),
            icon_button("folder", _("Open folder"), lambda: self._open(folder=True)),
        ]
        for tool in (self._back, self._on, *tools):
            tool.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the cursor in its field
        bar = row(self._back, self._position, self._on, None, *tools, gap=2)
        self.setLayout(column(self.problem, self.canvas, bar, gap=6, grow=self.canvas))

    def clear(self) -> None:
        self._document = self.shown = self._wanted = None
        self.canvas.show_page(QImage())
        self.canvas.show_marks([])

    def show_document(self, document: Document, naming: Naming | None, page: int = 1) -> None:
        self._document, self._naming = document, naming
        self.number, self._extra_turn = page, 0
        self._fetch()

    def draw_ahead(self, document: Document) -> None:
        """So that its first page is there when the user gets to it."""
        app, order = self._session.app, self._order(document, 1, 0)

        def draw() -> None:
            with suppress(UserError):  # it is reported when the page is really wanted
                details = app.history.details(document.id)
                self._pages.picture(
                    app.reviews, replace(order, turn=upright_turn(details.naming if details else None, 1))
                )

        self._ahead.run(draw, lambda _none: None)

    def mark(self, evidence: Mapping[str, tuple[Evidence, ...]]) -> None:
        self._evidence = evidence
        if self.shown and self.shown.turn != self._turn():
            self._fetch()
        self._draw_marks()

    def reveal(self, field: str) -> None:
        """Go to where this field's value is printed."""
        self._wanted = field
        places = self._evidence.get(field, ())
        if places and all(place.page != self.number for place in places):
            self.number = places[0].page
            self._fetch()
        self._draw_marks()

    def leaf(self, step: int) -> None:
        self.number, self._wanted = min(max(self.number + step, 1), self.page_count), None
        self._fetch()

    def go_to(self, page: int) -> None:
        if page > 0:
            self.number, self._wanted = page, None
            self._fetch()

    def zoom(self, steps: int) -> None:
        self.canvas.set_zoom(self.canvas.zoom * _ZOOM_STEP**steps if steps else 1)

    def turn(self) -> None:
        self._extra_turn += 90
        self._fetch()

    def _order(self, document: Document, number: int, turn: int) -> PageOrder:
        sideways = 1.42 if turn % 180 else 1  # its height will be its width, and paper is that much longer than wide
        width = min(round(self.canvas.page_pixels() * sideways), _MOST_PIXELS)
        return PageOrder.of(document, number, width, turn % 360)

    def _turn(self) -> int:
        marked = (place.turn for places in self._evidence.values() for place in places if place.page == self.number)
        return (next(marked, upright_turn(self._naming, self.number)) + self._extra_turn) % 360

    def _try_again(self) -> None:
        if self.problem.isVisible():
            self._fetch()

    def _fetch(self) -> None:
        if document := self._document:
            order = self._order(document, self.number, self._turn())
            self._pages.fetch(order, lambda picture: self._show(document, order, picture), self._failed)

    def _show(self, document: Document, order: PageOrder, picture: Picture) -> None:
        if document is not self._document:
            return
        same_page = self.shown and replace(self.shown, width=order.width) == order
        self.shown, self.page_count = order, picture.page_count
        self.problem.say(None)
        self.canvas.show_page(picture.image)
        if not same_page:
            self.canvas.verticalScrollBar().triggerAction(QScrollBar.SliderAction.SliderToMinimum)
        self._position.setText(_("Page {0} of {1}").format(order.number, picture.page_count))
        self._back.setEnabled(order.number > 1)
        self._on.setEnabled(order.number < picture.page_count)
        self._draw_marks()
        self.page_shown.emit()

    def _failed(self, error: UserError) -> None:
        self.shown = None
        self.canvas.show_page(QImage())
        self._draw_marks()
        self.password_button.setVisible(isinstance(error, Locked))
        if isinstance(error, Locked):
            self.problem.say(_("This PDF needs a password"), "info")
        else:
            self.problem.say(_("The page cannot be shown. {0} Another program may open the PDF.").format(error), "bad")

    def _draw_marks(self) -> None:
        page = self.shown and (self.shown.number, self.shown.turn)
        marks = [
            (field, Mark(place.box, MARK_TONES[field], tip(_(place.why)), place.skew))
            for field, places in self._evidence.items()
            for place in {(place.page, place.box): place for place in places}.values()
            if (place.page, place.turn) == page
        ]
        self.canvas.show_marks([mark for _field, mark in marks])
        if wanted := [mark for field, mark in marks if field == self._wanted]:
            self._wanted = None
            self.canvas.reveal(wanted[0])

    def _open(self, folder: bool) -> None:
        if self._document:
            show_entry(self._session.background, self._document, folder)


def page_keys(owner: QWidget, *viewers: Viewer, scroll: bool = True) -> None:
    """To zoom, leaf and `scroll` while the focus is anywhere in `owner`."""

    def on_all(action: Callable[[Viewer, int], None], step: int) -> None:
        for viewer in viewers:
            action(viewer, step)

    for keys, step in (("Ctrl+PgUp", -1), ("Ctrl+PgDown", 1)):
        shortcut(owner, keys, partial(on_all, Viewer.leaf, step))
    for keys, step in (("Ctrl+-", -1), ("Ctrl++; Ctrl+=", 1), ("Ctrl+0", 0)):
        shortcut(owner, keys, partial(on_all, Viewer.zoom, step))
    if scroll:
        bar = viewers[0].canvas.verticalScrollBar()
        shortcut(owner, "PgUp", partial(bar.triggerAction, QScrollBar.SliderAction.SliderPageStepSub))
        shortcut(owner, "PgDown", partial(bar.triggerAction, QScrollBar.SliderAction.SliderPageStepAdd))
