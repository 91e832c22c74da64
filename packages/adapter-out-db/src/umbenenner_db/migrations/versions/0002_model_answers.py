"""Each request to a model, with its answer and its cost."""

from alembic import op
from sqlalchemy import Column, Float, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "model_request",
        Column("id", Integer, primary_key=True),
        *(Column(name, Text, nullable=False, index=True) for name in ("sha256", "month")),
        Column("at", Float, nullable=False),
        *(Column(name, Text, nullable=False) for name in ("provider", "model", "outcome", "question")),
        *(Column(f"{use}_tokens", Integer, nullable=False) for use in ("input", "output", "cache_read", "cache_write")),
        Column("cost", Integer),
        Column("answer", Text),
    )
