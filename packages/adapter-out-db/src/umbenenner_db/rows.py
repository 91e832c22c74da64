"""Sources and documents as rows, and back."""

import datetime as dt
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from umbenenner_application.history.records import Document, FiledFile, Presence, Source, SourceStatus, Status
from umbenenner_domain.fields import Direction, Engine, Fields, Kind
from umbenenner_domain.reasons import Reason
from umbenenner_domain.senders.knowledge import Identifier, IdentifierKind
from umbenenner_domain.senders.spelling import sender_key

T = TypeVar("T")
R = TypeVar("R")
Row = Mapping[Any, Any]

_QUARTER_HOUR = 900

key_of = lru_cache(maxsize=4096)(sender_key)
folder = lru_cache(maxsize=64)(Path)


def maybe(convert: Callable[[T], R], value: T | None) -> R | None:
    return None if value is None else convert(value)


@lru_cache(maxsize=256)
def moment(seconds: float) -> dt.datetime:
    return dt.datetime.fromtimestamp(seconds, _zone_at(seconds // _QUARTER_HOUR))


@lru_cache(maxsize=256)
def _zone_at(quarter_hour: float) -> dt.tzinfo | None:
    """The system is slow to say, and changes it only between two."""
    return dt.datetime.fromtimestamp(quarter_hour * _QUARTER_HOUR, dt.UTC).astimezone().tzinfo


def reasons_json(reasons: Iterable[Reason]) -> list[Any]:
    return [[reason.code, reason.template, reason.values] for reason in reasons]


def reasons_from(data: list[Any]) -> tuple[Reason, ...]:
    return tuple(Reason(code, template, tuple(values)) for code, template, values in data)


def identifiers_from(data: list[Any]) -> frozenset[Identifier]:
    return frozenset(Identifier(IdentifierKind(kind), value) for kind, value in data)


def fields_row(fields: Fields) -> dict[str, Any]:
    return {
        "date": maybe(dt.date.isoformat, fields.date),
        "sender": fields.sender,
        "kind": fields.kind,
        "title": fields.title,
        "number": fields.number,
        "amount": maybe(str, fields.amount),
        "currency": fields.currency,
        "concerns": fields.concerns,
        "direction": fields.direction,
        "net": maybe(str, fields.net),
        "vat": maybe(str, fields.vat),
        "due": maybe(dt.date.isoformat, fields.due),
    }


def fields_from(row: Row) -> Fields:
    return Fields(
        date=maybe(dt.date.fromisoformat, row["date"]),
        sender=row["sender"],
        kind=maybe(Kind, row["kind"]),
        title=row["title"],
        number=row["number"],
        amount=maybe(Decimal, row["amount"]),
        currency=row["currency"],
        concerns=row["concerns"],
        direction=Direction(row["direction"]),
        # Namings and changes that were stored as JSON before these three existed lack them.
        net=maybe(Decimal, row.get("net")),
        vat=maybe(Decimal, row.get("vat")),
        due=maybe(dt.date.fromisoformat, row.get("due")),
    )


def source_row(source: Source) -> dict[str, Any]:
    """Without its target and its original."""
    return {
        "id": source.id,
        "inbox": maybe(str, source.inbox),
        "path": str(source.path),
        "size": source.size,
        "mtime_ns": source.mtime_ns,
        "seen_at": source.seen_at.timestamp(),
        "updated_at": source.updated_at.timestamp(),
        "sha256": source.sha256,
        "status": source.status,
        "presence": source.presence,
        "reasons": reasons_json(source.reasons),
        "failures": source.failures,
        "retry_at": maybe(dt.datetime.timestamp, source.retry_at),
        "passwords_tried": source.passwords_tried,
    }


def source_from(row: Row, target: Path, original: FiledFile | None) -> Source:
    return Source(
        id=row["id"],
        target=target,
        inbox=maybe(folder, row["inbox"]),
        path=Path(row["path"]),
        size=row["size"],
        mtime_ns=row["mtime_ns"],
        seen_at=moment(row["seen_at"]),
        updated_at=moment(row["updated_at"]),
        sha256=row["sha256"],
        status=SourceStatus(row["status"]),
        presence=Presence(row["presence"]),
        reasons=reasons_from(row["reasons"]),
        failures=row["failures"],
        retry_at=maybe(moment, row["retry_at"]),
        passwords_tried=row["passwords_tried"],
        original=original,
    )


def document_row(document: Document) -> dict[str, Any]:
    return fields_row(document.fields) | {
        "id": document.id,
        "source_id": document.source.id,
        "status": document.status,
        "updated_at": document.updated_at.timestamp(),
        "engine": document.engine,
        "reasons": reasons_json(document.reasons),
        "confidence": document.confidence,
        "pages": document.pages,
        "member": document.member,
        "cuts": document.cuts or None,
        "left_out": document.left_out or None,
    }


def document_from(row: Row, source: Source, file: FiledFile | None, companion: FiledFile | None) -> Document:
    return Document(
        id=row["id"],
        source=source,
        status=Status(row["status"]),
        updated_at=moment(row["updated_at"]),
        file=file,
        fields=fields_from(row),
        engine=maybe(Engine, row["engine"]),
        reasons=reasons_from(row["reasons"]),
        confidence=row["confidence"],
        pages=maybe(tuple, row["pages"]),
        member=row.get("member", 0),
        cuts=tuple(row.get("cuts") or ()),
        left_out=tuple(row.get("left_out") or ()),
        companion=companion,
    )


def file_row(file: FiledFile) -> dict[str, Any]:
    return {
        "path": file.path,
        "sha256": file.sha256,
        "size": file.size,
        "by_hand": file.by_hand,
        "bare_sha256": file.bare_sha256,
        "bare_size": file.bare_size,
    }
