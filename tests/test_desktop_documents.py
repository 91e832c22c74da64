"""Filing, reviewing and finding documents in the window."""

import csv
import datetime as dt
import io
import zipfile
from pathlib import Path

import desktop_rig
from desktop_rig import rows, shown
from input_samples import eml
from paperwork import NAME, letter, name_of, put
from pypdf import PdfWriter
from PySide6.QtCore import QMimeData, QPointF, QRectF, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit, QMessageBox, QTreeWidget

from umbenenner_application.indexing import reading_on
from umbenenner_files.recycle_bin import SystemRecycleBin
from umbenenner_gui.history import tab as history_tab

desk = desktop_rig.desk


def test_the_first_start_previews_and_files_without_a_restart(desk):
    desk.scan()
    window = desk.open(usual={"data.folder": "data", "ocr.enabled": "false"})
    welcome = window.first_start
    assert (welcome.isVisible(), welcome.go_button.isEnabled(), desk.built) == (True, False, 0)
    desk.type(welcome.source.line, str(desk.source))
    desk.type(welcome.target.line, str(desk.source))
    assert shown(welcome.problem).startswith("Wählen Sie zwei verschiedene Ordner.")
    desk.type(welcome.target.line, "Ablage")
    assert (shown(welcome.problem)[:29], welcome.go_button.isEnabled()) == ("Geben Sie den vollständigen P", False)
    desk.type(welcome.target.line, f'"{desk.target}"')
    desk.type(welcome.name, "Erika Mustermann")
    desk.wait(lambda: welcome.table.values)
    assert (rows(welcome.table), desk.target.exists()) == ([["bereit", "scan.pdf", NAME]], False)
    desk.click(welcome.go_button)
    assert (desk.filed(), desk.saved("owner.names"), desk.built) == ([NAME], "Erika Mustermann", 1)
    assert (shown(window.processing.outcome), shown(window.banners.restart)) == ("Fertig: 1 abgelegt.", None)


def test_a_run_can_be_previewed_made_and_undone(desk, monkeypatch):
    tab = desk.open().processing
    desk.scan()
    desk.press("Shift+F5")
    assert (rows(tab.table), desk.filed()) == ([["bereit", "scan.pdf", NAME, ""]], [])
    assert (shown(tab.outcome), shown(tab.undo_button)) == ("Vorschau, nichts wurde verändert: 1 bereit.", None)
    desk.press("F5")
    assert (rows(tab.table), desk.filed()) == ([["abgelegt", "scan.pdf", NAME, ""]], [NAME])
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(Path(url.toLocalFile())) or True)
    tab.table.choose(0)
    for button in (tab.open_button, tab.folder_button):
        desk.click(button)
    assert opened == [desk.target / NAME, desk.target]
    desk.click(tab.undo_button)
    assert [button.text() for button in desk.dialog().buttons()] == ["Zurücknehmen", "Abbrechen"]
    desk.answer("Zurücknehmen")
    assert (desk.filed(), rows(tab.table)) == ([], [])
    assert desk.window.statusBar().currentMessage() == "Zurückgenommen: 1 Dokument."

    desk.run()
    (desk.target / NAME).write_bytes(b"edited")
    desk.menu("Lauf zurücknehmen …")
    desk.answer("Zurücknehmen")
    ((name, reason),) = rows(desk.dialog().findChild(QTreeWidget))
    assert (name, "bearbeitet" in reason, desk.filed()) == (NAME, True, [NAME])


def test_a_run_shows_its_progress_and_can_be_cancelled(desk):
    tab = desk.open().processing
    for number in range(3):
        desk.scan(f"{number}.pdf", number=f"R-{number}")
    desk.hold_reading()
    desk.click(tab.start_button, settle=False)
    desk.wait(lambda: shown(tab.progress) == "0 von 3")
    desk.click(tab.cancel_button, settle=False)
    desk.reader.free.set()
    desk.settle()
    assert shown(tab.outcome).startswith("Vorzeitig beendet")
    assert (len(desk.filed()) < 3, shown(tab.cancel_button), tab.start_button.isEnabled()) == (True, None, True)


