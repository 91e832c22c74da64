"""Verarbeitung: preview, start, follow and take back a run."""

import logging
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QProgressBar, QStackedWidget, QWidget

from umbenenner_application.errors import UserError
from umbenenner_application.history.records import RUN_STATUSES, HistoryEntry, Query, Status
from umbenenner_application.language import _
from umbenenner_application.locked import is_locked
from umbenenner_application.models.records import Estimate
from umbenenner_application.models.tariff import euros
from umbenenner_application.runs.contract import Reports, RunRequest, RunSummary
from umbenenner_application.runs.run_log import log_run
from umbenenner_application.scheduling.trigger import Started
from umbenenner_application.settings.keys import Settings
from umbenenner_application.stacks.ports import PagesRead
from umbenenner_application.wording import pages_read_text
from umbenenner_gui.controls import TICKING
from umbenenner_gui.feed import RunFeed
from umbenenner_gui.outside import show_outside
from umbenenner_gui.processing.outcome import outcome_text
from umbenenner_gui.processing.results import results_table
from umbenenner_gui.revising import undo_run
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.notices import Banner, EmptyState
from umbenenner_gui.widgets.parts import MARGIN, ROOMY, allow, button, card, column, holder, label, row, say, timer
from umbenenner_gui.wording import plain, progress_text, reasons_text

log = logging.getLogger(__name__)

_MOST_WAYS = 3
_FOLLOWED = 1000  # rows


