"""The table of model requests. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import Column, Float, Integer, Table, Text

from umbenenner_db.schema import metadata

# `month` is by the user's time zone. `cost` is in billionths of a euro, so that sums are exact; NULL is unknown.
model_request = Table(
    "model_request",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("sha256", Text, nullable=False, index=True),
    Column("at", Float, nullable=False),
    Column("month", Text, nullable=False, index=True),
    Column("provider", Text, nullable=False),
    Column("model", Text, nullable=False),
    Column("input_tokens", Integer, nullable=False),
    Column("output_tokens", Integer, nullable=False),
    Column("cache_read_tokens", Integer, nullable=False),
    Column("cache_write_tokens", Integer, nullable=False),
    Column("cost", Integer),
    Column("outcome", Text, nullable=False),
    Column("question", Text, nullable=False),
    Column("answer", Text),
)
