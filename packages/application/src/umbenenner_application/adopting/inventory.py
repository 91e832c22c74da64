"""What each file of an adopted folder is to the history. Nothing is changed."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from umbenenner_application.adopting.scopes import Scope
from umbenenner_application.clock import Clock
from umbenenner_application.errors import DocumentFault, Unavailable
from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.filing.placement import relative
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.queries import every_document
from umbenenner_application.history.records import (
    IN_TARGET,
    Document,
    FileStamp,
    Presence,
    Query,
    Source,
    SourceStatus,
    Status,
)
from umbenenner_application.runs.outcomes import AlreadyThere, Known, Outcome, Unreadable
from umbenenner_application.runs.settling import settle
from umbenenner_domain.reasons import Reason


class Inventory:
    """`due` are the files that need a look, in the order of their paths; the `unchanged` ones are not opened.

    `recorded` has, by its path, the document that a file has turned out to be: moved, touched or edited.
    """

    def __init__(self, clock: Clock, folders: FoldersPort, history: HistoryPort, scope: Scope) -> None:
        self._clock = clock
        self._folders = folders
        self._history = history
        self.scope = scope
        listed = {file.path: file for file in folders.list_pdfs(scope.folder, True, scope.skip)}
        self._at: dict[str, Document] = {}
        self._elsewhere: defaultdict[str, list[Document]] = defaultdict(list)
        for document in every_document(history, Query(statuses=(*IN_TARGET, Status.REMOVED), target=scope.target)):
            if document.status in IN_TARGET and str(document.path) in listed:
                self._at[str(document.path)] = document
            elif document.file:
                self._elsewhere[document.file.sha256].append(document)
        self.due = sorted(file for file in listed.values() if self._is_due(file))
        self.unchanged = len(listed) - len(self.due)
        self.recorded: dict[Path, Document] = {}

    def outcomes(self) -> Iterator[Outcome]:
        """`Known` for a file whose bytes the history has, and `AlreadyThere` for one that is to be read.

        A new source has no number yet, since a run may take any while it is read.
        """
        for file in self.due:
            here = self._at.get(file.path)
            source = self._source(here.source.id if here else 0, file)
            try:
                content = settle(source, self._folders, self._clock.now())
            except DocumentFault as fault:
                yield Unreadable(source, fault)
                continue
            if isinstance(content, Reason):
                yield Unreadable(source, DocumentFault(content))
                continue
            source = replace(source, sha256=hashlib.sha256(content).hexdigest())
            if document := here or self._moved(source.sha256):
                source = replace(source, id=document.source.id)
                self.recorded[source.path] = document
            if document and document.file and document.file.sha256 == source.sha256:
                yield Known(source)
            else:
                yield AlreadyThere(source, content, source.path)

    def overtaken(self, sources: Sequence[Source]) -> set[Path]:
        """The files that a run, a correction or the user has dealt with since they were listed."""
        paths = [relative(source.path, source.target) for source in sources]
        there = {d.path: d.id for d in self._history.documents_at(self.scope.target, paths) if d.status in IN_TARGET}

        def is_as_listed(source: Source) -> bool:
            recorded = self.recorded.get(source.path)
            if there.get(source.path) not in (None, recorded and recorded.id) or self._lacks(source.path):
                return False
            stored = recorded and self._history.document(recorded.id)
            return stored == recorded

        return {source.path for source in sources if not is_as_listed(source)}

    def found_again(self, seen: Source) -> Change:
        document = self.recorded[seen.path]
        assert document.file
        file = replace(document.file, path=relative(seen.path, seen.target), by_hand=True)
        source = replace(seen, seen_at=document.source.seen_at) if document.adopted else document.source
        after = replace(document, source=source, file=file, status=Status.FILED, reasons=())
        return Change(Action.NOTE, sources=(source,), documents=(after,))

    def removals(self) -> list[Change]:
        """Once all files have had their look: the adopted documents of this folder whose file is gone."""
        return [
            Change(Action.NOTE, documents=(replace(document, status=Status.REMOVED),), before=document)
            for documents in self._elsewhere.values()
            for document in documents
            if document.adopted and document.status in IN_TARGET and self._has_left_the_folder(document)
        ]

    def _is_due(self, file: FileStamp) -> bool:
        document = self._at.get(file.path)
        return document is None or (document.adopted and document.source.stamp != file)

    def _source(self, number: int, file: FileStamp) -> Source:
        now = self._clock.now()
        place = (number, self.scope.target, None, Path(file.path), file.size, file.mtime_ns)
        return Source(*place, now, now, status=SourceStatus.ADOPTED, presence=Presence.MOVED)

    def _moved(self, sha256: str) -> Document | None:
        """Each document is found once; a further file with its bytes is a copy."""
        candidates = self._elsewhere.get(sha256, [])
        if moved := next((d for d in candidates if d.status is Status.REMOVED or self._is_gone(d)), None):
            candidates.remove(moved)
        return moved

    def _has_left_the_folder(self, document: Document) -> bool:
        return bool(document.path and document.path.is_relative_to(self.scope.folder)) and self._is_gone(document)

    def _is_gone(self, document: Document) -> bool:
        return document.path is None or self._lacks(document.path)

    def _lacks(self, path: Path) -> bool:
        with suppress(Unavailable):  # a subfolder that cannot be read proves nothing
            return self._folders.stamp(path) is None
        return False
