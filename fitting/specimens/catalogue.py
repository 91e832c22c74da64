"""Read the files in `pages`. Each specimen is a line `=== NAME`, its label in TOML, a line `---`, and its HTML."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

PAGES = Path(__file__).with_name("pages")


class Specimen(NamedTuple):
    name: str
    html: str
    scanned: bool
    label: dict[str, Any]  # a line of labels.jsonl


def specimens_in(file: Path) -> Iterator[Specimen]:
    _, *parts = re.split(r"^=== (\S+)\n", file.read_text("utf-8"), flags=re.MULTILINE)
    for name, text in zip(parts[::2], parts[1::2], strict=True):
        head, _, html = text.partition("\n---\n")
        given = tomllib.loads(head)
        scanned = given.get("scan", False)
        label = {
            "file": f"{name}.pdf",
            "date": given["date"].isoformat() if "date" in given else None,
            "sender": given["sender"],
            "kind": given["kind"],
            "title_words": [given["title"]] if "title" in given else [],
            "language": given["language"],
            "text_layer": not scanned,
            "born_digital": not scanned,
            "family": min(given["sender"], key=len, default=name),  # a few invented firms write more than one
            "nature": "generated",
            "labelled_by": "model",
            "source": "specimen",
        }
        yield Specimen(name, html, scanned, label)
