"""The `TranscriberPort`. Its workers are apart from a run's, so that they can be ended without harm to that."""

import datetime as dt
import threading
from collections.abc import Mapping
from concurrent.futures import Future
from typing import TYPE_CHECKING, Any

from umbenenner_application.indexing.ports import OwnText, Recognised
from umbenenner_domain.fields import Fields
from umbenenner_domain.reading import Page
from umbenenner_files.reading.processes.limits import Limits, workers_here

if TYPE_CHECKING:
    from umbenenner_files.reading.processes.pool import Pool

_OWN_TEXT = "umbenenner_files.reading.transcribing:own_text"
_RECOGNISE = "umbenenner_files.reading.transcribing:recognise"
_FIELDS = "umbenenner_files.reading.transcribing:fields"
_LAYER = "umbenenner_files.reading.invisible_layer:with_layers"


class Transcribers:
    """Costs nothing until it is used."""

    def __init__(self) -> None:
        self._pool: Pool | None = None
        self._lock = threading.Lock()
        self._closed = False

    def workers(self) -> int:
        return workers_here()

    def own_text(self, content: bytes, pages: tuple[int, ...] | None) -> Future[OwnText]:
        return self._submit(content, _OWN_TEXT, pages)

    def recognise(self, content: bytes, page: int) -> Future[Recognised]:
        return self._submit(content, _RECOGNISE, page)

    def fields(self, content: bytes, pages: tuple[Page, ...], known: Fields, today: dt.date) -> Future[Fields]:
        return self._submit(content, _FIELDS, pages, known, today)

    def with_layers(self, content: bytes, layers: Mapping[int, bytes]) -> Future[bytes | None]:
        return self._submit(content, _LAYER, layers)

    def abandon(self) -> None:
        if self._pool:
            self._pool.abandon()

    def close(self) -> None:
        with self._lock:
            self._closed = True
        if self._pool:
            self._pool.close()

    def _submit(self, content: bytes, task: str, *arguments: object) -> Future[Any]:
        from umbenenner_files.reading.processes.pool import Pool

        with self._lock:
            if self._pool is None:
                self._pool = Pool(_OWN_TEXT, Limits())
                if self._closed:
                    self._pool.close()
        return self._pool.follow_up(task, content, *arguments)
