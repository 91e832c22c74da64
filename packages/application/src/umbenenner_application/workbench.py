"""What the use cases work with."""

from dataclasses import dataclass

from umbenenner_application.clock import Clock
from umbenenner_application.filing.filer import Filer
from umbenenner_application.filing.guard import RunGuard
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.history.ports import DocumentsPort, JournalPort, SendersPort
from umbenenner_application.reading.ports import PdfReaderPort
from umbenenner_application.settings.keys import Settings


@dataclass(frozen=True)
class Workbench:
    settings: Settings
    clock: Clock
    folders: FoldersPort
    reader: PdfReaderPort
    documents: DocumentsPort
    journal: JournalPort
    senders: SendersPort
    guard: RunGuard
    filer: Filer
