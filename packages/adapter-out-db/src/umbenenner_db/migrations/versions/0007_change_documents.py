"""A change says how many documents it is about."""

from alembic import op
from sqlalchemy import Column, Integer

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("change", Column("documents", Integer, nullable=False, server_default="1"))
    op.execute("UPDATE change SET documents = 0 WHERE document_id IS NULL")
