"""A PDF that only wants its password is recorded as failed. To the user it waits for review."""

from collections import Counter
from collections.abc import Mapping

from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.queries import every_page
from umbenenner_application.history.records import HistoryEntry, Query, Status
from umbenenner_application.reading.ports import NEEDS_PASSWORD


def needs_password(entry: HistoryEntry) -> bool:
    return any(reason.code == NEEDS_PASSWORD for reason in entry.reasons)


def is_locked(entry: HistoryEntry) -> bool:
    return entry.status is Status.FAILED and needs_password(entry)


def count_locked(history: HistoryPort) -> int:
    return sum(is_locked(entry) for page in every_page(history, Query(statuses=(Status.FAILED,))) for entry in page)


def shown_status(entry: HistoryEntry) -> Status:
    return Status.REVIEW if is_locked(entry) else entry.status


def shown_counts(counts: Mapping[Status, int], locked: int) -> Counter[Status]:
    """By `shown_status`, where so many of the failed are `locked`."""
    shown = Counter(counts)
    shown.update({Status.REVIEW: locked, Status.FAILED: -locked})
    return shown
