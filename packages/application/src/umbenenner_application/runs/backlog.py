"""List: which files need a look. None is opened to decide that."""

from dataclasses import dataclass
from pathlib import Path

from umbenenner_application.history.records import Document, FileStamp, Status
from umbenenner_application.runs.retries import is_due
from umbenenner_application.runs.route import Route, list_sources
from umbenenner_application.workbench import Workbench


@dataclass(frozen=True, slots=True)
class Backlog:
    """`due` is in the order of the names. `vanished` waited or failed, and their files are gone or finished."""

    listed: list[FileStamp]
    due: list[FileStamp]
    unfinished: dict[str, Document]
    failed_earlier: int
    vanished: list[Document]


def take_stock(bench: Workbench, route: Route) -> Backlog:
    request, now = route.request, bench.clock.now()
    listed = list_sources(bench, route)
    finished = set() if request.again or route.afresh else bench.documents.finished(route.archive)
    due = [file for file in listed if file not in finished]
    if due and not request.again and (route.source is None or route.source.is_relative_to(route.archive)):
        filed_here = bench.documents.filed_paths(route.archive)
        due = [file for file in due if file.path not in filed_here]

    open_documents = bench.documents.unfinished(route.archive)
    resting = {d.stamp: d.status for d in open_documents if not is_due(d, request, now, bench.settings.passwords)}
    troubled = [document for document in open_documents if document.status is not Status.UNDONE]
    settled = {file.path for file in listed} - {file.path for file in due} if troubled else set()
    given = set(request.files)
    return Backlog(
        listed=listed,
        due=sorted(file for file in due if file not in resting),
        unfinished={str(document.source): document for document in troubled},
        failed_earlier=sum(resting.get(file) is Status.FAILED for file in due),
        vanished=[d for d in troubled if str(d.source) in settled or _vanished(bench, route.source, given, d.source)],
    )


def _vanished(bench: Workbench, source: Path | None, given: set[Path], file: Path) -> bool:
    sought = source in file.parents or (file in given and bench.folders.is_folder(file.parent))
    return sought and bench.folders.stamp(file) is None
