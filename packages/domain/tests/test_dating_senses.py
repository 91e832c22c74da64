"""What a printed date stands for, on a document whose kind and heading are known."""

import pytest
from naming_sheets import TEXT, heading_on, paper_of
from naming_sketch import BODY

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.dating.labels import dates_on
from umbenenner_domain.naming.dating.senses import Sense, sense_of

DAY = "14.03.2026"


def sense(sketch, kind=Kind.LETTER, heading=None, text=TEXT, **looks):
    paper = paper_of(f"{sketch}\n{text}", **looks)
    *_, date = dates_on(paper.front)
    return sense_of(date, paper, heading_on(paper, kind, heading))


@pytest.mark.parametrize(
    ("label", "kind", "expected"),
    [
        ("Rechnungsdatum", Kind.INVOICE, Sense.OWN_LABEL),
        ("Rechnungsdatum", Kind.RECEIPT, Sense.RELATED_LABEL),
        ("Rechnungsdatum", Kind.REMINDER, Sense.CITED),
        ("Lieferdatum", Kind.DELIVERY_NOTE, Sense.RELATED_LABEL),
        ("Lieferschein-Nr. / -Datum", Kind.INVOICE, Sense.CITED),
        ("Protokoll-Nr. / -Datum", Kind.INVOICE, Sense.DATE_LABEL),
        ("Beginn", Kind.CONTRACT, Sense.START),
        ("Beginn", Kind.INVOICE, Sense.LATER_START),
        ("Fällig", Kind.CONTRACT, Sense.DUE),
        ("Probedatum", Kind.INVOICE, Sense.OTHER_DATE),
        ("01.03.2026 bis", Kind.STATEMENT, Sense.PERIOD_END),
        ("01.03.2026 bis", Kind.INVOICE, Sense.PERIOD),
        ("Abreise", Kind.INVOICE, Sense.PERIOD_END),
        ("Check out", Kind.RECEIPT, Sense.PERIOD_END),
        ("Abreise", Kind.ORDER, Sense.PERIOD),
        ("Rechnung", Kind.INVOICE, Sense.RELATED_LABEL),
        ("Angebot", Kind.INVOICE, Sense.OTHER_DATE),
        ("Rechnung Dach", Kind.INVOICE, Sense.UNKNOWN_LABEL),
        ("Ausgestellt in Probstadt am", Kind.CERTIFICATE, Sense.ISSUED),
    ],
)
def test_a_label_means_something_else_on_each_kind(label, kind, expected):
    assert sense(f"57,200 {label} {DAY}", kind) is expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (f"Payment received {DAY} 12:30", Sense.TILL_TIME),
        (f"Payment received {DAY}", Sense.RELATED_LABEL),
        (f"Fällig {DAY} 12:30", Sense.DUE),
        (f"Probedatum {DAY}", Sense.DATE_LABEL),
        (f"Gedruckt {DAY}", Sense.DATE_LABEL),
        (f"Der neue Bon vom {DAY}", Sense.ON_TILL),
        (f"Datum // 13.03.2026\n57,126 {DAY}", Sense.ON_TILL),
        (f"{DAY} 12:30", Sense.TILL_TIME),
    ],
)
def test_a_till_prints_its_own_date_under_almost_any_label(line, expected):
    assert sense(f"57,100 {line}", Kind.RECEIPT, text="57,300 Kasse 1") is expected


