"""`run`, `--headless` and `retry`."""

from pathlib import Path
from typing import Annotated

import typer

from umbenenner_application.errors import UsageError
from umbenenner_application.language import _
from umbenenner_cli import model_commands
from umbenenner_cli.session import Session, session_of
from umbenenner_domain.reasons import N_

SourceFolder = Annotated[Path | None, typer.Argument(help=N_("The folder with the PDFs. Default: source.folder."))]
TargetFolder = Annotated[Path | None, typer.Argument(help=N_("The folder to file them in. Default: target.folder."))]
DryRun = Annotated[bool, typer.Option("--dry-run", help=N_("Show the names, and touch no folder."))]


def register(app: typer.Typer) -> None:
    app.command(help=N_("Name and file the new PDFs, photos, e-invoices and mails of a folder."))(run)
    app.command(help=N_("Try the failed documents again."))(retry)


def require_both(source: Path | None, target: Path | None) -> None:
    if source and not target:
        raise UsageError(_("Give both folders, the source and the target, or neither."))


def run(
    context: typer.Context,
    source: SourceFolder = None,
    target: TargetFolder = None,
    dry_run: DryRun = False,
    move: Annotated[bool, typer.Option("--move", help=N_("Remove each source once its copy is verified."))] = False,
    again: Annotated[bool, typer.Option("--again", help=N_("Also name the documents that were filed before."))] = False,
    estimate: Annotated[
        bool, typer.Option("--estimate", help=N_("Send nothing; say what the model would cost."))
    ] = False,
) -> int:
    require_both(source, target)
    session = session_of(context)
    session.launcher.expect_documents(session.options)
    from umbenenner_application.runs.contract import RunRequest
    from umbenenner_cli.run_report import report_run

    request = RunRequest(source, target, move=move or None, dry_run=dry_run, again=again)
    if estimate:
        return model_commands.estimate(session, request)
    runs = session.open().runs
    return report_run(session.output, lambda observer: runs.execute(request, observer), dry_run)


def headless(session: Session) -> int:
    from umbenenner_application.runs.contract import RunRequest
    from umbenenner_cli.run_report import report_run

    runs = session.open().runs
    return report_run(session.output, lambda observer: runs.execute(RunRequest(unattended=True), observer))


def retry(context: typer.Context) -> int:
    from umbenenner_cli.run_report import report_run

    session = session_of(context)
    retries = session.open().retry
    return report_run(session.output, lambda observer: retries.execute(observer=observer))
