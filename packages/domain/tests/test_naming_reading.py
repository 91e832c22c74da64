"""What is read, and what e-invoices, blank pages and odd input give."""

import datetime as dt
import random
from dataclasses import replace
from decimal import Decimal

import pytest
from naming_german_mail import MAIL
from naming_sketch import BODY, codes, knowing, named, page, reading

from umbenenner_domain.fields import Engine, Fields, Kind
from umbenenner_domain.naming.engine import name_document
from umbenenner_domain.naming.mentions import find_name
from umbenenner_domain.naming.reading_plan import MOST_REQUESTS, next_to_read
from umbenenner_domain.reading import EInvoice, More, Origin, Page, Part, Reading, Span
from umbenenner_domain.senders.knowledge import Identifier, IdentifierKind

SENDER = "57,50,14 Probe Bau GmbH\n57,66,8 www.probe-bau.example\n"
DATE = "400,200 Datum: 14.03.2026\n"
INVOICE = f"57,300,14 Rechnung 17\n57,375 {BODY}\n"
CONTRACT = f"57,300,14 Mietvertrag\n57,375 {BODY}\n"
COVER = "57,80,24 TELEFAX\n57,150 An: Max Mustermann // Von: Ida Beispiel // Datum: 01.04.2026 // Seiten: 2"
FILLER = f"57,375 {BODY}"
PREFIXED = [
    "57,50 Scanprobe GmbH\n57,250,16 Ihre digitalisierte Sendung\n57,300 Datum: 20.03.2026",
    "57,50 Poststelle\n57,300 Erfasst am 20.03.2026 // Stapel 17 // Seiten 2",
    f"57,60,12 Allgemeine Geschäftsbedingungen\n57,80 Stand: 01.01.2021\n{FILLER}",
    f"57,60,12 Hinweise zum Datenschutz\n57,80 Stand: 01.01.2021\n{FILLER}",
]
XML = EInvoice(
    dt.date(2026, 2, 1), "MUSTER HANDEL GMBH", "Käufer AG", "R/5", "380", Decimal("9.90"), "EUR", "de 123456789"
)


def requests(*sketches, scanned=False, einvoice=None, need_amount=False):
    """All that the plan asks for, if reading a page gives its sketch and reading more of it gives nothing new."""
    done, pages, more = [], {}, More(1, Part.TEXT)
    while more:
        done.append(more)
        partial = scanned and More(more.page, Part.REST) not in done
        pages[more.page] = page(sketches[more.page - 1], more.page, scanned, partial)
        read = Reading(tuple(pages[number] for number in sorted(pages)), len(sketches), einvoice)
        more = next_to_read(read, name_document(read, knowing()), done, need_amount)
    return " ".join(f"{more.page}{more.part.name[0]}" for more in done)


@pytest.mark.parametrize(
    ("sketches", "text", "scan"),
    [
        ([SENDER + DATE + INVOICE, FILLER], "1T", "1T"),
        ([SENDER + INVOICE, FILLER, FILLER, FILLER], "1T 1P 2T 4T", "1T 1R 2T 4T"),
        ([SENDER + INVOICE, DATE + FILLER, FILLER], "1T 1P 2T", "1T 1R 2T"),
        ([SENDER + INVOICE], "1T 1P", "1T 1R"),
        ([DATE + INVOICE, FILLER], "1T 1P 2T", "1T 1R 2T"),
        ([SENDER + "400,200 Datum: 14.03.2026 // Datum: 15.03.2026\n" + INVOICE, FILLER], "1T 2T", "1T 1R"),
        ([SENDER + CONTRACT, FILLER, FILLER], "1T 1P 3T 2T", "1T 1R 3T 3R 2T"),
        ([SENDER + "400,200 Beginn: 14.03.2026\n" + CONTRACT, FILLER], "1T 2T", "1T 1R 2T 2R"),
        ([SENDER + DATE + FILLER, FILLER], "1T", "1T 1R"),
        ([SENDER + DATE + "57,350 Guten Tag,\n" + FILLER], "1T", "1T 1R"),
        ([SENDER + DATE + "57,320 Neues Dach\n57,350 Guten Tag,\n" + FILLER], "1T", "1T"),
        (["", SENDER + DATE + INVOICE, FILLER], "1T 2T", "1T 1R 2T"),
        ([COVER, SENDER + DATE + INVOICE, FILLER], "1T 2T", "1T 2T"),
        (["", SENDER + INVOICE], "1T 2T 2P", "1T 1R 2T 2R"),
        ([""] * 2000, "1T 2T 3T 4T 5T 6T", "1T 1R 2T 2R 3T 3R 4T 4R 5T 5R 6T 6R"),
    ],
)
def test_more_is_read_only_while_a_field_is_in_doubt(sketches, text, scan):
    assert (requests(*sketches), requests(*sketches, scanned=True)) == (text, scan)


