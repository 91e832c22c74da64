"""The `DocumentsPort`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

from sqlalchemy import Executable, bindparam, func, or_, select, update

from umbenenner_application.history.records import (
    FINISHED,
    IN_TARGET,
    Attempt,
    AttemptResult,
    Details,
    Document,
    FileStamp,
    Query,
    SourceState,
    Status,
)
from umbenenner_db import rows, writing
from umbenenner_db.database import Database
from umbenenner_db.schema import details, document, processing_attempt
from umbenenner_db.search import match_expression, search
from umbenenner_domain.fields import Engine

_ALIKE = 5
column = document.c
# Nearly every row is filed, which SQLite cannot know. Comparing an expression keeps it off the status index.
_status = column.status.concat("")

_RELATED = (
    select(document)
    .where(column.archive == bindparam("archive"), _status != Status.GONE)
    .where(or_(column.sha256 == bindparam("sha256"), column.source == bindparam("source")))
    .order_by(column.id.desc())
)
_SAME_FIELDS = (
    select(document, details.c.text)
    .join(details)
    .where(column.sender_key == bindparam("key"), column.date == bindparam("date"))
    .where(column.number.is_not_distinct_from(bindparam("number")), column.archive == bindparam("archive"))
    .where(or_(*(_status == status for status in IN_TARGET)))
    .order_by(column.id.desc())
    .limit(_ALIKE)
)


class SqlDocuments:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, document_id: int) -> Document | None:
        return next(iter(self._documents(select(document).where(column.id == document_id))), None)

    def details(self, document_id: int) -> Details | None:
        with self._database.read() as connection:
            row = connection.execute(select(details).where(details.c.document_id == document_id)).first()
        return Details(rows.naming_from(row.naming), row.text) if row else None

    def attempts(self, document_id: int) -> list[Attempt]:
        attempt = processing_attempt.c
        with self._database.read() as connection:
            found = connection.execute(select(processing_attempt).where(attempt.document_id == document_id)).all()
        return [
            Attempt(
                row.run_id,
                rows.moment(row.at),
                AttemptResult(row.status),
                rows.maybe(Engine, row.engine),
                rows.reasons_from(row.reasons),
            )
            for row in found
        ]

    def search(self, query: Query) -> list[Document]:
        statement, order = select(document), column.id
        common = Status.FILED in query.statuses
        status = _status if common else column.status
        if expression := match_expression(query.words):
            statement = statement.join(search, search.c.rowid == column.id).where(search.c.search.match(expression))
            order, status = search.c.rowid, _status  # type: ignore[assignment]
        filters = [
            status.in_(query.statuses) if query.statuses else None,
            column.kind == query.kind if query.kind else None,
            column.sender_key == rows.key_of(query.sender) if query.sender else None,
            column.date.startswith(f"{query.year:04}-") if query.year else None,
            order < query.before if query.before else None,
        ]
        statement = statement.where(*(condition for condition in filters if condition is not None))
        return self._documents(statement.order_by(order.desc()).limit(query.limit))

    def count(self, status: Status) -> int:
        with self._database.read() as connection:
            return connection.execute(select(func.count()).where(column.status == status)).scalar_one()

    def at(self, path: Path) -> list[Document]:
        here = or_(column.source == str(path), column.target == str(path))
        return self._documents(select(document).where(here).order_by(column.id.desc()))

    def finished(self, archive: Path) -> set[FileStamp]:
        statement = select(column.source, column.size, column.mtime_ns).where(
            column.archive == str(archive), _status.in_(FINISHED), column.source_state != SourceState.REMOVED
        )
        with self._database.read() as connection:
            # A plain tuple equals a FileStamp, and is much quicker to make.
            return cast(set[FileStamp], set(map(tuple, connection.execute(statement).all())))

    def filed_paths(self, archive: Path) -> set[str]:
        with self._database.read() as connection:
            statement = select(column.target).where(column.archive == str(archive), _status.in_(IN_TARGET))
            return set(connection.scalars(statement).all())

    def unfinished(self, archive: Path) -> list[Document]:
        statuses = (Status.WAITING, Status.FAILED, Status.UNDONE)
        return self._documents(select(document).where(column.archive == str(archive), column.status.in_(statuses)))

    def leaving(self, archive: Path) -> list[Document]:
        due = (column.source_state == SourceState.LEAVING, _status.in_(IN_TARGET))
        return self._documents(select(document).where(column.archive == str(archive), *due))

    def related(self, archive: Path, sha256: str, source: Path) -> list[Document]:
        return self._documents(_RELATED, {"archive": str(archive), "sha256": sha256, "source": str(source)})

    def alike(self, document: Document) -> list[tuple[Document, str]]:
        row = rows.document_row(document)
        values = {"key": row["sender_key"], "date": row["date"], "number": row["number"], "archive": row["archive"]}
        with self._database.read() as connection:
            return [(rows.document_from(r), r["text"]) for r in connection.execute(_SAME_FIELDS, values).mappings()]

    def save(self, document: Document, details: Details | None = None) -> Document:
        with self._database.write() as connection:
            return writing.store_document(connection, document, details)

    def add_attempt(self, run_id: int, document: Document, result: AttemptResult) -> None:
        with self._database.write() as connection:
            writing.add_attempts(connection, [(run_id, document, result)])

    def note_source(self, documents: Sequence[Document], state: SourceState) -> None:
        if documents:
            values = [{"key": d.id, "source_state": state, "mtime_ns": d.mtime_ns} for d in documents]
            with self._database.write() as connection:
                connection.execute(update(document).where(column.id == bindparam("key")), values)

    def _documents(self, statement: Executable, values: dict[str, Any] | None = None) -> list[Document]:
        with self._database.read() as connection:
            return [rows.document_from(row) for row in connection.execute(statement, values).mappings().all()]
