"""Draws the pictures of the manual from the real app and the fictional letters in examples/inbox.

uv run scripts/make_screenshots.py [--into docs/images] [--language de] [--theme light] [--size 1280 760] [--all]

`--all` adds every other screen and dialog, to look them over. QT_SCALE_FACTOR=2 draws them at 200 %.
"""

import argparse
import json
import os
import shutil
import tempfile
import time
from pathlib import Path

from pypdf import PdfWriter
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QSystemTrayIcon

from umbenenner_application.history.queries import held_as_second_scan
from umbenenner_application.language import use_language
from umbenenner_application.locked import needs_password
from umbenenner_application.shutdown import ShutdownManager
from umbenenner_bootstrap.desktop import wire_shell
from umbenenner_bootstrap.launcher import Launcher
from umbenenner_cli.options import StartOptions
from umbenenner_gui.adopting import adopt
from umbenenner_gui.application import prepare
from umbenenner_gui.frame.help import HelpDialog
from umbenenner_gui.frame.window import MainWindow
from umbenenner_gui.history.accounts import show_checks
from umbenenner_gui.revising import choose_run_to_undo

PROJECT = Path(__file__).parents[1]
SHOWN_ROOT = "D:"  # stands for the temporary folder


class Studio:
    def __init__(self, root, arguments):
        self.root, self.into = root, arguments.into
        self.application = QApplication(
            ["screenshots", "-platform", f"offscreen:configfile={self._screen(arguments.size)}"]
        )
        QSystemTrayIcon.isSystemTrayAvailable = lambda: True  # as on Windows
        self.shutdown = ShutdownManager(os._exit)
        (root / "settings.properties").write_text("data.folder=Daten\n", "utf-8")
        shell = wire_shell(Launcher(self.shutdown), StartOptions(root / "settings.properties"))
        self.window = MainWindow(shell, prepare(self.application, arguments.theme))
        self.window.resize(*arguments.size)
        self.window.show()

    def _screen(self, size):
        """Without it, the screen has 800 pixels each way, and dialogs shrink to that."""
        scale, file = float(os.environ.get("QT_SCALE_FACTOR", "1")), self.root / "screen.json"
        width, height = (round(pixels * scale) for pixels in size)
        file.write_text(json.dumps({"screens": [{"name": "screen", "width": width, "height": height}]}))
        return file

    def wait(self, condition=lambda: True):
        """Until the condition holds and all work has been at rest for a moment."""
        deadline, calm = time.monotonic() + 120, 0
        while calm < 20:
            assert time.monotonic() < deadline, "the app did not come to rest"
            self.application.processEvents()
            time.sleep(0.01)
            calm = calm + 1 if condition() and not self.window.session.background.unfinished else 0

    def shoot(self, name, tab=None, condition=lambda: True):
        if tab:
            self.window.tabs.setCurrentWidget(tab)
        self.wait(condition)
        for widget in (*self.window.findChildren(QLabel), *self.window.findChildren(QLineEdit)):
            if str(self.root) in widget.text():
                widget.setText(widget.text().replace(str(self.root), SHOWN_ROOT).replace("/", "\\"))
        (self.application.activeModalWidget() or self.window).grab().save(str(self.into / f"{name}.png"))

    def review(self, name, fits):
        """The first waiting document that fits."""
        review = self.window.review
        self.window.tabs.setCurrentWidget(review)
        self.wait(lambda: any(map(fits, review.list.values)))
        review.list.choose(list(map(fits, review.list.values)).index(True))
        self.shoot(name)


def tour(studio):
    window = studio.window
    shutil.copytree(PROJECT / "examples/inbox", studio.root / "Scans")
    second_scan = studio.root / "Scans/scan0047.pdf"
    second_scan.write_bytes((studio.root / "Scans/scan0042.pdf").read_bytes() + b"%\n")
    for index, scan in enumerate(sorted(second_scan.parent.iterdir())):
        os.utime(scan, (time.time() - 600 + index,) * 2)
    studio.wait(lambda: window.first_start)
    window.first_start.source.type_in(str(studio.root / "Scans"))
    window.first_start.target.type_in(str(studio.root / "Ablage"))
    studio.shoot("first-start", condition=lambda: window.first_start.table.values)
    window.first_start.go_button.click()
    studio.shoot("processing", condition=window.processing.outcome.text)
    studio.review("review", lambda entry: not entry.fields.date)
    studio.review("second-scan", held_as_second_scan)
    window.history.words.setText("rechnung")
    window.tabs.setCurrentWidget(window.history)
    studio.wait()
    window.history.table.choose(3)
    studio.shoot("history", condition=lambda: window.history.details.preview.canvas.marks)
    merged = PdfWriter()
    for number in (41, 45, 46, 42):
        merged.append(studio.root / f"Scans/scan00{number}.pdf")
    merged.write(studio.root / "Scans/scan0048.pdf")
    window.processing.start_button.click()
    studio.review("stack", lambda entry: bool(entry.cuts))
    window.configuration.form.go_to("naming.template")
    studio.shoot("configuration", window.configuration)
    window.scheduler.start_button.click()
    studio.shoot("scheduler", window.scheduler, lambda: window.session.state.status.last_run_summary)


def the_rest(studio):
    window, session = studio.window, studio.window.session
    session.stop_scheduler()
    studio.wait(lambda: session.controls.manual_run is None)
    locked = PdfWriter(clone_from=studio.root / "Scans/scan0041.pdf")
    locked.encrypt("geheim")
    locked.write(studio.root / "Lohnabrechnung.pdf")
    window.file_these([studio.root / "Lohnabrechnung.pdf"])
    studio.review("password", needs_password)
    studio.shoot("log", window.log)
    window.history.words.clear()
    window.history.details.sides.setCurrentIndex(1)
    studio.shoot("details", window.history)
    form, selection = window.configuration.form, window.history.selection.menu.actions()
    for section in range(form.groups.count()):
        form.groups.setCurrentRow(section)
        studio.shoot(f"configuration-{section}", window.configuration)
    dialogs = {
        "correction": window.history.details.correct,
        "senders": window.history.senders_button.click,
        "change-sender": selection[0].trigger,
        "move": selection[3].trigger,
        "discard": selection[-1].trigger,
        "inboxes": form.inboxes.edit_button.click,
        "clients": form.fields["concerns.clients"].edit_button.click,
        "undo": lambda: choose_run_to_undo(session, window),
        "self-check": lambda: show_checks(session, window),
        "adopted": lambda: adopt(session, window),
        "help": lambda: HelpDialog(window, 6),
        "closing": lambda: (session.start_scheduler(), window.quit()),
    }
    for name, show in dialogs.items():
        show()
        studio.shoot(name, condition=studio.application.activeModalWidget)
        studio.application.activeModalWidget().close()
        studio.wait()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--into", type=Path, default=PROJECT / "docs/images")
    parser.add_argument("--language", choices=["de", "en"], default="de")
    parser.add_argument("--theme", choices=["light", "dark"], default="light")
    parser.add_argument("--size", type=int, nargs=2, default=[1280, 760])
    parser.add_argument("--all", action="store_true")
    arguments = parser.parse_args()
    arguments.into.mkdir(parents=True, exist_ok=True)
    use_language(arguments.language)
    with tempfile.TemporaryDirectory() as root:
        studio = Studio(Path(root).resolve(), arguments)
        try:
            tour(studio)
            if arguments.all:
                the_rest(studio)
        finally:
            studio.shutdown.finish(0)


if __name__ == "__main__":
    main()
