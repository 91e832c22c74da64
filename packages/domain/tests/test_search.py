import datetime as dt
import random
from decimal import Decimal

import pytest

from umbenenner_domain.fields import Fields
from umbenenner_domain.reading import Page, Reading, Span
from umbenenner_domain.search.passages import Passage, best_passage
from umbenenner_domain.search.terms import name_terms, searched_names, text_terms
from umbenenner_domain.search.transcript import Transcript, telling_pages, transcript_of
from umbenenner_domain.search.wishes import wishes_in

IBAN = "DE89 3704 0044 0532 0130 00"


def finds(query, terms):
    wishes = wishes_in(query)
    return bool(wishes) and all(wish.is_among(terms) for wish in wishes)


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("schule", "Hundeschule"),
        ("bescheid", "Ihr Einkommensteuerbescheid"),
        ("steuer", "Einkommensteuerbescheid"),
        ("zähler", "Wasserzählernummer"),
        ("gas", "Erdgas"),
        ("element", "Bauelement"),
        ("heizung", "Ölheizung"),
        ("pflicht", "Haftpflicht"),
        ("steuerbescheid", "der Steuer-\nbescheid"),
        ("VW", "ein VW Golf"),
        ("O2", "Ihr O2 Vertrag"),
        ("Mueller", "Müller"),
        ("müller", "MUELLER"),
        ("Müller", "Muller"),
        ("Strasse", "Straße"),
        ("cafe", "Café"),
        ("фактура", "Фактура"),
        ("1234,56", "1.234,56 €"),
        ("1.234,56", "1,234.56"),
        ("1234.56", "CHF 1'234.56"),
        ("1234,56", "1 234,56"),
        ("234,56", "1 234,56"),
        ("490.28", "490,28€"),
        ("490,28", "EUR -490.28."),
        ("490,2", "490,28"),
        ("490", "490,28"),
        ("1234", "1.234,56"),
        ("50,00", "50,- €"),
        ("0,99", "0,99"),
        ("DE89370400440532013000", IBAN),
        (IBAN, "IBAN:DE89370400440532013000"),
        ("de89 370400440532013000", IBAN),
        ("0532013000", IBAN),
        ("NL91ABNA0417164300", "NL91 ABNA 0417 1643 00"),
        ("NL91 ABNA 0417 1643 00", "NL91ABNA0417164300"),
        ("FR1420041010050500013M02606", "FR14 2004 1010 0505 0001 3M02 606"),
        ("FR14 2004 1010 0505 0001 3M02 606", "FR1420041010050500013M02606"),
        ("4711", "RE-2026-004711"),
        ("RE2026004711", "RE-2026-004711"),
        ("RE-2026-004711", "RE2026004711"),
        ("1234567890", "12/345/67890"),
        ("0711123456", "(0711) 12 34 56"),
        ("4711 2026", "Nummer 4711 aus 2026"),
        ("2026-07", "Abrechnung Juli 2026"),
        ("07/2026", "2026-07"),
        ("Juli 2026", "07/2026"),
        ("März 2026", "3.2026"),
        ("14.03.2026", "am 14. März 2026"),
        ("2026-03-14", "14.3.26"),
        ("2026", "14.03.2026"),
        ("märz", "14. März 2026"),
        ("2026-03-14", "March 14th, 2026"),
        ("March 14, 2026", "14.03.2026"),
        ("12345678", "Nr. 123.456.78"),
        ("123.456.78", "12345678"),
        ("471108", "4711.08"),
        ("20260715003", "2026-07-15-003"),
        ("10-2026-4711", "1020264711"),
        ("1234.56", "1.234,56"),
        ("490,00", "490 €"),
        ("DE89370400440532013000", "IBAN DE89 3704 0044\n0532 0130 00 BIC"),
        ("email", "E-Mail"),
        ("kfzsteuer", "Kfz-Steuer"),
        ("Rechnungen", "Ihre Rechnung"),
        ("Verträge", "Mietvertrag"),
        ("Q2 2026", "Abrechnung Q2/2026"),
        ("2026-Q2", "Juni 2026"),
    ],
)
def test_a_text_is_found_and_so_is_the_place(query, text):
    assert finds(query, text_terms(text))
    assert best_passage({1: "Anfang", 2: f"Kopf\n{text}"}, wishes_in(query)).page == 2


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("9,90", "19,90"),
        ("9,90", "9,99 und 90"),
        ("9,90", "9,901"),
        ("490,28", "1.490,28"),
        ("14.03", "14.03.2026"),
        ("VW", "VWL"),
        ("17", "170"),
        ("2026-07", "07.03.2026"),
        ("Juli 2026", "Juli 2025 bis Juni 2026"),
        ("07/2026", "fällig am 15. Juli 2026"),
        ("DE89 3704 0044 0532 0130 01", f"{IBAN} Konto 01"),
        ("4711", "47,11"),
        ("schule katze", "Hundeschule"),
        ("*", "alles"),
        ("490.28", "1490.28"),
        ("1490,28", "11490.28"),
        ("14032026", "14.03.2026"),
        ("Q2 2026", "Juli 2026"),
        ("Halle", "Hall"),
        ("490,00", "1.490 €"),
    ],
)
def test_a_text_is_not_found(query, text):
    assert not finds(query, text_terms(text))


