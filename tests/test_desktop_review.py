"""The review tab, by mouse and by keyboard."""

import io
import re
from email.message import EmailMessage

import desktop_rig
import pytest
from desktop_rig import rows, shown
from paperwork import NAME, contents, letter, name_of, put
from pypdf import PdfWriter
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from reading_documents import cii

from umbenenner_application.language import use_language
from umbenenner_files.recycle_bin import SystemRecycleBin
from umbenenner_gui.review.picker import turned

desk = desktop_rig.desk
SENDER, VAT_ID = "Beispielwerk Energie", "DE123456788"


@pytest.fixture(autouse=True)
def _no_recycle_bin(monkeypatch):
    monkeypatch.setattr(SystemRecycleBin, "throw", lambda _bin, path: path.unlink())


def keys(*strokes):
    """Text and keys, each to whatever has the keyboard at that moment."""
    for stroke in (each for part in strokes for each in (part if isinstance(part, str) else [part])):
        focused = QApplication.focusWidget()
        QTest.keyClick(QApplication.activePopupWidget() or focused, stroke)
        focused.window().activateWindow()  # without a screen, a popup would take the activation
        QApplication.processEvents()


def reviewing(desk, *letters, **settings):
    for number, content in enumerate(letters):
        put(desk.source / f"{number:02}.pdf", content, age=3600 - number)
    window = desk.open(**settings)
    desk.press("F5")
    desk.press("Ctrl+2")
    return window.review


def in_archive(desk):
    return {name: content for name, content in contents(desk.target).items() if not name.startswith("_Verworfen")}


def point(desk, *places, turn=0):
    """A click on one place, or a drag between two. They are in the points of the letter, from its lower left."""
    viewer = desk.window.review.editor.viewer
    desk.wait(lambda: viewer.shown)
    canvas, paper = viewer.canvas, viewer.canvas.paper.sceneBoundingRect()
    boxes = [turned((x / 595, 1 - y / 842) * 2, turn) for x, y in places]
    spots = [canvas.mapFromScene(QPointF(box[0] * paper.width(), box[1] * paper.height())) for box in boxes]
    QTest.mousePress(canvas.viewport(), Qt.MouseButton.LeftButton, pos=spots[0])
    QTest.mouseMove(canvas.viewport(), spots[-1])
    QTest.mouseRelease(canvas.viewport(), Qt.MouseButton.LeftButton, pos=spots[-1])
    desk.settle()


def test_a_click_or_a_drag_on_the_page_fills_the_field_in_focus(desk):
    tab = reviewing(desk, letter(date="", body="Ihr Schreiben vom 3. März 2026 zur Abschlagszahlung"))
    form = tab.editor.form
    point(desk, (100, 683))
    assert (form.date.text(), "kein Datum gelesen" in shown(tab.editor.hint)) == ("", True)
    keys("3")
    assert "„Datum“" in shown(tab.editor.hint)
    point(desk, (190, 513))
    assert (form.date.text(), QApplication.focusWidget()) == ("03.03.2026", form.date)
    keys(Qt.Key.Key_Tab)
    point(desk, (100, 683))
    assert (form.sender_name.text(), "„Absender“" in shown(tab.editor.hint)) == ("Erika Mustermann", True)
    desk.press("Ctrl+Z")
    assert form.sender_name.text() == SENDER
    keys(Qt.Key.Key_Tab)
    point(desk, (255, 520), (400, 508))
    assert form.title.text() == "Abschlagszahlung"
    form.amount.setFocus()
    form.amount.clear()
    tab.editor.viewer.turn()
    desk.settle()
    point(desk, (90, 473), turn=90)
    assert form.amount.text() == "119,00"
    desk.press("Return")
    assert desk.filed() == [f"2026-03-03 - {SENDER} - Abschlagszahlung.pdf"]


def test_a_page_that_was_scanned_on_its_side_gives_its_words_too(desk):
    writer, sideways = PdfWriter(clone_from=io.BytesIO(letter(date=""))), io.BytesIO()
    writer.pages[0].rotate(90)
    writer.write(sideways)
    form = reviewing(desk, sideways.getvalue()).editor.form
    form.title.setFocus()
    point(desk, (100, 669))
    assert form.title.text() == "Heidestraße 17"


