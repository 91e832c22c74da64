"""Of two forms of one invoice, the one with the XML is the original."""

from enum import IntEnum

from umbenenner_application.history.records import Details, Document
from umbenenner_domain.fields import Engine
from umbenenner_domain.reasons import N_

SAME_INVOICE = N_("This e-invoice seems to be the same invoice as {0}. Keep this one, since its XML is the original.")


class Xml(IntEnum):
    """Where a document has it. A document never gives way to one of a lower rank."""

    NONE = 0
    EMBEDDED = 1
    BESIDE = 2


def xml_of(document: Document, details: Details | None) -> Xml:
    """By its naming, since the document's own engine changes with a correction."""
    if document.companion:
        return Xml.BESIDE
    return Xml.EMBEDDED if details and details.naming.engine is Engine.EINVOICE else Xml.NONE
