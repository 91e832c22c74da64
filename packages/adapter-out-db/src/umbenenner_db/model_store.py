"""The `ModelStorePort`."""

from decimal import Decimal

from sqlalchemy import func, insert, select

from umbenenner_application.models.records import ModelRequest, Outcome, Tokens, Usage, month_of
from umbenenner_db.database import Database
from umbenenner_db.model_tables import model_request
from umbenenner_db.rows import moment

_PER_EURO = 10**9
asked = model_request.c
_TOKENS = [asked[f"{use}_tokens"] for use in Tokens._fields]


class SqlModelStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, request: ModelRequest, question: str, answer: str | None) -> None:
        row = {
            "sha256": request.sha256,
            "at": request.at.timestamp(),
            "month": month_of(request.at),
            "provider": request.provider,
            "model": request.model,
            **{column.name: count for column, count in zip(_TOKENS, request.tokens, strict=True)},
            "cost": None if request.cost is None else round(request.cost * _PER_EURO),
            "outcome": request.outcome,
            "question": question,
            "answer": answer,
        }
        with self._database.write() as connection:
            connection.execute(insert(model_request), row)

    def answer(self, sha256: str, question: str) -> str | None:
        stored = select(asked.answer).where(asked.sha256 == sha256, asked.question == question)
        with self._database.read() as connection:
            found: str | None = connection.scalar(stored.where(asked.answer.is_not(None)).order_by(asked.id.desc()))
            return found

    def spent(self, month: str) -> Decimal:
        with self._database.read() as connection:
            return _euros(connection.scalar(select(func.sum(asked.cost)).where(asked.month == month))) or Decimal()

    def usage(self) -> list[Usage]:
        group = (asked.month, asked.provider, asked.model)
        sums = (func.count(), func.count(asked.cost), func.sum(asked.cost), *map(func.sum, _TOKENS))
        statement = select(*group, *sums).group_by(*group).order_by(asked.month.desc(), *group[1:])
        with self._database.read() as connection:
            return [
                Usage(month, provider, model, count, Tokens(*tokens), _euros(cost), count - priced)
                for month, provider, model, count, priced, cost, *tokens in connection.execute(statement)
            ]

    def requests_for(self, sha256: str) -> list[ModelRequest]:
        columns = select(asked.at, asked.provider, asked.model, asked.cost, asked.outcome, *_TOKENS)
        with self._database.read() as connection:
            found = connection.execute(columns.where(asked.sha256 == sha256).order_by(asked.id)).all()
        return [
            ModelRequest(sha256, moment(at), provider, model, Tokens(*tokens), _euros(cost), Outcome(outcome))
            for at, provider, model, cost, outcome, *tokens in found
        ]


def _euros(billionths: int | None) -> Decimal | None:
    return None if billionths is None else Decimal(billionths) / _PER_EURO
