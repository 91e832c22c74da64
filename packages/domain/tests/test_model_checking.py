import datetime as dt
from dataclasses import replace

import pytest

from umbenenner_domain.fields import Direction, Engine, Fields, Kind
from umbenenner_domain.model.answer import Answer
from umbenenner_domain.model.checking import checked, is_worth_asking
from umbenenner_domain.naming.dating.senses import Sense
from umbenenner_domain.naming.result import Candidate, Evidence, Naming
from umbenenner_domain.reading import EInvoice, Page, Reading, Span
from umbenenner_domain.reasons import Reason
from umbenenner_domain.senders.knowledge import DateHabit, Knowledge, Lesson

day = dt.date.fromisoformat
LINES = (
    *("Beispiel Bau Nord GmbH", "Muster Handel AG", "Erika Mustermann", "Kundennummer 12 345 678"),
    *("14.03.2026", "20.03.2026", "12/06/2023", "02.01.2024", "01.02.2024"),
    *("08.10.2026", "09.10.2026", "16.10.1966", "15.10.1966"),
)
PAGE = Page(1, 600, 800, tuple(Span(text, 70, 40 * n, 200, 40 * n + 10, 10) for n, text in enumerate(LINES)))
READING = Reading((PAGE,), 1)
KNOWLEDGE = Knowledge(day("2026-10-01"))
PLACE = Evidence(1, (0, 0, 1, 1), "as printed", "why")
SURE = Naming(
    Fields(day("2026-03-14"), "Beispiel Bau", Kind.INVOICE, "Rechnung 7", "7"),
    dates=(Candidate(day("2026-03-14"), 0.97, (PLACE,), "datum"),),
    senders=(Candidate("Beispiel Bau", 0.97, (PLACE,)),),
)
NO_DATE, NO_SENDER = Reason("date_unsure", "?"), Reason("sender_unsure", "?")
OFFERED = ("2026-03-14", "2026-03-20", "2026-10-08", "1966-10-16")
DATES = tuple(Candidate(day(date), 0.5, (PLACE,), "datum") for date in OFFERED)
SENDERS = tuple(Candidate(name, 0.5, (PLACE,)) for name in ("Beispiel Bau", "Muster Handel"))
UNSURE = replace(SURE, reasons=(NO_DATE, NO_SENDER), dates=DATES, senders=SENDERS)
UNDATED = replace(SURE, reasons=(NO_DATE,), dates=DATES)
NAMELESS = replace(SURE, reasons=(NO_SENDER,), senders=SENDERS)
AGREEING = Answer("2026-03-14", "BEISPIEL BAU GmbH", "invoice", "Dachreparatur")


def check(naming=SURE, reading=READING, knowledge=KNOWLEDGE, known=(), **given):
    return checked(AGREEING._replace(**given), Engine.OPENAI, reading, naming, knowledge, known)


def doubts(naming):
    assert all(value in reason.text() for reason in naming.reasons for value in reason.values)
    return [(reason.code, *reason.values) for reason in naming.reasons]


def dated(*arguments, **given):
    naming = check(*arguments, **given)
    return (str(naming.fields.date), *doubts(naming))


def sent(*arguments, **given):
    naming = check(*arguments, **given)
    return (naming.fields.sender, *doubts(naming))


def test_an_answer_that_agrees_brings_its_title_and_kind_and_settles_doubts():
    naming = check(kind="Credit Note")
    assert naming.fields == replace(SURE.fields, title="Dachreparatur", kind=Kind.CREDIT_NOTE)
    assert (naming.engine, naming.reasons, naming.confidence) == (Engine.OPENAI, (), 0.998)
    other = Reason("other", "?")
    assert check(replace(UNSURE, reasons=(*UNSURE.reasons, other))).reasons == (other,)
    assert check(UNSURE).confidence == 0.937
    assert check(kind="poem").fields.kind is check(kind=None).fields.kind is Kind.INVOICE


@pytest.mark.parametrize(
    ("given", "title"),
    [
        (None, "Rechnung 7"),
        ("../..", "Rechnung 7"),
        ("Beispiel Bau GmbH", "Rechnung 7"),
        ("Beispiel Bau GmbH Angebot", "Beispiel Bau GmbH Angebot"),
        ("Rechnung 99999", "Rechnung 7"),
        ("Rechnung 12345678 für 2031", "Rechnung 12345678 für 2031"),
        ("../ \\Xylophon.pdf", "Xylophon"),
        ("Wort " * 20, "Wort " * 11 + "Wort"),
    ],
)
def test_a_title_is_short_and_invents_no_number(given, title):
    assert check(title=given).fields.title == title


@pytest.mark.parametrize("given", ["gestern", "2017-03-00", "2026-03-15", "12/06/2023"])
def test_a_date_that_is_not_printed_is_not_used(given):
    assert dated(date=given) == dated(UNDATED, date=given) == ("2026-03-14", ("date_not_printed", given))


