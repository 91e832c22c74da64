"""The two tables: that of the history, and that of a bundle."""

from decimal import Decimal

from umbenenner_application.export.ports import Cell, Column, Enclosure
from umbenenner_application.history.records import Document, HistoryEntry
from umbenenner_application.language import _
from umbenenner_application.wording import direction_name, kind_name, status_name
from umbenenner_domain.charges import signed
from umbenenner_domain.fields import Fields
from umbenenner_domain.reasons import N_, Reason

# Programs may read these by their place, so new ones go to the end.
_HISTORY = (
    *((N_("Date"), 12), (N_("Sender"), 28), (N_("Title"), 40), (N_("Kind"), 16), (N_("Number"), 18)),
    *((N_("Amount"), 12), (N_("Currency"), 9), (N_("Concerns"), 16), (N_("Status"), 12), (N_("Reason"), 30)),
    *((N_("New name"), 60), (N_("Old name"), 40), (N_("Named by"), 11), (N_("Processed"), 19), ("SHA-256", 18)),
    *((N_("Direction"), 11), (N_("Net"), 12), (N_("VAT"), 12), (N_("Due"), 12)),
)
_BUNDLE = (
    *((N_("Date"), 12), (N_("Sender"), 28), (N_("Direction"), 11), (N_("Kind"), 14), (N_("Number"), 18)),
    *((N_("Net"), 12), (N_("VAT"), 12), (N_("Gross"), 12), (N_("Currency"), 11), (N_("Due"), 12)),
    *((N_("File"), 60), (N_("E-invoice"), 14), (N_("Title"), 40), (N_("Concerns"), 16)),
    *((N_("Status"), 12), (N_("Reason"), 40)),
)


def history_columns() -> list[Column]:
    return [Column(_(heading), width) for heading, width in _HISTORY]


def bundle_columns() -> list[Column]:
    return [Column(_(heading), width) for heading, width in _BUNDLE]


def history_row(entry: HistoryEntry, counts: bool) -> list[Cell]:
    fields = entry.fields
    net, vat, gross = _amounts(fields, counts)
    return [
        *(fields.date, fields.sender, fields.title, fields.kind and kind_name(fields.kind)),
        *(fields.number, gross, fields.currency, fields.concerns, status_name(entry.status), _told(entry.reasons)),
        str(entry.path or ""),
        str(entry.source.path),
        entry.engine and entry.engine.value,
        entry.updated_at.astimezone().replace(tzinfo=None, microsecond=0),
        entry.source.sha256,
        *(entry.engine and direction_name(fields.direction), net, vat, fields.due),
    ]


def bundle_row(document: Document, counts: bool, pdf: Enclosure | None, xml: Enclosure | None) -> list[Cell]:
    fields = document.fields
    return [
        *(fields.date, fields.sender, direction_name(fields.direction), fields.kind and kind_name(fields.kind)),
        *(fields.number, *_amounts(fields, counts), fields.currency, fields.due, pdf, xml),
        *(fields.title, fields.concerns, status_name(document.status), _told(document.reasons)),
    ]


def _amounts(fields: Fields, counts: bool) -> list[Decimal | None]:
    """Net, VAT and gross as they go into a sum."""
    if not counts or fields.amount is None:
        return [None] * 3
    parts = (fields.net, fields.vat, fields.amount)
    return [None if part is None else signed(fields.kind, fields.amount, part) for part in parts]


def _told(reasons: tuple[Reason, ...]) -> str:
    return " ".join(reason.text(_) for reason in reasons)