def test_a_hurried_date_is_spelled_out_before_it_counts_and_amounts_may_be_grouped(desk):
    tab = reviewing(desk, letter(date="", body="Ihr Schreiben vom 3. März 2021"))
    form = tab.editor.form
    keys("3.")
    assert form.date.property("tone") != "bad"
    keys(Qt.Key.Key_Return)
    assert (form.date.property("tone"), len(tab.list.values)) == ("bad", 1)
    keys("3.", Qt.Key.Key_Return)
    assert (form.date.text(), len(tab.list.values)) == ("03.03.2021", 1)
    desk.type(form.amount, "1.234,50")
    desk.press("Return")
    assert desk.filed() == [name_of("R-1001").replace("2026-03-14", "2021-03-03")]
    fields = desk.show("history").table.values[0].entry.fields
    assert (str(fields.amount), fields.currency) == ("1234.50", "EUR")


def test_a_reason_writes_its_dates_as_the_field_below_it_does(desk):
    form = reviewing(desk, letter(date="04.03.2026 | Datum: 16.03.2026")).editor.form
    assert sorted(re.findall(r"\d[\d.-]+\d", shown(form.reason))) == ["04.03.2026", "16.03.2026"]
    assert form.date.text() in shown(form.reason)


def test_a_known_sender_is_completed_only_when_the_user_chooses_it(desk):
    tab = reviewing(desk, letter(sender="Müllerhof Beispiel GmbH"), letter("R-2", date=""))
    field = tab.editor.form.sender_name
    keys(Qt.Key.Key_Tab, "muell", Qt.Key.Key_Down, Qt.Key.Key_Return)
    assert (field.text(), len(tab.list.values)) == ("Müllerhof Beispiel", 1)
    keys(*[Qt.Key.Key_Backspace] * 9, Qt.Key.Key_Tab)
    assert (field.text(), QApplication.focusWidget()) == ("Müllerhof", tab.editor.form.title)
    keys(Qt.Key.Key_Backtab, "Beispiel", Qt.Key.Key_Return)
    desk.settle()
    assert "Beispiel - Rechnung R-2.pdf" in desk.filed()
    desk.press("Alt+Z")
    assert field.text() == "Beispiel"


def test_fifty_reviews_go_by_keyboard_alone(desk):
    tab = reviewing(desk, *(letter(f"R-{number}", date="") for number in range(50)))
    assert len(tab.list.values) == 50
    ways = ["14.3.26", "140326", "14 Mar 2026", "2026-03-14", "14,3,2026"]
    for number in range(50):  # faster than the files are renamed
        keys(ways[number % 5], *([Qt.Key.Key_Tab, "beis", Qt.Key.Key_Down, Qt.Key.Key_Tab] if number % 7 == 6 else []))
        keys(Qt.Key.Key_Return)
    desk.settle()
    assert desk.filed() == sorted(name_of(f"R-{number}") for number in range(50))
    desk.press("Alt+Z")
    assert (tab.editor.form.number.text(), QApplication.focusWidget()) == ("R-49", tab.editor.form.date)


@pytest.mark.parametrize(("key", "kept"), [("Return", [0, 1]), ("Alt+Left", [1]), ("Alt+Right", [0])])
def test_a_second_scan_is_shown_beside_the_first_and_each_choice_is_one_undo(desk, key, kept):
    scans = [letter(), letter() + b"%\n"]
    tab = reviewing(desk, *scans)
    before, sides = in_archive(desk), (tab.comparison.left, tab.comparison.right)
    desk.wait(lambda: all(side.viewer.shown for side in sides))
    assert [side.viewer.shown.file.read_bytes() for side in sides] == scans[::-1]
    desk.press(key)
    names = [NAME, NAME.replace(".pdf", " (2).pdf")]
    assert (in_archive(desk), tab.list.values) == ({n: scans[at] for n, at in zip(names, kept, strict=False)}, [])
    desk.press("Alt+Z")
    assert (contents(desk.target), tab.comparison.isVisible()) == (before, True)


def test_the_only_scan_left_is_never_discarded_as_a_second_one(desk):
    tab = reviewing(desk, letter(), letter() + b"%\n")
    (desk.target / NAME).unlink()
    desk.press("Alt+Right")
    assert (len(in_archive(desk)), shown(tab.problem) is not None) == (1, True)
    tab = desk.reopen("review").review
    assert tab.editor.isVisible()


