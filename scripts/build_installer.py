"""Builds dist/PDF-Umbenenner-VERSION-Setup.exe, on Windows or, through wine, on Debian.

uv run --group freeze scripts/build_installer.py
"""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import wine

CHECKOUT = Path(__file__).resolve().parents[1]
FREEZE = Path("packages/bootstrap/freeze")
VERSION = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
APP = CHECKOUT / "dist" / "windows" / "pdf-umbenenner"
INSTALLER = CHECKOUT / "dist" / f"PDF-Umbenenner-{VERSION}-Setup.exe"
_ICON = CHECKOUT / "packages/adapter-in-gui/src/umbenenner_gui/look/app.ico"


def makensis() -> str:
    found = shutil.which("makensis") or shutil.which("makensis", path=r"C:\Program Files (x86)\NSIS")
    return found or sys.exit("Install NSIS first. docs/packaging.md says how.")


def freeze() -> None:
    path = str if sys.platform == "win32" else wine.windows_path
    folders = ("--distpath", path(APP.parent), "--workpath", path(CHECKOUT / "build" / "windows"))
    line = ("-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *folders)
    spec = path(CHECKOUT / FREEZE / "pdf-umbenenner.spec")
    if sys.platform == "win32":
        subprocess.run([sys.executable, *line, spec], check=True)
    else:
        wine.python_with_the_app(*line, spec)


def size_of(app: Path) -> int:
    return sum(file.stat().st_size for file in app.rglob("*") if file.is_file())


def pack(app: Path, version: str, installer: Path, compression: str = "auto") -> None:
    kilobytes = size_of(app) // 1024
    values = {"APP": app, "VERSION": version, "INSTALLER": installer, "ICON": _ICON, "KILOBYTES": kilobytes}
    defines = [f"-D{name}={value}" for name, value in (values | {"COMPRESSION": compression}).items()]
    script = CHECKOUT / FREEZE / "installer" / "installer.nsi"
    subprocess.run([makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script], check=True)


if __name__ == "__main__":
    makensis()
    INSTALLER.unlink(missing_ok=True)
    freeze()
    pack(APP, VERSION, INSTALLER)
    print(f"{INSTALLER}: {INSTALLER.stat().st_size / 1e6:.0f} MB, and {size_of(APP) / 1e6:.0f} MB installed")
