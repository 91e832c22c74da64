"""A document's fields, the other candidates for them, and the name that they give."""

import datetime as dt
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from functools import partial

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from umbenenner_application.context import ApplicationRunContext
from umbenenner_application.errors import UsageError
from umbenenner_application.filing.correcting import path_with
from umbenenner_application.history.records import Document
from umbenenner_application.language import _
from umbenenner_application.reading.ports import NEEDS_PASSWORD
from umbenenner_application.settings.keys import Settings
from umbenenner_application.typed_amounts import typed_amount
from umbenenner_application.typed_dates import completed_date, typed_date
from umbenenner_application.wording import direction_name, kind_name
from umbenenner_domain.fields import Direction, Fields, Kind
from umbenenner_domain.naming.result import Evidence, Naming
from umbenenner_domain.picking import Sought
from umbenenner_domain.reasons import Topic
from umbenenner_domain.senders.spelling import sender_key
from umbenenner_gui.look.icons import dot
from umbenenner_gui.review.candidates import CANDIDATES, Candidates
from umbenenner_gui.review.viewer import MARK_TONES
from umbenenner_gui.widgets.notices import Banner
from umbenenner_gui.widgets.parts import Choices, column, label, line_edit, row, say, set_tone
from umbenenner_gui.widgets.suggestions import Suggestions
from umbenenner_gui.wording import date_text, inside, number_text, reason_text

_USUAL_CURRENCY = "EUR"
_PLAUSIBLE = 0.05  # below it, a sender is mostly some word of the page


