"""Ask the disk before trusting the history: where a filed file is, and whether it has the recorded bytes."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import chain
from pathlib import Path

from umbenenner_application.errors import Unavailable
from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.filing.placement import (
    absolute,
    beside,
    discard_folders,
    originals_folders,
    placed_by_hand,
    relative,
    with_companion_at,
)
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.filing.stock import Stock, is_as_old
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import IN_TARGET, Document, FiledFile, FileStamp, Source, Status
from umbenenner_application.settings.keys import Settings
from umbenenner_domain.reasons import N_, Reason
from umbenenner_domain.sources.formats import SourceType, suffixes_of

MISSING = Reason("filed_copy_missing", N_("The PDF is no longer where it was filed."))
EDITED = Reason("edited", N_("The PDF was edited after it was filed."))
MOVED = Reason("moved_by_hand", N_("You have renamed or moved the PDF yourself."))

_SUFFIXES = suffixes_of(frozenset(SourceType))
_OwnFolders = Callable[[Path], set[Path]]


class CopyUnreadable(Unavailable):
    """One filed PDF cannot be opened, in a target that is there."""


class Condition(Enum):
    INTACT = auto()
    EDITED = auto()  # its path holds other bytes, and its own are nowhere in the target
    MISSING = auto()


@dataclass(frozen=True, slots=True)
class Whereabouts:
    """`document` is the `recorded` one as the disk has it: at the place that the user gave it, or back again."""

    recorded: Document
    document: Document
    condition: Condition

    @property
    def intact(self) -> bool:
        return self.condition is Condition.INTACT

    @property
    def flaw(self) -> Reason | None:
        return {Condition.EDITED: EDITED, Condition.MISSING: MISSING}.get(self.condition)

    @property
    def notes(self) -> tuple[Change, ...]:
        """What history has to learn from this."""
        if self.document is self.recorded:
            return ()
        return (Change(Action.NOTE, documents=(self.document,), before=self.recorded),)


class Locator:
    """Serves one piece of work. It lists a target once, when a file is first sought there, and changes nothing.

    Each method raises `Unavailable`; `require` does so for a target that is away.
    """

    def __init__(
        self,
        settings: Settings,
        folders: FoldersPort,
        history: HistoryPort,
        inboxes: Collection[Path],
        require: Callable[[Path], None],
    ) -> None:
        self._settings = settings
        self._folders = folders
        self._history = history
        self._inboxes = inboxes
        self._require = require
        self._given: dict[str, int] = {}
        self._listed: dict[Path, tuple[Stock, Stock]] = {}
        self._aside: dict[tuple[Path, _OwnFolders], Stock] = {}

    def locate(self, document: Document) -> Whereabouts:
        found = self._pdf(document)
        if document.companion is None or found.condition is Condition.MISSING:
            return found
        return replace(found, document=self._with_companion(found.document))

    def _with_companion(self, document: Document) -> Document:
        """The user may have renamed it with the PDF. One that is in neither place is no longer ours to look after."""
        assert document.companion
        assert document.path
        if document.companion_path and self._folders.stamp(document.companion_path):
            return document
        if self._folders.digest(beside(document.path)) == document.companion.sha256:
            return with_companion_at(document, beside(document.path))
        return replace(document, companion=None)

    def _pdf(self, document: Document) -> Whereabouts:
        file, path = document.file, document.path
        if file is None or path is None:
            return Whereabouts(document, document, Condition.MISSING)
        digest, listed = self._digest(path, document.source.target), document.status in IN_TARGET
        if digest == file.sha256 and listed:
            return Whereabouts(document, document, Condition.INTACT)
        back = replace(document, status=Status.REVIEW if document.reasons else Status.FILED)
        if digest == file.sha256 and not self._is_anothers(path, document) and self._give(str(path), document):
            return Whereabouts(document, back, Condition.INTACT)
        for copy in self.copies(document.source.target, file.size, file.sha256):
            if self._could_be(copy, document) and self._give(copy.path, document):
                return Whereabouts(document, placed_by_hand(self._settings, back, Path(copy.path)), Condition.INTACT)
        return Whereabouts(document, document, Condition.EDITED if digest and listed else Condition.MISSING)

    def _give(self, path: str, document: Document) -> bool:
        """Bytes that came again after an edit or a deletion have two documents. A file goes to the first that asks."""
        return self._given.setdefault(path, document.id) == document.id

    def _digest(self, path: Path, target: Path) -> str | None:
        try:
            return self._folders.digest(path)
        except Unavailable as fault:
            self._require(target)
            raise CopyUnreadable(str(fault)) from fault

    def copies(self, target: Path, size: int, sha256: str) -> Iterator[FileStamp]:
        """The PDFs in a target with these bytes. Only those of that size are opened."""
        return self.pdfs(target).copies(size, sha256)

    def pdfs(self, target: Path) -> Stock:
        """Without the originals and what is discarded."""
        return self._filed(target)[0]

    def original(self, source: Source) -> FiledFile | None:
        """Where the target keeps the source's bytes as an original, under whatever name."""
        target, like = source.target, self._history.sources_like(source.target, source.path, source.sha256)
        kept = (source.original, *(other.original for other in like if other.sha256 == source.sha256))
        recorded = (path for file in kept if file and self._digest(path := target / file.path, target) == source.sha256)
        for path in chain(recorded, self._originals(source)):
            if not self._folders.is_one_entry(path, source.path):
                return FiledFile(relative(path, target), source.sha256, source.size)
        return None

    def keeper(self, source: Source, intact: Iterable[Document]) -> tuple[Path, str] | None:
        """The file that has the source's bytes, and its hash. It may have a text layer after them."""
        for document in intact:
            if document.path and document.file and document.file.bare.sha256 == source.sha256:
                return document.path, document.file.sha256
            if (xml := document.companion_path) and self._digest(xml, source.target) == source.sha256:
                return xml, source.sha256
        original = self.original(source)
        return (source.target / original.path, source.sha256) if original else None

    def has(self, document: Document, file: FiledFile) -> bool:
        """Whether its companion, or its source's original, is there with these bytes."""
        if file != document.companion:
            return self.original(document.source) is not None
        xml = self.locate(document).document.companion_path
        return xml is not None and self._digest(xml, document.source.target) == file.sha256

    def has_xml(self, source: Source, document: Document) -> bool:
        """Whether the target has this source's bytes as the document's companion, or as any other XML file."""
        target, xml = source.target, document.companion_path
        if xml and self._digest(xml, target) == source.sha256:
            return True
        return any(self._filed(target)[1].copies(source.size, source.sha256))

    def trace(self, source: Source, content: bytes) -> Path | None:
        """What another history has left of this very source: its original, its XML, or its PDF among the discarded.

        The same bytes with another time have arrived anew.
        """
        target, stamp = source.target, source.stamp
        xmls = self._filed(target)[1].copies(source.size, source.sha256)
        discarded = self._stock_in(target, discard_folders)
        found = chain(
            self._stock_in(target, originals_folders).copies(source.size, source.sha256),
            discarded.copies(source.size, source.sha256),
            (xml for xml in xmls if self._folders.stamp(Path(xml.path).with_suffix(".pdf"))),
            filter(None, [discarded.extension(content, stamp)]),
        )
        paths = (Path(file.path) for file in found if is_as_old(file, stamp))
        return next((path for path in paths if not self._folders.is_one_entry(path, source.path)), None)

    def _originals(self, source: Source) -> Iterator[Path]:
        for file in self._stock_in(source.target, originals_folders).copies(source.size, source.sha256):
            yield Path(file.path)

    def _filed(self, target: Path) -> tuple[Stock, Stock]:
        """Its PDFs and its XML files."""
        if target not in self._listed:
            self._require(target)
            skipped = {*self._inboxes, *discard_folders(target), *originals_folders(target)}
            pdfs, xmls = list[FileStamp](), list[FileStamp]()
            for file in self._folders.list_folder(target, True, skipped, (".pdf", ".xml")).files:
                (xmls if file.path.endswith((".xml", ".XML")) else pdfs).append(file)
            self._listed[target] = (
                Stock(self._folders, pdfs, lambda: absolute(self._history.filed_paths(target, IN_TARGET), target)),
                Stock(self._folders, xmls),
            )
        return self._listed[target]

    def _stock_in(self, target: Path, folders: _OwnFolders) -> Stock:
        if (target, folders) not in self._aside:
            there = filter(self._folders.is_folder, folders(target))
            files = [file for at in there for file in self._folders.list_folder(at, True, (), _SUFFIXES).files]
            self._aside[target, folders] = Stock(self._folders, files)
        return self._aside[target, folders]

    def _could_be(self, copy: FileStamp, document: Document) -> bool:
        """Where sources arrive in the target itself, only its time tells a renamed file from a new download."""
        source, path = document.source, Path(copy.path)
        in_place = source.in_place or source.target in self._inboxes
        if in_place and (self._settings.recursive or path.parent == source.target) and copy.mtime_ns != source.mtime_ns:
            return False
        is_source = not document.adopted and self._folders.is_one_entry(path, source.path)
        return not (is_source or self._is_anothers(path, document))

    def _is_anothers(self, path: Path, document: Document) -> bool:
        """Bytes that were filed again after an edit have two documents. A stray file is the newer one's first."""
        assert document.file
        target = document.source.target
        return any(
            other.path == path or (other.id > document.id and self._folders.stamp(other.path) is None)
            for other in self._history.documents_with(document.file.sha256)
            if other.path and other.id != document.id and other.status in IN_TARGET and other.source.target == target
        )
