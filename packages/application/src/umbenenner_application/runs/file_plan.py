"""What planning gives for one file, and what becomes of the documents that its bytes had before."""

from dataclasses import replace
from typing import NamedTuple

from umbenenner_application.filing.changes import Change
from umbenenner_application.filing.locator import Condition
from umbenenner_application.history.records import Document, HistoryEntry, Status
from umbenenner_application.runs.outcomes import New, ToRead


class FilePlan(NamedTuple):
    """The changes for one listed file, in their order, and what the run says of it then. A known file has no report."""

    changes: tuple[Change, ...]
    reports: tuple[HistoryEntry, ...] = ()


def missing(outcome: ToRead) -> list[Document]:
    """The documents that these bytes once had in the target. Of several, one that was discarded stays so."""
    formers = outcome.formers if isinstance(outcome, New) else ()
    lost = [former.document for former in formers if former.condition is Condition.MISSING]
    if all(former.document.status is Status.DISCARDED or former.document.is_whole for former in formers):
        return lost
    return [document for document in lost if document.status is not Status.DISCARDED or document.is_whole]


def gone(document: Document) -> Document:
    return replace(document, status=Status.GONE, file=None, companion=None)
