"""One entry of the journal."""

from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

from umbenenner_application.history.records import Details, Document
from umbenenner_domain.senders.knowledge import Lesson


class Action(StrEnum):
    FILE = "file"  # write the content to the destination
    REPLACE = "replace"  # the same, over the partial copy that `before` describes
    RENAME = "rename"  # move the file from origin to destination; the two may be equal
    WITHDRAW = "withdraw"  # remove the origin, once the destination holds the same bytes


@dataclass(frozen=True, slots=True)
class Change:
    """One step on disk, and the document as it is once the step is done.

    `content` is written to `temporary` first. It and `details` are absent from a change read from the journal.
    `reverts` is the id of the change that this one takes back.
    """

    action: Action
    after: Document
    destination: Path
    origin: Path | None = None
    before: Document | None = None
    temporary: Path | None = None
    content: bytes | None = field(default=None, repr=False)
    details: Details | None = None
    lesson: Lesson | None = None
    reverts: int | None = None
    id: int = 0
    run_id: int = 0

    @property
    def stays(self) -> bool:
        """On Windows, paths that differ in letter case are equal, but their names are not."""
        return self.origin is not None and (self.origin, self.origin.name) == (self.destination, self.destination.name)
