import datetime as dt
import random

import pytest

from umbenenner_application.errors import UsageError
from umbenenner_application.typed_dates import completed_date, typed_date

TODAY = dt.date(2026, 11, 2)
HINT = " Write it as 2026-03-14 or 14.03.2026."


def refusal(text):
    with pytest.raises(UsageError) as error:
        typed_date(text, TODAY)
    return str(error.value)


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-04",
        "2026-3-4",
        "2026/03/04",
        "2026.03.04",
        "20260304",
        "04.03.2026",
        "4. 3. 2026",
        " 4.3.26 ",
        "04.03.26.",
        "4,3,26",
        "4 3 2026",
        "040326",
        "04032026",
        "4. März 2026",
        "4.\xa0MÄRZ 26",
        "4-Mar-2026",
        "4mrz26",
        "March 4th, 2026",
        "4 mars 2026",
    ],
)
def test_a_date_may_be_typed_in_any_form_with_one_reading(text):
    assert typed_date(text, TODAY) == dt.date(2026, 3, 4)


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("14.03.65", "1965-03-14"),
        ("011126", "2026-11-01"),
        ("31.12.27", "2027-12-31"),
        ("01.01.28", "1928-01-01"),
        ("29.02.00", "2000-02-29"),
        ("1.5.1899", "1899-05-01"),
        ("14/03/2026", "2026-03-14"),
        ("3/14/26", "2026-03-14"),
        ("03-03-2026", "2026-03-03"),
    ],
)
def test_a_short_year_is_at_most_the_next_and_the_order_is_the_one_that_exists(text, date):
    assert str(typed_date(text, TODAY)) == date


def test_every_day_of_a_hundred_years_is_read_back_from_each_usual_form():
    for offset in random.Random(1).sample(range(36_000), 300):
        date = TODAY - dt.timedelta(offset)
        for form in ("%d.%m.%Y", "%d.%m.%y", "%d%m%y", "%d%m%Y", "%Y%m%d", "%Y-%m-%d"):
            assert typed_date(date.strftime(form), TODAY) == date


def test_a_date_with_several_readings_names_them():
    assert refusal("04/03/2026") == "04/03/2026 can mean 2026-03-04, 2026-04-03. Write the one that you mean."
    assert refusal("26-03-04") == "26-03-04 can mean 2004-03-26, 2026-03-04. Write the one that you mean."


@pytest.mark.parametrize("text", ["11.2026", "11/2026", "2026-11", "112026", "202611", "11.26", "Nov. 2026", "2026"])
def test_a_month_needs_a_day(text):
    assert refusal(text) == f"{text} needs a day." + HINT


@pytest.mark.parametrize("text", ["4.3.", "29.02", "4. März"])
def test_a_day_needs_a_year(text):
    assert refusal(text) == f"{text} needs a year." + HINT


@pytest.mark.parametrize(
    "text", ["31.02.2026", "3.14.2026", "4.3.202", "gestern", "0001-01-01", "4. Muster 26", "40326"]
)
def test_anything_else_is_no_date(text):
    assert refusal(text) == f"{text} is not a date." + HINT


def test_no_text_is_no_date():
    assert typed_date("  ", TODAY) is None


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Heute", dt.date(2026, 3, 14)),
        ("yesterday", dt.date(2026, 3, 13)),
        ("14.3.", dt.date(2026, 3, 14)),
        ("15. März", dt.date(2025, 3, 15)),
        ("29.2", dt.date(2024, 2, 29)),
        ("0105", dt.date(2019, 5, 1)),
        ("May 1", dt.date(2019, 5, 1)),
        ("2012", None),
        ("1.5.26", None),
        ("", None),
    ],
)
def test_a_hurried_date_is_the_printed_one_or_the_latest_that_has_passed(text, meant):
    assert completed_date(text, dt.date(2026, 3, 14), [dt.date(2019, 5, 1)]) == meant
