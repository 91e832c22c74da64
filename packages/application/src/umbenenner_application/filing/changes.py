"""A change: some steps on disk, and what history says once they are done."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from umbenenner_application.history.records import (
    AttemptResult,
    Details,
    Document,
    FileStamp,
    HistoryEntry,
    Source,
    SourceEntry,
    Status,
)
from umbenenner_domain.learning.teachings import Teaching


@dataclass(frozen=True, slots=True)
class Write:
    """A new file, by way of `temporary`. It may take the place of a file with the hash `over`, and of no other.

    `content` is absent from a step that is read from the journal. `made_from` is the hash of the file `like`, where
    this one can be made from that again.
    """

    path: Path
    sha256: str
    like: FileStamp
    content: bytes = field(default=b"", repr=False)
    over: str | None = None
    temporary: Path | None = None
    made_from: str | None = None


@dataclass(frozen=True, slots=True)
class Move:
    path: Path
    origin: Path


@dataclass(frozen=True, slots=True)
class Remove:
    """Only while `keeper` holds the same bytes, or those with the hash `made_from`, which this file was made from.

    With `recycle` the file goes to the bin, which then is the keeper.
    """

    path: Path
    keeper: Path
    sha256: str
    recycle: bool = False
    made_from: str | None = None


Step = Write | Move | Remove


class Action(StrEnum):
    """What a change means, and so how it is taken back."""

    NOTE = "note"  # only history changes, to agree with the disk. There is nothing to take back
    FILE = "file"
    RENAME = "rename"  # other fields, another path, or both
    DISCARD = "discard"
    ADOPT = "adopt"
    RECUT = "recut"  # documents of one source give way to others with the same pages
    TEACH = "teach"
    LAYER = "layer"  # a scan gains its text. It goes with the PDF, and is not taken back by itself
    REVERT = "revert"


@dataclass(frozen=True, slots=True)
class Change:
    """It has happened once its first `Remove` has or, without one, its last step.

    `sources` and `documents` are stored then.
    `before` is the first document as it was. `details` are by document id; they and `teaching` are absent from a
    change that is read from the journal. `reverts` is the id of the change that this one takes back.
    `studied` is the target whose files gave the teaching.
    """

    action: Action
    steps: tuple[Step, ...] = ()
    sources: tuple[Source, ...] = ()
    documents: tuple[Document, ...] = ()
    before: Document | None = None
    details: Mapping[int, Details] = field(default_factory=dict)
    attempt: AttemptResult | None = None
    teaching: Teaching | None = None
    studied: Path | None = None
    reverts: int | None = None
    id: int = 0
    run_id: int = 0

    @property
    def entry(self) -> HistoryEntry:
        """What the change is about. A teaching by itself has none."""
        return self.documents[0] if self.documents else SourceEntry(self.sources[0])

    @property
    def document_count(self) -> int:
        """Without those that only give way."""
        return sum(document.status is not Status.GONE for document in self.documents)

    @property
    def target(self) -> Path | None:
        return self.entry.source.target if self.documents or self.sources else self.studied


def moves(before: Document, after: Document) -> tuple[Step, ...]:
    """Of its companion and its PDF. On Windows, paths that differ in letter case are equal, but their names are not."""
    pairs = ((before.companion_path, after.companion_path), (before.path, after.path))
    return tuple(Move(new, old) for old, new in pairs if old and new and (old, old.name) != (new, new.name))


def renaming(before: Document, after: Document) -> Change:
    return Change(Action.RENAME, moves(before, after), documents=(after,), before=before)


def noting(*sources: Source) -> Change:
    return Change(Action.NOTE, sources=sources)
