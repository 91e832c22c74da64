"""Plan: from outcomes to changes. Nothing here reads or writes; `FreeNames` knows which names are taken."""

import datetime as dt
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import assert_never

from umbenenner_application.errors import DocumentFault, NoDocument, Unavailable
from umbenenner_application.filing.changes import Action, Change, Write, noting, renaming
from umbenenner_application.filing.placement import (
    FreeNames,
    beside,
    found_at,
    placed,
    relative,
    wanted_path,
    with_companion_at,
)
from umbenenner_application.history.records import (
    AttemptResult,
    Document,
    Presence,
    Source,
    SourceEntry,
    SourceStatus,
    Status,
)
from umbenenner_application.runs import backoff
from umbenenner_application.runs.contract import Reports
from umbenenner_application.runs.file_plan import FilePlan, gone, missing
from umbenenner_application.runs.naming import Named, NamedPiece
from umbenenner_application.runs.outcomes import (
    Again,
    AlreadyThere,
    Decided,
    Duplicate,
    FiledItself,
    Grown,
    Known,
    New,
    Twin,
    Unreadable,
    Waiting,
)
from umbenenner_application.runs.piece_planning import PiecePlanner
from umbenenner_application.settings.keys import Settings
from umbenenner_domain.file_names.windows import same_name_key
from umbenenner_domain.reasons import N_, Reason

_TAKEN_BEFORE = N_("Another computer or an earlier history has filed it. The archive keeps it as {0}.")


