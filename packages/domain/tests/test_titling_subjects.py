"""A letter's subject line, and how far a wording runs on."""

import pytest
from naming_sheets import TEXT, sheet_of

from umbenenner_domain.naming.titling.extent import wording_from
from umbenenner_domain.naming.titling.subjects import subject_of

GREETING = "57,350 Sehr geehrte Damen und Herren,"


def subject(*sketches, **looks):
    found = subject_of(sheet_of("\n".join((*sketches, TEXT)), **looks))
    return found and found.text


@pytest.mark.parametrize(
    ("sketch", "text"),
    [
        ("57,300 Betreff: Dach: Nord", "Dach: Nord"),
        ("57,500 Betreff: Dach", "Dach"),
        ("57,520 Betreff: Dach", None),
        ("57,300 Betreff ¦ 150 Dach", "Dach"),
        ("57,300 Betreff // Dach", "Dach"),
        ("57,300 Betr // Dach", "Dach"),
        ("57,300 Re: // Dach", "Dach"),
        ("57,300 Re // Dach", None),
        ("57,300 Sub // Dach", None),
        ("57,300 Betreff:", None),
        ("57,300 Thema des Tages: Dach", None),
    ],
)
def test_a_label_has_its_subject_behind_beside_or_under_it(sketch, text):
    assert subject(sketch) == text


def test_the_greeting_is_not_the_subject_of_an_empty_label():
    assert subject("57,338 Betreff:", GREETING) is None


@pytest.mark.parametrize("text", ["Neues Dach", "Bau", "Kündigung: Wohnung Nord", "Ihr Dach: Nord", "Dach Nord Nr"])
def test_the_line_over_the_greeting_is_the_subject(text):
    assert subject(f"57,320 {text}", GREETING) == text


@pytest.mark.parametrize(
    "text",
    [
        *("Ihr Zeichen Dach", "Vorgang: A17 Dach Nord Ost Süd West", "Vorgang Nr 17 Dach", "ida@probe.example"),
        *("Zum Dach:", "Gebäude: Haus Nord", "AB 4711", "Probstadt, 14.03.2026", "Einschreiben"),
    ],
)
def test_a_reference_a_field_or_a_date_is_no_subject(text):
    assert subject(f"57,320 {text}", GREETING) is None


def test_a_bold_field_is_a_subject():
    assert subject("57,320 *Gebäude: Haus Nord", GREETING) == "Gebäude: Haus Nord"


@pytest.mark.parametrize(
    ("sketch", "text"),
    [
        ("57,320 Dach ¦ 300 Nord", "Dach"),
        ("57,320 Dach ¦ 300 Nord ¦ 400 Ost", None),
        ("57,320,14 Dach ¦ 300 Nord ¦ 400 Ost", "Dach"),
    ],
)
def test_a_cell_of_a_table_is_a_subject_only_if_it_is_large(sketch, text):
    assert subject(sketch, GREETING) == text


@pytest.mark.parametrize(("size", "ocr", "text"), [(9, False, "Dach"), (8.5, False, None), (8, True, "Dach")])
def test_small_print_is_no_subject_where_sizes_are_known(size, ocr, text):
    assert subject(f"57,320,{size} Dach", GREETING, ocr=ocr) == text


@pytest.mark.parametrize(
    ("lower", "ocr", "text"),
    [
        ("57,320 Keller", False, "Dach"),
        ("57,320,11 Keller", False, "Keller"),
        ("57,320,11 Keller", True, "Dach"),
        ("57,320,14 Keller", True, "Keller"),
        ("57,320 *Keller", False, "Keller"),
        ("57,320 KELLER", False, "KELLER"),
    ],
)
def test_of_two_lines_the_more_prominent_or_else_the_upper_one_is_the_subject(lower, ocr, text):
    assert subject("57,295 Dach", lower, GREETING, ocr=ocr) == text


@pytest.mark.parametrize(
    ("sketch", "text"),
    [
        ("57,250,12 Ida Muster // 12345 Ort // Nordland\n57,320 Dach", "Dach"),
        ("57,280 Ida Muster // 12345 Ort // Nordland", None),
        ("57,290 Dach // Objekt: Lindenweg 4", "Dach"),
    ],
)
def test_the_subject_stands_under_the_address_but_may_cite_one(sketch, text):
    assert subject(sketch, GREETING) == text


