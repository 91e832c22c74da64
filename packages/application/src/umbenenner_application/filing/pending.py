"""Decides the changes that the journal has as intended: each is completed or abandoned, also after a crash."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from umbenenner_application.errors import Busy, Unavailable
from umbenenner_application.filing.changes import Action, Change, Move, Remove, Write
from umbenenner_application.filing.ports import FoldersPort, JournalPort, NameTaken
from umbenenner_application.filing.steps import Steps
from umbenenner_application.filing.targets import InboxAway, Targets
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import IN_TARGET, Source
from umbenenner_application.language import _

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class PendingChanges:
    """Only the `Filer` calls it, one call at a time."""

    _folders: FoldersPort
    _steps: Steps
    _history: HistoryPort
    _journal: JournalPort
    _targets: Targets

    def complete(self, changes: list[Change]) -> None:
        """Their steps are done."""
        steps = [step for change in changes for step in change.steps]
        for folder in {(step.keeper if isinstance(step, Remove) else step.path).parent for step in steps}:
            self._folders.flush(folder)
        self._journal.complete(changes)
        for change in changes:
            self._tidy(_vacated(change), change.target)

    def clear(self, change: Change, fault: Unavailable) -> Unavailable | None:
        """Its steps met this fault, which is returned unless they could be finished after all."""
        with suppress(Unavailable):  # then it stays in the journal, for the next start
            if isinstance(fault, NameTaken):
                self._steps.clear(change.steps)
                self._require_folders(change)
                self._journal.abandon(change)
                self._tidy([step.path for step in change.steps[:-1]], change.target)
            elif self._resume(change):
                return None
        return fault

    def recover(self, needed: Path | None) -> None:
        """What cannot be reached stays pending. In the target `needed` that is a fault, unless an inbox is away."""
        for change in self._journal.pending():
            try:
                finished = self._recover(change)
            except (Unavailable, Busy) as fault:
                if change.target == needed and not isinstance(fault, InboxAway):
                    raise
                continue
            text = _("An interrupted step was finished: {0}") if finished else _("An interrupted step was cleared: {0}")
            for step in change.steps[:1]:
                log.warning(text.format(step.path))

    def require_decided(self, changes: Sequence[Change]) -> None:
        """A step that recovery had to leave open would later be judged by files that have moved on.

        An inbox may never come back, so a step that waits for one is decided without it when it is in the way.
        """
        touched = {document.source.id for change in changes for document in change.documents}
        for pending in self._journal.pending():
            if touched.isdisjoint(source.id for source in _sources(pending)):
                continue
            if not (self._inbox_away(pending) and not self._resume(pending, patiently=False)):
                raise Unavailable(_("A run was interrupted. The next run finishes its work."))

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
            self.complete([change])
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

    def _tidy(self, vacated: list[Path], target: Path | None) -> None:
        for folder in (path.parent for path in vacated):
            if target and folder != target and folder.is_relative_to(target):
                self._folders.remove_empty(folder, target)


def _sources(change: Change) -> tuple[Source, ...]:
    return (*change.sources, *(document.source for document in change.documents))


def _is_made_of_a_source(change: Change) -> bool:
    return change.action is Action.FILE and any(isinstance(step, Write) and step.made_from for step in change.steps)


def _vacated(change: Change) -> list[Path]:
    moved = [step.origin for step in change.steps if isinstance(step, Move) and step.origin.parent != step.path.parent]
    removed = [step for step in change.steps if isinstance(step, Remove)]
    return [*moved, *(step.path for step in removed), *(step.keeper for step in removed if step.recycle)]
