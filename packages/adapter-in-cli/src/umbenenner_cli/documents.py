"""One entry of the history as a JSON record and as a row of the old → new table."""

import os

from umbenenner_application.history.records import Document, HistoryEntry, Status
from umbenenner_application.indexing.searching import Hit
from umbenenner_application.language import _
from umbenenner_application.locked import shown_status
from umbenenner_application.wording import entry_status_name, pages_text, passage_text
from umbenenner_cli.output import Output
from umbenenner_domain.reasons import Reason

_STYLES = {Status.FILED: "green", Status.REVIEW: "yellow", Status.FAILED: "red"}
_STATUS_WIDTH, _OLD_WIDTH = 15, 22


def document_record(entry: HistoryEntry) -> dict[str, object]:
    fields, document = entry.fields, entry if isinstance(entry, Document) else entry.copy_of
    return {
        "source": entry.source.path,
        "target": entry.path,
        "status": entry.status,
        "date": fields.date,
        "sender": fields.sender,
        "kind": fields.kind,
        "title": fields.title,
        "engine": entry.engine,
        "reasons": [reason.text() for reason in entry.reasons],
        "reason_codes": [reason.code for reason in entry.reasons],
        "number": fields.number,
        "amount": fields.amount,
        "net": fields.net,
        "vat": fields.vat,
        "due": fields.due,
        "currency": fields.currency,
        "concerns": fields.concerns,
        "direction": fields.direction,
        "confidence": entry.confidence,
        "pages": document and document.pages,
        "cuts": document.cuts if document else (),
        "left_out": document.left_out if document else (),
        "original": document and document.original,
        "companion": document and document.companion_path,
    }


def short_target(entry: HistoryEntry) -> str:
    return entry.file.path.replace("/", os.sep) if entry.file else ""


def show_document(output: Output, entry: HistoryEntry) -> None:
    if output.json:
        output.record(document_record(entry))
        return
    status = (entry_status_name(entry), _STYLES.get(shown_status(entry), "dim"))
    kept_in_place = entry.path == entry.source.path
    names = (short_target(entry), "") if kept_in_place else (entry.source.path.name, short_target(entry))
    show_row(output, status, *names, entry.reasons)
    if isinstance(entry, Document) and (pages := pages_text(entry)):
        output.say(" " * _STATUS_WIDTH, (pages, "dim"))
    if isinstance(entry, Document) and entry.cuts:
        output.say(" " * _STATUS_WIDTH, (_("To cut it there: pdf-umbenenner split FILE"), "dim"))
        output.say(" " * _STATUS_WIDTH, (_("To keep it whole: pdf-umbenenner correct FILE"), "dim"))


def show_hit(output: Output, hit: Hit) -> None:
    passage = hit.passage
    if output.json:
        place = {"page": passage and passage.page, "snippet": passage and passage.snippet}
        output.record(document_record(hit.entry) | (place if hit.rank else {}))
        return
    show_document(output, hit.entry)
    if passage:
        output.say(" " * _STATUS_WIDTH, passage_text(passage))


def show_row(output: Output, status: tuple[str, str], old: str, new: str, reasons: tuple[Reason, ...] = ()) -> None:
    label = (status[0].ljust(_STATUS_WIDTH - 1) + " ", status[1])
    output.say(label, *((old.ljust(_OLD_WIDTH), (" → ", "dim"), (new, "bold")) if new else (old,)))
    for reason in reasons:
        output.say(" " * _STATUS_WIDTH, (reason.text(_), "dim"))
