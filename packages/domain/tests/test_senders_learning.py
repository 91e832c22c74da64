"""One correction is enough, and teaches nothing that belongs to somebody else."""

import datetime as dt
from dataclasses import replace

import pytest
from naming_sketch import BODY, codes, knowing, named

from umbenenner_domain.fields import Fields
from umbenenner_domain.learning.lessons import lesson_from
from umbenenner_domain.learning.teachings import Merged, lessons_of
from umbenenner_domain.naming.attribution.taught import chosen_before
from umbenenner_domain.naming.result import Candidate, Naming
from umbenenner_domain.reading import EInvoice
from umbenenner_domain.senders.knowledge import DateHabit, Identifier, IdentifierKind, Knowledge, Lesson, Sighting
from umbenenner_domain.senders.recognition import Memory
from umbenenner_domain.senders.spelling import sender_key

IBAN, OTHER_IBAN = "DE02 1203 0000 0000 2020 51", "DE02 1001 0010 0006 8201 01"
ACCOUNT = f"57,600 IBAN {IBAN}\n"
VAT = "57,800,7 USt-IdNr. DE 123 456 789\n"
WINDOW = "57,160 Herrn // Max Mustermann // Lindenweg 4 // 12345 Beispielstadt\n"
PAGE = f"{WINDOW}400,250 Datum: 14.03.2026\n57,300,14 Rechnung\n57,375 {BODY}\n"


def same_sender_lesson(old, new):
    return lessons_of([Merged(sender_key(old), new)])[0]


def return_line(name, street="Werkstr. 9"):
    return f"57,135,7 {name}, {street}, 54321 Probau\n"


def taught(sketch, sender, *earlier, date=None, **about):
    """The lessons after the user has filed this document under `sender`."""
    knowledge = knowing(lessons=earlier)
    naming = named(PAGE + sketch, knowledge=knowledge, **about)
    return *earlier, lesson_from(
        naming, replace(naming.fields, sender=sender, date=date or naming.fields.date), knowledge
    )


def next_time(sketch, lessons, sightings=(), **about):
    naming = named(PAGE + sketch, knowledge=knowing(lessons=lessons, sightings=frozenset(sightings)), **about)
    return naming.fields.sender, codes(naming)


def identifiers(sketch, **known):
    return sorted((kind.value, value) for kind, value in named(PAGE + sketch, knowledge=knowing(**known)).identifiers)


@pytest.mark.parametrize(
    ("sketch", "kind", "value"),
    [
        (VAT, "vat_id", "DE123456789"),
        ("57,800,7 UID ATU12345678", "vat_id", "ATU12345678"),
        (f"{VAT}400,100 USt-IdNr. DE999999999", "vat_id", "DE123456789"),
        ("57,600 Gläubiger-ID DE98 ZZZ0 9999 9999 99".replace("ZZZ0", "ZZZ 0"), "creditor_id", "DE98ZZZ09999999999"),
        (ACCOUNT, "iban", "DE02120300000000202051"),
        (f"57,600 IBAN {IBAN} BIC MUSTDEFF", "iban", "DE02120300000000202051"),
        (f"57,500 Wir buchen ab.\n57,800,7 IBAN {IBAN}", "iban", "DE02120300000000202051"),
        ("57,600 www.xy.example", "domain", "xy.example"),
        ("57,135,7 Postfach 12, 54321 Probau", "letterhead", "postfach1254321probau"),
        ("57,40 Gut Gebaut // Seit Jahren Probau // 14.03.2026", "letterhead", "gutgebautseitjahrenprobau"),
        ("300,50,16 Gut Gebaut", "letterhead", "gutgebaut@4,0"),
        ("350,130 Absender: Gut Gebaut", "letterhead", "gutgebaut@4,1"),
        ("57,790,7 Gut Gebaut // Werkstr. 9 // 54321 Probau", "letterhead", "gutgebautwerkstr9"),
    ],
)
def test_one_correction_is_enough_to_recognise_the_next_document(sketch, kind, value):
    assert identifiers(sketch) == [(kind, value)]
    naming = named(PAGE + sketch, knowledge=knowing(lessons=taught(sketch, "Mein Maurer")))
    assert (naming.fields.sender, naming.reasons, naming.learned) == ("Mein Maurer", (), True)
    assert (naming.senders[0].value, naming.senders[0].confidence) == ("Mein Maurer", 0.995)


