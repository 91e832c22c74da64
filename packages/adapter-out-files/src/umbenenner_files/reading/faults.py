"""Why a document could not be read."""

from umbenenner_application.errors import DocumentFault
from umbenenner_application.reading.ports import NEEDS_PASSWORD
from umbenenner_domain.reasons import N_, Reason


def needs_password() -> DocumentFault:
    text = N_("The PDF needs a password. Add it to the setting pdf.passwords.")
    return DocumentFault(Reason(NEEDS_PASSWORD, text), final=True)


def unsupported_protection() -> DocumentFault:
    text = N_("The PDF is locked with a certificate or rights management. Save a copy without that protection.")
    return DocumentFault(Reason("unsupported_protection", text), final=True)


def damaged() -> DocumentFault:
    return DocumentFault(Reason("damaged", N_("The PDF is damaged and cannot be opened.")), final=True)


def no_such_page(page: int) -> DocumentFault:
    return DocumentFault(Reason("no_such_page", N_("The PDF has no page {0}."), (str(page),)), final=True)


def too_slow(seconds: float) -> DocumentFault:
    text = N_("Reading the PDF took longer than {0} seconds.")
    return DocumentFault(Reason("reading_too_slow", text, (f"{seconds:g}",)))


def too_hungry(limit_bytes: int) -> DocumentFault:
    text = N_("Reading the PDF needed more than {0} MB of memory.")
    return DocumentFault(Reason("reading_out_of_memory", text, (str(limit_bytes >> 20),)))


def crashed() -> DocumentFault:
    return DocumentFault(Reason("reading_crashed", N_("The PDF reader crashed on this document. It may be damaged.")))


def unexpected(where: str) -> DocumentFault:
    text = N_("An unexpected error occurred while reading the PDF ({0}).")
    return DocumentFault(Reason("reading_error", text, (where,)))
