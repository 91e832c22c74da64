"""Which files a run takes, and when."""

from collections import Counter

import pytest
from fake_office import INBOX, START, TARGET, Office, name
from fake_reader import BROKEN, appended, done, pdf

from umbenenner_application.errors import DocumentFault, Unavailable
from umbenenner_application.history.records import Status
from umbenenner_application.runs import settling
from umbenenner_application.runs.contract import RunSummary
from umbenenner_domain.fields import Engine

LETTER = pdf()
FULLER = LETTER + appended(text="Seite 2")
WRONG_CLOCKS = {"two hours ahead": -7200, "1980": 46 * 365 * 86400}


def test_a_pdf_is_filed_under_its_name_with_its_bytes_and_time(office):
    source = office.scan("SCAN.PDF", LETTER)
    assert office.run() == RunSummary(Counter({Status.FILED: 1}), run_id=1)
    assert (office.inbox(), office.filed()) == ({"SCAN.PDF": LETTER}, {name(): LETTER})
    assert office.disk.node(TARGET / name()).mtime_ns == office.disk.node(source).mtime_ns
    (document,) = office.reports
    assert document == office.stored(document)
    assert (document.source.path, document.path, document.source.size) == (
        source,
        TARGET / name(),
        len(LETTER),
    )
    assert (document.engine, document.updated_at, document.source.in_place) == (Engine.OFFLINE, START, False)
    assert office.attempts() == ["SUCCESS"]
    assert not office.disk.unflushed


def test_an_idle_run_opens_nothing_and_records_nothing(office):
    office.file(LETTER)
    office.disk.opened.clear()
    assert office.tick() == RunSummary(known=1)
    assert (office.disk.opened, office.reports, office.attempts()) == ([], [], ["SUCCESS"])


def test_a_touched_file_is_opened_once_and_stays_known(office):
    office.file(LETTER)
    office.scan("scan.pdf", LETTER, age=50)
    office.disk.opened.clear()
    assert [office.tick(), office.tick()] == [RunSummary(known=1)] * 2
    assert office.disk.opened == [INBOX / "scan.pdf", TARGET / name()]


def test_known_is_per_target_folder(office):
    office.file(LETTER)
    office.run(target=TARGET.parent / "other")
    assert office.disk.tree(TARGET.parent) == {f"archive/{name()}": LETTER, f"other/{name()}": LETTER}


@pytest.mark.parametrize("start", [b"", LETTER[:40], bytes(len(LETTER))], ids=["empty", "60 %", "zeros"])
def test_an_incomplete_file_waits_at_no_cost_and_is_then_filed_once_whole(office, start):
    office.scan("scan.pdf", start)
    for _tick in range(2):
        assert office.tick() == RunSummary(Counter({Status.WAITING: 1}))
        assert (office.told(), office.filed(), office.attempts()) == ([("waiting", "being_written")], {}, [])
    office.scan("scan.pdf", LETTER)
    office.tick()
    assert (office.filed(), office.statuses()) == ({name(): LETTER}, ["filed"])


@pytest.mark.parametrize("age", WRONG_CLOCKS.values(), ids=WRONG_CLOCKS)
def test_a_file_that_stays_broken_for_ten_minutes_fails_for_good(office, age):
    office.scan("scan.pdf", LETTER[:40], age=age)
    office.run()
    office.tick(599)
    assert office.told() == [("waiting", "being_written")]
    office.tick(1)
    assert (office.told(), office.attempts()) == ([("failed", "incomplete")], ["FAILED_FINAL"])
    office.retry.execute()
    assert office.attempts() == ["FAILED_FINAL"] * 2


def test_a_file_that_has_lain_broken_for_ten_minutes_fails_at_first_sight(office):
    office.scan("scan.pdf", LETTER[:40], touched=600)
    office.run()
    assert office.told() == [("failed", "incomplete")]


def test_a_slow_scan_that_keeps_growing_never_fails(office):
    for length in (20, 30, 40):
        office.scan("scan.pdf", LETTER[:length])
        office.tick(590)
    assert office.statuses() == ["waiting"]


@pytest.mark.parametrize("age", WRONG_CLOCKS.values(), ids=WRONG_CLOCKS)
def test_a_wrong_clock_delays_nothing(office, age):
    office.scan("scan.pdf", LETTER, age=age)
    office.run()
    assert (office.told(), office.clock.slept) == ([("filed",)], [])


