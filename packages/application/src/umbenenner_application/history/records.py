"""What history keeps."""

import datetime as dt
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from umbenenner_domain.fields import Engine, Fields, Kind
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.reasons import Reason


class Status(StrEnum):
    FILED = "filed"
    REVIEW = "review"
    DUPLICATE = "duplicate"
    WAITING = "waiting"
    FAILED = "failed"
    UNDONE = "undone"
    GONE = "gone"  # a later version took its place, or the file vanished before it was filed
    REMOVED = "removed"  # the user deleted it from the review folder, or filed it by hand


RUN_STATUSES = (Status.FILED, Status.REVIEW, Status.DUPLICATE, Status.WAITING, Status.FAILED)
IN_TARGET = (Status.FILED, Status.REVIEW)
FINISHED = (*IN_TARGET, Status.DUPLICATE, Status.REMOVED)


class SourceState(StrEnum):
    KEPT = "kept"
    LEAVING = "leaving"  # to be removed, once it is quiet and its copy is verified
    REMOVED = "removed"


class FileStamp(NamedTuple):
    """How a file is recognised without opening it. The path is a string, since a listing makes very many."""

    path: str
    size: int
    mtime_ns: int


@dataclass(frozen=True, slots=True)
class Document:
    """One file from a source, and what became of it in one target folder (`archive`).

    `id` is 0 until it is stored. `sha256` is empty while the file is incomplete. A duplicate's `target` is
    the filed copy. A failed document without `retry_at` has failed for good; `passwords_tried` is a fingerprint.
    `in_place` says that source and target folder were the same.
    """

    archive: Path
    source: Path
    size: int
    mtime_ns: int
    sha256: str
    status: Status
    updated_at: dt.datetime
    id: int = 0
    target: Path | None = None
    fields: Fields = field(default_factory=Fields)
    engine: Engine | None = None
    reasons: tuple[Reason, ...] = ()
    source_state: SourceState = SourceState.KEPT
    failures: int = 0
    retry_at: dt.datetime | None = None
    passwords_tried: str = ""
    in_place: bool = False

    @property
    def stamp(self) -> FileStamp:
        return FileStamp(str(self.source), self.size, self.mtime_ns)


@dataclass(frozen=True, slots=True)
class Details:
    """How a document was named, and the text that was read. A protected PDF leaves no text."""

    naming: Naming
    text: str


class AttemptResult(StrEnum):
    SUCCESS = "SUCCESS"
    FAILED_RETRYABLE = "FAILED_RETRYABLE"
    FAILED_FINAL = "FAILED_FINAL"


@dataclass(frozen=True, slots=True)
class Attempt:
    run_id: int
    at: dt.datetime
    result: AttemptResult
    engine: Engine | None
    reasons: tuple[Reason, ...]


class RunKind(StrEnum):
    RUN = "run"
    CORRECT = "correct"
    RENAME = "rename"
    UNDO = "undo"


@dataclass(frozen=True, slots=True)
class Run:
    """A run that changed something. `changes` counts what undo could still take back."""

    id: int
    kind: RunKind
    started_at: dt.datetime
    changes: int
    undone: bool


@dataclass(frozen=True, slots=True)
class Archive:
    """A target folder that has been used. `mount` is the mount point that it lay on.

    `surveyed` says that one run has gone through, comparing its documents with the PDFs that were there before.
    """

    path: Path
    mount: Path
    surveyed: bool = False


@dataclass(frozen=True, slots=True)
class Query:
    """Newest first. Each word must start a word of the names, the fields or the text. `before` is an id."""

    words: str = ""
    statuses: tuple[Status, ...] = ()
    kind: Kind | None = None
    sender: str | None = None
    year: int | None = None
    before: int | None = None
    limit: int = 200


@dataclass(frozen=True, slots=True)
class SenderEntry:
    name: str
    documents: int
    learned: bool
