"""Prüfen: the doubtful documents, one after the other."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeySequence, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from umbenenner_application.errors import UserError
from umbenenner_application.filing.reviews import needs_password
from umbenenner_application.filing.revisions import Revisions
from umbenenner_application.history.queries import held_as_second_scan
from umbenenner_application.history.records import Document, HistoryEntry, Status
from umbenenner_application.language import _, ngettext
from umbenenner_application.wording import discarded_text
from umbenenner_domain.fields import Fields
from umbenenner_gui.review.comparing import Comparison
from umbenenner_gui.review.correction import CutDialog
from umbenenner_gui.review.cutting import CutEditor
from umbenenner_gui.review.editor import Editor
from umbenenner_gui.review.foot import Foot
from umbenenner_gui.review.unlocking import Unlocking
from umbenenner_gui.revising import unfile
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.notices import Banner, EmptyState
from umbenenner_gui.widgets.parts import ROOMY, button, card, column, holder, label, row, shortcut
from umbenenner_gui.widgets.table import Table
from umbenenner_gui.wording import new_name, short_name


class ReviewTab(QWidget):
    """A confirmed document leaves the list at once, and comes back with what was typed if renaming it fails."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._loading = session.lane(self, latest_only=True)
        self._hidden: set[int] = set()
        self._typed: dict[int, Fields] = {}
        self._passed: set[int] = set()  # compared or unlocked, so that their fields are left
        self._shown: HistoryEntry | None = None
        self._go_to: int | None = None
        self._stale = True
        self._list_is_right = False
        self._confirmations = 0
        self._build()
        self._connect()

    def _build(self) -> None:
        session = self._session
        self.list: Table[HistoryEntry] = Table(_("Documents to review"), {"": 0}, lambda entry: [short_name(entry)])
        self.list.setHeaderHidden(True)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.position = label("", "strong")
        self.position.setContentsMargins(8, 6, 8, 0)
        self.unfile_button = _keyed(_("Do not file …"), "Alt+Del", self._unfile)
        self.discard_button = _keyed(_("Discard"), "Alt+X", self._discard)
        self.cut_button = _keyed(_("Cut …"), "Alt+S", self._cut_by_hand)
        further = (self.unfile_button, self.discard_button, self.cut_button)
        self.editor = Editor(session, _("Confirm (Enter)"), self._later(), *further)
        self.cut_editor = CutEditor(session, self._later(), _keyed(_("Discard"), "Alt+X", self._discard))
        self.comparison, self.unlocking = Comparison(session, self._later()), Unlocking(session, self._later())
        self._panels = (self.editor, self.cut_editor, self.comparison, self.unlocking)
        for panel in self._panels[1:]:
            panel.hide()
        panels = column(*self._panels)
        self._side = card(column(self.position, self.list, gap=6, margin=6, grow=self.list))
        self._side.setFixedWidth(230)
        self.problem, self.empty, self.foot = Banner("bad"), EmptyState("done", tone="good"), Foot(session)
        self._work = holder(row(self._side, panels, gap=14, grow=panels))
        self._pages = QStackedWidget()
        self._pages.addWidget(self.empty)
        self._pages.addWidget(self._work)
        layout = column(self.problem, self._pages, self.foot, gap=4, grow=self._pages)
        layout.setContentsMargins(12, 12, 12, 4)
        self.setLayout(layout)

    def _later(self) -> QPushButton:
        return _keyed(_("Later"), "Ctrl+Down", partial(self._step, 1), role="")

    def _connect(self) -> None:
        self.list.currentItemChanged.connect(self._chosen)
        self.editor.confirmed.connect(self._confirm)
        self.cut_editor.confirmed.connect(self._cut)
        self.comparison.kept_both.connect(self._keep_both)
        self.comparison.kept_first.connect(self._keep_first)
        self.comparison.kept_second.connect(self._keep_second)
        self.comparison.passed.connect(self._pass)
        self.unlocking.passed.connect(self._pass)
        self.foot.undone.connect(self._undone)
        self._session.documents_changed.connect(self._outdate)
        self._session.reviews_arrived.connect(self._outdate)
        self._session.refreshed.connect(self._catch_up)
        shortcut(self, "Ctrl+Down", partial(self._step, 1))
        shortcut(self, "Ctrl+Up", partial(self._step, -1))
        for keys, action in (
            ("Alt+Z", self.foot.undo_button.click),
            ("Alt+W", self.foot.offer_button.click),
            ("Alt+Del", self._unfile),
            ("Alt+X", self._discard),
            ("Alt+S", self._cut_by_hand),
        ):
            shortcut(self, keys, action, repeat=False)

    def showEvent(self, event: QShowEvent) -> None:
        self._catch_up()
        QTimer.singleShot(0, self, self._focus)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setVisible(self.width() >= ROOMY)

    def _outdate(self) -> None:
        self._stale = self._stale or not self._list_is_right
        self._catch_up()

    def _catch_up(self) -> None:
        if (context := self._session.context) is None:
            self.empty.say_unknown(broken=self._session.context_error is not None)
        elif self._stale and self.isVisible() and not (self._loading.busy or self._hidden):
            self._stale, reviews = False, context.reviews
            loaded = partial(self._loaded, self._confirmations)
            self._loading.run(lambda: [*reviews.open_reviews(), *reviews.locked()], loaded, self._failed)
            self.editor.load_senders()

    def _failed(self, error: UserError) -> None:
        self.problem.say(str(error))

    def _loaded(self, confirmations: int, entries: list[HistoryEntry]) -> None:
        self.empty.say(_("Nothing to review"), _("Documents with a doubtful date or sender wait here for you."))
        if confirmations != self._confirmations:  # the list is older than what the user has done since
            self._outdate()
        elif entries != self.list.values:
            current = self.list.current()
            wanted, self._go_to = self._go_to or (current and current.id), None
            index = next((i for i, e in enumerate(entries) if e.id == wanted), max(self.list.currentIndex().row(), 0))
            with QSignalBlocker(self.list):
                self.list.show_all(entries)
                self.list.choose(min(index, len(entries) - 1))
            self._chosen()
            self._session.count()

    def _chosen(self) -> None:
        entry, index = self.list.current(), self.list.currentIndex().row()
        self._pages.setCurrentWidget(self._work if entry else self.empty)
        self.position.setText(_("Document {0} of {1}").format(index + 1, len(self.list.values)))
        if entry != self._shown:
            self._show(entry)
            for following in self.list.values[index + 1 : index + 2]:
                if isinstance(following, Document):
                    self.editor.viewer.draw_ahead(following)

    def _show(self, entry: HistoryEntry | None) -> None:
        if (before := self.editor.document) and before.id not in self._hidden:
            typed = self.editor.form.fields()
            self._typed.pop(before.id, None)
            self._typed |= {before.id: typed} if typed and typed != before.fields else {}
        self._shown, self.editor.document = entry, None
        self.cut_editor.show_document(None)
        if entry:
            chosen = self._panel_with(entry)
            for panel in sorted(self._panels, key=lambda panel: panel is chosen):
                panel.setVisible(panel is chosen)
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
        self.cut_button.setVisible(entry.may_be_cut)
        self.editor.show_document(entry, self._typed.get(entry.id))
        return self.editor

    def _focus(self) -> None:
        if self.isVisible() and self.editor.document:
            self.editor.form.focus_on_doubt()
        elif self.isVisible():
            next((panel for panel in self._panels if panel.isVisible()), self).setFocus()

    def _step(self, step: int) -> None:
        if self.list.values:
            self.list.choose((self.list.currentIndex().row() + step) % len(self.list.values))

    def _pass(self, document: Document) -> None:
        self._passed.add(document.id)
        if document == self._shown:
            self._show(document)

    def _undone(self, document_id: int) -> None:
        self._go_to = document_id

    def _confirm(self, document: Document, fields: Fields) -> None:
        self._typed[document.id] = fields
        self._settle(document, partial(self._session.app.correct.execute, document.id, fields))

    def _cut(self, document: Document, at: tuple[int, ...]) -> None:
        self._settle(document, partial(self._session.app.recut.split, document.id, at))

    def _keep_both(self, second: Document, _first: Document) -> None:
        self._pass(second) if len(second.reasons) > 1 else self._confirm(second, second.fields)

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
        if isinstance(self._shown, Document):
            unfile(self._session, self, self._shown)

    def _settle_by_discarding(self, document: Document, work: Callable[[], tuple[Revisions, Path | None]]) -> None:
        def discard() -> Revisions:
            result, kept = work()
            self._session.notice.emit(discarded_text(kept))
            return result

        self._settle(document, discard)

    def _settle(self, document: Document, work: Callable[[], Revisions]) -> None:
        self._hidden.add(document.id)
        self._confirmations += 1
        self.problem.say(None)
        self.foot.withdraw_offer()
        with QSignalBlocker(self.list):
            self.list.remove_current()
        self._chosen()
        ended = partial(self._settled, document)
        self._session.corrections.run(work, ended, ended)

    def _settled(self, document: Document, result: Revisions | UserError) -> None:
        self._hidden.discard(document.id)
        refusal = result if isinstance(result, UserError) else result.items[0].left_alone
        alone = False
        if isinstance(result, Revisions) and result.run_id and not refusal:
            alone = [item.before.id for item in result.items] == [document.id] and not document.cuts
            self.foot.note(result, _done_text(result))
            self._typed.pop(document.id, None)
            if alone and result.items[0].after.status is Status.FILED and not self._hidden:
                self.foot.look_for_others(result.items[0])
        elif refusal:
            why = str(refusal) if isinstance(refusal, UserError) else refusal.text(_)
            self.problem.say(_("{0} was not renamed, and stays in the list. {1}").format(short_name(document), why))
        self._list_is_right = alone  # reading every review again after each Enter would slow the next one
        self._session.documents_changed.emit()
        self._list_is_right = False
        self.editor.load_senders()


def _keyed(text: str, keys: str, action: Callable[[], object], role: str = "quiet") -> QPushButton:
    made = button(text, action, role)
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
