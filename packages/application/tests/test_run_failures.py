"""Documents that fail, their further tries, and the providers and workers that fail a whole run."""

import datetime as dt
import threading
from collections import Counter
from concurrent.futures import Future
from dataclasses import replace

import pytest
from fake_disk import ROOT
from fake_office import INBOX, START, TARGET, Office, Watcher, name
from fake_reader import BROKEN, done, pdf

from umbenenner_application.errors import DocumentFault, Unavailable
from umbenenner_application.history.records import Status
from umbenenner_application.runs import conveyor
from umbenenner_application.runs.contract import RunRequest, RunSummary
from umbenenner_application.runs.run_log import finished_text
from umbenenner_domain.fields import Engine


class Model:
    """Retitles each document, or fails as `faults` says for its title."""

    def __init__(self, office, **faults):
        self.faults, self.begun, self.asked, self.closed = faults, [], [], 0
        office.namer = self
        office.restart()

    def begin(self, knowledge, unattended):
        self.begun.append((knowledge.today, unattended))
        return self

    def improve(self, sha256, examination):
        self.asked.append(sha256)
        naming = examination.naming
        better = replace(naming.fields, title=f"Neue {naming.fields.title}")
        return done(self.faults.get(naming.fields.title) or replace(naming, fields=better, engine=Engine.OPENAI))

    def close(self):
        self.closed += 1


def fail_once(office):
    office.reader.answer = lambda _result: done(DocumentFault(BROKEN))
    office.run()
    office.reader.answer = done


def test_a_passing_fault_is_tried_three_times_with_growing_pauses(office):
    document = office.file(pdf(fault="passing"))
    assert (document.source.retry_at, document.updated_at) == (START + dt.timedelta(minutes=1), START)
    tried = [office.tick(pause).counts.total() for pause in (59, 1, 599, 1, 86400)]
    assert tried == [0, 1, 0, 1, 0]
    assert office.attempts() == ["FAILED_RETRYABLE", "FAILED_RETRYABLE", "FAILED_FINAL"]
    assert (office.statuses(), office.stored(document).reasons) == (["failed"], (BROKEN,))


def test_one_failed_document_holds_up_no_other(office):
    office.scan("a.pdf", pdf(fault="final"))
    office.scan("b.pdf", pdf())
    assert office.run(move=True) == RunSummary(Counter({Status.FAILED: 1, Status.FILED: 1}), run_id=1)
    assert (list(office.inbox()), list(office.filed())) == (["a.pdf"], [name()])


def test_a_later_success_clears_the_failures(office):
    office.scan("scan.pdf", pdf())
    fail_once(office)
    office.tick()
    (document,) = office.entries()
    assert (document.status, document.source.failures, document.source.retry_at, document.reasons) == (
        Status.FILED,
        0,
        None,
        (),
    )


def test_changed_content_brings_a_failed_document_back_and_a_mere_touch_does_not(office):
    office.file(broken := pdf(fault="final"))
    office.scan("scan.pdf", broken, age=5)
    assert office.tick().counts == {}
    office.file(pdf())
    assert office.statuses() == ["filed"]


def test_touching_a_file_does_not_give_it_more_tries(office):
    for age in (5, 6, 7):
        office.scan("scan.pdf", pdf(fault="passing"), age=age)
        office.tick(600)
    assert office.attempts()[-1] == "FAILED_FINAL"


def test_only_a_new_password_brings_a_protected_document_back():
    office = Office(passwords=("a", "b"))
    office.file(pdf(password="geheim"))
    assert office.told() == [("failed", "needs_password")]
    office.restart(passwords=("b", "a"))
    assert office.tick() == RunSummary(known=1, locked_earlier=1)
    office.restart(passwords=("a", "geheim"))
    office.tick()
    assert (office.statuses(), office.reports[0].source.passwords_tried) == (["filed"], "")


