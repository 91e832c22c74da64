"""Labels, buttons and layouts. Qt takes text that looks like HTML for HTML, so every text goes through here."""

import html
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence, QMouseEvent, QShortcut, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QListWidget,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from umbenenner_application.language import _
from umbenenner_gui.look.icons import icon

Part = QWidget | QLayout | None
"""None is room that stretches."""
Box = TypeVar("Box", bound=QBoxLayout)
Widget = TypeVar("Widget", bound=QWidget)
MARGIN, GAP = 20, 12
ROOMY = 1100  # in a narrower window, the tabs leave out what is shown twice


def label(text: str = "", role: str = "", wrap: bool = True) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("role", role)
    if wrap:
        widget.setMinimumWidth(40)  # so that one long word cannot widen the window
    return widget


def say(widget: QLabel, text: str | None) -> None:
    """A label with nothing to say takes no room."""
    widget.setText(text or "")
    widget.setHidden(not text)


class _OnceButton(QPushButton):
    """A double click is one click: the second would settle whatever has come under the pointer since."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()


def button(text: str, action: Callable[[], object], role: str = "", repeat: bool = False) -> QPushButton:
    """Enter presses it where it has the focus. With `repeat`, a double click counts twice."""
    widget = (QPushButton if repeat else _OnceButton)(text.replace("&", "&&"), autoDefault=True)
    widget.setProperty("role", role)
    widget.clicked.connect(lambda: action())
    return widget


def icon_button(shape: str, name: str, action: Callable[[], object]) -> QPushButton:
    widget = button("", action, "quiet", repeat=True)
    widget.setIcon(icon(shape))
    widget.setAccessibleName(name)
    widget.setToolTip(name)
    return widget


def named(widget: Widget, name: str) -> Widget:
    """For screen readers."""
    widget.setAccessibleName(name)
    return widget


def line_edit(name: str, placeholder: str = "") -> QLineEdit:
    widget = named(QLineEdit(placeholderText=placeholder), name)
    widget.setAcceptDrops(False)  # a dropped PDF is for the window
    return widget


def mask(line: QLineEdit) -> None:
    """For a secret, which an eye shows and hides."""

    def reveal() -> None:
        masked = line.echoMode() == QLineEdit.EchoMode.Password
        line.setEchoMode(QLineEdit.EchoMode.Normal if masked else QLineEdit.EchoMode.Password)

    line.setEchoMode(QLineEdit.EchoMode.Password)
    eye = line.addAction(icon("eye"), QLineEdit.ActionPosition.TrailingPosition)
    eye.setText(_("Show or hide"))
    eye.triggered.connect(reveal)


def side_list(name: str) -> QListWidget:
    widget = named(QListWidget(), name)
    widget.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return widget


class Choices(QComboBox):
    """It leaves the wheel to the page, so that scrolling changes no value."""

    def __init__(self, name: str, options: dict[str, str] | None = None) -> None:
        """`options` are the texts by their value."""
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumWidth(60)  # or its longest text would widen its form
        self.setMaxVisibleItems(16)
        for value, text in (options or {}).items():
            self.addItem(text, value)

    def select(self, value: str) -> None:
        self.setCurrentIndex(self.findData(value, flags=Qt.MatchFlag.MatchFixedString))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def tip(text: str) -> str:
    """For a tooltip, which has no plain mode."""
    return f'<p style="white-space:pre-wrap">{html.escape(text)}</p>' if "<" in text or "&" in text else text


def allow(widget: QWidget | QAction, obstacle: str | None) -> None:
    """Enable it, or disable it and say why."""
    widget.setEnabled(obstacle is None)
    widget.setToolTip(tip(obstacle or ""))


def set_tone(widget: QWidget, tone: str) -> None:
    if widget.property("tone") != tone:
        widget.setProperty("tone", tone)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def row(*parts: Part, gap: int = 8, margin: int = 0, grow: Part = None) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margin, grow)


def column(*parts: Part, gap: int = GAP, margin: int = 0, grow: Part = None) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin, grow)


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setProperty("role", "sheet")
    widget.setLayout(layout)
    return widget


def card(layout: QLayout) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", "card")
    frame.setLayout(layout)
    return frame


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(holder(layout))
    return area


def captioned(caption: str, *parts: Part) -> QVBoxLayout:
    return column(label(caption, "caption"), *parts, gap=3)


def shortcut(owner: QWidget, keys: str, action: Callable[[], object], repeat: bool = True) -> None:
    """It works while the focus is inside `owner`. Several keys are separated by `; `."""
    made = QShortcut(owner)
    made.setKeys(QKeySequence.listFromString(keys))
    made.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    made.setAutoRepeat(repeat)
    made.activated.connect(action)


def on_enter(owner: QWidget, action: Callable[[], object]) -> None:
    """Unless a button has the focus. A held key acts once, so that it settles no document unseen."""

    def enter() -> None:
        focused = owner.focusWidget()
        focused.click() if isinstance(focused, QPushButton) else action()

    shortcut(owner, "Return; Enter", enter, repeat=False)


def timer(owner: QObject, milliseconds: int, action: Callable[[], object]) -> QTimer:
    """Fires once for each start."""
    made = QTimer(owner, singleShot=True, interval=milliseconds)
    made.timeout.connect(action)
    return made


def _filled(layout: Box, parts: tuple[Part, ...], gap: int, margin: int, grow: Part) -> Box:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, int(part is grow))
        else:
            layout.addWidget(part, int(part is grow))
    return layout
