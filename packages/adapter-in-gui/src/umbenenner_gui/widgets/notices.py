"""Banners, and what stands in the place of an empty list."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from umbenenner_application.language import _
from umbenenner_gui.look.icons import icon
from umbenenner_gui.widgets.parts import column, label, row, say, set_tone


class Banner(QFrame):
    """Hidden while it has nothing to say."""

    def __init__(self, tone: str, *buttons: QPushButton) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.setProperty("tone", tone)
        self._label = label()
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        layout = row(self._label, *buttons, grow=self._label)
        layout.setContentsMargins(14, 9, 10, 9)
        self.setLayout(layout)
        self.hide()

    def say(self, text: str | None, tone: str | None = None) -> None:
        self._label.setText(text or "")
        self.setAccessibleName(text or "")
        if tone:
            set_tone(self, tone)
        self.setHidden(not text)

    def text(self) -> str:
        return self._label.text()


class EmptyState(QWidget):
    def __init__(self, shape: str, title: str = "", text: str = "", tone: str = "info") -> None:
        super().__init__()
        picture = label(wrap=False)
        picture.setPixmap(icon(shape, tone).pixmap(QSize(56, 56), 2))
        picture.setMinimumHeight(56)
        self._picture = picture
        self.title, self._text = label(title, "heading"), label(text, "muted")
        for part in (picture, self.title, self._text):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(None, picture, self.title, self._text, None, gap=6, margin=16))

    def say(self, title: str, text: str = "") -> None:
        self._picture.show()
        self.title.setText(title)
        say(self._text, text)

    def say_unknown(self, broken: bool) -> None:
        """Without the history, nobody knows whether the list is empty."""
        if broken:
            self.say(_("Not available"), _("The configuration has to be corrected first."))
        else:
            self.say(_("One moment …"))
        self._picture.hide()
