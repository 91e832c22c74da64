"""The main job: list, settle, recognise, read, name, plan, apply."""

import logging
import threading
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from functools import cache

from umbenenner_application.clock import Clock
from umbenenner_application.errors import Unavailable, UserError
from umbenenner_application.filing.changes import noting
from umbenenner_application.filing.filer import Filer
from umbenenner_application.filing.guard import RunGuard
from umbenenner_application.filing.locator import CopyUnreadable, Locator
from umbenenner_application.filing.open_run import OpenRun
from umbenenner_application.filing.placement import FreeNames
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.filing.rules import Rules
from umbenenner_application.filing.targets import Targets
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import (
    FINISHED,
    PRESENT,
    Document,
    HistoryEntry,
    Presence,
    RunKind,
    Status,
)
from umbenenner_application.history.senders import Senders
from umbenenner_application.language import _
from umbenenner_application.locked import is_locked, shown_status
from umbenenner_application.reading.ports import Examination
from umbenenner_application.runs.applying import Applier
from umbenenner_application.runs.backlog import Backlog, Stocktaking
from umbenenner_application.runs.contract import ModelNamer, Reports, RunObserver, RunRequest, RunSummary, Survey
from umbenenner_application.runs.conveyor import Conveyor
from umbenenner_application.runs.examiner import Examiner, sha256_of
from umbenenner_application.runs.matching import Matcher
from umbenenner_application.runs.namesakes import Namesakes
from umbenenner_application.runs.naming import Named, Namer, PieceNamer
from umbenenner_application.runs.outcomes import Decided, Outcome, Read, Unreadable
from umbenenner_application.runs.pairing import in_step, paired, side_by_side
from umbenenner_application.runs.planning import Planner
from umbenenner_application.runs.recognition import Recogniser, held_up
from umbenenner_application.runs.route import Route, Routes
from umbenenner_application.runs.settling import oldest_first, unless_unfinished
from umbenenner_application.runs.skipping import Skipped
from umbenenner_application.runs.source_removal import SourceRemoval
from umbenenner_application.settings.keys import Settings
from umbenenner_application.stacks.ports import StackReaderPort
from umbenenner_application.wording import status_name
from umbenenner_domain.file_names.windows import plain

log = logging.getLogger(__name__)


@dataclass
class _Run:
    """One run under way, and its account so far."""

    route: Route
    backlog: Backlog
    record: OpenRun
    observer: RunObserver | None
    cancelled: Callable[[], bool]
    counts: Counter[Status] = field(default_factory=Counter)
    skipped: list[Skipped] = field(default_factory=list)
    done: int = 0
    known: int = 0
    locked: int = 0
    problem: UserError | None = None

    def report(self, reports: Reports) -> None:
        self.done += 1
        self.known += not reports
        for entry in () if self.route.request.dry_run else reports:
            _log(entry)
        self.skipped += (Skipped(str(e.source.path), e.reasons[0]) for e in reports if e.status is Status.SKIPPED)
        reports = tuple(entry for entry in reports if entry.status is not Status.SKIPPED)
        self.counts.update(entry.status for entry in reports)
        self.locked += sum(map(is_locked, reports))
        if self.observer:
            self.observer.advance(reports)

    def pass_over(self, companions: int) -> None:
        """Files that were reported with another."""
        self.done += companions
        for _file in range(companions):
            if self.observer:
                self.observer.advance(())

    def meet(self, problem: UserError | None) -> None:
        self.problem = self.problem or problem

    def summary(self, sources_left: int) -> RunSummary:
        left = len(self.backlog.due) - self.done
        return RunSummary(
            counts=self.counts,
            known=self.backlog.known + self.known,
            left=left,
            failed_earlier=self.backlog.failed_earlier,
            sources_left=sources_left,
            cancelled=left > 0 and self.cancelled(),
            problem=self.problem,
            run_id=self.record.id,
            skipped=tuple(sorted(self.backlog.skipped + self.skipped, key=lambda skipped: skipped.path)),
            locked=self.locked,
            locked_earlier=self.backlog.locked_earlier,
        )


