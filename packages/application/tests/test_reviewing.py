import datetime as dt
from decimal import Decimal

import pytest
from fake_office import TARGET, name
from fake_reader import mail, pdf, xml

from umbenenner_application.errors import Unavailable, UsageError
from umbenenner_application.filing.changes import Action
from umbenenner_application.history.records import Status
from umbenenner_application.typed_amounts import typed_amount
from umbenenner_domain.fields import Direction, Kind

TEXT = "wir berechnen Ihnen für die Wartung Ihrer Heizung den folgenden Betrag"
UNSURE = {"reasons": ["sender_unsure"]}


def offered(office, document, **fields):
    offers = office.app.likewise.offers(office.correct(document, **fields).items[0])
    return {offer.document.fields.title: offer for offer in offers}


def test_a_sender_is_offered_to_those_with_its_name_or_its_identifiers_and_to_no_other_firm(office):
    first = office.file(pdf("A", "Bank", **UNSURE), "a.pdf")
    office.file(pdf("same name", "BANK", vat_id=[], **UNSURE), "b.pdf")
    office.file(pdf("same id", None, reasons=["no_sender", "no_date"]), "c.pdf")
    office.file(pdf("other firm", "Bank", vat_id=["DE999999995"], **UNSURE), "d.pdf")
    office.file(pdf("stranger", "Jemand", vat_id=[], **UNSURE), "e.pdf")
    office.file(pdf("sure of another", "Jemand", doubt=True), "f.pdf")
    office.file(pdf("filed", "Bank"), "g.pdf")
    offers = offered(office, first, sender="Werk")
    assert list(offers) == ["same name", "same id"]
    result = office.app.edit.amend({offer.document.id: offer.amendment for offer in offers.values()})
    assert [(item.after.fields.sender, item.after.status) for item in result.items] == [
        ("Werk", Status.FILED),
        ("Werk", Status.REVIEW),
    ]


@pytest.mark.parametrize(
    ("reason", "label", "settled"),
    [("date_rivals", "lieferung", True), ("date_rivals", "druck", False), ("date_in_future", "lieferung", False)],
)
def test_the_date_beside_the_same_label_is_offered_where_the_doubt_was_a_choice(office, reason, label, settled):
    first = office.file(pdf("A", doubt=True, labelled={"datum": "2026-03-14", "lieferung": "2026-03-01"}), "a.pdf")
    office.file(pdf("B", reasons=[reason], labelled={"datum": "2026-03-14", label: "2026-04-01"}), "b.pdf")
    offers = offered(office, first, date=dt.date(2026, 3, 1)).values()
    after = [offer.amendment.applied_to(offer.document) for offer in offers]
    assert [(d.fields.date, d.status) for d in after] == [(dt.date(2026, 4, 1), Status.FILED)] * settled


def test_a_changed_kind_and_direction_are_offered_and_a_mere_confirmation_is_not(office):
    first = office.file(pdf("A"), "a.pdf")
    office.file(pdf("B", doubt=True), "b.pdf")
    assert offered(office, first) == {}
    offer = offered(office, first, kind=Kind.OFFER, direction=Direction.OUT)["B"]
    after = offer.amendment.applied_to(offer.document)
    assert (after.fields.kind, after.fields.direction, after.status) == (Kind.OFFER, Direction.OUT, Status.REVIEW)


def test_the_scan_that_is_kept_gets_the_corrected_fields_of_the_first(office):
    first = office.file(pdf(text=TEXT), "a.pdf")
    office.file(pdf("Anderes", text="ein ganz anderer Brief vom selben Tag mit völlig anderen Worten"), "c.pdf")
    second = office.file(pdf(text=TEXT, doubt=True), "b.pdf")
    first = office.correct(first, title="Heizung").items[0].after
    before, scans = office.filed(), office.app.second_scans
    assert scans.with_first(second).first.document == first
    result, _kept = scans.keep_second(second, first)
    assert office.filed()[name("Heizung")] == pdf(text=TEXT, doubt=True)
    office.undo.execute(result.run_id)
    assert office.filed() == before


def test_of_two_doubtful_scans_the_one_that_is_kept_stays_in_review(office):
    first, second = (office.file(pdf(text=TEXT, doubt=True, copy=file), file) for file in ("a.pdf", "b.pdf"))
    office.app.second_scans.keep_second(second, first)
    assert (office.statuses(), office.app.second_scans.with_first(second)) == (["discarded", "review"], None)


def test_no_scan_is_discarded_in_favour_of_one_that_is_gone(office):
    first, second = (office.file(pdf(text=TEXT, copy=file), file) for file in ("a.pdf", "b.pdf"))
    office.disk.delete(second.path)
    with pytest.raises(UsageError):
        office.app.second_scans.keep_second(second, first)
    assert office.disk.stamp(TARGET / name())


