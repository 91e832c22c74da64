"""Whom a document is addressed to."""

import pytest
from naming_sheets import TEXT, sheet_of

from umbenenner_domain.naming.page.mail_heads import mail_head_of
from umbenenner_domain.naming.page.parties import parties_on
from umbenenner_domain.naming.page.recipients import addressing_of, fits_the_window

ADDRESS = "Lindenweg 4 // 12345 Probstadt"
IDA = f"Ida Muster // {ADDRESS}"
FIRM = "Probebau GmbH // Eichenweg 9 // 54321 Musterdorf"
RETURN_LINE = "Probebau GmbH · Eichenweg 9 · 54321 Musterdorf"
GREETING, CLOSING = "57,400 Sehr geehrte Damen und Herren,", "57,560 Mit freundlichen Grüßen"


def addressing(*sketches):
    sheet = sheet_of("\n".join((*sketches, TEXT)))
    return addressing_of(sheet, parties_on(sheet))


def sure(*sketches):
    return [party.name.text for party in addressing(*sketches).sure]


def likely(*sketches):
    party = addressing(*sketches).likely
    return party and party.name.text


@pytest.mark.parametrize(
    ("sketch", "fits"),
    [
        (f"57,105 {IDA}", True),
        (f"57,95 {IDA}", False),
        (f"57,350 {IDA}", True),
        (f"57,360 {IDA}", False),
        ("57,160 Ida Muster // 12345 Probstadt", True),
        (f"57,160 {RETURN_LINE}", False),
        ("57,160 Kunde: Ida Muster", False),
        (f"57,160 {IDA} // USt-IdNr. DE123456789", True),
        (f"57,160 {IDA} // Tel. 0123 456789", False),
        (f"57,160,13.5 Ida Muster\n57,175 {ADDRESS}", True),
        (f"57,160,14 Ida Muster\n57,175 {ADDRESS}", False),
        ("57,160,14 Ida Muster // Lindenweg 4\n57,192 12345 Probstadt", False),
    ],
)
def test_an_address_fits_an_envelopes_window_by_its_place_and_its_plainness(sketch, fits):
    [party] = parties_on(sheet_of(f"{sketch}\n{TEXT}"))
    assert fits_the_window(party) is fits


@pytest.mark.parametrize(
    ("sketch", "name"),
    [
        (f"57,160 {IDA}", "Ida Muster"),
        (f"57,110 {FIRM}\n57,200 {IDA}", "Ida Muster"),
        (f"350,160 {FIRM}\n57,160 {IDA}", None),
        (f"350,160 {FIRM}\n57,185 {IDA}", None),
        (f"350,160 {FIRM}\n57,186 {IDA}", "Ida Muster"),
        (f"57,160 {IDA} // USt-IdNr. DE123456789", None),
        (f"57,50 {FIRM}\n57,160 {IDA} // USt-IdNr. DE123456789", "Ida Muster"),
        (f"57,140 Absender // {IDA}", None),
        (f"57,140 Lieferstelle // {IDA}", None),
        (f"57,160 {IDA}\n350,300 Empfänger: Max Probe", "Ida Muster"),
        (f"57,160 {IDA}\n350,300 Empfänger // Max Probe // 12345 Probstadt", None),
    ],
)
def test_the_likely_recipient_is_the_only_address_in_the_window_or_the_lower_one(sketch, name):
    assert likely(sketch) == name


