"""What undo, rename or a correction did to each document."""

from collections.abc import Callable

from umbenenner_application.filing.revisions import NO_FILE_CHANGED, Progress, Revision, Revisions
from umbenenner_application.history.records import Status
from umbenenner_application.language import _, ngettext
from umbenenner_application.wording import status_name
from umbenenner_cli.documents import document_record, short_target, show_row
from umbenenner_cli.output import Output


def report_revisions(output: Output, revise: Callable[[Progress], Revisions], tally: str) -> Revisions:
    """`tally` is the closing line, with `{0}` for the number of changed documents. Raises the problem, last."""
    result = revise(lambda revision: _show(output, revision))
    left = sum(revision.left_alone is not None for revision in result.items)
    changed = len(result.items) - left
    output.record({"summary": {"changed": changed, "left_alone": left}})
    text = _(NO_FILE_CHANGED) if result.touched_no_file else tally.format(_documents(changed))
    output.say((text + (" " + _("Left alone: {0}.").format(_documents(left)) if left else ""), "bold"))
    if result.problem:
        raise result.problem
    return result


def _documents(count: int) -> str:
    return ngettext("{0} document", "{0} documents", count).format(count)


def _show(output: Output, revision: Revision) -> None:
    before, after, reason = revision.before, revision.after, revision.left_alone
    output.record(document_record(after) | {"previous": before.path, "left_alone": reason and reason.text()})
    if reason:
        show_row(output, (_("left alone"), "yellow"), short_target(before) or before.source.path.name, "", (reason,))
    elif after.file is None:
        show_row(output, (status_name(after.status), "green"), short_target(before), str(after.source.path))
    elif before.status is Status.DISCARDED or before is after or before.id != after.id:
        show_row(output, (_("restored"), "green"), short_target(after), "")
    else:
        show_row(output, (_("renamed"), "green"), short_target(before), short_target(after), after.reasons)
