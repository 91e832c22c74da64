"""The signs that a name gets from its place, and what a sender can be known by next time."""

from dataclasses import replace

import pytest
from naming_sheets import TEXT, heading_on, page_of, paper_of
from naming_sketch import BODY, knowing

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.attribution.cast import Cast
from umbenenner_domain.naming.attribution.contenders import contenders_of
from umbenenner_domain.naming.attribution.identifiers import identifiers_of
from umbenenner_domain.naming.attribution.ranking import Shortlist
from umbenenner_domain.naming.attribution.signs import Sign
from umbenenner_domain.naming.page.paper import Paper
from umbenenner_domain.reading import Payee, Reading
from umbenenner_domain.senders.knowledge import IdentifierKind

ADDRESS = "Lindenweg 4 // 12345 Probstadt"
IBAN = "IBAN DE02 1203 0000 0000 2020 51"
CLOSING = "57,500 Mit freundlichen Grüßen"


def cast_of(sketch, kind=Kind.INVOICE, heading=None, text=TEXT, **looks):
    paper = paper_of(f"{sketch}\n{text}", **looks)
    return Cast(paper, heading_on(paper, kind, heading))


def having(sign, sketch, **how):
    return list(dict.fromkeys(clue.name.text for clue in cast_of(sketch, **how).clues() if clue.sign is sign))


@pytest.mark.parametrize(
    ("sketch", "name"),
    [
        ("57,50 Probe Nord\n57,100 Muster Süd", "Probe Nord"),
        ("57,50 Probe Nord\n57,100,14 Muster Süd", "Muster Süd"),
        ("57,50 Probe Nord\n57,100 Musterwerk Süd", "Musterwerk Süd"),
        ("57,50,14 Probe Nord\n57,100,14 Musterwerk Süd", "Musterwerk Süd"),
        ("57,50 Probe Nord\n57,200 Musterwerk Süd", "Probe Nord"),
        ("57,200 Musterwerk Süd", "Musterwerk Süd"),
        ("57,200,14 Muster Süd", "Muster Süd"),
        ("57,200 Muster Süd", None),
        ("57,270 Musterwerk Süd", None),
        ("57,50 Guten Tag,\n57,100 Musterwerk Süd", None),
        ("57,50 probe nord", None),
        ("57,50,14 probe nord", "probe nord"),
        ("57,50 probe nord GmbH", "probe nord"),
        ("57,50 Datum: ¦ 150 Probe Nord", None),
        ("57,50 Datum: ¦ 150 Probe Nord\n300,50,14 Muster Süd", "Muster Süd"),
        (f"57,30 {BODY}\n57,100 Probe Nord", "Probe Nord"),
        ("57,50 Betreff ¦ 150 Probe Nord", None),
        (f"57,160 Musterwerk Süd // {ADDRESS}", None),
        (f"57,160 Musterwerk Süd // {ADDRESS} // USt-IdNr. DE123456789", "Musterwerk Süd"),
        (f"57,40 Lieferstelle // Musterwerk Süd // {ADDRESS}", None),
    ],
)
def test_the_top_of_the_page_has_one_best_name_which_is_not_the_recipients_or_a_fields(sketch, name):
    assert having(Sign.TOP, sketch) == ([name] if name else [])


@pytest.mark.parametrize(("size", "names"), [(16, []), (14, ["Probe Nord"])])
def test_the_rest_of_a_large_heading_is_no_name(size, names):
    assert having(Sign.TOP, f"57,50,16 Rechnung\n57,70,{size} Probe Nord", heading="Rechnung") == names


@pytest.mark.parametrize(
    ("line", "kind", "names"),
    [
        ("Probe Cloud Invoice", Kind.INVOICE, ["Probe Cloud"]),
        ("Probe Cloud Tax Invoice", Kind.INVOICE, ["Probe Cloud"]),
        ("Probe Cloud Quote", Kind.OFFER, []),
        ("Probe Invoice", Kind.INVOICE, []),
        ("Your Cloud Invoice", Kind.INVOICE, []),
        ("Probe Invoice Cloud", Kind.INVOICE, []),
    ],
)
def test_two_words_before_a_bills_heading_are_a_name(line, kind, names):
    assert having(Sign.TOP, f"57,50,16 {line}", kind=kind, heading=line) == names