class ProcessingTab(QWidget):
    """It also shows the scheduler's runs, where they have documents."""

    review_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._feed = RunFeed(self)
        self._cancel = threading.Event()
        self._preview = False
        self._run_id: int | None = None
        self._summary: RunSummary | None = None
        self._following = session.lane(self, latest_only=True)
        self._total = self._done = 0
        self._stack = PagesRead(0, 0)
        self._began = session.shell.clock.now()
        self._build()
        self._announcing = timer(self, 1000, session.reviews_arrived.emit)
        self._shows_an_earlier_tick = True
        self._feed.begun.connect(self._begun)
        session.ticks.begun.connect(self._tick_begun)
        for feed in (self._feed, session.ticks):
            feed.advanced.connect(self._advanced)
            feed.paged.connect(self._paged)
        session.worked.connect(self._tick_worked)
        session.settings_applied.connect(self._show_folders)
        session.refreshed.connect(self._draw)
        session.documents_changed.connect(self._catch_up)

    def _build(self) -> None:
        self._folders = label("", "muted")
        self.estimate_button = button(_("Estimate cost"), self.estimate)
        self.estimate_button.hide()
        self.preview_button = button(_("Preview"), self.preview)
        self.start_button = button(_("Start"), self.start, "primary")
        self.cancel_button = button(_("Cancel"), self.cancel)
        self.review_button = button(_("Review now"), self.review_wanted.emit)
        self.undo_button = button(_("Undo this run"), self._undo)
        self.outcome = Banner("good", self.review_button, self.undo_button)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName(_("Progress"))
        self.progress = label("", "muted", wrap=False)
        self._progress_row = holder(row(self.bar, self.progress, gap=12, grow=self.bar))
        self.table = results_table(lambda: self._preview)
        self.table.currentItemChanged.connect(self._draw)
        self.table.itemActivated.connect(lambda: self._open(folder=False))
        self.empty = EmptyState("inbox")
        self._pages = QStackedWidget()
        self._pages.addWidget(self.empty)
        self._pages.addWidget(self.table)
        self._rest()
        self.open_button = button(_("Open PDF"), lambda: self._open(folder=False))
        self.folder_button = button(_("Open folder"), lambda: self._open(folder=True))
        self._hint = label("", "muted")
        heading = column(label(_("Name and file new PDFs"), "title"), self._folders, gap=2)
        actions = row(self.estimate_button, self.preview_button, self.cancel_button, self.start_button)
        sheet = card(column(self._pages, margin=6))
        foot = row(self._hint, self.open_button, self.folder_button, grow=self._hint)
        top = row(heading, actions, grow=heading)
        self.setLayout(column(top, self.outcome, self._progress_row, sheet, foot, margin=MARGIN, grow=sheet))

    def start(self) -> None:
        self._execute(RunRequest())

    def preview(self) -> None:
        self._execute(RunRequest(dry_run=True))

    def file_these(self, files: Sequence[Path]) -> None:
        """They stay where they are, whatever the filing mode."""
        self._execute(RunRequest(files=tuple(files), move=False))

    def retry(self, only: Sequence[HistoryEntry] = ()) -> None:
        self._run(lambda cancel: self._session.app.retry.execute(only, self._feed, cancel), preview=False)

    def estimate(self) -> None:
        self._run(lambda _cancel: self._session.app.models.estimate(RunRequest()), preview=True)

    def cancel(self) -> None:
        self._cancel.set()
        self._draw()

    def _execute(self, request: RunRequest) -> None:
        self._run(lambda cancel: self._session.app.runs.execute(request, self._feed, cancel), request.dry_run)

    def _run(self, work: Callable[[threading.Event], RunSummary | Estimate], preview: bool) -> None:
        session = self._session
        if obstacle := session.controls.manual_run:
            session.background.failed.emit(UserError(obstacle))
            return
        cancel = self._cancel = threading.Event()

        def locked() -> RunSummary | Estimate:
            with session.shell.scheduler.manual_run():
                return work(cancel) if preview else _logged(partial(work, cancel))

        self._clear(preview)
        self.empty.say(_("Looking for new PDFs …"))
        session.change(running=True)
        self.cancel_button.setFocus()
        session.background.run(locked, self._ended, self._ended)

    def _clear(self, preview: bool) -> None:
        self._preview, self._run_id, self._total, self._done = preview, None, 0, 0
        self._summary = None
        self.table.show_all([])
        self.outcome.say(None)

    def _rest(self) -> None:
        if self._session.context_error:
            self.empty.say_unknown(broken=True)
            return
        self.empty.say(
            _("Ready for your scans"),
            _(
                "Preview shows the new names and changes nothing. Start files the PDFs.\n"
                "You can also drop PDFs, photos, e-invoices and mails here."
            ),
        )

    def _ended(self, result: RunSummary | Estimate | UserError) -> None:
        self._feed.flush()
        self._rest()
        self.review_button.hide()
        if isinstance(result, RunSummary):
            self._report(result)
        elif isinstance(result, Estimate):
            text = _("Documents: {0}. Requests to the model: {1}. Estimated cost: {2}. Budget left this month: {3}.")
            costs = euros(result.cost), euros(result.budget_left)
            self.outcome.say(text.format(result.documents, result.requests, *costs), "info")
        else:
            self.outcome.say(plain(str(result)), "bad")
        had_focus = self.cancel_button.hasFocus()
        self._session.change(running=False)
        if had_focus:
            self.start_button.setFocus()
        self._session.documents_changed.emit()

    def _report(self, summary: RunSummary) -> None:
        self._run_id = summary.run_id if summary.counts[Status.FILED] or summary.counts[Status.REVIEW] else None
        self._summary = summary
        self._tell_outcome(summary)
        if self._is_following():
            QTimer.singleShot(0, self, self.table.scrollToBottom)  # once the banner has taken its room
        if not (summary.counts or summary.problem or summary.cancelled):
            self.empty.say(_("Nothing new to file"), _("Scan into the inbox, or drop PDFs here."))

    def _tell_outcome(self, summary: RunSummary) -> None:
        """As the rows are now."""
        rows = [entry for entry in self.table.values if entry.status in RUN_STATUSES]
        now = replace(summary, counts=Counter(entry.status for entry in rows), locked=sum(map(is_locked, rows)))
        self.review_button.setVisible(now.shown_counts[Status.REVIEW] > 0 and not self._preview)
        self.outcome.say(*outcome_text(now if rows else summary, self._preview))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The chosen row's note also stands below the table."""
        self.table.setColumnHidden(self.table.columnCount() - 1, self.width() < ROOMY)

    def showEvent(self, event: QShowEvent) -> None:
        self._catch_up()

    def _catch_up(self) -> None:
        """Reviews and corrections rename what the table lists."""

        def show(entries: list[HistoryEntry]) -> None:
            if summary and self._summary is summary:
                now = {entry.id: entry for entry in entries}
                for index, entry in enumerate(self.table.values):
                    if entry.status is not Status.DUPLICATE and now.get(entry.id, entry) != entry:
                        self.table.replace(index, now[entry.id])
                self._tell_outcome(summary)

        if (summary := self._summary) and self.isVisible() and self._session.context and not self._preview:
            ids = tuple(entry.id for entry in self.table.values[-_FOLLOWED:])
            search = partial(self._session.app.history.search, Query(ids=ids, limit=_FOLLOWED))
            self._following.run(search, show, self._session.mention)

    def _begun(self, total: int) -> None:
        self._total, self._done, self._began = total, 0, self._session.shell.clock.now()
        self._stack = PagesRead(0, 0)
        if total:
            self.empty.say(_("Reading the first documents …"))
        self._draw()

    def _tick_begun(self, total: int) -> None:
        """A tick starts with 0. The rows of the last one stay until it has work, and those of all its inboxes after."""
        if total and self._shows_an_earlier_tick:
            self._clear(preview=False)
        if total:
            self._begun(total)
        self._shows_an_earlier_tick = not total

    def _tick_worked(self, work: Started) -> None:
        self._report(work.summary)

    def _advanced(self, portion: list[Reports]) -> None:
        following = self._is_following()
        self._done += len(portion)
        entries = [entry for reports in portion for entry in reports]
        self.table.append(entries)
        doubtful = any(entry.status is Status.REVIEW for entry in entries)
        if doubtful and not (self._preview or self._announcing.isActive()):
            self._announcing.start()
        if following:
            self.table.scrollToBottom()
        self._draw()

    def _paged(self, pages: PagesRead) -> None:
        self._stack = pages
        self._draw()

    def _is_following(self) -> bool:
        scroll = self.table.verticalScrollBar()
        return scroll.value() == scroll.maximum()

    def _undo(self) -> None:
        def undone() -> None:
            self._clear(preview=False)
            self._draw()

        if self._run_id:
            undo_run(self._session, self, self._run_id, undone)

    def _open(self, folder: bool) -> None:
        entry = self.table.current()
        if entry:
            path = entry.source.path if self._preview else entry.path or entry.source.path
            show_outside(self._session.background, path.parent if folder else path)
        elif target := self._session.app.settings.inboxes[0].target_folder:
            show_outside(self._session.background, target)

    def _show_folders(self) -> None:
        if context := self._session.context:
            settings = context.settings
            lines = [_way(inbox) for inbox in settings.inboxes if inbox.source_folder and inbox.target_folder]
            if lines[_MOST_WAYS:]:
                lines[_MOST_WAYS - 1 :] = [_("and {0} more").format(len(lines) - _MOST_WAYS + 1)]
            say(self._folders, "\n".join(lines) or _("Choose the inbox and the archive in the configuration."))
            self.estimate_button.setVisible(settings.ai_provider != "offline")

    def _draw(self) -> None:
        session = self._session
        running, obstacle = session.state.running, session.controls.manual_run
        for control in (self.start_button, self.preview_button, self.estimate_button):
            allow(control, obstacle)
        self.cancel_button.setVisible(running)
        self.cancel_button.setEnabled(not self._cancel.is_set())
        self.undo_button.setVisible(self._run_id is not None)
        allow(self.undo_button, session.controls.revise)
        ticking = session.state.status.state in TICKING and self._done < self._total
        self._progress_row.setVisible(running or ticking)
        steps = max(self._stack.total, 1)
        self.bar.setRange(0, self._total * steps if running or ticking else 1)
        self.bar.setValue(self._done * steps + self._stack.done)
        elapsed = session.shell.clock.now() - self._began
        texts = progress_text(self._done, self._total, elapsed), pages_read_text(self._stack)
        say(self.progress, " · ".join(filter(None, texts)) if self._total else None)
        if not (running or ticking or self.outcome.text()):
            self._rest()
        self._pages.setCurrentWidget(self.table if self.table.values else self.empty)
        self.open_button.setEnabled(self.table.current() is not None)
        self.folder_button.setEnabled(bool(session.context and session.context.settings.inboxes[0].target_folder))
        chosen = self.table.current()
        self._hint.setText((reasons_text(chosen) if chosen else "") or ("" if running else obstacle or ""))


def _way(inbox: Settings) -> str:
    text = _("Moves from {0} to {1}") if inbox.filing_mode == "move" else _("Copies from {0} to {1}")
    return text.format(inbox.source_folder, inbox.target_folder)


def _logged(run: Callable[[], RunSummary | Estimate]) -> RunSummary | Estimate:
    try:
        result = run()
    except UserError as problem:
        log.warning(str(problem))
        raise
    if isinstance(result, RunSummary):
        log_run(result)
        if result.problem:
            log.warning(str(result.problem))
    return result
