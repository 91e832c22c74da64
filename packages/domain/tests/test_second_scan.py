from decimal import Decimal

import pytest

from umbenenner_domain.fields import Fields
from umbenenner_domain.second_scan import Scan, is_second_scan

TEXT = "wir bestätigen Ihnen die Kündigung des Vertrags zum nächsten Termin"
FORM = "Hiermit wird bescheinigt, dass {} im laufenden Schuljahr unsere Schule besucht. Mit freundlichen Grüßen"
FIGURES = " vom 1 2 3 4 5 6 7 8 9 an geboren {}"
BILL = Fields(number="7", amount=Decimal(10), concerns="Max")


def scan(text=TEXT, fields=BILL, pages=1):
    return Scan(fields, text, pages)


@pytest.mark.parametrize(
    ("text", "other", "same"),
    [
        (TEXT, TEXT.upper(), True),
        (TEXT, TEXT.replace("wir bestätigen", "wlr bestatigen"), True),
        (TEXT, TEXT.replace("Termin", "Terrnin").replace("Vertrags", "Vertraqs"), True),
        (TEXT, TEXT.replace("Kündigung", "Kündi gung"), True),
        (TEXT, TEXT.replace("zum", "z ~"), True),
        (TEXT, TEXT.replace("wir bestätigen Ihnen", "wlr bestatigen lhnen"), False),
        (TEXT + " 4711", TEXT + " 4712", False),
        (TEXT + FIGURES.format(20140301), TEXT + FIGURES.format(20160301), False),
        (FORM.format("Anna Muster"), FORM.format("Anne Muster"), False),
        (FORM.format("Lea Muster"), FORM.format("Paul Emil Muster"), False),
        (TEXT + " Firmenname", TEXT + " Firrnennarne", True),
        (TEXT * 3 + FIGURES.format("Anna Lea Ida Holm"), TEXT * 3 + FIGURES.format("Paul"), False),
        ("a b c d e f g h", "a b c d e f g h", True),
        ("a b c d e f g", "a b c d e f g", False),
        ("", TEXT, False),
    ],
)
def test_the_same_text_but_for_misreadings_is_a_second_scan_in_either_order(text, other, same):
    assert is_second_scan(scan(text), scan(other)) is is_second_scan(scan(other), scan(text)) is same


@pytest.mark.parametrize("fuller", [scan(pages=2), scan(TEXT + " und danken für Ihr Vertrauen in all den Jahren")])
def test_a_fuller_scan_is_no_second_one_but_a_shorter_is(fuller):
    assert (is_second_scan(fuller, scan()), is_second_scan(scan(), fuller)) == (False, True)


def test_beside_a_scan_of_unknown_length_only_a_single_page_is_a_second_one():
    assert [is_second_scan(scan(pages=pages), scan(pages=None)) for pages in (1, 2)] == [True, False]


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
    assert is_second_scan(scan(), scan(fields=other)) is is_second_scan(scan(fields=other), scan()) is same


def test_a_scan_of_unknown_length_may_be_the_second_of_a_single_page():
    assert is_second_scan(scan(pages=None), scan())
