"""Which of a page's prices are its tax and its total, and which day is due, for a kind that is known."""

import datetime as dt
from dataclasses import replace
from decimal import Decimal

import pytest
from naming_sheets import TEXT, paper_of
from naming_sketch import TODAY, reading

from umbenenner_domain.fields import Fields, Kind
from umbenenner_domain.naming.figures.choice import with_figures
from umbenenner_domain.naming.figures.further_reading import (
    codes_for_figures,
    lacks_figures,
    pages_for_figures,
    refigured,
)
from umbenenner_domain.naming.figures.taxes import Taxes
from umbenenner_domain.naming.reading_on import figures_in
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.reading import EInvoice, More, Part

DAY = dt.date(2026, 3, 14)


def table(rows):
    """Rows are separated by semicolons, and cells by bars."""
    cells = (enumerate(row.split(" | ")) for row in rows.split("; "))
    lines = (f"{57 + 130 * x},{200 + 14 * y} {cell}" for y, row in enumerate(cells) for x, cell in row if cell)
    return "\n".join((*lines, TEXT))


def tax(rows, total):
    return Taxes(paper_of(table(rows))).within(total)


def figures(rows, kind=Kind.INVOICE, **looks):
    return with_figures(Fields(DAY, kind=kind), paper_of(table(rows), **looks))


@pytest.mark.parametrize(
    ("net", "printed", "confirmed"),
    [
        ("10,00", 191, True),
        ("10,00", 192, False),
        ("100,00", 1903, True),
        ("100,00", 1904, False),
        ("1000,00", 19003, True),
        ("1000,00", 19004, False),
    ],
)
def test_a_printed_net_sum_allows_a_tax_to_be_rounded_item_by_item_by_three_cents_at_most(net, printed, confirmed):
    total = int(net.replace(",", "")) + printed
    assert tax(f"Ware {net}; Zeile MwSt {printed / 100:.2f}", total) == (printed if confirmed else None)


@pytest.mark.parametrize(
    ("rows", "total", "found"),
    [
        ("MwSt 19% 19,00", 11900, 1900),
        ("MwSt 19% 19,01", 11900, None),
        ("MwSt 19,00", 11900, None),
        ("Ware 100,01; MwSt 19,00", 11900, None),
        ("MwSt 19% 19,00; MwSt 7% 7,79", 11900, None),
        ("Netto 100,00", 11900, 1900),
        ("Netto 100,00; Satz 16%", 11600, 1600),
        ("Netto 100,00", 11600, None),
        ("Netto 100,00", 11902, None),
        ("Netto | 100,00 | 111,21", 11900, 1900),
    ],
)
def test_a_tax_or_a_net_sum_alone_must_fit_one_rate_to_the_cent(rows, total, found):
    assert tax(rows, total) == found


@pytest.mark.parametrize(
    ("taxes", "total", "found"),
    [
        ("Tax 28.00", 12800, 2800),
        ("Tax 28.01", 12801, None),
        ("Tax 14.00; Tax 14.00", 12800, 2800),
        ("Tax 14.00; Tax 14.01", 12801, None),
        ("Tax 1.10; Tax 1.20; Tax 1.70", 10400, 400),
        ("Tax 1.10; Tax 1.20; Tax 1.70; Tax 1.50", 10550, None),
        ("Tax A 4.00", 10400, 400),
        ("Tax XY 4.00", 10400, None),
        ("Tax | 100.00 | 4.00", 10400, 400),
        ("Tax | 5.00 | 4.00", 10500, None),
    ],
)
def test_up_to_three_labelled_taxes_at_any_plausible_rate_add_up_with_the_net_sum(taxes, total, found):
    assert tax(f"Goods 100.00; {taxes}", total) == found


@pytest.mark.parametrize(
    ("rows", "total", "found"),
    [
        ("19,00 | 100,00; 3,50 | 50,00", 17250, 2250),
        ("19,00 | 119,00; 3,50 | 53,50", 17250, 2250),
        ("20,00 | 100,00; 5,00 | 50,00; 3,90 | 30,00", 20890, 2890),
        ("20,00 | 100,00; 5,00 | 50,00; 3,90 | 30,00; 0,77 | 11,00", 22067, None),
        ("16% | 16,00 | 100,00; 5% | 2,50 | 50,00", 16850, 1850),
        ("16% | 16,00 | 100,00; 3,50 | 50,00", 16950, None),
        ("19,00 | 100,00; 9,50 | 50,00", 17850, None),
        ("19,00 | 100,00; 0,00 | 4,10", 12310, 1900),
        ("19,00 | 100,00; 4,10", 12310, None),
    ],
)
def test_a_table_of_taxes_has_up_to_three_different_rates_that_are_all_printed_or_all_usual(rows, total, found):
    assert tax(f"MwSt; {rows}", total) == found