def test_dropped_files_are_copied_even_where_filing_moves(desk):
    window = desk.open("history", filing_mode="move")
    dropped = {
        "Anhang.PDF": letter(),
        "Notiz.txt": b"Notiz",
        "Post.eml": eml(("a.pdf", letter("R-2")), ("b.pdf", letter("R-3"))),
    }
    files = [put(desk.root / "Mail" / name, content) for name, content in dropped.items()]
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(file) for file in files])
    how = (Qt.DropAction.MoveAction | Qt.DropAction.CopyAction, dragged, Qt.MouseButton.LeftButton)
    for event in (
        QDragEnterEvent(QPointF(9, 9), *how, Qt.KeyboardModifier.ShiftModifier),
        QDropEvent(QPointF(9, 9), *how, Qt.KeyboardModifier.ShiftModifier),
    ):
        QApplication.sendEvent(window, event)
        assert (event.isAccepted(), event.dropAction()) == (True, Qt.DropAction.CopyAction)
    desk.settle()
    assert {NAME, name_of("R-2"), name_of("R-3")} <= set(desk.filed())
    assert (all(file.exists() for file in files), window.processing.isVisible()) == (True, True)
    assert [row[1] for row in rows(window.processing.table)] == ["Anhang.PDF", "Post.eml", "Post.eml"]
    assert "Übersprungen: Notiz.txt. Dateien dieser Art" in window.processing.outcome.text()


def test_reviews_are_done_by_keyboard_alone(desk):
    window = desk.open()
    for number in (1, 2, 3):
        put(desk.source / f"{number}.pdf", letter(f"R-{number}", date=""), age=200 - number)
    desk.press("F5")
    desk.press("Ctrl+2")
    tab, form, viewer = window.review, window.review.editor.form, window.review.editor.viewer
    assert (window.tabs.tabText(1), tab.waiting.position.text()) == ("Prüfen (3)", "Dokument 1 von 3")
    assert (QApplication.focusWidget(), "kein Datum" in shown(form.reason)) == (form.date, True)
    desk.wait(lambda: viewer.shown and viewer.shown.width == viewer.canvas.page_pixels())
    page = viewer.canvas.paper.sceneBoundingRect()
    letterhead = QPointF(page.width() * 100 / 595, page.height() * 56 / 842)
    assert any(mark.rect().contains(letterhead) for mark in viewer.canvas.marks)
    fitting = viewer.shown.width
    desk.press("Ctrl++")
    desk.wait(lambda: viewer.shown.width > fitting)

    QTest.keyClicks(form.date, "31.2.26")
    desk.press("Return")
    assert (shown(form.problem)[:14], len(tab.list.values)) == ("Datum: 31.2.26", 3)
    desk.type(form.date, "14.3.26")
    assert shown(form.name) == name_of("R-1")
    desk.press("Return")
    assert (name_of("R-1") in desk.filed(), window.tabs.tabText(1), form.number.text()) == (True, "Prüfen (2)", "R-2")
    desk.press("Alt+Z")
    assert (name_of("R-1") in desk.filed(), window.tabs.tabText(1), form.number.text()) == (False, "Prüfen (3)", "R-1")

    desk.type(form.sender_name, "Jemand")
    desk.press("Ctrl+Down")
    desk.press("Ctrl+Up")
    assert (form.sender_name.text(), viewer.canvas.marks) == ("Jemand", [])
    desk.press("Alt+4")
    assert form.sender_name.text() == "Beispielwerk Energie"
    for _document in range(3):
        desk.type(form.date, "2026-03-14")
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    desk.settle()
    assert desk.filed() == [name_of(f"R-{number}") for number in (1, 2, 3)]
    assert (window.tabs.tabText(1), tab.empty.isVisible()) == ("Prüfen", True)


def test_a_page_that_lies_on_its_side_is_shown_upright_with_its_marks(desk):
    writer, turned = PdfWriter(clone_from=io.BytesIO(letter(date=""))), io.BytesIO()
    writer.pages[0].rotate(90)
    writer.write(turned)
    put(desk.source / "scan.pdf", turned.getvalue())
    desk.open()
    desk.run()
    canvas = desk.show("review").editor.viewer.canvas
    desk.wait(lambda: canvas.marks)
    page = canvas.paper.pixmap().toImage()
    letterhead = min((canvas.paper.mapRectFromScene(mark.rect()) for mark in canvas.marks), key=QRectF.top).toRect()
    ink = [
        page.pixelColor(x, letterhead.center().y()).lightness() for x in range(letterhead.left(), letterhead.right())
    ]
    assert (page.height() > page.width(), letterhead.bottom() < page.height() / 10, min(ink) < 80) == (True, True, True)


