"""`history`."""

from dataclasses import replace
from itertools import islice
from typing import Annotated

import typer

from umbenenner_application.language import _
from umbenenner_cli import filters
from umbenenner_cli.session import session_of
from umbenenner_domain.reasons import N_

_SHOWN = 50
_PORTION = 500


def register(app: typer.Typer) -> None:
    app.command(help=N_("List the documents, newest first, or search every page of them."))(history)


def history(
    context: typer.Context,
    words: Annotated[list[str] | None, typer.Argument(help=N_("Sought in names, fields and text."))] = None,
    status: filters.Statuses = None,
    year: filters.Year = None,
    since: filters.Since = None,
    until: filters.Until = None,
    kind: filters.Kinds = None,
    sender: filters.Senders = None,
    direction: filters.Way = None,
    inbox: filters.Inbox = None,
    concerns: filters.Client = None,
    limit: Annotated[
        int | None, typer.Option(min=1, help=N_("At most so many. Default: 50; with --json, all."))
    ] = None,
) -> None:
    from umbenenner_application.wording import unread_text
    from umbenenner_cli.documents import show_hit

    session = session_of(context)
    output, app = session.output, session.open()
    query = filters.query_of(app, status, year, since, until, kind, sender, direction, inbox, concerns)
    most = limit or (None if output.json else _SHOWN)
    found = app.search.every(replace(query, words=" ".join(words or ()), limit=min(most or _PORTION, _PORTION) + 1))
    count = 0
    for hit in islice(found, most):
        show_hit(output, hit)
        count += 1
    if not count:
        output.say(_("No document was found."))
    elif next(found, None):
        text = (
            _("These are the best {0}. --limit shows more.")
            if words
            else _("These are the newest {0}. --limit shows more.")
        )
        output.say(text.format(count))
    if words and (unread := app.search.unread()):
        tell = output.complain if output.json else output.say
        tell(unread_text(unread) + " " + _("The command index reads them."))
