"""Let the fields of embedded invoice XML outrank what the page says."""

import re
from dataclasses import replace

from umbenenner_domain.fields import Engine, Kind
from umbenenner_domain.naming.result import Candidate, Naming
from umbenenner_domain.naming.titling.titles import plain_title, shortened
from umbenenner_domain.naming.vocabulary.kinds import CREDIT_NOTE_CODES
from umbenenner_domain.reading import EInvoice
from umbenenner_domain.senders.knowledge import Identifier, IdentifierKind, Knowledge
from umbenenner_domain.senders.owner import is_owner, is_owners_id
from umbenenner_domain.senders.recognition import memory_of
from umbenenner_domain.senders.spelling import sender_key, short_name

# Some programs put the whole head of the address, with its location and supplier numbers, into the name.
_AFTER_CODES = re.compile(r"^.{0,200}\b\d{6,} (?=[^\W\d]{2}.{4})")


def with_einvoice(naming: Naming, xml: EInvoice, knowledge: Knowledge) -> Naming:
    """`naming` is by the page, and stands wherever the XML is silent."""
    if not xml.date and not xml.seller:
        return naming
    naming = _with_sender(naming, xml, knowledge)
    credit = xml.type_code in CREDIT_NOTE_CODES or (xml.total or 0) < 0 or naming.fields.kind is Kind.CREDIT_NOTE
    kind = Kind.CREDIT_NOTE if credit else Kind.INVOICE
    number = xml.number or naming.fields.number
    title = shortened(f"{plain_title(kind, naming.language)} {number or ''}".strip().replace("/", "-"))
    fields = replace(naming.fields, kind=kind, number=number, title=title)
    if xml.total is not None:
        fields = replace(fields, amount=xml.total, currency=xml.currency)
    if xml.date:
        fields = replace(fields, date=xml.date)
        evidence = next((date.evidence for date in naming.dates if date.value == xml.date), ())
        dates = (Candidate(xml.date, 1.0, evidence), *(date for date in naming.dates if date.value != xml.date))
        naming = _settled(replace(naming, dates=dates), "date")
    if fields.date and fields.sender:
        naming = _settled(naming, "no_text")
    return replace(naming, fields=fields, engine=Engine.EINVOICE)


def _with_sender(naming: Naming, xml: EInvoice, knowledge: Knowledge) -> Naming:
    vat_id = Identifier(IdentifierKind.VAT_ID, "".join(filter(str.isalnum, xml.seller_vat_id or "")).upper())
    own = is_owner(xml.seller or "", knowledge) or (bool(vat_id.value) and is_owners_id(vat_id, knowledge))
    party = xml.buyer if own else xml.seller
    if not party:
        return naming
    party = _AFTER_CODES.sub("", party)
    key = sender_key(party)
    known = memory_of(knowledge.lessons, knowledge.sightings).name_for(key)
    sender = known or short_name(party)
    evidence = next((found.evidence for found in naming.senders if sender_key(found.value) == key), ())
    named = replace(
        naming,
        fields=replace(naming.fields, sender=sender),
        senders=(Candidate(sender, 1.0, evidence),),
        recipient=short_name(_AFTER_CODES.sub("", xml.buyer)) if xml.buyer else naming.recipient,
        identifiers=frozenset() if own else naming.identifiers | ({vat_id} if vat_id.value else set()),
        learned=known is not None,
    )
    return _settled(named, "sender")


def _settled(naming: Naming, topic: str) -> Naming:
    return replace(naming, reasons=tuple(reason for reason in naming.reasons if topic not in reason.code))
