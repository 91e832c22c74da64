"""Two scans of one paper: find the first, and keep the later one in its place."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from umbenenner_application.clock import Clock
from umbenenner_application.errors import Unavailable, UsageError, UserError
from umbenenner_application.filing.changes import renaming
from umbenenner_application.filing.correcting import CorrectUseCase, require_filed
from umbenenner_application.filing.discarding import DiscardUseCase
from umbenenner_application.filing.filer import Filer
from umbenenner_application.filing.guard import RunGuard
from umbenenner_application.filing.locator import Condition
from umbenenner_application.filing.open_run import OpenRun
from umbenenner_application.filing.placement import FreeNames
from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.filing.revisions import ADOPTED, Revision, Revisions
from umbenenner_application.filing.targets import Targets
from umbenenner_application.filing.undo import UndoUseCase
from umbenenner_application.history.e_invoices import Xml, xml_of
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import Document, RunKind, Status
from umbenenner_application.language import _
from umbenenner_domain.second_scan import Scan, is_second_scan

_COMPARED, _WAITING = 20, 1000


@dataclass(frozen=True, slots=True)
class Side:
    document: Document
    xml: Xml
    page_count: int


@dataclass(frozen=True, slots=True)
class TwoScans:
    """An uncut stack is compared by its first document alone, so it neither goes nor takes another's name."""

    second: Side
    first: Side

    def why_first_stays(self) -> str | None:
        if self.first.xml > self.second.xml:
            return _("The earlier one is an e-invoice, whose XML file has to be kept.")
        if self.first.document.cuts:
            return _("The earlier one seems to hold further documents. Cut it first.")
        return ADOPTED.text(_) if self.first.document.adopted else self._why_both_stay()

    def why_second_stays(self) -> str | None:
        if self.second.xml > self.first.xml:
            return _("The new one is an e-invoice, whose XML file has to be kept.")
        return self._why_both_stay()

    def _why_both_stay(self) -> str | None:
        if self.second.document.cuts:
            return _("The new one seems to hold further documents. Keep both, and then cut it.")
        return None


@dataclass(frozen=True)
class SecondScanUseCase:
    """Each method raises `UserError`. Keeping both is a correction."""

    _clock: Clock
    _folders: FoldersPort
    _history: HistoryPort
    _targets: Targets
    _guard: RunGuard
    _filer: Filer
    _discard: DiscardUseCase
    _correct: CorrectUseCase
    _undo: UndoUseCase

    def with_first(self, second: Document) -> TwoScans | None:
        """The first as it lies in the target now. None where it has left."""

        def likelihood(other: Document) -> tuple[bool, bool, int]:
            return is_second_scan(scan, self._scan(other)), other.status is Status.FILED, -other.id

        scan, locator = self._scan(second), self._targets.locator()
        earlier = [other for other in self._history.alike(second, (Status.REVIEW,), _WAITING) if other.id < second.id]
        others = self._history.alike(second, (Status.FILED,), _COMPARED) + earlier[-_COMPARED:]
        located = map(locator.locate, sorted(others, key=likelihood, reverse=True))
        first = next((found.document for found in located if found.condition is not Condition.MISSING), None)
        return self._both(second, first) if first else None

    def keep_first(self, second: Document, first: Document) -> tuple[Revisions, Path | None]:
        """Answers as discarding does."""
        with self._guard.hold(alone=False):
            first = self._now(first)  # or the only scan would go
            if obstacle := self._both(second, first).why_second_stays():
                raise UsageError(obstacle)
            return self._discard.execute(second.id)

    def keep_second(self, second: Document, first: Document) -> tuple[Revisions, Path | None]:
        """It gets the fields and the place of the first, in one run. Where both were in doubt, it stays in review."""
        with self._guard.hold(alone=False):
            second, first = self._now(second), self._now(first)
            if obstacle := self._both(second, first).why_first_stays():
                raise UsageError(obstacle)
            discarded, kept = self._discard.execute(first.id)
            if first.status is not Status.FILED and has_other_doubts(second):
                return discarded, kept
            after = self._in_place_of(first, second)
            run = OpenRun(self._filer, RunKind.DISCARD, run_id=discarded.run_id)
            if fault := run.apply([renaming(second, after)])[0]:
                raise self._rolled_back(discarded, fault)
            return replace(discarded, items=[Revision(second, after), *discarded.items]), kept

    def _both(self, second: Document, first: Document) -> TwoScans:
        return TwoScans(self._side(second), self._side(first))

    def _side(self, document: Document) -> Side:
        details = self._history.details(document.id)
        page_count = len(document.pages or ()) or (details and details.page_count) or 1
        return Side(document, xml_of(document, details), page_count)

    def _now(self, document: Document) -> Document:
        return require_filed(self._history.document(document.id), self._targets).document

    def _in_place_of(self, first: Document, second: Document) -> Document:
        assert first.file
        assert first.path
        assert second.file
        after = replace(
            second,
            status=Status.FILED,
            reasons=(),
            cuts=(),
            fields=first.fields.filled_from(second.fields),
            engine=first.engine,
            file=replace(second.file, by_hand=first.file.by_hand and first.status is Status.FILED),
            updated_at=self._clock.now(),
        )
        wanted = first.path if first.status is Status.FILED else self._correct.preview(after, after.fields)
        return FreeNames(self._folders.names_in).place(after, wanted, second)

    def _rolled_back(self, discarded: Revisions, fault: Unavailable) -> Unavailable:
        with suppress(UserError):
            if not any(item.left_alone for item in self._undo.execute(discarded.run_id).items):
                return fault
        text = _("The earlier scan is discarded already. Documents > Undo a run brings it back.")
        return Unavailable(f"{fault} {text}")

    def _scan(self, document: Document) -> Scan:
        details = self._history.details(document.id)
        return Scan(document.fields, details.text, details.page_count) if details else Scan(document.fields, "", None)


def has_other_doubts(second: Document) -> bool:
    return len(second.reasons) > 1
