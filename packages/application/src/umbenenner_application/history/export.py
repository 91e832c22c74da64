"""The history as a table, with a row for every file."""

import datetime as dt
from collections.abc import Iterable, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Protocol

from umbenenner_application.errors import UsageError
from umbenenner_application.history.ports import DocumentsPort
from umbenenner_application.history.queries import every_document
from umbenenner_application.history.records import Document, Query
from umbenenner_application.language import _
from umbenenner_application.wording import kind_name, status_name

Cell = str | dt.date | dt.datetime | Decimal | None


class TablePort(Protocol):
    def write(self, file: Path, header: Sequence[str], rows: Iterable[Sequence[Cell]], overwrite: bool) -> int:
        """Write `.xlsx` or `.csv`, whole or not at all, and count the rows. Raises `UserError`."""


class ExportUseCase:
    def __init__(self, documents: DocumentsPort, tables: TablePort) -> None:
        self._documents = documents
        self._tables = tables

    def execute(self, file: Path, query: Query | None = None, overwrite: bool = False) -> int:
        if file.suffix.lower() not in (".xlsx", ".csv"):
            raise UsageError(_("The name of the export must end in .xlsx or .csv."))
        header = [
            *(_("Date"), _("Sender"), _("Title"), _("Kind"), _("Number"), _("Amount"), _("Currency"), _("Concerns")),
            *(_("Status"), _("Reason"), _("New name"), _("Old name"), _("Named by"), _("Processed"), "SHA-256"),
        ]
        rows = map(_row, every_document(self._documents, query or Query()))
        return self._tables.write(file, header, rows, overwrite)


def _row(document: Document) -> list[Cell]:
    fields = document.fields
    return [
        *(fields.date, fields.sender, fields.title, fields.kind and kind_name(fields.kind)),
        *(fields.number, fields.amount, fields.currency, fields.concerns),
        status_name(document.status),
        " ".join(reason.text(_) for reason in document.reasons),
        str(document.target or ""),
        str(document.source),
        document.engine and document.engine.value,
        document.updated_at.astimezone().replace(tzinfo=None, microsecond=0),
        document.sha256,
    ]