def test_protected_files_wait_for_their_password_for_as_long_as_they_are_there(office):
    locked = office.file(pdf(password="geheim"), "a.pdf")
    attached = office.file(mail(mail(pdf("B", password="post"))), "b.eml")
    office.file(pdf(fault="final"), "c.pdf")
    assert office.reviews.locked() == [locked, attached]
    opened = [office.reviews.opens(entry, word) for entry in (locked, attached) for word in ("geheim", "post")]
    assert opened == [True, False, False, True]
    office.disk.delete(locked.source.path)
    assert office.reviews.locked() == [attached]


def test_the_scan_that_is_kept_takes_the_place_that_the_first_has_by_now(office):
    first, second = (office.file(pdf(text=TEXT, copy=file), file) for file in ("a.pdf", "b.pdf"))
    office.disk.mkdir(TARGET / "Steuer")
    office.disk.move(office.correct(first, number="7").items[0].after.path, TARGET / "Steuer/Meins.pdf")
    kept = office.app.second_scans.keep_second(second, first)[0].items[0].after
    assert (kept.file.path, kept.file.by_hand, kept.fields.number) == ("Steuer/Meins.pdf", True, "7")
    assert office.filed()["Steuer/Meins.pdf"] == pdf(text=TEXT, copy="b.pdf")


def test_the_first_scan_comes_back_where_the_second_cannot_be_renamed(office, monkeypatch):
    first, second = (office.file(pdf(text=TEXT, copy=file), file) for file in ("a.pdf", "b.pdf"))
    before, apply = office.filed(), office.app.filer.apply

    def refusing_to_rename(changes):
        return [Unavailable("It is open.")] if changes and changes[0].action is Action.RENAME else apply(changes)

    monkeypatch.setattr(office.app.filer, "apply", refusing_to_rename)
    with pytest.raises(Unavailable, match=r"^It is open\.$"):
        office.app.second_scans.keep_second(second, first)
    assert (office.filed(), office.statuses()) == (before, ["filed", "review"])


def test_a_sender_can_be_added_and_given_a_folder_ahead_of_its_first_document(office):
    office.app.senders.add(" Muster ")
    office.app.senders.set_folder("muster", "Firmen")
    office.app.senders.add("MUSTER")
    assert office.file(pdf()).file.path == f"Firmen/{name()}"


@pytest.mark.parametrize(
    ("text", "amount", "currency"),
    [
        ("12,5", "12.5", None),
        ("-1.234,50 €", "-1234.50", "EUR"),
        ("chf 1'200.00", "1200.00", "CHF"),
        ("7,-", "7.00", None),
    ],
)
def test_amounts_are_read_as_people_type_them(text, amount, currency):
    assert typed_amount(text) == (Decimal(amount), currency)


@pytest.mark.parametrize("text", ["1.234", "viel", "EUR", "1,2,3"])
def test_an_unclear_amount_is_refused(text):
    with pytest.raises(UsageError, match="with its cents"):
        typed_amount(text)


@pytest.mark.parametrize("corrected", [False, True])
@pytest.mark.parametrize("embedded", [False, True])
@pytest.mark.parametrize("xml_first", [False, True])
def test_an_e_invoice_never_gives_way_to_a_plain_pdf(office, xml_first, embedded, corrected):
    plain = ("re.pdf", pdf(number="7", text=TEXT))
    original = ("e.pdf", pdf(number="7", text=TEXT, embedded=True)) if embedded else ("re.xml", xml("7"))
    first, second = (office.file(content, file) for file, content in [plain, original][:: -1 if xml_first else 1])
    if corrected:
        first = office.correct(first, title="Heizung").items[0].after
    scans, before = office.app.second_scans, office.filed()
    losing, keeping = (scans.keep_second, scans.keep_first) if xml_first else (scans.keep_first, scans.keep_second)
    with pytest.raises(UsageError, match="is an e-invoice"):
        losing(second, first)
    assert office.filed() == before
    keeping(second, first)
    assert [content in office.filed().values() for _file, content in (plain, original)] == [False, True]


def test_an_e_invoice_that_took_the_place_of_a_scan_is_still_one_to_the_next_scan(office):
    scans, first = office.app.second_scans, office.file(pdf(number="7", text=TEXT), "a.pdf")
    first = office.correct(first, title="Heizung").items[0].after
    original = office.file(pdf(number="7", text=TEXT, embedded=True), "e.pdf")
    assert "its XML is the original" in original.reasons[0].text(str)
    kept = scans.keep_second(original, first)[0].items[0].after
    third = office.file(pdf(number="7", text=TEXT, copy="b"), "b.pdf")
    with pytest.raises(UsageError, match="The earlier one is an e-invoice"):
        scans.keep_second(third, kept)
