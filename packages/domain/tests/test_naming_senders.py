import pytest
from naming_sketch import BODY, codes, knowing, named, page, reading

from umbenenner_domain.fields import Direction
from umbenenner_domain.naming.attribution.cast import Cast
from umbenenner_domain.naming.attribution.contenders import contenders_of
from umbenenner_domain.naming.attribution.signs import Sign
from umbenenner_domain.naming.engine import name_document
from umbenenner_domain.naming.page.paper import Paper
from umbenenner_domain.naming.titling.kinds import heading_of
from umbenenner_domain.reading import Page, Reading
from umbenenner_domain.reasons import Topic

WINDOW = "57,160 Max Mustermann // Lindenweg 4 // 12345 Beispielstadt\n"
LETTER = f"450,250 14.03.2026\n57,350 Sehr geehrte Damen und Herren,\n57,375 {BODY} // {BODY}\n"
INVOICE = f"450,280 14.03.2026\n57,340,14 Rechnung\n57,375 {BODY} // {BODY}\n"


def reasons_for(naming, name):
    return {Sign(place.why).name for sender in naming.senders if sender.value == name for place in sender.evidence}


def signs_of(sketch, name="Probe Bau", **about):
    """None if the name is no candidate."""
    read = reading(sketch, **about)
    paper = Paper(read, list(read.pages))
    found = [each for each in contenders_of(Cast(paper, heading_of(paper))) if each.spelling() == name]
    return {sign.name for sign in found[0].signs} if found else None


def is_held_for_its_sender(naming):
    return any(reason.topic is Topic.SENDER for reason in naming.reasons)


@pytest.mark.parametrize(
    "line",
    [
        "Probe Bau · Werkstr. 9 · 54321 Probau",
        "Probe Bau, Postfach 12 34, 54321 Probau",
        "Probe Bau - Am Markt 3 - 54321 Probau",
        "Probe Bau | 54321 Probau",
        "Probe Bau*Werkstr. 9*54321 Probau",
        "Probe Bau Werkstraße 9 54321 Probau",
        "Probe Bau Berliner Straße 9 54321 Probau",
        "Abs.: Probe Bau, Werkstr. 9, 54321 Probau",
        "Wenn unzustellbar zurück an: Probe Bau, 54321 Probau",
        "Probe Bau ¦ 100 ● ¦ 114 Werkstr. 9 ¦ 160 ● ¦ 174 54321 Probau",
        "Probe Bau ¦ 100 Werkstr. 9, 54321 Probau",
    ],
)
def test_a_sender_that_only_the_small_return_line_names_is_found(line):
    naming = named(f"57,135,7 {line}\n{WINDOW}{LETTER}")
    assert (naming.fields.sender, naming.recipient, naming.confidence > 0.5) == ("Probe Bau", "Max Mustermann", True)
    assert "RETURN_LINE" in reasons_for(naming, "Probe Bau")


@pytest.mark.parametrize(
    "bank",
    [
        "Musterbank AG // IBAN DE02 1001 0010 0006 8201 01",
        "Bankverbindung // Sparkasse Probau",
        "Musterbank eG, BLZ 1",
        "Musterbank eG // DE02 1001 0010 0006 8201 01",
    ],
)
def test_the_sender_in_the_footer_is_found_and_its_bank_is_not_taken(bank):
    naming = named(f"{WINDOW}{LETTER}57,790,7 Probe Bau GmbH // HRB 123 Probau ¦ 400 {bank}")
    assert [sender.value for sender in naming.senders if sender.confidence > 0.1] == ["Probe Bau"]
    assert reasons_for(naming, "Probe Bau") == {"FOOTER", "DETAILS"}


