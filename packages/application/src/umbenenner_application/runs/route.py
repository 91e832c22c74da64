"""The two folders of a run, checked before anything is read."""

from dataclasses import dataclass, replace
from pathlib import Path

from umbenenner_application.errors import Unavailable, UsageError
from umbenenner_application.filing.placement import review_folders
from umbenenner_application.history.queries import every_document
from umbenenner_application.history.records import FINISHED, Archive, FileStamp, Query, SourceState, Status
from umbenenner_application.language import _
from umbenenner_application.runs.contract import RunRequest
from umbenenner_application.settings.keys import Settings
from umbenenner_application.workbench import Workbench


@dataclass(frozen=True, slots=True)
class Route:
    """`source` is None where single files were given. `afresh` says that a used target has to be made anew."""

    request: RunRequest
    source: Path | None
    archive: Path
    move: bool
    afresh: bool = False

    @property
    def in_place(self) -> bool:
        return self.source == self.archive


def require_folders(settings: Settings, request: RunRequest) -> tuple[Path | None, Path]:
    """Raises `UsageError` where neither the request nor the settings name them."""
    source = None if request.files else request.source or settings.source_folder
    target = request.target or settings.target_folder
    if target is None or not (source or request.files):
        raise UsageError(_("The folders are not chosen yet. Set source.folder and target.folder."))
    return source, target


def require_source(bench: Workbench, source: Path | None) -> None:
    if source and not bench.folders.is_folder(source):
        raise Unavailable(_("The source folder {0} is not available. Is the drive connected?").format(source))


def plan_route(bench: Workbench, request: RunRequest) -> Route:
    """Changes nothing. Raises `UsageError` or `Unavailable`."""
    folders = bench.folders
    source, target = require_folders(bench.settings, request)
    source, archive = source and folders.resolve(source), folders.resolve(target)
    require_source(bench, source)
    if source and folders.is_one_file(source, archive):
        source = archive
    move = bench.settings.filing_mode == "move" if request.move is None else request.move
    if source == archive and not move:
        raise UsageError(
            _("Source and target are the same folder. To rename in place, use --move or filing.mode=move.")
        )
    used = bench.journal.archive(archive) is not None
    try:
        bench.filer.require(archive)
    except Unavailable:
        if not folders.is_folder(archive.parent) or (used and (move or request.unattended)):
            raise
        if folders.is_folder(archive):  # a bare mount point: what is filed there would be hidden by the share
            raise
        return Route(request, source, archive, move, afresh=used)
    return Route(request, source, archive, move)


def prepare_target(bench: Workbench, route: Route) -> None:
    if route.afresh:  # before the folder exists: after a crash, its absence is what says that this is still to do
        for document in every_document(bench.documents, Query(statuses=FINISHED)):
            if document.archive == route.archive and document.source_state is not SourceState.REMOVED:
                bench.documents.save(
                    replace(document, status=Status.UNDONE, target=None, source_state=SourceState.KEPT)
                )
    bench.folders.create_folder(route.archive, route.archive.parent)
    if route.afresh or bench.journal.archive(route.archive) is None:
        bench.journal.save_archive(Archive(route.archive, bench.folders.mount_of(route.archive)))


def list_sources(bench: Workbench, route: Route) -> list[FileStamp]:
    if route.source is None:
        paths = {bench.folders.resolve(path.parent) / path.name for path in route.request.files}
        return [stamp for stamp in map(bench.folders.stamp, paths) if stamp]
    skip = {route.archive, *review_folders(bench.settings, route.archive)}
    return bench.folders.list_pdfs(route.source, bench.settings.recursive, skip)
