import datetime as dt
from dataclasses import replace

import pytest

from umbenenner_domain.fields import Direction, Fields, Kind
from umbenenner_domain.naming.decision import decided
from umbenenner_domain.naming.result import Candidate, Naming
from umbenenner_domain.reading import EInvoice, Origin, Page, Reading, Span
from umbenenner_domain.reasons import Reason, Topic
from umbenenner_domain.senders.knowledge import Identifier, IdentifierKind, Knowledge, Lesson
from umbenenner_domain.sources import attachments
from umbenenner_domain.sources.attachments import Attached, pdf_of_invoice
from umbenenner_domain.sources.mail_headers import Mailbox, MailHeaders, as_first_sent
from umbenenner_domain.sources.mail_naming import by_headers, unreadable, with_headers

SENT, PRINTED = dt.date(2026, 3, 16), dt.date(2026, 3, 14)
KNOWLEDGE = Knowledge(dt.date(2026, 4, 1), owner_names=("Erika Mustermann",))
FIRM, OWNER = Mailbox("Beispiel Werke GmbH", "post@mail.beispiel-werke.de"), Mailbox("Erika Mustermann", "e@gmx.de")
HEADERS = MailHeaders(FIRM, OWNER, SENT, "AW: Re: Ihr Vertrag")
DOMAIN = Identifier(IdentifierKind.DOMAIN, FIRM.host)


def page(text="Text", origin=Origin.PRINT):
    return Reading((Page(1, 595, 842, (Span(text, 0, 0, 9, 9, 9, origin),)),), 1)


def named(date=PRINTED, sender="Beispiel Werke", date_chance=1.0, sender_chance=1.0, **fields):
    lacking = [Reason(f"no_{name}", "") for name, value in (("date", date), ("sender", sender)) if not value]
    dates = (Candidate(date, date_chance),) if date else ()
    senders = (Candidate(sender, sender_chance),) if sender else ()
    return decided(
        Naming(Fields(date, sender, **fields), reasons=tuple(lacking), dates=dates, senders=senders), KNOWLEDGE.today
    )


def outcome(naming):
    return naming.fields.date, naming.fields.sender, [reason.code for reason in naming.reasons]


def attached(naming, headers=HEADERS, reading=None):
    return with_headers(naming, reading or page(), headers, KNOWLEDGE)


def test_a_sure_page_outranks_the_headers():
    naming = named(sender="Finanzamt Musterstadt")
    assert attached(naming) == naming


def test_a_header_that_agrees_settles_a_doubt():
    naming = attached(named(SENT, date_chance=0.8, sender_chance=0.7))
    assert outcome(naming) == (SENT, "Beispiel Werke", [])
    assert (naming.dates[0].confidence, naming.senders[0].confidence) == pytest.approx((8 / 8.2, 7 / 7.3))
    assert outcome(attached(named(sender_chance=0.3)))[2] == ["sender_unsure"]


def test_backing_one_candidate_weakens_the_others():
    naming = replace(named(), senders=(Candidate("Beispiel Werke", 0.5), Candidate("Probe", 0.44)))
    assert attached(naming).senders[1].confidence == pytest.approx(0.08)


def test_a_header_that_disagrees_is_only_offered_in_the_review():
    naming = attached(named(sender="Probe Bau", date_chance=0.6, sender_chance=0.6))
    assert outcome(naming) == (PRINTED, "Probe Bau", ["date_unsure", "sender_unsure"])
    assert (naming.dates[1], naming.senders[1]) == (Candidate(SENT, 0), Candidate("Beispiel Werke", 0))


def test_undated_terms_take_the_date_of_their_senders_mail():
    assert outcome(attached(named(None))) == (SENT, "Beispiel Werke", [])


def test_other_gaps_are_filled_for_the_review_only():
    assert outcome(attached(named(None, "Probe Bau"))) == (SENT, "Probe Bau", ["date_unsure"])
    assert outcome(attached(named(None), reading=page(origin=Origin.SCAN)))[::2] == (SENT, ["date_unsure"])
    assert outcome(attached(named(sender=None))) == (PRINTED, "Beispiel Werke", ["sender_unsure"])


def test_the_users_own_mailbox_names_no_sender():
    assert outcome(attached(named(sender=None), HEADERS._replace(author=OWNER)))[1:] == (None, ["no_sender"])


def test_what_the_user_sent_is_backed_by_its_recipient():
    naming = named(sender_chance=0.7, direction=Direction.OUT)
    assert outcome(attached(naming, MailHeaders(OWNER, FIRM, SENT)))[2] == []


@pytest.mark.parametrize(
    ("mailbox", "sender", "sure"),
    [
        (FIRM, "Beispiel Werke", True),
        (Mailbox("Anna Probe | Beispiel Werke", FIRM.address), "Beispiel Werke", True),
        (Mailbox("Ihr Beispiel Werke Team", FIRM.address), "Beispiel Werke", True),
        (Mailbox("Anna Probe", "a@musterbau.de"), "Muster Bau", True),
        (Mailbox("Probe, Anna", "anna@web.de"), "Anna Probe", True),
        (Mailbox("Anna Probe", ""), "Anna Probe", True),
        (Mailbox("Anna Probe", FIRM.address), "Anna Probe", False),
        (Mailbox(FIRM.address, FIRM.address), "Beispiel-Werke", False),
        (Mailbox("", "anna@web.de"), "anna@web.de", False),
        (Mailbox(), "Muster Bau", False),
    ],
)
def test_a_mails_text_is_from_the_firm_or_the_person_behind_its_address(mailbox, sender, sure):
    naming = by_headers(named(sender="Muster Bau"), HEADERS._replace(author=mailbox), KNOWLEDGE)
    assert outcome(naming)[:2] == (SENT, sender)
    assert [reason.topic for reason in naming.reasons] == ([] if sure else [Topic.SENDER])
    assert (naming.fields.title, naming.fields.kind, naming.fields.direction) == ("Ihr Vertrag", Kind.LETTER, "in")


