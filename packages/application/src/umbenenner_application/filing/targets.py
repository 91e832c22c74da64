"""Whether a target folder is there, has been moved, or is to be started afresh."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from umbenenner_application.errors import Busy, Unavailable
from umbenenner_application.filing.inboxes import Inboxes
from umbenenner_application.filing.locator import Locator
from umbenenner_application.filing.ports import FoldersPort, PlacesPort
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import IN_TARGET, Document, Presence, Query, Source, SourceStatus, Target
from umbenenner_application.language import _
from umbenenner_application.settings.keys import Settings

_LOCK_FILE = ".pdf-umbenenner.lock"
_SAMPLE = 20  # of a target's newest documents, by which it is recognised
_LEAST_SHARE = 0.25  # of those; the rest may have been deleted or edited


class InboxAway(Unavailable):
    @classmethod
    def at(cls, folder: Path) -> "InboxAway":
        return cls(_("The source folder {0} is not available. Is the drive connected?").format(folder))


@dataclass(frozen=True)
class Targets:
    _settings: Settings
    _folders: FoldersPort
    _places: PlacesPort
    _history: HistoryPort

    @property
    def inboxes(self) -> Inboxes:
        return Inboxes(self._settings, self._folders)

    def configured(self) -> list[Path]:
        return self.inboxes.targets()

    def apart_from(self, target: Path) -> set[Path]:
        """The targets of the other inboxes. What was adopted there has no bearing on this one."""
        return set(self.configured()) - {target}

    def all(self) -> list[Path]:
        return [target.path for target in self._places.targets()]

    def known(self, path: Path) -> Target | None:
        return next((target for target in self._places.targets() if target.path == path), None)

    def locator(self, inbox: Path | None = None) -> Locator:
        inboxes = {known.path for known in self._places.inboxes()} | ({inbox} if inbox else set())
        return Locator(self._settings, self._folders, self._history, inboxes, self.require)

    def require(self, path: Path) -> None:
        """Raises `Unavailable` where the target is missing, or only the bare mount point of its share is left."""
        known, text = self.known(path), _("The target folder {0} is not available. Is the drive connected?")
        if not self._folders.is_folder(path):
            advice = _("If you have moved it, give its new place. To start afresh, create the folder.")
            raise Unavailable(f"{text.format(path)} {advice}" if known else text.format(path))
        if known and self._folders.mount_of(path) in known.mount.parents and not self.holds_its_files(path):
            raise Unavailable(text.format(path))

    @contextmanager
    def alone_in(self, path: Path) -> Iterator[None]:
        """Keeps other computers from filing there meanwhile. Raises `Busy` while one does."""
        lock = self._folders.lock(path / _LOCK_FILE)
        if lock is None:
            raise Busy(_("Another computer is filing into {0}. Try again when it has ended.").format(path))
        with closing(lock):
            yield

    def has_lock(self, path: Path) -> bool:
        """Held, or left by a crash."""
        return self._folders.stamp(path / _LOCK_FILE) is not None

    def is_unmounted(self, inbox: Path | None) -> bool:
        """Whether a folder that sources came from lay on a share when it was last used, and does not now."""
        known = next((known for known in self._places.inboxes() if known.path == inbox), None)
        return known is not None and self._folders.mount_of(known.path) in known.mount.parents

    def is_away(self, source: Source) -> bool:
        """Whether the folder that it came from is, so that nothing can be said of its file."""
        return not self._folders.is_folder(source.inbox or source.path.parent) or self.is_unmounted(source.inbox)

    def holds_its_files(self, path: Path) -> bool:
        return self._found(self._sample(path), path) > 0

    def moved_to(self, path: Path) -> Path | None:
        """The target whose files now lie in this folder, which has not been used, rather than in their own."""
        known = self.all()
        if path in known or not known or not self._folders.is_folder(path):
            return None
        configured = self.configured()
        # Whoever sorts files into another folder has not moved a target that is still in use.
        in_use = {old for old in configured if path in configured or self._folders.is_folder(old)}
        for old in (old for old in known if old not in in_use):
            sample = self._sample(old)
            here = self._found(sample, path)
            if here and here >= _LEAST_SHARE * len(sample) and here > self._found(sample, old, besides=path):
                return old
        return None

    def follow_configured(self) -> None:
        for target in self.configured():
            with suppress(Unavailable):  # the work that needs this one will say so
                self.follow(target)

    def follow(self, path: Path) -> None:
        """Where a target was moved here, its history comes along. Call it while holding the `RunGuard`."""
        if (old := self.moved_to(path)) is None:
            return
        inside = [
            replace(
                source,
                target=path,
                path=_rebased(source.path, old, path),
                inbox=source.inbox and _rebased(source.inbox, old, path),
            )
            for source in self._history.sources(old, tuple(SourceStatus), tuple(Presence))
            if source.path.is_relative_to(old)
        ]
        self._places.move_target(old, Target(path, self._folders.mount_of(path)), inside)

    def _sample(self, target: Path) -> list[Document]:
        found = self._history.search(Query(statuses=IN_TARGET, target=target, limit=_SAMPLE))
        return [entry for entry in found if isinstance(entry, Document)]

    def _found(self, documents: list[Document], folder: Path, besides: Path | None = None) -> int:
        """How many of them lie in the folder, under whatever name."""
        if not self._folders.is_folder(folder):
            return 0
        skipped = {inbox.path for inbox in self._places.inboxes()} | ({besides} if besides else set())
        locator = Locator(self._settings, self._folders, self._history, skipped, lambda _folder: None)
        return sum(locator.locate(replace(d, source=replace(d.source, target=folder))).intact for d in documents)


def _rebased(path: Path, old: Path, new: Path) -> Path:
    return new / path.relative_to(old) if path.is_relative_to(old) else path