@pytest.mark.parametrize(
    "sketch",
    [
        f"57,600 Ihre IBAN: {IBAN}",
        f"57,800,7 Ihre Bankverbindung // {IBAN}",
        f"57,800,7 Ihr Konto ¦ 200 {IBAN}",
        f"57,500 Der Betrag wird per Lastschrift eingezogen.\n{ACCOUNT}",
        f"57,100,24 Kontoauszug\n{ACCOUNT}",
        "57,600 IBAN DE03 1203 0000 0000 2020 51",
        "57,600 Ihre USt-IdNr.: DE123456789",
        "57,210 DE123456789",
        "57,500 DE123456789\n57,600 DE999999999",
        "57,600 probe@gmx.de // www.facebook.com/probe",
        "57,600 max@mustermann.example",
    ],
)
def test_what_may_be_the_customers_or_anybodys_identifies_nobody(sketch):
    assert identifiers(sketch) == []


def test_the_owners_ids_and_domain_identify_nobody_and_are_not_taught():
    owner = {"owner_ids": (IBAN.lower(), "DE123456789"), "owner_names": ("Eigenbau GmbH",)}
    assert identifiers(ACCOUNT + VAT + "57,650 info@eigenbau.example", **owner) == []
    lesson = lesson_from(named(PAGE + ACCOUNT + VAT), Fields(sender="Probe"), knowing(**owner))
    assert lesson == Lesson("Probe", frozenset())


@pytest.mark.parametrize("sender", [None, "", "-", "Eigenbau"])
def test_no_lesson_comes_from_no_sender_or_the_owner(sender):
    assert lesson_from(named(PAGE + VAT), Fields(sender=sender), knowing(owner_names=("Eigenbau",))) is None


def test_a_letter_that_is_filed_under_its_recipient_teaches_only_the_name():
    assert taught(VAT, "Max Mustermann") == (Lesson("Max Mustermann", frozenset()),)


def test_the_users_name_for_a_clearly_printed_sender_is_used_without_review():
    sketch = return_line("Probe Bau GmbH") + ACCOUNT
    lessons = taught(sketch, "Mein Maurer")
    assert next_time(sketch, lessons) == ("Mein Maurer", [])
    assert next_time(return_line("Probe Bau GmbH", "Neuweg 1") + ACCOUNT, lessons) == ("Mein Maurer", [])


def test_a_till_is_recognised_by_its_first_line_wherever_the_receipt_lay_on_the_scanner():
    assert named("200,60 Kiosk GmbH\n200,90 Brot 2,50").identifiers == {(IdentifierKind.LETTERHEAD, "kiosk@till")}


def test_a_misread_name_does_not_become_an_alias():
    lessons = taught(return_line("Musterbank AG") + VAT, "Probe Bau")
    assert next_time(return_line("Musterbank AG", "Geldweg 1"), lessons) == ("Musterbank", [])


def test_a_confirmed_sender_needs_less_evidence_and_keeps_its_spelling():
    unknown = named(PAGE + "57,50,16 PROBEBAU")
    naming = named(PAGE + "57,50,16 PROBEBAU", knowledge=knowing(lessons=(Lesson("ProbeBau", frozenset()),)))
    assert (naming.fields.sender, naming.reasons, naming.learned) == ("ProbeBau", (), True)
    assert (unknown.fields.sender, unknown.learned, unknown.confidence < naming.confidence) == ("Probebau", False, True)


