"""What history keeps: sources, their documents, and the files that those lie in."""

import datetime as dt
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from umbenenner_domain.fields import Direction, Engine, Fields, Kind
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.period import Period
from umbenenner_domain.reasons import Reason
from umbenenner_domain.search.ranks import Rank
from umbenenner_domain.search.transcript import Transcript

_joined = lru_cache(maxsize=1024)(Path.joinpath)  # each stage asks for a document's path


class Status(StrEnum):
    """Of a document or, where it has none, of a source."""

    FILED = "filed"
    REVIEW = "review"
    DUPLICATE = "duplicate"
    WAITING = "waiting"
    FAILED = "failed"
    UNDONE = "undone"
    GONE = "gone"  # a later version took its place, or the file vanished before it was filed
    REMOVED = "removed"  # the user deleted it, or moved it out of the target
    DISCARDED = "discarded"
    SKIPPED = "skipped"  # it was read, and holds no document


RUN_STATUSES = (Status.FILED, Status.REVIEW, Status.DUPLICATE, Status.WAITING, Status.FAILED)
IN_TARGET = (Status.FILED, Status.REVIEW)
OF_DOCUMENTS = (*IN_TARGET, Status.UNDONE, Status.GONE, Status.REMOVED, Status.DISCARDED)
OF_SOURCES = (Status.DUPLICATE, Status.WAITING, Status.FAILED, Status.SKIPPED, Status.UNDONE, Status.GONE)


class SourceStatus(StrEnum):
    TAKEN = "taken"  # its documents say the rest
    ADOPTED = "adopted"  # it never arrived: it is the file of its document, which the user had kept already
    DUPLICATE = "duplicate"
    WAITING = "waiting"
    FAILED = "failed"
    SKIPPED = "skipped"
    UNDONE = "undone"
    GONE = "gone"


FINISHED = (SourceStatus.TAKEN, SourceStatus.DUPLICATE)
TROUBLED = (SourceStatus.WAITING, SourceStatus.FAILED)


class Presence(StrEnum):
    """Whether a source still lies where it arrived."""

    KEPT = "kept"
    LEAVING = "leaving"  # to be removed, once it is surely finished and its copy is verified
    MOVED = "moved"  # we removed it
    VANISHED = "vanished"  # somebody else removed or replaced it


PRESENT = (Presence.KEPT, Presence.LEAVING)


class FileStamp(NamedTuple):
    """How a file is recognised without opening it. The path is a string, since a listing makes very many."""

    path: str
    size: int
    mtime_ns: int


@dataclass(frozen=True, slots=True)
class Target:
    """A target folder that has been used. `mount` is the mount point that it lay on.

    `missed` says that a run found no folder there, and none has come since.
    """

    path: Path
    mount: Path
    missed: bool = False


@dataclass(frozen=True, slots=True)
class Inbox:
    """A source folder that has been used, and the mount point that it lay on."""

    path: Path
    mount: Path


@dataclass(frozen=True, slots=True)
class Source:
    """Bytes that arrived for one target folder. `inbox` is None for a file that was given by itself.

    `sha256` is empty while the file is incomplete. `seen_at` is when it was first seen with this size and time.
    A failed source without `retry_at` has failed for good; `passwords_tried` is a fingerprint.
    `original` keeps its bytes in the target, where its documents are made from them.
    """

    id: int
    target: Path
    inbox: Path | None
    path: Path
    size: int
    mtime_ns: int
    seen_at: dt.datetime
    updated_at: dt.datetime
    sha256: str = ""
    status: SourceStatus = SourceStatus.WAITING
    presence: Presence = Presence.KEPT
    reasons: tuple[Reason, ...] = ()
    failures: int = 0
    retry_at: dt.datetime | None = None
    passwords_tried: str = ""
    original: "FiledFile | None" = None

    @property
    def stamp(self) -> FileStamp:
        return FileStamp(str(self.path), self.size, self.mtime_ns)

    @property
    def in_place(self) -> bool:
        return self.inbox == self.target


@dataclass(frozen=True, slots=True)
class FiledFile:
    """A file in a target. `path` is relative to that, with forward slashes. `by_hand` says that the user chose it.

    One that has gained a text layer still starts with the `bare` bytes that were filed.
    """

    path: str
    sha256: str
    size: int
    by_hand: bool = False
    bare_sha256: str | None = None
    bare_size: int | None = None

    @property
    def bare(self) -> "FiledFile":
        """As it was filed."""
        return FiledFile(self.path, self.bare_sha256 or self.sha256, self.bare_size or self.size, self.by_hand)


