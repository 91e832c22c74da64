"""Amount, net, VAT and due date."""

import datetime as dt
import random
from dataclasses import replace
from decimal import Decimal

import pytest
from naming_sketch import knowing, named, reading

from umbenenner_domain.fields import Fields, Kind
from umbenenner_domain.naming.engine import name_document
from umbenenner_domain.naming.figures.contradiction import contradiction_in
from umbenenner_domain.naming.figures.further_reading import codes_for_figures, pages_for_figures, refigured
from umbenenner_domain.reading import EInvoice, More, Part, Payee

HEAD = "57,60,16 Beispielwerk GmbH\n380,200 Rechnungsdatum: 14.03.2026\n57,300,14 {}\n"
DAY = dt.date(2026, 3, 14)
ADDS_UP = "Netto 100,00; MwSt 19% 19,00; Gesamtbetrag 119,00 EUR"


def sketch(rows, heading="Rechnung"):
    """Rows are separated by semicolons, and cells by bars."""
    cells = (enumerate(row.split(" | ")) for row in rows.split("; "))
    lines = (f"{57 + 130 * x},{400 + 14 * y} {cell}" for y, row in enumerate(cells) for x, cell in row)
    return HEAD.format(heading) + "\n".join(lines)


def amounts(fields):
    return " ".join(str(amount) for amount in (fields.amount, fields.net, fields.vat) if amount is not None)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (ADDS_UP, "119.00 100.00 19.00"),
        ("Summe 11,90; darin enthalten 19 % USt. | 1,90", "11.90 10.00 1.90"),
        ("Netto: 10,00 MwSt: 1,90 Brutto: 11,90", "11.90 10.00 1.90"),
        ("Sub Total | 159.00; Sales tax | 13.83; Total | 172.83", "172.83 159.00 13.83"),
        ("Netto | 150,00; MwSt 19% | 19,00; MwSt 7% | 3,50; Gesamt | 172,50", "172.50 150.00 22.50"),
        ("Summe | 172,50; MwSt | Netto | Brutto; 19,00 | 100,00 | 119,00; 3,50 | 50,00 | 53,50", "172.50 150.00 22.50"),
        ("Summe | 123,00; MwSt | Netto | Brutto; 19,00 | 100,00 | 119,00; 0,00 | 4,00 | 4,00", "123.00 104.00 19.00"),
        ("Total VAT excl: | 100.00; Total VAT incl: | 121.00", "121.00 100.00 21.00"),
        ("Netto | 80,00; USt 0 % | 0,00; Gesamt | 80,00", "80.00 80.00 0.00"),
        ("Netto | 80,00; Gesamt | 80,00", "80.00 80.00 0.00"),
        ("Summe | 100,00; zzgl. MwSt 19% | 19,00; Insgesamt macht das | 119,00", "119.00 100.00 19.00"),
        ("Netto 100,00; MwSt 19,00; Summe 119,00; Anzahlung 50,00; Zu zahlen 69,00", "119.00 100.00 19.00"),
        ("Netto -100,00; MwSt -19,00; Gesamtbetrag | -119,00 €", "-119.00 -100.00 -19.00"),
        ("Gesamtbetrag | 119,00-", "-119.00"),
        ("Zwischensumme | € 450; MwSt. 19% | € 85,5; Gesamt | € 535,5", "535.50 450.00 85.50"),
        ("Gesamtbetrag: 1.500 €", "1500.00"),
        ("Gesamtbetrag | CHF 1'500.–", "1500.00"),
        ("Total | 2,20,377.00", "220377.00"),
        ("Bruttobetrag; 5,77; 3,02; 8,79; Bar 20,00", "8.79"),
        ("Ware 53,60; Bar 100,00; Zurück 46,40; 6% MwSt 3,03", ""),
        ("Summe 12 Stück", ""),
        ("Netto 100,00; MwSt 19,00; Macht 119,00", "119.00 100.00 19.00"),
        (
            "Netto | MwSt | Brutto; 100,00 | 19,00 | 119,00; 50,00 | 3,50 | 53,50; 150,00 | 22,50 | 172,50",
            "172.50 150.00 22.50",
        ),
        ("Gesamtbetrag - 119,00", "119.00"),
        ("Ihr Guthaben | 50,00", "-50.00"),
        ("Netto 100,00; MwSt 19% 19,00; Gesamtbetrag 129,00", "129.00"),
        ("Gesamtbetrag inkl. 19 % MwSt. 119,00", "119.00"),
        ("Ware 100,00; Versand inkl. MwSt. 4,90; Gesamt 104,90", "104.90"),
        ("Ware 100,00; Trinkgeld 10% 10,00; Gesamt 110,00", "110.00"),
        ("MwSt 0,00; MwSt 5,00; Gesamt 80,00", "80.00"),
    ],
)
def test_net_and_vat_are_given_only_where_they_add_up(rows, expected):
    assert amounts(named(sketch(rows)).fields) == expected