@pytest.mark.parametrize("shared", [ACCOUNT, "57,600 poststelle@steuer.example", VAT])
def test_an_identifier_that_contradicts_a_clearly_printed_sender_means_review(shared):
    lessons = taught(return_line("Finanzamt München") + shared, "Finanzamt München")
    naming = named(PAGE + return_line("Finanzamt Münster") + shared, knowledge=knowing(lessons=lessons))
    assert naming.fields.sender == "Finanzamt Münster"
    assert [(reason.code, reason.values) for reason in naming.reasons] == [
        ("sender_contradicted", ("Finanzamt Münster", "Finanzamt München"))
    ]
    assert [sender.value for sender in naming.senders[:2]] == ["Finanzamt Münster", "Finanzamt München"]


def test_a_weakly_printed_name_contradicts_an_account_but_not_a_vat_id():
    assert next_time("57,50,16 Anders\n" + ACCOUNT, taught(ACCOUNT, "Probe")) == ("Anders", ["sender_contradicted"])
    assert next_time("57,50,16 Anders\n" + VAT, taught(VAT, "Probe")) == ("Probe", [])
    assert next_time(return_line("Probe Bau GmbH") + VAT, taught(VAT, "Probe")) == ("Probe", [])


def test_an_identifier_taught_for_two_senders_identifies_neither():
    lessons = taught(ACCOUNT + VAT, "Muster", *taught(ACCOUNT, "Probe"))
    assert next_time(ACCOUNT, lessons) == (None, ["no_sender"])
    assert next_time(ACCOUNT + VAT, lessons) == ("Muster", [])


def test_identifiers_of_two_senders_on_one_page_mean_review_unless_one_is_surer():
    other = f"57,650 IBAN {OTHER_IBAN}\n"
    lessons = taught(VAT, "Dritter", *taught(other, "Muster", *taught(ACCOUNT, "Probe")))
    naming = named(PAGE + ACCOUNT + other, knowledge=knowing(lessons=lessons))
    assert [(reason.code, sorted(reason.values)) for reason in naming.reasons] == [
        ("sender_contradicted", ["Muster", "Probe"])
    ]
    assert next_time(ACCOUNT + other + VAT, lessons) == ("Dritter", [])
    assert next_time(return_line("Probe") + ACCOUNT + other, lessons) == ("Probe", [])


@pytest.mark.parametrize(("seen_with", "sender"), [("PROBE GmbH", "Probe"), ("Fehlgriff", "Probe"), ("Muster", None)])
def test_a_sighting_with_another_sender_voids_an_identifier_unless_that_was_the_misreading(seen_with, sender):
    lessons = taught("57,50,16 Fehlgriff\n" + ACCOUNT, "Probe")
    sighting = Sighting(Identifier(IdentifierKind.IBAN, IBAN.replace(" ", "")), seen_with)
    assert next_time(ACCOUNT, lessons, [sighting])[0] == sender


@pytest.mark.parametrize(("first", "second"), [(ACCOUNT, ACCOUNT), (VAT, VAT + ACCOUNT)])
def test_a_second_correction_replaces_the_first(first, second):
    assert next_time(first, taught(second, "Muster", *taught(first, "Probe"))) == ("Muster", [])


def test_renaming_a_sender_applies_to_its_identifiers_and_its_printed_name():
    lessons = (*taught(VAT, "Probe"), same_sender_lesson("Probe", "Muster"), same_sender_lesson("Muster", "Dritter"))
    assert next_time(VAT, lessons) == next_time(return_line("PROBE GmbH"), lessons) == ("Dritter", [])
    assert next_time(VAT, (*lessons, same_sender_lesson("Dritter", "Probe"))) == ("Probe", [])
    assert next_time(VAT, (*lessons, same_sender_lesson("Dritter", "DRITTER"))) == ("DRITTER", [])


def test_correcting_an_e_invoices_seller_holds_for_the_next_one():
    xml = EInvoice(dt.date(2026, 3, 14), "Probe Bau GmbH")
    naming = named(PAGE, knowledge=knowing(lessons=taught("", "Mein Maurer", einvoice=xml)), einvoice=xml)
    assert (naming.fields.sender, naming.learned) == ("Mein Maurer", True)


