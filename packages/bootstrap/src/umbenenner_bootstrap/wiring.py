"""Builds the run context from the real adapters."""

from pathlib import Path

from umbenenner_application.assembly import Adapters, Assembly
from umbenenner_application.clock import Clock
from umbenenner_application.context import ApplicationRunContext
from umbenenner_application.doctor import Probe
from umbenenner_application.filing.guard import RunGuard
from umbenenner_application.indexing.ports import TranscriberPort
from umbenenner_application.language import _
from umbenenner_application.settings.keys import Settings
from umbenenner_application.shutdown import Priority, ShutdownManager
from umbenenner_application.stacks.ports import StackReaderPort
from umbenenner_bootstrap.clock import SystemClock
from umbenenner_bootstrap.models import wire_models
from umbenenner_db.database import Database
from umbenenner_db.history import SqlHistory
from umbenenner_db.journal import SqlJournal
from umbenenner_db.places import SqlPlaces
from umbenenner_db.senders import SqlSenders
from umbenenner_db.texts import SqlTexts
from umbenenner_files.faults import WRITE, explained
from umbenenner_files.folders import DiskFolders
from umbenenner_files.reading.transcribers import Transcribers
from umbenenner_files.reading.workers import PdfWorkers
from umbenenner_files.recycle_bin import SystemRecycleBin
from umbenenner_files.run_lock import RunLock
from umbenenner_files.tables import Spreadsheets


class RunContexts:
    """The run contexts of one process, one for each state of the settings. They share database and workers.

    Work that was begun with an earlier one is kept apart from a later one's by the run lock, as in two processes.
    """

    def __init__(self, data_folder: Path, shutdown: ShutdownManager, workers: PdfWorkers) -> None:
        self.data_folder = data_folder
        self._workers, self._transcribers = workers, Transcribers()
        self._database = open_database(data_folder)
        self._guards: list[RunGuard] = []
        shutdown.register(_("Run"), Priority.RUN, 15, self._stop_runs)
        shutdown.register(_("Workers"), Priority.WORKERS, 15, self._close_workers)
        shutdown.register(_("Database"), Priority.DATABASE, 20, self._close_database)

    def build(self, settings: Settings, settings_probe: Probe) -> ApplicationRunContext:
        clock = SystemClock()
        assembly = Assembly(settings, build_adapters(self._database, self._workers, self._transcribers, clock))
        self._guards.append(assembly.guard)
        return build_use_cases(settings, assembly, clock, self._database, settings_probe)

    def _stop_runs(self) -> None:
        for guard in self._guards:
            guard.stop()

    def _close_workers(self) -> None:
        self._transcribers.close()
        self._workers.close()

    def _close_database(self) -> None:
        """Never under a run that has outlasted its step; the journal keeps that safe."""
        if all(guard.is_idle() for guard in self._guards):
            self._database.close()


def build_adapters(database: Database, reader: StackReaderPort, transcriber: TranscriberPort, clock: Clock) -> Adapters:
    return Adapters(
        clock=clock,
        folders=DiskFolders(),
        recycle_bin=SystemRecycleBin(),
        reader=reader,
        lock=RunLock(database.file.with_name("run.lock")),
        history=SqlHistory(database),
        journal=SqlJournal(database),
        places=SqlPlaces(database),
        senders=SqlSenders(database),
        texts=SqlTexts(database),
        transcriber=transcriber,
    )


def build_use_cases(
    settings: Settings, assembly: Assembly, clock: Clock, database: Database, settings_probe: Probe
) -> ApplicationRunContext:
    def sender_names() -> list[str]:
        return [entry.name for entry in assembly.senders.all()]

    models = wire_models(settings, clock, database, sender_names, assembly.runs(None).survey)
    runs = assembly.runs(models.namer)
    probes = [("settings", settings_probe), ("database", database.check), ("provider", models.probe)]
    return ApplicationRunContext(
        settings=settings,
        data_folder=database.file.parent,
        runs=runs,
        retry=assembly.retry(runs),
        source_removal=assembly.source_removal,
        adopt=assembly.adopt,
        undo=assembly.undo,
        correct=assembly.correct,
        edit=assembly.edit,
        discard=assembly.discard,
        recut=assembly.recut,
        rename=assembly.rename,
        reviews=assembly.reviews,
        second_scans=assembly.second_scans,
        likewise=assembly.likewise,
        history=assembly.history,
        search=assembly.search,
        reading_on=assembly.reading_on,
        senders=assembly.senders,
        export=assembly.export(Spreadsheets()),
        doctor=assembly.doctor(probes),
        models=models,
    )


def open_database(data_folder: Path) -> Database:
    file = data_folder / "history.sqlite"
    with explained(WRITE, file):
        if not file.exists():
            file.touch(mode=0o600)  # SQLite gives its side files the same mode
    return Database(file)
