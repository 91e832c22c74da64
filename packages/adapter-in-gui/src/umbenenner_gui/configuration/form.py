"""Every key, in its group. It draws a draft, and knows nothing of files."""

import datetime as dt
from dataclasses import replace
from decimal import Decimal
from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QScrollArea, QStackedWidget, QWidget

from umbenenner_application.language import _
from umbenenner_application.settings.keys import FOLDERS, KEYS, Key
from umbenenner_application.settings.secrets import is_reference
from umbenenner_application.shell.draft import API_KEY, PROVIDER, Draft
from umbenenner_application.wording import file_name_wording, kind_name
from umbenenner_domain.fields import Fields, Kind
from umbenenner_domain.reasons import N_
from umbenenner_gui.configuration.clients import ABOUT_CLIENTS
from umbenenner_gui.configuration.fields import field_for
from umbenenner_gui.configuration.inboxes import ABOUT_INBOXES, FURTHER_INBOXES, InboxesField, inbox_problem
from umbenenner_gui.widgets.parts import Part, card, column, holder, label, row, say, scrolling, side_list
from umbenenner_gui.wording import plain

_LABEL_WIDTH = 210
_MOST_WIDTH = 1000
_INBOXES = "inbox.NAME.KEY"
# The help of these keys tells how the file has them, which their fields hide.
_WITHOUT_SYNTAX = {
    "concerns.clients": ABOUT_CLIENTS,
    "source.types": N_("Any other file stays in the inbox."),
    "filing.mode": N_("An original is removed only once its copy is verified."),
    "naming.template": N_("Choose an order, or write your own. A slash makes folders."),
    "stacks.mode": N_("For a scan that holds several documents. A cut that is in doubt always goes to review."),
    "ai.provider": N_(
        "Without a provider nothing leaves this computer. A provider is sent an excerpt of each document's text, "
        "which may hold addresses and amounts, and never the PDF."
    ),
    "ai.base.url": N_("Empty: the provider's own address. Ollama on this computer has http://localhost:11434/v1."),
    "ai.mode": N_("In doubt are the documents that would otherwise go to review."),
    "ui.language": N_("It also gives the words in new file names, such as Invoice."),
}


def example_name(draft: Draft) -> str:
    settings = draft.settings()
    sample = Fields(dt.date(2026, 3, 14), "Stadtwerke Musterstadt", Kind.INVOICE, f"{kind_name(Kind.INVOICE)} 4711")
    client = settings.clients[0].name if settings.clients else "Mustermann"
    sample = replace(sample, number="4711", amount=Decimal("119.00"), currency="EUR", concerns=client)
    return "/".join(settings.template.path(sample, "scan0042", file_name_wording())) + ".pdf"


def _applies(name: str, provider: str) -> bool:
    if name == "ai.workspace":
        return provider == "anthropic"
    return provider != "offline" or name == PROVIDER or not name.startswith("ai.")


def _where_kept(draft: Draft, name: str) -> str | None:
    if name in draft.edits or not draft.text(name):
        return _("What you type here goes to the system's keyring, if there is one, and else to the settings file.")
    if name in draft.in_keyring:
        return _("This is kept in the system's keyring.")
    return None if is_reference(name, draft.text(name)) else _("This stands in the settings file as plain text.")


class SettingsForm(QWidget):
    """`below` has further parts to stand under the fields of some keys."""

    edited = Signal(str, str)

    def __init__(self, below: dict[str, Part]) -> None:
        super().__init__()
        self.fields = {name: field_for(key) for name, key in KEYS.items()}
        self.problems = {name: label("", "problem") for name in KEYS}
        self.example = label("", "name")
        self.key_cleared = label(_("The key was cleared, so that it does not go to another provider or server."))
        self._below = below | {"naming.template": self.example, API_KEY: self.key_cleared}
        self.kept = {name: label("", "caption") for name, key in KEYS.items() if key.secret}
        self.inboxes, self.inbox_problem = InboxesField(), label("", "problem")
        self._rows: dict[str, QWidget] = {}
        self.groups = side_list(_("Groups of settings"))
        self.groups.setFixedWidth(180)
        self._pages = QStackedWidget()
        self._pages.setMaximumWidth(_MOST_WIDTH)
        self._group_of: dict[str, int] = {}
        for index, (group, keys) in enumerate(groupby(KEYS.values(), lambda key: key.group)):
            rows = [self._row(key, index) for key in keys]
            if group == FOLDERS:
                value = column(self.inboxes, self.inbox_problem, label(_(ABOUT_INBOXES), "caption"), gap=4)
                rows.append(self._captioned(_INBOXES, _(FURTHER_INBOXES), self.inboxes, value, index))
            sheet = card(column(label(_(group), "heading"), *rows, gap=14, margin=20))
            self.groups.addItem(_(group))
            self._pages.addWidget(scrolling(column(sheet, None)))
        self.groups.currentRowChanged.connect(self._pages.setCurrentIndex)
        self.groups.setCurrentRow(0)
        layout = row(self.groups, self._pages, gap=16, grow=self._pages)
        layout.addStretch(0)
        self.setLayout(layout)
        self.setFocusProxy(self.groups)

    def show_values(self, draft: Draft) -> None:
        for name, field in self.fields.items():
            field.show_text(draft.text(name))

    def show_verdict(self, draft: Draft) -> None:
        problems = draft.problems()
        for name, field in self.fields.items():
            say(self.problems[name], plain(problems.get(name, "")))
            field.mark(name in problems)
        say(self.example, None if "naming.template" in problems else _("Example: {0}").format(example_name(draft)))
        self.key_cleared.setVisible(draft.edits.get(API_KEY) == "" and not draft.edits.keys() <= {API_KEY})
        for name, note in self.kept.items():
            say(note, _where_kept(draft, name))
        self.inboxes.show_draft(draft)
        say(self.inbox_problem, inbox_problem(draft))
        provider = draft.settings().ai_provider
        for name, widget in self._rows.items():
            widget.setVisible(_applies(name, provider) or name in problems)

    def go_to(self, name: str) -> None:
        name = name if name in KEYS else _INBOXES
        self.groups.setCurrentRow(self._group_of[name])
        if isinstance(page := self._pages.currentWidget(), QScrollArea):
            QTimer.singleShot(0, self, lambda: page.ensureWidgetVisible(self._rows[name]))

    def set_locked(self, locked: bool) -> None:
        for field in (*self.fields.values(), self.inboxes):
            field.setEnabled(not locked)

    def _row(self, key: Key, group: int) -> QWidget:
        field = self.fields[key.name]
        field.edited.connect(partial(self.edited.emit, key.name))
        extra = [self._below[key.name]] if key.name in self._below else []
        extra += [self.kept[key.name]] if key.secret else []
        about = _(_WITHOUT_SYNTAX[key.name]) if key.name in _WITHOUT_SYNTAX else key.explanation()
        if key.structural:
            about += " " + _("A change takes effect after a restart.")
        value = column(field, self.problems[key.name], label(about, "caption"), *extra, gap=4)
        return self._captioned(key.name, _(key.label), field, value, group)

    def _captioned(self, name: str, title: str, field: QWidget, value: Part, group: int) -> QWidget:
        caption = label(title, "strong")
        caption.setFixedWidth(_LABEL_WIDTH)
        caption.setToolTip(name)
        caption.setBuddy(field)
        caption.setAlignment(Qt.AlignmentFlag.AlignTop)
        caption.setContentsMargins(0, 6, 0, 0)
        self._group_of[name] = group
        self._rows[name] = holder(row(caption, value, gap=12, grow=value))
        return self._rows[name]
