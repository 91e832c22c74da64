import datetime as dt
from contextlib import closing
from dataclasses import replace
from decimal import Decimal

import pytest

from umbenenner_application.models.records import ModelRequest, Outcome, Tokens, Usage
from umbenenner_db.database import Database
from umbenenner_db.model_store import SqlModelStore

# Still March in UTC.
APRIL = dt.datetime(2026, 4, 1, 0, 30, tzinfo=dt.timezone(dt.timedelta(hours=2)))
REQUEST = ModelRequest("a", APRIL, "openai", "small", Tokens(1, 2, 3, 4), Decimal("0.0001125"), Outcome.ANSWERED)


@pytest.fixture
def store(tmp_path):
    with closing(Database(tmp_path / "history.sqlite")) as database:
        yield SqlModelStore(database)


def test_the_latest_answer_to_the_same_question_about_the_same_bytes_is_found(store):
    failed = replace(REQUEST, cost=None, outcome=Outcome.CUT_OFF)
    for request, answer in ((REQUEST, "first"), (REQUEST, "second"), (failed, None)):
        store.add(request, "question", answer)
    assert store.answer("a", "question") == "second"
    assert (store.answer("a", "other"), store.answer("b", "question")) == (None, None)
    assert (store.requests_for("a"), store.requests_for("b")) == ([REQUEST, REQUEST, failed], [])


def test_usage_is_summed_by_the_users_month_and_by_model_and_unknown_is_not_zero(store):
    march = replace(REQUEST, at=APRIL - dt.timedelta(hours=1))
    for request in (march, REQUEST, REQUEST, replace(REQUEST, cost=None), replace(REQUEST, model="own", cost=None)):
        store.add(request, "question", None)
    assert store.usage() == [
        Usage("2026-04", "openai", "own", 1, Tokens(1, 2, 3, 4), None, 1),
        Usage("2026-04", "openai", "small", 3, Tokens(3, 6, 9, 12), Decimal("0.000225"), 1),
        Usage("2026-03", "openai", "small", 1, Tokens(1, 2, 3, 4), Decimal("0.0001125"), 0),
    ]
    assert (store.spent("2026-04"), store.spent("2026-05")) == (Decimal("0.000225"), 0)
