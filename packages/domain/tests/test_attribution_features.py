"""What is said of a name: by its place, its repetitions and the other names."""

import pytest
from attribution_sketch import NAME, described, holds
from naming_sheets import TEXT

from umbenenner_domain.fields import Kind

ADDRESS = "Lindenweg 4 // 12345 Probstadt"
GREETING = "57,350 Sehr geehrte Damen und Herren,"


@pytest.mark.parametrize(
    ("feature", "with_it", "without"),
    [
        ("high", "57,50 17\n57,170 NAME", "57,50 17\n57,210 NAME"),
        ("low", "57,50 17\n57,550 NAME", "57,50 17\n57,500 NAME"),
        ("head_left", "200,50 NAME", "230,50 NAME"),
        ("head_centred", "^285,50 NAME", "^330,50 NAME"),
        ("head_right", "^330,50 NAME", "^285,50 NAME"),
        ("head_left", "57,50 17\n57,160 NAME", "57,50 17\n57,180 NAME"),
        ("page_centred", "^320,50 NAME", "^325,50 NAME"),
        ("page_centred", "^297,50 NAME", "^297,50 NAME ¦ 500 17"),
        ("larger", "57,50,11 NAME", "57,50 NAME"),
        ("smaller", "57,50,9 NAME", "57,50 NAME"),
        ("bold", "57,50 *NAME", "57,50 NAME"),
        ("prose", "57,50 NAME, wir danken Ihnen", "57,50 NAME"),
        ("early", "57,50 NAME", "57,50 NAME, wir danken Ihnen"),
        ("in_head", "57,50 NAME", "57,500 NAME"),
        ("in_body", "57,500 NAME", "57,50 NAME"),
        ("in_body", "57,500 NAME", "57,800 NAME"),
        ("is_subject", f"57,320 NAME\n{GREETING}", f"57,50 NAME\n57,320 Neues Dach\n{GREETING}"),
        ("after_closing", "57,500 Viele Grüße // NAME", "57,500 NAME // Viele Grüße"),
        (
            "after_closing",
            "57,400 Viele Grüße" + " // 17" * 5 + " // NAME",
            "57,400 Viele Grüße" + " // 17" * 6 + " // NAME",
        ),
        ("alone_in_row", "57,50 NAME", "57,50 NAME ¦ 300 1"),
        ("crowded_row", "57,50 NAME ¦ 300 1 ¦ 350 2 ¦ 400 3", "57,50 NAME ¦ 300 1 ¦ 350 2"),
        ("priced_row", "57,50 NAME ¦ 300 9,50", "57,50 NAME ¦ 300 950"),
        ("opens_block", "57,50 NAME", "57,50 17 // NAME"),
        ("under_larger", "57,50,13 17\n57,65 NAME", "57,50,12 17\n57,65 NAME"),
        ("under_its_like", "57,50,10.5 17\n57,65 NAME", "57,50,11 17\n57,65 NAME"),
        ("under_its_like", "57,50 1 // 2 // 3 // 4 // NAME", "57,50 1 // 2 // 3 // 4 // 5 // NAME"),
        ("under_company", "57,50 Zeto GmbH // NAME", "57,50 17 // NAME"),
        ("under_address", "57,50 Lindenweg 4 // NAME", "57,50 17 // NAME"),
        ("bank_details", "57,50 IBAN // NAME", "57,50 17 // NAME"),
        ("service_note", "57,50 Powered by ¦ 200 NAME", "57,50 17 ¦ 200 NAME"),
        ("continues", "57,50 Rat und Tat für // NAME", "57,50 Rat und Tat // NAME"),
        ("continues", "57,50 Rat & // NAME", "57,50 Wir sind da für Sie und // NAME"),
        ("goes_on", "57,50 NAME // & 17", "57,50 NAME // 17 &"),
        ("goes_on", "57,50 NAME // am Hang 17", "57,50 NAME // Am Hang 17"),
        ("goes_on", "57,50 NAME // am Hang 17", "57,50 NAME // neu am Hang 17"),
        ("trades_as", "57,50 Trading as // NAME", "57,50 17 // NAME"),
        ("trades_as", "57,50 Zeto Ltd t/a NAME", "57,50 Zeto Ltd | NAME"),
        ("marked", "57,50 © NAME", "57,50 NAME"),
        ("list_goes_on", "57,50 NAME, Zeto", "57,50 NAME, Lindenweg 4"),
        ("beside:STREET", "57,50 NAME, Lindenweg 4", "57,50 Lindenweg 4, NAME"),
        ("beside:STREET", "57,50 NAME, A, B, Lindenweg 4", "57,50 NAME, A, B, C, Lindenweg 4"),
        ("label:SELLER", "57,50 Lieferant: NAME | Ort: Ost", "57,50 NAME | Lieferant"),
        ("label:SELLER", "57,50 Lieferant ¦ 150 NAME", "57,50 NAME ¦ 150 Lieferant"),
        ("label:SELLER", "57,50 Lieferant // NAME", "57,50 NAME // Lieferant"),
        ("label:address", "57,50 Attn 17 // NAME", "57,50 17 // NAME"),
        ("label:address", "57,50 Herrn NAME", "57,50 NAME"),
        ("loose_label:BUYER", "57,50 Unser Kunde" + " 1" * 6 + " // NAME", "57,50 Unser Kunde" + " 1" * 7 + " // NAME"),
        ("loose_label:THIRD", "57,50 Unser Agent 1 // NAME", "57,50 Unsere Bank 1 // NAME"),
        ("is_value", "57,50 Vorgang: NAME", "57,50 NAME"),
        ("is_value", "57,50 Vorgang: ¦ 150 NAME", "57,50 Vorgang ¦ 150 NAME"),
        ("in_a_field", "57,50 A B C // D E F ¦ 200 NAME // 17", "57,50 A B C Xyz // D E F ¦ 200 NAME // 17"),
        ("in_a_field", "57,50 A // D ¦ 200 NAME // 1A", "57,50 A // D E F Xyz ¦ 200 NAME // 17"),
        ("in_a_field", "57,50 A // D ¦ 200 NAME // 17", "57,50 A // D ¦ 200 NAME // A7"),
        (
            "in_a_field",
            "57,50 A // D ¦ 200 NAME // 17 ¦ 300 1 ¦ 350 2",
            "57,50 A // D ¦ 200 NAME // 17 ¦ 300 1 ¦ 350 2 ¦ 400 3",
        ),
        ("column:RECIPIENT:2", "57,50 Bill to // 1 // 2 // 3 // NAME", "57,50 Bill to // 1 // NAME"),
        ("under2:CONTACT", "57,50 NAME // 1 // 2 // Tel. 0123 4567", "57,50 NAME // 1 // 2 // 3 // Tel. 0123 4567"),
        ("over_company", "57,50 NAME // 17 Zeto GmbH", "57,50 NAME // 17 Zeto"),
        ("over_smaller", "57,50,13 NAME\n57,65 Ost", "57,50,12 NAME\n57,65 Ost"),
        ("over_text", "57,50 NAME // Ost", "57,50 NAME // *Ost"),
        ("over_text", "57,50 NAME\n57,65,11.5 Ost", "57,50 NAME\n57,65,12 Ost"),
        ("over_its_like", "57,50,14 NAME // Ost Süd", "57,50 NAME // Ost Süd"),
        ("tops_its_column", "57,30 Alpha\n82,50 NAME", "57,30 Alpha\n81,50 NAME"),
        ("tops_its_column", "112,30 Alpha\n57,50 NAME", "111,30 Alpha\n57,50 NAME"),
        ("tops_its_column", "57,30 A 17\n57,50 NAME", "57,30 AB 17\n57,50 NAME"),
        ("under_a_larger_name", "57,30,13 Alpha\n57,200 NAME", "57,30,12 Alpha\n57,200 NAME"),
        ("under_a_larger_name", "57,30,13 Alpha\n57,200 NAME", "57,30,13 Alpha\n57,300 NAME"),
        ("under_a_larger_name", "57,30,13 Alpha\n57,200 NAME", "300,30,13 Alpha\n57,200 NAME"),
        ("letter:larger", f"57,50,13 NAME\n{GREETING}", f"57,50,12 NAME\n{GREETING}"),
        ("letter:typed", f"66,50 NAME\n{GREETING}", f"67,50 NAME\n{GREETING}"),
        ("letter:other", f"57,50,8 NAME\n{GREETING}", f"57,50,9 NAME\n{GREETING}"),
        ("in_foot", "57,800 NAME", "57,500 NAME"),
        ("after_closing", "57,500 Viele Grüße // NAME", "57,500 Viele Grüße, NAME GmbH"),
    ],
)
def test_a_name_is_described_by_its_place_and_its_neighbours(feature, with_it, without):
    assert holds(feature, with_it, without) == [True, False]


