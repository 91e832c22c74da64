"""Where settings and data lie."""

import os
from pathlib import Path

import platformdirs

from umbenenner_application.errors import UsageError
from umbenenner_application.language import _
from umbenenner_application.settings.keys import Settings
from umbenenner_files.faults import WRITE, explained

_NAME = "pdf-umbenenner"


def default_settings_file() -> Path:
    return platformdirs.user_config_path(_NAME, appauthor=False) / f"{_NAME}.properties"


def data_folder(settings: Settings) -> Path:
    """Created where it is missing, for its owner alone."""
    folder = (settings.data_folder or platformdirs.user_data_path(_NAME, appauthor=False)).absolute()
    with explained(WRITE, folder):
        if os.path.realpath(folder).startswith("\\\\"):
            raise UsageError(_("data.folder must be on a local disk, since the database is not safe on a share."))
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not any(folder.iterdir()):  # a folder that holds other things is not ours to lock
            folder.chmod(0o700)
    return folder