def test_the_summary_says_how_many_of_the_failed_only_want_a_password(office):
    office.scan("a.pdf", pdf("A", password="x"))
    office.scan("b.pdf", pdf("B", password="x"))
    office.scan("c.pdf", pdf("C", fault="final"))
    summary = office.run()
    assert (summary.counts, summary.locked, (summary + summary).locked) == ({Status.FAILED: 3}, 2, 4)
    later = office.tick()
    assert (later.failed_earlier, later.locked_earlier, (later + later).locked_earlier) == (1, 2, 4)


def test_the_log_has_a_pdf_that_only_wants_its_password_as_one_to_review(office, caplog):
    source = office.scan("a.pdf", pdf(password="x"))
    assert finished_text(office.run()) == "Run finished: 1 to review"
    assert caplog.messages == [f"{source}: to review (A password is needed.)"]


def test_a_new_password_brings_no_other_failure_back(office):
    office.file(pdf(fault="final"))
    office.restart(passwords=("geheim",))
    assert office.tick().counts == {}


@pytest.mark.parametrize(("fault", "result"), [("final", "FAILED_FINAL"), ("passing", "FAILED_RETRYABLE")])
def test_the_twin_of_a_failed_document_fails_with_it_unread(office, fault, result):
    office.scan("a.pdf", pdf(fault=fault))
    office.file(pdf(fault=fault), "b.pdf")
    assert (office.told(), office.attempts()) == ([("failed", "broken")] * 2, [result] * 2)
    assert len(office.reader.orders) == 1


def test_again_tries_what_has_failed_for_good(office):
    office.file(pdf(fault="final"))
    assert office.run(again=True).counts == {Status.FAILED: 1}


def test_a_filed_document_that_cannot_be_read_again_does_not_stay_failed_for_ever(office):
    office.file(pdf())
    office.reader.answer = lambda _result: done(DocumentFault(BROKEN))
    office.run(again=True)
    office.reader.answer = done
    office.retry.execute()
    office.tick()
    assert ("failed" in office.statuses(), list(office.filed())) == (False, [name()])


def test_retry_takes_each_failed_document_to_the_target_that_it_was_bound_for(office):
    office.file(pdf("A", password="x"), "a.pdf")
    office.disk.put(ROOT / "other" / "sub" / "b.pdf", pdf("B", password="x"))
    office.restart(recursive=True)
    office.run(source=ROOT / "other", target=ROOT / "other", move=True)
    office.scan("new.pdf", pdf("Neu"))
    office.restart(passwords=("x",))
    watcher = Watcher()
    assert office.retry.execute(observer=watcher) == RunSummary(Counter({Status.FILED: 2}), run_id=3)
    assert (list(office.filed()), list(office.disk.tree(ROOT / "other"))) == ([name("A")], [f"sub/{name('B')}"])
    assert (len(watcher.reports), sorted(office.inbox())) == (2, ["a.pdf", "new.pdf"])


def test_retry_can_be_limited_to_chosen_documents_and_follows_the_filing_mode(office):
    chosen = office.file(pdf("A", password="x"), "a.pdf")
    office.file(pdf("B", password="x"), "b.pdf")
    office.restart(passwords=("x",), filing_mode="move")
    office.retry.execute([chosen])
    assert (office.statuses(), list(office.inbox())) == (["filed", "failed"], ["b.pdf"])


def test_retry_closes_a_failed_document_whose_file_was_deleted(office):
    file = office.disk.put(ROOT / "downloads" / "x.pdf", b"<html>")
    office.run(files=(file,))
    office.disk.delete(file)
    office.retry.execute()
    assert office.statuses() == ["gone"]


def _failed_for_two_targets():
    office = Office(filing_mode="move")
    office.file(pdf(password="x"))
    office.run(target=ROOT / "other")
    office.restart(passwords=("x",))
    return office


