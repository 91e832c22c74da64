"""What a listed file is to history: new, known, a second copy, or the fuller version of a filed one."""

import hashlib
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from pathlib import Path

from umbenenner_application.errors import DocumentFault
from umbenenner_application.history.records import FINISHED, IN_TARGET, Document, FileStamp, Query, SourceState, Status
from umbenenner_application.reading.ports import Examination
from umbenenner_application.runs.backlog import Backlog
from umbenenner_application.runs.retries import is_due
from umbenenner_application.runs.route import Route
from umbenenner_application.runs.settling import settle
from umbenenner_application.workbench import Workbench
from umbenenner_domain.reasons import Reason


@dataclass(slots=True)
class Job:
    """One file on its way through a run. Its `document` waits until the job is done.

    `filed` is the record of these bytes in the target, `partial` that of a shorter version, and `lost` that
    of a copy that is no longer where it was filed. A `twin` has the bytes of an earlier job of this run.
    """

    document: Document
    content: bytes | None = field(default=None, repr=False)
    known: bool = False
    twin: bool = False
    moved: bool = False  # the user has renamed the filed copy, and `document` follows it
    fault: DocumentFault | None = None
    filed: Document | None = None
    partial: Document | None = None
    lost: Document | None = None
    examined: Future[Examination] | None = None


class Intake:
    def __init__(self, bench: Workbench, route: Route, backlog: Backlog) -> None:
        self._bench = bench
        self._route = route
        self._unfinished = backlog.unfinished
        self._under_way: set[str] = set()
        self._from_scratch = route.afresh or not bench.documents.search(Query(limit=1))

    def take(self, file: FileStamp) -> Job:
        """The job has `content` where it is to be read and named."""
        bench, earlier = self._bench, self._unfinished.get(file.path)
        same = earlier if earlier and earlier.stamp == file else None
        document = same or Document(
            self._route.archive,
            Path(file.path),
            file.size,
            file.mtime_ns,
            "",
            Status.WAITING,
            bench.clock.now(),
            id=earlier.id if earlier else 0,
            in_place=self._route.in_place,
        )
        try:
            content = settle(bench, file, same)
        except DocumentFault as fault:
            return Job(document, fault=fault)
        if isinstance(content, Reason):
            return Job(replace(document, status=Status.WAITING, reasons=(content,)))
        return self._recognise(replace(document, sha256=hashlib.sha256(content).hexdigest()), content)

    def _recognise(self, document: Document, content: bytes) -> Job:
        bench, request = self._bench, self._route.request
        related = (
            [] if self._from_scratch else bench.documents.related(document.archive, document.sha256, document.source)
        )
        here = [d for d in related if d.source == document.source and d.source_state is not SourceState.REMOVED]
        own = next((d for d in here if d.sha256 == document.sha256), None)
        filed = next((d for d in related if d.sha256 == document.sha256 and d.status in IN_TARGET), None)

        if own and not request.again and not self._needs_work(own):
            return Job(replace(own, mtime_ns=document.mtime_ns), known=True)
        if moved := next((d for d in related if self._was_moved_by_hand(d, document)), None):
            return Job(replace(moved, status=Status.FILED, target=document.source, reasons=()), moved=True)
        if own and own.status not in IN_TARGET:
            document = replace(document, id=own.id, failures=own.failures)
        is_filed_itself = filed is not None and (filed == own or filed.target == document.source)
        is_there = filed is not None and self._is_there(filed)
        if filed and is_there and not (request.again and is_filed_itself):
            return Job(filed, known=True) if is_filed_itself else Job(document, filed=filed)
        if document.sha256 in self._under_way:
            return Job(filed, known=True) if filed and is_filed_itself else Job(document, twin=True)
        self._under_way.add(document.sha256)
        if is_there:
            return Job(document, content, filed=filed)
        return Job(document, content, lost=filed, partial=next((d for d in here if self._is_start(d, content)), None))

    def _needs_work(self, own: Document) -> bool:
        if own.status in FINISHED:
            return False
        return is_due(own, self._route.request, self._bench.clock.now(), self._bench.settings.passwords)

    def _is_there(self, filed: Document) -> bool:
        return filed.target is not None and self._bench.folders.stamp(filed.target) is not None

    def _was_moved_by_hand(self, filed: Document, found: Document) -> bool:
        """In place, a filed PDF under a name of the user's choice looks like a new one, and must keep that name."""
        return (
            self._route.in_place
            and filed.status in (*IN_TARGET, Status.REMOVED)
            and (filed.sha256, filed.mtime_ns) == (found.sha256, found.mtime_ns)
            and filed.source != found.source
            and not self._is_there(filed)
        )

    def _is_start(self, filed: Document, content: bytes) -> bool:
        """Whether the scanner has appended to what was filed, and nobody has edited the copy since."""
        return (
            filed.status in IN_TARGET
            and filed.target is not None
            and filed.size < len(content)
            and hashlib.sha256(memoryview(content)[: filed.size]).hexdigest() == filed.sha256
            and self._bench.folders.digest(filed.target) == filed.sha256
        )
