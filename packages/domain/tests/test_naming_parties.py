"""Who is who on a page, and how each name is described. These tests hold whatever the weights are."""

from dataclasses import replace

import pytest
from naming_sketch import BODY, reading

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.attribution.cast import Cast
from umbenenner_domain.naming.attribution.contenders import contenders_of
from umbenenner_domain.naming.attribution.features import features_of
from umbenenner_domain.naming.page.date_lines import date_line_of, places_of_writing
from umbenenner_domain.naming.page.paper import Paper
from umbenenner_domain.naming.page.parties import parties_on, side_of
from umbenenner_domain.naming.titling.kinds import Heading
from umbenenner_domain.reading import Origin
from umbenenner_domain.vocabulary.parties import Side
from umbenenner_domain.words import after_words, words_of

TEXT = f"57,500 {BODY} // {BODY}"
BAU, WERK = "Probebau GmbH // Musterweg 1 // 12345 Musterstadt", "Probewerk AG // Musterweg 2 // 54321 Beispielheim"
EIGHT_LINES = "57,20 " + " // ".join(f"{number}. 1. 2026" for number in range(1, 9))


def paper_of(sketch, logo_above=0):
    read = reading(f"{sketch}\n{TEXT}")
    spans = (span._replace(origin=Origin.LOGO) if span.top < logo_above else span for span in read.pages[0].spans)
    return Paper(read, [replace(read.pages[0], spans=tuple(spans))])


def names(sketch, **about):
    """Each candidate with the features that hold for it."""
    cast = Cast(paper_of(sketch, **about), Heading(Kind.INVOICE))
    contenders = contenders_of(cast)
    rows = features_of(contenders, cast)
    return {one.spelling(): {name for name in row if row[name]} for one, row in zip(contenders, rows, strict=True)}


@pytest.mark.parametrize(
    ("label", "side"),
    [
        ("Bill to address", Side.BUYER),
        ("Quotation for", Side.BUYER),
        ("Quotation prepared for", Side.RECIPIENT),
        ("Name und Anschrift des Lieferant", Side.SELLER),
        ("Datos del cliente", Side.BUYER),
        ("Cedente/prestatore (fornitore)", Side.SELLER),
        ("Rechnung von", None),
        ("Name of the customer today", None),
        ("Quotation", None),
    ],
)
def test_a_label_names_a_side_only_if_it_is_nothing_else(label, side):
    assert side_of(words_of(label)) is side


@pytest.mark.parametrize(
    ("sketch", "name", "present", "absent"),
    [
        (f"57,40 {BAU}", "Probebau", "block_only", "block_only_in_head block_in_foot"),
        (f"57,40 {BAU}\n57,760 {WERK}", "Probebau", "block_only_in_head", "block_only block_over_another"),
        (f"57,40 {BAU}\n57,760 {WERK}", "Probewerk", "block_in_foot", "block_under_another"),
        (f"57,40 {BAU} ¦ 350 {WERK}", "Probebau", "block_left_of_another", "block_right_of_another block_only"),
        (f"57,40 {BAU} ¦ 350 {WERK}", "Probewerk", "block_right_of_another", "block_under_another"),
        (f"57,40 {BAU}\n57,160 {WERK}", "Probebau", "block_over_another", "block_under_another"),
        (f"57,40 {BAU}\n57,160 {WERK}", "Probewerk", "block_under_another", "block_over_another"),
        (f"57,40 {BAU}\n350,300 Musterstadt, 03.03.2026", "Probebau", "block_where_written", "block_not_where_written"),
        (f"57,40 {BAU}\n350,300 Anderswo, 03.03.2026", "Probebau", "block_not_where_written", "block_where_written"),
        (f"57,40 {BAU} // HRB 123", "Probebau", "block_register", "block_person block_not_where_written"),
        ("57,40 Probebau GmbH // Peter Probe // Musterweg 1", "Probebau", "block_person", "block_desk"),
        ("57,40 Probebau GmbH // Accounts Payable // Musterweg 1", "Probebau", "block_desk", "block_person"),
        ("57,40 Probebau GmbH · Musterweg 1 · 12345 Ort", "Probebau", "block_one_line", "block_register"),
    ],
)
def test_an_address_is_described_by_what_it_holds_and_how_it_lies_among_the_others(sketch, name, present, absent):
    found = names(sketch)[name]
    assert set(present.split()) <= found
    assert found.isdisjoint(absent.split())


@pytest.mark.parametrize(
    ("with_it", "without", "name", "feature"),
    [
        ("57,40 Probe 17 Ltd t/a Sample Bau", "57,40 Sample Bau", "Sample Bau", "trades_as"),
        ("57,40 Probe Ltd t/a // Sample Bau", "57,40 Probe Ltd // Sample Bau", "Sample Bau", "trades_as"),
        ("57,800 Erstellt mit: Probesoft GmbH", "57,800 Probesoft GmbH", "Probesoft", "service_note"),
        ("57,40 Probebau\n350,200 PB/2026/17\n57,90 Probo Bau", "57,90 Probo Bau", "Probo Bau", "initials_in_a_code"),
        ("57,40 Quendel Bau\n57,600 Gruß // Kim Quendel", "57,40 Quendel Bau", "Quendel Bau", "signs_with_it"),
        ("57,40 Quenz\n57,80 info@quenz.de", "57,40 Quenz\n57,80 kim@quenz.de", "Quenz", "in_advertised_domain"),
        ("57,700 Kim Quendel // IBAN DE00 1234", "57,700 Kim Quendel // Tel. 1234", "Kim Quendel", "over_bank_details"),
        ("57,40 Probe Agency // of Samples", "57,40 Probe Agency // Samples", "Probe Agency", "goes_on"),
        ("57,40 Quendel & // Probe", "57,40 Quendel // Probe", "Probe", "continues"),
        ("57,40 Anbieter laut Liste // Quendel AG", "57,40 Laut Liste // Quendel AG", "Quendel", "loose_label:SELLER"),
        ("57,40 Alt ¦ 200 Quenz AG\n57,53 Nummer ¦ 200 17", "57,40 Alt ¦ 200 Quenz AG", "Quenz", "in_a_field"),
        ("350,600 For Quendel // Proprietor", "350,600 For Quendel // Examples", "Quendel", "sign:SIGNS_OFF"),
        ("57,40 Received from Quendel Ltd", "57,40 Quendel Ltd", "Quendel", "sign:RECIPIENT"),
    ],
)  # fmt: skip
def test_a_name_is_described_by_what_stands_around_it(with_it, without, name, feature):
    assert feature in names(with_it)[name]
    assert feature not in names(without).get(name, ())


