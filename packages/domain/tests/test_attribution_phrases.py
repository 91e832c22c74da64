"""The stretches of words that are offered as the sender's name, and which of them are forms of one name."""

import pytest
from naming_sheets import TEXT, heading_on, paper_of

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.attribution.cast import Cast
from umbenenner_domain.naming.attribution.contenders import contenders_of
from umbenenner_domain.naming.attribution.kin import Kinship, kin_among
from umbenenner_domain.naming.attribution.phrases import phrases_on
from umbenenner_domain.naming.attribution.signs import Sign


def numbers(count, y):
    return f"500,{y},2 " + " // ".join(["17"] * count) if count else ""


def cast_of(*sketches, **looks):
    paper = paper_of(f"{sketches[0]}\n{TEXT}", *sketches[1:], **looks)
    return Cast(paper, heading_on(paper, Kind.INVOICE))


def cut_as(cut, *sketches, **looks):
    cast = cast_of(*sketches, **looks)
    return [phrase.text for phrase in phrases_on(cast.paper.sheets[-1], cast) if phrase.cut == cut]


def amid(sketch, above=24, below=10):
    """With so many lines over and under it, of which two are the text's."""
    return f"{numbers(above, 10)}\n{sketch}\n{numbers(below - 2, 600)}"


@pytest.mark.parametrize(
    ("sketch", "offered"),
    [
        (amid("57,450 Probe Nord"), False),
        (amid("57,450 Probe Nord", above=23), True),
        (amid("57,450 Probe Nord", below=9), True),
        (amid("57,300 Probe Nord"), True),
        (amid("57,450,14 Probe Nord"), True),
        (amid("57,450 Probe Nord // Lindenweg 4 // 12345 Ort"), True),
        (amid("57,450 Bill to // Probe Nord"), True),
        (amid("57,450 Viele Grüße" + " // 17" * 6 + " // Probe Nord"), True),
        (amid("57,450 Viele Grüße" + " // 17" * 7 + " // Probe Nord"), False),
        (amid("57,450 Probe Nord // Viele Grüße"), False),
        (f"{numbers(24, 10)}\n57,700 Probe Nord\n{numbers(12, 750)}", True),
        (amid("57,300 Probe Nord ¦ 200 1 ¦ 300 2"), True),
        (amid("57,300 Probe Nord ¦ 200 1 ¦ 300 2 ¦ 400 3"), False),
        (amid("57,300 Probe Nord ¦ 200 1 ¦ 300 9,50"), False),
        (amid("57,300 Probe Nord ¦ 200 1 ¦ 300 9,50", above=7), True),
        (amid("57,300 Probe Nord ¦ 200 1 ¦ 300 9,50", above=8), False),
    ],
)
def test_a_plain_name_is_sought_in_the_head_the_foot_a_block_or_a_signature_but_not_in_a_table(sketch, offered):
    assert ("Probe Nord" in cut_as("piece", sketch)) is offered


def test_a_name_with_a_title_is_sought_anywhere():
    assert cut_as("piece", amid("57,450 Dr. Ida Zeto")) != []


@pytest.mark.parametrize(("above", "below", "offered"), [(3, 10, True), (4, 10, False), (4, 9, True)])
def test_a_later_page_has_names_only_at_its_ends(above, below, offered):
    later = f"{numbers(above, 10)}\n57,300 Probe Nord\n{numbers(below, 400)}"
    assert ("Probe Nord" in cut_as("piece", "", later)) is offered


