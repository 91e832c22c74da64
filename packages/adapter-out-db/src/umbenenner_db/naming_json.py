"""A naming, with its candidates and evidence, as JSON and back."""

import datetime as dt
from collections.abc import Callable
from typing import Any, TypeVar

from umbenenner_db.rows import Row, fields_from, fields_row, identifiers_from, reasons_from, reasons_json
from umbenenner_domain.fields import Engine
from umbenenner_domain.naming.result import Candidate, Evidence, Naming

T = TypeVar("T")


def naming_json(naming: Naming) -> dict[str, Any]:
    return {
        "fields": fields_row(naming.fields),
        "engine": naming.engine,
        "reasons": reasons_json(naming.reasons),
        "dates": [_candidate_json(candidate) for candidate in naming.dates],
        "senders": [_candidate_json(candidate) for candidate in naming.senders],
        "recipient": naming.recipient,
        "identifiers": sorted(naming.identifiers),
        "learned": naming.learned,
        "language": naming.language,
        "confidence": naming.confidence,
    }


def naming_from(data: Row) -> Naming:
    return Naming(
        fields=fields_from(data["fields"]),
        engine=Engine(data["engine"]),
        reasons=reasons_from(data["reasons"]),
        dates=tuple(_candidate_from(dt.date.fromisoformat, candidate) for candidate in data["dates"]),
        senders=tuple(_candidate_from(str, candidate) for candidate in data["senders"]),
        recipient=data["recipient"],
        identifiers=identifiers_from(data["identifiers"]),
        learned=data["learned"],
        language=data["language"],
        confidence=data["confidence"],
    )


def _candidate_json(candidate: Candidate[Any]) -> list[Any]:
    evidence = [
        [e.page, [round(side, 4) for side in e.box], e.text, e.why, e.turn, round(e.skew, 2)]
        for e in candidate.evidence
    ]
    return [str(candidate.value), candidate.confidence, evidence, candidate.label]


def _candidate_from(convert: Callable[[str], T], data: list[Any]) -> Candidate[T]:
    value, confidence, places, label = data
    evidence = tuple(Evidence(page, tuple(box), *rest) for page, box, *rest in places)  # 0.1.0 stored no skew
    return Candidate(convert(value), confidence, evidence, label)
