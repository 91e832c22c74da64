"""Let the fields of embedded invoice XML outrank what the page says."""

import re
from dataclasses import replace
from typing import NamedTuple

from umbenenner_domain.fields import Direction, Engine, Kind
from umbenenner_domain.naming.attribution.taught import by_lesson
from umbenenner_domain.naming.result import Candidate, Naming
from umbenenner_domain.naming.titling.titles import plain_title
from umbenenner_domain.naming.titling.wording import shortened
from umbenenner_domain.reading import EInvoice
from umbenenner_domain.reasons import N_, Reason, Topic
from umbenenner_domain.senders.knowledge import Identifier, IdentifierKind, Knowledge
from umbenenner_domain.senders.owner import is_owner, is_owners_id
from umbenenner_domain.senders.recognition import memory_of
from umbenenner_domain.senders.spelling import sender_key, sender_keys, short_name
from umbenenner_domain.vocabulary.kinds import CORRECTED_INVOICE_CODES, CREDIT_NOTE_CODES, SELF_BILLED_CODES

# Some programs put the whole head of the address, with its location and supplier numbers, into the name.
_AFTER_CODES = re.compile(r"^.{0,200}\b\d{6,} (?=[^\W\d]{2}.{4})")
_PLACEHOLDERS = ("na", "none", "null", "unknown", "unbekannt", "keineangabe")
_INVOICES_DATE = Reason(
    "date_other_meaning", N_("The date is that of the enclosed invoice. Check the reminder's own date.")
)


class _Party(NamedTuple):
    """`names` are the registered name and the trading name, as far as the XML has them."""

    names: tuple[str, ...]
    vat_id: Identifier | None

    def is_owner(self, knowledge: Knowledge) -> bool:
        by_id = self.vat_id is not None and is_owners_id(self.vat_id, knowledge)
        return by_id or any(is_owner(name, knowledge) for name in self.names)


def with_einvoice(naming: Naming, xml: EInvoice, knowledge: Knowledge) -> Naming:
    """`naming` is by the page, and stands wherever the XML is silent."""
    if not xml.date and not xml.seller:
        return naming
    if naming.fields.kind is Kind.REMINDER:
        return _reminder(naming, xml)
    naming = _with_figures(_with_date(_with_sender(naming, xml, knowledge), xml), xml)
    complete = naming.fields.date and naming.fields.sender
    reasons = tuple(reason for reason in naming.reasons if reason.topic or not complete)
    return replace(naming, reasons=reasons, engine=Engine.EINVOICE)


def _reminder(naming: Naming, xml: EInvoice) -> Naming:
    """The XML is that of the unpaid invoice. It says nothing of who reminds, or when, except that it is later."""
    if not xml.date or naming.fields.date != xml.date:
        return naming
    later = tuple(date for date in naming.dates if date.value > xml.date)
    return replace(
        naming,
        fields=replace(naming.fields, date=later[0].value if later else xml.date),
        dates=(*later, *(date for date in naming.dates if date not in later)),
        reasons=(_INVOICES_DATE, *naming.with_doubt(Topic.DATE, None).reasons),
    )


def _with_figures(naming: Naming, xml: EInvoice) -> Naming:
    page, kind = naming.fields, _kind_of(xml, naming.fields.kind)
    number = xml.number or page.number
    title = page.title
    headed_otherwise = page.kind is not kind and page.kind is not Kind.CREDIT_NOTE
    if headed_otherwise or number != page.number or not title:
        title = shortened(f"{plain_title(kind, naming.language)} {number or ''}".strip().replace("/", "-"))
    fields = replace(page, kind=kind, number=number, title=title, due=xml.due or page.due)
    if xml.total is not None:
        vat = xml.vat
        if vat is None and page.vat is not None and page.amount and abs(page.amount) == abs(xml.total):
            vat = page.vat if page.amount == xml.total else -page.vat
        net = None if vat is None else xml.total - vat
        fields = replace(fields, amount=xml.total, currency=xml.currency, net=net, vat=vat)
    return replace(naming, fields=fields)