@pytest.mark.parametrize(
    ("sign", "sketch", "kind", "has_it"),
    [
        (Sign.LARGE, "57,50,16 Probe Nord", Kind.INVOICE, True),
        (Sign.LARGE, "57,50,11 Probe Nord", Kind.INVOICE, False),
        (Sign.LARGE, "57,50,16 Probe Nord", Kind.OTHER, False),
        (Sign.LARGE, "57,50,16 Probenord", Kind.OTHER, True),
        (Sign.LARGE, "57,50,16 Probewerk Nord", Kind.OTHER, True),
        (Sign.MASTHEAD, "57,50,16 Probewerk Nord", Kind.INVOICE, True),
        (Sign.MASTHEAD, "57,50,16 Probewerk Nord", Kind.CONTRACT, False),
        (Sign.MASTHEAD, "57,50,16 Probe Nord", Kind.INVOICE, False),
        (Sign.AUTHORITY, "57,50 Finanzamt Nord", Kind.NOTICE, True),
        (Sign.AUTHORITY, "57,50 Finanzamt Nord", Kind.INVOICE, False),
        (Sign.AUTHORITY, "57,50 Probewerk Nord", Kind.NOTICE, False),
        (Sign.DETAILS, "57,50 Probewerk Nord // 17 // 18 // Tel. 0123 4567", Kind.INVOICE, True),
        (Sign.DETAILS, "57,50 Probewerk Nord // 17 // 18 // 19 // Tel. 0123 4567", Kind.INVOICE, False),
        (Sign.DETAILS, "57,50 Probewerk Nord\n57,85 Tel. 0123 4567", Kind.INVOICE, False),
        (Sign.DETAILS, "57,50 Probewerk Nord // Tel. 0123 4567 wenn Sie uns brauchen", Kind.INVOICE, False),
        (Sign.DETAILS, f"57,400 Probewerk // {ADDRESS} // Tel. 0123 4567", Kind.INVOICE, True),
        (Sign.DETAILS, f"57,400 Vermittler // Probewerk // {ADDRESS} // Tel. 0123 4567", Kind.INVOICE, False),
        (Sign.IN_WINDOW, f"57,160 Ida Muster // {ADDRESS}", Kind.INVOICE, True),
        (Sign.IN_WINDOW, f"57,160 Frau // Ida Muster // {ADDRESS}", Kind.INVOICE, False),
        (Sign.LONE_ADDRESS, f"57,50 Ida Muster // {ADDRESS}", Kind.INVOICE, True),
        (Sign.LONE_ADDRESS, f"57,365 Ida Muster // {ADDRESS}", Kind.INVOICE, False),
    ],
)
def test_a_sign_depends_on_the_name_its_type_and_the_kind(sign, sketch, kind, has_it):
    assert bool(having(sign, sketch, kind=kind)) is has_it


def test_usual_type_is_no_display_type_on_a_page_of_small_print():
    assert having(Sign.LARGE, "57,50,10 Probewerk Nord", text=f"57,620,7 {BODY}") == []


@pytest.mark.parametrize(
    ("sketch", "found"),
    [
        ("57,800 Probe GmbH", True),
        ("57,700 Probe GmbH", False),
        ("57,700 Probe GmbH // 17 // HRB 17", True),
        ("57,700 Probe GmbH // 17 // 18 // HRB 17", False),
        ("57,800 Probewerk Nord", True),
        ("57,700 Probewerk Nord", False),
        ("57,800 Probe Nord", False),
        ("57,700 Probe Nord | Tel. 0123 4567", True),
        ("57,800 17 | 18 | Probe GmbH", True),
        ("57,800 17 | 18 | 19 | Probe GmbH", False),
        ("57,800 probe holz | Probe Nord GmbH", True),
        ("57,800 probe holz | Probe Nord Ost GmbH", False),
        ("57,800 Probe Holz | Probe Nord Ost GmbH", True),
        ("57,780 Probe GmbH\n57,820 probe holz nord ost süd west", True),
        ("57,780 Probe GmbH\n57,820 Muster Süd", True),
        ("57,790 Versand: // Probe GmbH", False),
        ("57,800 Probe GmbH ¦ 400 9,50", False),
        ("57,800 Probe GmbH ¦ 400 Kapital in Euro 9,50", True),
    ],
)
def test_a_firm_stands_in_the_footer_at_the_very_bottom_or_with_its_details(sketch, found):
    assert bool(having(Sign.FOOTER, sketch)) is found


