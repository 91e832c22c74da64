"""One spelling for one sender."""

import re

_LEGAL_FORM = re.compile(r"\s+(?:g?gmbh|ag|kg|ohg|se|e\.\s?v\.|inc|ltd|llc)\b.*", re.IGNORECASE)


def short_name(name: str) -> str:
    """The name without its legal form."""
    return _LEGAL_FORM.sub("", name).strip(" ,")


def sender_key(name: str) -> str:
    """Equal for all spellings of one sender."""
    plain = short_name(name).casefold().translate({ord("ä"): "ae", ord("ö"): "oe", ord("ü"): "ue"})
    return "".join(filter(str.isalnum, plain))
