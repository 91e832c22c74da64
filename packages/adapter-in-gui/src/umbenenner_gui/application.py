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

from PySide6.QtCore import QByteArray, QLibraryInfo, QLocale, QSettings, QSize, QSocketNotifier, QTranslator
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
_SIZE = QSize(1280, 820)


def run_window(shell: GuiShellContext, settings_file: Path, on_logoff: Callable[[], object]) -> bool:
    """Returns when the window has ended, and says whether the user wants it started again."""
    application = QApplication([NAME])
    application.setQuitOnLastWindowClosed(False)
    instance = SingleInstance(settings_file, application)
    if not instance.claim():
        return False
    memory = QSettings(f"{settings_file}.window", QSettings.Format.IniFormat)
    theme = prepare(application, str(memory.value("theme", "system")))
    window = open_window(shell, theme)
    geometry = memory.value("geometry")
    if not (isinstance(geometry, QByteArray) and window.restoreGeometry(geometry)):
        window.resize(_SIZE.boundedTo(window.screen().availableSize() * 0.92))
    tab = str(memory.value("tab"))
    window.tabs.setCurrentIndex(int(tab) if tab.isdecimal() else 0)

    def end(restart: bool) -> None:
        for key, value in (
            ("geometry", window.saveGeometry()),
            ("theme", theme.choice),
            ("tab", window.tabs.currentIndex()),
        ):
            memory.setValue(key, value)
        memory.sync()
        application.exit(int(restart))

    def log_off() -> None:
        """Windows may end the process without letting the event loop return."""
        if not window.leaving:
            window.leave()
            on_logoff()

    window.ended.connect(end)
    instance.called.connect(window.come_forward)
    application.aboutToQuit.connect(log_off)
    report_errors_to(window)
    window.show()
    if QSystemTrayIcon.isSystemTrayAvailable():
        window.tray.show()
    with _woken_by_signals(window):
        restart = bool(application.exec())
    instance.release()
    return restart


def prepare(application: QApplication, theme: str) -> Theme:
    sys.setswitchinterval(_SWITCH_SECONDS)
    application.setWindowIcon(app_icon())
    speak_language(application)
    return Theme(application, theme)


def open_window(shell: GuiShellContext, theme: Theme) -> MainWindow:
    window = MainWindow(shell, theme)
    # A full collection stops all threads, and would otherwise walk through every library each time.
    gc.freeze()
    window.session.opened.connect(gc.freeze)
    return window


def speak_language(application: QApplication) -> None:
    """Qt's own buttons and dialogs follow the catalogue's language."""
    for old in application.findChildren(QTranslator):
        application.removeTranslator(old)
    if QLocale.system().name()[:2] != language():
        QLocale.setDefault(QLocale(language()))
    translator = QTranslator(application)
    if translator.load(f"qtbase_{language()}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)):
        application.installTranslator(translator)


def report_errors_to(window: MainWindow) -> None:
    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        log.error(_("Unexpected error"), exc_info=(kind, error, trace))
        window.session.background.crashed.emit(Unexpected(error))

    sys.excepthook = report


@contextmanager
def _woken_by_signals(window: MainWindow) -> Iterator[None]:
    """Python's signal handlers run only when Python does, which it does not while Qt waits for events."""
    ours, theirs = socket.socketpair()
    with ours, theirs:
        theirs.setblocking(False)
        notifier = QSocketNotifier(ours.fileno(), QSocketNotifier.Type.Read, window)
        notifier.activated.connect(lambda: window.leave())
        before = signal.set_wakeup_fd(theirs.fileno())
        try:
            yield
        finally:
            signal.set_wakeup_fd(before)
            notifier.setEnabled(False)
