from decimal import Decimal

import pytest

from umbenenner_domain.fields import Fields
from umbenenner_domain.second_scan import is_second_scan

TEXT = "wir bestätigen Ihnen die Kündigung des Vertrags zum nächsten Termin"
BILL = Fields(number="7", amount=Decimal(10), concerns="Max")


@pytest.mark.parametrize(
    ("text", "other", "same"),
    [
        (TEXT, TEXT.upper(), True),
        (TEXT, TEXT.replace("wir bestätigen", "wlr bestatigen"), True),
        (TEXT, TEXT.replace("wir bestätigen Ihnen", "wlr bestatigen lhnen"), False),
        (TEXT, TEXT.replace("wir", "wlr") + " und danken für Ihr Vertrauen in all den Jahren", True),
        (TEXT + " 4711", TEXT + " 4712", False),
        ("a b c d e f g h", "a b c d e f g h", True),
        ("a b c d e f g", "a b c d e f g", False),
        ("", TEXT, False),
    ],
    ids=["same", "slips", "other words", "only the head", "other figures", "short", "too short", "no text"],
)
def test_nearly_the_same_text_is_a_second_scan_in_either_order(text, other, same):
    assert is_second_scan(BILL, text, BILL, other) is is_second_scan(BILL, other, BILL, text) is same


@pytest.mark.parametrize(
    ("other", "same"),
    [
        (Fields(number="8", amount=Decimal(10), concerns="Max"), False),
        (Fields(number="7", amount=Decimal(11), concerns="Max"), False),
        (Fields(number="7", amount=Decimal(10), concerns="Erika"), False),
        (Fields(number="7", concerns="Max"), True),
    ],
)
def test_another_number_amount_or_client_makes_another_document(other, same):
    assert is_second_scan(BILL, TEXT, other, TEXT) is is_second_scan(other, TEXT, BILL, TEXT) is same
