"""Ask for the sender, kind, client or folder that the selected documents are to get, or whether to discard them."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QLineEdit, QWidget

from umbenenner_application.errors import UsageError
from umbenenner_application.filing.placement import checked_folder
from umbenenner_application.filing.revisions import Progress, Revisions
from umbenenner_application.language import _, ngettext
from umbenenner_application.settings.value_types import with_own_fields
from umbenenner_application.wording import kind_name
from umbenenner_domain.fields import Fields, Kind
from umbenenner_gui.review.editor import known_senders
from umbenenner_gui.revising import report
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.dialogs import Dialog, ask
from umbenenner_gui.widgets.parts import Choices, button, captioned, column, label, line_edit, say
from umbenenner_gui.widgets.suggestions import Suggestions, searchable
from umbenenner_gui.wording import count_text

Work = Callable[[Progress, threading.Event], Revisions]
Edit = Callable[[Sequence[int], str, Progress, threading.Event], Revisions]


class Chosen(NamedTuple):
    """`fields` are those of the first."""

    ids: tuple[int, ...]
    fields: Fields

    def text(self) -> str:
        if len(self.ids) == 1 and self.fields.title:
            return _("“{0}”").format(self.fields.title)
        return ngettext("{0} document", "{0} documents", len(self.ids)).format(count_text(len(self.ids)))


class ChangeDialog(Dialog):
    """One field, whose accessible name is its caption."""

    def __init__(
        self, session: Session, parent: QWidget, chosen: Chosen, field: QLineEdit | Choices, hint: str, edit: Edit
    ) -> None:
        def change() -> None:
            work = partial(edit, chosen.ids, field.text() if isinstance(field, QLineEdit) else field.currentData())
            _revise(session, parent, chosen, work, _("Changing:"), _("Changed: {0}."))

        super().__init__(parent, _("Change {0}").format(chosen.text()))
        self.field, self.problem = field, label("", "problem")
        self.change_button = button(_("Change"), self.accept, "primary")
        self.accepted.connect(change)
        body = column(captioned(field.accessibleName(), field), self.problem, label(hint, "muted"), None)
        self.present(body, None, button(_("Cancel"), self.reject), self.change_button, size=(520, 250))
        self.problem.hide()
        field.setFocus()


def ask_sender(session: Session, parent: QWidget, chosen: Chosen) -> None:
    field = _typed(_("Sender"), chosen.fields.sender)
    hint = _("The files are renamed, and the program learns the sender. You can undo this.")
    app = session.app
    dialog = ChangeDialog(session, parent, chosen, field, hint, app.edit.set_sender)
    field.textChanged.connect(lambda text: dialog.change_button.setEnabled(bool(text.strip())))
    dialog.change_button.setEnabled(bool(field.text()))
    session.lane(dialog).run(partial(known_senders, app), Suggestions(field).know, session.mention)


def ask_kind(session: Session, parent: QWidget, chosen: Chosen) -> None:
    def edit(ids: Sequence[int], kind: str, progress: Progress, cancel: threading.Event) -> Revisions:
        return session.app.edit.set_kind(ids, Kind(kind), progress, cancel)

    field = Choices(_("Kind"), {kind.value: kind_name(kind) for kind in Kind})
    field.select((chosen.fields.kind or Kind.OTHER).value)
    ChangeDialog(session, parent, chosen, field, _("The titles stay as they are. You can undo this."), edit)


def ask_client(session: Session, parent: QWidget, chosen: Chosen) -> None:
    field = _typed(_("Concerns"), chosen.fields.concerns)
    names = {client.name for inbox in session.app.settings.inboxes for client in inbox.clients}
    Suggestions(field).know(searchable(sorted(names)))
    hint = _("Leave it empty for nobody. You can undo this.")
    ChangeDialog(session, parent, chosen, field, hint, session.app.edit.set_client)


def ask_folder(session: Session, parent: QWidget, chosen: Chosen) -> None:
    def check(text: str) -> None:
        try:
            checked_folder(app.settings, text)
            say(dialog.problem, None)
        except UsageError as error:
            say(dialog.problem, with_own_fields(str(error)))
        dialog.change_button.setEnabled(dialog.problem.isHidden())

    field, app = _typed(_("Folder in the archive"), None), session.app
    field.setPlaceholderText(_("As the template says"))
    hint = _("For example Taxes/{year}. The files then keep that place, as if you had moved them.")
    dialog = ChangeDialog(session, parent, chosen, field, with_own_fields(hint), app.edit.move)
    field.textChanged.connect(check)


def ask_to_discard(session: Session, parent: QWidget, chosen: Chosen) -> None:
    def discard() -> None:
        work = partial(session.app.discard.several, chosen.ids)
        _revise(session, parent, chosen, work, _("Discarding:"), _("Discarded: {0}."))

    text = _(
        "Discard {0}? The files go to the recycle bin or, on a drive without one, to the folder _Discarded. "
        "You can undo this."
    )
    ask(parent, _("Discard"), text.format(chosen.text()), {_("Discard"): discard})


def _revise(session: Session, parent: QWidget, chosen: Chosen, work: Work, title: str, tally: str) -> None:
    job = session.job(title, len(chosen.ids))
    session.revise(
        job.around(partial(work, job.advance, job.cancel)), lambda result: report(session, parent, result, tally)
    )


def _typed(name: str, text: str | None) -> QLineEdit:
    field = line_edit(name)
    field.setText(text or "")
    field.selectAll()
    return field
