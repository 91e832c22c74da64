"""Line icons and status dots, in colours that read well on light and on dark."""

from functools import cache

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QIcon, QPainter, QPixmap

from umbenenner_gui.look.theme import FOLDER

TONES = {"good": "#2aa662", "warning": "#e8a013", "bad": "#e04848", "info": "#4a84f0", "quiet": "#8791a2"}
# SVG paths on a grid of 24.
_SHAPES = {
    "inbox": "M3 13l3-8h12l3 8v6H3zM3 13h5l1.5 3h5l1.5-3h5",
    "done": "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M8 12.5l3 3 5-6.5",
    "search": "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13M15.5 15.5L20 20",
    "folder": "M3 6h6l2 2.5h10V19H3z",
    "page": "M6 3h8l5 5v13H6zM14 3v5h5M9 13h7M9 17h5",
    "eye": "M2.5 12q9.5-13 19 0q-9.5 13-19 0M12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5",
    "lock": "M5.5 10.5h13V20h-13zM8.5 10.5V7.5a3.5 3.5 0 0 1 7 0v3M12 14.5v2",
    "twins": "M9 7.5h10V21H9zM5 17V3h10",
    "cut": "M7 4.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5M7 14.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5M9 9l11 8M9 15l11-8",
    "plus": "M12 6v12M6 12h12",
    "minus": "M6 12h12",
    "left": "M14.5 6l-6 6 6 6",
    "right": "M9.5 6l6 6-6 6",
    "fit": "M3 6v12M21 6v12M7 12h10M9.5 9l-3 3 3 3M14.5 9l3 3-3 3",
    "turn": "M19 12a7 7 0 1 1-2.5-5.400M17.5 3v4.5H13",
}
_PIXELS = 128


def app_icon() -> QIcon:
    return QIcon(str(FOLDER / "app.png"))


@cache
def icon(name: str, tone: str = "quiet") -> QIcon:
    return _drawn(
        f'<path d="{_SHAPES[name]}" fill="none" stroke="{TONES[tone]}" stroke-width="1.7" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


@cache
def dot(tone: str) -> QIcon:
    return _drawn(f'<circle cx="12" cy="12" r="6.5" fill="{TONES[tone]}"/>')


def app_icon_with_dot(tone: str) -> QIcon:
    picture = app_icon().pixmap(QSize(64, 64), 1)
    with QPainter(picture) as painter:
        dot(tone).paint(painter, QRect(18, 18, 60, 60))
    return QIcon(picture)


def _drawn(shape: str) -> QIcon:
    size = f'width="{_PIXELS}" height="{_PIXELS}" viewBox="0 0 24 24"'
    picture = QPixmap()
    picture.loadFromData(f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{shape}</svg>'.encode())
    result = QIcon(picture)
    result.addPixmap(picture, QIcon.Mode.Selected)
    return result
