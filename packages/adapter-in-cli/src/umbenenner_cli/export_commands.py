"""`export`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from umbenenner_cli import filters
from umbenenner_cli.exit_codes import ExitCode
from umbenenner_cli.session import session_of
from umbenenner_domain.reasons import N_


def register(app: typer.Typer) -> None:
    app.command(help=N_("Write the history to an .xlsx or .csv file, or the PDFs with a table to a .zip."))(export)


def export(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help=N_("The file to write."))],
    status: filters.Statuses = None,
    year: filters.Year = None,
    since: filters.Since = None,
    until: filters.Until = None,
    kind: filters.Kinds = None,
    sender: filters.Senders = None,
    direction: filters.Way = None,
    inbox: filters.Inbox = None,
    concerns: filters.Client = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help=N_("Replace the file if it exists."))] = False,
) -> int:
    session = session_of(context)
    app = session.open()
    query = filters.query_of(app, status, year, since, until, kind, sender, direction, inbox, concerns)
    report = app.export.execute(file, query, overwrite)
    session.output.record(asdict(report) | {"file": file.absolute()})
    for line in (report.written(), *report.cautions()):
        session.output.say(line)
    return ExitCode.DOCUMENT_FAILED if report.missing else ExitCode.DONE
