"""The four ports of the database in memory. Each write is one transaction. `test_history_contract` holds it true."""

from collections import Counter, defaultdict
from dataclasses import replace
from operator import attrgetter
from pathlib import Path

from fake_mishaps import reads, writes

from umbenenner_application.filing.changes import Write
from umbenenner_application.history.overview import Column
from umbenenner_application.history.ports import Addressed, Taught
from umbenenner_application.history.records import OF_SOURCES, Attempt, FileStamp, Run, SourceEntry
from umbenenner_application.history.texts import Lacking, TextState, state_on_filing
from umbenenner_domain.charges import Charge
from umbenenner_domain.senders.knowledge import Sighting
from umbenenner_domain.senders.spelling import sender_key

_CHARGED = attrgetter("number", "amount", "currency", "kind", "direction")


def _key(document):
    return document.fields.sender and sender_key(document.fields.sender)


def _files(document):
    return filter(None, (document.file, document.companion))


class Store:
    """`search` knows no words."""

    def __init__(self, mishaps):
        self.mishaps = mishaps
        self._sources, self._documents, self._details, self._attempts = {}, {}, {}, defaultdict(list)
        self._pages, self._layers, self._texts, self._paused = defaultdict(dict), defaultdict(dict), {}, False
        self._targets, self._inboxes, self._runs = {}, {}, {}
        self._journal = {}  # by id: the change and its state

    def entries(self, statuses=()):
        """Newest first, and no step that a mishap could strike."""
        documents = [replace(d, source=self._sources[d.source.id]) for d in self._documents.values()]
        taken = {document.source.id for document in documents}
        bare = [SourceEntry(source) for source in self._sources.values() if source.id not in taken]
        bare = [entry for entry in bare if entry.source.status in OF_SOURCES]
        return sorted((e for e in documents + bare if not statuses or e.status in statuses), key=lambda e: -e.id)

    def _newest(self, statuses=(), target=None):
        found = (entry for entry in self.entries(statuses) if not isinstance(entry, SourceEntry))
        return [document for document in found if target in (None, document.source.target)]

    # The `HistoryPort`.

    @reads
    def last_id(self):
        return max([0, *self._sources, *self._documents])

    @reads
    def document(self, document_id):
        return next((document for document in self._newest() if document.id == document_id), None)

    @reads
    def details(self, document_id):
        return self._details.get(document_id)

    def attempts(self, source_id):
        return self._attempts[source_id]

    @reads
    def search(self, query):
        return [
            entry
            for entry in self.entries()
            if entry.status in (query.source_statuses if isinstance(entry, SourceEntry) else query.document_statuses)
            and (query.before is None or entry.id < query.before)
            and query.target in (None, entry.source.target)
            and (not query.kinds or entry.fields.kind in query.kinds)
            and (not query.period or ((day := entry.fields.date) and query.period.first <= day <= query.period.last))
            and (not query.undated or not (isinstance(entry, SourceEntry) or entry.fields.date))
            and (not query.senders or _key(entry) in map(sender_key, query.senders))
            and query.direction in (None, not isinstance(entry, SourceEntry) and entry.fields.direction)
            and query.inbox in (None, entry.source.inbox)
            and query.client in (None, entry.fields.concerns)
            and (query.ids is None or entry.id in query.ids)
        ][: query.limit]

    def ordered(self, query, order, start):
        """By date or by sender."""
        key = {Column.DATE: lambda entry: entry.fields.date, Column.SENDER: _key}[order.column]
        found = self.search(replace(query, limit=None))
        known = sorted(filter(key, found), key=key, reverse=order.descending)
        return [entry.id for entry in known + [entry for entry in found if not key(entry)]][start:][: query.limit]

    def charges(self, query):
        found = [entry for entry in self.search(replace(query, limit=None))[::-1] if entry.file]
        return [
            Charge(
                e.id,
                e.file.bare.sha256,
                e.status == "review",
                e.engine,
                e.fields.date,
                _key(e),
                *_CHARGED(e.fields),
            )
            for e in found
        ]

    def pages(self, document_ids):
        return {key: dict(self._pages[key]) for key in document_ids if self._pages[key]}

    def count_texts(self, states, statuses):
        return len(self.lacking(states, statuses))

    def state_of(self, document_id):
        return self._texts.get(document_id, (TextState.DUE,))[0]

    def lacking(self, states, statuses):
        texts = ((d.id, *self._texts.get(d.id, (TextState.DUE, None))) for d in self._newest(statuses))
        return [Lacking(key, pages) for key, state, pages in texts if state in states]

    def save_pages(self, lacking, state, pages):
        self._texts[lacking.document_id] = state, lacking.pages
        self._pages[lacking.document_id] |= {number: text for number, text in pages.items() if text}
        if lacking.pages == ():
            self._pages[lacking.document_id].pop(0, None)

    def save_layers(self, document_id, layers):
        self._layers[document_id] |= layers

    def layers(self, document_id):
        return dict(self._layers[document_id])

    def awaiting_layers(self, state, statuses):
        return [key for key, _pages in self.lacking((state,), statuses) if self._layers[key]]

    def drop_layers(self, document_id):
        self._layers[document_id] = {}

    def is_paused(self):
        return self._paused

    def set_paused(self, paused):
        self._paused = paused

    def _put_details(self, change):
        self._details |= change.details
        for key, details in change.details.items():
            if transcript := details.transcript:
                self.drop_layers(key)
                self._pages[key], self._texts[key] = (
                    dict(transcript.pages),
                    (state_on_filing(details), transcript.unread),
                )
            elif key not in self._texts and details.text:
                self._pages[key] = {0: details.text}

    def count(self, status):
        return len(self.entries((status,)))

    @reads
    def sources(self, target, statuses, presences):
        return [s for s in self._sources_in(target) if s.status in statuses and s.presence in presences]

    def stamps(self, target, statuses, presences):
        return {tuple(source.stamp) for source in self.sources(target, statuses, presences)}

    @reads
    def sources_like(self, target, path, sha256):
        return [source for source in self._sources_in(target) if source.path == path or source.sha256 == sha256]

    @reads
    def documents_of(self, source_ids):
        return [document for document in self._newest() if document.source.id in source_ids]

    @reads
    def documents_at(self, target, paths):
        assert target
        return [document for document in self._newest((), target) if document.file and document.file.path in paths]

    @reads
    def documents_with(self, sha256):
        return [d for d in self._newest() if any(sha256 in (file.sha256, file.bare_sha256) for file in _files(d))]

    @reads
    def filed_paths(self, target, statuses):
        assert target
        return {file.path for document in self._newest(tuple(statuses), target) for file in _files(document)}

    @reads
    def alike(self, document, statuses, limit):
        def marks(d):
            return _key(d), d.fields.date, d.fields.number

        return [d for d in self._newest(tuple(statuses), document.source.target) if marks(d) == marks(document)][:limit]

    def following_alike(self, status, code, statuses):
        held = (d for d in self._newest((status,)) if any(reason.code == code for reason in d.reasons))
        return {d.id for d in held if any(other.id < d.id for other in self.alike(d, statuses, None))}

    def _sources_in(self, target):
        assert target
        return [source for _id, source in sorted(self._sources.items(), reverse=True) if source.target == target]

    # The `SendersPort`.

    def teachings(self):
        taught = [change for change, state in self._journal.values() if change.teaching and state == "done"]
        return [Taught(c.teaching, c.run_id, self._runs[c.run_id].undone, c.studied) for c in taught]

    def sightings(self, identifiers, status):
        named = self._named(status)
        return frozenset(Sighting(i, sender) for naming, sender in named for i in naming.identifiers & set(identifiers))

    def addressed(self, status, latest):
        named = self._named(status, max(self._documents, default=0) - latest)
        return [Addressed(naming.recipient, sender) for naming, sender in named if naming.recipient]

    def first_spelling(self, sender, status):
        return next((d.fields.sender for d in self._newest((status,))[::-1] if _key(d) == sender_key(sender)), None)

    def counts(self, statuses):
        named = [document for document in self._newest(tuple(statuses)) if document.fields.sender]
        counts = Counter(map(_key, named))
        return [(name, counts[key]) for key, name in {_key(d): d.fields.sender for d in named}.items()]

    def _named(self, status, after=0):
        documents = (d for d in self._newest((status,)) if d.id > after and d.id in self._details and d.fields.sender)
        return [(self._details[document.id].naming, document.fields.sender) for document in documents]

    # The `PlacesPort`.

    @reads
    def targets(self):
        return list(self._targets.values())[::-1]

    @writes
    def save_target(self, target):
        assert target.mount
        self._targets[target.path] = target

    @writes
    def move_target(self, old, new, sources):
        def moved(value):
            if isinstance(value, Path):
                return new.path / value.relative_to(old) if value.is_relative_to(old) else value
            if isinstance(value, FileStamp):
                return value._replace(path=str(moved(Path(value.path))))
            return value

        def source_moved(source):
            return replace(source, target=new.path, path=moved(source.path), inbox=moved(source.inbox))

        def document_moved(document):
            return document and replace(document, source=source_moved(document.source))

        self._targets = {
            moved(path) if path == old else path: new if path == old else t for path, t in self._targets.items()
        }
        self._sources = {key: replace(s, target=new.path) if s.target == old else s for key, s in self._sources.items()}
        self._sources |= {source.id: source for source in sources}
        for entry in self._journal.values():
            if (change := entry[0]).target == old:
                entry[0] = replace(
                    change,
                    steps=tuple(replace(s, **{f: moved(getattr(s, f)) for f in s.__slots__}) for s in change.steps),
                    sources=tuple(map(source_moved, change.sources)),
                    documents=tuple(map(document_moved, change.documents)),
                    before=document_moved(change.before),
                    studied=moved(change.studied),
                )

    @reads
    def inboxes(self):
        return list(self._inboxes.values())

    @writes
    def save_inbox(self, inbox):
        assert inbox.mount
        self._inboxes[inbox.path] = inbox

    # The `JournalPort`.

    @writes
    def begin_run(self, kind, at):
        assert kind
        assert at
        run_id = len(self._runs) + 1
        self._runs[run_id] = Run(run_id, kind, at, 0, False, 0)
        return run_id

    @reads
    def runs(self, but, limit):
        counts = defaultdict(list)
        for change in (change for change in self._in_state("done") if change.action != "revert"):
            counts[change.run_id].append(change.document_count)
        runs = [replace(self._runs[key], changes=len(each), documents=sum(each)) for key, each in counts.items()]
        return [run for run in runs if run.kind not in but][: int(limit)]

    @writes
    def mark_undone(self, run_id):
        self._runs[run_id] = replace(self._runs[run_id], undone=True)

    def intend(self, changes):
        if not changes:
            return []
        with self.mishaps.turn:
            self.mishaps.step("intend")
            assert all(change.run_id in self._runs and change.action for change in changes)
            numbered = [replace(c, id=key) for key, c in enumerate(changes, max(self._journal, default=0) + 1)]
            for change in numbered:
                self._put_details(change)
                self._journal[change.id] = [change, "pending"]
            return numbered

    def complete(self, changes):
        if not changes:
            return
        with self.mishaps.turn:
            self.mishaps.step("complete")
            for change in changes:
                self._store(change)
                if change.id:
                    self._journal[change.id][1] = "done"
                if change.reverts:
                    self._journal[change.reverts][1] = "reverted"

    @writes
    def abandon(self, change):
        del self._journal[change.id]
        for key in {document.id for document in change.documents} - set(self._documents):
            self._details.pop(key, None)

    @reads
    def pending(self):
        return self._in_state("pending")

    @reads
    def changes(self, run_id):
        return [change for change in self._in_state("done") if change.run_id == run_id]

    @reads
    def first_changes(self, run_id, limit):
        done = [change for change, state in self._journal.values() if state == "done" and change.run_id == run_id]
        return [replace(_as_stored(change), teaching=change.teaching) for change in done[: int(limit)]]

    @reads
    def changes_to(self, document_id):
        return [change for change in self._in_state("done") if change.documents and change.entry.id == document_id]

    def _store(self, change):
        self._put_details(change)
        for source in change.sources:
            assert source.target in self._targets
            assert None not in (source.id, source.path, source.size, source.mtime_ns, source.seen_at, source.updated_at)
            assert None not in (source.sha256, source.status, source.presence, source.reasons, source.failures)
            self._sources[source.id] = source
        for document in change.documents:
            assert document.source.id in self._sources
            assert None not in (document.id, document.status, document.updated_at, document.fields, document.reasons)
            self._documents[document.id] = document
        if change.attempt:
            assert change.run_id in self._runs
            entry = change.entry
            attempt = Attempt(change.run_id, entry.updated_at, change.attempt, entry.engine, entry.reasons)
            self._attempts[entry.source.id].append(attempt)

    def _in_state(self, wanted):
        return [_as_stored(change) for change, state in reversed(self._journal.values()) if state == wanted]


def _as_stored(change):
    steps = tuple(replace(step, content=b"") if isinstance(step, Write) else step for step in change.steps)
    return replace(change, steps=steps, details={}, teaching=None)
