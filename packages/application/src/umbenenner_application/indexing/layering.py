"""Give a filed scan its recognised text as an invisible layer."""

import hashlib
from dataclasses import dataclass, replace
from functools import partial

from umbenenner_application.errors import DocumentFault
from umbenenner_application.filing.changes import Action, Change, Write
from umbenenner_application.filing.filer import Filer
from umbenenner_application.filing.open_run import OpenRun
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.filing.steps import copying
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import IN_TARGET, Document
from umbenenner_application.history.texts import TextsPort
from umbenenner_application.indexing.giving_way import GivingWay
from umbenenner_application.indexing.ports import TranscriberPort


@dataclass(frozen=True)
class Layering:
    """Serves one pass, from several threads. Its methods raise `Unavailable` and `Cancelled`."""

    _folders: FoldersPort
    _history: HistoryPort
    _texts: TextsPort
    _transcriber: TranscriberPort
    _way: GivingWay
    _filer: Filer
    _run: OpenRun

    def add(self, document: Document) -> bool:
        """Whether it has gained one. A PDF that is edited or missing is left alone for good."""
        if not (layers := self._texts.layers(document.id)):
            return False
        old = self._as_filed(document)
        try:
            content = self._way.ask(partial(self._transcriber.with_layers, old.content, layers)) if old else None
        except DocumentFault:
            content = None
        if old and content and content.startswith(old.content):
            write = replace(old, sha256=hashlib.sha256(content).hexdigest(), content=content, over=old.sha256)
            return self._way.aside(partial(self._write, document, write))
        self._texts.drop_layers(document.id)
        return False

    def _as_filed(self, document: Document) -> Write | None:
        file, path = document.file, document.path
        if file is None or path is None or document.adopted or document.companion or file.bare_sha256:
            return None
        return copying(path, path, self._folders, file.sha256)

    def _write(self, seen: Document, write: Write) -> bool:
        """One that was renamed meanwhile has its turn in the next pass. That the user has moved it is noted too."""
        self._filer.catch_up()
        document = self._history.document(seen.id)
        if document is None or document.status not in IN_TARGET or self._folders.stamp(write.path) != write.like:
            return False
        if document.file != seen.file:
            document = replace(document, file=seen.file, status=seen.status, reasons=seen.reasons)
        bare = document.file
        assert bare
        file = replace(bare, sha256=write.sha256, size=len(write.content), bare_sha256=bare.sha256, bare_size=bare.size)
        change = Change(Action.LAYER, (write,), documents=(replace(document, file=file),), before=document)
        if fault := self._run.apply([change])[0]:
            raise fault
        self._texts.drop_layers(document.id)
        return True
