"""Which names and lines a label such as "Bill to" belongs to, and how far an address reaches."""

import pytest
from naming_sheets import TEXT, line_of, sheet_of, texts

from umbenenner_domain.naming.page.columns import labelled_columns
from umbenenner_domain.naming.page.parties import labels_its_row, parties_on
from umbenenner_domain.vocabulary.parties import Side

IDA = "Ida Muster // Lindenweg 4 // 12345 Probstadt"


def parties(sketch):
    return parties_on(sheet_of(f"{sketch}\n{TEXT}"))


def column(sketch):
    return {line.text: depth for line, (_side, depth) in labelled_columns(sheet_of(sketch)).items()}


@pytest.mark.parametrize(
    ("sketch", "lines"),
    [
        ("57,100 Bill to // Alpha // Beta // Gamma", "Alpha Beta Gamma"),
        ("57,100 Bill to\n57,140 Alpha", "Alpha"),
        ("57,100 Bill to\n57,141 Alpha", ""),
        ("57,100 Bill to // Alpha\n57,140 Beta", "Alpha"),
        ("57,100 Billing address\n97,112 Alpha", "Alpha"),
        ("57,100 Billing address\n98,112 Alpha", ""),
        ("57,100 bill to // Alpha", ""),
        ("57,100 Bill to // Alpha // We thank you for your order // Beta", "Alpha"),
        ("57,100 Bill to // Alpha // 9.50 // Beta", "Alpha"),
        ("57,100 Bill to // Alpha // Ship to", "Alpha"),
        ("57,100 Bill to // Ref:17 // Alpha", ""),
        ("57,100 Bill to // Ref:Name // Alpha", ""),
        ("57,100 Bill to // Name:Alpha // Ref:17", "Name:Alpha Ref:17"),
        ("57,100 Bill to ¦ 150 Alpha // Beta", "Alpha Beta"),
        ("57,100 Bill to // Alpha\n300,100 Qty ¦ 350 Rate ¦ 400 Sum", "Alpha"),
        ("57,100 Bill to // Alpha\n300,100 Qty ¦ 350 Rate ¦ 400 Sum ¦ 450 Tax", ""),
        ("57,50 Ship to\n57,200 Bill to // Alpha", "Alpha"),
    ],
)
def test_a_labels_column_runs_up_to_a_gap_a_sentence_a_price_or_the_next_label(sketch, lines):
    assert column(sketch) == {text: depth for depth, text in enumerate(lines.split())}


@pytest.mark.parametrize(
    ("sketch", "labels"),
    [
        ("57,100 Kunde ¦ 150 Ida Muster // Lindenweg 4", True),
        ("57,100 Kunde // Anschrift ¦ 150 Ida Muster // Lindenweg 4", True),
        ("57,100 Kunde // Alpha ¦ 150 Ida Muster // Lindenweg 4", True),
        ("57,100 Kunde // Max Probe ¦ 150 Ida Muster // Lindenweg 4", False),
        ("57,100 Kunde // Alpha ¦ 150 Ida Muster", False),
        ("57,100 Kunde ¦ 150 Ida Muster", False),
        ("57,100 Kunde ¦ 150 Nr: 17 // Lindenweg 4", False),
        ("57,100 Kunde ¦ 150 Ida Muster\n159,112 Lindenweg 4", True),
        ("57,100 Kunde ¦ 150 Ida Muster\n160,112 Lindenweg 4", False),
        ("57,100 Kunde ¦ 242 Ida Muster // Lindenweg 4", True),
        ("57,100 Kunde ¦ 243 Ida Muster // Lindenweg 4", False),
    ],
)
def test_a_label_belongs_to_its_row_where_the_value_beside_it_runs_on(sketch, labels):
    sheet = sheet_of(sketch)
    assert labels_its_row(sheet, line_of(sheet, "Kunde")) is labels


@pytest.mark.parametrize(
    ("sketch", "name"),
    [
        ("57,100 Datum: 3. Mai 2024 Aussteller: Probe Bau", "Probe Bau"),
        ("57,100 Ausgestellt von Probe Bau", "Probe Bau"),
        ("57,100 Ausgestellt von Probe heute", None),
        ("57,100 Ausgestellt von 17", None),
        ("57,100 Aussteller: 17", None),
        ("57,100 Aussteller // Probe Bau", "Probe Bau"),
        ("57,100 aussteller: // Probe Bau", "Probe Bau"),
        ("57,100 von // Probe Bau", None),
        ("57,100 (Aussteller) // Probe Bau", None),
        ("57,100 Aussteller // Probe Bau, Ort: Nord", None),
        ("57,100 Aussteller // Anschrift ¦ 150 Probe Bau // Nord Ost", "Probe Bau"),
        ("57,100 Aussteller // Alpha ¦ 150 Probe Bau // Nord Ost", "Probe Bau"),
        ("57,100 Aussteller // Probe Bau ¦ 300 Menge ¦ 350 Preis ¦ 400 Summe", "Probe Bau"),
        ("57,100 Aussteller // Probe Bau ¦ 300 Menge ¦ 350 Preis ¦ 400 Summe ¦ 450 Pos", None),
        ("57,100 Name and address of the issuer // Probe Bau", "Probe Bau"),
    ],
)
def test_a_label_names_the_party_that_follows_it(sketch, name):
    assert [(party.name.text, party.side) for party in parties(sketch)] == ([(name, Side.SENDER)] if name else [])


