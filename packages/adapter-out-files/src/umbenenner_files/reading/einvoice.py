"""The fields of invoice XML: ZUGFeRD 1 and 2, Factur-X, and XRechnung as CII or UBL."""

import re
from dataclasses import dataclass
from decimal import Decimal
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring

from umbenenner_domain.reading import EInvoice
from umbenenner_files.reading.dates import machine_date
from umbenenner_files.reading.spelling import tidy

MAX_XML_BYTES = 32 * 1024 * 1024
_LONGEST_FIELD = 200


@dataclass(frozen=True, slots=True)
class _Syntax:
    """Paths from the root, without namespaces. `|` separates alternatives, the best first."""

    date: str
    seller: str
    buyer: str
    number: str
    type_code: str
    total: str
    currency: str
    seller_tax_ids: str
    implied_type_code: str | None = None


def _cii(head: str, transaction: str, applicable: str, summation: str) -> _Syntax:
    agreement, settlement = (f"{transaction}/{applicable}Trade{part}" for part in ("Agreement", "Settlement"))
    return _Syntax(
        date=f"{head}/IssueDateTime/DateTimeString|{head}/IssueDateTime",
        seller=f"{agreement}/SellerTradeParty/Name",
        buyer=f"{agreement}/BuyerTradeParty/Name",
        number=f"{head}/ID",
        type_code=f"{head}/TypeCode",
        total=f"{settlement}/{summation}/GrandTotalAmount",
        currency=f"{settlement}/InvoiceCurrencyCode",
        seller_tax_ids=f"{agreement}/SellerTradeParty/SpecifiedTaxRegistration/ID",
    )


def _ubl(root: str, implied_type_code: str) -> _Syntax:
    seller, buyer = "AccountingSupplierParty/Party", "AccountingCustomerParty/Party"
    return _Syntax(
        date="IssueDate",
        seller=f"{seller}/PartyLegalEntity/RegistrationName|{seller}/PartyName/Name",
        buyer=f"{buyer}/PartyLegalEntity/RegistrationName|{buyer}/PartyName/Name",
        number="ID",
        type_code=f"{root}TypeCode",
        total="LegalMonetaryTotal/TaxInclusiveAmount|LegalMonetaryTotal/PayableAmount",
        currency="DocumentCurrencyCode",
        seller_tax_ids=f"{seller}/PartyTaxScheme/CompanyID",
        implied_type_code=implied_type_code,
    )


_UBL = "{urn:oasis:names:specification:ubl:schema:xsd:"
_SYNTAX_BY_ROOT = {
    "CrossIndustryInvoice": _cii(
        "ExchangedDocument",
        "SupplyChainTradeTransaction",
        "ApplicableHeader",
        "SpecifiedTradeSettlementHeaderMonetarySummation",
    ),
    "CrossIndustryDocument": _cii(
        "HeaderExchangedDocument",
        "SpecifiedSupplyChainTradeTransaction",
        "ApplicableSupplyChain",
        "SpecifiedTradeSettlementMonetarySummation",
    ),
    # Any program might call its own format "Invoice", so here the namespace counts.
    f"{_UBL}Invoice-2}}Invoice": _ubl("Invoice", "380"),
    f"{_UBL}CreditNote-2}}CreditNote": _ubl("CreditNote", "381"),
}


def parse_einvoice(xml: bytes) -> EInvoice | None:
    """None for anything but well-formed invoice XML without entities and within the size limit."""
    if len(xml) > MAX_XML_BYTES:
        return None
    try:
        root = fromstring(xml.lstrip(b" \t\r\n"))
    except (ParseError, ValueError, LookupError):  # the last two: entities, and encodings that do not exist
        return None
    syntax = _SYNTAX_BY_ROOT.get(root.tag) or _SYNTAX_BY_ROOT.get(_local_name(root))
    if syntax is None:
        return None

    def first(paths: str) -> str | None:
        return next(iter(_texts(root, paths)), None)

    date, seller = machine_date(first(syntax.date)), first(syntax.seller)
    if date is None and seller is None:
        return None
    tax_ids = (text.replace(" ", "").upper() for text in _texts(root, syntax.seller_tax_ids))
    return EInvoice(
        date=date,
        seller=seller,
        buyer=first(syntax.buyer),
        number=first(syntax.number),
        type_code=first(syntax.type_code) or syntax.implied_type_code,
        total=_amount(first(syntax.total)),
        currency=first(syntax.currency),
        seller_vat_id=next((tax_id for tax_id in tax_ids if re.fullmatch(r"[A-Z]{2}[A-Z\d.-]{6,}", tax_id)), None),
    )


def _local_name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _texts(root: Element, paths: str) -> list[str]:
    found: list[str] = []
    for path in paths.split("|"):
        elements = [root]
        for step in path.split("/"):
            elements = [child for element in elements for child in element if _local_name(child) == step]
        found += (tidy((element.text or "").strip()[:_LONGEST_FIELD]) for element in elements)
    return [text for text in found if text]


def _amount(text: str | None) -> Decimal | None:
    return Decimal(text) if text and re.fullmatch(r"[+-]?\d{1,15}(\.\d{0,10})?", text) else None
