"""The `PdfReaderPort`: PDFs are opened in worker processes, never in this one."""

import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace
from typing import TYPE_CHECKING

from umbenenner_application.reading.ports import Examination, PageImage, ReadingOrder
from umbenenner_domain.reading import Page
from umbenenner_files.reading.processes.limits import Limits

if TYPE_CHECKING:
    from umbenenner_application.reading.pieces import Piece
    from umbenenner_application.reading.unpacked import Unpacked
    from umbenenner_application.stacks.ports import Extract, PageRead, PartOrder
    from umbenenner_files.reading.processes.pool import Pool

_EXAMINE = "umbenenner_files.reading.tasks:examine_pdf"
_READ_PAGE = "umbenenner_files.reading.tasks:read_page"
_TAKE_PART = "umbenenner_files.reading.tasks:take_part"
_BIND = "umbenenner_files.reading.tasks:bind"
_LOAD_OCR = "umbenenner_files.reading.tasks:load_ocr"
_RENDER = "umbenenner_files.reading.pdf:render_page"
_WORDS = "umbenenner_files.reading.pdf:page_words"
_COMPARE = "umbenenner_files.reading.growth:adds_pages"
_UNPACK = "umbenenner_files.inputs.unpacking:unpack"
_TURN = "umbenenner_files.inputs.turning:turned"
_DEFAULT_LIMITS = Limits()
_PREVIEW_IDLE_SECONDS = 120  # people take their time between two previews, and this worker is small


class PdfWorkers:
    """Costs nothing until it is used. `task` names the function that a worker calls with content and order."""

    def __init__(self, limits: Limits = _DEFAULT_LIMITS, task: str = _EXAMINE) -> None:
        self._task = task
        # Previews have a worker of their own, so they never wait for a scan.
        self._limits = {task: limits, _RENDER: Limits(limits.seconds, limits.memory_bytes, _PREVIEW_IDLE_SECONDS, 1)}
        self._limits[_COMPARE] = replace(self._limits[_RENDER], idle_seconds=limits.idle_seconds)
        self._limits |= {_UNPACK: limits, _TURN: self._limits[_COMPARE], _WORDS: self._limits[_RENDER]}
        self._pools: dict[str, Pool] = {}
        self._lock = threading.Lock()
        self._closed = False

    def examine(self, content: bytes, order: ReadingOrder) -> Future[Examination]:
        return self._pool(self._task).submit(content, order)

    def unpack(self, content: bytes, language: str) -> "Future[Unpacked]":
        return self._pool(_UNPACK).submit(content, language)

    def turn(self, content: bytes, turns: Mapping[int, int]) -> Future[bytes]:
        return self._pool(_TURN).submit(content, turns)

    def read_page(self, content: bytes, order: ReadingOrder, page: int, head: "PageRead | None") -> "Future[PageRead]":
        return self._pool(self._task).follow_up(_READ_PAGE, content, order, page, head)

    def take_part(self, content: bytes, order: ReadingOrder, part: "PartOrder") -> "Future[Piece]":
        return self._pool(self._task).follow_up(_TAKE_PART, content, order, part)

    def bind(self, extracts: "Sequence[Extract]", passwords: tuple[str, ...]) -> Future[bytes]:
        return self._pool(self._task).follow_up(_BIND, b"", extracts, passwords)

    def render(self, content: bytes, page: int, width: int, passwords: tuple[str, ...]) -> PageImage:
        image: PageImage = self._pool(_RENDER).submit(content, page, width, passwords).result()
        return image

    def words(self, content: bytes, page: int, passwords: tuple[str, ...], ocr: bool) -> Page:
        read: Page = self._pool(_WORDS).submit(content, page, passwords, ocr).result()
        return read

    def adds_pages(self, content: bytes, start: int, passwords: tuple[str, ...]) -> bool:
        return bool(self._pool(_COMPARE).submit(content, start, passwords).result())

    def warm_up(self, documents: int, ocr: bool = True) -> None:
        """Start the workers that so many documents need, without waiting for them. Until one comes, they load OCR."""
        if documents > 0:
            self._pool(self._task).warm_up(documents, _LOAD_OCR if ocr else None)

    def abandon(self) -> None:
        for task in (_UNPACK, _TURN, self._task):
            if pool := self._pools.get(task):
                pool.abandon()

    def close(self) -> None:
        """End every child process. What is unfinished, or asked for later, is cancelled."""
        with self._lock:
            self._closed = True
        for pool in list(self._pools.values()):
            pool.close()

    def _pool(self, task: str) -> "Pool":
        from umbenenner_files.reading.processes.pool import Pool

        with self._lock:
            if task not in self._pools:
                self._pools[task] = Pool(task, self._limits[task])
                if self._closed:
                    self._pools[task].close()
            return self._pools[task]
