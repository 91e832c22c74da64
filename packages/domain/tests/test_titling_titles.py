"""How a title is put together once the kind and the heading are known."""

import datetime as dt
from decimal import Decimal

import pytest
from naming_sheets import TEXT, heading_on, paper_of

from umbenenner_domain.fields import Fields, Kind
from umbenenner_domain.naming.scoring import Scorer
from umbenenner_domain.naming.titling.kinds import Heading
from umbenenner_domain.naming.titling.titles import title_of
from umbenenner_domain.naming.titling.wording import (
    around_the_term,
    is_legible,
    shortened,
    tidied,
    without_loose_end,
    without_own_date,
)
from umbenenner_domain.words import words_of

THE_LARGE_ONE = Scorer({"phrase": -5, "large": 10})


def title(kind, heading, rest="", **fields):
    paper = paper_of(f"57,200,14 {heading}\n{rest}\n{TEXT}")
    return title_of(paper, heading_on(paper, kind, heading), Fields(sender="Probe", **fields), THE_LARGE_ONE)


@pytest.mark.parametrize(
    ("fields", "text"),
    [(Fields(), None), (Fields(sender="Probe"), "Dokument"), (Fields(dt.date(2026, 3, 14)), "Dokument")],
)
def test_a_page_without_a_phrase_has_a_title_only_if_something_else_is_known(fields, text):
    assert title_of(paper_of(TEXT), Heading(Kind.OTHER), fields, THE_LARGE_ONE) == text


def test_a_phrase_is_a_title_though_nothing_else_is_known():
    assert (
        title_of(paper_of(f"57,200,14 Neues Dach\n{TEXT}"), Heading(Kind.OTHER), Fields(), THE_LARGE_ONE)
        == "Neues Dach"
    )


@pytest.mark.parametrize(
    ("kind", "heading", "text"),
    [
        (Kind.REMINDER, "Rechnung A17", "Mahnung – Rechnung A17"),
        (Kind.REMINDER, "Zahlungserinnerung", "Zahlungserinnerung"),
        (Kind.CERTIFICATE, "Bescheinigung für das Jahr 2025", "Bescheinigung 2025"),
        (Kind.OTHER, "Neues Dach / Alter Keller", "Neues Dach – Alter Keller"),
        (Kind.OTHER, "Unser neues Dach", "Neues Dach"),
        (Kind.LETTER, "Unser neues Dach", "Unser neues Dach"),
        (Kind.CONTRACT, "Mietvertrag Kundennummer", "Mietvertrag"),
        (Kind.OTHER, "Protokoll Startdatum", "Protokoll Startdatum"),
        (Kind.INVOICE, "Probenord: Rechnung", "Rechnung"),
        (Kind.INVOICE, "Rechnung / Invoice", "Rechnung"),
    ],
)
def test_a_title_keeps_of_its_heading_what_suits_the_kind(kind, heading, text):
    assert title(kind, heading) == text


@pytest.mark.parametrize(
    ("heading", "text"),
    [
        ("Jahresrechnung", "Jahresrechnung Strom"),
        ("Jahresrechnung 2025", "Jahresrechnung Strom 2025"),
        ("Rechnung 2025 17", "Rechnung 2025 17 Strom"),
        ("Stromrechnung", "Stromrechnung"),
        ("Rechnung Wartung", "Rechnung Wartung"),
    ],
)
def test_a_bare_heading_gains_the_topic_before_its_year(heading, text):
    assert title(Kind.INVOICE, heading, "57,300 Stromtarif") == text


MARCH = "57,300 Zeitraum: März 2026"


@pytest.mark.parametrize(
    ("kind", "heading", "rest", "number", "text"),
    [
        (Kind.INVOICE, "Rechnung", MARCH, "A17", "Rechnung A17"),
        (Kind.INVOICE, "Rechnung", MARCH, None, "Rechnung März 2026"),
        (Kind.INVOICE, "Rechnung", "57,300 März 2026", None, "Rechnung"),
        (Kind.INVOICE, "Stromrechnung", MARCH, "A17", "Stromrechnung März 2026"),
        (Kind.INVOICE, "Stromrechnung", "", "A17", "Stromrechnung A17"),
        (Kind.INVOICE, "Rechnung A17 Dach", "", "A17", "Rechnung A17"),
        (Kind.INVOICE, "Rechnung 2026 Dach", "", "2026", "Rechnung 2026 Dach"),
        (Kind.OFFER, "Angebot", MARCH, None, "Angebot"),
        (Kind.OFFER, "Angebot Dach", "", "A17", "Angebot Dach A17"),
        (Kind.STATEMENT, "Kontoauszug", "57,300 März 2026", None, "Kontoauszug März 2026"),
        (Kind.STATEMENT, "Kontoauszug", MARCH, "3", "Kontoauszug 3"),
        (Kind.CONTRACT, "Mietvertrag", "", "A17", "Mietvertrag A17"),
        (Kind.CONTRACT, "Mietvertrag Garage", "", "A17", "Mietvertrag Garage"),
        (Kind.CONTRACT, "Mietvertrag A17", "", "A17", "Mietvertrag A17"),
        (Kind.CERTIFICATE, "Bescheinigung", "", "A17", "Bescheinigung"),
    ],
)
def test_a_number_or_a_period_tells_a_title_from_its_siblings(kind, heading, rest, number, text):
    assert title(kind, heading, rest, number=number) == text


