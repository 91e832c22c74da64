"""Rename, merge and forget senders, and give them a folder."""

from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QPushButton, QWidget

from umbenenner_application.history.records import SenderEntry
from umbenenner_application.language import _
from umbenenner_application.settings.value_types import with_own_fields
from umbenenner_gui.revising import rename_filed
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.dialogs import Dialog, ask
from umbenenner_gui.widgets.parts import button, captioned, card, column, label, line_edit, row
from umbenenner_gui.widgets.suggestions import Suggestions, searchable
from umbenenner_gui.widgets.table import Table


class SendersDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, _("Senders"))
        self._session = session
        self._lane = session.lane(self)
        self._entries: list[SenderEntry] = []
        self._actions: dict[QObject, QPushButton] = {}
        self.filter = line_edit(_("Find a sender"), _("Find a sender, or type a new one"))
        self.add_button = button(_("Add"), self._add)
        self.filter.textChanged.connect(self._filter)
        columns = {_("Sender"): 0, _("Folder"): 0, _("Documents"): 12, _("Learned"): 10}
        self.table: Table[SenderEntry] = Table(_("Senders"), columns, _cells)
        self.table.currentItemChanged.connect(self._chosen)
        self.name = line_edit(_("New name"))
        self.name.textChanged.connect(self._draw)
        self._suggestions = Suggestions(self.name)
        self.rename_button = button(_("Rename"), self._rename, "primary")
        self.folder = line_edit(_("Folder in the archive"), _("As the template says"))
        self.folder.textChanged.connect(self._draw)
        self.folder.editingFinished.connect(self._set_typed_folder)
        self.folder_button = button(_("Set the folder"), self._set_folder)
        for field, action in ((self.name, self.rename_button), (self.folder, self.folder_button)):
            field.installEventFilter(self)
            self._actions[field] = action
        self.forget_button = button(_("Forget what was learned …"), self._forget)
        hint = label(_("Future documents get the new name. The name of another sender merges the two."), "caption")
        sheet = card(column(self.table, margin=6))
        renaming = captioned(_("New name"), row(self.name, self.rename_button), hint)
        example = with_own_fields(_("Future documents of this sender go there, for example to Insurance/{year}."))
        shelving = captioned(
            _("Folder in the archive"), row(self.folder, self.folder_button), label(example, "caption")
        )
        body = column(row(self.filter, self.add_button), sheet, renaming, shelving, grow=sheet)
        self.present(body, self.forget_button, None, self.close_button(), size=(860, 640))
        session.documents_changed.connect(self._load)
        self._load()
        self._draw()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter presses the button beside the field."""
        if event.type() == QEvent.Type.FocusIn and watched in self._actions:
            self._actions[watched].setDefault(True)
        return False

    def _load(self) -> None:
        self._lane.run(self._session.app.senders.all, self._loaded)

    def _loaded(self, entries: list[SenderEntry]) -> None:
        if entries != self._entries:
            self._entries = entries
            self._lane.run(partial(searchable, [entry.name for entry in entries]), self._suggestions.know)
            self._filter()

    def _filter(self) -> None:
        before = self.table.current()
        self.table.show_all(entry for entry in self._entries if self.filter.text().lower() in entry.name.lower())
        names = [entry.name for entry in self.table.values]
        self.table.choose(names.index(before.name) if before and before.name in names else 0)
        self._chosen()

    def _chosen(self) -> None:
        entry = self.table.current()
        self.name.setText(entry.name if entry else "")
        self.folder.setText(_folder(entry) if entry else "")
        self._draw()

    def _draw(self) -> None:
        entry = self.table.current()
        typed = self.filter.text().strip().lower()
        self.add_button.setEnabled(bool(typed) and all(entry.name.lower() != typed for entry in self.table.values))
        self.name.setEnabled(entry is not None)
        self.rename_button.setEnabled(entry is not None and self.name.text().strip() not in ("", entry.name))
        self.folder.setEnabled(entry is not None)
        self.folder_button.setEnabled(entry is not None and self.folder.text().strip() != _folder(entry))
        self.forget_button.setEnabled(entry is not None and (entry.learned or bool(entry.folder)))

    def _add(self) -> None:
        self._lane.run(partial(self._session.app.senders.add, self.filter.text()), lambda _name: self._load())

    def _rename(self) -> None:
        def renamed(result: tuple[SenderEntry, str]) -> None:
            old, new = result
            self._session.notice.emit(_("From now on, {0} is named {1}.").format(old.name, new))
            self._load()
            if old.documents and (window := self.parentWidget()):
                rename_filed(self._session, window, (old.name, new))

        if entry := self.table.current():
            senders, name = self._session.app.senders, self.name.text()
            self._lane.run(lambda: senders.rename(entry.name, name), renamed)

    def _set_typed_folder(self) -> None:
        """So that it is not lost by going on, or by closing."""
        if self.folder.isModified() and self.folder_button.isEnabled() and not self.folder_button.hasFocus():
            self.folder.setModified(False)
            self.folder_button.click()
            self.folder_button.setEnabled(False)

    def _set_folder(self) -> None:
        def done(_entry: SenderEntry) -> None:
            text = _("The folder is saved. What is filed moves there with Documents > Apply the template.")
            self._session.notice.emit(text)
            self._load()

        if entry := self.table.current():
            senders, folder = self._session.app.senders, self.folder.text()
            self._lane.run(lambda: senders.set_folder(entry.name, folder), done)

    def _forget(self) -> None:
        def forget(name: str) -> None:
            self._lane.run(lambda: self._session.app.senders.forget(name), lambda _entry: self._load())

        if entry := self.table.current():
            text = _("What was learned about {0} is dropped, and its folder. Filed documents keep their names.")
            ask(self, _("Senders"), text.format(entry.name), {_("Forget"): lambda: forget(entry.name)})


def _folder(entry: SenderEntry) -> str:
    return with_own_fields(entry.folder or "")


def _cells(entry: SenderEntry) -> list[str]:
    return [entry.name, _folder(entry), str(entry.documents), _("yes") if entry.learned else ""]
