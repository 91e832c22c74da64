"""What a listed file can turn out to be. Each outcome has the `source` as it was seen."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from umbenenner_application.errors import DocumentFault
from umbenenner_application.filing.locator import Whereabouts
from umbenenner_application.history.records import Document, Source
from umbenenner_application.reading.pieces import Pieces


@dataclass(frozen=True, slots=True)
class Waiting:
    """Not whole yet, or held by another program. The source has the reason."""

    source: Source


@dataclass(frozen=True, slots=True)
class Unreadable:
    source: Source
    fault: DocumentFault


@dataclass(frozen=True, slots=True)
class Known:
    """A source that was dealt with, and at most touched since."""

    source: Source
    copy: Whereabouts | None = None


@dataclass(frozen=True, slots=True)
class FiledItself:
    """No source, but a filed PDF that lies among them, perhaps under a name of the user's choice."""

    source: Source
    copy: Whereabouts


@dataclass(frozen=True, slots=True)
class Duplicate:
    """`copies` are the documents that the target has of these bytes."""

    source: Source
    copies: tuple[Whereabouts, ...]


@dataclass(frozen=True, slots=True)
class Twin:
    """It has the bytes of an earlier file of this run, and shares that one's fate."""

    source: Source


@dataclass(frozen=True, slots=True)
class New:
    """Bytes that the target lacks, or some documents of. `formers` had them once, newest first.

    What the user chose for those still holds. A `trace` shows that another history has taken this very source.
    `companion` is the XML that arrived beside this PDF, and is filed with it.
    """

    source: Source
    content: bytes = field(repr=False)
    formers: tuple[Whereabouts, ...] = ()
    trace: Path | None = None
    companion: Source | None = None

    def parts(self) -> list[Document]:
        """How this PDF is cut, while the target has a part of it. Other cuts would file some pages twice."""
        if not any(former.intact for former in self.formers):
            return []
        known = [former.document for former in sorted(self.formers, key=lambda former: not former.intact)]
        if any(document.member or not document.pages for document in known):
            return []
        parts, pages = [], {page for document in known for page in document.pages or ()}
        taken: set[int] = set()
        for document in (document for document in known if not document.is_whole):
            if taken.isdisjoint(document.pages or ()):
                parts.append(document)
                taken.update(document.pages or (), document.left_out)
        return sorted(parts, key=lambda part: part.pages or ()) if pages <= taken else []


@dataclass(frozen=True, slots=True)
class AlreadyThere:
    """The PDF at `path` has these bytes, or starts with them. The user, another computer or a lost history filed it."""

    source: Source
    content: bytes = field(repr=False)
    path: Path


@dataclass(frozen=True, slots=True)
class Grown:
    """The scanner has added pages to what was filed as `partials`. A whole one that the user has named is first."""

    source: Source
    content: bytes = field(repr=False)
    partials: tuple[Document, ...]


@dataclass(frozen=True, slots=True)
class Again:
    """The filed documents of a source are to be named anew. With `as_filed`, `content` is the PDF of the only one."""

    source: Source
    content: bytes = field(repr=False)
    documents: tuple[Document, ...]
    as_filed: bool


Decided = Waiting | Unreadable | Known | FiledItself | Duplicate | Twin
ToRead = New | AlreadyThere | Grown | Again
Outcome = Decided | ToRead


class Read(NamedTuple):
    outcome: ToRead
    pieces: Pieces


def is_taken_before(outcome: ToRead) -> bool:
    """Then the user has cut, edited or removed whatever the target lacks of it."""
    return isinstance(outcome, New) and outcome.trace is not None
