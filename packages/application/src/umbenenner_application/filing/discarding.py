"""Take a document out of the target, with its companion, so that undo can bring it back."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from umbenenner_application.clock import Clock
from umbenenner_application.filing.changes import Action, Change, Remove, Step, Write
from umbenenner_application.filing.correcting import require_filed
from umbenenner_application.filing.filer import Filer
from umbenenner_application.filing.guard import RunGuard
from umbenenner_application.filing.locator import Whereabouts
from umbenenner_application.filing.open_run import OpenRun
from umbenenner_application.filing.placement import FreeNames, discard_folder
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.filing.revisions import ADOPTED, Plan, Progress, Reviser, Revision, Revisions, plans_for
from umbenenner_application.filing.steps import changed_meanwhile, copying
from umbenenner_application.filing.targets import Targets
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import Document, RunKind, Status


@dataclass(frozen=True)
class DiscardUseCase:
    _clock: Clock
    _folders: FoldersPort
    _history: HistoryPort
    _targets: Targets
    _guard: RunGuard
    _filer: Filer

    def execute(self, document_id: int) -> tuple[Revisions, Path | None]:
        """With where the PDF lies now, unless that is the recycle bin. Raises `UserError`.

        A system deletes for good where a drive has no bin. So a copy is put into a folder of the target first, and
        stays there unless the PDF is seen in the bin.
        """
        with self._guard.hold(alone=False):
            self._filer.catch_up()
            before = require_filed(self._history.document(document_id), self._targets).document
            change = self._discarding(before, FreeNames(self._folders.names_in))
            run = OpenRun(self._filer, RunKind.DISCARD)
            if fault := run.apply([change])[0]:
                raise fault
            copy, done = change.steps[0].path, Revisions([Revision(before, change.documents[0])], run.id)
            return done, copy if self._folders.stamp(copy) else None

    def several(
        self, ids: Sequence[int], progress: Progress | None = None, cancel: threading.Event | None = None
    ) -> Revisions:
        """Each as `execute` does it, in one run. Raises `UserError`."""
        names = FreeNames(self._folders.names_in)

        def plan(found: Whereabouts) -> Plan:
            before = found.document
            return (
                Plan(before, left_alone=ADOPTED) if before.adopted else Plan(before, [self._discarding(before, names)])
            )

        with self._guard.hold():
            self._filer.catch_up()
            reviser = Reviser(OpenRun(self._filer, RunKind.DISCARD), progress, cancel, self._guard.stopping)
            return reviser.run(plans_for(ids, self._history, self._targets, plan))

    def _discarding(self, before: Document, names: FreeNames) -> Change:
        assert before.path
        away = names.place(before, discard_folder(before.source.target) / before.path.name)
        pairs = ((before.path, away.path), (before.companion_path, away.companion_path))
        writes = [self._copy(path, copy) for path, copy in pairs if path and copy]
        removals = [Remove(Path(write.like.path), write.path, write.sha256, recycle=True) for write in writes]
        steps: tuple[Step, ...] = (*writes, *removals)
        after = replace(before, status=Status.DISCARDED, updated_at=self._clock.now())
        return Change(Action.DISCARD, steps, documents=(after,), before=before)

    def _copy(self, origin: Path, path: Path) -> Write:
        if write := copying(origin, path, self._folders):
            return write
        raise changed_meanwhile(origin)