@pytest.mark.parametrize(
    ("sketch", "kind", "found"),
    [
        ("57,800 Probebank AG", Kind.INVOICE, True),
        (f"57,780 Probebank AG // 17 // {IBAN}", Kind.INVOICE, False),
        (f"57,780 Probebank AG // 17 // 18 // {IBAN}", Kind.INVOICE, True),
        (f"57,780 {IBAN} // Probebank AG", Kind.INVOICE, False),
        (f"57,780 {IBAN} // 17 // Probebank AG", Kind.INVOICE, True),
        (f"57,780 Probebank AG ¦ 300 {IBAN}", Kind.INVOICE, False),
        (f"57,780 Probebank AG // {IBAN}", Kind.STATEMENT, True),
        (f"57,780 Probe AG // {IBAN}", Kind.INVOICE, True),
        (f"57,780 Probebank AG // {ADDRESS} ¦ 300 {IBAN}", Kind.INVOICE, True),
        (f"57,700 Probebank AG // {ADDRESS} ¦ 300 {IBAN}", Kind.INVOICE, False),
        (f"57,780 {IBAN} ¦ 300 Probebank AG // {ADDRESS}", Kind.INVOICE, False),
    ],
)
def test_a_bank_beside_an_account_is_only_where_the_sender_banks(sketch, kind, found):
    assert bool(having(Sign.FOOTER, sketch, kind=kind)) is found


@pytest.mark.parametrize(
    ("lines", "signers"),
    [
        ("Ida Muster // Max Probe", ["Ida Muster"]),
        ("gez. Ida Muster", ["Ida Muster"]),
        ("ida muster // Max Probe", ["Max Probe"]),
        *((f"{word} // Max Probe", []) for word in ("Anlage 1", "Anlagen", "PS", BODY)),
    ],
)
def test_the_first_person_under_the_closing_signs(lines, signers):
    assert having(Sign.SIGNER, f"{CLOSING} // {lines}") == signers


@pytest.mark.parametrize(("y", "names"), [(770, ["Ida Muster"]), (785, [])])
def test_a_name_at_the_very_bottom_is_no_signature(y, names):
    assert having(Sign.SIGNER, f"57,750 Viele Grüße\n57,{y} Ida Muster") == names


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        ("For Probe Traders", ["Probe Traders"]),
        ("For Probe Nord // Authorised Signatory", ["Probe Nord"]),
        ("For Probe Nord // Page 1", []),
        ("For Probe Nord", []),
        ("Probe Traders", []),
        ("For Probe Traders, we thank you", []),
        ("For Probe Traders" + " // 17" * 13, []),
    ],
)
def test_a_firm_that_is_signed_for_at_the_end_of_the_text_signs_the_letter(lines, names):
    assert having(Sign.SIGNS_OFF, f"57,400 {lines}") == names


def test_a_payment_code_names_the_payee():
    page = replace(page_of(TEXT), payee=Payee("Probebau GmbH", "DE02120300000000202051"))
    paper = Paper(Reading((page,), 1), [page])
    clues = Cast(paper, heading_on(paper, Kind.INVOICE)).clues()
    assert [(clue.name.text, clue.sign) for clue in clues] == [("Probebau", Sign.PAYEE)]


@pytest.mark.parametrize(
    ("heading", "kind", "sign"),
    [
        ("Invoice", Kind.INVOICE, Sign.RECIPIENT),
        ("Payslip", Kind.PAYSLIP, Sign.LABELLED),
        ("Remittance Advice", Kind.NOTICE, Sign.LABELLED),
    ],
)
def test_the_payer_receives_an_invoice_but_sends_a_payslip_or_a_remittance(heading, kind, sign):
    assert having(sign, f"57,300,16 {heading}\n57,400 Payer: Probe Ltd", kind=kind, heading=heading) == ["Probe"]


