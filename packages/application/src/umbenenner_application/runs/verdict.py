"""The last word on a name, from what only history knows: spellings, clients and earlier scans."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from umbenenner_application.history.records import Details, Document, SourceState, Status
from umbenenner_application.reading.ports import Examination
from umbenenner_application.runs.intake import Job
from umbenenner_application.workbench import Workbench
from umbenenner_domain.concerns import concerned
from umbenenner_domain.fields import Engine
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.reasons import N_, Reason
from umbenenner_domain.second_scan import is_second_scan
from umbenenner_domain.senders.spelling import sender_key

_STORED_TEXT = 20_000  # characters
_RECENT = 500  # documents of this run that a second scan is sought among; history has them only after their batch
_COMPARED = 5


class Verdict:
    """Serves one run."""

    def __init__(self, bench: Workbench, move: bool) -> None:
        self._bench = bench
        self._source_state = SourceState.LEAVING if move else SourceState.KEPT
        self._spellings: dict[str, str | None] = {}
        self._recent: deque[tuple[tuple[object, ...], Document, str]] = deque(maxlen=_RECENT)

    def on(self, job: Job, examination: Examination) -> tuple[Document, Details]:
        """The document as it is to be filed, as yet without a target."""
        settings, naming, text = self._bench.settings, examination.naming, examination.reading.text
        client, doubts = concerned(settings.clients, text)
        reasons = naming.reasons + (doubts if settings.template.uses("concerns") else ())
        fields = replace(naming.fields, sender=self._spelled(naming), concerns=client)
        document = replace(job.document, fields=fields, engine=naming.engine)
        text = text[:_STORED_TEXT]

        earlier = job.filed or job.partial or job.lost
        if earlier and earlier.engine is Engine.USER:
            document, reasons = replace(document, fields=earlier.fields, engine=Engine.USER), ()
        elif not earlier or earlier.status is Status.REVIEW:
            reasons += self._second_scan(document, text, earlier)
        document = replace(
            document,
            status=Status.REVIEW if reasons else Status.FILED,
            reasons=reasons,
            updated_at=self._bench.clock.now(),
            source_state=self._source_state,
            failures=0,
            retry_at=None,
            passwords_tried="",
        )
        return document, Details(_without_quotes(naming), "") if examination.reading.protected else Details(
            naming, text
        )

    def _spelled(self, naming: Naming) -> str | None:
        sender = naming.fields.sender
        if sender is None or naming.learned:
            return sender
        key = sender_key(sender)
        if key not in self._spellings:
            self._spellings[key] = self._bench.senders.spelling(sender)
        if self._spellings[key] is None and not naming.reasons:  # a doubtful reading sets no spelling for others
            self._spellings[key] = sender
        return self._spellings[key] or sender

    def _second_scan(self, document: Document, text: str, itself: Document | None) -> tuple[Reason, ...]:
        fields = document.fields
        if not (fields.sender and fields.date):
            return ()
        key = (sender_key(fields.sender), fields.date, fields.number)
        for other, other_text in self._alike(document, key):
            earlier = itself is None or other.id < itself.id
            if earlier and is_second_scan(fields, text, other.fields, other_text) and self._exists(other):
                message = N_("This is probably a second scan of {0}. Delete it, or confirm it to keep both.")
                return (Reason("probable_duplicate", message, ((other.target or other.source).name,)),)
        self._recent.append((key, document, text))
        return ()

    def _alike(self, document: Document, key: tuple[object, ...]) -> Iterator[tuple[Document, str]]:
        yield from [(other, text) for other_key, other, text in self._recent if other_key == key][-_COMPARED:]
        yield from self._bench.documents.alike(document)

    def _exists(self, document: Document) -> bool:
        """Nobody may be told to delete a second scan once the first is gone."""
        return document.target is None or self._bench.folders.stamp(document.target) is not None


def _without_quotes(naming: Naming) -> Naming:
    """Evidence keeps its place on the page, but not its words."""
    return replace(
        naming,
        dates=tuple(replace(c, evidence=tuple(replace(e, text="") for e in c.evidence)) for c in naming.dates),
        senders=tuple(replace(c, evidence=tuple(replace(e, text="") for e in c.evidence)) for c in naming.senders),
    )
