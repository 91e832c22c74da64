"""What may happen beside a run, and what an undecided step holds up."""

import logging
from concurrent.futures import CancelledError, Future

import pytest
from fake_disk import ROOT
from fake_mishaps import Crash
from fake_office import INBOX, TARGET, Office, name
from fake_reader import mail, pdf

from umbenenner_application.errors import Busy, Unavailable
from umbenenner_application.filing.exchange import awaited
from umbenenner_application.history.records import Query, Status


def crash(office, step, action, path=None):
    office.mishaps.refuse(step, path, kind=Crash)
    with pytest.raises(Crash):
        action()
    office.restart()


def test_looking_and_discarding_slip_in_beside_a_run_of_this_process(office):
    first, second = office.file(pdf("A"), "a.pdf"), office.file(pdf("B"), "b.pdf")
    office.disk.move_folder(TARGET, moved := TARGET.with_name("moved"))
    office.disk.move(moved / name("A"), moved / "Meins.pdf")
    office.restart(target_folder=moved)
    office.lock.held = True
    with pytest.raises(Busy, match=r"^Another run is active\. Try again when it has ended\.$"):
        office.app.history.find(moved / name("B"))
    office.lock.held = False
    with office.app.guard.hold():
        assert office.app.history.followed(first).path == moved / "Meins.pdf"
        office.app.discard.execute(second.id)
    assert (office.stored(first).path, office.statuses()) == (moved / "Meins.pdf", ["filed", "discarded"])


def test_a_document_is_shown_as_it_is_now(office):
    document = office.file(pdf())
    office.correct(document, number="7")
    assert office.app.history.followed(document).fields.number == "7"


def test_a_moved_target_is_found_by_a_pdf_in_one_of_its_folders():
    office = Office(template="{year}/{title}")
    document = office.file(pdf())
    office.disk.move_folder(TARGET, moved := ROOT / "usb")
    assert office.app.history.find(moved / "2026/Rechnung.pdf").id == document.id
    assert office.stored(document).source.target == moved


def test_a_duplicate_is_not_one_of_what_came_under_its_name_before(office):
    first = office.file(mail(pdf("A")), "a.eml")
    office.file(mail(pdf("Zweite")), "b.eml")
    office.file(mail(pdf("A")), "b.eml")
    (duplicate,) = office.app.history.search(Query(statuses=(Status.DUPLICATE,)))
    assert duplicate.copy_of.id == first.id


@pytest.mark.parametrize("dry_run", [False, True])
def test_a_preview_of_renaming_finishes_nothing_that_a_crash_has_left(office, dry_run):
    office.scan("scan.pdf", pdf())
    crash(office, "end the rename", office.run)
    office.rename.execute(dry_run)
    assert len(office.store.pending()) == dry_run


def test_a_step_that_waits_for_its_inbox_holds_up_no_later_step_and_none_of_its_numbers_is_given_again(office, caplog):
    office.disk.mkdir(other := ROOT / "usb")
    office.disk.put(other / "post.eml", mail(pdf("A"), pdf("B")))
    crash(office, "rename", lambda: office.run(source=other), TARGET / name("B"))
    back = office.disk.delete(other)
    office.scan("scan.pdf", pdf("C"))
    crash(office, "rename", office.run, TARGET / name("C"))
    with caplog.at_level(logging.WARNING):
        office.run()
    assert caplog.messages == [f"An interrupted step was cleared: {TARGET / name('C')}"]
    (waiting,) = office.store.pending()
    assert office.reports[0].id > max(document.id for document in waiting.documents)
    back()
    caplog.clear()
    office.run(source=other)
    assert office.statuses() == ["filed"] * 3
    assert caplog.messages == [f"An interrupted step was cleared: {TARGET / name('A')}"]


def test_a_step_of_one_plain_file_is_decided_while_another_computer_is_filing(office):
    office.scan("scan.pdf", pdf())
    crash(office, "rename", office.run)
    office.disk.lock(TARGET / ".pdf-umbenenner.lock")
    office.rename.execute()
    assert office.store.pending() == []


@pytest.mark.parametrize(("fate", "status"), [("deleted", Status.REMOVED), ("moved", Status.FILED)])
def test_a_document_whose_path_goes_to_another_is_looked_for_first(office, fate, status):
    first = office.file(pdf(number="1"), "a.pdf")
    office.disk.move(first.path, (TARGET if fate == "moved" else INBOX.parent) / "Meins.pdf")
    second = office.file(pdf(number="2"), "b.pdf")
    now = office.stored(first)
    assert (second.path, now.status, now.path.name == "Meins.pdf") == (first.path, status, fate == "moved")


def test_a_name_that_is_taken_meanwhile_leaves_no_folder_of_the_first_try():
    office = Office(template="{title}/{title}")
    office.scan("post.eml", mail(pdf("A"), pdf("B")))
    office.mishaps.before("rename", lambda: office.disk.put(TARGET / "B/B.pdf", b"x"), TARGET / "B")
    office.run()
    assert sorted(office.filed()) == ["A/A.pdf", "B/B (2).pdf", "B/B.pdf", "_Originals/post.eml"]


def test_a_reader_that_was_stopped_is_no_fault_of_the_document():
    (future := Future()).set_exception(CancelledError())
    with pytest.raises(Unavailable, match=r"^Reading was cancelled\. Please try again\.$"):
        awaited(future)
