"""Choose a document's amounts from its pages and its payment code."""

from dataclasses import replace
from decimal import Decimal

from umbenenner_domain.charges import BILLS
from umbenenner_domain.fields import Fields, Kind
from umbenenner_domain.naming.figures.due_dates import due_date_of
from umbenenner_domain.naming.figures.prices import is_bare, prices_in
from umbenenner_domain.naming.figures.taxes import Taxes
from umbenenner_domain.naming.figures.totals import Total, currency_of, totals_in
from umbenenner_domain.naming.page.paper import Paper

WITH_VAT = (Kind.INVOICE, Kind.CREDIT_NOTE, Kind.RECEIPT, Kind.OFFER, Kind.ORDER, Kind.STATEMENT)
TO_BE_PAID = (Kind.INVOICE, Kind.REMINDER, Kind.NOTICE)
_MAY_FALL_DUE = (*TO_BE_PAID, Kind.RECEIPT, Kind.STATEMENT)
WITHOUT_TOTAL = (Kind.LETTER, Kind.OTHER, Kind.CERTIFICATE, Kind.CONTRACT, Kind.DELIVERY_NOTE)
_NO_TOTAL = Total(0, False, 0, False, "")
_MOST_TOTALS = 6
_LARGEST_ITEM = 10  # times the total; a discount may take much off


def with_figures(fields: Fields, paper: Paper) -> Fields:
    """Amount, currency, net, VAT and due date anew, for the kind and date that the fields have."""
    kind = fields.kind or Kind.OTHER
    totals = [] if kind in WITHOUT_TOTAL else sorted(set(totals_in(paper, kind)), reverse=True)
    asked = _asked_by_code(paper)
    due = due_date_of(paper, fields.date) if asked or kind in _MAY_FALL_DUE else None
    fields = replace(fields, amount=None, currency=None, net=None, vat=None, due=due)
    total, vat = asked or next(iter(totals), _NO_TOTAL), None
    if kind in WITH_VAT and (total.cents or (kind in BILLS and is_read_whole(paper))):
        total, vat = _with_its_tax(total, totals, Taxes(paper), labelled=asked is None)
    if not total.cents or (vat is None and total is not asked and _is_dwarfed(total, kind, paper)):
        return fields
    sign = -1 if total.negative and kind is not Kind.CREDIT_NOTE else 1
    fields = replace(fields, amount=_money(sign * total.cents), currency=currency_of(total.text, paper))
    return fields if vat is None else replace(fields, net=_money(sign * (total.cents - vat)), vat=_money(sign * vat))


def is_read_whole(paper: Paper) -> bool:
    """Before that, the largest price may be an item's."""
    return sum(not page.partial for page in paper.reading.pages) == paper.reading.page_count


def _is_dwarfed(total: Total, kind: Kind, paper: Paper) -> bool:
    """By an item. Only what is left to pay of an invoice may be, and a receipt's sum by the cash that was given."""
    if not (kind in (Kind.OFFER, Kind.ORDER) or (kind is Kind.INVOICE and total.rank == 1)):
        return False
    cells = (line for sheet in paper.sheets for line in sheet.lines if is_bare(line))
    return max(prices_in(*cells), default=0) > _LARGEST_ITEM * total.cents


def _asked_by_code(paper: Paper) -> Total | None:
    payees = (page.payee for page in paper.reading.pages)
    asked = {Total(0, False, int(p.amount * 100), False, p.currency or "") for p in payees if p and p.amount}
    return asked.pop() if len(asked) == 1 else None


def _with_its_tax(best: Total, totals: list[Total], taxes: Taxes, labelled: bool) -> tuple[Total, int | None]:
    """After a down payment or a discount, less is to be paid than the total that the tax belongs to."""
    gross = taxes.largest_price
    if labelled and gross > best.cents and (vat := taxes.within(gross)):
        # No sum has a label, or only the net sum has, or the sum at one of several rates.
        rest, own = gross - best.cents, taxes.within(best.cents)
        if rest in (gross, vat) or (own and taxes.within(rest) == vat - own):
            return best._replace(cents=gross), vat
    larger = [total for total in totals if total.cents > best.cents][:_MOST_TOTALS]
    for total in (best, *larger):
        if (vat := taxes.within(total.cents)) is not None and (vat or total is best):
            return total, vat
    return best, None


def _money(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)
