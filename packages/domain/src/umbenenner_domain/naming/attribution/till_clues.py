"""The shop on a till receipt."""

from collections.abc import Iterator

from umbenenner_domain.naming.attribution import rules
from umbenenner_domain.naming.attribution.rules import Clue
from umbenenner_domain.naming.page.addresses import ADDRESS, DETAILS, sorts_of
from umbenenner_domain.naming.page.layout import PRICE, Line, Sheet
from umbenenner_domain.naming.page.names import Name, name_at
from umbenenner_domain.naming.vocabulary.addresses import BANKS
from umbenenner_domain.naming.words import words_of

_HEAD_LINES = 14
_SHORTEST_NAME = 3


def till_clues(sheet: Sheet) -> Iterator[Clue]:
    """The shop stands above its address, or has a legal form. Anything else up there may be a slogan or a note."""
    head: list[tuple[Name, Line]] = []
    detailed = priced = False
    end = None
    for line in sheet.lines:
        priced = (
            priced or line.index >= _HEAD_LINES or any(PRICE.search(cell.text) for cell in (line, *sheet.row(line)))
        )
        named = name_at(sheet, line) if line is not end else None
        if named:
            name, end = named
            if not priced and (name.legal or (not detailed and len(name.text) >= _SHORTEST_NAME)):
                head.append((name, line))
            elif name.legal and not BANKS.first(words_of(name.text)):
                yield Clue(name, rules.FOOTER, line)
        elif not priced and any(sort in ADDRESS or sort in DETAILS for sort in sorts_of(line)):
            detailed = True
    if not head:
        return
    best, line = max(head, key=lambda named: (*named[0].rank(), sheet.is_large(named[1])))
    yield Clue(best, rules.TILL_HEAD, line)
    if detailed:
        yield Clue(best, rules.DETAILS, line)
    for name, line in head:
        if name is not best:
            yield Clue(name, rules.TILL_RIVAL if name.rank() == best.rank() and not best.legal else rules.TOP, line)
        if name.proper and sheet.is_large(line):
            yield Clue(name, rules.LARGE, line)
