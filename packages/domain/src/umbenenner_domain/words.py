"""Text reduced to what stays the same however it was typed or recognised."""

import re
import unicodedata

_ACCENTS = re.compile(r"[\u0300-\u036f]")
_WORD = re.compile(r"\w+")


def words(text: str) -> list[str]:
    """Lower-case words without accents. `Müller` and `MUELLER` are one word, and `Muller` is another."""
    spelled = unicodedata.normalize("NFC", text).casefold().replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")
    if not spelled.isascii():
        spelled = _ACCENTS.sub("", unicodedata.normalize("NFKD", spelled))
    return _WORD.findall(spelled.replace("_", " "))
