"""When a document that failed, or was undone, is tried again."""

import datetime as dt
import hashlib
from dataclasses import replace

from umbenenner_application.errors import DocumentFault
from umbenenner_application.history.records import Document, Status
from umbenenner_application.reading.ports import NEEDS_PASSWORD
from umbenenner_application.runs.contract import RunRequest

_PAUSES = (dt.timedelta(minutes=1), dt.timedelta(minutes=10))  # after the first and second try; the third is the last


def failed(document: Document, fault: DocumentFault, now: dt.datetime, passwords: tuple[str, ...]) -> Document:
    final = fault.final or document.failures >= len(_PAUSES)
    return replace(
        document,
        status=Status.FAILED,
        reasons=(fault.reason,),
        updated_at=now,
        failures=document.failures + 1,
        retry_at=None if final else now + _PAUSES[document.failures],
        passwords_tried=_fingerprint(passwords) if fault.reason.code == NEEDS_PASSWORD else "",
    )


def is_due(document: Document, request: RunRequest, now: dt.datetime, passwords: tuple[str, ...]) -> bool:
    """For an unfinished document whose file has not changed."""
    if document.status is Status.UNDONE:
        return not request.unattended
    if document.status is not Status.FAILED or request.again or request.files:
        return True
    if document.passwords_tried:
        return document.passwords_tried != _fingerprint(passwords)
    return document.retry_at is not None and document.retry_at <= now


def _fingerprint(passwords: tuple[str, ...]) -> str:
    """Long enough to notice a change, and too short to confirm a guessed password."""
    return hashlib.sha256(repr(sorted(passwords)).encode()).hexdigest()[:5]
