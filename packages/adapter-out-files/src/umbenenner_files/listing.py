"""Which files in a folder are documents."""

import logging
import os
import stat
from collections.abc import Iterable
from pathlib import Path

from umbenenner_application.history.records import FileStamp
from umbenenner_application.language import _
from umbenenner_files.faults import READ, explained

log = logging.getLogger(__name__)

_HIDDEN = (".", "~$")
# What Synology, QNAP and Windows keep beside the user's folders.
_SYSTEM_FOLDERS = frozenset(
    {"@eadir", "#recycle", "#snapshot", "@recycle", "@recently-snapshot", "$recycle.bin", "system volume information"}
    | {"lost+found", "__macosx"}
)


def list_pdfs(folder: Path, recursive: bool, skip: Iterable[Path]) -> list[FileStamp]:
    """Links to folders are not followed. A subfolder that cannot be read is logged and passed over."""
    files: list[FileStamp] = []
    skipped = {os.path.normcase(path) for path in skip}
    with explained(READ, folder):
        waiting = _scan(str(folder), files, recursive)
    while waiting:
        subfolder = waiting.pop()
        if os.path.normcase(subfolder) not in skipped:
            try:
                waiting += _scan(subfolder, files, recursive)
            except OSError as error:
                log.warning(_(READ).format(subfolder, error.strerror))
    return files


def stamp_of(path: str, info: os.stat_result) -> FileStamp:
    """A time that 64 bits cannot hold, such as Windows' zero in the year 1601, counts as 1970."""
    written = info.st_mtime_ns
    return FileStamp(path, info.st_size, written if written.bit_length() < 64 else 0)


def _scan(folder: str, files: list[FileStamp], recursive: bool) -> list[str]:
    """Adds the folder's PDFs to `files`, and returns its subfolders."""
    subfolders = []
    with os.scandir(folder) as entries:
        for entry in entries:
            name = entry.name
            if name.startswith(_HIDDEN):
                continue
            if recursive and entry.is_dir(follow_symlinks=False):
                if name.lower() not in _SYSTEM_FOLDERS and _is_plain_folder(entry):
                    subfolders.append(entry.path)
            elif name[-4:].lower() == ".pdf":
                try:
                    info = entry.stat()
                except OSError:  # a dead link, a link loop, or gone just now
                    continue
                if stat.S_ISREG(info.st_mode) and not _is_hidden(info):
                    files.append(stamp_of(entry.path, info))
    return subfolders


def _is_plain_folder(entry: os.DirEntry[str]) -> bool:
    """Not hidden, and not one of Windows' junctions, which can form a loop."""
    info = entry.stat(follow_symlinks=False)
    return not _is_hidden(info) and getattr(info, "st_reparse_tag", 0) != 0xA0000003


def _is_hidden(info: os.stat_result) -> bool:
    return os.name == "nt" and bool(getattr(info, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN)
