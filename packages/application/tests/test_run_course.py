"""The course of a run: its order, its bounds, cancelling, the dry run, the log and the last word on a name."""

import logging
import threading
from concurrent.futures import Future, wait
from dataclasses import replace

import pytest
from fake_office import INBOX, START, Office, Watcher, name
from fake_reader import VAT_ID, appended, pdf, photo

from umbenenner_application.errors import Busy
from umbenenner_application.history.records import RunKind, Status
from umbenenner_application.reading.ports import ReadingOrder
from umbenenner_application.runs import conveyor
from umbenenner_application.runs.contract import RunRequest, RunSummary
from umbenenner_domain.concerns import Client
from umbenenner_domain.senders.knowledge import Knowledge, Sighting

TEXT = "wir bestätigen Ihnen die Kündigung des Vertrags zum Ende des laufenden Jahres"
OTHER_TEXT = "anbei erhalten Sie unsere neuen Preise für Strom und Gas im kommenden Winter"
CLIENTS = (Client("Erika", ("Erika Mustermann",)), Client("Max", ("Max Mustermann",)))
CUT_SHORT = "The file is empty or ends too early. Unless it is still being written, it is broken."


@pytest.fixture
def busy_office(office, monkeypatch):
    """Five documents, in batches of two."""
    monkeypatch.setattr(conveyor, "BATCH", 2)
    for title in "EDCBA":
        office.scan(f"{title}.pdf", pdf(title))
    return office


def test_documents_are_reported_in_the_order_of_their_names_however_they_finish(busy_office, monkeypatch):
    answers = []

    def later(result):
        answers.append((Future(), result))
        return answers[-1][0]

    def finish_the_last(futures, _timeout):
        if answers:
            future, result = answers.pop()
            future.set_result(result)
        return wait(futures, 0)

    busy_office.reader.answer = later
    monkeypatch.setattr(conveyor, "wait", finish_the_last)
    watcher = Watcher()
    busy_office.runs.execute(RunRequest(), watcher)
    assert (watcher.total, [report.fields.title for report in watcher.reports]) == (5, list("ABCDE"))
    assert [(run.kind, run.started_at, run.changes) for run in busy_office.undo.runs()] == [(RunKind.RUN, START, 5)]


@pytest.mark.parametrize(("limit", "value"), [("_WINDOW", 3), ("_WINDOW_BYTES", 3 * len(pdf("A")))])
def test_only_so_many_documents_are_in_memory_at_once(busy_office, monkeypatch, limit, value):
    monkeypatch.setattr(conveyor, limit, value)
    read = []
    busy_office.runs.execute(RunRequest(), Watcher(lambda: read.append(len(busy_office.reader.orders))))
    assert read == [3, 3, 5, 5, 5]


@pytest.mark.parametrize("by", ["user", "shutdown"])
def test_a_cancelled_run_ends_after_its_batch_and_the_next_one_does_the_rest(busy_office, by):
    cancel = threading.Event()
    stop = cancel if by == "user" else busy_office.app.guard.stopping
    summary = busy_office.runs.execute(RunRequest(move=True), Watcher(stop.set), cancel)
    assert (summary.counts, summary.left, summary.cancelled, summary.sources_left) == ({Status.FILED: 2}, 3, True, 0)
    assert (len(busy_office.inbox()), busy_office.reader.abandoned, busy_office.lock.held) == (3, 1, False)
    busy_office.restart()
    assert busy_office.run().counts == {Status.FILED: 3}


def test_a_run_can_be_cancelled_while_a_document_hangs(office):
    cancel = threading.Event()
    office.reader.answer = lambda _result: (threading.Timer(0.01, cancel.set).start(), Future())[1]
    office.scan("scan.pdf", pdf())
    assert office.runs.execute(RunRequest(), None, cancel) == RunSummary(left=1, cancelled=True)


def test_a_cancel_after_the_last_document_cancels_nothing(office):
    cancel = threading.Event()
    office.scan("scan.pdf", pdf())
    assert office.runs.execute(RunRequest(), Watcher(cancel.set), cancel).cancelled is False


def test_a_second_run_is_refused_but_a_correction_may_slip_in(office):
    earlier = office.file(pdf(doubt=True), "a.pdf")
    office.scan("b.pdf", pdf("Brief"))

    def meanwhile():
        with pytest.raises(Busy):
            office.run()
        office.correct(earlier)

    office.runs.execute(RunRequest(), Watcher(meanwhile))
    assert set(office.filed()) == {name(), name("Brief")}