@pytest.mark.parametrize(
    ("sketch", "expected"),
    [
        ("57,50 Probe Bau", {"TOP"}),
        ("57,50,16 Probe Bau", {"TOP", "LARGE"}),
        ("57,50 Probe Bau GmbH", {"TOP"}),
        ("57,50 Probe Bau // Tel. 0123 456789", {"TOP", "DETAILS"}),
        ("57,50 Probe Bau // Werkstr. 9 // 54321 Probau", {"TOP", "HEAD_ADDRESS"}),
        ("57,50 Probe Bau\n57,800 www.probebau.example", {"TOP", "DOMAIN"}),
        ("57,50 Probe Bau\n57,800 info@probebau24.example", {"TOP", "DOMAIN"}),
        ("57,50 Probe Bau\n57,800 probe@gmail.com", {"TOP"}),
        ("57,50,16 Probe Bau\n57,800 www.anders.example", {"TOP", "LARGE"}),
        ("57,50 Probe Bau\n57,500 Besuchen Sie auch Probe Bau in der Stadt.", {"TOP"}),
        ("350,160 Absender: Probe Bau", {"LABELLED"}),
        ("57,100 Nr. 17 Datum: 3.4.2026 Aussteller: Probe Bau", {"LABELLED"}),
        ("350,160 Verkauft von // Probe Bau", {"LABELLED", "SELLS"}),
        ("350,160 Verkäufer // Probe Bau", {"LABELLED"}),
        ("350,160 Verkauft von Probe Bau GmbH", {"LABELLED", "SELLS"}),
        ("57,500 Konto / Zahlbar an // CH44 3199 9123 0008 8901 2 // Probe Bau", {"PAYEE"}),
        ("350,160 Aussteller: ¦ 420 Probe Bau", {"LABELLED"}),
        ("57,500 Zahlbar an: Probe Bau", {"PAYEE"}),
        ("57,500 Mit freundlichen Grüßen\n57,540 Probe Bau", {"SIGNER"}),
        ("57,500 Mit freundlichen Grüßen // Probe Bau GmbH", {"SIGNS_OFF"}),
        ("57,500 Viele Grüße // Ihr Probe Bau-Team", {"SIGNER"}),
        ("57,500 Vielen Dank für Ihren Einkauf bei Probe Bau!", {"SPEAKS"}),
        ("57,500 Vielen Dank für Ihren Einkauf bei // Probe Bau", {"SPEAKS"}),
        ("57,500 Das hat uns die Probe Bau GmbH mitgeteilt.", set()),
        ("57,500 Mehr über Probe Bau erfahren Sie auf www.probebau.example", {"DOMAIN"}),
        ("57,500 Mehr erfahren Sie auf www.probe-bau.example", {"DOMAIN"}),
        ("57,800,7 Probe Bau, Tel. 0123 456789", {"FOOTER"}),
        ("57,800,7 © 2026 Probe Bau GmbH", {"FOOTER"}),
        ("57,790,7 Probe Bau // Werkstr. 9 // 54321 Probau", {"FOOTER"}),
        ("57,500 Probe Bau // Werkstr. 9 // 54321 Probau", set()),
        ("57,800,7 Probe Bau GmbH ¦ 500 12,50", set()),
        ("57,310 Zwischen der Probe Bau", {"FIRST_PARTY"}),
        ("350,160 Ihr Ansprechpartner: // Probe Bau // Werkstr. 9 // 54321 Probau", {"THIRD_PARTY"}),
    ],
)
def test_each_sender_explains_itself(sketch, expected):
    assert signs_of(f"{sketch}\n{WINDOW}{LETTER}") == expected


def test_the_pdfs_author_supports_a_printed_name_but_is_none_itself():
    assert reasons_for(named(f"57,50 Probe Bau\n{LETTER}", metadata_author="PROBE BAU GmbH"), "Probe Bau") == {
        "TOP",
        "AUTHOR",
    }
    assert signs_of(LETTER, metadata_author="Probe Bau GmbH") is None


@pytest.mark.parametrize(
    "recipient",
    [
        "57,160 Muster Handel GmbH // Lindenweg 4 // 12345 Beispielstadt",
        "340,160 Muster Handel GmbH // Lindenweg 4 // 3011 Bern",
        "57,60 Firma // Muster Handel GmbH // Lindenweg 4 // 12345 Beispielstadt",
        "57,60 Muster Handel GmbH // z. Hd. Frau Probe // Lindenweg 4 // 12345 Beispielstadt",
        "57,60 Bill to // Muster Handel GmbH // 12 Elm Street // Springfield, IL 62704 // Tel. 217 555 0100",
        "200,60 BILL TO\n57,78 Muster Handel GmbH // 1600 Very Long Example Parkway // Springfield, IL 62704",
        "57,60,7 Werkstr. 9, 54321 Probau\n57,200 Muster Handel GmbH // Lindenweg 4 // 1010 Wien // UID ATU12345678",
        "57,60 Kunde: Muster Handel GmbH",
        "57,135,7 Postfach 12, 54321 Probau\n57,160 Muster Handel GmbH // Lindenweg 4 // 12345 Ort // Fax 0123 4567",
    ],
)
def test_the_recipient_is_not_the_sender_even_if_no_other_name_is_there(recipient):
    naming = named(f"{recipient}\n{INVOICE}")
    assert (naming.fields.sender, naming.recipient, codes(naming)) == (None, "Muster Handel", ["no_sender"])


