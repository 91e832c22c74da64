"""Blank pages, covers, back sides and till receipts."""

import pytest
from naming_sheets import TEXT, sheet_of
from naming_sketch import page

from umbenenner_domain.naming.page.sorts import is_blank, is_prefixed, is_till_receipt


def filled_to(sketch, characters):
    missing = characters - sum(len(span.text) for span in page(sketch).spans)
    return f"{sketch}\n57,700 {'x' * missing}"


@pytest.mark.parametrize(("length", "blank"), [(80, True), (81, False)])
def test_a_note_that_the_page_is_blank_counts_only_if_little_else_is_there(length, blank):
    assert is_blank(page("57,400 " + "This page is intentionally left blank ".ljust(length, "x"))) is blank


def test_a_page_full_of_short_cells_is_not_blank():
    assert not is_blank(page("57,10,5 " + " // ".join(["17"] * 100)))


@pytest.mark.parametrize(
    ("sketch", "is_cover"),
    [
        ("57,100 Ihr Scanauftrag", True),
        ("57,100 Stapel 17 // Blattzahl 4", True),
        ("57,100 Stapel 17 // Stapel 18", False),
        ("57,100 Ein Stapel // Die Blattzahl", False),
        ("57,100 Ihr Scanauftrag // Preis 4,50", False),
        ("57,100 " + "Ihr Scanauftrag ".ljust(79, "x"), True),
        ("57,100 " + "Ihr Scanauftrag ".ljust(80, "x"), False),
    ],
)
def test_a_mail_rooms_cover_says_so_or_has_two_of_its_fields_and_no_price(sketch, is_cover):
    assert is_prefixed(page(sketch)) is is_cover


@pytest.mark.parametrize("sketch", ["57,100 Ihr Scanauftrag", "57,100 Telefax // Seiten: 3"])
@pytest.mark.parametrize(("characters", "is_cover"), [(900, True), (901, False)])
def test_a_page_with_much_text_is_no_cover(sketch, characters, is_cover):
    assert is_prefixed(page(filled_to(sketch, characters))) is is_cover


@pytest.mark.parametrize(
    ("sketch", "is_cover"),
    [
        ("57,100 Telefax // Seiten: 3", True),
        ("57,50 Probebau\n57,100,16 Telefax\n57,150 Seiten: 3", True),
        ("57,50 Probebau\n57,100 Telefax\n57,150 Seiten: 3", False),
        ("57,100,16 Telefax:\n57,150 Seiten: 3", False),
        ("57,100,16 Telefax\n57,150 An: Ida Muster", False),
        ("57,100,16 Preisliste\n57,150 Seiten: 3", False),
    ],
)
def test_a_fax_cover_is_headed_so_and_counts_its_pages(sketch, is_cover):
    assert is_prefixed(page(f"{sketch}\n{TEXT}")) is is_cover


@pytest.mark.parametrize(
    ("top", "is_back_side"),
    [
        ("Unsere allgemeinen Geschäftsbedingungen", True),
        ("Es gelten unsere Geschäftsbedingungen", False),
        ("Geschäftsbedingungen" + " Wort" * 11, True),
        ("Geschäftsbedingungen" + " Wort" * 12, False),
        ("Probe // Bau // AGB", True),
        ("Probe // Bau // Nord // AGB", False),
        ("AGB // Sehr geehrte Frau Muster,", False),
    ],
)
def test_a_back_side_is_headed_as_terms_and_greets_nobody(top, is_back_side):
    assert is_prefixed(page(f"57,50 {top}\n{TEXT}")) is is_back_side


def slip(words, ems, **looks):
    return sheet_of(f"50,100 {words} // {'x' * 2 * ems}", **looks)


@pytest.mark.parametrize(
    ("words", "ems", "ocr", "till"),
    [
        ("Kasse", 28, False, True),
        ("Kasse", 29, True, False),
        ("Kasse Bon", 38, True, True),
        ("Kasse Bon", 38, False, False),
        ("Kasse Bon Tisch", 39, True, False),
        ("Kasse Bon Tisch Pfand", 50, True, True),
        ("Brot 2,50", 28, False, True),
        ("Brot 12:30", 28, False, True),
        ("Brot", 28, False, False),
    ],
)
def test_the_wider_a_slip_the_more_of_a_tills_words_it_needs(words, ems, ocr, till):
    assert is_till_receipt(slip(words, ems, ocr=ocr)) is till


@pytest.mark.parametrize("stray", ["560,400 x", "5,400 x"])
@pytest.mark.parametrize(("lines", "till"), [(15, True), (14, False)])
def test_a_speck_beside_a_long_slip_does_not_widen_it(stray, lines, till):
    items = " // ".join(["Ein Laib Roggenbrot 2,50"] * (lines - 1))
    assert is_till_receipt(sheet_of(f"240,100 {items}\n{stray}")) is till


@pytest.mark.parametrize(
    ("lines", "width", "till"),
    [
        ("Plan // 12:30 // https://probe.example", 595, False),
        ("Plan // 12:30 // Ende // https://probe.example // 1/1", 595, False),
        ("Plan // 12:30 // https://probe.example // Ende // 1/1", 595, True),
        ("Kasse // 12:30 // https://probe.example", 595, True),
        ("Plan // 12:30 // https://probe.example", 400, True),
    ],
)
def test_the_time_that_a_browser_prints_on_a_sheet_makes_no_receipt(lines, width, till):
    assert is_till_receipt(sheet_of(f"50,100 {lines}", size=(width, 842))) is till


@pytest.mark.parametrize(
    ("lines", "till"),
    [
        ("A // B // C // Guten Tag // Kasse 1", True),
        ("A // B // C // D // Guten Tag // Kasse 1", False),
        ("Guten Tag // Kasse 1 // Viele Grüße", False),
    ],
)
def test_a_till_may_greet_at_its_top_but_does_not_close_as_a_letter(lines, till):
    assert is_till_receipt(sheet_of(f"50,100 {lines}")) is till
