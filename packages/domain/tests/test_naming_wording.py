import random

import pytest

from umbenenner_domain.naming.titling.periods import with_periods_named
from umbenenner_domain.naming.titling.wording import (
    SMALL_WORDS,
    around_the_term,
    garbled_share,
    shortened,
    tidied,
    without_own_date,
)
from umbenenner_domain.words import words_of


@pytest.mark.parametrize(
    ("printed", "text"),
    [
        ("Betreff: „neues Dach“ | Kunde 17", "Neues Dach"),
        ("Our file 17 re: The new roof", "The new roof"),
        ("Rechnung (Kopie) Nr. 17 - Seite 1 von 2", "Rechnung 17"),
        ("Kündigung, Kundennummer 4711", "Kündigung"),
        ("Kündigung – Az.: 12/26", "Kündigung"),
        ("Arbeitszeugnis für Frau Ida Muster", "Arbeitszeugnis"),
        ("Auskunft nach § 10 Abs. 1 Beispielgesetz (BspG) zum Lohn", "Auskunft zum Lohn"),
        ("Bescheid gemäß §§ 51, 59 und 60 AO", "Bescheid"),
        ("Satzung des Probe Bau e. V.", "Satzung"),
        ("Probe Bau GmbH – Preisliste", "Preisliste"),
        ("Probe Bauteile im Angebot", "Probe Bauteile im Angebot"),
        ("Forderung der Muster GmbH aus 2025", "Forderung der Muster aus 2025"),
        ("Beitragsanpassung zum 01.01.2027", "Beitragsanpassung 2027"),
        ("Beitragsanpassung zum 01.07.2027", "Beitragsanpassung zum 01.07.2027"),
        ("Mahnung -- Miete (Wohnung", "Mahnung – Miete"),
        ("Kontoauszug 3 / 2026", "Kontoauszug 3/2026"),
        ("Antrag auf die", "Antrag"),
        ("Minutes of the call pertaining to", "Minutes of the call"),
        ("Hinweis zum Dach — Vertraulich", "Hinweis zum Dach"),
        ("Anlage A", "Anlage A"),
    ],
)
def test_a_title_has_no_labels_clauses_people_or_sender(printed, text):
    assert tidied(printed, "Probe Bau") == text


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("Bescheid vom 14.03.2026 Ausfertigung", "Bescheid"),
        ("Antrag vom 14. März 2026 auf Wohngeld", "Antrag auf Wohngeld"),
        ("Packing Slip Mar 14, 2026", "Packing Slip"),
        ("Depotauszug per 31.03.2026", "Depotauszug per 31.03.2026"),
        ("Invoice dated March 14, 2026", "Invoice"),
        ("Kur vom 01.03.2026 bis 14.03.2026", "Kur vom 01.03.2026 bis 14.03.2026"),
    ],
)
def test_a_title_does_not_repeat_the_date(text, rest):
    assert without_own_date(text) == rest


@pytest.mark.parametrize(
    ("text", "term", "ocr", "kept"),
    [
        ("Here is a copy of your current policy schedule today", "policy schedule", False, "Current policy schedule"),
        ("Kaufbeleg zur Auftragsnummer 17", "kaufbeleg", False, "Kaufbeleg"),
        ("A more predictable bill", "bill", False, "Bill"),
        ("Contract No Date Advertiser", "contract", False, "Contract"),
        ("Rechnung für die Wartung", "rechnung", True, "Rechnung für die Wartung"),
        ("Xqzvt Rechnung Wrtnxg", "rechnung", True, "Rechnung"),
        ("Rechnung Wrtnxg", "rechnung", False, "Rechnung Wrtnxg"),
        ("Menge Preis Summe Steuer Rechnung", "rechnung", False, "Rechnung"),
        ("Angebot", "rechnung", False, ""),
    ],
)
def test_a_heading_keeps_only_what_belongs_to_its_term(text, term, ocr, kept):
    assert around_the_term(text, words_of(term), ocr) == kept