@pytest.mark.parametrize(("age", "pause"), [(0.25, 0.75), (-0.5, 1)])
def test_files_written_just_now_come_last_after_one_short_wait(office, age, pause):
    office.scan("a.pdf", pdf("A"), age=age)
    office.scan("b.pdf", pdf("B"), age=0.5)
    office.scan("c.pdf", pdf("C"), age=1)
    office.run()
    assert [report.source.path.name for report in office.reports] == ["c.pdf", "a.pdf", "b.pdf"]
    assert office.clock.slept == [pytest.approx(pause, abs=1e-3)]


def test_a_file_that_changes_between_listing_and_reading_waits(office):
    office.scan("scan.pdf", LETTER)
    office.mishaps.before("load", lambda: office.scan("scan.pdf", FULLER))
    office.run()
    assert office.reports[0].reasons[0].text(str) == "The file is still being written."
    assert (office.told(), office.filed()) == ([("waiting", "being_written")], {})


def test_a_held_file_waits_and_is_filed_once_it_is_free(office):
    office.scan("scan.pdf", LETTER)
    office.mishaps.refuse("load", times=2)
    office.run()
    office.tick(599)
    assert (office.told(), office.attempts()) == ([("waiting", "unreadable")], [])
    office.tick()
    assert office.statuses() == ["filed"]


def test_a_file_that_stays_unreadable_fails_and_is_tried_again(office):
    office.scan("scan.pdf", LETTER)
    office.mishaps.refuse("load")
    office.run()
    office.tick(600)
    office.tick(60)
    assert (office.told(), office.attempts()) == ([("failed", "unreadable")], ["FAILED_RETRYABLE"] * 2)


def test_a_filed_source_that_was_held_for_a_moment_does_not_wait_for_ever(office):
    office.file(LETTER)
    office.scan("scan.pdf", LETTER, age=50)
    office.mishaps.refuse("load", times=1)
    for _tick in range(3):
        office.tick()
    assert "waiting" not in office.statuses()


@pytest.mark.parametrize(("content", "cause"), [(b"<html>Login</html>", "web page"), (b"PK\3\4", "not a PDF")])
def test_what_is_no_pdf_fails_at_once_with_its_cause(office, content, cause):
    document = office.file(content)
    assert (office.told(), office.attempts()) == ([("failed", "not_a_pdf")], ["FAILED_FINAL"])
    assert cause in document.reasons[0].text()
    assert office.tick(86400) == RunSummary(known=1, failed_earlier=1)


def test_a_file_past_the_size_limit_is_refused_unopened(office, monkeypatch):
    monkeypatch.setattr(settling, "MAX_PDF_BYTES", 2**20)
    office.scan("a.pdf", LETTER.ljust(2**20))
    office.scan("b.pdf", LETTER.ljust(2**20 + 1))
    office.run()
    assert office.told() == [("filed",), ("failed", "too_large")]
    assert office.reports[1].reasons[0].text().startswith("The file is larger than ")
    assert (office.reports[1].source.retry_at, office.disk.opened) == (None, [INBOX / "a.pdf"])


@pytest.mark.parametrize("content", [b"", b"<html>"], ids=["waiting", "failed"])
def test_a_troubled_file_that_the_user_deletes_is_closed(office, content):
    office.disk.delete(office.file(content).source.path)
    office.tick()
    assert office.statuses() == ["gone"]


def test_a_run_leaves_the_troubled_files_of_other_sources_open(office):
    elsewhere = office.disk.put(INBOX.parent / "stick" / "scan.pdf", b"")
    office.run(source=elsewhere.parent)
    office.disk.delete(elsewhere.parent)
    office.run()
    assert office.statuses() == ["waiting"]


def test_appended_pages_replace_the_partial_copy(office):
    office.file(LETTER)
    office.file(FULLER)
    assert (office.filed(), office.statuses()) == ({name(): FULLER}, ["gone", "filed"])
    assert office.store.details(2).text == "Seite 2"
    assert office.tick() == RunSummary(known=1)


def test_appended_pages_that_settle_a_doubt_take_the_document_out_of_review(office):
    start = pdf(doubt=True)
    office.file(start)
    document = office.file(content := start + appended(doubt=False, title="Vertrag"))
    assert (office.filed(), office.reports) == ({name("Vertrag"): content}, [document])


