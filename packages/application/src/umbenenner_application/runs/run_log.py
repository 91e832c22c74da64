"""How a run's end is put into words and logged."""

import logging

from umbenenner_application.history.records import RUN_STATUSES
from umbenenner_application.language import _
from umbenenner_application.runs.contract import RunSummary
from umbenenner_application.wording import status_name

log = logging.getLogger(__name__)


def summary_text(summary: RunSummary) -> str:
    counts = summary.shown_counts
    counted = [f"{counts[status]} {status_name(status)}" for status in RUN_STATUSES if counts[status]]
    return ", ".join(counted) or _("no new documents")


def finished_text(summary: RunSummary) -> str:
    return _("Run finished: {0}").format(summary_text(summary))


def log_run(summary: RunSummary) -> None:
    """Its problem is for the caller to log, like one that kept it from starting."""
    if summary.counts.total() or not summary.problem:
        log.info(finished_text(summary))
