"""The `FoldersPort` on the real file system."""

import errno
import hashlib
import os
import stat
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from umbenenner_application.filing.ports import Listing, NameTaken
from umbenenner_application.history.records import FileStamp
from umbenenner_application.language import _
from umbenenner_domain.file_names.windows import same_name_key
from umbenenner_files import attributes, listing
from umbenenner_files.faults import READ, REMOVE, WRITE, explained, patiently
from umbenenner_files.share_lock import ShareLock

_CLOCK_PROBE = "~$clock.tmp"  # always the same, so that the next look removes one that a crash has left
_ABSENT = (FileNotFoundError, NotADirectoryError)
_NO_HARD_LINKS = frozenset({errno.EPERM, errno.EACCES, errno.EOPNOTSUPP, errno.ENOSYS, errno.EMLINK, errno.EINVAL})


class DiskFolders:
    def resolve(self, path: Path) -> Path:
        # An umlaut can be stored in two ways that look alike, and Linux tells them apart.
        spellings = [str(path), *(unicodedata.normalize(form, str(path)) for form in ("NFC", "NFD"))]
        with explained(READ, path):
            return Path(os.path.realpath(next(filter(os.path.exists, spellings), spellings[0])))

    def is_folder(self, path: Path) -> bool:
        return os.path.isdir(path)

    def is_writable(self, folder: Path) -> bool:
        return os.access(folder, os.W_OK)

    def mount_of(self, folder: Path) -> Path:
        return next((path for path in (folder, *folder.parents) if os.path.ismount(path)), Path(folder.anchor))

    def create_folder(self, folder: Path, inside: Path) -> None:
        with explained(WRITE, folder):
            for name in folder.relative_to(inside).parts:
                inside /= name
                if not inside.is_dir():
                    inside.mkdir(exist_ok=True)
                    self.flush(inside.parent)

    def remove_empty(self, folder: Path, inside: Path) -> None:
        with suppress(OSError):
            while inside in folder.parents:
                folder.rmdir()
                folder = folder.parent

    def list_pdfs(self, folder: Path, recursive: bool, skip: Iterable[Path] = ()) -> list[FileStamp]:
        return listing.list_folder(folder, recursive, skip, (".pdf",)).files

    def list_folder(self, folder: Path, recursive: bool, skip: Iterable[Path], suffixes: tuple[str, ...]) -> Listing:
        return listing.list_folder(folder, recursive, skip, suffixes)

    def names_in(self, folder: Path) -> list[str]:
        with explained(READ, folder), suppress(*_ABSENT):
            return os.listdir(folder)
        return []

    def stamp(self, path: Path) -> FileStamp | None:
        with explained(READ, path), suppress(*_ABSENT):
            info = os.stat(path)
            if stat.S_ISREG(info.st_mode):
                return listing.stamp_of(str(path), info)
        return None

    def last_touched(self, path: Path) -> float:
        with explained(READ, path), suppress(*_ABSENT):
            info = os.stat(path)
            return max(info.st_mtime, info.st_ctime)
        return float("inf")

    def time_in(self, folder: Path) -> float:
        probe = folder / _CLOCK_PROBE
        with explained(WRITE, folder):
            probe.unlink(missing_ok=True)
            with probe.open("ab") as stream:
                now = os.fstat(stream.fileno()).st_mtime
            patiently(partial(probe.unlink, missing_ok=True))
            return now

    def load(self, file: FileStamp) -> bytes | None:
        with explained(READ, file.path), suppress(*_ABSENT), open(file.path, "rb") as stream:
            content = stream.read(file.size + 1)
            if len(content) == file.size and listing.stamp_of(file.path, os.fstat(stream.fileno())) == file:
                return content
        return None

    def digest(self, path: Path) -> str | None:
        if self.stamp(path) is None:
            return None
        with explained(READ, path), suppress(*_ABSENT), open(path, "rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
        return None

    def is_one_entry(self, path: Path, other: Path) -> bool:
        with suppress(OSError):  # nearly always so, and much quicker than resolving both
            if (one := os.stat(path)).st_ino and (two := os.stat(other)).st_ino and not os.path.samestat(one, two):
                return False
        path, other = self.resolve(path), self.resolve(other)
        if same_name_key(path.name) != same_name_key(other.name):
            return self.is_one_file(path, other) and os.stat(path).st_nlink < 2  # a short name, on Windows
        return path == other or (self.is_one_file(path.parent, other.parent) and self.is_one_file(path, other))

    def is_one_file(self, path: Path, other: Path) -> bool:
        with explained(READ, path), suppress(*_ABSENT):
            one, two = os.stat(path), os.stat(other)
            if one.st_ino == 0:  # some shares number no file
                return self.resolve(path) == self.resolve(other)
            return os.path.samestat(one, two)
        return False

    def write(self, path: Path, content: bytes, like: FileStamp) -> None:
        with explained(WRITE, path.parent):
            with open(path, "xb", opener=partial(attributes.create_like, like.path)) as stream:
                stream.write(content)
                stream.flush()
                os.fsync(stream.fileno())
            attributes.copy_marks(like.path, path)
            with suppress(OSError):  # some shares set no times, or not this one, and the document counts for more
                os.utime(path, ns=(like.mtime_ns, like.mtime_ns))

    def rename(self, origin: Path, destination: Path) -> None:
        with explained(WRITE, destination):
            try:
                if os.name == "nt" or self._differ_in_case_only(origin, destination):
                    patiently(lambda: os.rename(origin, destination))  # Windows never overwrites
                else:
                    _rename_on_posix(origin, destination)
            except FileExistsError as error:
                raise NameTaken(_("{0} exists already.").format(destination)) from error

    def replace(self, origin: Path, destination: Path) -> None:
        with explained(WRITE, destination):
            patiently(lambda: os.replace(origin, destination))

    def remove(self, path: Path) -> None:
        with explained(REMOVE, path), suppress(*_ABSENT):
            if os.name == "nt" and not os.access(path, os.W_OK):
                os.chmod(path, stat.S_IWRITE)  # Windows does not remove a file that is marked read-only
            patiently(path.unlink)

    def flush(self, folder: Path) -> None:
        # Windows and many shares cannot flush a folder; they write names through.
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)

    def lock(self, file: Path) -> ShareLock | None:
        return ShareLock.try_acquire(file)

    def _differ_in_case_only(self, origin: Path, destination: Path) -> bool:
        return same_name_key(str(origin)) == same_name_key(str(destination)) and self.is_one_file(origin, destination)


def _rename_on_posix(origin: Path, destination: Path) -> None:
    """A link fails where the name is taken. Without hard links, the name is reserved by an empty file."""
    try:
        os.link(origin, destination)
    except OSError as error:
        if error.errno not in _NO_HARD_LINKS:
            raise
        destination.touch(exist_ok=False)
        os.replace(origin, destination)
    else:
        try:
            os.unlink(origin)
        except PermissionError:
            os.unlink(destination)
            raise
