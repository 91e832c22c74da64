"""Two scans of one paper: find the first, and keep the later one in its place."""

from dataclasses import dataclass, replace
from pathlib import Path

from umbenenner_application.errors import UsageError
from umbenenner_application.filing.correcting import CorrectUseCase, require_filed
from umbenenner_application.filing.discarding import DiscardUseCase
from umbenenner_application.filing.locator import Condition
from umbenenner_application.filing.revisions import ADOPTED, Revisions
from umbenenner_application.filing.targets import Targets
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import IN_TARGET, Document, Status
from umbenenner_application.language import _
from umbenenner_domain.second_scan import Scan, is_second_scan

_COMPARED = 20


@dataclass(frozen=True)
class SecondScanUseCase:
    """Each method raises `UserError`. Keeping both is a correction."""

    _history: HistoryPort
    _targets: Targets
    _discard: DiscardUseCase
    _correct: CorrectUseCase

    def first_of(self, second: Document) -> Document | None:
        """As it lies in the target now. None where it has left."""

        def likelihood(other: Document) -> tuple[bool, bool, int]:
            return is_second_scan(scan, self._scan(other)), other.status is Status.FILED, -other.id

        scan, locator = self._scan(second), self._targets.locator()
        others = [other for other in self._history.alike(second, IN_TARGET, _COMPARED) if other.id < second.id]
        located = map(locator.locate, sorted(others, key=likelihood, reverse=True))
        return next((found.document for found in located if found.condition is not Condition.MISSING), None)

    def keep_first(self, second: Document, first: Document) -> tuple[Revisions, Path | None]:
        """Answers as discarding does."""
        require_filed(self._history.document(first.id), self._targets)  # or the only scan would go
        return self._discard.execute(second.id)

    def keep_second(self, second: Document, first: Document) -> tuple[Revisions, Path | None]:
        """It gets the fields of the first, in the same run. Where both were in doubt, it stays in review."""
        if first.adopted:
            raise UsageError(ADOPTED.text(_))
        require_filed(self._history.document(second.id), self._targets)
        discarded, kept = self._discard.execute(first.id)
        if first.status is not Status.FILED and len(second.reasons) > 1:
            return discarded, kept
        filed = self._correct.execute(second.id, first.fields.filled_from(second.fields), discarded.run_id)
        return replace(filed, items=filed.items + discarded.items), kept

    def _scan(self, document: Document) -> Scan:
        details = self._history.details(document.id)
        return Scan(document.fields, details.text, details.page_count) if details else Scan(document.fields, "", None)
