"""Protokoll: the end of the log file, by level."""

import re

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from umbenenner_application.language import _
from umbenenner_gui.outside import show_outside
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.notices import EmptyState
from umbenenner_gui.widgets.parts import MARGIN, Choices, button, card, column, label, line_edit, row
from umbenenner_gui.widgets.table import Table

_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
_TONES = dict(zip(_LEVELS, ("quiet", "info", "warning", "bad", "bad"), strict=True))
_ENTRY = re.compile(rf"^(\S+ [\d:]+)\S* ({'|'.join(_LEVELS)}) +(.*(?:\n +.*)*)", re.MULTILINE)
_SHOWN = 500
Line = tuple[str, str, str]


def log_lines(text: str, least: str, words: str) -> list[Line]:
    """Level, time and message of the newest entries, newest first."""
    wanted = _LEVELS[_LEVELS.index(least) :]
    entries = reversed(_ENTRY.findall(text))
    found = [(level, at, said) for at, level, said in entries if level in wanted and words.lower() in said.lower()]
    return found[:_SHOWN]


class LogTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._lane = session.lane(self, latest_only=True)
        levels = (_("All entries"), _("Information and above"), _("Warnings and errors"), _("Errors only"))
        self.level = Choices(_("Log level"), dict(zip(_LEVELS, levels, strict=False)))
        self.level.currentIndexChanged.connect(self._load)
        self.words = line_edit(_("Search the log"), _("Search the log"))
        self.words.setClearButtonEnabled(True)
        self.words.textChanged.connect(self._load)
        columns = {_("Level"): 13, _("Time"): 19, _("Message"): 0}
        self.table: Table[Line] = Table(_("Log"), columns, list, lambda line: _TONES[line[0]])
        self._empty = EmptyState("page", _("No entries"), _("Runs and errors are recorded here."))
        self._pages = QStackedWidget()
        self._pages.addWidget(self._empty)
        self._pages.addWidget(self.table)
        sheet = card(column(self._pages, margin=6))
        top = row(self.words, self.level, button(_("Copy"), self._copy), button(_("Open folder"), self._open))
        note = label(_("The log holds no keys, passwords or text of documents."), "muted")
        self.setLayout(column(top, sheet, note, margin=MARGIN, grow=sheet))
        self.setFocusProxy(self.words)
        session.refreshed.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        self._load()

    def _follow(self) -> None:
        """Not while the user reads further down."""
        if self.isVisible() and not (self._lane.busy or self.table.verticalScrollBar().value()):
            self._load()

    def _load(self) -> None:
        least, words, read = self.level.currentData(), self.words.text(), self._session.shell.read_log
        self._lane.run(lambda: log_lines(read(), least, words), self._show)

    def _show(self, lines: list[Line]) -> None:
        if lines != self.table.values:
            self.table.show_all(lines)
        self._pages.setCurrentWidget(self.table if lines else self._empty)

    def _copy(self) -> None:
        QApplication.clipboard().setText("\n".join(f"{at} {level} {said}" for level, at, said in self.table.values))
        self._session.notice.emit(_("The entries are in the clipboard."))

    def _open(self) -> None:
        if context := self._session.context:
            show_outside(self._session.background, context.data_folder / "logs")