@pytest.mark.parametrize(
    ("cut", "lines", "texts"),
    [
        ("piece", "Vorgang: Probe Nord", ["Probe Nord"]),
        ("piece", "Alpha | Beta | Gamma | Delta | Omega", ["Alpha", "Beta", "Gamma", "Delta"]),
        ("pieces", "Alpha | Beta", ["Alpha | Beta"]),
        ("pieces", "Alpha, Beta, Gamma, Delta, Lindenweg 4", ["Alpha, Beta", "Alpha, Beta, Gamma, Delta"]),
        ("pieces", "Alpha GmbH, Beta", []),
        ("pieces", "Lindenweg 4, Alpha, Beta", []),
        ("pieces", "Alpha, wir danken Ihnen sehr", []),
        ("odd", "probe holz und dach bau", ["probe holz und dach bau"]),
        ("odd", "wir danken Ihnen sehr herzlich", []),
        ("odd", "Company Details", []),
        ("trading", "Zeto Ltd t/a Probe Nord, Leeds, Kent", ["Probe Nord"]),
        ("trading", "Zeto t/a Probe Nord", ["Probe Nord"]),
        ("beginning", "Siemens Nord", ["Siemens"]),
        ("beginning", "Probe Handel Nord", ["Probe Handel"]),
        ("beginning", "Probe Nord Ost Handel Süd", ["Probe Nord Ost Handel"]),
        ("beginning", "Probe Nord Ost West Handel Süd", []),
        ("beginning", "Probe und Zeto Handel Nord", ["Probe und Zeto Handel"]),
        ("beginning", "Handel Probe Nord", []),
        ("before_other", "Probe Nord Montag", ["Probe Nord"]),
        ("before_other", "Probe und Montag", []),
        ("end_brand", "Probo Siemens AG", ["Siemens"]),
        ("end_brand", "Probo Siemens", []),
        ("end_brand", "Probo Nordo Siemens AG", []),
        ("trading", "Probe Nord is a trading name of Zeto Ltd", ["Probe Nord"]),
        ("trading", "Probi ist eine Marke der Zeto GmbH", ["Probi"]),
        ("trading", "Thank you. Call us. Probe Nord is a brand of Zeto Ltd", ["Probe Nord"]),
        ("trading", "Terms apply to all orders that were placed online. Probi is a brand of Zeto Ltd", []),
        ("after_label", "Supplier Probe Nord Ltd", ["Probe Nord"]),
        ("beginning", "Burger King Nord", ["Burger King"]),
        ("piece", "Absender: Probe Nord, Ort: Ost", ["Probe Nord"]),
        ("within_tail", "es bleibt Eigentum der Probe GmbH", ["Probe"]),
        ("within_tail", "es bleibt bei Probe Nord GmbH", []),
        ("within_brand", "wir kaufen es bei Deichmann Nord ein", ["Deichmann Nord"]),
        ("within_brand", "wir kaufen es bei Probo Nord ein", []),
    ],
)
def test_a_line_is_cut_into_each_name_that_it_could_hold(cut, lines, texts):
    assert cut_as(cut, f"57,50 {lines}") == texts


@pytest.mark.parametrize(("above", "size", "offered"), [(7, 10, True), (8, 10, False), (8, 14, True)])
def test_odd_words_are_offered_only_where_a_letterhead_would_be(above, size, offered):
    assert bool(cut_as("odd", amid(f"57,100,{size} probe holz und dach bau", above))) is offered


@pytest.mark.parametrize(
    ("line", "ocr", "texts"),
    [("Qx Probenord", True, ["Probenord"]), ("Qxz Probenord", True, []), ("Qx Probenord", False, [])],
)
def test_a_speck_of_a_logo_before_a_scanned_name_is_dropped(line, ocr, texts):
    assert cut_as("end", f"57,50 {line}", ocr=ocr) == texts


@pytest.mark.parametrize(
    ("lines", "two", "three"),
    [
        ("Alpha // Beta // Gamma // Delta", "Alpha Beta", "Alpha Beta Gamma"),
        ("Alpha- // Beta", "Alpha-Beta", None),
        ("Alpha // Beta, Ost // Gamma", "Alpha Beta", None),
        ("Alpha // Beta GmbH // Gamma", "Alpha Beta", None),
        ("Alpha GmbH // Beta", None, None),
        ("Alpha, Ost // Beta", None, None),
        ("Vorgang: Alpha // Beta", None, None),
        ("Kunde Alpha // Beta", None, None),
        ("Alpha // Lindenweg 4", None, None),
        ("Alpha // Beta, Ort: Ost", None, None),
        ("Alpha // Beta, wir danken Ihnen sehr", None, None),
        ("Alpha // Bauleiter", None, None),
        ("Alpha // Beta 4", None, None),
    ],
)
def test_a_name_is_stacked_over_up_to_three_plain_lines(lines, two, three):
    found = [
        next((text for text in cut_as(cut, f"57,50 {lines}") if "Alpha" in text), None) for cut in ("lines2", "lines3")
    ]
    assert found == [two, three]


