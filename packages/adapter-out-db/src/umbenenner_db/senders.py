"""The `SendersPort`."""

import json
from collections.abc import Collection

from sqlalchemy import and_, bindparam, func, or_, select

from umbenenner_application.history.ports import Addressed, Taught
from umbenenner_application.history.records import Status
from umbenenner_db import rows
from umbenenner_db.change_json import teaching_from
from umbenenner_db.database import Database
from umbenenner_db.journal import DONE
from umbenenner_db.schema import change, details, document, document_identifier, run, target, teaching
from umbenenner_domain.senders.knowledge import Identifier, IdentifierKind, Sighting

_status = document.c.status.concat("")  # nearly every row has the wanted one, so its index would only be in the way
_STUDIED = and_(target.c.id == change.c.target_id, change.c.document_id.is_(None))
_NAMED = document.c.sender.is_not(None)
# Here and in `counts`, SQLite takes the bare `sender` from the row with the minimum.
_FIRST = select(document.c.sender, func.min(document.c.id + 0))
_FIRST = _FIRST.where(document.c.sender_key == bindparam("key"), _status == bindparam("status"))


class SqlSenders:
    def __init__(self, database: Database) -> None:
        self._database = database

    def teachings(self) -> list[Taught]:
        statement = select(teaching.c.content, run.c.id, run.c.undone, target.c.path).select_from(
            teaching.outerjoin(change).outerjoin(run).outerjoin(target, _STUDIED)
        )
        statement = statement.where(or_(change.c.id.is_(None), change.c.state == DONE)).order_by(teaching.c.id)
        with self._database.read() as connection:
            found = connection.execute(statement).all()
        return [
            Taught(teaching_from(content), run_id, bool(undone), rows.maybe(rows.folder, studied))
            for content, run_id, undone, studied in found
        ]

    def sightings(self, identifiers: Collection[Identifier], status: Status) -> frozenset[Sighting]:
        values = func.json_each(json.dumps([value for _kind, value in identifiers])).table_valued("value")
        seen = document_identifier.c
        statement = select(seen.kind, seen.value, document.c.sender).join(document, document.c.id == seen.document_id)
        statement = statement.where(seen.value.in_(select(values.c.value)), _status == status, _NAMED).distinct()
        with self._database.read() as connection:
            found = connection.execute(statement).all()
        sightings = (Sighting(Identifier(IdentifierKind(kind), value), sender) for kind, value, sender in found)
        return frozenset(sighting for sighting in sightings if sighting.identifier in identifiers)

    def addressed(self, status: Status, latest: int) -> list[Addressed]:
        last = select(func.max(document.c.id)).correlate(None).scalar_subquery()
        statement = select(details.c.recipient, document.c.sender).join(
            document, document.c.id == details.c.document_id
        )
        statement = statement.where(document.c.id > last - latest, details.c.recipient.is_not(None))
        with self._database.read() as connection:
            return [Addressed(*row) for row in connection.execute(statement.where(_status == status, _NAMED))]

    def first_spelling(self, sender: str, status: Status) -> str | None:
        with self._database.read() as connection:
            found: str | None = connection.scalar(_FIRST, {"key": rows.key_of(sender), "status": status})
            return found

    def counts(self, statuses: Collection[Status]) -> list[tuple[str, int]]:
        statement = select(document.c.sender, func.count(), func.min(document.c.id)).group_by(document.c.sender_key)
        with self._database.read() as connection:
            found = connection.execute(statement.where(_status.in_(list(statuses)), _NAMED)).all()
        return [(name, count) for name, count, _first in found]
