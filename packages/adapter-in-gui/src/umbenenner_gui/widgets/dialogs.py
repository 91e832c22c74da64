"""Dialogs that never block: each takes what is to happen afterwards."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDir, QEvent, QSize, Qt, QTimer
from PySide6.QtWidgets import QDialog, QFileDialog, QListWidget, QMessageBox, QPushButton, QWidget

from umbenenner_application.language import _
from umbenenner_domain.sources.formats import SourceType, suffixes_of
from umbenenner_gui.widgets.parts import MARGIN, Part, button, column, label, row


class Dialog(QDialog):
    """It repeats its title as a heading, and is gone once closed."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def present(self, body: Part, *buttons: Part, size: tuple[int, int]) -> None:
        heading = label(self.windowTitle(), "heading")
        self.setLayout(column(heading, body, row(*buttons), margin=MARGIN, grow=body))
        for choice in self.findChildren(QPushButton):
            choice.setDefault(choice.property("role") == "primary")
        self.resize(QSize(*size).boundedTo(self.screen().availableSize() * 0.92))
        self.open()
        for view in self.findChildren(QListWidget):
            view.doItemsLayout()  # its rows were placed before their padding was known

    def event(self, event: QEvent) -> bool:
        """It grows for a text that has come to need more lines."""
        layout = self.layout()
        if event.type() == QEvent.Type.LayoutRequest and layout and self.isVisible():
            needed = min(layout.minimumHeightForWidth(self.width()), self.screen().availableSize().height())
            self.resize(self.width(), max(self.height(), needed))
        return super().event(event)

    def close_button(self) -> QPushButton:
        return button(_("Close"), self.reject)


def inform(parent: QWidget, title: str, text: str, critical: bool = False) -> None:
    box = _box(parent, title, text, QMessageBox.Icon.Critical if critical else QMessageBox.Icon.Information)
    box.setStandardButtons(QMessageBox.StandardButton.Ok)
    box.open()


def ask(parent: QWidget, title: str, text: str, answers: dict[str, Callable[[], object]]) -> None:
    """The first answer is the default. Cancelling is always offered."""
    box = _box(parent, title, text, QMessageBox.Icon.Question)
    first, *_others = _add_answers(box, parent, answers)
    first.setProperty("role", "primary")
    box.setDefaultButton(first)
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.open()


def tell(parent: QWidget, title: str, text: str, actions: dict[str, Callable[[], object]]) -> None:
    """OK is the default, and changes nothing."""
    box = _box(parent, title, text, QMessageBox.Icon.Information)
    _add_answers(box, parent, actions)
    ok = box.addButton(_("OK"), QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(ok)
    box.setEscapeButton(ok)
    box.open()


def _add_answers(box: QMessageBox, parent: QWidget, answers: dict[str, Callable[[], object]]) -> list[QPushButton]:
    choices = [box.addButton(answer, QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    for choice, action in zip(choices, answers.values(), strict=True):
        choice.clicked.connect(lambda _checked=False, action=action: QTimer.singleShot(0, parent, action))
    return choices


def choose_folder(parent: QWidget, title: str, start: str, then: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, title, lambda paths: then(paths[0]), start)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.open()


def choose_documents(parent: QWidget, title: str, then: Callable[[list[Path]], object]) -> None:
    dialog = _file_dialog(parent, title, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in suffixes_of(tuple(SourceType)))
    dialog.setNameFilter(f"{_('Documents')} ({patterns})")
    dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
    dialog.open()


def choose_export_file(parent: QWidget, title: str, name: str, then: Callable[[Path], object]) -> None:
    """The dialog has asked already where the file exists."""
    suffixes = {"Excel (*.xlsx)": "xlsx", "CSV (*.csv)": "csv", _("PDFs with a table (*.zip)"): "zip"}
    dialog = _file_dialog(parent, title, lambda paths: then(paths[0]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(suffixes))
    dialog.setDefaultSuffix("xlsx")
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(suffixes[chosen]))
    dialog.selectFile(name)
    dialog.open()


def _file_dialog(parent: QWidget, title: str, then: Callable[[list[Path]], object], start: str = "") -> QFileDialog:
    dialog = QFileDialog(parent.window(), title, start or QDir.homePath())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.accepted.connect(lambda: then([Path(name) for name in dialog.selectedFiles()]))
    return dialog


def _box(parent: QWidget, title: str, text: str, symbol: QMessageBox.Icon) -> QMessageBox:
    box = QMessageBox(symbol, title, text, parent=parent.window())
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box
