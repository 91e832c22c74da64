"""Take a run back. Undo never removes the only copy, and leaves alone what the user has touched since."""

import hashlib
import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from umbenenner_application.errors import Unavailable, UsageError
from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.filing.ledger import Ledger
from umbenenner_application.filing.placement import FreeNames
from umbenenner_application.filing.revisions import MISSING, Progress, Reviser, Revisions
from umbenenner_application.history.records import IN_TARGET, Document, Run, RunKind, SourceState, Status
from umbenenner_application.language import _
from umbenenner_application.workbench import Workbench
from umbenenner_domain.reasons import N_, Reason

_EDITED = Reason("edited", N_("The PDF was edited after it was filed."))
_RENAMED = Reason("renamed_since", N_("The PDF was renamed again later. Undo that run first."))
_ONLY_COPY = Reason("only_copy", N_("Its source is gone or has changed, so this is the only copy."))
_NO_WAY_BACK = N_("The folder {0} that it came from is missing. Create it, and undo this run again.")
_LISTED_RUNS = 1000


class UndoUseCase:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench

    def runs(self) -> list[Run]:
        """What can be taken back, newest first."""
        return self._bench.journal.runs(_LISTED_RUNS)

    def execute(
        self, run_id: int | None = None, progress: Progress | None = None, cancel: threading.Event | None = None
    ) -> Revisions:
        """By default the last run that filed something. The result has the id of the run that was taken back."""
        bench = self._bench
        with bench.guard.hold():
            # Recovery may finish an interrupted undo. Repeating that command must not take back one run more.
            resumed = self._latest() if any(change.reverts for change in bench.journal.pending()) else None
            bench.filer.recover()
            if run_id is None:
                run_id = resumed or self._latest()
                if run_id is None:
                    return Revisions([], None)
            changes = bench.journal.changes(run_id)
            if not changes and run_id != resumed:
                raise UsageError(_("Run {0} has nothing to undo.").format(run_id))
            result = self._revert(changes, progress, cancel)
            if not (result.problem or result.cancelled):
                bench.journal.mark_undone(run_id)
            return replace(result, run_id=run_id)

    def unfile(self, document: Document) -> Revisions:
        """Take back the filing of one document."""
        with self._bench.guard.hold():
            self._bench.filer.recover()
            change = self._bench.journal.filing_of(document.id)
            if change is None:
                raise UsageError(_("No run has filed this document, so there is nothing to undo."))
            return self._revert([change], None, None)

    def _latest(self) -> int | None:
        return next((run.id for run in self.runs() if not run.undone), None)

    def _revert(
        self, changes: Sequence[Change], progress: Progress | None, cancel: threading.Event | None
    ) -> Revisions:
        bench = self._bench
        for archive in {change.after.archive for change in changes}:
            bench.filer.require(archive)
        return Reviser(bench, Ledger(bench, RunKind.UNDO), progress, cancel).run(self._plans(changes))

    def _plans(self, changes: Sequence[Change]) -> Iterator[tuple[Document, Change | Reason | Unavailable]]:
        names = FreeNames(self._bench.folders)
        for change in changes:
            document = self._bench.documents.get(change.after.id)
            if document and document.status in IN_TARGET and document.target:
                try:
                    yield document, self._plan(change, document, document.target, names)
                except Unavailable as fault:
                    yield document, fault

    def _plan(self, change: Change, document: Document, target: Path, names: FreeNames) -> Change | Reason:
        digest = self._bench.folders.digest(target)
        if digest != document.sha256:
            return MISSING if digest is None else _EDITED
        if change.action is not Action.RENAME or change.before is None or change.origin is None:
            return self._withdraw(change, document, target, names)
        if target != change.destination:
            return _RENAMED
        back = names.claim(change.origin, target)
        after = replace(change.before, target=back, source_state=document.source_state, mtime_ns=document.mtime_ns)
        return Change(Action.RENAME, after, back, target, reverts=change.id)

    def _withdraw(self, change: Change, document: Document, target: Path, names: FreeNames) -> Change | Reason:
        folders, source = self._bench.folders, document.source
        after = replace(
            document,
            status=Status.UNDONE,
            target=None,
            source_state=SourceState.KEPT,
            updated_at=self._bench.clock.now(),
        )
        if folders.digest(source) == document.sha256 and not folders.is_one_entry(source, target):
            return Change(Action.WITHDRAW, after, source, target, reverts=change.id)
        if document.source_state is SourceState.KEPT:
            return _ONLY_COPY
        if not folders.is_folder(source.parent):
            return Reason("source_folder_gone", _NO_WAY_BACK, (str(source.parent),))
        file = folders.stamp(target)
        content = folders.load(file) if file else None
        if content is None or hashlib.sha256(content).hexdigest() != document.sha256:
            return _EDITED
        back = names.claim(source)
        return Change(Action.WITHDRAW, replace(after, source=back), back, target, content=content, reverts=change.id)
