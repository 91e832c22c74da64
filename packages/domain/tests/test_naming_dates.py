import datetime as dt
import random

import pytest
from naming_sketch import BODY, codes, knowing, named, page, reading

from umbenenner_domain.naming.date_formats import dates_in
from umbenenner_domain.naming.dates import printed_dates
from umbenenner_domain.naming.dating.senses import Sense
from umbenenner_domain.naming.engine import name_document
from umbenenner_domain.reading import Reading
from umbenenner_domain.vocabulary.date_labels import Role
from umbenenner_domain.words import words_of

HEAD = "57,50,14 Beispiel Bau GmbH\n57,66,8 www.beispiel-bau.example\n"
ENGLISH = "57,50,14 Sample Roofing Inc.\n57,66,8 www.sample.example\n57,150,14 Invoice"
LETTER = f"57,350 Sehr geehrte Damen und Herren,\n57,375 {BODY}\n"
INVOICE = f"57,300,14 Rechnung\n57,375 {BODY}\n"


def day(text):
    return dt.date.fromisoformat(text)


def found(text, ocr=False):
    return [str(date) for printed in dates_in(text, words_of(text), ocr) for date in printed.readings()]


def why(naming, date):
    return next(candidate.evidence[0].why for candidate in naming.dates if str(candidate.value) == date)


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("2023-12-06", "2023-12-06"),
        ("06.12.23", "2023-12-06"),
        ("6. Dez. 2023", "2023-12-06"),
        ("6. Jänner 2024", "2024-01-06"),
        ("1er août 2023", "2023-08-01"),
        ("3 de dic del 2023", "2023-12-03"),
        ("3 października 2023", "2023-10-03"),
        ("Dec. 15th., 1984", "1984-12-15"),
        ("2024年3月5日", "2024-03-05"),
        ("25 03 2024", "2024-03-25"),
        ("December 6th, 2023", "2023-12-06"),
        ("6th of December 2023", "2023-12-06"),
        ("06. 12. 2023", "2023-12-06"),
        ("14. Maerz 2024", "2024-03-14"),
        ("06-DEC-23", "2023-12-06"),
        ("06DEC2023", "2023-12-06"),
        ("2023/12/06", "2023-12-06"),
        ("2023-Dec-06", "2023-12-06"),
        ("2023-12-06T10:15", "2023-12-06"),
        ("Dec 6 , 2023", "2023-12-06"),
        ("3 mei 2024", "2024-05-03"),
        ("12.31.2023", "2023-12-31"),
        ("13.12.202314:05", "2023-12-13"),
        ("13.12.99", "1999-12-13"),
        ("88123/13.12.2023", "2023-12-13"),
    ],
)
def test_each_way_of_writing_a_date_is_read(text, date):
    naming = named(f"{HEAD}400,200 Datum: {text}\n{LETTER}")
    assert (naming.fields.date, codes(naming)) == (day(date), [])


@pytest.mark.parametrize(
    "text",
    ["31.02.2024", "192.168.10.12", "RE-2024-03-10", "109216-01-05", "06-12-11-56", "1.2.10 Haftung", "12.31.23",
     "20/206/30219", "März 2024", "5 Stück 2024", "1.200,00"],
)  # fmt: skip
def test_codes_and_impossible_days_are_no_dates(text):
    assert found(text) == []


def test_two_digit_years_turn_at_sixty():
    assert found("13.01.59 13.01.60") == ["2059-01-13", "1960-01-13"]


@pytest.mark.parametrize("text", ["l3.O5.2024", "13,05.2024", "13.0S.2O24"])
def test_slips_in_digits_are_mended_only_in_scans(text):
    assert (found(text, ocr=True), found(text)) == (["2024-05-13"], [])


def test_a_word_is_not_mended_into_a_date():
    assert found("lO.OS.24", ocr=True) == []


def test_a_label_with_a_slip_still_counts_in_a_scan():
    for label in ("Rechnungsdalum", "Rechnungsdtum"):
        assert (
            why(named(f"{HEAD}350,200 {label}: 14.03.2026\n{INVOICE}", ocr=True), "2026-03-14") == Sense.OWN_LABEL.value
        )


