"""The list of what waits for review."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QTreeWidgetItem, QWidget

from umbenenner_application.history.queries import held_as_second_scan
from umbenenner_application.history.records import Document, HistoryEntry
from umbenenner_application.language import _
from umbenenner_application.locked import needs_password
from umbenenner_gui.look.icons import icon
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.parts import card, column, label
from umbenenner_gui.widgets.table import Table
from umbenenner_gui.wording import short_name


def _caption(entry: HistoryEntry) -> str:
    """Without the date, which would take half of the narrow list."""
    return " - ".join(filter(None, (entry.fields.sender, entry.fields.title))) or short_name(entry)


class _Entries(Table[HistoryEntry]):
    def _item(self, value: HistoryEntry) -> QTreeWidgetItem:
        item, is_stack = super()._item(value), isinstance(value, Document) and bool(value.cuts)
        shapes = {"lock": needs_password(value), "twins": held_as_second_scan(value), "cut": is_stack, "page": True}
        item.setIcon(0, icon(next(shape for shape, applies in shapes.items() if applies)))
        return item


class WaitingList(QWidget):
    """It is read only while `tab` is in sight. What is `settling` has left it, and comes back if that fails."""

    chosen = Signal()
    loaded = Signal()
    failed = Signal(object)

    def __init__(self, session: Session, tab: QWidget) -> None:
        super().__init__()
        self._session, self._tab = session, tab
        self._lane = session.lane(self, latest_only=True)
        self.settling: set[int] = set()
        self._wanted: int | None = None
        self._stale = True
        self._is_right = False
        self._taken = 0
        self.table = _Entries(_("Documents to review"), {"": 0}, lambda entry: [_caption(entry)])
        self.table.setHeaderHidden(True)
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.currentItemChanged.connect(self._choose)
        self.position = label("", "strong")
        self.position.setContentsMargins(8, 6, 8, 0)
        self.setLayout(column(card(column(self.position, self.table, gap=6, margin=6, grow=self.table))))
        self.setFixedWidth(230)
        session.documents_changed.connect(self._outdate)
        session.reviews_arrived.connect(self._outdate)
        session.refreshed.connect(self.catch_up)

    def following(self) -> HistoryEntry | None:
        return next(iter(self.table.values[self.table.currentIndex().row() + 1 :][:1]), None)

    def step(self, step: int) -> None:
        if self.table.values:
            self.table.choose((self.table.currentIndex().row() + step) % len(self.table.values))

    def go_to(self, entry_id: int) -> None:
        """Once it is in the list again."""
        self._wanted = entry_id

    def take_out(self, entry: HistoryEntry) -> None:
        """The current one."""
        self.settling.add(entry.id)
        self._taken += 1
        with QSignalBlocker(self.table):
            self.table.remove_current()
        self._choose()

    @contextmanager
    def still_right(self, is_right: bool) -> Iterator[None]:
        """Through the news of a change in the block. Reading every review after each Enter would slow the next."""
        self._is_right = is_right
        try:
            yield
        finally:
            self._is_right = False

    def catch_up(self) -> None:
        context = self._session.context
        if context and self._stale and self._tab.isVisible() and not (self._lane.busy or self.settling):
            self._stale, reviews = False, context.reviews
            loaded = partial(self._loaded, self._taken)
            self._lane.run(lambda: [*reviews.open_reviews(), *reviews.locked()], loaded, self.failed.emit)

    def _outdate(self) -> None:
        self._stale = self._stale or not self._is_right
        self.catch_up()

    def _loaded(self, taken: int, entries: list[HistoryEntry]) -> None:
        self.loaded.emit()
        if taken != self._taken:  # the list is older than what the user has done since
            self._outdate()
        elif entries != self.table.values:
            current, row = self.table.current(), max(self.table.currentIndex().row(), 0)
            wanted, self._wanted = self._wanted or (current and current.id), None
            index = next((at for at, entry in enumerate(entries) if entry.id == wanted), row)
            with QSignalBlocker(self.table):
                self.table.show_all(entries)
                self.table.choose(min(index, len(entries) - 1))
            self._choose()
            self._session.count()

    def _choose(self) -> None:
        number = self.table.currentIndex().row() + 1
        self.position.setText(_("Document {0} of {1}").format(number, len(self.table.values)))
        self.chosen.emit()
