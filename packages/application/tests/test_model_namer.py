import datetime as dt
import threading
from dataclasses import replace

import pytest
from model_fakes import Model

from umbenenner_application.errors import Unavailable
from umbenenner_application.models.dispatcher import in_background
from umbenenner_application.models.namer import ProviderNamer
from umbenenner_application.models.ports import ProviderFault, Trouble
from umbenenner_application.reading.ports import Examination
from umbenenner_domain.fields import Engine, Fields, Kind
from umbenenner_domain.naming.result import Candidate, Naming
from umbenenner_domain.reading import Page, Reading, Span
from umbenenner_domain.reasons import Reason
from umbenenner_domain.senders.knowledge import Knowledge

TEXT = "Muster schreibt am 14.03.2026 über das Dach des Hauses und seine Kosten"
READING = Reading((Page(1, 595, 842, (Span(TEXT, 0, 0, 400, 10, 10),)),), 1)
DAY, SENDERS = dt.date(2026, 3, 14), (Candidate("MUSTER", 0.99),)
SURE = Examination(READING, Naming(Fields(DAY, "MUSTER"), dates=(Candidate(DAY, 0.99),), senders=SENDERS))
UNSURE = Examination(READING, replace(SURE.naming, dates=(Candidate(DAY, 0.5),), reasons=(Reason("date_unsure", "?"),)))
EINVOICE = replace(SURE, naming=replace(SURE.naming, engine=Engine.EINVOICE))
KNOWLEDGE = Knowledge(dt.date(2026, 10, 1))


def sender_names():
    return ["MUSTER", "Praxis Geheim"]


def run(namer, examination=UNSURE, sha256="a", unattended=False):
    session = namer.begin(KNOWLEDGE, unattended)
    try:
        return session.improve(sha256, examination).result(5)
    finally:
        session.close()


def test_a_document_is_asked_for_once_and_its_answer_is_checked_each_time():
    model = Model()
    namer = ProviderNamer(model.client, sender_names, model)
    naming = run(namer)
    assert (naming.fields, naming.reasons) == (Fields(dt.date(2026, 3, 14), "MUSTER", Kind.OFFER, "Dach"), ())
    assert (naming.engine, run(namer)) == (Engine.OPENAI, naming)
    (prompt,) = model.prompts
    assert prompt.system == model.client.sample.system
    assert prompt.user.endswith(f"spelling: MUSTER\n<document>\n[page 1 of 1]\n{TEXT}\n</document>")


@pytest.mark.parametrize(
    ("settings", "examination", "requests"),
    [
        ({}, SURE, 1),
        ({"ai_mode": "when-unsure"}, SURE, 0),
        ({"ai_mode": "when-unsure"}, UNSURE, 1),
        ({}, EINVOICE, 0),
        ({"ai_title_language": "French"}, EINVOICE, 1),
        ({"ai_instructions": "Be brief."}, EINVOICE, 1),
    ],
)
def test_what_needs_no_model_keeps_its_name(settings, examination, requests):
    model = Model(**settings)
    naming = run(ProviderNamer(model.client, sender_names, model), examination)
    assert (len(model.prompts), naming == examination.naming) == (requests, not requests)


def test_an_outage_pauses_unattended_runs_while_a_manual_run_tries_at_once():
    model = Model(*[ProviderFault(Trouble.UNREACHABLE)] * 3)
    namer = ProviderNamer(model.client, sender_names, model)
    with pytest.raises(Unavailable, match="cannot be reached"):
        run(namer, unattended=True)
    with pytest.raises(Unavailable, match="pause until"):
        namer.begin(KNOWLEDGE, unattended=True)
    assert len(model.prompts) == 3
    assert run(namer).engine is run(namer, sha256="b", unattended=True).engine is Engine.OPENAI


def test_in_a_pause_when_unsure_still_files_what_is_sure():
    model = Model(ProviderFault(Trouble.CREDIT, 402), ai_mode="when-unsure")
    namer = ProviderNamer(model.client, sender_names, model)
    for cause in (r"no credit left.* there. \(HTTP 402\)$", "pause until"):
        with pytest.raises(Unavailable, match=cause):
            run(namer, unattended=True)
    assert (run(namer, SURE, unattended=True), len(model.prompts)) == (SURE.naming, 1)


@pytest.mark.parametrize(("mode", "priced"), [("always", ["small"]), ("when-unsure", [])])
def test_libraries_load_ahead_only_where_a_request_is_certain_and_no_thread_outlasts_the_run(mode, priced):
    model, threads, loaded = Model(ai_mode=mode), [], []
    model.dollars = lambda name, tokens: loaded.append(name) or 1 / 0

    def spawn(work):
        threads.append(threading.Thread(target=work, daemon=True))
        threads[-1].start()

    ProviderNamer(model.client, sender_names, model, spawn).begin(KNOWLEDGE, False).close()
    for thread in threads:
        thread.join(5)
    assert (loaded, any(thread.is_alive() for thread in threads)) == (priced, False)


def test_a_request_does_not_hold_up_the_exit():
    seen, done = [], threading.Event()
    in_background(lambda: seen.append(threading.current_thread().daemon) or done.set())
    assert (done.wait(5), seen) == (True, [True])
