"""What a command is given: the shared options, the output, and the way to the use cases."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

import typer

from umbenenner_cli.options import StartOptions
from umbenenner_cli.output import Output

if TYPE_CHECKING:  # `--help` loads no use case
    from umbenenner_application.context import ApplicationRunContext
    from umbenenner_application.scheduling.watching import WatchUseCase
    from umbenenner_application.settings.ports import SettingsFilePort
    from umbenenner_application.shutdown import ShutdownManager


class Launcher(Protocol):
    """What the commands need from the wiring. Each method may raise `UserError`."""

    @property
    def shutdown(self) -> "ShutdownManager": ...

    def version(self) -> str: ...

    def choose_language(self, options: StartOptions) -> None:
        """As far as the settings can be read. It never fails."""

    def settings_file(self, options: StartOptions) -> "SettingsFilePort": ...

    def expect_documents(self, options: StartOptions) -> None:
        """Has a worker start on another core while `open` loads the rest."""

    def open(self, options: StartOptions) -> "ApplicationRunContext": ...

    def desktop(self, options: StartOptions, minimized: bool) -> int:
        """Run the desktop app to its end."""

    def watching(self, options: StartOptions) -> "WatchUseCase": ...


@dataclass(frozen=True)
class Session:
    launcher: Launcher
    options: StartOptions
    output: Output

    def open(self) -> "ApplicationRunContext":
        return self.launcher.open(self.options)


def session_of(context: typer.Context) -> Session:
    session: Session = context.obj
    return session
