"""Templates, settings that apply at once, unknown keys, the keyring, and the words of the window."""

import itertools
import re
from pathlib import Path

import catalogue
import desktop_rig
import pytest
from desktop_rig import rows, shown
from paperwork import NAME, letter, put
from PySide6.QtCore import QCoreApplication, QEvent, QSettings, Qt
from PySide6.QtWidgets import QApplication, QLabel, QTreeWidget, QWidget

from umbenenner_application.history.records import Status
from umbenenner_application.language import use_language
from umbenenner_domain.file_names.template import Template
from umbenenner_files.glance import holds_pdfs
from umbenenner_gui import adopting, application
from umbenenner_gui.configuration.presets import PRESETS
from umbenenner_gui.look.theme import Theme
from umbenenner_gui.wording import plain

desk = desktop_rig.desk


def pick(choices, text):
    choices.setCurrentIndex(choices.findText(text))
    choices.activated.emit(choices.currentIndex())


def test_a_preset_shows_its_example_and_names_the_next_document_without_a_restart(desk):
    window = desk.open("configuration")
    tab, field = window.configuration, window.configuration.form.fields["naming.template"]
    tab.form.go_to("naming.template")
    assert (field.line.text(), field.presets.currentIndex()) == ("{datum} - {absender} - {titel}", 0)
    desk.type(field.line, "{titel}")
    assert field.presets.currentText() == "Eigene Vorlage"
    pick(field.presets, "Alles in einem Ordner, nach Datum")
    assert not tab.draft.is_dirty()
    pick(field.presets, "Ein Ordner je Jahr")
    assert shown(tab.form.example) == "Beispiel: 2026/2026-03-14 - Stadtwerke Musterstadt - Rechnung 4711.pdf"
    desk.type(tab.form.fields["target.folder"].line, "out/neu")
    desk.target.mkdir()
    desk.click(tab.save_button)
    assert (desk.saved("naming.template"), shown(window.banners.restart)) == (
        "{jahr}/{datum} - {absender} - {titel}",
        None,
    )
    desk.scan()
    desk.run()
    assert desk.filed() == [f"neu/{NAME[:4]}/{NAME}"]

    desk.type(tab.form.fields["source.folder"].line, "anderswo")
    desk.click(desk.show("configuration").save_button)
    assert shown(window.banners.restart).startswith("Neustart erforderlich")
    assert not window.processing.start_button.isEnabled()


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_is_a_template(preset):
    assert str(Template.parse(preset)) == preset


def test_the_first_start_shows_a_preset_on_the_users_own_files(desk):
    desk.scan()
    welcome = desk.open(usual={"data.folder": "data", "ocr.enabled": "false"}).first_start
    desk.type(welcome.source.line, str(desk.source))
    desk.type(welcome.target.line, str(desk.target))
    pick(welcome.presets, "Ein Ordner je Jahr")
    desk.wait(lambda: welcome.table.values)
    assert re.split(r"[/\\]", rows(welcome.table)[0][2]) == [NAME[:4], NAME]
    desk.click(welcome.go_button)
    assert desk.filed() == [f"{NAME[:4]}/{NAME}"]


def test_an_unknown_key_from_an_editor_blocks_runs_until_the_form_has_removed_it(desk):
    window = desk.open("configuration")
    tab, before = window.configuration, desk.file.path.read_text("utf-8")
    desk.file.path.write_text(before + "Farbe = rot\n# farbe\nfarbe=blau\n", "utf-8")
    desk.run()
    assert "farbe" in shown(window.banners.unusable)
    tab.reload()
    desk.show("configuration")
    assert [bool(shown(banner)) for banner in tab.unknown.banners] == [True, True, False]
    desk.click(tab.unknown.buttons[0])
    desk.click(tab.discard_button)
    desk.click(tab.unknown.buttons[1])
    desk.click(tab.save_button)
    assert (desk.file.path.read_text("utf-8"), tab.unknown.isVisible()) == (before + "# farbe\n", False)
    assert (shown(window.banners.unusable), window.processing.start_button.isEnabled()) == (None, True)


