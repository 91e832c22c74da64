"""The scheduler as the user meets it: its tab, its locks, its banners and the close dialog, in the required words."""

import logging
import random
import threading

import desktop_rig
import pytest
from desktop_rig import rows, shown
from model_server import ModelServer, error, rightly
from paperwork import NAME, letter, put
from PySide6.QtWidgets import QLabel, QMessageBox, QTreeWidget

from umbenenner_application.scheduling.status import SchedulerState

desk = desktop_rig.desk

LOCKED = (
    "⚠ Konfiguration gesperrt – Scheduler läuft (oder Lauf aktiv).\n"
    "Scheduler beenden bzw. Lauf abwarten um Änderungen vorzunehmen."
)
AUTOPILOT = "Manuelle Läufe sind während aktivem Scheduler nicht möglich."
AUTOSTART_FAILED = "⚠ Autostart fehlgeschlagen – Scheduler ist nicht aktiv.\nGrund: "


def buttons(window):
    return window.scheduler.start_button.isEnabled(), window.scheduler.stop_button.isEnabled()


def is_read_only(window):
    tab = window.configuration
    (enabled,) = {field.isEnabled() for field in tab.form.fields.values()}
    assert tab.lock_banner.text() == ("" if enabled else LOCKED)
    assert tab.lock_banner.isHidden() == enabled
    return not enabled


def refuses_to_close(desk):
    assert not desk.window.close()
    box = desk.dialog(QMessageBox)
    assert box.windowTitle() == "Anwendung kann nicht beendet werden"
    assert box.text() == (
        "Ein Lauf ist aktiv oder der Scheduler läuft. Bitte beende den Scheduler bzw. warte auf das Ende des Laufs."
    )
    assert box.defaultButton().text() == "OK"
    box.defaultButton().click()
    return desk.window.isVisible() and desk.endings == []


def logged(caplog, level):
    return [record.getMessage() for record in caplog.records if record.levelno == level]


def test_without_autostart_the_scheduler_stays_stopped_and_closing_needs_no_question(desk):
    window = desk.open("scheduler", scheduler_enabled="false")
    tab = window.scheduler
    assert (tab.state.text(), tab.last_run.text()) == ("○ Gestoppt", "Letzter Lauf: noch keiner")
    assert [shown(part) for part in (tab.countdown, tab.running_hint, tab.last_error, tab.autostart_banner)] == [
        None
    ] * 4
    assert (buttons(window), tab.interval.text(), tab.interval.isEnabled()) == ((True, False), "180", True)
    assert not is_read_only(window)
    assert desk.lock_is_free()
    assert window.close()
    assert (desk.endings, desk.messages(), window.session.heartbeat.isActive()) == ([False], [], False)


def test_the_first_tick_comes_at_once_and_the_next_after_the_interval(desk):
    window = desk.open(scheduler_interval_seconds=90)
    desk.start_scheduler()
    tab = window.scheduler
    assert (tab.state.text(), buttons(window), desk.saved("scheduler.enabled")) == ("● Aktiv", (False, True), "true")
    assert tab.last_run.text() == "Letzter Lauf: 14:23 – keine neuen Dokumente"
    assert (shown(tab.countdown), desk.attempts()) == ("Nächster Tick in: 01:30", [])
    desk.clock.sleep(31)
    desk.settle()
    assert shown(tab.countdown) == "Nächster Tick in: 00:59"
    assert not tab.interval.isEnabled()
    assert refuses_to_close(desk)

    desk.scan()
    desk.scan("undated.pdf", number="R-2", date="")
    desk.tick()
    assert (tab.last_run.text(), shown(tab.last_work)) == ("Letzter Lauf: 14:25 – 1 abgelegt, 1 zu prüfen", None)
    assert (tab.attention.text(), window.tabs.tabText(1)) == ("1 Dokument wartet auf Prüfung.", "Prüfen (1)")
    assert "1 Dokument wartet auf Prüfung." in window.tray.toolTip()
    assert ["abgelegt", "scan.pdf", NAME, ""] in rows(window.processing.table)
    desk.tick()
    assert tab.last_run.text() == "Letzter Lauf: 14:26 – keine neuen Dokumente"
    assert shown(tab.last_work) == "Letzter Lauf mit Dokumenten: 14:25 – 1 abgelegt, 1 zu prüfen"
    assert desk.built == 1


