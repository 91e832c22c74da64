"""Lines, their neighbours, and their places on the page."""

import pytest
from naming_sheets import TEXT, line_of, paper_of, sheet_of, texts
from naming_sketch import page

from umbenenner_domain.naming.page.layout import Sheet
from umbenenner_domain.reading import Origin, Page, Span


def test_evidence_is_placed_by_shares_of_the_page():
    [line] = sheet_of("100,108 Probebau", size=(400, 500)).lines
    place = line.evidence("why")
    assert (place.page, place.text, place.why) == (1, "Probebau", "why")
    assert place.box == pytest.approx((0.25, 0.2, 0.35, 0.22))


def test_evidence_of_two_lines_holds_both():
    first, last = sheet_of("100,108 Probebau\n80,128 Handel und Versand", size=(400, 500)).lines
    place = first.evidence("why", down_to=last)
    assert place.text == "Probebau Handel und Versand"
    assert place.box == pytest.approx((0.2, 0.2, 0.425, 0.26))


def test_evidence_never_leaves_the_page():
    [line] = Sheet(Page(1, 100, 100, (Span("Probebau", -20, -5, 150, 130, 10),))).lines
    assert line.evidence("why").box == (0, 0, 1, 1)


def test_a_character_stands_as_far_along_the_line_as_along_its_text():
    [line] = sheet_of("100,100 Datum: 1.2").lines
    assert [line.x_at(offset) for offset in (0, 5, 10)] == [100, 125, 150]


@pytest.mark.parametrize(("middle", "aligned"), [(300, True), (315, True), (316, False), (284, False)])
def test_centred_lines_may_be_off_by_an_em_and_a_half(middle, aligned):
    first, second = sheet_of(f"^300,100 Probebau Handel und Versand GmbH\n^{middle},112 Ort").lines
    assert first.aligned_with(second) is aligned


@pytest.mark.parametrize(
    ("text", "prose"),
    [("Wir danken Ihnen sehr herzlich", True), ("Wir danken Ihnen sehr", False), ("Wir Probe Bau Nord Ost", False)],
)
def test_prose_has_five_words_of_which_two_are_a_sentences(text, prose):
    assert sheet_of(f"57,100 {text}").lines[0].prose is prose


@pytest.mark.parametrize(
    ("printed", "ocr", "word"),
    [
        ("Rechnunq", True, "rechnung"),
        ("Rechung", True, "rechnung"),
        ("Pechnung", True, "rechnung"),
        ("Rechnunq", False, "rechnunq"),
        ("Rcchnunq", True, "rcchnunq"),
        ("Rechng", True, "rechng"),
    ],
)
def test_one_slip_in_a_key_word_is_mended_only_in_a_scan(printed, ocr, word):
    assert sheet_of(f"57,100 {printed}", ocr=ocr).words == (word,)


@pytest.mark.parametrize(
    ("sketch", "lines"),
    [
        ("100,100 Probe ¦ 145 · ¦ 170 Weg", ["Probe · Weg"]),
        ("100,100 Probe | ¦ 159 Weg", ["Probe | Weg"]),
        ("100,100 Probe | ¦ 135 Weg", ["Probe | Weg"]),
        ("100,100 AG ¦ 120 •", ["AG •"]),
        ("100,100 Probe | ¦ 160 Weg", ["Probe |", "Weg"]),
        ("100,100 Probe | ¦ 120 Weg", ["Probe |", "Weg"]),
        ("100,100 Probe ¦ 130 Weg", ["Probe", "Weg"]),
        ("100,100 • ¦ 110 Punkt", ["•", "Punkt"]),
        ("100,100 Probe |\n140,104 Weg", ["Probe | Weg"]),
        ("100,100 Probe |\n140,105 Weg", ["Probe |", "Weg"]),
    ],
)
def test_a_line_that_bullets_have_cut_apart_is_closed_up(sketch, lines):
    assert texts(sheet_of(sketch).lines) == lines


@pytest.mark.parametrize(("left", "lines"), [(139, ["Kiosk Probe"]), (140, ["Kiosk", "Probe"])])
def test_two_spaces_do_not_end_a_name_on_a_till_receipt(left, lines):
    paper = paper_of(f"100,100 Kiosk ¦ {left} Probe\n100,120 Kasse 1")
    assert texts(paper.front.lines) == [*lines, "Kasse 1"]


def test_empty_spans_are_left_out_and_lines_are_sorted_from_the_top():
    spans = (Span("unten", 0, 50, 25, 60, 10), Span("  ", 0, 30, 10, 40, 10), Span("oben", 0, 10, 20, 20, 10))
    assert texts(Sheet(Page(1, 100, 100, spans)).lines) == ["oben", "unten"]


@pytest.mark.parametrize(("small", "size"), [("klein", 20), ("kleine", 20), ("kleiner", 8), ("winzig klein", 8)])
def test_the_usual_size_is_the_largest_that_half_of_the_text_has(small, size):
    assert sheet_of(f"57,100,20 GROSSE\n57,200,8 {small}").body_size == size