@pytest.mark.parametrize("given", ["2026-03-20", "2026-03-20T00:00:00Z", "20.03.2026", "20. März 2026"])
def test_another_printed_date_settles_a_doubt_but_is_disputed_where_the_page_is_clear(given):
    assert dated(UNDATED, date=given) == ("2026-03-20",)
    assert dated(date=given) == ("2026-03-20", ("date_disputed", "2026-03-20", "2026-03-14"))


def test_the_models_value_leads_the_candidates_with_its_place_on_the_page():
    naming = check(date="2026-03-20", sender="Muster Handel")
    for (first, second), value, text in [
        (naming.dates, day("2026-03-20"), "20.03.2026"),
        (naming.senders, "Muster Handel", "Muster Handel AG"),
    ]:
        assert (first.value, first.evidence[0].text, second.confidence) == (value, text, 0.97)
        assert first.confidence == pytest.approx(30 / 79)


def test_finding_nothing_is_a_disagreement_or_leaves_the_doubt():
    assert dated(date=None) == ("2026-03-14", ("date_missed", "2026-03-14"))
    assert sent(sender=None) == ("Beispiel Bau", ("sender_missed", "Beispiel Bau"))
    assert [code for code, *_ in doubts(check(UNSURE, date=None, sender=None))] == ["date_rivals", "sender_rivals"]


def test_what_the_model_alone_finds_on_the_page_is_offered_for_review():
    empty = Naming(Fields(), reasons=(Reason("no_date", "?"), Reason("no_sender", "?")))
    naming = check(empty)
    assert naming.fields == Fields(day("2026-03-14"), "Beispiel Bau", Kind.INVOICE, "Dachreparatur")
    assert doubts(naming) == [("date_unsure", "2026-03-14"), ("sender_unsure", "Beispiel Bau")]


def test_repeating_a_value_does_not_settle_an_objection_to_it():
    incomplete, enclosed = Reason("sender_incomplete", "?"), Reason("date_other_meaning", "?")
    assert check(replace(SURE, reasons=(enclosed, incomplete))).reasons == (enclosed, incomplete)
    order = Reason("date_order", "?", ("x", "2026-03-14", "2026-03-20"))
    assert check(replace(UNDATED, reasons=(order,)), date="2026-03-20").reasons == (order,)


def test_a_date_far_from_today_stays_in_doubt():
    for given in ("2026-10-08", "1966-10-16"):
        assert dated(UNDATED, date=given) == (given,)
    for given in ("2026-10-09", "1966-10-15"):
        assert dated(UNDATED, date=given) == (given, ("date_implausible", given))


def offering(*dates, why="why"):
    places = (replace(PLACE, why=why), replace(PLACE, why=Sense.CITED.value))
    return replace(UNDATED, dates=tuple(Candidate(day(date), 0.5, places) for date in dates))


def test_the_model_does_not_decide_the_order_of_day_and_month():
    for naming in (offering("2023-06-12"), offering("2023-12-06", "2023-06-12")):
        assert dated(naming, date="2023-12-06") == ("2023-12-06", ("date_disputed", "2023-12-06", "2023-06-12"))
    assert dated(offering("2023-12-06"), date="2023-12-06") == ("2023-12-06",)
    assert dated(offering("2024-01-02", "2024-02-01"), date="2024-02-01") == ("2024-02-01",)


def test_a_date_that_the_page_labels_as_something_else_stays_in_doubt():
    cited = offering("2026-03-20", why=Sense.CITED.value)
    assert dated(cited, date="2026-03-20") == ("2026-03-20", ("date_other_meaning", "2026-03-20"))
    assert dated(replace(cited, dates=(*cited.dates, DATES[0]))) == ("2026-03-14",)


def test_a_sender_that_is_not_printed_is_not_used():
    assert sent(sender="Fremd AG") == ("Beispiel Bau", ("sender_not_printed", "Fremd AG"))
    assert sent(NAMELESS, sender="Beispiel Bau Süd") == ("Beispiel Bau", ("sender_not_printed", "Beispiel Bau Süd"))


def test_another_printed_sender_settles_a_doubt_but_is_disputed_where_the_page_is_clear():
    assert sent(NAMELESS, sender="../Muster Handel AG") == ("Muster Handel",)
    assert sent(sender="Muster Handel") == ("Muster Handel", ("sender_disputed", "Muster Handel", "Beispiel Bau"))


def test_the_owner_or_the_recipient_is_not_the_sender():
    held = ("Beispiel Bau", ("sender_is_addressee", "Erika Mustermann"))
    for field in ("owner_names", "probable_owners"):
        knowledge = replace(KNOWLEDGE, **{field: ("Erika Mustermann",)})
        assert sent(NAMELESS, knowledge=knowledge, sender="Erika Mustermann") == held
    assert sent(replace(NAMELESS, recipient="Erika Mustermann"), sender="Erika Mustermann") == held


