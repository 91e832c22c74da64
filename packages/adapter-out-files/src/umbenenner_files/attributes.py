"""What a copy takes over from its source besides bytes and time: who may read it, and marks such as the web's."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

_PRIVATE = 0o600
_ACCESS_LIST = "system.posix_acl_access"
_MARK_OF_THE_WEB = ":Zone.Identifier"


def create_like(source: str, path: str, flags: int) -> int:
    """An opener for a new file, which at no moment has more readers than `source`. Without that, it is private."""
    if sys.platform == "win32":
        from umbenenner_files.windows_access import restrict_like

        descriptor = os.open(path, flags, 0o666)
        with suppress(OSError):  # the file is still empty
            restrict_like(source, os.fspath(path))
        return descriptor
    try:
        info = os.stat(source)
    except OSError:
        return os.open(path, flags, _PRIVATE)
    if info.st_mode & stat.S_IROTH:  # everybody may read it, so the target's own defaults apply
        return os.open(path, flags, 0o666)
    descriptor = os.open(path, flags, _PRIVATE)
    with suppress(OSError):  # only root can, and a service that runs as root must not lock the owner out
        os.fchown(descriptor, info.st_uid, -1)
    with suppress(OSError):  # without the source's group, the copy stays private
        os.fchown(descriptor, -1, info.st_gid)
        _copy_access_list(source, descriptor)
        os.fchmod(descriptor, _PRIVATE | info.st_mode & 0o060)
    return descriptor


def _copy_access_list(source: str, descriptor: int) -> None:
    """The list that a new file inherits from its folder may name further readers."""
    if sys.platform == "linux":
        if _ACCESS_LIST in os.listxattr(source):
            os.setxattr(descriptor, _ACCESS_LIST, os.getxattr(source, _ACCESS_LIST))
        elif _ACCESS_LIST in os.listxattr(descriptor):
            os.removexattr(descriptor, _ACCESS_LIST)


def copy_marks(source: str, copy: Path) -> None:
    """As far as the target can hold them."""
    with suppress(OSError):
        if sys.platform == "win32":
            mark = Path(source + _MARK_OF_THE_WEB).read_bytes()
            Path(f"{copy}{_MARK_OF_THE_WEB}").write_bytes(mark)
        elif sys.platform == "linux":
            for name in os.listxattr(source):
                if name.startswith("user."):
                    with suppress(OSError):
                        os.setxattr(copy, name, os.getxattr(source, name))
