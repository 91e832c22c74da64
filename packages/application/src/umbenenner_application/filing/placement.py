"""Where a document belongs, and which name is still free there."""

import re
from pathlib import Path

from umbenenner_application.filing.ports import FoldersPort
from umbenenner_application.history.records import Document, Status
from umbenenner_application.language import _
from umbenenner_application.settings.keys import Settings
from umbenenner_application.wording import file_name_wording
from umbenenner_domain.file_names.windows import same_name_key

REVIEW_FOLDERS = ("_Prüfen", "_Review")


def review_folder(settings: Settings, archive: Path) -> Path:
    return archive / (settings.review_folder or _("_Review"))


def review_folders(settings: Settings, archive: Path) -> set[Path]:
    """With those of the other language, which an earlier run may have filled."""
    return {review_folder(settings, archive), *(archive / name for name in REVIEW_FOLDERS)}


def wanted_path(settings: Settings, document: Document) -> Path:
    """The path by the template. Reviews lie side by side, and a file that is renamed in place keeps its folder."""
    template, folder = settings.template, document.archive
    if document.status is Status.REVIEW:
        template, folder = template.name_only(), review_folder(settings, folder)
    elif len(template.levels) == 1 and _renamed_in_place(settings, document):
        folder = document.source.parent
    *folders, name = template.path(document.fields, document.source.stem, file_name_wording(), str(folder))
    return folder.joinpath(*folders, f"{name}.pdf")


def _renamed_in_place(settings: Settings, document: Document) -> bool:
    return document.in_place and document.source.parent not in review_folders(settings, document.archive)


class FreeNames:
    """Hands out each name once, whatever its letter case. Each folder is listed once."""

    def __init__(self, folders: FoldersPort) -> None:
        self._folders = folders
        self._taken: dict[Path, set[str]] = {}
        self._numbers: dict[tuple[Path, str], int] = {}

    def is_taken(self, path: Path) -> bool:
        return same_name_key(path.name) in self._names(path.parent)

    def claim(self, wanted: Path, own: Path | None = None) -> Path:
        """`wanted`, or the first free `wanted (2)`. A file that already has such a name (`own`) keeps it."""
        if own and own.parent == wanted.parent:
            if re.fullmatch(re.escape(wanted.stem) + r" \(\d+\)\.pdf", own.name) and self.is_taken(wanted):
                return own
            if same_name_key(own.name) == same_name_key(wanted.name):
                return wanted
        family = (wanted.parent, same_name_key(wanted.name))
        path, number = wanted, self._numbers.get(family, 1)
        while self.is_taken(path):
            number += 1
            path = wanted.with_name(f"{wanted.stem} ({number}){wanted.suffix}")
        self._numbers[family] = number
        self._names(path.parent).add(same_name_key(path.name))
        return path

    def _names(self, folder: Path) -> set[str]:
        if folder not in self._taken:
            self._taken[folder] = set(map(same_name_key, self._folders.names_in(folder)))
        return self._taken[folder]
