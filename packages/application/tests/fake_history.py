"""The three ports of the history in memory. Each write is one transaction."""

from collections import Counter, defaultdict
from dataclasses import replace

from fake_mishaps import reads, writes

from umbenenner_application.filing.changes import Action
from umbenenner_application.history.records import (
    FINISHED,
    IN_TARGET,
    Attempt,
    AttemptResult,
    Run,
    RunKind,
    SenderEntry,
    SourceState,
    Status,
)
from umbenenner_domain.senders.knowledge import Sighting
from umbenenner_domain.senders.spelling import sender_key

_FILINGS = (Action.FILE, Action.REPLACE)


def _key(document):
    return document.fields.sender and sender_key(document.fields.sender)


class Documents:
    def __init__(self, mishaps):
        self.mishaps = mishaps
        self.rows = {}
        self.texts = {}
        self.tries = defaultdict(list)

    def newest(self, archive=None, statuses=()):
        rows = reversed(self.rows.values())
        return [d for d in rows if archive in (None, d.archive) and (not statuses or d.status in statuses)]

    def store(self, document, details=None):
        assert document.updated_at
        assert document.source_state in tuple(SourceState)
        assert None not in (document.archive, document.sha256, document.failures, document.passwords_tried)
        assert None not in (document.id, document.reasons, document.in_place, document.mtime_ns, document.status)
        document = document if document.id else replace(document, id=len(self.rows) + 1)
        assert document.id <= len(self.rows) + 1
        self.rows[document.id] = document
        if details:
            self.texts[document.id] = details
        return document

    def note_attempt(self, run_id, document, result):
        assert run_id
        self.tries[document.id].append(Attempt(run_id, document.updated_at, result, document.engine, document.reasons))

    @reads
    def get(self, document_id):
        return self.rows.get(document_id)

    @reads
    def details(self, document_id):
        return self.texts.get(document_id)

    def attempts(self, document_id):
        return self.tries[document_id]

    @reads
    def search(self, query):
        found = [d for d in self.newest(None, query.statuses) if query.before is None or d.id < query.before]
        return [d for d in found if not query.sender or _key(d) == sender_key(query.sender)][: query.limit]

    def count(self, status):
        return len(self.newest(None, (status,)))

    def at(self, path):
        return [d for d in self.newest() if path in (d.source, d.target)]

    @reads
    def finished(self, archive):
        return {d.stamp for d in self._in(archive, FINISHED) if d.source_state is not SourceState.REMOVED}

    @reads
    def filed_paths(self, archive):
        return {str(d.target) for d in self._in(archive, IN_TARGET)}

    @reads
    def unfinished(self, archive):
        return self._in(archive, (Status.WAITING, Status.FAILED, Status.UNDONE))[::-1]

    @reads
    def leaving(self, archive):
        return [d for d in self._in(archive, IN_TARGET)[::-1] if d.source_state is SourceState.LEAVING]

    @reads
    def related(self, archive, sha256, source):
        alive = (d for d in self._in(archive, ()) if d.status is not Status.GONE)
        return [d for d in alive if d.sha256 == sha256 or d.source == source]

    @reads
    def alike(self, document):
        def marks(d):
            return _key(d), d.fields.date, d.fields.number

        found = [d for d in self._in(document.archive, IN_TARGET) if marks(d) == marks(document) and d.id in self.texts]
        return [(d, self.texts[d.id].text) for d in found[:5]]

    @writes
    def save(self, document, details=None):
        return self.store(document, details)

    @writes
    def add_attempt(self, run_id, document, result):
        self.note_attempt(run_id, document, result)

    @writes
    def note_source(self, documents, state):
        for document in documents:
            self.store(replace(self.rows[document.id], source_state=state, mtime_ns=document.mtime_ns))

    def _in(self, archive, statuses):
        assert archive
        return self.newest(archive, statuses)


