"""The `FoldersPort` in memory, with the in-between states of a real disk."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

from fake_mishaps import reads, writes

from umbenenner_application.errors import Unavailable
from umbenenner_application.filing.ports import Listing, NameTaken
from umbenenner_application.history.records import FileStamp

ROOT = Path(os.path.abspath("/"))


@dataclass(eq=False)
class Node:
    content: bytes
    mtime_ns: int
    touched: float


class Disk:
    def __init__(self, clock, mishaps, hard_links=True, ignores_case=False):
        self.mishaps = mishaps
        self.mounts = set()
        self.links = {}  # a link to a folder, and where it leads
        self.read_only = set()
        self.opened = []
        self.behind = 0  # seconds by which the disk's own clock is behind
        self.locked = set()
        self.unflushed = set()  # folders with a new name that a power cut would take back
        self._clock = clock
        self._hard_links = hard_links
        self._key = (lambda path: os.fspath(path).casefold()) if ignores_case else os.fspath
        self._folders = {self._key(ROOT): ROOT}
        self._files = {}

    # What the user, the scanner and the test do.

    def mkdir(self, folder):
        while self._key(folder) not in self._folders:
            self._folders[self._key(folder)] = folder
            folder = folder.parent

    def put(self, path, content, age=3600, touched=0):
        """The file's time is `age` seconds ago, and it came into its folder `touched` seconds ago."""
        now = self._clock.now().timestamp()
        self.mkdir(path.parent)
        self._files[self._key(path)] = (path, Node(content, round((now - age) * 1000) * 10**6, now - touched))
        return path

    def move(self, path, to):
        self.mkdir(to.parent)
        self._files[self._key(to)] = (to, self._files.pop(self._key(path))[1])

    def move_folder(self, folder, to):
        self.mkdir(to)
        for name in self.tree(folder):
            self.move(folder / name, to / name)
        self.delete(folder)

    def delete(self, path):
        """Remove a file or a tree. Returns a function that brings it back."""
        files = {key: entry for key, entry in self._files.items() if entry[0].is_relative_to(path)}
        folders = {key: folder for key, folder in self._folders.items() if folder.is_relative_to(path)}
        self._files = {key: entry for key, entry in self._files.items() if key not in files}
        self._folders = {key: folder for key, folder in self._folders.items() if key not in folders}
        return lambda: (self._files.update(files), self._folders.update(folders))

    def tree(self, folder=ROOT):
        """The content of each file below the folder, by its relative path."""
        start = os.path.join(folder, "")
        files = ((str(path), node) for path, node in self._files.values())
        return {p[len(start) :].replace(os.sep, "/"): node.content for p, node in files if p.startswith(start)}

    def node(self, path):
        return self._files.get(self._key(path), (None, None))[1]

    # The port.

    def resolve(self, path):
        path = ROOT / path
        return self.links.get(path, path)

    def is_folder(self, path):
        return self._key(path) in self._folders

    def is_writable(self, folder):
        return self.is_folder(folder) and folder not in self.read_only

    def mount_of(self, folder):
        return next((mount for mount in self.mounts if folder.is_relative_to(mount)), ROOT)

    @writes
    def create_folder(self, folder, inside):
        assert folder.is_relative_to(inside)
        if not self.is_folder(folder):
            self._require_writable(inside)
            self.mkdir(folder)

    def remove_empty(self, folder, inside):
        with self.mishaps.turn:
            while inside in folder.parents and self.is_folder(folder) and not self._children(folder):
                del self._folders[self._key(folder)]
                folder = folder.parent

    @reads
    def list_folder(self, folder, recursive, skip, suffixes):
        if not self.is_folder(folder):
            raise Unavailable(f"{folder} is missing")
        skip, waiting, found = set(skip), [folder], Listing([], [], [])
        while waiting:
            for path in self._children(waiting.pop()):
                if path in skip or path.name.startswith("."):
                    continue
                if self.is_folder(path):
                    waiting.append(path) if recursive else found.unread.append(str(path))
                elif path.suffix.lower() in suffixes:
                    found.files.insert(0, self._stamp(path))
                else:
                    found.others.append(str(path))
        return found

    def list_pdfs(self, folder, recursive, skip=()):
        return self.list_folder(folder, recursive, skip, (".pdf",)).files

    @reads
    def names_in(self, folder):
        return [path.name for path in self._children(folder)]

    @reads
    def stamp(self, path):
        return self._stamp(path)

    @reads
    def last_touched(self, path):
        node = self.node(path)
        return max(node.mtime_ns / 1e9, node.touched) if node else float("inf")

    @reads
    def time_in(self, folder):
        self._require_writable(folder)
        return self._clock.now().timestamp() - self.behind

    def load(self, file):
        with self.mishaps.turn:
            path = Path(file.path)
            self.mishaps.step("load", path, writes=False)
            self.opened.append(path)
            return self.node(path).content if self._stamp(path) == file else None

    @reads
    def digest(self, path):
        self.opened.append(path)
        node = self.node(path)
        return node and hashlib.sha256(node.content).hexdigest()

    @reads
    def is_one_entry(self, path, other):
        return self._key(path) == self._key(other)

    @reads
    def is_one_file(self, path, other):
        if self.is_folder(path):
            return self._key(path) == self._key(other)
        return self.node(path) is not None and self.node(path) is self.node(other)

    @writes
    def write(self, path, content, like):
        self._require_writable(path.parent)
        assert self.node(path) is None
        node = Node(content[: len(content) // 2], 0, self._clock.now().timestamp())
        self._files[self._key(path)] = (path, node)
        self.mishaps.step("write the rest", path)
        node.content, node.mtime_ns = content, like.mtime_ns

    def rename(self, origin, destination):
        with self.mishaps.turn:
            self.mishaps.step("rename", destination)
            self._require_writable(destination.parent)
            if self.node(origin) is None:
                raise Unavailable(f"{origin} is missing")
            if self._key(origin) != self._key(destination):
                if self.node(destination) or self.is_folder(destination):
                    raise NameTaken(f"{destination} exists")
                placeholder = self.node(origin) if self._hard_links else Node(b"", 0, 0)
                self._files[self._key(destination)] = (destination, placeholder)
                self.mishaps.step("end the rename", destination)
            self._put_over(origin, destination)

    @writes
    def replace(self, origin, destination):
        self._put_over(origin, destination)

    @writes
    def remove(self, path):
        if self.node(path):
            self._require_writable(path.parent)
            del self._files[self._key(path)]

    def flush(self, folder):
        self.unflushed.discard(folder)

    def lock(self, file):
        if file in self.locked:
            return None
        self.locked.add(file)
        return SimpleNamespace(close=lambda: (self.locked.remove(file), self._files.pop(self._key(file), None)))

    def _put_over(self, origin, destination):
        if self.node(origin) is None:
            raise Unavailable(f"{origin} is missing")
        self._files[self._key(destination)] = (destination, self._files.pop(self._key(origin))[1])
        self.unflushed.add(destination.parent)

    def _stamp(self, path):
        node = self.node(path)
        return node and FileStamp(str(path), len(node.content), node.mtime_ns)

    def _children(self, folder):
        parent = self._key(folder)
        paths = [*self._folders.items(), *((key, entry[0]) for key, entry in self._files.items())]
        return [path for key, path in paths if key != parent and os.path.dirname(key) == parent]

    def _require_writable(self, folder):
        if not self.is_writable(folder):
            raise Unavailable(f"{folder} cannot be written")


class RecycleBin:
    """Without one (`exists` is False), what is thrown is deleted, as Windows does on a share."""

    def __init__(self, disk):
        self.mishaps, self.folder, self.exists, self.forgotten = disk.mishaps, ROOT / "bin", True, []
        self._disk = disk
        self._thrown = 0

    @writes
    def throw(self, path):
        self._thrown += 1
        self._disk.move(path, self.folder / f"{self._thrown}.pdf") if self.exists else self._disk.delete(path)

    def files(self, near):
        assert near
        return self._disk.list_pdfs(self.folder, False) if self._disk.is_folder(self.folder) else []

    def forget(self, path):
        self.forgotten.append(path)