@pytest.mark.parametrize(("gap", "found"), [(4, 1900), (5, None)])
def test_a_table_of_taxes_stands_close_under_its_heading(gap, found):
    assert tax(f"MwSt 19%; {'Zeile; ' * gap}19,00", 11900) == found


def test_a_price_over_a_taxs_heading_is_no_tax():
    assert tax("19,00; MwSt 19%", 11900) is None


@pytest.mark.parametrize(("rows", "found"), [("MwSt 0,00", 0), ("MwSt 0,01", None), ("Ware 80,00", None)])
def test_a_tax_of_nothing_must_be_stated(rows, found):
    assert tax(rows, 8000) == found


@pytest.mark.parametrize(
    ("kind", "rows", "amount"),
    [
        (Kind.INVOICE, "Summe | 5,00; Gesamtbetrag | 3,00", "3.00"),
        (Kind.INVOICE, "Summe | 5,00; Summe | 3,00", "5.00"),
        (Kind.LETTER, "Gesamtbetrag | 3,00", None),
        (Kind.INVOICE, "Gesamtbetrag | 3,00 | 5,00", "5.00"),
        (Kind.PAYSLIP, "Auszahlungsbetrag | 3,00 | 5,00", "3.00"),
        (Kind.PAYSLIP, "Net pay this month | 3.00", "3.00"),
        (Kind.INVOICE, "Net à payer | 3,00", "3.00"),
        (Kind.INVOICE, "Total net | 3.00", None),
        (Kind.INVOICE, "Total IVA | 3,00", None),
        (Kind.INVOICE, "Total VAT incl | 3.00", "3.00"),
        (Kind.INVOICE, "Total VAT not incl | 3.00", None),
        (Kind.INVOICE, "Gesamtbetrag; 3,00 EUR", "3.00"),
        (Kind.INVOICE, "Gesamt; 3,00", None),
        (Kind.INVOICE, "Gesamtbetrag ohne Abzug; 3,00", "3.00"),
        (Kind.INVOICE, "Gesamtbetrag; 3,00; 5,00", "5.00"),
        (Kind.INVOICE, "Bruttobetrag; 3,00; 5,00", None),
        (Kind.INVOICE, "Gesamtbetrag aa bb cc dd ee ff gg 3,00", "3.00"),
        (Kind.INVOICE, "Gesamtbetrag aa bb cc dd ee ff gg hh 3,00", None),
        (Kind.INVOICE, "Gesamtbetrag aa bb cc dd ee ff gg | 3,00", "3.00"),
        (Kind.INVOICE, "Netto: 2,00 Porto: 1,00 Gesamt: 3,00", "3.00"),
        (Kind.INVOICE, "Amount due | 80.00; Total after discount | 90.00", "80.00"),
        (Kind.NOTICE, "Total | $3.00", "3.00"),
        (Kind.OFFER, "Ware | 5.000,00; MwSt 19% 19,00; Gesamtbetrag | 119,00", "119.00"),
        (Kind.OFFER, "Netto 100,00; MwSt 19,00; Macht 119,00", None),
        (Kind.INVOICE, "Netto 100,00; MwSt 19,00; Macht 119,00", "119.00"),
        (Kind.INVOICE, "Summe 119,00; MwSt 19% 19,00; MwSt 7% 3,50; Waren | 100,00 | 50,00; Macht 172,50", "172.50"),
        (Kind.INVOICE, "Gesamtbetrag | 80,00; Abschläge | 90,00; Guthaben | 95,00", "80.00"),
        (Kind.INVOICE, "Summe | 80,00; Abschläge | 100,00; Guthaben | 20,00", "-20.00"),
        (Kind.INVOICE, "Summe | 80,00; Abschläge | 60,00; Guthaben | 20,00", "-20.00"),
        (Kind.INVOICE, "Summe | 80,00; Guthaben | 80,00", "-80.00"),
        (Kind.INVOICE, "Bitte überweisen Sie 5,00 EUR; Summe | 3,00", "3.00"),
    ],
)
def test_the_total_is_the_best_labelled_whole_sum_that_the_kind_has(kind, rows, amount):
    assert figures(rows, kind).amount == (amount and Decimal(amount))


@pytest.mark.parametrize(("address", "currency"), [("Springfield, IL 62704", "USD"), ("Springfield", None)])
def test_a_dollar_is_american_only_on_an_american_page(address, currency):
    assert figures(f"{address}; Total | $3.00").currency == currency