@dataclass(frozen=True)
class Planner:
    """For one batch. `troubled` are the recorded sources that wait or failed, by path.

    `firsts` says what became of the bytes that this run has read, by their hash. `planned` has, by the hash of
    their PDF, the documents that it is filing; the planner adds to them.
    """

    _settings: Settings
    _move: bool
    _now: dt.datetime
    _names: FreeNames
    _troubled: Mapping[str, Source]
    _firsts: Mapping[str, Reports]
    _planned: dict[str, Document]

    def plan(self, item: Decided | Named) -> FilePlan:
        match item:
            case Named():
                return self._named(item)
            case Waiting(source):
                return self.waiting(source)
            case Unreadable(source, NoDocument(reason=reason)):
                return self._skipped(source, (reason,))
            case Unreadable(source, fault):
                return self._failed(source, fault)
            case Known(source, copy):
                return FilePlan((noting(source, *self._closed(source)), *(copy.notes if copy else ())))
            case FiledItself(_source, copy):
                return FilePlan(copy.notes)
            case Duplicate(source, copies):
                plan = self._duplicate(source, [copy.document for copy in copies])
                return plan._replace(changes=(*plan.changes, *(note for copy in copies for note in copy.notes)))
            case Twin(source):
                return self._twin(source, self._firsts.get(source.sha256, ()))
        assert_never(item)

    def waiting(self, source: Source) -> FilePlan:
        """A source that was taken keeps that record, whatever a later look at it meets."""
        waits = replace(source, status=SourceStatus.WAITING)
        recorded = source.status is SourceStatus.TAKEN or self._troubled.get(str(source.path)) == waits
        return FilePlan(() if recorded else (noting(waits),), (SourceEntry(waits),))

    def forget(self, plan: FilePlan) -> None:
        """It could not be carried out, so nothing is a duplicate of its documents, and their names are free."""
        steps = [step for change in plan.changes for step in change.steps if isinstance(step, Write) and step.made_from]
        with suppress(Unavailable):
            self._names.release_unused(step.path for step in steps)
        for report in plan.reports:
            if isinstance(report, Document) and report.file:
                self._planned.pop(report.file.sha256, None)

    def _skipped(self, source: Source, reasons: tuple[Reason, ...]) -> FilePlan:
        skipped = replace(self._finished(source, Presence.KEPT), status=SourceStatus.SKIPPED, reasons=reasons)
        return FilePlan(() if source.status is SourceStatus.TAKEN else (noting(skipped),), (SourceEntry(skipped),))

    def _failed(self, source: Source, fault: DocumentFault) -> FilePlan:
        failed = backoff.failed(source, fault, self._now, self._settings.passwords)
        attempt = AttemptResult.FAILED_RETRYABLE if failed.retry_at else AttemptResult.FAILED_FINAL
        changes = () if source.status is SourceStatus.TAKEN else (replace(noting(failed), attempt=attempt),)
        return FilePlan(changes, (SourceEntry(failed),))

    def _duplicate(self, source: Source, copies: Sequence[Document], reasons: tuple[Reason, ...] = ()) -> FilePlan:
        """With a report for each document, as when they were filed."""
        source = replace(self._finished(source, Presence.KEPT), status=SourceStatus.DUPLICATE, reasons=reasons)
        reports = tuple(SourceEntry(source, copy) for copy in sorted(copies, key=_place_in_source))
        return FilePlan((noting(source),), reports or (SourceEntry(source),))

    def _twin(self, source: Source, firsts: Reports) -> FilePlan:
        first = firsts[0] if firsts else None
        if source.status is SourceStatus.TAKEN or (first and first.path == source.path):
            return FilePlan(())
        if first and first.file:
            copies = (each if isinstance(each, Document) else each.copy_of for each in firsts)
            return self._duplicate(source, [copy for copy in copies if copy])
        if first and first.status is Status.DUPLICATE:
            return self._duplicate(source, (), first.reasons)
        if first and first.status is Status.SKIPPED:
            return self._skipped(source, first.reasons)
        if first and first.status is Status.FAILED:
            return self._failed(source, DocumentFault(first.reasons[0], final=first.source.retry_at is None))
        return self.waiting(replace(source, reasons=first.reasons if first else ()))

    def _named(self, named: Named) -> FilePlan:
        outcome = named.outcome
        if isinstance(outcome, Again):
            return self._again(outcome, named.pieces)
        source = self._finished(outcome.source, Presence.LEAVING if self._move else Presence.KEPT)
        if isinstance(outcome, New) and outcome.trace and not named.pieces:
            reason = Reason("taken_before", _TAKEN_BEFORE, (relative(outcome.trace, source.target),))
            return self._duplicate(source, (), (reason,))
        pieces = PiecePlanner(self._settings, self._names, self._planned)
        if not named.pieces or named.pieces[0].match.piece.content or named.pieces[0].match.copy:
            return pieces.plan(named, source, self._closed)
        (piece,) = named.pieces
        document = replace(piece.document, source=source)
        match outcome:
            case AlreadyThere():  # to the user, nothing is filed
                change = self._already_there(outcome, document)
                duplicate = SourceEntry(replace(change.sources[0], status=SourceStatus.DUPLICATE), change.documents[0])
                return _reporting(piece, change)._replace(reports=(duplicate,))
            case Grown(partials=(partial, *_others)) if partial.is_whole:
                return _reporting(piece, *pieces.superseding(named, source, partial), *self._grown(outcome, document))
            case New() if copy := pieces.planned_copy(document):
                return self._duplicate(source, [copy])
        clearing, change = pieces.superseding(named, source), self._new(outcome, document)
        if isinstance(outcome, New) and outcome.companion and (xml := piece.match.piece.companion):
            change = self._with_companion(change, outcome.companion, xml)
        self._planned[source.sha256] = change.documents[0]
        return _reporting(piece, *clearing, change)

    def _new(self, outcome: New | Grown, document: Document) -> Change:
        """A document that returns from the source that it had takes its old place in the history."""
        source, formers = document.source, missing(outcome)
        if same := next((former for former in formers if former.source.path == source.path), None):
            source = replace(source, id=same.source.id)
            document = replace(document, id=same.id, source=source)
        left = [gone(former) for former in formers if former is not same]
        own, wanted = source.path, wanted_path(self._settings, document)
        if own.parent == wanted.parent and same_name_key(own.name) == same_name_key(wanted.name):
            wanted = own
        path = self._names.claim(wanted, own)
        while document.companion and path != own and self._names.is_taken(beside(path)):
            path = self._names.claim(wanted)
        if path == own:  # it is where it belongs, and must not be taken for its own spare copy
            source = replace(source, presence=Presence.MOVED)
            documents = (placed(replace(document, source=source), own), *left)
            return Change(Action.NOTE, (), (source, *self._closed(source)), documents)
        write = Write(path, source.sha256, source.stamp, outcome.content)
        return Change(Action.FILE, (write,), (source, *self._closed(source)), (placed(document, path), *left))

    def _with_companion(self, change: Change, source: Source, xml: bytes) -> Change:
        """The XML is a source of its own, and shares the fate of the PDF's."""
        document, *others = change.documents
        assert document.companion
        assert document.path
        source = self._finished(source, document.source.presence)
        path = self._names.claim(beside(document.path)) if change.steps else source.path
        writes = (Write(path, source.sha256, source.stamp, xml, made_from=source.sha256),) if change.steps else ()
        return replace(
            change,
            steps=(*writes, *change.steps),
            sources=(*change.sources, source, *self._closed(source)),
            documents=(with_companion_at(document, path), *others),
        )

    def _already_there(self, outcome: AlreadyThere, document: Document) -> Change:
        """The source stays, as that of a duplicate does."""
        source, path = replace(document.source, presence=Presence.KEPT), outcome.path
        document = replace(document, source=source, companion=None)
        return Change(Action.NOTE, sources=(source,), documents=(found_at(self._settings, document, path),))

    def _grown(self, outcome: Grown, whole: Document) -> tuple[Change, ...]:
        """The further pages may change the name. That comes first, since only the replacing ends the work."""
        partial, source = outcome.partials[0], whole.source
        rename = self._renamed(partial, whole)
        renamed = rename.documents[0]
        assert renamed.file
        assert renamed.path
        file = replace(renamed.file.bare, sha256=source.sha256, size=source.size)
        replacing = Change(
            Action.FILE,
            (Write(renamed.path, source.sha256, source.stamp, outcome.content, over=renamed.file.sha256),),
            (source, replace(partial.source, status=SourceStatus.GONE, presence=Presence.VANISHED)),
            (replace(whole, file=file, status=renamed.status, reasons=renamed.reasons), gone(partial)),
        )
        return (rename, replacing) if rename.steps else (replacing,)

    def _again(self, outcome: Again, pieces: tuple[NamedPiece, ...]) -> FilePlan:
        source = outcome.source
        if self._move and source.presence is Presence.KEPT:
            source = replace(source, presence=Presence.LEAVING)
        sources, plans = (source, *self._closed(source)), []
        for piece in pieces:
            assert piece.match.earlier
            change = self._renamed(replace(piece.match.earlier, source=source), piece.document)
            plans.append(_reporting(piece, replace(change, sources=sources)))
        changes = tuple(change for plan in plans for change in plan.changes)
        return FilePlan(changes or (noting(*sources),), tuple(report for plan in plans for report in plan.reports))

    def _renamed(self, before: Document, named: Document) -> Change:
        """A PDF that the user has filed by hand does not return to the review."""
        assert before.file
        after = replace(named, id=before.id, source=before.source, file=before.file, companion=before.companion)
        after = replace(after, member=before.member, pages=before.pages or after.pages, left_out=before.left_out)
        if before.file.by_hand and before.status is Status.FILED:
            after = replace(after, status=Status.FILED, reasons=(), cuts=())
        return renaming(before, self._names.place(after, wanted_path(self._settings, after), before))

    def _finished(self, source: Source, presence: Presence) -> Source:
        place = (source.id, source.target, source.inbox, source.path, source.size, source.mtime_ns)
        return Source(*place, source.seen_at, self._now, source.sha256, SourceStatus.TAKEN, presence)

    def _closed(self, source: Source) -> tuple[Source, ...]:
        """The record of a file that waited or failed, where it has turned out to be an earlier source."""
        other = self._troubled.get(str(source.path))
        if other and other.id != source.id:
            return (replace(other, status=SourceStatus.GONE),)
        return ()


def _place_in_source(document: Document) -> tuple[int, tuple[int, ...]]:
    return document.member, document.pages or ()


def _reporting(piece: NamedPiece, *changes: Change) -> FilePlan:
    """The last change ends the work, so it has the attempt and the details."""
    document = changes[-1].documents[0]
    last = replace(changes[-1], attempt=AttemptResult.SUCCESS, details={document.id: piece.details})
    return FilePlan((*changes[:-1], last), (document,))