def test_a_typed_password_goes_to_the_keyring_and_works_at_once(desk):
    tab = desk.open("configuration").configuration
    tab.form.go_to("pdf.passwords")
    desk.type(tab.form.fields["pdf.passwords"].line, "geheim")
    desk.click(tab.save_button)
    assert ("geheim" in desk.file.path.read_text("utf-8"), list(desk.keyring.secrets.values())) == (False, ["geheim"])
    assert desk.window.session.app.settings.passwords == ("geheim",)
    assert shown(tab.form.kept["pdf.passwords"]) == "Liegt im Schlüsselbund des Systems."

    desk.keyring.locked = True
    tab = desk.reopen("configuration").configuration
    assert shown(tab.form.problems["pdf.passwords"]).startswith("„PDF-Passwörter“ liegt im Schlüsselbund des Benutzers")
    assert tab.form.fields["pdf.passwords"].line.text() == ""


def test_a_headless_run_says_that_it_cannot_reach_the_keyring(cli):
    put(cli.source / "scan.pdf", letter())
    reference = "keyring:" + "0a" * 16
    cli.configure("ai.provider=anthropic", f"ai.api.key={reference}")
    refused = cli("--headless")
    assert (refused.code, "ai.api.key is kept in the keyring" in refused.err, cli.target.exists()) == (2, True, False)
    cli.configure(f"pdf.passwords={reference}", "ocr.enabled=false")
    warned = cli("--headless")
    assert (warned.code, "pdf.passwords is kept in the keyring" in warned.err) == (0, True)
    assert (cli.target / NAME).exists()


def test_a_new_language_brings_a_new_window_that_remembers_the_old(desk, qapp, monkeypatch):
    monkeypatch.setattr(application, "report_errors_to", lambda window: None)
    monkeypatch.setattr(application.gc, "freeze", lambda: None)
    first = desk.open()
    first.retire()
    memory = QSettings(str(desk.root / "memory"), QSettings.Format.IniFormat)
    desktop = application.Desktop(qapp, first.session.shell, qapp.findChild(Theme), memory)
    desk.window = german = desktop.window
    desk.show("configuration")
    german.scheduler.options.to_tray.setChecked(True)
    use_language("en")
    german.session.refresh()
    desk.window = english = desktop.window
    first.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    english.ended.disconnect()
    desk.settle()
    assert (english.tabs.tabText(english.tabs.currentIndex()), english.isVisible()) == ("Configuration", True)
    assert (english.scheduler.options.to_tray.isChecked(), desk.built) == (True, 1)
    desk.scan()
    desk.start_scheduler()
    assert rows(english.processing.table) == [["filed", "scan.pdf", NAME, ""]]


def test_the_form_shows_only_what_the_chosen_provider_takes(desk):
    form = desk.open("configuration").configuration.form
    form.go_to("ai.provider")
    for provider, fields in (("offline", []), ("anthropic", ["ai.model", "ai.workspace"]), ("openai", ["ai.model"])):
        form.edited.emit("ai.provider", provider)
        desk.settle()
        assert [name for name in ("ai.model", "ai.workspace") if form.fields[name].isVisible()] == fields


def test_the_window_calls_a_setting_by_its_label_and_leaves_paths_alone(desk):
    assert plain("Prüfen Sie ai.model und ai.base.url.") == "Prüfen Sie „Modell“ und „Serveradresse“."
    for text in ("C:/data.folder fehlt", "--set filing.mode=move", "log.level.pdf", "Sie scheduler.enabled nicht"):
        assert plain(text) == text


def test_the_german_texts_use_a_households_words():
    """Only the specification's texts and the log speak of ticks."""
    texts = [str(message.string) for message in catalogue.updated_catalogue() if message.id]
    assert [text for text in texts if re.search(r"Quell|Ziel", text)] == []
    assert len([text for text in texts if "Tick" in text]) <= 6


