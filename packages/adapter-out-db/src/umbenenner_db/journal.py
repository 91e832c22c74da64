"""The `JournalPort`."""

import datetime as dt
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import Select, bindparam, delete, func, insert, select, update

from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.history.records import Run, RunKind
from umbenenner_db import rows, writing
from umbenenner_db.change_json import change_from, plan_json, teaching_from, teaching_json
from umbenenner_db.database import Database
from umbenenner_db.schema import change, run, target, teaching

PENDING, DONE, REVERTED = "pending", "done", "reverted"
_CHANGES = select(change, target.c.path.label("target")).outerjoin(target).order_by(change.c.id.desc())
_PENDING = _CHANGES.where(change.c.state == PENDING)
_TO_DOCUMENT = _CHANGES.where(change.c.document_id == bindparam("id"), change.c.state.concat("") == DONE)
_FIRST = (
    _CHANGES.add_columns(teaching.c.content.label("taught"))
    .outerjoin(teaching, teaching.c.change_id == change.c.id)
    .where(change.c.run_id == bindparam("run"), change.c.state == DONE)
    .order_by(None)
    .order_by(change.c.id)
    .limit(bindparam("limit"))
)
_SET_STATE = update(change).where(change.c.id.in_(bindparam("ids", expanding=True))).values(state=bindparam("to"))


class SqlJournal:
    def __init__(self, database: Database) -> None:
        self._database = database

    def begin_run(self, kind: RunKind, at: dt.datetime) -> int:
        with self._database.write() as connection:
            statement = insert(run).values(kind=kind, started_at=at.timestamp(), undone=False)
            return int(connection.execute(statement).lastrowid)

    def runs(self, but: Collection[RunKind], limit: int) -> list[Run]:
        standing = select(change.c.run_id, func.count().label("changes"), func.max(change.c.id).label("last"))
        standing = standing.add_columns(func.sum(change.c.documents).label("documents"))
        standing = standing.where(change.c.state == DONE, change.c.action != Action.REVERT)
        each = standing.group_by(change.c.run_id).subquery()
        statement = select(run, each).join(each, each.c.run_id == run.c.id).where(run.c.kind.not_in(but))
        with self._database.read() as connection:
            found = connection.execute(statement.order_by(each.c.last.desc()).limit(limit)).all()
        return [Run(r.id, RunKind(r.kind), rows.moment(r.started_at), r.changes, r.undone, r.documents) for r in found]

    def mark_undone(self, run_id: int) -> None:
        with self._database.write() as connection:
            connection.execute(update(run).where(run.c.id == run_id).values(undone=True))

    def intend(self, changes: Sequence[Change]) -> list[Change]:
        if not changes:
            return []
        with self._database.write() as connection:
            first, targets = (connection.scalar(select(func.max(change.c.id))) or 0) + 1, writing.target_ids(connection)
            numbered = [replace(c, id=key) for key, c in enumerate(changes, first)]
            values = [
                {
                    "id": c.id,
                    "run_id": c.run_id,
                    "target_id": c.target and targets[c.target],
                    "document_id": c.documents[0].id if c.documents else None,
                    "action": c.action,
                    "state": PENDING,
                    "plan": plan_json(c),
                    "documents": c.document_count,
                }
                for c in numbered
            ]
            connection.execute(insert(change), values)
            writing.put_details(connection, {key: details for c in changes for key, details in c.details.items()})
            if taught := [{"change_id": c.id, "content": teaching_json(c.teaching)} for c in numbered if c.teaching]:
                connection.execute(insert(teaching), taught)
        return numbered

    def complete(self, changes: Sequence[Change]) -> None:
        if not changes:
            return
        with self._database.write() as connection:
            writing.put_details(connection, {key: d for c in changes if not c.id for key, d in c.details.items()})
            sources, documents = [s for c in changes for s in c.sources], [d for c in changes for d in c.documents]
            writing.put_records(connection, sources, documents)
            writing.add_attempts(connection, changes)
            connection.execute(_SET_STATE, {"ids": [c.id for c in changes], "to": DONE})
            if reverted := [c.reverts for c in changes if c.reverts]:
                connection.execute(_SET_STATE, {"ids": reverted, "to": REVERTED})

    def abandon(self, intended: Change) -> None:
        with self._database.write() as connection:
            connection.execute(delete(teaching).where(teaching.c.change_id == intended.id))
            connection.execute(delete(change).where(change.c.id == intended.id))
            writing.drop_unclaimed_details(connection, [document.id for document in intended.documents])

    def pending(self) -> list[Change]:
        return self._changes(_PENDING)

    def changes(self, run_id: int) -> list[Change]:
        return self._changes(_CHANGES.where(change.c.state == DONE, change.c.run_id == run_id))

    def first_changes(self, run_id: int, limit: int) -> list[Change]:
        with self._database.read() as connection:
            found = connection.execute(_FIRST, {"run": run_id, "limit": limit}).mappings()
            return [replace(change_from(row), teaching=row["taught"] and teaching_from(row["taught"])) for row in found]

    def changes_to(self, document_id: int) -> list[Change]:
        return self._changes(_TO_DOCUMENT, {"id": document_id})

    def _changes(self, statement: Select[Any], values: dict[str, int] | None = None) -> list[Change]:
        with self._database.read() as connection:
            return [change_from(row) for row in connection.execute(statement, values).mappings()]
