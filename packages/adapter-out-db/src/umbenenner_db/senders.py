"""The `SendersPort`."""

from sqlalchemy import delete, func, insert, select, update

from umbenenner_application.history.records import IN_TARGET, SenderEntry, Status
from umbenenner_db import rows, schema
from umbenenner_db.database import Database
from umbenenner_db.schema import details, document, document_identifier
from umbenenner_domain.senders.knowledge import Identifier, IdentifierKind, Lesson, Sighting

_RECENT_DOCUMENTS = 2000
_LEAST_SENDERS = 3
_FILED = document.c.status.concat("") == Status.FILED
_LATEST_SPELLING = select(document.c.sender).where(_FILED).order_by(document.c.updated_at.desc()).limit(1)
taught = schema.lesson.c


class SqlSenders:
    def __init__(self, database: Database) -> None:
        self._database = database

    def lessons(self) -> list[Lesson]:
        with self._database.read() as connection:
            found = connection.execute(select(schema.lesson).order_by(taught.id)).mappings()
            return [rows.lesson_from(row) for row in found]

    def sightings(self) -> frozenset[Sighting]:
        pairs = func.json_each(taught.identifiers).table_valued("value", joins_implicitly=True)
        values = select(func.json_extract(pairs.c.value, "$[1]")).select_from(schema.lesson, pairs)
        seen = document_identifier.c
        statement = select(seen.kind, seen.value, document.c.sender).join(document).distinct()
        statement = statement.where(seen.value.in_(values), _FILED, document.c.sender.is_not(None))
        with self._database.read() as connection:
            found = connection.execute(statement).all()
        return frozenset(Sighting(Identifier(IdentifierKind(kind), value), sender) for kind, value, sender in found)

    def recurring_recipients(self) -> list[str]:
        latest = select(func.max(document.c.id)).correlate(None).scalar_subquery()
        statement = (
            select(details.c.recipient)
            .join(document)
            .where(details.c.document_id > latest - _RECENT_DOCUMENTS, details.c.recipient.is_not(None), _FILED)
            .group_by(details.c.recipient)
            .having(func.count(document.c.sender_key.distinct()) >= _LEAST_SENDERS)
            .order_by(func.count().desc(), details.c.recipient)
        )
        with self._database.read() as connection:
            return list(connection.scalars(statement))

    def spelling(self, sender: str) -> str | None:
        with self._database.read() as connection:
            found: str | None = connection.scalar(_LATEST_SPELLING.where(document.c.sender_key == rows.key_of(sender)))
            return found

    def all(self) -> list[SenderEntry]:
        # SQLite takes the bare `sender` from the row with the maximum.
        filed = (
            select(document.c.sender_key, document.c.sender, func.count(), func.max(document.c.updated_at))
            .where(document.c.status.concat("").in_(IN_TARGET), document.c.sender.is_not(None))
            .group_by(document.c.sender_key)
        )
        with self._database.read() as connection:
            entries = {key: SenderEntry(name, count, False) for key, name, count, _at in connection.execute(filed)}
            for key, name in connection.execute(select(taught.sender_key, taught.sender).order_by(taught.id)):
                entries[key] = SenderEntry(name, entries[key].documents if key in entries else 0, True)
        return [entries[key] for key in sorted(entries)]

    def rename(self, old: str, lesson: Lesson) -> None:
        row = rows.lesson_row(lesson)
        with self._database.write() as connection:
            theirs = update(schema.lesson).where(taught.sender_key.in_([rows.key_of(old), row["sender_key"]]))
            connection.execute(theirs.values(sender=lesson.sender, sender_key=row["sender_key"]))
            connection.execute(insert(schema.lesson), row)

    def forget(self, sender: str) -> None:
        with self._database.write() as connection:
            connection.execute(delete(schema.lesson).where(taught.sender_key == rows.key_of(sender)))
