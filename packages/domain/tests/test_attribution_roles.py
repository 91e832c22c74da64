"""What a name stands for beside the others: a brand, a principal, a part of a body, a logo, a line of a longer name."""

import pytest
from attribution_sketch import NAME, described, holds

from umbenenner_domain.fields import Kind

ADDRESS = "Lindenweg 4 // 12345 Probstadt"
ENGLISH = "57,620 Thank you for your order and the payment that you have sent to us"
FRENCH = "57,620 Merci pour votre commande et pour le montant que vous nous avez envoyé"


@pytest.mark.parametrize(
    "line",
    ["Zeto Ltd t/a NAME", "Zeto Ltd trading as NAME, Leeds", "NAME is a trading name of Zeto Ltd"],
)
def test_a_firm_trades_under_its_brand_and_not_under_its_registered_name(line):
    sketch = f"57,800 {line}".replace("NAME", NAME)
    brand, registered = (described(sketch, name).keys() for name in (NAME, "Zeto"))
    assert "trades_as" in brand - registered
    assert {"trades_otherwise", "other_trading"} <= registered - brand


@pytest.mark.parametrize(
    ("feature", "with_it", "without"),
    [
        ("trades_otherwise", "NAME Ltd t/a Zeto", "NAME Ltd"),
        ("trades_otherwise", "NAME Ltd t/a Zeto", "Zeto Ltd t/a NAME Ltd"),
        ("on_behalf", "For and on behalf of // NAME", "Signed in Leeds // NAME"),
        ("on_behalf", "Im Namen von NAME GmbH", "Ein Brief von NAME GmbH"),
        ("led_by_a_service_note", "Powered by NAME Ltd", "NAME Ltd, powered by wind"),
        ("over_bank_details", "NAME // IBAN DE02 1203 0000 0000 2020 51", "NAME // Lindenweg 4"),
        ("over_bank_details", "NAME // Sparkasse Nord", "NAME // Holz und Dach"),
        ("over_job_title", "NAME // Bauleiter", "NAME // Holzbau"),
    ],
)
def test_the_words_around_a_name_say_in_which_role_it_stands(feature, with_it, without):
    assert holds(feature, f"57,50 {with_it}", f"57,50 {without}") == [True, False]


@pytest.mark.parametrize(
    ("line", "name", "done_for"),
    [
        ("Gutachten für Probo Nordo", NAME, True),
        ("Gutachten für die Probo Nordo", NAME, True),
        ("Annual report prepared for Probo Nordo", NAME, True),
        ("Für Probo Nordo haben wir es gebaut", NAME, True),
        ("For Probo Nordo", NAME, False),
        ("Gutachten von Probo Nordo", NAME, False),
        ("Gutachten für Kunden von Probo Nordo", NAME, False),
        ("Probo Nordo für alle", NAME, False),
        ("Zeit für Holzbau", "Holz", False),
    ],
)
def test_a_name_that_follows_for_in_a_heading_or_a_sentence_is_whom_the_work_was_done_for(line, name, done_for):
    assert ("done_for" in described(f"57,50 {name}\n57,400 {line}", name)) is done_for


@pytest.mark.parametrize("part", ["Abteilung Holzbau", "Leiter Holzbau", "Projektleiter Holzbau"])
@pytest.mark.parametrize(
    ("sketch", "is_part"),
    [
        ("57,50 Probewerk\n57,90 PART", True),
        ("57,50 PART\n57,90 Probewerk", False),
        ("57,50 PART", False),
        ("57,50 Fachbereich Technik\n57,90 PART", False),
        ("57,50 Technischer Direktor\n57,90 PART", False),
    ],
)
def test_a_department_or_a_post_is_a_part_of_the_body_that_is_named_before_it(part, sketch, is_part):
    assert ("part_under_a_name" in described(sketch.replace("PART", part), part)) is is_part


def test_a_second_firm_is_no_part_of_the_first():
    assert "part_under_a_name" not in described(f"57,50 Probewerk\n57,90 {NAME}")


