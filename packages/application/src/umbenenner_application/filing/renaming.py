"""Apply the current template to what is filed, from the stored fields."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from umbenenner_application.errors import Unavailable
from umbenenner_application.filing.changes import renaming
from umbenenner_application.filing.clients import client_of
from umbenenner_application.filing.filer import Filer
from umbenenner_application.filing.guard import RunGuard
from umbenenner_application.filing.locator import MOVED, Whereabouts
from umbenenner_application.filing.open_run import OpenRun
from umbenenner_application.filing.placement import FreeNames, wanted_path
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.filing.revisions import Plan, Progress, Reviser, Revisions
from umbenenner_application.filing.rules import Rules
from umbenenner_application.filing.targets import Targets
from umbenenner_application.filing.teaching import run_of_merge
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.queries import every_document
from umbenenner_application.history.records import IN_TARGET, Document, Query, RunKind, Status
from umbenenner_application.history.senders import Senders
from umbenenner_application.history.texts import TextsPort, TextState
from umbenenner_application.settings.keys import Settings
from umbenenner_domain.fields import Engine
from umbenenner_domain.reasons import Reason, Topic


@dataclass(frozen=True)
class RenameUseCase:
    _folders: FoldersPort
    _history: HistoryPort
    _texts: TextsPort
    _senders: Senders
    _targets: Targets
    _guard: RunGuard
    _filer: Filer

    def execute(
        self,
        dry_run: bool = False,
        sender: tuple[str, str] | None = None,
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> Revisions:
        """Documents that keep their name are not listed.

        With `sender`, an old and a new name, only that sender's documents are renamed, as part of the run that gave
        it the new name. Otherwise it is those in the configured targets or, without one, in all. Among several
        inboxes, a target that is away is the result's problem, and stops no other.
        """
        with self._guard.hold():
            self._targets.follow_configured() if dry_run else self._filer.catch_up()
            documents, problem = self._reachable(sender and sender[0])
            merge = run_of_merge(self._senders, *sender) if sender and not dry_run else None
            run = OpenRun(self._filer, RunKind.RENAME, dry_run, merge)
            plans = self._plans(documents, sender and sender[1])
            result = Reviser(run, progress, cancel, self._guard.stopping).run(plans)
            return replace(result, problem=result.problem or problem)

    def _reachable(self, sender: str | None) -> tuple[list[Document], Unavailable | None]:
        """Oldest first. Adopted documents count only for a sender's new name, which needs no disk."""
        configured = self._targets.configured()
        query = Query(statuses=IN_TARGET, senders=(sender,) if sender else ())
        queries = [query] if sender or not configured else [replace(query, target=target) for target in configured]
        found = (document for each in queries for document in every_document(self._history, each))
        documents = sorted((d for d in found if sender or not d.adopted), key=lambda document: document.id)
        away: dict[Path, Unavailable] = {}
        for target in {document.source.target for document in documents if not document.adopted}:
            try:
                self._targets.require(target)
            except Unavailable as fault:
                if len(configured) < 2:
                    raise
                away[target] = fault
        return [d for d in documents if d.adopted or d.source.target not in away], next(iter(away.values()), None)

    def _plans(self, documents: list[Document], sender: str | None) -> Iterator[Plan]:
        names, locator = FreeNames(self._folders.names_in), self._targets.locator()
        rules = Rules(self._senders, self._targets)
        for before in documents:
            assert before.path
            settings, after = rules.of(before.source), _revised(before, sender)
            if before.adopted:  # only the history gets the sender's new name
                yield Plan(None, [renaming(before, after)])
                continue
            after = self._with_client(settings, after)
            wanted = wanted_path(settings, after)
            if after == before and names.may_keep(before.path, wanted):
                continue
            try:
                found = locator.locate(before)
                if found.intact and not found.notes:
                    yield Plan(before, [renaming(before, names.place(after, wanted, before))])
                else:
                    yield self._plan_touched(settings, found, sender, names)
            except Unavailable as fault:
                yield Plan(before, left_alone=fault)

    def _plan_touched(self, settings: Settings, found: Whereabouts, sender: str | None, names: FreeNames) -> Plan:
        before = found.document
        if not found.intact:
            return Plan(before, left_alone=found.flaw)
        after = self._with_client(settings, _revised(before, sender))
        if before.file != found.recorded.file and after == before:
            return Plan(found.recorded, found.notes, MOVED)
        return Plan(before, [renaming(before, names.place(after, wanted_path(settings, after), before))])

    def _with_client(self, settings: Settings, document: Document) -> Document:
        """Clients may have been listed after the document was filed, so they are sought in its stored text."""
        if document.fields.concerns:
            return document
        client: str | None = None
        doubts: tuple[Reason, ...] = ()
        if settings.template.uses("concerns"):
            details = self._history.details(document.id)
            pages = self._texts.pages([document.id]).get(document.id, {})
            text = "\n".join([details.text if details else "", *pages.values()])
            looked_through = document.path == wanted_path(settings, replace(document, status=Status.FILED))
            whole = bool(text.strip()) and (looked_through or self._texts.state_of(document.id) is TextState.READ)
            client, doubts = client_of(settings, text, details.naming.recipient if details else None, whole)
        if client is None and (document.engine is Engine.USER or (document.file and document.file.by_hand)):
            return document
        reasons = (*(reason for reason in document.reasons if reason.topic is not Topic.CLIENT), *doubts)
        if client is None and reasons == document.reasons:
            return document
        status = Status.REVIEW if reasons else Status.FILED
        return replace(document, fields=replace(document.fields, concerns=client), reasons=reasons, status=status)


def _revised(document: Document, sender: str | None) -> Document:
    return replace(document, fields=replace(document.fields, sender=sender)) if sender else document
