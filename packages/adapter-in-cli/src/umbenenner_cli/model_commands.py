"""`usage`, `models` and `run --estimate`."""

from decimal import Decimal
from typing import TYPE_CHECKING

import typer

from umbenenner_application.language import _, ngettext
from umbenenner_cli.exit_codes import ExitCode
from umbenenner_cli.session import Session, session_of
from umbenenner_domain.reasons import N_

if TYPE_CHECKING:
    from umbenenner_application.models.records import Estimate, Tokens, Usage
    from umbenenner_application.runs.contract import RunRequest


def register(app: typer.Typer) -> None:
    app.command(help=N_("Show the requests, tokens and cost for each month and model."))(usage)
    app.command(help=N_("List the models that the provider offers."))(models)


def usage(context: typer.Context) -> int:
    from umbenenner_application.models.tariff import euros

    session = session_of(context)
    app, output = session.open(), session.output
    months = app.models.usage()
    for used in months:
        record = {"month": used.month, "provider": used.provider, "model": used.model, "requests": used.requests}
        output.record(record | _spending(used.tokens, used.cost) | {"unpriced_requests": used.unpriced})
    if not months:
        output.say(_("No model has been asked yet."))
        return ExitCode.DONE
    header = [_("Month"), _("Model"), _("Requests"), _("Input tokens"), _("Output tokens"), _("Cache tokens")]
    output.table([*header, _("Cost")], [_row(used) for used in months])
    output.say(_("The monthly budget is {0}.").format(euros(app.settings.ai_budget_monthly)))
    if any(used.unpriced for used in months):
        output.say(_("Where a price is unknown, set ai.price.input and ai.price.output."))
    return ExitCode.DONE


def models(context: typer.Context) -> int:
    session = session_of(context)
    use_cases = session.open().models
    if use_cases.namer is None:
        session.output.say(_("No provider is chosen. Set ai.provider to anthropic or openai."))
    for name in use_cases.list_models():
        session.output.record({"model": name})
        session.output.say(name)
    return ExitCode.DONE


def estimate(session: Session, request: "RunRequest") -> int:
    found = session.open().models.estimate(request)
    if session.launcher.shutdown.requested.is_set():  # the count is incomplete
        return ExitCode.DONE
    counts = {"model": found.model, "documents": found.documents, "requests": found.requests, "stored": found.stored}
    budget = {"budget_left_eur": float(found.budget_left)}
    session.output.record({"estimate": counts | _spending(found.tokens, found.cost) | budget})
    for line in _sentences(found):
        session.output.say(line)
    return ExitCode.DONE


def _sentences(found: "Estimate") -> list[str]:
    from umbenenner_application.models.tariff import euros

    lines = [ngettext("{0} PDF is to be looked at.", "{0} PDFs are to be looked at.", found.documents)]
    lines[0] = lines[0].format(found.documents)
    if found.model is None:
        return [*lines, _("Offline, a run sends nothing and costs nothing.")]
    text = ngettext(
        "A run would send {0} request to {1}, of about {2} tokens. Estimated cost: {3}",
        "A run would send {0} requests to {1}, of about {2} tokens in all. Estimated cost: {3}",
        found.requests,
    )
    lines.append(text.format(found.requests, found.model, sum(found.tokens), euros(found.cost)))
    if found.stored:
        text = ngettext(
            "{0} answer is stored and costs nothing.", "{0} answers are stored and cost nothing.", found.stored
        )
        lines.append(text.format(found.stored))
    if found.obstacle:
        lines.append(_("The run would stop: {0}").format(found.obstacle))
    elif found.cost is None:
        lines.append(_("Where a price is unknown, set ai.price.input and ai.price.output."))
    elif found.cost > found.budget_left:
        lines.append(
            _("Only {0} is left of this month's budget, so the run would stop early.").format(euros(found.budget_left))
        )
    return [*lines, _("Nothing was sent.")]


def _spending(tokens: "Tokens", cost: Decimal | None) -> dict[str, object]:
    counts = {f"{use}_tokens": count for use, count in tokens._asdict().items()}
    return counts | {"cost_eur": None if cost is None else float(cost)}


def _row(used: "Usage") -> list[str]:
    from umbenenner_application.models.tariff import euros

    tokens = used.tokens
    counts = (used.requests, tokens.input, tokens.output, tokens.cache_read + tokens.cache_write)
    partly = used.unpriced and used.cost is not None
    return [used.month, used.model, *map(str, counts), euros(used.cost) + (f" + {euros(None)}" if partly else "")]