@pytest.mark.parametrize(
    ("sign", "lines", "names"),
    [
        (Sign.SPEAKS, "Welcome to Probe Nord.", ["Probe Nord"]),
        (Sign.SPEAKS, "Welcome to probe", []),
        (Sign.SPEAKS, "Welcome to", []),
        (Sign.SPEAKS, "Copyright 2026 Probe Nord", ["Probe Nord"]),
        (Sign.FIRST_PARTY, "zwischen Probe Nord", ["Probe Nord"]),
        (Sign.FIRST_PARTY, "zwischen\n57,275 Probe Nord", ["Probe Nord"]),
        (Sign.FIRST_PARTY, "zwischen\n57,285 Probe Nord", []),
    ],
)
def test_a_sentence_may_name_who_speaks(sign, lines, names):
    assert having(sign, f"57,200 {lines}") == names


@pytest.mark.parametrize(
    ("heading", "kind", "sign"),
    [
        ("Purchase Order", Kind.ORDER, Sign.RECIPIENT),
        ("Purchase Order Confirmation", Kind.ORDER, Sign.LABELLED),
        ("Ihre Bestellung", Kind.ORDER, Sign.LABELLED),
        ("Purchase Order", Kind.INVOICE, Sign.LABELLED),
    ],
)
def test_the_supplier_receives_an_order_but_sends_its_confirmation(heading, kind, sign):
    assert having(sign, f"57,300,16 {heading}\n57,400 Supplier: Probe GmbH", kind=kind, heading=heading) == ["Probe"]


def on_a_till(sign, sketch, words="Kasse Summe"):
    return having(sign, sketch, kind=Kind.RECEIPT, text=f"57,400 9,50 {words} // {'9,50 ' * 8}")


@pytest.mark.parametrize(
    ("sketch", "name"),
    [
        ("57,50,12.5 Probi\n57,80 Musterwerk Nord KG", "Probi Musterwerk Nord"),
        ("57,50,12 Probi\n57,80 Musterwerk Nord KG", "Musterwerk Nord"),
        ("57,50,14 Probi\n57,80 Ida Muster KG", "Probi"),
        ("57,50,14 Probi\n57,80 Muster KG", "Probi Muster"),
        ("57,50,14 Probi Markt\n57,80 Muster KG", "Probi Markt"),
        ("57,50,14 Probi\n57,80 Probi Nord KG", "Probi Nord"),
        ("57,50,14 probi\n57,80 Ida Muster KG", "Ida Muster"),
        ("57,50 Bäckerei-Konditorei\n57,80 Ida Muster", "Ida Muster"),
        ("57,50 Ida Muster\n57,80 Bäckerei KG", "Bäckerei"),
        ("57,50 Ihre Bäckerei\n57,80 Ida Muster", "Ida Muster"),
        ("57,50 Bäckerei", "Bäckerei"),
        ("57,50 Obo", "Obo"),
        ("57,50 Ob", None),
        ("57,50 " + "17 // " * 13 + "Probi", "Probi"),
        ("57,50 " + "17 // " * 14 + "Probi", None),
    ],
)
def test_a_shop_goes_by_its_large_sign_which_the_merchant_under_it_may_complete(sketch, name):
    assert on_a_till(Sign.TILL_HEAD, sketch) == ([name] if name else [])


def test_an_english_till_goes_by_the_firm_under_its_sign():
    assert on_a_till(Sign.TILL_HEAD, "57,50,14 Probi\n57,80 Sample Tools Ltd", "Cashier Amount") == ["Sample Tools"]


@pytest.mark.parametrize(
    ("first", "second", "rivals"),
    [("Probe Nord", "Muster Süd", ["Muster Süd"]), ("Probewerk Nord", "Muster Süd", []), ("Probe KG", "Muster KG", [])],
)
def test_a_second_name_on_a_till_is_a_rival_if_nothing_tells_them_apart(first, second, rivals):
    assert on_a_till(Sign.TILL_RIVAL, f"57,50 {first}\n57,80 {second}") == rivals


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        ("Probe GmbH", ["Probe"]),
        ("Probe Markt // Lindenweg 4", ["Probe Markt"]),
        ("Probe Markt", []),
        ("Ida Muster // Lindenweg 4", []),
        ("Probebank AG", []),
    ],
)
def test_under_a_tills_prices_only_a_firm_or_a_shop_with_its_address_signs_and_no_bank(lines, names):
    assert on_a_till(Sign.FOOTER, f"57,50 Brot 2,50\n57,100 {lines}") == names


