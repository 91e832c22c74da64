"""Keep a document's text out of a server's error message, which may quote the request."""

import re

_LEFT_OUT = "…"
_TAG = re.compile(r"</?\w+>")
_WORD = re.compile(r"[^\W_]+")
_SMALL_WORD = r"(?:[a-z]{1,3}|[^\w\s]+)"  # it tells nothing, except within a quotation
_QUOTATION = re.compile(rf"{_LEFT_OUT}(?: {_SMALL_WORD}(?!\S))*")


def without_echo(message: str, sent: str) -> str:
    """Each stretch of words that were `sent` becomes `…`, also where they are escaped or cut short."""
    printed = _TAG.sub("", sent).casefold()
    kept = (_LEFT_OUT if _is_echo(part, printed) else part for part in message.split())
    return _QUOTATION.sub(_LEFT_OUT, " ".join(kept))


def _is_echo(part: str, printed: str) -> bool:
    if re.fullmatch(_SMALL_WORD, part):
        return False
    return "\\" in part or any(word in printed for word in _WORD.findall(part.casefold()) if _tells(word, part))


def _tells(word: str, part: str) -> bool:
    """The last letter of "can't" is in every document."""
    return len(word) > 1 or not part.casefold().endswith((f"'{word}", f"’{word}"))