@pytest.mark.parametrize(
    ("line", "kind", "expected"),
    [
        (f"Diese Bescheinigung wurde am {DAY} erstellt", Kind.CERTIFICATE, Sense.PRINTED),
        (f"Die neue Liste wurde am {DAY} ganz neu erstellt", Kind.CERTIFICATE, Sense.PRINTED),
        (f"Diese ganz neue Liste wurde am {DAY} erstellt", Kind.CERTIFICATE, Sense.IN_TEXT),
        (f"Diese Liste wurde am {DAY} noch ganz neu erstellt", Kind.CERTIFICATE, Sense.IN_TEXT),
        (f"Das Gericht hat es am {DAY} beschlossen", Kind.NOTICE, Sense.CONCLUSION),
        (f"Das Gericht hat es am {DAY} beschlossen", Kind.LETTER, Sense.IN_TEXT),
        (f"Es hat zum Antrag vom {DAY} beschlossen", Kind.NOTICE, Sense.IN_TEXT),
        (f"Wir haben es Ihnen ausgestellt am {DAY}", Kind.LETTER, Sense.IN_TEXT),
        (f"Wir haben es Ihnen ausgestellt am {DAY} in Bonn", Kind.LETTER, Sense.IN_TEXT),
        (f"Wir haben es Ihnen gedruckt am {DAY}", Kind.LETTER, Sense.IN_TEXT),
        (f"{DAY} haben wir es Ihnen gesagt", Kind.LETTER, Sense.IN_TEXT),
        (f"Sent on {DAY} to you by our office", Kind.LETTER, Sense.ISSUED),
        (f"Your billing summary as of {DAY}", Kind.LETTER, Sense.PRINTED),
        (f"Printed on {DAY} by us for your records", Kind.LETTER, Sense.PRINTED),
        (f"This copy was printed on {DAY} by us for you", Kind.LETTER, Sense.PRINTED),
        (f"Your new copy was printed on {DAY} by us for you", Kind.LETTER, Sense.IN_TEXT),
        (f"printed on {DAY} by us for your records", Kind.LETTER, Sense.IN_TEXT),
    ],
)
def test_a_date_in_a_sentence_counts_only_where_that_says_what_was_done_on_it(line, kind, expected):
    assert sense(f"57,200 {line}", kind) is expected


@pytest.mark.parametrize(
    ("above", "ocr", "received"),
    [
        ("GEBUCHT // Datum", False, True),
        ("Gebucht // Datum", True, True),
        ("Gebucht // Datum", False, False),
        ("PROBE // Datum", True, False),
        ("GEBUCHT // A // B // Datum", False, True),
        ("GEBUCHT // A // B // C // Datum", False, False),
        ("GEBUCHT // Rechnungsdatum", False, False),
        ("GEBUCHT // Rechnungsdatum //", False, True),
        ("PAID //", False, False),
    ],
)
def test_a_plain_date_under_a_stamps_word_is_the_stamps(above, ocr, received):
    assert (sense(f"57,200 {above} {DAY}", ocr=ocr) is Sense.RECEIVED) is received


@pytest.mark.parametrize(
    ("sketch", "ocr", "received"),
    [
        ("57,200,16 14 MAR 2026", True, True),
        ("57,200,16 14 MAR 2026", False, False),
        ("57,200 14 MAR 2026", True, False),
        ("57,200,16 14 Mar 2026", True, False),
        (f"57,150 Eingegangen bei Probe // A // B\n57,200,16 {DAY}", False, True),
        (f"57,150 Eingegangen bei Probe // A // B\n57,200 {DAY}", False, False),
        (f"57,150 Probe // A // B\n57,200,16 {DAY}", False, False),
    ],
)
def test_a_large_date_is_stamped_if_it_is_in_capitals_or_under_a_note_of_receipt(sketch, ocr, received):
    assert (sense(sketch, ocr=ocr) is Sense.RECEIVED) is received


@pytest.mark.parametrize(
    ("sketch", "width", "in_the_margin"),
    [
        (f"57,20 {DAY} 12:30", 595, True),
        (f"57,20 Gedruckt {DAY}", 595, True),
        (f"57,830 Gedruckt {DAY}\n57,815 Probe", 595, True),
        (f"57,830 {DAY}", 595, True),
        (f"57,20 {DAY}", 595, False),
        (f"57,20 Datum {DAY} 12:30", 595, False),
        (f"57,60 {DAY} 12:30", 595, False),
        (f"57,790 Gedruckt {DAY}", 595, False),
        (f"300,12 Probe\n57,30 {DAY} 12:30", 595, False),
        (f"57,815 Gedruckt {DAY}\n57,835 Probe", 595, False),
        (f"57,20 {DAY} 12:30", 400, False),
    ],
)
def test_a_printer_adds_its_time_on_the_outermost_line_of_a_sheet(sketch, width, in_the_margin):
    assert (sense(sketch, size=(width, 842)) is Sense.MARGIN) is in_the_margin


