"""Tell who a document is addressed to."""

from typing import NamedTuple

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.page.addresses import Sort, sorts_of
from umbenenner_domain.naming.page.layout import Line, Sheet
from umbenenner_domain.naming.page.parties import Party
from umbenenner_domain.senders.likeness import related
from umbenenner_domain.senders.spelling import name_words
from umbenenner_domain.vocabulary.parties import Side
from umbenenner_domain.words import words_of

# Envelope windows lie between these shares of the page's height, in DIN, Swiss, French, UK and US formats alike.
WINDOW = (0.115, 0.42)
_RETURN_LINE_REACH, _SAME_MARGIN = 9, 3  # ems
_LETTERHEAD_CONTRAST = 1.35
_ACCOUNT_PAPERS = (Kind.STATEMENT, Kind.PAYSLIP, Kind.NOTICE, Kind.CONTRACT, Kind.CERTIFICATE, Kind.LETTER)


class Addressing(NamedTuple):
    """`sure` are marked as recipients. `likely` only stands where a recipient would."""

    sure: list[Party]
    likely: Party | None
    return_line: Party | None

    def parties(self) -> list[Party]:
        return [*self.sure, self.likely] if self.likely else self.sure

    def lines(self) -> set[Line]:
        return {line for party in self.parties() for line in party.lines}

    def name(self) -> str | None:
        return next((party.name.text for party in self.parties() if party.name), None)


def side_on(kind: Kind, side: Side | None, from_buyer: bool) -> Side | None:
    """Reduce a label to sender, recipient, payee or third party."""
    if side is Side.HOLDER:
        return Side.RECIPIENT if kind in _ACCOUNT_PAPERS else Side.PAYEE
    if side is Side.PAYER:
        return Side.SENDER if from_buyer or kind is Kind.PAYSLIP else Side.RECIPIENT
    if side is Side.SELLER:
        return Side.RECIPIENT if from_buyer else Side.SENDER
    if side is Side.BUYER:
        return Side.PAYEE if from_buyer else Side.RECIPIENT
    return side


def addressing_of(sheet: Sheet, parties: list[Party]) -> Addressing:
    """`parties` have been through `side_on`."""
    head = [
        party for party in parties if party.line.y < WINDOW[1] and party.side in (None, Side.RECIPIENT, Side.SENDER)
    ]
    blocks = [party for party in head if not party.one_line and party.name and party.side is not Side.SENDER]
    pairs = [(line, block) for line in head if line.one_line for block in blocks if _returns(line, block)]
    return_line, under_it = min(pairs, key=lambda pair: pair[1].line.top - pair[0].line.top, default=(None, None))
    sure = [
        party
        for party in parties
        if party.side is Side.RECIPIENT
        or party is under_it
        or (party.side is None and party.line.y < WINDOW[1] and (party.addressed or _is_greeted(sheet, party)))
    ]
    if any(len(party.lines) > 1 for party in sure):
        return Addressing(sure, None, return_line)
    # With a tax number under it, an address is the recipient's only if another stands above it.
    plain = [block for block in blocks if fits_the_window(block) and (not block.detailed or block is not parties[0])]
    likely = _likely_recipient(plain, blocks)
    if not likely and not sure and len(blocks) == 1 and _opens_a_bare_letter(sheet, blocks[0], parties):
        likely = blocks[0]
    return Addressing(sure, likely, return_line)


def _opens_a_bare_letter(sheet: Sheet, block: Party, parties: list[Party]) -> bool:
    """The only address on top, with no phone and named nowhere else, while someone else signs or fills the footer."""
    if block.name is None or block.detailed or _stands_out(block) or len(block.lines) < 2:
        return False
    named_once = " ".join(sheet.words).count(" ".join(words_of(block.name.text))) == 1
    in_foot = any(party.name and party.side is None and sheet.in_foot(party.line) for party in parties)
    return named_once and (in_foot or (sheet.greeting is not None and sheet.closing is not None))


def _likely_recipient(plain: list[Party], blocks: list[Party]) -> Party | None:
    """A sender's address comes first. Of two that stand side by side, either could be the recipient's."""
    for block in plain:
        if any(other.lines[-1].middle < block.line.middle for other in blocks):
            return block
    return plain[0] if len(plain) == 1 else None


def fits_the_window(block: Party) -> bool:
    """Whether an address looks like one that shows through an envelope."""
    plain = len(block.lines) > 1 and not block.one_line and not _stands_out(block)
    # A customer's VAT id may stand under the address, but not a phone number.
    plain = plain and not (block.detailed and any(Sort.CONTACT in sorts_of(line) for line in block.lines))
    return plain and WINDOW[0] < block.line.y < WINDOW[1]


def _stands_out(block: Party) -> bool:
    """A letterhead sets its name larger than its address. Nobody does so for a recipient."""
    return block.line.size > _LETTERHEAD_CONTRAST * block.lines[-1].size


def _returns(line: Party, block: Party) -> bool:
    """Whether a one-line address stands over an address block, as a return line does."""
    top = block.lines[0]
    close = 0 < top.top - line.line.top < _RETURN_LINE_REACH * top.size
    if not close or abs(top.left - line.line.left) > _SAME_MARGIN * top.size or line.addressed:
        return False
    if line.name and block.name and related(name_words(line.name.text), name_words(block.name.text)):
        return False
    return line.side is not Side.RECIPIENT and line.line.size <= 1.25 * top.size


def _is_greeted(sheet: Sheet, party: Party) -> bool:
    if sheet.greeting is None or party.name is None or party.name.organisation or party.detailed:
        return False
    words = words_of(party.name.text)
    return words[-1] in sheet.greeting.words[1:6] or words[:1] == sheet.greeting.words[-1:]
