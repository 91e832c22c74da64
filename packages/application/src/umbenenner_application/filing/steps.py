"""What each step does on disk, and how a change that was cut short is finished or cleared."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from umbenenner_application.errors import Unavailable
from umbenenner_application.filing.changes import Move, Remove, Step, Write
from umbenenner_application.filing.ports import FoldersPort, NameTaken, RecycleBinPort
from umbenenner_application.history.records import FileStamp
from umbenenner_application.language import _


@dataclass(frozen=True)
class Steps:
    """Each method raises `Unavailable`. At every moment a whole copy of the document exists."""

    _folders: FoldersPort
    _bin: RecycleBinPort

    def perform(self, steps: tuple[Step, ...], target: Path) -> None:
        for done, step in enumerate(steps):
            if isinstance(step, Remove) and done > 1 and not isinstance(steps[done - 1], Remove):
                for folder in {placed.path.parent for placed in steps[:done]}:
                    self._folders.flush(folder)
            try:
                self._perform(step, target)
            except NameTaken:
                self._take_back(steps[:done], steps)
                raise

    def resume(self, steps: tuple[Step, ...]) -> bool:
        """After a crash or a fault: finish the steps if they have come far enough, and say whether they had.

        Every file counts, since a loss of power may keep a later name and drop an earlier one in another folder.
        """
        placing, removing = [s for s in steps if not isinstance(s, Remove)], [s for s in steps if isinstance(s, Remove)]
        # A file that was moved aside, so that a new one gets its name, is there only between the two.
        written = {step.path for step in placing if isinstance(step, Write)}
        aside = {step.path for step in placing if isinstance(step, Move) and step.origin in written}
        reached = [s for s in placing if self._resume(s) or (s.path in aside and self._folders.stamp(s.path))]
        finished = len(reached) == len(placing)
        if removing:
            was_there = removing[0].path not in aside or placing[-1] in reached
            removed = was_there and self._folders.stamp(removing[0].path) is None
            finished = (finished or removed) and self._resume(removing[0])
        if not finished:
            self._take_back(reached, steps)
        for step in removing[1:] if finished else ():
            self._resume(step)
        return finished

    def clear(self, steps: Iterable[Step]) -> None:
        """For steps whose destination is somebody else's, whatever it holds."""
        for step in steps:
            if isinstance(step, Write) and step.temporary:
                self._folders.remove(step.temporary)

    def _perform(self, step: Step, target: Path) -> None:
        if isinstance(step, Remove):
            _require(self._remove(step), step.path)
            return
        if step.path.parent != target and step.path.is_relative_to(target):
            self._folders.create_folder(step.path.parent, target)
        if isinstance(step, Move):
            self._folders.rename(step.origin, step.path)
        else:
            self._write(step)

    def _take_back(self, done: Sequence[Step], steps: tuple[Step, ...]) -> None:
        """What was written for nothing goes, as far as what it came from is still there."""
        origins = {step.keeper: step.path for step in steps if isinstance(step, Remove)}
        for step in reversed(done):
            if isinstance(step, Move):
                with suppress(NameTaken):
                    self._folders.rename(step.path, step.origin)
            elif isinstance(step, Write) and (step.made_from or step.path in origins):
                keeper = Path(step.like.path) if step.made_from else origins[step.path]
                remove_spare(step.path, keeper, step.sha256, self._folders, made_from=step.made_from)

    def _write(self, step: Write) -> None:
        assert step.temporary
        self._folders.write(step.temporary, step.content, step.like)
        if step.over:
            _require(self._folders.digest(step.path) == step.over, step.path)
            self._folders.replace(step.temporary, step.path)
        else:
            self._folders.rename(step.temporary, step.path)

    def _remove(self, step: Remove) -> bool:
        if not step.recycle:
            removed = remove_spare(step.path, step.keeper, step.sha256, self._folders, made_from=step.made_from)
            if removed:
                self._bin.forget(step.path)
            return removed
        if not remove_spare(step.path, step.keeper, step.sha256, self._folders, self._throw):
            return False
        with suppress(Unavailable):  # then the keeper stays
            kept = self._folders.stamp(step.keeper)
            binned = kept and first_with(step.sha256, kept.size, self._bin.files(step.path.parent), self._folders)
            if binned:
                remove_spare(step.keeper, Path(binned.path), step.sha256, self._folders)
        return True

    def _throw(self, path: Path) -> None:
        try:
            self._bin.throw(path)
        except Unavailable:
            self._folders.remove(path)

    def _resume(self, step: Step) -> bool:
        folders = self._folders
        if isinstance(step, Remove):
            if folders.stamp(step.path) is None:
                return True
            try:
                return self._remove(step)
            except Unavailable:
                return False  # it is open in a viewer, say: it stays
        coming = step.origin if isinstance(step, Move) else step.temporary
        there = folders.stamp(step.path)
        if coming and there and there.size == 0 and folders.stamp(coming):
            folders.remove(step.path)  # the name was reserved, and no more
        if isinstance(step, Write):
            self.clear([step])
            return folders.digest(step.path) == step.sha256
        if folders.is_one_entry(step.origin, step.path):
            return step.path.name in folders.names_in(step.path.parent)
        if folders.is_one_file(step.origin, step.path):
            folders.remove(step.origin)
        return folders.stamp(step.origin) is None and folders.stamp(step.path) is not None


def remove_spare(
    spare: Path,
    keeper: Path,
    sha256: str,
    folders: FoldersPort,
    remove: Callable[[Path], None] | None = None,
    made_from: str | None = None,
) -> bool:
    """The only way that a document's file is ever removed: while another file is seen to hold the same bytes.

    For a file that we made, it is enough that the other holds what it was `made_from`.
    """
    seen = folders.stamp(spare)
    if folders.is_one_entry(spare, keeper) or (folders.digest(keeper), folders.digest(spare)) != (
        made_from or sha256,
        sha256,
    ):
        return False
    folders.flush(keeper.parent)
    if folders.stamp(spare) != seen:
        return False
    (remove or folders.remove)(spare)
    return True


def copying(
    origin: Path, path: Path, folders: FoldersPort, sha256: str | None = None, size: int | None = None
) -> Write | None:
    """The step that copies a file. None where that is gone, is changing, or lacks the hash that is asked for.

    With a `size`, only so many bytes count, which leaves a text layer behind.
    """
    file = folders.stamp(origin)
    content = folders.load(file) if file else None
    if file is None or content is None:
        return None
    content = content[:size]
    found = hashlib.sha256(content).hexdigest()
    return Write(path, found, file, content) if sha256 in (None, found) else None


def first_with(sha256: str, size: int, files: Iterable[FileStamp], folders: FoldersPort) -> FileStamp | None:
    return next((file for file in files if file.size == size and folders.digest(Path(file.path)) == sha256), None)


def changed_meanwhile(path: Path) -> Unavailable:
    return Unavailable(_("{0} changed just now, and was left alone. Try again.").format(path))


def _require(unchanged: bool, path: Path) -> None:
    if not unchanged:
        raise changed_meanwhile(path)
