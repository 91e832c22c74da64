"""A query's filters as SQL."""

import json
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, and_, func, literal_column, select

from umbenenner_application.history.records import Query
from umbenenner_db import rows


def on_fields(query: Query, columns: Any) -> dict[str, ColumnElement[bool]]:
    """By the name of the column that each asks about. Only documents have these."""
    conditions = {
        "kind": columns.kind.in_(query.kinds) if query.kinds else None,
        "sender_key": columns.sender_key.in_(list(map(rows.key_of, query.senders))) if query.senders else None,
        "date": columns.date.between(str(query.period.first), str(query.period.last)) if query.period else None,
        "direction": columns.direction == query.direction if query.direction else None,
        "concerns": columns.concerns == query.client if query.client else None,
    }
    if query.undated:
        conditions["date"] = and_(columns.date.is_(None), columns.direction.is_not(None))
    return {name: condition for name, condition in conditions.items() if condition is not None}


def is_one_of(column: ColumnElement[int], ids: Sequence[int]) -> ColumnElement[bool]:
    """There may be more of them than SQLite takes parameters."""
    return column.in_(select(literal_column("value")).select_from(func.json_each(json.dumps(ids))))
