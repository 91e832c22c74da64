"""The two folders of a run, checked before anything is read."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

from umbenenner_application.errors import UsageError
from umbenenner_application.filing.placement import own_folders
from umbenenner_application.filing.ports import FoldersPort, Listing, PlacesPort
from umbenenner_application.filing.targets import InboxAway, Targets
from umbenenner_application.history.records import Inbox, Target
from umbenenner_application.language import _
from umbenenner_application.runs.contract import RunRequest
from umbenenner_application.runs.skipping import taken_types
from umbenenner_application.settings.keys import Settings
from umbenenner_domain.sources.formats import SourceType, suffixes_of, type_named


@dataclass(frozen=True, slots=True)
class Route:
    """`inbox` is None for single files from anywhere.

    `afresh` says that a used target was found missing, and has been created anew without its files.
    """

    request: RunRequest
    inbox: Path | None
    target: Path
    move: bool
    afresh: bool = False

    @property
    def in_place(self) -> bool:
        return self.inbox == self.target

    @property
    def listed(self) -> Path | None:
        """The inbox, unless single files were given."""
        return None if self.request.files else self.inbox


def require_folders(settings: Settings, request: RunRequest) -> tuple[Path | None, Path]:
    """Raises `UsageError` where neither the request nor the settings name them."""
    source = request.source or (None if request.files else settings.source_folder)
    target = request.target or settings.target_folder
    if target is None or not (source or request.files):
        raise UsageError(_("The folders are not chosen yet. Set source.folder and target.folder."))
    return source, target


def require_move_in_place(inbox: Path | None, target: Path, move: bool) -> None:
    if inbox == target and not move:
        text = _("Source and target are the same folder. To rename in place, use --move or filing.mode=move.")
        raise UsageError(text)


def folders_of(settings: Settings, request: RunRequest) -> list[tuple[Settings, Path, Path]]:
    """The source and the target of the request or, where it names none, of each inbox. Raises `UsageError`."""
    found = []
    for inbox in (settings,) if request.source else settings.inboxes:
        source, target = require_folders(inbox, request)
        assert source, "single files have no folder"
        found.append((inbox, source, target))
    return found


@dataclass(frozen=True)
class Routes:
    _settings: Settings
    _folders: FoldersPort
    _places: PlacesPort
    _targets: Targets

    def plan(self, request: RunRequest) -> Route:
        """Changes nothing. Raises `UsageError` or `Unavailable`."""
        folders = self._folders
        inbox, target = require_folders(self._settings, request)
        inbox, target = inbox and folders.resolve(inbox), folders.resolve(target)
        self.require_inbox(None if request.files else inbox)
        if inbox and folders.is_one_file(inbox, target):
            inbox = target
        move = self._settings.filing_mode == "move" if request.move is None else request.move
        require_move_in_place(inbox, target, move)
        known = self._targets.known(target)
        if known or not folders.is_folder(target.parent):
            self._targets.require(target)
        afresh = known is not None and known.missed and not self._targets.holds_its_files(target)
        return Route(request, inbox, target, move and inbox is not None, afresh)

    def note_absence(self, request: RunRequest) -> None:
        """Remember that a used target is missing while its drive is there, so that creating it starts afresh."""
        known = self._targets.known(self._folders.resolve(require_folders(self._settings, request)[1]))
        if not known or known.missed or self._folders.is_folder(known.path):
            return
        if self._folders.is_folder(known.mount) and self._folders.mount_of(known.mount) == known.mount:
            self._places.save_target(replace(known, missed=True))

    def create_target(self, route: Route) -> None:
        if self._targets.known(route.target) is None:
            self._folders.create_folder(route.target, route.target.parent)

    def remember(self, route: Route) -> None:
        """Both folders, with their mount points. It writes only what is new."""
        mount_of = self._folders.mount_of
        if (target := Target(route.target, mount_of(route.target))) != self._targets.known(route.target):
            self._targets.require(route.target)
            self._places.save_target(target)
        if route.listed and (inbox := Inbox(route.listed, mount_of(route.listed))) not in self._places.inboxes():
            self.require_inbox(route.listed)
            self._places.save_inbox(inbox)

    def require_inbox(self, path: Path | None) -> None:
        """Raises `Unavailable` where it is missing, or only the bare mount point of its share is left."""
        if path is None:
            return
        if not self._folders.is_folder(path) or (self._targets.is_unmounted(path) and not self._has_sources(path)):
            raise InboxAway.at(path)

    def _has_sources(self, inbox: Path) -> bool:
        suffixes = suffixes_of(self._settings.source_types)
        return bool(self._folders.list_folder(inbox, self._settings.recursive, (), suffixes).files)

    def list_sources(self, route: Route) -> Listing:
        """A file that is given by itself may be a PDF under any name."""
        folders, settings, target, types = self._folders, self._settings, route.target, taken_types(self._settings)
        if route.listed is None:
            paths = {folders.resolve(path.parent) / path.name for path in route.request.files}
            files = [stamp for stamp in map(folders.stamp, paths) if stamp]
            others = [file.path for file in files if (type_named(file.path) or SourceType.PDF) not in types]
            return Listing([file for file in files if file.path not in others], others, [])
        apart = self._targets.inboxes.folders_of_others(settings)
        skip = {target, *own_folders(settings, target), *apart}
        listing = folders.list_folder(route.listed, settings.recursive, skip, suffixes_of(types))
        # In place, the subfolders are the archive's own.
        return listing._replace(unread=[]) if route.in_place and not settings.recursive else listing

    def alone_in_target(self, route: Route, has_work: bool) -> AbstractContextManager[None]:
        """Keeps other computers from filing there meanwhile. An idle run only clears a lock that a crash left."""
        is_needed = not route.request.dry_run and (has_work or self._targets.has_lock(route.target))
        return self._targets.alone_in(route.target) if is_needed else nullcontext()
