"""A sketch as the parts of naming take it. A text that begins with `*` is bold, and one with `¤` is a logo's."""

from dataclasses import replace

from naming_sketch import BODY, page

from umbenenner_domain.naming.page.layout import Sheet
from umbenenner_domain.naming.page.paper import Paper
from umbenenner_domain.naming.titling.kinds import Heading
from umbenenner_domain.naming.titling.subjects import subject_of
from umbenenner_domain.reading import Origin, Reading
from umbenenner_domain.vocabulary.kinds import HEADINGS

# Enough text, low on the page, to make ten points the usual size and the page no till receipt.
TEXT = f"57,620 {BODY} // {BODY}"


def page_of(sketch, number=1, **looks):
    plain = page(sketch, number, **looks)
    return replace(plain, spans=tuple(map(_marked, plain.spans)))


def _marked(span):
    mark = {"*": {"bold": True}, "¤": {"origin": Origin.LOGO}}.get(span.text[:1])
    return span._replace(text=span.text[1:], **mark) if mark else span


def sheet_of(sketch, **looks):
    return Sheet(page_of(sketch, **looks))


def paper_of(*sketches, about=None, **looks):
    """`about` are the PDF's metadata."""
    pages = [page_of(sketch, number, **looks) for number, sketch in enumerate(sketches, 1)]
    return Paper(Reading(tuple(pages), len(pages), **about or {}), pages)


def heading_on(paper, kind, start=None):
    """On the line that begins with `start`, whatever the weights would choose."""
    line = start and line_of(paper.front, start)
    hit = line and HEADINGS.first(line.words)
    return Heading(kind, line, line.words[hit.start : hit.end] if hit else (), subject_of(paper.front))


def line_of(sheet, start):
    return next(line for line in sheet.lines if line.text.startswith(start))


def texts(lines):
    return [line.text for line in lines]
