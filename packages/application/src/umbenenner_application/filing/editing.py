"""Give any number of filed documents one sender, kind, client or folder, in one run that undo can take back."""

import threading
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from umbenenner_application.clock import Clock
from umbenenner_application.errors import UsageError
from umbenenner_application.filing.changes import renaming
from umbenenner_application.filing.correcting import knowledge_for_lessons, lesson_of
from umbenenner_application.filing.filer import Filer
from umbenenner_application.filing.guard import RunGuard
from umbenenner_application.filing.locator import Whereabouts
from umbenenner_application.filing.open_run import OpenRun
from umbenenner_application.filing.placement import FreeNames, checked_folder, corrected_path, wanted_path
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.filing.revisions import ADOPTED, Plan, Progress, Reviser, Revisions, plans_for
from umbenenner_application.filing.rules import Rules
from umbenenner_application.filing.targets import Targets
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import Document, RunKind, Status
from umbenenner_application.history.senders import Senders
from umbenenner_application.language import _
from umbenenner_application.settings.keys import Settings
from umbenenner_domain.fields import Engine, Fields, Kind
from umbenenner_domain.file_names.template import Template
from umbenenner_domain.file_names.windows import plain
from umbenenner_domain.learning.teachings import Corrected
from umbenenner_domain.reasons import N_, Reason, Topic
from umbenenner_domain.senders.knowledge import Knowledge
from umbenenner_domain.senders.spelling import sender_key

_IN_REVIEW = Reason("in_review", N_("It is still in review. Confirm it first."))
_INTO_AN_INBOX = Reason("folder_is_inbox", N_("That folder is an inbox. Choose another one."))


class Amendment(NamedTuple):
    """New values for a document's fields, and the doubts that they settle."""

    edit: Callable[[Fields], Fields]
    settled: Collection[Topic] = ()

    def applied_to(self, document: Document) -> Document:
        reasons = tuple(reason for reason in document.reasons if reason.topic not in self.settled)
        status = document.status if reasons else Status.FILED
        return replace(document, fields=self.edit(document.fields), reasons=reasons, status=status)


@dataclass(frozen=True)
class EditUseCase:
    """A review stays one until none of its doubts is left. Each method raises `UserError`."""

    _clock: Clock
    _folders: FoldersPort
    _history: HistoryPort
    _senders: Senders
    _targets: Targets
    _guard: RunGuard
    _filer: Filer

    def set_sender(
        self, ids: Sequence[int], name: str, progress: Progress | None = None, cancel: threading.Event | None = None
    ) -> Revisions:
        """It teaches as a correction does."""
        if not sender_key(name := plain(name)):
            raise UsageError(_("The new name is empty. Enter one."))
        amendment = Amendment(partial(replace, sender=name), (Topic.SENDER,))
        return self.amend(dict.fromkeys(ids, amendment), progress, cancel)

    def set_kind(
        self, ids: Sequence[int], kind: Kind, progress: Progress | None = None, cancel: threading.Event | None = None
    ) -> Revisions:
        return self.amend(dict.fromkeys(ids, Amendment(partial(replace, kind=kind))), progress, cancel)

    def set_client(
        self, ids: Sequence[int], name: str, progress: Progress | None = None, cancel: threading.Event | None = None
    ) -> Revisions:
        """An empty name is nobody."""
        amendment = Amendment(partial(replace, concerns=plain(name) or None), (Topic.CLIENT,))
        return self.amend(dict.fromkeys(ids, amendment), progress, cancel)

    def move(
        self, ids: Sequence[int], folder: str, progress: Progress | None = None, cancel: threading.Event | None = None
    ) -> Revisions:
        """Into a folder of each one's target, as if by hand. An empty one gives them back to the template."""
        rules, names = Rules(self._senders, self._targets), FreeNames(self._folders.names_in)
        inboxes = self._targets.inboxes.all()
        for inbox in inboxes:  # each may have a review folder of its own
            folder = checked_folder(inbox.settings, folder)
        sources = [inbox.source for inbox in inboxes if inbox.source and inbox.source != inbox.target]

        def plan(found: Whereabouts) -> Plan:
            before, target = found.document, found.document.source.target
            if before.adopted or before.status is Status.REVIEW:
                return Plan(before, left_alone=ADOPTED if before.adopted else _IN_REVIEW)
            wanted = _path_in(folder, rules.of(before.source), before)
            if any(wanted.is_relative_to(source) and source.is_relative_to(target) for source in sources):
                return Plan(before, left_alone=_INTO_AN_INBOX)
            after = names.place(_by_hand(before, bool(folder)), wanted, before)
            return Plan(before, found.notes if after == before else [renaming(before, after)])

        return self._run(ids, plan, progress, cancel)

    def amend(
        self,
        amendments: Mapping[int, Amendment],
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> Revisions:
        """By the id of its document."""
        rules, names = Rules(self._senders, self._targets), FreeNames(self._folders.names_in)

        @cache
        def knowledge(settings: Settings) -> Knowledge:
            return knowledge_for_lessons(self._senders, settings)

        def plan(found: Whereabouts) -> Plan:
            before, settings = found.document, rules.of(found.document.source)
            amendment = amendments[before.id]
            after = amendment.applied_to(before)
            if after == before:
                return Plan(before, found.notes)
            after = replace(after, engine=Engine.USER, updated_at=self._clock.now())
            change = renaming(before, names.place(after, corrected_path(settings, before, after), before))
            if Topic.SENDER in amendment.settled and after.status is Status.FILED:
                lesson = lesson_of(after, self._history, knowledge(settings)) if found.intact else None
                change = replace(change, teaching=Corrected(after.id, lesson))
            return Plan(before, [change])

        return self._run(list(amendments), plan, progress, cancel)

    def _run(
        self,
        ids: Sequence[int],
        plan: Callable[[Whereabouts], Plan],
        progress: Progress | None,
        cancel: threading.Event | None,
    ) -> Revisions:
        with self._guard.hold():
            self._filer.catch_up()
            reviser = Reviser(OpenRun(self._filer, RunKind.CORRECT), progress, cancel, self._guard.stopping)
            return reviser.run(plans_for(ids, self._history, self._targets, plan))


def _path_in(folder: str, settings: Settings, document: Document) -> Path:
    """A name that the user gave it goes along into a folder of their choice."""
    assert document.path
    assert document.file
    if not folder:
        return wanted_path(settings, _by_hand(document, False))
    template = Template((*folder.split("/"), settings.template.levels[-1]))
    known = replace(document.fields, title=document.fields.title or document.path.stem)  # or it would get no folder
    path = wanted_path(replace(settings, template=template), replace(_by_hand(document, False), fields=known))
    return path.with_name(document.path.name) if document.file.by_hand or known != document.fields else path


def _by_hand(document: Document, by_hand: bool) -> Document:
    assert document.file
    return replace(document, file=replace(document.file, by_hand=by_hand))
