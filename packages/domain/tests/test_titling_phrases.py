"""Which lines are offered as a title or as the name of a kind, and what is said of them."""

import pytest
from naming_sheets import TEXT, heading_on, paper_of
from naming_sketch import BODY

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.scoring import Scorer
from umbenenner_domain.naming.titling.kind_candidates import kind_candidates
from umbenenner_domain.naming.titling.kinds import heading_of
from umbenenner_domain.naming.titling.page_evidence import PageEvidence
from umbenenner_domain.naming.titling.phrases import phrases_of
from umbenenner_domain.naming.titling.subjects import subject_of

GREETING = "57,350 Sehr geehrte Damen und Herren,"


def phrases(sketch, kind=Kind.OTHER, heading=None, **looks):
    paper = paper_of(f"{sketch}\n{TEXT}", **looks)
    return phrases_of(paper, heading_on(paper, kind, heading), "Probe Bau")


def offered(sketch, **how):
    return [phrase.text for phrase in phrases(sketch, **how)]


@pytest.mark.parametrize(
    "text",
    [
        *(
            "Muster-GmbH Nord",
            "Dach, 12345 Probstadt, Nord",
            "Tel. Dach 17",
            "Abteilung für Dächer",
            "Faculty of Timber",
        ),
        *(
            "Service Center Nord",
            "Stadt für Kinder",
            "Herrn Xaver Probe",
            "Dr. Probe",
            "Peter Probe",
            "Peter Xqzv Probe",
        ),
        *(
            "Peter B. Xqzv Probe",
            "Peter Müller Xqzv Probe",
            "Peter Xqzv Probe Nord Müller",
            "Probstadt, den 14.03.2026",
        ),
        *("Bau 4711", "Seite Datum", "Montag März", "Peter A. Müller"),
    ],
)
def test_a_company_a_place_a_department_a_person_or_a_date_is_no_title(text):
    assert offered(f"57,300,14 {text}") == []


@pytest.mark.parametrize(
    "text",
    [
        *(
            "Abteilung Dach",
            "Abteilung für Dächer Bericht",
            "The Roof",
            "Peter und Paul",
            "Peter Fenster Treppe Heizung",
        ),
        *("Peter Müller Dach Haus Garten Keller", "Peter", "Dach Haus Hof Garten, 14.03.2026", "Peter im Garten"),
    ],
)
def test_what_only_resembles_one_of_those_may_be_a_title(text):
    assert offered(f"57,300,14 {text}") == [text]


@pytest.mark.parametrize(
    ("text", "address", "is_offered"),
    [
        ("Neues Probstadt", "12345 Probstadt", False),
        ("Unser neues Probstadt", "12345 Probstadt", True),
        ("Grüner Hof", "Grüner Hof, Lindenweg 4", False),
        ("Grüner Alter Hof", "Grüner Alter Hof, Lindenweg 4", False),
        ("Grüner Garten", "Grüner Hof, Lindenweg 4", True),
    ],
)
def test_a_few_words_that_an_address_repeats_are_a_place(text, address, is_offered):
    assert offered(f"57,300,14 {text}\n57,800 {address}") == [text] * is_offered


@pytest.mark.parametrize(
    ("sketch", "texts"),
    [
        ("290,300 Neues Dach", ["Neues Dach"]),
        ("300,300 Neues Dach", []),
        ("300,300 *Neues Dach", ["Neues Dach"]),
        ("57,300 Neues Dach ¦ 350 Nord", ["Neues Dach"]),
        ("57,300 Neues Dach ¦ 350 Nord ¦ 450 Ost", []),
        ("57,300 Am Hang, // *Neues Dach", []),
        ("57,300 Wir freuen uns auf Sie, // *Neues Dach", ["Neues Dach"]),
        ("57,300 Lindenweg 4 // *Neues Dach", []),
        ("57,300 Lindenweg 4 // Nord // *Neues Dach", ["Neues Dach"]),
        (f"{GREETING}\n57,400 *Neues Dach", ["Neues Dach"]),
        (f"{GREETING}\n57,400 *Wir decken Ihnen ein Dach", []),
        (f"{GREETING}\n57,400 *Dach{' Hof' * 9}", [f"Dach{' Hof' * 9}"]),
        (f"{GREETING}\n57,400 *Dach{' Hof' * 10}", []),
        (f"57,100,14 Alter Keller\n400,200 14.03.2026\n57,250,14 Neues Dach\n{GREETING}", ["Neues Dach"]),
        (f"57,100,14 Alter Keller\n400,335 14.03.2026\n{GREETING}", ["Alter Keller"]),
        (f"57,300 Neues Dach // Alter Keller\n{GREETING}", ["Neues Dach", "Alter Keller"]),
        (f"57,320 Thema: Neues Dach\n{GREETING}", ["Neues Dach"]),
        (f"57,200 *{BODY}", []),
    ],
)
def test_a_line_is_offered_by_where_it_stands(sketch, texts):
    assert offered(sketch) == texts


