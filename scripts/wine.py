"""A Windows Python under wine, so that Debian can build and check the installer.

It is kept in build/wine, or where UMBENENNER_WINE points, and made on first use.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
HOME = Path(os.environ.get("UMBENENNER_WINE", CHECKOUT / "build" / "wine")).absolute()
_PYTHON, _PREFIX = HOME / "python", HOME / "prefix"
_LIBRARIES = _PYTHON / "Lib/site-packages"
_SYSTEM = _PREFIX / "drive_c/windows/system32"
_PYTHON_VERSION, _ICU_VERSION = "3.11", "78"
# On this build of Windows 10, Python does without the TCP keep-alive options that wine refuses.
_WINDOWS_BUILD = "14393"


def windows_path(path: Path) -> str:
    return f"Z:{path.absolute()}".replace("/", "\\")


def python_with_the_app(*arguments: str) -> None:
    """Runs where the checkout's packages, their locked libraries and PyInstaller are installed."""
    _require("uv")
    _set_up()
    _install_libraries()
    search = ";".join(map(windows_path, (_PYTHON, _PYTHON / "Library/bin")))
    _wine(_PREFIX, _PYTHON / "python.exe", *arguments, WINEPATH=search)


def python_on_a_new_windows(*arguments: str) -> None:
    """Runs where nothing is installed and no library of the build can be found."""
    _set_up()
    with _copy_of_the_prefix() as prefix:
        _wine(prefix, _PYTHON / "python.exe", *arguments)


@contextmanager
def _copy_of_the_prefix() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(dir=HOME) as folder:
        prefix = shutil.copytree(_PREFIX, Path(folder, "prefix"), symlinks=True)
        try:
            yield prefix
        finally:
            subprocess.run(["wineserver", "--kill"], env=_environment(prefix), check=False)


def _require(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        sys.exit(f"Install {', '.join(missing)} first. docs/packaging.md names the packages.")


def _run(*line: str | Path, **options: object) -> None:
    subprocess.run(line, check=True, **options)


def _environment(prefix: Path) -> dict[str, str]:
    inherited = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "VIRTUAL", "WINE"))}
    return inherited | {
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase,mscms=n,b",
    }


def _wine(prefix: Path, *line: str | Path, **variables: str) -> None:
    """Through pipes, since a Windows Python cannot use a Unix file as its output."""
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(["wine", *line], env=_environment(prefix) | variables, **streams) as process:
        for text in process.stdout:
            print(text.decode(errors="replace").rstrip(), flush=True)
    if process.returncode:
        sys.exit(process.returncode)


def _install_libraries() -> None:
    with tempfile.TemporaryDirectory() as folder:
        locked = Path(folder, "locked.txt")
        selection = ("--no-default-groups", "--group", "freeze", "--no-emit-workspace", "--no-hashes")
        _run("uv", "-q", "export", "--locked", *selection, "-o", locked, cwd=CHECKOUT, stdout=subprocess.DEVNULL)
        _run("uv", "-q", "build", "--all-packages", "--wheel", "--out-dir", folder, cwd=CHECKOUT)
        locked.write_text(locked.read_text() + "\n".join(wheel.as_uri() for wheel in Path(folder).glob("*.whl")))
        target = ("--python-platform", "windows", "--python-version", _PYTHON_VERSION, "--target", _LIBRARIES)
        _run("uv", "-q", "--no-config", "pip", "sync", *target, locked, cwd=folder)


def _set_up() -> None:
    ready = _PREFIX / "ready"
    if ready.exists():
        return
    _require("wine", "micromamba", "x86_64-w64-mingw32-ld")
    HOME.mkdir(parents=True, exist_ok=True)
    _from_conda_forge(f"python={_PYTHON_VERSION}", _PYTHON)
    _keep_licences()
    _wine(_PREFIX, "winecfg", "-v", "win10")
    for name in ("CurrentBuild", "CurrentBuildNumber"):
        key = r"HKLM\Software\Microsoft\Windows NT\CurrentVersion"
        _wine(_PREFIX, "reg", "add", key, "/v", name, "/d", _WINDOWS_BUILD, "/f")
    _run("wineserver", "--wait", env=_environment(_PREFIX))
    _add_what_wine_lacks()
    ready.touch()


def _from_conda_forge(package: str, folder: Path) -> None:
    channel = ("--override-channels", "--channel", "conda-forge", "--platform", "win-64")
    _run("micromamba", "create", "--yes", "--quiet", "--prefix", folder, *channel, package)


def _keep_licences() -> None:
    """The notices need them, and conda leaves them in its cache."""
    for record in _PYTHON.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if (texts := Path(package["extracted_package_dir"], "info/licenses")).exists():
            shutil.copytree(texts, _PYTHON / "licences" / package["name"], dirs_exist_ok=True)


def _add_what_wine_lacks() -> None:
    """Parts of Windows 10 that numpy, Rust's libraries and Qt need. None of them gets into the app."""
    (_SYSTEM / "ucrtbase.dll").unlink()
    shutil.copy(_PYTHON / "ucrtbase.dll", _SYSTEM)
    _forward("bcryptprimitives.dll", {"ProcessPrng": "advapi32.SystemFunction036"})
    (_SYSTEM / "mscms.dll").unlink()  # wine's aborts when Qt asks for a screen's colours. This one has no profiles
    profiles = ("OpenColorProfileW", "GetColorProfileFromHandle", "WcsCreateIccProfile", "CloseColorProfile")
    _forward("mscms.dll", dict.fromkeys(profiles, "kernel32.IsDebuggerPresent"))  # which returns 0
    _from_conda_forge(f"icu={_ICU_VERSION}", HOME / "icu")
    for part in ("uc", "dt"):
        shutil.copy(HOME / f"icu/Library/bin/icu{part}{_ICU_VERSION}.dll", _SYSTEM)
    icu = f"icuuc{_ICU_VERSION}"
    exported = re.findall(rf"\0((?i:ucnv)_\w+)_{_ICU_VERSION}(?=\0)", (_SYSTEM / f"{icu}.dll").read_text("latin-1"))
    _forward("icuuc.dll", {name: f"{icu}.{name}_{_ICU_VERSION}" for name in exported})


def _forward(library: str, functions: dict[str, str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        exports = [f"{name} = {target}" for name, target in functions.items()]
        Path(folder, "exports.def").write_text("\n".join([f"LIBRARY {library}", "EXPORTS", *exports, ""]))
        _run("x86_64-w64-mingw32-as", os.devnull, "-o", "empty.o", cwd=folder)
        link = ("-shared", "-e", "0", "empty.o", "exports.def", "-o", _SYSTEM / library)
        _run("x86_64-w64-mingw32-ld", *link, cwd=folder)
