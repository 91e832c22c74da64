# The desktop app and the commands as one folder that needs no Python:
#
#     uv run --group freeze pyinstaller --noconfirm packages/bootstrap/freeze/pdf-umbenenner.spec

import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

import contents
import identity
import notices

analysis = Analysis(
    [str(contents.ENTRY_POINT)],
    hiddenimports=contents.modules(),
    datas=contents.data_files(),
    excludes=contents.UNUSED_MODULES,
)
analysis.binaries = [entry for entry in analysis.binaries if contents.is_used(entry[0])]
distributions = contents.distributions(analysis.pure + analysis.binaries)
analysis.datas = [entry for entry in analysis.datas if contents.is_used(entry[0])] + contents.metadata(distributions)

archive = PYZ(analysis.pure)
executables = [
    EXE(
        archive,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        upx=False,  # virus scanners distrust packed files
        **identity.windows_resources(name),
    )
    for name, console in (("pdf-umbenenner", True), ("pdf-umbenenner-app", False))
]
folder = COLLECT(*executables, analysis.binaries, analysis.datas, name="pdf-umbenenner", upx=False)
Path(folder.name, "THIRD-PARTY-NOTICES.txt").write_text(notices.text(distributions), encoding="utf-8")
