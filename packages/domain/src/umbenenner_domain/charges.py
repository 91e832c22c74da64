"""What goes into a sum: each bill once, and a credit note as negative."""

import datetime as dt
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import NamedTuple

from umbenenner_domain.fields import Direction, Engine, Kind

BILLS = (Kind.INVOICE, Kind.CREDIT_NOTE, Kind.RECEIPT)


class Charge(NamedTuple):
    """What a sum needs of a document. `sha256` is that of its PDF as it was filed, and `sender` is a `sender_key`."""

    id: int
    sha256: str
    held: bool
    engine: Engine | None
    date: dt.date | None
    sender: str | None
    number: str | None
    amount: Decimal | None
    currency: str | None
    kind: Kind | None
    direction: Direction


def signed(kind: Kind | None, gross: Decimal, part: Decimal | None = None) -> Decimal:
    """The total, or a part of it such as its VAT. A credit note lowers a sum, whichever sign it prints."""
    amount = gross if part is None else part
    return -amount if kind is Kind.CREDIT_NOTE and gross > 0 and amount else amount


def doubles_among(charges: Iterable[Charge]) -> set[int]:
    """The ids of those that repeat another. The best known of them counts, or else the earliest."""
    seen: set[object] = set()
    doubles = set()
    for charge in sorted(charges, key=_doubt):
        marks = set(_marks(charge))
        if not seen.isdisjoint(marks):
            doubles.add(charge.id)
        seen |= marks
    return doubles


def _doubt(charge: Charge) -> tuple[int, ...]:
    by = charge.engine
    return charge.amount is None, charge.held, by is not Engine.USER, by is not Engine.EINVOICE, charge.id


def _marks(charge: Charge) -> Iterator[object]:
    """One invoice may come as XML and as PDF, or be downloaded twice. Two tickets of one day have no number."""
    yield charge.sha256
    if charge.sender and charge.date and charge.number and charge.amount is not None:
        number = "".join(filter(str.isalnum, charge.number)).casefold()
        yield charge.sender, charge.direction, charge.kind, charge.date, number, signed(charge.kind, charge.amount)
