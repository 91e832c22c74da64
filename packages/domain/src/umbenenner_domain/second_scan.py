"""Whether two files are the same paper, scanned twice."""

from umbenenner_domain.fields import Fields
from umbenenner_domain.words import words

_LEAST_WORDS = 8
_SHARED = 0.8  # leaves room for OCR slips


def is_second_scan(fields: Fields, text: str, other: Fields, other_text: str) -> bool:
    """For two documents of one sender and date. One text may be only the head of the other."""
    if fields.number != other.number or fields.concerns != other.concerns:
        return False
    if None not in (fields.amount, other.amount) and fields.amount != other.amount:
        return False
    own = set(words(text))
    shorter, longer = sorted((own, own if other_text == text else set(words(other_text))), key=len)
    figures = {word for word in shorter if word.isdigit()}
    return len(shorter) >= _LEAST_WORDS and all(
        len(part & longer) >= _SHARED * len(part) for part in (shorter, figures)
    )
