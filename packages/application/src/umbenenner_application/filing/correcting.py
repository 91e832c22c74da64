"""Confirm or change a filed document's fields, and learn from it."""

from dataclasses import asdict, dataclass, replace
from pathlib import Path

from umbenenner_application.clock import Clock
from umbenenner_application.errors import UsageError
from umbenenner_application.filing.changes import renaming
from umbenenner_application.filing.filer import Filer
from umbenenner_application.filing.guard import RunGuard
from umbenenner_application.filing.locator import MISSING, Condition, Whereabouts
from umbenenner_application.filing.open_run import OpenRun
from umbenenner_application.filing.placement import FreeNames, corrected_path
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.filing.revisions import Revision, Revisions
from umbenenner_application.filing.rules import Rules
from umbenenner_application.filing.targets import Targets
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import Document, RunKind, Status
from umbenenner_application.history.senders import Senders
from umbenenner_application.language import _
from umbenenner_application.settings.keys import Settings
from umbenenner_domain.fields import Engine, Fields
from umbenenner_domain.file_names.windows import plain
from umbenenner_domain.habits.titles import given_title
from umbenenner_domain.learning.lessons import lesson_from
from umbenenner_domain.learning.teachings import Corrected
from umbenenner_domain.senders.knowledge import Knowledge, Lesson


@dataclass(frozen=True)
class CorrectUseCase:
    _clock: Clock
    _folders: FoldersPort
    _history: HistoryPort
    _senders: Senders
    _targets: Targets
    _guard: RunGuard
    _filer: Filer

    def preview(self, document: Document, fields: Fields) -> Path:
        return path_with(self.rules(document), document, fields)

    def execute(self, document_id: int, fields: Fields, seen: Fields | None = None) -> Revisions:
        """File the document under these fields. Raises `UserError`.

        Those that are as the user has `seen` them count as untouched, and keep any value that they have got since.
        """
        with self._guard.hold(alone=False):
            self._filer.catch_up()
            found = require_filed(self._history.document(document_id), self._targets)
            if seen:
                untouched = (name for name, value in asdict(seen).items() if getattr(fields, name) == value)
                fields = replace(fields, **{name: getattr(found.document.fields, name) for name in untouched})
            before, fields = found.document, _tidy(fields).changed_from(found.document.fields)
            after = replace(
                FreeNames(self._folders.names_in).place(before, self.preview(before, fields), before),
                status=Status.FILED,
                fields=fields,
                engine=Engine.USER,
                reasons=(),
                cuts=(),
                updated_at=self._clock.now(),
            )
            # An edited file may be another document altogether, of which the stored reading says nothing.
            teaching = Corrected(document_id, self._lesson(after) if found.intact else None)
            run = OpenRun(self._filer, RunKind.CORRECT)
            if fault := run.apply([replace(renaming(before, after), teaching=teaching)])[0]:
                raise fault
            return Revisions([Revision(before, after)], run.id)

    def rules(self, document: Document) -> Settings:
        return Rules(self._senders, self._targets).of(document.source)

    def _lesson(self, document: Document) -> Lesson | None:
        return lesson_of(document, self._history, knowledge_for_lessons(self._senders, self.rules(document)))


def path_with(rules: Settings, document: Document, fields: Fields) -> Path:
    """The path that these fields would give, before any clash number. It touches neither file nor database."""
    return corrected_path(rules, document, replace(document, status=Status.FILED, fields=_tidy(fields)))


def knowledge_for_lessons(senders: Senders, settings: Settings) -> Knowledge:
    """A name that any one sender has written to may be the user's, whose letterhead must teach nothing."""
    senders = senders.seen_from(settings)
    return replace(senders.knowledge(), probable_owners=senders.recipients(1))


def lesson_of(document: Document, history: HistoryPort, knowledge: Knowledge) -> Lesson | None:
    details, fields = history.details(document.id), document.fields
    lesson = details and lesson_from(details.naming, fields, knowledge)
    if not (details and lesson):
        return None
    return replace(lesson, titles=(given_title(fields.title, details.naming.fields, fields.date),))


def require_filed(document: Document | None, targets: Targets) -> Whereabouts:
    """For a document that the user points to. Its file may have been edited. Raises `UserError`."""
    if document is None or document.file is None:
        raise UsageError(_("This is not a filed document."))
    targets.require(document.source.target)
    found = targets.locator().locate(document)
    if found.condition is Condition.MISSING:
        raise UsageError(f"{document.path}: {MISSING.text(_)}")
    return found


def _tidy(fields: Fields) -> Fields:
    sender, title, number, concerns = (
        plain(text or "") or None for text in (fields.sender, fields.title, fields.number, fields.concerns)
    )
    return replace(fields, sender=sender, title=title, number=number, concerns=concerns)
