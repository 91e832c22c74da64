"""Apply the current template to what is filed, from the stored fields."""

import threading
from collections.abc import Iterator
from dataclasses import replace

from umbenenner_application.errors import Unavailable
from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.filing.ledger import Ledger
from umbenenner_application.filing.placement import FreeNames, wanted_path
from umbenenner_application.filing.revisions import MISSING, Progress, Reviser, Revisions
from umbenenner_application.history.queries import every_document
from umbenenner_application.history.records import IN_TARGET, Document, Query, RunKind, Status
from umbenenner_application.workbench import Workbench
from umbenenner_domain.concerns import concerned
from umbenenner_domain.fields import Engine
from umbenenner_domain.reasons import Reason


class RenameUseCase:
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench

    def execute(
        self,
        dry_run: bool = False,
        sender: tuple[str, str] | None = None,
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> Revisions:
        """Documents that keep their name are not listed.

        With `sender`, an old and a new name, only that sender's documents are renamed. Otherwise it is those
        in the configured target or, without one, in all.
        """
        bench = self._bench
        with bench.guard.hold():
            if not dry_run:
                bench.filer.recover()
            query = Query(statuses=IN_TARGET, sender=sender[0] if sender else None)
            target = bench.settings.target_folder
            only = bench.folders.resolve(target) if target and not sender else None
            documents = [d for d in every_document(bench.documents, query) if only in (None, d.archive)]
            for archive in {document.archive for document in documents}:
                bench.filer.require(archive)
            reviser = Reviser(bench, Ledger(bench, RunKind.RENAME, dry_run), progress, cancel)
            return reviser.run(self._plans(documents[::-1], sender[1] if sender else None))

    def _plans(
        self, documents: list[Document], sender: str | None
    ) -> Iterator[tuple[Document, Change | Reason | Unavailable]]:
        bench = self._bench
        names = FreeNames(bench.folders)
        for before in documents:
            after = self._with_client(
                replace(before, fields=replace(before.fields, sender=sender)) if sender else before
            )
            target = names.claim(wanted_path(bench.settings, after), before.target)
            after = replace(after, target=target)
            if after == before and before.target and before.target.name == target.name:  # Windows paths ignore case
                continue
            if before.target and bench.folders.stamp(before.target):
                yield before, Change(Action.RENAME, after, target, before.target, before)
            else:
                yield before, MISSING

    def _with_client(self, document: Document) -> Document:
        """Clients may have been listed after the document was filed, so they are sought in its stored text."""
        settings = self._bench.settings
        if document.fields.concerns:
            return document
        client: str | None = None
        doubts: tuple[Reason, ...] = ()
        if settings.template.uses("concerns"):
            details = self._bench.documents.details(document.id)
            client, doubts = concerned(settings.clients, details.text if details else "")
        if client is None and document.engine is Engine.USER:
            return document
        reasons = (*(reason for reason in document.reasons if not reason.code.startswith("concerns")), *doubts)
        status = Status.REVIEW if reasons else Status.FILED
        return replace(document, fields=replace(document.fields, concerns=client), reasons=reasons, status=status)
