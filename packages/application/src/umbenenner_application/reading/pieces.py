"""What a source gives: one piece for each document in it."""

from dataclasses import dataclass, field

from umbenenner_application.reading.ports import Examination
from umbenenner_domain.reasons import Reason


@dataclass(frozen=True, slots=True)
class Piece:
    """One document, read and named. `content` is its PDF, and None where that is the source itself.

    `member` counts the PDFs that were unpacked from the source, from 1; it is 0 where the source is a PDF.
    `pages` and `left_out` are page numbers in that PDF, and no `pages` are all of them. `cuts` are the first pages of
    further documents that are proposed. `companion` is the XML that is filed beside it. A `final` piece
    has nothing that a model could name better.
    """

    examination: Examination
    content: bytes | None = field(default=None, repr=False)
    pages: tuple[int, ...] = ()
    cuts: tuple[int, ...] = ()
    left_out: tuple[int, ...] = ()
    companion: bytes | None = field(default=None, repr=False)
    member: int = 0
    final: bool = False
    doubts: tuple[Reason, ...] = ()  # about its pages, whatever its name

    @property
    def page_numbers(self) -> tuple[int, ...]:
        return self.pages or tuple(range(1, self.examination.reading.page_count + 1))

    @property
    def contradictions(self) -> tuple[Reason, ...]:
        """Between its pages and its XML."""
        examination = self.examination
        if examination.reading.einvoice is None:
            return ()
        from umbenenner_domain.naming.figures.contradiction import contradiction_in  # few runs need to load it

        doubt = contradiction_in(examination.reading, examination.naming.fields.kind, examination.text)
        return (doubt,) if doubt else ()


Pieces = tuple[Piece, ...]
