"""PDFs that the user deleted and has put back, after the history went on without them."""

import pytest
from fake_office import TARGET, Office, name
from fake_reader import appended, mail, pdf

from umbenenner_application.history.records import IN_TARGET, Query
from umbenenner_domain.fields import Engine

LETTER = pdf()
LONGER = LETTER + appended(title="Brief")
LONGEST = LONGER + appended(title="Vertrag")
MINE, OTHER = TARGET / "Steuer" / "Meins.pdf", TARGET / "Steuer" / "Anfang.pdf"


def in_target(office):
    list(office.app.history.every(Query()))
    return [(document.id, document.path) for document in office.store.entries(IN_TARGET)]


def test_a_pdf_that_two_closed_reviews_had_comes_back_as_the_newer_one_alone(office):
    doubtful = pdf(doubt=True)
    office.disk.delete(office.file(mail(doubtful), "post.eml").path)
    newer = office.file(doubtful)
    put_back = office.disk.delete(newer.path)
    assert (in_target(office), office.statuses()) == ([], ["removed", "removed"])
    put_back()
    assert in_target(office) == [(newer.id, newer.path)]


@pytest.mark.parametrize("also", [None, "a.pdf", "z.pdf"], ids=["alone", "after a download", "before a download"])
def test_an_attachment_is_a_duplicate_of_the_discarded_pdf_that_is_back(office, also):
    document = office.file(LETTER)
    office.app.discard.execute(document.id)
    office.disk.put(MINE, LETTER)
    office.scan("post.eml", mail(LETTER))
    if also:
        office.scan(also, LETTER)
    office.run()
    assert (set(office.told()), in_target(office)) == ({("duplicate",)}, [(document.id, MINE)])


def two_partial_copies(office):
    """The first was away while the second was filed."""
    first = office.file(LETTER)
    put_back = office.disk.delete(first.path)
    second = office.file(LONGER)
    put_back()
    return first, second


@pytest.mark.parametrize("named", [0, 1], ids=["the first", "the second"])
def test_a_source_that_grew_twice_keeps_the_name_that_the_user_gave_either_partial_copy(office, named):
    office.disk.move(two_partial_copies(office)[named].path, MINE)
    grown = office.file(LONGEST)
    assert (office.filed(), in_target(office)) == ({"Steuer/Meins.pdf": LONGEST}, [(grown.id, MINE)])


@pytest.mark.parametrize("corrected", [0, 1], ids=["the first", "the second"])
def test_it_has_the_correction_of_one_and_the_name_of_the_other(office, corrected):
    partials = two_partial_copies(office)
    office.correct(partials[corrected], title="Police")
    office.disk.move(partials[1 - corrected].path, MINE)
    grown = office.file(LONGEST)
    assert (grown.fields.title, grown.engine, office.filed()) == ("Police", Engine.USER, {"Steuer/Meins.pdf": LONGEST})


def test_where_the_user_has_named_both_the_fuller_one_is_replaced_and_the_other_stays(office):
    first, second = two_partial_copies(office)
    office.disk.move(first.path, OTHER)
    office.disk.move(second.path, MINE)
    office.file(LONGEST)
    assert office.filed() == {"Steuer/Anfang.pdf": LETTER, "Steuer/Meins.pdf": LONGEST}


def test_where_the_user_has_named_neither_both_give_way(office):
    two_partial_copies(office)
    office.file(LONGEST)
    assert office.filed() == {name("Vertrag"): LONGEST}


@pytest.mark.parametrize("doubt", [False, True], ids=["filed", "in review"])
def test_in_place_a_pdf_that_is_put_back_with_its_time_and_renamed_keeps_that_name(doubt):
    office = Office(source_folder=TARGET, filing_mode="move")
    document = office.file(content := pdf(doubt=doubt))
    put_back = office.disk.delete(document.path)
    office.run()
    put_back()
    office.disk.move(document.path, TARGET / "Meins.pdf")
    office.run()
    assert office.filed() == {"Meins.pdf": content}


@pytest.mark.parametrize("doubt", [False, True], ids=["filed", "in review"])
def test_in_place_one_with_a_time_that_no_run_has_seen_is_a_new_download(doubt):
    office = Office(source_folder=TARGET, filing_mode="move")
    document = office.file(content := pdf(doubt=doubt))
    office.disk.put(document.path, content, age=1000)
    office.disk.move(document.path, TARGET / "Meins.pdf")
    office.run()
    assert office.filed() == {document.file.path: content}
