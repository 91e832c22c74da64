"""Builds the run context from the real adapters."""

import datetime as dt
import time
from pathlib import Path

from umbenenner_application.context import ApplicationRunContext
from umbenenner_application.doctor import DoctorUseCase, Probe
from umbenenner_application.filing.correcting import CorrectUseCase
from umbenenner_application.filing.filer import Filer
from umbenenner_application.filing.guard import RunGuard
from umbenenner_application.filing.renaming import RenameUseCase
from umbenenner_application.filing.undo import UndoUseCase
from umbenenner_application.history.export import ExportUseCase
from umbenenner_application.history.reviews import ReviewUseCase
from umbenenner_application.history.senders import SendersUseCase
from umbenenner_application.language import _
from umbenenner_application.runs.batch_run import BatchRunProcessingUseCase
from umbenenner_application.runs.retry import RetryUseCase
from umbenenner_application.settings.keys import Settings
from umbenenner_application.shutdown import Priority, ShutdownManager
from umbenenner_application.workbench import Workbench
from umbenenner_bootstrap.models import wire_models
from umbenenner_db.database import Database
from umbenenner_db.documents import SqlDocuments
from umbenenner_db.journal import SqlJournal
from umbenenner_db.senders import SqlSenders
from umbenenner_files.faults import WRITE, explained
from umbenenner_files.folders import DiskFolders
from umbenenner_files.reading.workers import PdfWorkers
from umbenenner_files.run_lock import FileLock
from umbenenner_files.tables import Spreadsheets


class SystemClock:
    def now(self) -> dt.datetime:
        return dt.datetime.now(dt.UTC).astimezone()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)


def build_run_context(
    settings: Settings, data_folder: Path, shutdown: ShutdownManager, settings_probe: Probe
) -> ApplicationRunContext:
    database = _open_database(data_folder / "history.sqlite")
    folders, journal, workers = DiskFolders(), SqlJournal(database), PdfWorkers()
    guard = RunGuard(FileLock(data_folder / "run.lock"))

    def close_database() -> None:
        if guard.is_idle():  # never under a run that has outlasted its step; the journal keeps that safe
            database.close()

    shutdown.register(_("Run"), Priority.RUN, 15, guard.stop)
    shutdown.register(_("Workers"), Priority.WORKERS, 15, workers.close)
    shutdown.register(_("Database"), Priority.DATABASE, 20, close_database)

    bench = Workbench(
        settings=settings,
        clock=SystemClock(),
        folders=folders,
        reader=workers,
        documents=SqlDocuments(database),
        journal=journal,
        senders=SqlSenders(database),
        guard=guard,
        filer=Filer(journal, folders),
    )
    models = wire_models(bench, database)
    runs = BatchRunProcessingUseCase(bench, models.adviser)
    probes = [("settings", settings_probe), ("database", database.check), ("provider", models.probe)]
    return ApplicationRunContext(
        settings=settings,
        data_folder=data_folder,
        runs=runs,
        retry=RetryUseCase(bench, runs),
        undo=UndoUseCase(bench),
        correct=CorrectUseCase(bench),
        rename=RenameUseCase(bench),
        reviews=ReviewUseCase(bench),
        history=bench.documents,
        senders=SendersUseCase(bench),
        export=ExportUseCase(bench.documents, Spreadsheets()),
        doctor=DoctorUseCase(bench, probes),
        models=models,
    )


def _open_database(file: Path) -> Database:
    with explained(WRITE, file):
        if not file.exists():
            file.touch(mode=0o600)  # SQLite gives its side files the same mode
    return Database(file)
