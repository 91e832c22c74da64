"""The `HistoryPort`."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from sqlalchemy import ColumnElement, Executable, Select, and_, bindparam, exists, func, literal_column, or_, select

from umbenenner_application.history.overview import Counts, Order
from umbenenner_application.history.records import (
    Attempt,
    AttemptResult,
    Details,
    Document,
    FiledFile,
    HistoryEntry,
    Presence,
    Query,
    Source,
    SourceEntry,
    SourceStatus,
    Status,
)
from umbenenner_db import overview, rows
from umbenenner_db.database import Database
from umbenenner_db.filters import is_one_of, on_fields
from umbenenner_db.naming_json import naming_from
from umbenenner_db.schema import details, document, filed_file, processing_attempt, source, target
from umbenenner_db.search import match_expression, search
from umbenenner_domain.charges import Charge
from umbenenner_domain.fields import Engine

_SOURCE_KEYS, _DOCUMENT_KEYS = source.c.keys(), document.c.keys()
_ORIGINAL, _COMPANION = filed_file.alias("original"), filed_file.alias("companion")
_PDF_ROLE: ColumnElement[str] = literal_column("'pdf'")  # or SQLite could not use the indexes that go by the role
_ITS_PDF = and_(filed_file.c.document_id == document.c.id, filed_file.c.role == _PDF_ROLE)
_ITS_ORIGINAL, _ITS_COMPANION = (
    and_(other.c.source_id == source.c.id, other.c.role != _PDF_ROLE, other.c.document_id.is_not_distinct_from(owner))
    for other, owner in ((_ORIGINAL, None), (_COMPANION, document.c.id))
)
_FILE_KEYS = ("path", "sha256", "size", "by_hand", "bare_sha256", "bare_size")
_SOURCES = select(target.c.path, source, *_ORIGINAL.c[_FILE_KEYS]).select_from(
    source.join(target).outerjoin(_ORIGINAL, _ITS_ORIGINAL)
)
_DOCUMENTS = select(
    *_SOURCES.selected_columns, document, *filed_file.c[_FILE_KEYS], *_COMPANION.c[_FILE_KEYS]
).select_from(
    document.join(source)
    .join(target)
    .outerjoin(filed_file, _ITS_PDF)
    .outerjoin(_ORIGINAL, _ITS_ORIGINAL)
    .outerjoin(_COMPANION, _ITS_COMPANION)
)
_BARE = ~exists().where(document.c.source_id == source.c.id)
_IN_TARGET = target.c.path == bindparam("target")
_COMMON = {Status.FILED.value, SourceStatus.TAKEN.value, Presence.KEPT.value, Presence.MOVED.value}

_BY_ID = _DOCUMENTS.where(document.c.id == bindparam("id"))
_DETAILS = select(details).where(details.c.document_id == bindparam("id"))
_LIKE = _SOURCES.where(_IN_TARGET, or_(source.c.path == bindparam("path"), source.c.sha256 == bindparam("sha256")))
_LIKE = _LIKE.order_by(source.c.id.desc())
_NEWEST = _DOCUMENTS.order_by(document.c.id.desc())
_OF = _NEWEST.where(document.c.source_id.in_(bindparam("ids", expanding=True)))
_NAMED = select(filed_file.c.document_id).where(filed_file.c.path.in_(bindparam("paths", expanding=True)))
# As a condition on the outer join, the paths would be compared with those of all documents.
_AT = _NEWEST.where(_IN_TARGET, document.c.id.in_(_NAMED.where(filed_file.c.role == _PDF_ROLE).correlate(None)))
_HASHED = select(filed_file.c.document_id).where(
    or_(filed_file.c.sha256 == bindparam("sha256"), filed_file.c.bare_sha256 == bindparam("sha256"))
)
_AMONG = _NEWEST.where(document.c.id.in_(bindparam("ids", expanding=True)))
_ALIKE = _NEWEST.where(
    document.c.sender_key == bindparam("key"),
    document.c.date == bindparam("date"),
    document.c.number.is_not_distinct_from(bindparam("number")),
    document.c.status.concat("").in_(bindparam("statuses", expanding=True)),
    _IN_TARGET,
).limit(bindparam("limit"))
_OLDER, _ITS_SOURCE = document.alias("older"), source.alias("its_source")
_REASON = func.json_each(document.c.reasons).table_valued("value")
_FOLLOWING = (
    select(document.c.id)
    .join(source)
    .where(
        document.c.status == bindparam("status"),
        exists().where(func.json_extract(_REASON.c.value, "$[0]") == bindparam("code")),
        exists().where(
            *(_OLDER.c[name].is_not_distinct_from(document.c[name]) for name in ("sender_key", "date", "number")),
            _OLDER.c.id < document.c.id,
            _OLDER.c.status.concat("").in_(bindparam("statuses", expanding=True)),
            _ITS_SOURCE.c.id == _OLDER.c.source_id,
            _ITS_SOURCE.c.target_id == source.c.target_id,
        ),
    )
)


class SqlHistory:
    def __init__(self, database: Database) -> None:
        self._database = database

    def last_id(self) -> int:
        highest = (select(func.max(table.c.id)).scalar_subquery() for table in (source, document))
        return max(number or 0 for number in self._rows(select(*highest))[0])

    def document(self, document_id: int) -> Document | None:
        return next(iter(self._documents(_BY_ID, {"id": document_id})), None)

    def details(self, document_id: int) -> Details | None:
        found = self._rows(_DETAILS, {"id": document_id})
        return next((Details(naming_from(row.naming), row.text, row.page_count) for row in found), None)

    def attempts(self, source_id: int) -> list[Attempt]:
        attempt = processing_attempt.c
        return [
            Attempt(
                row.run_id,
                rows.moment(row.at),
                AttemptResult(row.status),
                rows.maybe(Engine, row.engine),
                rows.reasons_from(row.reasons),
            )
            for row in self._rows(select(processing_attempt).where(attempt.source_id == source_id).order_by(attempt.id))
        ]

    def search(self, query: Query) -> list[HistoryEntry]:
        found: list[HistoryEntry] = []
        conditions = list(on_fields(query, document.c).values())
        if statuses := query.document_statuses:
            found += self._documents(_matching(_DOCUMENTS, document.c, query, conditions, 0, statuses))
        if (statuses := query.source_statuses) and not conditions:
            after = found[-1].id if len(found) == query.limit else 0  # older ones would not be among the first
            statement = _matching(_SOURCES, source.c, query, [_BARE], after, statuses)
            found += map(SourceEntry, self._sources(statement))
        return sorted(found, key=lambda entry: -entry.id)[: query.limit]

    def ordered(self, query: Query, order: Order, start: int) -> list[int]:
        with self._database.read() as connection:
            return overview.ordered(connection, query, order, start)

    def counts_for(self, query: Query) -> Counts:
        with self._database.read() as connection:
            return overview.counts(connection, query)

    def charges(self, query: Query) -> list[Charge]:
        with self._database.read() as connection:
            return overview.charges(connection, query)

    def count(self, status: Status) -> int:
        documents = select(func.count()).where(document.c.status == status).scalar_subquery()
        sources = select(func.count()).select_from(source).where(source.c.status == status, _BARE).scalar_subquery()
        return int(self._rows(select(documents + sources))[0][0])

    def sources(
        self, folder: Path, statuses: Collection[SourceStatus], presences: Collection[Presence]
    ) -> list[Source]:
        statement = _SOURCES.where(_IN_TARGET, _among(source.c.status, statuses), _among(source.c.presence, presences))
        return self._sources(statement.order_by((source.c.id + 0).desc()), {"target": str(folder)})

    def stamps(
        self, folder: Path, statuses: Collection[SourceStatus], presences: Collection[Presence]
    ) -> set[tuple[str, int, int]]:
        statement = select(source.c.path, source.c.size, source.c.mtime_ns).where(
            source.c.target_id == select(target.c.id).where(_IN_TARGET).scalar_subquery(),
            _among(source.c.status, statuses),
            _among(source.c.presence, presences),
        )
        with self._database.read() as connection:  # SQLAlchemy's own rows would take as long as the query
            found = connection.execute(statement, {"target": str(folder)}).cursor.fetchall()
        return {row if type(row[0]) is str else (os.fsdecode(row[0]), row[1], row[2]) for row in found}

    def sources_like(self, folder: Path, path: Path, sha256: str | None) -> list[Source]:
        return self._sources(_LIKE, {"target": str(folder), "path": str(path), "sha256": sha256})

    def documents_of(self, source_ids: Sequence[int]) -> list[Document]:
        return self._documents(_OF, {"ids": source_ids}) if source_ids else []

    def documents_at(self, folder: Path, paths: Sequence[str]) -> list[Document]:
        return self._documents(_AT, {"target": str(folder), "paths": paths})

    def documents_with(self, sha256: str) -> list[Document]:
        """A run asks for each new file, and nearly always in vain, so the small question comes first."""
        ids = [number for (number,) in self._rows(_HASHED, {"sha256": sha256}) if number]
        return self._documents(_AMONG, {"ids": ids}) if ids else []

    def filed_paths(self, folder: Path, statuses: Collection[Status]) -> set[str]:
        statement = _DOCUMENTS.with_only_columns(filed_file.c.path, _COMPANION.c.path)
        statement = statement.where(_IN_TARGET, _among(document.c.status, statuses), filed_file.c.path.is_not(None))
        return {path for paths in self._rows(statement, {"target": str(folder)}) for path in paths if path}

    def alike(self, document: Document, statuses: Collection[Status], limit: int) -> list[Document]:
        return self._documents(_ALIKE, _marks(document, statuses) | {"limit": limit})

    def following_alike(self, status: Status, code: str, statuses: Collection[Status]) -> set[int]:
        return {key for (key,) in self._rows(_FOLLOWING, {"status": status, "code": code, "statuses": list(statuses)})}

    def _sources(self, statement: Executable, values: dict[str, Any] | None = None) -> list[Source]:
        return [_source(row) for row in self._rows(statement, values)]

    def _documents(self, statement: Executable, values: dict[str, Any] | None = None) -> list[Document]:
        start, end = 1 + len(_SOURCE_KEYS) + len(_FILE_KEYS), -2 * len(_FILE_KEYS)
        return [
            rows.document_from(
                dict(zip(_DOCUMENT_KEYS, row[start:end], strict=True)),
                _source(row),
                _file(row[end:]),
                _file(row[end // 2 :]),
            )
            for row in self._rows(statement, values)
        ]

    def _rows(self, statement: Executable, values: dict[str, Any] | None = None) -> Sequence[Any]:
        with self._database.read() as connection:
            return connection.execute(statement, values).all()


def _marks(document: Document, statuses: Collection[Status]) -> dict[str, Any]:
    fields = document.fields
    return {
        "key": rows.maybe(rows.key_of, fields.sender),
        "date": fields.date and fields.date.isoformat(),
        "number": fields.number,
        "target": str(document.source.target),
        "statuses": list(statuses),
    }


def _source(row: Sequence[Any]) -> Source:
    values = dict(zip(_SOURCE_KEYS, row[1:], strict=False))
    return rows.source_from(values, rows.folder(row[0]), _file(row[1 + len(values) :]))


def _file(columns: Sequence[Any]) -> FiledFile | None:
    """From the first of them."""
    return None if columns[0] is None else FiledFile(*columns[: len(_FILE_KEYS)])


def _among(column: ColumnElement[Any], values: Collection[str]) -> ColumnElement[bool]:
    """Nearly every row has a common value, which SQLite cannot know. An expression keeps it off the index then."""
    return (column if _COMMON.isdisjoint(values) else column.concat("")).in_(list(values))


def _matching(
    statement: Select[Any],
    columns: Any,
    query: Query,
    conditions: Sequence[ColumnElement[bool]],
    after: int,
    statuses: Collection[str],
) -> Select[Any]:
    """Newest first, in the order of whichever index does the selecting."""
    order, among = columns.id, _among(columns.status, statuses)
    if expression := match_expression(query.words, query.rank):
        statement = statement.join(search, search.c.rowid == columns.id).where(search.c.search.match(expression))
        order, among = search.c.rowid, columns.status.concat("").in_(list(statuses))
    filters = [
        *conditions,
        among,
        target.c.path == str(query.target) if query.target else None,
        source.c.inbox == str(query.inbox) if query.inbox else None,
        None if query.ids is None else is_one_of(columns.id, query.ids),
        order < query.before if query.before else None,
        order > after if after else None,
    ]
    statement = statement.where(*(condition for condition in filters if condition is not None))
    return statement.order_by(order.desc()).limit(query.limit)
