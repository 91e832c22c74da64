"""From a window that is open to a program that can run."""

import logging
from collections.abc import Callable
from functools import reduce
from pathlib import Path

from umbenenner_application.context import ApplicationRunContext
from umbenenner_application.errors import Unavailable, UsageError, UserError
from umbenenner_application.language import _
from umbenenner_application.runs.contract import RunObserver, RunRequest
from umbenenner_application.runs.route import folders_of, require_move_in_place
from umbenenner_application.scheduling.control import SchedulerControlUseCase
from umbenenner_application.scheduling.ports import WatchedFolder
from umbenenner_application.scheduling.trigger import BatchRunTrigger, Routine
from umbenenner_application.settings.keys import Settings

log = logging.getLogger(__name__)


class StartupUseCase:
    """`build` makes a run context from the settings as they are now. `context` is the one in force."""

    def __init__(
        self,
        scheduler: SchedulerControlUseCase,
        build: Callable[[], ApplicationRunContext],
        trigger_for: Callable[[ApplicationRunContext, RunObserver], BatchRunTrigger],
    ) -> None:
        self.context: ApplicationRunContext | None = None
        self._scheduler = scheduler
        self._build = build
        self._trigger_for = trigger_for

    def execute(self, ticks: RunObserver) -> str | None:
        """Why there is no run context, if there is none. Autostart is tried either way, so that its failure shows.

        A window that takes the place of another calls it again, and that starts nothing.
        """
        if self.context:
            self._scheduler.redirect(self._routine(self.context, ticks))
            return None
        failure = None
        try:
            self._scheduler.attach(self._fresh(ticks))
        except UserError as error:
            failure = str(error)
            self._scheduler.context_failed(failure)
        self._scheduler.autostart()
        return failure

    def _fresh(self, ticks: RunObserver) -> Routine:
        try:
            self.context = self._build()
        except UserError:
            raise
        except Exception as error:
            log.exception(_("Unexpected error"))
            text = _("Unexpected error ({0}). The log has the details.")
            raise Unavailable(text.format(type(error).__name__)) from error
        return self._routine(self.context, ticks)

    def _routine(self, context: ApplicationRunContext, ticks: RunObserver) -> Routine:
        settings = context.settings
        watched = tuple(WatchedFolder(i.source_folder, i.recursive) for i in settings.inboxes if i.source_folder)
        return Routine(self._trigger_for(context, ticks), _obstacle(settings), watched, lambda: self._fresh(ticks))


def _obstacle(settings: Settings) -> str | None:
    """A folder that is chosen but away is none, since it may come back."""
    try:
        for inbox, *folders in folders_of(settings, RunRequest()):
            source, target = map(_without_detours, folders)
            require_move_in_place(source, target, inbox.filing_mode == "move")
    except UsageError as error:
        return str(error)
    return None


def _without_detours(folder: Path) -> Path:
    """By its text alone, since a share may be slow to resolve."""
    return reduce(lambda path, part: path.parent if part == ".." else path / part, folder.parts, Path())
