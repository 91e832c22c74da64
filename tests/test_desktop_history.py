"""The history's three panes: filters, the list with its selection, and the page."""

import csv
from pathlib import Path

import desktop_rig
import pytest
from desktop_rig import rows, shown
from paperwork import letter, put
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDrag, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from umbenenner_files.recycle_bin import SystemRecycleBin
from umbenenner_gui.history import tab as history_tab

desk = desktop_rig.desk


@pytest.fixture
def tab(desk, monkeypatch):
    """Three invoices, of which the list loads two at first."""
    monkeypatch.setattr(history_tab, "PAGE", 2)
    desk.open()
    letters = letter("R-1", body="Wartung der Wärmepumpe"), letter("R-2", date="01.02.2025"), letter("R-3")
    for number, content in enumerate(letters):
        put(desk.source / f"{number}.pdf", content, age=600 - number)
    desk.run()
    tab = desk.show("history")
    tab.table.setFocus()
    return tab


def titles(tab):
    return [row[3].removeprefix("Rechnung ") for row in rows(tab.table)]


def click_heading(desk, table, column):
    header = table.header()
    place = QPoint(header.sectionViewportPosition(column) + 15, header.height() // 2)
    QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=place)
    desk.settle()


def test_filters_count_and_narrow_the_list(desk, tab):
    years = [["Jahr", ""], ["2026", "2"], ["2025", "1"]]
    assert rows(tab.filters) == [
        *years,
        ["Absender", ""],
        ["Beispielwerk Energie", "3"],
        ["Art", ""],
        ["Rechnung", "3"],
    ]
    desk.tick_filter("2025")
    assert (titles(tab), tab.found.text()) == (["R-2"], "1 Dokument")
    assert all(line in rows(tab.filters) for line in (["2026", "2"], ["2025 Q1", "1"], ["Beispielwerk Energie", "1"]))
    tab.filters.setFocus()
    desk.press("Up")
    desk.press("Space")
    assert (tab.found.text(), ["2025 Q1", "1"] in rows(tab.filters)) == ("3 Dokumente", False)
    desk.click(tab.reset_button)
    assert (tab.found.text(), shown(tab.reset_button)) == ("3 Dokumente", None)


def test_a_narrow_window_shows_the_filters_or_the_page(desk, tab):
    desk.window.resize(950, 520)
    desk.settle()
    assert not tab.filters.isVisible()
    desk.click(tab.filters_button)
    desk.tick_filter("2025")
    assert not tab.details.isVisible()
    desk.click(tab.filters_button)
    assert (tab.filters.isVisible(), tab.details.isVisible(), tab.filters_button.text()) == (False, True, "Filter •")


def test_a_narrow_history_opens_with_the_focus_in_the_search(desk):
    window = desk.open()
    window.resize(950, 520)
    window.processing.start_button.setFocus()
    assert desk.show("history").words is window.focusWidget()


def test_a_heading_sorts_all_matches_up_then_down_then_not(desk, tab):
    seen = []
    for _click in range(3):
        click_heading(desk, tab.table, 3)
        tab.table.verticalScrollBar().valueChanged.emit(0)
        desk.settle()
        seen.append(titles(tab))
    assert (seen, tab.table.order()) == ([["R-1", "R-2", "R-3"], ["R-3", "R-2", "R-1"], ["R-3", "R-2", "R-1"]], None)


def test_the_page_follows_the_selection_with_the_hits_marked(desk, tab):
    preview = tab.details.preview
    desk.press("Down")
    assert (preview.shown.file.name[-7:], preview.canvas.marks) == ("R-2.pdf", [])
    desk.type(tab.words, "pumpe")
    desk.settle()
    assert (preview.shown.file.name[-7:], len(preview.canvas.marks)) == ("R-1.pdf", 1)
    tab.table.clearSelection()
    snippet = tab.table.visualItemRect(tab.table.topLevelItem(0).child(0))
    QTest.mouseClick(tab.table.viewport(), Qt.MouseButton.LeftButton, pos=snippet.center())
    assert len(tab.table.selected()) == 1
    tab.words.clear()
    desk.settle()
    assert preview.canvas.marks == []