def test_the_choice_of_a_date_label_holds_for_that_sender_alone():
    first, second = (f"400,270 Lieferdatum: {day}.03.2026\n" for day in ("02", "05"))
    lessons = taught(VAT, "Probe", *taught(VAT + first, "Probe", date=dt.date(2026, 3, 2)))
    assert [lesson.dates for lesson in lessons] == [(DateHabit("lieferdatum"),), (DateHabit("datum", frozenset()),)]
    knowledge = knowing(lessons=(*lessons, same_sender_lesson("Probe", "Muster")))
    assert named(PAGE + VAT + second, knowledge=knowledge).fields.date == dt.date(2026, 3, 5)
    assert named(PAGE + return_line("Dritter") + second, knowledge=knowledge).fields.date == dt.date(2026, 3, 14)
    reminder = PAGE.replace("Rechnung", "Mahnung") + VAT + second
    assert named(reminder, knowledge=knowledge).fields.date == dt.date(2026, 3, 14)


def test_confirming_a_doubtful_date_teaches_its_label():
    sketch = PAGE.replace("400,250 Datum", "57,600 Prüfdatum") + VAT
    naming = named(sketch)
    lesson = lesson_from(naming, replace(naming.fields, sender="Probe"), knowing())
    assert (codes(naming), codes(named(sketch, knowledge=knowing(lessons=(lesson,))))) == (
        ["date_unsure", "no_sender"],
        [],
    )


def test_a_name_that_the_user_only_shortened_stays_short_without_any_identifier():
    def spelling(printed, corrected):
        naming = Naming(Fields(sender=printed), senders=(Candidate(printed, 0.99),))
        lesson = lesson_from(naming, Fields(sender=corrected), Knowledge(dt.date(2026, 1, 1)))
        return Memory([lesson], ()).name_for(sender_key(printed))

    assert spelling("Autohaus Vogelhof", "Vogelhof") == "Vogelhof"
    assert spelling("Vogelhof", "Autohaus Vogelhof") is None
    assert spelling("Autohaus Vogelhof", "Vogel") is None


def test_a_taught_label_does_not_count_in_a_table_or_for_the_invoice_that_a_credit_note_cites():
    def dated(label, sketch):
        knowledge = knowing(lessons=(Lesson("Probe Bau", frozenset(), (DateHabit(label),)),))
        return str(named(f"{return_line('Probe Bau GmbH')}{WINDOW}{sketch}", knowledge=knowledge).fields.date)

    letter = (
        f"400,250 Probau, 12.03.2026\n57,350 Guten Tag,\n57,375 {BODY}\n57,430 Datum // 03.02.2026 ¦ 400 Betrag // 9,00"
    )
    credit = f"400,250 Datum: 12.03.2026\n57,300,14 Gutschrift\n57,330 Rechnungsdatum: 03.02.2026\n57,375 {BODY}"
    assert (dated("datum", letter), dated("rechnungsdatum", credit)) == ("2026-03-12", "2026-03-12")


def test_a_scan_whose_identifiers_read_differently_is_held_with_the_name_that_the_user_chose():
    lessons = (Lesson("Mein Maurer", frozenset({Identifier(IdentifierKind.OVERRULED, "uprobebau")})),)
    naming = named(PAGE + return_line("Probe Bau GmbH"), knowledge=knowing(lessons=lessons), ocr=True)
    assert [(reason.code, *reason.values) for reason in naming.reasons] == [
        ("sender_contradicted", "Probe Bau", "Mein Maurer")
    ]


def test_an_e_invoice_gets_the_name_that_its_vat_id_was_taught_unless_it_names_another_firm():
    xml = EInvoice(dt.date(2026, 3, 14), "Muster Bau GmbH", seller_vat_id="DE123456789")
    nicknamed = taught(VAT + "57,50,16 Muster Bau", "Mein Maurer")
    assert next_time("", nicknamed, einvoice=xml) == ("Mein Maurer", [])
    assert next_time("", taught(VAT, "Muster"), einvoice=xml) == ("Muster", [])
    assert next_time("", taught(VAT, "Taxi Holm"), einvoice=xml) == ("Muster Bau", ["sender_contradicted"])


