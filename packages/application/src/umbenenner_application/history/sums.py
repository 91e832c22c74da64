"""What some documents add up to, in the window and in an export alike."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal

from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.queries import PROBABLE_DUPLICATE
from umbenenner_application.history.records import IN_TARGET, Query, Status
from umbenenner_domain.charges import doubles_among, signed
from umbenenner_domain.fields import Direction


@dataclass(frozen=True, slots=True)
class Sum:
    """`ids` are those of the documents that are filed or in review, and `amounts` are by direction and currency.

    `doubles` repeat another, and are left out.
    """

    ids: tuple[int, ...]
    amounts: Mapping[tuple[Direction, str], Decimal]
    without_amount: int = 0
    doubles: frozenset[int] = frozenset()


def sum_of(history: HistoryPort, query: Query) -> Sum:
    statuses = in_target(query)
    charges = history.charges(replace(query, statuses=statuses)) if statuses else []
    held = {charge.id for charge in charges if charge.held}
    # A second scan counts where the first has been discarded since.
    doubles = held & history.following_alike(Status.REVIEW, PROBABLE_DUPLICATE, IN_TARGET) if held else set()
    doubles |= doubles_among(charge for charge in charges if charge.id not in doubles)
    single = [charge for charge in charges if charge.id not in doubles]
    amounts: dict[tuple[Direction, str], Decimal] = defaultdict(Decimal)
    for charge in single:
        if charge.amount is not None:
            amounts[charge.direction, charge.currency or ""] += signed(charge.kind, charge.amount)
    without_amount = sum(charge.amount is None for charge in single)
    return Sum(tuple(charge.id for charge in charges), dict(amounts), without_amount, frozenset(doubles))


def in_target(query: Query) -> tuple[Status, ...]:
    """Those of its statuses that a document with a PDF in the target has."""
    return tuple(status for status in query.statuses or IN_TARGET if status in IN_TARGET)