def tab_stops(page):
    """The controls that Tab reaches inside `page`, from its first on."""
    stops, widget = [], page.window().nextInFocusChain()
    while widget is not page.window():
        takes_tab = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and not widget.focusProxy()
        if takes_tab and widget.isVisible() and page.isAncestorOf(widget):
            stops.append(widget)
        widget = widget.nextInFocusChain()
    return stops


def out_of_order(page):
    """Each step goes down, or to the right."""
    boxes = [(w, w.rect().translated(w.mapTo(page, w.rect().topLeft()))) for w in tab_stops(page)]
    assert boxes
    steps = itertools.pairwise(boxes)
    return [_name(b) for (_a, one), (b, two) in steps if not (two.top() >= one.bottom() or two.left() >= one.right())]


def _name(widget: QWidget):
    return widget.accessibleName() or getattr(widget, "text", lambda: "")()


def test_tab_goes_through_each_screen_as_it_is_read_and_each_stop_has_a_name(desk):
    desk.scan()
    desk.scan("undated.pdf", number="R-2", date="")
    screens = {"first start": out_of_order(desk.open(usual={"data.folder": "data"}).first_start)}
    window = desk.open(ai_provider="openai", ai_base_url="http://localhost:1/v1", ai_mode="when-unsure", farbe="rot")
    window.resize(1300, 1600)  # so that nothing is scrolled away
    form = desk.show("configuration").form
    for group in range(form.groups.count()):
        form.groups.setCurrentRow(group)
        QApplication.processEvents()
        screens[group] = out_of_order(window.configuration)
        assert all(map(_name, tab_stops(window.configuration)))
    desk.open()
    desk.run()
    for name in ("processing", "review", "history", "scheduler", "log"):
        screens[name] = out_of_order(tab := desk.show(name))
        assert all(map(_name, tab_stops(tab)))
    assert {name: wrong for name, wrong in screens.items() if wrong} == {}


def test_the_file_types_are_ticked_and_one_always_stays(desk):
    tab = desk.open("configuration", source_types="pdf, mail").configuration
    boxes = tab.form.fields["source.types"].boxes
    assert [box.isChecked() for box in boxes.values()] == [True, False, False, True]
    for kind in ("pdf", "mail", "xml"):
        boxes[kind].click()
    desk.click(tab.save_button)
    assert desk.saved("source.types") == "xml; mail"


def first_start_over_an_archive(desk):
    for month in (1, 2, 3):
        content = letter(number=f"R-{month}", date=f"14.0{month}.2026")
        put(desk.target / f"Wohnen/Strom/2026-0{month}-14 Stadtwerke Rechnung.pdf", content, age=3600)
    desk.scan()
    welcome = desk.open(usual={"data.folder": "data", "ocr.enabled": "false"}).first_start
    desk.type(welcome.source.line, str(desk.source))
    desk.type(welcome.target.line, str(desk.root / "leer"))
    desk.wait(lambda: welcome.table.values)
    desk.settle()
    assert not welcome.adopt.isVisible()
    desk.type(welcome.target.line, str(desk.target))
    desk.wait(welcome.adopt.isVisible)
    return welcome


def test_the_first_start_adopts_what_the_archive_holds_before_it_files(desk):
    welcome = first_start_over_an_archive(desk)
    before = desk.filed()
    assert out_of_order(welcome) == []
    desk.click(welcome.go_button)
    (new,) = set(desk.filed()) - set(before)
    assert (new.startswith("Wohnen/Strom/"), len(desk.filed())) == (True, 4)
    assert rows(desk.dialog().findChild(QTreeWidget))[0][1:3] == ["3", "Wohnen/Strom"]


