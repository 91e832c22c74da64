"""How a tick's end is logged."""

import logging

from umbenenner_application.language import _
from umbenenner_application.runs.run_log import finished_text
from umbenenner_application.scheduling.status import did_work
from umbenenner_application.scheduling.trigger import BatchRunTriggerResult, Failed, SkippedBusy

log = logging.getLogger(__name__)


class TickLog:
    """With `once`, a state that lasts is logged when it begins, and then only at DEBUG."""

    def __init__(self, once: bool) -> None:
        self._once = once
        self._last: str | None = None

    def note(self, result: BatchRunTriggerResult) -> None:
        if isinstance(result, SkippedBusy):
            log.debug(_("Tick skipped, since another run is active"))
            return
        if isinstance(result, Failed):
            level, message = logging.WARNING, _("Tick failed: {0}").format(result.user_message)
        else:
            level, message = logging.INFO, finished_text(result.summary)
        repeated = message == self._last and not (result.summary and did_work(result.summary))
        log.log(logging.DEBUG if self._once and repeated else level, message)
        self._last = message