@pytest.mark.parametrize(
    ("other", "role"),
    [
        ("Geburtsdatum: 03.02.2026", Role.BIRTH),
        ("geb. 03.02.2026", Role.BIRTH),
        ("Fällig am 03.02.2026", Role.DUE),
        ("Due Date: 3 Feb 2026", Role.DUE),
        ("Fällig Datum: 03.02.2026", Role.DUE),
        ("Leistungszeitraum 03.02.2026 - 28.02.2026", Role.PERIOD),
        ("01.01.2026 bis 03.02.2026", Role.PERIOD),
        ("01.01. - 03.02.2026", Role.PERIOD),
        ("Ihr Schreiben vom 03.02.2026", Role.REFERENCE),
        ("Ihre Nachricht vom // 03.02.2026", Role.REFERENCE),
        ("EINGEGANGEN // 03. FEB. 2026", Role.RECEIVED),
        ("Eingang: ¦ 480 03.02.2026", Role.RECEIVED),
        ("Versicherungsbeginn: 03.02.2026", Role.START),
    ],
)
def test_a_date_with_another_role_above_the_letters_own_is_passed_over(other, role):
    naming = named(f"{HEAD}350,120 {other}\n450,250 14.03.2026\n{LETTER}")
    assert (naming.fields.date, codes(naming)) == (day("2026-03-14"), [])
    assert why(naming, "2026-02-03") == Sense[role.name.replace("START", "LATER_START")].value


@pytest.mark.parametrize(
    ("sketch", "sense"),
    [
        ("350,200 Rechnungsdatum: 14.03.2026", Sense.OWN_LABEL),
        ("350,200 Rechnungsdatum ¦ 520 14.03.2026", Sense.OWN_LABEL),
        ("350,200 Kunde 4711 Datum 14.03.2026", Sense.DATE_LABEL),
        ("350,200 Beleg Nr. / Datum: 14.03.2026", Sense.DATE_LABEL),
        ("350,200 Ausgestellt am Samstag, 14.03.2026", Sense.ISSUED),
        ("350,200 Az. 12 | Datum: 14.03.2026 | Seite 1", Sense.DATE_LABEL),
        ("350,200 Musterstadt, den 14.03.2026", Sense.PLACE),
        ("350,200 Frankfurt am Main, 14.03.2026", Sense.PLACE),
        ("57,90 12345 Musterstadt\n350,200 Musterstadt 14.03.2026", Sense.PLACE),
        ("350,200 Irgendwas 14.03.2026", Sense.UNKNOWN_LABEL),
        ("350,200 Irgendwas: ¦ 520 14.03.2026", Sense.UNKNOWN_LABEL),
        ("350,200 14.03.2026 Irgendwas", Sense.UNKNOWN_LABEL),
        ("57,200 Irgendwer ¦ 480 14.03.2026", Sense.ALONE),
        ("350,200 Samstag, 14. März 2026, 10:15 Uhr", Sense.ALONE),
        ("350,200 Our ref: A/1 // Your ref: // 14.03.2026", Sense.ALONE),
        ("350,200 Lieferschein-Nr. / -Datum // 8022 / 14.03.2026", Sense.CITED),
        ("430,18,7 Print Date 14.03.2026", Sense.MARGIN),
        ("350,200 Druckdatum 14.03.2026", Sense.PRINTED),
        ("350,200 Stand vom 14.03.2026", Sense.PRINTED),
        ("350,200 Prüfdatum: 14.03.2026", Sense.OTHER_DATE),
        ("350,200 Job Card Date: 14.03.2026", Sense.OTHER_DATE),
        ("350,200 Bestelldatum: 14.03.2026", Sense.CITED),
        ("350,200 Abrechnungsdatum: 14.03.2026", Sense.RELATED_LABEL),
        ("57,316 vom 14.03.2026", Sense.IN_HEADING),
        ("57,200 Rechnung Nr. 17 vom 14.03.2026", Sense.IN_HEADING),
        ("57,200 Lieferschein Nr. 17 vom 14.03.2026", Sense.REFERENCE),
        ("30,15,8 14.03.2026 10:15", Sense.MARGIN),
        ("350,200 Somme totale versée le 14.03.2026", Sense.UNKNOWN_LABEL),
        ("350,200 Treffen Samstag, 14.03.2026", Sense.UNKNOWN_LABEL),
        ("57,200 Dieser Beleg wurde am 14.03.2026 maschinell erstellt.", Sense.PRINTED),
        ("350,200 14.03.2026 Blatt 1", Sense.ALONE),
        ("350,200 Bestellnummer/Datum // 4711 / 14.03.2026", Sense.OTHER_DATE),
        ("300,200 Order No. ¦ 400 Dated // 14.03.2026", Sense.OTHER_DATE),
        ("450,15,8 14.03.2026", Sense.ALONE),
        ("350,600 Ort, Datum: Musterstadt, 14.03.2026", Sense.PLACE),
        ("57,322 7 C 1/26\n280,336 vom\n260,362 14. März 2026", Sense.IN_HEADING),
        ("250,150 Eingegangen // Probe Bau\n250,185,15 14.03.2026", Sense.RECEIVED),
        ("30,835,8 14.03.2026", Sense.MARGIN),
        ("400,780,8 F 123 456 14.03.2026", Sense.UNKNOWN_LABEL),
        ("57,200 14.03.2026 ¦ 400 12,50", Sense.IN_TABLE),
        ("57,200 Datum // 14.03.2026 // 15.03.2026", Sense.IN_TABLE),
        ("57,200 Datum // 14.03.2026\n400,212 12,50", Sense.OTHER_DATE),
        ("57,200 Wie wir Ihnen am 14.03.2026 mitgeteilt haben", Sense.IN_TEXT),
    ],
)
def test_each_date_explains_itself(sketch, sense):
    assert why(named(f"{HEAD}{sketch}\n{INVOICE}"), "2026-03-14") == sense.value


