"""The one place that applies changes, under the journal: record the intent, act, flush, record success."""

import logging
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from umbenenner_application.clock import Clock
from umbenenner_application.errors import Busy, Unavailable, UsageError
from umbenenner_application.filing.changes import Action, Change, Move, Remove, Write
from umbenenner_application.filing.ports import FoldersPort, JournalPort, NameTaken, RecycleBinPort
from umbenenner_application.filing.steps import Steps, changed_meanwhile
from umbenenner_application.filing.targets import InboxAway, Targets
from umbenenner_application.filing.temporaries import temporary_in
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import IN_TARGET, Document, RunKind, Source, Status
from umbenenner_application.language import _

log = logging.getLogger(__name__)

BATCH = 64  # changes that share one pair of transactions
BATCH_BYTES = 32 * 1024 * 1024
_WRITERS = 4  # flushes wait on the disk or the network, so they overlap


class Filer:
    """Call it while holding the `RunGuard`."""

    def __init__(
        self,
        clock: Clock,
        folders: FoldersPort,
        recycle_bin: RecycleBinPort,
        history: HistoryPort,
        journal: JournalPort,
        targets: Targets,
    ) -> None:
        self._clock = clock
        self._folders = folders
        self._history = history
        self._journal = journal
        self._targets = targets
        self._steps = Steps(folders, recycle_bin)
        self._one_at_a_time, self._numbering = threading.Lock(), threading.Lock()
        self._last_id = 0

    def new_ids(self) -> Iterator[int]:
        """Numbers that neither history nor an undecided change has, nor a run that is under way beside the caller."""
        pending = [record.id for change in self._journal.pending() for record in change.sources + change.documents]
        last = max([self._history.last_id(), *pending])

        def following() -> int:
            with self._numbering:
                self._last_id = max(self._last_id, last) + 1
                return self._last_id

        return iter(following, None)

    def begin_run(self, kind: RunKind) -> int:
        return self._journal.begin_run(kind, self._clock.now())

    def apply(self, changes: Sequence[Change]) -> list[Unavailable | None]:
        """For each change, why it did not happen. The changes must be independent, and have their `run_id`."""
        if not changes:
            return []
        with self._one_at_a_time:
            self._require_decided(changes)
            outdated = self._outdated(changes)
            faults = iter(self._apply([change for at, change in enumerate(changes) if at not in outdated]))
            return [outdated.get(at) or next(faults) for at in range(len(changes))]

    def catch_up(self, needed: Path | None = None) -> None:
        """Follow a target that was moved, and finish or clear what a crash left.

        What cannot be reached stays pending; in the target `needed`, that is a fault. An inbox that is away is none.
        """
        with self._one_at_a_time:
            self._targets.follow(needed) if needed else self._targets.follow_configured()
            for change in self._journal.pending():
                try:
                    finished = self._recover(change)
                except (Unavailable, Busy) as fault:
                    if change.target == needed and not isinstance(fault, InboxAway):
                        raise
                    continue
                text = (
                    _("An interrupted step was finished: {0}")
                    if finished
                    else _("An interrupted step was cleared: {0}")
                )
                for step in change.steps[:1]:
                    log.warning(text.format(step.path))

    def _apply(self, changes: Sequence[Change]) -> list[Unavailable | None]:
        for change in (change for change in changes if change.steps):
            for document in filter(None, (change.before, *change.documents[:1])):
                require_not_adopted(document)
        notes = [change for change in changes if change.action is Action.NOTE and self._is_current(change)]
        journalled = [_with_temporaries(change) for change in changes if change.action is not Action.NOTE]
        for target in {change.target for change in journalled if change.steps and change.target}:
            self._targets.require(target)
        self._journal.complete(self._displaced([*notes, *journalled]))
        intended = self._journal.intend(journalled)
        with ThreadPoolExecutor(_WRITERS, "pdf-umbenenner-filing") as writers:
            performed = writers.map(self._perform, intended)
        faults = list(performed)  # only now, or each result would wake this thread
        self._complete(notes + [change for change, fault in zip(intended, faults, strict=True) if not fault])
        results = iter([fault and self._clear(c, fault) for c, fault in zip(intended, faults, strict=True)])
        return [None if change.action is Action.NOTE else next(results) for change in changes]

    def _require_decided(self, changes: Sequence[Change]) -> None:
        """A step that recovery had to leave open would later be judged by files that have moved on.

        An inbox may never come back, so a step that waits for one is decided without it when it is in the way.
        """
        touched = {document.source.id for change in changes for document in change.documents}
        for pending in self._journal.pending():
            if touched.isdisjoint(source.id for source in _sources(pending)):
                continue
            if not (self._inbox_away(pending) and not self._resume(pending, patiently=False)):
                raise Unavailable(_("A run was interrupted. The next run finishes its work."))

    def _outdated(self, changes: Sequence[Change]) -> dict[int, Unavailable]:
        """By index, the renamings whose document was corrected after they were planned, and which would undo that."""
        planned = {at: c.before for at, c in enumerate(changes) if c.action is Action.RENAME and c.before}
        stored = {d.id: d for d in self._history.documents_of([d.source.id for d in planned.values()])}
        return {
            at: changed_meanwhile(before.path or before.source.path)
            for at, before in planned.items()
            if (now := stored.get(before.id)) and (now.fields, now.engine) != (before.fields, before.engine)
        }

    def _is_current(self, note: Change) -> bool:
        """A correction may have slipped in since the disk was asked."""
        stored = note.before and self._history.document(note.before.id)
        return not (stored and note.before) or replace(stored, source=note.before.source) == note.before

    def _displaced(self, changes: Sequence[Change]) -> list[Change]:
        """Whatever history still has at a path that is given to another document, the user has moved or deleted."""
        changed = {document.id for change in changes for document in change.documents}
        paths: defaultdict[Path, list[str]] = defaultdict(list)
        for document in (document for change in changes for document in change.documents):
            if document.file and document.status in IN_TARGET:
                paths[document.source.target].append(document.file.path)
        there = [other for target in paths for other in self._history.documents_at(target, paths[target])]
        others = [other for other in there if other.status in IN_TARGET and other.id not in changed]
        if not others:
            return []
        found = map(self._targets.locator().locate, others)
        now = [each.document if each.notes else replace(each.document, status=Status.REMOVED) for each in found]
        return [Change(Action.NOTE, documents=tuple(now))]

    def _perform(self, change: Change) -> Unavailable | None:
        try:
            if change.target:
                self._steps.perform(change.steps, change.target)
        except Unavailable as fault:
            return fault
        return None

    def _clear(self, change: Change, fault: Unavailable) -> Unavailable | None:
        with suppress(Unavailable):  # then it stays in the journal, for the next start
            if isinstance(fault, NameTaken):
                self._steps.clear(change.steps)
                self._require_folders(change)
                self._journal.abandon(change)
                self._tidy([step.path for step in change.steps[:-1]], change.target)
            elif self._resume(change):
                return None
        return fault

    def _require_folders(self, change: Change, patiently: bool = True) -> None:
        """In a folder that is away, every file seems to be missing."""
        if change.steps and change.target:
            self._targets.require(change.target)
        if patiently and (inbox := self._inbox_away(change)):
            raise InboxAway.at(inbox)

    def _inbox_away(self, change: Change) -> Path | None:
        """The folder of a source that the steps write, or by which they would be finished or taken back."""
        needed = {step.keeper if isinstance(step, Remove) else step.path for step in change.steps}
        needed.update(Path(step.like.path) for step in change.steps if isinstance(step, Write) and step.made_from)
        away = (source for source in _sources(change) if source.path in needed and self._targets.is_away(source))
        return next((source.inbox or source.path.parent for source in away), None)

    def _recover(self, change: Change) -> bool:
        """Another computer counts on the documents that it finds of a half-filed source, and files only the rest."""
        if not (change.target and _is_made_of_a_source(change)):
            return self._resume(change)
        self._require_folders(change)
        with self._targets.alone_in(change.target):
            return self._resume(change)

    def _resume(self, change: Change, patiently: bool = True) -> bool:
        self._require_folders(change, patiently)
        if self._is_overtaken(change):
            self._steps.clear(change.steps)
            self._journal.abandon(change)
            return False
        finished = self._steps.resume(change.steps)
        self._require_folders(change, patiently)
        if finished:
            self._complete([change])
        else:
            self._journal.abandon(change)
            if change.action is not Action.REVERT:  # it may write to a source folder that lies in the target
                self._tidy([step.path for step in change.steps], change.target)
        return finished

    def _is_overtaken(self, change: Change) -> bool:
        """While a filing waited for its inbox, a run or an adoption has found one of its PDFs, which is theirs now.

        Or another computer has filed the rest of its source.
        """
        if change.action is not Action.FILE or not change.target:
            return False
        if _is_made_of_a_source(change) and self._is_completed_elsewhere(change):
            return True
        own = {document.id for document in change.documents}
        files = {(d.file.path, d.file.sha256) for d in change.documents if d.file and d.status in IN_TARGET}
        there = self._history.documents_at(change.target, [path for path, _sha256 in files])
        others = (other.file for other in there if other.status in IN_TARGET and other.id not in own)
        return any(file and (file.path, file.bare.sha256) in files for file in others)

    def _is_completed_elsewhere(self, change: Change) -> bool:
        """The original comes last. So one that this change was to write, and that lies elsewhere, is another's."""
        source, written = change.sources[0], {step.path for step in change.steps}
        if source.original is None or (own := source.target / source.original.path) not in written:
            return False
        found = self._targets.locator().original(source)
        return found is not None and source.target / found.path != own

    def _complete(self, changes: list[Change]) -> None:
        steps = [step for change in changes for step in change.steps]
        for folder in {(step.keeper if isinstance(step, Remove) else step.path).parent for step in steps}:
            self._folders.flush(folder)
        self._journal.complete(changes)
        for change in changes:
            self._tidy(_vacated(change), change.target)

    def _tidy(self, vacated: list[Path], target: Path | None) -> None:
        for folder in (path.parent for path in vacated):
            if target and folder != target and folder.is_relative_to(target):
                self._folders.remove_empty(folder, target)


