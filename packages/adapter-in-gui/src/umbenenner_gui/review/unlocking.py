"""A protected PDF asks for its password."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QPushButton, QWidget

from umbenenner_application.errors import UserError
from umbenenner_application.history.records import Document, HistoryEntry, Status
from umbenenner_application.language import _
from umbenenner_application.locked import needs_password
from umbenenner_application.runs.contract import RunSummary
from umbenenner_application.shell.unlocking import unlock
from umbenenner_gui.outside import show_entry
from umbenenner_gui.processing.outcome import outcome_text
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.dialogs import Dialog
from umbenenner_gui.widgets.notices import EmptyState
from umbenenner_gui.widgets.parts import (
    button,
    captioned,
    card,
    column,
    holder,
    label,
    line_edit,
    mask,
    on_enter,
    row,
    say,
    scrolling,
    set_tone,
    shortcut,
)
from umbenenner_gui.wording import plain


class Unlocking(QWidget):
    """`passed` is for a document from a mail, which is filed already and now wants its name."""

    passed = Signal(object)

    def __init__(self, session: Session, later: QPushButton) -> None:
        super().__init__()
        self._session = session
        self._trying = session.lane(self, latest_only=True)
        self._working = session.lane(self)
        self.entry: HistoryEntry | None = None
        self.heading = EmptyState("lock")
        self.password = line_edit(_("Password"))
        mask(self.password)
        self.remember = QCheckBox(_("Remember it for later PDFs (Alt+P)"))
        self.remember.setAccessibleName(self.remember.text())
        self.state = label()
        self.unlock_button = button(_("Open and file (Enter)"), self._unlock, "primary")
        self.without_button = button(_("Name it without the password"), lambda: self.passed.emit(self.entry), "quiet")
        self.folder_button = button(_("Open folder"), self._open_folder, "quiet")
        self._unknown = label(_("If you do not know it, take the file out of its folder."), "caption")
        where = _("It then goes to the system's keyring or, where there is none, to the settings file.")
        form = holder(
            column(
                self.heading,
                captioned(_("Password"), self.password, self.state),
                column(self.remember, label(where, "caption"), gap=0),
                row(later, self.unlock_button, grow=self.unlock_button),
                self.without_button,
                row(self._unknown, self.folder_button, grow=self._unknown),
            )
        )
        form.setFixedWidth(480)
        self.setLayout(column(card(column(scrolling(column(None, row(None, form, None), None)), margin=6))))
        self.setFocusProxy(self.password)
        on_enter(self, self._unlock)
        shortcut(self, "Alt+P", self.remember.toggle, repeat=False)

    def show_entry(self, entry: HistoryEntry) -> None:
        self.entry = entry
        name = (entry.path or entry.source.path).name
        privacy = _("Its text is never stored, so a search finds only its name and fields.")
        self.heading.say(_("This PDF needs a password"), f"{name}\n{privacy}")
        self.password.clear()
        self.remember.setChecked(False)
        self._say(None)
        is_filed = isinstance(entry, Document)
        self.unlock_button.setText(_("Open (Enter)") if is_filed else _("Open and file (Enter)"))
        self.without_button.setVisible(entry.status is Status.REVIEW and needs_password(entry))
        for part in (self._unknown, self.folder_button):
            part.setHidden(is_filed)
        if isinstance(entry, Document):
            opens = partial(self._session.app.reviews.opens, entry)
            self._trying.run(opens, lambda is_open: self.passed.emit(entry) if is_open else None, self._failed)

    def _unlock(self) -> None:
        session, entry, password = self._session, self.entry, self.password.text()
        if entry and password and not self._working.busy:
            self._say(_("One moment …"), "quiet")
            job = session.job(_("Opening protected PDFs …"))
            work = partial(unlock, session.shell, entry, password, self.remember.isChecked(), job.cancel)
            self._working.run(job.around(work), partial(self._unlocked, entry), self._failed)

    def _unlocked(self, entry: HistoryEntry, summary: RunSummary) -> None:
        self.password.clear()
        self._say(plain(str(summary.problem or "")))
        self._session.refresh()
        self._session.settings_saved.emit()
        if isinstance(entry, Document):
            self.passed.emit(entry)
        if summary.counts:
            self._session.notice.emit(outcome_text(summary, preview=False)[0])
        self._session.documents_changed.emit()

    def _failed(self, error: UserError) -> None:
        self._say(plain(str(error)))
        self.password.selectAll()

    def _say(self, text: str | None, tone: str = "bad") -> None:
        say(self.state, text)
        set_tone(self.state, tone)

    def _open_folder(self) -> None:
        if self.entry:
            show_entry(self._session.background, self.entry, folder=True)


class PasswordDialog(Dialog):
    """For a filed PDF whose password was not remembered."""

    def __init__(self, session: Session, parent: QWidget, document: Document) -> None:
        super().__init__(parent, _("Password"))
        self.unlocking = Unlocking(session, button(_("Cancel"), self.reject))
        self.unlocking.passed.connect(self.accept)
        self.present(self.unlocking, size=(600, 560))
        self.unlocking.show_entry(document)
        self.unlocking.setFocus()
