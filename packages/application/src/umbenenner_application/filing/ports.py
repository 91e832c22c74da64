"""What filing needs from folders, the recycle bin, locks and the database."""

import datetime as dt
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from umbenenner_application.errors import Unavailable
from umbenenner_application.filing.changes import Change
from umbenenner_application.history.records import FileStamp, Inbox, Run, RunKind, Source, Target


class NameTaken(Unavailable):
    """Something appeared at the destination after it was chosen."""


class Listing(NamedTuple):
    """`others` are the paths of the files that were not asked for, and `unread` those of the subfolders left out."""

    files: list[FileStamp]
    others: list[str]
    unread: list[str]


class FoldersPort(Protocol):
    """A fault raises `Unavailable`, with the action and the path in its message."""

    def resolve(self, path: Path) -> Path:
        """The one absolute spelling of a path, without links."""

    def is_folder(self, path: Path) -> bool: ...

    def is_writable(self, folder: Path) -> bool: ...

    def mount_of(self, folder: Path) -> Path: ...

    def create_folder(self, folder: Path, inside: Path) -> None:
        """Create what is missing of `folder` below `inside`, which must exist."""

    def remove_empty(self, folder: Path, inside: Path) -> None:
        """Remove `folder` and its parents below `inside`, as far as they are empty."""

    def list_pdfs(self, folder: Path, recursive: bool, skip: Iterable[Path] = ()) -> list[FileStamp]:
        """Regular, visible PDF files, in no order. `skip` names subfolders to leave out."""

    def list_folder(self, folder: Path, recursive: bool, skip: Iterable[Path], suffixes: tuple[str, ...]) -> Listing:
        """As `list_pdfs`, for these suffixes in any letter case. An empty subfolder does not count as unread."""

    def names_in(self, folder: Path) -> list[str]:
        """Every name in a folder. A missing folder has none."""

    def stamp(self, path: Path) -> FileStamp | None:
        """None where there is no regular file."""

    def last_touched(self, path: Path) -> float:
        """When the file was last written to or put in its place, in seconds since the epoch."""

    def time_in(self, folder: Path) -> float:
        """The time that a file written there now would get. On a share, that is by the server's clock."""

    def load(self, file: FileStamp) -> bytes | None:
        """The file's bytes, or None where it no longer is as stamped."""

    def digest(self, path: Path) -> str | None:
        """The SHA-256, or None where there is no regular file."""

    def is_one_entry(self, path: Path, other: Path) -> bool:
        """Whether removing one path could take the other with it."""

    def is_one_file(self, path: Path, other: Path) -> bool:
        """Whether both paths exist and lead to the same file or folder, hard links included."""

    def write(self, path: Path, content: bytes, like: FileStamp) -> None:
        """Create a new file and flush it. It gets the time and attributes of `like`, and no more readers."""

    def rename(self, origin: Path, destination: Path) -> None:
        """Never overwrites: raises `NameTaken`.

        A crash may leave both names on one file, or an empty file at the destination.
        """

    def replace(self, origin: Path, destination: Path) -> None: ...

    def remove(self, path: Path) -> None:
        """A missing file is no fault."""

    def flush(self, folder: Path) -> None:
        """Make the folder's names durable."""

    def lock(self, file: Path) -> "RunLockHandle | None":
        """Lock a file that exists only while it is held, also against other computers. None where one holds it."""


class RecycleBinPort(Protocol):
    def throw(self, path: Path) -> None:
        """Raises `Unavailable`. Where the drive has no bin, the system may delete the file instead."""

    def files(self, near: Path) -> list[FileStamp]:
        """What lies in the bins that files from this folder go to, as far as those can be read."""

    def forget(self, path: Path) -> None:
        """Drop the bin's note on a file that was taken out of it."""


class RunLockHandle(Protocol):
    def close(self) -> None:
        """Release the lock. A second call does nothing."""


class RunLockPort(Protocol):
    def try_acquire(self) -> RunLockHandle | None:
        """None where another holds the lock. It waits only for an aside to end."""

    def try_aside(self) -> RunLockHandle | None:
        """For a moment, and without turning a run away. Never waits."""


class PlacesPort(Protocol):
    """The folders that have been used."""

    def targets(self) -> list[Target]: ...

    def save_target(self, target: Target, /) -> None: ...

    def move_target(self, old: Path, new: Target, sources: Sequence[Source]) -> None:
        """In one transaction: all that was in `old` is now in `new`, and these sources are stored."""

    def inboxes(self) -> list[Inbox]: ...

    def save_inbox(self, inbox: Inbox, /) -> None: ...


class JournalPort(Protocol):
    """The only way in which sources, documents and teachings are written. Each list is newest first."""

    def begin_run(self, kind: RunKind, at: dt.datetime) -> int: ...

    def runs(self, but: Collection[RunKind], limit: int) -> list[Run]:
        """Those with standing changes, in the order of the last one. A change stands from completion to reversal."""

    def mark_undone(self, run_id: int) -> None: ...

    def intend(self, changes: Sequence[Change]) -> list[Change]:
        """Durably record what is about to happen, with its details and teaching. The changes get ids."""

    def complete(self, changes: Sequence[Change]) -> None:
        """In one transaction: store sources, documents and attempts, and mark what `reverts` takes back.

        A change without an id was never intended, and leaves no entry in the journal.
        """

    def abandon(self, change: Change, /) -> None: ...

    def pending(self) -> list[Change]: ...

    def changes(self, run_id: int) -> list[Change]:
        """The standing changes of a run."""

    def first_changes(self, run_id: int, limit: int) -> list[Change]:
        """The first standing changes of a run, oldest first, each with its teaching."""

    def changes_to(self, document_id: int) -> list[Change]:
        """The standing changes whose first document this is."""
