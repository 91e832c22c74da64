"""`adopt`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from umbenenner_application.language import _
from umbenenner_cli.exit_codes import ExitCode
from umbenenner_cli.output import Output
from umbenenner_cli.session import session_of
from umbenenner_domain.reasons import N_

if TYPE_CHECKING:
    from umbenenner_application.adopting.use_case import Adoption

_COUNTS = ("adopted", "known", "changed", "removed", "left")


def register(app: typer.Typer) -> None:
    app.command(help=N_("Take an existing archive into the history, and learn from it. Nothing in it changes."))(adopt)


def adopt(
    context: typer.Context,
    folder: Annotated[
        Path | None, typer.Argument(help=N_("The folder with your PDFs. Default: target.folder."))
    ] = None,
) -> int:
    session = session_of(context)
    adopting, output = session.open().adopt, session.output
    with output.progress(_("Adopting")) as progress:
        adoption = adopting.execute(folder, progress)
    _print_records(output, adoption)
    _print_lines(output, adoption)
    if adoption.problem:
        raise adoption.problem
    return ExitCode.DOCUMENT_FAILED if adoption.unread else ExitCode.DONE


def _print_records(output: Output, adoption: "Adoption") -> None:
    from umbenenner_domain.habits.titles import title_patterns

    for path, why in adoption.unread:
        output.record({"source": path, "status": "failed", "reasons": [why.text()], "reason_codes": [why.code]})
    for misdated in adoption.misdated:
        output.record({"source": misdated.path, "date": misdated.date, "date_in_name": misdated.other})
    for redated in adoption.redated:
        output.record({"source": redated.path, "date": redated.date, "date_on_page": redated.other})
    for lesson, files in adoption.learned:
        titles = title_patterns(lesson.titles)
        output.record({"sender": lesson.sender, "documents": files, "folder": lesson.folder, "titles": titles})
    counts = {name: getattr(adoption, name) for name in _COUNTS}
    output.record({"summary": counts | {"failed": len(adoption.unread), "senders": len(adoption.learned)}})


def _print_lines(output: Output, adoption: "Adoption") -> None:
    from umbenenner_application.adopting.account import adoption_text, learned_rows
    from umbenenner_cli.documents import show_row

    for path, why in adoption.unread:
        show_row(output, (_("not read"), "red"), str(Path(path).relative_to(adoption.folder)), "", (why,))
    if adoption.learned:
        output.table((_("Sender"), _("Documents"), _("Folder"), _("Titles")), learned_rows(adoption))
    if adoption.learned or adoption.unread:
        output.say()
    tally, *notes = adoption_text(adoption)
    output.say((tally, "bold"))
    for note in notes:
        output.say(note)
    if adoption.learned:
        output.say(_("To change a folder: pdf-umbenenner senders folder SENDER PATH"))
    if adoption.run_id:
        output.say(_("To take this back: pdf-umbenenner undo {0}").format(adoption.run_id))