def test_a_name_on_a_later_page_is_not_in_front():
    assert "front" in described(f"57,50 {NAME}")
    assert "front" not in described("", further=[f"57,50 {NAME}\n{TEXT}"])


def test_print_and_a_scan_are_told_apart():
    printed, scanned = (
        described(f"57,50 {NAME}", ocr=ocr).keys() & {"printed", "on_scan", "logo"} for ocr in (False, True)
    )
    assert (printed, scanned) == ({"printed"}, {"on_scan"})


@pytest.mark.parametrize(("feature", "sizes"), [("larger", (12, 20, 40, 60)), ("smaller", (9, 7, 5, 3))])
def test_type_counts_by_its_size_only_within_bounds(feature, sizes):
    slight, clear, extreme, beyond = (described(f"57,80,{size} {NAME}")[feature] for size in sizes)
    assert slight < clear < extreme == beyond


def test_a_name_is_measured_against_the_largest_words_of_the_page():
    assert described(f"57,50,20 Alpha\n57,100 {NAME}\n57,200,40 17")["of_largest"] == 0.5


def test_each_worded_line_above_makes_a_name_less_early():
    first, second, third = (described("57,50 " + "Seite // " * above + NAME)["early"] for above in range(3))
    assert first > second > third


BLOCK, OTHER = f"NAME // {ADDRESS} // Tel. 0123 4567", f"Musterwerk AG // {ADDRESS} // Tel. 0123 4567"