@pytest.mark.parametrize(
    ("lines", "is_one"),
    [
        (f"{BODY} // Datum: {DAY} // Ort: Rathaus", True),
        (f"Guten Tag, // Datum: {DAY} // Thema // Ort: Rathaus", True),
        (f"Guten Tag, // Ort: Rathaus // Thema // Datum: {DAY}", True),
        (f"Guten Tag, // Datum: {DAY} // A // B // Ort: Rathaus", False),
        (f"Guten Tag, // Ort: Rathaus // A // B // Datum: {DAY}", False),
        (f"Guten Tag, // Datum: {DAY} // Neuer Ort", False),
        (f"Guten Tag, // Datum: {DAY} // Ort, Datum", False),
        (f"Probe // Datum: {DAY} // Ort: Rathaus", False),
        (f"Guten Tag, // Viele Grüße // Datum: {DAY} // Ort: Rathaus", False),
    ],
)
def test_a_date_near_a_time_or_a_place_in_a_letters_body_is_an_appointment(lines, is_one):
    assert (sense(f"57,300 {lines}") is Sense.APPOINTMENT) is is_one


@pytest.mark.parametrize(
    ("sketch", "heading", "dates_it"),
    [
        (f"57,200 Rechnung 17 vom {DAY}", "Rechnung", True),
        (f"57,200 Rechnung für Sie, wie wir es sagten, vom {DAY}", "Rechnung", True),
        (f"57,200 Rechnung zum Angebot vom {DAY}", "Rechnung", False),
        (f"57,200 Rechnung vom 01.03.2026 bis {DAY}", "Rechnung", False),
        (f"57,200 Rechnung // vom ¦ 120 Nord // {DAY}", "Rechnung", True),
        (f"57,200 Rechnung\n57,400 Rechnung 17 vom {DAY}", "Rechnung", True),
        (f"57,200 Rechnung\n57,400 Rechnung 17 vom {DAY} Nord", "Rechnung", False),
        (f"57,200 Rechnung\n57,400 Schlussrechnung 17 vom {DAY}", "Rechnung", False),
        (f"57,200 Rechnung\n57,400 Wir senden Ihnen die Rechnung vom {DAY}", "Rechnung", False),
        (f"57,400 Ihre Rechnung vom {DAY}", None, True),
        (f"57,400 Alte Rechnung vom {DAY}", None, False),
        (f"57,400 Ihr Angebot vom {DAY}", None, False),
        (f"57,200 Rechnung ¦ 300 vom {DAY}", "Rechnung", True),
        (f"57,200 Rechnung // vom {DAY} Nord", "Rechnung", False),
        (f"57,100 Rechnung // A1 // A2 // A3 // A4 // A5 // vom {DAY}", "Rechnung", False),
    ],
)
def test_an_invoice_is_dated_by_its_own_heading_and_not_by_another_documents(sketch, heading, dates_it):
    assert (sense(sketch, Kind.INVOICE, heading) is Sense.IN_HEADING) is dates_it


@pytest.mark.parametrize(
    ("lines", "kind", "dates_it"),
    [
        *((f"Protokoll // der Sitzung {word} {DAY}", Kind.OTHER, True) for word in ("am", "vom", "on", "du")),
        (f"Protokoll // des Rates // zur Sitzung am {DAY}", Kind.OTHER, True),
        (f"Protokoll // des Rates // Nord // zur Sitzung am {DAY}", Kind.OTHER, False),
        (f"Protokoll // der Sitzung am {DAY}", Kind.CERTIFICATE, False),
    ],
)
def test_minutes_are_dated_by_the_day_that_their_heading_ends_with(lines, kind, dates_it):
    assert (sense(f"57,200 {lines}", kind, "Protokoll") is Sense.IN_HEADING) is dates_it