class OpenRun:
    """Gives the changes of one command their run, which gets its row, and `id`, with the first that needs it.

    In a dry run, nothing is applied.
    """

    def __init__(self, filer: Filer, kind: RunKind, dry_run: bool = False, run_id: int | None = None) -> None:
        self.id = run_id
        self._filer = filer
        self._kind = kind
        self._dry_run = dry_run

    def apply(self, changes: Sequence[Change]) -> list[Unavailable | None]:
        if self._dry_run:
            return [None] * len(changes)
        if self.id is None and any(change.attempt or change.action is not Action.NOTE for change in changes):
            self.id = self._filer.begin_run(self._kind)
        return self._filer.apply([replace(change, run_id=self.id or 0) for change in changes])


def require_not_adopted(document: Document) -> None:
    if document.adopted:
        text = _("{0} was adopted, so it is never moved or changed. You can do that yourself, and adopt again.")
        raise UsageError(text.format(document.path))


def _sources(change: Change) -> tuple[Source, ...]:
    return (*change.sources, *(document.source for document in change.documents))


def _is_made_of_a_source(change: Change) -> bool:
    return change.action is Action.FILE and any(isinstance(step, Write) and step.made_from for step in change.steps)


def _with_temporaries(change: Change) -> Change:
    steps = tuple(
        replace(step, temporary=temporary_in(step.path.parent)) if isinstance(step, Write) else step
        for step in change.steps
    )
    return replace(change, steps=steps)


def _vacated(change: Change) -> list[Path]:
    moved = [step.origin for step in change.steps if isinstance(step, Move) and step.origin.parent != step.path.parent]
    removed = [step for step in change.steps if isinstance(step, Remove)]
    return [*moved, *(step.path for step in removed), *(step.keeper for step in removed if step.recycle)]
