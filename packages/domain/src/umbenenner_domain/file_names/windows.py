"""Windows' rules for names. They apply on every system, because the archive is shared."""

import re
import unicodedata

MAX_PATH = 259  # UTF-16 units
MAX_NAME_BYTES = 255  # of UTF-8, on the NAS

_STAND_INS = str.maketrans({"/": "-", "\\": "-", ":": "-", "|": "-", '"': "'", "<": "(", ">": ")", "?": "", "*": ""})
_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³])(?= *(\.|$))", re.IGNORECASE)
_INVISIBLE = frozenset({"Cc", "Cf", "Cs", "Co"})


def plain(text: str) -> str:
    """One line of NFC text without control, direction or undecodable characters."""
    if not text.isprintable():
        text = "".join(c for c in text if c.isspace() or unicodedata.category(c) not in _INVISIBLE)
    return unicodedata.normalize("NFC", " ".join(text.split()))


def safe_text(text: str) -> str:
    """The text with a readable stand-in for each character that no name may hold."""
    return plain(text.replace(": ", " - ").translate(_STAND_INS))


def safe_name(text: str) -> str:
    """A file or folder name that is neither hidden, relative nor a device. It may be empty."""
    name = safe_text(text).lstrip(". ~").rstrip(". ")
    device = _DEVICE.match(name)
    return f"{device[0]}_{name[device.end() :]}" if device else name


def path_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def same_name_key(name: str) -> str:
    """Equal for names that Windows, macOS or a share would take for one."""
    return unicodedata.normalize("NFC", name).casefold()
