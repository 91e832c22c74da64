"""Fixed values in the user's language."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from pathlib import Path

from umbenenner_application.history.records import Document, HistoryEntry, Status
from umbenenner_application.language import _, language, ngettext
from umbenenner_application.locked import is_locked
from umbenenner_application.stacks.ports import PagesRead
from umbenenner_domain.fields import Direction, Kind
from umbenenner_domain.file_names.template import Wording
from umbenenner_domain.reasons import N_
from umbenenner_domain.search.passages import Passage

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
    Status.SKIPPED: N_("skipped"),
    Status.UNDONE: N_("undone"),
    Status.GONE: N_("gone"),
    Status.REMOVED: N_("removed"),
    Status.DISCARDED: N_("discarded"),
}
_DIRECTIONS = {Direction.IN: N_("Incoming"), Direction.OUT: N_("Outgoing")}


def unread_text(documents: int) -> str:
    text = ngettext(
        "{0} document has pages that have not been read yet, and are not searched.",
        "{0} documents have pages that have not been read yet, and are not searched.",
        documents,
    )
    return text.format(documents)


def passage_text(passage: Passage) -> str:
    return _("Page {0}: {1}").format(passage.page, passage.snippet) if passage.page else passage.snippet


def kind_name(kind: Kind) -> str:
    return _(_KINDS[kind])


def status_name(status: Status) -> str:
    return _(_STATUSES[status])


def entry_status_name(entry: HistoryEntry) -> str:
    return _("needs password") if is_locked(entry) else status_name(entry.status)


def locked_text(count: int) -> str:
    return ngettext("{0} PDF needs a password.", "{0} PDFs need a password.", count).format(count)


def unlocking_text(count: int) -> str:
    return locked_text(count) + " " + _("Enter it in the app under Review, or add it to the setting pdf.passwords.")


def direction_name(direction: Direction) -> str:
    return _(_DIRECTIONS[direction])


def file_name_wording() -> Wording:
    return _file_name_wording(language())


@cache
def _file_name_wording(code: str) -> Wording:
    kinds, directions = {kind: kind_name(kind) for kind in Kind}, {way: direction_name(way) for way in Direction}
    return Wording(kinds, "," if code == "de" else ".", directions, _("to {0}"))


def sources_left_text(count: int) -> str:
    return ngettext(
        "{0} source may not be finished yet, and is removed later.",
        "{0} sources may not be finished yet, and are removed later.",
        count,
    ).format(count)


def discarded_text(kept: Path | None) -> str:
    """`kept` is where the PDF lies, unless that is the recycle bin."""
    if kept is None:
        return _("The PDF is in the recycle bin.")
    return _("This drive has no recycle bin, so the PDF is in {0}.").format(kept.parent)


def page_ranges(pages: Iterable[int]) -> str:
    """Such as 1–3, 5."""
    runs = ([page for _at, page in run] for _step, run in groupby(enumerate(pages), lambda it: it[1] - it[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def pages_text(document: Document) -> str:
    """Which pages of its source a part has, and which were left out. Empty for a PDF that was not cut.

    A TIFF is a scan of pages, so these are always told.
    """
    pages = document.pages or ()
    is_tiff = document.source.path.suffix.lower() in (".tif", ".tiff")
    is_uncut = document.member and not is_tiff and pages[:1] == (1,) and not document.left_out
    if is_uncut or not (pages and document.original):
        return ""
    text = ngettext("Page {0} of the original", "Pages {0} of the original", len(pages)).format(page_ranges(pages))
    left_out = _("Left out as blank or a separator sheet: {0}").format(page_ranges(document.left_out))
    return f"{text}. {left_out}" if document.left_out else text


def pages_read_text(pages: PagesRead) -> str:
    return _("{0} of {1} pages read").format(*pages) if pages.total else ""