def looks(sketch, origin, confidence):
    """The text under each closer look, if none of them changes the page."""
    spans = tuple(span._replace(origin=origin, confidence=confidence) for span in page(sketch).spans)
    read, asked = Reading((Page(1, 595, 842, spans),), 1), [More(1, Part.TEXT)]
    while more := next_to_read(read, name_document(read, knowing()), asked):
        asked.append(more)
    boxes = [more.box for more in asked if more.part is Part.CLOSER]
    return [span.text for box in boxes for span in spans if span.box == pytest.approx(box)]


def test_a_scanners_layer_is_checked_against_the_picture_where_the_name_rests_on_it():
    assert looks(SENDER + DATE + INVOICE, Origin.LAYER, 0) == ["Datum: 14.03.2026", "Probe Bau GmbH"]
    assert looks(SENDER + DATE + INVOICE, Origin.LAYER, 0.99) == []


def test_our_own_reading_is_repeated_only_for_a_date_or_a_doubtful_name_that_read_badly():
    doubtful = f"57,600 Bqk Trw\n57,800,7 Zwx Prl GmbH\n{DATE}{INVOICE}"
    assert looks(doubtful, Origin.SCAN, 0.6) == ["Datum: 14.03.2026", "Zwx Prl GmbH"]
    assert looks(doubtful, Origin.SCAN, 0.99) == []
    assert looks(SENDER + DATE + INVOICE, Origin.SCAN, 0.85) == ["Datum: 14.03.2026"]


def test_a_template_with_the_amount_reads_on_until_the_total():
    pages = [SENDER + DATE + INVOICE, FILLER, FILLER + "\n57,500 Summe 12,50"]
    assert requests(*pages, scanned=True, need_amount=True) == "1T 1R 2T 2R 3T"
    assert requests(SENDER + DATE + CONTRACT, FILLER, need_amount=True) == "1T"


def test_reading_is_bounded():
    read = reading(SENDER + INVOICE, page_count=2)
    naming = name_document(read, knowing())
    assert next_to_read(read, naming, [More(1, Part.TEXT)] * (MOST_REQUESTS - 1)) == More(1, Part.PICTURES)
    assert next_to_read(read, naming, [More(1, Part.TEXT)] * MOST_REQUESTS) is None


@pytest.mark.parametrize("first", ["", "57,400 This page intentionally left blank", COVER, *PREFIXED])
def test_a_document_behind_a_blank_page_a_cover_or_a_back_side_is_named_from_the_next_page(first):
    assert named(first, SENDER + DATE + INVOICE).fields == named(SENDER + DATE + INVOICE).fields


@pytest.mark.parametrize("top", ["57,30 Telefax: // 0123 Seiten 2", "57,30,20 Telefax"])
def test_a_letter_that_mentions_a_fax_is_no_cover(top):
    assert named(f"{top}\n{SENDER}{DATE}{INVOICE}", CONTRACT).fields.kind is Kind.INVOICE


@pytest.mark.parametrize("sketch", ["", "57,100 a // Il // 0 x // 7ab"])
def test_blank_pages_and_photos_get_no_fields(sketch):
    naming = named(sketch, sketch)
    assert (naming.fields, codes(naming)) == (Fields(), ["no_text"])


def test_the_e_invoice_outranks_the_page():
    naming = named(SENDER + DATE + INVOICE, einvoice=XML)
    assert naming.fields == Fields(XML.date, "Muster Handel", Kind.INVOICE, "Rechnung R-5", "R/5", XML.total, "EUR")
    assert (naming.engine, naming.reasons, naming.recipient, naming.learned) == (Engine.EINVOICE, (), "Käufer", False)
    assert [(date.value, date.confidence == 1) for date in naming.dates] == [
        (XML.date, True),
        (dt.date(2026, 3, 14), False),
    ]
    assert [(sender.value, sender.confidence) for sender in naming.senders] == [("Muster Handel", 1)]
    assert Identifier(IdentifierKind.VAT_ID, "DE123456789") in naming.identifiers


def test_an_e_invoice_needs_no_page():
    naming = named("", einvoice=XML)
    assert (naming.fields.title, naming.reasons) == ("Rechnung R-5", ())
    assert requests("", FILLER, einvoice=XML) == "1T"


