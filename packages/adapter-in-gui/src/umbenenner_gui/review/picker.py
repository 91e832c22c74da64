"""A click or a drag on the page takes its words into a field."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication, QGraphicsView

from umbenenner_application.errors import UserError
from umbenenner_application.language import _
from umbenenner_domain.picking import Pick, Sought, clicked, swept
from umbenenner_domain.reading import Box, Page
from umbenenner_domain.reasons import N_
from umbenenner_gui.review.canvas import Mark
from umbenenner_gui.review.pages import PageOrder
from umbenenner_gui.review.viewer import Viewer
from umbenenner_gui.session import Session

_Stroke = tuple[QPointF, QPointF]  # where it began and ended in the scene, which for a click is the same

_NOTHING = dict.fromkeys(Sought, N_("Nothing was read there. Try another place, or type it.")) | {
    Sought.DATE: N_("No date was read there. Try another place, or type it."),
    Sought.AMOUNT: N_("No amount was read there. Try another place, or type it."),
}


class Picker(QObject):
    """A page is read when the pointer first comes over it, so that a keyboard costs no OCR.

    `told` has what stands in the way, or nothing. `picked` has what was sought, and its value.
    """

    picked = Signal(object, object)
    told = Signal(str)

    def __init__(self, session: Session, viewer: Viewer, sought: Callable[[], Sought]) -> None:
        super().__init__(viewer)
        self._session, self._viewer, self._canvas, self._sought = session, viewer, viewer.canvas, sought
        self._lane = session.lane(self, latest_only=True)
        self._ordered: tuple[object, ...] | None = None
        self._page: Page | None = None
        self._pressed: QPoint | None = None
        self._waiting: tuple[_Stroke, Sought] | None = None
        self._canvas.setDragMode(QGraphicsView.DragMode.NoDrag)
        self._canvas.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the field keeps it
        viewport = self._canvas.viewport()
        viewport.setMouseTracking(True)
        viewport.setCursor(Qt.CursorShape.CrossCursor)
        viewport.installEventFilter(self)
        viewer.page_shown.connect(self._page_shown)

    def forget(self) -> None:
        self._ordered = self._page = self._waiting = None
        self._canvas.show_pointed([])
        self.told.emit("")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._canvas.show_pointed([])
        if not (isinstance(event, QMouseEvent) and self._viewer.shown):
            return False
        point, is_left = event.position().toPoint(), event.button() is Qt.MouseButton.LeftButton
        self._read(self._viewer.shown)
        if is_left and event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick):
            self._pressed = point
        elif is_left and self._pressed is not None:
            self._waiting, self._pressed = (self._stroke(point), self._sought()), None
            self._take() if self._page else self.told.emit(_("Reading the page …"))
        elif event.type() == QEvent.Type.MouseMove:
            self._point_at(point)
        return False

    def _page_shown(self) -> None:
        if self._ordered not in (None, _page_of(self._viewer.shown)):
            self.forget()

    def _read(self, shown: PageOrder) -> None:
        def read(result: Page | UserError) -> None:
            if self._ordered == wanted and isinstance(result, Page):
                self._page = result
                self._take()
            elif self._ordered == wanted:
                self._page = Page(shown.number, 1, 1, ())
                self.told.emit(str(result))

        wanted, reviews = _page_of(shown), self._session.app.reviews
        if wanted != self._ordered:
            self._ordered, self._page = wanted, None
            self._lane.run(lambda: reviews.words(shown.file, shown.number), read, read)

    def _stroke(self, point: QPoint) -> _Stroke:
        start = self._pressed if self._is_drag(point) and self._pressed is not None else point
        return self._canvas.mapToScene(start), self._canvas.mapToScene(point)

    def _area(self, stroke: _Stroke) -> Box:
        """Of the page as it is shown, without its skew. That is known only once the page has been read."""
        (left, top), (right, bottom) = (self._canvas.place_of(end, self._skew()) for end in stroke)
        return min(left, right), min(top, bottom), max(left, right), max(top, bottom)

    def _is_drag(self, point: QPoint) -> bool:
        return (
            self._pressed is not None and (point - self._pressed).manhattanLength() >= QApplication.startDragDistance()
        )

    def _point_at(self, point: QPoint) -> None:
        area, skew = self._area(self._stroke(point)), self._skew()
        pick = self._pick(area, self._sought())
        words = [Mark(turned(box, self._turn()), "warning", "", skew) for box in pick.boxes] if pick else []
        self._canvas.show_pointed([Mark(area, "quiet", "", skew), *words] if self._is_drag(point) else words)
        self._canvas.viewport().setCursor(Qt.CursorShape.PointingHandCursor if pick else Qt.CursorShape.CrossCursor)

    def _take(self) -> None:
        if self._waiting and self._page:
            (stroke, sought), self._waiting = self._waiting, None
            self._canvas.show_pointed([])
            if pick := self._pick(self._area(stroke), sought):
                self.told.emit("")
                self.picked.emit(sought, pick.value)
            elif self._page.spans or self._session.app.settings.ocr:
                self.told.emit(_(_NOTHING[sought]))
            else:
                self.told.emit(_("This page is a picture. Turn on OCR in the configuration, or type it."))

    def _pick(self, area: Box, sought: Sought) -> Pick | None:
        if self._page is None:
            return None
        left, top, right, bottom = area = turned(area, -self._turn())
        is_click = (left, top) == (right, bottom)
        return clicked(self._page, left, top, sought) if is_click else swept(self._page, area, sought)

    def _skew(self) -> float:
        return self._page.skew if self._page else 0.0

    def _turn(self) -> int:
        """From the upright page to the one that is shown."""
        return self._viewer.shown.turn - self._page.turn if self._viewer.shown and self._page else 0


def turned(box: Box, angle: int) -> Box:
    """Where it lies once its page is turned clockwise."""
    for _quarter in range(angle % 360 // 90):
        left, top, right, bottom = box
        box = 1 - bottom, left, 1 - top, right
    return box


def _page_of(order: PageOrder | None) -> tuple[object, ...] | None:
    return (order.file, order.sha256, order.number) if order else None
