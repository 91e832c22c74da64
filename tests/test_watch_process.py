"""`watch`, `status` and `--headless` as real processes, on real folders."""

import json
import os
import queue
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest

EXAMPLES = sorted((Path(__file__).parents[1] / "examples" / "inbox").glob("*.pdf"))
WRONG_SCHEDULER_KEYS = "scheduler.enabled=maybe\nscheduler.interval.seconds=abc\n"
PATIENCE = 60


class Office:
    def __init__(self, folder):
        self.inbox, self.data, self.config = folder / "in", folder / "data", folder / "app.properties"
        self.inbox.mkdir()
        self.text = "source.folder=in\ntarget.folder=out\ndata.folder=data\nui.language=en\n" + WRONG_SCHEDULER_KEYS
        self.config.write_text(self.text)

    def command(self, *arguments, python=()):
        return [sys.executable, *python, "-m", "umbenenner_bootstrap", *arguments, "--config", str(self.config)]

    def run(self, *arguments, python=()):
        line = self.command(*arguments, python=python)
        return subprocess.run(line, capture_output=True, encoding="utf-8", timeout=PATIENCE, check=False)

    def status(self):
        answer = self.run("status", "--json")
        return answer.returncode, json.loads(answer.stdout)

    def database_version(self, connection):
        return connection.execute("PRAGMA data_version").fetchone()

    def await_tick(self):
        (pulse,) = (self.data / "watch").glob("*.json")
        before, deadline = pulse.stat().st_mtime_ns, time.monotonic() + PATIENCE
        while pulse.stat().st_mtime_ns == before:
            assert time.monotonic() < deadline
            time.sleep(0.02)


@pytest.fixture
def office(tmp_path):
    return Office(tmp_path)


@pytest.fixture
def watcher(office):
    """The process, and a function that returns its next line."""
    with subprocess.Popen(
        office.command("watch", "--interval", "1", "--json"),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        lines = queue.Queue()
        reader = threading.Thread(target=lambda: [lines.put(line) for line in process.stdout], daemon=True)
        reader.start()
        yield process, lambda: lines.get(timeout=PATIENCE)
        process.kill()
        reader.join(PATIENCE)


def test_a_watcher_files_outlives_a_vanished_folder_and_ends_in_order(office, watcher):
    process, next_line = watcher
    shutil.copy2(EXAMPLES[0], office.inbox)
    assert Path(json.loads(next_line())["target"]).read_bytes() == EXAMPLES[0].read_bytes()
    assert "summary" in json.loads(next_line())

    with closing(sqlite3.connect(office.data / "history.sqlite")) as database:
        version = office.database_version(database)
        office.await_tick()
        away = office.inbox.rename(office.inbox.with_name("away"))
        assert "is not available" in next_line()
        office.await_tick()
        assert office.database_version(database) == version, "an idle or failed tick writes nothing"
    code, report = office.status()
    assert (code, report["health"], report["alive"]) == (3, "unavailable", True)

    shutil.copy2(EXAMPLES[1], away)
    away.rename(office.inbox)
    assert Path(json.loads(next_line())["source"]).name == EXAMPLES[1].name
    assert "summary" in json.loads(next_line())
    assert "Runs go through again." in next_line()
    code, report = office.status()
    assert (code, report["health"], report["failed"]) == (0, "ok", 0)

    process.send_signal(signal.SIGTERM)
    assert process.wait(PATIENCE) == 0 or os.name == "nt"  # there it is a kill
    log = (office.data / "logs" / "pdf-umbenenner.log").read_text("utf-8")
    assert log.count("Tick failed") == 1
    assert os.name == "nt" or log.index("'Scheduler' done") < log.index("'Workers' done") < log.index("'Database' done")
    assert office.config.read_text() == office.text
    answer = office.run("status")
    assert (answer.returncode, answer.stdout.split(".")[0]) == (5, "No watcher is running")


def test_a_watcher_whose_settings_cannot_work_exits_with_2(office):
    answer = office.run("watch", str(office.inbox), str(office.inbox))
    assert answer.returncode == 2
    assert answer.stderr.count("the same folder") == 1


def test_a_headless_run_knows_nothing_of_the_scheduler(office):
    answer = office.run("--headless", python=("-X", "importtime"))
    assert answer.returncode == 0
    assert "umbenenner_application.runs.batch_run" in answer.stderr
    assert "schedul" not in answer.stderr
    assert "watchfiles" not in answer.stderr
    assert not list(office.config.parent.glob("*.lock"))