@pytest.mark.parametrize(
    ("heading", "rows", "expected"),
    [
        ("Rechnung", "Es folgt | 5.84; Gesamtbetrag | 7,00", ""),
        ("Rechnung", "Gesamtbetrag | 5.84; in Euro | 7,00", ""),
        ("Rechnung", "Es folgt | 12,3; Gesamtbetrag | 45.00", ""),
        ("Rechnung", "Ware | 5,84; Gesamtbetrag | 7,00", "7.00"),
        ("Rechnung", "Ware | 5.84; Gesamtbetrag | 17.00", "17.00"),
        ("Angebot", "Ware | 70,01; Gesamtbetrag | 7,00", ""),
        ("Angebot", "Ware | 70,00; Gesamtbetrag | 7,00", "7.00"),
        ("Angebot", "Stammkapital 25.000,00; Gesamtbetrag | 7,00", "7.00"),
        ("Rechnung", "Ware | 900,00; Summe | 7,00", ""),
        ("Rechnung", "Strom | 907,00; Abschläge | 900,00; Nachzahlung | 7,00", "7.00"),
        ("Quittung", "Summe | 7,00; Bar | 100,00", "7.00"),
        ("Rechnung", "Von der Gesamtforderung wurden 2 % Skonto (14,03 EUR) abgezogen.", ""),
        ("Rechnung", "Gesamt | 100,00; Zahlbetrag mit Skonto | 98,00", "100.00"),
        ("Rechnung", "Wir buchen den Gesamtbetrag von 20,00 EUR ab, und es bleiben 90,00 EUR.", "20.00"),
        ("Rechnung", "Wir zahlen Ihnen das Guthaben von 20,00 EUR in den nächsten Tagen aus.", "-20.00"),
        ("Rechnung", "Im Gesamtbetrag sind die Kosten für die Fahrt und das Material von 2,72 EUR enthalten.", ""),
        ("Rechnung", "Nach Verrechnung mit Ihrem Guthaben beträgt der Rechnungsbetrag 50,00 EUR.", ""),
        ("Rechnung", "Abzüglich Guthaben noch zu zahlen | 50,00", ""),
        ("Rechnung", "Nachzahlung/Guthaben | 50,00", ""),
        ("Rechnung", "Nachzahlung/Guthaben | -50,00", "-50.00"),
        ("Rechnung", "Guthaben gesamt | 50,00", "-50.00"),
        ("Bescheid", "Sie haben uns ein Angebot in Höhe von 5.847,00 EUR (brutto) geschickt.", ""),
        ("Bescheid", "Mobilität | 35,50; Alltag | 30,00; Summe | 65,50", ""),
        ("Bescheid", "Gebühr in EUR | 65,50; Summe | 65,50", "65.50"),
        ("Lohnabrechnung", "Summe | 1.000,00", ""),
        ("Lohnabrechnung", "Summe | 3.000,00; Auszahlungsbetrag | 2.000,00", "2000.00"),
        ("Rechnung", "Saldo | 143,50; Satz | Brutto; voll | 24,50; halb | 119,00", "143.50"),
        ("Rechnung", "Satz | Brutto; voll | 24,50; halb | 119,00", ""),
        ("Rechnung", "350,00 | 0,00 | 31,50; CGST 9% | 31,50; Tax | 63,00; Total | 413,00", "413.00 350.00 63.00"),
        (
            "Rechnung",
            "GST 5 % | 11,64 | 69,84; GST 9,975 % | 139,38 | 1397,28; Total | 1606,50",
            "1606.50 1397.28 209.22",
        ),
    ],
)
def test_no_amount_is_better_than_a_doubtful_one(heading, rows, expected):
    assert amounts(named(sketch(rows, heading)).fields) == expected