def test_a_hidden_window_notifies_of_work_and_once_of_a_problem(desk, monkeypatch):
    window, notes = desk.open(), []
    monkeypatch.setattr(window.tray, "showMessage", lambda title, text, _icon: notes.append((title, text)))
    desk.start_scheduler()
    window.hide()
    desk.tick()
    desk.scan()
    desk.scan("undated.pdf", number="R-2", date="")
    desk.tick()
    window.tray.messageClicked.emit()
    assert (window.isVisible(), window.tabs.currentWidget()) == (True, window.review)
    window.hide()
    desk.source.rename(desk.root / "away")
    desk.tick()
    desk.tick()
    assert notes == [
        ("Lauf abgeschlossen: 1 abgelegt, 1 zu prüfen", f"{NAME.removesuffix('.pdf')}\n1 Dokument wartet auf Prüfung."),
        ("Der Scheduler hat ein Problem", window.session.state.status.last_error),
    ]
    window.tray.messageClicked.emit()
    assert window.isVisible()


def test_one_timer_keeps_all_tabs_current_whichever_is_shown(desk):
    window = desk.open("history")
    heartbeat = window.session.heartbeat
    assert (heartbeat.isActive(), heartbeat.interval()) == (True, 1000)
    behind_its_back = threading.Thread(target=desk.control.start)
    behind_its_back.start()
    behind_its_back.join()
    assert buttons(window) == (True, False)
    heartbeat.timeout.emit()
    assert (buttons(window), is_read_only(window)) == ((False, True), True)
    assert (window.processing.start_button.isEnabled(), window.processing.start_button.toolTip()) == (False, AUTOPILOT)


def test_autostart_files_at_once_and_quitting_can_keep_it(desk):
    desk.scan()
    desk.ticking(lambda: desk.open("configuration", scheduler_enabled="true"))
    tab = desk.window.configuration
    assert (desk.filed(), shown(tab.lock_banner), is_read_only(desk.window)) == ([NAME], LOCKED, True)
    assert (tab.save_button.isEnabled(), desk.lock_is_free()) == (False, False)
    desk.menu("Beenden und Autostart behalten")
    assert desk.endings == [False]
    desk.close()
    assert (desk.saved("scheduler.enabled"), desk.lock_is_free()) == ("true", True)


@pytest.mark.parametrize(
    ("enabled", "interval", "reason"),
    [
        ("true", "10", "scheduler.interval.seconds: Erlaubt: eine ganze Zahl von 30 bis 86400"),
        ("maybe", "180", "scheduler.enabled: Erlaubt: true, false"),
    ],
)
def test_a_mistake_in_the_scheduler_settings_stops_the_scheduler_and_nothing_else(desk, enabled, interval, reason):
    window = desk.open("scheduler", scheduler_enabled=enabled, scheduler_interval_seconds=interval)
    tab = window.scheduler
    assert reason in desk.messages()[0]
    desk.answer("OK")
    assert shown(tab.autostart_banner).startswith(AUTOSTART_FAILED)
    assert reason in tab.autostart_banner.text()
    assert (shown(tab.retry_button), shown(tab.disable_button)) == ("Scheduler starten", "Autostart deaktivieren")
    assert (buttons(window), desk.saved("scheduler.enabled")) == ((False, False), enabled)
    desk.scan()
    desk.run()
    assert desk.filed() == [NAME]
    desk.click(desk.show("scheduler").disable_button)
    assert (shown(tab.autostart_banner), desk.saved("scheduler.enabled")) == (None, "false")


def test_after_a_failed_autostart_the_banner_starts_the_scheduler(desk):
    tab = desk.open("scheduler", scheduler_enabled="true", scheduler_interval_seconds="abc").scheduler
    desk.answer("OK")
    desk.type(tab.interval, "45")
    tab.interval.editingFinished.emit()
    desk.ticking(lambda: desk.click(tab.retry_button))
    assert (tab.state.text(), shown(tab.autostart_banner), desk.pauses) == ("● Aktiv", None, [45])


def test_without_a_target_folder_autostart_fails_and_the_start_button_says_why(desk):
    tab = desk.open("scheduler", scheduler_enabled="true", target_folder="").scheduler
    assert (tab.state.text(), desk.saved("scheduler.enabled"), desk.lock_is_free()) == ("○ Gestoppt", "true", True)
    assert shown(tab.autostart_banner) == AUTOSTART_FAILED + tab.start_button.toolTip()
    assert (tab.start_button.isEnabled(), "„Eingang“ und „Ablage“" in tab.start_button.toolTip()) == (False, True)


