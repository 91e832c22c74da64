"""Builds the wheels, installs them in a clean environment outside the checkout, and runs the main job there.

    python scripts/check_wheels.py

First without Qt, as on a server, and then in full. The libraries come in their locked versions. It needs uv.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from main_job import Office, check_commands, check_desktop, check_providers, expect

CHECKOUT = Path(__file__).resolve().parents[1]


def uv(*arguments: str | Path, cwd: Path) -> None:
    subprocess.run(["uv", "--quiet", *arguments], cwd=cwd, check=True, stdout=subprocess.DEVNULL)


def check(folder: Path) -> None:
    uv("build", "--all-packages", "--out-dir", folder / "dist", cwd=CHECKOUT)
    uv("export", "--frozen", "--no-emit-workspace", "--no-hashes", "-o", folder / "locked.txt", cwd=CHECKOUT)
    uv("venv", "--python", sys.executable, "venv", cwd=folder)
    # Each wheel is given by its path, so that none of our names is looked for in a registry.
    wheels = sorted(folder.glob("dist/*.whl"))
    for_servers = [wheel for wheel in wheels if not wheel.name.startswith(("pdf_umbenenner-", "pdf_umbenenner_gui-"))]
    install = ("pip", "install", "--python", folder / "venv", "--constraint", "locked.txt")
    command = folder / "venv" / ("Scripts/pdf-umbenenner.exe" if sys.platform == "win32" else "bin/pdf-umbenenner")

    uv(*install, *for_servers, cwd=folder)
    expect(not any(folder.glob("venv/**/PySide6")), "a server's installation has no Qt")
    refusal = Office(command, folder, "no Qt").run()
    expect(refusal.returncode == 2 and "--headless" in refusal.stderr, "without Qt it points to --headless", refusal)
    check_commands(command, folder)
    check_providers(command, folder)

    uv(*install, *wheels, cwd=folder)
    check_desktop(command, folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        check(Path(temporary))
