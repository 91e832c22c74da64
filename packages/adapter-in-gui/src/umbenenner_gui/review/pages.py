"""Pictures of pages, drawn off the GUI thread and kept for a while."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QImage, QTransform

from umbenenner_application.filing.reviews import ReviewUseCase
from umbenenner_application.history.records import Document
from umbenenner_gui.background import Failed
from umbenenner_gui.session import Session

_KEPT_BYTES = 96 * 1024 * 1024


@dataclass(frozen=True, slots=True)
class PageOrder:
    """`width` is in pixels, before the picture is turned clockwise by `turn`."""

    file: Path
    sha256: str
    number: int
    width: int
    turn: int = 0

    @classmethod
    def of(cls, document: Document, number: int, width: int, turn: int = 0) -> "PageOrder":
        """By the hash of its own file, since the parts of a stack share a source and may swap names."""
        return cls(
            document.path or document.source.path, (document.file or document.source).sha256, number, width, turn
        )


@dataclass(frozen=True, slots=True)
class Picture:
    image: QImage
    page_count: int


class Pages:
    def __init__(self, session: Session, owner: QObject) -> None:
        self._session = session
        self._lane = session.lane(owner, latest_only=True)
        self._kept: OrderedDict[PageOrder, Picture] = OrderedDict()

    def fetch(self, order: PageOrder, done: Callable[[Picture], object], failed: Failed) -> None:
        """Only the latest order is answered."""
        reviews = self._session.app.reviews
        self._lane.run(lambda: self.picture(reviews, order), done, failed)

    def picture(self, reviews: ReviewUseCase, order: PageOrder) -> Picture:
        """It blocks. Each step on the dictionary is atomic, so a page may be drawn ahead from a second thread."""
        picture = self._kept.pop(order, None) or _drawn(reviews, order)
        self._kept[order] = picture
        while sum(kept.image.sizeInBytes() for kept in list(self._kept.values())) > _KEPT_BYTES:
            self._kept.popitem(last=False)
        return picture


def _drawn(reviews: ReviewUseCase, order: PageOrder) -> Picture:
    page = reviews.page(order.file, order.number, order.width)
    image = QImage(page.pixels, page.width, page.height, page.stride, QImage.Format.Format_RGB888)
    image = image.convertToFormat(QImage.Format.Format_RGB32)  # a copy, in the format that is quickest to show
    return Picture(image.transformed(QTransform().rotate(order.turn)) if order.turn else image, page.page_count)