def test_without_a_run_context_the_configuration_can_be_repaired(desk, caplog):
    (desk.root / "file").write_text("")
    window = desk.open("configuration", data_folder="file/data", scheduler_enabled="true")
    first, details, last = shown(window.banners.repair).splitlines()
    assert first == "⚠ Anwendung ist nicht laufbereit – Konfiguration fehlerhaft."
    assert details.startswith(f"Details: {desk.root / 'file' / 'data'} lässt sich nicht schreiben")
    assert last == "Bitte Konfiguration korrigieren und Anwendung neu starten."
    assert logged(caplog, logging.ERROR)[0].startswith("Anwendung ist nicht laufbereit")
    for button in (window.processing.start_button, window.scheduler.start_button, window.scheduler.retry_button):
        assert (button.isEnabled(), button.toolTip()[:31]) == (False, "Anwendung ist nicht laufbereit.")
    assert window.scheduler.autostart_banner.text().startswith(AUTOSTART_FAILED)
    assert window.scheduler.disable_button.isEnabled()
    assert {desk.show(tab).empty.title.text() for tab in ("processing", "review", "history")} == {"Nicht verfügbar"}
    desk.show("configuration")

    assert not is_read_only(window)
    desk.type(window.configuration.form.fields["data.folder"].line, "data")
    desk.click(window.configuration.save_button)
    assert shown(window.banners.restart).startswith("Neustart erforderlich")
    desk.click(window.banners.restart_button)
    assert desk.endings == [True]
    desk.ticking(desk.reopen)
    assert (shown(desk.window.banners.repair), desk.window.scheduler.state.text()) == (None, "● Aktiv")


def test_a_manual_run_locks_the_configuration_the_scheduler_and_the_window(desk):
    window = desk.open()
    desk.click(window.processing.start_button, settle=False)
    assert is_read_only(window)
    desk.settle()
    assert (shown(window.processing.outcome), is_read_only(window)) == ("Fertig: keine neuen Dokumente.", False)

    desk.scan()
    desk.hold_reading()
    desk.click(window.processing.start_button, settle=False)
    desk.wait(desk.reader.reached.is_set)
    assert (buttons(window), is_read_only(window), desk.lock_is_free()) == ((False, False), True, False)
    assert refuses_to_close(desk)
    desk.reader.free.set()
    desk.settle()
    assert (buttons(window), is_read_only(window), desk.lock_is_free()) == ((True, False), False, True)


def test_a_manual_run_logs_its_result_or_why_it_failed(desk, caplog):
    caplog.set_level(logging.INFO, "umbenenner_application")
    desk.open()
    desk.scan()
    desk.run()
    assert "Lauf abgeschlossen: 1 abgelegt" in logged(caplog, logging.INFO)
    desk.source.rename(desk.source.with_name("away"))
    desk.run()
    assert logged(caplog, logging.WARNING)[-1].startswith("Der Eingangsordner")


def test_a_lock_held_elsewhere_refuses_both_starts_and_writes_nothing(desk):
    window, other = desk.open(), desk.other_process()
    desk.scan()
    other.acquire()
    desk.run()
    assert shown(window.processing.outcome) == "Konfigurationsdatei ist gesperrt. Lauf wurde nicht gestartet."
    desk.click(desk.show("scheduler").start_button)
    assert desk.messages() == [
        f"Die Konfigurationsdatei {desk.file.path} ist von einem anderen Prozess gesperrt. "
        "Beenden Sie ihn, und versuchen Sie es erneut."
    ]
    assert (window.scheduler.state.text(), desk.saved("scheduler.enabled"), desk.filed()) == ("○ Gestoppt", None, [])
    other.release()


def test_a_start_that_fails_is_rolled_back_and_a_failed_rollback_is_critical(desk, caplog, monkeypatch):
    tab = desk.open("scheduler").scheduler

    def no_thread(*_arguments):
        raise RuntimeError("kein Thread")

    monkeypatch.setattr(desk.timer, "start", no_thread)
    desk.click(tab.start_button)
    assert desk.messages() == ["Scheduler konnte nicht gestartet werden: kein Thread"]
    assert (tab.state.text(), desk.saved("scheduler.enabled"), desk.lock_is_free()) == ("○ Gestoppt", "false", True)
    desk.answer("OK")

    desk.file.refused = ("false",)
    desk.click(tab.start_button)
    assert desk.messages() == [
        "Scheduler konnte nicht gestartet werden.\n"
        "Zusätzlich konnte scheduler.enabled nicht zurückgesetzt werden.\n"
        "Bitte Konfigurationsdatei prüfen."
    ]
    assert desk.dialog(QMessageBox).icon() == QMessageBox.Icon.Critical
    assert logged(caplog, logging.ERROR)[-1].startswith("Rollback nach Startfehler fehlgeschlagen")
    assert (tab.state.text(), desk.lock_is_free()) == ("○ Gestoppt", True)