def test_retry_sums_up_what_it_could_not_do():
    office = _failed_for_two_targets()
    office.mishaps.refuse("remove", INBOX)
    summary = office.retry.execute()
    assert (summary.sources_left, str(summary.problem)) == (2, "remove refused")
    assert office.retry.execute(list(office.entries())).known == 2


def test_retry_accounts_for_what_an_outage_left():
    office = _failed_for_two_targets()
    office.reader.answer = lambda _result: done(Unavailable("no worker"))
    assert office.retry.execute().left == 2


def test_a_cancelled_retry_begins_no_further_target():
    cancel = threading.Event()
    cancel.set()
    assert _failed_for_two_targets().retry.execute(cancel=cancel) == RunSummary(left=1, cancelled=True)


def test_the_models_answer_names_the_document_and_an_idle_run_does_not_call_it(office):
    model = Model(office)
    office.scan("a.pdf", pdf())
    office.scan("b.pdf", pdf("Mahnung"))
    office.tick()
    assert [(d.path.name, d.engine, d.source.sha256) for d in office.reports] == [
        (name("Neue Rechnung"), Engine.OPENAI, model.asked[0]),
        (name("Neue Mahnung"), Engine.OPENAI, model.asked[1]),
    ]
    office.tick()
    assert (model.begun, model.closed, office.reader.abandoned) == ([(START.date(), True)], 1, 0)


def test_what_cannot_be_read_is_not_sent_and_what_the_model_refuses_fails_alone(office):
    model = Model(office, B=DocumentFault(BROKEN))
    for title, fault in (("A", "final"), ("B", None), ("C", None)):
        office.scan(f"{title}.pdf", pdf(title, fault=fault))
    assert office.run().problem is None
    assert (office.told(), len(model.asked)) == ([("failed", "broken"), ("failed", "broken"), ("filed",)], 2)


def test_an_outage_costs_no_try_keeps_the_answers_and_takes_no_further_documents(office, monkeypatch):
    monkeypatch.setattr(conveyor, "_WINDOW", 4)
    model = Model(office, B=Unavailable("first"), C=Unavailable("second"))
    for title in "ABCDE":
        office.scan(f"{title}.pdf", pdf(title))
    summary = office.run()
    assert (summary.counts, summary.left, summary.known, str(summary.problem)) == ({Status.FILED: 2}, 3, 0, "first")
    assert (len(model.asked), office.attempts(), summary.cancelled) == (4, ["SUCCESS"] * 2, False)
    model.faults.clear()
    assert office.run().counts == {Status.FILED: 3}


def test_the_twin_of_a_document_that_met_an_outage_is_filed_or_skipped_later(office):
    model = Model(office, Rechnung=Unavailable("down"))
    office.scan("a.pdf", pdf())
    office.file(pdf(), "b.pdf")
    assert office.told() == [("waiting",)]
    model.faults.clear()
    office.run()
    assert (office.told(), len(office.filed())) == ([("filed",), ("duplicate",)], 1)


def test_an_unforeseen_error_with_one_document_does_not_block_the_inbox(office):
    Model(office, A=KeyError("unforeseen"))
    office.scan("a.pdf", pdf("A"))
    office.scan("b.pdf", pdf("B"))
    assert office.run().counts == {Status.FAILED: 1, Status.FILED: 1}
    (reason,) = office.reports[0].reasons
    assert (reason.code, reason.text()) == ("unforeseen", "Naming failed with an unforeseen error (KeyError).")
    assert list(office.disk.tree(TARGET)) == [name("Neue B")]


def test_reading_that_the_shutdown_cancels_ends_the_run_without_an_error(office):
    def cancelled(_result):
        future = Future()
        future.cancel()
        future.set_running_or_notify_cancel()
        office.app.guard.stopping.set()
        return future

    office.scan("scan.pdf", pdf())
    office.reader.answer = cancelled
    assert office.runs.execute(RunRequest()) == RunSummary(left=1, cancelled=True)
