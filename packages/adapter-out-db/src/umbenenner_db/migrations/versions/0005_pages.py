"""Text is kept page by page. Every document is due to be read. The index starts empty, for `Database` to fill."""

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Integer, LargeBinary, Text

revision = "0005"
down_revision = "0004"

_SMALL_AND_QUICK = "detail=none, columnsize=0, tokenize=ascii, prefix='3 4'"


def upgrade() -> None:
    op.create_table(
        "transcript",
        Column("document_id", Integer, primary_key=True),
        Column("state", Text, nullable=False, index=True),
        Column("unread", JSON),
        Column("indexed", Boolean, nullable=False),
    )
    op.create_table(
        "page",
        Column("document_id", Integer, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("text", Text, nullable=False),
    )
    op.create_table(
        "layer",
        Column("document_id", Integer, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("words", LargeBinary, nullable=False),
    )
    op.add_column("filed_file", Column("bare_sha256", Text))
    op.add_column("filed_file", Column("bare_size", Integer))
    op.execute("CREATE INDEX ix_filed_file_bare ON filed_file (bare_sha256) WHERE bare_sha256 IS NOT NULL")
    op.create_table("flag", Column("name", Text, primary_key=True))
    op.execute("INSERT INTO transcript SELECT id, 'due', NULL, 1 FROM document")
    op.execute(
        "INSERT INTO page (document_id, number, text) SELECT document_id, 0, text FROM details "
        "WHERE text != '' AND document_id IN (SELECT id FROM document)"
    )
    op.execute("DROP TABLE search")
    op.execute(f"CREATE VIRTUAL TABLE search USING fts5(names, text, {_SMALL_AND_QUICK})")
