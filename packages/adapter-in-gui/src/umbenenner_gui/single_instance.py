"""One window for each settings file. A second start raises the first."""

import ctypes
import hashlib
import os
import sys
from pathlib import Path

from PySide6.QtCore import QDir, QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_ANY_PROCESS = -1


class SingleInstance(QObject):
    called = Signal()

    def __init__(self, settings_file: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        identity = os.fsencode(os.path.normcase(f"{Path.home()}|{os.path.realpath(settings_file)}"))
        self._name = f"pdf-umbenenner-{hashlib.sha256(identity).hexdigest()[:16]}"
        self._lock = QLockFile(QDir.temp().filePath(f"{self._name}.lock"))
        self._lock.setStaleLockTime(0)  # it is stale only once its process is gone
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._answer)

    def claim(self) -> bool:
        """False where another process has the window, which is then asked to show it."""
        if self._lock.tryLock(0):
            QLocalServer.removeServer(self._name)  # what a crash has left
            self._server.listen(self._name)
            return True
        if sys.platform == "win32":  # only the process that the user has just started may give the focus away
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        caller = QLocalSocket()
        caller.connectToServer(self._name)
        caller.waitForConnected(1000)
        return self._lock.error() != QLockFile.LockError.LockFailedError

    def release(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _answer(self) -> None:
        self._server.nextPendingConnection().deleteLater()
        self.called.emit()
