"""How each change is taken back. Undo leaves alone what the user has touched."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from umbenenner_application.clock import Clock
from umbenenner_application.errors import Unavailable
from umbenenner_application.filing.changes import Action, Change, Remove, Step, Write, moves
from umbenenner_application.filing.locator import MOVED, Whereabouts
from umbenenner_application.filing.placement import FreeNames, discard_folders, relative
from umbenenner_application.filing.ports import FoldersPort, JournalPort, RecycleBinPort
from umbenenner_application.filing.revisions import BATCH, PAUSE, Plan
from umbenenner_application.filing.steps import copying, first_with
from umbenenner_application.filing.targets import Targets
from umbenenner_application.filing.uncutting import Uncutting
from umbenenner_application.filing.withdrawal import Withdrawal
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import IN_TARGET, Document, SourceStatus, Status
from umbenenner_domain.fields import Engine, Fields
from umbenenner_domain.reasons import N_, Reason

_RENAMED = Reason("renamed_since", N_("The PDF was renamed again later. Undo that run first."))
_EMPTIED = Reason("not_in_recycle_bin", N_("The PDF is no longer in the recycle bin."))
_THERE_AGAIN = N_("The same PDF is in the target again, as {0}.")


class Reversal:
    """Serves one undo. It reads the disk and the history, and changes neither."""

    def __init__(
        self,
        clock: Clock,
        folders: FoldersPort,
        recycle_bin: RecycleBinPort,
        history: HistoryPort,
        journal: JournalPort,
        targets: Targets,
        uncutting: Uncutting,
    ) -> None:
        self._uncutting = uncutting
        self._folders = folders
        self._bin = recycle_bin
        self._history = history
        self._journal = journal
        self._locator = targets.locator()
        self._names = FreeNames(folders.names_in)
        self._withdrawal = Withdrawal(clock, folders, history, self._locator, self._names, targets.is_unmounted)

    def plans(self, changes: Sequence[Change]) -> Iterator[Plan]:
        renamed = False
        for change, documents in self._with_documents(changes):
            if renamed and change.action is Action.DISCARD:  # the scan that took its place gives the name back first
                yield PAUSE
                self._names = FreeNames(self._folders.names_in)
            renamed = change.action is Action.RENAME
            document = next((document for document in documents if document.id == change.entry.id), None)
            if document is None or (
                document.status is Status.GONE and change.action not in (Action.FILE, Action.RECUT)
            ):
                yield Plan(None, [Change(Action.REVERT, reverts=change.id)])
                continue
            try:
                if change.action is Action.FILE:
                    yield from self._withdrawal.plans(change, documents)
                elif change.action is Action.ADOPT:
                    yield _disowned(change, document)
                elif change.action is Action.RECUT:
                    yield from self._uncutting.plans(change, self._locator)
                else:
                    take_back = self._rename_back if change.action is Action.RENAME else self._restore
                    yield take_back(change, self._locator.locate(document))
            except Unavailable as fault:
                yield Plan(document, left_alone=fault)

    def _with_documents(self, changes: Sequence[Change]) -> Iterator[tuple[Change, list[Document]]]:
        """Each with the documents that its source has now, oldest first."""
        for start in range(0, len(changes), BATCH):
            batch = changes[start : start + BATCH]
            sources = [change.entry.source.id if change.documents else 0 for change in batch]
            stored = self._history.documents_of(sources)[::-1]
            for change, source in zip(batch, sources, strict=True):
                yield change, [document for document in stored if document.source.id == source]

    def _rename_back(self, change: Change, found: Whereabouts) -> Plan:
        """The fields go back also where the file is out of the target, or has a name that the user gave it."""
        document, before = found.document, change.before
        assert before
        assert before.file
        assert before.path
        if self._was_renamed_again(change, document):
            return Plan(found.recorded, found.notes, _RENAMED)
        fields = _taken_back(before.fields, change.entry.fields, document.fields)
        after = replace(document, fields=fields, engine=before.engine, confidence=before.confidence)
        steps: tuple[Step, ...] = ()
        why = found.flaw if document.status in IN_TARGET else None
        if found.intact and document.path and document.file and not document.adopted:
            if document.file.by_hand and document.path != change.entry.path:
                why = MOVED
            else:
                file = replace(document.file, by_hand=before.file.by_hand)
                back = replace(before, source=document.source, file=file, companion=document.companion, fields=fields)
                after = self._names.place(back, before.path, document)
                steps = moves(document, after)
        return Plan(document, [Change(Action.REVERT, steps, documents=(after,), reverts=change.id)], why)

    def _was_renamed_again(self, change: Change, document: Document) -> bool:
        if (document.file, document.fields) == (change.entry.file, change.entry.fields) and (
            document.engine is not Engine.USER
        ):
            return False
        standing = self._journal.changes_to(document.id)
        return any(other.id > change.id and other.action is Action.RENAME for other in standing)

    def _restore(self, change: Change, found: Whereabouts) -> Plan:
        document, discarded = found.document, [step for step in change.steps if isinstance(step, Write)]
        if document.status is not Status.DISCARDED or document.path is None:  # it has come back some other way
            return Plan(None, [Change(Action.REVERT, documents=(document,), reverts=change.id)])
        target, folders = document.source.target, self._folders
        twins = (Path(copy.path) for copy in self._locator.copies(target, discarded[0].like.size, discarded[0].sha256))
        if twin := next((path for path in twins if not folders.is_one_entry(path, document.source.path)), None):
            return Plan(document, left_alone=Reason("there_again", _THERE_AGAIN, (relative(twin, target),)))
        places = filter(folders.is_folder, discard_folders(target))
        kept = [file for at in places for file in folders.list_folder(at, True, (), (".pdf", ".xml")).files]
        kept += self._bin.files(target)
        copies = [first_with(step.sha256, step.like.size, kept, folders) for step in discarded]
        back = replace(document, status=Status.REVIEW if document.reasons else Status.FILED)
        back = self._names.place(back if copies[1:] and all(copies) else replace(back, companion=None), document.path)
        writes = [
            copying(Path(copy.path), path, folders, step.sha256) if copy else None
            for step, copy, path in zip(discarded, copies, (back.path, back.companion_path), strict=False)
            if path
        ]
        steps = [write for write in writes if write]
        if len(steps) < len(writes):
            return Plan(document, left_alone=_EMPTIED)
        removals = [Remove(Path(write.like.path), write.path, write.sha256) for write in steps]
        return Plan(document, [Change(Action.REVERT, (*steps, *removals), documents=(back,), reverts=change.id)])


def _disowned(adoption: Change, document: Document) -> Plan:
    """History forgets the file, which stays where it is. One that has been filed anew since is not adopted any more."""
    if not document.adopted:
        return Plan(None, [Change(Action.REVERT, reverts=adoption.id)])
    source = replace(document.source, status=SourceStatus.GONE)
    after = replace(document, source=source, status=Status.UNDONE, file=None)
    return Plan(document, [Change(Action.REVERT, (), (source,), (after,), reverts=adoption.id)])


def _taken_back(before: Fields, after: Fields, now: Fields) -> Fields:
    """What reading on has filled in since the change stays, unless it rests on what is taken back."""
    empty = [name for name, value in asdict(before).items() if value is None and getattr(after, name) is None]
    fitting = replace(before, **{name: getattr(now, name) for name in empty}).changed_from(now)
    return replace(before, **{name: getattr(fitting, name) for name in empty})
