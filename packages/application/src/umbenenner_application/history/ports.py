"""What the application reads from the database. Safe to call from any thread; a fault raises `Unavailable`.

These only select. Which statuses count for what is the caller's rule.
"""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from umbenenner_application.history.overview import Counts, Order
from umbenenner_application.history.records import (
    Attempt,
    Details,
    Document,
    HistoryEntry,
    Presence,
    Query,
    Source,
    SourceStatus,
    Status,
)
from umbenenner_domain.charges import Charge
from umbenenner_domain.learning.teachings import Teaching
from umbenenner_domain.senders.knowledge import Identifier, Sighting


class HistoryPort(Protocol):
    """Each list is newest first."""

    def last_id(self) -> int:
        """The highest number of a source or document, or 0."""

    def document(self, document_id: int) -> Document | None: ...

    def details(self, document_id: int) -> Details | None: ...

    def attempts(self, source_id: int) -> list[Attempt]:
        """Oldest first."""

    def search(self, query: Query) -> list[HistoryEntry]:
        """Documents, and the sources that have none. No duplicate has its `copy_of` yet."""

    def ordered(self, query: Query, order: Order, start: int) -> list[int]:
        """The ids of the matches of any rank in this order, `query.limit` of them, without the first `start`."""

    def counts_for(self, query: Query) -> Counts: ...

    def charges(self, query: Query) -> list[Charge]:
        """Of all matches that have a file, oldest first."""

    def count(self, status: Status) -> int: ...

    def sources(
        self, target: Path, statuses: Collection[SourceStatus], presences: Collection[Presence], /
    ) -> list[Source]: ...

    def stamps(
        self, target: Path, statuses: Collection[SourceStatus], presences: Collection[Presence], /
    ) -> set[tuple[str, int, int]]:
        """Those of `sources`, as plain tuples: they equal a `FileStamp`, and are much quicker to make."""

    def sources_like(self, target: Path, path: Path, sha256: str | None, /) -> list[Source]:
        """Those at this path or with these bytes."""

    def documents_of(self, source_ids: Sequence[int]) -> list[Document]: ...

    def documents_at(self, target: Path, paths: Sequence[str], /) -> list[Document]:
        """Those whose file has one of these relative paths."""

    def documents_with(self, sha256: str) -> list[Document]:
        """Those whose file or companion has this hash, or had it before its text layer, in any target."""

    def filed_paths(self, target: Path, statuses: Collection[Status], /) -> set[str]:
        """Of their files and companions, relative to the target."""

    def alike(self, document: Document, statuses: Collection[Status], limit: int) -> list[Document]:
        """Those in its target with its sender, in any spelling, its date and its number."""

    def following_alike(self, status: Status, code: str, statuses: Collection[Status]) -> set[int]:
        """The ids of those with this status and reason that an older one, with one of the `statuses`, is alike to."""


class Taught(NamedTuple):
    """`run_id` is None for a sender that was renamed before that could be undone.

    `studied` is the target whose files taught it.
    """

    teaching: Teaching
    run_id: int | None
    run_undone: bool
    studied: Path | None = None


class Addressed(NamedTuple):
    recipient: str
    sender: str


class SendersPort(Protocol):
    def teachings(self) -> list[Taught]:
        """Those of the completed changes that no change has reverted, oldest first."""

    def sightings(self, identifiers: Collection[Identifier], status: Status) -> frozenset[Sighting]:
        """The senders of the documents on which these were found."""

    def addressed(self, status: Status, latest: int) -> list[Addressed]:
        """One for each of the latest documents that has a recipient and a sender."""

    def first_spelling(self, sender: str, status: Status) -> str | None:
        """On the oldest document of this sender, in any spelling."""

    def counts(self, statuses: Collection[Status]) -> list[tuple[str, int]]:
        """For each sender, its spelling on the oldest document and the number of its documents."""
