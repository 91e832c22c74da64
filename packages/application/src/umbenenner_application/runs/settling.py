"""Settle: take a file's bytes only once it is whole and at rest."""

import datetime as dt
from collections.abc import Iterator
from dataclasses import replace

from umbenenner_application.clock import Clock
from umbenenner_application.errors import DocumentFault, NoDocument, Unavailable
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.history.records import FileStamp, Source, SourceStatus
from umbenenner_application.reading.ports import MAX_PDF_BYTES, TOO_LARGE, PdfReaderPort
from umbenenner_application.runs.outcomes import Unreadable, Waiting
from umbenenner_application.runs.skipping import UNKNOWN_TYPE
from umbenenner_domain.completeness import Completeness, completeness
from umbenenner_domain.reasons import N_, Reason
from umbenenner_domain.sources.formats import NO_INVOICE, SourceType, is_unfinished, type_named, type_of

_JUST_WRITTEN = 1.0  # seconds
_PATIENCE = dt.timedelta(minutes=10)

_CHANGING = Reason("being_written", N_("The file is still being written."))
_CUT_SHORT = Reason(
    _CHANGING.code, N_("The file is empty or ends too early. Unless it is still being written, it is broken.")
)
_UNREADABLE = Reason("unreadable", N_("The file cannot be opened. Another program holds it, or permission is missing."))
UNSETTLED = (_CHANGING.code, _UNREADABLE.code)  # a file waits for these no longer than our patience lasts
_INCOMPLETE = Reason("incomplete", N_("The file is empty or ends too early. Scan or download it again."))
_MISNAMED = N_("The file is not what its name says ({0}). Save it again.")
_FOREIGN = {
    Completeness.WEB_PAGE: Reason(
        "not_a_pdf", N_("This is a web page (HTML), not a PDF. Download the document again.")
    ),
    Completeness.NOT_A_PDF: Reason("not_a_pdf", N_("This is not a PDF, although its name ends in .pdf.")),
}


def oldest_first(
    groups: list[tuple[FileStamp, ...]], clock: Clock, reader: PdfReaderPort
) -> Iterator[tuple[FileStamp, ...]]:
    """Files written just now come last, after one short wait. A time far ahead is a wrong clock, not a fresh file."""
    start = clock.now().timestamp()
    fresh, times = [], []
    for group in groups:
        if recent := [time for file in group if abs(start - (time := file.mtime_ns / 1e9)) < _JUST_WRITTEN]:
            fresh.append(group)
            times += recent
        else:
            yield group
    if fresh:
        reader.warm_up(len(fresh))
        at_rest = min(max(times), start) + _JUST_WRITTEN
        clock.sleep(max(at_rest - clock.now().timestamp(), 0))
        yield from fresh


def settle(source: Source, folders: FoldersPort, now: dt.datetime) -> bytes | Reason:
    """The file's bytes, or why it waits. Raises `DocumentFault` where waiting is of no use."""
    if source.size > MAX_PDF_BYTES:
        raise DocumentFault(TOO_LARGE, final=True)
    try:
        content = folders.load(source.stamp)
    except Unavailable as error:
        if _has_waited(source, now):
            raise DocumentFault(_UNREADABLE) from error
        return _UNREADABLE
    if content is None:
        return _CHANGING
    type_ = type_of(source.path.name, content)
    if type_ is not SourceType.PDF:
        if type_named(source.path.name) and is_unfinished(content) and not _is_overdue(source, folders, now):
            return _CUT_SHORT
        if type_ is None:
            raise _foreign(source, content)
        return content
    state = completeness(content)
    if state is Completeness.WHOLE:
        return content
    if state in _FOREIGN:
        raise DocumentFault(_FOREIGN[state], final=True)
    if _is_overdue(source, folders, now):
        raise DocumentFault(_INCOMPLETE, final=True)
    return _CUT_SHORT


def unless_unfinished(item: Unreadable, folders: FoldersPort, now: dt.datetime) -> Unreadable | Waiting:
    """Only its decoder sees that a picture, an XML or a mail ends too early. While it is new, the rest may come."""
    source = item.source
    may_grow = item.fault.reason.code == "damaged" and type_named(source.path.name) not in (SourceType.PDF, None)
    if may_grow and source.status is not SourceStatus.TAKEN and not _is_overdue(source, folders, now):
        return Waiting(replace(source, status=SourceStatus.WAITING, reasons=(_CUT_SHORT,)))
    return item


def _has_waited(source: Source, now: dt.datetime) -> bool:
    return source.failures > 0 or now - source.seen_at >= _PATIENCE


def _is_overdue(source: Source, folders: FoldersPort, now: dt.datetime) -> bool:
    return _has_waited(source, now) or folders.last_touched(source.path) <= (now - _PATIENCE).timestamp()


def _foreign(source: Source, content: bytes) -> DocumentFault:
    named = type_named(source.path.name)
    if named in (None, SourceType.XML):
        return NoDocument(NO_INVOICE if named else UNKNOWN_TYPE, final=True)
    reason = _INCOMPLETE if is_unfinished(content) else Reason("wrong_type", _MISNAMED, (source.path.suffix,))
    return DocumentFault(reason, final=True)
