"""Bring the German catalogue up to date with the source, and compile it: `uv run scripts/catalogue.py`."""

import sys
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

PACKAGES = Path(__file__).parents[1] / "packages"
PO = PACKAGES / "application/src/umbenenner_application/locale/de/LC_MESSAGES/umbenenner.po"


def source_messages():
    """Each marked text: a string, or a pair of singular and plural."""
    for path in sorted(PACKAGES.glob("*/src/**/*.py")):
        for _line, message, _comments, _context in extract.extract_from_file("python", path):
            yield message


def updated_catalogue():
    with PO.open("rb") as file:
        old = pofile.read_po(file)
    new = Catalog(
        "de",
        project="PDF-Umbenenner",
        header_comment="# German texts of PDF-Umbenenner.",
        creation_date=old.creation_date,
        revision_date=old.creation_date,
        msgid_bugs_address="",
        last_translator="PDF-Umbenenner",
        language_team="German",
        fuzzy=False,
    )
    for message in source_messages():
        new.add(message, getattr(old.get(message), "string", None))
    return new


def untranslated(catalogue):
    return [m.id for m in catalogue if m.id and not (m.string and all(m.string))]


def write(catalogue):
    with PO.open("wb") as file:
        pofile.write_po(file, catalogue, width=120, sort_output=True)
    with PO.with_suffix(".mo").open("wb") as file:
        mofile.write_mo(file, catalogue)


if __name__ == "__main__":
    catalogue = updated_catalogue()
    write(catalogue)
    sys.exit("\n".join(f"Not translated: {message!r}" for message in untranslated(catalogue)) or 0)
