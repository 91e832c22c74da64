"""Runs an installed or frozen command through its main job, in a folder of its own, and checks what it did.

    python scripts/main_job.py dist/pdf-umbenenner/pdf-umbenenner [--desktop dist/pdf-umbenenner/pdf-umbenenner-app]

Each step needs something that a package can lack. It uses the standard library alone.
"""

import argparse
import base64
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parents[1] / "examples" / "inbox"
SCAN = "scan0044.pdf"  # it has no text, so only OCR can name it
INVOICE = """<Invoice xmlns="urn:oasis:names:specification:ubl:schema:xsd:Invoice-2">
<IssueDate>2026-03-14</IssueDate></Invoice>"""
DOT = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=="  # a PNG
PATIENCE = 300


def expect(holds: object, claim: str, evidence: object = "") -> None:
    if not holds:
        sys.exit(f"FAILED  {claim}\n{evidence}")
    print(f"ok      {claim}", flush=True)


class Office:
    """Folders and settings with a space and an umlaut in their path, and no trace of a checkout."""

    def __init__(self, command: Path, parent: Path, name: str, *settings: str) -> None:
        self.folder = parent / f"Büro {name}"
        shutil.copytree(EXAMPLES, self.folder / "in")
        config = self.folder / "app.properties"
        lines = ["source.folder=in", "target.folder=out", "data.folder=data", "ui.language=de", *settings]
        config.write_text("\n".join(lines), "utf-8")
        self._line = [command, "--config", config]
        environment = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "VIRTUAL"))}
        self._options = {"cwd": self.folder, "env": environment | {"QT_QPA_PLATFORM": "offscreen"}}

    def run(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        line = [*self._line, *arguments]
        return subprocess.run(line, input="", capture_output=True, encoding="utf-8", timeout=PATIENCE, **self._options)

    def log(self) -> str:
        return "".join(file.read_text("utf-8", "replace") for file in self.folder.glob("data/logs/*.log"))

    def has_filed_all(self) -> bool:
        filed = sorted(file.read_bytes() for file in self.folder.glob("out/**/*.pdf"))
        return filed == sorted(file.read_bytes() for file in EXAMPLES.glob("*.pdf"))

    def run_until(self, done: Callable[[], bool], claim: str, *arguments: str) -> None:
        with subprocess.Popen([*self._line, *arguments], stdout=subprocess.DEVNULL, **self._options) as process:
            deadline = time.monotonic() + PATIENCE
            while process.poll() is None and time.monotonic() < deadline and not done():
                time.sleep(0.2)
            alive = process.poll() is None
            process.terminate()
        expect(alive and done() and "Traceback" not in self.log(), claim, self.log())


def check_commands(command: Path, parent: Path) -> None:
    office = Office(command, parent, "run")
    expect(office.run("--version").stdout.startswith("PDF-Umbenenner "), "it knows its version")
    run = office.run("run", "--json")
    expect(run.returncode == 0 and office.has_filed_all(), "run files each example unchanged", run)
    documents = {Path(line["source"]).name: line for line in map(json.loads, run.stdout.splitlines()[:-1])}
    expect(documents[SCAN]["date"] and documents[SCAN]["sender"], "the scan is read by OCR", documents[SCAN])
    expect("einvoice" in [document["engine"] for document in documents.values()], "the e-invoice is read", documents)
    again = office.run("--headless", "--json")
    expect(json.loads(again.stdout)["summary"]["known"] == len(documents), "a second run knows them all", again)
    export = office.run("export", "list.xlsx")
    expect(zipfile.is_zipfile(office.folder / "list.xlsx"), "export writes a workbook", export)
    status = office.run("status")
    expect("keine Überwachung" in status.stdout, "it speaks German", status)

    office = Office(command, parent, "watch")
    arriving = (office.folder / "in").rename(office.folder / "later")
    (office.folder / "in").mkdir()

    def drop_after_the_first_tick() -> bool:
        if "keine neuen Dokumente" in office.log():
            for file in arriving.iterdir():
                file.rename(office.folder / "in" / file.name)
        return office.has_filed_all()

    office.run_until(drop_after_the_first_tick, "watch files on a file event", "watch", "--interval", "3600")


def check_other_inputs(command: Path, parent: Path) -> None:
    office = Office(command, parent, "inputs")
    inbox = office.folder / "post"
    inbox.mkdir()
    (inbox / "a.eml").write_text("From: post@beispiel.example\nSubject: Termin\n\nGrüße", "utf-8")
    (inbox / "b.xml").write_text(INVOICE, "utf-8")
    (inbox / "c.png").write_bytes(base64.b64decode(DOT))
    scan = (EXAMPLES / SCAN).read_bytes()
    (inbox / "d.jpg").write_bytes(scan[scan.index(b"\xff\xd8\xff") : scan.rindex(b"\xff\xd9") + 2])
    run = office.run("run", "post", "out", "--json")
    made = sorted(file.suffix for file in office.folder.glob("out/**/*.*"))
    expect(
        made == [".eml", ".jpg", ".pdf", ".pdf", ".pdf", ".xml"], "a mail, an XML invoice and a photo are filed", run
    )
    photo = next(json.loads(line) for line in run.stdout.splitlines() if "d.jpg" in line)
    expect(photo["date"] and photo["sender"], "the photo is read by OCR", photo)
    expect('"no_document"' in run.stdout, "a picture that is no document is skipped", run)


@contextmanager
def provider_that_refuses() -> Iterator[tuple[str, list[str]]]:
    """Its address, and the headers of each request."""
    asked: list[str] = []

    class Refusal(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            self.rfile.read(int(self.headers["Content-Length"]))
            asked.append(str(self.headers))
            self.send_error(401)

        def log_message(self, *arguments: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Refusal) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def check_providers(command: Path, parent: Path) -> None:
    for provider, model in (("anthropic", "claude-haiku-5-5"), ("openai", "gpt-6-luna")):
        with provider_that_refuses() as (url, asked):
            settings = [f"ai.provider={provider}", f"ai.model={model}", f"ai.base.url={url}", "ai.api.key=wrong"]
            run = Office(command, parent, provider, *settings, "ocr.enabled=false").run("run")
        expect(asked and run.returncode == 3, f"the {provider} SDK reaches a server on this computer", run)


def check_desktop(command: Path, parent: Path) -> None:
    office = Office(command, parent, "desktop", "scheduler.enabled=true")
    office.run_until(office.has_filed_all, "the desktop app opens, and its scheduler files each example")


def check_modules(command: Path) -> None:
    test = subprocess.run([command, "--self-test"], input="", capture_output=True, errors="replace", timeout=PATIENCE)
    expect(test.returncode == 0, "every module that the frozen app can need loads", test.stderr)


def check_all(command: Path, desktop: Path | None, parent: Path) -> None:
    if command.with_name("_internal").exists():
        check_modules(command)
    check_commands(command, parent)
    check_other_inputs(command, parent)
    check_providers(command, parent)
    if desktop:
        check_desktop(desktop, parent)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", type=Path)
    parser.add_argument("--desktop", type=Path, help="the command that opens the desktop app")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as parent:
        check_all(arguments.command.absolute(), arguments.desktop and arguments.desktop.absolute(), Path(parent))


if __name__ == "__main__":
    main()
