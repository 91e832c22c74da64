"""What the application needs from folders and locks."""

from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

from umbenenner_application.errors import Unavailable
from umbenenner_application.history.records import FileStamp


class NameTaken(Unavailable):
    """Something appeared at the destination after it was chosen."""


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

    def names_in(self, folder: Path) -> list[str]:
        """Every name in a folder. A missing folder has none."""

    def stamp(self, path: Path) -> FileStamp | None:
        """None where there is no regular file."""

    def last_touched(self, path: Path) -> float:
        """When the file was last written to or put in its place, in seconds since the epoch."""

    def load(self, file: FileStamp) -> bytes | None:
        """The file's bytes, or None where it no longer is as stamped."""

    def digest(self, path: Path) -> str | None:
        """The SHA-256, or None where there is no regular file."""

    def is_one_entry(self, path: Path, other: Path) -> bool:
        """Whether removing one path could take the other with it."""

    def is_one_file(self, path: Path, other: Path) -> bool:
        """Whether both paths exist and lead to the same file or folder, hard links included."""

    def write(self, path: Path, content: bytes, mtime_ns: int) -> None:
        """Create a new file and flush it to the disk."""

    def rename(self, origin: Path, destination: Path) -> None:
        """Never overwrites: raises `NameTaken`.

        A crash may leave both names on one file, or an empty file at the destination.
        """

    def replace(self, origin: Path, destination: Path) -> None: ...

    def remove(self, path: Path) -> None:
        """A missing file is no fault."""

    def flush(self, folder: Path) -> None:
        """Make the folder's names durable."""


class RunLockHandle(Protocol):
    def close(self) -> None:
        """Release the lock. A second call does nothing."""


class RunLockPort(Protocol):
    def try_acquire(self) -> RunLockHandle | None:
        """Never waits. None where another process holds the lock."""
