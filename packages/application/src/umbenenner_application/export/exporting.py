"""Write the history as a table, or hand documents over in a ZIP."""

import datetime as dt
import re
import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from umbenenner_application.errors import Cancelled, UsageError
from umbenenner_application.export.ports import Cell, Enclosure, TablePort
from umbenenner_application.export.report import ExportReport
from umbenenner_application.export.rows import bundle_columns, bundle_row, history_columns, history_row
from umbenenner_application.filing.browsing import HistoryUseCase
from umbenenner_application.filing.locator import Condition
from umbenenner_application.filing.placement import FreeNames, beside
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.filing.targets import Targets
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import IN_TARGET, Document, HistoryEntry, Query, Status
from umbenenner_application.history.sums import in_target, sum_of
from umbenenner_application.history.texts import TextsPort, TextState
from umbenenner_application.language import _
from umbenenner_domain.charges import BILLS
from umbenenner_domain.file_names.windows import safe_name
from umbenenner_domain.reasons import N_, Reason

E = TypeVar("E", bound=HistoryEntry)

_DOUBLE = Reason("double", N_("Another row has this document too, and its amounts."))
_NOT_IN_A_LINK = re.compile("[#%]")


@dataclass(frozen=True)
class ExportUseCase:
    _browsing: HistoryUseCase
    _folders: FoldersPort
    _history: HistoryPort
    _texts: TextsPort
    _targets: Targets
    _tables: TablePort

    def execute(
        self,
        file: Path,
        query: Query | None = None,
        overwrite: bool = False,
        progress: Callable[[HistoryEntry], None] | None = None,
        cancel: threading.Event | None = None,
    ) -> ExportReport:
        """It raises `Cancelled` or `UserError`, and then has written nothing."""
        query, missing = query or Query(), list[Path]()
        if file.suffix.lower() == ".zip":
            documents = self._to_hand_over(query)
            tally = _Tally(sum_of(self._history, query).doubles)
            columns, rows = bundle_columns(), self._bundle_rows(_watched(documents, progress, cancel), tally, missing)
        elif file.suffix.lower() in (".xlsx", ".csv"):
            entries = _watched(self._browsing.every(query), progress, cancel)
            tally = _Tally(sum_of(self._history, query).doubles)
            columns, rows = history_columns(), (history_row(*tally.take(entry)) for entry in entries)
        else:
            raise UsageError(_("The name of the export must end in .xlsx, .csv or .zip."))
        lists_all = query == Query(limit=query.limit)  # then the reviews need not be gone through twice
        unsettled = None if lists_all else self._unsettled(query)
        count = self._tables.write(file, columns, rows, overwrite)
        review, undated = unsettled or (tally.reviews, 0)
        unread = tally.unconfirmed & {text.document_id for text in self._texts.lacking([TextState.DUE], IN_TARGET)}
        apart = sorted(tally.targets.intersection(self._targets.configured()))
        counts = (review, undated, tally.without_amount, len(unread))
        return ExportReport(file, count, *counts, tuple(missing), tuple(apart))

    def _to_hand_over(self, query: Query) -> list[Document]:
        if not (statuses := in_target(query)):
            raise UsageError(_("A ZIP holds only documents that are filed or in review. Choose another status."))
        found = (e for e in self._browsing.every(replace(query, statuses=statuses)) if isinstance(e, Document))
        return sorted(found, key=lambda document: (document.fields.date or dt.date.max, document.id))

    def _bundle_rows(self, documents: Iterable[Document], tally: "_Tally", missing: list[Path]) -> Iterator[list[Cell]]:
        """All files lie side by side, so that links and paths stay short wherever the ZIP is unpacked."""
        locator, names = self._targets.locator(), FreeNames(lambda folder: ())
        for found in map(locator.locate, documents):
            document, pdf, xml = found.document, None, None
            assert document.path
            if found.condition is Condition.MISSING:
                missing.append(document.path)
            else:
                name = names.claim(Path(f"{safe_name(_NOT_IN_A_LINK.sub('_', document.path.stem)) or 'PDF'}.pdf"))
                pdf = Enclosure(name.name, document.path)
                xml = Enclosure(beside(name).name, path) if (path := self._xml_of(document)) else None
            reasons = (*document.reasons, *([found.flaw] if found.flaw else ()))
            yield bundle_row(*tally.take(replace(document, reasons=reasons)), pdf, xml)

    def _xml_of(self, document: Document) -> Path | None:
        """Adopting records PDFs alone, so the folder is asked."""
        if document.adopted and document.path and self._folders.stamp(beside(document.path)):
            return beside(document.path)
        return document.companion_path

    def _unsettled(self, query: Query) -> tuple[int, int]:
        """The period's reviews, whatever their sender or kind, which may be what is wrong; and what has no date."""
        reviews = Query(statuses=(Status.REVIEW,), target=query.target, inbox=query.inbox)
        days = [entry.fields.date for entry in self._browsing.every(reviews)]
        if query.period is None:
            return len(days), 0
        filed = self._history.charges(replace(query, statuses=(Status.FILED,), period=None))
        undated = days.count(None) + sum(charge.date is None for charge in filed)
        return sum(query.period.first <= day <= query.period.last for day in days if day), undated


class _Tally:
    """Lets each document go into a sum once, and notes what the sum may lack."""

    def __init__(self, doubles: frozenset[int]) -> None:
        self._doubles = doubles
        self.reviews = self.without_amount = 0
        self.unconfirmed: set[int] = set()
        self.targets: set[Path] = set()

    def take(self, entry: E) -> tuple[E, bool]:
        """As its row shows it, and whether it counts."""
        if not isinstance(entry, Document) or entry.status not in IN_TARGET:
            return entry, False
        self.reviews += entry.status is Status.REVIEW
        self.targets.add(entry.source.target)
        if entry.id in self._doubles:
            return (entry if entry.reasons else replace(entry, reasons=(_DOUBLE,))), False
        if entry.fields.kind in BILLS and entry.fields.vat is None:
            self.without_amount += entry.fields.amount is None
            self.unconfirmed.add(entry.id)
        return entry, True


def _watched(
    entries: Iterable[E], progress: Callable[[HistoryEntry], None] | None, cancel: threading.Event | None
) -> Iterator[E]:
    for entry in entries:
        if cancel and cancel.is_set():
            raise Cancelled(_("The export was cancelled, and nothing was written."))
        yield entry
        if progress:
            progress(entry)
