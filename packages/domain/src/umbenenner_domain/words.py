"""Text reduced to what stays the same however it was typed or recognised."""

import re
import unicodedata

_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_ACCENTS = re.compile(r"[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")


def words(text: str) -> list[str]:
    """Lower-case words without accents. `Müller` and `MUELLER` are one word, and `Muller` is another."""
    spelled = unicodedata.normalize("NFC", text).casefold().translate(_SPELLED_OUT)
    return _WORD.findall(_ACCENTS.sub("", unicodedata.normalize("NFKD", spelled)))
