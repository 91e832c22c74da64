import threading
from concurrent.futures import Future
from decimal import Decimal

import pytest
from fake_office import TARGET, name
from fake_reader import done, pdf

from umbenenner_application.indexing import giving_way, reading_on

SCAN = pdf(pages=2, scanned=["eins", "zwei"], total="12.50", late_number="R-9")


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    for module, constant in ((giving_way, "GLANCE"), (reading_on, "GLANCE"), (reading_on, "REST")):
        monkeypatch.setattr(module, constant, 0.002)


def pages(office, document):
    return office.store.pages([document.id]).get(document.id)


def test_a_scan_is_read_and_gains_its_figures_but_keeps_its_name(office):
    office.restart(template="{date} - {sender} - {title} {amount}")
    document, steps = office.file(SCAN), []
    files = office.filed()
    assert (office.app.search.unread(), pages(office, document)) == (1, {1: "Text"})
    result = office.app.reading_on.execute(lambda *step: steps.append(step))
    assert (result.read, result.filled, result.troubled, result.cancelled, steps) == (1, 1, [], False, [(1, 1)])
    assert (office.app.search.unread(), pages(office, document)) == (0, {1: "eins", 2: "zwei"})
    fields = office.stored(document).fields
    assert (fields.amount, fields.number, fields.sender, office.filed()) == (Decimal("12.50"), "R-9", "Muster", files)
    assert (office.app.reading_on.execute().read, [run.kind for run in office.undo.runs()]) == (0, ["run"])


def test_naming_again_loses_nothing_that_was_read(office):
    document = office.file(SCAN)
    office.app.reading_on.execute()
    office.run(again=True)
    assert (office.stored(document).fields.amount, pages(office, document)[2]) == (Decimal("12.50"), "zwei")


@pytest.mark.parametrize("number", ["R-1", None])
def test_a_number_that_is_there_or_was_taken_out_stays_so(office, number):
    document = office.file(pdf(scanned=["eins"], number="R-0", late_number="R-9"))
    office.correct(document, number=number)
    assert office.app.reading_on.execute().filled == 0
    assert office.stored(document).fields.number == number


def test_after_a_restart_it_goes_on_where_it_was(office):
    document, cancel = office.file(pdf(pages=20, scanned=[f"S{number}" for number in range(1, 21)])), threading.Event()

    hanging = Future()

    def answer(page):
        if page.page.number < 17 or page.page.number == 20:
            return done(page)
        cancel.set()
        return hanging

    office.transcriber.answer, office.transcriber.abandon = answer, hanging.cancel
    assert office.app.reading_on.execute(cancel=cancel).cancelled
    assert (office.app.search.unread(), sorted(pages(office, document))) == (1, [*range(1, 15), 20])
    office.transcriber.answer, office.transcriber.recognised = done, []
    office.restart()
    office.app.reading_on.execute()
    assert (office.transcriber.recognised, office.app.search.unread()) == ([15, 16, 17, 18, 19], 0)


def test_a_run_cuts_a_page_short_which_is_read_after_it(office):
    document, hanging = office.file(SCAN), Future()

    def a_run_begins(_page):
        while not office.lock.try_acquire():
            pass
        office.transcriber.answer = done
        return hanging

    def abandon():
        if hanging.cancel() and office.transcriber.recognised == [1]:
            office.lock.close()

    office.transcriber.answer, office.transcriber.abandon = a_run_begins, abandon
    assert office.app.reading_on.execute().read == 1
    assert (office.transcriber.recognised, pages(office, document)) == ([1, 1, 2], {1: "eins", 2: "zwei"})


def test_a_page_that_fails_costs_no_other(office):
    document = office.file(pdf(pages=3, scanned=["eins", "?", "drei"], total="1"))
    (troubled,) = office.app.reading_on.execute().troubled
    assert (troubled.reason.code, pages(office, document)) == ("broken", {1: "eins", 3: "drei"})
    assert (office.app.search.unread(), office.stored(document).fields.amount) == (1, None)


def test_the_figures_are_filled_once_a_page_that_failed_is_read(office):
    document = office.file(SCAN)
    office.transcriber.answer = lambda page: done(page if page.page.number == 1 else ValueError())
    assert [each.reason.code for each in office.app.reading_on.execute().troubled] == ["unforeseen"]
    office.transcriber.answer = done
    assert (office.app.reading_on.execute().filled, office.stored(document).fields.amount) == (1, Decimal("12.50"))


@pytest.mark.parametrize(("typed", "amount"), [(None, "12.50"), ("7", "7")])
def test_a_subtotal_gives_way_to_the_total_and_a_typed_amount_does_not(office, typed, amount):
    document = office.file(pdf(pages=2, scanned=["eins", "zwei"], amount="5", total="12.50"))
    if typed:
        office.correct(document, amount=Decimal(typed))
    office.app.reading_on.execute()
    assert office.stored(document).fields.amount == Decimal(amount)