@pytest.mark.parametrize(
    ("feature", "with_it", "without"),
    [
        ("block_name", f"57,50 {BLOCK}", f"57,50 Musterwerk AG // {BLOCK}"),
        ("block_other", f"57,50 Musterwerk AG // {BLOCK}", f"57,50 {BLOCK}"),
        ("block_only", f"57,50 {BLOCK}\n57,400 Vermittler: Zeto", f"57,50 {BLOCK}\n57,400 Zeto // 12345 Ort"),
        ("block_left_of_another", f"57,50 {BLOCK}\n300,74 {OTHER}", f"57,50 {BLOCK}\n300,75 {OTHER}"),
        ("block_right_of_another", f"300,50 {BLOCK}\n57,50 {OTHER}", f"57,50 {BLOCK}\n300,50 {OTHER}"),
        ("block_under_another", f"57,400 {BLOCK}\n57,50 {OTHER}", f"57,50 {BLOCK}\n57,400 {OTHER}"),
        (
            "block_person",
            f"57,50 NAME // Ost // Peter Zeto // {ADDRESS}",
            f"57,50 NAME // Ost // Süd // Peter Zeto // {ADDRESS}",
        ),
        (
            "block_desk",
            f"57,50 NAME // Ost // Einkauf // {ADDRESS}",
            f"57,50 NAME // Ost // Süd // Einkauf // {ADDRESS}",
        ),
    ],
)
def test_a_name_is_described_by_its_address(feature, with_it, without):
    assert holds(feature, with_it, without) == [True, False]


