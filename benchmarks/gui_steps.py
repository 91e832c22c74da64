"""What gui_latency.py does in the window. Each generator yields a step's name, and then what ends its parts."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox
from samples import PASSWORD

from umbenenner_application.history.overview import Column
from umbenenner_application.history.queries import held_as_second_scan
from umbenenner_gui.adopting import adopt
from umbenenner_gui.frame.help import HelpDialog
from umbenenner_gui.history.changes import ChangeDialog
from umbenenner_gui.history.senders import SendersDialog
from umbenenner_gui.look.theme import Theme
from umbenenner_gui.review.correction import CorrectionDialog
from umbenenner_gui.review.likewise import LikewiseDialog
from umbenenner_gui.revising import UndoDialog, choose_run_to_undo, rename_filed
from umbenenner_gui.widgets.dialogs import Dialog

PREVIEW = "choose a document, until its page shows"


def steps(window, root, arguments):
    session, processing, history = window.session, window.processing, window.history

    def at_rest():
        return not (session.background.unfinished or session.state.opening)

    yield "from the window to ready to run"
    yield at_rest
    for name, start in (("preview", processing.preview_button), ("run", processing.start_button)):
        yield f"{name} of {arguments.pdfs} PDFs"
        start.click()
        yield lambda: not session.state.running
        assert len(processing.table.values) == arguments.pdfs, processing.outcome.text()

    yield from review_steps(window, at_rest)
    yield from history_steps(window, arguments, at_rest)
    yield "open the file dialog"
    history.export()
    yield at_rest
    yield "export all of it to .xlsx"
    chooser = window.findChild(QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(root / "all.xlsx"))
    chooser.accept()
    yield lambda: at_rest() and (root / "all.xlsx").exists()

    yield "list what can be undone"
    choose_run_to_undo(session, window)
    yield at_rest
    window.findChild(UndoDialog).reject()
    yield "open the senders, and type a name"
    dialog = SendersDialog(session, window)
    yield at_rest
    for key in "beispiel":
        QTest.keyClick(dialog.filter, key)
        yield lambda: True
    dialog.reject()
    yield "open the help"
    dialog = HelpDialog(window, 0)
    yield at_rest
    dialog.reject()
    yield "open scheduler, log and configuration"
    for tab in (window.scheduler, window.log, window.configuration):
        window.tabs.setCurrentWidget(tab)
        yield at_rest
    yield "save a setting, until it is in force"
    window.configuration.form.fields["owner.names"].type_in("Erika Mustermann")
    window.configuration.save()
    yield lambda: at_rest() and session.app.settings.owner_names

    yield "adopt the archive"
    adopt(session, window)
    yield at_rest
    window.findChildren(Dialog)[-1].reject()
    yield "work out new names, until cancelled"
    rename_filed(session, window)
    yield lambda: not session.state.revising or (session.jobs and session.jobs[-1].done > 2000)
    window.job_bar.cancel_button.click()
    yield at_rest
    for dialog in window.findChildren(Dialog):
        dialog.reject()

    yield "undo of the run"
    window.tabs.setCurrentWidget(processing)
    processing.undo_button.click()
    window.findChild(QMessageBox).defaultButton().click()
    yield lambda: at_rest() and not processing.table.values

    yield "unlock a protected PDF, until it is filed"
    window.file_these(list((root / "locked").iterdir()))
    yield lambda: not session.state.running
    window.tabs.setCurrentWidget(review := window.review)
    yield lambda: at_rest() and review.list.values
    review.list.choose(len(review.list.values) - 1)
    review.unlocking.password.setText(PASSWORD)
    review.unlocking.unlock_button.click()
    yield lambda: at_rest() and not review.unlocking.isVisible()
    yield "switch to dark, and back"
    for choice in ("dark", "light"):
        QApplication.instance().findChild(Theme).choose(choice)
        yield lambda: True


def review_steps(window, at_rest):
    """Of the copies of a letter, all but the first are second scans. Those of the one without a date want it."""
    review = window.review
    editor, comparison = review.editor, review.comparison
    form, canvas = editor.form, editor.viewer.canvas

    def choose(second_scan):
        review.list.choose([held_as_second_scan(entry) for entry in review.list.values].index(second_scan))
        return lambda: (comparison.right if second_scan else editor).viewer.shown

    yield "open the reviews, until the page shows"
    window.tabs.setCurrentWidget(review)
    yield lambda: editor.viewer.shown or comparison.right.viewer.shown
    yield "compare a second scan, keep one or both"
    for choice in (comparison.first_button, comparison.second_button, comparison.both_button) * 3:
        yield choose(second_scan=True)
        choice.click()
        yield at_rest
        assert not review.problem.text(), review.problem.text()
    yield "confirm, until the next page shows"
    for _document in range(10):
        yield choose(second_scan=False)
        editor.confirm()
        yield lambda: editor.viewer.shown if editor.isVisible() else comparison.right.viewer.shown
    yield "click on the page, until the field is filled"
    yield choose(second_scan=False)
    yield at_rest
    form.title.setFocus()
    form.title.clear()
    letterhead = canvas.mapFromScene(canvas.marks[0].rect().center() - QPointF(20, 0))
    QTest.mouseClick(canvas.viewport(), Qt.MouseButton.LeftButton, pos=letterhead)
    yield lambda: at_rest() and form.title.text()
    yield "suggest senders, for each key"
    form.sender_name.clear()
    for key in "beispiel steuer":
        QTest.keyClick(form.sender_name, key)
        yield lambda: True
    yield "correct, until the others are offered"
    editor.confirm()
    yield lambda: review.offer.text()
    yield "correct the others likewise"
    review.offer.button.click()
    yield at_rest
    window.findChild(LikewiseDialog).accept()
    yield at_rest


def history_steps(window, arguments, at_rest):
    """The newest documents are those of the run. The seeded ones have no files."""
    history = window.history
    table, filters, preview = history.table, history.filters, history.details.preview

    def choose(row):
        table.choose(row)
        return lambda: preview.shown and preview.shown.file == table.current().entry.path

    def press(group, unfolds=False):
        lines = enumerate(filters.lines)
        row = next(at for at, line in lines if line.group == group and (line.unfolds if unfolds else line.number))
        filters.setCurrentIndex(filters.model().index(row, 0))
        QTest.keyClick(filters, Qt.Key.Key_Space)
        return at_rest

    yield f"open a history of {arguments.history}"
    window.tabs.setCurrentWidget(history)
    yield lambda: table.values
    yield "count for its filters"
    yield at_rest
    sender = next(hit.entry.fields.sender for hit in table.values if hit.entry.fields.sender)
    yield PREVIEW
    yield from (choose(row) for row in range(2, len(table.values), 3))  # none of these was drawn ahead
    yield "search, for each key"
    for length in range(1, 14):
        history.words.setText("rechnung 4711"[:length])
        yield lambda: history.listed.words == history.words.text()
    yield "search, until the hits are marked on the page"
    history.words.setText(sender)
    yield lambda: preview.canvas.marks
    yield "filter, until the counts follow"
    history.words.clear()
    yield at_rest
    for group in ("period", "kinds", "senders"):
        yield press(group)
    filters.choose_only()
    yield at_rest
    yield "list all senders among the filters"
    yield press("senders", unfolds=True)
    yield "sort, by each column"
    for section in (*range(len(Column)), -1):
        before = table.values
        table.header().setSortIndicator(section, Qt.SortOrder.DescendingOrder)
        yield lambda before=before: table.values is not before
    yield "scroll to the next 50"
    yield at_rest
    for _page in range(10):
        table.scrollToBottom()
        yield at_rest
    yield "open a document to correct it"
    table.choose(0)
    history.details.correct()
    yield at_rest
    window.findChild(CorrectionDialog).reject()
    yield "select all, until the sum shows"
    table.selectAll()
    yield at_rest
    yield "select 50 by keyboard, for each key"
    table.choose(0)
    for _row in range(min(arguments.pdfs, 50) - 1):
        QTest.keyClick(table, Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
        yield lambda: True
    yield "give 50 documents one sender"
    yield at_rest
    history.selection.menu.actions()[0].trigger()
    window.findChild(ChangeDialog).field.setText("Beispiel Sammelstelle")
    window.findChild(ChangeDialog).accept()
    yield at_rest
    assert not window.findChild(QMessageBox)
    yield "take that back"
    history.undo_bar.undo_button.click()
    yield at_rest
    yield "discard them, and take that back"
    history.selection.menu.actions()[-1].trigger()
    window.findChild(QMessageBox).defaultButton().click()
    yield lambda: True
    yield at_rest
    history.undo_bar.undo_button.click()
    yield at_rest