def test_forms_of_one_name_agree_and_the_known_or_fuller_one_is_used():
    assert sent(sender="Beispiel Bau Nord") == ("Beispiel Bau Nord",)
    assert sent(NAMELESS, sender="Beispiel Bau Nord", known=["Muster", "Beispiel-Bau"]) == ("Beispiel Bau",)
    assert sent(sender="Beispiel Bau Nord", known=["Beispiel Bau", "BeispielBau Nord"]) == ("BeispielBau Nord",)
    assert (sent(sender="Beispiel"), sent(NAMELESS, sender="Beispiel")) == (("Beispiel Bau",), ("Beispiel",))
    misread = replace(SURE, fields=replace(SURE.fields, sender="Beispiel Bou"))
    assert sent(misread) == ("Beispiel Bau",)
    assert sent(replace(SURE, fields=replace(SURE.fields, sender="Beispiei")), sender="Beispiel") == ("Beispiel",)


def test_what_the_user_taught_outranks_the_model():
    taught = replace(
        KNOWLEDGE,
        lessons=(
            Lesson("Beispiel Bau", frozenset(), (DateHabit("datum"),)),
            Lesson("MusterHandel", frozenset()),
        ),
    )
    assert dated(knowledge=taught, date="2026-03-20") == ("2026-03-14",)
    assert dated(UNDATED, knowledge=taught, date="2026-03-20") == ("2026-03-20",)
    other_label = replace(SURE, dates=(replace(SURE.dates[0], label=None), *SURE.dates))
    assert dated(other_label, knowledge=taught, date="2026-03-20")[0] == "2026-03-20"
    assert dated(other_label, date="2026-03-20")[0] == "2026-03-20"
    assert sent(replace(SURE, learned=True), sender="Muster Handel") == ("Beispiel Bau",)
    contradicted = replace(SURE, reasons=(Reason("sender_contradicted", "?"),))
    assert sent(contradicted) == ("Beispiel Bau", ("sender_contradicted",))
    spelled = check(NAMELESS, knowledge=taught, sender="Muster Handel")
    assert (spelled.fields.sender, spelled.learned) == ("MusterHandel", True)
    assert check(NAMELESS, sender="Muster Handel").learned is False


def test_invoice_xml_outranks_the_model_where_it_speaks():
    xml, naming = EInvoice(day("2026-03-14"), "Beispiel Bau"), replace(SURE, engine=Engine.EINVOICE)
    given = {"date": "2026-03-20", "sender": "Muster Handel", "kind": "offer"}
    titled = replace(naming, fields=replace(naming.fields, title="Dachreparatur"))
    assert check(naming, replace(READING, einvoice=xml), **given) == replace(titled, confidence=0.941)
    silent = check(UNSURE, replace(READING, einvoice=EInvoice()), **given)
    assert (silent.fields.date, silent.fields.sender) == (day("2026-03-20"), "Muster Handel")


def test_invoice_xml_that_lacks_a_field_leaves_that_to_the_model():
    naming, given = replace(UNSURE, engine=Engine.EINVOICE), {"date": "2026-03-20", "sender": "Muster Handel"}
    undated = check(naming, replace(READING, einvoice=EInvoice(seller="Beispiel Bau")), **given).fields
    nameless = check(naming, replace(READING, einvoice=EInvoice(day("2026-03-14"))), **given).fields
    assert (undated.date, undated.sender) == (day("2026-03-20"), "Beispiel Bau")
    assert (nameless.date, nameless.sender) == (day("2026-03-14"), "Muster Handel")


def test_the_xml_that_a_reminder_encloses_does_not_outrank_the_model():
    enclosing = replace(READING, einvoice=EInvoice(day("2026-03-14"), "Beispiel Bau"))
    fields = check(UNSURE, enclosing, date="2026-03-20", sender="Muster Handel").fields
    assert (fields.date, fields.sender) == (day("2026-03-20"), "Muster Handel")


def test_the_model_settles_no_contradiction_and_does_not_rename_what_the_owner_wrote():
    contradicted = replace(SURE, reasons=(Reason("sender_contradicted", "?"),))
    outgoing = replace(NAMELESS, fields=replace(SURE.fields, direction=Direction.OUT))
    assert sent(contradicted, sender="Muster Handel") == ("Beispiel Bau", ("sender_contradicted",))
    assert sent(outgoing, sender="Muster Handel")[0] == "Beispiel Bau"


def test_blank_pages_are_never_sent_and_invoice_xml_only_for_a_wished_title():
    def asked(naming, reading=READING):
        return [
            is_worth_asking(reading, naming, unsure, wishes) for unsure in (False, True) for wishes in (False, True)
        ]

    assert asked(UNSURE) == [True] * 4
    assert asked(SURE) == [True, True, False, False]
    assert asked(replace(SURE, engine=Engine.EINVOICE)) == [False, True, False, False]
    assert asked(UNSURE, Reading((replace(PAGE, spans=()),), 1)) == [False] * 4