def test_any_part_of_a_number_is_found_however_both_are_grouped():
    chance = random.Random(1)

    def grouped(number):
        size = chance.choice([3, 4, 5, 99])
        return chance.choice(" -").join(number[at : at + size] for at in range(0, len(number), size))

    for _round in range(300):
        number = "".join(chance.choices("3456789", k=chance.randint(6, 24)))
        start = chance.randint(0, len(number) - 4)
        part = number[start : chance.randint(start + 4, len(number))]
        terms = text_terms(f"Konto {grouped(number)}.")
        assert finds(grouped(part), terms)
        assert not finds(part[:-1] + "0", terms)


@pytest.mark.parametrize(
    "query",
    [
        "2026-07",
        "07/2026",
        "Juli 2026",
        "490.20",
        "mu ba",
        "4711",
        "max",
        "scan",
        "juli",
        "Q3 2026",
    ],
)
def test_the_fields_are_found(query):
    fields = Fields(dt.date(2026, 7, 3), "Müller Bau", number="R-4711", amount=Decimal("490.2"), concerns="Max")
    assert finds(query, name_terms(fields, ["scan0042"]))
    assert not finds(query, name_terms(Fields(dt.date(2026, 3, 7)), []))


def test_the_users_folders_are_searched_and_the_programs_are_not():
    assert searched_names("a.pdf", "_Review/Steuer/_b.pdf") == ["a.pdf", "_b.pdf", "Steuer"]


def test_the_passage_is_on_the_page_that_has_the_most():
    pages = {1: "Hund", 2: "Kopf\nHund\nweit\nweg\nEine Katze jagt in diesem recht langen Satz den Hund", 3: "Katze"}
    assert best_passage(pages, wishes_in("hund katze")).page == 2
    assert best_passage(pages, wishes_in("katze jagt")) == Passage(2, pages[2].split("\n")[-1])
    assert best_passage(pages, wishes_in("hund maus")) == Passage(1, "Hund")
    assert best_passage(pages, wishes_in("maus")) is None


def test_a_snippet_has_the_cells_beside_it_and_only_the_middle_of_a_long_line():
    assert best_passage({0: "a\n19,90\nSumme\n9,90\nEUR\nb"}, wishes_in("9,90")) == Passage(None, "Summe 9,90 EUR")
    snippet = best_passage({1: "Füße " * 200 + "Katze" + " Füße" * 200}, wishes_in("katze")).snippet
    assert (snippet[0], snippet[-1], len(snippet), "Katze" in snippet) == ("…", "…", 162, True)


def test_a_transcript_knows_what_it_lacks_and_keeps_nothing_protected():
    head = Page(1, 9, 9, (Span("Kopf", 0, 0, 1, 1, 9), Span("Zeile", 0, 2, 1, 3, 9)), partial=True)
    assert transcript_of(Reading((head,), 4), {2: "", 3: "drei"}) == Transcript({1: "Kopf\nZeile", 3: "drei"}, (1, 4))
    assert transcript_of(Reading((head,), 1), {1: "eins"}) == Transcript({1: "eins"})
    assert (telling_pages(2), telling_pages(9)) == ((1, 2), (1, 2, 3, 4, 5, 6, 9))
    assert transcript_of(Reading((head,), 4, protected=True), {3: "drei"}) == Transcript()
