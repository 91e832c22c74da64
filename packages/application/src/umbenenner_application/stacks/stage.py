"""The cut stage of a run: each PDF is examined, and one that may be a stack is handed to a `Cutter`."""

from concurrent.futures import Future
from dataclasses import replace
from typing import TYPE_CHECKING

from umbenenner_application.futures import Waiting, driven
from umbenenner_application.reading.pieces import Piece, Pieces
from umbenenner_application.reading.ports import ReadingOrder
from umbenenner_application.stacks.ports import CutAdviser, PagesRead, StackReaderPort

if TYPE_CHECKING:
    from umbenenner_application.stacks.cutter import Cutter


class CutStage:
    """Serves one run."""

    def __init__(self, reader: StackReaderPort, adviser: CutAdviser | None) -> None:
        self._reader = reader
        self._adviser = adviser
        self._at_work: list[Cutter] = []
        self._closed = False

    def pieces(self, content: bytes, order: ReadingOrder, only_propose: bool = False) -> Future[Pieces]:
        """A PDF that is not cut is its own only piece."""
        return driven(self._pieces(content, order, only_propose))

    def progress(self) -> PagesRead:
        """Of the stacks that are under way."""
        each = [cutter.progress() for cutter in list(self._at_work)]
        return PagesRead(sum(read.done for read in each), sum(read.total for read in each))

    def close(self) -> None:
        """Nothing more is asked of the workers."""
        self._closed = True

    def _pieces(self, content: bytes, order: ReadingOrder, only_propose: bool) -> Waiting[Pieces]:
        (first,) = yield [self._reader.examine(content, order)]
        if first.pile is None:
            return (Piece(first),)
        if not first.reading.pages:  # a scan
            self._reader.warm_up(first.pile.pages)
        from umbenenner_application.stacks.cutter import Cutter  # it loads weights that most runs do not need

        cutter = Cutter(self._reader, order, self._adviser, lambda: not self._closed, content)
        self._at_work.append(cutter)
        try:
            pile = replace(first.pile, sealed=first.pile.sealed or only_propose)
            return (yield from cutter.parts(first, pile))
        finally:
            self._at_work.remove(cutter)