def test_a_long_sentence_is_offered_if_it_is_the_subject():
    assert len(offered(f"57,320 {BODY}\n{GREETING}")) == 1


def test_eight_phrases_are_offered_at_most_and_the_heading_first():
    found = offered("57,40,14 " + " // ".join(["Neues Dach"] * 12) + "\n57,400 Protokoll", heading="Protokoll")
    assert found == ["Protokoll", *["Neues Dach"] * 7]


@pytest.mark.parametrize(("ocr", "text"), [(True, "Protokoll"), (False, "Protokoll xqzvtw wrtnxg")])
def test_a_scans_heading_loses_its_debris(ocr, text):
    assert offered("57,300,14 Protokoll xqzvtw wrtnxg", heading="Protokoll", ocr=ocr) == [text]


@pytest.mark.parametrize(
    ("feature", "with_it", "without"),
    [
        ("bold", "57,300 *Neues Dach", "57,300 Neues Dach"),
        ("small", "57,300,8 Neues Dach", "57,300,8.5 Neues Dach"),
        ("in_a_row", "57,300 Neues Dach ¦ 400 17", "57,300 Betreff ¦ 150 Neues Dach"),
        ("follows_a_line", "57,300 17 // *Neues Dach", "57,300 Betreff // Neues Dach"),
        ("under_the_greeting", f"{GREETING}\n57,400 *Neues Dach", "57,400 *Neues Dach"),
        ("under_the_address", "170,300 Neues Dach", "190,300 Neues Dach"),
        ("cites", "57,300 Ihr Zeichen Dach", "57,300 Ihr Dach"),
        ("cites", "57,300 Dach: A17", "57,300 Dach: Nord"),
        ("sentence", "57,300 Neues Dach!", "57,300 Neues Dach"),
        ("sentence", "57,300 Neues Dach?", "57,300 Neues Dach"),
        ("sentence", "57,300 Neues Dach,", "57,300 Neues Dach"),
        ("job_title", "57,300 Neuer Bauleiter", "57,300 Neues Dach"),
    ],
)
def test_a_phrase_has_a_feature_only_where_it_applies(feature, with_it, without):
    assert [bool(phrases(sketch)[0].features[feature]) for sketch in (with_it, without)] == [True, False]


@pytest.mark.parametrize(("kind", "letter", "unknown"), [(Kind.LETTER, True, False), (Kind.OTHER, False, True)])
def test_a_phrase_knows_the_kind_that_it_names(kind, letter, unknown):
    [phrase] = phrases("57,300 Kündigung", kind, "Kündigung")
    assert (phrase.features["names_a_letter"], phrase.features["of_no_known_kind"]) == (letter, unknown)


def test_type_counts_by_its_size_only_within_bounds():
    tiny, small, usual, large, huge, vast = (
        phrases(f"57,300,{size} Neues Dach")[0].features["size"] for size in (4, 6, 10, 14, 20, 40)
    )
    assert tiny == small < usual == 0 < large < huge == vast


def test_the_senders_words_count_by_their_share_of_the_phrase():
    short, long = (phrases(f"57,300 {text}")[0].features["senders_words"] for text in ("Bau Dach", "Bau Dach Hof Haus"))
    assert short == 2 * long > 0


def candidates(sketch, text=TEXT):
    paper = paper_of(f"{sketch}\n{text}")
    return kind_candidates(paper, subject_of(paper.front))


def named(sketch):
    return [found for found in candidates(sketch) if found.line]


