"""The history at a glance: in what order it is listed, and how much there is of what."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from umbenenner_application.history.records import Status
from umbenenner_domain.fields import Direction, Kind


class Column(Enum):
    STATUS = auto()
    DATE = auto()
    SENDER = auto()
    TITLE = auto()
    KIND = auto()
    AMOUNT = auto()


class Order(NamedTuple):
    """Entries without a value come last either way, and equal ones newest first."""

    column: Column
    descending: bool = False


class Quarter(NamedTuple):
    year: int
    number: int


@dataclass(frozen=True, slots=True)
class Counts:
    """`total` entries match a query. Each mapping counts as if the query had no filter of its sort."""

    total: int = 0
    statuses: Mapping[Status, int] = field(default_factory=dict)
    senders: Mapping[str, int] = field(default_factory=dict)
    quarters: Mapping[Quarter, int] = field(default_factory=dict)
    kinds: Mapping[Kind, int] = field(default_factory=dict)
    directions: Mapping[Direction, int] = field(default_factory=dict)
    inboxes: Mapping[Path, int] = field(default_factory=dict)
    clients: Mapping[str, int] = field(default_factory=dict)
    undated: int = 0
