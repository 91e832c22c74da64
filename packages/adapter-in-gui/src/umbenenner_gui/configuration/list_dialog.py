"""A list of entries beside the editor of the chosen one."""

from typing import Generic, TypeVar

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from umbenenner_application.language import _
from umbenenner_gui.widgets.dialogs import Dialog
from umbenenner_gui.widgets.parts import button, card, column, holder, label, row, say, side_list

T = TypeVar("T")


class ListDialog(Dialog, Generic[T]):
    """A subclass builds its editor, and then calls `present_editor`. `blank` is a new entry."""

    def __init__(self, parent: QWidget, title: str, entries: list[T], blank: T) -> None:
        super().__init__(parent, title)
        self.entries, self._blank = entries, blank
        self.list = side_list(title)
        self.add_button, self.remove_button = button(_("Add"), self._add), button(_("Remove"), self._remove)
        self.problem = label("", "problem")
        self.apply_button = button(_("Apply"), self.accept, "primary")

    def name_of(self, entry: T) -> str:
        raise NotImplementedError

    def show_entry(self, entry: T) -> None:
        raise NotImplementedError

    def problem_in(self, entries: list[T]) -> str | None:
        raise NotImplementedError

    def present_editor(self, about: str, editor: QWidget, size: tuple[int, int]) -> None:
        """After Add, the editor gets the focus."""
        self._editor = editor
        self.list.addItems(list(map(self.name_of, self.entries)))
        self.list.currentRowChanged.connect(self._chosen)
        side = holder(column(card(column(self.list, margin=6)), row(self.add_button, self.remove_button), gap=8))
        side.setFixedWidth(230)
        body = row(side, editor, gap=16, grow=editor)
        content = column(label(about, "muted"), body, self.problem, grow=body)
        self.present(content, None, button(_("Cancel"), self.reject), self.apply_button, size=size)
        self.list.setCurrentRow(0) if self.entries else self._add()

    def current(self) -> T:
        return self.entries[self.list.currentRow()] if self.entries else self._blank

    def edit(self, entry: T) -> None:
        self.entries[self.list.currentRow()] = entry
        self.list.currentItem().setText(self.name_of(entry) or _("New entry"))
        self._draw()

    def _add(self) -> None:
        self.entries.append(self._blank)
        self.list.addItem(_("New entry"))
        self.list.setCurrentRow(len(self.entries) - 1)
        self._editor.setFocus()

    def _remove(self) -> None:
        del self.entries[self.list.currentRow()]
        with QSignalBlocker(self.list):
            self.list.takeItem(self.list.currentRow())
        self._chosen()

    def _chosen(self) -> None:
        self.show_entry(self.current())
        self._draw()

    def _draw(self) -> None:
        """A new entry is not blamed for being empty."""
        untouched = self.entries[-1:] == [self._blank]
        say(self.problem, self.problem_in(self.entries[:-1] if untouched else self.entries))
        self.apply_button.setEnabled(self.problem_in(self.entries) is None)
        for control in (self._editor, self.remove_button):
            control.setEnabled(bool(self.entries))