@pytest.mark.parametrize(
    ("heading", "rows", "expected"),
    [
        ("Mahnung", "Wir bitten Sie, den offenen Betrag von 119,00 EUR bis zum 01.04.2026 zu zahlen.", "119.00"),
        ("Bescheid", "Sie haben bis zum 01.04.2026 einen Betrag von 119,00 EUR zu zahlen.", "119.00"),
        ("Rechnung", "Bitte überweisen Sie 119,00 EUR als Gesamtbetrag auf unser Konto.", "119.00"),
        ("Rechnung", "Summe | 3,00; Bei Verzug sind für jede Mahnung 5,00 EUR zu zahlen.", "3.00"),
        ("Rechnung", "Auf Ihrem Kundenkonto stehen zur Zeit noch 20,00 EUR Guthaben.", ""),
        ("Rechnung", "Die Kosten für die Fahrt sind mit 2,72 EUR brutto", ""),
        ("Rechnung", "Es zählen 2,72 EUR für die Fahrt zum Gesamtbetrag dieses Monats.", ""),
        ("Angebot", "Bei Verzug sind für jede Mahnung 5,00 EUR zu zahlen.", ""),
    ],
)
def test_a_sentence_that_asks_for_its_one_price_counts_where_no_sum_has_a_label(heading, rows, expected):
    assert amounts(named(sketch(rows, heading)).fields) == expected


@pytest.mark.parametrize(("elsewhere", "currency"), [("£ Questions?", None), ("£ Prices in CAD", "CAD")])
def test_a_total_in_dollars_has_no_other_currency(elsewhere, currency):
    assert named(sketch(f"{elsewhere}; Total | $22.45")).fields.currency == currency


def test_any_invoice_is_split_into_what_it_prints():
    chance = random.Random(1)
    for _ in range(60):
        nets = {rate: Decimal(chance.randrange(100, 500_000)) / 100 for rate in (19, 7)[: chance.randint(1, 2)]}
        taxes = {rate: round(net * rate / 100, 2) for rate, net in nets.items()}
        net, vat = sum(nets.values()), sum(taxes.values())
        rows = [f"Posten | {chance.randrange(100, 9000) / 100:.2f}" for _ in range(5)]
        rows += (f"{rate} % MwSt. auf {nets[rate]:.2f} | {taxes[rate]}" for rate in nets)
        found = named(sketch("; ".join([*rows, f"Gesamtbetrag | {net + vat}"]))).fields
        assert (found.net, found.vat) == (net, vat)


def test_a_price_without_a_label_is_no_total_while_pages_are_unread():
    assert named(sketch("Netto 100,00; MwSt 19,00; Macht 119,00"), page_count=2).fields.amount is None


def test_a_credit_note_has_its_amounts_without_a_sign():
    assert amounts(named(sketch("MwSt 19% -19,00; Gesamt -119,00", "Gutschrift")).fields) == "119.00 100.00 19.00"


@pytest.mark.parametrize(
    ("rows", "due"),
    [
        ("Fällig am: | 01.04.2026", "04-01"),
        ("Fälligkeit | Kunde; 01.04.2026 | 17", "04-01"),
        ("Bitte überweisen Sie den Betrag bis zum 01.04.2026 auf unser Konto.", "04-01"),
        ("Wir bitten Sie um die Überweisung des Betrags; bis spätestens 1. April 2026.", "04-01"),
        ("Der Betrag wird am 01.04.2026 von Ihrem Konto abgebucht.", "04-01"),
        ("Zahlbar bis 21.03.2026 mit 2 % Skonto, bis 13.04.2026 ohne Abzug.", "04-13"),
        ("Zahlbar innerhalb von 14 Tagen ohne Abzug.", "03-28"),
        ("Zahlungsbedingungen: | 10 Tage 2 % Skonto, 30 Tage netto", "04-13"),
        ("Terms: | Net 30", "04-13"),
        ("Zahlbar innerhalb von 14 Tagen nach Erhalt.", None),
        ("Zahlbar bis 21.03.2026 mit 2 % Skonto.", None),
        ("Zahlbar in 14 Tagen; Zahlbar in 30 Tagen", None),
        ("Das Angebot gilt bis zum 01.04.2026. Danke für Ihre Zahlung.", None),
        ("Fällig am 01.02.2026", None),
        ("Fällig am 01.04.2028", None),
        ("Nächste Abbuchung am 01.04.2026", None),
    ],
)
def test_the_due_date_is_the_last_day_for_paying_in_full(rows, due):
    assert named(sketch(rows)).fields.due == (due and dt.date.fromisoformat(f"2026-{due}"))