def test_of_two_bare_addresses_side_by_side_neither_is_filed_as_the_sender():
    naming = named(
        f"57,120 Muster Verlag GmbH // Buchgasse 3 // 04109 Ort ¦ 400 Kai Probe // Kurweg 8 // 10999 Ort\n{INVOICE}"
    )
    assert (is_held_for_its_sender(naming), naming.recipient) == (True, None)


def test_whoever_is_greeted_is_the_recipient():
    naming = named(
        f"57,50 Ida Probe // Kurweg 2 // 12345 Ort\n450,250 14.03.2026\n57,350 Hallo Frau Probe,\n57,375 {BODY}"
    )
    assert (naming.fields.sender, naming.recipient) == (None, "Ida Probe")


@pytest.mark.parametrize(
    ("head", "name"),
    [
        ("57,50,14 Finanzamt // Musterstadt", "Finanzamt Musterstadt"),
        ("57,50,14 Kammer der // Bauleute Musterland", "Kammer der Bauleute Musterland"),
        ("57,50,14 Landesamt // für Umwelt", "Landesamt für Umwelt"),
        ("57,50,14 Probe & // Muster GmbH", "Probe & Muster"),
        ("57,50,14 Probe Bau\n57,64,9 GmbH & Co. KG", "Probe Bau"),
        ("57,50,14 Probe Bau GmbH // Hochbau", "Probe Bau"),
        ("57,50,14 Probe Werke\n57,64,9 Hochbau", "Probe Werke"),
        ("57,50,14 Probe, Muster & Partner", "Probe, Muster & Partner"),
        ("57,50,14 PROBE, MUSTER, BEISPIEL & VORLAGE", "Probe, Muster, Beispiel & Vorlage"),
        ("57,50,14 Probe Bau GmbH (HRB 12345)", "Probe Bau"),
        ("57,50,14 PROBE MUSTER\n57,64,9 Rechtsanwälte Partnerschaft mbB", "Probe Muster Rechtsanwälte"),
        ("57,50,14 Probe Bank Sparfix® Plus", "Probe Bank"),
        ("57,50,14 Finanzamt Musterstadt\n57,135,7 Finanzeml Musterstadt, 12345 Ort", "Finanzamt Musterstadt"),
        ("57,50,14 Ida Probe\n57,135,7 I. Probe, 12345 Ort", "Ida Probe"),
        ("57,50,14 Probe.com GmbH", "Probe.com"),
        ("57,30,20 PROBE\n57,60 Probe Bau GmbH // Werkstraße 1 // 12345 Ort", "Probe Bau"),
        ("57,30,20 PROBE BAU\n57,800,7 Probe Bau GmbH", "Probe Bau"),
        ("57,30,20 MUELLER BAU\n57,800,7 MÜLLER BAU GMBH", "Müller Bau"),
        ("57,30 Kopie\n57,60,14 Seite 1 von 2\n57,90 Probe Bau GmbH", "Probe Bau"),
    ],
)
def test_a_name_is_whole_and_in_its_best_spelling(head, name):
    assert named(f"{head}\n{WINDOW}{LETTER}").fields.sender == name


@pytest.mark.parametrize(
    "text",
    ["Deutschland", "Rechnung", "Kundennummer", "Einschreiben mit Rückschein", "Montag", "März", "Herrn", "Seite 1",
     "Wir sind für Sie da", "Thank You", "Art 12 B7", "Betrag: offen", "X", "Ihre neue Rechnung", "Hallo Welt"],
)  # fmt: skip
def test_page_furniture_is_no_sender(text):
    assert is_held_for_its_sender(named(f"57,50,16 {text}\n{INVOICE}"))


def test_a_logos_misreading_supports_the_name_in_the_text():
    text, logo = (
        page(f"{WINDOW}{LETTER}57,800,7 Probewerk Bau GmbH"),
        page("400,50 Probevverk\n57,50 Probewerk Bao", ocr=True),
    )
    naming = name_document(Reading((Page(1, 595, 842, logo.spans + text.spans),), 1), knowing())
    assert naming.fields.sender == "Probewerk Bau"


