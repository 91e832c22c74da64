"""The changes of one command, which `undo` takes back together."""

from collections.abc import Sequence
from dataclasses import replace

from umbenenner_application.errors import Unavailable
from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.filing.filer import Filer
from umbenenner_application.history.records import RunKind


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