@pytest.mark.parametrize(
    "table",
    [
        "57,250,8 Kundennummer ¦ 200 Lieferdatum ¦ 300 Rechnungsdatum ¦ 400 Fällig\n"
        "57,262 4711 ¦ 200 02.03.2026 ¦ 300 14.03.2026 ¦ 400 28.03.2026",
        "57,250 Lieferdatum Rechnungsdatum Fälligkeit\n57,262 02.03.2026 ¦ 125 14.03.2026 ¦ 192 28.03.2026",
        "57,250 Kundennummer Belegnummer Datum\n57,262 4711-0815-22 RE-26-0017 14.03.2026",
    ],
)
def test_a_label_in_a_tables_header_is_paired_with_the_value_below(table):
    naming = named(f"{HEAD}{table}\n{INVOICE}")
    assert (naming.fields.date, codes(naming)) == (day("2026-03-14"), [])


@pytest.mark.parametrize(
    ("context", "date"),
    [
        ("Springfield, IL 62704", "2023-12-06"),
        ("Call (217) 555-0100", "2023-12-06"),
        ("Leeds LS1 4AB", "2023-06-12"),
        ("Amount £12", "2023-06-12"),
        ("Contoh Sdn Bhd", "2023-06-12"),
        ("Due date: 12/20/2023", "2023-12-06"),
        ("Due date: 26/06/2023 // Springfield, IL 62704", "2023-06-12"),
        ("Delivered on December 6, 2023", "2023-12-06"),
        ("Delivered on 12 June 2023", "2023-06-12"),
        ("Bitte zahlen Sie den Betrag auf das Konto der Firma", "2023-06-12"),
    ],
)
def test_a_date_with_slashes_is_read_by_the_other_dates_and_the_country(context, date):
    naming = named(f"{ENGLISH}\n400,200 Invoice date: 12/06/2023\n57,400 {context}\n57,500 Thank you")
    assert (naming.fields.date, set(codes(naming)) - {"sender_unsure"}) == (day(date), set())


@pytest.mark.parametrize("context", ["Thank you", "Springfield, IL 62704 // Leeds LS1 4AB"])
def test_a_date_with_slashes_goes_to_review_if_nothing_decides(context):
    naming = named(f"{ENGLISH}\n400,200 Invoice date: 12/06/2023\n57,400 {context}")
    assert [(reason.code, reason.values) for reason in naming.reasons] == [
        ("date_order", ("12/06/2023", "2023-06-12", "2023-12-06"))
    ]
    assert ({str(date.value) for date in naming.dates}, naming.confidence <= 0.5) == (
        {"2023-06-12", "2023-12-06"},
        True,
    )


@pytest.mark.parametrize(
    ("context", "reasons"), [("Total $12", []), ("Total $12 // HST 13%", ["date_order"]), ("Total", ["date_order"])]
)
def test_dollars_on_letter_paper_put_the_month_first(context, reasons):
    sketch = page(f"{ENGLISH}\n400,200 Invoice date: 12/06/2023\n57,400 {context}", size=(612, 792))
    naming = name_document(Reading((sketch,), 1), knowing())
    assert (codes(naming), bool(reasons) or naming.fields.date == day("2023-12-06")) == (reasons, True)