@pytest.mark.parametrize(
    ("sketch", "kinds"),
    [
        ("57,300 Q U O T E", ["offer"]),
        ("57,300 B I L L", ["invoice"]),
        ("57,300 AN G E B O T", []),
        ("57,300 A NG E B O T", []),
        ("57,300 Angebot" + " Hof" * 15, ["offer"]),
        ("57,300 Angebot" + " Hof" * 16, []),
        ("57,300 Angebot Dach Hof Haus.", ["offer"]),
        ("57,300 Angebot Dach Hof Haus Nord.", []),
        ("57,300 Angebot Dach Hof Haus Nord,", []),
        ("57,300 Angebot Dach Datum", ["offer"]),
        ("57,300 Ihr Zeichen Angebot", ["offer"]),
        ("57,100 " + " // ".join(["Angebot"] * 13), ["offer"] * 12),
        (f"57,320 Ihre Bestellung Dach Hof Haus vom 1.2.2026\n{GREETING}", ["letter"]),
        (f"57,320 Ihre Bestellung Dach Hof Haus Nord vom 1.2.2026\n{GREETING}", ["order"]),
    ],
)
def test_a_heading_is_short_and_may_be_spaced_out(sketch, kinds):
    assert [found.kind for found in named(sketch)] == kinds


@pytest.mark.parametrize(
    ("feature", "with_it", "without"),
    [
        ("clear", "57,300 *Angebot ¦ 400 Nord", "57,300 Dach ¦ 85 *Angebot"),
        ("clear", "57,300,14 Neues Angebot", "57,300 Neues Angebot"),
        ("in_a_row", "57,300 Dach ¦ 101 Angebot", "57,300 Dach ¦ 102 Angebot"),
        ("cites", "57,300 Ihr Zeichen Angebot", "57,300 Ihr Angebot"),
        ("sentence", "57,300 Angebot,", "57,300 Angebot"),
        ("vague", "57,300 Your Quote", "57,300 Price Quote"),
        ("with_a_number", "57,300 Angebot Dach 17", "57,300 Angebot Dach Nord 17"),
        ("with_a_number", "57,300 Neues Angebot 17", "57,300 Ganz neues Angebot 17"),
        ("after_a_preposition", "57,300 Preise im neuen Angebot", "57,300 Preise im ganz neuen Angebot"),
        ("second_kind", "57,300 Lieferschein zum Angebot", "57,300 Lieferschein Angebot"),
    ],
)
def test_a_heading_has_a_feature_only_where_it_applies(feature, with_it, without):
    assert [bool(named(sketch)[-1].features[feature]) for sketch in (with_it, without)] == [True, False]


@pytest.mark.parametrize(("heading", "debts"), [("Rechnung", [False, True]), ("Mahnung", [False])])
def test_a_reminder_may_be_headed_by_the_invoice_that_it_asks_for(heading, debts):
    assert [found.features["names_the_debt"] for found in named(f"57,300 {heading}\n57,400 noch offen")] == debts


@pytest.mark.parametrize(("signs", "may_be"), [("noch offen", True), ("noch offen, gegenstandslos", False)])
def test_a_letter_with_two_signs_of_dunning_is_no_invoice(signs, may_be):
    kinds = {found.kind for found in candidates(f"57,300 Rechnung\n{GREETING}\n57,400 {signs}")}
    assert (Kind.INVOICE in kinds) is may_be


def test_a_kind_that_is_named_in_a_letter_counts_apart():
    in_a_letter, elsewhere = (named(f"57,200 Angebot\n{rest}")[0].features for rest in (GREETING, ""))
    assert in_a_letter["offer:named_in_a_letter"] > elsewhere["offer:named_in_a_letter"] == 0


def test_a_heading_outshines_other_kinds_only_if_it_is_clear_and_not_a_tills():
    assert any(found.features["outshone"] for found in candidates("57,300 Angebot"))
    assert not any(found.features["outshone"] for found in candidates("57,300 Preise im Angebot"))
    assert not any(found.features["outshone"] for found in candidates("57,300 Angebot\n57,400 Kasse 2,50", text=""))


@pytest.mark.parametrize(("rest", "subject"), [(TEXT, "Dach"), ("57,400 Kasse 2,50", None)])
def test_a_till_receipt_has_no_subject(rest, subject):
    found = heading_of(paper_of(f"57,300 Betreff: Dach\n{rest}"), Scorer({})).subject
    assert (found and found.text) == subject