@pytest.mark.parametrize(
    ("sketch", "joined"),
    [
        ("100,50 Alpha ¦ 174 Beta", True),
        ("100,50 Alpha ¦ 175 Beta", False),
        ("100,50 Alpha\n150,50,11.5 Beta", True),
        ("100,50 Alpha\n150,50,12 Beta", False),
        (amid("100,100 Alpha ¦ 150 Beta", above=7), True),
        (amid("100,100 Alpha ¦ 150 Beta", above=8), False),
    ],
)
def test_words_of_one_size_that_stand_wide_apart_in_a_letterhead_are_joined(sketch, joined):
    assert cut_as("row", sketch) == ["Alpha Beta"] * joined


@pytest.mark.parametrize(
    ("sentence", "texts"),
    [
        ("wir sind die Probe und Zeto GmbH seit 1990", ["Probe und Zeto"]),
        ("wir sind die Probe & Zeto GmbH seit 1990", ["Probe & Zeto"]),
        ("wir sind die Probe neue Zeto GmbH seit 1990", ["Zeto"]),
        ("wir sind das Probe Institut seit 1990", ["Probe Institut"]),
        ("wir sind das Probe Nord seit 1990", []),
        ("wir sagen es Ihnen Probe Institut seit 1990", ["Probe Institut"]),
        ("wir sind im Kellers. Probe Institut seit 1990", ["Probe Institut"]),
        ("wir sind im Allgem Probe Institut seit 1990", ["Allgem Probe Institut"]),
        ("wir sind im Nordo. Probe Institut seit 1990", ["Nordo. Probe Institut"]),
        ("wir sind im Keller  Probe Institut seit 1990", ["Probe Institut"]),
        ("es ist die Satzung der Probe GmbH seit 1990", ["Probe"]),
        ("wir sind das Institut seit 1990", []),
        ("wir sind Ihre Probe GmbH seit 1990", ["Probe"]),
        ("wir sind die Probe GmbH Nord Ost seit 1990", ["Probe"]),
        ("wir nutzen Probe Software Turbo® dank Zeto GmbH", ["Zeto"]),
        ("wir nutzen Probe Software Turbo™ seit 1990", []),
        ("wir nutzen Probe Nord Software® seit 1990", ["Probe Nord Software"]),
    ],
)
def test_a_run_of_capitalised_words_in_a_sentence_is_a_name_if_something_marks_it(sentence, texts):
    assert cut_as("within", amid(f"57,450 {sentence}")) == texts


@pytest.mark.parametrize(
    ("line", "texts"),
    [
        ("wir sind Probe Nord", ["Probe Nord"]),
        ("Probe Nord ist da", ["Probe Nord"]),
        ("wir sind - Probenord", ["Probenord"]),
        ("wir sind Probe Nordost", []),
        ("an probe@nord oder www.probe nord oder //probe nord", []),
    ],
)
def test_words_that_spell_a_domain_of_the_page_are_a_name_anywhere(line, texts):
    assert cut_as("domain_words", amid(f"57,450 {line}\n57,500 www.probenord.de")) == texts


def contenders(*sketches, **looks):
    return {contender.key: contender for contender in contenders_of(cast_of(*sketches, **looks))}


