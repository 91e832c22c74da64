"""What `watch` prints as it goes, and what `status` answers."""

import datetime as dt
from contextlib import suppress
from pathlib import Path

from umbenenner_application.history.records import HistoryEntry, Status
from umbenenner_application.language import _
from umbenenner_application.locked import shown_counts
from umbenenner_application.runs.contract import RunSummary
from umbenenner_application.runs.run_log import summary_text
from umbenenner_application.scheduling.pulse import Health, Watcher, WatchReport
from umbenenner_application.wording import status_name, unlocking_text
from umbenenner_cli.documents import show_document
from umbenenner_cli.exit_codes import ExitCode
from umbenenner_cli.output import Output
from umbenenner_cli.run_report import summary_record
from umbenenner_domain.reasons import N_

_VERDICTS = {
    Health.OK: (ExitCode.DONE, N_("The watcher is running.")),
    Health.DOCUMENTS_FAILED: (ExitCode.DOCUMENT_FAILED, N_("The watcher is running, but documents have failed.")),
    Health.UNAVAILABLE: (ExitCode.UNAVAILABLE, N_("The watcher is running, but its last run failed.")),
    Health.STALLED: (ExitCode.NOT_RUNNING, N_("The watcher has given no sign of life for too long. Restart it.")),
    Health.STOPPED: (ExitCode.NOT_RUNNING, N_("No watcher is running. Start one with: pdf-umbenenner watch")),
}
# Filing goes on when nobody reads the output any more.
_unheard = suppress(OSError)


class WatchPrinter:
    def __init__(self, output: Output, interval: int) -> None:
        self._output = output
        self._interval = interval

    def started(self, source: Path, target: Path) -> None:
        text = _("Watching {0}, at least every {1} s, and filing in {2}. Stop with Ctrl+C.")
        with _unheard:
            self._output.say(text.format(source, self._interval, target))

    def document(self, entry: HistoryEntry) -> None:
        with _unheard:
            show_document(self._output, entry)

    def worked(self, summary: RunSummary) -> None:
        with _unheard:
            self._output.record({"summary": summary_record(summary)})
            self._output.say((f"{_readable(dt.datetime.now())}  {summary_text(summary)}", "bold"))

    def trouble(self, message: str | None) -> None:
        with _unheard:
            self._output.complain(f"{_readable(dt.datetime.now())}  {message or _('Runs go through again.')}")


def show_report(output: Output, report: WatchReport) -> ExitCode:
    code, verdict = _VERDICTS[report.health]
    counts = shown_counts(report.open, report.locked)
    if report.health is Health.DOCUMENTS_FAILED and not counts[Status.FAILED]:
        verdict = N_("The watcher is running, but a password is missing.")
    runs = [watcher.pulse.last_run_at for watcher in report.watchers if watcher.pulse.last_run_at]
    output.record(
        {
            "health": report.health,
            "alive": any(watcher.alive for watcher in report.watchers),
            "last_run_at": _iso(max(runs, default=None)),
            **{status.value: count for status, count in report.open.items()},
            "watchers": [_record(watcher) for watcher in report.watchers],
        }
    )
    output.say((_(verdict), "green" if code is ExitCode.DONE else "red"))
    for pulse in (watcher.pulse for watcher in report.watchers):
        output.say(f"{pulse.source} → {pulse.target}")
        output.say("  " + _("Last run: {0}").format(_readable(pulse.last_run_at)))
        output.say("  " + _("Last run with documents: {0}").format(_readable(pulse.last_work_at)))
        if pulse.last_error:
            output.say("  " + _("Last error: {0}").format(pulse.last_error))
    output.say(", ".join(f"{count} {status_name(status)}" for status, count in counts.items()))
    if report.locked:
        output.say(unlocking_text(report.locked))
    return code


def _record(watcher: Watcher) -> dict[str, object]:
    pulse = watcher.pulse
    return {
        "source": pulse.source,
        "target": pulse.target,
        "alive": watcher.alive,
        "interval_seconds": pulse.interval_seconds,
        "started_at": _iso(pulse.started_at),
        "seen_at": _iso(pulse.seen_at),
        "last_run_at": _iso(pulse.last_run_at),
        "last_work_at": _iso(pulse.last_work_at),
        "last_error": pulse.last_error,
    }


def _iso(time: dt.datetime | None) -> str | None:
    return time.isoformat(timespec="seconds") if time else None


def _readable(time: dt.datetime | None) -> str:
    return f"{time.astimezone():%Y-%m-%d %H:%M:%S}" if time else "–"
