"""What a run would cost. The documents are read as a run reads them, and nothing is sent or changed."""

from collections.abc import Iterator
from contextlib import closing
from decimal import Decimal

from umbenenner_application.models.adviser import known_senders
from umbenenner_application.models.consultant import Consultant
from umbenenner_application.models.records import Estimate, Tokens
from umbenenner_application.models.tariff import likely_input
from umbenenner_application.reading.ports import Examination
from umbenenner_application.runs.backlog import Backlog, take_stock
from umbenenner_application.runs.contract import RunRequest
from umbenenner_application.runs.conveyor import Conveyor
from umbenenner_application.runs.examiner import Examiner
from umbenenner_application.runs.intake import Intake
from umbenenner_application.runs.route import Route, plan_route
from umbenenner_application.workbench import Workbench

_USUAL_OUTPUT = 60  # tokens, until this model has a history


def estimate(bench: Workbench, consultant: Consultant | None, request: RunRequest) -> Estimate:
    """Raises what a run raises where it cannot begin."""
    with bench.guard.hold():
        route = plan_route(bench, request)
        backlog = take_stock(bench, route)
        if consultant is None:
            return Estimate(None, len(backlog.due), 0, 0, Tokens(), Decimal(), bench.settings.ai_budget_monthly)
        known, model, output = known_senders(bench.senders), consultant.endpoint.model, _usual_output(consultant)
        stored, asked = 0, []
        for sha256, examination in _examined(bench, route, backlog):
            if consultant.wants(examination):
                if consultant.stored(sha256):
                    stored += 1
                else:
                    asked.append(Tokens(likely_input(consultant.prompt(examination, known)), output))
    # One by one, since a large request has dearer tokens than many small ones.
    costs = [consultant.tariff.cost(model, tokens) for tokens in asked]
    cost = None if None in costs else sum(filter(None, costs), Decimal())
    tokens = Tokens(sum(each.input for each in asked), len(asked) * output)
    return Estimate(model, len(backlog.due), len(asked), stored, tokens, cost, consultant.budget().left())


def _examined(bench: Workbench, route: Route, backlog: Backlog) -> Iterator[tuple[str, Examination]]:
    examiner = Examiner(bench, None, route.request.unattended)
    conveyor = Conveyor(Intake(bench, route, backlog), examiner, bench.guard.stopping.is_set)
    with closing(conveyor.batches(iter(backlog.due))) as batches:
        for batch in batches:
            yield from ((job.document.sha256, job.examined.result()) for job in batch if job.examined and not job.fault)
    if conveyor.problem:
        raise conveyor.problem


def _usual_output(consultant: Consultant) -> int:
    """A model that thinks writes many times the answer."""
    latest = next((usage for usage in consultant.store.usage() if usage.model == consultant.endpoint.model), None)
    return latest.tokens.output // latest.requests if latest else _USUAL_OUTPUT
