"""A PDF that history does not know, under the name that a new document would get, may be that document already."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from umbenenner_application.errors import DocumentFault
from umbenenner_application.filing.locator import Locator
from umbenenner_application.filing.placement import is_numbered, wanted_path
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.history.records import Document, FileStamp, Source
from umbenenner_application.reading.pieces import Piece
from umbenenner_application.reading.ports import PdfReaderPort
from umbenenner_application.runs.outcomes import AlreadyThere, New
from umbenenner_application.settings.keys import Settings
from umbenenner_domain.search.transcript import page_text
from umbenenner_domain.second_scan import Scan, is_second_scan

_READ = 3  # of the PDFs with one name


@dataclass(frozen=True)
class Namesakes:
    """Serves one run."""

    _settings: Settings
    _folders: FoldersPort
    _reader: PdfReaderPort
    _locator: Locator
    _texts: dict[FileStamp, str] = field(default_factory=dict, init=False)

    def wanted_for(self, document: Document) -> Path:
        return wanted_path(self._settings, document)

    def holding(self, outcome: New, wanted: Path) -> AlreadyThere | None:
        """In place, another computer's copy lies among the sources, and only its name tells it from one."""
        source = outcome.source
        if source.in_place:
            paths = [Path(copy.path) for copy in self._locator.copies(source.target, source.size, source.sha256)]
            named = [path for path in paths if path == wanted or is_numbered(path, wanted)]
            return AlreadyThere(source, outcome.content, named[0]) if named and source.path not in named else None
        if outcome.formers or not self._folders.is_folder(source.target):
            return None
        longer = self._locator.pdfs(source.target).extension(outcome.content, source.stamp, wanted)
        return longer and AlreadyThere(source, outcome.content, Path(longer.path))

    def saying_the_same(self, piece: Piece, document: Document, wanted: Path) -> Path | None:
        """A program that saves an edited PDF anew keeps none of its bytes, so the first pages are compared."""
        own = [page for page in piece.examination.reading.pages if page.number == 1]
        for path, text in self._first_pages(document.source, wanted) if own else ():
            if is_second_scan(Scan(document.fields, page_text(own[0]), None), Scan(document.fields, text, None)):
                return path
        return None

    def _first_pages(self, source: Source, wanted: Path) -> Iterator[tuple[Path, str]]:
        settings = self._settings
        if source.in_place or not self._folders.is_folder(source.target):
            return
        stock = self._locator.pdfs(source.target)
        for file in stock.namesakes(wanted)[:_READ]:
            if file not in self._texts:
                self._texts[file] = ""
                with suppress(DocumentFault):
                    page = self._reader.words(stock.content(file), 1, settings.passwords, settings.ocr)
                    self._texts[file] = page_text(page)
            if file.path != str(source.path):
                yield Path(file.path), self._texts[file]