def looks(sketch, kind=Kind.OFFER, **how):
    paper = paper_of(sketch, **how)
    return PageEvidence(paper, subject_of(paper.front)).features(kind, outshone=False)


@pytest.mark.parametrize(
    ("trait", "with_it", "without"),
    [
        ("subject", "57,300 Betreff: Dach", "57,300 Dach"),
        ("closing", "57,300 Viele Grüße", "57,300 Dach"),
        ("no_price", "57,300 Dach", "57,300 Dach 9,50"),
        ("prose", TEXT, "57,300 Dach"),
        ("time", "57,300 12:30", "57,300 Dach: Nord"),
        (
            "narrow",
            "57,300 9,50" + " // Dach" * 5 + f" // {'x' * 80}",
            "57,300 9,50" + " // Dach" * 5 + f" // {'x' * 100}",
        ),
        ("narrow", "57,300 9,50" + " // Dach" * 13 + "\n560,100 x", "57,300 9,50" + " // Dach" * 12 + "\n560,100 x"),
    ],
)
def test_a_page_has_a_trait_only_where_it_applies(trait, with_it, without):
    assert [f"trade:{trait}" in looks(sketch) for sketch in (with_it, without)] == [True, False]


@pytest.mark.parametrize(("height", "tall"), [(800, False), (801, True)])
def test_a_page_is_tall_beyond_the_proportions_of_a_sheet(height, tall):
    assert ("trade:tall" in looks(TEXT, size=(500, height))) is tall


@pytest.mark.parametrize(("line", "trait"), [("9,50", "trade:prices"), (BODY, "trade:prose")])
def test_prices_and_sentences_count_up_to_twenty(line, trait):
    fewer, twenty, more = (looks("57,100 " + " // ".join([line] * count))[trait] for count in (19, 20, 21))
    assert fewer < twenty == more


def test_only_frequent_kinds_learn_from_their_own_looks():
    assert "invoice:prose" in looks(TEXT, Kind.INVOICE)
    assert "offer:prose" not in looks(TEXT, Kind.OFFER)


def test_an_invoices_words_speak_for_the_kinds_that_cite_one():
    none, one, two = (
        looks(f"57,300 {words}", Kind.REMINDER)["cites_an_invoice"]
        for words in ("Dach", "Rechnungsdatum", "Rechnungsdatum Zwischensumme")
    )
    assert 0 == none < one < two


@pytest.mark.parametrize(("ocr", "texts"), [(False, ["Xqzvtw wrtnxg plmkqz"]), (True, [])])
def test_unknown_words_are_a_title_only_in_print(ocr, texts):
    assert offered("57,300,14 Xqzvtw wrtnxg plmkqz", ocr=ocr) == texts


@pytest.mark.parametrize(
    ("title", "found"),
    [("Neues Dach im Hof", True), ("Ein neues Dach im Garten", True), ("Neues Dach", False), (None, False)],
)
def test_the_pdfs_title_may_have_a_phrases_first_three_words(title, found):
    [phrase] = phrases("57,300 Neues Dach im Hof", about={"metadata_title": title})
    assert phrase.features["in_the_pdfs_title"] is found


def test_a_heading_counts_by_its_size_only_within_bounds_and_by_how_low_it_stands():
    tiny, small, usual, large, huge, vast = (
        named(f"57,300,{size} Angebot")[0].features["size"] for size in (4, 6, 10, 14, 20, 40)
    )
    high, low = (named(f"57,{y} Angebot")[0].features["low"] for y in (100, 400))
    assert tiny == small < usual == 0 < large < huge == vast
    assert high < low


def test_a_kinds_own_words_count_for_it_alone_and_up_to_five():
    words = ["Angebotsnummer", "freibleibend", "Bindefrist", "Angebotssumme", "unterbreiten", "Angebotspreis"]
    four, five, six = (looks("57,100 " + " // ".join(words[:count])) for count in (4, 5, 6))
    assert four["several_signs"] < five["several_signs"] == six["several_signs"]
    assert "offer:signs" in six.keys() - looks("57,100 freibleibend", Kind.INVOICE).keys()


@pytest.mark.parametrize(("pages", "several"), [(1, False), (2, True)])
def test_a_kind_knows_whether_there_are_several_pages(pages, several):
    assert (
        "trade:pages" in PageEvidence(paper_of(*[TEXT] * pages), None).features(Kind.OFFER, outshone=False)
    ) is several
