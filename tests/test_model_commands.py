"""The commands with a model, as real processes."""

import os
import signal
import threading

import pytest
from model_server import Http, ModelServer, answer, error, rightly, says
from paperwork import letter, put

KEY = "sk-secret-0815"


@pytest.fixture
def server(cli):
    with ModelServer() as server:
        cli.configure("ai.provider=openai", f"ai.base.url={server.url}", f"ai.api.key={KEY}", "log.level=DEBUG")
        put(cli.source / "scan.pdf", letter())
        yield server


def test_estimate_run_and_usage_tell_the_cost(cli, server):
    (estimate,) = cli("run", "--estimate", "--json").records
    assert (estimate["estimate"]["requests"], server.requests) == (1, [])
    cli.environment["OPENAI_LOG"] = "debug"
    run = cli("run", "--json")
    assert (run.code, run.records[0]["engine"], run.err) == (0, "openai", "")
    (used,) = cli("usage", "--json").records
    assert (used["model"], used["requests"], used["input_tokens"], used["output_tokens"]) == ("gpt-6-luna", 1, 1000, 50)
    assert used["cost_eur"] == pytest.approx(estimate["estimate"]["cost_eur"], rel=0.5)
    assert KEY not in cli.log()
    assert "Beispielwerk" not in cli.log()


@pytest.mark.parametrize(("model", "cause"), [("gpt-6-luna", "The monthly budget"), ("own", "The price of own")])
def test_an_estimate_warns_of_what_stops_a_run_with_a_budget_of_0(cli, server, model, cause):
    settings = ("--set", f"ai.model={model}", "--set", "ai.budget.monthly=0")
    assert f"The run would stop: {cause}" in cli("run", "--estimate", *settings).out
    run = cli("run", *settings)
    assert (run.code, cause in run.out + run.err, server.requests) == (3, True, [])
    assert "next month" not in run.out + run.err


def test_doctor_finds_a_rejected_key_and_models_lists_chat_models(cli, server):
    names = ["gpt-6-luna", "gpt-6-luna-2026-09-01", "text-embedding-3-small"]
    listing = Http(200, {"data": [{"id": name} for name in names]})
    server.behaviour = lambda request: listing if request.path == "/v1/models" else error(401, KEY)
    doctor = cli("doctor")
    assert doctor.code == 3
    assert "does not accept the API key" in doctor.out
    assert KEY not in doctor.out + doctor.err + cli.log()
    assert cli("models").out == "gpt-6-luna\n"


def test_a_pause_holds_for_the_next_headless_start_but_not_for_a_manual_run(cli, server):
    server.behaviour = lambda request: error(429, retry_after=600)
    assert cli("--headless").code == 3
    server.behaviour = rightly
    again = cli("--headless")
    assert (again.code, "pause until" in again.out + again.err, len(server.requests)) == (3, True, 1)
    assert (cli("run").code, list(cli.data.glob("*pause*"))) == (0, [])


@pytest.mark.parametrize(("status", "code"), [(403, 403), (500, 500), (200, 500)])
def test_a_refused_document_has_the_servers_words_and_can_be_filed_offline(cli, server, status, code):
    refusal = error(status, f"Blocked [bold]{{policy}}\x1b for {KEY} over Beispielwerk Energie", code)
    server.behaviour = lambda request: refusal if "R-1" in request.document else rightly(request)
    run = cli("run")
    for told in (" ".join(run.out.split()), cli.log()):
        assert f"(HTTP {code}: Blocked [bold]{{policy}} for … over …)." in told
        assert KEY not in told
    sent = len(server.requests)
    filed = cli("retry", "--set", "ai.provider=offline", "--json").records[0]
    assert (filed["status"], filed["engine"], len(server.requests)) == ("filed", "offline", sent)


def test_offline_loads_no_sdk(cli):
    put(cli.source / "scan.pdf", letter())
    imports = cli("run", python=("-X", "importtime")).err
    assert "umbenenner_bootstrap.models" in imports
    assert not [name for name in ("anthropic", "openai", "genai_prices", "httpx2", "umbenenner_ai") if name in imports]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM")
def test_a_signal_ends_a_run_whose_request_is_never_answered(cli, server):
    asked = threading.Event()
    server.behaviour = lambda request: asked.set() or (server.ended.wait() and rightly(request))
    with cli.start("run", "--set", "ai.timeout.seconds=3600") as process:
        assert asked.wait(60)
        process.send_signal(signal.SIGTERM)
        _out, err = process.communicate(timeout=10)
    assert (process.returncode, "Traceback" in err, list(cli.target.iterdir())) == (143, False, [])


def test_the_hint_says_that_correct_confirms_and_undo_counts_documents(cli, server):
    server.behaviour = lambda request: says(request, answer(request, sender=""))
    hint = "confirm one at once with pdf-umbenenner correct FILE, adding --date or --sender"
    assert hint in " ".join(cli("run").out.split())
    assert "Taken back: 1 document." in cli("undo").out
