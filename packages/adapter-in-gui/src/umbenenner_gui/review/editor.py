"""The page beside the fields, as the review tab and the correction dialog both show it."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from umbenenner_application.context import ApplicationRunContext
from umbenenner_application.history.records import Details, Document
from umbenenner_application.language import _
from umbenenner_application.settings.keys import Settings
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.reasons import Topic
from umbenenner_gui.review.candidates import CANDIDATES
from umbenenner_gui.review.form import FieldsForm
from umbenenner_gui.review.picker import Picker
from umbenenner_gui.review.viewer import Viewer, page_keys
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.parts import (
    button,
    captioned,
    card,
    column,
    label,
    on_enter,
    row,
    scrolling,
    set_tone,
    shortcut,
)
from umbenenner_gui.widgets.suggestions import Names, searchable


class Editor(QWidget):
    confirmed = Signal(object, object)  # the document and its fields

    def __init__(self, session: Session, confirm_text: str, other: QPushButton, *further: QPushButton) -> None:
        super().__init__()
        self._session = session
        self._details = session.lane(self, latest_only=True)
        self._senders = session.lane(self, latest_only=True)
        self.document: Document | None = None
        self.viewer = viewer = Viewer(session)
        self.form = form = FieldsForm(lambda: session.app)
        form.changed.connect(lambda: viewer.mark(form.evidence()))
        form.attended.connect(viewer.reveal)
        self.hint = label("", "caption")
        self.picker = picker = Picker(session, viewer, lambda: form.sought)
        picker.picked.connect(form.take)
        picker.told.connect(self._tell)
        form.aimed.connect(self._tell)
        for line in form.lines.values():
            line.textEdited.connect(lambda: self._tell())
        self._tell()
        self.confirm_button = button(confirm_text, self.confirm, "primary")
        fields = scrolling(column(form))
        result = captioned(_("New name"), form.name, form.problem)
        actions = row(other, self.confirm_button, grow=self.confirm_button)
        rows = (row(*further), actions) if further else (actions,)
        side = card(column(fields, result, *rows, gap=6, margin=12, grow=fields))
        side.setFixedWidth(420)
        self.page = page = column(self.hint, viewer, gap=4, grow=viewer)
        self.setLayout(row(page, side, gap=14, grow=page))
        on_enter(self, lambda: None if form.complete() else self.confirm())
        page_keys(self, viewer)
        for index in range(CANDIDATES):
            shortcut(self, f"Alt+{1 + index}", partial(form.dates.take, index))
            shortcut(self, f"Alt+{1 + CANDIDATES + index}", partial(form.senders.take, index))

    def show_document(self, document: Document, typed: Mapping[str, str] | None = None) -> None:
        """`typed` is what the form's `typed` gave. A newer state of the same document leaves the page where it is."""
        if not (self.document and (self.document.id, self.document.file) == (document.id, document.file)):
            self.viewer.clear()
            self.picker.forget()
        if not (self.document and self.document.source.inbox == document.source.inbox):
            self.form.rules = None
        self.document = document
        self.form.show_document(document, typed or {})
        app = self._session.app
        self._details.run(
            lambda: (app.history.details(document.id), app.correct.rules(document)),
            lambda found: self._show_details(document, *found),
        )

    def load_senders(self) -> None:
        session = self._session
        self._senders.run(partial(known_senders, session.app), self.form.suggestions.know, session.mention)

    def confirm(self) -> None:
        if self.document and (fields := self.form.fields(insist=True)):
            self.confirmed.emit(self.document, fields)

    def _tell(self, obstacle: str = "") -> None:
        field = self.form.lines[self.form.sought].accessibleName()
        self.hint.setText(obstacle or _("Click or drag on the page to fill in: {0}").format(field))
        set_tone(self.hint, "warning" if obstacle else "")

    def _show_details(self, document: Document, details: Details | None, rules: Settings) -> None:
        self.viewer.show_document(document, details.naming if details else None)
        if document is self.document:
            self.form.rules = rules
            self.form.show_candidates(details.naming if details else Naming(document.fields))
            # All else is judged from the head of the first page, even a sender whose name was found in the footer.
            if any(reason.topic is Topic.DATE for reason in document.reasons):
                self.viewer.reveal("date")


def known_senders(app: ApplicationRunContext) -> Names:
    """Those with the most documents first. It blocks."""
    return searchable([entry.name for entry in sorted(app.senders.all(), key=lambda entry: -entry.documents)])
