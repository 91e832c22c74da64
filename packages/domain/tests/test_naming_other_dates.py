"""A date that somebody added, or that is said of something else, never files a document."""

import pytest
from naming_sketch import BODY, named

LETTER = f"""57,60,16 Musterbau GmbH
57,135,6 Musterbau GmbH · Werkstraße 1 · 12345 Beispielstadt
57,175 Herrn // Max Mustermann // Lindenweg 4 // 12345 Beispielstadt
57,350 Sehr geehrter Herr Mustermann,
57,372 {BODY} // {BODY}
"""
OTHER = "2026-02-20"


def filed_date(sketch, **looks):
    naming = named(LETTER + sketch, **looks)
    return None if naming.reasons else str(naming.fields.date)


@pytest.mark.parametrize("own_date", ["", "400,250 14.01.2026"])
@pytest.mark.parametrize("ocr", [False, True])
@pytest.mark.parametrize("heading", ["Quittung", "Auftragsbestätigung", "Rechnung"])
@pytest.mark.parametrize(
    "stamp",
    [
        "14 GEBUCHT 20.02.2026",
        "14 Gebucht am 20.02.2026",
        "14 EINGEGANGEN // 20.02.2026",
        "10 ERHALTEN 20.02.2026",
        "8 Gescannt am 20.02.2026",
    ],
)
def test_a_stamp_dates_no_kind_of_document(stamp, heading, ocr, own_date):
    assert filed_date(f"400,100,{stamp}\n57,290,13 {heading} Nr. 4711\n{own_date}", ocr=ocr) != OTHER


@pytest.mark.parametrize(
    "sentence",
    [
        "Our invoice was issued on 20 February 2026 and has not been paid, so we ask you to pay it now.",
        "We have not had a payment from you for the invoice that we issued on 20 February 2026",
        "Ihr Ausweis wurde ausgestellt am 20.02.2026 und ist nicht mehr gültig, wie wir sehen.",
    ],
)
def test_a_sentence_about_another_paper_does_not_date_the_letter(sentence):
    assert filed_date(f"57,290,13 Ihr Antrag\n57,420 {sentence}") != OTHER


@pytest.mark.parametrize(("month", "date"), [("Febrar", OTHER), ("Junli", None), ("Julni", None)])
def test_a_mistyped_month_is_not_guessed_if_it_could_be_two(month, date):
    assert filed_date(f"400,250 Datum: 20. {month} 2026\n57,290,13 Rechnung Nr. 4711") == date


def test_a_stamp_ends_with_its_date_and_hides_none_under_it():
    stamp = "350,104,16 EINGEGANGEN // 20. FEB. 2026\n369,150,9 Kassenzeichen 17 // Datum 14.01.2026"
    assert filed_date(f"{stamp}\n57,290,13 Bescheid", ocr=True) == "2026-01-14"
