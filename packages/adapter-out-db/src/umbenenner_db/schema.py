"""The tables. A change here needs a migration in `migrations/versions`."""

import os

from sqlalchemy import JSON, Boolean, Column, Dialect, Float, ForeignKey, Index, Integer, MetaData, Table, Text
from sqlalchemy.types import TypeDecorator


class PathText(TypeDecorator[str]):
    """A path as text or, where it is not valid Unicode, as its bytes."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | bytes | None:
        return value if value is None or value.isprintable() else os.fsencode(value)

    def process_result_value(self, value: str | bytes | None, dialect: Dialect) -> str | None:
        return os.fsdecode(value) if isinstance(value, bytes) else value


metadata = MetaData()

archive = Table(
    "archive",
    metadata,
    Column("path", PathText, primary_key=True),
    Column("mount", PathText, nullable=False),
    Column("surveyed", Boolean, nullable=False),
)

# Times are seconds since the epoch. Dates are ISO text, and amounts are decimal text.
document = Table(
    "document",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("archive", PathText, nullable=False),
    Column("source", PathText, nullable=False, index=True),
    Column("size", Integer, nullable=False),
    Column("mtime_ns", Integer, nullable=False),
    Column("sha256", Text, nullable=False, index=True),
    Column("status", Text, nullable=False, index=True),
    Column("updated_at", Float, nullable=False),
    Column("target", PathText, index=True),
    Column("date", Text),
    Column("sender", Text),
    Column("sender_key", Text),
    Column("kind", Text),
    Column("title", Text),
    Column("number", Text),
    Column("amount", Text),
    Column("currency", Text),
    Column("concerns", Text),
    Column("engine", Text),
    Column("reasons", JSON, nullable=False),
    Column("source_state", Text, nullable=False, index=True),
    Column("failures", Integer, nullable=False),
    Column("retry_at", Float),
    Column("passwords_tried", Text, nullable=False),
    Column("in_place", Boolean, nullable=False),
    Index("ix_document_sender", "sender_key", "date", "number"),
)

details = Table(
    "details",
    metadata,
    Column("document_id", ForeignKey("document.id"), primary_key=True),
    Column("recipient", Text),
    Column("naming", JSON, nullable=False),
    Column("text", Text, nullable=False),
)

document_identifier = Table(
    "document_identifier",
    metadata,
    Column("document_id", ForeignKey("document.id"), primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("value", Text, primary_key=True, index=True),
    sqlite_with_rowid=False,
)

run = Table(
    "run",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("started_at", Float, nullable=False),
    Column("undone", Boolean, nullable=False),
)

processing_attempt = Table(
    "processing_attempt",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("document_id", ForeignKey("document.id"), nullable=False, index=True),
    Column("run_id", ForeignKey("run.id"), nullable=False),
    Column("at", Float, nullable=False),
    Column("status", Text, nullable=False),
    Column("engine", Text),
    Column("reasons", JSON, nullable=False),
)

# The journal. `state` is pending, done or reverted; `plan` holds the paths and the document before and after.
change = Table(
    "change",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("run_id", ForeignKey("run.id"), nullable=False),
    Column("document_id", ForeignKey("document.id"), nullable=False, index=True),
    Column("action", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("plan", JSON, nullable=False),
    Index("ix_change_state", "state", "run_id"),
)

lesson = Table(
    "lesson",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("change_id", ForeignKey("change.id"), index=True),
    Column("sender", Text, nullable=False),
    Column("sender_key", Text, nullable=False),
    Column("date_label", Text),
    Column("identifiers", JSON, nullable=False),
)