@pytest.mark.parametrize(("under", "rivals"), [("Gute Fahrt", ["Gute Fahrt"]), ("Lindenweg 4 // Gute Fahrt", [])])
def test_what_follows_a_shops_address_is_a_slogan(under, rivals):
    assert on_a_till(Sign.TILL_RIVAL, f"57,50 Probe Nord\n57,80 {under}") == rivals


@pytest.mark.parametrize(
    ("line", "names"), [("57,50,16 Probe Nord", ["Probe Nord"]), ("57,50 Probe Nord", []), ("57,50,16 probe nord", [])]
)
def test_a_shops_sign_is_large_and_written_as_a_name(line, names):
    assert on_a_till(Sign.LARGE, line) == names


def identifiers(sketch, of, sender="probebau", chance=0.9, owner_ids=(), **how):
    cast = cast_of(sketch, **how)
    best = [contender for contender in contenders_of(cast) if contender.key == sender]
    shortlist = Shortlist(best, [chance] * len(best), set(range(len(best))), chance)
    return sorted(value for kind, value in identifiers_of(cast, shortlist, knowing(owner_ids=owner_ids)) if kind is of)


@pytest.mark.parametrize(
    ("sketch", "found"),
    [
        (f"57,400 {IBAN}", True),
        (f"57,400 {IBAN}\n57,500 Lastschrift", False),
        (f"57,800 {IBAN}\n57,500 Lastschrift", True),
        (f"57,780 Powered by Muster // {IBAN}", False),
        (f"57,400 Powered by Muster // {IBAN}", True),
        (f"57,50 Probebau GmbH\n57,780 Musterpay GmbH // {IBAN}", False),
        (f"57,50 Probebau GmbH\n57,780 Probebau Nord GmbH // {IBAN}", True),
        (f"57,50 Probebau GmbH\n57,780 Musterbank AG // {IBAN}", True),
        (f"57,50 Probebau GmbH\n57,400 Aussteller: Musterpay\n57,780 Musterpay GmbH // {IBAN}", True),
        (f"57,50 Probebau GmbH\n57,400 Vermittler: Musterpay\n57,780 Musterpay GmbH // {IBAN}", False),
    ],
)
def test_an_account_identifies_the_sender_unless_it_may_be_the_customers_or_a_third_partys(sketch, found):
    assert bool(identifiers(sketch, IdentifierKind.IBAN)) is found


@pytest.mark.parametrize(("chance", "found"), [(0.5, False), (0.49, True)])
def test_a_footer_is_another_companys_only_if_the_sender_is_likely(chance, found):
    sketch = f"57,50 Probebau GmbH\n57,780 Musterpay GmbH // {IBAN}"
    assert bool(identifiers(sketch, IdentifierKind.IBAN, chance=chance)) is found


def test_the_owners_own_account_identifies_nobody():
    assert identifiers(f"57,400 {IBAN}", IdentifierKind.IBAN, owner_ids=(IBAN[5:],)) == []


@pytest.mark.parametrize(
    ("line", "hosts"),
    [("www.probebau.de", ["probebau.de"]), ("Powered by www.muster.de", []), ("probebau@gmail.com", [])],
)
def test_a_domain_identifies_the_sender_unless_it_is_shared_or_a_services(line, hosts):
    assert identifiers(f"57,400 {line}", IdentifierKind.DOMAIN) == hosts


@pytest.mark.parametrize(
    ("sketch", "values"),
    [
        ("57,30 Probe Nord\n57,60 Holz und Dach", ["holzunddachprobenord"]),
        ("57,30 Lindenweg 4, 12345 Ort", ["lindenweg412345ort"]),
        ("57,30 Probe Nord Holz und Dach", []),
        ("57,30 Probe Nord\n57,110 Holz und Dach", []),
        ("57,30 Probe Nord\n57,60 Holzbau", ["holzbauprobenord"]),
        ("57,30 Probe Nord\n57,60 Holzba", []),
        ("57,30 Probe Nord\n57,60 Lindenweg 4, 14.03.2026", []),
        (f"57,780 Probe Nord // {ADDRESS}", ["lindenweg4probenord"]),
        (f"57,690 Probe Nord // {ADDRESS}", []),
        (f"57,760 Vermittler // Probe Nord // {ADDRESS}", []),
        (f"57,30 Lindenweg 4, 12345 Ort\n57,780 Probe Nord // {ADDRESS}", ["lindenweg412345ort"]),
    ],
)
def test_a_letterhead_is_known_by_its_steady_lines_at_the_top_or_else_by_its_footer(sketch, values):
    assert identifiers(sketch, IdentifierKind.LETTERHEAD) == values


