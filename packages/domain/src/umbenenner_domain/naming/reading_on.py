"""The number and the figures of a filed document, once more of its pages are read."""

import datetime as dt
from dataclasses import replace

from umbenenner_domain.fields import Fields
from umbenenner_domain.naming.engine import name_document
from umbenenner_domain.naming.figures.choice import WITHOUT_TOTAL, with_figures
from umbenenner_domain.naming.page.paper import Paper, pages_that_count
from umbenenner_domain.reading import Reading
from umbenenner_domain.senders.knowledge import Knowledge


def figures_in(reading: Reading, known: Fields, today: dt.date) -> Fields:
    """For the date and the kind that are `known`, which the user or a model may have chosen.

    A head that looked like a letter's may still turn out to be a bill's.
    """
    read, pages = name_document(reading, Knowledge(today)).fields, pages_that_count(reading)
    if reading.einvoice or not pages:
        return read
    kind = read.kind if known.kind in (None, *WITHOUT_TOTAL) else known.kind
    return with_figures(replace(read, date=known.date, kind=kind), Paper(reading, pages))
