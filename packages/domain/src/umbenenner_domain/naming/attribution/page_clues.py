"""Gather the names on the pages, each with the sign that its place gives."""

from collections.abc import Iterator

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.attribution.signs import Clue, Sign
from umbenenner_domain.naming.page.addresses import ACCOUNT, DETAILS, Sort, is_address_line, pieces_of, sorts_of
from umbenenner_domain.naming.page.layout import PRICE, Line, Sheet
from umbenenner_domain.naming.page.names import Name, leading_name, name_at, name_in, name_of
from umbenenner_domain.naming.page.paper import Paper
from umbenenner_domain.naming.page.parties import Party
from umbenenner_domain.naming.page.recipients import WINDOW, Addressing, fits_the_window
from umbenenner_domain.naming.titling.kinds import Heading
from umbenenner_domain.vocabulary.addresses import BANK_DETAILS, BANKS
from umbenenner_domain.vocabulary.kinds import HEADINGS, POSSESSIVES
from umbenenner_domain.vocabulary.parties import AUTHORITIES, JOB_TITLES, SOLD_BY, Side
from umbenenner_domain.words import words_of

_LETTERHEAD = 0.16
_LOWEST_LETTERHEAD = 0.3
_DISPLAY_TYPE = 10.5 / 842
_BOTTOM = 0.88
_LONGEST_PLAIN_FOOTER = 5
_SIGNATURE_LINES, _SIGNATURE_REACH = 4, 7
_LAST_LINES = 15
_BY_SIDE = {Side.SENDER: Sign.LABELLED, Side.PAYEE: Sign.PAYEE, Side.THIRD: Sign.THIRD_PARTY}


def page_clues(paper: Paper, heading: Heading, parties: list[Party], addressing: Addressing) -> Iterator[Clue]:
    front = paper.front
    recipients = addressing.lines()
    others = {line for party in parties if party.side is Side.THIRD for line in party.lines}
    for party in parties:
        yield from _of_party(front, party, addressing, heading.kind)
    windows = {
        line
        for party in parties
        if party.side is None and fits_the_window(party) and not party.detailed
        for line in party.lines
    }
    nameless = {line for party in parties if party.name is None for line in party.lines if is_address_line(line)}
    yield from _letterhead(front, heading, recipients | others | nameless | (set() if recipients else windows))
    for sheet in paper.sheets:
        yield from _footer(sheet, heading.kind, recipients | others)
        yield from _signature(sheet)
        yield from _signed_for(sheet)


def _of_party(sheet: Sheet, party: Party, addressing: Addressing, kind: Kind) -> Iterator[Clue]:
    name, line = party.name, party.line
    if name is None:
        return
    if any(party is recipient for recipient in addressing.parties()):
        yield Clue(name, Sign.IN_WINDOW if party is addressing.likely else Sign.RECIPIENT, line)
        return
    if party is addressing.return_line:
        yield Clue(name, Sign.RETURN_LINE, line)
    elif party.side:
        yield Clue(name, _BY_SIDE[party.side], line)
        if party.side is Side.SENDER and any(other and SOLD_BY.at(other.words) for other in (line, sheet.above(line))):
            yield Clue(name, Sign.SELLS, line)
    elif _is_bank_connection(sheet, line, name, kind) and not _opens_the_footer(sheet, party):
        return
    elif line.y < WINDOW[1] and sheet.in_head(line):
        yield Clue(name, Sign.HEAD_ADDRESS if addressing.parties() or party.detailed else Sign.LONE_ADDRESS, line)
    else:
        in_foot = sheet.in_foot(line) and not _is_beside_a_price(sheet, line)
        yield Clue(name, Sign.FOOTER if in_foot else Sign.ELSEWHERE, line)
    if party.detailed and party.side is not Side.THIRD:
        yield Clue(name, Sign.DETAILS, line)


def _letterhead(sheet: Sheet, heading: Heading, excluded: set[Line]) -> Iterator[Clue]:
    """The best name in the top strip of the page, and all that are large there."""
    found: list[tuple[Name, Line]] = []
    skipped = {*excluded, *heading.further_lines(sheet)}
    for line in sheet.lines:
        if line.y > (_LETTERHEAD if found else _LOWEST_LETTERHEAD) or not sheet.in_head(line):
            break
        if line in skipped or line.prose or (heading.subject and line is heading.subject.line):
            continue
        name, end = name_at(sheet, line) or (_beside_the_heading(line, heading), line)
        large = sheet.is_large(line)
        if name and (name.proper or name.legal or large) and not _is_a_value(sheet, line):
            skipped.update(other for other in sheet.column(line, 1, 2) if other.index <= end.index)
            if name.organisation or large or line.y < _LETTERHEAD:
                found.append((name, line))
    for name, line in found:
        logo = line.ocr and not sheet.lines[-1].ocr
        # The large line on a paper of no known kind is more often its title than its author.
        large = _is_display_type(sheet, line) and (
            name.organisation or heading.kind is not Kind.OTHER or " " not in name.text
        )
        yield Clue(name, Sign.LARGE if large or logo else Sign.ELSEWHERE, line)
    if found:
        name, line = max(found, key=lambda named: (named[0].organisation + sheet.is_large(named[1]), -named[1].index))
        yield Clue(name, Sign.TOP, line)
        # Reports and contracts are headed by whoever they are about.
        if name.organisation and _is_display_type(sheet, line) and heading.kind not in (Kind.OTHER, Kind.CONTRACT):
            yield Clue(name, Sign.MASTHEAD, line)
        if heading.kind is Kind.NOTICE and AUTHORITIES.first(words_of(name.text)):
            yield Clue(name, Sign.AUTHORITY, line)
        under = [other for other in sheet.column(line, 1, 3, 3) if other not in excluded and not other.prose]
        if any(sort in DETAILS for other in (line, *under) for sort in sorts_of(other)):
            yield Clue(name, Sign.DETAILS, line)


