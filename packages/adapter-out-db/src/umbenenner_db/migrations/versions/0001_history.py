"""Documents, the journal, lessons and the search index."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "archive",
        Column("path", Text, primary_key=True),
        Column("mount", Text, nullable=False),
        Column("surveyed", Boolean, nullable=False),
    )
    op.create_table(
        "document",
        Column("id", Integer, primary_key=True),
        *(Column(name, Text, nullable=False, index=True) for name in ("source", "sha256", "status", "source_state")),
        *(Column(name, Text, nullable=False) for name in ("archive", "passwords_tried")),
        *(Column(name, Integer, nullable=False) for name in ("size", "mtime_ns", "failures")),
        Column("updated_at", Float, nullable=False),
        Column("retry_at", Float),
        Column("in_place", Boolean, nullable=False),
        Column("target", Text, index=True),
        *(Column(name, Text) for name in ("date", "sender", "sender_key", "kind", "title", "number")),
        *(Column(name, Text) for name in ("amount", "currency", "concerns", "engine")),
        Column("reasons", JSON, nullable=False),
    )
    op.create_index("ix_document_sender", "document", ["sender_key", "date", "number"])
    op.create_table(
        "details",
        Column("document_id", Integer, ForeignKey("document.id"), primary_key=True),
        Column("recipient", Text),
        Column("naming", JSON, nullable=False),
        Column("text", Text, nullable=False),
    )
    op.create_table(
        "document_identifier",
        Column("document_id", Integer, ForeignKey("document.id"), primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("value", Text, primary_key=True, index=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "run",
        Column("id", Integer, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("started_at", Float, nullable=False),
        Column("undone", Boolean, nullable=False),
    )
    op.create_table(
        "processing_attempt",
        Column("id", Integer, primary_key=True),
        Column("document_id", Integer, ForeignKey("document.id"), nullable=False, index=True),
        Column("run_id", Integer, ForeignKey("run.id"), nullable=False),
        Column("at", Float, nullable=False),
        Column("status", Text, nullable=False),
        Column("engine", Text),
        Column("reasons", JSON, nullable=False),
    )
    op.create_table(
        "change",
        Column("id", Integer, primary_key=True),
        Column("run_id", Integer, ForeignKey("run.id"), nullable=False),
        Column("document_id", Integer, ForeignKey("document.id"), nullable=False, index=True),
        Column("action", Text, nullable=False),
        Column("state", Text, nullable=False),
        Column("plan", JSON, nullable=False),
    )
    op.create_index("ix_change_state", "change", ["state", "run_id"])
    op.create_table(
        "lesson",
        Column("id", Integer, primary_key=True),
        Column("change_id", Integer, ForeignKey("change.id"), index=True),
        Column("sender", Text, nullable=False),
        Column("sender_key", Text, nullable=False),
        Column("date_label", Text),
        Column("identifiers", JSON, nullable=False),
    )
    # Short prefixes match nearly everything, and need an index of their own for searching as you type.
    op.execute(
        "CREATE VIRTUAL TABLE search USING fts5(words, detail=none, columnsize=0, tokenize=ascii, prefix='1 2 3 4')"
    )