def test_appended_pages_keep_the_name_that_the_user_chose(office):
    office.correct(office.file(LETTER), title="Miete")
    document = office.file(content := LETTER + appended(doubt=True))
    assert (office.filed(), document.engine, document.reasons) == ({name("Miete"): content}, Engine.USER, ())


def test_a_partial_copy_that_was_edited_is_kept_beside_the_fuller_one(office):
    office.disk.put(office.file(LETTER).path, edited := LETTER + b"% note\n")
    office.file(FULLER)
    assert sorted(office.filed().values()) == sorted([edited, FULLER])


def test_a_partial_copy_that_is_edited_at_the_last_moment_is_not_overwritten(office):
    target = office.file(LETTER).path
    office.mishaps.before("write", lambda: office.disk.put(target, b"edited"))
    office.scan("scan.pdf", FULLER)
    assert str(office.run().problem) == f"{target} changed just now, and was left alone. Try again."
    office.run()
    assert sorted(office.filed().values()) == [FULLER, b"edited"]


def test_a_longer_version_under_another_name_replaces_nothing(office):
    office.file(LETTER)
    office.file(FULLER, "signed.pdf")
    assert sorted(office.filed().values()) == [LETTER, FULLER]


@pytest.mark.parametrize("move", [False, True])
def test_a_scanner_may_reuse_a_name_for_a_new_and_larger_document(office, move):
    office.file(LETTER, move=move)
    office.file(larger := pdf("Jahresabrechnung"), move=move)
    assert office.filed() == {name(): LETTER, name("Jahresabrechnung"): larger}


@pytest.mark.parametrize("together", [True, False], ids=["in one run", "in two runs"])
def test_the_same_bytes_twice_are_filed_once_and_the_second_source_stays(together):
    office = Office(filing_mode="move")
    office.scan("a.pdf", LETTER) if together else office.file(LETTER, "a.pdf")
    twin = office.file(LETTER, "b.pdf")
    assert (office.inbox(), office.filed()) == ({"b.pdf": LETTER}, {name(): LETTER})
    assert (twin.status, twin.path, twin.engine) == (Status.DUPLICATE, TARGET / name(), Engine.OFFLINE)
    assert (twin.fields.title, len(office.reader.orders)) == ("Rechnung", 1)
    assert office.tick() == RunSummary(known=1)


def test_a_moved_document_that_comes_again_under_its_old_name_is_a_duplicate(office):
    office.file(LETTER, move=True)
    office.file(LETTER, move=True)
    assert (office.told(), office.filed()) == ([("duplicate",)], {name(): LETTER})


def test_a_file_that_waited_becomes_a_duplicate_without_its_old_reason(office):
    office.file(LETTER, "a.pdf")
    office.mishaps.refuse("load", times=1)
    office.file(LETTER, "b.pdf")
    office.tick()
    assert (office.told(), office.statuses()) == ([("duplicate",)], ["filed", "duplicate"])


def test_bytes_whose_filed_copy_was_deleted_are_filed_anew(office):
    office.disk.delete(office.file(LETTER, "a.pdf", move=True).path)
    office.file(LETTER, "b.pdf")
    assert (office.told(), office.filed()) == ([("filed",)], {name(): LETTER})
    assert office.statuses().count("filed") == 1


def test_another_document_under_the_name_of_a_deleted_one_is_not_taken_for_its_copy(office):
    office.disk.delete(office.file(LETTER, "a.pdf", move=True).path)
    office.file(other := pdf(text="Zweite"), "b.pdf", move=True)
    office.file(LETTER, "c.pdf", move=True)
    assert office.filed() == {name(): other, name("Rechnung (2)"): LETTER}


@pytest.mark.parametrize("template", ["{date} - {sender} - {title}", "{year}/{title}"])
def test_after_the_loss_of_the_history_nothing_is_filed_twice(office, template):
    office.restart(template="{sender}/{title}")
    office.file(LETTER)
    office.file(doubtful := pdf("Brief", doubt=True), "unsure.pdf")
    office.scan("twin.pdf", LETTER)
    office.lose_history(template=template, filing_mode="move")
    office.run()
    assert office.told() == [("duplicate",)] * 3
    assert office.filed() == {"Muster/Rechnung.pdf": LETTER, "_Review/Brief.pdf": doubtful}
    assert (office.statuses(), office.attempts()) == (["filed", "duplicate", "review"], ["SUCCESS"] * 2)
    assert (len(office.inbox()), office.store.details(1).text) == (3, "Text")
    assert office.tick() == RunSummary(known=3)


