"""The tables. A change here needs a migration in `migrations/versions`."""

import os

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Dialect,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)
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

target = Table(
    "target",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("path", PathText, nullable=False, unique=True),
    Column("mount", PathText, nullable=False),
    Column("missed", Boolean, nullable=False),
)

inbox = Table(
    "inbox",
    metadata,
    Column("path", PathText, primary_key=True),
    Column("mount", PathText, nullable=False),
)

# Times are seconds since the epoch. Dates are ISO text, and amounts are decimal text.
source = Table(
    "source",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("target_id", ForeignKey("target.id"), nullable=False),
    Column("inbox", PathText),
    Column("path", PathText, nullable=False, index=True),
    Column("size", Integer, nullable=False),
    Column("mtime_ns", Integer, nullable=False),
    Column("seen_at", Float, nullable=False),
    Column("updated_at", Float, nullable=False),
    Column("sha256", Text, nullable=False, index=True),
    Column("status", Text, nullable=False, index=True),
    Column("presence", Text, nullable=False, index=True),
    Column("reasons", JSON, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("retry_at", Float),
    Column("passwords_tried", Text, nullable=False),
)

# A source has any number of these. `pages` are those of the source or, with a `member`, of that attachment.
document = Table(
    "document",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("source_id", ForeignKey("source.id"), nullable=False, index=True),
    Column("status", Text, nullable=False, index=True),
    Column("updated_at", Float, nullable=False),
    Column("engine", Text),
    Column("reasons", JSON, nullable=False),
    Column("confidence", Float),
    Column("pages", JSON(none_as_null=True)),
    Column("member", Integer, nullable=False, server_default="0"),
    Column("cuts", JSON(none_as_null=True)),
    Column("left_out", JSON(none_as_null=True)),
    Column("date", Text),
    Column("sender", Text),
    Column("kind", Text),
    Column("title", Text),
    Column("number", Text),
    Column("amount", Text),
    Column("currency", Text),
    Column("concerns", Text),
    Column("direction", Text, nullable=False),
    Column("sender_key", Text),
    Column("net", Text),
    Column("vat", Text),
    Column("due", Text),
    Index("ix_document_sender", "sender_key", "date", "number"),
)

# `role` is `pdf` for a document's one PDF, `companion` for a file beside that, and `original` for a source's own
# bytes, which belong to no document. `path` is relative to the source's target, with forward slashes.
filed_file = Table(
    "filed_file",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("source_id", ForeignKey("source.id"), nullable=False),
    Column("document_id", ForeignKey("document.id")),
    Column("role", Text, nullable=False),
    Column("path", PathText, nullable=False, index=True),
    Column("sha256", Text, nullable=False, index=True),
    Column("size", Integer, nullable=False),
    Column("by_hand", Boolean, nullable=False),
    Column("bare_sha256", Text),
    Column("bare_size", Integer),
    Index("ix_filed_file_bare", "bare_sha256", sqlite_where=text("bare_sha256 IS NOT NULL")),
    Index("ix_filed_file_pdf", "document_id", unique=True, sqlite_where=text("role = 'pdf'")),
    Index("ix_filed_file_others", "source_id", sqlite_where=text("role != 'pdf'")),
)

# Details are stored with the intent to file, so their document may not exist yet.
details = Table(
    "details",
    metadata,
    Column("document_id", Integer, primary_key=True),
    Column("recipient", Text),
    Column("page_count", Integer),
    Column("naming", JSON, nullable=False),
    Column("text", Text, nullable=False),
)

# How far a document's text has been read. `unread` lists pages, and is NULL for all. `indexed` says that the search
# has the text as it is stored. Like details, these two tables are written before their document exists.
transcript = Table(
    "transcript",
    metadata,
    Column("document_id", Integer, primary_key=True),
    Column("state", Text, nullable=False, index=True),
    Column("unread", JSON(none_as_null=True)),
    Column("indexed", Boolean, nullable=False),
)

page = Table(
    "page",
    metadata,
    Column("document_id", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("text", Text, nullable=False),
)

# The words of a scanned page with their places, until its PDF has them.
layer = Table(
    "layer",
    metadata,
    Column("document_id", Integer, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("words", LargeBinary, nullable=False),
)

# What the user has switched on.
flag = Table("flag", metadata, Column("name", Text, primary_key=True))

document_identifier = Table(
    "document_identifier",
    metadata,
    Column("document_id", Integer, primary_key=True),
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
    Column("source_id", ForeignKey("source.id"), nullable=False, index=True),
    Column("run_id", ForeignKey("run.id"), nullable=False),
    Column("at", Float, nullable=False),
    Column("status", Text, nullable=False),
    Column("engine", Text),
    Column("reasons", JSON, nullable=False),
)

# The journal. `state` is pending, done or reverted. `plan` holds the steps and the records, with each path that
# lies in the target relative to it. `document_id` is that of the first document, which may not exist yet.
change = Table(
    "change",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("run_id", ForeignKey("run.id"), nullable=False),
    Column("target_id", ForeignKey("target.id")),
    Column("document_id", Integer, index=True),
    Column("action", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("plan", JSON, nullable=False),
    Column("documents", Integer, nullable=False, server_default="1"),
    Index("ix_change_state", "state", "run_id"),
)

# A teaching counts while its change stands. One without a change is a merge from before those could be undone.
teaching = Table(
    "teaching",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("change_id", ForeignKey("change.id"), index=True),
    Column("content", JSON, nullable=False),
)
