import pytest

from umbenenner_domain.completeness import Completeness, completeness

PDF = b"%PDF-1.7\n1 0 obj\n<<>>\nendobj\nxref\ntrailer\nstartxref\n9\n%%EOF\n"
WEB_VIEW = b"%PDF-1.7\n1 0 obj\n<</Linearized 1/L 1000>>\nendobj\n"
CASES = {
    Completeness.WHOLE: {
        "plain": PDF,
        "after a mail header": b"x" * 1019 + PDF,
        "with an update": PDF + b"2 0 obj\nendobj\n%%EOF",
        "with a download's trailer": PDF + b"<html>Danke</html>",
        "padded to a block": PDF + bytes(65536),
        "with zeros inside": PDF[:20] + bytes(70000) + PDF[20:],
        "for web view": WEB_VIEW + b"%%EOF\n".ljust(900) + b"%%EOF",
        "for web view, rewritten shorter": WEB_VIEW.ljust(500) + b"%%EOF",
    },
    Completeness.PARTIAL: {
        "zeros": bytes(5000),
        "a start, then zeros": b"%PD" + bytes(5000),
        "an update under way": PDF + b"2 0 obj\n<<",
        "an update's table under way": PDF + b"xref\n",
        "room for more": PDF + bytes(65537),
        "for web view, up to its first end": WEB_VIEW.ljust(499) + b"%%EOF",
    },
    Completeness.WEB_PAGE: {"doctype": b"\n<!DOCTYPE HTML>", "bare": b"<html lang=de>"},
    Completeness.NOT_A_PDF: {"zip": b"PK\3\4", "xml": b"<?xml?>", "a header too late": b"x" * 1020 + PDF, "X": b"X"},
}


@pytest.mark.parametrize(
    ("content", "state"),
    [pytest.param(content, state, id=name) for state, cases in CASES.items() for name, content in cases.items()],
)
def test_bytes_are_a_whole_pdf_the_start_of_one_or_something_else(content, state):
    assert completeness(content) is state


def test_no_start_of_a_pdf_is_taken_for_whole_or_foreign():
    assert {completeness(PDF[:length]) for length in range(len(PDF) - 1)} == {Completeness.PARTIAL}
