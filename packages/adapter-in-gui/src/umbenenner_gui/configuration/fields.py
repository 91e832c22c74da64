"""One field for each type of setting. All of them speak the text of the settings file."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStringListModel, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QCompleter, QGridLayout, QMenu, QWidget

from umbenenner_application.language import _
from umbenenner_application.settings import value_types as types
from umbenenner_application.settings.keys import Key
from umbenenner_application.settings.secrets import is_reference
from umbenenner_domain.file_names.template import PLACEHOLDERS
from umbenenner_domain.reasons import N_
from umbenenner_domain.sources.formats import SourceType
from umbenenner_gui.configuration.clients import ClientsDialog, listed_clients
from umbenenner_gui.configuration.presets import Presets
from umbenenner_gui.widgets.dialogs import choose_folder
from umbenenner_gui.widgets.parts import Choices, button, column, label, line_edit, mask, named, row, set_tone
from umbenenner_gui.widgets.suggestions import dress, popup_for

_OPTIONS = {
    "copy": N_("Copy: the original stays in the inbox"),
    "move": N_("Move: the original leaves the inbox"),
    "offline": N_("None: everything stays on this computer"),
    "anthropic": "Anthropic",
    "openai": N_("OpenAI or compatible"),
    "always": N_("For every document"),
    "when-unsure": N_("Only when in doubt"),
    "split": N_("Cut into single documents"),
    "review": N_("Ask before cutting"),
    "off": N_("Never cut"),
    "auto": N_("As the system"),
    "de": "Deutsch",
    "en": "English",
    "DEBUG": N_("Every step"),
    "INFO": N_("What was done"),
    "WARNING": N_("Warnings and errors"),
    "ERROR": N_("Errors only"),
}
_TYPES = {
    SourceType.PDF: "PDF",
    SourceType.IMAGE: N_("Photos and scans"),
    SourceType.XML: N_("E-invoices (XML)"),
    SourceType.MAIL: N_("E-mails"),
}


class Field(QWidget):
    """`edited` is the user's doing alone."""

    edited = Signal(str)

    def show_text(self, text: str) -> None:
        raise NotImplementedError

    def mark(self, wrong: bool) -> None:
        """Only what is typed can show that it is wrong."""

    def _hold(self, main: QWidget, *more: QWidget | None) -> None:
        self.setLayout(row(main, *more, grow=None if None in more else main))
        self.setFocusProxy(main)


class TextField(Field):
    def __init__(self, key: Key, *more: QWidget) -> None:
        super().__init__()
        self.line = line_edit(_(key.label), key.default)
        self.line.setAccessibleDescription(key.explanation())
        self.line.textEdited.connect(self.edited)
        if isinstance(key.type, types.Whole | types.Amount):
            self.line.setFixedWidth(140)
            self._hold(self.line, None)
        else:
            self._hold(self.line, *more)

    def show_text(self, text: str) -> None:
        self.line.setText(text)
        self.line.setCursorPosition(0)

    def type_in(self, text: str) -> None:
        self.line.setText(text)
        self.edited.emit(text)

    def mark(self, wrong: bool) -> None:
        set_tone(self.line, "bad" if wrong else "")


class FolderField(TextField):
    def __init__(self, key: Key) -> None:
        def pick() -> None:
            choose_folder(self, _(key.label), self.line.text(), lambda path: self.type_in(str(path)))

        choose = button(_("Choose …"), pick)
        choose.setAccessibleName(_("Choose the folder for: {0}").format(_(key.label)))
        super().__init__(key, choose)


class SecretField(TextField):
    def __init__(self, key: Key) -> None:
        super().__init__(key)
        self._key = key.name
        mask(self.line)

    def show_text(self, text: str) -> None:
        super().show_text("" if is_reference(self._key, text) else text)


class TemplateField(Field):
    """A preset, or what the user makes of it. The fields have their names in the user's language."""

    def __init__(self, key: Key) -> None:
        super().__init__()
        self._saved = ""
        self.presets = Presets(own=True)
        self.presets.activated.connect(self._preset_chosen)
        self.line = line_edit(_(key.label), types.with_own_fields(key.default))
        self.line.setAccessibleDescription(key.explanation())
        self.line.textEdited.connect(self._typed)
        insert = button(_("Insert a field"), lambda: menu.popup(insert.mapToGlobal(insert.rect().bottomLeft())))
        menu = QMenu(self)
        for name in PLACEHOLDERS:
            menu.addAction(types.with_own_fields(f"{{{name}}}"))
        menu.triggered.connect(lambda action: self.line.insert(action.text()))
        self.setLayout(column(self.presets, row(self.line, insert, grow=self.line), gap=6))
        self.setFocusProxy(self.presets)

    def show_text(self, text: str) -> None:
        self._saved = text
        self.line.setText(types.with_own_fields(text))
        self.line.setCursorPosition(0)
        self.presets.show_template(text)

    def mark(self, wrong: bool) -> None:
        set_tone(self.line, "bad" if wrong else "")

    def _preset_chosen(self) -> None:
        if preset := self.presets.template():
            self.line.setText(preset)
            self._typed(preset)

    def _typed(self, text: str) -> None:
        self.presets.show_template(text)
        self.edited.emit(self._saved if text == types.with_own_fields(self._saved) else text)


