"""Adopt a folder: list, recognise, read, record, learn."""

import datetime as dt
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from umbenenner_application.adopting.inventory import Inventory
from umbenenner_application.adopting.scopes import Scopes
from umbenenner_application.clock import Clock
from umbenenner_application.errors import Cancelled, UserError
from umbenenner_application.filing.archive_study import ArchiveStudy
from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.filing.filer import Filer
from umbenenner_application.filing.guard import RunGuard
from umbenenner_application.filing.open_run import OpenRun
from umbenenner_application.filing.placement import relative
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import Document, FiledFile, RunKind, Source, Status
from umbenenner_application.history.senders import Senders
from umbenenner_application.reading.pieces import Piece
from umbenenner_application.runs.conveyor import Conveyor
from umbenenner_application.runs.examiner import Examiner
from umbenenner_application.runs.naming import details_of
from umbenenner_application.runs.outcomes import Decided, Read, Unreadable
from umbenenner_application.runs.skipping import Skipped
from umbenenner_application.settings.keys import Settings
from umbenenner_application.stacks.ports import StackReaderPort
from umbenenner_domain.concerns import concerned
from umbenenner_domain.fields import Engine
from umbenenner_domain.habits.archive import Learned
from umbenenner_domain.habits.kept_files import KeptFile, kept_file
from umbenenner_domain.stacks.modes import Mode

Progress = Callable[[int, int], None]
"""Takes how many files are done, and how many need a look."""


class TwoDates(NamedTuple):
    """A file whose name and page give different days. It is dated by `date`."""

    path: Path
    date: dt.date
    other: dt.date


@dataclass
class Adoption:
    """`known` files were in the history as they are, and `changed` ones under another name or with other bytes.

    `unread` files are not adopted, and are tried again next time. Nothing is `learned` while files are `left`.
    """

    folder: Path
    adopted: int = 0
    known: int = 0
    changed: int = 0
    removed: int = 0
    left: int = 0
    unread: list[Skipped] = field(default_factory=list)
    misdated: list[TwoDates] = field(default_factory=list)  # by their pages
    redated: list[TwoDates] = field(default_factory=list)  # by a deadline or the like in their names
    learned: list[Learned] = field(default_factory=list)
    problem: UserError | None = None
    run_id: int | None = None


@dataclass
class _Work:
    adoption: Adoption
    run: OpenRun
    cancelled: Callable[[], bool]
    turn: Callable[[], AbstractContextManager[None]]
    report: Callable[[], None]
    kept: dict[int, KeptFile] = field(default_factory=dict)