def test_a_snippet_between_selected_rows_selects_nothing_more(desk, tab):
    desk.type(tab.words, "gesamtbetrag")
    desk.settle()
    tab.table.verticalScrollBar().valueChanged.emit(0)
    desk.settle()
    desk.press("Down")
    desk.press("Shift+Down")
    assert (len(tab.table.values), tab.table.selected()) == (3, tab.table.values[1:])


def test_selecting_all_sums_and_changes_also_what_is_not_loaded(desk, tab):
    assert tab.selection.sum.text() == "1 ausgewählt · Summe 119,00\xa0EUR"
    desk.press("Ctrl+A")
    assert (len(titles(tab)), tab.selection.sum.text()) == (2, "3 ausgewählt · Summe 357,00\xa0EUR")
    desk.menu("Absender ändern …")
    assert desk.dialog().windowTitle() == "3 Dokumente ändern"
    desk.type(desk.dialog().field, "Werk")
    desk.answer("Ändern")
    assert [name.split(" - ")[1] for name in desk.filed()] == ["Werk"] * 3
    desk.menu("Art ändern …")
    desk.dialog().field.select("credit_note")
    desk.answer("Ändern")
    assert tab.selection.sum.text() == "3 ausgewählt · Summe -357,00\xa0EUR"
    tab.table.choose(0)
    desk.settle()
    desk.menu("„Betrifft“ ändern …")
    desk.type(desk.dialog().field, "Max")
    desk.answer("Ändern")
    assert rows(tab.filters)[-2:] == [["Betrifft", ""], ["Max", "1"]]


def test_a_selection_is_moved_exported_and_discarded(desk, tab, monkeypatch):
    monkeypatch.setattr(SystemRecycleBin, "throw", lambda _bin, path: path.unlink())
    desk.press("Shift+Down")
    desk.menu("In einen Ordner verschieben …")
    dialog = desk.dialog()
    desk.type(dialog.field, "../weg")
    assert (bool(shown(dialog.problem)), dialog.change_button.isEnabled()) == (True, False)
    desk.type(dialog.field, "Steuer/{jahr}")
    desk.answer("Ändern")
    assert [name.rpartition("/")[0] for name in desk.filed()] == ["", "Steuer/2025", "Steuer/2026"]
    desk.menu("Auswahl exportieren …")
    chooser = desk.dialog(QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(desk.root / "Liste.csv"))
    chooser.accept()
    desk.settle()
    table = list(csv.reader((desk.root / "Liste.csv").read_text("utf-8-sig").splitlines(), delimiter=";"))
    assert [row[2] for row in table[1:]] == ["Rechnung R-3", "Rechnung R-2"]
    tab.table.setFocus()
    desk.press("Del")
    desk.answer("Verwerfen")
    assert [name.rpartition("/")[0] for name in desk.filed()] == ["", "_Verworfen", "_Verworfen"]


def test_documents_leave_the_window_only_as_copies_and_never_in_part(desk, tab, monkeypatch):
    dragged = []
    monkeypatch.setattr(QDrag, "exec", lambda drag, actions: dragged.append((drag.mimeData().urls(), actions)))
    desk.press("Shift+Down")
    rows_view, start = tab.table.viewport(), tab.table.visualItemRect(tab.table.topLevelItem(0)).center()
    QTest.mousePress(rows_view, Qt.MouseButton.LeftButton, pos=start)
    for step in (5, 40):
        QTest.mouseMove(rows_view, start + QPoint(step, 0))
    QTest.mouseRelease(rows_view, Qt.MouseButton.LeftButton, pos=start + QPoint(40, 0))
    tab.table.choose(0)
    desk.press("Shift+Down")
    desk.press("Ctrl+C")
    copied = QGuiApplication.clipboard().mimeData().urls()
    QGuiApplication.clipboard().clear()
    assert [Path(url.toLocalFile()) for url in copied] == [hit.entry.path for hit in tab.table.values]
    desk.press("Ctrl+A")
    tab.table.startDrag(Qt.DropAction.CopyAction)
    assert (dragged, "ZIP" in desk.window.statusBar().currentMessage()) == ([(copied, Qt.DropAction.CopyAction)], True)
