"""The files of one listing, sought by their bytes. Each is opened only when something speaks for it, and once."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from umbenenner_application.errors import Unavailable
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.history.records import FileStamp
from umbenenner_application.reading.ports import MAX_PDF_BYTES

_TICK = 2 * 10**9  # nanoseconds; some drives keep times no finer
_NAMESAKES = 20
_END = re.compile(b"%%EOF")
_NUMBERED = re.compile(r"(?: \(\d+\))?\.pdf$")


def is_as_old(file: FileStamp, other: FileStamp) -> bool:
    """A copy has the time of its source, as far as its drive can hold that."""
    return abs(file.mtime_ns - other.mtime_ns) <= _TICK


class Stock:
    """`recorded` gives the paths that history has a document at. The other files are strangers to it."""

    def __init__(
        self, folders: FoldersPort, files: Iterable[FileStamp], recorded: Callable[[], Collection[str]] = tuple
    ) -> None:
        self._folders = folders
        self._files = sorted(files)
        self._recorded = recorded
        self._by_hash: defaultdict[str | None, list[FileStamp]] = defaultdict(list)
        self._by_revision: dict[bytes, FileStamp] = {}
        self._namesakes: dict[str, list[FileStamp]] = {}
        self._opened: set[FileStamp] = set()

    def copies(self, size: int, sha256: str) -> Iterator[FileStamp]:
        for file in self._by_size.pop(size, ()):
            with suppress(Unavailable):  # somebody's private file, say
                self._by_hash[self._folders.digest(Path(file.path))].append(file)
        return (file for file in self._by_hash.get(sha256, ()) if self._folders.stamp(Path(file.path)) == file)

    def namesakes(self, path: Path) -> list[FileStamp]:
        """The first strangers with this name, or with it and a number."""
        family = _family(str(path))
        if family not in self._namesakes:
            self._namesakes[family] = self._strangers(self._by_name.get(family, ()))[:_NAMESAKES]
        return self._namesakes[family]

    def extension(self, pdf: bytes, stamp: FileStamp, path: Path | None = None) -> FileStamp | None:
        """A stranger that starts with this PDF, as one with a text layer or a note does.

        It is sought among those that have the time of `stamp` or, with a `path`, its name.
        """
        tick = stamp.mtime_ns // _TICK
        near = (file for step in (-1, 0, 1) for file in self._by_time.pop(tick + step, ()))
        for file in self.namesakes(path) if path else self._strangers(near):
            if file not in self._opened:
                self._opened.add(file)
                self._by_revision.update(dict.fromkeys(_revisions(self.content(file))[:-1], file))
        found = map(self._by_revision.get, _revisions(pdf)[-1:] if self._by_revision else ())
        return next((file for file in found if file and self.content(file).startswith(pdf)), None)

    def content(self, file: FileStamp) -> bytes:
        """Empty where it cannot be read as it was listed."""
        with suppress(Unavailable):
            return (file.size <= MAX_PDF_BYTES and self._folders.load(file)) or b""
        return b""

    def _strangers(self, files: Iterable[FileStamp]) -> list[FileStamp]:
        return [file for file in files if file.path not in self._known]

    @cached_property
    def _known(self) -> Collection[str]:
        return self._recorded()

    @cached_property
    def _by_size(self) -> dict[object, list[FileStamp]]:
        return self._grouped(lambda file: file.size)

    @cached_property
    def _by_time(self) -> dict[object, list[FileStamp]]:
        return self._grouped(lambda file: file.mtime_ns // _TICK)

    @cached_property
    def _by_name(self) -> dict[object, list[FileStamp]]:
        return self._grouped(lambda file: _family(file.path))

    def _grouped(self, key: Callable[[FileStamp], object]) -> dict[object, list[FileStamp]]:
        groups: dict[object, list[FileStamp]] = {}
        for file in self._files:
            groups.setdefault(key(file), []).append(file)
        return groups


def _family(path: str) -> str:
    return _NUMBERED.sub("", path)


def _revisions(pdf: bytes) -> list[bytes]:
    """A hash for each state that the PDF was saved in, oldest first."""
    digest, start, found = hashlib.sha256(), 0, []
    for end in _END.finditer(pdf):
        digest.update(memoryview(pdf)[start : end.end()])
        found.append(digest.digest())
        start = end.end()
    return found
