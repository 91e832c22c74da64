"""Puts the use cases of filing together, and gives each the ports that it needs."""

from collections.abc import Sequence
from dataclasses import dataclass

from umbenenner_application.adopting.scopes import Scopes
from umbenenner_application.adopting.use_case import AdoptUseCase
from umbenenner_application.clock import Clock
from umbenenner_application.doctor import DoctorUseCase, Probe
from umbenenner_application.export.exporting import ExportUseCase
from umbenenner_application.export.ports import TablePort
from umbenenner_application.filing.archive_study import ArchiveStudy
from umbenenner_application.filing.browsing import HistoryUseCase
from umbenenner_application.filing.correcting import CorrectUseCase
from umbenenner_application.filing.discarding import DiscardUseCase
from umbenenner_application.filing.editing import EditUseCase
from umbenenner_application.filing.exchange import Exchange
from umbenenner_application.filing.filer import Filer
from umbenenner_application.filing.guard import RunGuard
from umbenenner_application.filing.ports import FoldersPort, JournalPort, PlacesPort, RecycleBinPort, RunLockPort
from umbenenner_application.filing.renaming import RenameUseCase
from umbenenner_application.filing.reviews import ReviewUseCase
from umbenenner_application.filing.rules import Rules
from umbenenner_application.filing.targets import Targets
from umbenenner_application.filing.teaching import SendersUseCase
from umbenenner_application.filing.uncutting import Uncutting
from umbenenner_application.filing.undo import UndoUseCase
from umbenenner_application.history.ports import HistoryPort, SendersPort
from umbenenner_application.history.senders import Senders
from umbenenner_application.history.texts import TextsPort
from umbenenner_application.indexing.ports import TranscriberPort
from umbenenner_application.indexing.reading_on import ReadingOnUseCase
from umbenenner_application.indexing.searching import SearchUseCase
from umbenenner_application.recutting.use_case import RecutUseCase
from umbenenner_application.reviewing.likewise import LikewiseUseCase
from umbenenner_application.reviewing.second_scans import SecondScanUseCase
from umbenenner_application.runs.batch_run import BatchRunProcessingUseCase
from umbenenner_application.runs.contract import ModelNamer
from umbenenner_application.runs.inbox_runs import InboxRuns
from umbenenner_application.runs.retry import RetryUseCase
from umbenenner_application.runs.route import Routes
from umbenenner_application.runs.source_removal import SourceRemoval
from umbenenner_application.settings.keys import Settings
from umbenenner_application.stacks.ports import StackReaderPort


@dataclass(frozen=True)
class Adapters:
    """Only `Assembly` sees them all."""

    clock: Clock
    folders: FoldersPort
    recycle_bin: RecycleBinPort
    reader: StackReaderPort
    lock: RunLockPort
    history: HistoryPort
    journal: JournalPort
    places: PlacesPort
    senders: SendersPort
    texts: TextsPort
    transcriber: TranscriberPort


class Assembly:
    """The use cases of one process. They share one guard and one filer."""

    def __init__(self, settings: Settings, adapters: Adapters) -> None:
        clock, folders, history, journal = adapters.clock, adapters.folders, adapters.history, adapters.journal
        self._settings, self._adapters = settings, adapters
        self.guard = guard = RunGuard(adapters.lock)
        self.known_senders = senders = Senders(settings, clock, adapters.senders)
        self._targets = targets = Targets(settings, folders, adapters.places, history)
        self.filer = filer = Filer(clock, folders, adapters.recycle_bin, history, journal, targets)
        study = ArchiveStudy(targets.inboxes, history, senders)
        scopes = Scopes(settings, folders, adapters.places, targets, history)

        self.adopt = AdoptUseCase(
            settings, clock, folders, adapters.reader, history, senders, scopes, study, guard, filer
        )
        self.source_removal = SourceRemoval(clock, folders, history, targets, guard, filer)
        exchange = Exchange(folders, history, adapters.reader, settings.passwords, targets.locator)
        uncutting = Uncutting(lambda: Rules(senders, targets), history, adapters.reader, exchange)
        self.undo = UndoUseCase(
            clock, folders, adapters.recycle_bin, history, journal, targets, guard, filer, study, uncutting
        )
        self.recut = RecutUseCase(clock, folders, adapters.reader, history, senders, targets, exchange, guard, filer)
        self.correct = CorrectUseCase(clock, folders, history, senders, targets, guard, filer)
        self.edit = EditUseCase(clock, folders, history, senders, targets, guard, filer)
        self.discard = DiscardUseCase(clock, folders, history, targets, guard, filer)
        self.rename = RenameUseCase(folders, history, adapters.texts, senders, targets, guard, filer)
        self.senders = SendersUseCase(settings, senders, guard, filer)
        self.history = HistoryUseCase(folders, history, targets, guard, filer)
        self.search = SearchUseCase(self.history, adapters.texts, history)
        self.reading_on = ReadingOnUseCase(
            settings, clock, folders, history, adapters.texts, adapters.transcriber, targets, guard, filer
        )
        self.reviews = ReviewUseCase(settings, folders, adapters.reader, self.history)
        self.second_scans = SecondScanUseCase(
            clock, folders, history, targets, guard, filer, self.discard, self.correct, self.undo
        )
        self.likewise = LikewiseUseCase(history, senders, targets)

    def runs(self, model: ModelNamer | None) -> InboxRuns:
        adapters = self._adapters

        def run_with(inbox: Settings) -> BatchRunProcessingUseCase:
            return BatchRunProcessingUseCase(
                inbox,
                adapters.clock,
                adapters.folders,
                adapters.reader,
                adapters.history,
                self.known_senders.seen_from(inbox),
                self._targets,
                self._routes(inbox),
                self.source_removal,
                self.guard,
                self.filer,
                model if inbox.ai_provider == self._settings.ai_provider else None,
            )

        return InboxRuns(self._settings, adapters.folders, self._targets.inboxes, run_with, self.guard.stopping)

    def retry(self, runs: InboxRuns) -> RetryUseCase:
        return RetryUseCase(self._adapters.history, runs)

    def export(self, tables: TablePort) -> ExportUseCase:
        adapters = self._adapters
        return ExportUseCase(self.history, adapters.folders, adapters.history, adapters.texts, self._targets, tables)

    def doctor(self, probes: Sequence[tuple[str, Probe]]) -> DoctorUseCase:
        ports = (self._adapters.folders, self._adapters.history, self._adapters.journal)
        return DoctorUseCase(self._settings, *ports, self.known_senders, self._targets, self._routes, probes)

    def _routes(self, inbox: Settings) -> Routes:
        return Routes(inbox, self._adapters.folders, self._adapters.places, self._targets)