@pytest.mark.parametrize("seller", ["-", "n/a", "GmbH"])
def test_a_placeholder_in_an_e_invoice_is_no_sender(seller):
    xml = EInvoice(dt.date(2026, 3, 14), seller)
    assert next_time(return_line("Probe Bau GmbH"), (), einvoice=xml) == ("Probe Bau", [])


@pytest.mark.parametrize(
    ("owner", "other"), [("Muster Bau GmbH", "Muster Holz Bau GmbH"), ("Praxis Dr. Jan Weber", "Praxis Dr. Anna Weber")]
)
def test_a_firm_that_begins_and_ends_as_the_owner_does_is_somebody_else(owner, other):
    naming = named(PAGE + return_line(other), knowledge=knowing(owner_names=(owner,)))
    assert (naming.fields.direction, other.startswith(naming.fields.sender)) == ("in", True)


def test_a_confirmed_date_does_not_outrank_a_rival_that_the_confirmed_page_lacked():
    def statement(month, more=""):
        period = f"57,330 Zeitraum 01.{month}.2026 bis 28.{month}.2026"
        return f"{return_line('Probe Bank AG')}{WINDOW}57,300,14 Kontoauszug\n{period}\n{more}"

    first = named(statement("02"))
    knowledge = knowing(lessons=(lesson_from(first, replace(first.fields, date=dt.date(2026, 2, 28)), knowing()),))
    same, dated = (named(statement("03", more), knowledge=knowledge) for more in ("", "400,250 Datum: 02.04.2026"))
    assert (same.fields.date, codes(same)) == (dt.date(2026, 3, 28), [])
    assert dated.fields.date == dt.date(2026, 4, 2)


def test_a_date_without_a_label_is_known_by_how_it_stands():
    def page(day):
        return PAGE.replace("Datum: 14.03", f"{day}.03") + VAT + "57,330 Rechnungsdatum: 01.02.2026"

    first = named(page(14))
    lesson = lesson_from(first, replace(first.fields, date=dt.date(2026, 3, 14), sender="Probe"), knowing())
    assert [habit.label for habit in lesson.dates] == ["@alone"]
    alone, taught_ = (named(page(20), knowledge=knowing(lessons=lessons)) for lessons in ((), (lesson,)))
    assert "date_rivals" in codes(alone)
    assert (taught_.fields.date, codes(taught_)) == (dt.date(2026, 3, 20), [])


@pytest.mark.parametrize("field", ["400,200 Kundennummer: {}", "400,200 Kunden-Nr. // {}", "400,200 Kd.-Nr. ¦ 480 {}"])
def test_a_page_without_a_letterhead_is_known_by_the_customer_number(field):
    lessons = taught(field.format("968 340 473"), "Probe")
    assert next_time(field.format("968340473"), lessons) == ("Probe", [])
    assert next_time(field.format("968340474"), lessons)[0] is None
    assert next_time(return_line("Inkasso Holm GmbH") + field.format("968340473"), lessons) == ("Inkasso Holm", [])
    assert identifiers(field.format("4711")) == []


def test_each_likely_form_of_a_shortened_name_stays_short():
    senders = (
        Candidate("Media Holm Elektro", 0.9),
        Candidate("Media Holm Nord", 0.1),
        Candidate("Media Holm Ost", 0.09),
    )
    naming = Naming(Fields(sender=senders[0].value), senders=senders)
    memory = Memory([lesson_from(naming, Fields(sender="MediaHolm"), knowing())], ())
    assert [memory.name_of(sender.value) for sender in senders] == ["MediaHolm", "MediaHolm", None]


def test_a_date_in_a_table_is_known_by_its_column():
    def page(day):
        rows = f"57,430 Pos // 1 // 2 ¦ 400 {day}.02.2026 // 03.02.2026 // 04.02.2026"
        return named(PAGE + VAT + rows)

    assert {date.label for date in page("02").dates} == {"datum", "@column 6"}


