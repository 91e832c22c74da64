"""In move mode the source goes last."""

from collections.abc import Iterable

from umbenenner_application.errors import Unavailable
from umbenenner_application.filing.steps import remove_spare
from umbenenner_application.history.records import Document, SourceState
from umbenenner_application.runs.route import Route
from umbenenner_application.workbench import Workbench

_QUIET = 60  # seconds in which a scanner might still append a page


def remove_sources(bench: Workbench, documents: Iterable[Document], route: Route) -> Unavailable | None:
    """Remove each source that is due and has a verified copy. Returns the first fault; those stay due."""
    done: dict[SourceState, list[Document]] = {SourceState.REMOVED: [], SourceState.KEPT: []}
    problem = None
    for document in documents:
        if document.source_state is SourceState.LEAVING and (
            not route.request.unattended or _is_quiet(bench, document)
        ):
            try:
                state = _remove(bench, document, route)
            except Unavailable as fault:
                problem = problem or fault
                continue
            if state in done:
                done[state].append(document)
    for state, settled in done.items():
        bench.documents.note_source(settled, state)
    return problem


def _is_quiet(bench: Workbench, document: Document) -> bool:
    """By the file's own time or, where the scanner's clock is ahead, by how long we have known it."""
    file = bench.folders.stamp(document.source)
    written = file.mtime_ns / 1e9 if file else 0
    now = bench.clock.now().timestamp()
    return now - written >= _QUIET or (written > now and now - document.updated_at.timestamp() >= _QUIET)


def _remove(bench: Workbench, document: Document, route: Route) -> SourceState:
    if bench.folders.stamp(document.source) is None:
        folder = route.source if route.source and route.source in document.source.parents else document.source.parent
        return SourceState.REMOVED if bench.folders.is_folder(folder) else SourceState.LEAVING
    if document.target and remove_spare(document.source, document.target, document.sha256, bench.folders):
        return SourceState.REMOVED
    bench.filer.require(document.archive)
    return SourceState.KEPT  # the source or its copy has changed, so both stay
