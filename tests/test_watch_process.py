"""`watch` and `status` as real processes, on real folders."""

import json
import os
import queue
import signal
import sqlite3
import threading
import time
from contextlib import closing, contextmanager
from pathlib import Path

from paperwork import letter, put

WRONG_SCHEDULER_KEYS = ("scheduler.enabled=maybe", "scheduler.interval.seconds=abc")
PATIENCE = 60


def listen(stream):
    """A function that returns the next line."""
    lines = queue.Queue()
    threading.Thread(target=lambda: [lines.put(line) for line in stream], daemon=True).start()
    return lambda: lines.get(timeout=PATIENCE)


@contextmanager
def watching(cli):
    process = cli.start("watch", "--interval", "1", "--json")
    try:
        yield process, listen(process.stdout), listen(process.stderr)
    finally:
        process.kill()
        process.wait()


def await_tick(cli):
    (pulse,) = (cli.data / "watch").glob("*.json")
    before, deadline = pulse.stat().st_mtime_ns, time.monotonic() + PATIENCE
    while pulse.stat().st_mtime_ns == before:
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_watcher_files_outlives_a_vanished_folder_and_ends_in_order(cli):
    cli.configure(*WRONG_SCHEDULER_KEYS)
    settings = cli.config.read_bytes()
    put(cli.source / "first.pdf", letter("R-1"))
    with watching(cli) as (process, printed, complained):
        assert Path(json.loads(printed())["target"]).read_bytes() == (cli.source / "first.pdf").read_bytes()
        assert json.loads(printed())["summary"]["filed"] == 1

        with closing(sqlite3.connect(cli.data / "history.sqlite")) as database:
            version = database.execute("PRAGMA data_version").fetchone()
            await_tick(cli)
            away = cli.source.rename(cli.root / "away")
            assert "is not available" in complained()
            await_tick(cli)
            assert database.execute("PRAGMA data_version").fetchone() == version, "neither tick wrote a row"
        status = cli("status", "--json")
        assert (status.code, status.records[0]["health"], status.records[0]["alive"]) == (3, "unavailable", True)

        put(away / "second.pdf", letter("R-2"))
        away.rename(cli.source)
        assert Path(json.loads(printed())["source"]).name == "second.pdf"
        assert "Runs go through again." in complained()
        process.send_signal(signal.SIGTERM)
        code = process.wait(PATIENCE)

    log = cli.log()
    assert log.count("Tick failed") == 1
    if os.name != "nt":  # there SIGTERM is a kill
        assert code == 0
        start = ["Shutdown manager initialised", "'Scheduler' registered", "Signal 15 received"]
        end = ["shutdown begins", "'Scheduler' done", "'Workers' done", "'Database' done", "shutdown done in"]
        assert (sorted(start, key=log.index), sorted(end, key=log.rindex)) == (start, end)
    assert cli.config.read_bytes() == settings
    status = cli("status")
    assert (status.code, status.out.split(".")[0]) == (5, "No watcher is running")


def test_a_pdf_that_only_wants_its_password_has_failed_for_scripts_and_is_to_review_for_people(cli):
    put(cli.source / "locked.pdf", letter(password="geheim"))
    first, second = cli("run"), cli("run")
    with watching(cli) as (_process, printed, _complained):
        put(cli.source / "open.pdf", letter("R-2"))
        printed()
        status, (record,) = cli("status"), cli("status", "--json").records
    assert (first.code, second.code, status.code) == (1, 0, 1)
    assert (record["health"], record["failed"], record["review"]) == ("documents_failed", 1, 0)
    assert ("1 PDF: 1 to review" in first.out, "1 to review, 0 failed" in status.out) == (True, True)
    for said in (first.out, second.out, status.out.replace("0 failed", ""), cli("doctor").out):
        assert ("1 PDF needs a password." in said, "failed" in said.lower()) == (True, False)
    assert "Run finished: 1 to review\n" in cli.log()