def test_a_reading_in_the_future_decides_for_the_other():
    naming = named(f"{ENGLISH}\n400,200 Invoice date: 06/12/2026\n57,400 Thank you")
    assert (naming.fields.date, codes(naming)) == (day("2026-06-12"), [])


def test_the_day_on_which_the_pdf_was_made_decides_between_two_readings():
    sketch = f"{ENGLISH}\n400,200 Invoice date: 12/06/2023\n57,400 Thank you"
    naming = named(sketch, metadata_created=day("2023-12-06"))
    assert (naming.fields.date, codes(naming)) == (day("2023-12-06"), [])
    assert codes(named(sketch, metadata_created=day("2023-12-06"), ocr=True)) == ["date_order"]


@pytest.mark.parametrize(
    "sketch", ["", "350,200 Zahlbar bis 14.03.2026", "57,400 Wir haben Sie am 14.03.2026 besucht."]
)
def test_without_a_date_of_its_own_a_document_gets_none_and_goes_to_review(sketch):
    naming = named(f"{HEAD}{sketch}\n{LETTER}", metadata_created=day("2026-03-20"))
    assert (naming.fields.date, codes(naming)) == (None, ["no_date"])


@pytest.mark.parametrize(
    ("sketch", "code", "values"),
    [
        ("350,200 Datum: 09.10.2026", "date_in_future", ("2026-10-09",)),
        ("350,200 Datum: 14.03.1966", "date_very_old", ("1966-03-14",)),
        ("350,200 Irgendwas 14.03.2026 Irgendwie", "date_unsure", ("2026-03-14",)),
        ("200,420 14.03.2026", "date_unsure", ("2026-03-14",)),
        ("350,200 Datum: 14.03.2026\n350,250 Berlin, 15.03.2026", "date_rivals", ("2026-03-14", "2026-03-15")),
    ],
)
def test_a_doubtful_date_is_offered_with_the_reason(sketch, code, values):
    naming = named(f"{HEAD}{sketch}\n{LETTER}")
    assert [(reason.code, sorted(reason.values)) for reason in naming.reasons] == [(code, list(values))]
    assert str(naming.fields.date) in values
    assert values[0] in naming.reasons[0].text()


def test_a_date_stamp_on_a_scan_is_passed_over_even_if_its_word_is_illegible():
    naming = named(f"{HEAD}450,20 14.03.2026\n250,185,15 16.MRZ.2026\n{LETTER}", ocr=True)
    assert (naming.fields.date, codes(naming)) == (day("2026-03-14"), [])


def test_a_letter_may_be_dated_a_week_ahead():
    assert codes(named(f"{HEAD}350,200 Datum: 08.10.2026\n{LETTER}")) == []


@pytest.mark.parametrize(
    ("surer", "weaker"),
    [
        ("350,200 Datum: 14.03.2026", "350,600 Datum: 14.03.2026"),
        ("350,200 Datum: 14.03.2026", "350,200 Prüfdatum: 14.03.2026"),
        ("350,200 Datum: 14.03.2026", "350,200 Datum: 14.03.2027"),
        ("350,200 14.03.2026", "350,200 14.03.2026\n350,260 Berlin, 16.03.2026"),
    ],
)
def test_confidence_falls_with_a_vague_label_a_rival_or_a_place_below_the_head(surer, weaker):
    first, second = (named(f"{HEAD}{sketch}\n{LETTER}").dates[0].confidence for sketch in (surer, weaker))
    assert first > second


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("2 1.02.2026", "2026-02-21"),
        ("21.02.20 26", "2026-02-21"),
        ("21.02.202 6", "2026-02-21"),
        ("21.02.2 026", "2026-02-21"),
        ("1 4. März 2026", "2026-03-14"),
        ("17 th February 2025", "2025-02-17"),
        ("2024 Sep 03", "2024-09-03"),
        ("2024. 09. 03", "2024-09-03"),
        ("03.09.'24", "2024-09-03"),
        ("Sep03'24 10:15", "2024-09-03"),
        ("Tue Sep 3 10:15:00 2024", "2024-09-03"),
        ("Pos. 7 1.02.2026", "2026-02-01"),
    ],
)
def test_a_gap_or_an_odd_order_does_not_cut_a_date(text, date):
    assert found(text)[:1] == [date]


