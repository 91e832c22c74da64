"""One page with marks on it, to zoom and to drag."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QPixmap, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QGraphicsRectItem, QGraphicsScene, QGraphicsView

from umbenenner_application.language import _
from umbenenner_gui.look.icons import TONES

_WIDTH = 1000  # of each page, in the scene
_BORDER = 14
_LEAST_ZOOM, _MOST_ZOOM = 0.4, 4.0


@dataclass(frozen=True, slots=True)
class Mark:
    """`box` is left, top, right and bottom as fractions of the page, which slopes clockwise by `skew`."""

    box: tuple[float, float, float, float]
    tone: str
    tooltip: str
    skew: float = 0.0


class Canvas(QGraphicsView):
    """At a `zoom` of 1 the page is as wide as the view."""

    scaled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.zoom = 1.0
        self.setScene(QGraphicsScene(self))
        self.setAccessibleName(_("Page of the document"))
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # or fitting would make it come and go
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAcceptDrops(False)
        self.paper = self.scene().addPixmap(QPixmap())
        self.paper.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.marks: list[QGraphicsRectItem] = []
        self.pointed: list[QGraphicsRectItem] = []

    def page_pixels(self) -> int:
        """The width of the page on the screen, in the screen's own pixels."""
        return round(max(self.viewport().width() - 2 * _BORDER, 200) * self.zoom * self.devicePixelRatioF())

    def show_page(self, image: QImage) -> None:
        self.paper.setPixmap(QPixmap.fromImage(image))
        if not image.isNull():
            self.paper.setScale(_WIDTH / image.width())
            self.setSceneRect(self.paper.sceneBoundingRect().adjusted(-_BORDER, -_BORDER, _BORDER, _BORDER))

    def show_marks(self, marks: Sequence[Mark]) -> None:
        self.marks = self._in_place_of(self.marks, marks)

    def show_pointed(self, marks: Sequence[Mark]) -> None:
        """What the pointer is about to take."""
        self.pointed = self._in_place_of(self.pointed, marks)

    def place_of(self, point: QPointF, skew: float) -> tuple[float, float]:
        """A point of the scene, as fractions of the page that is shown, had it been scanned straight."""
        place = self._sloping(-skew).map(point)
        return place.x() / _WIDTH, place.y() / max(self.paper.sceneBoundingRect().height(), 1)

    def reveal(self, mark: Mark) -> None:
        self.ensureVisible(self._sloping(mark.skew).mapRect(self._place(mark)), 10, 90)

    def set_zoom(self, zoom: float) -> None:
        self.zoom = min(max(zoom, _LEAST_ZOOM), _MOST_ZOOM)
        factor = self.page_pixels() / self.devicePixelRatioF() / _WIDTH
        self.setTransform(QTransform.fromScale(factor, factor))
        fits = Qt.ScrollBarPolicy.ScrollBarAlwaysOff if self.zoom <= 1 else Qt.ScrollBarPolicy.ScrollBarAsNeeded
        self.setHorizontalScrollBarPolicy(fits)
        self.scaled.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.set_zoom(self.zoom)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorUnderMouse)
            self.set_zoom(self.zoom * 1.2 ** (event.angleDelta().y() / 120))
            self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorViewCenter)
        else:
            super().wheelEvent(event)

    def _in_place_of(self, old: Sequence[QGraphicsRectItem], marks: Sequence[Mark]) -> list[QGraphicsRectItem]:
        for item in old:
            self.scene().removeItem(item)
        return [self._drawn(mark) for mark in marks]

    def _place(self, mark: Mark) -> QRectF:
        (left, top, right, bottom), height = mark.box, self.paper.sceneBoundingRect().height()
        return QRectF(QPointF(left * _WIDTH, top * height), QPointF(right * _WIDTH, bottom * height))

    def _sloping(self, skew: float) -> QTransform:
        middle = self.paper.sceneBoundingRect().center()
        return QTransform().translate(middle.x(), middle.y()).rotate(skew).translate(-middle.x(), -middle.y())

    def _drawn(self, mark: Mark) -> QGraphicsRectItem:
        colour, fill = QColor(TONES[mark.tone]), QColor(TONES[mark.tone])
        fill.setAlpha(42)
        item = self.scene().addRect(self._place(mark).adjusted(-5, -4, 5, 4), QPen(colour, 2), QBrush(fill))
        item.setTransform(self._sloping(mark.skew))
        item.setToolTip(mark.tooltip)
        return item
