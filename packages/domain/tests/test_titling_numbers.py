"""The number and the period that tell a document from its siblings."""

import pytest
from naming_sheets import TEXT, heading_on, paper_of, sheet_of

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.titling.numbers import number_of
from umbenenner_domain.naming.titling.periods import period_of, with_periods_named


def number(sketch, kind=Kind.INVOICE, heading=None):
    paper = paper_of(f"{sketch}\n{TEXT}")
    return number_of(paper, heading_on(paper, kind, heading))


@pytest.mark.parametrize(("kind", "found"), [(Kind.RECEIPT, "A17"), (Kind.OFFER, None)])
def test_only_a_receipt_goes_by_an_invoices_number(kind, found):
    assert number("57,200 Rechnungsnummer: A17", kind) == found


def test_the_number_in_the_heading_outranks_one_above_it():
    assert number("57,100 Alte Rechnung A16\n57,300,14 Rechnung A17", heading="Rechnung") == "A17"


@pytest.mark.parametrize(
    ("sketch", "found"),
    [
        ("57,200 Wir senden Ihnen die Rechnung A17", None),
        ("57,200 Rechnung Dach A17", None),
        ("57,200 Rechnung Dach Nr. A17", None),
        ("57,200 Rechnung 2026", None),
        ("57,200 Rechnung Nr. 2026", "2026"),
        ("57,200 Rechnungsnummer / Datum 17/14.03.2026", "17"),
        ("57,200 Rechnung 14.03.2026", None),
        ("57,200 Rechnung 14. März 2026", None),
        ("57,200 Rechnung 119,00", None),
        ("57,200 Rechnung ¦ 200 A17", "A17"),
        ("57,200 Rechnung ¦ 200 : #A17", "A17"),
        ("57,200 Rechnung ¦ 200 X17", "X17"),
        ("57,200 Rechnung Dach ¦ 200 A17", None),
        ("57,200 A17 ¦ 200 Rechnung", None),
        ("57,200 Rechnungsnummer // A17 ¦ 200 Datum", "A17"),
        ("57,200,16 Rechnung // A17", None),
        ("57,200,16 Rechnung Nr. // A17", "A17"),
        ("57,200 Rechnung (380) A17", "A17"),
        ("57,200 Pos 3 Rechnung A17", "A17"),
    ],
)
def test_a_number_follows_its_label_directly_and_is_no_year_date_or_price(sketch, found):
    assert number(sketch) == found


@pytest.mark.parametrize("line", ["Nr. A17", "No. A17", "N° A17", "Nummer A17", "Number A17", "#A17", "Nr. ¦ 200 A17"])
def test_a_plain_number_under_the_heading_is_the_documents(line):
    assert number(f"57,200,16 Rechnung\n57,240 {line}", heading="Rechnung") == "A17"


@pytest.mark.parametrize(
    ("sketch", "found"),
    [
        ("57,160 Nr. A17", None),
        ("57,240 No. 5 Probe Street // No. A17", "A17"),
        ("57,240 Nr. // 1 ¦ 200 Artikel ¦ 300 Menge ¦ 400 Preis", None),
        ("57,240 Nr. A17 ¦ 200 Artikel ¦ 300 Menge ¦ 400 Preis", "A17"),
        ("57,240 A // B // C // D // Nr. A17", "A17"),
        ("57,240 A // B // C // D // E // Nr. A17", None),
    ],
)
def test_a_plain_number_stands_near_the_heading_and_is_no_house_or_table_head(sketch, found):
    assert number(f"57,200,16 Rechnung\n{sketch}", heading="Rechnung") == found


def period(sketch, labelled_only=True):
    sheet = sheet_of(f"57,100 Abrechnung\n{sketch}\n{TEXT}")
    return period_of(sheet, sheet.lines[0], 0, labelled_only)


@pytest.mark.parametrize(
    ("sketch", "found"),
    [
        ("300,100 März 2026", True),
        ("57,130 März 2026", True),
        ("57,135 März 2026", False),
        ("57,112 A // März 2026", True),
        ("57,112 A // B // März 2026", False),
        ("57,500 Monat März 2026", True),
        ("57,520 Monat März 2026", False),
        ("57,300 Monat ¦ 200 März 2026", True),
        ("57,300 Monat // März 2026", True),
        ("57,300 Aa Bb Cc Monat März 2026", True),
        ("57,300 Aa Bb Cc Dd Monat März 2026", False),
        ("57,300 Monat März 2026" + " xy" * 13, True),
        ("57,300 Monat März 2026" + " xy" * 14, False),
    ],
)
def test_a_period_stands_by_the_heading_or_has_a_label(sketch, found):
    assert period(sketch) == ("März 2026" if found else "")


@pytest.mark.parametrize(
    ("sketch", "found"),
    [("57,300 März 2026", "März 2026"), ("57,450 März 2026", ""), ("57,300 Wir danken Ihnen für März 2026", "")],
)
def test_where_no_label_is_needed_a_period_may_stand_anywhere_in_the_head(sketch, found):
    assert period(sketch, labelled_only=False) == found


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("Kalenderjahr 2025", "2025"),
        ("Kalenderjahr ¦ 200 2025", "2025"),
        ("Kalenderjahr ¦ 200 Konto 2025", ""),
        ("Kalenderjahr Konto 2025", ""),
        ("Monat 03/2026", "März 2026"),
        ("Zeitraum 01.03.26 - 31.03.26", "März 2026"),
        ("Zeitraum 01/03/26 - 31/03/26", "März 2026"),
        ("Zeitraum 01.03.26 - 31.03.26, fällig 15.04.26", "März 2026"),
    ],
)
def test_a_period_is_a_year_a_month_or_a_range_of_days(line, found):
    assert period(f"57,300 {line}") == found


@pytest.mark.parametrize(
    ("days", "name"),
    [
        ("01.03.2026 - 26.03.2026", "März 2026"),
        ("01.03.2026 - 25.03.2026", None),
        ("01.03.2026 - 03.04.2026", "März 2026"),
        ("01.03.2026 - 04.04.2026", None),
        ("19.02.2026 - 18.03.2026", "März 2026"),
        ("20.03.2026 - 19.04.2026", "April 2026"),
        ("10.03.2026 - 09.04.2026", "März 2026"),
        ("01.07.2026 - 30.09.2026", "Q3 2026"),
        ("01.10.2026 - 31.12.2026", "Q4 2026"),
        ("02.01.2025 - 02.01.2026", "2025-2026"),
    ],
)
def test_about_a_month_of_days_is_named_after_its_middle(days, name):
    assert with_periods_named(f"Strom {days}", 0) == f"Strom {name or days}"


@pytest.mark.parametrize(
    ("line", "found"),
    [("Aktenzeichen: 17 C 4/26", "17 C 4/26"), ("Unser Zeichen ¦ 200 ab-17", "ab-17"), ("Az: 17 Telefon: 0123", None)],
)
def test_a_letter_goes_by_its_file_number(line, found):
    assert number(f"57,200 {line}", Kind.LETTER) == found


def test_a_period_needs_no_heading():
    assert period_of(sheet_of(f"57,300 Monat März 2026\n{TEXT}"), None, 0, labelled_only=True) == "März 2026"
