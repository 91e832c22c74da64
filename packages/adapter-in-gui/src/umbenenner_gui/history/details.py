"""One document: its page or, one click away, what is known of it, and what can be done with it."""

from decimal import Decimal
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from umbenenner_application.history.records import IN_TARGET, Attempt, AttemptResult, Document, HistoryEntry, Status
from umbenenner_application.indexing.searching import Hit
from umbenenner_application.language import _
from umbenenner_application.models.records import ModelRequest
from umbenenner_application.models.tariff import euros
from umbenenner_application.wording import kind_name, pages_text
from umbenenner_gui.history.preview import Preview
from umbenenner_gui.outside import show_entry
from umbenenner_gui.review.correction import CorrectionDialog, CutDialog
from umbenenner_gui.revising import report, unfile
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.notices import Banner
from umbenenner_gui.widgets.parts import allow, button, captioned, column, holder, label, named, row, scrolling
from umbenenner_gui.wording import engine_name, moment_text, new_name, number_text, reasons_text

_SHOWN_ATTEMPTS = 10


class DetailsPanel(QWidget):
    retry_wanted = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._lane = session.lane(self, latest_only=True)
        self._following = session.lane(self, latest_only=True)
        self._entry: HistoryEntry | None = None
        self.reason, self.preview = Banner("warning"), Preview(session)
        places = (_("Name"), _("Source"), _("Pages"), _("Kept as"))
        captions = (*places, _("Kind"), _("Concerns"), _("Named by"), _("Attempts"), _("Cost"))
        self.facts = {caption: label() for caption in captions}
        self._rows = {caption: holder(captioned(caption, fact)) for caption, fact in self.facts.items()}
        self.correct_button = button(_("Correct …"), self.correct, "primary")
        self.retry_button = button(_("Try again"), lambda: self.retry_wanted.emit([self._entry]), "primary")
        self.unfile_button = button(_("Take back …"), self._unfile)
        self.cut_button = button(_("Cut …"), self._cut)
        self.join_button = button(_("Join to the part before"), self._join)
        outside = button(_("Open PDF"), self.open), button(_("Open folder"), lambda: self.open(folder=True))
        facts = scrolling(column(*self._rows.values(), None, gap=10))
        actions = self.join_button, row(self.cut_button, self.unfile_button), row(*outside)
        self._sides = QStackedWidget()
        self._sides.addWidget(self.preview)
        self._sides.addWidget(holder(column(facts, *actions, gap=8, margin=4, grow=facts)))
        self.sides = named(QTabBar(), _("Page or details"))
        for title in (_("Page"), _("Details")):
            self.sides.addTab(title)
        self.sides.currentChanged.connect(self._draw)
        top = row(self.sides, None, self.correct_button, self.retry_button)
        self.setLayout(column(top, self.reason, self._sides, gap=8, margin=10, grow=self._sides))
        session.refreshed.connect(self._draw)

    def show_hit(self, hit: Hit, words: str) -> None:
        if document := pictured(hit.entry):
            self.preview.show_hit(document, (hit.passage and hit.passage.page) or 1, words)
        else:
            self.preview.clear()
        self._show_facts(hit.entry)

    def _show_facts(self, entry: HistoryEntry) -> None:
        self._entry, app, fields = entry, self._session.app, entry.fields
        self._tell(_("Name"), new_name(entry))
        self.reason.say(reasons_text(entry, "\n"), "bad" if entry.status is Status.FAILED else "warning")
        amount = fields.amount is not None and f"{number_text(fields.amount)} {fields.currency or ''}"
        kind = " · ".join(filter(None, (fields.kind and kind_name(fields.kind), fields.number, amount or None)))
        self._tell(_("Source"), str(entry.source.path))
        self._tell(_("Pages"), pages_text(entry) if isinstance(entry, Document) else "")
        self._tell(_("Kept as"), str(entry.original or "") if isinstance(entry, Document) else "")
        self._tell(_("Kind"), kind)
        asked = entry.file.sha256 if entry.file else entry.source.sha256  # a model sees each document by itself
        self._tell(_("Concerns"), fields.concerns or "")
        self._tell(_("Named by"), engine_name(entry.engine))
        self._draw()
        self._lane.run(
            lambda: (app.history.attempts(entry), app.models.requests_for(asked or "-")),
            lambda found: self._show_attempts(*found),
            self._session.mention,
        )
        self._following.run(lambda: app.history.followed(entry), partial(self._followed, entry), self._session.mention)

    def correct(self) -> None:
        """Proposed cuts come first, as in the review: saving the fields would file the stack as one document."""
        if isinstance(self._entry, Document) and self._entry.status in IN_TARGET:
            (CutDialog if self._entry.cuts else CorrectionDialog)(self._session, self, self._entry)

    def open(self, folder: bool = False) -> None:
        if self._entry:
            show_entry(self._session.background, self._entry, folder)

    def _unfile(self) -> None:
        if isinstance(self._entry, Document):
            unfile(self._session, self, self._entry)

    def _cut(self) -> None:
        if isinstance(self._entry, Document):
            CutDialog(self._session, self, self._entry)

    def _join(self) -> None:
        session, part = self._session, self._entry
        if isinstance(part, Document):
            join = partial(session.app.recut.join_to_the_part_before, part)
            session.revise(join, lambda result: report(session, self, result, _("Joined into {0}.")))

    def _followed(self, shown: HistoryEntry, entry: HistoryEntry) -> None:
        if entry != shown and self._entry == shown:
            self._show_facts(entry)
            self._session.documents_changed.emit()

    def _show_attempts(self, attempts: list[Attempt], requests: list[ModelRequest]) -> None:
        self._tell(_("Attempts"), "\n".join(map(_attempt_text, attempts[-_SHOWN_ATTEMPTS:])))
        costs = [request.cost for request in requests]
        total = None if None in costs else sum(filter(None, costs), Decimal(0))
        self._tell(_("Cost"), f"{euros(total)} · {requests[-1].model}" if requests else _("None: no model was asked"))

    def _tell(self, caption: str, text: str) -> None:
        self.facts[caption].setText(text)
        self._rows[caption].setVisible(bool(text))

    def _draw(self) -> None:
        status, controls = self._entry and self._entry.status, self._session.controls
        has_page = bool(self._entry and pictured(self._entry))
        self.sides.setVisible(has_page)
        self._sides.setCurrentIndex(self.sides.currentIndex() if has_page else 1)
        self.correct_button.setVisible(status in IN_TARGET)
        self.unfile_button.setVisible(status in IN_TARGET)
        document = self._entry if isinstance(self._entry, Document) and status in IN_TARGET else None
        self.cut_button.setVisible(bool(document and document.may_be_cut))
        self.join_button.setVisible(bool(document and document.pages and document.pages[0] > 1))
        allow(self.join_button, controls.revise)
        self.retry_button.setVisible(status in (Status.FAILED, Status.UNDONE))
        allow(self.unfile_button, controls.revise)
        allow(self.retry_button, controls.manual_run)


def pictured(entry: HistoryEntry) -> Document | None:
    """The document in the target whose pages stand for this entry."""
    document = entry if isinstance(entry, Document) else entry.copy_of
    return document if document and document.status in IN_TARGET else None


def _attempt_text(attempt: Attempt) -> str:
    results = {
        AttemptResult.SUCCESS: _("succeeded"),
        AttemptResult.FAILED_RETRYABLE: _("failed, will be tried again"),
        AttemptResult.FAILED_FINAL: _("failed for good"),
    }
    return f"{moment_text(attempt.at)} – {results[attempt.result]}"