def test_a_dry_run_tells_what_the_real_run_does_and_changes_nothing(office, caplog):
    caplog.set_level(logging.DEBUG)
    office.file(pdf("Alt"), "grown.pdf")
    office.file(pdf("Berührt"), "touched.pdf")
    office.file(b"", "deleted.pdf")
    office.disk.delete(INBOX / "deleted.pdf")
    office.scan("touched.pdf", pdf("Berührt"), age=5)
    contents = [pdf(), pdf(), pdf(text="Zweite"), pdf(doubt=True), b"", b"<html>", pdf("Alt")]
    for number, content in enumerate(contents):
        office.scan(f"{number}.pdf", content)
    office.scan("grown.pdf", pdf("Alt") + appended(title="Neu"))
    office.mishaps.clear()
    caplog.clear()
    dry, told = office.run(move=True, dry_run=True), office.reports
    assert ([step for step, writes in office.mishaps.steps if writes], caplog.messages) == ([], [])
    assert dry == replace(office.run(move=True), run_id=None)
    assert [(d.source.path, d.status, d.path) for d in told] == [
        (d.source.path, d.status, d.path) for d in office.reports
    ]


def test_the_log_names_each_file_and_its_fate_but_quotes_no_document(office, caplog):
    caplog.set_level(logging.DEBUG)
    for file, content in {"a": pdf(), "b": pdf("Brief", doubt=True), "c": pdf(fault="final"), "d": b""}.items():
        office.scan(f"{file}.pdf", content)
    office.run()
    assert [(record.levelname, record.message) for record in caplog.records] == [
        ("INFO", f"{INBOX / 'a.pdf'}: filed"),
        ("INFO", f"{INBOX / 'b.pdf'}: to review (date_unsure)"),
        ("WARNING", f"{INBOX / 'c.pdf'}: failed (The reader gave up.)"),
        ("DEBUG", f"{INBOX / 'd.pdf'}: waiting ({CUT_SHORT})"),
    ]


@pytest.mark.parametrize("template", ["{title}", "{title} {amount}"])
def test_the_reader_is_told_the_settings_and_what_history_has_taught(template):
    office = Office(owner_names=("Erika",), owner_ids=("DE1",), passwords=("x",), ocr=False, template=template)
    office.correct(office.file(pdf(), "a.pdf"))
    office.file(pdf("Brief"), "b.pdf")
    lessons, sightings = (
        tuple(replace(lesson, titles=()) for lesson in office.lessons()),
        frozenset({Sighting(VAT_ID, "Muster")}),
    )
    knowledge = Knowledge(START.date(), ("Erika",), ("DE1",), lessons, sightings)
    assert office.reader.orders[-1] == ReadingOrder(knowledge, ("x",), False, "amount" in template)


@pytest.mark.parametrize("together", [True, False], ids=["in one run", "in two runs"])
def test_a_sender_keeps_its_first_spelling(office, together):
    (office.scan if together else lambda file, content: office.file(content, file))("a.pdf", pdf("A", "Muster Bau"))
    office.scan("b.pdf", pdf("B", "Beispiel"))
    office.file(pdf("C", "MUSTER BAU", doubt=True), "c.pdf")
    assert [document.fields.sender for document in office.reports[-2:]] == ["Beispiel", "Muster Bau"]


def test_a_first_document_in_review_sets_the_spelling_too_and_a_learned_one_is_kept(office):
    office.scan("a.pdf", pdf("A", "MUSTER", doubt=True))
    office.scan("b.pdf", pdf("B", "Muster"))
    office.file(pdf("C", "muster", learned=True), "c.pdf")
    assert [document.fields.sender for document in office.reports] == ["MUSTER", "MUSTER", "muster"]


@pytest.mark.parametrize(
    ("text", "told", "path"),
    [
        ("An Erika Mustermann", ("filed",), "Erika/Rechnung.pdf"),
        ("Erika Mustermann und Max Mustermann", ("review", "concerns_several"), "_Review/Rechnung.pdf"),
        ("An alle", ("review", "concerns_nobody"), "_Review/Rechnung.pdf"),
    ],
)
def test_a_document_is_filed_by_the_one_client_that_it_names(text, told, path):
    office = Office(clients=CLIENTS, template="{concerns}/{title}")
    office.file(pdf(text=text))
    assert (office.told(), list(office.filed())) == ([told], [path])


@pytest.mark.parametrize(
    ("facts", "path"),
    [
        ({"text": "An alle"}, "Sonst/Rechnung.pdf"),
        ({"text": "An alle", "pages": 2}, "_Review/Rechnung.pdf"),
        ({"text": "Erika Mustermann, Max Mustermann"}, "_Review/Rechnung.pdf"),
        ({"text": "Erika Mustermann, Max Mustermann", "recipient": "Erika Mustermann"}, "Erika/Rechnung.pdf"),
    ],
)
def test_only_what_was_read_whole_and_names_nobody_goes_to_the_folder_for_that(facts, path):
    office = Office(clients=CLIENTS, template="{concerns}/{title}", nobody="Sonst")
    assert office.file(pdf(**facts)).fields.concerns != "Sonst"
    assert list(office.filed()) == [path]


def test_no_client_is_no_doubt_where_the_template_does_not_ask():
    assert Office(clients=CLIENTS).file(pdf()).status is Status.FILED


