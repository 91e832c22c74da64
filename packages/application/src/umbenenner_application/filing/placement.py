"""Where a document belongs, and which name is still free there."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from umbenenner_application.errors import UsageError
from umbenenner_application.history.records import Document, Source, Status
from umbenenner_application.language import _
from umbenenner_application.settings.keys import Settings
from umbenenner_application.wording import file_name_wording
from umbenenner_domain.file_names.template import TemplateError, parse_folder
from umbenenner_domain.file_names.windows import plain, safe_name, safe_text, same_name_key

_REVIEW_FOLDERS = ("_Prüfen", "_Review")
_COMPANION = ".xml"
_ORIGINALS_FOLDERS = ("_Originale", "_Originals")
_LONGEST_ORIGINAL = 60  # characters; of up to 4 bytes each
_DISCARD_FOLDERS = ("_Verworfen", "_Discarded")


def review_folder(settings: Settings, target: Path) -> Path:
    return target / (settings.review_folder or _("_Review"))


def review_folders(settings: Settings, target: Path) -> set[Path]:
    """With those of the other language, which an earlier run may have filled."""
    return {review_folder(settings, target), *(target / name for name in _REVIEW_FOLDERS)}


def discard_folder(target: Path) -> Path:
    return target / _("_Discarded")


def discard_folders(target: Path) -> set[Path]:
    return {target / name for name in _DISCARD_FOLDERS}


def originals_folders(target: Path) -> set[Path]:
    return {target / name for name in _ORIGINALS_FOLDERS}


def own_folders(settings: Settings, target: Path) -> set[Path]:
    """Those that hold no filed document."""
    return review_folders(settings, target) | discard_folders(target) | originals_folders(target)


def checked_folder(settings: Settings, typed: str) -> str:
    """A folder in the target as the user typed it, with fields as in a template. Raises `UsageError`."""
    example = _("Give a folder inside the archive, such as Insurance/{year}.")
    try:
        folder = parse_folder(plain(typed))
    except TemplateError as error:
        raise UsageError(f"{error.reason.text(_)} {example}") from error
    if same_name_key(folder.partition("/")[0]) in {same_name_key(own.name) for own in own_folders(settings, Path())}:
        raise UsageError(_("{0} is one of the program's own folders.").format(folder) + f" {example}")
    return folder


def original_path(source: Source) -> Path:
    """Under the name that it arrived with, as far as that is safe."""
    name = safe_name(source.path.stem)[:_LONGEST_ORIGINAL].rstrip(". ") or source.sha256[:12]
    return source.target / _("_Originals") / f"{name}{safe_text(source.path.suffix)}"


def beside(pdf: Path) -> Path:
    """Where its companion belongs."""
    return pdf.with_suffix(_COMPANION)


def wanted_path(settings: Settings, document: Document) -> Path:
    """The path by the template, unless the user chose one. Their name for a review leaves the review folder with it."""
    own = document.path if document.file and document.file.by_hand else None
    in_review = own and own.parent in review_folders(settings, document.source.target)
    if own and (document.adopted or document.status is Status.REVIEW or not in_review):
        return own
    path = _by_template(settings, document)
    return path.with_name(own.name) if own else path


def corrected_path(settings: Settings, before: Document, after: Document) -> Path:
    """A file that the user has only moved stays in that folder, and its name follows the correction."""
    path = wanted_path(settings, after)
    if path == before.path and not before.adopted and before.status is after.status:
        old, new = (path.with_name(_by_template(settings, document).name) for document in (before, after))
        return new if old != new and (path.name == old.name or is_numbered(path, old)) else path
    return path


def _by_template(settings: Settings, document: Document) -> Path:
    """Reviews lie side by side, and a file that is renamed in place keeps its folder."""
    source = document.source
    template, folder = settings.template, source.target
    if document.status is Status.REVIEW:
        template, folder = template.name_only(), review_folder(settings, folder)
    elif len(template.levels_for(document.fields)) == 1 and source.in_place:
        folder = folder if source.path.parent in review_folders(settings, folder) else source.path.parent
    fields = document.fields
    if settings.nobody and not fields.concerns and document.status is not Status.REVIEW:
        fields = replace(fields, concerns=settings.nobody)
    *folders, name = template.path(fields, source.path.stem, file_name_wording(), str(folder))
    return folder.joinpath(*folders, f"{name}.pdf")


def placed(document: Document, path: Path) -> Document:
    """With its file at this path in its target."""
    assert document.file
    return replace(document, file=replace(document.file, path=relative(path, document.source.target)))


def with_companion_at(document: Document, path: Path) -> Document:
    assert document.companion
    return replace(document, companion=replace(document.companion, path=relative(path, document.source.target)))


def placed_by_hand(settings: Settings, document: Document, path: Path) -> Document:
    """Whoever takes a PDF out of the review folder has reviewed it."""
    assert document.file
    target = document.source.target
    document = replace(document, file=replace(document.file, path=relative(path, target), by_hand=True))
    if path.parent in review_folders(settings, target):
        return document
    return replace(document, status=Status.FILED, reasons=(), cuts=())


def found_at(settings: Settings, document: Document, path: Path) -> Document:
    """With a file that was there before history knew of it. A name that we would not have given is the user's."""
    wanted = wanted_path(settings, document)
    ours = path == wanted or is_numbered(path, wanted)
    return placed(document, path) if ours else placed_by_hand(settings, document, path)