def test_a_mail_of_the_users_goes_out_to_its_recipient():
    fields = by_headers(named(sender=None, kind=Kind.ORDER), MailHeaders(OWNER, FIRM, SENT), KNOWLEDGE).fields
    assert fields == Fields(SENT, "Beispiel Werke", Kind.ORDER, "E-Mail", direction=Direction.OUT)


def test_a_correction_teaches_a_firms_domain_but_not_a_providers():
    assert by_headers(named(), HEADERS, KNOWLEDGE).identifiers == {DOMAIN}
    assert by_headers(named(), HEADERS._replace(author=Mailbox("A", "a@web.de")), KNOWLEDGE).identifiers == set()
    taught = replace(KNOWLEDGE, lessons=(Lesson("BW", frozenset({DOMAIN})),))
    naming = by_headers(named(), HEADERS._replace(author=Mailbox("Anna", FIRM.address)), taught)
    assert (outcome(naming), naming.learned) == ((SENT, "BW", []), True)


@pytest.mark.parametrize("date", [None, dt.date(2038, 1, 1)])
def test_a_mail_without_a_credible_date_is_held(date):
    (reason,) = by_headers(named(), HEADERS._replace(date=date), KNOWLEDGE).reasons
    assert reason.topic is Topic.DATE


def test_a_mail_and_a_shut_attachment_are_held_with_the_cause():
    why = attachments.unknown("a.docx")
    assert by_headers(named(), HEADERS, KNOWLEDGE, (why,)).reasons == (why,)
    naming = unreadable("Lohn 03.pdf", HEADERS, why, KNOWLEDGE)
    assert (naming.fields, naming.reasons) == (Fields(SENT, "Beispiel Werke", title="Lohn 03"), (why,))


@pytest.mark.parametrize(
    ("quoted", "author", "date"),
    [
        ("Von: Probe Bau <Info@probe.de>|Gesendet: Mittwoch, 4. März 2026 09:12", ("Probe Bau", "info@probe.de"), 4),
        ("> Datum: 05.03.2026|> *From:* Probe [mailto:i@probe.de]", ("Probe", "i@probe.de"), 5),
        ("From: Probe Bau|Sent: 03/04/2026", ("Probe Bau", ""), None),
        ("Siehe Anhang", ("", ""), None),
    ],
)
def test_a_forwarded_mail_is_from_whom_it_quotes(quoted, author, date):
    headers = as_first_sent(MailHeaders(OWNER, FIRM, SENT, "WG: Angebot"), ["Zur Info", "", *quoted.split("|")])
    assert (headers.author, headers.date, headers.topic) == (author, date and dt.date(2026, 3, date), "Angebot")


def test_a_reply_is_from_its_own_author():
    assert as_first_sent(HEADERS, ["Von: Probe Bau <info@probe.de>"]) == HEADERS


def pdf(name, kind, text="", number=None, einvoice=None):
    return Attached(name, replace(page(text), einvoice=einvoice), Naming(Fields(kind=kind, number=number)))


INVOICE = EInvoice(PRINTED, number="RE-2026/17")
TERMS, COVER = pdf("agb.pdf", Kind.CONTRACT), pdf("brief.pdf", Kind.LETTER, "anbei RE-2026/17")


@pytest.mark.parametrize(
    ("pdfs", "index"),
    [
        ([TERMS, COVER, pdf("a.pdf", Kind.INVOICE, "Nr. RE 2026-17")], 2),
        ([pdf("a.pdf", Kind.INVOICE, "zu RE-2026/17", "RE-9"), pdf("b.pdf", Kind.INVOICE, "", "RE-2026/17")], 1),
        ([pdf("RE.pdf", Kind.INVOICE, "", "RE-2026/17"), pdf("b.pdf", None, einvoice=INVOICE)], 1),
        ([TERMS, pdf("RE.pdf", None)], 1),
        ([pdf("re.pdf", Kind.INVOICE, "", "RE-9")], None),
        ([pdf("re.pdf", Kind.INVOICE, "RE-2026/17", einvoice=EInvoice(PRINTED, number="9"))], None),
        ([TERMS, COVER, pdf("re.pdf", Kind.REMINDER, "RE-2026/17")], None),
        ([], None),
    ],
)
def test_an_xml_belongs_to_the_pdf_that_is_the_same_invoice(pdfs, index):
    assert pdf_of_invoice("re.xml", INVOICE, pdfs) == index


@pytest.mark.parametrize(("size", "shown", "trimming"), [(90, False, True), (900, True, True), (900, False, False)])
def test_a_gif_that_is_attached_and_as_large_as_a_page_may_be_a_document(size, shown, trimming):
    assert attachments.is_trimming("a.gif", b"GIF89a" + size.to_bytes(2, "little") * 2, shown) is trimming


def test_attachments_are_told_apart():
    trimmings = [("a.ICS", b"", False), ("", b"BEGIN:VCARD", False), ("ATT00001.htm", b"", False), ("a.bmp", b"", True)]
    assert all(attachments.is_trimming(*file) for file in trimmings)
    assert not any(attachments.is_trimming(*file) for file in [("a.bmp", b"", False), ("a.doc", b"", True)])
    mails = [("smime.p7m", b"Content-Type: x"), ("", b"From: a\n\nb"), ("a.txt", b"From: a\n\nb"), ("a", b"text")]
    assert [attachments.is_mail(*file) for file in mails] == [True, True, False, False]
    assert [attachments.is_web_page(content) for content in (b"<!DOCTYPE html>", b"<Invoice>")] == [True, False]
