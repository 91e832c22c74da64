"""Light and dark, as the system has it unless the user chooses."""

from pathlib import Path
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

FOLDER = Path(__file__).parent
# fmt: off
_COLOURS = {  # light, dark
    "window": ("#f4f6f9", "#15181e"),       "surface": ("#ffffff", "#1e222a"),    "field": ("#ffffff", "#171a21"),
    "desk": ("#dde2ea", "#0e1014"),         "hover": ("#eef1f6", "#282d38"),      "line": ("#e1e5ec", "#2e3440"),
    "border": ("#c5ccd8", "#434b5a"),       "text": ("#1b2230", "#e7eaf0"),       "muted": ("#5a6577", "#a0aaba"),
    "faint": ("#939cab", "#6c7686"),        "accent": ("#2560d8", "#356fe3"),     "link": ("#1f56c7", "#8ab2ff"),
    "accent_hover": ("#1c4fb8", "#2a5fcb"), "accent_soft": ("#e5edfd", "#22304d"),
    "good": ("#17753f", "#63d193"),         "good_soft": ("#e0f4e8", "#1a3326"),
    "warning": ("#925a00", "#f2bd5c"),      "warning_soft": ("#fdf1d6", "#3a2f17"),
    "bad": ("#bb2a2a", "#ff9090"),          "bad_soft": ("#fce6e6", "#412225"),
}
# fmt: on
_ROLES = {
    "window": ("Window",),
    "surface": ("Base", "Button", "ToolTipBase"),
    "hover": ("AlternateBase",),
    "text": ("WindowText", "Text", "ButtonText", "ToolTipText"),
    "faint": ("PlaceholderText",),
    "accent": ("Highlight", "Accent"),
    "link": ("Link",),
}
_LEAST_POINTS = 10


class Theme(QObject):
    """`choice` is system, light or dark."""

    _changed = Signal(str)

    def __init__(self, application: QApplication, choice: str = "system") -> None:
        super().__init__(application)
        self._application = application
        self._dark: bool | None = None
        application.setStyle("Fusion")
        font = application.font()
        font.setPointSize(max(font.pointSize(), _LEAST_POINTS))
        application.setFont(font)
        self.choose(choice)
        application.styleHints().colorSchemeChanged.connect(self._follow)

    def dress(self, window: QWidget) -> None:
        """Call it last: putting widgets together under a style sheet takes several times as long."""
        window.setStyleSheet(self._sheet)
        self._changed.connect(window.setStyleSheet)

    def choose(self, choice: str) -> None:
        self.choice = choice
        scheme = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}.get(choice, Qt.ColorScheme.Unknown)
        self._application.styleHints().setColorScheme(scheme)  # for the title bar
        self._follow(self._application.styleHints().colorScheme())

    def _follow(self, system: Qt.ColorScheme) -> None:
        dark = {"light": False, "dark": True}.get(self.choice, system == Qt.ColorScheme.Dark)
        if dark == self._dark:
            return
        self._dark = dark
        colours = {name: pair[dark] for name, pair in _COLOURS.items()}
        palette = QPalette(QColor(colours["surface"]), QColor(colours["window"]))
        for name, roles in _ROLES.items():
            for role in roles:
                palette.setColor(getattr(QPalette.ColorRole, role), QColor(colours[name]))
        palette.setColor(QPalette.ColorRole.HighlightedText, QColor("white"))
        self._application.setPalette(palette)
        points = self._application.font().pointSize()
        sheet = Template((FOLDER / "style.qss").read_text("utf-8"))
        sizes = {"small": points - 1, "heading": points + 2, "title": points + 6}
        self._sheet = sheet.substitute(colours | sizes, folder=FOLDER.as_posix())
        self._changed.emit(self._sheet)