@pytest.mark.parametrize(
    ("number", "last", "kept"),
    [("A17", "Vordach", True), ("A17", "Vordachs", False), (None, "Garagendach", True), (None, "Garagendachs", False)],
)
def test_a_long_title_leaves_room_for_its_number(number, last, kept):
    start = "Angebot Erneuerung Dachrinne Fallrohr Kellertüre"
    assert title(Kind.OFFER, f"{start} {last}", number=number).split() == [
        *start.split(),
        *[last] * kept,
        *filter(None, [number]),
    ]


@pytest.mark.parametrize(("number", "text"), [(None, "Quittung 12,50 EUR"), ("A17", "Quittung A17")])
def test_a_receipt_that_is_no_tills_goes_by_its_number_before_its_total(number, text):
    assert title(Kind.RECEIPT, "Quittung", number=number, amount=Decimal("12.50"), currency="EUR") == text


@pytest.mark.parametrize(
    ("words", "currency", "ocr", "text"),
    [
        ("Kasse Summe", "EUR", False, "Kassenbeleg 12,50 EUR"),
        ("Kasse Summe", None, False, "Kassenbeleg 12,50"),
        ("Kasse Summe", "GBP", False, "Kassenbeleg 12,50 GBP"),
        ("Kasse Summe", "GBP", True, "Kassenbeleg 12,50"),
        ("Kasse Summe", "CHF", True, "Kassenbeleg 12,50 CHF"),
        ("Cashier Amount", "GBP", True, "Receipt 12.50 GBP"),
    ],
)
def test_a_tills_total_is_written_in_its_language_and_without_a_currency_that_ocr_may_have_misread(
    words, currency, ocr, text
):
    paper = paper_of(f"57,100 {words} // 12,50 // 12,50 // 20,00", ocr=ocr)
    fields = Fields(sender="Probe", number="17", amount=Decimal("12.50"), currency=currency)
    assert title_of(paper, Heading(Kind.RECEIPT), fields) == text


def test_a_tax_notices_heading_is_read_row_by_row_and_past_the_address():
    sketch = "300,200 Bescheid\n360,201 für 2024\n57,212 Ida Muster\n380,219 Einkommensteuer\n300,220 über"
    paper = paper_of(f"{sketch}\n{TEXT}")
    heading = Heading(Kind.NOTICE, paper.front.lines[0], ("bescheid",))
    assert title_of(paper, heading, Fields(sender="Probe"), THE_LARGE_ONE) == "Einkommensteuerbescheid 2024"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Enclosed is the annual budget report, and the chimney.", "Letter – annual budget report, chimney"),
        ("Enclosed is the annual city budget report, and the chimney.", "Letter – annual city budget report"),
    ],
)
def test_a_short_matter_is_filled_up_with_key_phrases(text, expected):
    paper = paper_of(f"57,300 Dear Sir, // {text}")
    assert title_of(paper, Heading(Kind.LETTER), Fields(sender="Probe"), THE_LARGE_ONE) == expected


@pytest.mark.parametrize(
    ("printed", "text"),
    [
        ("Dach : Nord", "Dach: Nord"),
        ("Stichprobe Bau", "Stichprobe Bau"),
        ("Preise Probe Baus", "Preise Probe Baus"),
        ("Preise Probe Bau Nord", "Preise Nord"),
        ("Preise der Probe Bau GmbH: Sommer", "Preise Sommer"),
        ("Probe Bau: Preise der Muster GmbH", "Preise der Muster"),
        ("Preise: Probe Bau AG Sommer", "Preise Sommer"),
    ],
)
def test_the_sender_is_taken_out_only_as_whole_words(printed, text):
    assert tidied(printed, "Probe Bau") == text


