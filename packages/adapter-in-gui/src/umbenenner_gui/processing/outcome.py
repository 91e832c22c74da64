"""How a run ended, in words."""

from umbenenner_application.history.records import Status
from umbenenner_application.language import _, ngettext
from umbenenner_application.runs.contract import RunSummary
from umbenenner_application.runs.run_log import summary_text
from umbenenner_application.runs.skipping import skipped_by_reason
from umbenenner_application.wording import locked_text, sources_left_text, status_name
from umbenenner_gui.wording import plain


def outcome_text(summary: RunSummary, preview: bool) -> tuple[str, str]:
    """The text and its tone."""
    start = _("Ended early: {0}.") if summary.cancelled or summary.problem else _("Finished: {0}.")
    counts = summary_text(summary)
    if preview:
        start, counts = _("Preview, nothing was changed: {0}."), counts.replace(status_name(Status.FILED), _("ready"))
    parts = [start.format(counts)]
    if summary.left:
        parts.append(
            ngettext("{0} PDF was not reached.", "{0} PDFs were not reached.", summary.left).format(summary.left)
        )
    if known := summary.known - summary.failed_earlier - summary.locked_earlier:
        parts.append(ngettext("{0} PDF was filed before.", "{0} PDFs were filed before.", known).format(known))
    if failed := summary.failed_earlier:
        text = ngettext("{0} PDF failed earlier; see the history.", "{0} PDFs failed earlier; see the history.", failed)
        parts.append(text.format(failed))
    if summary.locked_earlier:
        parts.append(locked_text(summary.locked_earlier))
    if summary.sources_left:
        parts.append(sources_left_text(summary.sources_left))
    skipped = (
        _("Skipped: {0}. {1}").format(names, plain(why.text(_))) for names, why in skipped_by_reason(summary.skipped)
    )
    text = "\n".join([" ".join(parts), *skipped])
    if summary.problem:
        return f"{plain(str(summary.problem))}\n{text}", "bad"
    troubled = summary.shown_counts[Status.FAILED] or summary.cancelled
    return text, "warning" if troubled else "info" if preview else "good"
