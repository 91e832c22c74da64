"""Which language `ui.language=auto` means."""

import locale
import os

_NEUTRAL = ("", "c", "posix")


def system_language() -> str:
    """German, unless the system names another language."""
    names = [os.environ.get(variable) for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    name = next(filter(None, [*names, locale.setlocale(locale.LC_CTYPE)]), "").lower()
    return "de" if name.partition(".")[0] in _NEUTRAL or name.startswith(("de", "german")) else "en"