def test_the_lines_of_a_logo_belong_together():
    sketch = "57,40,14 Quendel // Klinikum"
    drawn, printed = names(sketch, logo_above=100), names(sketch)
    assert "logo_goes_on" in drawn["Quendel"] - printed["Quendel"]
    assert "stack_in_logo" in drawn["Quendel Klinikum"] - printed["Quendel Klinikum"]


def test_a_label_in_a_list_of_fields_belongs_to_the_name_beside_it():
    found = names("57,60 Rechnungssteller ¦ 200 Quendel Bau\n57,73 Steuernummer ¦ 200 12/345/67890")
    assert {"sign:LABELLED", "column:SENDER:0"} <= found["Quendel Bau"]


def test_a_label_is_no_name_and_no_beginning_of_one():
    assert set(names("57,60 Prepared for // Quendel Ltd\n350,60 Mittente")) == {"Quendel"}


@pytest.mark.parametrize(
    ("heading", "sign"), [("Invoice // Remittance advice", "LABELLED"), ("Self-billing invoice", "RECIPIENT")]
)
def test_a_self_billed_invoice_goes_to_the_supplier(heading, sign):
    assert f"sign:{sign}" in names(f"57,40,16 {heading}\n57,160 Supplier // {BAU}")["Probebau"]


@pytest.mark.parametrize(
    ("sentence", "name"),
    [
        ("Die Ware bleibt bis zur Bezahlung Eigentum der Quendel Bau GmbH.", "Quendel Bau"),
        ("Es gelten Allgemeine Service-Bedingungen der Quendel Bau GmbH.", "Quendel Bau"),
        ("Wir danken Ihnen für Ihre Bestellung. Quendel Bau GmbH", "Quendel Bau"),
    ],
)
def test_a_company_in_a_sentence_is_offered_by_its_name_alone(sentence, name):
    assert name in names(f"57,600 {sentence}")


@pytest.mark.parametrize(
    ("cells", "offered"), [("", True), (" ¦ 400 12,50", False), (" ¦ 200 1 ¦ 300 2 ¦ 400 3", False)]
)
def test_a_cell_of_a_table_is_no_name(cells, offered):
    assert ("Quendel Saft" in names(f"{EIGHT_LINES}\n57,250 Quendel Saft{cells}")) is offered


@pytest.mark.parametrize(
    ("line", "is_one"),
    [
        ("Musterstadt, den 3. März 2026", True),
        ("3 MAR 2026", False),
        ("Ihr Antrag vom 03.03.2026", False),
        ("Neue Preise gelten überall seit 03.03.2026", False),
        ("Musterstadt", False),
    ],
)
def test_a_date_line_is_short_and_speaks_of_nothing_else(line, is_one):
    assert bool(date_line_of(paper_of(f"350,200 {line}\n57,300 Guten Tag,").front)) is is_one


def test_the_place_of_writing_stands_before_a_comma_and_a_date():
    sheet = paper_of("57,100 Musterstadt, 3. März 2026\n57,200 Anderswo, 12 Uhr\n57,300 Datum: 03.03.2026").front
    assert places_of_writing(sheet) == {"musterstadt"}


@pytest.mark.parametrize(("count", "rest"), [(0, "Service-Vertrag der Probe"), (3, "Probe"), (4, "")])
def test_words_are_counted_alike_with_and_without_hyphens(count, rest):
    assert after_words("Service-Vertrag der Probe", count) == rest


@pytest.mark.parametrize(("printed", "name"), [("Q U E N D EL Markt", "Quendel Markt"), ("A B Quendel", "A B Quendel")])
def test_a_name_in_spaced_capitals_is_closed_up(printed, name):
    assert name in names(f"57,40,14 {printed}")


@pytest.mark.parametrize(
    ("line", "name", "detailed"),
    [
        ("Absender: Probewerk · Musterweg 1 · 12345 Ort", "Probewerk", False),
        ("Abs. Probewerk · Musterweg 1 · 12345 Ort", "Probewerk", False),
        ("Wenn unzustellbar, zurück an: Probewerk · Musterweg 1 · 12345 Ort", "Probewerk", False),
        ("Probewerk · Musterweg 1 · 12345 Ort · Tel: 0123 456789", "Probewerk", True),
    ],
)
def test_an_address_in_one_line_begins_after_a_label_but_not_after_any_colon(line, name, detailed):
    [party] = parties_on(paper_of(f"57,100 {line}").front)
    assert (party.name.text, party.one_line, party.detailed) == (name, True, detailed)
