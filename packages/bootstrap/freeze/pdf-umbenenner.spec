# A windowed and a console executable in one folder:
# uv run --group freeze pyinstaller --noconfirm packages/bootstrap/freeze/pdf-umbenenner.spec

import re
import sys
from importlib import metadata, resources
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

distributions = sorted(
    {entry for name in ("bootstrap", "gui") for entry in copy_metadata(f"pdf-umbenenner-{name}", recursive=True)}
)


def notices():
    """Each library that the app depends on, with the licence files that it comes with."""
    yield "PDF-Umbenenner is built with Python (PSF licence) and these libraries.\n"
    yield "Qt is used under the LGPL 3.0. Its files in _internal can be replaced; its source is at download.qt.io.\n"
    for folder, _name in distributions:
        about = metadata.Distribution.at(folder).metadata
        if not about["Name"].startswith("pdf-umbenenner"):
            licence = about.get("License-Expression") or about.get("License") or ""
            yield f"\n{'=' * 80}\n{about['Name']} {about['Version']}\n{licence}\n"
            for file in sorted(Path(folder).rglob("*")):
                if file.is_file() and re.search("licen[cs]e|copying|notice", str(file.relative_to(folder)), re.I):
                    yield f"\n--- {file.name}\n{file.read_text('utf-8', 'replace')}"


analysis = Analysis(
    [str(resources.files("umbenenner_bootstrap") / "__main__.py")],
    datas=[
        *distributions,
        *collect_data_files("umbenenner_application", includes=["**/*.mo"]),
        *collect_data_files("umbenenner_db", include_py_files=True, includes=["migrations/**/*.py"]),
        *collect_data_files("umbenenner_gui"),
        *collect_data_files("rapidocr", includes=["models/*.onnx"]),
    ],
    # Named by strings: what the workers run, and what the migrations import.
    hiddenimports=["umbenenner_files.reading.tasks", "alembic.context", "alembic.op"],
    excludes=["rapidocr", "tkinter", "pytest", "mypy", "babel", "reportlab", "setuptools", "PIL"],
)
modules = PYZ(analysis.pure)
icon = str(resources.files("umbenenner_gui") / "look" / "app.ico") if sys.platform == "win32" else None
programs = [
    EXE(modules, analysis.scripts, [("X utf8", None, "OPTION")], exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in (("pdf-umbenenner", True), ("pdf-umbenenner-app", False))
]
COLLECT(*programs, analysis.binaries, analysis.datas, name="pdf-umbenenner")
Path(DISTPATH, "pdf-umbenenner", "THIRD-PARTY-NOTICES.txt").write_text("".join(notices()), "utf-8")
