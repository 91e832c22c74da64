"""The further inboxes: their line in the form, and their editor."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from umbenenner_application.language import _
from umbenenner_application.settings.keys import INBOX_KEYS, split_key
from umbenenner_application.shell.draft import PROVIDER, Draft, Inboxes, label_of
from umbenenner_domain.reasons import N_
from umbenenner_gui.configuration.fields import field_for
from umbenenner_gui.configuration.list_dialog import ListDialog
from umbenenner_gui.widgets.parts import button, column, label, line_edit, named, row, scrolling
from umbenenner_gui.wording import plain

FURTHER_INBOXES = N_("Further inboxes")
ABOUT_INBOXES = N_("For a second scanner, or private and business mail. A new inbox works after a restart.")
_FOLDER = "source.folder"


def inbox_problem(draft: Draft) -> str | None:
    """The first one."""
    found = (f"{label_of(key)}: {plain(text)}" for key, text in draft.problems().items() if split_key(key)[0])
    return next(found, None)


class InboxesField(QWidget):
    edited = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._draft: Draft | None = None
        self.names = label()
        self.edit_button = named(button(_("Edit …"), self._edit), _("Edit: {0}").format(_(FURTHER_INBOXES)))
        self.setLayout(row(self.names, self.edit_button, grow=self.names))
        self.setFocusProxy(self.edit_button)

    def show_draft(self, draft: Draft) -> None:
        self._draft = draft
        self.names.setText(", ".join(draft.inboxes()) or _("There is none yet."))

    def _edit(self) -> None:
        if self._draft:
            InboxesDialog(self, self._draft, self.edited.emit)


class _Inbox(NamedTuple):
    name: str
    values: dict[str, str]


class InboxesDialog(ListDialog[_Inbox]):
    """A tick gives the inbox a value of its own. Without one, the field shows the main inbox's."""

    def __init__(self, parent: QWidget, draft: Draft, then: Callable[[Inboxes], object]) -> None:
        inboxes = [_Inbox(*inbox) for inbox in draft.inboxes().items()]
        super().__init__(parent, _(FURTHER_INBOXES), inboxes, _Inbox("", {}))
        self._draft = draft
        self.name = line_edit(_("Name"), _("For example office"))
        self.name.textEdited.connect(self._renamed)
        self.fields = {name: field_for(key) for name, key in INBOX_KEYS.items() if name != PROVIDER}
        titles = {name: _(key.label) for name, key in INBOX_KEYS.items() if name != _FOLDER}
        titles[PROVIDER] = _("Never send its documents to a language model")
        self.own = {name: named(QCheckBox(title), title) for name, title in titles.items()}
        for name, field in self.fields.items():
            field.edited.connect(partial(self._edited, name))
        for name, box in self.own.items():
            box.clicked.connect(partial(self._ticked, name))
        self.accepted.connect(lambda: then(dict(self.entries)))
        editor = scrolling(column(self._grid(), None))
        editor.setFocusProxy(self.name)
        about = _("Tick what this inbox does differently. The rest is as in the main inbox.")
        self.present_editor(about, editor, size=(1080, 640))

    def name_of(self, entry: _Inbox) -> str:
        return entry.name

    def show_entry(self, entry: _Inbox) -> None:
        self.name.setText(entry.name)
        for name, box in self.own.items():
            box.setChecked(name in entry.values)
        for name, field in self.fields.items():
            field.show_text(entry.values.get(name, "" if name == _FOLDER else self._draft.text(name)))
            field.setEnabled(name == _FOLDER or name in entry.values)

    def problem_in(self, entries: list[_Inbox]) -> str | None:
        for index, (name, values) in enumerate(entries):
            if not re.fullmatch(r"[\w-]+", name):
                return _("Give each inbox a name of letters, digits and hyphens.")
            if name in dict(entries[:index]):
                return _("{0} is listed twice.").format(name)
            if not values.get(_FOLDER, "").strip():
                return _("{0}: choose the folder that its files arrive in.").format(name)
        return inbox_problem(self._draft.with_inboxes(dict(entries)))

    def _grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setContentsMargins(0, 0, 8, 0)
        grid.addWidget(label(_("Name"), "strong"), 0, 0)
        grid.addWidget(self.name, 0, 1)
        grid.addWidget(self.own[PROVIDER], 1, 1)
        for line, (name, field) in enumerate(self.fields.items(), 2):
            grid.addWidget(self.own.get(name) or label(_(INBOX_KEYS[name].label), "strong"), line, 0)
            grid.addWidget(field, line, 1)
        return grid

    def _renamed(self, text: str) -> None:
        self.edit(self.current()._replace(name="-".join(text.lower().split())))

    def _ticked(self, key: str) -> None:
        name, values = self.current()
        if self.own[key].isChecked():
            self._edited(key, "offline" if key == PROVIDER else self._draft.text(key))
        else:
            self.edit(_Inbox(name, {other: text for other, text in values.items() if other != key}))
        self.show_entry(self.current())

    def _edited(self, key: str, text: str) -> None:
        name, values = self.current()
        self.edit(_Inbox(name, values | {key: text}))
