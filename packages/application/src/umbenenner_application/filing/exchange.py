"""Exchange documents of one source for others with the same pages, as splitting, joining and their undo do."""

import hashlib
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, TypeVar

from umbenenner_application.errors import DocumentFault, Unavailable, UsageError
from umbenenner_application.filing.changes import Action, Change, Move, Remove, Step, Write
from umbenenner_application.filing.locator import EDITED, Locator
from umbenenner_application.filing.placement import FreeNames, original_path, placed, relative
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.filing.steps import copying
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import IN_TARGET, Document, FiledFile, FileStamp, Source, Status
from umbenenner_application.language import _
from umbenenner_application.stacks.ports import Extract, StackReaderPort
from umbenenner_domain.file_names.windows import same_name_key

T = TypeVar("T")


class Made(NamedTuple):
    """A document that is to be, with its PDF and the path that it should get."""

    document: Document
    content: bytes
    wanted: Path


@dataclass(frozen=True)
class Exchange:
    """It reads the disk and the history, and changes neither. Each method raises `UserError`."""

    _folders: FoldersPort
    _history: HistoryPort
    _reader: StackReaderPort
    _passwords: tuple[str, ...]
    _locator: Callable[[], Locator]

    def content_of(self, document: Document) -> bytes:
        assert document.path
        assert document.file
        if copy := copying(document.path, document.path, self._folders, document.file.sha256):
            return copy.content[: document.file.bare_size]  # what is made of it gets a text layer of its own
        raise UsageError(f"{document.path}: {EDITED.text(_)}")

    def kept(self, documents: Sequence[Document]) -> Write:
        """The source's bytes, and where they lie: in a document that is all of it, or in its original."""
        first = documents[0]
        path, _sha = self._locator().keeper(first.source, [first]) or (None, None)
        size = first.file.bare_size if first.file and first.is_whole else None
        if path and (copy := copying(path, path, self._folders, first.source.sha256, size)):
            return copy
        text = _("The original of {0} is missing or was changed, so its pages cannot be cut anew. Put it back: {1}")
        raise UsageError(text.format(first.path, first.original or original_path(first.source)))

    def bound(self, documents: Sequence[Document], pages: Sequence[int]) -> bytes:
        """One PDF of these pages of the source, out of the documents that have them."""
        holders = {page: (document, own) for document in documents for own, page in enumerate(document.pages or (), 1)}
        extracts = [
            Extract(self.content_of(document), tuple(own for _document, own in run))
            for document, run in groupby((holders[page] for page in pages), lambda holder: holder[0])
        ]
        return awaited(self._reader.bind(extracts, self._passwords))

    def change(self, old: Sequence[Document], new: Sequence[Made]) -> Change:
        """The old PDFs go only once the new ones are there, and while another file has the source's bytes."""
        source, kept, names = old[0].source, self.kept(old), FreeNames(self._folders.names_in)
        steps: list[Step] = []
        if old[0].is_whole:
            source, steps = self._with_original(source, kept, names)
        else:
            source = replace(
                source, original=FiledFile(relative(Path(kept.like.path), source.target), kept.sha256, source.size)
            )
        assert source.original
        original = source.target / source.original.path
        lying = [document.path for document in old if document.path]
        reused = next((path for path in lying if any(_is_one_name(path, made.wanted) for made in new)), None)
        if reused:
            lying[lying.index(reused)] = aside = names.claim(reused)
            names.release(reused)
            steps.append(Move(aside, reused))
        like = FileStamp(str(original), kept.like.size, kept.like.mtime_ns)
        writes = [
            Write(names.claim(made.wanted), _sha256(made.content), like, made.content, made_from=source.sha256)
            for made in new
        ]
        # The name that was set free is taken last, so that recovery can tell which file has it.
        steps += sorted(writes, key=lambda write: reused is not None and _is_one_name(write.path, reused))
        files = (document.file for document in old if document.file)
        steps += [Remove(at, original, f.sha256, made_from=source.sha256) for at, f in zip(lying, files, strict=True)]
        if writes[0].sha256 == source.sha256 and not self._is_needed(source, old):
            source = replace(source, original=None)
            steps.append(Remove(original, writes[0].path, source.sha256))
        filed = [_filed(made, write, source) for made, write in zip(new, writes, strict=True)]
        gone = [replace(document, source=source, status=Status.GONE, file=None) for document in old]
        return Change(Action.RECUT, tuple(steps), (source,), (*filed, *gone), before=old[0])

    def _with_original(self, source: Source, kept: Write, names: FreeNames) -> tuple[Source, list[Step]]:
        if original := self._locator().original(source):
            return replace(source, original=original), []
        path = names.claim(original_path(source))
        original = FiledFile(relative(path, source.target), source.sha256, source.size)
        return replace(source, original=original), [replace(kept, path=path, made_from=kept.sha256)]

    def _is_needed(self, source: Source, going: Sequence[Document]) -> bool:
        """Whether other documents were made from its original."""
        like = self._history.sources_like(source.target, source.path, source.sha256)
        others = self._history.documents_of([other.id for other in like if other.sha256 == source.sha256])
        return any(other.status in IN_TARGET and other.id not in {it.id for it in going} for other in others)


def exchanged(change: Change) -> list[tuple[Document, Path, str]]:
    """The documents that gave way, each with the path and the hash that its PDF was filed with."""
    origins = {step.path: step.origin for step in change.steps if isinstance(step, Move)}
    gone = (document for document in change.documents if document.status is Status.GONE)
    removals = (step for step in change.steps if isinstance(step, Remove))
    first = change.before.file if change.before else None
    bare = {first.sha256: first.bare.sha256} if first else {}
    pairs = zip(gone, removals, strict=False)
    return [(old, origins.get(step.path, step.path), bare.get(step.sha256, step.sha256)) for old, step in pairs]


def awaited(future: Future[T]) -> T:
    """A worker's answer. Raises `UserError`."""
    try:
        return future.result()
    except DocumentFault as fault:
        raise UsageError(fault.reason.text(_)) from fault
    except CancelledError:
        raise Unavailable(_("Reading was cancelled. Please try again.")) from None


def _filed(made: Made, write: Write, source: Source) -> Document:
    by_hand = bool(made.document.file and made.document.file.by_hand)
    file = FiledFile("", write.sha256, len(write.content), by_hand)
    return placed(replace(made.document, source=source, file=file), write.path)


def _is_one_name(one: Path, other: Path) -> bool:
    return one.parent == other.parent and same_name_key(one.name) == same_name_key(other.name)


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