def test_a_protected_pdf_asks_for_its_password_and_keeps_it_only_if_told_to(desk):
    tab = reviewing(desk, *(letter(f"R-{n}", password=word) for n, word in enumerate(["ge;heim", "ge;heim", "zwei"])))
    assert (desk.window.tabs.tabText(1), QApplication.focusWidget()) == ("Prüfen (3)", tab.unlocking.password)
    keys("falsch")
    desk.press("Return")
    assert "öffnet das PDF nicht" in shown(tab.unlocking.state)
    keys("ge;heim")
    desk.press("Return")
    assert (desk.filed(), desk.saved("pdf.passwords")) == ([name_of("R-0"), name_of("R-1")], None)
    keys("zwei")
    desk.press("Alt+P")
    desk.press("Return")
    assert (len(desk.filed()), tab.list.values) == (3, [])
    assert (desk.saved("pdf.passwords")[:8], desk.reopen().session.app.settings.passwords) == ("keyring:", ("zwei",))


def test_a_pdf_that_wants_its_password_counts_as_a_review_and_the_history_says_what_it_lacks(desk, monkeypatch):
    window, notes = desk.open(), []
    monkeypatch.setattr(window.tray, "showMessage", lambda title, _text, _icon: notes.append(title))
    desk.start_scheduler()
    window.hide()
    desk.scan(password="geheim")
    desk.tick()
    window.show()
    assert notes == ["Lauf abgeschlossen: 1 zu prüfen"]
    assert window.scheduler.last_run.text().endswith("– 1 zu prüfen")
    history = desk.show("history")
    desk.click(history.failed_button)
    assert (rows(history.table)[0][0], window.focusWidget()) == ("Passwort fehlt", history.words)


def test_a_password_is_taken_while_the_scheduler_runs_which_then_goes_on(desk):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "lohn@example.com", "Abrechnung"
    mail.add_attachment(letter(password="geheim"), "application", "pdf", filename="Abrechnung.pdf")
    put(desk.source / "Post.eml", bytes(mail))
    desk.open()
    desk.start_scheduler()
    desk.press("Ctrl+2")
    desk.press("Alt+P")
    keys("geheim")
    desk.ticking(lambda: keys(Qt.Key.Key_Return))
    desk.reach("RUNNING_IDLE")
    assert (NAME in desk.filed(), desk.saved("scheduler.enabled"), desk.lock_is_free()) == (True, "true", False)
    desk.scan(number="R-2", password="geheim")
    desk.tick()
    assert name_of("R-2") in desk.filed()


def test_a_correction_is_offered_for_the_senders_other_waiting_documents(desk):
    own = [letter(f"R-{number}", date="", vat=VAT_ID) for number in range(3)]
    others = letter("R-8", sender="Probebank Nord AG", date=""), letter("R-9", date="", vat="DE999999995")
    tab = reviewing(desk, *own, *others)
    keys("14.3.26", Qt.Key.Key_Tab, "Strom")
    desk.press("Return")
    assert shown(tab.offer) == "2 weitere Dokumente sind wohl auch von „Strom“."
    desk.press("Alt+W")
    assert [row[1:] for row in rows(desk.dialog().table)] == [["Strom", "noch zu prüfen"]] * 2
    desk.press("Space")
    desk.press("Return")
    assert [entry.fields.sender for entry in tab.list.values] == [SENDER, "Strom", "Probebank Nord", SENDER]
    desk.press("Alt+Z")
    assert [entry.fields.sender for entry in tab.list.values] == [SENDER, SENDER, "Probebank Nord", SENDER]


def test_a_double_click_settles_one_document(desk):
    tab = reviewing(desk, *(letter(f"R-{number}", date="") for number in range(3)))
    for left, control in ((2, tab.discard_button), (1, tab.editor.confirm_button)):
        QTest.mouseDClick(
            desk.window.windowHandle(),
            Qt.MouseButton.LeftButton,
            pos=control.mapTo(desk.window, control.rect().center()),
        )
        desk.settle()
        assert len(tab.list.values) == left


def test_what_was_typed_outlives_a_refresh_and_overwrites_nothing_else(desk):
    tab = reviewing(desk, letter(date=""), letter("R-2", date=""))
    form, session, first = tab.editor.form, desk.window.session, tab.list.values[0]
    keys("14.", Qt.Key.Key_Tab, Qt.Key.Key_Tab, "Strom")
    session.app.edit.set_sender([first.id], "Anders")
    session.documents_changed.emit()
    desk.settle()
    assert (form.sender_name.text(), QApplication.focusWidget()) == ("Anders", form.title)
    desk.press("Ctrl+Down")
    desk.press("Ctrl+Up")
    assert (form.date.text(), form.title.text()) == ("14.", "Strom")
    session.app.edit.set_sender([first.id], "Ungesehen")
    keys("14.3.26")
    desk.press("Return")
    assert "2026-03-14 - Ungesehen - Strom.pdf" in desk.filed()


