"""A password that the user types for a protected PDF."""

import threading

from umbenenner_application.context import ApplicationRunContext
from umbenenner_application.errors import UsageError
from umbenenner_application.history.records import HistoryEntry
from umbenenner_application.language import _
from umbenenner_application.runs.contract import RunSummary
from umbenenner_application.shell.context import GuiShellContext


def unlock(
    shell: GuiShellContext, entry: HistoryEntry, password: str, remember: bool, cancel: threading.Event
) -> RunSummary:
    """Put the password in force, and file every waiting file that it opens. Raises `UserError`.

    The settings are locked while the scheduler runs, so that rests meanwhile.
    """
    if not _context(shell).reviews.opens(entry, password):
        raise UsageError(_("This password does not open the PDF. Check upper and lower case, and try again."))
    with shell.scheduler.interlude():
        shell.configuration.add_password(password, remember)
        shell.scheduler.renew()
        with shell.scheduler.manual_run():
            app = _context(shell)
            locked = app.reviews.locked()
            return app.retry.execute(locked, None, cancel) if locked else RunSummary()


def _context(shell: GuiShellContext) -> ApplicationRunContext:
    assert shell.startup.context
    return shell.startup.context
