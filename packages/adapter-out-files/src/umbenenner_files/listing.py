"""Which files in a folder are documents."""

import logging
import os
import stat
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from umbenenner_application.filing.ports import Listing
from umbenenner_application.history.records import FileStamp
from umbenenner_application.language import _
from umbenenner_files.faults import READ, explained

log = logging.getLogger(__name__)

_stamp = partial(tuple.__new__, FileStamp)  # twice as quick as its constructor
_HIDDEN = (".", "~$")
_WINDOWS = os.name == "nt"
# What Synology, QNAP and Windows keep beside the user's files.
_SYSTEM_NAMES = frozenset(
    {"@eadir", "#recycle", "#snapshot", "@recycle", "@recently-snapshot", "$recycle.bin", "system volume information"}
    | {"lost+found", "__macosx", "thumbs.db", "desktop.ini"}
)


def list_folder(folder: Path, recursive: bool, skip: Iterable[Path], suffixes: tuple[str, ...]) -> Listing:
    """Links to folders are not followed. A subfolder that cannot be read is logged and passed over."""
    listing = Listing([], [], [])
    skipped = {os.path.normcase(path) for path in skip}
    with explained(READ, folder):
        waiting = _scan(str(folder), listing, suffixes)
    while waiting:
        subfolder = waiting.pop()
        if os.path.normcase(subfolder) in skipped:
            continue
        try:
            if recursive:
                waiting += _scan(subfolder, listing, suffixes)
            elif _holds_anything(subfolder):
                listing.unread.append(subfolder)
        except OSError as error:
            listing.unread.append(subfolder)
            log.log(logging.WARNING if recursive else logging.DEBUG, _(READ).format(subfolder, error.strerror))
    return listing


def stamp_of(path: str, info: os.stat_result) -> FileStamp:
    """A time that 64 bits cannot hold, such as Windows' zero in the year 1601, counts as 1970."""
    written = info.st_mtime_ns
    return _stamp((path, info.st_size, written if written.bit_length() < 64 else 0))


def _scan(folder: str, listing: Listing, suffixes: tuple[str, ...]) -> list[str]:
    """Adds the folder's files to `listing`, and returns its subfolders."""
    subfolders = []
    with os.scandir(folder) as entries:
        for entry in entries:
            name = entry.name.lower()
            if _is_litter(name):
                continue
            try:
                if entry.is_dir(follow_symlinks=False):
                    subfolders += [entry.path] if _is_plain_folder(entry) else []
                elif name.endswith(suffixes):
                    if stat.S_ISREG((info := entry.stat()).st_mode) and not (_WINDOWS and _is_hidden(info)):
                        listing.files.append(stamp_of(entry.path, info))
                elif entry.is_file() and not (_WINDOWS and _is_hidden(entry.stat())):
                    listing.others.append(entry.path)
            except OSError:  # a dead link, a link loop, or gone just now
                continue
    return subfolders


def _is_litter(name: str) -> bool:
    return name.startswith(_HIDDEN) or name in _SYSTEM_NAMES


def _holds_anything(folder: str) -> bool:
    with os.scandir(folder) as entries:
        return any(not _is_litter(entry.name.lower()) for entry in entries)


def _is_plain_folder(entry: os.DirEntry[str]) -> bool:
    """Not hidden, and not one of Windows' junctions, which can form a loop."""
    info = entry.stat(follow_symlinks=False)
    return not _is_hidden(info) and getattr(info, "st_reparse_tag", 0) != 0xA0000003


def _is_hidden(info: os.stat_result) -> bool:
    return bool(getattr(info, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN)
