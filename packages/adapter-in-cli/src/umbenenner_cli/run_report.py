"""A run as it goes, and its summary."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from umbenenner_application.history.records import RUN_STATUSES, Status
from umbenenner_application.language import _, ngettext
from umbenenner_application.runs.contract import Reports, RunObserver, RunSummary
from umbenenner_application.runs.run_log import log_run
from umbenenner_application.runs.skipping import Skipped, skipped_by_reason
from umbenenner_application.stacks.ports import PagesRead
from umbenenner_application.wording import pages_read_text, sources_left_text, status_name, unlocking_text
from umbenenner_cli.documents import show_document, show_row
from umbenenner_cli.exit_codes import ExitCode
from umbenenner_cli.output import Output


class _Printer:
    def __init__(self, output: Output, show_progress: Callable[..., None]) -> None:
        self.targets: dict[Path, None] = {}
        self._output = output
        self._show_progress = show_progress
        self._done = self._total = 0

    def begin(self, total: int) -> None:
        self._total += total
        self._show_progress(self._done, self._total)

    def pages_read(self, pages: PagesRead) -> None:
        self._show_progress(self._done, self._total, pages_read_text(pages))

    def advance(self, reports: Reports) -> None:
        self._done += 1
        self._show_progress(self._done, self._total)
        for entry in reports:
            self.targets |= {entry.source.target: None} if entry.file else {}
            show_document(self._output, entry)


def report_run(output: Output, run: Callable[[RunObserver], RunSummary], dry_run: bool = False) -> ExitCode:
    """Raises the run's problem, after the summary."""
    with output.progress(_("Naming")) as show_progress:
        printer = _Printer(output, show_progress)
        summary = run(printer)
    if not dry_run:
        log_run(summary)
    open_work = {"left": summary.left, "sources_left": summary.sources_left}
    output.record({"summary": summary_record(summary) | {key: n for key, n in open_work.items() if n}})
    _show_skipped(output, summary.skipped)
    if summary.counts or summary.skipped:
        output.say()
    output.say((_tally(summary), "bold"))
    for line in _next_steps(summary, list(printer.targets), dry_run):
        output.say(line)
    if summary.problem:
        raise summary.problem
    return ExitCode.DOCUMENT_FAILED if summary.counts[Status.FAILED] else ExitCode.DONE


def summary_record(summary: RunSummary) -> dict[str, object]:
    counts = {status.value: summary.counts[status] for status in RUN_STATUSES}
    files = [{"source": path, "reason": why.text(), "reason_code": why.code} for path, why in summary.skipped]
    return {**counts, "known": summary.known, "skipped": len(files), **({"skipped_files": files} if files else {})}


def _show_skipped(output: Output, skipped: Sequence[Skipped]) -> None:
    for names, reason in skipped_by_reason(skipped):
        show_row(output, (status_name(Status.SKIPPED), "dim"), names, "", (reason,))


def _tally(summary: RunSummary) -> str:
    parts = [(summary.shown_counts[status], status_name(status)) for status in RUN_STATUSES]
    parts += [(summary.known, _("known already")), (summary.left, _("not reached"))]
    total = sum(count for count, _name in parts)
    if not total:
        return _("There is no PDF to process.")
    heading = ngettext("{0} PDF", "{0} PDFs", total).format(total)
    return f"{heading}: " + ", ".join(f"{count} {name}" for count, name in parts if count)


def _next_steps(summary: RunSummary, targets: Sequence[Path], dry_run: bool) -> Iterator[str]:
    counts = summary.counts
    if dry_run:
        yield _("This was a preview, and nothing was changed. Leave out --dry-run to file.")
        return
    for target in targets:
        yield _("Target folder: {0}").format(target)
    if summary.cancelled:
        yield _("The run was interrupted. The next one goes on from here.")
    if counts[Status.REVIEW]:
        yield _(
            "Check the doubtful ones in the app. Or confirm one at once with pdf-umbenenner correct FILE, "
            "adding --date or --sender where its name is wrong."
        )
    if counts[Status.WAITING]:
        yield _("Waiting files are taken by a later run.")
    if locked := summary.locked + summary.locked_earlier:
        yield unlocking_text(locked)
    if summary.failed_earlier:
        text = ngettext(
            "{0} known file has failed earlier.", "{0} known files have failed earlier.", summary.failed_earlier
        )
        yield text.format(summary.failed_earlier) + " " + _("Details: pdf-umbenenner history --status failed")
    if summary.shown_counts[Status.FAILED] or summary.failed_earlier:
        yield _("Failed files stay where they are. Once the cause is removed: pdf-umbenenner retry")
    if summary.sources_left:
        yield sources_left_text(summary.sources_left)
    if summary.run_id and (counts[Status.FILED] or counts[Status.REVIEW]):
        yield _("To take this run back: pdf-umbenenner undo {0}").format(summary.run_id)
