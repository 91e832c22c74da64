"""Labelled documents: a folder of PDFs with a `labels.jsonl`, and when an answer counts as right."""

import datetime as dt
import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from enum import StrEnum
from pathlib import Path

from umbenenner_domain.glossary import word_set
from umbenenner_domain.words import words_of

FOLDS = 5
_UNSPOKEN = word_set("""
    gmbh ggmbh mbh ag kg kgaa ohg gbr ug se co ev eg ek haftungsbeschränkt inc incorporated ltd limited private llc llp
    plc corp corporation sa sau sl slu sarl sas spa srl bv nv sdn bhd pvt the and und
""")
_MORE_WORDS = 3
_ALIKE_ON_A_SCAN = 0.88


class Nature(StrEnum):
    """All but the public documents are our own, and fictional."""

    PUBLIC = "public"
    SPECIMEN = "specimen"
    GENERATED = "generated"


@dataclass(frozen=True)
class Label:
    """`senders` are the accepted spellings. `origin` is where it was published. `line` is all of the label."""

    path: Path
    date: dt.date | None
    senders: tuple[str, ...]
    kind: str
    title_words: tuple[tuple[str, ...], ...]
    language: str
    has_text: bool
    family: str
    origin: str
    line: dict[str, object]

    @property
    def nature(self) -> Nature:
        return {"fictional": Nature.GENERATED, "specimen": Nature.SPECIMEN}.get(self.origin, Nature.PUBLIC)

    @property
    def fold(self) -> int:
        """All documents of a family are held out together."""
        return zlib.crc32(self.family.encode()) % FOLDS

    def accepts_sender(self, answer: str | None) -> bool:
        """An answer may say up to three words more than the label and, on a scan, have one slip in ten letters."""
        if not answer or not self.senders:
            return not answer and not self.senders
        given = spoken(answer)
        for wanted in map(spoken, self.senders):
            within = f" {' '.join(wanted)} " in f" {' '.join(given)} " and len(given) <= len(wanted) + _MORE_WORDS
            one, other = "".join(given), "".join(wanted)
            if within or one == other or (not self.has_text and _alike(one, other)):
                return True
        return False

    def spells_sender(self, answer: str) -> bool:
        """Whether it is one of the accepted spellings, no more and no less."""
        return "".join(spoken(answer)) in {"".join(spoken(sender)) for sender in self.senders}

    def accepts_title(self, title: str | None) -> bool:
        """It must hold one alternative of each group of words."""
        given = "".join(spoken(title or ""))
        return all(any("".join(spoken(word)) in given for word in group) for group in self.title_words)


def labels_in(folders: Iterable[Path]) -> list[Label]:
    labels = [
        _label(folder, json.loads(line))
        for folder in folders
        for line in (folder / "labels.jsonl").read_text("utf-8").splitlines()
        if line.strip()
    ]
    # One sender's documents are one family, whatever their layouts.
    real = [label for label in labels if label.senders and label.nature is Nature.PUBLIC]
    by_sender = {tuple(spoken(label.senders[0])): label.family for label in real}
    joined = {label.family: by_sender[tuple(spoken(label.senders[0]))] for label in real}
    return [replace(label, family=joined.get(label.family, label.family)) for label in labels]


def spoken(text: str) -> list[str]:
    return [word for word in words_of(text.replace(".", "")) if word not in _UNSPOKEN]


def _alike(one: str, other: str) -> bool:
    return abs(len(one) - len(other)) < 9 and SequenceMatcher(None, one, other).ratio() >= _ALIKE_ON_A_SCAN


def _label(folder: Path, line: dict) -> Label:
    return Label(
        folder / line["file"],
        dt.date.fromisoformat(line["date"]) if line["date"] else None,
        tuple(line["sender"] or ()),
        line["kind"],
        tuple(map(tuple, line.get("title_words") or ())),
        line.get("language", ""),
        line.get("text_layer", True),
        line.get("family", line["file"]),
        line.get("source", "").partition(":")[0],
        line,
    )