@pytest.mark.parametrize(
    ("under", "text"),
    [
        ("57,375 Roof repairs", "Roof repairs"),
        ("57,375 Roof repairs\n57,395 Please call.", "Roof repairs"),
        ("57,375 Roof repairs // are due", None),
        ("57,375 Roof repairs.", None),
        ("57,375 Roof repairs,", None),
        ("57,375 roof repairs", None),
        ("57,375 We will repair your roof", None),
        ("57,420 Roof repairs", None),
    ],
)
def test_a_british_subject_stands_alone_under_the_greeting(under, text):
    assert subject("57,350 Dear Sir,", under) == text


def test_other_letters_have_no_subject_under_the_greeting():
    assert subject(GREETING, "57,375 Neues Dach") is None


def wording(sketch, start=None, **looks):
    sheet = sheet_of(f"{sketch}\n{TEXT}", **looks)
    return wording_from(sheet, sheet.lines[0], start).text


@pytest.mark.parametrize(
    ("sketch", "text"),
    [
        ("100,300 Neues ¦ 125 Dach", "Neues Dach"),
        ("100,300 Neues ¦ 137 Dach", "Neues Dach"),
        ("100,300 Neues ¦ 138 Dach", "Neues"),
        ("100,300 Neues ¦ 120 Dach", "Neues"),
        ("100,300 M i e t e", "Miete"),
        ("100,300 a b c", "a b c"),
        ("100,300 Neue M i e t e", "Neue Miete"),
    ],
)
def test_words_and_letters_that_were_set_apart_are_joined(sketch, text):
    assert wording(sketch) == text


@pytest.mark.parametrize(
    ("size", "ocr", "joined"), [(11, False, True), (12, False, False), (12.5, True, True), (13, True, False)]
)
def test_a_wording_keeps_its_size_which_a_scan_tells_less_well(size, ocr, joined):
    assert wording(f"100,300 Neues\n130,302,{size} Dach", ocr=ocr) == ("Neues Dach" if joined else "Neues")


def test_a_wording_may_begin_behind_a_label():
    assert wording("100,300 Betreff: Neues ¦ 175 Dach", start="Neues") == "Neues Dach"


@pytest.mark.parametrize(
    ("sketch", "text"),
    [
        ("57,300 Bauantrag // hier: Dach: Nord", "Dach: Nord"),
        ("57,300 Dachsa- // nierung", "Dachsanierung"),
        ("57,300 Dach- // und Hofpflege", "Dach- und Hofpflege"),
        ("57,300 Dach- // oder Hofpflege", "Dach- oder Hofpflege"),
        ("57,300 Antrag auf // Wohngeld", "Antrag auf Wohngeld"),
        ("57,300 Wir sind da. // Wohngeld", "Wir sind da."),
        ("57,300,16 Neuer Bescheid\n57,316 über Grundsteuer", "Neuer Bescheid über Grundsteuer"),
        ("57,300,16 Ganz neuer Bescheid\n57,316 über Grundsteuer", "Ganz neuer Bescheid"),
        ("57,300,16 Bescheid\n57,316 Über Grundsteuer", "Bescheid"),
        ("57,300,16 Bescheid\n57,316 vom Montag", "Bescheid"),
        ("57,300 Neues Dach // ganz schnell", "Neues Dach ganz schnell"),
        ("57,300 *Neues Dach // ganz schnell", "Neues Dach"),
        ("57,300 Das neue Dach // und", "Das neue Dach"),
        ("57,300 Das neue Dach // im Hof", "Das neue Dach im Hof"),
    ],
)
def test_a_wording_runs_on_into_a_line_that_completes_it(sketch, text):
    assert wording(sketch) == text


@pytest.mark.parametrize(
    ("letters", "below", "runs_on"), [(74, "Nord", True), (73, "Nord", False), (74, "Haus: Nord", False)]
)
def test_a_full_line_runs_on_unless_a_field_follows(letters, below, runs_on):
    assert wording(f"57,300 {'Dach'.ljust(letters, 'x')} // {below}").endswith("Nord") is runs_on