def test_a_doubtful_document_that_the_user_has_filed_by_hand_needs_no_review(office):
    office.disk.put(TARGET / "Steuer" / "Beleg.pdf", doubtful := pdf(doubt=True))
    document = office.file(doubtful)
    assert (document.status, document.reasons, document.path) == (Status.FILED, (), TARGET / "Steuer" / "Beleg.pdf")


def test_a_copy_anywhere_in_the_target_is_found_and_only_files_of_its_size_are_opened(office):
    office.file(pdf("Erste"), "first.pdf")
    office.disk.put(TARGET / "Alt" / "Beleg.pdf", LETTER)
    unrelated = office.disk.put(TARGET / "Alt" / "x.pdf", pdf("Anders"))
    office.file(LETTER)
    assert (office.told(), len(office.filed())) == ([("duplicate",)], 3)
    assert unrelated not in office.disk.opened


def test_again_names_a_filed_document_anew_without_a_second_copy(office):
    first = office.file(LETTER)
    office.file(LETTER, "twin.pdf")
    office.restart(template="{title} {original}")
    office.run(again=True)
    assert office.told() == [("filed",), ("duplicate",)]
    assert (office.filed(), len(office.inbox())) == ({"Rechnung scan.pdf": LETTER}, 2)
    assert (office.statuses(), office.stored(first).path) == (["filed", "duplicate"], TARGET / "Rechnung scan.pdf")
    assert office.attempts() == ["SUCCESS"] * 2


def test_again_with_move_removes_the_source_of_an_earlier_copy(office):
    office.file(LETTER)
    office.run(again=True, move=True)
    assert (office.inbox(), office.filed()) == ({}, {name(): LETTER})


def test_appended_pages_wait_where_the_partial_copy_cannot_take_its_new_name(office):
    office.file(LETTER)
    office.mishaps.refuse("rename", times=1)
    office.scan("scan.pdf", fuller := LETTER + appended(title="Vertrag"))
    assert (str(office.run().problem), office.filed()) == ("rename refused", {name(): LETTER})
    office.tick()
    assert office.filed() == {name("Vertrag"): fuller}


@pytest.mark.parametrize(("source", "twin"), [(TARGET, "b.pdf"), (TARGET / "Eingang", "alt/b.pdf")])
def test_a_file_that_still_lies_in_the_source_is_not_taken_for_the_filed_copy(source, twin):
    office = Office(source_folder=source, filing_mode="move")
    office.scan(twin, LETTER)
    assert office.file(LETTER, "a.pdf").path == TARGET / name()


def test_a_filed_source_keeps_its_record_when_reading_it_again_fails(office):
    document = office.file(LETTER)
    office.reader.answer = lambda _result: done(DocumentFault(BROKEN))
    office.run(again=True)
    assert (office.told(), office.entries()) == ([("failed", "broken")], [document])


def test_naming_again_in_copy_mode_leaves_no_source_to_be_removed(office):
    office.file(LETTER)
    office.run(again=True)
    office.restart(filing_mode="move")
    assert (office.app.source_removal.left(), office.tick().sources_left, office.inbox()) == (
        0,
        0,
        {"scan.pdf": LETTER},
    )


def test_a_new_source_stays_where_its_folders_clock_cannot_be_read(office):
    office.scan("scan.pdf", LETTER)
    office.mishaps.refuse("time_in")
    assert (office.run(move=True).sources_left, office.inbox()) == (1, {"scan.pdf": LETTER})


def test_the_timer_reports_a_source_that_it_cannot_remove(office):
    office.restart(filing_mode="move")
    office.scan("scan.pdf", LETTER, age=10)
    office.run()
    office.clock.advance(60)
    back = office.disk.delete(TARGET)
    with pytest.raises(Unavailable):
        office.app.source_removal.execute()
    back()
    office.app.source_removal.execute()
    assert office.inbox() == {}


def test_a_source_whose_copy_was_edited_before_its_removal_stays_and_is_known(office):
    office.restart(filing_mode="move")
    office.scan("scan.pdf", LETTER, age=10)
    office.run()
    office.disk.put(TARGET / name(), pdf("Notiz"))
    office.tick()
    assert (office.tick(), office.inbox()) == (RunSummary(known=1), {"scan.pdf": LETTER})
