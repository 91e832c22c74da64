import datetime as dt
import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from umbenenner_application.errors import Busy, Unavailable, UsageError
from umbenenner_application.history.records import Document, FiledFile, Source, SourceEntry, SourceStatus, Status
from umbenenner_application.language import use_language
from umbenenner_application.runs.contract import RunRequest, RunSummary
from umbenenner_cli.app import run_command_line
from umbenenner_domain.reasons import Reason

NOW = dt.datetime(2026, 3, 15, tzinfo=dt.UTC)
SCAN = Source(1, Path("out"), Path("in"), Path("in/a\x1b]0;.pdf"), 1, 1, NOW, NOW)
FILED = Document(1, SCAN, Status.FILED, NOW, FiledFile("Neu.pdf", "", 1))
TOO_BIG = Reason("x", "Too {0}", ("big",))
FAILED = SourceEntry(replace(SCAN, path=Path("in/b.pdf"), status=SourceStatus.FAILED, reasons=(TOO_BIG,)))


class Launcher:
    """Its runs report the given documents."""

    def __init__(self, *documents, problem=None, language="en"):
        self.documents, self.problem, self.language = documents, problem, language

    def choose_language(self, options):
        use_language(self.language)

    def expect_documents(self, options):
        pass

    def open(self, options):
        self.options = options
        return SimpleNamespace(runs=self)

    def execute(self, request, observer):
        self.request = request
        observer.begin(len(self.documents))
        for document in self.documents:
            observer.advance((document,))
        return RunSummary(Counter(d.status for d in self.documents), known=3, problem=self.problem, run_id=7)


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_language("en")


def test_the_summary_accounts_for_every_file_and_says_what_to_do(capsys):
    assert run_command_line(["run"], Launcher(FILED, FAILED)) == 1
    out = capsys.readouterr().out
    assert "a\ufffd]0;.pdf" in out
    for expected in ("→ Neu.pdf", "Too big", "5 PDFs: 1 filed, 1 failed, 3 known already", "retry", "undo 7"):
        assert expected in out


def test_json_is_all_that_stdout_gets_and_is_never_translated(capsys):
    assert run_command_line(["--json", "run"], Launcher(FAILED, problem=Unavailable("weg"), language="de")) == 3
    captured = capsys.readouterr()
    document, summary = map(json.loads, captured.out.splitlines())
    assert (document["status"], document["date"], document["reasons"]) == ("failed", None, ["Too big"])
    assert (summary["summary"]["known"], captured.err) == (3, "weg\n")


@pytest.mark.parametrize(
    ("arguments", "request_"),
    [
        (["--headless"], RunRequest(unattended=True)),
        (["run", "a", "b", "--move", "--again"], RunRequest(Path("a"), Path("b"), move=True, again=True)),
        (["run", "--dry-run"], RunRequest(dry_run=True)),
    ],
)
def test_the_shared_options_stand_anywhere(arguments, request_):
    launcher = Launcher()
    assert run_command_line(["--set", "a=1", *arguments, "--config", "x", "--set=b=2"], launcher) == 0
    assert launcher.request == request_
    assert (launcher.options.config, launcher.options.assignments) == (Path("x"), ("a=1", "b=2"))


@pytest.mark.parametrize(("problem", "code"), [(UsageError("x"), 2), (Unavailable("x"), 3), (Busy("x"), 4)])
def test_each_kind_of_problem_has_its_exit_code(problem, code):
    assert run_command_line(["run"], Launcher(problem=problem)) == code


@pytest.mark.parametrize(
    "arguments", [["run", "only-one"], ["--config"], ["walk"], ["--headless", "run"], ["undo", "x"]]
)
def test_wrong_usage_is_explained(capsys, arguments):
    assert run_command_line(arguments, Launcher()) == 2
    assert capsys.readouterr().err


def test_help_is_in_the_users_language(capsys):
    assert run_command_line(["run", "--help"], Launcher(language="de")) == 0
    out = capsys.readouterr().out
    for expected in ("Aufruf:", "Die Namen zeigen", "Der Ordner mit den PDFs", "--config"):
        assert expected in out
