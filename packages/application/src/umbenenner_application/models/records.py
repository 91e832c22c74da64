"""What is kept of each request. Money is in euros, and a cost of None is unknown."""

import datetime as dt
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import NamedTuple


class Tokens(NamedTuple):
    """`input` does not include the cache tokens."""

    input: int = 0
    output: int = 0
    cache_read: int = 0
    cache_write: int = 0


class Outcome(StrEnum):
    ANSWERED = "answered"
    CUT_OFF = "cut_off"
    REFUSED = "refused"
    UNUSABLE = "unusable"
    UNANSWERED = "unanswered"


@dataclass(frozen=True, slots=True)
class ModelRequest:
    """One request that the provider may charge for. The sample letter has no `sha256`."""

    sha256: str
    at: dt.datetime
    provider: str
    model: str
    tokens: Tokens
    cost: Decimal | None
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Usage:
    """One model in one `month`, such as 2026-03. `cost` is that of the priced requests; `unpriced` counts the rest."""

    month: str
    provider: str
    model: str
    requests: int
    tokens: Tokens
    cost: Decimal | None
    unpriced: int = 0


@dataclass(frozen=True, slots=True)
class Estimate:
    """What a run would do. Of its `documents`, `requests` would be sent and `stored` are answered already.

    `model` is None for offline. `budget_left` is what remains of this month's budget before the run.
    `obstacle` says why the run would stop without sending anything.
    """

    model: str | None
    documents: int
    requests: int
    stored: int
    tokens: Tokens
    cost: Decimal | None
    budget_left: Decimal
    obstacle: str | None = None


def month_of(moment: dt.datetime) -> str:
    return f"{moment:%Y-%m}"