def test_undo_passes_over_what_was_taken_back_elsewhere(desk):
    tab = reviewing(desk, letter(date=""), letter("R-2", date=""))
    desk.press("Return")
    desk.press("Return")
    desk.window.session.app.undo.execute()
    desk.press("Alt+Z")
    assert (len(tab.list.values), desk.messages(), shown(tab.undo_bar.undo_button)) == (2, [], None)


def test_a_scheduler_that_might_not_start_again_is_not_stopped_for_a_password(desk):
    desk.scan(password="geheim")
    desk.open()
    desk.start_scheduler()
    desk.file.path.write_text(desk.file.path.read_text("utf-8") + "filing.mode=irgendwie\n", "utf-8")
    desk.press("Ctrl+2")
    keys("geheim")
    desk.press("Return")
    assert "Stoppen Sie zuerst den Scheduler" in shown(desk.window.review.unlocking.state)
    assert desk.control.status().state.name == "RUNNING_IDLE"


@pytest.mark.parametrize("language", ["de", "en"])
def test_no_key_of_a_tab_is_that_of_a_menu(desk, language):
    use_language(language)
    window = desk.open()
    menus = {QKeySequence.mnemonic(action.text()).toString() for action in window.menuBar().actions()}
    taken = {key.toString() for keys in map(QShortcut.keys, window.findChildren(QShortcut)) for key in keys}
    assert (len(menus), menus & taken, "Alt+P" in taken) == (4, set(), True)


def test_the_table_of_the_run_follows_the_reviews_and_a_forgotten_password_can_be_given_again(desk):
    reviewing(desk, letter(date=""), letter("R-2", password="geheim"))
    processing = desk.show("processing")
    assert shown(processing.outcome) == "Fertig: 2 zu prüfen."
    desk.press("Ctrl+2")
    keys("14.3.26")
    desk.press("Return")
    keys("geheim")
    desk.press("Return")
    desk.show("processing")
    assert [row[0:3:2] for row in rows(processing.table)] == [["abgelegt", NAME], ["abgelegt", name_of("R-2")]]
    assert (shown(processing.outcome), shown(processing.review_button)) == ("Fertig: 2 abgelegt.", None)

    preview = desk.reopen("history").history.details.preview
    desk.click(preview.password_button)
    desk.type(desk.dialog().unlocking.password, "geheim")
    desk.press("Return")
    desk.wait(lambda: preview.shown)


def test_the_history_lists_what_is_in_the_archive_and_undoes_what_was_done_there(desk):
    dates = ["14.03.2023", "14.03.2024", "14.03.2025", "14.03.2026", ""]
    reviewing(desk, *(letter(f"R-{number}", date=date) for number, date in enumerate(dates)))
    tab = desk.show("history")
    for ticked, numbers in (
        ("2026", "3"),
        ("2024", "321"),
        ("2026", "21"),
        ("Ohne Datum", "4"),
        ("Ohne Datum", "43210"),
    ):
        desk.tick_filter(ticked)
        assert "".join(hit.entry.fields.number[-1] for hit in tab.table.values) == numbers
    tab.table.setFocus()
    desk.press("Del")
    desk.answer("Verwerfen")
    assert (shown(tab.found), len(in_archive(desk))) == ("4 Dokumente", 4)
    desk.press("Ctrl+Z")
    assert (shown(tab.found), len(in_archive(desk))) == ("5 Dokumente", 5)


def test_an_e_invoice_that_follows_its_pdf_is_called_one_and_cannot_be_given_up_for_it(desk):
    put(desk.source / "z.xml", cii("Beispielwerk Energie GmbH", "R-1001"), age=3000)
    tab = reviewing(desk, letter())
    desk.wait(lambda: tab.comparison.first)
    assert tab.comparison.reason.text().startswith("Diese E-Rechnung")
    assert (tab.comparison.first_button.isEnabled(), tab.comparison.second_button.isEnabled()) == (False, True)