def test_a_review_chooses_the_client_and_keeps_what_was_typed_where_renaming_fails(desk):
    desk.open(naming_template="{concerns}/{title}", concerns_clients="Muster: Max Muster; Probe: Paula Probe")
    desk.scan()
    desk.run()
    tab = desk.show("review")
    form = tab.editor.form
    assert [form.concerns.itemText(index) for index in range(3)] == ["–", "Muster", "Probe"]
    form.concerns.setCurrentIndex(2)
    assert Path(shown(form.name)) == Path("Probe/Rechnung R-1001.pdf")
    obstacle = put(desk.target / "Probe", b"a file where the folder should be")
    desk.click(tab.editor.confirm_button)
    assert "bleibt in der Liste" in shown(tab.problem)
    assert (len(tab.list.values), form.concerns.currentText()) == (1, "Probe")
    obstacle.unlink()
    desk.click(tab.editor.confirm_button)
    assert desk.filed() == ["Probe/Rechnung R-1001.pdf"]


def test_the_history_is_searched_as_you_type_paged_and_exported(desk, monkeypatch):
    monkeypatch.setattr(history_tab, "PAGE", 2)
    window = desk.open()
    assert desk.show("history").empty.title.text() == "Noch keine Dokumente"
    desk.scan("a.pdf", number="R-1", body="Wartung der Wärmepumpe")
    desk.scan("b.pdf", number="R-2", date="01.02.2025")
    desk.scan("c.pdf", number="R-3")
    desk.run()
    desk.press("Ctrl+F")
    tab = window.history
    assert len(rows(tab.table)) == 2
    tab.table.verticalScrollBar().valueChanged.emit(0)
    desk.settle()
    assert (len(rows(tab.table)), tab.found.text()) == (3, "3 Dokumente")
    QTest.keyClicks(QApplication.focusWidget(), "waerme")
    place = "Seite 1: Wartung der Wärmepumpe"
    desk.settle()
    assert rows(tab.table) == [
        ["abgelegt", "14.03.2026", "Beispielwerk Energie", "Rechnung R-1", "Rechnung", "119,00 EUR"]
    ]
    assert tab.table.topLevelItem(0).child(0).text(0) == place
    assert tab.details.facts["Versuche"].text().endswith("gelungen")
    desk.type(tab.words, "waerme 2025")
    desk.settle()
    assert (tab.empty.isVisible(), tab.empty.title.text()) == (True, "Nichts gefunden")
    tab.words.clear()
    desk.settle()
    desk.tick_filter("2025")
    desk.click(tab.export_button)
    chooser = desk.dialog(QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(desk.root / "Liste.csv"))
    chooser.accept()
    desk.settle()
    _header, row = csv.reader((desk.root / "Liste.csv").read_text("utf-8-sig").splitlines(), delimiter=";")
    assert "Rechnung R-2" in row


def test_a_quarter_is_handed_over_from_the_history_with_a_word_on_its_reviews(desk):
    desk.open()
    year = dt.date.today().year - 1
    for number, date in enumerate((f"31.03.{year}", f"01.04.{year}", "")):
        put(desk.source / f"{number}.pdf", letter(f"R-{number}", date=date))
    desk.run()
    tab = desk.show("history")
    desk.tick_filter(str(year))
    desk.tick_filter(f"{year} Q2")
    desk.click(tab.export_button)
    chooser = desk.dialog(QFileDialog)
    chooser.filterSelected.emit(chooser.nameFilters()[-1])
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(desk.root / "Q2"))
    chooser.accept()
    desk.settle()
    with zipfile.ZipFile(desk.root / "Q2.zip") as bundle:
        assert bundle.namelist() == [f"{year}-04-01 - Beispielwerk Energie - Rechnung R-1.pdf", "_Dokumente.xlsx"]
    assert "1 Dokument hat kein Datum" in desk.dialog(QMessageBox).text()


def test_from_the_history_a_document_is_corrected_its_sender_renamed_and_its_filing_taken_back(desk):
    desk.open()
    desk.scan()
    desk.run()
    tab = desk.show("history")
    desk.click(tab.details.correct_button)
    desk.type(desk.dialog().editor.form.title, "Strom")
    desk.press("Return")
    assert (desk.filed(), rows(tab.table)[0][3]) == (["2026-03-14 - Beispielwerk Energie - Strom.pdf"], "Strom")

    desk.click(tab.senders_button)
    senders = desk.dialog()
    desk.type(senders.name, "Werk")
    desk.click(senders.rename_button)
    desk.answer("Umbenennen")
    assert (desk.filed(), rows(senders.table)) == (["2026-03-14 - Werk - Strom.pdf"], [["Werk", "", "1", "ja"]])
    desk.click(senders.forget_button)
    desk.answer("Vergessen")
    assert rows(senders.table) == [["Werk", "", "1", ""]]
    desk.answer("Schließen")
    desk.menu("Vorlage auf Abgelegtes anwenden …")
    assert desk.window.statusBar().currentMessage() == "Kein abgelegtes Dokument braucht einen neuen Namen."

    tab.details.sides.setCurrentIndex(1)
    desk.click(tab.details.unfile_button)
    desk.answer("Zurücknehmen")
    assert (desk.filed(), rows(tab.table)) == ([], [])
    desk.tick_filter("zurückgenommen")
    assert rows(tab.table)[0][0] == "zurückgenommen"


