"""Learn from the files in a target that have the user's own name or folder."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from umbenenner_application.filing.changes import Action, Change
from umbenenner_application.filing.inboxes import Inboxes
from umbenenner_application.filing.open_run import OpenRun
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.queries import every_document
from umbenenner_application.history.records import Details, Document, Query, Status
from umbenenner_application.history.senders import Senders
from umbenenner_application.wording import file_name_wording
from umbenenner_domain.fields import Engine
from umbenenner_domain.file_names.template import Template
from umbenenner_domain.habits.archive import Learned, learn_from
from umbenenner_domain.habits.kept_files import KeptFile, kept_file
from umbenenner_domain.learning.teachings import Adopted
from umbenenner_domain.naming.result import Candidate, Naming
from umbenenner_domain.senders.spelling import sender_key

_NOTES = 1000  # in one transaction


@dataclass(frozen=True)
class ArchiveStudy:
    _inboxes: Inboxes
    _history: HistoryPort
    _senders: Senders

    def learn(self, target: Path, run: OpenRun, fresh: Mapping[int, KeptFile] | None = None) -> list[Learned]:
        """It takes the place of what the target taught before, and adopted documents get their sender's spelling.

        `fresh` spares looking up the documents with these ids. Call it while holding the `RunGuard`.
        """
        filed = every_document(self._history, Query(statuses=(Status.FILED,), target=target))
        own = [document for document in filed if document.file and document.file.by_hand][::-1]
        kept = [
            (document, file) for document in own if (file := (fresh or {}).get(document.id) or self._kept(document))
        ]
        # Of a document's copies, the one in its sender's own folder counts.
        kept.sort(key=lambda pair: pair[1].shelf.own > 0)
        files = {document.file.sha256: file for document, file in kept if document.file}
        settings = self._inboxes.settings_for(None, target)
        knowledge = self._senders.seen_from(settings).in_person()
        findings = learn_from(files.values(), knowledge, partial(_lies_by, settings.template))
        notes = [note for document, file in kept for note in _respelled(document, file, findings.spellings)]
        for start in range(0, len(notes), _NOTES):
            run.apply(notes[start : start + _NOTES])
        teaching = Adopted(tuple(learned.lesson for learned in findings.learned))
        earlier = next((each.teaching for each in self._senders.taught() if each.studied == target), Adopted(()))
        if teaching != earlier:
            run.apply([Change(Action.TEACH, teaching=teaching, studied=target)])
        standing = {sender_key(lesson.sender) for lesson in self._senders.lessons()}
        return [learned for learned in findings.learned if sender_key(learned.lesson.sender) in standing]

    def _kept(self, document: Document) -> KeptFile | None:
        assert document.file
        details = _as_corrected(document) if document.engine is Engine.USER else self._history.details(document.id)
        return kept_file(document.file.path, details.naming, details.text) if details else None


def _lies_by(template: Template, file: KeptFile) -> bool:
    return template.path(file.fields, "", file_name_wording())[:-1] == file.folders


def _as_corrected(document: Document) -> Details:
    """The correction has taught all but the folder."""
    fields = document.fields
    dates = (Candidate(fields.date, 1.0),) if fields.date else ()
    return Details(Naming(fields, dates=dates, senders=(Candidate(fields.sender, 1.0),) if fields.sender else ()), "")


def _respelled(document: Document, file: KeptFile, spellings: Mapping[str, str]) -> list[Change]:
    """A sender that the page alone leaves in doubt counts where other files bear it out."""
    sender = spellings.get(sender_key(file.printed or file.naming.fields.sender or "")) or file.printed or None
    if not document.adopted or document.engine is Engine.USER or sender == document.fields.sender:
        return []
    after = replace(document, fields=replace(document.fields, sender=sender))
    return [Change(Action.NOTE, documents=(after,), before=document)]