@pytest.mark.parametrize(
    ("feature", "with_it", "without"),
    [
        ("times", "wir sind probonordo", "wir sind probo"),
        ("word_times", "wir sind nordo", "wir sind da"),
        ("first_word_times", "wir sind probo", "wir sind nordo"),
        ("ends_with_town", "12345 Nordo", "12345 Probo"),
        ("only_a_town", "12345 Nordo // 12345 Probo", "12345 Nordo"),
        ("greeted", "Hallo Probo,", "Hallo Zeto,"),
        ("greeted", "Sehr geehrte Frau Nordo,", "Sehr geehrte Frau Zeto,"),
        ("signs_with_it", "Viele Grüße // nordo", "nordo // Viele Grüße"),
        ("initials_in_a_code", "PNX-17", "PXN-17"),
        ("in_domain", "www.probonordobau.de", "www.probo.de www.nordo.de"),
        ("domain_words", "www.nordobau.de", "www.muster.de"),
        ("in_advertised_domain", "info@probobau.de", "ida@probobau.de"),
        ("in_advertised_domain", "www.probobau.de", "www.nordobau.de"),
    ],
)
def test_a_name_is_described_by_where_else_its_words_stand(feature, with_it, without):
    assert holds(feature, *(f"57,50 NAME\n57,400 {rest}" for rest in (with_it, without))) == [True, False]


@pytest.mark.parametrize(
    ("name", "again", "repeated"), [("Prob", "probe", False), ("Prob", "prob", True), ("Probo", "probos", True)]
)
def test_a_short_name_is_repeated_only_as_a_whole_word(name, again, repeated):
    assert ("times" in described(f"57,50 {name}\n57,400 wir sind {again}", name)) is repeated


@pytest.mark.parametrize(
    ("name", "again"), [("Neue Probo", "neue"), ("Probo Ostheim", "12345 Ostheim"), ("Probo Anlage", "anlage")]
)
def test_an_everyday_word_a_town_and_a_pages_furniture_repeat_no_name(name, again):
    assert described(f"57,50 {name}\n57,400 {again}", name).keys().isdisjoint({"word_times", "first_word_times"})


@pytest.mark.parametrize(("name", "found"), [(NAME, True), ("Nord", True), ("Nor", False), ("Zeto Bau", False)])
def test_a_name_of_four_letters_may_stand_in_the_pdfs_title_or_a_domain(name, found):
    row = described(f"57,50 {name}\n57,400 www.probonordobau.de", name, about={"metadata_title": "Brief Probo Nordo"})
    assert ["in_pdf_title" in row, "in_domain" in row] == [found, found]


LONGER = "Alpho Probo Nordo"


