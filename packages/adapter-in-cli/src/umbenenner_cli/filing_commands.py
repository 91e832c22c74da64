"""`correct`, `discard`, `rename` and `undo`: the commands that change what is filed."""

import datetime as dt
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from umbenenner_application.language import _
from umbenenner_cli.run_commands import DryRun
from umbenenner_cli.session import session_of
from umbenenner_domain.fields import Direction, Kind
from umbenenner_domain.reasons import N_

FiledPdf = Annotated[Path, typer.Argument(help=N_("The filed PDF, or its source."))]


def register(app: typer.Typer) -> None:
    app.command(help=N_("Confirm or change the name of a filed PDF, and learn from it."))(correct)
    app.command(help=N_("Move a filed PDF to the recycle bin. Its source is not filed again."))(discard)
    app.command(help=N_("Apply the current template to what is filed."))(rename)
    app.command(help=N_("Take back a run, or any other change."))(undo)


def correct(
    context: typer.Context,
    file: FiledPdf,
    date: Annotated[str | None, typer.Option(help=N_("2026-03-14 or 14.03.2026. Empty: none."))] = None,
    sender: Annotated[str | None, typer.Option(help=N_("The sender, as it is to be spelled."))] = None,
    title: Annotated[str | None, typer.Option(help=N_("The title."))] = None,
    kind: Annotated[Kind | None, typer.Option(help=N_("The kind of document."))] = None,
    concerns: Annotated[str | None, typer.Option(help=N_("The client or family member."))] = None,
    direction: Annotated[
        Direction | None, typer.Option(help=N_("out: you wrote it, and the sender is its recipient."))
    ] = None,
) -> None:
    from umbenenner_application.typed_dates import typed_date
    from umbenenner_cli.documents import show_document

    session = session_of(context)
    given = {"sender": sender, "title": title, "kind": kind, "concerns": concerns, "direction": direction}
    changes: dict[str, Any] = {name: value for name, value in given.items() if value is not None}
    if date is not None:
        changes["date"] = typed_date(date, dt.date.today())
    app = session.open()
    document = app.history.find(file)
    result = app.correct.execute(document.id, replace(document.fields, **changes))
    show_document(session.output, result.items[0].after)
    session.output.say(_("To take this back: pdf-umbenenner undo {0}").format(result.run_id))


def discard(context: typer.Context, file: FiledPdf) -> None:
    from umbenenner_application.wording import discarded_text
    from umbenenner_cli.documents import show_document

    session = session_of(context)
    app, output = session.open(), session.output
    result, kept = app.discard.execute(app.history.find(file).id)
    show_document(output, result.items[0].after)
    output.say(discarded_text(kept))
    output.say(_("To take this back: pdf-umbenenner undo {0}").format(result.run_id))


def rename(context: typer.Context, dry_run: DryRun = False) -> None:
    from umbenenner_cli.revision_report import report_revisions

    session = session_of(context)
    renaming = session.open().rename
    tally = _("Would be renamed: {0}.") if dry_run else _("Renamed: {0}.")
    result = report_revisions(session.output, lambda progress: renaming.execute(dry_run, progress=progress), tally)
    if result.run_id:
        session.output.say(_("To take this back: pdf-umbenenner undo {0}").format(result.run_id))


def undo(
    context: typer.Context,
    run: Annotated[
        int | None, typer.Argument(min=1, max=2**62, help=N_("The run's number. Default: the last."))
    ] = None,
    show: Annotated[bool, typer.Option("--list", help=N_("List the runs that can be taken back."))] = False,
) -> None:
    from umbenenner_cli.revision_report import report_revisions

    session = session_of(context)
    output, undoing = session.output, session.open().undo
    if show:
        rows = []
        for one in undoing.runs():
            started, first = one.started_at.isoformat(timespec="seconds"), "".join(undoing.deeds(one.id, 1))
            record = {"run": one.id, "command": one.kind, "started": started, "documents": one.documents}
            output.record(record | {"first": first})
            rows.append((str(one.id), f"{one.started_at:%Y-%m-%d %H:%M}", one.kind, str(one.documents), first))
        output.table((_("Run"), _("Time"), _("Command"), _("Documents"), _("First change")), rows)
        return
    result = report_revisions(output, lambda progress: undoing.execute(run, progress), _("Taken back: {0}."))
    if result.run_id is None:
        output.say(_("There is no run to take back."))
