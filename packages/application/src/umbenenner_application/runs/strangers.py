"""PDFs in the target that history does not know, as after the loss of the database."""

from collections import defaultdict
from pathlib import Path

from umbenenner_application.history.records import Document, FileStamp
from umbenenner_application.runs.route import Route
from umbenenner_application.workbench import Workbench


class Strangers:
    """Serves one run. A target is searched whole at its first use, and later only where a name clashes."""

    def __init__(self, bench: Workbench, route: Route, sources: list[FileStamp]) -> None:
        self._bench = bench
        self._route = route
        self._sources = sources
        archive = bench.journal.archive(route.archive)
        self._surveyed = archive is not None and archive.surveyed
        self._searched: set[Path] = set()
        self._ours: set[str] | None = None
        self._unread: defaultdict[int, list[Path]] = defaultdict(list)
        self._by_digest: dict[str | None, Path] = {}

    def copy_of(self, document: Document, clash: Path | None) -> Path | None:
        """A file with the document's bytes. `clash` is the wanted path, where that is taken."""
        if not self._surveyed:
            self._search(self._route.archive)
        elif clash:
            self._search(clash.parent)
        for path in self._unread.pop(document.size, ()):
            self._by_digest[self._bench.folders.digest(path)] = path
        found = self._by_digest.get(document.sha256)
        return None if found is None or self._bench.folders.is_one_entry(found, document.source) else found

    def _search(self, folder: Path) -> None:
        bench, source = self._bench, self._route.source
        if folder in self._searched:
            return
        self._searched.add(folder)
        if not bench.folders.is_folder(folder):
            return
        if self._ours is None:
            self._ours = bench.documents.filed_paths(self._route.archive) | {file.path for file in self._sources}
        for file in bench.folders.list_pdfs(folder, not self._surveyed, [source] if source else []):
            if file.path not in self._ours:
                self._unread[file.size].append(Path(file.path))
