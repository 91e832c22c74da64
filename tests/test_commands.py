"""The command as users and Task Scheduler call it."""

import csv
import os
import re
import signal
import sqlite3
import stat
import subprocess
import sys
import textwrap
import time
from contextlib import closing

import psutil
import pytest
from paperwork import NAME, contents, letter, put

from umbenenner_files.run_lock import FileLock

posix_only = pytest.mark.skipif(os.name == "nt", reason="POSIX signals and modes")
CONTENT = letter()
NOTHING = {"filed": 0, "review": 0, "duplicate": 0, "waiting": 0, "failed": 0, "known": 0, "skipped": 0}


def test_a_run_its_history_a_correction_an_export_and_undo(cli):
    source = put(cli.source / "scan.pdf", CONTENT)
    put(cli.source / "page.pdf", b"<!DOCTYPE html>")
    run = cli("run", "--json")
    failed, filed, summary = run.records
    assert run.code == 1
    assert summary == {"summary": NOTHING | {"filed": 1, "failed": 1}}
    assert (failed["status"], failed["target"], failed["reason_codes"]) == ("failed", None, ["not_a_pdf"])
    expected = {"source": str(source), "target": str(cli.target / NAME), "status": "filed", "date": "2026-03-14"}
    expected |= {"sender": "Beispielwerk Energie", "kind": "invoice", "engine": "offline", "reasons": []}
    assert {key: filed[key] for key in expected} == expected
    place = {"page": 1, "snippet": "Beispielwerk Energie GmbH"}
    assert cli("history", "energie", "--status", "filed", "--json").records == [filed | place]

    assert cli("correct", cli.target / NAME, "--title", "=1+1", "--date", "1.2.2026").code == 0
    assert list(contents(cli.target)) == ["2026-02-01 - Beispielwerk Energie - =1+1.pdf"]
    assert cli("export", "all.csv").code == 0
    with (cli.root / "all.csv").open(encoding="utf-8-sig") as file:
        rows = sorted((row["Status"], row["Title"]) for row in csv.DictReader(file))
    assert rows == [("failed", ""), ("filed", "'=1+1")]

    assert cli("undo", "1").code == 0
    assert contents(cli.target) == {}
    assert "Beispielwerk" not in cli.log()
    assert "INFO    Run finished: 1 filed, 1 failed\n" in cli.log()


def test_an_error_that_ends_a_thread_is_in_the_log(cli):
    mishap = "import threading, umbenenner_bootstrap.main as m; m._run(); threading.Thread(target=[].pop).start()"
    command = [sys.executable, "-c", mishap, "history", "--config", cli.config]
    subprocess.run(command, env=cli.environment, capture_output=True, check=True)
    assert re.search(r"ERROR   Unexpected error\n(.*\n)*IndexError", cli.log())


def test_people_get_german_a_table_and_what_to_do_next(cli):
    cli.environment |= {"LANG": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}  # not even UTF-8
    put(cli.source / ("scan.pdf" if os.name == "nt" else "[bold]\x1b[2Jscan.pdf"), letter(date=""))
    out = cli("run", cli.source, cli.root / "anders").out
    assert f"→ _Prüfen{os.sep}Beispielwerk Energie - Rechnung R-1001.pdf" in out
    assert "1 PDF: 1 zu prüfen" in out
    assert "pdf-umbenenner correct" in out
    assert "\x1b" not in out


def test_headless_reads_no_scheduler_key_and_loads_no_qt_scheduler_or_sdk(cli):
    cli.configure("scheduler.enabled=maybe", "scheduler.interval.seconds=abc")
    put(cli.source / "scan.pdf", CONTENT)
    result = cli("--headless", python=["-X", "importtime"])
    assert (result.code, list(contents(cli.target))) == (0, [NAME])
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in result.err.splitlines()}
    assert "umbenenner_db" in imported
    assert not imported & {"PySide6", "umbenenner_gui", "umbenenner_scheduler", "anthropic", "openai"}


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["run", "--set", "filing.mod=move"], 2, "Did you mean filing.mode?"),
        (["run", "missing", "out"], 3, "not available"),
        (["run", "--fast"], 2, "--fast"),
        pytest.param([], 2, "--headless", marks=pytest.mark.skipif(sys.platform != "linux", reason="has a display")),
    ],
)
def test_a_mistake_gets_its_cause_and_its_exit_code(cli, arguments, code, message):
    result = cli(*arguments)
    assert (result.code, result.out) == (code, "")
    assert message in result.err


def test_a_second_process_is_refused_while_a_run_is_active(cli):
    cli.data.mkdir()
    with closing(FileLock(cli.data / "run.lock").try_acquire()):
        assert cli("run").code == 4


def test_init_writes_settings_that_doctor_accepts(cli):
    cli.config.unlink()
    assert cli("init", "in", "out", "--set", "data.folder=data").code == 0
    doctor = cli("doctor", "--json")
    assert (doctor.code, {record["level"] for record in doctor.records}) == (0, {"ok"})
    if os.name != "nt":
        assert [stat.S_IMODE(path.stat().st_mode) for path in (cli.config, cli.data)] == [0o600, 0o700]


def _all_end(processes):
    assert processes
    for _look in range(400):
        if not any(map(_is_alive, processes)):
            return True
        time.sleep(0.05)
    return False


def _run_under_way(cli):
    for index in range(400):
        put(cli.source / f"{index}.pdf", CONTENT + b"%%%d\n" % index)
    process = cli.start("run", "--move", "--json")
    process.stdout.readline()  # the run cannot end before the pipe is read further
    return process, psutil.Process(process.pid).children(recursive=True)


@posix_only
@pytest.mark.parametrize(("number", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_signal_ends_a_run_in_order_and_leaves_no_child(cli, number, code):
    process, children = _run_under_way(cli)
    process.send_signal(number)
    out, err = process.communicate(timeout=60)
    assert (process.returncode, err) == (code, "")
    assert '"summary"' in out.splitlines()[-1]
    assert _all_end(children)
    assert len(contents(cli.source)) + len(contents(cli.target)) == 400
    steps = [line.split("'")[1] for line in cli.log().splitlines() if "' done in" in line]
    assert steps == ["Run", "Workers", "Database"]
    with closing(sqlite3.connect(cli.data / "history.sqlite")) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_killing_the_parent_leaves_no_child(cli):
    process, children = _run_under_way(cli)
    with process:
        process.kill()
    assert _all_end(children)


def _is_alive(child):
    try:
        return child.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@posix_only
def test_a_second_signal_forces_the_exit_past_a_hanging_step():
    program = """
        import time
        import umbenenner_cli.app
        from umbenenner_bootstrap.main import main

        def hang():
            print("hanging", flush=True)
            time.sleep(600)

        def command(arguments, launcher):
            launcher.shutdown.register("stuck", 1, 600, hang)
            print("ready", flush=True)
            time.sleep(600)

        umbenenner_cli.app.run_command_line = command
        main()
    """
    with subprocess.Popen([sys.executable, "-c", textwrap.dedent(program)], stdout=subprocess.PIPE) as process:
        for _signal in range(2):
            process.stdout.readline()
            process.send_signal(signal.SIGINT)
        assert process.wait(timeout=30) == 130