@pytest.mark.parametrize(
    "text",
    ["l8.03.2026", "|8.03.2026", "18 03 2026", "18.03,2026", "March l8, 2O26", "MARCH 1 8, 2026", "Marcb 18, 20 26"],
)
def test_a_scan_may_lose_a_dot_or_take_a_one_for_a_stroke(text):
    assert found(text, ocr=True) == ["2026-03-18"]


@pytest.mark.parametrize(
    ("sketch", "date", "reasons"),
    [
        ("400,200 Invoice date: 26-03-05 // Due date: 26-04-04", "2026-03-05", []),
        ("400,200 Invoice date: 25-01-31 // Due date: 21/02/2025", "2025-01-31", []),
        ("400,200 Invoice date: 24-03-25\n57,500 Total SEK 120", "2024-03-25", []),
        ("400,200 Invoice date: 14-03-25 // Due date: 13-04-25", "2025-03-14", []),
        ("400,200 Invoice date: 14-03-25", "2025-03-14", []),
        ("400,200 Invoice date: 26-03-05", None, ["date_order"]),
    ],
)
def test_a_short_year_may_come_first(sketch, date, reasons):
    naming = named(f"{ENGLISH}\n{sketch}")
    assert (codes(naming), str(naming.fields.date) if date else None) == (reasons, date)


@pytest.mark.parametrize(
    ("other", "rest"),
    [
        ("390,110,12 EINGEGANGEN // Datum: 20.03.2026", INVOICE),
        ("390,110,12 GEBUCHT // Datum 20.03.2026", INVOICE),
        ("25,18,8 20.03.26, 18:32", INVOICE),
        ("57,430 Ausstellungsdatum Führerschein 12.08.1999", LETTER),
        ("110,410 Datum: 22.05.2026 // Uhrzeit: 19:00 Uhr // Ort: Vereinsheim", LETTER),
        ("57,420 Lieferschein ¦ 200 Datum ¦ 300 Menge\n57,434 8041 ¦ 200 11.03.2026 ¦ 300 40 St", INVOICE),
        ("57,420 Belegdatum // 02.03.2026 // 05.03.2026", INVOICE),
    ],
)
@pytest.mark.parametrize(
    "own",
    [
        "390,240 14.03.2026",
        "330,240 Rechnung Nr./vom ¦ 450 9041/14.03.2026",
        "330,240 Nr. / Datum: ¦ 420 41 vom 14.03.2026",
    ],
)
def test_a_stamped_printed_on_or_cited_date_does_not_beat_the_documents_own(own, other, rest):
    assert named(f"{HEAD}{own}\n{other}\n{rest}").fields.date == day("2026-03-14")


@pytest.mark.parametrize("cited", ["Rechnung Nr. 7741 // Rechnungsdatum: 12.01.2026", "Rechnung 7741 vom 12.01.2026"])
def test_a_demand_that_is_headed_by_the_invoice_is_a_reminder_with_its_own_date(cited):
    fields = named(
        f"{HEAD}450,230 14.03.2026\n57,290,11 {cited}\n{LETTER}57,420 Hauptforderung // Inkassokosten"
    ).fields
    assert (fields.date, fields.kind) == (day("2026-03-14"), "reminder")


def test_an_invitation_without_a_date_is_not_filed_under_its_appointment():
    naming = named(f"{HEAD}390,240 Kiel, im April 2026\n{LETTER}110,410 Datum: 22.05.2026 // Uhrzeit: 19:00 Uhr")
    assert (naming.fields.date, codes(naming)) == (None, ["no_date"])


def test_a_statement_without_a_date_is_offered_the_end_of_its_period():
    for period in ("Zeitraum 01.03.2026 - 31.03.2026", "Period ending 31.03.2026"):
        naming = named(f"{HEAD}57,200,14 Kontoauszug\n57,230 {period}\n57,375 {BODY}")
        assert naming.fields.date == day("2026-03-31")


def test_a_contract_without_a_date_is_offered_its_start():
    naming = named(f"{HEAD}57,200,14 Mietvertrag\n57,230 Mietbeginn: 01.03.2026\n57,375 {BODY}")
    assert (naming.fields.date, codes(naming)) == (day("2026-03-01"), ["date_unsure"])


def test_a_contract_is_offered_the_day_on_which_it_says_it_was_made():
    naming = named(f"{HEAD}57,200,14 Agreement\n57,230 This is entered into as of March 14, 2026 by us\n57,375 {BODY}")
    assert (naming.fields.date, codes(naming)) == (day("2026-03-14"), ["date_unsure"])


