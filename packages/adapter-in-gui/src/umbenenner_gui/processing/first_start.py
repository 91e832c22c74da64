"""The first start: two folders, a look at the names, go."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QCheckBox, QProgressBar, QStackedWidget, QWidget

from umbenenner_application.errors import UserError
from umbenenner_application.language import _, ngettext
from umbenenner_application.runs.contract import Reports, RunSummary
from umbenenner_application.settings.keys import KEYS
from umbenenner_application.shell.draft import Draft
from umbenenner_gui.configuration.fields import FolderField
from umbenenner_gui.configuration.presets import Presets
from umbenenner_gui.feed import RunFeed
from umbenenner_gui.look.icons import app_icon
from umbenenner_gui.processing.results import results_table
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.notices import Banner, EmptyState
from umbenenner_gui.widgets.parts import button, card, column, holder, label, line_edit, named, row, scrolling, timer
from umbenenner_gui.wording import plain

_SAMPLE = 12


def setup_problem(draft: Draft) -> str | None:
    settings, problems = draft.settings(), draft.problems()
    if settings.source_folder and settings.source_folder == settings.target_folder:
        return _("Choose two different folders. Renaming in place can be set up later.")
    # A relative path would start at the settings file, where nobody looks for documents.
    as_typed = replace(draft, file=Path(draft.file.name)).settings()
    if any(folder and not folder.is_absolute() for folder in (as_typed.source_folder, as_typed.target_folder)):
        return _("Enter the whole path of the folder, or choose it with the button.")
    return "\n".join(problems.values()) or None


class FirstStart(QWidget):
    """`finished` says whether to file at once, and whether to adopt first. The settings are saved by then."""

    finished = Signal(bool, bool)

    def __init__(self, session: Session, draft: Draft) -> None:
        super().__init__()
        self._session = session
        self._draft = draft
        self._lane = session.lane(self, latest_only=True)
        self._cancel = threading.Event()
        self._after_looking: Callable[[], None] | None = None
        self._pause = timer(self, 500, self._try_out)
        self.source, self.target = FolderField(KEYS["source.folder"]), FolderField(KEYS["target.folder"])
        self.name = line_edit(_("Your name"), _("For example Erika Mustermann"))
        self.source.edited.connect(lambda text: self._edit("source.folder", text))
        self.target.edited.connect(lambda text: self._edit("target.folder", text))
        self.name.textEdited.connect(lambda text: self._edit("owner.names", text))
        self.presets = Presets(own=False)
        self.presets.show_template(draft.text("naming.template"))
        self.presets.activated.connect(lambda: self._edit("naming.template", self.presets.template()))
        self._looking = session.lane(self, latest_only=True)
        self.adopt = named(QCheckBox(_("Adopt the PDFs that are there")), _("Adopt the PDFs that are there"))
        about = _(
            "They stay as they are and become searchable. "
            "New documents then follow their names and folders, which the preview does not show yet."
        )
        self.adopt.setChecked(True)
        self.adopt.setAccessibleDescription(about)
        self._offer = holder(column(self.adopt, label(about, "caption"), gap=0))
        self._offer.hide()
        self.go_button = button(_("Save and start filing"), lambda: self._finish(file_now=True), "primary")
        self.later_button = button(_("Continue without filing"), lambda: self._finish(file_now=False), "quiet")
        self.problem = Banner("bad")
        self.table = results_table(lambda: True, notes=False)
        self.empty = EmptyState("page")
        self._pages = QStackedWidget()
        self._pages.addWidget(self.empty)
        self._pages.addWidget(self.table)
        self._found = label("", "muted")
        self._reading = named(QProgressBar(maximum=0, textVisible=False), _("Progress"))
        self._lay_out()
        self._edit("owner.names", draft.text("owner.names"))
        self.setFocusProxy(self.source.line)

    def _lay_out(self) -> None:
        logo = label(wrap=False)
        logo.setPixmap(app_icon().pixmap(QSize(56, 56), 2))
        welcome = column(
            label(_("Welcome to PDF-Umbenenner"), "title"),
            label(_("Your scans get names by date, sender and title. Nothing leaves this computer."), "muted"),
            gap=2,
        )
        steps = [
            (
                _("1. Where do your scans arrive?"),
                self.source,
                _("This is your inbox. The files in it stay as they are."),
            ),
            (
                _("2. Where shall they be filed?"),
                self.target,
                _("This is your archive. Copies with the new names go here."),
            ),
            (_("3. What is your name? (optional)"), self.name, _("So that you are never taken for the sender.")),
            (_("4. How shall the archive be ordered?"), self.presets, _("You can change this at any time.")),
        ]
        fields = (column(label(title, "strong"), field, label(hint, "caption"), gap=4) for title, field, hint in steps)
        first, second, *others = fields
        second.addWidget(self._offer)
        area = scrolling(column(first, second, *others, None, gap=14))
        form = card(column(area, self.problem, self.go_button, self.later_button, gap=6, margin=20, grow=area))
        form.setFixedWidth(430)
        heading = row(label(_("Preview"), "heading", wrap=False), self._found, gap=12, grow=self._found)
        preview = card(column(heading, self._reading, self._pages, margin=20, grow=self._pages))
        body = row(form, preview, gap=16, grow=preview)
        self.setLayout(column(row(logo, welcome, gap=14, grow=welcome), body, gap=18, margin=24, grow=body))

    def _edit(self, key: str, text: str) -> None:
        self._draft = self._draft.edit(key, text)
        self._cancel.set()
        self.table.show_all([])
        if key.endswith(".folder"):
            self._offer.hide()
            self._looking.run(partial(self._session.shell.holds_pdfs, self._draft.settings()), self._looked)
        self._found.clear()
        self._reading.hide()
        self._pages.setCurrentWidget(self.empty)
        self.empty.say(_("The new names will appear here"), _("Choose both folders. Looking changes nothing."))
        problem = setup_problem(self._draft)
        self.problem.say(problem)
        settings = self._draft.settings()
        complete = bool(settings.source_folder and settings.target_folder) and not problem
        self.go_button.setEnabled(complete)
        self.later_button.setEnabled(not problem)
        self._pause.start() if complete else self._pause.stop()

    def _try_out(self) -> None:
        cancel = self._cancel = threading.Event()
        feed, settings = RunFeed(self), self._draft.settings()
        feed.begun.connect(lambda total: None if cancel.is_set() else self._begun(total))
        feed.advanced.connect(lambda portion: None if cancel.is_set() else self._advanced(portion))

        def ended(result: RunSummary | UserError) -> None:
            feed.flush()
            self._reading.hide()
            if isinstance(result, UserError) and not cancel.is_set():
                self.problem.say(plain(str(result)))
                self.empty.say(_("No preview"))
                self.go_button.setEnabled(False)

        self.empty.say(_("Reading the first documents …"))
        self._reading.show()
        self._lane.run(lambda: self._session.shell.try_out(settings, feed, cancel), ended, ended)

    def _looked(self, found: bool) -> None:
        """A click that came before the offer counts only if there is none."""
        self._offer.setVisible(found and not setup_problem(self._draft))
        if then := self._after_looking:
            self._after_looking = None
            self.setEnabled(True)
            self.adopt.setFocus() if found else then()

    def _begun(self, total: int) -> None:
        self._found.setText(ngettext("{0} file found", "{0} files found", total).format(total))
        if not total:
            self.empty.say(_("There is no PDF in this folder yet"), _("You can go on, and scan into it later."))

    def _advanced(self, portion: list[Reports]) -> None:
        self.table.append(entry for reports in portion for entry in reports)
        self._pages.setCurrentWidget(self.table)
        if len(self.table.values) >= _SAMPLE:
            self._cancel.set()

    def _finish(self, file_now: bool) -> None:
        def failed(error: UserError) -> None:
            self.setEnabled(True)
            self.problem.say(plain(str(error)))

        if self._looking.busy:
            self._after_looking = partial(self._finish, file_now)
            self.setEnabled(False)
            return
        self._pause.stop()
        self._cancel.set()
        adopt = self.adopt.isChecked() and not self._offer.isHidden()
        self.setEnabled(False)
        draft, save = self._draft, self._session.shell.configuration.save
        self._session.settings_lane.run(lambda: save(draft), lambda _saved: self.finished.emit(file_now, adopt), failed)
