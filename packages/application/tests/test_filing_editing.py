"""Changing, moving, discarding and summing many documents at once."""

import threading
from dataclasses import replace
from decimal import Decimal

import pytest
from fake_office import TARGET, Office, name
from fake_reader import pdf

from umbenenner_application.errors import Unavailable, UsageError
from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.history.overview import Column, Order
from umbenenner_application.history.records import Query, Status
from umbenenner_domain.fields import Direction, Engine, Kind
from umbenenner_domain.reasons import Reason


def filed(office, *titles):
    return [office.file(pdf(title), f"{title}.pdf").id for title in titles]


def alter(office, document_id, reasons=(), **fields):
    document = office.store.document(document_id)
    status = Status.REVIEW if reasons else Status.FILED
    reasons = tuple(Reason(code, code) for code in reasons)
    document = replace(document, fields=replace(document.fields, **fields), status=status, reasons=reasons)
    office.store.complete([Change(Action.NOTE, documents=(document,))])


def test_several_get_one_sender_and_one_undo_takes_it_back():
    office, told = Office(), []
    ids = filed(office, "A", "B", "C")
    result = office.app.edit.set_sender(ids[:2], " Werk ", told.append)
    assert sorted(office.filed()) == [name("C"), name("A", "Werk"), name("B", "Werk")]
    assert (told, [item.after.engine for item in told]) == (result.items, [Engine.USER] * 2)
    assert [taught.teaching.document_id for taught in office.store.teachings()] == ids[:2]
    assert office.app.edit.set_sender(ids[:2], "Werk").run_id is None
    office.undo.execute()
    assert (sorted(office.filed()), office.store.teachings()) == ([name("A"), name("B"), name("C")], [])
    with pytest.raises(UsageError, match="empty"):
        office.app.edit.set_sender(ids, " ")


def test_a_review_ends_only_when_none_of_its_doubts_is_left():
    office = Office()
    ids = filed(office, "A", "B", "C")
    for number, codes in zip(ids, (["no_sender"], ["no_sender", "date_unsure"], ["concerns_nobody"]), strict=True):
        alter(office, number, codes)
    office.app.edit.set_kind(ids, Kind.OFFER)
    assert (office.statuses(), {entry.fields.kind for entry in office.entries()}) == (["review"] * 3, {Kind.OFFER})
    office.app.edit.set_sender(ids, "Werk")
    assert (office.statuses(), len(office.store.teachings())) == (["filed", "review", "review"], 1)
    office.app.edit.set_client(ids, "Max")
    assert (office.statuses(), office.entries()[2].fields.concerns) == (["filed", "review", "filed"], "Max")
    office.app.edit.set_client(ids, "")
    assert {entry.fields.concerns for entry in office.entries()} == {None}


def test_moved_documents_stay_until_they_are_given_back_to_the_template():
    office = Office()
    ids = filed(office, "A", "B")
    alter(office, ids[1], ["no_date"])
    result = office.app.edit.move(ids, "Steuer/{jahr}")
    assert [item.left_alone and item.left_alone.code for item in result.items] == [None, "in_review"]
    alter(office, ids[1])
    office.rename.execute()
    assert sorted(office.filed()) == [name("B"), f"Steuer/2026/{name('A')}"]
    office.app.edit.move(ids, "")
    assert (sorted(office.filed()), office.entries()[0].file.by_hand) == ([name("A"), name("B")], False)


@pytest.mark.parametrize("folder", ["../away", "_Review", "{unknown}"])
def test_documents_are_moved_to_no_folder_that_is_not_the_archives(folder):
    office = Office()
    with pytest.raises(UsageError, match="inside the archive"):
        office.app.edit.move(filed(office, "A"), folder)


def test_documents_are_not_moved_into_an_inbox_in_the_archive():
    office = Office(source_folder=TARGET / "Scans")
    office.disk.mkdir(TARGET / "Scans")
    (item,) = office.app.edit.move(filed(office, "A"), "Scans/Alt").items
    assert item.left_alone.code == "folder_is_inbox"


def test_several_are_discarded_and_come_back_together():
    office = Office()
    ids = filed(office, "A", "B", "C")
    cancel = threading.Event()
    cancel.set()
    assert (office.app.discard.several(ids, None, cancel).cancelled, len(office.filed())) == (True, 3)
    office.app.discard.several(ids[:2])
    assert (list(office.filed()), office.statuses()) == ([name("C")], ["discarded", "discarded", "filed"])
    assert office.app.discard.several(ids[:2]).items == []
    office.undo.execute()
    assert sorted(office.filed()) == [name("A"), name("B"), name("C")]


def test_a_missing_file_is_reported_and_a_missing_archive_stops_all():
    office = Office()
    ids = filed(office, "A", "B")
    office.disk.delete(TARGET / name("A"))
    assert [bool(item.left_alone) for item in office.app.edit.set_sender(ids, "Werk").items] == [True, False]
    office.disk.move_folder(TARGET, TARGET.with_name("away"))
    with pytest.raises(Unavailable):
        office.app.edit.set_kind(ids, Kind.OFFER)


