"""The editor for the clients or family members whom documents may concern."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from umbenenner_application.language import _
from umbenenner_application.settings.value_types import Clients, Several
from umbenenner_domain.concerns import Client
from umbenenner_domain.file_names.windows import safe_name
from umbenenner_domain.reasons import N_
from umbenenner_gui.widgets.dialogs import Dialog
from umbenenner_gui.widgets.parts import (
    button,
    captioned,
    card,
    column,
    holder,
    label,
    line_edit,
    named,
    row,
    say,
    side_list,
)

ABOUT_CLIENTS = N_("A document belongs to the entry whose name or number it prints. Put {concerns} into the template.")


def listed_clients(text: str) -> list[Client]:
    """Also from a text with mistakes, so that the editor can mend them."""
    entries = (entry.partition(":") for entry in Several().parse(text, Path()))
    return [Client(name.strip(), _marks(marks)) for name, _colon, marks in entries]


def clients_problem(clients: Sequence[Client]) -> str | None:
    seen: set[str] = set()
    for client in clients:
        if not safe_name(client.name):
            return _("Each entry needs a name.")
        if re.search("[:;|]", client.name):
            return _("{0}: a name cannot hold the signs : ; |").format(client.name)
        if client.name.casefold() in seen:
            return _("{0} is listed twice.").format(client.name)
        seen.add(client.name.casefold())
    return None


def _marks(text: str) -> tuple[str, ...]:
    return tuple(filter(None, (mark.strip(' \t"„“”') for mark in re.split(r"[\r\n|;]", text))))


class ClientsDialog(Dialog):
    """`then` gets the list as the settings file has it."""

    def __init__(self, parent: QWidget, title: str, text: str, then: Callable[[str], object]) -> None:
        super().__init__(parent, title)
        self._clients = listed_clients(text)
        self.list = side_list(title)
        self.list.addItems([client.name for client in self._clients])
        self.list.currentRowChanged.connect(self._chosen)
        self.name = line_edit(_("Name in the file name"), _("For example Mustermann"))
        self.name.textEdited.connect(self._edited)
        self.marks = named(QPlainTextEdit(tabChangesFocus=True), _("Names and numbers, one on each line"))
        self.marks.setPlaceholderText("Erika Mustermann\n12/345/67890")
        self.marks.textChanged.connect(self._edited)
        self.add_button, self.remove_button = button(_("Add"), self._add), button(_("Remove"), self._remove)
        self.problem = label("", "problem")
        self.apply_button = button(_("Apply"), self.accept, "primary")
        self.accepted.connect(lambda: then(Clients.show(tuple(self._clients))))
        hint = _("Full names, and tax, customer or insurance numbers. With none, the name above is sought.")
        marks = captioned(self.marks.accessibleName(), self.marks, label(hint, "caption"))
        self._entry = holder(column(captioned(self.name.accessibleName(), self.name), marks, grow=marks))
        side = holder(column(card(column(self.list, margin=6)), row(self.add_button, self.remove_button), gap=8))
        side.setFixedWidth(250)
        body = row(side, self._entry, gap=16, grow=self._entry)
        content = column(label(_(ABOUT_CLIENTS), "muted"), body, self.problem, grow=body)
        self.present(content, None, button(_("Cancel"), self.reject), self.apply_button, size=(760, 480))
        self.list.setCurrentRow(0) if self._clients else self._add()

    def _add(self) -> None:
        self._clients.append(Client(""))
        self.list.addItem(_("New entry"))
        self.list.setCurrentRow(len(self._clients) - 1)
        self.name.setFocus()

    def _remove(self) -> None:
        del self._clients[self.list.currentRow()]
        with QSignalBlocker(self.list):
            self.list.takeItem(self.list.currentRow())
        self._chosen(self.list.currentRow())

    def _chosen(self, index: int) -> None:
        client = self._clients[index] if index >= 0 else Client("")
        self.name.setText(client.name)
        with QSignalBlocker(self.marks):
            self.marks.setPlainText("\n".join(client.marks))
        self._draw()

    def _edited(self) -> None:
        client = Client(self.name.text().strip(), _marks(self.marks.toPlainText()))
        self._clients[self.list.currentRow()] = client
        self.list.currentItem().setText(client.name or _("New entry"))
        self._draw()

    def _draw(self) -> None:
        problem = clients_problem(self._clients)
        untouched = self._clients[-1:] == [Client("")] and not clients_problem(self._clients[:-1])
        say(self.problem, None if untouched else problem)
        self.apply_button.setEnabled(problem is None)
        self._entry.setEnabled(bool(self._clients))
        self.remove_button.setEnabled(bool(self._clients))