class Journal:
    def __init__(self, documents, senders):
        self.mishaps = documents.mishaps
        self.archives = {}
        self.begun = {}
        self.entries = {}  # by id: the change and its state
        self._documents = documents
        self._senders = senders

    @reads
    def archive(self, path):
        return self.archives.get(path)

    @writes
    def save_archive(self, archive):
        self.archives[archive.path] = archive

    @writes
    def begin_run(self, kind, at):
        assert kind
        assert at
        run_id = len(self.begun) + 1
        self.begun[run_id] = Run(run_id, kind, at, 0, False)
        return run_id

    @reads
    def runs(self, limit):
        counts = Counter(change.run_id for change in self._in_state("done"))
        runs = [replace(run, changes=counts[run.id]) for run in reversed(self.begun.values())]
        return [run for run in runs if run.changes and run.kind is not RunKind.UNDO][: int(limit)]

    @writes
    def mark_undone(self, run_id):
        self.begun[run_id] = replace(self.begun[run_id], undone=True)

    @writes
    def intend(self, run_id, changes):
        assert run_id in self.begun
        numbered = []
        for change in changes:
            assert change.action
            after = change.after
            if not after.id:
                waiting = replace(after, status=Status.WAITING, target=None, reasons=(), source_state=SourceState.KEPT)
                after = replace(after, id=self._documents.store(waiting).id)
            if change.details:
                self._documents.texts[after.id] = change.details
            change = replace(change, id=max(self.entries, default=0) + 1, run_id=run_id, after=after)
            self.entries[change.id] = [replace(change, content=None, details=None), "pending"]
            numbered.append(change)
        return numbered

    @writes
    def complete(self, changes):
        documents = self._documents
        for change in changes:
            if change.action in _FILINGS and change.before:
                documents.store(replace(change.before, status=Status.GONE))
            after = documents.store(change.after)
            for other in documents.newest(None, IN_TARGET):
                if other.target == after.target and other.id != after.id:
                    documents.store(replace(other, status=Status.REMOVED))
            if change.action in _FILINGS or change.details:
                documents.note_attempt(change.run_id, after, AttemptResult.SUCCESS)
            for twin in documents.newest(after.archive, (Status.DUPLICATE,)) if change.origin else ():
                if twin.sha256 == after.sha256:
                    status = Status.DUPLICATE if after.target else Status.UNDONE
                    documents.store(replace(twin, target=after.target, status=status))
            self.entries[change.id][1] = "done"
            if change.lesson:
                self._senders.taught.append((change.id, change.lesson))
            if change.reverts:
                self.entries[change.reverts][1] = "reverted"
                self._senders.taught[:] = [pair for pair in self._senders.taught if pair[0] != change.reverts]

    @writes
    def abandon(self, change):
        del self.entries[change.id]

    @reads
    def pending(self):
        return self._in_state("pending")

    @reads
    def changes(self, run_id):
        return [c for c in self._in_state("done") if c.run_id == run_id and self.begun[run_id].kind is not RunKind.UNDO]

    @reads
    def filing_of(self, document_id):
        return next((c for c in self._in_state("done") if c.after.id == document_id and c.action in _FILINGS), None)

    def _in_state(self, wanted):
        return [change for change, state in reversed(self.entries.values()) if state == wanted]


class Senders:
    def __init__(self, documents):
        self.taught = []  # each lesson, after the id of the change that taught it
        self.recipients = []
        self._documents = documents

    def lessons(self):
        return [lesson for _change, lesson in self.taught]

    def sightings(self):
        known = {identifier for lesson in self.lessons() for identifier in lesson.identifiers}
        texts = self._documents.texts
        filed = [d for d in self._documents.newest(None, (Status.FILED,)) if d.id in texts]
        return frozenset(Sighting(i, d.fields.sender) for d in filed for i in texts[d.id].naming.identifiers & known)

    def recurring_recipients(self):
        return self.recipients

    def spelling(self, sender):
        filed = [d for d in self._documents.newest(None, (Status.FILED,)) if _key(d) == sender_key(sender)]
        return max(filed, key=lambda d: d.updated_at).fields.sender if filed else None

    def all(self):
        filed = [d for d in self._documents.newest(None, IN_TARGET)[::-1] if d.fields.sender]
        counts = Counter(map(_key, filed))
        names = {_key(d): (d.fields.sender, False) for d in filed}
        names |= {sender_key(lesson.sender): (lesson.sender, True) for lesson in self.lessons()}
        return [SenderEntry(name, counts[key], learned) for key, (name, learned) in sorted(names.items())]

    def rename(self, old, lesson):
        keys = (sender_key(old), sender_key(lesson.sender))
        self.taught[:] = [
            (change, replace(known, sender=lesson.sender) if sender_key(known.sender) in keys else known)
            for change, known in self.taught
        ]
        self.taught.append((None, lesson))

    def forget(self, sender):
        self.taught[:] = [pair for pair in self.taught if sender_key(pair[1].sender) != sender_key(sender)]