def test_the_offer_to_adopt_can_be_declined_and_taken_up_later(desk, monkeypatch):
    welcome = first_start_over_an_archive(desk)
    welcome.adopt.click()
    desk.click(welcome.later_button)
    history = desk.window.session.app.history
    assert history.count(Status.FILED) == 0
    monkeypatch.setattr(adopting, "choose_folder", lambda _parent, _title, start, then: then(Path(start)))
    desk.menu("Vorhandene PDFs übernehmen …")
    assert history.count(Status.FILED) == 3
    desk.answer("Schließen")
    desk.menu("Lauf zurücknehmen …")
    deeds = [text for (text,) in rows(desk.dialog().deeds)]
    assert deeds[0] == "Wohnen/Strom/2026-01-14 Stadtwerke Rechnung.pdf übernommen"
    assert deeds[3].startswith("Aus den übernommenen PDFs gelernt: Beispielwerk")


def test_an_inbox_inside_the_archive_is_nothing_to_adopt(tmp_path):
    put(tmp_path / "Eingang/scan.pdf", b"")
    put(tmp_path / ".Trash/old.pdf", b"")
    assert [holds_pdfs(tmp_path, but) for but in (tmp_path / "Eingang", None)] == [False, True]


def test_a_senders_folder_is_set_in_the_list(desk):
    desk.scan()
    desk.open()
    desk.run()
    desk.menu("Absender …")
    dialog = desk.dialog()
    assert out_of_order(dialog) == []
    dialog.folder.setFocus()
    desk.type(dialog.folder, "Wohnen/{jahr}")
    desk.press("Return")
    assert (rows(dialog.table)[0][1], dialog.folder_button.isEnabled()) == ("Wohnen/{jahr}", False)
    desk.answer("Schließen")
    desk.scan("second.pdf", number="R-2")
    desk.run()
    assert [name.split("/")[:-1] for name in desk.filed()] == [[], ["Wohnen", "2026"]]


def test_a_further_inbox_is_added_changed_and_removed_in_a_list(desk):
    tab = desk.open("configuration").configuration
    before = desk.file.path.read_text("utf-8")
    put(desk.root / "firma/scan.pdf", letter())
    desk.click(tab.form.inboxes.edit_button)
    dialog = desk.dialog()
    dialog.resize(1100, 1000)  # so that nothing is scrolled away
    desk.settle()
    assert (out_of_order(dialog), shown(dialog.problem), dialog.apply_button.isEnabled()) == ([], None, False)
    desk.type(dialog.name, "Mein Büro")
    desk.type(dialog.fields["source.folder"].line, "in")
    assert (shown(dialog.problem)[:19], dialog.apply_button.isEnabled()) == ("mein-büro, Eingang:", False)
    desk.type(dialog.fields["source.folder"].line, "firma")
    template = dialog.fields["naming.template"]
    assert not template.isEnabled()
    for key in ("naming.template", "ai.provider", "filing.mode", "filing.mode"):
        dialog.own[key].click()
    desk.type(template.line, "Firma/{original}")
    desk.click(dialog.apply_button)
    desk.click(tab.save_button)
    assert desk.file.path.read_text("utf-8").removeprefix(before).splitlines() == [
        "inbox.mein-büro.source.folder=firma",
        "inbox.mein-büro.naming.template=Firma/{original}",
        "inbox.mein-büro.ai.provider=offline",
    ]
    assert shown(desk.window.banners.restart).startswith("Neustart erforderlich")

    tab = desk.reopen().configuration
    desk.run()
    assert (desk.filed(), tab.form.inboxes.names.text()) == (["Firma/scan.pdf"], "mein-büro")
    assert any(text.text().count("Kopiert von") == 2 for text in desk.window.processing.findChildren(QLabel))
    desk.click(desk.show("configuration").form.inboxes.edit_button)
    desk.answer("Entfernen")
    desk.click(desk.dialog().apply_button)
    desk.click(tab.save_button)
    assert desk.file.path.read_text("utf-8") == before