def test_a_scan_is_for_nobody_only_once_all_of_it_is_read(office):
    document = office.file(SCAN)
    office.restart(template="{concerns}/{title}", nobody="Allgemein")
    office.rename.execute()
    assert office.stored(document).status == "review"
    office.app.reading_on.execute()
    office.rename.execute()
    assert office.stored(document).file.path == "Allgemein/Rechnung.pdf"


def test_without_ocr_a_scan_stays_counted_until_that_is_on(office):
    office.restart(ocr=False)
    office.file(SCAN)
    assert (office.app.reading_on.execute().troubled, office.app.search.unread()) == ([], 1)
    assert office.transcriber.recognised == []
    office.restart(ocr=True)
    assert (office.app.reading_on.execute().read, office.app.search.unread()) == (1, 0)


def test_a_pdf_is_read_where_the_user_has_put_it_and_a_deleted_one_is_not_counted(office):
    moved, deleted = office.file(SCAN), office.file(pdf("Mahnung", scanned=["weg"]), "other.pdf")
    office.disk.rename(TARGET / name(), TARGET / "mine.pdf")
    office.disk.remove(deleted.path)
    result = office.app.reading_on.execute()
    assert [each.reason.code for each in result.troubled] == ["filed_copy_missing"]
    assert (pages(office, moved)[2], office.app.search.unread()) == ("zwei", 0)


def test_when_idle_it_reads_unless_it_is_paused(office, monkeypatch):
    office.file(SCAN)
    office.app.reading_on.pause(True)
    office.restart()
    cancel, looks = threading.Event(), []

    def is_paused():
        looks.append(office.app.search.unread())
        return len(looks) < 3

    assert office.app.reading_on.is_paused()
    monkeypatch.setattr(office.store, "is_paused", is_paused)
    office.app.reading_on.when_idle(cancel, lambda *_step: cancel.set())
    assert (looks[:3], office.app.search.unread()) == ([1, 1, 1], 0)


def with_layer(office, content=SCAN, **request):
    document = office.file(content, **request)
    office.restart(searchable_scans=True)
    assert office.app.reading_on.execute().layered == 1
    return office.stored(document)


LAYERED = SCAN + b"%eins zwei\n%%EOF\n"


def test_a_scan_that_was_read_earlier_gains_its_layer_without_being_read_again(office):
    office.file(SCAN)
    assert (office.app.reading_on.execute().layered, office.filed()) == (0, {name(): SCAN})
    office.restart(searchable_scans=True)
    result = office.app.reading_on.execute()
    assert (result.read, result.layered, office.filed(), office.transcriber.recognised) == (
        0,
        1,
        {name(): LAYERED},
        [1, 2],
    )
    assert (office.app.reading_on.execute().layered, [run.kind for run in office.undo.runs()]) == (0, ["run"])


@pytest.mark.parametrize("move", [False, True])
def test_undo_gives_the_source_back_as_it_came(office, move):
    with_layer(office, move=move)
    assert [item.left_alone for item in office.undo.execute().items] == [None]
    assert (office.filed(), office.inbox()) == ({}, {"scan.pdf": SCAN})


def test_a_source_is_removed_for_a_copy_that_has_gained_its_layer(office):
    with_layer(office)
    office.run(again=True, move=True)
    assert (office.filed(), office.inbox()) == ({name(): LAYERED}, {})


def test_a_correction_from_before_is_taken_back_and_what_was_read_stays(office):
    office.correct(office.file(SCAN), title="Strom")
    document = with_layer(office)
    office.undo.execute()
    assert (office.filed(), office.stored(document).fields.amount) == ({name(): LAYERED}, Decimal("12.50"))
    assert [item.left_alone for item in office.undo.execute().items] == [None]


def test_a_scan_that_was_renamed_in_place_is_no_new_arrival_with_its_layer(office):
    office.restart(source_folder=TARGET, filing_mode="move")
    with_layer(office)
    for again in (False, True):
        office.run(again=again)
        assert (office.filed(), office.statuses()) == ({name(): LAYERED}, ["filed"])


def test_an_edited_or_signed_scan_is_left_alone(office):
    edited, _signed = office.file(SCAN), office.file(pdf("Vertrag", scanned=["eins"], signed=True), "other.pdf")
    office.app.reading_on.execute()
    office.disk.remove(edited.path)
    office.disk.put(edited.path, SCAN + b"% a note\n")
    files = office.filed()
    office.restart(searchable_scans=True)
    assert (office.app.reading_on.execute().layered, office.filed(), office.store.layers(edited.id)) == (0, files, {})
