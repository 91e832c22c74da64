"""Read what one document lacks. Each step is saved, so a restart repeats only a few pages."""

import hashlib
from collections.abc import Iterable
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial

from umbenenner_application.clock import Clock
from umbenenner_application.errors import DocumentFault
from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.filing.filer import Filer
from umbenenner_application.filing.locator import MISSING
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import IN_TARGET, Document
from umbenenner_application.history.texts import Lacking, TextsPort, TextState
from umbenenner_application.indexing.giving_way import GivingWay
from umbenenner_application.indexing.ports import Recognised, TranscriberPort
from umbenenner_application.reading.ports import MAX_PDF_BYTES, NEEDS_PASSWORD, TOO_LARGE
from umbenenner_domain.fields import Fields
from umbenenner_domain.reading import Page
from umbenenner_domain.reasons import Reason
from umbenenner_domain.search.transcript import page_text, telling_pages

_SAVED_TOGETHER = 8  # pages


@dataclass(frozen=True, slots=True)
class Transcribed:
    """`state` is None for one that had been read before. `reason` says why it is not read."""

    document: Document
    state: TextState | None
    reason: Reason | None = None
    filled: bool = False
    layered: bool = False


@dataclass(frozen=True)
class Transcribing:
    """Serves one pass, from several threads. Its methods raise `Unavailable` and `Cancelled`."""

    _folders: FoldersPort
    _history: HistoryPort
    _texts: TextsPort
    _transcriber: TranscriberPort
    _way: GivingWay
    _filer: Filer
    _clock: Clock
    _ocr: bool
    _page_threads: Executor

    def read(self, document: Document, lacking: Lacking) -> Transcribed:
        try:
            content = self._load(document)
            if content is None:
                self._texts.save_pages(lacking, TextState.MISSING, {})
                return Transcribed(document, TextState.MISSING, MISSING)
            return self._read(document, lacking, content)
        except DocumentFault as fault:
            if fault.reason.code == NEEDS_PASSWORD:  # it is protected, and stays so
                self._texts.save_pages(Lacking(document.id, ()), TextState.READ, {})
                return Transcribed(document, TextState.READ)
            self._texts.save_pages(lacking, TextState.FAILED, {})
            return Transcribed(document, TextState.FAILED, fault.reason)

    def _load(self, document: Document) -> bytes | None:
        """One that the user has edited where it lies is read as it is now."""
        file = self._folders.stamp(document.path) if document.path else None
        if file and file.size > MAX_PDF_BYTES:
            raise DocumentFault(TOO_LARGE)
        return self._folders.load(file) if file else None

    def _read(self, document: Document, lacking: Lacking, content: bytes) -> Transcribed:
        own_text = self._way.ask(partial(self._transcriber.own_text, content, lacking.pages))
        numbers = range(1, own_text.page_count + 1)
        unread = {n for n in numbers if lacking.pages is None or n in lacking.pages} - own_text.texts.keys()
        waiting = sorted(unread) if self._ocr else []
        telling, faults = telling_pages(own_text.page_count), list[Reason]()

        as_filed = document.file is not None and hashlib.sha256(content).hexdigest() == document.file.sha256
        scanned = sorted(set(telling).difference(page.number for page in own_text.telling))
        pages = self._recognise(content, () if set(waiting).isdisjoint(scanned) else scanned, faults)
        seen = tuple(sorted((*own_text.telling, *(page for page, _layer in pages)), key=lambda page: page.number))
        filled = as_filed and len(seen) == len(telling) and self._fill(document, content, seen)
        texts, waiting = dict(own_text.texts), [number for number in waiting if number not in telling]
        while True:
            texts |= {page.number: page_text(page) for page, _layer in pages}
            if as_filed and not document.adopted:
                self._texts.save_layers(document.id, {page.number: layer for page, layer in pages if layer})
            unread -= texts.keys()
            state = TextState.DUE if waiting else _last_state(bool(unread), self._ocr)
            self._texts.save_pages(Lacking(document.id, tuple(sorted(unread))), state, texts)
            if not waiting:
                return Transcribed(document, state, next(iter(faults), None), filled)
            pages = self._recognise(content, waiting[:_SAVED_TOGETHER], faults)
            texts, waiting = {}, waiting[_SAVED_TOGETHER:]

    def _recognise(self, content: bytes, numbers: Iterable[int], faults: list[Reason]) -> list[Recognised]:
        """A page that fails costs no other."""

        def recognise(number: int) -> Recognised | None:
            try:
                return self._way.ask(partial(self._transcriber.recognise, content, number))
            except DocumentFault as fault:
                faults.append(fault.reason)
                return None

        return list(filter(None, self._page_threads.map(recognise, numbers)))

    def _fill(self, document: Document, content: bytes, pages: tuple[Page, ...]) -> bool:
        today = self._clock.now().date()
        found = self._way.ask(partial(self._transcriber.fields, content, pages, document.fields, today))
        return self._filled(document, found) != document and self._way.aside(partial(self._note, document.id, found))

    def _note(self, document_id: int, found: Fields) -> bool:
        """Only history changes."""
        self._filer.catch_up()
        document = self._history.document(document_id)
        if document is None or document.status not in IN_TARGET:
            return False
        filled = self._filled(document, found)
        self._filer.apply([Change(Action.NOTE, documents=(filled,), before=document)])
        return filled != document

    def _filled(self, document: Document, found: Fields) -> Document:
        details = self._history.details(document.id)
        return replace(document, fields=document.fields.read_on(details.naming.fields if details else Fields(), found))


def _last_state(lacks_pages: bool, ocr: bool) -> TextState:
    if not lacks_pages:
        return TextState.READ
    return TextState.FAILED if ocr else TextState.NEEDS_OCR
