"""File and record: turns finished jobs into changes, and reports what became of each."""

from dataclasses import replace
from pathlib import Path

from umbenenner_application.errors import DocumentFault, Unavailable
from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.filing.ledger import Ledger
from umbenenner_application.filing.placement import FreeNames, review_folders, wanted_path
from umbenenner_application.filing.ports import NameTaken
from umbenenner_application.filing.revisions import folder_fault
from umbenenner_application.history.records import IN_TARGET, AttemptResult, Details, Document, SourceState, Status
from umbenenner_application.runs import retries
from umbenenner_application.runs.backlog import Backlog
from umbenenner_application.runs.intake import Job
from umbenenner_application.runs.route import Route
from umbenenner_application.runs.strangers import Strangers
from umbenenner_application.runs.verdict import Verdict
from umbenenner_application.workbench import Workbench
from umbenenner_domain.file_names.windows import same_name_key

_NAME_TRIES = 5  # other programs may take a name between choosing and using it


class Outbox:
    """Serves one run. `problem` is the first fault of a folder."""

    def __init__(self, bench: Workbench, route: Route, backlog: Backlog, ledger: Ledger) -> None:
        self.problem: Unavailable | None = None
        self._bench = bench
        self._ledger = ledger
        self._unfinished = backlog.unfinished
        self._verdict = Verdict(bench, route.move)
        self._names = FreeNames(bench.folders)
        self._strangers = Strangers(bench, route, backlog.listed)
        self._by_digest: dict[str, Document] = {}

    def finish(self, jobs: list[Job]) -> list[Document | None]:
        """What to report for each job; None for a known file. Each job's examination must be over."""
        plans = [self._plan(job) for job in jobs]
        results = iter(self._ledger.apply([plan for plan in plans if isinstance(plan, Change)]))
        reports = []
        for job, plan in zip(jobs, plans, strict=True):
            report = self._follow_up(plan, next(results)) if isinstance(plan, Change) else plan
            if job.twin:
                report = self._twin(job.document)
            elif report and job.content is not None:
                self._by_digest[report.sha256] = report
            if job.lost and report and report.status not in (Status.WAITING, Status.FAILED):
                self._ledger.save(replace(job.lost, status=Status.GONE))
            reports.append(report)
        return reports

    def _plan(self, job: Job) -> Change | Document | None:
        if job.known:
            self._ledger.note_time(job.document)
            return None
        if job.moved:
            self._ledger.save(job.document)
            return None
        if job.twin:
            return None
        if job.fault:
            return self._fail(job.document, job.fault)
        if job.examined is None:
            return self._duplicate(job.document, job.filed) if job.filed else self._wait(job.document)
        document, details = self._verdict.on(job, job.examined.result())
        if job.filed and job.filed.target:
            again = replace(document, id=job.filed.id, source=job.filed.source, in_place=job.filed.in_place)
            leaving = document.source_state is SourceState.LEAVING and job.filed.source_state is SourceState.KEPT
            again = again if leaving else replace(again, source_state=job.filed.source_state)
            return replace(self._rename(job.filed, again), details=details)
        if job.partial and job.partial.target:
            return self._replace(job.partial, document, details, job.content)
        plan = self._file(document, details, job.content)
        return replace(plan, before=job.lost) if isinstance(plan, Change) else plan

    def _file(self, document: Document, details: Details | None, content: bytes | None) -> Change | Document:
        wanted = wanted_path(self._bench.settings, document)
        own = document.source
        if own.parent == wanted.parent and same_name_key(own.name) == same_name_key(wanted.name):
            wanted = own
        copy = self._strangers.copy_of(document, wanted if wanted != own and self._names.is_taken(wanted) else None)
        if copy:
            return replace(self._adopt(document, details, copy), status=Status.DUPLICATE, reasons=())
        target = own if wanted == own else self._names.claim(wanted, own)
        if target == own:  # it is where it belongs, and must not be taken for its own spare copy
            return self._adopt(replace(document, source_state=SourceState.REMOVED), details, own)
        return Change(Action.FILE, replace(document, target=target), target, content=content, details=details)

    def _adopt(self, document: Document, details: Details | None, target: Path) -> Document:
        if target != document.source:
            document = replace(document, source_state=SourceState.KEPT)
        if target.parent not in review_folders(self._bench.settings, document.archive):
            document = replace(document, status=Status.FILED, reasons=())
        return self._ledger.save(replace(document, target=target), details, AttemptResult.SUCCESS)

    def _replace(
        self, partial: Document, whole: Document, details: Details, content: bytes | None
    ) -> Change | Document:
        """The further pages may change the name. That comes first, since only the replacing ends the job."""
        rename = self._rename(
            partial, replace(partial, fields=whole.fields, status=whole.status, reasons=whole.reasons)
        )
        target = rename.destination
        if target != partial.target:
            (renamed,) = self._ledger.apply([rename])
            if isinstance(renamed, Unavailable):
                return self._held_up(whole, renamed)
        return Change(Action.REPLACE, replace(whole, target=target), target, None, rename.after, None, content, details)

    def _rename(self, before: Document, after: Document) -> Change:
        target = self._names.claim(wanted_path(self._bench.settings, after), before.target)
        return Change(Action.RENAME, replace(after, target=target), target, before.target, before)

    def _follow_up(self, change: Change, result: Document | Unavailable) -> Document:
        for _try in range(_NAME_TRIES):
            if isinstance(result, NameTaken):
                target = self._names.claim(wanted_path(self._bench.settings, change.after))
                after = replace(self._stored(change.after), target=target)
                (result,) = self._ledger.apply([replace(change, after=after, destination=target)])
        if isinstance(result, Unavailable):
            return self._held_up(change.after, result)
        return result

    def _held_up(self, document: Document, fault: Unavailable) -> Document:
        self.problem = self.problem or fault
        return replace(document, status=Status.WAITING, target=None, reasons=(folder_fault(fault),))

    def _stored(self, document: Document) -> Document:
        """With the id that the first intent gave it."""
        if document.id:
            return document
        related = self._bench.documents.related(document.archive, document.sha256, document.source)
        return replace(document, id=related[0].id)

    def _twin(self, document: Document) -> Document:
        first = self._by_digest.get(document.sha256)
        if first and first.status in (*IN_TARGET, Status.DUPLICATE):
            return self._duplicate(document, first)
        if first and first.status is Status.FAILED:
            return self._fail(document, DocumentFault(first.reasons[0], final=first.retry_at is None))
        return self._wait(replace(document, reasons=first.reasons if first else ()))

    def _duplicate(self, document: Document, filed: Document) -> Document:
        copy = replace(document, status=Status.DUPLICATE, target=filed.target, fields=filed.fields, engine=filed.engine)
        return self._ledger.save(replace(copy, reasons=(), retry_at=None))

    def _wait(self, document: Document) -> Document:
        return document if self._unfinished.get(str(document.source)) == document else self._ledger.save(document)

    def _fail(self, document: Document, fault: DocumentFault) -> Document:
        failed = retries.failed(document, fault, self._bench.clock.now(), self._bench.settings.passwords)
        result = AttemptResult.FAILED_RETRYABLE if failed.retry_at else AttemptResult.FAILED_FINAL
        return self._ledger.save(failed, attempt=result)
