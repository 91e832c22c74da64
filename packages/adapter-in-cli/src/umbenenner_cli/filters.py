"""The options by which `history` and `export` choose documents."""

import datetime as dt
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from umbenenner_application.errors import UsageError
from umbenenner_application.history.records import Query, Status
from umbenenner_application.language import _
from umbenenner_domain.fields import Direction, Kind
from umbenenner_domain.period import Period
from umbenenner_domain.reasons import N_

if TYPE_CHECKING:
    from umbenenner_application.context import ApplicationRunContext

_FROM = N_("Only documents dated then or later: a day, a month (2026-04), a quarter (2026-Q2) or a year.")
_TO = N_("Only documents dated then or earlier. A month, quarter or year counts to its last day.")
_SENDER = N_("Only of this sender. The start of a word of its name will do. May be repeated.")
_INBOX = N_("Only those of this inbox. The main one is called main.")

Statuses = Annotated[list[Status] | None, typer.Option("--status", help=N_("Only these. May be repeated."))]
Year = Annotated[int | None, typer.Option(min=1, max=9999, help=N_("Only documents dated in this year."))]
Since = Annotated[str | None, typer.Option("--from", metavar="DATE", help=_FROM)]
Until = Annotated[str | None, typer.Option("--to", metavar="DATE", help=_TO)]
Kinds = Annotated[list[Kind] | None, typer.Option("--kind", help=N_("Only these. May be repeated."))]
Senders = Annotated[list[str] | None, typer.Option("--sender", help=_SENDER)]
Way = Annotated[Direction | None, typer.Option("--direction", help=N_("Only what you received, or what you wrote."))]
Inbox = Annotated[str | None, typer.Option("--inbox", metavar="NAME", help=_INBOX)]
Client = Annotated[str | None, typer.Option("--concerns", metavar="NAME", help=N_("Only those of this client."))]


def query_of(
    app: "ApplicationRunContext",
    statuses: Sequence[Status] | None,
    year: int | None,
    since: str | None,
    until: str | None,
    kinds: Sequence[Kind] | None,
    senders: Sequence[str] | None,
    direction: Direction | None,
    inbox: str | None,
    client: str | None,
) -> Query:
    query = Query(
        statuses=tuple(statuses or ()),
        kinds=tuple(kinds or ()),
        senders=tuple(name for text in senders or () for name in app.senders.meant_by(text)),
        period=_period(year, since, until),
        direction=direction,
        client=None if client is None else app.history.client_named(client),
    )
    return query if inbox is None else app.history.of_inbox(query, inbox)


def _period(year: int | None, since: str | None, until: str | None) -> Period | None:
    from umbenenner_application.typed_dates import typed_period

    if (year, since, until) == (None, None, None):
        return None
    first, last = Period.of_year(year) if year else Period()
    if since is not None:
        first = max(first, typed_period(since, dt.date.today()).first)
    if until is not None:
        last = min(last, typed_period(until, dt.date.today()).last)
    if first > last:
        raise UsageError(_("The period would start on {0} and end on {1}. Check its dates.").format(first, last))
    return Period(first, last)