@pytest.mark.parametrize(
    ("rows", "asked", "expected"),
    [
        ("Gesamt 11,00 EUR", "119", "119.00 CHF"),
        ("MwSt 19% 19,00", "119", "119.00 100.00 19.00 CHF"),
        (ADDS_UP, "69", "119.00 100.00 19.00 EUR"),
        ("Gesamt 11,00 EUR", None, "11.00 EUR"),
    ],
)
def test_a_payment_code_outranks_all_but_a_total_that_adds_up(rows, asked, expected):
    read = reading(sketch(rows))
    page = replace(read.pages[0], payee=Payee("Beispielwerk", "DE02", asked and Decimal(asked), "CHF"))
    fields = name_document(replace(read, pages=(page,)), knowing()).fields
    assert f"{amounts(fields)} {fields.currency}" == expected


@pytest.mark.parametrize(
    ("total", "vat", "expected"), [(107, 7, "107 100 7"), (107, None, "107"), (-119, None, "-119 -100.00 -19.00")]
)
def test_the_page_adds_to_an_einvoice_only_what_fits_it(total, vat, expected):
    xml = EInvoice(DAY, "Beispielwerk", total=Decimal(total), vat=vat and Decimal(vat))
    page = sketch(f"{ADDS_UP}; Fällig am 01.04.2026")
    fields = named(page, einvoice=xml).fields
    assert (amounts(fields), fields.due) == (expected, dt.date(2026, 4, 1))
    assert named(page, einvoice=replace(xml, due=DAY)).fields.due == DAY
    assert named(page, einvoice=replace(xml, date=dt.date(2026, 5, 1))).fields.due is None


def test_further_pages_and_codes_are_read_only_for_what_is_open():
    texts = {1: "", 2: "Bedingungen", 3: "9,90", 4: "9,90", 7: "Zahlbar sofort", 8: "", 9: "9,90"}
    open_, settled = named(sketch("Summe 5,00")), named(sketch(f"{ADDS_UP}; Fällig am 01.04.2026"))
    assert (pages_for_figures(open_, texts), pages_for_figures(settled, texts)) == ([3, 4, 7, 9], [])
    assert pages_for_figures(named(sketch("Miete", "Mietvertrag")), texts) == []
    assert list(codes_for_figures(open_, reading(HEAD))) == [More(1, Part.CODES)]
    assert [*codes_for_figures(settled, reading(HEAD)), *codes_for_figures(open_, reading(HEAD, ocr=True))] == []


@pytest.mark.parametrize(("front", "amount"), [("Summe 5,00", 500), (ADDS_UP, 119)])
def test_a_later_page_has_the_total_unless_the_first_added_up(front, amount):
    later = "57,100 Gesamtbetrag 500,00 EUR // Wir bitten Sie um Ihre Zahlung bis zum 01.04.2026."
    fields = refigured(named(sketch(front)), reading(sketch(front), later))
    assert (fields.amount, fields.due) == (amount, dt.date(2026, 4, 1))


FULL = Fields(DAY, number="7", amount=Decimal(119), currency="EUR", net=Decimal(100), vat=Decimal(19), due=DAY)


def test_another_reading_fills_in_only_what_fits():
    assert Fields(DAY).filled_from(FULL) == Fields(DAY, amount=Decimal(119)).filled_from(FULL) == FULL
    own = Fields(dt.date(2026, 1, 1), number="8", amount=Decimal(5))
    assert own.filled_from(FULL) == own
    assert FULL.filled_from(Fields(DAY, amount=Decimal(119))) == FULL


def test_a_new_amount_or_date_drops_what_rested_on_the_old_one():
    assert FULL.changed_from(FULL) == FULL.changed_from(replace(FULL, date=None)) == FULL
    assert FULL.changed_from(replace(FULL, amount=Decimal(5))) == replace(FULL, net=None, vat=None)
    assert FULL.changed_from(replace(FULL, date=dt.date(2026, 1, 1))) == replace(FULL, due=None)