def test_a_label_of_several_words_is_learned_as_printed():
    lessons = taught(VAT + "400,270 Tag der Lieferung: 02.03.2026", "Probe", date=dt.date(2026, 3, 2))
    assert lessons[0].dates == (DateHabit("tag der lieferung"),)


def test_a_name_that_is_a_known_senders_is_not_taken_for_one_that_was_overruled():
    overruled = Lesson("Probe", frozenset({Identifier(IdentifierKind.OVERRULED, "muster")}))
    assert Memory([overruled], ()).instead_of("muster") == "Probe"
    assert Memory([overruled, Lesson("Muster", frozenset())], ()).instead_of("muster") is None


def test_two_senders_that_were_taught_one_id_keep_it_from_each_other():
    vat_id = Identifier(IdentifierKind.VAT_ID, "DE1")
    assert Memory([Lesson(name, frozenset({vat_id})) for name in ("Probe", "Muster")], ()).matches([vat_id]) == []


@pytest.mark.parametrize(("learned", "overruled"), [(False, {"eins"}), (True, {"eins", "zwei"})])
def test_the_pages_own_choice_is_overruled_too_where_a_lesson_had_set_it_aside(learned, overruled):
    senders = tuple(Candidate(name, 0.3) for name in ("Eins", "Zwei", "Drei"))
    lesson = lesson_from(Naming(Fields(sender="Eins"), senders=senders, learned=learned), Fields(sender="X"), knowing())
    assert {value for _kind, value in lesson.identifiers} == overruled


@pytest.mark.parametrize(("chosen", "expected"), [(1, 2), (9, 8)])
def test_of_two_dates_with_one_label_the_one_in_the_same_place_is_taken(chosen, expected):
    def sketch(upper, lower):
        dates = f"400,250 Datum: 0{upper}.03.2026\n57,330 Datum: 0{lower}.03.2026"
        return f"57,60,16 Beispielwerk GmbH\n{WINDOW}{dates}\n57,300,14 Buchung\n57,375 {BODY}\n"

    first = named(sketch(1, 9))
    lesson = lesson_from(first, replace(first.fields, date=dt.date(2026, 3, chosen)), knowing())
    following = named(sketch(2, 8), knowledge=knowing(lessons=(lesson,)))
    assert (following.fields.date, codes(following)) == (dt.date(2026, 3, expected), [])


@pytest.mark.parametrize(
    ("names", "rival", "also_taught", "known"),
    [
        (["Probe", "Inkasso"], 0.14, [], True),
        (["Probe", "Inkasso"], 0.15, [], False),
        (["Probe", "Inkasso"], 0.1, ["Inkasso"], False),
        (["Probe", "Druckerei"], 0.1, [], False),
        (["Inkasso", "Probe"], 0.1, [], False),
        (["Probe"], 0.1, [], False),
    ],
)
def test_a_page_is_known_by_the_name_that_was_chosen_and_the_one_that_lost(names, rival, also_taught, known):
    lessons = [Lesson("Probe", frozenset({Identifier(IdentifierKind.OVERRULED, "inkasso")}))]
    memory = Memory([*lessons, *(Lesson(name, frozenset()) for name in also_taught)], ())
    matches = chosen_before(list(map(Candidate, names, (0.7, rival))), memory)
    assert [match.sender for match in matches] == ["Probe"] * known


def test_a_confirmed_label_outranks_a_known_one_however_often_that_stands():
    habit = DateHabit("datum", frozenset({"bis #1/2"}))
    assert [habit.outranks([rival]) for rival in ("bis", "bis #2/3", "von", None)] == [True, True, False, False]


@pytest.mark.parametrize(("sender", "own"), [("Ott Bau", True), ("AB Bau", False)])
def test_a_letter_that_is_named_after_a_word_of_its_recipient_is_the_users_own(sender, own):
    identifiers = frozenset({Identifier(IdentifierKind.VAT_ID, "DE1")})
    naming = Naming(Fields(), identifiers=identifiers, recipient="Firma AB Ott Handel")
    assert lesson_from(naming, Fields(sender=sender), knowing()).identifiers == (frozenset() if own else identifiers)