@pytest.mark.parametrize(
    ("label", "side"),
    [
        ("57,169 Lieferant", Side.SELLER),
        ("57,167 Lieferant", None),
        ("160,185 Lieferant", Side.SELLER),
        ("165,185 Lieferant", None),
        ("5,185 Lieferant", None),
        ("57,175 (Lieferant)", None),
    ],
)
def test_a_label_over_an_address_may_be_a_blank_line_away_or_off_to_the_right(label, side):
    assert [party.side for party in parties(f"{label}\n57,200 {IDA}") if len(party.lines) > 1] == [side]


@pytest.mark.parametrize(
    ("under", "kept"),
    [
        ("57,238 Deutschland", ["Deutschland"]),
        ("57,250 Tel. 0123 456789", ["Tel. 0123 456789"]),
        ("57,252 Tel. 0123 456789", []),
        ("57,238 Tel. 0123 456789 // Fax 0123 456780", ["Tel. 0123 456789", "Fax 0123 456780"]),
        ("57,238 Kundennummer 17 18", ["Kundennummer 17 18"]),
        ("57,238 Kundennummer 17 18 19", []),
        ("57,238 Max Probe", []),
        ("57,238 Eichenweg 9, Tel. 0123 456789", []),
    ],
)
def test_an_address_keeps_its_details_but_not_the_start_of_another(under, kept):
    assert texts(parties(f"57,200 {IDA}\n{under}")[0].lines)[3:] == kept


@pytest.mark.parametrize(
    ("lines", "addressed"),
    [
        ("Herrn // Max Probe", True),
        ("An die // Probebau GmbH", True),
        ("An Max Probe", True),
        ("Probebau GmbH // An der Au 1", False),
        ("Probebau GmbH // z. Hd. Max Probe", True),
        ("Probebau GmbH", False),
    ],
)
def test_a_form_of_address_marks_an_address_but_a_street_does_not(lines, addressed):
    assert parties(f"57,200 {lines} // Lindenweg 4 // 12345 Probstadt")[0].addressed is addressed


@pytest.mark.parametrize(
    ("lines", "addressed"),
    [("Probebau GmbH // Attn Max Probe", False), ("Firma Probebau GmbH", True), ("Firma // Probebau GmbH", True)],
)
def test_a_firm_with_its_tax_number_may_name_whose_attention_its_mail_is_for(lines, addressed):
    assert parties(f"57,200 {lines} // Lindenweg 4 // 12345 Ort // USt-IdNr. DE123456789")[0].addressed is addressed


@pytest.mark.parametrize(
    ("sketch", "name"),
    [
        ("57,200 Absender: Probe Bau, Lindenweg 4, 12345 Ort, Tel: 0123 4567", "Probe Bau"),
        ("57,200 Wenn unzustellbar, bitte zurück: Probe Bau, Lindenweg 4, 12345 Ort", "Probe Bau"),
        ("57,200 Probe Bau, 12345 Ort", "Probe Bau"),
        ("57,200 Springfield, IL 62704", None),
        ("57,200 Springfield, IL 62704, USA", None),
        ("57,200 Probe Tools, IL 62704, USA, www.probe.com", "Probe Tools"),
        ("57,200 Probe Bau ¦ 131 Lindenweg 4, 12345 Ort", "Probe Bau"),
        ("57,200 Probe Bau ¦ 132 Lindenweg 4, 12345 Ort", None),
    ],
)
def test_an_address_on_one_line_begins_with_its_name(sketch, name):
    [party] = parties(sketch)
    assert (party.name and party.name.text) == name


@pytest.mark.parametrize(("y", "found"), [(400, 0), (800, 1)])
def test_an_address_in_a_sentence_counts_only_in_the_footer(y, found):
    assert len(parties(f"57,{y} Sie finden uns hier, Lindenweg 4, 12345 Ort")) == found


def test_addresses_are_found_after_sentences_and_numbers_that_are_none():
    found = parties(f"57,50 Sie finden uns hier, Lindenweg 4, 12345 Ort\n57,100 Seite 1\n57,200 {IDA}")
    assert [party.name.text for party in found] == ["Ida Muster"]


@pytest.mark.parametrize(
    ("above", "name"),
    [
        ("100,188 Probe Bau", "Probe Bau"),
        ("100,176 Probe Bau GmbH // Lieferant", None),
        ("135,188 Probe Bau GmbH Nordost", None),
        ("100,188 Wir danken Ihnen sehr, Probe Bau", None),
    ],
)
def test_an_address_takes_its_name_from_the_aligned_lines_above_it_up_to_a_label_or_a_sentence(above, name):
    [address] = (party for party in parties(f"{above}\n100,200 Lindenweg 4 // 12345 Ort") if len(party.lines) > 1)
    assert (address.name and address.name.text) == name


@pytest.mark.parametrize(("gap", "addressed"), [(238, True), (260, False)])
def test_whose_attention_it_is_for_may_follow_an_address(gap, addressed):
    sketch = f"57,200 Probebau GmbH // Lindenweg 4 // 12345 Ort\n57,{gap} Attn: Max Probe"
    assert parties(sketch)[0].addressed is addressed


@pytest.mark.parametrize("line", ["Lindenweg", "Probe Road", "Lindenweg 4,50", "Postfach 19%"])
def test_a_street_without_a_house_number_is_no_address(line):
    assert parties(f"57,200 Probe Bau // {line}") == []
