"""The history as the user looks through it: where each PDF lies now, and what waits for a person."""

from collections import Counter
from dataclasses import replace

import pytest
from fake_office import INBOX, TARGET, Office, name
from fake_reader import mail, pdf, photo

from umbenenner_application.errors import UsageError
from umbenenner_application.filing.reviews import Locked
from umbenenner_application.history.overview import Counts
from umbenenner_application.history.records import Query, Status


def listed(office, *statuses):
    return [(entry.status.value, entry.path) for entry in office.app.history.every(Query(statuses=statuses))]


def test_a_client_is_named_as_the_history_spells_it(office):
    office.store.counts_for = lambda _query: Counts(clients=Counter(it.fields.concerns for it in office.entries()))
    with pytest.raises(UsageError, match=r"^No document concerns Ida\. The clients so far: –$"):
        office.app.history.client_named("Ida")
    for number, client in enumerate(["Müller", "Abel", "müller"]):
        office.correct(office.file(pdf(str(number)), f"{number}.pdf"), concerns=client)
    assert list(map(office.app.history.client_named, ["müller", "MÜLLER", "abel"])) == ["müller", "Müller", "Abel"]
    with pytest.raises(UsageError, match=r"The clients so far: Abel, Müller, müller$"):
        office.app.history.client_named("Ida")


def test_a_pdf_that_lies_where_it_was_filed_is_listed_without_being_opened():
    office = Office(template="{year}/{sender}/{title}")
    document = office.file(pdf())
    office.disk.opened.clear()
    assert (listed(office), office.app.history.followed(document)) == ([("filed", document.path)], document)
    assert office.disk.opened == []


def test_one_that_was_moved_is_listed_in_its_new_place(office):
    first, second = office.file(pdf("A"), "a.pdf"), office.file(pdf("B"), "b.pdf")
    office.disk.move(first.path, TARGET / "Steuer/a.pdf")
    assert listed(office) == [("filed", second.path), ("filed", TARGET / "Steuer/a.pdf")]
    office.disk.move(second.path, TARGET / "Steuer/b.pdf")
    assert office.app.history.followed(second).path == TARGET / "Steuer/b.pdf"


@pytest.mark.parametrize("folder", ["_Review", "Steuer"])
def test_a_review_that_is_put_back_elsewhere_is_found_by_the_whole_list_alone(office, folder):
    document = office.file(content := pdf(doubt=True))
    office.disk.delete(document.path)
    assert office.app.history.followed(document).status is Status.REMOVED
    path = office.disk.put(TARGET / folder / name(), content)
    status = "review" if folder == "_Review" else "removed"
    assert office.app.history.followed(document).status.value == status
    assert listed(office, Status.REVIEW) == [("review", path)] * (folder == "_Review")
    assert listed(office, Status.FILED, Status.REVIEW) == [("review" if folder == "_Review" else "filed", path)]


def test_what_cannot_be_looked_up_is_shown_as_recorded(office):
    document = office.file(pdf(doubt=True))
    office.disk.delete(document.path)
    office.mishaps.refuse("stamp")
    office.mishaps.refuse("names_in")
    assert (office.app.history.followed(document), listed(office)) == (document, [("review", document.path)])


def test_a_duplicate_points_to_where_the_first_lies_now(office):
    office.file(pdf("Anderes"), "other.pdf")
    first = office.file(pdf())
    duplicate = office.file(pdf(), "again.pdf")
    office.disk.move(first.path, TARGET / "Meins.pdf")
    assert office.app.history.followed(duplicate).copy_of.path == TARGET / "Meins.pdf"


def test_a_document_has_its_text_and_its_attempts(office):
    history, document = office.app.history, office.file(pdf(text="Wortlaut"))
    assert (history.details(document.id).text, history.count(Status.FILED)) == ("Wortlaut", 1)
    assert [attempt.result.value for attempt in history.attempts(document)] == ["SUCCESS"]


def test_a_stray_copy_is_not_the_document_and_an_edited_pdf_still_is(office):
    document = office.file(pdf())
    with pytest.raises(UsageError, match=r"Kopie.pdf is not a filed document\. The command history lists them\.$"):
        office.app.history.find(office.disk.put(TARGET / "Kopie.pdf", pdf()))
    office.disk.delete(TARGET / "Kopie.pdf")
    assert office.app.history.find(office.disk.put(document.path, pdf("Notiz"))) == document


def test_of_the_scans_that_came_under_one_name_the_latest_is_meant():
    office = Office(filing_mode="move")
    office.file(mail(pdf("A"), pdf("B")), "post.eml")
    with pytest.raises(UsageError, match=r"eml has several documents\. Give the filed PDF of the one that you mean\.$"):
        office.app.history.find(INBOX / "post.eml")
    office.file(mail(pdf("C")), "post.eml")
    assert office.app.history.find(INBOX / "post.eml").fields.title == "C"


def test_a_correction_keeps_what_a_field_has_gained_since_the_user_saw_it(office):
    document = office.file(pdf())
    office.correct(document, number="7")
    office.corrections.execute(document.id, replace(document.fields, title="Neu"), seen=document.fields)
    assert office.stored(document).fields == replace(document.fields, number="7", title="Neu")


def test_a_pdf_that_only_wants_its_password_waits_for_a_person_while_it_lies_there(office):
    files = {"a": pdf("A", password="x"), "b": pdf("B", password="x"), "c": pdf(fault="final"), "d": pdf(doubt=True)}
    for stem, content in files.items():
        office.scan(f"{stem}.pdf", content)
    assert office.reviews.attention() == (0, 0)
    office.run()
    assert office.reviews.attention() == (3, 1)
    assert [entry.source.path.stem for entry in office.reviews.locked()] == ["a", "b"]
    office.disk.delete(INBOX / "a.pdf")
    assert office.reviews.attention() == (2, 2)
    office.mishaps.refuse("stamp")
    assert office.reviews.locked() == []


@pytest.mark.parametrize("file", ["scan.pdf", "post.eml", "forwarded.eml"])
def test_a_password_is_tried_on_the_pdf_or_on_those_of_a_mail(office, file):
    locked = pdf(password="x")
    entry = office.file({"scan.pdf": locked, "post.eml": mail(locked), "forwarded.eml": mail(mail(locked))}[file], file)
    assert [office.reviews.opens(entry, *typed) for typed in ((), ("y",), ("x",))] == [False, False, True]
    office.restart(passwords=("x",))
    assert office.reviews.opens(entry)


def test_only_a_missing_password_counts_as_locked(office):
    with pytest.raises(Locked):
        office.reviews.words(office.scan("a.pdf", pdf(password="x")), 1)
    with pytest.raises(UsageError, match=r"^The reader gave up\.$") as refusal:
        office.reviews.opens(office.file(pdf(fault="final")))
    assert refusal.type is UsageError
    assert office.reviews.words(office.scan("b.pdf", pdf(text="Wort")), 1).spans[0].text == "Wort"
    assert office.reviews.opens(office.file(mail(photo()), "post.eml"))
