"""Which target each part of an adopted folder belongs to, and what is left out."""

from dataclasses import dataclass, replace
from pathlib import Path

from umbenenner_application.errors import Unavailable, UsageError
from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.filing.placement import own_folders, relative
from umbenenner_application.filing.ports import FoldersPort, PlacesPort
from umbenenner_application.filing.targets import Targets
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.queries import every_document
from umbenenner_application.history.records import IN_TARGET, Document, Query, Target
from umbenenner_application.language import _
from umbenenner_application.settings.keys import Settings


@dataclass(frozen=True, slots=True)
class Scope:
    """`folder` is `target`, or lies in it. `skip` are subfolders, and `settings` those of the target's inbox.

    The `absorbed` subfolders were targets of their own.
    """

    folder: Path
    target: Path
    skip: frozenset[Path]
    settings: Settings
    absorbed: frozenset[Path]


@dataclass(frozen=True)
class Scopes:
    _settings: Settings
    _folders: FoldersPort
    _places: PlacesPort
    _targets: Targets
    _history: HistoryPort

    def root(self, folder: Path | None) -> Path:
        """By default the main target. Raises `UsageError` or `Unavailable`."""
        root = self._folders.resolve(folder) if folder else next(iter(self._targets.configured()), None)
        if root is None:
            raise UsageError(_("Give the folder to adopt, or set target.folder."))
        if not self._folders.is_folder(root):
            raise Unavailable(_("The folder {0} is not available. Is the drive connected?").format(root))
        homes = [target for target in self._all_targets() if root.is_relative_to(target)]
        for settings, inbox, _target in self._targets.inboxes.all():
            is_read = inbox and (root == inbox or (settings.recursive and root.is_relative_to(inbox)))
            if inbox and is_read and not any(home.is_relative_to(inbox) for home in homes):
                raise UsageError(_("{0} is the inbox. Adopt the folder that you keep your documents in.").format(root))
        return root

    def is_read_by_runs(self, root: Path) -> bool:
        """As where files are renamed in place."""
        for settings, source, target in self._targets.inboxes.all():
            in_place = source is not None and source in (root, target) and source.is_relative_to(root)
            if in_place or (settings.recursive and source in root.parents):
                return True
        return False

    def absorbing(self, root: Path) -> list[Change]:
        """A subfolder that was adopted by itself joins the folder around it, or its name would never teach."""
        home = self._home(root)
        inner = sorted(self._absorbed(root, home))
        documents = [d for target in inner for d in every_document(self._history, Query(target=target))]
        if documents:
            self._remember(home)
        return [_rehomed(document, home) for document in documents if document.file and document.status in IN_TARGET]

    def within(self, root: Path) -> list[Scope]:
        """A folder that lies in no target becomes one, which nothing is filed in. Each target is remembered."""
        home = self._home(root)
        absorbed = self._absorbed(root, home)
        inner = sorted(t for t in self._all_targets() - absorbed if root in t.parents and self._folders.is_folder(t))
        inboxes = {inbox.path for inbox in self._places.inboxes()}
        inboxes |= {inbox.source for inbox in self._targets.inboxes.all() if inbox.source}
        scopes = []
        for folder, target in ((root, home), *zip(inner, inner, strict=True)):
            self._remember(target)
            ours = own_folders(self._settings, target)
            if any(map(folder.is_relative_to, ours)):
                raise UsageError(_("{0} is one of the program's own folders.").format(folder))
            settings = self._targets.inboxes.settings_for(None, target)
            scopes.append(Scope(folder, target, frozenset({*ours, *inboxes, *inner}), settings, absorbed))
        return scopes

    def require(self, scope: Scope) -> None:
        """Raises `Unavailable` where it has gone away."""
        self._targets.require(scope.target)

    def _remember(self, target: Path) -> None:
        self._targets.require(target)
        if self._targets.known(target) is None:
            self._places.save_target(Target(target, self._folders.mount_of(target)))

    def _home(self, root: Path) -> Path:
        """The nearest target around it, but none that was absorbed."""
        around = {target for target in self._all_targets() if root.is_relative_to(target)}
        standing = (target for target in around if around.isdisjoint(target.parents) or self._is_filed_in(target))
        return max(standing, key=_depth, default=root)

    def _absorbed(self, root: Path, home: Path) -> frozenset[Path]:
        inside = (target for target in self._targets.all() if home in target.parents)
        near = (target for target in inside if target.is_relative_to(root) or target in root.parents)
        return frozenset(target for target in near if not self._is_filed_in(target))

    def _is_filed_in(self, target: Path) -> bool:
        documents = every_document(self._history, Query(target=target))
        return target in self._targets.configured() or not all(document.adopted for document in documents)

    def _all_targets(self) -> set[Path]:
        return {*self._targets.all(), *self._targets.configured()}


def _rehomed(document: Document, home: Path) -> Change:
    assert document.file
    source = replace(document.source, target=home)
    file = replace(document.file, path=relative(document.source.target / document.file.path, home))
    return Change(Action.NOTE, sources=(source,), documents=(replace(document, source=source, file=file),))


def _depth(path: Path) -> int:
    return len(path.parts)
