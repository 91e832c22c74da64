"""The `JournalPort`."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, insert, or_, select, update

from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.history.records import (
    IN_TARGET,
    Archive,
    AttemptResult,
    Document,
    Run,
    RunKind,
    SourceState,
    Status,
)
from umbenenner_db import rows, writing
from umbenenner_db.database import Database
from umbenenner_db.schema import archive, change, document, lesson, run

_PENDING, _DONE, _REVERTED = "pending", "done", "reverted"
_FILINGS = (Action.FILE, Action.REPLACE)
_DUPLICATES = update(document).where(
    document.c.sha256 == bindparam("digest"),
    document.c.archive == bindparam("folder"),
    document.c.status.concat("") == Status.DUPLICATE,
)
# The name was free, so whatever history still has there was deleted or moved away by the user.
_DISPLACED = (
    update(document)
    .where(document.c.target == bindparam("path"), document.c.id != bindparam("keeper"))
    .where(or_(*(document.c.status.concat("") == status for status in IN_TARGET)))
    .values(status=Status.REMOVED)
)


class SqlJournal:
    def __init__(self, database: Database) -> None:
        self._database = database

    def archive(self, path: Path) -> Archive | None:
        with self._database.read() as connection:
            row = connection.execute(select(archive).where(archive.c.path == str(path))).first()
        return Archive(path, Path(row.mount), row.surveyed) if row else None

    def save_archive(self, record: Archive) -> None:
        values = {"path": str(record.path), "mount": str(record.mount), "surveyed": record.surveyed}
        with self._database.write() as connection:
            connection.execute(insert(archive).prefix_with("OR REPLACE"), values)

    def begin_run(self, kind: RunKind, at: dt.datetime) -> int:
        with self._database.write() as connection:
            statement = insert(run).values(kind=kind, started_at=at.timestamp(), undone=False)
            return int(connection.execute(statement).lastrowid)

    def runs(self, limit: int) -> list[Run]:
        open_changes = (
            select(func.count()).where(change.c.state == _DONE, change.c.run_id == run.c.id).scalar_subquery()
        )
        statement = select(run, open_changes.label("changes")).where(run.c.kind != RunKind.UNDO, open_changes > 0)
        with self._database.read() as connection:
            found = connection.execute(statement.order_by(run.c.id.desc()).limit(limit)).all()
        return [Run(row.id, RunKind(row.kind), rows.moment(row.started_at), row.changes, row.undone) for row in found]

    def mark_undone(self, run_id: int) -> None:
        with self._database.write() as connection:
            connection.execute(update(run).where(run.c.id == run_id).values(undone=True))

    def intend(self, run_id: int, changes: Sequence[Change]) -> list[Change]:
        with self._database.write() as connection:
            ids = iter(writing.insert_documents(connection, [_waiting(c.after) for c in changes if not c.after.id]))
            numbered = [
                replace(c, id=key, run_id=run_id, after=c.after if c.after.id else replace(c.after, id=next(ids)))
                for key, c in enumerate(changes, writing.next_id(connection, change))
            ]
            writing.put_details(connection, {c.after.id: c.details for c in numbered if c.details})
            values = [
                {"id": c.id, "document_id": c.after.id, "action": c.action, "plan": rows.plan_json(c)} for c in numbered
            ]
            connection.execute(insert(change).values(run_id=run_id, state=_PENDING), values)
        return numbered

    def complete(self, changes: Sequence[Change]) -> None:
        if not changes:
            return
        replaced = [replace(c.before, status=Status.GONE) for c in changes if c.action in _FILINGS and c.before]
        attempts = [(c.run_id, c.after, AttemptResult.SUCCESS) for c in changes if c.action in _FILINGS or c.details]
        with self._database.write() as connection:
            writing.update_documents(connection, [*replaced, *(c.after for c in changes)])
            if placed := [{"path": str(c.after.target), "keeper": c.after.id} for c in changes if c.after.target]:
                connection.execute(_DISPLACED, placed)
            writing.add_attempts(connection, attempts)
            _follow_with_duplicates(connection, [c.after for c in changes if c.origin])
            connection.execute(update(change).where(change.c.id.in_([c.id for c in changes])).values(state=_DONE))
            if lessons := [rows.lesson_row(c.lesson) | {"change_id": c.id} for c in changes if c.lesson]:
                connection.execute(insert(lesson), lessons)
            if reverted := [c.reverts for c in changes if c.reverts]:
                connection.execute(update(change).where(change.c.id.in_(reverted)).values(state=_REVERTED))
                connection.execute(delete(lesson).where(lesson.c.change_id.in_(reverted)))

    def abandon(self, step: Change) -> None:
        with self._database.write() as connection:
            connection.execute(delete(change).where(change.c.id == step.id))

    def pending(self) -> list[Change]:
        return self._changes(change.c.state == _PENDING)

    def changes(self, run_id: int) -> list[Change]:
        undoable = select(run.c.id).where(run.c.id == run_id, run.c.kind != RunKind.UNDO).scalar_subquery()
        return self._changes(change.c.state == _DONE, change.c.run_id == undoable)

    def filing_of(self, document_id: int) -> Change | None:
        done = change.c.state.concat("") == _DONE
        return next(iter(self._changes(change.c.document_id == document_id, done, change.c.action.in_(_FILINGS))), None)

    def _changes(self, *conditions: ColumnElement[bool]) -> list[Change]:
        with self._database.read() as connection:
            found = connection.execute(select(change).where(*conditions).order_by(change.c.id.desc()))
            return [rows.change_from(row) for row in found.mappings()]


def _waiting(new: Document) -> Document:
    return replace(new, status=Status.WAITING, target=None, reasons=(), source_state=SourceState.KEPT)


def _follow_with_duplicates(connection: Connection, moved: list[Document]) -> None:
    """A duplicate points at the filed copy, and is undone with it."""
    values = [
        {
            "digest": d.sha256,
            "folder": str(d.archive),
            "target": rows.maybe(str, d.target),
            "status": Status.DUPLICATE if d.target else Status.UNDONE,
        }
        for d in moved
    ]
    if values:
        connection.execute(_DUPLICATES, values)
