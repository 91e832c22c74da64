"""Carries out changes under the journal: record the intent, act, flush, record success."""

import logging
import threading
import uuid
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from umbenenner_application.errors import Unavailable
from umbenenner_application.filing import steps
from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.filing.ports import FoldersPort, NameTaken
from umbenenner_application.history.ports import JournalPort
from umbenenner_application.history.records import Document
from umbenenner_application.language import _

log = logging.getLogger(__name__)

BATCH = 64  # changes that share one pair of transactions
BATCH_BYTES = 32 * 1024 * 1024
_WRITERS = 4  # flushes wait on the disk or the network, so they overlap


class Filer:
    """Call it while holding the `RunGuard`."""

    def __init__(self, journal: JournalPort, folders: FoldersPort) -> None:
        self._journal = journal
        self._folders = folders
        self._one_at_a_time = threading.Lock()

    def apply(self, run_id: int, changes: Sequence[Change]) -> list[Document | Unavailable]:
        """For each change, its document as stored, or why it did not happen. The changes must be independent."""
        if not changes:
            return []
        with self._one_at_a_time:
            self._require_decided(changes)
            intended = self._journal.intend(run_id, [_with_temporary(change) for change in changes])
            with ThreadPoolExecutor(_WRITERS, "pdf-umbenenner-filing") as writers:
                faults = list(writers.map(self._perform, intended))
            self._complete([change for change, fault in zip(intended, faults, strict=True) if not fault])
            return [self._result(change, fault) for change, fault in zip(intended, faults, strict=True)]

    def recover(self, needed: Path | None = None) -> None:
        """Finish or clear what a crash left. What cannot be reached stays pending; in `needed`, that is a fault."""
        with self._one_at_a_time:
            for change in self._journal.pending():
                try:
                    finished = self._resume(change)
                except Unavailable:
                    if change.after.archive == needed:
                        raise
                    continue
                text = (
                    _("An interrupted step was finished: {0}")
                    if finished
                    else _("An interrupted step was cleared: {0}")
                )
                log.warning(text.format(change.destination))

    def require(self, archive: Path) -> None:
        """Raises `Unavailable` where the target is missing, or only the empty mount point of its share is left."""
        known = self._journal.archive(archive)
        if not self._folders.is_folder(archive) or (known and self._folders.mount_of(archive) in known.mount.parents):
            raise Unavailable(_("The target folder {0} is not available. Is the drive connected?").format(archive))

    def _require_decided(self, changes: Sequence[Change]) -> None:
        """A step that recovery had to leave open would later be judged by files that have moved on."""
        undecided = {d.id for change in self._journal.pending() for d in (change.before, change.after) if d}
        if any(change.after.id in undecided for change in changes):
            raise Unavailable(_("A run was interrupted. The next run finishes its work."))

    def _perform(self, change: Change) -> Unavailable | None:
        try:
            steps.perform(change, self._folders)
        except Unavailable as fault:
            return fault
        return None

    def _result(self, change: Change, fault: Unavailable | None) -> Document | Unavailable:
        if fault is None:
            return change.after
        with suppress(Unavailable):  # then it stays in the journal, for the next start
            if isinstance(fault, NameTaken):
                # What is at the destination is somebody else's, whatever it holds.
                if change.temporary:
                    self._folders.remove(change.temporary)
                self._journal.abandon(change)
            elif self._resume(change):
                return change.after
        return fault

    def _resume(self, change: Change) -> bool:
        self.require(change.after.archive)
        finished = steps.resume(change, self._folders)
        if finished:
            self._complete([change])
        else:
            self._journal.abandon(change)
            if change.action is not Action.WITHDRAW:  # its destination is in the source, which may lie in the target
                self._tidy(change.destination, change.after.archive)
        return finished

    def _complete(self, changes: list[Change]) -> None:
        for folder in {change.destination.parent for change in changes}:
            self._folders.flush(folder)
        self._journal.complete(changes)
        for change in changes:
            if change.origin and change.origin.parent != change.destination.parent:
                self._tidy(change.origin, change.after.archive)

    def _tidy(self, vacated: Path, archive: Path) -> None:
        if archive in vacated.parents:
            self._folders.remove_empty(vacated.parent, archive)


def _with_temporary(change: Change) -> Change:
    if change.content is None:
        return change
    return replace(change, temporary=change.destination.with_name(f".{uuid.uuid4().hex[:12]}.tmp"))