@pytest.mark.parametrize("together", [True, False], ids=["in one run", "in two runs"])
def test_a_second_scan_goes_to_review_and_names_the_first(office, together):
    office.scan("a.pdf", pdf(text=TEXT)) if together else office.file(pdf(text=TEXT), "a.pdf")
    second = office.file(pdf(text=TEXT.replace("Ende", "Emde"), doubt=True), "b.pdf")
    assert office.told()[-1] == ("review", "date_unsure", "probable_duplicate")
    assert (
        second.reasons[1].text()
        == f"This looks like a second scan of {name()}. Compare the two, then confirm or discard this one."
    )


@pytest.mark.parametrize(
    "other", [{"date": "2026-04-14"}, {"number": "2"}, {"sender": "Beispiel"}, {"text": OTHER_TEXT}], ids="".join
)
def test_next_months_bill_is_no_second_scan(office, other):
    office.scan("a.pdf", pdf(text=TEXT))
    office.file(pdf(**{"text": TEXT + "."} | other), "b.pdf")
    assert office.statuses() == ["filed", "filed"]


@pytest.mark.parametrize("unknown", ["date", "sender"])
def test_documents_without_a_date_or_a_sender_are_not_compared(office, unknown):
    office.scan("a.pdf", pdf("A", text=TEXT, **{unknown: None}))
    office.file(pdf("B", text=TEXT, **{unknown: None}), "b.pdf")
    assert office.statuses() == ["filed", "filed"]


def test_a_second_scan_is_found_behind_another_letter_of_that_day(office):
    office.file(pdf(text=TEXT), "a.pdf")
    office.scan("b.pdf", pdf(text=OTHER_TEXT))
    office.file(pdf(text=TEXT + "."), "c.pdf")
    assert office.told() == [("filed",), ("review", "probable_duplicate")]


def test_a_letter_of_this_run_is_not_fetched_from_history_to_be_compared_again(office, monkeypatch):
    earlier = office.file(pdf(text="Preise"), "a.pdf")
    monkeypatch.setattr(conveyor, "BATCH", 1)
    fetched, details = set(), office.store.details
    monkeypatch.setattr(office.store, "details", lambda number: fetched.add(number) or details(number))
    for file, text in (("b.pdf", TEXT), ("c.pdf", OTHER_TEXT), ("d.pdf", TEXT + ".")):
        office.scan(file, pdf(text=text))
    office.run()
    assert office.told() == [("filed",), ("filed",), ("review", "probable_duplicate")]
    assert fetched == {earlier.id}


def test_a_rescan_is_no_second_scan_once_the_first_is_gone(office):
    office.disk.delete(office.file(pdf(text=TEXT), "a.pdf", move=True).path)
    office.file(pdf(text=TEXT + "."), "b.pdf", move=True)
    assert office.told() == [("filed",)]


def test_again_takes_no_document_for_its_own_second_scan(office):
    office.file(pdf(text=TEXT), "a.pdf")
    office.file(pdf(text=TEXT + "."), "b.pdf")
    office.file(pdf("Preise", text=OTHER_TEXT, doubt=True), "c.pdf")
    office.run(again=True)
    assert office.told() == [("filed",), ("review", "probable_duplicate"), ("review", "date_unsure")]


def test_again_never_takes_two_documents_for_second_scans_of_each_other(office):
    office.file(pdf(text=TEXT, doubt=True), "a.pdf")
    office.file(pdf(text=TEXT + "."), "b.pdf")
    office.run(again=True)
    assert office.told() == [("review", "date_unsure"), ("review", "probable_duplicate")]


def test_the_stored_text_is_bounded(office):
    document = office.file(pdf(text="x" * 20_001))
    details = office.store.details(document.id)
    assert (details.text, details.naming.dates[0].evidence[0].text) == ("x" * 20_000, "as printed")


def test_nothing_of_the_text_of_a_protected_pdf_is_stored():
    office = Office(passwords=("x",))
    details = office.store.details(office.file(pdf(text=TEXT, password="x")).id)
    candidates = (*details.naming.dates, *details.naming.senders)
    assert (details.text, [(e.text, e.page) for c in candidates for e in c.evidence]) == ("", [("", 1)] * 2)


@pytest.mark.parametrize(
    ("file", "content", "under_way"), [("{}.pdf", pdf, 3), ("{}.jpg", photo, 1)], ids=["PDFs", "photos"]
)
def test_only_so_many_bytes_are_under_way_and_a_photo_weighs_more(office, monkeypatch, file, content, under_way):
    monkeypatch.setattr(conveyor, "_WINDOW_BYTES", 3 * len(content("0")))
    for number in range(6):
        office.scan(file.format(number), content(str(number)))
    read = []
    office.runs.execute(RunRequest(), Watcher(lambda: read.append(len(office.reader.orders))))
    assert read == [under_way * (1 + number // under_way) for number in range(6)]


@pytest.mark.parametrize("field", ["amount", "concerns", "number"])
def test_the_reader_looks_further_only_for_what_the_template_needs(field):
    office = Office(template=f"{{title}} {{{field}}}", clients=(Client("Ida", ("Ida",)),))
    office.file(pdf())
    (order,) = office.reader.orders
    assert (order.need_amount, bool(order.knowledge.clients)) == (field == "amount", field == "concerns")