class ModelField(TextField):
    """The name may be typed, or picked from the provider's list."""

    list_wanted = Signal()

    def __init__(self, key: Key) -> None:
        load = button(_("Choose …"), lambda: self.list_wanted.emit())
        load.setAccessibleName(_("Choose from the provider's models"))
        super().__init__(key, load)
        self.list_button = load
        self.models = QStringListModel(self)
        self._completer = QCompleter(self.models, self, filterMode=Qt.MatchFlag.MatchContains)
        self._completer.activated.connect(self.type_in)
        self.line.setCompleter(self._completer)
        self._popup = popup_for(self._completer, self.line)

    def offer(self, names: list[str]) -> None:
        self.models.setStringList(names)
        dress(self._popup, self.line)
        if names and self.isVisible():
            self.line.setFocus()
            self._completer.setCompletionPrefix("")
            self._completer.complete()


class FlagField(Field):
    def __init__(self, key: Key) -> None:
        super().__init__()
        self.box = named(QCheckBox(), _(key.label))
        self.box.setAccessibleDescription(_(key.help))
        self.box.clicked.connect(lambda checked: self.edited.emit("true" if checked else "false"))
        self._hold(self.box, None)

    def show_text(self, text: str) -> None:
        self.box.setChecked(False)
        with suppress(ValueError):
            self.box.setChecked(types.Flag().parse(text, Path()))


class TypesField(Field):
    """The last tick stays, since no type at all would mean the default, which is all."""

    def __init__(self, key: Key) -> None:
        super().__init__()
        self.boxes = {kind: named(QCheckBox(_(text)), _(text)) for kind, text in _TYPES.items()}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(18)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(1, 1)
        for at, box in enumerate(self.boxes.values()):
            box.clicked.connect(partial(self._clicked, box))
            grid.addWidget(box, *divmod(at, 2))

    def show_text(self, text: str) -> None:
        chosen: frozenset[SourceType] = frozenset()
        with suppress(ValueError):
            chosen = types.SourceTypes().parse(text, Path())
        for kind, box in self.boxes.items():
            box.setChecked(kind in chosen)

    def _clicked(self, box: QCheckBox, _checked: bool = False) -> None:
        if not any(other.isChecked() for other in self.boxes.values()):
            box.setChecked(True)
        self.edited.emit("; ".join(kind for kind, other in self.boxes.items() if other.isChecked()))


class ChoiceField(Field):
    def __init__(self, key: Key, kind: types.Choice) -> None:
        super().__init__()
        self.choices = Choices(_(key.label), {option: _(_OPTIONS.get(option, option)) for option in kind.options})
        self.choices.setAccessibleDescription(_(key.help))
        self.choices.activated.connect(lambda: self.edited.emit(self.choices.currentData()))
        self._hold(self.choices)

    def show_text(self, text: str) -> None:
        self.choices.select(types.unquoted(text))


class ClientsField(Field):
    def __init__(self, key: Key) -> None:
        super().__init__()
        self._text = ""
        self.names = label()
        self.edit_button = button(_("Edit …"), lambda: ClientsDialog(self, _(key.label), self._text, self._take))
        self.edit_button.setAccessibleName(_("Edit: {0}").format(_(key.label)))
        self._hold(self.names, self.edit_button)
        self.setFocusProxy(self.edit_button)

    def show_text(self, text: str) -> None:
        self._text = text
        names = [client.name for client in listed_clients(text)]
        self.names.setText(", ".join(names[:12]) + (" …" if names[12:] else "") or _("Nobody is listed yet."))

    def _take(self, text: str) -> None:
        self.show_text(text)
        self.edited.emit(text)


def field_for(key: Key) -> Field:
    if isinstance(key.type, types.Choice):
        return ChoiceField(key, key.type)
    if key.name == "ai.model":
        return ModelField(key)
    if key.secret:
        return SecretField(key)
    special: dict[type, type[FlagField | TypesField | FolderField | TemplateField | ClientsField]] = {
        types.Flag: FlagField,
        types.SourceTypes: TypesField,
        types.Folder: FolderField,
        types.NameTemplate: TemplateField,
        types.Clients: ClientsField,
    }
    return special.get(type(key.type), TextField)(key)
