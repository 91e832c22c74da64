import datetime as dt
from decimal import Decimal

import pytest

from umbenenner_domain.picking import Sought, clicked, swept
from umbenenner_domain.reading import Page, Span

PAGE = Page(
    1,
    100,
    100,
    (
        Span("MUSTERWERK NORD GmbH · Hofweg 1", 10, 10, 50, 12, 2),
        Span("Datum:", 10, 20, 20, 22, 2),
        Span("03.04.2026", 30, 20, 40, 22, 2),
        Span("von 01.01.2026 bis 31.01.2026", 10, 30, 50, 32, 2),
        Span("Nr. RE-17/3: -1.234,50 EUR", 10, 40, 50, 42, 2),
        Span("03/04/2026", 10, 50, 30, 52, 2),
        Span("Ihres Vertrags", 10, 63, 30, 65, 2),
        Span("Kündigung", 10, 60, 30, 62, 2),
    ),
)


@pytest.mark.parametrize(
    ("x", "y", "sought", "value"),
    [
        (15, 11, Sought.SENDER, "Musterwerk Nord"),
        (48, 11, Sought.TITLE, "Hofweg 1"),
        (15, 21, Sought.DATE, dt.date(2026, 4, 3)),
        (20, 31, Sought.DATE, dt.date(2026, 1, 1)),
        (45, 31, Sought.DATE, dt.date(2026, 1, 31)),
        (20, 51, Sought.DATE, "03/04/2026"),
        (11, 41, Sought.NUMBER, "RE-17/3"),
        (11, 41, Sought.AMOUNT, Decimal("-1234.50")),
        (15, 11, Sought.DATE, None),
        (80, 80, Sought.TITLE, None),
    ],
)
def test_a_click_takes_the_nearest_value_of_the_sort_that_is_sought(x, y, sought, value):
    pick = clicked(PAGE, x / 100, y / 100, sought)
    assert (pick and pick.value) == value


@pytest.mark.parametrize(
    ("area", "sought", "value"),
    [
        ((5, 59, 40, 66), Sought.TITLE, "Kündigung Ihres Vertrags"),
        ((5, 61, 40, 63.2), Sought.TITLE, "Kündigung"),
        ((22, 64, 28, 64), Sought.TITLE, "Vertrags"),
        ((5, 19, 60, 33), Sought.DATE, dt.date(2026, 4, 3)),
        ((5, 59, 40, 66), Sought.AMOUNT, None),
        ((60, 5, 90, 90), Sought.SENDER, None),
    ],
)
def test_a_drag_takes_the_words_that_it_touches_as_they_are_read(area, sought, value):
    pick = swept(PAGE, tuple(edge / 100 for edge in area), sought)
    assert (pick and pick.value) == value