@pytest.mark.parametrize(
    ("feature", "with_it", "without"),
    [
        ("lacks_the_brand", "57,200 Siemens NAME", f"57,200 {LONGER}"),
        ("lacks_the_beginning", f"57,200 {LONGER}", "57,200 NAME Alpho"),
        ("longer_better_placed", f"57,400 {LONGER} GmbH", f"57,400 {LONGER}"),
        ("shorter_more_often", "57,200 Probo", "57,200 Zeto"),
        ("only_longer:domain_exact", f"57,200 {LONGER}\n57,400 www.alphoprobonordo.de", f"57,200 {LONGER}"),
        ("other_labelled", "57,400 Aussteller: Zeto", "57,400 Aussteller: NAME"),
        ("other_labelled", "57,400 Aussteller: Zeto", f"57,400 Aussteller: {LONGER}"),
        ("any_company", "57,400 Zeto GmbH", f"57,160 Firma // Zeto GmbH // {ADDRESS}"),
        ("any_company", "57,400 Zeto GmbH", "57,400 Zeto Bau"),
        ("any_recipient", f"57,160 Firma // Zeto GmbH // {ADDRESS}", f"57,160 Zeto GmbH // {ADDRESS}"),
        ("on_letter", GREETING, ""),
        ("places", "57,200 NAME", "57,200 Zeto"),
        ("most:early", "57,200 Alpha\n57,250 Beta", "57,200 Alpha"),
        ("most:times", "57,200 Alpha\n57,250 Beta\n57,300 NAME", "57,200 Alpha\n57,250 Beta\n57,300 Alpha"),
        ("most:signs", "57,200 Alpha\n57,250 Beta", "57,200 Alpha\n57,250 Beta\n57,100,16 Musterwerk"),
        ("most:of_largest", "57,100 Alpho\n57,140 Beto", "57,100,16 Alpho\n57,140 Beto"),
        ("lacks_the_brand", "57,200 Burger King NAME", "57,200 Burger Kong NAME"),
        (
            "longer_better_placed",
            f"57,400 Aussteller: {LONGER}\n57,500 Viele Grüße // {LONGER}",
            f"57,400 Aussteller: {LONGER}",
        ),
        ("any_labelled", "57,400 Aussteller: Zeto", "57,400 Zeto"),
    ],
)
def test_a_name_is_compared_with_its_other_forms_and_its_rivals(feature, with_it, without):
    assert holds(feature, *(f"57,50 NAME\n{rest}" for rest in (with_it, without))) == [True, False]


@pytest.mark.parametrize(
    ("name", "form", "kind", "may_be"),
    [
        (NAME, "", Kind.OTHER, True),
        (NAME, "", Kind.INVOICE, False),
        (NAME, " GmbH", Kind.OTHER, False),
        ("Probo Handel", "", Kind.OTHER, False),
    ],
)
def test_a_large_plain_name_on_a_paper_of_no_known_kind_may_be_its_title(name, form, kind, may_be):
    assert ("may_be_the_title" in described(f"57,300,16 {name}{form}", name, kind)) is may_be


def test_a_bank_counts_by_the_kind_that_it_stands_on():
    assert "statement:bank" in described("57,50 Probo Bank", "Probo Bank", Kind.STATEMENT)


@pytest.mark.parametrize(
    ("own", "initials", "features"),
    [
        (2, 1, set()),
        (1, 1, {"shorter_as_often"}),
        (2, 2, {"shorter_as_often", "shorter_as_often_repeated"}),
        (1, 2, {"shorter_more_often"}),
    ],
)
def test_the_forms_of_a_name_are_compared_by_how_often_they_are_printed(own, initials, features):
    lines = [LONGER] * own + ["APN"] * initials
    row = described("\n".join(f"57,{50 + 40 * at} {text}" for at, text in enumerate(lines)), LONGER)
    assert {feature for feature in row if "_often" in feature} == features


def test_a_misread_name_knows_the_form_that_reads_better():
    sketch = "57,50 Sonnenschqin\n57,200 Sonnenschein"
    misread, right = (described(sketch, name, ocr=True) for name in ("Sonnenschqin", "Sonnenschein"))
    assert "has_misread" in misread.keys() & right.keys()
    assert "misread_reads_better" in misread.keys() - right.keys()


@pytest.mark.parametrize(
    ("above", "name", "form", "belongs"),
    [
        (14, "Abteilung Nord", "", True),
        (10, "Abteilung Nord", "", False),
        (14, NAME, "", False),
        (14, "Abteilung Nord", " GmbH", False),
    ],
)
def test_a_department_under_a_larger_name_belongs_to_that(above, name, form, belongs):
    assert ("department_of_another" in described(f"57,50,{above} Alpho\n57,100 {name}{form}", name)) is belongs


