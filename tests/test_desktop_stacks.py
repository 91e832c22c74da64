import desktop_rig
import pytest
from paperwork import contents, put
from PySide6.QtCore import Qt
from PySide6.QtGui import QPageSize, QPdfWriter
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog
from stack_paperwork import BANK, ENERGY, NAMES, WATER, blank, further_page, scanned, stacked, with_text

from umbenenner_application.errors import UsageError
from umbenenner_application.runs.contract import RunRequest
from umbenenner_files.reading.pdf import open_pdf
from umbenenner_gui.frame.separator import paint_separator
from umbenenner_gui.review.correction import CutDialog

desk = desktop_rig.desk


@pytest.fixture(scope="module")
def pile():
    return stacked(*map(with_text, (ENERGY, further_page(), BANK, WATER)), blank())


def filed(desk, pile, mode, tab):
    put(desk.source / "scan.pdf", pile)
    window = desk.open(stacks_mode=mode)
    window.session.app.runs.execute(RunRequest())
    window.session.documents_changed.emit()
    return desk.show(tab)


def listed(editor):
    return [tuple(editor.parts.item(row).text().split("\n")) for row in range(editor.parts.count())]


def test_cuts_are_moved_by_key_and_click_and_confirmed_with_enter(desk, pile):
    review = filed(desk, pile, "review", "review")
    editor, strip = review.cut_editor, review.cut_editor.strip
    assert (editor.isVisible(), review.editor.isVisible()) == (True, False)
    assert listed(editor) == list(zip(["Seiten 1–2", "Seite 3", "Seiten 4–5"], NAMES, strict=True))
    assert all(strip.pictures[page] for page in range(1, 6))
    for key in ("Right", "Space"):
        desk.press(key)
    assert (strip.cuts(), editor.viewer.shown.number, listed(editor)[1]) == ((3,), 4, ("Seiten 3–5", NAMES[1]))
    for page in (4, 5):
        QTest.mouseClick(strip.viewport(), Qt.MouseButton.LeftButton, pos=strip.gap_before(page).center())
    desk.settle()
    assert listed(editor)[3] == ("Seite 5", "Hier steht nichts, deshalb wird das weggelassen.")
    desk.press("Return")
    assert contents(desk.target).keys() == {*NAMES, "_Originale/scan.pdf"}
    assert (review.list.values, review.undo_bar.last.text()) == ([], "In 3 Dokumente zerteilt.")
    desk.press("Alt+Z")
    assert (list(contents(desk.target).values()), strip.cuts()) == ([pile], (3, 4))


def test_an_uncut_stack_is_not_given_up_for_a_second_scan_of_its_first_letter(desk, pile):
    put(desk.source / "single.pdf", stacked(with_text(ENERGY)), age=3000)
    review = filed(desk, pile, "review", "review")
    desk.press("Ctrl+Down")
    comparison, before = review.comparison, contents(desk.target)
    desk.wait(lambda: comparison.first)
    assert comparison.reason.text().endswith("Das frühere Dokument hat mehr Seiten: 5 statt 1.")
    assert (comparison.first_button.isEnabled(), comparison.second_button.isEnabled()) == (True, False)
    with pytest.raises(UsageError, match="weitere Dokumente"):
        desk.window.session.app.second_scans.keep_second(comparison.second, comparison.first)
    assert contents(desk.target) == before


def test_of_two_uncut_stacks_that_begin_alike_neither_is_discarded(desk):
    put(desk.source / "earlier.pdf", stacked(*map(with_text, (ENERGY, further_page(), BANK))), age=3000)
    review = filed(desk, stacked(*map(with_text, (ENERGY, further_page(), WATER))), "review", "review")
    desk.press("Ctrl+Down")
    comparison, app, before = review.comparison, desk.window.session.app, contents(desk.target)
    desk.wait(lambda: comparison.first)
    for keep in (app.second_scans.keep_first, app.second_scans.keep_second):
        with pytest.raises(UsageError, match="weitere Dokumente"):
            keep(comparison.second, comparison.first)
    assert contents(desk.target) == before


def test_a_stack_without_its_cuts_is_filed_whole(desk, pile):
    editor = filed(desk, pile, "review", "review").cut_editor
    for key in ("Space", "Right", "Space"):
        desk.press(key)
    assert editor.confirm_button.text() == "Ganz lassen (Enter)"
    desk.press("Return")
    assert contents(desk.target) == {NAMES[0]: pile}


def test_correcting_a_held_stack_in_the_history_begins_with_its_cuts(desk, pile):
    history = filed(desk, pile, "review", "history")
    desk.click(history.details.correct_button)
    assert desk.dialog(CutDialog).editor.strip.cuts() == (3, 4)


def test_a_filed_pdf_is_cut_and_joined_from_the_history(desk, pile):
    history = filed(desk, pile, "off", "history")
    history.table.choose(0)
    history.details.sides.setCurrentIndex(1)
    assert not history.details.join_button.isVisible()
    desk.click(history.details.cut_button)
    desk.dialog(CutDialog).editor.strip.toggle(3)
    desk.press("Return")
    assert contents(desk.target).keys() == {*NAMES[:2], "_Originale/scan.pdf"}
    history.table.choose(
        next(row for row, hit in enumerate(history.table.values) if hit.entry.file and hit.entry.pages[0] == 3)
    )
    desk.settle()
    assert history.details.facts["Seiten"].text() == "Seiten 3–4 des Originals. Als leer oder Trennblatt weggelassen: 5"
    desk.click(history.details.join_button)
    assert contents(desk.target) == {NAMES[0]: pile}


@pytest.mark.parametrize("size", ["A4", "Letter", "A5"])
def test_the_printed_separator_sheet_is_found_in_a_scan(desk, size):
    desk.open()
    paper = QPdfWriter(str(desk.root / "sheet.pdf"))
    paper.setPageSize(QPageSize(getattr(QPageSize.PageSizeId, size)))
    assert paint_separator(paper)
    with open_pdf(scanned((desk.root / "sheet.pdf").read_bytes(), turn=180, dpi=150)) as pdf:
        assert pdf.look(1).separator


def test_the_menu_prints_a_separator_sheet(desk):
    desk.open()
    desk.press("Ctrl+P")
    dialog = desk.dialog(QPrintDialog)
    dialog.printer().setOutputFileName(str(desk.root / "sheet.pdf"))
    QDialog.done(dialog, QDialog.DialogCode.Accepted)
    with open_pdf((desk.root / "sheet.pdf").read_bytes()) as pdf:
        assert "Trennblatt" in "".join(pdf.own_texts([1]).values())
