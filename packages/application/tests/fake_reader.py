"""PDFs that say how they are to be named, and the reader that believes them."""

import datetime as dt
import json
from concurrent.futures import Future
from dataclasses import replace
from decimal import Decimal
from itertools import repeat

from fake_stack import StackReader, is_a_stack

from umbenenner_application.errors import DocumentFault
from umbenenner_application.reading.ports import NEEDS_PASSWORD, Examination, PageImage
from umbenenner_application.reading.unpacked import AttachedPdf, Mail, Picture, XmlInvoice
from umbenenner_domain.fields import Engine, Fields, Kind
from umbenenner_domain.naming.result import Candidate, Evidence, Naming
from umbenenner_domain.reading import EInvoice, Page, Reading, Span
from umbenenner_domain.reasons import Reason
from umbenenner_domain.senders.knowledge import Identifier, IdentifierKind
from umbenenner_domain.sources import attachments
from umbenenner_domain.sources.mail_headers import Mailbox, MailHeaders

DOUBT = Reason("date_unsure", "The date is in doubt.")
LOCKED = Reason(NEEDS_PASSWORD, "A password is needed.")
BROKEN = Reason("broken", "The reader gave up.")
VAT_ID = Identifier(IdentifierKind.VAT_ID, "DE123456789")


def pdf(title="Rechnung", sender="Muster", date="2026-03-14", **more):
    """`more` takes text, number, amount, vat, doubt, learned, embedded, password, pages, recipient and confidence.

    `fault` is final or passing. `labelled` has dates by their label. Their `chances`, `reasons` and `vat_id` are lists.
    """
    return b"%PDF-1.7\n" + appended(title=title, sender=sender, date=date, **more)


def appended(**facts):
    """A further page, as a scanner adds it. Its facts overrule the earlier ones, and may say `changes_pages`."""
    return json.dumps(facts).encode() + b"\n%%EOF\n"


def mail(*members, subject="Post", unread=(), data=(), **more):
    """Each member is a `pdf`, a `photo`, an `xml` or a `mail`."""
    said = {"members": [member.hex() for member in members], "subject": subject, "unread": unread, "data": data}
    return b"From: Muster <post@muster.example>\n\n" + json.dumps(said | more).encode()


def photo(title="Beleg", text="Beleg " * 20, **more):
    """`more` also takes turn and shown."""
    return b"\xff\xd8\xff\n" + appended(title=title, text=text, **{"sender": "Muster", "date": "2026-03-14"} | more)


def xml(number="7", **more):
    return b"<Invoice>\n" + appended(
        title=f"Rechnung {number}", sender="Muster", date="2026-03-14", number=number, **more
    )


def made(content):
    """The PDF that is made of a photo or an XML."""
    return b"%PDF-1.7\n" + content.partition(b"\n")[2]


def done(result):
    future = Future()
    (future.set_exception if isinstance(result, Exception) else future.set_result)(result)
    return future


class Reader(StackReader):
    """`answer` may turn the examination or fault of each document into a future of the test's choice."""

    def __init__(self):
        super().__init__()
        self.orders = []
        self.abandoned = self.unpacked = 0
        self.answer = done

    def examine(self, content, order):
        self.orders.append(order)
        if is_a_stack(content):
            return super().examine(content, order)
        try:
            result = _examination(_open(content, order.passwords))
        except DocumentFault as fault:
            result = fault
        return self.answer(result)

    def unpack(self, content, language):
        assert language in ("de", "en")
        self.unpacked += 1
        try:
            return done(_unpacked(content))
        except ValueError:
            return done(DocumentFault(Reason("damaged", "It is damaged."), final=True))

    def turn(self, content, turns):
        return done(content + appended(turned=list(turns.items())))

    def render(self, content, page, width, passwords):
        return PageImage(width, page, 3 * width, content, len(_open(content, passwords).get("sheets", [0])))

    def words(self, content, page, passwords, ocr):
        assert ocr in (True, False)
        return Page(page, 595, 842, (Span(_open(content, passwords).get("text", "Text"), 0, 0, 1, 1, 10),))

    def adds_pages(self, content, start, passwords):
        _open(content, passwords)
        return not _open(content[start:], passwords).get("changes_pages")

    def warm_up(self, documents):
        assert documents >= 0

    def abandon(self):
        self.abandoned += 1


def _unpacked(content):
    if content.startswith(b"%PDF"):
        return AttachedPdf("Anhang.pdf", content)
    facts = _open(content, ())
    if content.startswith(b"\xff"):
        return Picture("Foto.jpg", made(content), facts.get("shown", False))
    if content.startswith(b"<"):
        total = facts.get("total") and Decimal(facts["total"])
        invoice = EInvoice(dt.date(2026, 3, 14), "Muster", None, facts["number"], total=total)
        return XmlInvoice("e.xml", made(content), content, invoice)
    if not facts:
        raise ValueError(content)
    headers = MailHeaders(Mailbox("Muster", "post@muster.example"), date=dt.date(2026, 3, 16), subject=facts["subject"])
    inner = [_unpacked(bytes.fromhex(member)) for member in facts["members"]]
    members, mails = (tuple(each for each in inner if isinstance(each, Mail) is wanted) for wanted in (False, True))
    unread = tuple(map(attachments.unknown, facts["unread"]))
    return Mail(headers, pdf("Text", of=facts["subject"]), members, mails, unread, tuple(facts["data"]))


def _open(content, passwords):
    facts = {}
    for line in content.splitlines():
        facts |= json.loads(line) if line.startswith(b"{") else {}
    if "password" in facts and facts["password"] not in passwords:
        raise DocumentFault(LOCKED, final=True)
    if facts.get("fault"):
        raise DocumentFault(BROKEN, final=facts["fault"] == "final")
    return facts


def _examination(facts):
    date, sender = facts["date"] and dt.date.fromisoformat(facts["date"]), facts["sender"]
    evidence = (Evidence(1, (0, 0, 1, 1), "as printed", "why", facts.get("turn", 0)),)
    amount, vat = (facts.get(name) and Decimal(facts[name]) for name in ("amount", "vat"))
    fields = Fields(date, sender, Kind.INVOICE, facts["title"], facts.get("number"), amount)
    naming = Naming(
        replace(fields, net=vat and amount - vat, vat=vat),
        reasons=(DOUBT,) if facts.get("doubt") else (),
        dates=(Candidate(date, 0.5 if facts.get("doubt") else 0.99, evidence),) if date else (),
        senders=(Candidate(sender, 0.99, evidence),) if sender else (),
        identifiers=frozenset({VAT_ID}),
        recipient=facts.get("recipient"),
        confidence=facts.get("confidence"),
        learned=facts.get("learned", False),
    )
    if "labelled" in facts:
        days = zip(facts["labelled"].items(), facts.get("chances", repeat(0.5)), strict=False)
        dates = (Candidate(dt.date.fromisoformat(day), chance, evidence, label) for (label, day), chance in days)
        naming = replace(naming, dates=tuple(dates))
    if facts.get("embedded"):
        naming = replace(naming, engine=Engine.EINVOICE)
    if "reasons" in facts:
        naming = replace(naming, reasons=tuple(Reason(code, code) for code in facts["reasons"]))
    if "vat_id" in facts:
        naming = replace(naming, identifiers=frozenset(VAT_ID._replace(value=value) for value in facts["vat_id"]))
    page = Page(1, 595, 842, (Span(facts.get("text", "Text"), 0, 0, 1, 1, 10),), facts.get("turn", 0))
    return Examination(Reading((page,), facts.get("pages", 1), protected="password" in facts), naming)
