"""The main window: it holds the tabs, and decides when the app may end."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QMessageBox, QStackedWidget, QSystemTrayIcon, QTabWidget

from umbenenner_application.errors import Cancelled, UserError
from umbenenner_application.history.records import Status
from umbenenner_application.language import _, language
from umbenenner_application.scheduling.control import RollbackFailed
from umbenenner_application.shell.context import GuiShellContext
from umbenenner_application.shell.draft import Draft
from umbenenner_domain.sources.formats import type_named
from umbenenner_gui.adopting import adopt
from umbenenner_gui.background import Unexpected
from umbenenner_gui.configuration.tab import ConfigurationTab
from umbenenner_gui.controls import indicator
from umbenenner_gui.frame.banners import Banners
from umbenenner_gui.frame.closing import Closing
from umbenenner_gui.frame.job_bar import JobBar
from umbenenner_gui.frame.menus import Menus, WindowCommands
from umbenenner_gui.frame.tray import NAME, Tray
from umbenenner_gui.history.tab import HistoryTab
from umbenenner_gui.log_tab import LogTab
from umbenenner_gui.look.theme import Theme
from umbenenner_gui.processing.first_start import FirstStart
from umbenenner_gui.processing.removal_timer import RemovalTimer
from umbenenner_gui.processing.tab import ProcessingTab
from umbenenner_gui.review.tab import ReviewTab
from umbenenner_gui.review.unlocking import PasswordDialog
from umbenenner_gui.scheduler_tab import SchedulerTab
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.dialogs import inform
from umbenenner_gui.widgets.parts import column, holder, label, set_tone
from umbenenner_gui.wording import plain

_NOTICE_MS = 10_000


class MainWindow(QMainWindow):
    """`ended` says that the event loop is to be left, and whether to start again afterwards.

    `language_changed` asks for a new window in the place of this one.
    """

    ended = Signal(bool)
    language_changed = Signal()

    def __init__(self, shell: GuiShellContext, theme: Theme) -> None:
        super().__init__()
        self.setWindowTitle(NAME)
        self.setAcceptDrops(True)
        self.session = session = Session(shell, self)
        self.removal_timer = RemovalTimer(session)
        self.first_start: FirstStart | None = None
        self.leaving = self._file_when_open = self._adopt_when_open = False
        self._language = language()
        self._build_tabs()
        self.closing = Closing(self, session, self.come_forward, self.configuration.save, self.processing.cancel)
        self.banners = Banners(session, partial(self.tabs.setCurrentWidget, self.configuration), self.restart)
        self._pages = QStackedWidget()
        self._pages.addWidget(holder(column(self.closing.notice, self.banners, self.tabs, gap=0, grow=self.tabs)))
        self.setCentralWidget(self._pages)
        self._pages.setFocus()
        self.menus = menus = Menus(self, self.tabs, session, self._commands(), theme)
        self.tray = Tray(
            session, self, self.come_forward, [menus.start_scheduler, menus.stop_scheduler, menus.quit_keeping]
        )
        self.tray.review_wanted.connect(partial(self.tabs.setCurrentWidget, self.review))
        self.scheduler_state = label(wrap=False)
        self.scheduler_state.setContentsMargins(0, 2, 12, 2)
        self.job_bar = JobBar(session)
        self.statusBar().addPermanentWidget(self.job_bar)
        self.statusBar().addPermanentWidget(self.scheduler_state)
        self.statusBar().setSizeGripEnabled(False)
        self.setMinimumSize(900, 480)
        theme.dress(self)
        session.notice.connect(lambda text: self.statusBar().showMessage(text, _NOTICE_MS))
        session.background.failed.connect(self.show_error)
        session.background.crashed.connect(self.show_crash)
        session.password_wanted.connect(lambda document: PasswordDialog(session, self, document))
        session.opened.connect(self._opened)
        session.refreshed.connect(self._draw)
        session.refresh()
        session.heartbeat.start()
        configuration = shell.configuration
        session.settings_lane.run(lambda: configuration.load() if configuration.is_first_start() else None, self._begin)

    def _build_tabs(self) -> None:
        session = self.session
        self.processing, self.review, self.history = ProcessingTab(session), ReviewTab(session), HistoryTab(session)
        self.scheduler, self.configuration, self.log = SchedulerTab(session), ConfigurationTab(session), LogTab(session)
        self.tabs = QTabWidget()
        self.tabs.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.tabs.addTab(self.processing, _("Processing"))
        self.tabs.addTab(self.review, _("Review"))
        self.tabs.addTab(self.history, _("History"))
        self.tabs.addTab(self.scheduler, _("Scheduler"))
        self.tabs.addTab(self.configuration, _("Configuration"))
        self.tabs.addTab(self.log, _("Log"))
        for tab in (self.processing, self.scheduler):
            tab.review_wanted.connect(partial(self.tabs.setCurrentWidget, self.review))
        self.scheduler.failures_wanted.connect(self._show_failures)
        self.history.details.retry_wanted.connect(lambda only: self.process(partial(self.processing.retry, only)))

    def _commands(self) -> WindowCommands:
        return WindowCommands(
            start=partial(self.process, self.processing.start),
            preview=partial(self.process, self.processing.preview),
            retry=partial(self.process, self.processing.retry),
            file_these=self.file_these,
            search=self.search,
            export=self.history.export,
            quit=self.quit,
            quit_keeping_autostart=partial(self.closing.after_saving, self.leave),
        )

    def process(self, start: Callable[[], None]) -> None:
        self.tabs.setCurrentWidget(self.processing)
        start()

    def file_these(self, files: Sequence[Path]) -> None:
        self.process(partial(self.processing.file_these, files))

    def search(self) -> None:
        self.tabs.setCurrentWidget(self.history)
        self.history.words.setFocus()
        self.history.words.selectAll()

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def show_error(self, error: UserError) -> None:
        if isinstance(error, Cancelled):
            self.session.mention(error)
        elif not (isinstance(error, Unexpected) or self.leaving):
            inform(self, NAME, plain(str(error)), critical=isinstance(error, RollbackFailed))

    def show_crash(self, error: Unexpected) -> None:
        """One dialog at a time, since a fault in drawing would come back every second."""
        text = f"{error}\n{_('No document is lost.')}"
        if not (self.leaving or any(box.isVisible() and box.text() == text for box in self.findChildren(QMessageBox))):
            inform(self, _("Unexpected error"), text, critical=True)

    def restart(self) -> None:
        self.closing.request(partial(self.leave, restart=True), restart=True)

    def quit(self) -> None:
        self.closing.request(self.leave)

    def closes_to_tray(self) -> bool:
        return self.scheduler.options.to_tray.isChecked() and QSystemTrayIcon.isSystemTrayAvailable()

    def leave(self, restart: bool = False) -> None:
        """Ends the app, whatever is going on."""
        if not self.leaving:
            self.retire()
            self.ended.emit(restart)

    def retire(self) -> None:
        self.leaving = True
        self.session.heartbeat.stop()
        self.session.retired.emit()
        self.tray.hide()
        self.hide()

    def closeEvent(self, event: QCloseEvent) -> None:
        application = QGuiApplication.instance()
        if isinstance(application, QGuiApplication) and application.isSavingSession():
            self.leave()
        elif self.closes_to_tray():
            self.hide()
        elif not self.leaving:
            self.quit()
        event.setAccepted(self.leaving)

    def changeEvent(self, event: QEvent) -> None:
        """Another program may have changed the settings or filed something while the user was away."""
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and not self.session.state.opening:
            self.session.settings_lane.run(self.session.shell.scheduler.refresh, lambda _none: self.session.refresh())
            self.configuration.reload()
            self.session.documents_changed.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        is_own = event.source() is not None  # dragged out of the history, so filed already
        if _files(event.mimeData()) and not (self.first_start or is_own):
            event.setDropAction(Qt.DropAction.CopyAction)  # on a move, the file manager would delete the original
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.file_these(_files(event.mimeData()))

    def _begin(self, first: Draft | None) -> None:
        if first is None:
            self.configuration.reload()
            self.session.open()
            return
        self.first_start = FirstStart(self.session, first)
        self.first_start.finished.connect(self._set_up)
        self._pages.setCurrentIndex(self._pages.addWidget(self.first_start))
        self.first_start.setFocus()
        self._ask_for_attention()

    def _set_up(self, file_now: bool, adopt_first: bool) -> None:
        self._file_when_open, self._adopt_when_open, self.first_start = file_now, adopt_first, None
        self._pages.setCurrentIndex(0)
        self.tabs.setCurrentWidget(self.processing)
        self.session.open()

    def _opened(self) -> None:
        session = self.session
        if session.context is None:
            self.tabs.setCurrentWidget(self.configuration)
            self._ask_for_attention()
        elif session.state.status.autostart_failed:
            self.tabs.setCurrentWidget(self.scheduler)
            self._ask_for_attention()
        elif self._adopt_when_open:
            adopt(session, self, then=self.processing.start if self._file_when_open else lambda: None)
        elif self._file_when_open:
            self.processing.start()
        if session.context and session.state.status.settings_error:
            text = _("The scheduler settings have a mistake: {0}").format(session.state.status.settings_error)
            inform(self, _("Scheduler"), text)

    def _ask_for_attention(self) -> None:
        """Out of sight after a login, the app would seem to work."""
        if not self.leaving and (self.isHidden() or self.isMinimized()):
            self.come_forward()

    def _show_failures(self) -> None:
        self.history.show_only(Status.FAILED)
        self.tabs.setCurrentWidget(self.history)

    def _draw(self) -> None:
        session = self.session
        if session.shell.closing.is_set():
            self.leave()
        text, tone = indicator(session.state.status)
        self.scheduler_state.setText(f"{_('Scheduler')}: {text}")
        set_tone(self.scheduler_state, tone)
        at_rest = session.controls.may_close and not (session.state.dirty or session.background.unfinished)
        if language() != self._language and at_rest and not self.leaving:
            self.language_changed.emit()
        to_review = session.attention.to_review
        titles = {
            self.review: _("Review") + (f" ({to_review})" if to_review else ""),
            self.configuration: _("Configuration") + (" •" if session.state.dirty else ""),
        }
        for tab, title in titles.items():
            if self.tabs.tabText(self.tabs.indexOf(tab)) != title:
                self.tabs.setTabText(self.tabs.indexOf(tab), title)


def _files(dragged: QMimeData) -> list[Path]:
    """All of them if any can be filed, so that the run says why it leaves the others."""
    paths = [Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()]
    return paths if any(type_named(path.name) for path in paths) else []