def test_a_long_batch_puts_off_the_next_tick_and_outlives_a_stop(desk):
    window = desk.open()
    tab = window.scheduler
    desk.scan()
    desk.hold_reading()
    desk.start_scheduler()
    desk.clock.sleep(300)
    desk.settle()
    assert (tab.state.text(), buttons(window), shown(tab.countdown)) == ("● Aktiv – Lauf läuft", (False, True), None)
    assert shown(tab.running_hint) == "Lauf läuft – nächster Tick nach Abschluss + 180 Sekunden"
    assert refuses_to_close(desk)
    desk.ticking(desk.reader.free.set)
    assert (tab.last_run.text(), shown(tab.countdown)) == (
        "Letzter Lauf: 14:28 – 1 abgelegt",
        "Nächster Tick in: 03:00",
    )

    desk.scan("second.pdf", number="R-2")
    desk.hold_reading()
    desk.tick()
    desk.click(tab.stop_button)
    assert (tab.state.text(), buttons(window)) == ("○ Gestoppt – aktueller Lauf läuft noch", (False, False))
    assert (is_read_only(window), window.processing.start_button.toolTip()) == (True, AUTOPILOT)
    desk.reader.free.set()
    desk.reach("STOPPED")
    assert (tab.state.text(), buttons(window), is_read_only(window)) == ("○ Gestoppt", (True, False), False)
    assert (len(desk.filed()), desk.saved("scheduler.enabled"), desk.lock_is_free()) == (2, "false", True)


def test_a_vanished_source_and_a_half_copied_pdf_do_not_end_the_scheduler(desk, caplog):
    tab = desk.open().scheduler
    desk.source.rmdir()
    desk.start_scheduler()
    assert shown(tab.last_error).startswith("Letzter Fehler: Der Eingangsordner")
    assert logged(caplog, logging.WARNING)[0].startswith("Tick-Fehler: Der Eingangsordner")
    assert (tab.state.text(), desk.attempts()) == ("● Aktiv", [])
    put(desk.source / "scan.pdf", letter()[:900], age=10)
    desk.tick()
    assert (shown(tab.last_error), tab.last_run.text()) == (None, "Letzter Lauf: 14:26 – 1 wartend")
    desk.scan()
    desk.tick()
    assert desk.filed() == [NAME]


def test_a_failing_provider_does_not_end_the_scheduler(desk, caplog):
    with ModelServer() as server:
        server.behaviour = lambda _request: error(401)
        tab = desk.open(ai_provider="openai", ai_base_url=server.url, ai_model="m").scheduler
        desk.scan()
        desk.start_scheduler()
        assert (tab.state.text(), shown(tab.countdown), desk.filed()) == ("● Aktiv", "Nächster Tick in: 03:00", [])
        assert "Prüfen Sie „API-Schlüssel“." in shown(tab.last_error)
        assert "Prüfen Sie ai.api.key." in logged(caplog, logging.WARNING)[-1]
        server.behaviour = rightly
        desk.bench_clock.sleep(86400)
        desk.tick()
        assert (shown(tab.last_error), len(desk.filed())) == (None, 1)
        assert desk.show("history").details.facts["Kosten"].text().endswith(" · m")
        desk.menu("Modellkosten")
        assert rows(desk.dialog().findChild(QTreeWidget))[0][1:4] == ["m", "1", "1050"]
        desk.answer("Schließen")

        desk.menu("Scheduler stoppen")
        desk.scan("second.pdf", number="R-2")
        sent = len(server.requests)
        desk.click(desk.show("processing").estimate_button)
        assert desk.window.processing.outcome.text().startswith("Dokumente: 1. Anfragen an das Modell: 1.")
        assert len(server.requests) == sent


