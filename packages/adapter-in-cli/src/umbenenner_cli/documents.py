"""One document as a JSON record and as a row of the old → new table."""

from umbenenner_application.history.records import Document, Status
from umbenenner_application.language import _
from umbenenner_application.wording import status_name
from umbenenner_cli.output import Output
from umbenenner_domain.reasons import Reason

_STYLES = {Status.FILED: "green", Status.REVIEW: "yellow", Status.FAILED: "red"}
_STATUS_WIDTH, _OLD_WIDTH = 15, 22


def document_record(document: Document) -> dict[str, object]:
    fields = document.fields
    return {
        "source": document.source,
        "target": document.target,
        "status": document.status,
        "date": fields.date,
        "sender": fields.sender,
        "kind": fields.kind,
        "title": fields.title,
        "engine": document.engine,
        "reasons": [reason.text() for reason in document.reasons],
        "reason_codes": [reason.code for reason in document.reasons],
        "number": fields.number,
        "amount": fields.amount,
        "currency": fields.currency,
        "concerns": fields.concerns,
    }


def short_target(document: Document) -> str:
    return str(document.target.relative_to(document.archive)) if document.target else ""


def show_document(output: Output, document: Document) -> None:
    if output.json:
        output.record(document_record(document))
        return
    status = (status_name(document.status), _STYLES.get(document.status, "dim"))
    show_row(output, status, document.source.name, short_target(document), document.reasons)


def show_row(output: Output, status: tuple[str, str], old: str, new: str, reasons: tuple[Reason, ...] = ()) -> None:
    label = (status[0].ljust(_STATUS_WIDTH - 1) + " ", status[1])
    output.say(label, *((old.ljust(_OLD_WIDTH), (" → ", "dim"), (new, "bold")) if new else (old,)))
    for reason in reasons:
        output.say(" " * _STATUS_WIDTH, (reason.text(_), "dim"))
