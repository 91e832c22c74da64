"""An installation from the first start to its removal. check_installer.py runs this on Windows or under wine."""

import ctypes
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import winreg
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes.wintypes import DWORD, FILETIME, LPSTR, LPVOID, LPWSTR
from hashlib import sha256
from pathlib import Path

import main_job
from build_installer import APP, INSTALLER, VERSION
from main_job import EXAMPLES, PATIENCE, expect

FOLDER = Path(os.environ["LOCALAPPDATA"], "Programs", "PDF-Umbenenner")
DATA = Path(os.environ["LOCALAPPDATA"], "pdf-umbenenner")
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/PDF-Umbenenner.lnk")
COMMAND, DESKTOP = FOLDER / "pdf-umbenenner.exe", FOLDER / "pdf-umbenenner-app.exe"
NOTICES, USERS_OWN = FOLDER / "THIRD-PARTY-NOTICES.txt", FOLDER / "Meine Liste.xlsx"
RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"
UNINSTALL_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\PDF-Umbenenner"
REFUSED, FILES_IN_USE, RUNNING = 2, 3, 4


class _Credential(ctypes.Structure):
    _fields_ = (
        *(("Flags", DWORD), ("Type", DWORD), ("Name", LPWSTR), ("Comment", LPWSTR), ("Written", FILETIME)),
        *(("Size", DWORD), ("Blob", LPSTR), ("Persist", DWORD), ("Count", DWORD), ("Attributes", LPVOID)),
        *(("Alias", LPWSTR), ("User", LPWSTR)),
    )


def registry(key: str, name: str) -> str | None:
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return winreg.QueryValueEx(opened, name)[0]
    except FileNotFoundError:
        return None


def snapshot(folder: Path) -> dict[Path, bytes | None]:
    entries = folder.rglob("*")
    return {
        path.relative_to(folder): sha256(path.read_bytes()).digest() if path.is_file() else None for path in entries
    }


def install(installer: Path) -> int:
    return subprocess.call([installer, "/S"], timeout=PATIENCE)


def uninstall(parent: Path) -> int:
    """From a copy, as the uninstaller does by itself, but so that it can be waited for."""
    copy = shutil.copy(FOLDER / "uninstall.exe", parent)
    return subprocess.call(f'"{copy}" /S _?={FOLDER}', timeout=PATIENCE)


