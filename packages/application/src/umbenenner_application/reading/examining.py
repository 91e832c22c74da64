"""Read a little, name, and read more only while the name is in doubt."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from umbenenner_application.reading.ports import Examination, OpenPdf
from umbenenner_domain.concerns import NOBODY, Client, concerned
from umbenenner_domain.naming.engine import FITTED, Judges, name_document
from umbenenner_domain.naming.figures.further_reading import (
    codes_for_figures,
    lacks_figures,
    pages_for_figures,
    refigured,
)
from umbenenner_domain.naming.reading_plan import next_to_read
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.reading import More, Part
from umbenenner_domain.senders.knowledge import Knowledge

_PAGES_AT_ONCE = 100  # filing does not wait for the rest of a book
_SCANS_FOR_A_CLIENT = 10


def examine(pdf: OpenPdf, knowledge: Knowledge, need_amount: bool = False, judges: Judges = FITTED) -> Examination:
    done = [More(1, Part.TEXT)]
    pdf.read(done[0])
    reading = pdf.reading()
    naming = name_document(reading, knowledge, judges)
    while more := next_to_read(reading, naming, done, need_amount):
        pdf.read(more)
        done.append(more)
        before, reading = reading, pdf.reading()
        if reading != before:
            naming = name_document(reading, knowledge, judges)
    texts = pdf.own_texts(range(1, min(reading.page_count, _PAGES_AT_ONCE) + 1))
    examination = _until_a_client(Examination(reading, naming, texts), pdf, knowledge.clients)
    return replace(examination, naming=_with_figures(examination.naming, pdf, texts))


def _until_a_client(examination: Examination, pdf: OpenPdf, clients: Sequence[Client]) -> Examination:
    """Scanned pages are recognised one by one."""
    for number in examination.unseen[:_SCANS_FOR_A_CLIENT] if clients else ():
        if NOBODY not in concerned(clients, examination.text, examination.naming.recipient)[1]:
            break
        pdf.read(More(number, Part.TEXT))
        pdf.read(More(number, Part.REST))
        examination = replace(examination, reading=pdf.reading())
    return examination


def _with_figures(naming: Naming, pdf: OpenPdf, texts: Mapping[int, str]) -> Naming:
    """What is read for them has no say in the name."""

    def after(*requests: More) -> Naming:
        before = pdf.reading()
        for more in requests:
            pdf.read(more)
        reading = pdf.reading()
        return naming if reading == before else replace(naming, fields=refigured(naming, reading))

    for number in pages_for_figures(naming, texts):
        if lacks_figures(naming.fields):
            naming = after(More(number, Part.TEXT))
    return after(*codes_for_figures(naming, pdf.reading()))