def test_a_failure_is_one_click_from_the_scheduler_tab_and_can_be_tried_again(desk):
    window = desk.open()
    put(desk.source / "scan.pdf", b"<html>Bitte anmelden</html>")
    desk.run()
    desk.click(desk.show("scheduler").failures_button)
    details = window.history.details
    assert ("kein PDF" in shown(details.reason), shown(details.correct_button)) == (True, None)
    desk.scan()
    desk.click(details.retry_button)
    assert (desk.filed(), window.processing.isVisible()) == ([NAME], True)


def test_text_from_documents_is_never_taken_for_markup(desk):
    window = desk.open()
    desk.scan("a &amp; b.pdf", sender="<b>Fett</b> & Co GmbH", date="")
    desk.run()
    for tab in ("review", "history"):
        desk.show(tab)
    window.history.details.sides.setCurrentIndex(1)
    desk.click(window.history.details.unfile_button)
    labels = [label for label in window.findChildren(QLabel) if label.text()]
    assert any("a &amp; b.pdf" in label.text() for label in labels)
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    window.review.editor.form.sender_name.clear()
    chips = [chip for chip in window.review.editor.form.senders.chips if "&" in chip.toolTip()]
    assert chips
    for chip in chips:
        assert (chip.shortcut().isEmpty(), "<b>" in chip.toolTip()) == (True, False)


def test_a_review_can_be_discarded_and_brought_back(desk, monkeypatch):
    monkeypatch.setattr(SystemRecycleBin, "throw", lambda _bin, path: path.unlink())  # as on a Windows share
    window = desk.open()
    desk.scan(date="")
    desk.run()
    (held,) = desk.filed()
    tab = desk.show("review")
    desk.click(tab.discard_button)
    assert (desk.filed(), tab.list.values) == ([held.replace("_Prüfen", "_Verworfen")], [])
    assert (shown(tab.undo_bar.last)[:10], "keinen Papierkorb" in window.statusBar().currentMessage()) == (
        "Verworfen:",
        True,
    )
    desk.click(tab.undo_bar.undo_button)
    assert (desk.filed(), len(tab.list.values)) == ([held], 1)


def test_a_fresh_source_is_removed_by_the_windows_timer_and_no_sooner(desk):
    window = desk.open(filing_mode="move")
    source, timer = put(desk.source / "scan.pdf", letter(), age=5), window.removal_timer
    desk.run()
    assert shown(window.processing.outcome).endswith(
        "1 Original ist vielleicht noch nicht fertig und wird später entfernt."
    )
    for seconds in (0, 60):
        assert (source.exists(), timer.isActive()) == (True, True)
        desk.bench_clock.sleep(seconds)
        timer.stop()
        timer.timeout.emit()
        desk.settle()
    assert (source.exists(), timer.isActive(), desk.filed()) == (False, False, [NAME])


def test_the_history_finds_a_pdf_that_was_renamed_by_hand(desk):
    desk.open()
    desk.scan()
    desk.run()
    (desk.target / NAME).rename(desk.target / "Meins.pdf")
    tab = desk.show("history")
    desk.wait(lambda: tab.details.facts["Name"].text() == "Meins.pdf")


def test_the_window_reads_on_when_idle_unless_that_is_paused(desk, monkeypatch):
    monkeypatch.setattr(reading_on, "REST", 0.01)
    desk.open()
    desk.window.session.app.reading_on.pause(True)
    desk.scan(pages=[*["weiter"] * 99, "Schluss"])
    desk.run()
    tab = desk.show("history")
    desk.type(tab.words, "schluss")
    desk.settle()
    assert (rows(tab.table), tab.unread.words.text()[:27]) == ([], "1 Dokument hat Seiten, die ")
    desk.click(tab.unread.pause_button)
    desk.wait(lambda: rows(tab.table) and not tab.unread.words.text())
    snippet = tab.table.topLevelItem(0).child(0).text(0)
    assert (snippet, tab.unread.pause_button.isVisible()) == ("Seite 101: Schluss", False)
