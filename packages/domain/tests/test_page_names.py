"""What could be a name, and over how many lines it runs."""

import pytest
from naming_sheets import TEXT, sheet_of

from umbenenner_domain.naming.page.date_lines import is_date_line
from umbenenner_domain.naming.page.domains import domains_on, host_of
from umbenenner_domain.naming.page.names import leading_name, name_at, name_in


@pytest.mark.parametrize(
    "label",
    [
        *("Probe Nr", "Probe No", "Probe Number", "Probe Date", "Probe ID", "Probe Tax"),
        *("Probe Kennnummer", "Probe Startdatum", "Probe Ortssteuer", "Herrn und Frau", "Date of Birth"),
        *("Ausgestellt am", "Date of issue is"),
    ],
)
def test_the_label_of_a_field_is_no_name(label):
    assert name_in(label) is None


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Probe.com GmbH", "Probe.com"),
        ("Probe.com", None),
        ("Probeweg 4", None),
        ("Probe Sdn Bhd (Co. No. 123)", "Probe"),
        ("12345 Probstadt GmbH", None),
        ("Handelsregister Probe GmbH", None),
        ("Registergericht Probe GmbH", None),
        ("HRB Probe GmbH", None),
        ("Sitz Probe GmbH", None),
        ("Probe, Muster GmbH", "Probe, Muster"),
        ("Probe, Muster GmbH, Lindenweg 4", "Probe, Muster"),
        ("Probe · Muster GmbH", "Probe"),
        ("Probe, Muster", "Probe"),
        ("Ida Probe, Muster GmbH", "Ida Probe"),
        ("Probewerk, Muster GmbH", "Probewerk"),
        ("Ida Probe <ida@probe.example>", "Ida Probe"),
    ],
)
def test_a_line_begins_with_a_name_unless_it_is_a_detail(text, name):
    found = leading_name(text)
    assert (found and found.text) == name


def first_name_on(sketch, **looks):
    sheet = sheet_of(f"{sketch}\n{TEXT}", **looks)
    name, last = name_at(sheet, sheet.lines[0])
    return name.text, last.index + 1


@pytest.mark.parametrize(
    ("lines", "name"),
    [
        ("Ida Probe & // Max Muster", "Ida Probe & Max Muster"),
        ("Ida Probe // & Max Muster", "Ida Probe & Max Muster"),
        ("Verein der // Probe Freunde", "Verein der Probe Freunde"),
        ("Probe Bau // GmbH & Co. KG", "Probe Bau"),
        ("Probe Muster // Steuerberatungsgesellschaft mbH", "Probe Muster Steuerberatungsgesellschaft"),
        ("Stadtwerke // Bad Probstadt", "Stadtwerke Bad Probstadt"),
        ("Probe // Holzbau GmbH", "Probe Holzbau"),
        ("Probe Institut // für Holzbau", "Probe Institut für Holzbau"),
        ("Probe Institute // of Timber", "Probe Institute of Timber"),
        ("PROBE INSTITUT // FÜR HOLZBAU", "PROBE INSTITUT FÜR HOLZBAU"),
        ("PROBE INSTITUTE // OF TIMBER", "PROBE INSTITUTE OF TIMBER"),
    ],
)
def test_a_name_runs_on_where_one_of_its_lines_cannot_stand_alone(lines, name):
    assert first_name_on(f"57,100 {lines} // Lindenweg 4") == (name, 2)


@pytest.mark.parametrize(
    "sketch",
    [
        "57,100 Probe Bau // Ida Muster",
        "57,100 Probe Bau // Holzbau GmbH",
        "57,100 Probe // Holzbau",
        "57,100 Probe GmbH // & Muster",
        "57,100 Stadtwerke // Lindenweg 4",
        "57,100 Stadtwerke // Nord, Leitung: Ida Muster",
        "57,100 Stadtwerke // ----",
        "57,100 Stadtwerke // Seite",
        "57,100 Stadtwerke\n100,112 Bad Probstadt",
        "57,100 Probe, Bau und // Holz",
        "57,100 Frau Probe // für Holzbau",
        "57,100,16 Probe Bau // Holz Dach",
    ],
)
def test_a_name_ends_with_its_line_before_anything_else(sketch):
    assert first_name_on(sketch)[1] == 1


def test_a_large_name_takes_a_single_word_under_it():
    assert first_name_on("57,100,16 Probe Bau // Nord") == ("Probe Bau Nord", 2)


def test_a_name_has_three_lines_at_most():
    assert first_name_on("57,100 Probe // & Muster // & Beispiel // & Vierter") == ("Probe & Muster & Beispiel", 3)


@pytest.mark.parametrize(("size", "ocr", "lines"), [(11, False, 2), (12, False, 1), (12, True, 2), (13, True, 1)])
def test_the_lines_of_a_name_have_one_size_which_a_scan_tells_less_well(size, ocr, lines):
    assert first_name_on(f"57,100 Stadtwerke\n57,114,{size} Probstadt", ocr=ocr)[1] == lines


@pytest.mark.parametrize(
    ("host", "name", "spells"),
    [
        ("probebau.de", "probe bau", True),
        ("pb.de", "p b", True),
        ("holz.de", "probe holzbau", True),
        ("bau.de", "probe holzbau", False),
        ("holzwelt.de", "holz probe", True),
        ("bauwelt.de", "bau probe", False),
        ("t-online.de", "online probe", False),
    ],
)
def test_a_part_of_a_domain_needs_four_letters_to_spell_a_name(host, name, spells):
    assert host_of(host).spells(tuple(name.split())) is spells


@pytest.mark.parametrize(
    ("text", "host", "key"),
    [
        ("info@mail.probe-bau.de", "mail.probe-bau.de", "probebau"),
        ("https://www.probe.co.uk/shop", "probe.co.uk", "probe"),
        ("info@www.probe.de", "probe.de", "probe"),
        ("www.gov.uk", "gov.uk", "gov"),
    ],
)
def test_a_domain_is_known_by_what_stands_before_its_ending(text, host, key):
    assert [(found.host, found.key) for found in domains_on(sheet_of(f"57,100 {text}"))] == [(host, key)]


@pytest.mark.parametrize(
    ("text", "is_one"),
    [
        ("Bad Probstadt Ost, den 14.03.2026", True),
        ("St. Probstadt an der Ems, den 14.03.2026", True),
        ("Bad Probstadt Ost Ems, den 14.03.2026", False),
    ],
)
def test_a_date_line_has_four_words_at_most_besides_the_shortest(text, is_one):
    assert is_date_line(sheet_of(f"57,100 {text}").lines[0]) is is_one


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Satzung des Probeverein e. V.", None),
        ("Ticket Probe GmbH", "Ticket Probe"),
        ("Kontakt GmbH", "Kontakt"),
        ("Kontakt Anschrift GmbH", None),
        ("Probe = Nord", None),
        ("P GmbH", None),
    ],
)
def test_a_legal_form_makes_a_name_of_a_common_word_but_not_of_a_heading_or_a_label(text, name):
    found = name_in(text)
    assert (found and found.text) == name
