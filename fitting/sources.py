"""List what the weights were fitted on, so that the documents can be fetched again and credited."""

import json
from collections.abc import Sequence
from pathlib import Path

from fitting.labels import Label, Nature

SOURCES = Path(__file__).with_name("sources.jsonl")
_UNLICENSED = (None, "none stated", "NOASSERTION")


def write_sources(labels: Sequence[Label]) -> None:
    """Real documents with no stated licence are left out, and so are those that our generator makes."""
    public = (label.line for label in labels if label.nature is Nature.PUBLIC)
    listed = (
        line
        for line in public
        if line.get("nature") in ("sample", "generated") or line.get("licence") not in _UNLICENSED
    )
    SOURCES.write_text("".join(f"{json.dumps(line, ensure_ascii=False)}\n" for line in listed), "utf-8", newline="\n")
