"""Pages that come again, word for word and in the same places, are not named again.

A name follows from the reading and the knowledge alone. One other figure, or one more lesson, and it is made anew.
"""

from functools import lru_cache

from umbenenner_domain.naming.engine import FITTED, Judges, name_document
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.reading import Reading
from umbenenner_domain.senders.knowledge import Knowledge

_MOST_READINGS, _MOST_SPANS = 256, 500  # together they bound the memory

_named_before = lru_cache(_MOST_READINGS)(name_document)


def name_once(reading: Reading, knowledge: Knowledge, judges: Judges = FITTED) -> Naming:
    if judges is FITTED and sum(len(page.spans) for page in reading.pages) <= _MOST_SPANS:
        return _named_before(reading, knowledge)
    return name_document(reading, knowledge, judges)
