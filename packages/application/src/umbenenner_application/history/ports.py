"""What the application needs from the database. Safe to call from any thread; a fault raises `Unavailable`."""

import datetime as dt
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from umbenenner_application.filing.changes import Change
from umbenenner_application.history.records import (
    Archive,
    Attempt,
    AttemptResult,
    Details,
    Document,
    FileStamp,
    Query,
    Run,
    RunKind,
    SenderEntry,
    SourceState,
    Status,
)
from umbenenner_domain.senders.knowledge import Lesson, Sighting


class DocumentsPort(Protocol):
    def get(self, document_id: int) -> Document | None: ...

    def details(self, document_id: int) -> Details | None: ...

    def attempts(self, document_id: int) -> list[Attempt]: ...

    def search(self, query: Query) -> list[Document]: ...

    def count(self, status: Status) -> int: ...

    def at(self, path: Path) -> list[Document]:
        """Those with this source or target, newest first."""

    def finished(self, archive: Path) -> set[FileStamp]:
        """The sources, not removed, of the documents with a status in `FINISHED`."""

    def filed_paths(self, archive: Path) -> set[str]:
        """Where the filed and reviewed documents lie."""

    def unfinished(self, archive: Path) -> list[Document]:
        """What waits, failed or was undone."""

    def leaving(self, archive: Path) -> list[Document]:
        """What is in the target while its source is still to be removed."""

    def related(self, archive: Path, sha256: str, source: Path) -> list[Document]:
        """Those with these bytes or this source, newest first, less what is gone."""

    def alike(self, document: Document) -> list[tuple[Document, str]]:
        """A few in its archive with its sender, date and number, each with its text."""

    def save(self, document: Document, details: Details | None = None) -> Document:
        """Store a document whose state changed without a change on disk. The result has an id."""

    def add_attempt(self, run_id: int, document: Document, result: AttemptResult) -> None: ...

    def note_source(self, documents: Sequence[Document], state: SourceState) -> None:
        """Store this state and each document's modification time, and nothing else."""


class JournalPort(Protocol):
    def archive(self, path: Path) -> Archive | None: ...

    def save_archive(self, archive: Archive, /) -> None: ...

    def begin_run(self, kind: RunKind, at: dt.datetime) -> int: ...

    def runs(self, limit: int) -> list[Run]:
        """The latest runs with changes to take back, newest first, less those of undo itself."""

    def mark_undone(self, run_id: int) -> None: ...

    def intend(self, run_id: int, changes: Sequence[Change]) -> list[Change]:
        """Durably record what is about to happen. Changes and documents get ids; a new document waits."""

    def complete(self, changes: Sequence[Change]) -> None:
        """In one transaction: store each `after` and lesson, a filing's attempt, and what `reverts` takes back.

        A filing's `before` is gone. Another document that was filed at the same path counts as removed.
        """

    def abandon(self, change: Change, /) -> None: ...

    def pending(self) -> list[Change]: ...

    def changes(self, run_id: int) -> list[Change]:
        """The completed changes of a run that were not taken back, newest first."""

    def filing_of(self, document_id: int) -> Change | None:
        """The completed change that filed this document, unless it was taken back."""


class SendersPort(Protocol):
    def lessons(self) -> list[Lesson]:
        """Oldest first."""

    def sightings(self) -> frozenset[Sighting]:
        """Under which senders the identifiers of the lessons have been filed."""

    def recurring_recipients(self) -> list[str]:
        """Recipients of recent documents from at least three senders, commonest first."""

    def spelling(self, sender: str) -> str | None:
        """How this sender is spelled on what is filed."""

    def all(self) -> list[SenderEntry]:
        """By name."""

    def rename(self, old: str, lesson: Lesson) -> None:
        """Give the lessons of `old` to the sender of this lesson, and add it."""

    def forget(self, sender: str) -> None: ...