@pytest.mark.parametrize(
    ("top", "name", "features"),
    [
        ("17", "Probobau", {"cut:domain", "domain_alone"}),
        ("Zeto Handel", "Probobau", {"cut:domain", "domain_alone"}),
        ("Probo Holzbau", "Probobau", {"cut:domain", "domain_of_a_printed_name"}),
        ("Probo Holzbau", "Probo Holzbau", set()),
    ],
)
def test_a_domain_is_a_name_of_its_own_or_a_poor_spelling_of_a_printed_one(top, name, features):
    row = described(f"57,50 {top}\n57,400 www.probobau.de", name)
    assert row.keys() & {"cut:domain", "domain_alone", "domain_of_a_printed_name", "legal"} == features


@pytest.mark.parametrize(
    ("feature", "with_it", "without"),
    [
        ("logo", "¤NAME", "NAME"),
        ("sign:LARGE", "¤NAME", "NAME"),
        ("other_logo", "NAME\n57,100 ¤Zeto", "NAME\n57,100 Zeto"),
        ("under_its_logo", "¤Zeto // ¤NAME", "Zeto // ¤NAME"),
        ("under_its_logo", "¤Zeto // ¤NAME", "Zeto // NAME"),
        ("logo_goes_on", "¤NAME // ¤Holzbau", "¤NAME // Holzbau"),
        ("logo_goes_on", "¤NAME // ¤Holzbau", "NAME // Holzbau"),
    ],
)
def test_a_logo_stands_out_and_its_lines_belong_together(feature, with_it, without):
    assert holds(feature, f"57,50 {with_it}", f"57,50 {without}") == [True, False]


@pytest.mark.parametrize(
    ("feature", "with_it", "without"),
    [
        ("stack_uneven", "57,50,14 Probo\n57,64 Nordo", "57,50 Probo // Nordo"),
        ("stack_uneven", "57,50 *Probo // Nordo", "57,50 *Probo // *Nordo"),
        ("stack_in_logo", "57,50 ¤Probo // ¤Nordo", "57,50 Probo // Nordo"),
    ],
)
def test_the_two_lines_of_a_name_are_compared_by_their_type(feature, with_it, without):
    assert holds(feature, with_it, without) == [True, False]


@pytest.mark.parametrize(
    ("lines", "features"),
    [
        ("Probo // Nordo", {"stack_same_case"}),
        ("PROBO // Nordo", set()),
        ("Probo und // Nordo", {"stack_same_case", "stack_joined"}),
    ],
)
def test_the_two_lines_of_a_name_are_compared_by_their_words(lines, features):
    row = described(f"57,50 {lines}", lines.replace(" //", ""))
    assert row.keys() & {"stack_same_case", "stack_joined"} == features


def test_the_gap_in_a_name_is_measured_in_ems():
    gaps = [described(f"57,50,{size} Probo\n57,{50 + 1.5 * size},{size} Nordo")["stack_gap"] for size in (10, 20)]
    assert gaps == pytest.approx([0.5, 0.5])


def test_a_name_that_differs_in_size_and_weight_is_the_most_uneven():
    sized, both = (described(f"57,50,14 {bold}Probo\n57,64 Nordo")["stack_uneven"] for bold in ("", "*"))
    assert 0 < sized < both


@pytest.mark.parametrize(("line", "share"), [(NAME, 1), (f"{NAME} | Eichen 9", 0.5)])
def test_a_name_fills_a_share_of_its_line(line, share):
    assert described(f"57,50 {line}")["fills_line"] == share


