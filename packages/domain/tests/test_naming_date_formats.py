"""Dates that OCR has garbled, and figures that only look like dates."""

import datetime as dt

import pytest
from naming_sketch import reading

from umbenenner_domain.naming.date_formats import dates_in, possible_dates_in
from umbenenner_domain.naming.dates import printed_dates
from umbenenner_domain.words import words_of


def first_readings(text, **how):
    return [str(date.readings()[0]) for date in dates_in(text, words_of(text), **how)]


@pytest.mark.parametrize(
    ("text", "dates"),
    [
        ("July 2l, l991", ["1991-07-21"]),
        ("MAY 1 9, 1976", ["1976-05-19"]),
        ("Marcb 2l, 1991", ["1991-03-21"]),
        ("Mavcb 2l, 1991", []),
        ("Jnly 2l, 1991", []),
        ("Room 2l, 1991", []),
        ("l4.O3.2026", ["2026-03-14"]),
        ("l4.O3.2O26", []),
        ("14 0KT 2026", ["2026-10-14"]),
        ("14 N0V 2026", ["2026-11-14"]),
        ("14 03 26 12:30", ["2026-03-14"]),
    ],
)
def test_a_few_slips_are_mended_in_a_scan_and_none_in_print(text, dates):
    assert (first_readings(text, ocr=True), first_readings(text)) == (dates, [])


def test_a_mended_date_and_what_follows_it_keep_their_places():
    text = "MAY 1 9, 1976 to 14.03.2026"
    assert [date.start for date in dates_in(text, words_of(text), ocr=True)] == [0, text.index("14")]


@pytest.mark.parametrize(
    ("text", "dates"),
    [
        ("7-14-03-26", []),
        ("14-03-26-7", []),
        ("7-14-03-26 am 15.03.2026", ["2026-03-15"]),
        ("12.31.23", []),
        ("12.31.2023", ["2023-12-31"]),
    ],
)
def test_a_part_of_a_longer_code_is_no_date(text, dates):
    assert first_readings(text) == dates


@pytest.mark.parametrize(
    ("text", "date"), [("26-03-05", dt.date(2026, 3, 5)), ("26.03.05", None), ("26-3-05", None), ("26-03-2005", None)]
)
def test_only_three_pairs_with_hyphens_may_begin_with_the_year(text, date):
    assert [found.year_first for found in dates_in(text, words_of(text))] == [date]


@pytest.mark.parametrize(("text", "dates"), [("20241125", ["2024-11-25"]), ("3 5 2024", ["2024-05-03", "2024-03-05"])])
def test_bare_figures_may_be_a_date_but_are_none_by_themselves(text, dates):
    [found] = possible_dates_in(text, words_of(text), ocr=False)
    assert (list(map(str, found.readings())), first_readings(text)) == (dates, [])


def test_a_page_prints_every_reading_of_its_dates():
    assert set(map(str, printed_dates(reading("57,100 11-03-05")))) == {"2005-03-11", "2005-11-03", "2011-03-05"}


@pytest.mark.parametrize(
    "text",
    [
        *("14.III.2026", "14. iii. 2026", "14-III-2026", "14–03–2026", "2026–03–14", "14 / March / 2026"),
        *("14 de marzo del 2026", "14 de março de 2026", "14 marca 2026", "14° marzo 2026", "Sat Mar 14 09:30 2026"),
        *("14.03.2026,09:30", "14 03 2026", "14MAR26", "14 Mar 26"),
    ],
)
def test_a_day_is_read_as_each_country_and_program_writes_it(text):
    assert first_readings(text) == ["2026-03-14"]


@pytest.mark.parametrize(
    ("text", "dates"),
    [
        ("14 Febuary 2026", ["2026-02-14"]),
        ("Septmber 14, 2026", ["2026-09-14"]),
        ("14 Febuary 26", []),
        ("14 Junior 2026", []),
        ("14.XIII.2026", []),
    ],
)
def test_a_mistyped_month_counts_beside_a_full_year_unless_it_is_another_word(text, dates):
    assert first_readings(text) == dates


def test_a_dash_between_two_days_joins_no_day_to_the_next_month():
    assert first_readings("April 1 - June 30, 2026") == ["2026-06-30"]