@pytest.mark.parametrize(("place", "is_one"), [("57,50,16", True), ("57,50", False), ("57,250,16", False)])
def test_a_letterhead_is_larger_than_the_letter_and_stands_over_its_date(place, is_one):
    assert ("letterhead" in described(f"{place} {NAME}\n400,200 14.03.2026\n{GREETING}")) is is_one


@pytest.mark.parametrize(("place", "in_it"), [("57,99", True), ("57,100", False), ("300,70", False)])
def test_a_name_close_under_a_stamps_word_is_in_the_stamp(place, in_it):
    assert ("in_a_stamp" in described(f"57,50 EINGEGANGEN\n{place} {NAME}", ocr=True)) is in_it


def test_a_brand_speaks_for_the_form_of_a_name_that_is_one():
    assert "only_shorter:brand" in described("57,50 Siemens Nordo", "Siemens Nordo")
    assert "only_shorter:brand" not in described(f"57,50 {NAME}\n57,200 Probo")


@pytest.mark.parametrize(("name", "alike"), [("PROBO NORDO", True), (NAME, False)])
def test_a_line_under_capitals_may_go_on_as_the_name_does(name, alike):
    assert ("over_its_like" in described(f"57,50 {name} // Holz Dach", name)) is alike


def test_a_name_is_marked_if_its_line_is_the_heading():
    assert ["is_heading" in described(f"57,50 {NAME}", heading=line) for line in (NAME, None)] == [True, False]


def test_a_name_has_the_best_of_all_its_places():
    assert {"in_head", "bold", "in_foot"} <= described(f"57,50 {NAME}\n57,300 *{NAME}\n57,800 {NAME}").keys()


def test_the_recipient_does_not_keep_the_next_name_from_being_the_first():
    others = "57,200 NAME\n57,250 Alpha\n57,300 Beta"
    assert holds("most:early", f"57,50 Empfänger: Zeto\n{others}", f"57,50 Zeto\n{others}") == [True, False]


def test_a_domain_has_a_share_of_a_names_words():
    assert described("57,50 Probo Bau\n57,400 www.holzbau.de", "Probo Bau")["domain_words"] == 0.5


@pytest.mark.parametrize(
    ("feature", "with_it", "without"),
    [
        ("opens_line", "57,50 NAME | Zeto", "57,50 Zeto | NAME"),
        ("cut:piece", "57,50 NAME GmbH", "57,50 wir sind die NAME GmbH seit 1990"),
        ("led_by:SELLER", "57,50 Lieferant: NAME", "57,50 NAME | Lieferant"),
        ("on_behalf", "57,50 Im Namen von // NAME", "57,50 NAME // Im Namen von"),
        ("on_behalf", "57,50 erstellt im Namen von NAME GmbH", "57,50 von NAME GmbH im Namen von"),
        ("led_by_a_service_note", "57,50 Powered by NAME Ltd", "57,50 Paid by NAME Ltd"),
        ("trades_otherwise", "57,50 NAME Ltd t/a Zeto", "57,50 NAME Ltd | Zeto"),
        ("trades_otherwise", "57,50 Zeto is a brand of NAME Ltd", "57,50 Zeto Ltd t/a NAME Ltd"),
        ("done_for", "57,50 For // NAME", "57,50 For you // NAME"),
        ("done_for", "57,50 For // NAME", "57,50 Ost // NAME"),
        ("done_for", "57,50 NAME\n57,400 Plan für die NAME", "57,50 NAME\n57,400 Plan für das neue Haus NAME"),
        ("under_its_logo", "57,50 ¤Zeto // ¤NAME", "57,50 Zeto // ¤NAME"),
        ("under_its_logo", "57,50 ¤Zeto // ¤NAME", "57,50 ¤Zeto // NAME"),
        ("logo", "57,50 ¤NAME", "57,50 NAME"),
        ("over_job_title", "57,50 NAME // Bauleiter", "57,50 NAME // Ost // Bauleiter"),
        ("over_bank_details", "57,50 NAME // Ost // Zeto Bank", "57,50 NAME // Ost // Zeto Bau"),
        ("block_detailed", f"57,50 {BLOCK}", f"57,50 NAME // {ADDRESS}"),
        ("block:RECIPIENT", f"57,50 Bill to // {BLOCK}", f"57,50 Absender // {BLOCK}"),
        ("block_first", f"57,50 {BLOCK}\n57,400 {OTHER}", f"57,400 {BLOCK}\n57,50 {OTHER}"),
        ("block_in_window", f"57,160 NAME // {ADDRESS}", f"57,500 NAME // {ADDRESS}"),
    ],
)
def test_a_name_is_described_by_the_words_and_the_block_that_lead_up_to_it(feature, with_it, without):
    assert holds(feature, with_it, without) == [True, False]


