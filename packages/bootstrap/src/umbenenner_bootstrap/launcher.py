"""Starts what a command asks for, and loads only that."""

import gc
import importlib.util
import os
import sys
from typing import TYPE_CHECKING

from umbenenner_application.errors import UsageError
from umbenenner_application.language import _
from umbenenner_bootstrap.program import Program
from umbenenner_cli.options import StartOptions

if TYPE_CHECKING:
    from umbenenner_application.scheduling.watching import WatchUseCase

_OBJECTS_IN_A_WINDOW = 50_000  # between two searches for cycles; more would stall it


class Launcher(Program):
    def desktop(self, options: StartOptions, minimized: bool) -> int:
        if not (importlib.util.find_spec("umbenenner_gui") and _has_display()):
            raise UsageError(_("The desktop app needs Qt and a display. Without them, use: pdf-umbenenner --headless"))
        try:
            from umbenenner_bootstrap.desktop import run_desktop
        except ImportError as error:  # Qt is there, but not the system libraries that it needs
            raise UsageError(
                _("Qt cannot be loaded ({0}). Without it, use: pdf-umbenenner --headless").format(error)
            ) from error
        gc.set_threshold(_OBJECTS_IN_A_WINDOW)
        return run_desktop(self, options, minimized)

    def watching(self, options: StartOptions) -> "WatchUseCase":
        from umbenenner_bootstrap.scheduling import wire_watching

        return wire_watching(self.open(options), self.shutdown)


def _has_display() -> bool:
    """Qt aborts the process where it finds none."""
    variables = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, variables))
