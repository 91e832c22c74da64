"""The menu bar."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QSystemTrayIcon, QTabWidget

from umbenenner_application.language import _
from umbenenner_gui.adopting import choose_folder_to_adopt
from umbenenner_gui.frame.help import HelpDialog
from umbenenner_gui.frame.separator import print_separator
from umbenenner_gui.frame.tray import NAME
from umbenenner_gui.history.accounts import EXPORT_KEY, show_checks, show_usage
from umbenenner_gui.history.senders import SendersDialog
from umbenenner_gui.look.theme import Theme
from umbenenner_gui.revising import choose_run_to_undo, rename_filed
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.dialogs import choose_documents, inform


@dataclass(frozen=True)
class WindowCommands:
    """What the menus ask of the window and its tabs."""

    start: Callable[[], None]
    preview: Callable[[], None]
    retry: Callable[[], None]
    file_these: Callable[[Sequence[Path]], None]
    search: Callable[[], None]
    export: Callable[[], None]
    quit: Callable[[], None]
    quit_keeping_autostart: Callable[[], None]


class Menus(QObject):
    def __init__(
        self, window: QMainWindow, tabs: QTabWidget, session: Session, commands: WindowCommands, theme: Theme
    ) -> None:
        super().__init__(window)
        self._window, self._session, self._commands = window, session, commands
        self._file(window.menuBar().addMenu(_("&File")))
        self._documents(window.menuBar().addMenu(_("Docu&ments")))
        self._view(window.menuBar().addMenu(_("&View")), tabs, theme)
        menu = window.menuBar().addMenu(_("&Help"))
        _add(menu, _("Help"), lambda: HelpDialog(window, tabs.currentIndex()), "F1")
        self._reading.append(_add(menu, _("Self-check"), lambda: show_checks(session, window)))
        about = f"{NAME} {session.shell.version}\n\n" + _("Files your scans by date, sender and title.")
        _add(menu, _("About PDF-Umbenenner"), lambda: inform(window, NAME, about))
        session.refreshed.connect(self._draw)

    def _file(self, menu: QMenu) -> None:
        window, session, commands = self._window, self._session, self._commands
        self._running = [
            _add(menu, _("Start"), commands.start, "F5"),
            _add(menu, _("Preview"), commands.preview, "Shift+F5"),
            _add(
                menu,
                _("File PDFs …"),
                lambda: choose_documents(window, _("File PDFs …"), commands.file_these),
                "Ctrl+O",
            ),
        ]
        _add(menu, _("Print a separator sheet …"), lambda: print_separator(window), "Ctrl+P")
        menu.addSeparator()
        self.start_scheduler = _add(menu, _("Start scheduler"), session.start_scheduler)
        self.stop_scheduler = _add(menu, _("Stop scheduler"), session.stop_scheduler)
        menu.addSeparator()
        if QSystemTrayIcon.isSystemTrayAvailable():
            _add(menu, _("Hide in the notification area"), window.hide, "Ctrl+H")
        self.quit_keeping = _add(menu, _("Quit and keep autostart"), commands.quit_keeping_autostart)
        _add(menu, _("Quit"), commands.quit, "Ctrl+Q")

    def _documents(self, menu: QMenu) -> None:
        window, session, commands = self._window, self._session, self._commands
        self._reading = [
            _add(menu, _("Search"), commands.search, "Ctrl+F"),
            _add(menu, _("Export …"), commands.export, EXPORT_KEY),
            _add(menu, _("Senders …"), lambda: SendersDialog(session, window)),
            _add(menu, _("Model cost"), lambda: show_usage(session, window)),
        ]
        menu.addSeparator()
        self._running.append(_add(menu, _("Try all failed again"), commands.retry))
        self._revising = [
            _add(menu, _("Apply the template to what is filed …"), lambda: rename_filed(session, window)),
            _add(menu, _("Adopt existing PDFs …"), lambda: choose_folder_to_adopt(session, window)),
            _add(menu, _("Undo a run …"), lambda: choose_run_to_undo(session, window)),
        ]

    def _view(self, menu: QMenu, tabs: QTabWidget, theme: Theme) -> None:
        for index in range(tabs.count()):
            _add(menu, tabs.tabText(index), partial(tabs.setCurrentIndex, index), f"Ctrl+{index + 1}")
        menu.addSection(_("Colours"))
        group = QActionGroup(menu)
        for choice, text in {"system": _("As the system"), "light": _("Light"), "dark": _("Dark")}.items():
            action = group.addAction(_add(menu, text, partial(theme.choose, choice)))
            action.setCheckable(True)
            action.setChecked(choice == theme.choice)

    def _draw(self) -> None:
        session = self._session
        controls = session.controls
        for actions, enabled in (
            (self._running, controls.manual_run is None),
            (self._revising, controls.revise is None),
            (self._reading, session.context is not None),
            ([self.start_scheduler], controls.scheduler_start is None),
            ([self.stop_scheduler], controls.scheduler_stop is None),
        ):
            for action in actions:
                action.setEnabled(enabled)


def _add(menu: QMenu, text: str, then: Callable[[], object], keys: str = "") -> QAction:
    action = menu.addAction(text)
    action.setShortcut(QKeySequence(keys))
    action.triggered.connect(lambda: then())
    return action
