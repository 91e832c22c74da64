"""The options of an app that is left running, the ways out of it, and long work that can be cancelled."""

import threading

import desktop_rig
import pytest
from desktop_rig import rows, shown
from paperwork import NAME
from PySide6.QtWidgets import QMessageBox, QSystemTrayIcon

from umbenenner_application.filing import revisions
from umbenenner_gui.history import accounts
from umbenenner_gui.jobs import Job

desk = desktop_rig.desk


@pytest.fixture
def _tray(monkeypatch):
    monkeypatch.setattr(QSystemTrayIcon, "isSystemTrayAvailable", lambda: True)


def ways_out(desk):
    assert not desk.window.close()
    return {button.text() for button in desk.dialog(QMessageBox).buttons()}


def tick_box(desk, box):
    assert box.isEnabled()
    box.click()
    desk.settle()


def test_a_new_file_ends_the_pause_once_the_user_asks_for_that(desk):
    options = desk.open("scheduler").scheduler.options
    tick_box(desk, options.at_once)
    assert (desk.saved("scheduler.at.once"), options.at_once.isChecked(), desk.built) == ("true", True, 1)
    desk.start_scheduler()
    desk.wait(lambda: len(desk.pauses) > 1)  # the listening has begun
    desk.scan()
    desk.wait(lambda: (desk.target / NAME).exists())
    assert not options.at_once.isEnabled()


@pytest.mark.usefixtures("_tray")
def test_closing_to_the_tray_keeps_the_scheduler_and_quit_still_asks(desk):
    window = desk.open()
    desk.start_scheduler()
    tick_box(desk, window.scheduler.options.to_tray)
    window.close()
    desk.scan()
    desk.tick()
    assert (window.isVisible(), desk.messages(), desk.endings, desk.filed()) == (False, [], [], [NAME])
    desk.menu("Beenden")
    assert (window.isVisible(), len(desk.messages())) == (True, 1)
    desk.answer("Im Hintergrund weiter")
    assert (window.isVisible(), desk.endings) == (False, [])


def test_without_a_tray_the_window_never_vanishes(desk):
    window = desk.open()
    window.scheduler.options.to_tray.setChecked(True)
    assert (window.scheduler.options.to_tray.isEnabled(), window.close(), desk.endings) == (False, True, [False])


def test_the_start_at_login_shows_what_the_system_has(desk):
    tick_box(desk, desk.open("scheduler").scheduler.options.at_login)
    box = desk.reopen("scheduler").scheduler.options.at_login
    assert (box.isChecked(), desk.login_file.exists()) == (True, True)
    tick_box(desk, box)
    assert (box.isChecked(), desk.login_file.exists()) == (False, False)
    desk.login_file.parent.rmdir()
    desk.login_file.parent.touch()
    tick_box(desk, box)
    assert (box.isChecked(), len(desk.messages())) == (False, 1)


@pytest.mark.parametrize(
    ("way", "autostart"), [("Stoppen und beenden", "false"), ("Beenden und Autostart behalten", "true")]
)
def test_the_refusal_offers_the_ways_out_of_a_running_scheduler(desk, way, autostart):
    desk.open()
    desk.start_scheduler()
    assert ways_out(desk) == {"Stoppen und beenden", "Beenden und Autostart behalten", "OK"}
    desk.answer(way)
    assert (desk.endings, desk.saved("scheduler.enabled")) == ([False], autostart)


@pytest.mark.parametrize(("way", "outcome"), [("Danach beenden", "Fertig"), ("Abbrechen und beenden", "Vorzeitig")])
def test_the_refusal_offers_the_ways_out_of_a_run(desk, way, outcome):
    window = desk.open()
    desk.scan()
    desk.scan("second.pdf", number="R-2")
    desk.hold_reading()
    desk.click(window.processing.start_button, settle=False)
    desk.wait(desk.reader.reached.is_set)
    assert ways_out(desk) == {"Danach beenden", "Abbrechen und beenden", "OK"}
    desk.click(next(b for b in desk.dialog().buttons() if b.text() == way), settle=False)
    desk.wait(lambda: window.closing.notice.isVisible())
    assert desk.endings == []
    desk.reader.free.set()
    desk.wait(lambda: desk.endings)
    assert window.processing.outcome.text().startswith(outcome)


def test_undo_lists_what_each_run_did_by_name(desk):
    desk.scan()
    desk.open(naming_template="{original}")
    desk.run()
    app = desk.open().session.app
    app.rename.execute()
    app.discard.execute(app.history.find(desk.target / NAME).id)
    desk.menu("Lauf zurücknehmen …")
    dialog = desk.dialog()
    assert [row[1:] for row in rows(dialog.runs)] == [
        ["1", f"{NAME} verworfen"],
        ["1", f"scan.pdf umbenannt in {NAME}"],
        ["1", "scan.pdf abgelegt als scan.pdf"],
    ]
    assert rows(dialog.deeds) == [[f"{NAME} verworfen"]]
    desk.answer("Zurücknehmen")
    assert desk.filed() == [NAME]


@pytest.mark.parametrize("work", ["undo", "rename", "export"])
def test_long_work_shows_its_progress_and_can_be_cancelled(desk, monkeypatch, work):
    for number in range(3):
        desk.scan(f"scan{number}.pdf", number=f"R-{number}")
    desk.open(naming_template="{original}")
    desk.run()
    window, go_on, advance = desk.open(), threading.Event(), Job.advance
    monkeypatch.setattr(revisions, "BATCH", 1)
    monkeypatch.setattr(accounts, "choose_export_file", lambda *given: given[-1](desk.root / "Liste.csv"))
    if work != "export":
        desk.menu("Lauf zurücknehmen …" if work == "undo" else "Vorlage auf Abgelegtes anwenden …")
    monkeypatch.setattr(Job, "advance", lambda job, item: advance(job, item) or go_on.wait(60))
    window.history.export() if work == "export" else desk.dialog().accept()
    desk.wait(lambda: window.session.jobs and window.session.jobs[0].done)
    words = {"undo": "Zurücknehmen: 1 von 3", "rename": "Umbenennen: 1 von 3", "export": "Export: 1"}
    assert shown(window.job_bar.words) == words[work]
    desk.click(window.job_bar.cancel_button, settle=False)
    go_on.set()
    desk.settle()
    assert ("bgebrochen" in window.statusBar().currentMessage(), window.job_bar.isVisible()) == (True, False)
    untouched = [name for name in desk.filed() if name.startswith("scan")]
    assert (len(untouched), list(desk.root.glob("*Liste*")), desk.messages()) == (3 if work == "export" else 2, [], [])
