"""The editor for the clients or family members whom documents may concern."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from umbenenner_application.language import _
from umbenenner_application.settings.value_types import Clients, Several, with_own_fields
from umbenenner_domain.concerns import Client
from umbenenner_domain.file_names.windows import safe_name
from umbenenner_domain.reasons import N_
from umbenenner_gui.configuration.list_dialog import ListDialog
from umbenenner_gui.widgets.parts import (
    captioned,
    column,
    holder,
    label,
    line_edit,
    named,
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


class ClientsDialog(ListDialog[Client]):
    """`then` gets the list as the settings file has it."""

    def __init__(self, parent: QWidget, title: str, text: str, then: Callable[[str], object]) -> None:
        super().__init__(parent, title, listed_clients(text), Client(""))
        self.name = line_edit(_("Name in the file name"), _("For example Mustermann"))
        self.name.textEdited.connect(self._edited)
        self.marks = named(QPlainTextEdit(tabChangesFocus=True), _("Names and numbers, one on each line"))
        self.marks.setPlaceholderText("Erika Mustermann\n12/345/67890")
        self.marks.textChanged.connect(self._edited)
        self.accepted.connect(lambda: then(Clients.show(tuple(self.entries))))
        hint = _("Full names, and tax, customer or insurance numbers. With none, the name above is sought.")
        marks = captioned(self.marks.accessibleName(), self.marks, label(hint, "caption"))
        editor = holder(column(captioned(self.name.accessibleName(), self.name), marks, grow=marks))
        editor.setFocusProxy(self.name)
        self.present_editor(with_own_fields(_(ABOUT_CLIENTS)), editor, size=(760, 480))

    def name_of(self, entry: Client) -> str:
        return entry.name

    def show_entry(self, entry: Client) -> None:
        self.name.setText(entry.name)
        with QSignalBlocker(self.marks):
            self.marks.setPlainText("\n".join(entry.marks))

    def problem_in(self, entries: list[Client]) -> str | None:
        return clients_problem(entries)

    def _edited(self) -> None:
        self.edit(Client(self.name.text().strip(), _marks(self.marks.toPlainText())))
