"""Sorting, counting and summing, which look at every match of a query and leave the work to SQLite."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from sqlalchemy import (
    ColumnElement,
    CompoundSelect,
    Connection,
    Float,
    Select,
    and_,
    case,
    cast,
    exists,
    func,
    literal,
    literal_column,
    null,
    select,
    type_coerce,
    union_all,
)

from umbenenner_application.history.overview import Column, Counts, Order, Quarter
from umbenenner_application.history.records import OF_SOURCES, Query, Status
from umbenenner_application.wording import kind_name, status_name
from umbenenner_db import rows
from umbenenner_db.filters import is_one_of, on_fields
from umbenenner_db.schema import PathText, document, filed_file, source, target
from umbenenner_db.search import match_expression, search
from umbenenner_domain.charges import Charge
from umbenenner_domain.fields import Direction, Engine, Kind
from umbenenner_domain.words import folded

_COUNTED = ("date", "sender", "sender_key", "kind", "direction", "concerns")
_PLAIN_LETTERS = {"Ä": "a", "ä": "a", "Ö": "o", "ö": "o", "Ü": "u", "ü": "u"}


def ordered(connection: Connection, query: Query, order: Order, start: int) -> list[int]:
    entries = _entries(query, (*_COUNTED, "title", "amount")).subquery().c
    key = _sort_key(entries, order.column)
    statement = select(entries.id).where(*_filters(query, entries).values())
    statement = statement.order_by((key.desc() if order.descending else key.asc()).nulls_last(), entries.id.desc())
    return list(connection.scalars(statement.offset(start).limit(query.limit)))


def counts(connection: Connection, query: Query) -> Counts:
    """One statement, so that the words are sought once."""
    entries = _entries(query, _COUNTED).cte("entries").c
    filters = _filters(query, entries)

    def count(name: str, by: ColumnElement[Any], shown: ColumnElement[Any] | None = None) -> Select[str, str, int]:
        others = (condition for other, condition in filters.items() if other != name)
        value = type_coerce(by if shown is None else shown, PathText)  # which leaves any other text as it is
        return select(literal(name), value, func.count()).where(by.is_not(None), *others).group_by(by)

    statement = union_all(
        *(count(name, entries[name]) for name in ("status", "kind", "direction", "inbox", "concerns")),
        count("sender_key", entries.sender_key, func.min(entries.sender)),
        count("date", case((entries.direction.is_not(None), func.coalesce(func.substr(entries.date, 1, 7), "")))),
    )
    found: dict[str, dict[str, int]] = defaultdict(dict)
    for name, value, number in connection.execute(statement).all():
        found[name][value] = number
    statuses = {Status(value): number for value, number in found["status"].items()}
    quarters, undated = Counter[Quarter](), found["date"].pop("", 0)
    for month, number in found["date"].items():
        quarters[Quarter(int(month[:4]), (int(month[5:]) + 2) // 3)] += number
    return Counts(
        sum(statuses.get(status, 0) for status in query.listed),
        statuses,
        found["sender_key"],
        quarters,
        {Kind(value): number for value, number in found["kind"].items()},
        {Direction(value): number for value, number in found["direction"].items()},
        {rows.folder(value): number for value, number in found["inbox"].items()},
        found["concerns"],
        undated,
    )


def charges(connection: Connection, query: Query) -> list[Charge]:
    entries = _entries(query, (*_COUNTED, "engine", "number", "amount", "currency")).subquery()
    columns = entries.c
    its_pdf = and_(filed_file.c.document_id == columns.id, filed_file.c.role == literal_column("'pdf'"))
    as_filed = func.coalesce(filed_file.c.bare_sha256, filed_file.c.sha256)
    figures = columns["engine", "date", "sender_key", "number", "amount", "currency", "kind", "direction"]
    statement = select(columns.id, as_filed, columns.status, *figures)
    statement = statement.join_from(entries, filed_file, its_pdf).where(*_filters(query, columns).values())
    return [_charge(*row) for row in connection.execute(statement.order_by(columns.id))]


def _charge(key: int, sha256: str, status: str, *figures: Any) -> Charge:
    engine, date, sender, number, amount, currency, kind, direction = figures
    return Charge(
        key,
        sha256,
        status == Status.REVIEW,
        rows.maybe(Engine, engine),
        rows.maybe(dt.date.fromisoformat, date),
        sender,
        number,
        rows.maybe(Decimal, amount),
        currency,
        rows.maybe(Kind, kind),
        Direction(direction),
    )


def _entries(query: Query, fields: tuple[str, ...]) -> CompoundSelect[Any]:
    """The documents and the sources without any that have the query's words, ids and target."""
    documents = select(document.c.id, document.c.status, source.c.inbox, *document.c[fields])
    bare = select(source.c.id, source.c.status, source.c.inbox, *(null().label(name) for name in fields))
    bare = bare.where(source.c.status.in_(OF_SOURCES), ~exists().where(document.c.source_id == source.c.id))
    if expression := match_expression(query.words, None):
        matches = search.c.search.match(expression)
        documents = documents.where(document.c.id.in_(select(search.c.rowid).where(matches)))
        bare = bare.where((source.c.id + 0).in_(select(search.c.rowid).where(matches)))
    if query.ids is not None:
        documents = documents.where(is_one_of(document.c.id, query.ids))
        bare = bare.where(is_one_of(source.c.id, query.ids))
    if query.target:
        in_target = source.c.target_id.in_(select(target.c.id).where(target.c.path == str(query.target)))
        documents, bare = documents.where(in_target), bare.where(in_target)
    return union_all(documents.join_from(document, source), bare)


def _filters(query: Query, columns: Any) -> dict[str, ColumnElement[bool]]:
    filters = on_fields(query, columns) | {"status": columns.status.concat("").in_(query.listed)}
    return filters | {"inbox": columns.inbox == str(query.inbox)} if query.inbox else filters


def _sort_key(columns: Any, column: Column) -> Any:
    amount, title = cast(columns.amount, Float), func.lower(columns.title)
    for letter, plain in _PLAIN_LETTERS.items():
        title = func.replace(title, letter, plain)
    return {
        Column.STATUS: _by_name(columns.status, {status.value: status_name(status) for status in Status}),
        Column.DATE: columns.date,
        Column.SENDER: columns.sender_key,
        Column.TITLE: title,
        Column.KIND: _by_name(columns.kind, {kind.value: kind_name(kind) for kind in Kind}),
        Column.AMOUNT: case((columns.kind == Kind.CREDIT_NOTE, -func.abs(amount)), else_=amount),
    }[column]


def _by_name(column: ColumnElement[str], names: Mapping[str, str]) -> ColumnElement[Any]:
    """In the alphabet of the user's language."""
    return case({value: folded(name) for value, name in names.items()}, value=column)
