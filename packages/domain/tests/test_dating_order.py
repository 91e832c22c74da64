"""Whether `26-03-05` begins with its year."""

import pytest
from naming_sheets import paper_of

from umbenenner_domain.naming.date_formats import dates_in
from umbenenner_domain.naming.dating.order import Order, order_of
from umbenenner_domain.words import words_of


def order(text):
    return order_of("-", dates_in(text, words_of(text)), paper_of(f"57,100 Rechnung {text}"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("26-03-05 und 7. März 2026", Order.YEAR_FIRST),
        ("26-03-05 und 7. März 2005", Order.DAY_FIRST),
        ("26-03-05 und 26-03-19", Order.YEAR_FIRST),
        ("05-03-26 und 19-03-26", Order.DAY_FIRST),
    ],
)
def test_the_dates_of_a_document_lie_close_together(text, expected):
    assert order(text) is expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [("26-03-21", Order.DAY_FIRST), ("26-03-20", Order.YEAR_OR_DAY_FIRST), ("26-03-21 SEK", Order.YEAR_FIRST)],
)
def test_a_lone_date_may_begin_with_its_year_in_some_countries_or_if_it_would_else_be_old(text, expected):
    assert order(text) is expected