@pytest.mark.parametrize(
    ("opening", "own"),
    [
        ("This Agreement is made on", True),
        ("This Agreement is dated", True),
        ("This new long Probe Agreement is dated", True),
        ("This new and long Probe Agreement is dated", False),
        ("The Agreement is dated", False),
        ("This Agreement ends on", False),
        ("This Agreement" + " so" * 13 + " made", True),
        ("This Agreement" + " so" * 14 + " made", False),
    ],
)
def test_a_deed_is_dated_by_its_opening(opening, own):
    assert (sense(f"57,100 Agreement\n57,200 {opening} {DAY}", Kind.CONTRACT, "Agreement") is Sense.OWN_LABEL) is own


@pytest.mark.parametrize(
    ("heading", "kind", "label", "own"),
    [
        ("Gutachten", Kind.OTHER, "Datum des Gutachtens", True),
        ("Gutachten", Kind.OTHER, "Datum des alten Gutachtens", False),
        ("Gutachten", Kind.OTHER, "Datum des Unfalls", False),
        ("Kündigung", Kind.LETTER, "Datum der Kündigung", False),
        ("Explanation of Benefits", Kind.STATEMENT, "EOB Date", True),
        ("Bank Statement", Kind.STATEMENT, "BS Date", False),
        ("Purchase Order", Kind.ORDER, "Order Date", True),
        ("Order Confirmation", Kind.ORDER, "Order Date", False),
        ("Purchase Order", Kind.ORDER, "Delivery Date", False),
    ],
)
def test_a_label_that_names_the_heading_is_the_documents_own(heading, kind, label, own):
    assert (sense(f"57,100 {heading}\n57,200 {label}: {DAY}", kind, heading) is Sense.OWN_LABEL) is own


@pytest.mark.parametrize(
    ("kind", "y", "above", "expected"),
    [
        (Kind.STATEMENT, 400, "Miete 9,50", Sense.IN_TABLE),
        (Kind.STATEMENT, 200, "Miete 9,50", Sense.DATE_LABEL),
        (Kind.STATEMENT, 400, "Miete", Sense.DATE_LABEL),
        (Kind.INVOICE, 400, "Miete 9,50", Sense.DATE_LABEL),
    ],
)
def test_a_date_among_a_statements_prices_is_a_transfers(kind, y, above, expected):
    assert sense(f"57,{y} {above} // Datum {DAY}", kind) is expected


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        (f"57,200 Invoice No // 17 ¦ 200 Date // {DAY} ¦ 300 Sum // 9.50", Sense.DATE_LABEL),
        (f"57,200 Item // 17 ¦ 200 Date // {DAY} ¦ 300 Sum // 9.50", Sense.OTHER_DATE),
        (f"57,200 Order No // 17 ¦ 200 Dated // {DAY}", Sense.OTHER_DATE),
        (f"57,200 Order No // 17 ¦ 200 Date // {DAY}", Sense.DATE_LABEL),
        (f"57,200 Invoice No // 17 ¦ 200 Dated // {DAY}", Sense.DATE_LABEL),
    ],
)
def test_a_date_under_a_columns_head_may_be_an_items_or_an_orders(row, expected):
    assert sense(row, Kind.INVOICE) is expected


@pytest.mark.parametrize(
    ("line", "is_place"),
    [
        (f"Bonn, den {DAY}", True),
        (f"Ort Datum Bonn, {DAY}", True),
        (f"Probedatum Bonn den {DAY}", False),
        (f"Fällig Bonn, {DAY}", False),
        (f"Bonn, {DAY} Nord", True),
        (f"Bonn, {DAY}.", True),
        (f"Bonn, {DAY} Nord.", False),
        (f"Bonn Montag, den {DAY}", False),
        (f"Montag Bad Bonn, {DAY}", True),
        (f"Mahnung, {DAY}", False),
        ("Nord " * 7 + f"Bonn, {DAY}", True),
        ("Nord " * 8 + f"Bonn, {DAY}", False),
        (f"Probstadt Nord Ost {DAY}", True),
        (f"Probstadt Nord Ost West {DAY}", False),
        (f"Probstadt: {DAY}", False),
        (f"Bonn {DAY}", False),
        (f"Probstadt Nord Ost ¦ 200 {DAY}", True),
        (f"Probstadt Nord Ost West ¦ 200 {DAY}", False),
        (f"Probstadt: ¦ 200 {DAY}", False),
        (f"--- ¦ 200 {DAY}", False),
    ],
)
def test_a_place_has_a_comma_or_is_a_town_of_the_page(line, is_place):
    assert (sense(f"57,100 12345 Probstadt\n57,300 {line}") is Sense.PLACE) is is_place