@pytest.mark.parametrize("line", ["Ticket 17 du 14/10/2025", "17:22:09 140CT2025"])
def test_a_tills_date_is_found_in_a_line_of_codes(line):
    assert named(f"200,60 Kiosk Probe GmbH // Summe 2,50 // {line}", ocr=True).fields.date == day("2025-10-14")


def test_a_till_dates_its_receipt_with_the_time_of_day():
    naming = named("200,60 Kiosk Probe GmbH // Summe 2,50 // 02.03.2026 // Aktion 4711 // 14.03.2026 10:15 // Kasse 1")
    assert [date.evidence[0].why for date in naming.dates] == [Sense.TILL_TIME.value, Sense.ON_TILL.value]
    assert naming.fields.date == day("2026-03-14")


def test_evidence_says_where_a_date_stands():
    date = named(f"{HEAD}297.5,423 Datum: 14.03.2026\n{INVOICE}").dates[0]
    assert (date.label, date.evidence[0].page, date.evidence[0].text) == ("datum", 1, "Datum: 14.03.2026")
    assert date.evidence[0].box == pytest.approx((0.5, 415 / 842, 382.5 / 595, 425 / 842))


def test_printed_dates_are_all_that_the_pages_can_be_read_to_print():
    dates = printed_dates(reading("57,100 03/04/2024 und 05.06.2024", "57,100 am 3. April 2024 oder 1. Mai 2024"))
    assert {str(date): evidence.page for date, evidence in dates.items()} == {
        "2024-04-03": 1,
        "2024-03-04": 1,
        "2024-06-05": 1,
        "2024-05-01": 2,
    }
    assert dates[day("2024-05-01")].why == "The document prints this date."
    assert list(printed_dates(reading("57,100 l3.O5.2024", ocr=True))) == [day("2024-05-13")]


def test_any_day_is_found_again_in_any_format():
    chance = random.Random(3)
    for _ in range(150):
        date = dt.date(1990, 1, 1) + dt.timedelta(days=chance.randrange(20_000))
        text = date.strftime(chance.choice(["%d.%m.%Y", "%Y-%m-%d", "%d/%m/%y", "%m/%d/%Y", "%d-%m-%Y"]))
        assert str(date) in found(
            f"{chance.choice(['', 'am ', 'Datum:', '('])}{text}{chance.choice(['', '.', ' 9:30'])}"
        )


@pytest.mark.parametrize("figures", ["20260325", "03252026", "0372572026", "3 25 2026", "25032026"])
def test_bare_figures_are_a_date_only_behind_a_dates_label(figures):
    assert named(f"{ENGLISH}\n350,200 Invoice date: {figures}").fields.date == day("2026-03-25")
    assert named(f"{ENGLISH}\n350,200 Invoice date // {figures}").fields.date == day("2026-03-25")
    assert not named(f"{ENGLISH}\n350,200 Invoice no.: {figures}").dates
    assert found(figures) == []


@pytest.mark.parametrize(
    ("label", "sense"),
    [
        ("Pay by", Sense.DUE),
        ("Checked by Kim Probe", Sense.UNKNOWN_LABEL),
        ("Board of Directors", Sense.UNKNOWN_LABEL),
        ("Next invoice date", Sense.DUE),
        ("Next closing date", Sense.DUE),
        ("Previous bill date", Sense.REFERENCE),
        ("Tax point date", Sense.ISSUED),
    ],
)
def test_a_label_is_judged_by_all_its_words(label, sense):
    assert why(named(f"{ENGLISH}\n300,200 {label}: March 5, 2026"), "2026-03-05") == sense.value


def test_an_agreement_is_dated_by_its_opening_and_not_by_the_one_that_it_replaces():
    naming = named("""
        ^297,80,16 Service Agreement
        57,130 This Agreement is made this 5th day of March, 2026 between Sample Roofing Inc. and you.
        57,300 It is the whole of what we agreed, and this replaces the agreement dated May 2, 2021
    """)
    assert (naming.fields.date, why(naming, "2026-03-05")) == (day("2026-03-05"), Sense.OWN_LABEL.value)


def test_a_tills_note_of_payment_is_no_stamp():
    slip = "20,30 Sample Market // 2 Apples 3.50 // Total 3.50 // Cash 3.50 // PAID // 25.03.2026 14:02"
    assert named(slip, ocr=True).fields.date == day("2026-03-25")
