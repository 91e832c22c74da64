"""What `status` answers, and that `watch` needs no listener."""

import datetime as dt
import json
import sys
from collections import Counter
from pathlib import Path

import pytest

from umbenenner_application.history.records import Status
from umbenenner_application.runs.contract import RunSummary
from umbenenner_application.scheduling.pulse import Health, Pulse, Watcher, WatchReport
from umbenenner_cli.output import Output
from umbenenner_cli.watch_report import WatchPrinter, show_report

NOON = dt.datetime(2026, 3, 14, 12, tzinfo=dt.UTC)
WATCHER = Watcher(Pulse(Path("in"), Path("out"), 30, NOON, NOON, last_run_at=NOON), alive=True)
OPEN = {Status.WAITING: 1, Status.REVIEW: 2, Status.FAILED: 3}


@pytest.mark.parametrize(
    ("health", "code"), [("ok", 0), ("documents_failed", 1), ("unavailable", 3), ("stalled", 5), ("stopped", 5)]
)
def test_a_monitor_gets_one_json_line_and_an_exit_code(capsys, health, code):
    assert show_report(Output(json=True), WatchReport(Health(health), (WATCHER,), OPEN)) == code
    record = json.loads(capsys.readouterr().out)
    assert [watcher["source"] for watcher in record.pop("watchers")] == ["in"]
    counts = {"waiting": 1, "review": 2, "failed": 3}
    assert record == {"health": health, "alive": True, "last_run_at": "2026-03-14T12:00:00+00:00", **counts}


def test_a_closed_pipe_does_not_disturb_a_watcher(monkeypatch):
    class ClosedPipe:
        writes = 0

        def write(self, text):
            self.writes += 1
            raise BrokenPipeError

    monkeypatch.setattr(sys, "stdout", ClosedPipe())
    WatchPrinter(Output(json=True), 30).worked(RunSummary(Counter({Status.FILED: 1})))
    assert sys.stdout.writes == 1
