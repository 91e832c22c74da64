"""Records as rows and as JSON, and back."""

import datetime as dt
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.history.records import Document, SourceState, Status
from umbenenner_domain.fields import Engine, Fields, Kind
from umbenenner_domain.naming.result import Candidate, Evidence, Naming
from umbenenner_domain.reasons import Reason
from umbenenner_domain.senders.knowledge import Identifier, IdentifierKind, Lesson
from umbenenner_domain.senders.spelling import sender_key

T = TypeVar("T")
R = TypeVar("R")
Row = Mapping[Any, Any]

key_of = lru_cache(maxsize=4096)(sender_key)
_folder = lru_cache(maxsize=16)(Path)


def maybe(convert: Callable[[T], R], value: T | None) -> R | None:
    return None if value is None else convert(value)


def moment(seconds: float) -> dt.datetime:
    return dt.datetime.fromtimestamp(seconds, dt.UTC).astimezone()


def reasons_json(reasons: Iterable[Reason]) -> list[Any]:
    return [[reason.code, reason.template, reason.values] for reason in reasons]


def reasons_from(data: list[Any]) -> tuple[Reason, ...]:
    return tuple(Reason(code, template, tuple(values)) for code, template, values in data)


def identifiers_from(data: list[Any]) -> frozenset[Identifier]:
    return frozenset(Identifier(IdentifierKind(kind), value) for kind, value in data)


def _fields_row(fields: Fields) -> dict[str, Any]:
    return {
        "date": maybe(dt.date.isoformat, fields.date),
        "sender": fields.sender,
        "kind": fields.kind,
        "title": fields.title,
        "number": fields.number,
        "amount": maybe(str, fields.amount),
        "currency": fields.currency,
        "concerns": fields.concerns,
    }


def _fields_from(row: Row) -> Fields:
    return Fields(
        date=maybe(dt.date.fromisoformat, row["date"]),
        sender=row["sender"],
        kind=maybe(Kind, row["kind"]),
        title=row["title"],
        number=row["number"],
        amount=maybe(Decimal, row["amount"]),
        currency=row["currency"],
        concerns=row["concerns"],
    )


def document_row(document: Document) -> dict[str, Any]:
    return _fields_row(document.fields) | {
        "id": document.id,
        "archive": str(document.archive),
        "source": str(document.source),
        "size": document.size,
        "mtime_ns": document.mtime_ns,
        "sha256": document.sha256,
        "status": document.status,
        "updated_at": document.updated_at.timestamp(),
        "target": maybe(str, document.target),
        "sender_key": maybe(key_of, document.fields.sender),
        "engine": document.engine,
        "reasons": reasons_json(document.reasons),
        "source_state": document.source_state,
        "failures": document.failures,
        "retry_at": maybe(dt.datetime.timestamp, document.retry_at),
        "passwords_tried": document.passwords_tried,
        "in_place": document.in_place,
    }


def document_from(row: Row) -> Document:
    return Document(
        id=row["id"],
        archive=_folder(row["archive"]),
        source=Path(row["source"]),
        size=row["size"],
        mtime_ns=row["mtime_ns"],
        sha256=row["sha256"],
        status=Status(row["status"]),
        updated_at=moment(row["updated_at"]),
        target=maybe(Path, row["target"]),
        fields=_fields_from(row),
        engine=maybe(Engine, row["engine"]),
        reasons=reasons_from(row["reasons"]),
        source_state=SourceState(row["source_state"]),
        failures=row["failures"],
        retry_at=maybe(moment, row["retry_at"]),
        passwords_tried=row["passwords_tried"],
        in_place=row["in_place"],
    )


def naming_json(naming: Naming) -> dict[str, Any]:
    return {
        "fields": _fields_row(naming.fields),
        "engine": naming.engine,
        "reasons": reasons_json(naming.reasons),
        "dates": [_candidate_json(candidate) for candidate in naming.dates],
        "senders": [_candidate_json(candidate) for candidate in naming.senders],
        "recipient": naming.recipient,
        "identifiers": sorted(naming.identifiers),
        "learned": naming.learned,
        "language": naming.language,
    }


def naming_from(data: Row) -> Naming:
    return Naming(
        fields=_fields_from(data["fields"]),
        engine=Engine(data["engine"]),
        reasons=reasons_from(data["reasons"]),
        dates=tuple(_candidate_from(dt.date.fromisoformat, candidate) for candidate in data["dates"]),
        senders=tuple(_candidate_from(str, candidate) for candidate in data["senders"]),
        recipient=data["recipient"],
        identifiers=identifiers_from(data["identifiers"]),
        learned=data["learned"],
        language=data["language"],
    )


def _candidate_json(candidate: Candidate[Any]) -> list[Any]:
    evidence = [[e.page, [round(side, 4) for side in e.box], e.text, e.why, e.turn] for e in candidate.evidence]
    return [str(candidate.value), candidate.confidence, evidence, candidate.label]


def _candidate_from(convert: Callable[[str], T], data: list[Any]) -> Candidate[T]:
    value, confidence, places, label = data
    evidence = tuple(Evidence(page, tuple(box), text, why, turn) for page, box, text, why, turn in places)
    return Candidate(convert(value), confidence, evidence, label)


def lesson_row(lesson: Lesson) -> dict[str, Any]:
    return {
        "sender": lesson.sender,
        "sender_key": key_of(lesson.sender),
        "date_label": lesson.date_label,
        "identifiers": sorted(lesson.identifiers),
    }


def lesson_from(row: Row) -> Lesson:
    return Lesson(row["sender"], identifiers_from(row["identifiers"]), row["date_label"])


def plan_json(change: Change) -> dict[str, Any]:
    return {
        "after": document_row(change.after),
        "before": maybe(document_row, change.before),
        "destination": str(change.destination),
        "origin": maybe(str, change.origin),
        "temporary": maybe(str, change.temporary),
        "lesson": maybe(lesson_row, change.lesson),
        "reverts": change.reverts,
    }


def change_from(row: Row) -> Change:
    plan = row["plan"]
    return Change(
        id=row["id"],
        run_id=row["run_id"],
        action=Action(row["action"]),
        after=document_from(plan["after"]),
        before=maybe(document_from, plan["before"]),
        destination=Path(plan["destination"]),
        origin=maybe(Path, plan["origin"]),
        temporary=maybe(Path, plan["temporary"]),
        lesson=maybe(lesson_from, plan["lesson"]),
        reverts=plan["reverts"],
    )
