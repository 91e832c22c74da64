"""Apply: hands the plans of a batch to the filer, and says what became of each file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from umbenenner_application.errors import Unavailable
from umbenenner_application.filing.open_run import OpenRun
from umbenenner_application.filing.ports import NameTaken
from umbenenner_application.filing.revisions import apply_in_turn, folder_fault
from umbenenner_application.history.records import Document
from umbenenner_application.runs.contract import Reports
from umbenenner_application.runs.naming import Named
from umbenenner_application.runs.outcomes import Decided, Twin
from umbenenner_application.runs.planning import Planner

_NAME_TRIES = 5  # other programs may take a name between choosing and using it


class Applier:
    """Serves one run. `problem` is the first fault of a folder."""

    def __init__(self, run: OpenRun, planner: Callable[[Mapping[str, Reports]], Planner]) -> None:
        self.problem: Unavailable | None = None
        self._run = run
        self._planner = planner
        self._firsts: dict[str, Reports] = {}

    def apply(self, batch: Sequence[Decided | Named]) -> list[Reports]:
        """What to report for each file; nothing for a known one. Twins come last, since they follow the others."""
        reports: dict[int, Reports] = {}
        for twins in (False, True):
            chosen = {index: item for index, item in enumerate(batch) if isinstance(item, Twin) is twins}
            reports.update(zip(chosen, self._apply(list(chosen.values())), strict=True))
        return [reports[index] for index in range(len(batch))]

    def _apply(self, items: list[Decided | Named]) -> list[Reports]:
        planner = self._planner(self._firsts)
        plans = list(map(planner.plan, items))
        faults = apply_in_turn(self._run, [plan.changes for plan in plans])
        reports = []
        for item, plan, fault in zip(items, plans, faults, strict=True):
            for _try in range(_NAME_TRIES):
                if isinstance(fault, NameTaken):
                    planner.forget(plan)
                    plan = planner.plan(item)
                    (fault,) = apply_in_turn(self._run, [plan.changes])
            if fault:
                self.problem = self.problem or fault
                source = item.outcome.source if isinstance(item, Named) else item.source
                planner.forget(plan)
                plan = planner.waiting(replace(source, reasons=(folder_fault(fault),)))
                self._run.apply(plan.changes)
            if plan.reports and plan.reports[0].source.sha256:
                self._firsts.setdefault(plan.reports[0].source.sha256, plan.reports)
            for filed in plan.reports:
                if isinstance(filed, Document) and filed.companion:
                    self._firsts.setdefault(filed.companion.sha256, (filed,))
            reports.append(plan.reports)
        return reports