@pytest.mark.parametrize(
    ("feature", "rest", "first", "middle", "last"),
    [
        ("ends_with_town", "12345 {}", False, False, True),
        ("greeted", "Hallo {},", True, False, True),
        ("first_word_times", "wir sind {}", True, False, False),
        ("word_times", "wir sind {}", True, True, True),
        ("in_advertised_domain", "www.{}bau.de", True, False, False),
    ],
)
def test_it_matters_which_of_a_names_words_stands_elsewhere(feature, rest, first, middle, last):
    rows = (described(f"57,50 {LONGER}\n57,400 {rest.format(word)}", LONGER) for word in LONGER.split())
    assert [feature in row for row in rows] == [first, middle, last]


def stacked(sketch, name=NAME):
    row = described(sketch, name)
    return {feature: value for feature, value in row.items() if feature.startswith("stack_")}


def test_a_name_over_two_lines_is_described_by_how_well_they_match():
    even, wide = stacked("57,50 Probo // Nordo"), stacked("57,50 Probo\n57,68 Nordo")
    assert even.keys() == {"stack_gap", "stack_same_case"}
    assert even["stack_gap"] < wide["stack_gap"] < 1
    assert "stack_same_case" not in stacked("57,50 PROBO // Nordo", "PROBO Nordo")
    assert "stack_joined" in stacked("57,50 Probo & // Nordo", "Probo & Nordo")


def test_two_lines_of_a_name_are_the_more_uneven_the_more_their_type_differs_within_bounds():
    bold = stacked("57,50 *Probo // Nordo")["stack_uneven"]
    twice, thrice, beyond = (stacked(f"57,50,{size} Probo\n57,65 Nordo")["stack_uneven"] for size in (20, 30, 36))
    assert 0 < bold < twice < thrice == beyond


def test_a_name_fills_its_line_by_its_share_of_the_letters():
    assert [described(f"57,50 {line}")["fills_line"] for line in (NAME, f"{NAME} | Zeto Ost")] == [1, 0.5]


RIVALS = "57,100 Alpho\n57,140 Beto"


