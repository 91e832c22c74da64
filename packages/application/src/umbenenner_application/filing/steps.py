"""What each action does on disk, and how a step that was cut short is finished or cleared."""

from pathlib import Path

from umbenenner_application.errors import Unavailable
from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.language import _


def perform(change: Change, folders: FoldersPort) -> None:
    """Raises `Unavailable`. At every moment a whole copy of the document exists."""
    document, destination = change.after, change.destination
    if change.stays:
        return
    if document.archive in destination.parents:
        folders.create_folder(destination.parent, document.archive)
    if change.temporary and change.content is not None:
        folders.write(change.temporary, change.content, document.mtime_ns)
        if change.action is Action.REPLACE:
            _require(change.before is not None and folders.digest(destination) == change.before.sha256, destination)
            folders.replace(change.temporary, destination)
        else:
            folders.rename(change.temporary, destination)
    if change.origin and change.action is Action.RENAME:
        folders.rename(change.origin, destination)
    elif change.origin:
        _require(remove_spare(change.origin, destination, document.sha256, folders), change.origin)


def resume(change: Change, folders: FoldersPort) -> bool:
    """After a crash or a fault: finish the step if it has reached its destination, and say whether it had."""
    origin, destination = change.origin, change.destination
    if change.stays:
        return True
    moving = origin if change.action is Action.RENAME else change.temporary
    there = folders.stamp(destination)
    if moving and there and there.size == 0 and folders.stamp(moving):
        folders.remove(destination)  # the name was reserved, and no more
    if change.temporary:
        folders.remove(change.temporary)
    if origin and change.action is Action.RENAME:
        return _resume_rename(origin, destination, folders)
    if origin and folders.stamp(origin) is None:
        return True
    if folders.digest(destination) != change.after.sha256:
        return False
    if origin is None:
        return True
    try:
        return remove_spare(origin, destination, change.after.sha256, folders)
    except Unavailable:
        return False  # it is open in a viewer, say: it stays filed


def remove_spare(spare: Path, keeper: Path, sha256: str, folders: FoldersPort) -> bool:
    """The only way that a document's file is ever removed: while another file is seen to hold the same bytes."""
    seen = folders.stamp(spare)
    if folders.is_one_entry(spare, keeper) or not folders.digest(keeper) == sha256 == folders.digest(spare):
        return False
    folders.flush(keeper.parent)
    if folders.stamp(spare) != seen:
        return False
    folders.remove(spare)
    return True


def _resume_rename(origin: Path, destination: Path, folders: FoldersPort) -> bool:
    if folders.is_one_entry(origin, destination):
        return destination.name in folders.names_in(destination.parent)
    if folders.is_one_file(origin, destination):
        folders.remove(origin)
    return folders.stamp(origin) is None and folders.stamp(destination) is not None


def _require(unchanged: bool, path: Path) -> None:
    if not unchanged:
        raise Unavailable(_("{0} changed just now, and was left alone.").format(path))
