"""The Qt application around the window: its language, its signals, and what it remembers."""

import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QByteArray, QLibraryInfo, QLocale, QSettings, QSize, QSocketNotifier, QTimer, QTranslator
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QSystemTrayIcon

from umbenenner_application.language import _, language
from umbenenner_application.shell.context import GuiShellContext
from umbenenner_gui.background import Unexpected
from umbenenner_gui.frame.tray import NAME
from umbenenner_gui.frame.window import MainWindow
from umbenenner_gui.look.icons import app_icon
from umbenenner_gui.look.theme import Theme
from umbenenner_gui.single_instance import SingleInstance

log = logging.getLogger(__name__)

# Each call from Qt into Python waits this long for a busy worker thread. The default is ten times as much.
_SWITCH_SECONDS = 0.0005
_COLLECTING_MS = 60_000
_SIZE = QSize(1280, 820)


def run_window(shell: GuiShellContext, settings_file: Path, on_logoff: Callable[[], object], minimized: bool) -> bool:
    """Returns when the window has ended, and says whether the user wants it started again."""
    application = QApplication([NAME])
    application.setQuitOnLastWindowClosed(False)
    instance = SingleInstance(settings_file, application)
    if not instance.claim():
        return False
    memory = QSettings(f"{settings_file}.window", QSettings.Format.IniFormat)
    desktop = Desktop(application, shell, prepare(application, str(memory.value("theme", "system"))), memory)

    def log_off() -> None:
        """Windows may end the process without letting the event loop return."""
        if not desktop.window.leaving:
            desktop.window.leave()
            on_logoff()

    instance.called.connect(lambda: desktop.window.come_forward())
    application.aboutToQuit.connect(log_off)
    if not minimized:
        desktop.window.show()
    elif not desktop.window.closes_to_tray():
        desktop.window.showMinimized()
    with _woken_by_signals(application, lambda: desktop.window.leave()):
        restart = bool(application.exec())
    instance.release()
    return restart


class Desktop:
    """Holds the window, gives it what `memory` knows, and builds it anew when the language has changed."""

    def __init__(self, application: QApplication, shell: GuiShellContext, theme: Theme, memory: QSettings) -> None:
        self._application = application
        self._shell = shell
        self._theme = theme
        self._memory = memory
        self.window = self._open()

    def _open(self) -> MainWindow:
        window, memory = open_window(self._shell, self._theme), self._memory
        geometry, tab = memory.value("geometry"), str(memory.value("tab"))
        if not (isinstance(geometry, QByteArray) and window.restoreGeometry(geometry)):
            window.resize(_SIZE.boundedTo(window.screen().availableSize() * 0.92))
        window.tabs.setCurrentIndex(int(tab) if tab.isdecimal() else 0)
        to_tray = window.scheduler.options.to_tray
        to_tray.setChecked(memory.value("close") == "tray")
        to_tray.toggled.connect(self._remember)
        window.ended.connect(self._end)
        window.language_changed.connect(self._replace)
        report_errors_to(window)
        if QSystemTrayIcon.isSystemTrayAvailable():
            window.tray.show()
        return window

    def _remember(self) -> None:
        for key, value in (
            ("geometry", self.window.saveGeometry()),
            ("theme", self._theme.choice),
            ("tab", self.window.tabs.currentIndex()),
            ("close", "tray" if self.window.scheduler.options.to_tray.isChecked() else "quit"),
        ):
            self._memory.setValue(key, value)

    def _end(self, restart: bool) -> None:
        self._remember()
        self._memory.sync()
        self._application.exit(int(restart))

    def _replace(self) -> None:
        self._remember()
        self.window.retire()
        self.window.deleteLater()
        speak_language(self._application)
        self.window = self._open()
        self.window.show()


def prepare(application: QApplication, theme: str) -> Theme:
    sys.setswitchinterval(_SWITCH_SECONDS)
    # We bring our own icons. Searching a Linux desktop's would stall the first file dialog for a quarter of a second.
    QIcon.setThemeSearchPaths([":/icons"])
    application.setWindowIcon(app_icon())
    speak_language(application)
    return Theme(application, theme)


def open_window(shell: GuiShellContext, theme: Theme) -> MainWindow:
    window = MainWindow(shell, theme)
    _collect_at_rest(window)
    return window


def _collect_at_rest(window: MainWindow) -> None:
    """Looking for cycles stops all threads. So young objects are looked at in small portions, the old ones only while
    no work holds very many, and those of the libraries never."""
    session, pause = window.session, QTimer(window, interval=_COLLECTING_MS)
    gc.set_threshold(2000, 10, 2**30)
    gc.freeze()
    session.opened.connect(gc.freeze)
    pause.timeout.connect(lambda: None if session.background.unfinished else gc.collect())
    pause.start()


def speak_language(application: QApplication) -> None:
    """Qt's own buttons and dialogs follow the catalogue's language."""
    for old in application.findChildren(QTranslator):
        application.removeTranslator(old)
    QLocale.setDefault(QLocale.system() if QLocale.system().name()[:2] == language() else QLocale(language()))
    translator = QTranslator(application)
    if translator.load(f"qtbase_{language()}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        application.installTranslator(translator)


def report_errors_to(window: MainWindow) -> None:
    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        log.error(_("Unexpected error"), exc_info=(kind, error, trace))
        window.session.background.crashed.emit(Unexpected(error))

    sys.excepthook = report


@contextmanager
def _woken_by_signals(application: QApplication, leave: Callable[[], object]) -> Iterator[None]:
    """Python's signal handlers run only when Python does, which it does not while Qt waits for events."""
    ours, theirs = socket.socketpair()
    with ours, theirs:
        theirs.setblocking(False)
        notifier = QSocketNotifier(ours.fileno(), QSocketNotifier.Type.Read, application)
        notifier.activated.connect(lambda: leave())
        before = signal.set_wakeup_fd(theirs.fileno())
        try:
            yield
        finally:
            signal.set_wakeup_fd(before)
            notifier.setEnabled(False)