@pytest.mark.parametrize(
    ("sketch", "role"),
    [
        (f"57,160 Firma // NAME // {ADDRESS}", "block_addressed"),
        (f"57,160 NAME // {ADDRESS}", "block_in_window"),
        (f"57,150,7 NAME · Eichenweg 9 · 54321 Dorf\n57,170 Ida Muster // {ADDRESS}", "block_returns"),
        (f"57,40 NAME // {ADDRESS}\n57,160 Ida Muster // {ADDRESS}", "block_first"),
        (f"57,160 Ida Muster // {ADDRESS}\n57,780 NAME // {ADDRESS}", None),
    ],
)
def test_an_address_has_one_role_among_the_others(sketch, role):
    roles = {"block_addressed", "block_in_window", "block_returns", "block_first"}
    assert described(sketch.replace("NAME", NAME)).keys() & roles == {role} - {None}


@pytest.mark.parametrize("above", ["Firma", "Lieferant", "Musterwerk AG"])
def test_an_address_is_not_compared_with_others_for_a_name_whose_role_is_plain_or_that_only_stands_in_it(above):
    assert holds("block_only", f"57,160 NAME // {ADDRESS}", f"57,160 {above} // NAME // {ADDRESS}") == [True, False]


@pytest.mark.parametrize(
    ("text", "custom"),
    [
        ("57,620 Vielen Dank für Ihren Auftrag, den wir gerne annehmen, sehr geehrte Frau Muster", "german"),
        (ENGLISH, "english"),
        (FRENCH, "elsewhere"),
    ],
)
def test_the_first_address_counts_by_the_custom_of_the_pages_language(text, custom):
    row = described(f"57,40 {NAME} // {ADDRESS}", text=text)
    assert [feature for feature in row if feature.endswith(":block_first")] == [f"{custom}:block_first"]


def on_a_till(sketch, name=NAME):
    return described(sketch.replace("NAME", name), name, Kind.RECEIPT, text="57,400 Kasse 1 Bon 17 Tisch 4 Bar")


@pytest.mark.parametrize(
    ("head", "name", "traits"),
    [
        ("57,50 NAME", NAME, {"early"}),
        ("57,50,16 NAME", NAME, {"early", "larger"}),
        ("57,50 NAME GmbH", NAME, {"early", "legal"}),
        ("57,50 NAME", "Siemens", {"early", "brand"}),
    ],
)
def test_a_till_weighs_a_names_place_size_brand_and_legal_form_by_itself(head, name, traits):
    row = on_a_till(head, name)
    assert "on_till" in row
    assert {feature.removeprefix("till:") for feature in row if feature.startswith("till:")} == traits


def test_only_on_a_till_does_it_count_that_a_name_follows_the_prices():
    before, beside, after = "57,50 NAME // Brot 2,50", "57,50 NAME GmbH 2,50", "57,50 Brot 2,50 // NAME"
    assert ["after_the_prices" in on_a_till(sketch) for sketch in (before, beside, after)] == [False, False, True]
    assert holds("after_the_prices", after) == [False]


@pytest.mark.parametrize(
    ("name", "other", "ocr", "slip"),
    [
        ("Sonnenschqin", "Sonnenschein", True, True),
        ("Sonnenschqin", "Sonnenschein", False, False),
        ("Sonnenschqin", "Sonnenschxin", True, False),
        ("Sonnenschqin", "Regenwetter", True, False),
        ("Garten", "Karten", True, False),
    ],
)
def test_a_scanned_name_is_a_slip_if_it_is_no_word_and_the_page_has_one_that_differs_by_a_letter(
    name, other, ocr, slip
):
    assert ("slip_of_a_word" in described(f"57,50 {name}\n57,400 {other}", name, ocr=ocr)) is slip


def test_a_crowd_begins_beyond_ten_names_and_grows_with_them():
    towns = [
        f"{start}{end}" for start in ("Alb", "Berg", "Dorn", "Eich", "Farn") for end in ("au", "dorf", "heim", "tal")
    ]
    ten, more, most = (
        described("\n".join(f"57,{20 + 25 * at} {name}" for at, name in enumerate([NAME, *towns[:others]]))).get(
            "crowd", 0
        )
        for others in (9, 14, 19)
    )
    assert 0 == ten < more < most <= 1