@pytest.mark.parametrize(
    ("text", "term", "kept"),
    [
        ("Neue große grüne Rechnung", "rechnung", "Neue große grüne Rechnung"),
        ("Lohn- und Gehaltsabrechnung", "gehaltsabrechnung", "Lohn- und Gehaltsabrechnung"),
        ("Für und neue Rechnung", "rechnung", "Neue Rechnung"),
        ("Dach: Rechnung Nord", "rechnung", "Rechnung Nord"),
        ("Haus Dach: neue Rechnung Nord", "rechnung", "Neue Rechnung Nord"),
        ("Ihre Rechnung Nord", "rechnung", "Ihre Rechnung Nord"),
        ("Die Rechnung Nord", "rechnung", "Rechnung Nord"),
        ("Hier ist die Rechnung Nord 2026", "rechnung", "Rechnung 2026"),
        ("Ausdruck der elektronischen Rechnung", "rechnung", "Rechnung"),
        ("Monthly bill", "bill", "Monthly bill"),
        ("monthly bill", "bill", "Monthly bill"),
        ("Monthly mobile Phone Bill", "bill", "Monthly mobile Phone Bill"),
        ("Simple Monthly clear bill", "bill", "Bill"),
        *(
            (f"Rechnung Dach {label} 17", "rechnung", "Rechnung Dach")
            for label in ("N°", "Nr.", "Number", "Belegdatum")
        ),
    ],
)
def test_a_term_keeps_the_words_that_qualify_it_but_no_sentence_or_slogan(text, term, kept):
    assert around_the_term(text, words_of(term), ocr=False) == kept


def test_a_scans_term_keeps_qualifiers_that_are_words():
    assert around_the_term("Xqzvt Neue Rechnung", ("rechnung",), ocr=True) == "Neue Rechnung"


def test_what_follows_the_own_date_stays_only_if_a_preposition_leads_it():
    assert without_own_date("Antrag vom 14.03.2026 Kopie für Ida") == "Antrag"


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Dach (Nord)", "Dach (Nord)"),
        ("Dach (Nord) und Hof (Ost", "Dach (Nord) und Hof"),
        ("Neuer Block A", "Neuer Block A"),
        ("Preis von 5 €", "Preis von 5 €"),
    ],
)
def test_a_closed_bracket_a_capital_and_a_currency_are_no_loose_end(text, kept):
    assert without_loose_end(text) == kept


@pytest.mark.parametrize(
    ("text", "short"),
    [
        ("Alpha Beta Gamma, Delta Epsilon Zeta", "Alpha Beta Gamma"),
        ("Alpha Beta Zeta, Delta Epsilon Gamma", "Alpha Beta Zeta, Delta Epsilon"),
        ("Alpha Beta Gamma: Delta Zeta Epsilon", "Alpha Beta Gamma: Delta Zeta"),
        ("Alpha Beta Gamma, Delta Epsilo – Zeta", "Alpha Beta Gamma, Delta Epsilo"),
        ("Alpha Beta Donaudampfschifffahrtsgesellschaft", "Alpha Beta"),
    ],
)
def test_a_cut_leaves_sixteen_letters_at_least_and_does_not_fall_at_a_colon(text, short):
    assert shortened(text, 30) == short


@pytest.mark.parametrize(
    ("token", "legible"),
    [
        ("XQZVT", True),
        ("XQZVTW", False),
        ("XQZVT17", True),
        ("Haeuser", True),
        ("Koeniginnen", True),
        ("Oeffnung", True),
        ("Haus-17", True),
    ],
)
def test_a_short_code_and_a_word_without_its_umlauts_are_legible(token, legible):
    assert is_legible(token) is legible


@pytest.mark.parametrize(("text", "plain"), [("Thank you for your order", "Document"), ("Xqzv Wrtn", "Dokument")])
def test_a_page_of_no_known_language_has_a_german_title(text, plain):
    assert title_of(paper_of(f"57,620 {text}"), Heading(Kind.OTHER), Fields(sender="Probe"), THE_LARGE_ONE) == plain


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("AW: WG: Neues Dach", "Neues Dach"),
        ("Neues Dach: erster Abschnitt", "Neues Dach – erster Abschnitt"),
        ("Kurantrag, geb. 14.03.1986", "Kurantrag"),
        ("Patientin: Muster, Ida", "Brief"),
        ("Auskunft: Herr Muster", "Brief"),
        ("An die Eltern der Klasse 3b", "Brief"),
    ],
)
def test_a_title_names_no_addressee_no_birthday_and_no_mail_prefix(line, text):
    paper = paper_of(f"57,300,14 {line}\n{TEXT}")
    assert title_of(paper, Heading(Kind.LETTER), Fields(sender="Probe"), THE_LARGE_ONE) == text
