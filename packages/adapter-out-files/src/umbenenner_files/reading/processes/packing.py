"""Pickle a worker's answer. Left to themselves, named tuples and frozen records take half as long again."""

import copyreg
import dataclasses
from operator import attrgetter
from typing import Any

from umbenenner_domain.fields import Fields
from umbenenner_domain.naming.result import Candidate, Evidence, Naming
from umbenenner_domain.reading import Page, Reading, Span


def pack_quickly() -> None:
    """Holds for the whole process. Unpickling needs nothing of it."""
    copyreg.pickle(Span, lambda span: (tuple.__new__, (Span, tuple(span))))
    for record in (Candidate, Evidence, Fields, Naming, Page, Reading):
        _by_its_fields(record)


def _by_its_fields(record: Any) -> None:
    values = attrgetter(*(field.name for field in dataclasses.fields(record)))
    copyreg.pickle(record, lambda each: (record, values(each)))
