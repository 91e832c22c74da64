"""Take a run back."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace

from umbenenner_application.clock import Clock
from umbenenner_application.errors import UsageError
from umbenenner_application.filing.archive_study import ArchiveStudy
from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.filing.deeds import deed_text
from umbenenner_application.filing.filer import Filer
from umbenenner_application.filing.guard import RunGuard
from umbenenner_application.filing.open_run import OpenRun
from umbenenner_application.filing.ports import FoldersPort, JournalPort, RecycleBinPort
from umbenenner_application.filing.reversal import Reversal
from umbenenner_application.filing.revisions import Progress, Reviser, Revisions
from umbenenner_application.filing.targets import Targets
from umbenenner_application.filing.uncutting import Uncutting
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import Document, Query, Run, RunKind
from umbenenner_application.language import _

_LISTED_RUNS = 1000
_LASTING = (Action.REVERT, Action.LAYER)
_HISTORY_ONLY = (Action.ADOPT, Action.TEACH)


@dataclass(frozen=True)
class UndoUseCase:
    _clock: Clock
    _folders: FoldersPort
    _bin: RecycleBinPort
    _history: HistoryPort
    _journal: JournalPort
    _targets: Targets
    _guard: RunGuard
    _filer: Filer
    _study: ArchiveStudy
    _uncutting: Uncutting

    def runs(self) -> list[Run]:
        """What can be taken back, newest first."""
        return self._journal.runs((RunKind.UNDO, RunKind.INDEX), _LISTED_RUNS)

    def deeds(self, run_id: int, limit: int) -> list[str]:
        """What taking this run back would reverse, in words, the first change first."""
        return [deed_text(change, self._spelled) for change in self._journal.first_changes(run_id, limit)]

    def execute(
        self, run_id: int | None = None, progress: Progress | None = None, cancel: threading.Event | None = None
    ) -> Revisions:
        """By default the last run that changed something. The result has the id of the run that was taken back."""
        with self._guard.hold():
            # Recovery may finish an interrupted undo. Repeating that command must not take back one run more.
            resumed = self._latest() if any(change.reverts for change in self._journal.pending()) else None
            self._filer.catch_up()
            if run_id is None:
                run_id = resumed or self._latest()
                if run_id is None:
                    return Revisions([], None)
            changes = [change for change in self._journal.changes(run_id) if change.action not in _LASTING]
            if not changes and run_id != resumed:
                raise UsageError(_("Run {0} has nothing to undo.").format(run_id))
            result = self._revert(changes, progress, cancel)
            if not (result.problem or result.cancelled):
                self._journal.mark_undone(run_id)
            return replace(result, run_id=run_id)

    def unfile(self, document: Document) -> Revisions:
        """Take back the filing of one document, and of the others from its source."""
        with self._guard.hold():
            self._filer.catch_up()
            firsts = self._history.documents_of([document.source.id])
            changes = (change for first in firsts for change in self._journal.changes_to(first.id))
            filings = [c for c in changes if c.action is Action.FILE and c.entry.source.id == document.source.id]
            if not filings:
                raise UsageError(_("No run has filed this document, so there is nothing to undo."))
            filings.sort(key=lambda filing: -filing.id)
            documents = tuple(filed for filing in filings for filed in filing.documents)
            return self._revert([replace(filings[0], documents=documents)], None, None)

    def _spelled(self, key: str) -> str | None:
        """As on its latest document, while it has one."""
        found = self._history.search(Query(senders=(key,), limit=1))
        return found[0].fields.sender if found else None

    def _latest(self) -> int | None:
        return next((run.id for run in self.runs() if not run.undone), None)

    def _revert(
        self, changes: Sequence[Change], progress: Progress | None, cancel: threading.Event | None
    ) -> Revisions:
        for target in {change.target for change in changes if change.target and change.action not in _HISTORY_ONLY}:
            self._targets.require(target)
        reversal = Reversal(
            self._clock, self._folders, self._bin, self._history, self._journal, self._targets, self._uncutting
        )
        run = OpenRun(self._filer, RunKind.UNDO)
        result = Reviser(run, progress, cancel, self._guard.stopping).run(reversal.plans(changes))
        for target in {c.target for c in changes if c.target and c.action in _HISTORY_ONLY}:
            self._study.learn(target, run)
        return result