@pytest.mark.parametrize(
    ("sketches", "name"),
    [
        ((f"57,50 {IDA}", GREETING, CLOSING), "Ida Muster"),
        (("57,50 Ida Muster // 12345 Probstadt", GREETING, CLOSING), "Ida Muster"),
        ((f"57,50 {IDA}", f"57,800 {RETURN_LINE}"), "Ida Muster"),
        ((f"57,50 {IDA}", GREETING), None),
        ((f"57,50 {IDA}", CLOSING), None),
        ((f"57,50 {IDA}", f"57,500 {RETURN_LINE}"), None),
        ((f"57,50 {IDA}", "57,800 Bank: Probebank AG"), None),
        ((f"57,50 {IDA}", GREETING, CLOSING, "57,590 Ida Muster"), None),
        ((f"57,50 {IDA} // Tel. 0123 456789", GREETING, CLOSING), None),
        ((f"57,50,16 Ida Muster\n57,66 {ADDRESS}", GREETING, CLOSING), None),
        ((f"57,50 {IDA}", f"350,50 {FIRM}", GREETING, CLOSING), None),
        ((f"57,50 {IDA}", "57,500 Empfänger: Max Probe", GREETING, CLOSING), None),
    ],
)
def test_the_only_address_on_top_is_the_recipients_if_someone_else_signs_or_fills_the_footer(sketches, name):
    assert likely(*sketches) == name


@pytest.mark.parametrize(
    ("block", "greeting", "greeted"),
    [
        (IDA, "Sehr geehrte Frau Muster,", True),
        (IDA, "Hallo Muster, guten Morgen", True),
        (IDA, "Sehr geehrte Frau Prof. Dr. Muster,", True),
        (IDA, "Guten Tag, wir schreiben heute an Muster", False),
        (IDA, "Guten Tag, liebe Ida,", True),
        (IDA, "Sehr geehrte Frau Probe,", False),
        (f"Ida Maria Muster // {ADDRESS}", "Sehr geehrte Frau Muster,", True),
        (f"Hotel Muster // {ADDRESS}", "Sehr geehrte Frau Muster,", False),
        (f"{IDA} // Tel. 0123 456789", "Sehr geehrte Frau Muster,", False),
    ],
)
def test_a_person_whom_the_letter_greets_is_its_recipient(block, greeting, greeted):
    assert bool(sure(f"57,50 {block}", f"57,400 {greeting}")) is greeted


@pytest.mark.parametrize(
    ("place", "returns"),
    [
        ("57,180,7", True),
        ("87,180,7", True),
        ("88,180,7", False),
        ("57,111", True),
        ("57,110", False),
        ("57,165,12.5", True),
        ("57,165,13", False),
        ("57,260,7", False),
    ],
)
def test_the_address_under_a_return_line_is_the_recipients(place, returns):
    assert sure(f"{place} {RETURN_LINE}", f"57,200 {IDA}") == ["Ida Muster"] * returns


def test_of_two_lines_over_an_address_the_nearer_is_the_return_line():
    found = addressing("57,130,7 Holzwerk AG · Am Weg 2 · 11111 Ort", f"57,175,7 {RETURN_LINE}", f"57,200 {IDA}")
    assert found.return_line.name.text == "Probebau"


@pytest.mark.parametrize(
    ("head", "author", "hosts"),
    [
        ("57,100 Von: Probe Bau <info@probe.example> // An: ida@post.example", "Probe Bau", {"post.example"}),
        ("57,100 Probe Bau <info@probe.example>\n57,115 An ¦ 100 ida@post.example", "Probe Bau", {"post.example"}),
        ("57,100 Probe Bau <info@probe.example> // An: ida@post.example 12:30", "Probe Bau", {"post.example"}),
        ("57,100 Probe Bau <info@post.example> // An: ida@post.example", "Probe Bau", set()),
        ("57,100 Ida <IDA@post.example> // An: ida@Post.example", None, {"post.example"}),
        ("57,100 Probe Bau <info@probe.example>", None, set()),
        ("57,400 Probe Bau <info@probe.example> // An: ida@post.example", None, set()),
    ],
)
def test_a_printed_mail_has_an_author_if_its_head_names_a_recipient_too(head, author, hosts):
    found = mail_head_of(sheet_of(head))
    assert (found.author and found.author[0], found.recipients_hosts) == (author, hosts)
