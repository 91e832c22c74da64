"""What some documents add up to, in the window and in an export alike."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal

from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.queries import every_document, held_as_second_scan
from umbenenner_application.history.records import IN_TARGET, Document, Query, Status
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
    held = tuple(charge.id for charge in charges if charge.held)
    reviews = every_document(history, Query(statuses=(Status.REVIEW,), ids=held)) if held else ()
    doubles = {document.id for document in reviews if _follows_a_first_scan(history, document)}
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


def _follows_a_first_scan(history: HistoryPort, document: Document) -> bool:
    """Not where the first has been discarded since."""
    return held_as_second_scan(document) and (history.first_alike(document, IN_TARGET) or document.id) < document.id