@pytest.mark.parametrize(
    ("lines", "amount"),
    [
        ("Bitte überweisen Sie den Betrag von 85,- € auf unser Konto.", "85.00"),
        ("Bitte überweisen Sie eine Rate von 85,00 €.; Summe 170,00", "170.00"),
        ("Mit Skonto zahlen Sie 83,30 €.", "None"),
        ("Bitte überweisen Sie 85,00 € und 15,00 €.", "None"),
    ],
)
def test_a_sentence_that_asks_for_one_price_gives_the_total_where_no_sum_does(lines, amount):
    assert str(named(sketch(lines)).fields.amount) == amount


def test_the_net_deadline_follows_that_for_a_discount():
    terms = "Zahlbar bis 20.03.2026 mit 2 % Skonto, bis 31.03.2026 netto."
    assert named(sketch(terms)).fields.due == dt.date(2026, 3, 31)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Gesamtbetrag 119,00; Ihr Guthaben von 200,00 EUR bleibt auf Ihrem Kundenkonto stehen.", "119.00"),
        ("Ihr Guthaben von 200,00 EUR bleibt auf Ihrem Kundenkonto stehen.", ""),
        ("Summe 119,00; Ihr Guthaben von 20,00 EUR verrechnen wir mit der nächsten Rechnung.", "119.00"),
        (f"{ADDS_UP}; Guthaben | 200,00", "119.00 100.00 19.00"),
        ("Gesamtbetrag 119,00; Der Rechnungsbetrag von 200,00 EUR aus dem Mai ist noch offen.", "119.00"),
        ("Summe 100,00; Wir buchen den Rechnungsbetrag von 104,90 EUR von Ihrem Konto ab.", "104.90"),
        ("Summe | 850,00; Abschläge | 900,00; Guthaben | 50,00", "-50.00"),
        ("Kosten | 850,00; Summe der Abschläge | 900,00; Guthaben | 50,00", "-50.00"),
        ("Gesamtbetrag | 50,00; Ihr Guthaben | 50,00", "-50.00"),
    ],
)
def test_a_remark_or_a_balance_is_not_the_total(rows, expected):
    assert amounts(named(sketch(rows)).fields) == expected


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Total after discount | 90.00", "90.00"),
        ("Total | 100.00; Discount | 10.00; Total after discount | 90.00", "90.00"),
        ("Total after discount | 90.00; Shipping | 5.00; Total | 95.00", "95.00"),
        ("Total | 100.00; Total after discount if paid early | 98.00", "100.00"),
        ("Net 100.00; VAT 19% 19.00; Total 119.00; Total after discount 116.62", "119.00 100.00 19.00"),
        ("Total discount | 10.00", ""),
        ("Gesamtbetrag (zahlbar ohne Skonto) | 119,00", "119.00"),
        ("Gesamtbetrag (zahlbar ohne Skonto) 1.119,00 EUR", "1119.00"),
        ("Rechnungsbetrag, kein Skonto: 119,00", "119.00"),
        ("Bitte überweisen Sie 119,00 EUR ohne Abzug.", "119.00"),
        ("Gesamtbetrag ohne MwSt, kein Skonto | 100,00", ""),
        ("Rechnungsbetrag zahlbar ohne Abzug; Mahngebühr 5,00", ""),
    ],
)
def test_a_label_may_say_that_a_discount_is_taken_off_or_that_there_is_none(rows, expected):
    assert amounts(named(sketch(rows)).fields) == expected


@pytest.mark.parametrize(
    ("rows", "total", "page_count", "values"),
    [
        (ADDS_UP, "130.90", 2, ("119.00", "130.90")),
        (ADDS_UP, "100.00", 1, ("119.00", "100.00")),
        ("Gesamtbetrag 119,00", "130.90", 1, ("119.00", "130.90")),
        ("Gesamtbetrag 119,00", "130.90", 2, None),
        ("Gesamtbetrag 119,00", "119.05", 1, None),
        ("Wartung 130,90; Anzahlung 11,90; Zu zahlen 119,00", "130.90", 1, None),
        (ADDS_UP, "-119.00", 1, None),
        (ADDS_UP, None, 1, None),
        ("Wartung 119,00", "130.90", 1, None),
    ],
)
def test_a_page_contradicts_its_xml_only_by_a_plain_total(rows, total, page_count, values):
    xml = EInvoice(DAY, "Beispielwerk", None, "7", total=total and Decimal(total))
    read = replace(reading(sketch(rows)), einvoice=xml, page_count=page_count)
    doubt = contradiction_in(read, Kind.INVOICE, read.text)
    assert (doubt and doubt.values) == values
    assert contradiction_in(read, Kind.REMINDER, read.text) is None
