"""The list of what was found: to sort, to select from and to drag out of. A hit's snippet stands below its row."""

from collections.abc import Iterable

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QModelIndex, QPoint, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QTreeWidgetItem

from umbenenner_application.history.overview import Column, Order
from umbenenner_application.history.records import IN_TARGET, Document
from umbenenner_application.indexing.searching import Hit
from umbenenner_application.language import _
from umbenenner_application.wording import entry_status_name, kind_name, passage_text
from umbenenner_domain.charges import signed
from umbenenner_gui.widgets.table import Table
from umbenenner_gui.wording import date_text, money_text, status_tone

_COLUMNS = list(Column)
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_CRAMPED, _ROOMY, _AMPLE = 60, 95, 125  # characters
_DOT = 28  # pixels


class HitList(Table[Hit]):
    """`everything` says that all matches are selected, also those that have not been loaded."""

    drag_wanted = Signal()
    selection_changed = Signal()

    def __init__(self) -> None:
        columns = {_("Status"): 15, _("Date"): 9, _("Sender"): 0, _("Title"): 0, _("Kind"): 12, _("Amount"): 11}
        super().__init__(_("History"), columns, _cells, lambda hit: status_tone(hit.entry))
        self.everything = False
        self._status_width = self.columnWidth(0)
        self.setProperty("role", "hits")
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setDragEnabled(True)
        self.setUniformRowHeights(False)
        self.setItemsExpandable(False)
        self.setIndentation(0)
        self.headerItem().setTextAlignment(_COLUMNS.index(Column.AMOUNT), _RIGHT)
        header = self.header()
        header.setMinimumSectionSize(_DOT)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSectionsClickable(True)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        self.itemSelectionChanged.connect(self._selected)

    def order(self) -> Order | None:
        """None is the best or the newest first."""
        section, way = self.header().sortIndicatorSection(), self.header().sortIndicatorOrder()
        return Order(_COLUMNS[section], way == Qt.SortOrder.DescendingOrder) if section >= 0 else None

    def selected(self) -> list[Hit]:
        selection = self.selectionModel().selection()
        stretches = (each for each in map(selection.at, range(selection.count())) if not each.parent().isValid())
        rows = {row for stretch in stretches for row in range(stretch.top(), stretch.bottom() + 1)}
        return [self.values[row] for row in sorted(rows)]

    def show_hits(self, hits: list[Hit], keep_place: bool) -> None:
        """Where the selected ones are gone, the row that took their place is chosen."""
        if keep_place and list(map(_frame, hits)) == list(map(_frame, self.values)):  # it may be very long
            for row, hit in enumerate(hits):
                if hit != self.values[row]:
                    self.replace(row, hit)
            self.selection_changed.emit()
            return
        current, row, scroll = self.current(), self.currentIndex().row(), self.verticalScrollBar()
        selected = {hit.entry.id for hit in self.selected()} if keep_place else set()
        position, rows = scroll.value() if keep_place else 0, {hit.entry.id: at for at, hit in enumerate(hits)}
        self.everything = self.everything and keep_place
        with QSignalBlocker(self):
            self.show_all(hits)
            self.choose(rows.get(current.entry.id, min(row, len(hits) - 1)) if current and keep_place else 0)
            if kept := sorted(rows[number] for number in selected & rows.keys()):
                self._select(kept)
            if self.everything:
                super().selectAll()
        self.doItemsLayout()
        scroll.setValue(position)
        self.selection_changed.emit()

    def append(self, values: Iterable[Hit]) -> None:
        first, known = len(self.values), {hit.entry.id for hit in self.values}
        super().append(hit for hit in values if hit.entry.id not in known)
        for row, hit in enumerate(self.values[first:], first):
            if hit.passage:
                index = self.model().index(row, 0)
                self.setFirstColumnSpanned(0, index, True)
                self.expand(index)
        self._fit_columns()
        if self.everything:
            with QSignalBlocker(self):
                super().selectAll()

    def choose(self, index: int) -> None:
        flags = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(self.model().index(index, 0), flags.ClearAndSelect | flags.Rows)

    def selectAll(self) -> None:
        with QSignalBlocker(self):
            super().selectAll()
        self.everything = True
        self.selection_changed.emit()

    def indexAt(self, point: QPoint) -> QModelIndex:
        """A click on a snippet is one on its row."""
        index = super().indexAt(point)
        return index.parent() if index.parent().isValid() else index

    def startDrag(self, actions: Qt.DropAction) -> None:
        self.drag_wanted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns()

    def _fit_columns(self) -> None:
        """In little room, its dot alone says that a document is filed or in review."""
        room = self.width() / self.fontMetrics().horizontalAdvance("0")
        in_words = room >= (_CRAMPED if any(hit.entry.status not in IN_TARGET for hit in self.values) else _AMPLE)
        self.setColumnHidden(_COLUMNS.index(Column.KIND), room < _ROOMY)
        self.setColumnWidth(0, self._status_width if in_words else _DOT)
        self.headerItem().setText(0, _("Status") if in_words else "")

    def _selected(self) -> None:
        self.everything = False
        self.selection_changed.emit()

    def _select(self, rows: list[int]) -> None:
        """By stretches, since Qt is slow with many single rows."""
        selection, model, among = QItemSelection(), self.model(), set(rows)
        firsts, lasts = ([row for row in rows if row + step not in among] for step in (-1, 1))
        for first, last in zip(firsts, lasts, strict=True):
            selection.select(model.index(first, 0), model.index(last, len(_COLUMNS) - 1))
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def _item(self, value: Hit) -> QTreeWidgetItem:
        item = super()._item(value)
        item.setTextAlignment(_COLUMNS.index(Column.AMOUNT), _RIGHT)
        if value.passage:
            QTreeWidgetItem(item, [passage_text(value.passage)]).setFlags(Qt.ItemFlag.NoItemFlags)
        return item


def _frame(hit: Hit) -> object:
    return hit.entry.id, hit.entry.status in IN_TARGET, hit.passage


def _cells(hit: Hit) -> list[str]:
    entry, fields = hit.entry, hit.entry.fields
    amount = fields.amount if isinstance(entry, Document) else None  # a duplicate asks for no money
    amount = amount and signed(fields.kind, amount)
    return [
        entry_status_name(entry),
        date_text(fields.date),
        fields.sender or "",
        fields.title or entry.source.path.name,
        kind_name(fields.kind) if fields.kind else "",
        "" if amount is None else money_text(amount, fields.currency),
    ]