@pytest.mark.parametrize(
    ("rows", "due"),
    [
        ("Fällig am 14.03.2026", "2026-03-14"),
        ("Fällig am 13.03.2026", None),
        ("Fällig am 15.03.2027", "2027-03-15"),
        ("Fällig am 16.03.2027", None),
        ("Due 04/05/2026; Printed 03/14/2026", "2026-04-05"),
        ("Due 04/05/2026; Printed 14/03/2026", "2026-05-04"),
        ("Zahlung:; bis 01.04.2026", "2026-04-01"),
        ("Zahlung; Lieferant Nord bis 01.04.2026", None),
        ("Skonto: | 2 %, fällig am 01.04.2026", "2026-04-01"),
        ("Skonto: | fällig am 01.04.2026", None),
        ("Preise netto bis 01.04.2026", None),
        ("Zahlung bis Ende der Frist 01.04.2026", None),
        ("Zahlung bis zur Frist 01.04.2026", "2026-04-01"),
        ("Zahlungsziel: | 14 Tage", "2026-03-28"),
        ("Zahlungsziel: | sofort, Garantie 14 Tage", None),
    ],
)
def test_a_due_date_is_led_by_words_of_paying_and_lies_within_a_year(rows, due):
    assert figures(rows).due == (due and dt.date.fromisoformat(due))


def test_an_offer_does_not_fall_due():
    assert figures("Fällig am 01.04.2026", Kind.OFFER).due is None


@pytest.mark.parametrize(
    ("kind", "vat", "due", "lacks"),
    [
        (Kind.INVOICE, 1, DAY, False),
        (Kind.INVOICE, 1, None, True),
        (Kind.OFFER, 1, None, False),
        (Kind.OFFER, None, DAY, True),
    ],
)
def test_figures_are_complete_with_the_tax_and_where_something_is_to_be_paid_the_day(kind, vat, due, lacks):
    assert lacks_figures(Fields(kind=kind, vat=vat, due=due)) is lacks


@pytest.mark.parametrize("kind", [Kind.OFFER, Kind.REMINDER])
@pytest.mark.parametrize(
    ("texts", "pages"),
    [
        (["9,90"], []),
        (["9,90"] * 9, [1, 2, 3, 7, 8, 9]),
        (["Bitte zahlen"] * 9, [1, 2, 3, 7, 8, 9]),
        (["", "Vervaldatum"], [2]),
    ],
)
def test_three_pages_at_each_end_are_read_for_the_figures(kind, texts, pages):
    assert pages_for_figures(Naming(Fields(kind=kind)), dict(enumerate(texts, 1))) == pages


def test_of_a_scan_without_an_amount_only_the_first_page_is_searched_for_a_code():
    wishes = codes_for_figures(Naming(Fields(kind=Kind.INVOICE)), reading(TEXT, TEXT, ocr=True))
    assert list(wishes) == [More(1, Part.CODES)]


def test_blank_pages_change_no_figures():
    fields = Fields(kind=Kind.INVOICE, amount=Decimal(3))
    assert refigured(Naming(fields), reading("")) == fields
    assert figures_in(reading(""), fields, TODAY) == Fields()


BILL = f"57,100,16 Rechnung\n{table('Rechnungsnummer 17; Rechnungsbetrag 119,00 EUR; Zahlbar in 14 Tagen')}"


@pytest.mark.parametrize(
    ("kind", "read_as", "due"),
    [(Kind.OFFER, Kind.OFFER, None), (Kind.LETTER, Kind.INVOICE, 28), (None, Kind.INVOICE, 28)],
)
def test_a_filed_document_is_read_on_for_its_known_date_and_kind_unless_that_has_no_total(kind, read_as, due):
    found = figures_in(reading(BILL), Fields(DAY, kind=kind), TODAY)
    assert (found.kind, found.amount, found.due) == (read_as, 119, due and DAY.replace(day=due))


def test_reading_on_keeps_the_total_of_an_e_invoice():
    read = replace(reading(BILL), einvoice=EInvoice(DAY, "Probe", total=Decimal(5)))
    assert figures_in(read, Fields(DAY, kind=Kind.INVOICE), TODAY).amount == 5


@pytest.mark.parametrize(("ocr", "amount"), [(False, None), (True, Decimal("5.84"))])
def test_a_price_that_a_narrow_cell_has_wrapped_is_no_total_in_print(ocr, amount):
    assert figures("Gesamtbetrag | 5.84;  | 7,00", ocr=ocr).amount == amount
