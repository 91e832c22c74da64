"""Verlauf: filters, what they and the search find, a page at a time, and the chosen document."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit, QSplitter, QStackedWidget, QWidget

from umbenenner_application.errors import UserError
from umbenenner_application.filing.revisions import Revisions
from umbenenner_application.history.overview import Counts
from umbenenner_application.history.records import Query, Status
from umbenenner_application.indexing.searching import Hit
from umbenenner_application.language import _, ngettext
from umbenenner_gui.history.accounts import EXPORT_KEY, export
from umbenenner_gui.history.details import DetailsPanel, pictured
from umbenenner_gui.history.filters import FilterPane
from umbenenner_gui.history.hit_list import HitList
from umbenenner_gui.history.selection import SelectionBar
from umbenenner_gui.history.senders import SendersDialog
from umbenenner_gui.history.unread import UnreadLine
from umbenenner_gui.look.icons import icon
from umbenenner_gui.review.viewer import page_keys
from umbenenner_gui.session import Session
from umbenenner_gui.undo_bar import UndoBar
from umbenenner_gui.widgets.notices import EmptyState
from umbenenner_gui.widgets.parts import GAP, button, card, column, holder, label, line_edit, row, shortcut
from umbenenner_gui.wording import count_text

PAGE = 50
_FILTERS, _LEAST_PAGE, _PAGE_SHARE = 200, 330, 0.29
_THREE_PANES = 1180  # pixels. In a narrower window the filters take turns with the page


class HistoryTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._lane = session.lane(self, latest_only=True)
        self._counting = session.lane(self, latest_only=True)
        self._stale = True
        self._more = False
        self.listed = Query(limit=PAGE)
        self._build()
        self._connect()
        self.empty.say_unknown(broken=False)
        self._draw()

    def _build(self) -> None:
        session = self._session
        self.words = line_edit(_("Search"), _("Search names, senders and text"))
        self.words.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.words.setClearButtonEnabled(True)
        self.filters_button = button(_("Filters"), self._draw)
        self.filters_button.setCheckable(True)
        self.senders_button = button(_("Senders …"), lambda: SendersDialog(session, self))
        self.export_button = button(_("Export …"), self.export)
        self.filters, self.table, self.empty = FilterPane(), HitList(), EmptyState("search")
        self.reset_button = button(_("Clear the filters"), self.filters.choose_only, "chip")
        self.selection, self.details = SelectionBar(session, self.table, lambda: self.listed), DetailsPanel(session)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.empty)
        self._pages.addWidget(holder(column(self.table, self.selection, gap=0, grow=self.table)))
        self._left, self._right = (
            card(column(self.filters, self.reset_button, gap=4, margin=6)),
            card(column(self.details)),
        )
        self._right.setMinimumWidth(_LEAST_PAGE)
        self._panes = panes = QSplitter(childrenCollapsible=False, handleWidth=GAP)
        for at, pane in enumerate((self._left, card(column(self._pages, margin=6)), self._right)):
            panes.addWidget(pane)
            panes.setStretchFactor(at, int(at > 0))
        self.failed_button = button("", partial(self.show_only, Status.FAILED), "chip")
        self.failed_button.hide()
        self.undo_bar = UndoBar(session)
        self.undo_bar.hide()
        self.found, self.unread = label("", "muted", wrap=False), UnreadLine(session)
        top = row(
            self.filters_button,
            self.words,
            self.found,
            self.failed_button,
            self.senders_button,
            self.export_button,
            grow=self.words,
        )
        self.setLayout(column(top, panes, self.undo_bar, self.unread, gap=8, margin=GAP, grow=panes))
        self.setFocusProxy(self.words)
        self.setTabOrder(self.words, self.filters_button)  # a click on the tab gives the focus to the first

    def _connect(self) -> None:
        self.words.textChanged.connect(self._search)
        self.words.installEventFilter(self)
        self.filters.changed.connect(self._search)
        self.table.header().sortIndicatorChanged.connect(self._search)
        self.table.currentItemChanged.connect(self._chosen)
        self.table.itemActivated.connect(lambda: self.details.open())
        self.table.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.details.preview.page_shown.connect(self._draw_ahead)
        self.unread.advanced.connect(self._outdate)
        self._session.documents_changed.connect(self._outdate)
        shortcut(self.words, "Down; Return", self.table.setFocus)
        self._session.revised.connect(self._revised)
        shortcut(self, "Ctrl+Z; Alt+Z", self.undo_bar.undo_button.click, repeat=False)
        shortcut(self, "F2", self.details.correct)
        page_keys(self, self.details.preview, scroll=False)

    def query(self) -> Query:
        return self.filters.query(self.words.text(), PAGE)

    def show_only(self, status: Status) -> None:
        self.words.clear()
        self.words.setFocus()  # or it would jump from the vanishing button to some other
        self.filters.choose_only(statuses=(status,))

    def export(self) -> None:
        """What the search finds, however much of it the table has loaded."""
        export(self._session, self, self.query())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Under X11 the search field would take the export's key, to go to the end of its line."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            return QKeySequence(event.keyCombination()) == QKeySequence(EXPORT_KEY)
        return False

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._outdate()

    def resizeEvent(self, event: QResizeEvent) -> None:
        page = max(round(self.width() * _PAGE_SHARE), _LEAST_PAGE)
        self._draw()
        filters = 0 if self._left.isHidden() and self.width() < _THREE_PANES else _FILTERS
        self._panes.setSizes([_FILTERS, self._panes.width() - filters - page - 2 * GAP, page])

    def _revised(self, result: Revisions, text: str) -> None:
        if self.isVisible():
            self.undo_bar.note(result, text)
            self.undo_bar.show()

    def _outdate(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.unread.count()
            self._fetch(max(len(self.table.values), PAGE), keep_place=True)

    def _search(self) -> None:
        self._fetch(PAGE, keep_place=False)

    def _scrolled(self, position: int) -> None:
        near_end = position >= self.table.verticalScrollBar().maximum() - 20
        if near_end and self._more and not self._lane.busy and self.table.values:
            self._fetch(PAGE, keep_place=True, after=self.table.values[-1])

    def _fetch(self, limit: int, keep_place: bool, after: Hit | None = None) -> None:
        def found(hits: list[Hit]) -> None:
            self._more = len(hits) == limit
            if after:
                self.table.append(hits)
            else:
                self._show(query, hits, keep_place and query == self.listed)
                self._counting.run(partial(search.counts, query), self._counted, self._session.mention)

        if not (context := self._session.context):
            self.empty.say_unknown(broken=self._session.context_error is not None)
            return
        search, query, order = context.search, self.query(), self.table.order()
        page, start = replace(query, limit=limit), len(self.table.values) if after else 0
        work = partial(search.sorted_hits, page, order, start) if order else partial(search.hits, page, after)
        self._lane.run(work, found, self._failed)

    def _show(self, query: Query, hits: list[Hit], keep_place: bool) -> None:
        self.listed = query
        if hits != self.table.values or not keep_place:
            self.table.show_hits(hits, keep_place)
            self._chosen()
        elif self.table.everything:
            self.selection.add_up()
        if not (query.words or self.filters.is_filtered()):
            self.empty.say(_("No documents yet"), _("Everything that is filed can be found here, by any of its words."))
        else:
            self.empty.say(_("Nothing found"), _("Try fewer words, or another filter."))
        self._draw()

    def _counted(self, counts: Counts) -> None:
        inboxes = self._session.app.settings.inboxes
        self.filters.inbox_names = {inbox.source_folder: inbox.inbox_name for inbox in inboxes}
        self.filters.show_counts(counts)
        failed = 0 if Status.FAILED in self.listed.statuses else counts.statuses.get(Status.FAILED, 0)
        self.failed_button.setText(_("{0} not filed").format(count_text(failed)))
        self.failed_button.setVisible(failed > 0)
        self.found.setText(ngettext("{0} document", "{0} documents", counts.total).format(count_text(counts.total)))
        self._draw()

    def _draw(self) -> None:
        any_found = bool(self.table.values)
        self._pages.setCurrentIndex(int(any_found))
        is_filtered, is_narrow = self.filters.is_filtered(), self.width() < _THREE_PANES
        wants_filters = is_narrow and self.filters_button.isChecked()
        self._left.setVisible(
            wants_filters if is_narrow else bool(self.filters.lines) or bool(self.listed.words) or is_filtered
        )
        self._right.setVisible(any_found and not wants_filters)
        self.filters_button.setText(_("Filters") + (" •" if is_filtered else ""))
        self.filters_button.setVisible(is_narrow)
        self.reset_button.setVisible(is_filtered)
        self.export_button.setEnabled(any_found)
        self.senders_button.setEnabled(self._session.context is not None)

    def _chosen(self) -> None:
        if hit := self.table.current():
            self.details.show_hit(hit, self.listed.words)

    def _draw_ahead(self) -> None:
        for hit in self.table.values[self.table.currentIndex().row() + 1 :][:1]:
            if document := pictured(hit.entry):
                self.details.preview.draw_ahead(document)

    def _failed(self, error: UserError) -> None:
        self._more = False
        self._show(self.query(), [], keep_place=False)
        self.empty.say(_("The history cannot be read"), str(error))