@dataclass(frozen=True)
class BatchRunProcessingUseCase:
    """With the settings of one inbox."""

    _settings: Settings
    _clock: Clock
    _folders: FoldersPort
    _reader: StackReaderPort
    _history: HistoryPort
    _senders: Senders
    _targets: Targets
    _routes: Routes
    _removal: SourceRemoval
    _guard: RunGuard
    _filer: Filer
    _model: ModelNamer | None = None

    def execute(
        self, request: RunRequest, observer: RunObserver | None = None, cancel: threading.Event | None = None
    ) -> RunSummary:
        """Raises `Busy`, `UsageError` or `Unavailable` where the run cannot begin. Later faults are in the summary."""
        with self._guard.hold():
            route, backlog = self._list(request)
            record = OpenRun(self._filer, RunKind.RUN, request.dry_run, request.part_of)
            run = _Run(route, backlog, record, observer, self._guard.cancelled_by(cancel))
            with self._routes.alone_in_target(route, bool(backlog.due)):
                if observer:
                    observer.begin(len(backlog.due))
                try:
                    if backlog.due:
                        self._work(run)
                    return run.summary(self._wind_up(run))
                except Unavailable as fault:
                    run.problem = fault
                    return run.summary(0)

    @contextmanager
    def survey(self, request: RunRequest) -> Iterator[Survey]:
        """The documents that a run would take, read as it reads them. Nothing is sent or changed."""
        with self._guard.hold():
            route, backlog = self._list(replace(request, dry_run=True))
            yield Survey(len(backlog.due), self._examined(route, backlog))

    def _list(self, request: RunRequest) -> tuple[Route, Backlog]:
        self._routes.note_absence(request)
        route = self._routes.plan(request) if request.dry_run else self._prepare(request)
        self._targets.follow(route.target)
        return route, self._stocktaking().take(route, self._routes.list_sources(route))

    def _prepare(self, request: RunRequest) -> Route:
        route = self._routes.plan(request)
        self._routes.create_target(route)
        self._filer.catch_up(route.target)
        if route.afresh and (lying := self._history.sources(route.target, FINISHED, PRESENT)):
            self._filer.apply([noting(*(replace(source, presence=Presence.VANISHED) for source in lying))])
        self._routes.remember(route)
        return route

    def _work(self, run: _Run) -> None:
        route, names, locator = run.route, FreeNames(self._folders.names_in), self._targets.locator(run.route.inbox)
        ids, planned = self._filer.new_ids(), dict[str, Document]()
        settings = Rules(self._senders, self._targets).with_folders(self._settings, route.target)

        def planner(firsts: Mapping[str, Reports]) -> Planner:
            return Planner(settings, route.move, self._clock.now(), names, run.backlog.troubled, firsts, planned)

        knowledge = cache(self._senders.knowledge)
        examiner = Examiner(self._settings, self._reader, knowledge, self._model, route.request.unattended)
        conveyor = Conveyor(examiner, run.cancelled, run.observer)
        matcher = Matcher(self._folders, self._history, locator)
        pieces = PieceNamer(self._settings, self._clock, self._history, self._senders, locator)
        namer = Namer(pieces, matcher, Namesakes(settings, self._folders, self._reader, locator), ids)
        applier = Applier(run.record, planner)
        with closing(conveyor.batches(self._recognised(route, run.backlog, locator, ids))) as batches:
            for batch in batches:
                self._routes.require_inbox(route.listed)
                items = [item for group in batch for item in paired(list(map(self._settled, group)), knowledge)]
                reports = applier.apply([self._named(item, namer) for item in items])
                for report in reports:
                    run.report(report)
                run.pass_over(sum(map(len, batch)) - len(reports))
                if route.move and not route.request.dry_run:
                    filed = {e.source.id: e.source for each in reports for e in each if isinstance(e, Document)}
                    run.meet(self._removal.remove(filed.values()))
                if applier.problem:
                    run.meet(applier.problem)
                    self._targets.require(route.target)
        run.meet(conveyor.problem)

    def _named(self, item: Decided | Read, namer: Namer) -> Decided | Named:
        if isinstance(item, Read):
            try:
                return namer.name(*item)
            except CopyUnreadable as fault:
                return held_up(item.outcome.source, fault)
        return item

    def _settled(self, item: Decided | Read) -> Decided | Read:
        return unless_unfinished(item, self._folders, self._clock.now()) if isinstance(item, Unreadable) else item

    def _wind_up(self, run: _Run) -> int:
        """Returns how many sources are still to be removed."""
        route = run.route
        if route.request.dry_run or run.cancelled():
            return 0
        stocktaking = self._stocktaking()
        changed = stocktaking.departed(route, run.backlog) + stocktaking.retimed(route, run.backlog)
        self._routes.require_inbox(route.listed)
        if changed:
            self._filer.apply([noting(*changed)])
        if not route.move or not (leaving := self._removal.leaving(route.target, self._settings)):
            return 0
        run.meet(self._removal.remove(leaving))
        return len(self._removal.leaving(route.target, self._settings))

    def _recognised(
        self, route: Route, backlog: Backlog, locator: Locator, ids: Iterator[int]
    ) -> Iterator[list[Outcome]]:
        ports = (self._clock, self._folders, self._reader, self._history)
        apart = self._targets.apart_from(route.target) | self._targets.inboxes.folders_of_others(self._settings)
        recogniser = Recogniser(self._settings.passwords, *ports, locator, ids, route, backlog, apart)
        groups = oldest_first(side_by_side(backlog.due), self._clock, self._reader)
        return (in_step([recogniser.recognise(file) for file in group]) for group in groups)

    def _examined(self, route: Route, backlog: Backlog) -> Iterator[tuple[str, Examination]]:
        examiner = Examiner(self._settings, self._reader, self._senders.knowledge, None, route.request.unattended)
        conveyor = Conveyor(examiner, self._guard.stopping.is_set)
        outcomes = self._recognised(route, backlog, self._targets.locator(route.inbox), self._filer.new_ids())
        with closing(conveyor.batches(outcomes)) as batches:
            for outcome, pieces in (it for batch in batches for group in batch for it in group if isinstance(it, Read)):
                yield from ((sha256_of(piece, outcome), piece.examination) for piece in pieces if not piece.final)
        if conveyor.problem:
            raise conveyor.problem

    def _stocktaking(self) -> Stocktaking:
        return Stocktaking(self._settings, self._clock, self._folders, self._history)


def _log(entry: HistoryEntry) -> None:
    """The new name and a review's reasons quote the document, so only the history has them."""
    level = {Status.FAILED: logging.WARNING, Status.WAITING: logging.DEBUG}.get(entry.status, logging.INFO)
    cause = " ".join(reason.code if entry.file else reason.text(_) for reason in entry.reasons)
    log.log(level, plain(f"{entry.source.path}: {status_name(shown_status(entry))}{cause and f' ({cause})'}"))
