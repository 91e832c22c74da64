"""Fixed values in the user's language."""

from umbenenner_application.history.records import Status
from umbenenner_application.language import _, language
from umbenenner_domain.fields import Kind
from umbenenner_domain.file_names.template import Wording
from umbenenner_domain.reasons import N_

_KINDS = {
    Kind.INVOICE: N_("Invoice"),
    Kind.CREDIT_NOTE: N_("Credit note"),
    Kind.RECEIPT: N_("Receipt"),
    Kind.REMINDER: N_("Reminder"),
    Kind.OFFER: N_("Offer"),
    Kind.ORDER: N_("Order"),
    Kind.DELIVERY_NOTE: N_("Delivery note"),
    Kind.STATEMENT: N_("Statement"),
    Kind.CONTRACT: N_("Contract"),
    Kind.NOTICE: N_("Notice"),
    Kind.PAYSLIP: N_("Payslip"),
    Kind.CERTIFICATE: N_("Certificate"),
    Kind.LETTER: N_("Letter"),
    Kind.OTHER: N_("Other"),
}
_STATUSES = {
    Status.FILED: N_("filed"),
    Status.REVIEW: N_("to review"),
    Status.DUPLICATE: N_("duplicate"),
    Status.WAITING: N_("waiting"),
    Status.FAILED: N_("failed"),
    Status.UNDONE: N_("undone"),
    Status.GONE: N_("gone"),
    Status.REMOVED: N_("removed"),
}


def kind_name(kind: Kind) -> str:
    return _(_KINDS[kind])


def status_name(status: Status) -> str:
    return _(_STATUSES[status])


def file_name_wording() -> Wording:
    return Wording({kind: kind_name(kind) for kind in Kind}, "," if language() == "de" else ".")
