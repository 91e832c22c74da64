"""Everything that the GUI, the commands and the scheduler can ask for, once the settings are valid."""

from dataclasses import dataclass
from pathlib import Path

from umbenenner_application.adopting.use_case import AdoptUseCase
from umbenenner_application.doctor import DoctorUseCase
from umbenenner_application.export.exporting import ExportUseCase
from umbenenner_application.filing.browsing import HistoryUseCase
from umbenenner_application.filing.correcting import CorrectUseCase
from umbenenner_application.filing.discarding import DiscardUseCase
from umbenenner_application.filing.editing import EditUseCase
from umbenenner_application.filing.renaming import RenameUseCase
from umbenenner_application.filing.reviews import ReviewUseCase
from umbenenner_application.filing.teaching import SendersUseCase
from umbenenner_application.filing.undo import UndoUseCase
from umbenenner_application.indexing.reading_on import ReadingOnUseCase
from umbenenner_application.indexing.searching import SearchUseCase
from umbenenner_application.models.use_cases import ModelUseCases
from umbenenner_application.recutting.use_case import RecutUseCase
from umbenenner_application.reviewing.likewise import LikewiseUseCase
from umbenenner_application.reviewing.second_scans import SecondScanUseCase
from umbenenner_application.runs.inbox_runs import InboxRuns
from umbenenner_application.runs.retry import RetryUseCase
from umbenenner_application.runs.source_removal import SourceRemoval
from umbenenner_application.settings.keys import Settings


@dataclass(frozen=True)
class ApplicationRunContext:
    """Built once for each process. Every use case may block, so none is for a GUI thread."""

    settings: Settings
    data_folder: Path
    runs: InboxRuns
    retry: RetryUseCase
    source_removal: SourceRemoval
    adopt: AdoptUseCase
    undo: UndoUseCase
    correct: CorrectUseCase
    edit: EditUseCase
    discard: DiscardUseCase
    recut: RecutUseCase
    rename: RenameUseCase
    reviews: ReviewUseCase
    second_scans: SecondScanUseCase
    likewise: LikewiseUseCase
    history: HistoryUseCase
    search: SearchUseCase
    reading_on: ReadingOnUseCase
    senders: SendersUseCase
    export: ExportUseCase
    doctor: DoctorUseCase
    models: ModelUseCases