@pytest.mark.parametrize(
    ("spellings", "best"),
    [
        (["PROBE NORD", "Probe Nord"], "Probe Nord"),
        (["Proebo Nord", "Pröbo Nord"], "Pröbo Nord"),
        (["Probe-Nord", "Probe Nord", "Probe Nord"], "Probe Nord"),
    ],
)
def test_a_name_is_spelled_in_mixed_case_with_umlauts_and_as_most_places_have_it(spellings, best):
    [contender] = contenders("\n".join(f"57,{50 + 40 * at} {text}" for at, text in enumerate(spellings))).values()
    assert contender.best_phrase().text == best


def test_a_name_keeps_each_place_once_and_six_at_most():
    [contender] = contenders("\n".join(f"57,{50 + 40 * at} Probenord" for at in range(8))).values()
    assert [phrase.line.index for phrase in contender.phrases] == [0, 1, 2, 3, 4, 5]


def test_a_names_evidence_begins_with_its_best_place_and_gives_each_sign_once():
    found = contenders("57,50 PROBEWERK\n57,800 Probewerk")["probewerk"].evidence()
    assert [(place.text, place.why) for place in found] == [
        ("Probewerk", Sign.FOOTER.value),
        ("PROBEWERK", Sign.TOP.value),
    ]


def test_the_first_four_own_domains_name_a_sender_that_nothing_else_does():
    hosts = " // ".join(f"www.{stem}.de" for stem in ("gmx", "probe-nord", "beta", "gamma", "delta"))
    assert [found.spelling() for found in contenders(f"57,400 {hosts}").values()] == ["Probe Nord", "Beta", "Gamma"]


@pytest.mark.parametrize(
    ("short", "long", "ocr", "kinship"),
    [
        ("Prob", "Probenord", False, Kinship.PART),
        ("Pro", "Probenord", False, None),
        ("Pro", "Pro Nord", False, Kinship.PART),
        ("PNO", "Probe Nord und Ost", False, Kinship.PART),
        ("PN", "Probe Nord", False, None),
        ("Probstadt", "Zeto Probstadt", False, None),
        ("Handel", "Zeto Handel", False, None),
        ("Handel Nord", "Zeto Handel Nord", False, Kinship.PART),
        ("Probstadt Nord", "Zeto Probstadt Nord", False, Kinship.PART),
        ("Probenordbau", "Probenorclbau", True, Kinship.MISREAD),
        ("Probenordbau", "Probenorclbau", False, None),
        ("Probenordbau", "Musterholzbau", True, None),
    ],
)
def test_a_part_the_initials_or_a_misreading_are_forms_of_a_name_but_a_town_or_a_trade_is_not(
    short, long, ocr, kinship
):
    cast = cast_of(f"57,50 {short}\n57,90 {long}\n57,500 12345 Probstadt", ocr=ocr)
    pair = [found for found in contenders_of(cast) if found.phrases[0].text in (short, long)]
    assert len(pair) == 2
    assert list(kin_among(pair, cast)) == ([(0, 1, kinship)] if kinship else [])


def test_a_scanned_name_of_two_words_loses_the_speck_before_it():
    assert cut_as("end", "57,50 Qx Probe Nord", ocr=True) == ["Probe Nord"]


def test_a_name_that_a_page_prints_in_garbled_signs_is_no_candidate():
    assert list(contenders("57,50 Zet^o GmbH\n57,100 Probe GmbH", ocr=True)) == ["probe"]


def test_the_recipients_mail_service_does_not_send_the_mail_that_it_frames():
    head = "57,30 Postbox Mail\n57,100 Probe Nord <info@probe.example> // An: ida@postbox.example"
    assert [key for key in contenders(head) if key.startswith(("post", "probenord"))] == ["probenord"]


def test_a_domain_speaks_only_for_the_names_that_it_spells():
    found = contenders("57,50 Probe Nord\n57,100 Muster Süd\n57,400 www.probenord.de")
    assert [key for key, contender in found.items() if Sign.DOMAIN in contender.signs] == ["probenord"]


