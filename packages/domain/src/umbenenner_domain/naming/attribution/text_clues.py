"""Names in running text, for documents that have no letterhead or keep it in a picture."""

import re
from collections.abc import Iterator

from umbenenner_domain.naming.attribution.signs import Clue, Sign
from umbenenner_domain.naming.page.layout import Line, Sheet
from umbenenner_domain.naming.page.names import leading_name, name_in
from umbenenner_domain.vocabulary.parties import CONTRACT_OPENINGS, SELF_REFERENCES
from umbenenner_domain.words import after_words

_ARTICLES = re.compile(r"^(?:(?:[Dd](?:er|ie|em|en|as|es)|[Tt]he|Firma|Herrn?|Frau) )+")
_FIGURES = re.compile(r"^[\W\d]+")
_CAPITALISED = re.compile(r"[^\s!,|]+(?: (?:(?:and|und|of) )?[A-ZÄÖÜ&][^\s!,|]*)*(?:, Inc)?")


def self_references(sheet: Sheet) -> Iterator[Clue]:
    """As in "Thank you for shopping at Beispiel", and the first party to a contract."""
    for line in sheet.lines:
        if hit := SELF_REFERENCES.first(line.words):
            rest = _after_words(line.text, hit.end)
            if not rest and (below := sheet.below(line)):
                rest, line = below.text, below
            match = _CAPITALISED.match(rest)
            name = name_in(match[0].rstrip(".")) if match and not match[0].islower() else None
            if name:
                yield Clue(name, Sign.SPEAKS, line)
        elif line.words and line.words[0] in CONTRACT_OPENINGS and sheet.in_head(line):
            yield from _first_party(sheet, line)


def _first_party(sheet: Sheet, line: Line) -> Iterator[Clue]:
    rest = _after_words(line.text, 1)
    if not rest and (below := sheet.below(line, 4) or sheet.below(line, 8)):
        rest, line = below.text, below
    if name := leading_name(_ARTICLES.sub("", rest)):
        yield Clue(name, Sign.FIRST_PARTY, line)


def _after_words(text: str, count: int) -> str:
    """And after the year of a copyright."""
    return _FIGURES.sub("", after_words(text, count))
