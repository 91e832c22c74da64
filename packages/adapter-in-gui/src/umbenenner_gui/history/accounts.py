"""Export, the model's cost, and the check of history against the disk."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from umbenenner_application.doctor import Finding, Level
from umbenenner_application.export.report import ExportReport
from umbenenner_application.history.records import Query
from umbenenner_application.language import _
from umbenenner_application.models.records import Usage
from umbenenner_application.models.tariff import euros
from umbenenner_gui.outside import show_outside
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.dialogs import Dialog, choose_export_file, inform, tell
from umbenenner_gui.widgets.notices import Banner
from umbenenner_gui.widgets.parts import card, column, scrolling
from umbenenner_gui.widgets.table import Table
from umbenenner_gui.wording import plain

EXPORT_KEY = "Ctrl+E"
_MOST_CAUTIONS = 12
_TONES = {Level.OK: "good", Level.HINT: "warning", Level.PROBLEM: "bad"}


def export(session: Session, parent: QWidget, query: Query) -> None:
    def write(file: Path) -> None:
        def written(report: ExportReport) -> None:
            session.notice.emit(report.written())
            if file.suffix.lower() == ".zip" and (cautions := report.cautions()):
                text = "\n".join([report.written(), "", *cautions[:_MOST_CAUTIONS]])
                tell(
                    parent,
                    _("Export"),
                    text,
                    {_("Open folder"): partial(show_outside, session.background, file.parent)},
                )

        job = session.job(_("Exporting:"))
        work = partial(session.app.export.execute, file, query, True, job.advance, job.cancel)
        session.exports.run(job.around(work), written)

    choose_export_file(parent, _("Export"), _("Documents"), write)


def show_usage(session: Session, parent: QWidget) -> None:
    def show(months: list[Usage]) -> None:
        if not months:
            inform(parent, _("Model cost"), _("No model has been asked yet, so nothing was spent."))
            return
        columns = {_("Month"): 9, _("Model"): 0, _("Requests"): 10, _("Tokens"): 12, _("Cost"): 14}
        table: Table[Usage] = Table(_("Model cost"), columns, _usage_cells)
        table.show_all(months)
        dialog = Dialog(parent, _("Model cost"))
        dialog.present(card(column(table, margin=6)), None, dialog.close_button(), size=(760, 420))

    session.lane(parent).run(session.app.models.usage, show)


def show_checks(session: Session, parent: QWidget) -> None:
    def show(findings: list[Finding]) -> None:
        session.notice.emit("")
        banners = [Banner(_TONES[finding.level]) for finding in findings]
        dialog = Dialog(parent, _("Self-check"))
        dialog.present(scrolling(column(*banners, None, gap=8)), None, dialog.close_button(), size=(760, 480))
        for banner, finding in zip(banners, findings, strict=True):
            banner.say(plain(finding.message))

    session.notice.emit(_("Checking …"))
    session.lane(parent).run(lambda: list(session.app.doctor.execute()), show)


def _usage_cells(usage: Usage) -> list[str]:
    return [usage.month, usage.model, str(usage.requests), str(sum(usage.tokens)), euros(usage.cost)]
