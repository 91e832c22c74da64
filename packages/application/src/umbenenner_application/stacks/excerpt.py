"""Some pages of a PDF, read as if they were all that it has."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from umbenenner_application.stacks.ports import OpenStack
from umbenenner_domain.reading import More, Reading


class Excerpt:
    """An `OpenPdf` that counts from 1. `bookmarks` are by the whole PDF's page numbers."""

    def __init__(self, pdf: OpenStack, pages: Sequence[int], bookmarks: Mapping[int, bytes] | None = None) -> None:
        self._pdf = pdf
        self._pages = pages
        self._bookmarks = dict(bookmarks or {})
        self._asked: set[int] = set()

    def reading(self) -> Reading:
        whole = self._pdf.reading()
        own = (page for page in whole.pages if page.number in self._asked)
        pages = tuple(replace(page, number=self._pages.index(page.number) + 1) for page in own)
        return replace(whole, pages=pages, page_count=len(self._pages))

    def read(self, more: More) -> None:
        page = self._resumed(more.page)
        self._asked.add(page)
        self._pdf.read(more._replace(page=page))

    def own_texts(self, numbers: Iterable[int]) -> dict[int, str]:
        own = {self._resumed(number): number for number in numbers}
        return {own[page]: text for page, text in self._pdf.own_texts(own).items()}

    def _resumed(self, number: int) -> int:
        """The page's number in the whole PDF. What was read of it for the cuts is not read again."""
        page = self._pages[number - 1]
        if page in self._bookmarks:
            self._pdf.resume(page, self._bookmarks.pop(page))
        return page
