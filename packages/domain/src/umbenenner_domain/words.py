"""Text reduced to what stays the same however it was typed or recognised. Sender keys and search terms rest on it."""

import re
import unicodedata
from functools import lru_cache
from itertools import islice

Words = tuple[str, ...]

_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_UMLAUT = re.compile(r"(?<=[aou])e")


def folded(text: str) -> str:
    """In lower case and without accents: `Größe` gives `grosse`."""
    if not text.isascii():
        text = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return text.casefold().replace("_", " ")


def without_umlauts(text: str) -> str:
    """Of folded text. Makes `mueller` equal to `muller`, which is what folding makes of `Müller`."""
    return _UMLAUT.sub("", text) if "ue" in text or "ae" in text or "oe" in text else text


def spelled_out(text: str) -> str:
    """As typed without umlauts, in lower case: `Müller` gives `mueller`."""
    return unicodedata.normalize("NFC", text).lower().replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")


@lru_cache(maxsize=16384)
def words_of(text: str) -> Words:
    """The folded words of a line or a name."""
    return tuple(_WORD.findall(folded(text)))


def plain_words(text: str) -> list[str]:
    """Those of any text. `Müller` and `MUELLER` are one word, and `Muller` may be somebody else."""
    return _WORD.findall(folded(spelled_out(text)))


def after_words(text: str, count: int) -> str:
    """The text from the word that follows its first `count`."""
    following = next(islice(_WORD.finditer(text), count, None), None)
    return text[following.start() :] if following else ""
