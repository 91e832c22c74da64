"""What a run would cost. Nothing is sent or changed."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING

from umbenenner_application.errors import Unavailable
from umbenenner_application.models.ports import SenderNames
from umbenenner_application.models.records import Estimate, Tokens
from umbenenner_application.models.tariff import likely_input
from umbenenner_application.runs.contract import RunRequest, Survey
from umbenenner_domain.model.prompt import KnownSenders

if TYPE_CHECKING:
    from umbenenner_application.models.client import ModelClient

Surveyor = Callable[[RunRequest], AbstractContextManager[Survey]]

_USUAL_OUTPUT = 60  # tokens, until this model has a history


@dataclass(frozen=True)
class EstimateUseCase:
    """`client` is None for offline."""

    client: "ModelClient | None"
    survey: Surveyor
    sender_names: SenderNames
    monthly_budget: Decimal

    def execute(self, request: RunRequest) -> Estimate:
        """Raises what a run raises where it cannot begin."""
        with self.survey(request) as survey:
            if self.client is None:
                return Estimate(None, survey.due, 0, 0, Tokens(), Decimal(), self.monthly_budget)
            return _estimate(self.client, survey, KnownSenders(self.sender_names()))


def _estimate(client: "ModelClient", survey: Survey, known: KnownSenders) -> Estimate:
    model, output = client.endpoint.model, _usual_output(client)
    stored, asked = 0, []
    for sha256, examination in survey.examined:
        if client.wants(examination):
            if client.stored(sha256):
                stored += 1
            else:
                asked.append(Tokens(likely_input(client.prompt(examination, known)), output))
    # One by one, since a large request has dearer tokens than many small ones.
    costs = [client.tariff.cost(model, tokens) for tokens in asked]
    cost = None if None in costs else sum(filter(None, costs), Decimal())
    tokens = Tokens(sum(each.input for each in asked), len(asked) * output)
    obstacle = _obstacle(client) if asked else None
    return Estimate(model, survey.due, len(asked), stored, tokens, cost, client.budget().left(), obstacle)


def _obstacle(client: "ModelClient") -> str | None:
    """By the run's own checks, on the shortest request that it could send."""
    try:
        most = client.most_cost(client.sample)
    except Unavailable as unpriced:
        return str(unpriced)
    budget = client.budget()
    return str(budget.used_up()) if budget.reserve(most) is None else None


def _usual_output(client: "ModelClient") -> int:
    """A model that thinks writes many times the answer."""
    latest = next((usage for usage in client.store.usage() if usage.model == client.endpoint.model), None)
    return latest.tokens.output // latest.requests if latest and latest.tokens.output else _USUAL_OUTPUT
