"""The fields that a file name is made of."""

import datetime as dt
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum


class Kind(StrEnum):
    INVOICE = "invoice"
    CREDIT_NOTE = "credit_note"
    RECEIPT = "receipt"
    REMINDER = "reminder"
    OFFER = "offer"
    ORDER = "order"
    DELIVERY_NOTE = "delivery_note"
    STATEMENT = "statement"
    CONTRACT = "contract"
    NOTICE = "notice"
    PAYSLIP = "payslip"
    CERTIFICATE = "certificate"
    LETTER = "letter"
    OTHER = "other"


class Direction(StrEnum):
    """What the user wrote goes `out`, and has its recipient as the `sender`."""

    IN = "in"
    OUT = "out"


class Engine(StrEnum):
    """Who chose the fields."""

    EINVOICE = "einvoice"
    OFFLINE = "offline"
    ANTHROPIC = "anthropic"
    OPENAI = "openai"
    USER = "user"


@dataclass(frozen=True, slots=True)
class Fields:
    """What is known of a document. An unknown field is None. `currency` is an ISO 4217 code.

    `amount` is the gross total. `net` and `vat` are known together or not at all, and add up to it.
    """

    date: dt.date | None = None
    sender: str | None = None
    kind: Kind | None = None
    title: str | None = None
    number: str | None = None
    amount: Decimal | None = None
    currency: str | None = None
    concerns: str | None = None
    direction: Direction = Direction.IN
    net: Decimal | None = None
    vat: Decimal | None = None
    due: dt.date | None = None

    def filled_from(self, other: "Fields") -> "Fields":
        """With those figures of another reading that are missing here, and that fit what is known."""
        fields = replace(self, number=self.number or other.number)
        if self.amount in (None, other.amount) and self.net is None:
            currency = self.currency or other.currency
            fields = replace(fields, amount=other.amount, currency=currency, net=other.net, vat=other.vat)
        return replace(fields, due=self.due or other.due) if self.date == other.date else fields

    def read_on(self, first: "Fields", fuller: "Fields") -> "Fields":
        """Filled from a `fuller` reading than the `first`. What the user has typed or taken out since then stays so.

        A total that no tax confirmed may have been a subtotal: it gives way to a confirmed or a larger one.
        """
        if first.number:
            fuller = replace(fuller, number=None)
        if first.amount is not None and self.amount is None:
            fuller = replace(fuller, amount=None, currency=None, net=None, vat=None)
        guessed = self.amount if self.amount == first.amount and self.vat is None else None
        if guessed and fuller.amount and (fuller.vat is not None or abs(fuller.amount) > abs(guessed)):
            return replace(self, amount=None).filled_from(fuller)
        return self.filled_from(fuller)

    def changed_from(self, before: "Fields") -> "Fields":
        """Without what rested on an amount or a date that has been replaced."""
        fields = self if self.amount == before.amount else replace(self, net=None, vat=None)
        return fields if before.date in (None, self.date) else replace(fields, due=None)
