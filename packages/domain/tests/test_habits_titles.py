import datetime as dt
from dataclasses import replace

import pytest

from umbenenner_domain.fields import Fields, Kind
from umbenenner_domain.habits.titles import form_of, given_title, title_patterns, usual_title
from umbenenner_domain.habits.usage import UsualTitles
from umbenenner_domain.senders.knowledge import Lesson


def read(month, title="Rechnung {number}"):
    """The invoice of a month, counted from January 2025."""
    year, number = 2025 + (month - 1) // 12, f"R/{100 + month}"
    date = dt.date(year, (month - 1) % 12 + 1, 5)
    return Fields(date, "Muster", Kind.INVOICE, title.format(number=number.replace("/", "-")), number)


def given(*titles, months=(3, 4, 5, 6)):
    return [given_title(title, read(month), read(month).date) for title, month in zip(titles, months, strict=False)]


@pytest.mark.parametrize(
    ("march", "april", "january"),
    [
        ("Handy", "Handy", "Handy"),
        ("Handy März 2025", "Handy April 2025", "Handy Januar 2026"),
        ("Handy Februar 2025", "Handy März 2025", "Handy Dezember 2025"),
        ("Miete April", "Miete Mai", "Miete Februar"),
        ("Phone March 2025", "Phone April 2025", "Phone January 2026"),
        ("Handy Mär 2025", "Handy Apr 2025", "Handy Jan 2026"),
        ("Handy 2025-03", "Handy 2025-04", "Handy 2026-01"),
        ("Handy 3.2025", "Handy 4.2025", "Handy 1.2026"),
        ("Abschlag Q1 2025", "Abschlag Q2 2025", "Abschlag Q1 2026"),
        ("Abrechnung 2024", "Abrechnung 2024", "Abrechnung 2025"),
        ("Handy R-103", "Handy R-104", "Handy R-113"),
        ("Handy R/103 März", "Handy R/104 April", "Handy R/113 Januar"),
        ("Wohnung 3", "Wohnung 3", "Wohnung 3"),
        ("Handy 03 März", "Handy 04 April", "Handy 01 Januar"),
        ("Handy 03 Mär", "Handy 04 Apr", "Handy 01 Jan"),
        ("Handy 03", "Handy 04", "Handy 01"),
        ("Abschlag Q4 2024", "Abschlag Q1 2025", "Abschlag Q4 2025"),
        ("Handy | Netz", "Handy | Netz", "Handy | Netz"),
        ("Handy {", "Handy {", None),
        ("Handy }", "Handy }", None),
        ("Abschlag Q4", "Abschlag Q4", None),
        ("Handy Oktober", "Handy Oktober", None),
        ("Handy", "Festnetz", None),
        ("Rate 17", "Rate 18", None),
        ("Handy Oktober 2019", "Handy Oktober 2019", None),
        ("Handy {year}", "Handy {year}", None),
    ],
)
def test_a_title_given_twice_is_used_with_the_next_ones_own_time_and_number(march, april, january):
    assert usual_title(given(march, april), read(13)) == january


def test_the_period_that_the_page_names_outranks_its_date():
    slips = [read(3, "Abrechnung Februar 2025"), read(4, "Abrechnung März 2025")]
    titles = [
        given_title(title, slip, slip.date) for title, slip in zip(("Lohn 02-2025", "Lohn 03-2025"), slips, strict=True)
    ]
    assert usual_title(titles, read(13, "Abrechnung Oktober 2025")) == "Lohn 10-2025"


def test_once_is_no_habit_and_two_of_the_last_three_decide():
    assert usual_title(given("Handy"), read(13)) is None
    assert usual_title(given("Handy", "Handy", "Gerät"), read(13)) == "Handy"
    assert usual_title(given("Handy", "Handy", "Mobil", "Mobil"), read(13)) == "Mobil"
    assert usual_title(given("Handy", "Handy", "Rechnung R-105", "Rechnung R-106"), read(13)) is None


def test_another_form_or_a_missing_value_keeps_the_title_of_the_page():
    assert usual_title(given("Handy", "Handy"), read(13, "Rechnung Strom {number}")) is None
    assert usual_title(given("Handy", "Handy"), replace(read(13), kind=Kind.REMINDER)) is None
    assert usual_title(given("Handy R-103", "Handy R-104"), replace(read(13), number=None, title="Rechnung")) is None
    assert usual_title(given("Handy März", "Handy April"), replace(read(13), date=None)) is None


@pytest.mark.parametrize(
    ("printed", "following"),
    [(("Q3 2020", "Q4 2020", "Q1 2021"), "Q1 2021"), (("Juli 2020", "Dezember 2020", "April 2021"), "Q2 2021")],
)
def test_a_quarter_follows_the_period_that_the_page_names(printed, following):
    first, second, third = (read(month, f"Abschlag {period}") for month, period in enumerate(printed, 1))
    titles = [given_title("Strom Q3 2020", first, first.date), given_title("Strom Q4 2020", second, second.date)]
    assert usual_title(titles, third) == f"Strom {following}"
    assert usual_title(titles, read(3, "Abschlag")) is None


def test_a_quarter_follows_the_date_to_the_end_of_the_year():
    assert usual_title(given("Strom Q1", "Strom Q2"), read(10)) == "Strom Q4"


def test_people_see_one_pattern_for_each_form():
    assert title_patterns(given("Handy | R/103 Mär", "Handy | R/104 Apr")) == ["Handy | {number} {month}"]


def test_only_that_senders_documents_get_its_title():
    titles = UsualTitles([Lesson("MUSTER", frozenset(), titles=(title,)) for title in given("Handy", "Handy")])
    others = (replace(read(13), sender=sender) for sender in ("Probe", None))
    assert [titles.title_for(fields) for fields in (read(13), *others)] == ["Handy", *["Rechnung R-113"] * 2]


def test_a_figure_that_only_happens_to_be_the_month_stays():
    assert usual_title(given("Haus 3 2025", "Haus 3 2025"), read(13)) == "Haus 3 2026"


def test_a_month_of_two_figures_keeps_them():
    assert usual_title(given("Handy 10", "Handy 11", months=(10, 11)), read(13)) == "Handy 01"


@pytest.mark.parametrize("title", ["Strom 2020", "Strom Juli", "Strom Q3"])
def test_a_time_that_the_next_page_does_not_name_is_not_made_up(title):
    slips = [read(month, "Abschlag Juli 2020") for month in (1, 2)]
    titles = [given_title(title, slip, slip.date) for slip in slips]
    assert (usual_title(titles, slips[0]), usual_title(titles, read(3, "Abschlag"))) == (title, None)


@pytest.mark.parametrize("titles", [("Strom 2025", "Strom 2025"), ("Strom Q1", "Strom Q2")], ids=["year", "quarter"])
def test_a_document_without_a_date_gets_no_time(titles):
    assert usual_title(given(*titles), replace(read(13), date=None)) is None


def test_a_form_is_the_kind_and_the_words_of_the_title():
    forms = [read(3, "Strom Abschlag März {number}"), Fields(), Fields(title="Rechnung AB", number="AB")]
    assert list(map(form_of, forms)) == ["invoice strom abschlag", "", " rechnung"]


def test_people_see_only_the_likeliest_of_several_patterns():
    assert title_patterns(given("Haus 3", "Haus 3", months=(3, 15))) == ["Haus 3"]