def relative(path: Path, target: Path) -> str:
    return "/".join(path.parts[len(target.parts) :])


def absolute(paths: Iterable[str], target: Path) -> set[str]:
    """As a listing spells them."""
    start = prefix(target)
    return {start + path.replace("/", start[-1]) for path in paths}


def prefix(folder: Path) -> str:
    """What each path in the folder starts with. It ends with the system's separator."""
    return str(folder / "x")[:-1]


def is_numbered(path: Path, wanted: Path) -> bool:
    return path.parent == wanted.parent and bool(re.fullmatch(re.escape(wanted.stem) + r" \(\d+\)\.pdf", path.name))


class FreeNames:
    """Hands out each name once, whatever its letter case. Each folder is listed once."""

    def __init__(self, names_in: Callable[[Path], Iterable[str]]) -> None:
        self._names_in = names_in
        self._taken: dict[Path, set[str]] = {}
        self._numbers: dict[tuple[Path, str], int] = {}

    def is_taken(self, path: Path) -> bool:
        return same_name_key(path.name) in self._names(path.parent)

    def may_keep(self, own: Path, wanted: Path) -> bool:
        """Whether a file has the wanted path, or one with a number for want of that."""
        return (own, own.name) == (wanted, wanted.name) or (is_numbered(own, wanted) and self.is_taken(wanted))

    def place(self, document: Document, wanted: Path, now: Document | None = None) -> Document:
        """With its PDF and its companion under one free name. `now` is the document as it lies in the target."""
        own, own_companion = (now.path, now.companion_path) if now else (None, None)
        if document.companion is None:
            return placed(document, self.claim(wanted, own))

        def is_others(path: Path) -> bool:
            place = (path.parent, same_name_key(path.name))
            is_own = own_companion is not None and place == (own_companion.parent, same_name_key(own_companion.name))
            return not is_own and self.is_taken(path)

        path = self.claim(wanted, own)
        while path != own and is_others(beside(path)):
            path = self.claim(wanted)
        companion = own_companion if own_companion and is_others(beside(path)) else beside(path)
        self._names(companion.parent).add(same_name_key(companion.name))
        return with_companion_at(placed(document, path), companion)

    def release(self, path: Path) -> None:
        self._names(path.parent).discard(same_name_key(path.name))

    def release_unused(self, paths: Iterable[Path]) -> None:
        """Those of them that no file has after all."""
        for path in paths:
            if same_name_key(path.name) not in map(same_name_key, self._names_in(path.parent)):
                self.release(path)

    def claim(self, wanted: Path, own: Path | None = None) -> Path:
        """`wanted`, or the first free `wanted (2)`. A file that already has such a name (`own`) keeps it."""
        if own and own.parent == wanted.parent:
            if self.may_keep(own, wanted):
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
            self._taken[folder] = set(map(same_name_key, self._names_in(folder)))
        return self._taken[folder]