@dataclass(frozen=True)
class AdoptUseCase:
    _settings: Settings
    _clock: Clock
    _folders: FoldersPort
    _reader: StackReaderPort
    _history: HistoryPort
    _senders: Senders
    _scopes: Scopes
    _study: ArchiveStudy
    _guard: RunGuard
    _filer: Filer

    def execute(
        self, folder: Path | None = None, progress: Progress | None = None, cancel: threading.Event | None = None
    ) -> Adoption:
        """By default the target. No model is asked. Raises `UserError`; what was adopted until then stays so.

        It gives way to runs, unless those would take their sources from the folder.
        """
        stopped = self._guard.cancelled_by(cancel)
        adoption = Adoption(self._scopes.root(folder))
        alone = self._scopes.is_read_by_runs(adoption.folder)

        def cancelled() -> bool:
            return adoption.problem is not None or stopped()

        def turn() -> AbstractContextManager[None]:
            return nullcontext() if alone else self._guard.between_runs(cancelled)

        with self._guard.hold() if alone else self._guard.unlocked():
            with turn():
                self._filer.catch_up(adoption.folder)
                self._filer.apply(self._scopes.absorbing(adoption.folder))
                scopes = self._scopes.within(adoption.folder)
            inventories = [Inventory(self._clock, self._folders, self._history, scope) for scope in scopes]
            adoption.left = due = sum(len(inventory.due) for inventory in inventories)
            adoption.known = sum(inventory.unchanged for inventory in inventories)
            work = _Work(
                adoption,
                OpenRun(self._filer, RunKind.ADOPT),
                cancelled,
                turn,
                lambda: progress(due - adoption.left, due) if progress else None,
            )
            work.report()
            with suppress(Cancelled):
                for inventory in inventories:
                    self._take(inventory, work)
            for inventory in () if adoption.left else inventories:
                self._conclude(inventory, work)
            adoption.run_id = work.run.id
            return adoption

    def _take(self, inventory: Inventory, work: _Work) -> None:
        # Without lessons, a page reads the same whenever it is adopted, and nothing learned can confirm itself.
        unaided = replace(self._senders.seen_from(inventory.scope.settings).in_person(), lessons=())
        uncut = replace(self._settings, stacks_mode=Mode.OFF)
        conveyor = Conveyor(Examiner(uncut, self._reader, lambda: unaided, None, False), work.cancelled)
        with closing(conveyor.batches(zip(inventory.outcomes()))) as batches:
            for batch in batches:
                with work.turn():
                    self._record([item for (item,) in batch], inventory, work)
                work.adoption.left -= len(batch)
                work.report()
        work.adoption.problem = work.adoption.problem or conveyor.problem

    def _record(self, batch: list[Decided | Read], inventory: Inventory, work: _Work) -> None:
        self._filer.catch_up()
        sources = [item.outcome.source if isinstance(item, Read) else item.source for item in batch]
        overtaken, ids = inventory.overtaken(sources), self._filer.new_ids()
        work.adoption.known += len(overtaken)
        items = (item for item, source in zip(batch, sources, strict=True) if source.path not in overtaken)
        work.run.apply([change for item in items if (change := self._change(item, inventory, work, ids))])

    def _conclude(self, inventory: Inventory, work: _Work) -> None:
        target = inventory.scope.target
        with work.turn():
            self._filer.catch_up()
            removals = inventory.removals()
            self._scopes.require(inventory.scope)
            work.adoption.removed += len(work.run.apply(removals))
            for absorbed in inventory.scope.absorbed:
                self._study.learn(absorbed, work.run)
            work.adoption.learned += self._study.learn(target, work.run, work.kept)

    def _change(self, item: Decided | Read, inventory: Inventory, work: _Work, ids: Iterator[int]) -> Change | None:
        adoption = work.adoption
        if isinstance(item, Unreadable):
            adoption.unread.append(Skipped(str(item.source.path), item.fault.reason))
            return None
        if isinstance(item, Read):
            earlier = inventory.recorded.get(item.outcome.source.path)
            adoption.adopted += earlier is None
            adoption.changed += earlier is not None
            source = item.outcome.source if earlier else replace(item.outcome.source, id=next(ids))
            change = self._adopting(source, item.pieces[0], earlier, work.kept)
            if (kept := work.kept.get(source.id)) and kept.date and kept.other_date:
                adoption.misdated.append(TwoDates(source.path, kept.date, kept.other_date))
            elif kept and kept.date and kept.notes_another_day:
                adoption.redated.append(TwoDates(source.path, kept.date, kept.naming.dates[0].value))
            return change
        moved = inventory.recorded[item.source.path].path != item.source.path
        adoption.changed += moved
        adoption.known += not moved
        return inventory.found_again(item.source)

    def _adopting(self, source: Source, piece: Piece, earlier: Document | None, kept: dict[int, KeptFile]) -> Change:
        """What the user has corrected holds also after the file was edited."""
        naming, text = piece.examination.naming, piece.examination.reading.text
        file = FiledFile(relative(source.path, source.target), source.sha256, source.size, by_hand=True)
        document = Document(source.id, source, Status.FILED, self._clock.now(), file, pages=piece.page_numbers or None)
        if earlier and earlier.engine is Engine.USER:
            document = replace(document, fields=earlier.fields, engine=Engine.USER)
        else:
            kept[source.id] = kept_file(file.path, naming, text)
            client, _doubts = concerned(self._settings.clients, piece.examination.text, naming.recipient)
            fields = replace(kept[source.id].fields, concerns=client)
            document = replace(document, fields=fields, engine=naming.engine, confidence=naming.confidence)
        details = {document.id: details_of(piece.examination)}
        return Change(Action.NOTE if earlier else Action.ADOPT, (), (source,), (document,), details=details)
