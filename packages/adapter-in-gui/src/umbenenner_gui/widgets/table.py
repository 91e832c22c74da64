"""A list with columns. Its rows live in Qt, so that drawing them never waits for Python's other threads."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QHeaderView, QToolTip, QTreeWidget, QTreeWidgetItem

from umbenenner_gui.look.icons import dot
from umbenenner_gui.widgets.parts import tip

T = TypeVar("T")


def remove_rows(tree: QTreeWidget) -> None:
    """At once. PySide's `clear` takes them out one by one, and the view follows each."""
    tree.selectionModel().reset()
    tree.model().removeRows(0, tree.topLevelItemCount())


class Table(QTreeWidget, Generic[T]):
    """`columns` are the titles with their width in characters, and 0 stretches. `tone` gives a row its dot."""

    def __init__(
        self,
        name: str,
        columns: dict[str, int],
        cells: Callable[[T], Sequence[str]],
        tone: Callable[[T], str] | None = None,
    ) -> None:
        super().__init__()
        self.values: list[T] = []
        self._cells = cells
        self._tone = tone
        self.setAccessibleName(name)
        self.setHeaderLabels(list(columns))
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionsMovable(False)
        for index, characters in enumerate(columns.values()):
            if characters:
                self.setColumnWidth(index, characters * self.fontMetrics().horizontalAdvance("0") + 20)
            else:
                self.header().setSectionResizeMode(index, QHeaderView.ResizeMode.Stretch)

    def show_all(self, values: Iterable[T]) -> None:
        self.values = []
        remove_rows(self)
        self.append(values)

    def append(self, values: Iterable[T]) -> None:
        added = list(values)
        self.values += added
        self.addTopLevelItems([self._item(value) for value in added])

    def replace(self, index: int, value: T) -> None:
        self.values[index] = value
        if item := self.topLevelItem(index):
            fresh = self._item(value)
            item.setIcon(0, fresh.icon(0))
            for column in range(self.columnCount()):
                item.setText(column, fresh.text(column))

    def current(self) -> T | None:
        index = self.currentIndex().row()
        return self.values[index] if 0 <= index < len(self.values) else None

    def choose(self, index: int) -> None:
        self.setCurrentIndex(self.model().index(index, 0))

    def remove_current(self) -> None:
        """The row that takes its place is chosen, and after the last one the first."""
        index = self.currentIndex().row()
        del self.values[index]
        self.takeTopLevelItem(index)
        self.choose(index if index < len(self.values) else 0)

    def viewportEvent(self, event: QEvent) -> bool:
        """A cell that is cut short shows in full as its tooltip."""
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), tip(self.indexAt(event.pos()).data() or ""), self)
            return True
        return super().viewportEvent(event)

    def _item(self, value: T) -> QTreeWidgetItem:
        item = QTreeWidgetItem([" ".join(cell.splitlines()) for cell in self._cells(value)])
        if self._tone:
            item.setIcon(0, dot(self._tone(value)))
        return item
