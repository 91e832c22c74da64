import datetime as dt
from decimal import Decimal

import pytest

from umbenenner_domain.charges import Charge, doubles_among, signed
from umbenenner_domain.fields import Direction, Engine, Fields, Kind

DAY, GROSS = dt.date(2026, 3, 14), Decimal(119)
FIRST = Charge(1, "a", False, Engine.OFFLINE, DAY, "muster", "R-7", GROSS, "EUR", Kind.INVOICE, Direction.IN)


@pytest.mark.parametrize(
    ("second", "doubles"),
    [
        ({}, {2}),
        ({"number": "r 7"}, {2}),
        ({"sha256": "a", "number": None}, {2}),
        ({"engine": Engine.EINVOICE}, {1}),
        ({"engine": Engine.USER}, {1}),
        ({"engine": Engine.USER, "held": True}, {2}),
        ({"engine": Engine.USER, "sha256": "a", "amount": None}, {2}),
        ({"number": "R-8"}, set()),
        ({"sender": "probe"}, set()),
        ({"date": dt.date(2026, 4, 14)}, set()),
        ({"amount": Decimal(120)}, set()),
        ({"kind": Kind.CREDIT_NOTE}, set()),
        ({"direction": Direction.OUT}, set()),
    ],
)
def test_of_two_copies_of_a_bill_the_better_known_one_counts(second, doubles):
    assert doubles_among([FIRST._replace(id=2, sha256="b")._replace(**second), FIRST]) == doubles


@pytest.mark.parametrize("unknown", ["number", "sender", "date", "amount"])
def test_two_bills_are_not_one_for_what_both_lack(unknown):
    first = FIRST._replace(**{unknown: None})
    assert doubles_among([first, first._replace(id=2, sha256="b")]) == set()


def test_a_credit_note_is_negative_whichever_sign_it_prints():
    assert [signed(Kind.CREDIT_NOTE, gross) for gross in (GROSS, -GROSS)] == [-119, -119]
    assert [signed(kind, GROSS, Decimal(19)) for kind in (Kind.CREDIT_NOTE, Kind.INVOICE)] == [-19, 19]
    assert str(signed(Kind.CREDIT_NOTE, GROSS, Decimal("0.00"))) == "0.00"


@pytest.mark.parametrize(
    ("stored", "fuller", "amount"),
    [
        (Fields(amount=100), Fields(amount=476), 476),
        (Fields(amount=100), Fields(amount=90), 100),
        (Fields(amount=100), Fields(amount=90, net=80, vat=10), 90),
        (Fields(amount=100), Fields(), 100),
        (Fields(amount=100, net=90, vat=10), Fields(amount=476, net=400, vat=76), 100),
        (Fields(amount=101), Fields(amount=476), 101),
        (Fields(), Fields(amount=476), None),
    ],
)
def test_reading_on_replaces_only_a_total_that_was_a_guess(stored, fuller, amount):
    assert stored.read_on(Fields(amount=100), fuller).amount == amount
