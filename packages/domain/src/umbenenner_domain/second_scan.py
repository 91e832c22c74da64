"""Whether a file is a second scan of a paper, which adds nothing to the first."""

import re
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from umbenenner_domain.fields import Fields
from umbenenner_domain.senders.likeness import one_slip_apart
from umbenenner_domain.words import plain_words, without_umlauts

_LEAST_WORDS = 8
_SHARED = 0.8  # leaves room for OCR slips
_PHRASE = 4  # words. A longer stretch that differs is a picture or a stamp, misread in two ways
_LOOK_ALIKE = str.maketrans("i10n58c", "llomsbe")
_CLEAN = re.compile(r"[a-z]{3,}|\d+")

_words_in = lru_cache(maxsize=16)(plain_words)  # of a day's forms, each is compared with several others


class Scan(NamedTuple):
    """`text` may be only the head of the paper. `page_count` is None where it was not recorded."""

    fields: Fields
    text: str
    page_count: int | None


def is_second_scan(scan: Scan, first: Scan) -> bool:
    """For two documents of one sender and date. A scan with more pages or more text is one of its own."""
    fields, other = scan.fields, first.fields
    if fields.number != other.number or fields.concerns != other.concerns:
        return False
    if None not in (fields.amount, other.amount) and fields.amount != other.amount:
        return False
    if (scan.page_count or 1) > (first.page_count or 1):
        return False
    own = _words_in(scan.text)
    if len(set(own)) < _LEAST_WORDS:
        return False
    if scan.text == first.text:
        return True
    earlier = _words_in(first.text)
    parts = (set(own), {word for word in own if word.isdigit()})
    known = set(earlier)
    return all(len(part & known) >= _SHARED * len(part) for part in parts) and not _says_otherwise(own, earlier)


def _says_otherwise(own: list[str], other: list[str]) -> bool:
    """Whether a name or a figure stands where the other has a different one, as on one form for two children."""
    for change, start, end, other_start, other_end in SequenceMatcher(None, own, other).get_opcodes():
        phrases = own[start:end], other[other_start:other_end]
        clean = all(len(phrase) <= _PHRASE and any(map(_CLEAN.fullmatch, phrase)) for phrase in phrases)
        if change == "replace" and clean:
            one, two = (_as_it_looks(phrase) for phrase in phrases)
            figures = all(word.isdigit() for phrase in phrases for word in phrase)
            if one != two and (figures or not one_slip_apart(one, two)):
                return True
    return False


def _as_it_looks(phrase: list[str]) -> str:
    """The same for the ways in which OCR commonly misreads it."""
    return without_umlauts("".join(phrase)).replace("rn", "m").translate(_LOOK_ALIKE)
