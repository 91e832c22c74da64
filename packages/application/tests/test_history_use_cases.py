"""Reviews and senders."""

from dataclasses import replace

import pytest
from fake_mishaps import Crash
from fake_office import INBOX, TARGET, Office, name
from fake_reader import pdf

from umbenenner_application.errors import UsageError
from umbenenner_application.filing import reviews
from umbenenner_application.history import queries
from umbenenner_application.history.records import SenderEntry, Status
from umbenenner_application.reading.ports import PageImage
from umbenenner_application.runs.contract import RunSummary


def test_reviews_are_listed_oldest_first_over_all_pages_of_the_history(office, monkeypatch):
    monkeypatch.setattr(queries, "_PAGE", 3)
    doubtful = [office.file(pdf(title, doubt=True), f"{title}.pdf") for title in "ABCD"]
    office.file(pdf())
    assert office.reviews.open_reviews() == doubtful


def test_a_review_that_the_user_deletes_is_closed_and_not_filed_again(office):
    document = office.file(pdf(doubt=True))
    office.disk.delete(document.path)
    assert office.reviews.open_reviews() == []
    assert office.stored(document) == replace(document, status=Status.REMOVED)
    assert office.run() == RunSummary(known=1)


@pytest.mark.parametrize("hindrance", ["target away", "busy"])
def test_a_review_stays_open_where_its_absence_proves_nothing(office, hindrance):
    document = office.file(pdf(doubt=True))
    office.disk.delete(TARGET if hindrance == "target away" else document.path)
    office.lock.held = hindrance == "busy"
    assert (office.reviews.open_reviews(), office.statuses()) == ([document], ["review"])


def test_a_review_that_a_killed_correction_has_moved_is_not_taken_for_deleted(office):
    document = office.file(pdf(doubt=True))
    office.mishaps.refuse("complete", kind=Crash)
    with pytest.raises(Crash):
        office.correct(document)
    office.restart()
    assert (office.reviews.open_reviews(), office.statuses()) == ([], ["filed"])


def test_a_page_is_drawn_with_the_users_passwords_or_refused_with_the_cause(monkeypatch):
    office = Office(passwords=("x",))
    file = office.scan("scan.pdf", content := pdf(password="x"))
    monkeypatch.setattr(reviews, "MAX_PDF_BYTES", len(content))
    assert office.reviews.page(file, 2, 100) == PageImage(100, 2, 300, content, 1)
    with pytest.raises(UsageError, match=r"^A password is needed\.$"):
        office.reviews.page(office.scan("other.pdf", pdf(password="y")), 1, 100)
    with pytest.raises(UsageError, match=r"^The PDF is no longer where it was filed\.$"):
        office.reviews.page(INBOX / "none.pdf", 1, 100)
    with pytest.raises(UsageError):
        office.reviews.page(office.scan("large.pdf", content + b" "), 1, 100)


@pytest.fixture
def senders(office):
    office.file(pdf(sender="Beispiel"), "a.pdf")
    office.correct(office.file(pdf(sender="Müller Bau"), "b.pdf"))
    return office.app.senders


def test_a_sender_is_found_in_any_spelling(senders):
    assert senders.all() == [SenderEntry("Beispiel", 1, False), senders.find(" MUELLER\tBAU")]
    with pytest.raises(UsageError, match=r"^There is no sender Niemand\. The command senders lists them\.$"):
        senders.find("Niemand")


def test_a_filter_means_the_sender_of_that_name_or_else_all_that_it_is_part_of(office, senders):
    office.file(pdf(sender="Beispiel Bau"), "c.pdf")
    assert senders.meant_by("beispiel") == ["Beispiel"]
    assert sorted(senders.meant_by("bau")) == ["Beispiel Bau", "Müller Bau"]
    assert sorted(senders.meant_by("beisp")) == ["Beispiel", "Beispiel Bau"]
    assert senders.meant_by("bau muell") == ["Müller Bau"]
    assert [senders.meant_by(text) for text in ("spiel", "-")] == [["spiel"], ["-"]]


def test_renaming_a_sender_teaches_the_new_name_and_leaves_the_files(office, senders):
    assert senders.rename("müller bau", " Bau\nNeu ") == (SenderEntry("Müller Bau", 1, True), "Bau Neu")
    taught, renamed = office.lessons()
    assert (taught.sender, renamed.sender, [value for _kind, value in renamed.identifiers]) == (
        "Bau Neu",
        "Bau Neu",
        ["mullerbau"],
    )
    assert name(sender="Müller Bau") in office.filed()
    with pytest.raises(UsageError, match=r"^The new name is empty\. Enter one\.$"):
        senders.rename("Beispiel", " - ")


def test_a_sender_is_added_once_and_needs_a_name(senders):
    assert [senders.add(text) for text in (" Neu\tBau", "NEU BAU")] == ["Neu Bau", "NEU BAU"]
    assert [entry.name for entry in senders.all()] == ["Beispiel", "Müller Bau", "Neu Bau"]
    with pytest.raises(UsageError, match=r"^The new name is empty\. Enter one\.$"):
        senders.add("-")


@pytest.mark.parametrize("folder", ["_review/Alt", "_Originale", "_Discarded"])
def test_no_sender_gets_one_of_the_programs_own_folders(senders, folder):
    with pytest.raises(UsageError) as refusal:
        senders.set_folder("Beispiel", folder)
    assert str(refusal.value) == (
        f"{folder} is one of the program's own folders. Give a folder inside the archive, such as Insurance/{{year}}."
    )


def test_a_sender_is_merged_only_into_one_that_exists_and_takes_its_spelling(senders):
    assert senders.merge("Müller Bau", "BEISPIEL")[1] == "Beispiel"
    with pytest.raises(UsageError):
        senders.merge("Beispiel", "Niemand")


def test_forgetting_a_sender_drops_its_lessons(office, senders):
    assert (senders.forget("MÜLLER BAU").name, office.lessons()) == ("Müller Bau", [])