@pytest.mark.parametrize(
    ("sketch", "code", "values"),
    [
        ("57,50,16 Probe Bau", "sender_unsure", ("Probe Bau",)),
        ("57,135,7 Finanzamt, Postfach 12, 54321 Probau", "sender_incomplete", ("Finanzamt",)),
    ],
)
def test_a_doubtful_sender_is_offered_with_the_reason(sketch, code, values):
    naming = named(f"{sketch}\n{WINDOW}{LETTER}")
    assert [(reason.code, reason.values) for reason in naming.reasons] == [(code, values)]
    assert tuple(sender.value for sender in naming.senders[: len(values)]) == values
    assert naming.fields.sender == values[0]
    assert values[0] in naming.reasons[0].text()


def test_each_further_place_that_names_the_sender_adds_confidence():
    places = ["57,50,16 Probe Bau", "57,135,7 Probe Bau, Werkstr. 9, 54321 Probau", "57,800,7 www.probe-bau.example"]
    sketches = ("\n".join([*places[:count], WINDOW, LETTER]) for count in (1, 2, 3))
    one, two, three = (named(sketch).senders[0].confidence for sketch in sketches)
    assert one < two < three


def test_a_slogan_above_the_address_is_not_filed_as_the_sender():
    naming = named(
        f"350,60 Bauen, wohnen // Lindenweg 1\n{WINDOW}{LETTER}".replace("Bauen, wohnen", "Gut bauen lassen")
    )
    assert is_held_for_its_sender(naming)


def test_a_department_under_the_logo_is_not_filed_as_the_sender():
    naming = named(f"350,60 Fachbereich Bauen // Rathausplatz 1 // 54321 Probau // Tel. 0123 456789\n{WINDOW}{LETTER}")
    assert is_held_for_its_sender(naming)


@pytest.mark.parametrize(("heading", "sender"), [("Bestellung", "Muster Handel"), ("Auftragsbestätigung", "Probe Bau")])
def test_an_order_comes_from_the_buyer_and_its_confirmation_from_the_seller(heading, sender):
    parties = "57,160 Lieferant: // Probe Bau GmbH ¦ 350 Besteller: // Muster Handel GmbH"
    assert named(f"57,100,16 {heading}\n{parties}\n57,375 {BODY}").fields.sender == sender


@pytest.mark.parametrize(("heading", "sender"), [("Rechnung", "Ida Probe"), ("Kontoauszug", None)])
def test_an_account_holder_is_the_payee_of_an_invoice_but_the_recipient_of_a_statement(heading, sender):
    assert named(f"57,100,16 {heading}\n57,200 Kontoinhaber: Ida Probe\n57,375 {BODY}").fields.sender == sender


TILL = "\n200,200 Brot ¦ 380 2,50\n200,215 Summe ¦ 380 2,50\n200,230 14.03.2026 10:15\n"


@pytest.mark.parametrize(
    ("head", "sender"),
    [
        ("200,60 Backstube Probe // Marktweg 1 // 12345 Ort", "Backstube Probe"),
        ("200,60 KORN ¦ 232 Ida Probe OHG\n200,72 Marktweg 1", "KORN Ida Probe"),
        ("200,45,14 KORNHAUS\n200,60 Probe oHG // Marktweg 1", "Kornhaus Probe"),
        ("200,45,14 Stern-Apotheke\n200,60 Mag. Ida Probe KG // Marktweg 1", "Stern-Apotheke"),
        ("200,45 Bäckerei-Konditorei\n200,60,14 Probe\n200,75 Marktweg 1", "Probe"),
        ("200,60 Kasse 1\n200,260 Buchhandlung Probe // Marktweg 1", "Buchhandlung Probe"),
        ("200,60 Backstube Probe", "Backstube Probe"),
        ("200,60 Grüß Gott // Bäckerei Probe // Marktweg 1", "Bäckerei Probe"),
        ("200,60 Frisch Gebacken // Bäckerei Probe // Marktweg 1", "Bäckerei Probe"),
        ("200,60 Backstube Probe // Marktweg 1 // Kornhaus GmbH", "Kornhaus"),
        ("200,60 für die Steuer // Backstube Probe // Marktweg 1", "Backstube Probe"),
        ("200,60 Marktweg 1 // Kornhaus\n200,260 Probe Brot GmbH // Musterbank AG", "Probe Brot"),
    ],
)
def test_a_till_receipt_is_named_after_the_shop_above_its_address(head, sender):
    assert sender in named(head + TILL).fields.sender