def _kind_of(xml: EInvoice, by_the_page: Kind | None) -> Kind:
    if xml.type_code in CREDIT_NOTE_CODES or (xml.total or 0) < 0:
        return Kind.CREDIT_NOTE
    # These two are headed "Rechnungskorrektur" and "Gutschrift", as credit notes are.
    if xml.type_code in CORRECTED_INVOICE_CODES or xml.type_code in SELF_BILLED_CODES:
        return Kind.INVOICE
    return Kind.CREDIT_NOTE if by_the_page is Kind.CREDIT_NOTE else Kind.INVOICE


def _with_date(naming: Naming, xml: EInvoice) -> Naming:
    if not xml.date:
        return naming
    evidence = next((date.evidence for date in naming.dates if date.value == xml.date), ())
    dates = (Candidate(xml.date, 1.0, evidence), *(date for date in naming.dates if date.value != xml.date))
    fields = replace(naming.fields, date=xml.date).changed_from(naming.fields)
    return replace(naming, fields=fields, dates=dates).with_doubt(Topic.DATE, None)


def _with_sender(naming: Naming, xml: EInvoice, knowledge: Knowledge) -> Naming:
    seller = _party(xml.seller, xml.seller_trading_name, xml.seller_vat_id)
    buyer = _party(xml.buyer, xml.buyer_trading_name, xml.buyer_vat_id)
    issuer, recipient = (buyer, seller) if xml.type_code in SELF_BILLED_CODES else (seller, buyer)
    own = issuer.is_owner(knowledge) and not recipient.is_owner(knowledge)
    names = recipient.names if own else issuer.names
    if not names:
        return naming
    memory = memory_of(knowledge.lessons, knowledge.sightings)
    keys = [key for name in names for key in sender_keys(name)]
    matches = memory.matches(_ids_of(recipient if own else issuer))
    by_id = (match.sender for match in matches if any(map(match.may_be, names)))  # a group's firms share one VAT id
    known = memory.name_of(*names) or next(by_id, None)
    # Of the two names, the reader knows the one that the page puts forward.
    on_the_page = sender_key(naming.fields.sender or "")
    sender = known or short_name(next((name for name in names if on_the_page in sender_keys(name)), names[0]))
    evidence = next((found.evidence for found in naming.senders if sender_key(found.value) in keys), ())
    named = replace(
        naming,
        fields=replace(naming.fields, sender=sender, direction=Direction.OUT if own else Direction.IN),
        senders=(Candidate(sender, 1.0, evidence),),
        recipient=short_name(recipient.names[0]) if recipient.names else naming.recipient,
        identifiers=frozenset() if own else (naming.identifiers - {recipient.vat_id}) | _ids_of(issuer),
        learned=known is not None,
    )
    named = named.with_doubt(Topic.SENDER, None)
    if known or not matches:
        return named
    senders, doubt = by_lesson(matches, named.senders)
    return replace(named, senders=senders).with_doubt(Topic.SENDER, doubt)


def _is_a_name(text: str) -> bool:
    """Programs fill a field that they must not leave empty with "-", "n/a" or the legal form alone."""
    key = sender_key(text)
    return len(key) > 1 and key not in _PLACEHOLDERS and sender_key(f"x {text}") != "x"


def _party(name: str | None, trading_name: str | None, vat_id: str | None) -> _Party:
    names = tuple(_AFTER_CODES.sub("", text) for text in (name, trading_name) if text and _is_a_name(text))
    plain_id = "".join(filter(str.isalnum, vat_id or "")).upper()
    return _Party(names, Identifier(IdentifierKind.VAT_ID, plain_id) if plain_id else None)


def _ids_of(party: _Party) -> set[Identifier]:
    return {party.vat_id} if party.vat_id else set()