def command(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([COMMAND, *arguments], input="", capture_output=True, encoding="utf-8", timeout=PATIENCE)


@contextmanager
def running(*line: str | Path) -> Iterator[subprocess.Popen[bytes]]:
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    with subprocess.Popen(line, env=environment, stdout=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


def check_first_installation(older: Path, documents: Path) -> None:
    expect(install(older) == 0 and registry(UNINSTALL_KEY, "DisplayVersion") == "0.0.1", "an older version installs")
    link = SHORTCUT.read_bytes()
    expect(DESKTOP.name.encode() in link or DESKTOP.name.encode("utf-16-le") in link, "the start menu leads to the app")
    shutil.copytree(EXAMPLES, documents / "in")
    command("init", documents / "in", documents / "out")
    run = command("run")
    expect(run.returncode == 0 and any(documents.glob("out/**/*.pdf")), "it files with its default folders", run)
    USERS_OWN.write_text("mine")
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, RUN_KEY) as key:
        for name in ("PDF-Umbenenner", "PDF-Umbenenner's neighbour"):
            winreg.SetValueEx(key, name, 0, winreg.REG_SZ, f'"{DESKTOP}"')


def check_refusals(parent: Path) -> None:
    before = snapshot(FOLDER)
    for name, line in (("the desktop app", [DESKTOP]), ("watch", [COMMAND, "watch"])):
        with running(*line) as process:
            codes = install(INSTALLER), uninstall(parent)
            expect(codes == (RUNNING, RUNNING) and process.poll() is None, f"both wait for {name} to be closed", codes)
    with NOTICES.open():
        code = install(INSTALLER)
    expect(code == FILES_IN_USE, "an upgrade gives up on a file that is held open", code)
    expect(snapshot(FOLDER) == before, "after each refusal the older version is whole")


def check_upgrade(older: Path, documents: Path) -> None:
    before = snapshot(DATA), snapshot(documents)
    expect(install(INSTALLER) == 0 and registry(UNINSTALL_KEY, "DisplayVersion") == VERSION, "the upgrade installs")
    differences = {str(path) for path, _digest in snapshot(FOLDER).items() ^ snapshot(APP).items()}
    expect(differences == {"uninstall.exe", USERS_OWN.name}, "every file is new, and none is stale", differences)
    expect((snapshot(DATA), snapshot(documents)) == before, "it leaves documents, settings and history")
    expect(registry(RUN_KEY, "PDF-Umbenenner"), "it leaves the start at login")
    run = command("run", "--json")
    known = json.loads(run.stdout)["summary"]["known"]
    expect(known == len(list(EXAMPLES.iterdir())), "the new version knows what the older one filed", run)
    expect(install(older) == REFUSED, "an older version does not silently replace it")
    notices = NOTICES.read_text("utf-8")
    missing = [name for name in ("PySide6", "pypdfium2", "wordfreq", "PaddleOCR", "Python 3") if name not in notices]
    expect(not missing, "it carries the licences of libraries, word lists and models", missing)


def check_keyring(parent: Path) -> None:
    """The credential is as the app's form would have left it."""
    reference, secret = f"keyring:{'0' * 32}", "aus-dem-Schluesselbund"
    blob = secret.encode("utf-16-le")
    name = f"PDF-Umbenenner ai.api.key {reference}"
    credential = _Credential(Type=1, Name=name, Size=len(blob), Blob=blob, Persist=2, User="PDF-Umbenenner")
    ctypes.windll.advapi32.CredWriteW(ctypes.byref(credential), 0)
    with main_job.provider_that_refuses() as (url, asked):
        settings = ["ai.provider=openai", "ai.model=gpt-6-luna", f"ai.base.url={url}", f"ai.api.key={reference}"]
        run = main_job.Office(COMMAND, parent, "keyring", *settings, "ocr.enabled=false").run("run")
    ctypes.windll.advapi32.CredDeleteW(name, 1, 0)
    expect(asked and secret in asked[0], "it takes a key from Windows' credential manager", run)


def check_removal(documents: Path) -> None:
    before = snapshot(DATA), snapshot(documents)
    subprocess.run(registry(UNINSTALL_KEY, "QuietUninstallString"), check=True)
    deadline = time.monotonic() + PATIENCE
    while registry(UNINSTALL_KEY, "DisplayName") and time.monotonic() < deadline:
        time.sleep(0.2)
    left = list(FOLDER.iterdir())
    expect(left == [USERS_OWN], "the uninstaller removes the program's files, and no others", left)
    expect(not SHORTCUT.exists() and not registry(UNINSTALL_KEY, "DisplayName"), "Windows no longer lists the program")
    at_login = [bool(registry(RUN_KEY, name)) for name in ("PDF-Umbenenner", "PDF-Umbenenner's neighbour")]
    expect(at_login == [False, True], "it removes its own start at login, and no other", at_login)
    kept = (snapshot(DATA), snapshot(documents)) == before and (DATA / "history.sqlite").exists()
    expect(kept and (DATA / "pdf-umbenenner.properties").exists(), "it leaves documents, settings and history")


def main(older: Path) -> None:
    ctypes.windll.user32.GetDesktopWindow()  # or wine starts its desktop from a command, whose pipes it then holds open
    expect(not FOLDER.exists() and not DATA.exists(), "this account has never had the program")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        parent, documents = Path(temporary), Path(temporary, "Dokumente")
        check_first_installation(older, documents)
        check_refusals(parent)
        check_upgrade(older, documents)
        main_job.check_all(COMMAND, DESKTOP, parent)
        check_keyring(parent)
        check_removal(documents)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