@pytest.mark.parametrize(("author", "keys"), [("Probe Nord GmbH", ["probenord"]), ("Ida Muster", []), (None, [])])
def test_the_pdfs_author_speaks_only_for_a_name_that_is_printed(author, keys):
    found = contenders("57,50 Probe Nord", about={"metadata_author": author})
    assert [key for key, contender in found.items() if Sign.AUTHOR in contender.signs] == keys


@pytest.mark.parametrize(
    "line",
    [
        *(
            "Mit freundlichen Grüßen",
            "Seite 1 von 2",
            "Rechnungsdatum",
            "Name of the buyer",
            "Satzung des Probevereins",
        ),
        *("GmbH & Co. KG", "Probe = Nord", "Probe 2026", "A 17"),
    ],
)
def test_a_closing_a_label_a_heading_a_legal_form_or_a_code_is_nobodys_name_even_in_a_letterhead(line):
    assert line not in cut_as("odd", f"57,50,16 {line}") + cut_as("piece", f"57,50,16 {line}")


@pytest.mark.parametrize("name", ["PN", "Probe Nord Ost Süd West Holz Dach Hof Werk"])
def test_a_name_has_from_two_letters_to_nine_words(name):
    assert cut_as("piece", f"57,50 {name} GmbH") == [name]


@pytest.mark.parametrize(
    ("sketch", "best"),
    [
        ("57,50 ¤Probe Nord\n57,90 PROBE NORD", "PROBE NORD"),
        ("57,50 PROBE NORD\n57,400 www.probe-nord.de", "PROBE NORD"),
        ("57,50 probe nord\n57,90 Probe Nord", "Probe Nord"),
    ],
)
def test_a_name_is_spelled_as_it_is_printed_and_not_as_a_logo_or_a_domain_has_it(sketch, best):
    assert contenders(sketch)["probenord"].best_phrase().text == best


def test_of_a_very_long_list_the_names_with_a_sign_or_a_legal_form_are_kept():
    plain = [f"Zeto{first}{second}x" for first in "abcdefghijklm" for second in "abcdefghij"]
    listed = "57,10,2 " + " // ".join(plain)
    found = contenders(f"{listed}\n57,400 wir sind die Alpho GmbH seit 1990\n57,450 Aussteller: Probewerk")
    assert len(found) < len(plain)
    assert {"alpho", "probewerk"} <= found.keys()


def test_a_run_of_pieces_ends_with_its_last_even_if_an_earlier_one_has_the_same_word():
    assert cut_as("pieces", "57,50 Nordbau Alpha, Nord") == ["Nordbau Alpha, Nord"]


@pytest.mark.parametrize(
    ("lines", "texts"),
    [
        ("Probe Nord Ost Süd", ["Probe Nord Ost Süd"]),
        ("Probe Nord Os t Süd", []),
        ("an Probe Nord Ost Süd da", ["Probe Nord Ost Süd"]),
    ],
)
def test_up_to_four_words_spell_a_domain(lines, texts):
    assert cut_as("domain_words", amid(f"57,450 {lines}\n57,500 www.probenordostsued.de")) == texts


@pytest.mark.parametrize(
    ("sign", "names"),
    [
        ("57,50,20 Brutto", ["Brutto"]),
        ("57,50,19 Brutto", []),
        ("57,50,20 Summe", []),
        ("57,20 1 // 2\n57,80,20 Brutto", []),
    ],
)
def test_a_columns_head_is_a_name_as_a_sign_on_top_that_a_domain_repeats(sign, names):
    assert cut_as("odd", f"{sign}\n57,700 www.brutto-markt.example") == names


def test_a_job_title_is_no_part_of_the_firm_that_follows_it():
    found = contenders("57,500 Sincerely, // Ida Muster // President, Probo Nordo Company")
    assert ("probonordocompany" in found, "presidentprobonordocompany" in found) == (True, False)


@pytest.mark.parametrize(
    ("link", "named"), [("www.probonordo.de", True), ("probonordo.de/hilfe", True), ("probonordo.de/recht/17", False)]
)
def test_a_link_deep_into_a_site_names_nobody(link, named):
    assert ("probonordo" in contenders(f"57,800 {link}")) is named
