"""The one place that applies changes, under the journal: record the intent, act, flush, record success."""

import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from umbenenner_application.clock import Clock
from umbenenner_application.errors import Unavailable, UsageError
from umbenenner_application.filing.changes import Action, Change, Write
from umbenenner_application.filing.pending import PendingChanges
from umbenenner_application.filing.ports import FoldersPort, JournalPort, RecycleBinPort
from umbenenner_application.filing.steps import Steps, changed_meanwhile
from umbenenner_application.filing.targets import Targets
from umbenenner_application.filing.temporaries import temporary_in
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import IN_TARGET, Document, RunKind, Status
from umbenenner_application.language import _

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
        self._history = history
        self._journal = journal
        self._targets = targets
        self._steps = Steps(folders, recycle_bin)
        self._pending = PendingChanges(folders, self._steps, history, journal, targets)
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
            self._pending.require_decided(changes)
            outdated = self._outdated(changes)
            faults = iter(self._apply([change for at, change in enumerate(changes) if at not in outdated]))
            return [outdated.get(at) or next(faults) for at in range(len(changes))]

    def catch_up(self, needed: Path | None = None) -> None:
        """Follow a target that was moved, and finish or clear what a crash left. The target `needed` must be there."""
        with self._one_at_a_time:
            self._targets.follow(needed) if needed else self._targets.follow_configured()
            self._pending.recover(needed)

    def _apply(self, changes: Sequence[Change]) -> list[Unavailable | None]:
        for change in (change for change in changes if change.steps):
            for document in filter(None, (change.before, *change.documents[:1])):
                _require_not_adopted(document)
        notes = [change for change in changes if change.action is Action.NOTE and self._is_current(change)]
        journalled = [_with_temporaries(change) for change in changes if change.action is not Action.NOTE]
        for target in {change.target for change in journalled if change.steps and change.target}:
            self._targets.require(target)
        self._journal.complete(self._displaced([*notes, *journalled]))
        intended = self._journal.intend(journalled)
        with ThreadPoolExecutor(_WRITERS, "pdf-umbenenner-filing") as writers:
            performed = writers.map(self._perform, intended)
        faults = list(performed)  # only now, or each result would wake this thread
        self._pending.complete(notes + [change for change, fault in zip(intended, faults, strict=True) if not fault])
        results = iter([fault and self._pending.clear(c, fault) for c, fault in zip(intended, faults, strict=True)])
        return [None if change.action is Action.NOTE else next(results) for change in changes]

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


def _require_not_adopted(document: Document) -> None:
    if document.adopted:
        text = _("{0} was adopted, so it is never moved or changed. You can do that yourself, and adopt again.")
        raise UsageError(text.format(document.path))


def _with_temporaries(change: Change) -> Change:
    steps = tuple(
        replace(step, temporary=temporary_in(step.path.parent)) if isinstance(step, Write) else step
        for step in change.steps
    )
    return replace(change, steps=steps)
