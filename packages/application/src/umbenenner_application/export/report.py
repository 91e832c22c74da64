"""What an export has written, and what whoever gets it should know."""

from dataclasses import dataclass
from pathlib import Path

from umbenenner_application.language import _, ngettext


@dataclass(frozen=True, slots=True)
class ExportReport:
    """`review` counts the period's open reviews, and `undated` the documents that may belong to it, having no date.

    `without_amount` counts invoices, credit notes and receipts. Reading on may yet find or mend the amount of `unread`
    ones. `missing` are PDFs that a bundle lacks. `targets` are those of the inboxes whose documents it has.
    """

    file: Path
    rows: int
    review: int = 0
    undated: int = 0
    without_amount: int = 0
    unread: int = 0
    missing: tuple[Path, ...] = ()
    targets: tuple[Path, ...] = ()

    def written(self) -> str:
        return ngettext("{0} row written to {1}", "{0} rows written to {1}", self.rows).format(self.rows, self.file)

    def cautions(self) -> list[str]:
        review = ngettext(
            "{0} document of this period is still in review.",
            "{0} documents of this period are still in review.",
            self.review,
        )
        undated = ngettext(
            "{0} document has no date, and is left out. It may belong to this period.",
            "{0} documents have no date, and are left out. They may belong to this period.",
            self.undated,
        )
        unknown = ngettext(
            "{0} invoice or receipt has no amount, so a sum lacks it.",
            "{0} invoices or receipts have no amount, so a sum lacks them.",
            self.without_amount,
        )
        unread = ngettext(
            "{0} invoice or receipt is not yet read in full. Run index or leave the app open, then export again.",
            "{0} invoices or receipts are not yet read in full. Run index or leave the app open, then export again.",
            self.unread,
        )
        counted = (
            (review, self.review),
            (undated, self.undated),
            (unknown, self.without_amount),
            (unread, self.unread),
        )
        missing = _("{0} is no longer where it was filed, and is not in the ZIP.")
        mixed = _("It has documents of several target folders: {0}. Choose an inbox to keep them apart.")
        return [
            *([mixed.format(", ".join(map(str, self.targets)))] if len(self.targets) > 1 else ()),
            *(text.format(count) for text, count in counted if count),
            *map(missing.format, self.missing),
        ]