def _is_display_type(sheet: Sheet, line: Line) -> bool:
    """On a page of small print, ordinary type is larger than the body as well."""
    return sheet.is_large(line) and line.size >= _DISPLAY_TYPE * max(sheet.page.width, sheet.page.height)


def _beside_the_heading(line: Line, heading: Heading) -> Name | None:
    """As in "Beispiel Cloud Services Invoice"."""
    if heading.kind not in (Kind.INVOICE, Kind.RECEIPT, Kind.STATEMENT):
        return None
    tokens = line.text.split()
    count = len(heading.term)
    if line is not heading.line or line.words[0] in POSSESSIVES:
        return None
    if len(tokens) < count + 2 or words_of(" ".join(tokens[-count:])) != heading.term:
        return None
    name = name_in(" ".join(tokens[:-count]))
    return name if name and not HEADINGS.first(words_of(name.text)) else None


def _is_a_value(sheet: Sheet, line: Line) -> bool:
    left = sheet.left_of(line)
    return left is not None and left.text.endswith(":") and not sheet.is_large(line)


def _footer(sheet: Sheet, kind: Kind, excluded: set[Line]) -> Iterator[Clue]:
    for line in reversed(sheet.lines):
        if not sheet.in_foot(line):
            break
        if len(line.words) > _LONGEST_PLAIN_FOOTER and line.text[0].islower():
            continue
        pieces = pieces_of(line.text)
        names = [name for piece in pieces[:3] if (name := name_of(piece))]
        if not names or line in excluded:
            continue
        name = max(names, key=Name.rank)
        has_contact = name is names[0] and len(pieces) > 1 and pieces[1].sort is Sort.CONTACT
        if not (name.organisation or has_contact) or _is_beside_a_price(sheet, line):
            continue
        around = (line, *sheet.column(line, 1, 2))
        detailed = any(sort in DETAILS for other in around for sort in sorts_of(other))
        if _is_bank_connection(sheet, line, name, kind) or _follows_a_label(sheet, line):
            continue
        small_print = line.y > _BOTTOM or detailed
        if (name.legal and small_print) or (name.organisation and name.proper and line.y > _BOTTOM and not line.prose):
            yield Clue(name, Sign.FOOTER, line)
            if detailed:
                yield Clue(name, Sign.DETAILS, line)
        elif has_contact:
            yield Clue(name, Sign.FOOTER, line)


def _opens_the_footer(sheet: Sheet, party: Party) -> bool:
    """A footer begins with the sender's own address, even if that is a bank's."""
    return party.line.y > _BOTTOM and not sheet.left_of(party.line) and not _follows_a_label(sheet, party.line)


def _follows_a_label(sheet: Sheet, line: Line) -> bool:
    above = sheet.above(line)
    return above is not None and above.text.endswith(":")


def _is_beside_a_price(sheet: Sheet, line: Line) -> bool:
    return any(PRICE.search(other.text) and len(other.words) < 5 for other in sheet.row(line))


def _is_bank_connection(sheet: Sheet, line: Line, name: Name, kind: Kind) -> bool:
    """A bank with account details beside it is where the sender banks. On a statement it is the sender."""
    if kind is Kind.STATEMENT or line.y < WINDOW[0] or not BANKS.first(words_of(name.text)):
        return False
    around = (line, *sheet.column(line, -1, 1), *sheet.column(line, 1, 2), *sheet.row(line)[:3])
    return any(not BANK_DETAILS.isdisjoint(other.words) or ACCOUNT.search(other.text) for other in around)


def _signature(sheet: Sheet) -> Iterator[Clue]:
    if sheet.closing is None:
        return
    signed = False
    for line in sheet.column(sheet.closing, 1, _SIGNATURE_LINES, _SIGNATURE_REACH):
        if line.prose or line.words[:1] in (("anlage",), ("anlagen",), ("ps",)) or line.y > _BOTTOM + 0.04:
            break
        name = leading_name(line.text.removeprefix("gez. "))
        if name and name.organisation:
            yield Clue(name, Sign.SIGNS_OFF, line)
        elif name and name.proper and not signed:
            signed = True
            yield Clue(name, Sign.SIGNER, line)


def _signed_for(sheet: Sheet) -> Iterator[Clue]:
    """As in "For Beispiel Traders" over the place for a signature, at the end of the text."""
    for line in sheet.lines[-_LAST_LINES:]:
        if line.words[:1] == ("for",) and not line.prose and (name := leading_name(line.text)) and name.proper:
            signer = sheet.below(line, _SIGNATURE_REACH)
            if name.organisation or (signer and JOB_TITLES.first(signer.words)):
                yield Clue(name, Sign.SIGNS_OFF, line)