class FieldsForm(QWidget):
    """`attended` names the field, date or sender, whose place on the page the user wants to see: they have
    changed it, or come to it from another line.

    `sought` is what the line holds that last had the focus, and `aimed` says that it has changed.
    """

    changed = Signal()
    attended = Signal(str)
    aimed = Signal()

    def __init__(self, app: Callable[[], ApplicationRunContext]) -> None:
        super().__init__()
        self._app = app
        self._document: Document | None = None
        self._naming = Naming(Fields())
        self.rules: Settings | None = None  # what the name is made by, once that is known
        self.reason = Banner("warning")
        self.date = line_edit(_("Date"), _("For example 2026-03-14"))
        self.sender_name, self.title = line_edit(_("Sender")), line_edit(_("Title"))
        self.number, self.amount = line_edit(_("Number")), line_edit(_("Amount"))
        self.kind = Choices(_("Kind"), {"": "–"} | {kind.value: kind_name(kind) for kind in Kind})
        self.direction = Choices(_("Direction"), {way.value: direction_name(way) for way in Direction})
        self.concerns = Choices(_("Concerns"))
        self.dates = Candidates(self.date, row(gap=4), 1)
        self.senders = Candidates(self.sender_name, column(gap=4), 1 + CANDIDATES)
        self.name, self.problem = label("", "name"), label("", "problem")
        self.suggestions = Suggestions(self.sender_name)
        self.sought = Sought.DATE
        self.lines = dict(zip(Sought, (self.date, self.sender_name, self.title, self.number, self.amount), strict=True))
        choices = {"kind": self.kind, "direction": self.direction, "concerns": self.concerns}
        self._inputs: dict[str, QLineEdit | Choices] = {
            **{sought.name.lower(): line for sought, line in self.lines.items()},
            **choices,
        }
        self.currency = label("", "caption", wrap=False)
        self.amount.setLayout(row(None, self.currency, margin=6))
        self.amount.setTextMargins(0, 0, self.currency.fontMetrics().horizontalAdvance("EUR"), 0)
        self._marked = {self.date: "date", self.sender_name: "sender"}
        for field, name in self._marked.items():
            field.addAction(dot(MARK_TONES[name]), QLineEdit.ActionPosition.TrailingPosition)
        for field in self.lines.values():
            field.installEventFilter(self)
            field.textChanged.connect(partial(self._edited, field))
        for choice in choices.values():
            choice.currentIndexChanged.connect(partial(self._edited, choice))
        self._concerns_caption = label(_("Concerns"), "caption", wrap=False)
        self.setLayout(column(self.reason, self._grid(), None, gap=8))

    def _grid(self) -> QGridLayout:
        """With the captions at the side, all of it fits on a small screen."""

        def caption(field: QWidget) -> QWidget:
            return label(field.accessibleName(), "caption", wrap=False)

        grid = QGridLayout()
        grid.setSpacing(6)
        wide = (
            (caption(self.date), self.date),
            (None, self.dates),
            (caption(self.sender_name), self.sender_name),
            (None, self.senders),
            (caption(self.title), self.title),
            (self._concerns_caption, self.concerns),
        )
        for line, (name, field) in enumerate(wide):
            if name:
                grid.addWidget(name, line, 0)
            grid.addWidget(field, line, 1, 1, 3)
        pairs = (
            (caption(self.number), self.number, caption(self.amount), self.amount),
            (caption(self.kind), self.kind, caption(self.direction), self.direction),
        )
        for line, parts in enumerate(pairs, len(wide)):
            for place, part in enumerate(parts):
                grid.addWidget(part, line, place)
        grid.setColumnStretch(1, 1)
        grid.setColumnStretch(3, 1)
        return grid

    def take(self, sought: Sought, value: str | dt.date | Decimal) -> None:
        """From the page. Ctrl+Z takes it back, like typing."""
        field = self.lines[sought]
        field.setFocus()
        field.selectAll()
        text = date_text(value) if isinstance(value, dt.date) else value
        field.insert(number_text(text) if isinstance(text, Decimal) else text)
        self.suggestions.popup.hide()
        self.fields(insist=True)

    def complete(self) -> bool:
        """Spells out the date, and takes a suggested sender. Says whether that added what the user is yet to see."""
        guessed = self._guessed_date() is not None
        self._spell_out_date()
        return self.suggestions.take() or guessed

    def typed(self) -> dict[str, str]:
        """What differs from the document, by the name of its field. It may be unfinished."""
        given = _texts(self._document.fields) if self._document else {}
        texts = {name: _text_of(self._inputs[name]) for name in given}
        return {name: text for name, text in texts.items() if text != given[name]}

    def show_document(self, document: Document, typed: Mapping[str, str]) -> None:
        is_same = self._document is not None and self._document.id == document.id
        self._document, texts = None, _texts(document.fields) | dict(typed)
        self.reason.say("\n".join(reason_text(reason) for reason in document.reasons if reason.code != NEEDS_PASSWORD))
        self.concerns.clear()
        for name in dict.fromkeys(["", *(client.name for client in self._app().settings.clients), texts["concerns"]]):
            self.concerns.addItem(name or "–", name)
        for part in (self._concerns_caption, self.concerns):
            part.setVisible(self.concerns.count() > 1)
        for name, field in self._inputs.items():
            if isinstance(field, Choices):
                field.select(texts[name])
            elif not is_same or field.text() != texts[name]:
                field.setText(texts[name])
                field.setCursorPosition(0)
        if not is_same:
            self.suggestions.popup.hide()
        self._document = document
        self.show_candidates(self._naming if is_same else Naming(document.fields))

    def show_candidates(self, naming: Naming) -> None:
        self._naming = naming
        self.dates.offer([date_text(found.value) for found in naming.dates])
        self.senders.offer([found.value for found in naming.senders if found.confidence >= _PLAUSIBLE])
        self._edited(self.title)

    def focus_on_doubt(self) -> None:
        topics = {reason.topic for reason in self._document.reasons} if self._document else set()
        doubts = ((Topic.DATE, self.date), (Topic.SENDER, self.sender_name), (Topic.CLIENT, self.concerns))
        field = next((field for topic, field in doubts if topic in topics and not field.isHidden()), self.date)
        if isinstance(field, QLineEdit):
            self._aim_at(field)  # ahead of the focus, so that the page stays where it opens
            field.selectAll()
        field.setFocus()

    def fields(self, insist: bool = False) -> Fields | None:
        """None while one cannot be read. The form then says which, and why: mildly, while the user may be typing."""
        if self._document is None:
            return None
        field = self.date
        try:
            date = self._date()
            field = self.amount
            amount, currency = self._amount(self._document.fields)
        except UsageError as error:
            if insist:
                field.setFocus()
            self._complain(field if insist or not field.hasFocus() else None, f"{field.accessibleName()}: {error}")
            return None
        self._complain(None, None)
        if date and date > dt.date.today():
            say(self.problem, _("This date is in the future."))
            set_tone(self.problem, "warning")
        return replace(
            self._document.fields,
            date=date,
            sender=self.sender_name.text().strip() or None,
            title=self.title.text().strip() or None,
            kind=Kind(self.kind.currentData()) if self.kind.currentData() else None,
            number=self.number.text().strip() or None,
            amount=amount,
            currency=currency,
            concerns=self.concerns.currentData() or None,
            direction=Direction(self.direction.currentData()),
        )

    def evidence(self) -> dict[str, tuple[Evidence, ...]]:
        """Where the values that stand in the fields now are printed."""
        fields = self.fields() or Fields()
        key = sender_key(self.sender_name.text())
        return {
            "date": next((found.evidence for found in self._naming.dates if found.value == fields.date), ()),
            "sender": next((found.evidence for found in self._naming.senders if sender_key(found.value) == key), ()),
        }

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, QLineEdit):
            if watched in self._marked and watched is not self.lines[self.sought]:
                self.attended.emit(self._marked[watched])
            self._aim_at(watched)
            if watched is not self.date:
                self._spell_out_date()
            self.fields()
        return False

    def _aim_at(self, field: QLineEdit) -> None:
        self.sought = next(sought for sought, line in self.lines.items() if line is field)
        self.aimed.emit()

    def _date(self) -> dt.date | None:
        return self._guessed_date() or typed_date(self.date.text(), dt.date.today())

    def _spell_out_date(self) -> None:
        with suppress(UsageError):
            if (text := date_text(self._date())) != self.date.text():
                self.date.setText(text)

    def _guessed_date(self) -> dt.date | None:
        return completed_date(self.date.text(), dt.date.today(), [found.value for found in self._naming.dates])

    def _amount(self, before: Fields) -> tuple[Decimal | None, str | None]:
        """Without a currency, an amount would have a sum of its own."""
        if self.amount.text() == number_text(before.amount):
            return before.amount, before.currency
        amount, currency = typed_amount(self.amount.text())
        return amount, None if amount is None else currency or before.currency or _USUAL_CURRENCY

    def _complain(self, wrong: QLineEdit | None, text: str | None) -> None:
        say(self.problem, text)
        set_tone(self.problem, "bad" if wrong else "quiet")
        self.name.setVisible(text is None)
        for field in (self.date, self.amount):
            set_tone(field, "bad" if field is wrong else "")

    def _edited(self, field: QWidget, *_value: object) -> None:
        if self._document is None:
            return
        if fields := self.fields():
            self.currency.setText(fields.currency or "")
            path = self.rules and path_with(self.rules, self._document, fields)
            self.name.setText(inside(path, self._document.source.target) if path else "…")
        self.changed.emit()
        if isinstance(field, QLineEdit) and field in self._marked:
            self.attended.emit(self._marked[field])


def _texts(fields: Fields) -> dict[str, str]:
    words = {
        name: getattr(fields, name) or "" for name in ("sender", "title", "number", "kind", "direction", "concerns")
    }
    return words | {"date": date_text(fields.date), "amount": number_text(fields.amount)}


def _text_of(field: QLineEdit | Choices) -> str:
    return field.text() if isinstance(field, QLineEdit) else field.currentData() or ""
