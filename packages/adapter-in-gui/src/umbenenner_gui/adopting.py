"""Adopt an existing archive, and tell what came of it."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from umbenenner_application.adopting.account import adoption_text, learned_rows
from umbenenner_application.adopting.use_case import Adoption
from umbenenner_application.language import _
from umbenenner_application.runs.skipping import Skipped
from umbenenner_application.settings.value_types import with_own_fields
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.dialogs import Dialog, choose_folder
from umbenenner_gui.widgets.notices import Banner
from umbenenner_gui.widgets.parts import card, column, label
from umbenenner_gui.widgets.table import Table
from umbenenner_gui.wording import inside, plain, reason_text

_LISTED = 1000


def choose_folder_to_adopt(session: Session, parent: QWidget) -> None:
    start = str(session.app.settings.target_folder or "")
    choose_folder(parent, _("Adopt existing PDFs …"), start, lambda folder: adopt(session, parent, folder))


def adopt(
    session: Session, parent: QWidget, folder: Path | None = None, then: Callable[[], object] = lambda: None
) -> None:
    """By default the archive. `then` follows only if all of it was reached."""
    job = session.job(_("Adopting:"))

    def adopted(adoption: Adoption) -> None:
        _report(parent, adoption)
        if not (adoption.left or adoption.problem):
            then()

    session.revise(job.around(lambda: session.app.adopt.execute(folder, job.reach, job.cancel)), adopted)


def _report(parent: QWidget, adoption: Adoption) -> None:
    def why_unread(file: Skipped) -> list[str]:
        path, reason = file
        return [inside(Path(path), adoption.folder), reason_text(reason)]

    columns = {_("Sender"): 0, _("Documents"): 12, _("Folder"): 0, _("Titles"): 0}
    learned: Table[tuple[str, ...]] = Table(_("Learned"), columns, lambda row: list(map(with_own_fields, row)))
    learned.show_all(learned_rows(adoption)[:_LISTED])
    unread = Table(_("Left alone"), {_("Document"): 36, _("Reason"): 0}, why_unread)
    unread.show_all(adoption.unread[:_LISTED])
    sheets = [card(column(table, margin=6)) for table in (learned, unread) if table.values]
    lists, problem = column(*sheets) if sheets else column(None), Banner("bad")
    dialog = Dialog(parent, _("Your existing PDFs"))
    body = column(problem, label("\n".join(adoption_text(adoption))), lists, grow=lists)
    dialog.present(body, None, dialog.close_button(), size=(980, 560) if sheets else (620, 200))
    problem.say(plain(str(adoption.problem or "")))