MARKETPLACE = """50,50,22 kaufplatz\n450,50,16 Rechnung\n330,100,9 Verkauft von {} GmbH // USt-IdNr. {}
    60,140 Max Mustermann // Lindenweg 4 // 12345 Beispielstadt ¦ 330 Rechnungsdatum: 22.05.2026
    50,230,8 Bei Fragen besuchen Sie www.kaufplatz.example/hilfe
    50,800,7 Kaufplatz Services S.à r.l., 12 Rue du Port, L-1855 Luxemburg // USt-IdNr. LU12345678"""


def test_a_marketplaces_invoice_comes_from_the_seller_and_its_footer_identifies_nobody():
    naming = named(MARKETPLACE.format("Probe Handel", "DE123456789"))
    assert (naming.fields.sender, {value for _, value in naming.identifiers}) == ("Probe Handel", {"DE123456789"})


@pytest.mark.parametrize(
    "note", ["Erstellt mit Rechenfix // www.rechenfix.example", "Druckhaus Muster GmbH // DE999999999"]
)
def test_a_service_in_the_footer_identifies_nobody(note):
    naming = named(f"57,135,7 Probe Bau GmbH, Werkstr. 9, 54321 Probau\n{WINDOW}{LETTER}57,800,7 {note}")
    assert [kind for kind, _ in naming.identifiers] == ["letterhead"]


WEBMAIL = """23,20,8 11/2/26, 9:15 AM\n43,60,16 Postfix ¦ 380 Jane Sample <jane@postfix.example>
    43,125,9 {0} <noreply@{0}.example> ¦ 300 Fri, Oct 9, 2026 at 6:31 PM\n43,138,9 To: jane@postfix.example
    85,210 Here is the receipt for your ride. // Total $18.40\n23,825,8 https://mail.postfix.example/print"""


def test_a_printed_mail_comes_from_its_author_and_its_frame_identifies_nobody():
    one, other = named(WEBMAIL.format("Probecab")), named(WEBMAIL.format("Musterbike"))
    assert (one.fields.sender, other.fields.sender) == ("Probecab", "Musterbike")
    assert {value for kind, value in one.identifiers if kind == "domain"} == {"probecab.example"}
    assert one.identifiers.isdisjoint(other.identifiers)


def test_a_form_of_address_a_house_number_or_a_profession_is_no_part_of_a_name():
    assert (
        named(f"57,160 An das // Finanzamt Probau // Amtsweg 2 // 54321 Probau\n{LETTER}").recipient
        == "Finanzamt Probau"
    )
    assert signs_of(f"57,50 Probe Bau // 14, Mill Road, Probau 411001\n{INVOICE}", "Probe Bau 14") is None
    assert signs_of(f"57,50 Dr. Ida Probe // Ärztin für Kinder\n{INVOICE}", "Dr. Ida Probe Ärztin für Kinder") is None


OWN_LETTER = f"""57,60 Max Mustermann // Lindenweg 4 // 12345 Beispielstadt // max@mustermann.example
    {{}}
    {LETTER}57,500 Mit freundlichen Grüßen\n57,540 Max Mustermann"""
TO_A_FIRM = OWN_LETTER.format("57,170 PROBE BAU GMBH // Werkstr. 9 // 54321 Probau")
OWNER = knowing(owner_names=("Max Mustermann",))


def test_a_letter_that_the_owner_wrote_is_named_after_its_recipient():
    naming = named(TO_A_FIRM, knowledge=OWNER)
    assert (naming.fields.sender, codes(naming), naming.identifiers) == ("Probe Bau", [], frozenset())
    assert (naming.fields.direction, naming.senders[0].evidence[0].text) == (Direction.OUT, "PROBE BAU GMBH")
    assert named(TO_A_FIRM).fields.sender == "Max Mustermann"


def test_the_owners_letter_to_nobody_goes_to_review():
    naming = named(OWN_LETTER.format(""), knowledge=OWNER)
    assert (naming.fields.sender, codes(naming)) == (None, ["sender_is_owner"])


def test_the_owners_name_at_the_top_is_passed_over():
    naming = named(f"57,50,16 Max Mustermann\n{LETTER}57,800,7 Probe Bau GmbH, HRB 1", knowledge=OWNER)
    assert (naming.fields.sender, naming.fields.direction) == ("Probe Bau", Direction.IN)


def test_a_recipient_that_recurs_counts_against_it_as_a_sender():
    sketch = f"57,50,16 Muster Handel GmbH // www.muster-handel.example\n{LETTER}"
    assert codes(named(sketch)) == []
    assert is_held_for_its_sender(named(sketch, knowledge=knowing(probable_owners=("Muster Handel",))))
