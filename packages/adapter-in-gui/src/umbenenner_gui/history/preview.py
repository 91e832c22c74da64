"""The page beside the list, with the words marked that were sought."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

from PySide6.QtGui import QResizeEvent

from umbenenner_application.history.records import Details, Document
from umbenenner_domain.naming.result import Evidence
from umbenenner_domain.reading import Page
from umbenenner_domain.reasons import N_
from umbenenner_domain.search.places import places_on
from umbenenner_domain.search.wishes import Wish, wishes_in
from umbenenner_gui.review.viewer import Viewer
from umbenenner_gui.session import Session

_KEPT_PAGES = 100
_ALL_TOOLS = 450  # pixels


class Preview(Viewer):
    """The picture comes first. Its marks follow, since a scan has to be read for them."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._opening = session.lane(self, latest_only=True)
        self._marking = session.lane(self, latest_only=True)
        self._words: Callable[[Path, str, int], Page] = lru_cache(_KEPT_PAGES)(self._read)
        self._subject: tuple[Document, int] | None = None
        self._wishes: tuple[Wish, ...] = ()
        self._marked: object = None
        self.page_shown.connect(self._find_marks)

    def show_hit(self, document: Document, page: int, words: str) -> None:
        self._wishes = wishes_in(words)
        if self._subject == (document, page) and self.shown:
            self._find_marks()
            return
        self.clear()
        self._subject, history = (document, page), self._session.app.history
        self._opening.run(partial(history.details, document.id), partial(self._open_at, self._subject), self._failed)

    def clear(self) -> None:
        super().clear()
        self._subject = self._marked = None
        self.mark({})

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The details also open the PDF and its folder, and a key fits the page."""
        _out, _in, fit, _turn, *opening = self._tools
        for tool in (fit, *opening):
            tool.setVisible(self.width() >= _ALL_TOOLS)

    def _open_at(self, subject: tuple[Document, int], details: Details | None) -> None:
        if subject is self._subject:
            self.show_document(subject[0], details.naming if details else None, subject[1])

    def _read(self, file: Path, _sha256: str, number: int) -> Page:
        return self._session.app.reviews.words(file, number)

    def _find_marks(self) -> None:
        def find() -> tuple[Evidence, ...]:
            page = self._words(file, sha256, number)
            boxes = places_on(page, wishes)
            return tuple(Evidence(number, box, "", N_("Found at"), page.turn, page.skew) for box in boxes)

        def found(places: tuple[Evidence, ...]) -> None:
            if self._marked == wanted:
                self.mark({"hit": places})
                self.reveal("hit")

        if not self.shown:
            return
        wanted = file, sha256, number, wishes = self.shown.file, self.shown.sha256, self.shown.number, self._wishes
        if wanted != self._marked:
            self._marked = wanted
            if wishes:
                self._marking.run(find, found, self._session.mention)
            else:
                self.mark({})