@pytest.mark.parametrize(
    ("text", "short"),
    [
        ("Erneuerung des Daches auf dem Haus und Ausbau der Dachkammer", None),
        ("Erneuerung des Daches – Ausbau der großen Dachkammer und des Kellers", "Erneuerung des Daches"),
        ("Erneuerung des Daches auf dem Haus und Ausbau der großen Dachkammer", "Erneuerung des Daches auf dem Haus"),
        (
            "Gesonderte Feststellung der Einhaltung der satzungsmäßigen Voraussetzungen",
            "Gesonderte Feststellung der Einhaltung",
        ),
        (
            "Vorläufige Genehmigung der Ein- und Ausfuhr der genannten Maschinenteile",
            "Vorläufige Genehmigung der Ein- und Ausfuhr",
        ),
        ("Alpha Beta " * 6, "Alpha Beta " * 5 + "Alpha"),
        ("W" + "o" * 70, "W" + "o" * 59),
    ],
)
def test_a_long_title_is_cut_where_a_phrase_ends(text, short):
    assert shortened(text) == (short or text)


def test_no_cut_leaves_a_loose_end_or_half_a_word():
    chance = random.Random(1)
    words = ["Bescheid", "über", "die", "der", "Grundsteuer", "für", "das", "Haus,", "und", "2026", "(Entwurf", "Ost)"]
    for _ in range(300):
        text = " ".join(["Mitteilung", "Nord", *chance.choices(words, k=25)])
        short = shortened(text)
        assert len(short) <= 60
        assert text.startswith(short)
        assert not text[len(short)].isalnum()
        assert words_of(short)[-1] not in SMALL_WORDS


@pytest.mark.parametrize(
    ("text", "share"),
    [
        ("Kuendigung RE-17 zum 1.2.", 0),
        ("Dach xqzv", 0.5),
        ("Dach Xqzv", 0.25),
        ("Preisanpassung", 0),
        ("TFFATFDTTATT", 1),
        ("r\u0435chnung", 1),
        ("", 0),
    ],
)
def test_garbled_is_what_is_neither_a_word_nor_a_code(text, share):
    assert garbled_share(text) == share


@pytest.mark.parametrize(
    ("span", "language", "name"),
    [
        ("vom 01.03.2026 bis 31.03.2026", 0, "März 2026"),
        ("24.02.2026 - 23.03.2026", 0, "März 2026"),
        ("from 03/01/2026 to 03/31/2026", 1, "March 2026"),
        ("für die Zeit vom 01.04.2026 bis 30.06.2026", 0, "Q2 2026"),
        ("01.01.2025 – 31.12.2025", 0, "2025"),
        ("01.01.2025 – 01.01.2026", 0, "2025"),
        ("01.07.2025 – 30.06.2026", 0, "2025-2026"),
        ("01.05.2026 – 31.07.2026", 0, None),
        ("01.03.2026 – 14.03.2026", 0, None),
        ("01.03.2026 und 31.03.2026", 0, None),
    ],
)
def test_a_month_a_quarter_and_a_year_are_named_so(span, language, name):
    assert with_periods_named(f"Abrechnung {span} Strom", language) == f"Abrechnung {name or span} Strom"


@pytest.mark.parametrize(
    ("printed", "text"),
    [
        ("Preisliste Probe Bau", "Preisliste"),
        ("Preisliste Probe Bau GmbH Nord", "Preisliste Nord"),
        ("Probe Bau: Preisliste", "Preisliste"),
        ("Probe Bau Preise der Muster GmbH", "Preise der Muster"),
        ("Preisliste der Stichprobe Bau", "Preisliste der Stichprobe Bau"),
        ("Preisliste Probe Bau2", "Preisliste Probe Bau2"),
    ],
)
def test_the_senders_name_leaves_a_title_only_as_whole_words_and_with_its_own_legal_form(printed, text):
    assert tidied(printed, "Probe Bau") == text


@pytest.mark.parametrize("mark", ",:;")
def test_a_word_before_punctuation_does_not_qualify_the_term(mark):
    assert around_the_term(f"Dach{mark} neue Rechnung", ("rechnung",), ocr=False) == "Neue Rechnung"
