"""Prüfen: the doubtful documents, one after the other."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from umbenenner_application.errors import UserError
from umbenenner_application.filing.revisions import Revisions
from umbenenner_application.history.queries import held_as_second_scan
from umbenenner_application.history.records import Document, HistoryEntry, Status
from umbenenner_application.language import _, ngettext
from umbenenner_application.locked import needs_password
from umbenenner_application.reviewing.second_scans import has_other_doubts
from umbenenner_application.wording import discarded_text
from umbenenner_domain.fields import Fields
from umbenenner_gui.review.comparing import Comparison
from umbenenner_gui.review.correction import CutDialog
from umbenenner_gui.review.cutting import CutEditor
from umbenenner_gui.review.editor import Editor
from umbenenner_gui.review.likewise import OfferBanner
from umbenenner_gui.review.unlocking import Unlocking
from umbenenner_gui.review.waiting import WaitingList
from umbenenner_gui.revising import unfile
from umbenenner_gui.session import Session
from umbenenner_gui.undo_bar import UndoBar
from umbenenner_gui.widgets.notices import Banner, EmptyState
from umbenenner_gui.widgets.parts import ROOMY, button, column, holder, row, shortcut
from umbenenner_gui.wording import new_name, short_name


class ReviewTab(QWidget):
    """A confirmed document leaves the list at once, and comes back with what was typed if renaming it fails."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._typed: dict[int, dict[str, str]] = {}
        self._passed: set[int] = set()  # compared or unlocked, so that only their fields are left
        self._shown: HistoryEntry | None = None
        self._build()
        self._connect()

    def _build(self) -> None:
        session = self._session
        self.waiting = WaitingList(session, self)
        self.list = self.waiting.table
        self.unfile_button = _keyed(button(_("Do not file …"), self._unfile, "quiet"), "Alt+Del")
        self.discard_button = _keyed(button(_("Discard"), self._discard, "quiet"), "Alt+X")
        self.cut_button = _keyed(button(_("Cut …"), self._cut_by_hand, "quiet"), "Alt+S")
        further = (self.unfile_button, self.discard_button, self.cut_button)
        self.editor = Editor(session, _("Confirm (Enter)"), self._later(), *further)
        self.offer = OfferBanner(session)
        self.editor.page.insertWidget(0, self.offer)
        self.cut_editor = CutEditor(
            session, self._later(), _keyed(button(_("Discard all these pages"), self._discard, "quiet"), "Alt+X")
        )
        self.comparison, self.unlocking = Comparison(session, self._later()), Unlocking(session, self._later())
        self._panels = (self.editor, self.cut_editor, self.comparison, self.unlocking)
        for panel in self._panels[1:]:
            panel.hide()
        panels = column(*self._panels)
        self.problem, self.empty, self.undo_bar = Banner("bad"), EmptyState("done", tone="good"), UndoBar(session)
        self._work = holder(row(self.waiting, panels, gap=14, grow=panels))
        self._pages = QStackedWidget()
        self._pages.addWidget(self.empty)
        self._pages.addWidget(self._work)
        layout = column(self.problem, self._pages, self.undo_bar, gap=4, grow=self._pages)
        layout.setContentsMargins(12, 12, 12, 4)
        self.setLayout(layout)

    def _later(self) -> QPushButton:
        return _keyed(button(_("Later"), partial(self.waiting.step, 1), repeat=True), "Ctrl+Down")

    def _connect(self) -> None:
        self.waiting.chosen.connect(self._chosen)
        self.waiting.loaded.connect(self._loaded)
        self.waiting.failed.connect(lambda error: self.problem.say(str(error)))
        self.editor.confirmed.connect(self._confirm)
        self.cut_editor.confirmed.connect(self._cut)
        self.comparison.kept_both.connect(self._keep_both)
        self.comparison.kept_first.connect(self._keep_first)
        self.comparison.kept_second.connect(self._keep_second)
        self.comparison.passed.connect(self._pass)
        self.unlocking.passed.connect(self._pass)
        self.undo_bar.undone.connect(self.waiting.go_to)
        self.undo_bar.undone.connect(self.offer.withdraw)
        self._session.revised.connect(lambda *done: self.undo_bar.note(*done) if self.isVisible() else None)
        self._session.refreshed.connect(self._draw)
        shortcut(self, "Ctrl+Down", partial(self.waiting.step, 1))
        shortcut(self, "Ctrl+Up", partial(self.waiting.step, -1))
        for keys, action in (
            ("Alt+Z", self.undo_bar.undo_button.click),
            ("Alt+W", self.offer.button.click),
            ("Alt+Del", self._unfile),
            ("Alt+X", self._discard),
            ("Alt+S", self._cut_by_hand),
        ):
            shortcut(self, keys, action, repeat=False)

    def showEvent(self, event: QShowEvent) -> None:
        self.waiting.catch_up()
        QTimer.singleShot(0, self, self._focus)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.waiting.setVisible(self.width() >= ROOMY)

    def _draw(self) -> None:
        if self._session.context is None:
            self.empty.say_unknown(broken=self._session.context_error is not None)

    def _loaded(self) -> None:
        self.empty.say(_("Nothing to review"), _("Documents with a doubtful date or sender wait here for you."))
        self.editor.load_senders()

    def _chosen(self) -> None:
        entry = self.list.current()
        self._pages.setCurrentWidget(self._work if entry else self.empty)
        if entry != self._shown:
            self._show(entry)
            if isinstance(following := self.waiting.following(), Document):
                self.editor.viewer.draw_ahead(following)

    def _show(self, entry: HistoryEntry | None) -> None:
        """A newer state of the document in the form leaves the cursor where it is."""
        if before := self.editor.document:
            self._typed[before.id] = self.editor.form.typed()
        self._shown, chosen = entry, self._panel_with(entry) if entry else None
        if chosen is not self.editor:
            self.editor.document = None
        if chosen is not self.cut_editor:
            self.cut_editor.show_document(None)
        for panel in sorted(self._panels, key=lambda panel: panel is chosen):
            panel.setVisible(panel is chosen)
        if not (before and self.editor.document and before.id == self.editor.document.id):
            self._focus()

    def _panel_with(self, entry: HistoryEntry) -> QWidget:
        is_new = entry.id not in self._passed
        if not isinstance(entry, Document) or (is_new and needs_password(entry)):
            self.unlocking.show_entry(entry)
            return self.unlocking
        if is_new and held_as_second_scan(entry):
            self.comparison.show_document(entry)
            return self.comparison
        if entry.cuts:
            self.cut_editor.show_document(entry)
            return self.cut_editor
        self.unfile_button.setHidden(_is_a_part(entry))
        self.cut_button.setVisible(entry.may_be_cut)
        self.editor.show_document(entry, self._typed.get(entry.id))
        return self.editor

    def _focus(self) -> None:
        if self.isVisible() and self.editor.document:
            self.editor.form.focus_on_doubt()
        elif self.isVisible():
            next((panel for panel in self._panels if panel.isVisible()), self).setFocus()

    def _pass(self, document: Document) -> None:
        self._passed.add(document.id)
        if document == self._shown:
            self._show(document)

    def _confirm(self, document: Document, fields: Fields) -> None:
        self._settle(document, partial(self._session.app.correct.execute, document.id, fields, document.fields))

    def _cut(self, document: Document, at: tuple[int, ...]) -> None:
        self._settle(document, partial(self._session.app.recut.split, document.id, at))

    def _keep_both(self, second: Document, _first: Document) -> None:
        self._pass(second) if has_other_doubts(second) else self._confirm(second, second.fields)

    def _keep_first(self, second: Document, first: Document) -> None:
        self._settle_by_discarding(second, partial(self._session.app.second_scans.keep_first, second, first))

    def _keep_second(self, second: Document, first: Document) -> None:
        self._settle_by_discarding(second, partial(self._session.app.second_scans.keep_second, second, first))

    def _cut_by_hand(self) -> None:
        if isinstance(self._shown, Document) and self._shown.may_be_cut:
            CutDialog(self._session, self, self._shown)

    def _discard(self) -> None:
        if isinstance(self._shown, Document):
            self._settle_by_discarding(self._shown, partial(self._session.app.discard.execute, self._shown.id))

    def _unfile(self) -> None:
        if isinstance(self._shown, Document) and not _is_a_part(self._shown):
            unfile(self._session, self, self._shown)

    def _settle_by_discarding(self, document: Document, work: Callable[[], tuple[Revisions, Path | None]]) -> None:
        def discard() -> Revisions:
            result, kept = work()
            self._session.notice.emit(discarded_text(kept))
            return result

        self._settle(document, discard)

    def _settle(self, document: Document, work: Callable[[], Revisions]) -> None:
        self.problem.say(None)
        self.offer.withdraw()
        self.waiting.take_out(document)
        ended = partial(self._settled, document)
        self._session.corrections.run(work, ended, ended)

    def _settled(self, document: Document, result: Revisions | UserError) -> None:
        self.waiting.settling.discard(document.id)
        refusal = result if isinstance(result, UserError) else result.items[0].left_alone
        alone = False
        if isinstance(result, Revisions) and result.run_id and not refusal:
            alone = [item.before.id for item in result.items] == [document.id] and not document.cuts
            self.undo_bar.note(result, _done_text(result))
            self.editor.form.suggestions.add(result.items[0].after.fields.sender)
            if alone and result.items[0].after.status is Status.FILED and not self.waiting.settling:
                self.offer.look_for_others(result.items[0])
        elif refusal:
            why = str(refusal) if isinstance(refusal, UserError) else refusal.text(_)
            self.problem.say(_("{0} was not renamed, and stays in the list. {1}").format(short_name(document), why))
        with self.waiting.still_right(alone):
            self._session.documents_changed.emit()


def _is_a_part(document: Document) -> bool:
    """Taking back its filing would take the whole stack along."""
    return bool(document.source.original and document.pages and not document.member)


def _keyed(made: QPushButton, keys: str) -> QPushButton:
    made.setToolTip(QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText))
    return made


def _done_text(result: Revisions) -> str:
    document, count = result.items[0].after, len(result.items)
    if count > 1 and result.items[-1].after.status is Status.DISCARDED:
        return _("Filed as {0}, in the place of the earlier scan").format(new_name(document))
    if count > 1:
        return _("Cut into {0}.").format(ngettext("{0} document", "{0} documents", count).format(count))
    text = _("Discarded: {0}") if document.status is Status.DISCARDED else _("Filed as {0}")
    return text.format(new_name(document))
