"""Known names under a field, as the user types."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QCoreApplication, QEvent, QModelIndex, QObject, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QLineEdit, QListView, QStyledItemDelegate, QWidget

from umbenenner_domain.words import folded, without_umlauts

_SHOWN = 8
_ON, _DONE = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab), (Qt.Key.Key_Return, Qt.Key.Key_Enter)
Names = Sequence[tuple[str, str]]


def searchable(names: Sequence[str]) -> Names:
    """For `Suggestions.names`. Thousands take a moment, so it is for a worker thread."""
    return [(name, _key(name)) for name in names]


class Suggestions(QObject):
    """The arrow keys choose one, and Enter or Tab takes it. Until then, what was typed stands."""

    def __init__(self, field: QLineEdit) -> None:
        super().__init__(field)
        self.names: Names = []
        self._field = field
        self._model = QStringListModel(self)
        self._completer = completer = QCompleter(self._model, self)
        completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        completer.setMaxVisibleItems(_SHOWN)
        completer.setWidget(field)
        self.popup = popup_for(completer, field)
        self.popup.installEventFilter(self)
        completer.activated.connect(field.setText)
        field.textEdited.connect(self._suggest)

    def know(self, names: Names) -> None:
        self.names = names

    def add(self, name: str | None) -> None:
        if name and (entry := (name, _key(name))) not in self.names:
            self.names = [*self.names, entry]

    def take(self) -> bool:
        """Closes the list, and says whether that changed the field."""
        name = self.popup.currentIndex().data() if self.popup.isVisible() else None
        self.popup.hide()
        if changes := bool(name and name != self._field.text()):
            self._field.setText(name)
        return changes

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _ON + _DONE:
            if not self.take() or event.key() in _ON:
                QCoreApplication.sendEvent(self._field, event)
            return True
        return False

    def _suggest(self, text: str) -> None:
        def rank(found: tuple[str, str]) -> tuple[bool, ...]:
            return found[1] != wanted, not found[1].startswith(wanted), f" {wanted}" not in found[1]

        wanted = _key(text)
        found = sorted((each for each in self.names if wanted and wanted in each[1]), key=rank)[:_SHOWN]
        self._model.setStringList([name for name, _each in found])
        if not found:
            self.popup.hide()
            return
        dress(self.popup, self._field)
        self._completer.complete()
        self.popup.setCurrentIndex(QModelIndex())


def popup_for(completer: QCompleter, field: QLineEdit) -> QListView:
    """Gives the completer a list that `dress` can style."""
    popup = QListView()
    popup.setAccessibleName(field.accessibleName())
    popup.setProperty("role", "suggestions")
    popup.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
    completer.setPopup(popup)
    popup.setItemDelegate(QStyledItemDelegate(popup))  # the completer's own ignores style sheets
    return popup


def dress(popup: QListView, field: QLineEdit) -> None:
    """In the field's present style, since a popup has no parent to inherit it from."""
    sheet = next(filter(None, (widget.styleSheet() for widget in _lineage(field))), "")
    if sheet != popup.styleSheet():
        popup.setStyleSheet(sheet)


def _lineage(widget: QWidget | None) -> Iterator[QWidget]:
    while widget:
        yield widget
        widget = widget.parentWidget()


def _key(name: str) -> str:
    return without_umlauts(folded(name)).strip()