@pytest.mark.parametrize(
    ("feature", "with_it", "without"),
    [
        ("branded", f"57,50,16 NAME\n{RIVALS}\n57,400 wir sind probo", f"57,50,16 NAME\n{RIVALS}"),
        ("branded", f"57,50,16 NAME\n{RIVALS}\n57,400 www.probobau.de", f"57,50,16 NAME\n{RIVALS}\n57,400 www.ost.de"),
        ("branded", f"57,50,15 NAME\n{RIVALS}\n57,400 NAME", f"57,50,13 NAME\n{RIVALS}\n57,400 NAME"),
        ("branded", f"57,50,16 NAME\n{RIVALS}\n57,400 NAME", "57,50,16 NAME ¦ 300 Zeto\n57,90,20 Alpho\n57,400 NAME"),
        ("other_brand", f"57,50,16 Gammo\n{RIVALS}\n57,400 Gammo\n57,450 NAME", f"{RIVALS}\n57,450 NAME"),
        ("other_logo", "57,50 ¤Zeto\n57,100 NAME", "57,50 Zeto\n57,100 ¤NAME"),
        ("other_seller", "57,50 NAME\n57,400 Verkauft von: Zeto", "57,50 Zeto\n57,400 Verkauft von: NAME"),
        ("other_trading", "57,50 NAME Ltd t/a Zeto", "57,50 Zeto Ltd t/a NAME"),
        ("only_company", "57,50 NAME GmbH\n57,400 Zeto", "57,50 NAME GmbH\n57,400 Zeto GmbH"),
        ("only_company", "57,50 NAME GmbH", f"57,160 NAME GmbH // {ADDRESS}"),
        ("kin:logo", f"57,50 ¤{LONGER}\n57,100 NAME", f"57,50 {LONGER}\n57,100 NAME"),
        ("german:early", "57,50 NAME", "57,50 NAME, wir danken Ihnen"),
    ],
)
def test_what_marks_a_sender_speaks_for_the_name_that_has_it_and_against_the_others(feature, with_it, without):
    assert holds(feature, with_it, without) == [True, False]


@pytest.mark.parametrize("part", ["Abteilung Nord", "Probo Manager"])
@pytest.mark.parametrize(("above", "belongs"), [("Alpho", True), ("Abteilung Ost", False), ("Zeto Manager", False)])
def test_a_department_or_a_job_under_another_name_is_a_part_of_that(part, above, belongs):
    assert ("part_under_a_name" in described(f"57,50 {above}\n57,90 {part}", part)) is belongs
    assert "part_under_a_name" not in described(f"57,50 {part}\n57,90 {above}", part)


def test_only_more_than_ten_possible_names_are_a_crowd():
    names = [f"57,{70 + 30 * at} Zeto{letter}x" for at, letter in enumerate("abcdefghijklmno")]
    ten, eleven, more = (described("\n".join((f"57,40 {NAME}", *names[:n]))).get("crowd", 0) for n in (9, 10, 15))
    assert 0 == ten < eleven < more < 1


@pytest.mark.parametrize(
    ("printed", "feature"), [("", "domain_alone"), ("57,50 Probonordo-Zeto", "domain_of_a_printed_name")]
)
def test_a_name_from_a_domain_knows_whether_the_page_prints_it_better(printed, feature):
    row = described(f"{printed}\n57,400 www.probonordo.de", "Probonordo")
    assert row.keys() & {"domain_alone", "domain_of_a_printed_name"} == {feature}


@pytest.mark.parametrize(
    ("own", "other"), [("Sonnenschein", "Sonnenscheins"), ("Sonnenschqin", "Sonnenschqim"), ("Xqzvt", "Xqzvt Wrtnx")]
)
def test_no_form_reads_better_where_both_are_known_or_both_unknown(own, other):
    row = described(f"57,50 {own}\n57,200 {other}", own, ocr=True)
    assert row.keys() & {"has_misread", "has_longer"}
    assert not [feature for feature in row if feature.endswith("_reads_better")]


@pytest.mark.parametrize("partial", [True, False])
def test_a_name_knows_whether_the_rest_of_its_page_is_unread(partial):
    assert ("on_partial" in described(f"57,50 {NAME}", partial=partial)) is partial


def test_on_a_till_a_name_counts_by_its_size_its_legal_form_and_whether_the_prices_come_first():
    till = "57,200 Kasse 1 // Roggenbrot 2,50 // Summe 2,50"
    over, under = (described(f"57,{y},14 {NAME} GmbH", text=till) for y in (50, 400))
    assert {"on_till", "till:early", "till:larger", "till:legal"} <= over.keys()
    assert "after_the_prices" in under.keys() - over.keys()
    assert described(f"57,400,14 {NAME} GmbH\n57,200 2,50").keys().isdisjoint({"after_the_prices", "till:legal"})
