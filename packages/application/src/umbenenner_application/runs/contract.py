"""What a run is asked, whom it tells, and what it answers."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from umbenenner_application.errors import UserError
from umbenenner_application.history.records import HistoryEntry, Status
from umbenenner_application.locked import shown_counts
from umbenenner_application.reading.ports import Examination
from umbenenner_application.runs.skipping import Skipped
from umbenenner_application.stacks.ports import CutAdviser, PagesRead
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.senders.knowledge import Knowledge

Reports = tuple[HistoryEntry, ...]


@dataclass(frozen=True, slots=True)
class RunRequest:
    """What is None comes from the settings. With `files`, those are taken instead of a source folder's.

    Such files are moved only out of the folder that `source` names. An `unattended` run leaves undone sources alone.
    Its changes belong to the run `part_of`, if that is given.
    """

    source: Path | None = None
    target: Path | None = None
    files: tuple[Path, ...] = ()
    move: bool | None = None
    dry_run: bool = False
    again: bool = False
    unattended: bool = False
    part_of: int | None = None


@dataclass(frozen=True, slots=True)
class RunSummary:
    """Each listed file is in `counts`, once for each of its documents, or in `known` (finished earlier), `skipped`
    or `left` (not reached).

    `locked` are among the failed, and only want a password. `failed_earlier` and, apart from those, `locked_earlier`
    are among the known.
    `sources_left` are filed, but their source is still to be removed.
    `problem` is why the run failed as a whole. `run_id` is None where nothing was filed or tried.
    """

    counts: Counter[Status] = field(default_factory=Counter)
    known: int = 0
    left: int = 0
    failed_earlier: int = 0
    sources_left: int = 0
    cancelled: bool = False
    problem: UserError | None = None
    run_id: int | None = None
    skipped: tuple[Skipped, ...] = ()
    locked: int = 0
    locked_earlier: int = 0

    @property
    def shown_counts(self) -> Counter[Status]:
        return shown_counts(self.counts, self.locked)

    def __add__(self, later: "RunSummary") -> "RunSummary":
        return RunSummary(
            counts=self.counts + later.counts,
            known=self.known + later.known,
            left=self.left + later.left,
            failed_earlier=self.failed_earlier + later.failed_earlier,
            sources_left=self.sources_left + later.sources_left,
            cancelled=self.cancelled or later.cancelled,
            problem=self.problem or later.problem,
            run_id=later.run_id or self.run_id,
            skipped=self.skipped + later.skipped,
            locked=self.locked + later.locked,
            locked_earlier=self.locked_earlier + later.locked_earlier,
        )


@dataclass(frozen=True, slots=True)
class Survey:
    """So many files are `due`. `examined` reads them as it is iterated, and gives each document with its SHA-256."""

    due: int
    examined: Iterator[tuple[str, Examination]]


class RunObserver(Protocol):
    """Called on the thread that runs."""

    def begin(self, total: int) -> None:
        """So many files need a look. The finished ones are not among them. Each inbox adds its own."""

    def pages_read(self, pages: PagesRead) -> None:
        """Of the stacks that are being read. The total is 0 once there is none."""

    def advance(self, reports: Reports) -> None:
        """One of them is done, with a report for each document. One that is known or skipped after all has none."""


class ModelSession(CutAdviser, Protocol):
    """A model's part in one run."""

    def improve(self, sha256: str, examination: Examination) -> Future[Naming]:
        """Return at once, from any thread. The future fails with `DocumentFault` or `Unavailable`.

        After one `Unavailable` the run takes no further documents, but files those that are answered.
        """

    def close(self) -> None:
        """End the run's requests. It must not wait for those in flight."""


class ModelNamer(Protocol):
    def begin(self, knowledge: Knowledge, unattended: bool) -> ModelSession:
        """Called once in each run that has a document to name, and never in an idle one. May raise `Unavailable`."""