def test_adopted_files_stay_where_they_are():
    office = Office()
    office.disk.put(TARGET / "Meins.pdf", pdf())
    office.app.adopt.execute()
    ids = [entry.id for entry in office.entries()]
    results = office.app.edit.move(ids, "Steuer"), office.app.discard.several(ids), office.app.edit.set_sender(ids, "W")
    assert [result.items[0].left_alone and result.items[0].left_alone.code for result in results] == [
        *("adopted", "adopted", None)
    ]
    assert (list(office.filed()), office.entries()[0].fields.sender) == (["Meins.pdf"], "W")


def test_a_sum_keeps_directions_and_currencies_apart_and_counts_nothing_twice():
    office = Office()
    ids, euros = filed(office, *"ABCDEFG"), {"amount": Decimal("100.10"), "currency": "EUR", "number": "1"}
    alter(office, ids[0], **euros)
    alter(office, ids[1], ["probable_duplicate"], **euros)
    alter(office, ids[2], amount=Decimal(30), currency="EUR", kind=Kind.CREDIT_NOTE)
    alter(office, ids[3], amount=Decimal(5), currency="CHF")
    alter(office, ids[4], amount=Decimal(7), currency="EUR", direction=Direction.OUT)
    alter(office, ids[5], amount=None)
    alter(office, ids[6], **euros)
    office.app.discard.execute(ids[6])
    total = office.app.search.sum(Query())
    assert (total.ids, total.without_amount, len(total.doubles)) == (tuple(ids[:6]), 1, 1)
    assert total.amounts == {("in", "EUR"): Decimal("70.10"), ("in", "CHF"): 5, ("out", "EUR"): 7}
    assert office.app.search.sum(Query(ids=(ids[3],))).amounts == {("in", "CHF"): 5}
    assert office.app.search.sum(Query(statuses=(Status.DISCARDED,))).ids == ()


def test_sorted_hits_come_a_page_at_a_time():
    office = Office()
    for sender in ("Berta", "Cäsar", "Anton"):
        office.file(pdf(sender=sender), f"{sender}.pdf")
    pages = (office.app.search.sorted_hits(Query(limit=2), Order(Column.SENDER), start) for start in (0, 2))
    assert [[hit.entry.fields.sender for hit in page] for page in pages] == [["Anton", "Berta"], ["Cäsar"]]


def test_a_file_that_was_only_moved_stays_in_its_folder_and_gets_the_corrected_name(office):
    moved, named = office.file(pdf("A"), "a.pdf"), office.file(pdf("B"), "b.pdf")
    office.disk.move(named.path, named.path.with_name("Meins.pdf"))
    office.app.edit.move([moved.id, named.id], "Steuer")
    before = office.filed()
    result = office.app.edit.set_sender([moved.id, named.id], "Meier")
    assert sorted(office.filed()) == ["Steuer/2026-03-14 - Meier - A.pdf", "Steuer/Meins.pdf"]
    office.undo.execute(result.run_id)
    assert office.filed() == before


def test_a_sender_needs_a_name(office):
    with pytest.raises(UsageError, match=r"^The new name is empty\. Enter one\.$"):
        office.app.edit.set_sender(filed(office, "A"), " - ")


def test_a_new_sender_is_taught_only_by_pdfs_that_are_as_they_were_filed(office):
    ids = filed(office, "A", "B")
    office.disk.put(TARGET / name("B"), pdf("Anderes"))
    office.app.edit.set_sender(ids, "Werk")
    assert [bool(taught.teaching.lesson) for taught in office.store.teachings()] == [True, False]


def test_a_moved_document_gets_the_templates_name_unless_the_user_has_named_it_or_it_has_no_title(office):
    ids = filed(office, "A", "B", "C")
    office.disk.move(TARGET / name("B"), TARGET / "Meins.pdf")
    alter(office, ids[2], title=None)
    office.restart(template="{title}")
    office.app.edit.move(ids, "{sender}")
    assert sorted(office.filed()) == [f"Muster/{name('C')}", "Muster/A.pdf", "Muster/Meins.pdf"]
    assert office.app.edit.move(ids, "{sender}").run_id is None


@pytest.mark.parametrize("inbox", [TARGET, TARGET.parent, TARGET / "Eingang"], ids=["itself", "around", "inside"])
def test_an_inbox_keeps_documents_out_of_no_other_folder(inbox):
    office = Office(source_folder=inbox, filing_mode="move")
    office.app.edit.move(filed(office, "A"), "Amt")
    assert list(office.filed()) == [f"Amt/{name('A')}"]


def test_a_missing_pdf_keeps_its_fields(office):
    ids = filed(office, "A")
    office.disk.delete(TARGET / name("A"))
    (item,) = office.app.edit.set_kind(ids, Kind.LETTER).items
    assert (item.left_alone.code, office.entries()[0].fields.kind) == ("filed_copy_missing", Kind.INVOICE)
