"""The history as the user looks through it, with each PDF where it lies now."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from umbenenner_application.errors import Busy, Unavailable, UsageError
from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.filing.filer import Filer
from umbenenner_application.filing.guard import RunGuard
from umbenenner_application.filing.locator import Condition, Locator, Whereabouts
from umbenenner_application.filing.placement import relative
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.filing.targets import Targets
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.queries import every_page
from umbenenner_application.history.records import (
    IN_TARGET,
    Attempt,
    Details,
    Document,
    HistoryEntry,
    Query,
    SourceEntry,
    Status,
)
from umbenenner_application.language import _
from umbenenner_application.locked import count_locked
from umbenenner_domain.words import folded

_UNSETTLED = (Status.REVIEW, Status.REMOVED, Status.DISCARDED)  # by moving its PDF, the user changes such a status


@dataclass(frozen=True)
class HistoryUseCase:
    """What it finds out about files that the user has moved or deleted is recorded, unless a run is in the way."""

    _folders: FoldersPort
    _history: HistoryPort
    _targets: Targets
    _guard: RunGuard
    _filer: Filer

    def count(self, status: Status) -> int:
        return self._history.count(status)

    def count_locked(self) -> int:
        return count_locked(self._history)

    def of_inbox(self, query: Query, name: str) -> Query:
        """Raises `UsageError`."""
        return self._targets.inboxes.narrowed(query, name)

    def client_named(self, name: str) -> str:
        """As the history spells it. Raises `UsageError`."""
        clients = sorted(self._history.counts_for(Query()).clients)
        if client := name if name in clients else next((it for it in clients if folded(it) == folded(name)), None):
            return client
        raise UsageError(_("No document concerns {0}. The clients so far: {1}").format(name, ", ".join(clients) or "–"))

    def details(self, document_id: int) -> Details | None:
        return self._history.details(document_id)

    def attempts(self, entry: HistoryEntry) -> list[Attempt]:
        return self._history.attempts(entry.source.id)

    def search(self, query: Query) -> list[HistoryEntry]:
        """As recorded. It touches no folder, so it keeps up with typing."""
        return list(map(self._with_original, self._history.search(query)))

    def every(self, query: Query) -> Iterator[HistoryEntry]:
        """All matches, newest first, each `followed`."""
        self._follow_targets(*self._targets.configured())
        locator, is_listed = self._targets.locator(), self._listing()
        candidates = {*query.statuses, *_UNSETTLED} if set(query.statuses) & set(IN_TARGET) else query.statuses
        # What has left the target may be back anywhere in it. The reviews alone are not worth that search.
        thorough = query.statuses != (Status.REVIEW,)
        for page in every_page(self._history, replace(query, statuses=tuple(candidates))):
            for entry in self._followed(page, locator, is_listed, thorough):
                if not query.statuses or entry.status in query.statuses:
                    yield self._with_original(entry)

    def followed(self, entry: HistoryEntry) -> HistoryEntry:
        """A review whose PDF is nowhere in its target is closed. A PDF that is there again is filed again."""
        self._follow_targets(*self._targets.configured())
        if isinstance(entry, SourceEntry):
            return replace(entry, copy_of=entry.copy_of and self._current(entry.copy_of))
        return self._current(entry)

    def find(self, file: Path) -> Document:
        """By the filed PDF, whatever its name is now, or by the path that it had or came from. Raises `UserError`."""
        path = self._folders.resolve(file.parent) / file.name
        self._follow_targets(*self._targets.configured())
        if document := self._by_content(path):
            return document
        targets = self._targets.all()
        inside = [target for target in targets if path.is_relative_to(target)]
        filed = [found for target in inside for found in self._history.documents_at(target, [relative(path, target)])]
        sources = [source.id for target in targets for source in self._history.sources_like(target, path, None)]
        found = [document for document in filed + self._history.documents_of(sources) if document.status in IN_TARGET]
        if found and not filed and sum(document.source.id == found[0].source.id for document in found) > 1:
            raise UsageError(_("{0} has several documents. Give the filed PDF of the one that you mean.").format(file))
        if found:
            return found[0]
        if any(self._targets.moved_to(target) for target in self._targets.configured() if path.is_relative_to(target)):
            raise Busy(_("Another run is active. Try again when it has ended."))  # so the move is not recorded yet
        raise UsageError(_("{0} is not a filed document. The command history lists them.").format(file))

    def _by_content(self, path: Path) -> Document | None:
        digest = self._folders.digest(path)
        if digest is None:
            return None
        for document in self._history.documents_with(digest):
            depth = len(Path(document.file.path if document.file else "").parts)
            if not path.is_relative_to(document.source.target) and depth <= len(path.parents):
                self._follow_targets(path.parents[depth - 1])
        inside = [found for found in self._history.documents_with(digest) if path.is_relative_to(found.source.target)]
        located = map(self._targets.locator().locate, inside)
        return next(
            (
                found.document
                for found in located
                if found.intact and path in (found.document.path, found.document.companion_path)
            ),
            None,
        )

    def _follow_targets(self, *paths: Path) -> None:
        for path in paths:
            with suppress(Busy, Unavailable):
                if self._targets.moved_to(path):
                    with self._guard.hold(alone=False):
                        self._filer.catch_up(path)

    def _current(self, document: Document) -> Document:
        stored = self._history.document(document.id) or document
        (entry,) = self._followed([stored], self._targets.locator(), self._is_there, thorough=False)
        assert isinstance(entry, Document)
        return entry

    def _followed(
        self, entries: Sequence[HistoryEntry], locator: Locator, is_listed: Callable[[Document], bool], thorough: bool
    ) -> list[HistoryEntry]:
        notes: list[Change] = []
        for entry in (entry for entry in entries if isinstance(entry, Document) and entry.file):
            if (not is_listed(entry)) if entry.status in IN_TARGET else (thorough or is_listed(entry)):
                with suppress(Unavailable):
                    notes += _notes(locator.locate(entry))
        if not notes:
            return list(entries)
        with suppress(Busy, Unavailable), self._guard.hold(alone=False):
            self._filer.catch_up()
            self._filer.apply(notes)
        changed = {note.entry.id for note in notes}
        return [(self._history.document(entry.id) if entry.id in changed else None) or entry for entry in entries]

    def _is_there(self, document: Document) -> bool:
        """For one document, its folder is not worth listing."""
        with suppress(Unavailable):
            return document.path is not None and self._folders.stamp(document.path) is not None
        return document.status in IN_TARGET

    def _listing(self) -> Callable[[Document], bool]:
        """Says whether a document's file name is in its folder, by one listing of each. In doubt, as recorded."""

        @cache
        def names(target: Path, folder: str) -> set[str] | None:
            with suppress(Unavailable):
                return set(self._folders.names_in(target / folder)) if self._folders.is_folder(target) else None
            return None

        def is_listed(document: Document) -> bool:
            folder, _slash, name = (document.file.path if document.file else "").rpartition("/")
            there = names(document.source.target, folder)
            return document.status in IN_TARGET if there is None else name in there

        return is_listed

    def _with_original(self, entry: HistoryEntry) -> HistoryEntry:
        if entry.status is not Status.DUPLICATE:
            return entry
        source = entry.source
        same = self._history.sources_like(source.target, source.path, source.sha256)
        documents = self._history.documents_of([other.id for other in same if other.sha256 == source.sha256])
        documents += [
            d for d in self._history.documents_with(source.sha256) if d.adopted or d.source.target == source.target
        ]
        return SourceEntry(source, next((document for document in documents if document.status in IN_TARGET), None))


def _notes(found: Whereabouts) -> tuple[Change, ...]:
    if found.condition is Condition.MISSING and found.document.status is Status.REVIEW:
        closed = replace(found.document, status=Status.REMOVED)
        return (Change(Action.NOTE, documents=(closed,), before=found.recorded),)
    return found.notes
