"""Changes to many filed documents at once, as by undo and rename, and the account of them."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from umbenenner_application.errors import Unavailable
from umbenenner_application.filing.changes import Change, Write
from umbenenner_application.filing.filer import BATCH_BYTES
from umbenenner_application.filing.locator import MISSING, Condition, Whereabouts
from umbenenner_application.filing.open_run import OpenRun
from umbenenner_application.filing.targets import Targets
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.queries import every_document
from umbenenner_application.history.records import IN_TARGET, Document, Query
from umbenenner_domain.reasons import N_, Reason

NO_FILE_CHANGED = N_("Done. No file had to change.")
ADOPTED = Reason("adopted", N_("It was adopted, so it is never moved or changed."))

BATCH = 256  # more than in a run, since nothing is read meanwhile


@dataclass(frozen=True, slots=True)
class Revision:
    """What became of one document. With `left_alone`, nothing was done to its file."""

    before: Document
    after: Document
    left_alone: Reason | None = None


@dataclass(frozen=True, slots=True)
class Revisions:
    """`problem` is the first fault of a folder."""

    items: list[Revision]
    run_id: int | None
    problem: Unavailable | None = None
    cancelled: bool = False

    @property
    def touched_no_file(self) -> bool:
        """It is done all the same, as a change to a sender can be."""
        return bool(self.run_id) and not (self.items or self.problem or self.cancelled)


@dataclass(frozen=True, slots=True)
class Plan:
    """What is to be done about one document, and why its file is left alone, if it is. Without one, nobody is told."""

    document: Document | None
    changes: Sequence[Change] = ()
    left_alone: Reason | Unavailable | None = None


# The plans before it are applied before the next is made.
PAUSE = Plan(None)

Progress = Callable[[Revision], None]


def folder_fault(fault: Unavailable) -> Reason:
    return Reason("cannot_file", "{0}", (str(fault),))


def plans_for(
    ids: Sequence[int], history: HistoryPort, targets: Targets, plan: Callable[[Whereabouts], Plan]
) -> Iterator[Plan]:
    """For those of these documents that are in a target, oldest first. Their files may have been edited."""
    documents = list(every_document(history, Query(statuses=IN_TARGET, ids=tuple(ids))))[::-1]
    for target in {document.source.target for document in documents}:
        targets.require(target)
    locator = targets.locator()
    for document in documents:
        try:
            found = locator.locate(document)
            yield Plan(document, left_alone=MISSING) if found.condition is Condition.MISSING else plan(found)
        except Unavailable as fault:
            yield Plan(document, left_alone=fault)


def apply_in_turn(run: OpenRun, sequences: Sequence[Sequence[Change]]) -> list[Unavailable | None]:
    """Apply the first change of each sequence together, then the second. A sequence ends at its first fault."""
    faults: list[Unavailable | None] = [None] * len(sequences)
    for turn in range(max(map(len, sequences), default=0)):
        going = [index for index, changes in enumerate(sequences) if turn < len(changes) and not faults[index]]
        for index, fault in zip(going, run.apply([sequences[index][turn] for index in going]), strict=True):
            faults[index] = fault
    return faults


class Reviser:
    """Collects plans into batches. No two of them may be for one document. Any of `stops` cancels the rest."""

    def __init__(self, run: OpenRun, progress: Progress | None, *stops: threading.Event | None) -> None:
        self._run = run
        self._progress = progress
        self._stops = [stop for stop in stops if stop]
        self._batch: list[Plan] = []
        self._bytes = 0
        self._items: list[Revision] = []
        self._problem: Unavailable | None = None

    def run(self, plans: Iterable[Plan]) -> Revisions:
        for plan in plans:
            if any(stop.is_set() for stop in self._stops):
                return Revisions(self._items, self._run.id, self._problem, cancelled=True)
            self._batch.append(plan)
            self._bytes += sum(len(step.content) for c in plan.changes for step in c.steps if isinstance(step, Write))
            if plan is PAUSE or len(self._batch) >= BATCH or self._bytes >= BATCH_BYTES:
                self._flush()
        self._flush()
        return Revisions(self._items, self._run.id, self._problem)

    def _flush(self) -> None:
        batch, self._batch, self._bytes = self._batch, [], 0
        for plan, fault in zip(batch, apply_in_turn(self._run, [plan.changes for plan in batch]), strict=True):
            reason = fault or plan.left_alone
            if isinstance(reason, Unavailable):
                self._problem = self._problem or reason
                reason = folder_fault(reason)
            if plan.document:
                after = plan.changes[-1].documents[0] if plan.changes and not fault else plan.document
                self._items.append(Revision(plan.document, after, reason))
                if self._progress:
                    self._progress(self._items[-1])