def test_the_page_shows_where_the_e_invoices_fields_stand():
    naming = named(SENDER + DATE + INVOICE, einvoice=EInvoice(dt.date(2026, 3, 14), "Probe Bau GmbH"))
    assert (naming.dates[0].evidence[0].text, naming.senders[0].evidence[0].page) == ("Datum: 14.03.2026", 1)
    assert (naming.fields.number, len(naming.dates)) == ("17", 1)


@pytest.mark.parametrize(
    ("change", "heading"),
    [({"type_code": "381"}, INVOICE), ({"total": Decimal("-0.5")}, INVOICE), ({}, "57,300,14 Gutschrift")],
)
def test_an_e_invoice_may_be_a_credit_note(change, heading):
    fields = named(SENDER + heading, einvoice=replace(XML, **change)).fields
    assert (fields.kind, fields.title) == (Kind.CREDIT_NOTE, "Gutschrift R-5")


def test_the_page_fills_what_the_e_invoice_lacks():
    assert named(SENDER + INVOICE, einvoice=replace(XML, seller=None)).fields.sender == "Probe Bau"
    assert codes(named(SENDER + INVOICE, einvoice=replace(XML, date=None))) == ["no_date"]
    assert codes(named("", einvoice=replace(XML, date=None))) == ["no_text"]
    assert named(SENDER + DATE + INVOICE, einvoice=EInvoice(number="5")).engine is Engine.OFFLINE


def test_codes_before_the_sellers_name_are_dropped():
    xml = replace(XML, seller="GLN 4000000000001 Lief-Nr: 549910 Muster Handel GmbH")
    assert named("", einvoice=xml).fields.sender == "Muster Handel"


@pytest.mark.parametrize("owner", [{"owner_names": ("Muster Handel",)}, {"owner_ids": ("DE 123 456 789",)}])
def test_the_owners_own_e_invoice_is_named_after_the_buyer(owner):
    naming = named(SENDER + INVOICE, einvoice=XML, knowledge=knowing(**owner))
    assert (naming.fields.sender, naming.identifiers) == ("Käufer", frozenset())


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Müller & Söhne GmbH", "Ihre MUELLER und SOEHNE KG grüßt"),
        ("Stadtwerke Probau", "Stadtwerke"),
        ("Probe-Bau", "www.probebau.example"),
        ("Müll", None),
        ("Stadtwerke Probam", None),
        ("", None),
    ],
)
def test_a_name_is_found_as_whole_words_in_any_spelling(name, text):
    sketch = "57,50 Stadtwerke // Probau\n57,200 Ihre MUELLER und SOEHNE KG grüßt\n57,300 www.probebau.example"
    evidence = find_name(name, reading("", sketch))
    assert (evidence and (evidence.text, evidence.page, evidence.why)) == (
        text and (text, 2, "The document prints this name.")
    )


def test_a_name_is_found_despite_one_slip_of_ocr():
    assert find_name("Stadtwerke Probau", reading("57,50 Stadtverke Probau", ocr=True)).text == "Stadtverke Probau"
    assert find_name("Stadtwerke Probau", reading("57,50 Stadtverke Prohau", ocr=True)) is None


def test_any_jumble_of_text_is_named_or_held_without_an_error():
    chance = random.Random(7)
    texts = [span.text for _, _, *sketches in MAIL.values() for span in page(sketches[0]).spans]
    texts += ["", " ", "-", ":", "Von:", "²³", "٣٤.٠١.٢٠٢٤", "ß" * 900, "•", "(", "Betreff:", "GmbH", "@a.de", "½ 2024"]
    for _ in range(25):
        spans = []
        for text in chance.sample(texts, 20) + chance.sample(texts[-14:], 5):
            left, top, size = (
                chance.choice([57, 57, 300, -5]),
                chance.randrange(0, 900, 12),
                chance.choice([0, 10, 10, 16]),
            )
            text = text[chance.choice([0, 0, 3]) :]
            origin = Origin.SCAN if chance.random() < 0.3 else Origin.PRINT
            spans.append(Span(text, left, top, left + len(text) * size / 2, top + size, size, origin))
        naming = name_document(Reading((Page(1, 595, 842, tuple(spans)),), 1), knowing())
        assert naming.reasons or (naming.fields.date and naming.fields.sender)
        assert 0 < len(naming.fields.title or "-") <= 60
        for candidate in (*naming.dates, *naming.senders):
            assert 0 <= candidate.confidence <= 1
            assert all(0 <= edge <= 1 for evidence in candidate.evidence for edge in evidence.box)