@pytest.mark.parametrize(
    ("sketch", "expected"),
    [
        (f"57,300 {DAY}", Sense.ALONE),
        (f"57,300 {DAY} ¦ 300 9,50", Sense.IN_TABLE),
        (f"57,300 13.03.2026 // {DAY}", Sense.IN_TABLE),
        (f"57,300 {DAY}{' Nord' * 7}", Sense.UNKNOWN_LABEL),
        (f"57,300 {DAY}{' Nord' * 8}", Sense.IN_TEXT),
        (f"57,300 {'Nord ' * 8}{DAY}", Sense.IN_TEXT),
        (f"57,300 A17 {DAY}", Sense.ALONE),
        (f"57,750 A17 {DAY}", Sense.UNKNOWN_LABEL),
    ],
)
def test_a_date_without_a_known_label_goes_by_what_stands_around_it(sketch, expected):
    assert sense(sketch) is expected


@pytest.mark.parametrize(
    ("kind", "rest", "ocr", "expected"),
    [
        (Kind.RECEIPT, "", False, Sense.RELATED_LABEL),
        (Kind.RECEIPT, "", True, Sense.RECEIVED),
        (Kind.INVOICE, "", False, Sense.RECEIVED),
        (Kind.INVOICE, " 12:30", False, Sense.RECEIVED),
    ],
)
def test_what_a_printed_receipt_has_received_is_the_money_and_not_the_paper(kind, rest, ocr, expected):
    assert sense(f"57,200 Received {DAY}{rest}", kind, ocr=ocr) is expected


@pytest.mark.parametrize(
    ("line", "kind", "cited"),
    [
        ("Per quote Q-17 dated", Kind.INVOICE, True),
        ("According to PO 17 date", Kind.INVOICE, True),
        ("Goods supplied to site as agreed per quote Q17 dated", Kind.INVOICE, True),
        ("Per quote Q-17 dated", Kind.OFFER, False),
        ("Per quote Q-17 dated", Kind.LETTER, False),
        ("Per report R-17 dated", Kind.INVOICE, False),
        ("Quote Q-17 valid until", Kind.INVOICE, False),
        ("Job 17 dated", Kind.INVOICE, False),
    ],
)
def test_a_trade_paper_cites_the_date_that_follows_another_ones_number(line, kind, cited):
    assert (sense(f"57,200 {line} {DAY}", kind) is Sense.CITED) is cited


@pytest.mark.parametrize(
    ("first_row", "last_row", "in_the_margin"),
    [
        (DAY, "https://shop.example/orders/17", True),
        (f"{DAY}, 12:30", "https://shop.example/orders/17", True),
        (DAY, "https://shop.example/orders/17 ¦ 500 1/1", True),
        (DAY, "1/1 ¦ 300 https://shop.example/orders/17", True),
        (DAY, "www.shop.example", False),
        (DAY, "https://shop.example/orders/17 // Thank you", False),
        (f"Probstadt, {DAY}", "https://shop.example/orders/17", False),
        (f"Date ¦ 100 {DAY}", "https://shop.example/orders/17", False),
        (f"Probe Shop\n57,100 {DAY}", "https://shop.example/orders/17", False),
    ],
)
def test_a_browser_prints_its_day_in_the_first_row_and_the_pages_address_in_the_last(
    first_row, last_row, in_the_margin
):
    assert (sense(f"57,60 {first_row}\n57,780 {last_row}") is Sense.MARGIN) is in_the_margin
