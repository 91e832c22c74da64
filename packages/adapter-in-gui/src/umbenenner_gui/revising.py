"""Undo and rename: the question before, and the account afterwards."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from umbenenner_application.filing.revisions import NO_FILE_CHANGED, Revision, Revisions
from umbenenner_application.history.records import Document, Run
from umbenenner_application.language import _, ngettext
from umbenenner_domain.reasons import N_
from umbenenner_gui.jobs import Job
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.dialogs import Dialog, ask, inform
from umbenenner_gui.widgets.parts import button, card, column, label
from umbenenner_gui.widgets.table import Table
from umbenenner_gui.wording import moment_text, new_name, reason_text

_LISTED = 1000
_DEEDS = 200
_UNDO_IS_SAFE = N_(
    "The PDFs go back to where they were. An only copy is never removed, and edited PDFs are left alone."
)


def report(session: Session, parent: QWidget, result: Revisions, done_text: str) -> None:
    """Of a change that can be undone."""
    text = _tell(session, parent, result, done_text)
    if result.run_id and result.items:
        session.revised.emit(result, text)


def report_undone(session: Session, parent: QWidget, result: Revisions) -> None:
    _tell(session, parent, result, _(NO_FILE_CHANGED) if result.touched_no_file else _("Taken back: {0}."))


def _tell(session: Session, parent: QWidget, result: Revisions, done_text: str) -> str:
    """A line in the status bar where all went well, and else a list of what was left alone."""
    left = [item for item in result.items if item.left_alone]
    text = done_text.format(_documents(len(result.items) - len(left)))
    if result.cancelled:
        text = _("Cancelled. {0} The rest is as it was.").format(text)
    session.notice.emit(text)
    if left:
        columns = {_("Document"): 0, _("Reason"): 0}
        table: Table[Revision] = Table(_("Left alone"), columns, _why_left)
        table.show_all(left[:_LISTED])
        text = f"{text} {_('Left alone: {0}.').format(_documents(len(left)))}"
        dialog, sheet = Dialog(parent, _("Left alone")), card(column(table, margin=6))
        why = label("", "muted")
        table.currentItemChanged.connect(lambda: why.setText(_why_left(table.current() or left[0])[1]))
        table.choose(0)
        dialog.present(column(label(text), sheet, why, grow=sheet), None, dialog.close_button(), size=(980, 460))
    return text


def undo_run(session: Session, parent: QWidget, run_id: int, then: Callable[[], object]) -> None:
    """Asks first."""
    ask(parent, _("Undo this run"), _(_UNDO_IS_SAFE), {_("Take back"): lambda: _undo(session, parent, run_id, then)})


def _undo(session: Session, parent: QWidget, run_id: int, then: Callable[[], object] = lambda: None) -> None:
    undo, job = session.app.undo, session.job(_("Taking back:"))

    def work() -> Revisions:
        job.total = sum(run.documents for run in undo.runs() if run.id == run_id)
        return undo.execute(run_id, job.advance, job.cancel)

    def undone(result: Revisions) -> None:
        if not result.cancelled:
            then()
        report_undone(session, parent, result)

    session.revise(job.around(work), undone)


def unfile(session: Session, parent: QWidget, document: Document) -> None:
    def undone(result: Revisions) -> None:
        report_undone(session, parent, result)

    text = _(
        "{0} leaves the archive. The PDF stays in its inbox, or returns there. "
        "The next manual run files it again, unless you remove it from there."
    )
    if document.source.original:
        text = _(
            "{0} leaves the archive, with every other document from {1}. That file stays in its inbox, or returns "
            "there. To be rid of one document only, discard it."
        )
    answer = {_("Take back"): lambda: session.revise(lambda: session.app.undo.unfile(document), undone)}
    ask(parent, _("Take back the filing"), text.format(new_name(document), document.source.path.name), {**answer})


def rename_filed(session: Session, parent: QWidget, sender: tuple[str, str] | None = None) -> None:
    """Shows what would be renamed, and does it if the user agrees."""

    def renaming(job: Job, dry_run: bool) -> Callable[[], Revisions]:
        return job.around(lambda: session.app.rename.execute(dry_run, sender, job.advance, job.cancel))

    def apply(total: int) -> None:
        work = renaming(session.job(_("Renaming:"), total), dry_run=False)
        session.revise(work, lambda result: report(session, parent, result, _("Renamed: {0}.")))

    def show(planned: Revisions) -> None:
        if planned.cancelled:
            session.notice.emit(_("Cancelled. Nothing was renamed."))
            return
        changes = [item for item in planned.items if not item.left_alone]
        if not changes:
            session.notice.emit(_("No filed document needs a new name."))
            return
        table: Table[Revision] = Table(_("New names"), {_("Old name"): 0, _("New name"): 0}, _both_names)
        table.show_all(changes[:_LISTED])
        dialog, sheet = Dialog(parent, _("Rename filed documents")), card(column(table, margin=6))
        dialog.accepted.connect(lambda: apply(len(planned.items)))
        text = label(_("New names for {0}:").format(_documents(len(changes))))
        buttons = button(_("Cancel"), dialog.reject), button(_("Rename"), dialog.accept, "primary")
        dialog.present(column(text, sheet, grow=sheet), None, *buttons, size=(1100, 560))

    session.revise(renaming(session.job(_("Working out the new names:")), dry_run=True), show)


def choose_run_to_undo(session: Session, parent: QWidget) -> None:
    undo = session.app.undo

    def show(runs: list[_ListedRun]) -> None:
        if runs:
            UndoDialog(session, parent, runs)
        else:
            inform(parent, _("Undo a run"), _("There is no run to take back."))

    session.lane(parent).run(lambda: [_ListedRun(run, "".join(undo.deeds(run.id, 1))) for run in undo.runs()], show)


class _ListedRun(NamedTuple):
    run: Run
    first_deed: str


class UndoDialog(Dialog):
    """The runs, and below them all that the chosen one did."""

    def __init__(self, session: Session, parent: QWidget, runs: list[_ListedRun]) -> None:
        super().__init__(parent, _("Undo a run"))
        self._session = session
        self._lane = session.lane(self, latest_only=True)
        self.runs = Table(_("Runs"), {_("Time"): 16, _("Changes"): 11, _("What was done"): 0}, _run_cells)
        self.deeds: Table[str] = Table(_("This is taken back"), {_("This is taken back"): 0}, lambda text: [text])
        self.runs.show_all(runs)
        self.runs.currentItemChanged.connect(self._chosen)
        self.runs.choose(0)
        self.accepted.connect(lambda: _undo(session, parent, (self.runs.current() or runs[0]).run.id))
        lists = column(*(card(column(table, margin=6)) for table in (self.runs, self.deeds)))
        buttons = button(_("Cancel"), self.reject), button(_("Take back"), self.accept, "primary")
        self.present(column(lists, label(_(_UNDO_IS_SAFE), "muted"), grow=lists), None, *buttons, size=(1100, 640))

    def _chosen(self) -> None:
        def show(deeds: list[str]) -> None:
            more = run.changes - len(deeds)
            self.deeds.show_all([*deeds, *([_("and {0} more").format(more)] if more > 0 else [])])

        if listed := self.runs.current():
            run, undo = listed.run, self._session.app.undo
            self.deeds.show_all([])
            self._lane.run(lambda: undo.deeds(run.id, _DEEDS), show)


def _documents(count: int) -> str:
    return ngettext("{0} document", "{0} documents", count).format(count)


def _why_left(item: Revision) -> list[str]:
    return [new_name(item.before), reason_text(item.left_alone) if item.left_alone else ""]


def _both_names(item: Revision) -> list[str]:
    return [new_name(item.before), new_name(item.after)]


def _run_cells(listed: _ListedRun) -> list[str]:
    run = listed.run
    more = f", {_('and {0} more').format(run.changes - 1)}" if run.changes > 1 else ""
    return [moment_text(run.started_at), str(run.documents), listed.first_deed + more]
