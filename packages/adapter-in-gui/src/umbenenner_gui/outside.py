"""Opens a file or a folder with the system's program for it."""

from pathlib import Path

from PySide6.QtCore import QFileInfo, QUrl
from PySide6.QtGui import QDesktopServices

from umbenenner_application.errors import UserError
from umbenenner_application.history.records import HistoryEntry
from umbenenner_application.language import _
from umbenenner_gui.background import Background


def show_entry(background: Background, entry: HistoryEntry, folder: bool = False) -> None:
    """Its PDF or, where none is filed, what arrived."""
    path = entry.path or entry.source.path
    show_outside(background, path.parent if folder else path)


def show_outside(background: Background, path: Path) -> None:
    def show(exists: bool) -> None:
        if not exists:
            text = _("{0} is not there any more. It may have been moved, or its drive is not connected.")
        elif not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
            text = _("No program was found that opens {0}. Install one, or open it from your file manager.")
        else:
            return
        background.failed.emit(UserError(text.format(path)))

    background.run(QFileInfo(path).exists, show)