@pytest.mark.parametrize(("partial", "large"), [(True, False), (False, True)])
def test_small_print_in_the_head_of_a_scan_does_not_make_a_letters_usual_type_large(partial, large):
    head = "57,50,6 Probebau Handel und Versand, Lindenweg 4 in Musterstadt\n57,200,11 Ihr Dach\n57,300,11 Guten Tag,"
    sheet = Sheet(page(f"{head}\n57,250,16 Angebot", ocr=True, partial=partial))
    assert [sheet.is_large(line_of(sheet, start)) for start in ("Ihr", "Angebot")] == [large, True]


@pytest.mark.parametrize(
    ("greeting", "y", "in_head"),
    [("", 370, True), ("", 390, False), ("57,200 Guten Tag,", 220, False), ("57,500 Guten Tag,", 480, True)],
)
def test_the_head_ends_at_the_greeting_or_else_above_the_middle(greeting, y, in_head):
    sheet = sheet_of(f"{greeting}\n57,{y} Probe")
    assert sheet.in_head(line_of(sheet, "Probe")) is in_head


@pytest.mark.parametrize(("y", "row"), [(105, ["B"]), (95, ["B"]), (106, []), (94, [])])
def test_a_row_allows_for_half_a_line(y, row):
    sheet = sheet_of(f"57,100 A\n200,{y} B")
    assert texts(sheet.row(line_of(sheet, "A"))) == row


@pytest.mark.parametrize(
    ("other", "below"),
    [
        ("57,105 B", None),
        ("57,106 B", "B"),
        ("57,119 B", "B"),
        ("57,120 B", None),
        ("52,112 B", None),
        ("53,112 B", "B"),
    ],
)
def test_the_line_below_overlaps_this_one_and_is_within_two_ems(other, below):
    sheet = sheet_of(f"57,100 A\n{other}")
    found = sheet.below(line_of(sheet, "A"))
    assert (found and found.text) == below


def test_upward_begins_with_the_nearest_line():
    sheet = sheet_of("57,100 A // B // C // D")
    assert texts(sheet.upward(line_of(sheet, "C"))) == ["B", "A"]


@pytest.mark.parametrize(
    ("text", "closes"),
    [
        ("Mit freundlichen Grüßen aus Bonn", True),
        ("Many thanks", True),
        ("Many thanks, cheers", False),
        ("Best buy", False),
    ],
)
def test_a_short_closing_must_be_the_whole_line(text, closes):
    assert (sheet_of(f"57,500 {text}").closing is not None) is closes


@pytest.mark.parametrize(
    ("number", "is_town"),
    [
        ("12345", True),
        ("20095", True),
        ("8001", True),
        ("1989", True),
        ("2041", True),
        ("1990", False),
        ("2040", False),
        ("123", False),
    ],
)
def test_a_town_follows_a_postcode_but_no_year(number, is_town):
    assert ("probstadt" in paper_of(f"57,100 {number} Probstadt\n{TEXT}").towns) is is_town


@pytest.mark.parametrize(
    ("text", "language"), [("Vielen Dank for der Preis", "de"), ("Merci pour le prix", "fr"), ("Xqzv 17", None)]
)
def test_the_language_is_the_one_with_the_most_telltale_words(text, language):
    assert paper_of(f"57,100 {text}").language == language


@pytest.mark.parametrize(
    ("printed", "text"),
    [
        ("R E C H N U N G Nr. 17", "RECHNUNG Nr. 17"),
        ("R E C H N U N G NR. 17", "RECHNUNG NR. 17"),
        ("M U S T E R AG", "MUSTER AG"),
        ("B O N N", "BONN"),
        ("Typ A B C", "Typ A B C"),
        ("1 2 3 4", "1 2 3 4"),
    ],
)
def test_four_or_more_spaced_letters_are_one_word(printed, text):
    assert texts(sheet_of(f"57,100 {printed}").lines) == [text]


@pytest.mark.parametrize(
    ("row", "lines"),
    [
        ("Kunde ¦ 150 : Ida Muster", ["Kunde:", "Ida Muster"]),
        ("Kunde : ¦ 150 :Ida Muster", ["Kunde:", "Ida Muster"]),
        ("Kunde ¦ 150 :", ["Kunde", ":"]),
        (": Ida Muster", [": Ida Muster"]),
    ],
)
def test_a_colon_that_a_form_aligns_with_its_value_goes_to_the_label(row, lines):
    assert texts(sheet_of(f"57,100 {row}").lines) == lines


@pytest.mark.parametrize(("origin", "text"), [(Origin.LOGO, "Probe Bau"), (Origin.PRINT, "O Probe Bau")])
def test_a_logos_round_emblem_is_no_letter(origin, text):
    page = Page(1, 595, 842, (Span("O Probe Bau", 57, 50, 150, 60, 10, origin),))
    assert texts(Sheet(page).lines) == [text]
