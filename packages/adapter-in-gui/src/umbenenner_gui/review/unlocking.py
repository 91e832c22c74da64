"""A protected PDF asks for its password."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QPushButton, QWidget

from umbenenner_application.errors import UserError
from umbenenner_application.history.records import Document, HistoryEntry
from umbenenner_application.language import _
from umbenenner_application.runs.contract import RunSummary
from umbenenner_application.shell.unlocking import unlock
from umbenenner_gui.processing.outcome import outcome_text
from umbenenner_gui.session import Session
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
        self._busy = False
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
        where = _("It then goes to the system's keyring or, where there is none, to the settings file.")
        form = holder(
            column(
                self.heading,
                captioned(_("Password"), self.password, self.state),
                column(self.remember, label(where, "caption"), gap=0),
                row(later, self.unlock_button, grow=self.unlock_button),
                row(self.without_button, self.folder_button),
            )
        )
        form.setFixedWidth(440)
        middle = column(None, form, None)
        middle.setAlignment(form, Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(column(card(middle)))
        self.setFocusProxy(self.password)
        on_enter(self, self._unlock)
        shortcut(self, "Alt+P", self.remember.toggle, repeat=False)

    def show_entry(self, entry: HistoryEntry) -> None:
        self.entry = entry
        self.heading.say(_("This PDF needs a password"), (entry.path or entry.source.path).name)
        self.password.clear()
        self.remember.setChecked(False)
        self._say(None)
        self.without_button.setVisible(isinstance(entry, Document))
        if isinstance(entry, Document):
            opens = partial(self._session.app.reviews.opens, entry)
            self._trying.run(opens, lambda is_open: self.passed.emit(entry) if is_open else None, self._failed)

    def _unlock(self) -> None:
        session, entry, password = self._session, self.entry, self.password.text()
        if entry and password and not self._busy:
            self._busy = True
            self._say(_("One moment …"), "quiet")
            job = session.job(_("Opening protected PDFs …"))
            work = partial(unlock, session.shell, entry, password, self.remember.isChecked(), job.cancel)
            session.background.run(job.around(work), partial(self._unlocked, entry), self._failed)

    def _unlocked(self, entry: HistoryEntry, summary: RunSummary) -> None:
        self._busy = False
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
        self._busy = False
        self._say(plain(str(error)))
        self.password.selectAll()

    def _say(self, text: str | None, tone: str = "bad") -> None:
        say(self.state, text)
        set_tone(self.state, tone)

    def _open_folder(self) -> None:
        if self.entry:
            self._session.show_entry(self.entry, folder=True)
