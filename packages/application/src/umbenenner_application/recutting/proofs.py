"""The parts that a filed PDF could be cut into. What has been read of its pages is kept for the next one."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import replace

from umbenenner_application.filing.exchange import awaited
from umbenenner_application.reading.pieces import Piece
from umbenenner_application.reading.ports import ReadingOrder
from umbenenner_application.stacks.ports import PageRead, PartOrder, StackReaderPort
from umbenenner_domain.stacks.look import Marks
from umbenenner_domain.stacks.stack import Side, Stack


class Proofs:
    """Of one PDF. Pages are its own, from 1. Each method blocks, and raises `UserError`."""

    def __init__(self, reader: StackReaderPort, order: ReadingOrder, content: bytes, page_count: int) -> None:
        self.pages = range(1, page_count + 1)
        self._reader = reader
        self._order = order
        self._content = content
        self._read: dict[int, PageRead] = {}
        self._seen: dict[int, Side] = {}

    def read(self, pages: Sequence[int]) -> None:
        self._read |= self._pages([page for page in pages if page not in self._read], self._order)

    def kept(self, pages: range) -> list[int]:
        """Without blank pages and separator sheets. OCR is spent only on a page with marks that would be left out."""
        around = range(max(pages.start - 1, 1), min(pages.stop + 1, self.pages.stop))
        unseen = [page for page in around if page not in self._seen and page not in self._read]
        self._seen |= {page: it.head for page, it in self._pages(unseen, replace(self._order, ocr=False)).items()}
        stack = self._stack(around)
        looks = {page: stack.sides[page].look for page in pages if page not in stack.kept}
        self.read([page for page, look in looks.items() if look and look.marks is not Marks.NONE])
        return [page for page in self._stack(around).kept if page in pages]

    def pieces(self, parts: Sequence[Sequence[int]], as_pdf: bool) -> list[Piece]:
        self.read([pages[0] for pages in parts])
        bookmarks = ({page: self._read[page].bookmark for page in pages if page in self._read} for pages in parts)
        orders = (PartOrder(tuple(pages), len(pages), own, as_pdf) for pages, own in zip(parts, bookmarks, strict=True))
        futures = [self._reader.take_part(self._content, self._order, order) for order in orders]
        return list(map(awaited, futures))

    def _stack(self, pages: range) -> Stack:
        return Stack(self._read[page].head if page in self._read else self._seen[page] for page in pages)

    def _pages(self, pages: Sequence[int], order: ReadingOrder) -> dict[int, PageRead]:
        futures: dict[int, Future[PageRead]] = {
            page: self._reader.read_page(self._content, order, page, None) for page in pages
        }
        return {page: awaited(future) for page, future in futures.items()}