@dataclass(frozen=True, slots=True)
class Document:
    """One letter or invoice. `member`, `pages`, `cuts` and `left_out` are as its `Piece` had them.

    `pages` is None where they are not known. `companion` is the XML beside its PDF.
    Sources and documents are numbered from one sequence, and a source's first document shares its number.
    A removed or discarded document keeps its `file`, by which it is known when it comes back.
    """

    id: int
    source: Source
    status: Status
    updated_at: dt.datetime
    file: FiledFile | None = None
    fields: Fields = field(default_factory=Fields)
    engine: Engine | None = None
    reasons: tuple[Reason, ...] = ()
    confidence: float | None = None
    pages: tuple[int, ...] | None = None
    member: int = 0
    cuts: tuple[int, ...] = ()
    left_out: tuple[int, ...] = ()
    companion: FiledFile | None = None

    @property
    def is_whole(self) -> bool:
        """Whether its PDF is the source, byte for byte, but for a text layer after those."""
        return self.file is not None and self.file.bare.sha256 == self.source.sha256

    @property
    def adopted(self) -> bool:
        """Nothing moves, changes or removes its file."""
        return self.source.status is SourceStatus.ADOPTED

    @property
    def may_be_cut(self) -> bool:
        is_ours = self.status in IN_TARGET and not (self.adopted or self.companion)
        return is_ours and (self.pages is None or len(self.pages) > 1)

    @property
    def own_cuts(self) -> tuple[int, ...]:
        """By the page numbers of its own PDF."""
        return tuple(at for at, page in enumerate(self.pages or (), 1) if page in self.cuts)

    @property
    def companion_path(self) -> Path | None:
        return self.source.target / self.companion.path if self.companion else None

    @property
    def original(self) -> Path | None:
        """Where the bytes that its PDF was made from are kept. Those of an XML invoice are its companion."""
        if self.companion and self.companion.sha256 == self.source.sha256:
            return self.companion_path
        return self.source.target / self.source.original.path if self.source.original else None

    @property
    def path(self) -> Path | None:
        return _joined(self.source.target, self.file.path) if self.file else None


@dataclass(frozen=True, slots=True)
class SourceEntry:
    """A source without documents, as a line of the history. A duplicate shows the document that it is a `copy_of`."""

    source: Source
    copy_of: Document | None = None

    @property
    def id(self) -> int:
        return self.source.id

    @property
    def status(self) -> Status:
        return Status(self.source.status)

    @property
    def updated_at(self) -> dt.datetime:
        return self.source.updated_at

    @property
    def reasons(self) -> tuple[Reason, ...]:
        return self.source.reasons

    @property
    def file(self) -> FiledFile | None:
        return self.copy_of.file if self.copy_of else None

    @property
    def path(self) -> Path | None:
        return self.copy_of.path if self.copy_of else None

    @property
    def fields(self) -> Fields:
        return self.copy_of.fields if self.copy_of else Fields()

    @property
    def engine(self) -> Engine | None:
        return self.copy_of.engine if self.copy_of else None

    @property
    def confidence(self) -> float | None:
        return self.copy_of.confidence if self.copy_of else None


HistoryEntry = Document | SourceEntry


@dataclass(frozen=True, slots=True)
class Details:
    """How a document was named, and the text that was read. A protected PDF leaves no text.

    `transcript` is only written. Without one, what is stored stays, and a new document is left to reading on.
    """

    naming: Naming
    text: str
    page_count: int | None = None
    transcript: Transcript | None = field(default=None, compare=False)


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
    DISCARD = "discard"
    SPLIT = "split"
    JOIN = "join"
    SENDERS = "senders"
    ADOPT = "adopt"
    INDEX = "index"
    UNDO = "undo"


@dataclass(frozen=True, slots=True)
class Run:
    """A run that changed something. Undo could still take back so many `changes`, to so many `documents`."""

    id: int
    kind: RunKind
    started_at: dt.datetime
    changes: int
    undone: bool
    documents: int


@dataclass(frozen=True, slots=True)
class Query:
    """Newest first. `words` are the domain's wishes, met as well as `rank` says, or at all. `before` is an id.

    With `kinds`, `senders`, a `period`, a `direction`, a `client` or `undated`, only documents match.
    """

    words: str = ""
    statuses: tuple[Status, ...] = ()
    kinds: tuple[Kind, ...] = ()
    senders: tuple[str, ...] = ()
    period: Period | None = None
    direction: Direction | None = None
    target: Path | None = None
    before: int | None = None
    limit: int = 200
    rank: Rank | None = None
    inbox: Path | None = None
    client: str | None = None
    ids: tuple[int, ...] | None = None
    undated: bool = False

    @property
    def listed(self) -> tuple[Status, ...]:
        """What was skipped is listed only when it is asked for."""
        return self.statuses or tuple(status for status in Status if status is not Status.SKIPPED)

    @property
    def document_statuses(self) -> tuple[Status, ...]:
        """A document that gave way, as by a split or a join, is no hit: what took its place has its text."""
        unwanted = Status.GONE if self.words and not self.statuses else None
        return tuple(status for status in self.listed if status in OF_DOCUMENTS and status is not unwanted)

    @property
    def source_statuses(self) -> tuple[Status, ...]:
        """Those with which a source without documents matches. It has a name, but no text."""
        return tuple(status for status in self.listed if status in OF_SOURCES and self.rank in (None, Rank.NAMED))


@dataclass(frozen=True, slots=True)
class SenderEntry:
    name: str
    documents: int
    learned: bool
    folder: str | None = None