def test_starts_stops_and_half_an_hour_of_ticks_leak_no_thread_and_no_lock(desk):
    tab = desk.open(scheduler_interval_seconds=30).scheduler
    before = set(threading.enumerate())
    for ticks in (0, 0, 60, 0):
        desk.start_scheduler()
        for _tick in range(ticks):
            desk.tick()
        assert not desk.lock_is_free()
        desk.click(tab.stop_button)
        assert (tab.state.text(), desk.lock_is_free()) == ("○ Gestoppt", True)
    assert desk.pauses == [30] * 64
    desk.wait(lambda: set(threading.enumerate()) <= before)
    assert desk.file.path.read_text("utf-8").startswith("# Meine Notiz\n")


def test_unsaved_changes_block_the_start_and_the_interval(desk):
    window = desk.open("configuration")
    desk.type(window.configuration.form.fields["review.folder"].line, "Unklar")
    start = window.scheduler.start_button
    assert (start.isEnabled(), start.toolTip()) == (False, "Bitte Konfiguration speichern oder Änderungen verwerfen.")
    assert not window.scheduler.interval.isEnabled()
    desk.click(window.configuration.discard_button)
    assert (start.isEnabled(), start.toolTip(), window.scheduler.interval.isEnabled()) == (True, "", True)


def test_the_interval_is_checked_on_leaving_its_field_and_saved_at_once(desk):
    window = desk.open("scheduler")
    tab = window.scheduler
    for place in (tab, window.configuration):
        assert any(text.text().endswith("Von 30 bis 86400.") for text in place.findChildren(QLabel))
    for typed, kept, saved in (("10", "180", None), ("45", "45", "45")):
        tab.interval.setFocus()
        desk.type(tab.interval, typed)
        desk.press("Tab")
        assert (tab.interval.text(), desk.saved("scheduler.interval.seconds")) == (kept, saved)
        refusal = "Der Wert wurde nicht übernommen. Erlaubt: eine ganze Zahl von 30 bis 86400"
        assert shown(tab.interval_problem) == (None if saved else refusal)
    assert window.configuration.form.fields["scheduler.interval.seconds"].line.text() == "45"
    assert shown(window.banners.restart) is None


def test_an_edit_from_outside_while_locked_is_a_conflict_and_is_kept(desk):
    window = desk.open()
    desk.start_scheduler()
    with desk.file.path.open("a") as editor:
        editor.write("naming.template={title}\n")
    desk.scan()
    desk.tick()
    assert (shown(window.banners.conflict)[:11], desk.filed()) == ("⚠ Konflikt:", [NAME])
    desk.click(window.scheduler.stop_button)
    assert (desk.saved("naming.template"), shown(window.banners.conflict)) == ("{title}", None)
    assert (shown(window.banners.restart), str(window.session.app.settings.template)) == (None, "{title}")


def test_a_shutdown_ends_the_window_even_while_the_scheduler_runs(desk):
    desk.open()
    desk.start_scheduler()
    desk.closing.set()
    desk.settle()
    assert (desk.endings, desk.messages(), desk.saved("scheduler.enabled")) == ([False], [], "true")


def test_start_stop_tick_manual_run_and_close_may_race(desk):
    chance, scans, endings = random.Random(7), [], []

    def dismiss():
        for box in desk.window.findChildren(QMessageBox):
            box.close()

    def close():
        if desk.window.close():
            endings.append((desk.control.status().configuration_locked, desk.lock_is_free()))
            desk.reopen()
        dismiss()

    moves = {
        lambda: desk.window.scheduler.start_button.click(): 8,
        lambda: desk.window.scheduler.stop_button.click(): 8,
        lambda: desk.window.processing.start_button.click(): 6,
        lambda: desk.window.processing.cancel(): 2,
        lambda: desk.timer.wake(): 6,
        lambda: scans.append(desk.scan(f"scan{len(scans)}.pdf", number=f"R-{len(scans)}")): 2,
        lambda: desk.wait(lambda: True): 12,
        desk.settle: 4,
        close: 1,
    }
    desk.open()
    for move in chance.choices(list(moves), list(moves.values()), k=400):
        move()
        status = desk.control.status()
        assert not (status.manual_run_active and status.state is not SchedulerState.STOPPED)
    desk.wait(lambda: desk.window.scheduler.stop_button.click() or desk.window.session.controls.may_close)
    dismiss()
    desk.run()
    assert len(desk.filed()) == len(scans) > 0
    assert (desk.saved("scheduler.enabled"), desk.pauses != []) == ("false", True)
    close()
    assert set(endings) == {(False, True)}