def test_a_return_line_identifies_the_sender():
    sketch = f"57,150,7 Probe · Weg 9 · 54321 Dorf\n57,170 Ida Muster // {ADDRESS}"
    assert identifiers(sketch, IdentifierKind.LETTERHEAD) == ["probeweg954321dorf"]


@pytest.mark.parametrize(
    ("sketch", "chance", "values"),
    [
        ("300,120 Probebau", 0.1, ["probebau@4,1"]),
        ("300,400 Probebau", 0.9, []),
        (f"300,160 Probebau // {ADDRESS} // Tel. 0123 4567", 0.8, ["probebau@4,1"]),
        (f"300,160 Probebau // {ADDRESS} // Tel. 0123 4567", 0.79, []),
    ],
)
def test_a_page_with_nothing_else_is_known_by_its_name_and_that_names_place(sketch, chance, values):
    assert identifiers(sketch, IdentifierKind.LETTERHEAD, chance=chance) == values


@pytest.mark.parametrize("field", ["Kunden-Nr. 123456", "Kunden-Nr. ¦ 400 123456", "Kunden-Nr. // 123 456"])
def test_the_last_resort_is_the_customers_number_with_its_label_and_its_column(field):
    assert identifiers(f"300,220 {field}", IdentifierKind.CUSTOMER_NUMBER) == ["kundennr:123456@4"]


@pytest.mark.parametrize(("label", "hosts"), [("Bill to", []), ("Vendor", ["probebau.de"])])
def test_a_domain_under_the_recipients_label_is_not_the_senders(label, hosts):
    assert [domain.host for domain in cast_of(f"57,400 {label} // 17 // www.probebau.de").domains] == hosts


def test_a_till_receipt_has_no_addressee():
    cast = cast_of(f"57,100 Kunde // Ida Muster // {ADDRESS}", Kind.RECEIPT, text="57,400 Kasse 1")
    assert (cast.parties, cast.columns, cast.addressing.name()) == ([], {}, None)


def test_the_author_of_a_printed_mail_is_its_sender():
    assert having(Sign.LABELLED, "57,100 Probe Nord <info@probe.example> // An: ida@post.example") == ["Probe Nord"]


def test_the_recipient_is_not_in_the_footer_wherever_it_stands():
    assert having(Sign.FOOTER, f"57,760 Bill to // Probe GmbH // {ADDRESS}") == []


def test_an_address_in_the_window_may_be_the_letterhead_if_the_recipient_is_elsewhere():
    assert having(Sign.TOP, f"57,160 Probewerk // {ADDRESS}\n300,300 Frau // Ida Muster // {ADDRESS}") == ["Probewerk"]


def test_the_second_line_of_a_name_is_no_name_of_its_own():
    assert having(Sign.LARGE, "57,50,16 Stadtwerke // Probstadt") == ["Stadtwerke Probstadt"]


@pytest.mark.parametrize(("y", "names"), [(50, ["Probebank"]), (200, [])])
def test_a_bank_with_an_account_is_the_sender_only_at_the_very_top(y, names):
    assert having(Sign.HEAD_ADDRESS, f"300,{y} Probebank AG // {ADDRESS} // Tel. 0123 4567 ¦ 57 {IBAN}") == names


@pytest.mark.parametrize(
    ("sketch", "values"),
    [
        ("57,400 USt-IdNr. DE123456789", ["DE123456789"]),
        ("57,400 USt-IdNr. DE 123 456 789\n57,800 USt-IdNr. DE123456789", ["DE123456789"]),
        ("57,400 USt-IdNr. DE987654321\n57,800 USt-IdNr. DE123456789", ["DE123456789"]),
        ("57,400 USt-IdNr. DE987654321\n57,500 USt-IdNr. DE123456789", []),
        ("57,400 Ihre USt-IdNr. DE987654321", []),
    ],
)
def test_of_two_vat_ids_only_the_footers_identifies_the_sender(sketch, values):
    assert identifiers(sketch, IdentifierKind.VAT_ID) == values
