"""What a sender can be recognised by next time. Whatever may be the customer's or a third party's is left out."""

import re
from collections.abc import Iterator

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.attribution.cast import Cast
from umbenenner_domain.naming.attribution.contenders import Contender
from umbenenner_domain.naming.attribution.ranking import Shortlist
from umbenenner_domain.naming.attribution.signs import Sign
from umbenenner_domain.naming.attribution.third_parties import third_party_lines
from umbenenner_domain.naming.date_formats import dates_in
from umbenenner_domain.naming.page.addresses import is_address_line
from umbenenner_domain.naming.page.layout import Line, Sheet
from umbenenner_domain.naming.page.names import leading_name
from umbenenner_domain.naming.page.recipients import WINDOW
from umbenenner_domain.senders.knowledge import Identifier, IdentifierKind, Knowledge
from umbenenner_domain.senders.owner import is_owners_id
from umbenenner_domain.senders.spelling import name_words
from umbenenner_domain.vocabulary.addresses import CUSTOMER_NUMBERS, CUSTOMERS_OWN, DEBITS_AND_REFUNDS, IBAN_LENGTHS

_CODE = re.compile(r"[A-Z]{2}[ -]?\d")
_VAT_ID = re.compile(
    r"\b(?:DE(?: ?\d){9}|ATU(?: ?\d){8}|CHE[- ]?\d{3}[. ]?\d{3}[. ]?\d{3}|FR ?[\dA-Z]{2}(?: ?\d){9}"
    r"|NL ?[\d.]{9,11} ?B ?\d\d"
    r"|(?:GB|EE|PT|EL)(?: ?\d){9}|BE ?[01](?:[ .]?\d){9}|(?:LU|DK|FI|HU)(?: ?\d){8}|IT(?: ?\d){11}|PL(?: ?\d){10}"
    r"|IE ?\d{7}[A-Z]{1,2}|ES ?[A-Z]\d{7}[\dA-Z]|SE ?\d{12})(?! ?\d|\w)"
)
_CREDITOR_ID = re.compile(r"\b(?:DE ?\d\d ?[A-Z]{3}(?: ?\d){11}|[A-Z]{2}\d\d ?ZZZ ?[\dA-Z]{6,28})\b")
_IBAN = re.compile(r"\b([A-Z]{2}) ?\d\d(?: ?[\dA-Z]){11,30}")
_CUSTOMER_NUMBER = re.compile(r"[a-z]{0,3}\d{5,20}[a-z]?")
_CUSTOMERS_ACCOUNT = (Kind.STATEMENT, Kind.PAYSLIP, Kind.CREDIT_NOTE, Kind.RECEIPT)
_HEADS_THE_PAGE = (Sign.TILL_HEAD, Sign.TOP, Sign.LABELLED, Sign.HEAD_ADDRESS)
_LIKELY = 0.8
_GRID = 8
_SMALL_PRINT = 0.86
_LETTERHEAD_LINES, _SHORTEST_LETTERHEAD = 4, 16


def identifiers_of(cast: Cast, shortlist: Shortlist, knowledge: Knowledge) -> frozenset[Identifier]:
    third, third_names = third_party_lines(cast, shortlist)
    theirs = cast.recipients_lines | third
    recipients = [party.name.text for party in cast.addressing.parties() if party.name]
    others = [name_words(name) for name in (*recipients, *third_names, *knowledge.owner_names)]
    found = {*_letterheads(cast, theirs), *_codes(cast, theirs)}
    for domain in cast.domains:
        if not domain.is_shared() and domain.line not in third and not any(map(domain.spells, others)):
            found.add(Identifier(IdentifierKind.DOMAIN, domain.host))
    found = {identifier for identifier in found if not is_owners_id(identifier, knowledge)}
    if not found and shortlist.contenders:
        found |= _name_in_its_place(shortlist.contenders[0], shortlist.chances[0], cast.paper.till)
    return frozenset(found or _customer_numbers(cast.paper.front))


def _codes(cast: Cast, theirs: set[Line]) -> Iterator[Identifier]:
    # A direct debit or a refund prints the customer's account, often without saying so on the same line.
    pays_sender = cast.heading.kind not in _CUSTOMERS_ACCOUNT and DEBITS_AND_REFUNDS.isdisjoint(cast.paper.words)
    for sheet in cast.paper.sheets:
        coded = [line for line in sheet.lines if _CODE.search(line.text) and line not in theirs]
        for line in coded:
            yield from (_identifier(IdentifierKind.CREDITOR_ID, text) for text in _CREDITOR_ID.findall(line.text))
        own = [line for line in coded if not _is_customers(sheet, line)]
        yield from _vat_ids(sheet, own)
        yield from (iban for line in own if pays_sender or line.y > _SMALL_PRINT for iban in _ibans(line))


def _name_in_its_place(best: Contender, chance: float, till: bool) -> frozenset[Identifier]:
    """The letterhead of a page that has nothing else: the best name, with where on the page it stands.

    A doubtful name with an address is left out, as it may be the recipient's, which other senders print there too.
    """
    line = next((best.signs[sign] for sign in _HEADS_THE_PAGE if sign in best.signs), None)
    addressed = Sign.HEAD_ADDRESS in best.signs or Sign.LONE_ADDRESS in best.signs
    if line is None or Sign.RECIPIENT in best.signs or (addressed and chance < _LIKELY):
        return frozenset()
    left, top, _, _ = line.evidence("").box
    place = "till" if till else f"{int(left * _GRID)},{int(top * _GRID)}"
    return frozenset({Identifier(IdentifierKind.LETTERHEAD, f"{''.join(best.words)}@{place}")})


def _customer_numbers(sheet: Sheet) -> Iterator[Identifier]:
    """The last resort, where the letterhead is a picture. With its label and place, as others may quote it."""
    for line in filter(sheet.in_head, sheet.lines):
        if hit := CUSTOMER_NUMBERS.at(line.words):
            beside = next((other for other in sheet.row(line) if other.left > line.left), None)
            fields = (line.words[hit.end :], *(other.words for other in (beside, sheet.below(line)) if other))
            if number := next(filter(_CUSTOMER_NUMBER.fullmatch, map("".join, fields)), None):
                label, column = "".join(line.words[: hit.end]), int(line.evidence("").box[0] * _GRID)
                yield Identifier(IdentifierKind.CUSTOMER_NUMBER, f"{label}:{number}@{column}")


def _identifier(kind: IdentifierKind, text: str) -> Identifier:
    return Identifier(kind, "".join(filter(str.isalnum, text)))


def _is_customers(sheet: Sheet, line: Line) -> bool:
    around = (line, sheet.left_of(line), sheet.above(line))
    return any(other and not CUSTOMERS_OWN.isdisjoint(other.words) for other in around)


def _vat_ids(sheet: Sheet, lines: list[Line]) -> set[Identifier]:
    """Of two different ones, one is the customer's: trust only the footer's then."""
    found = [(_identifier(IdentifierKind.VAT_ID, text), line) for line in lines for text in _VAT_ID.findall(line.text)]
    for kept in ({vat_id for vat_id, _ in found}, {vat_id for vat_id, line in found if sheet.in_foot(line)}):
        if len(kept) == 1:
            return kept
    return set()


def _ibans(line: Line) -> Iterator[Identifier]:
    for match in _IBAN.finditer(line.text):
        iban = match[0].replace(" ", "")[: IBAN_LENGTHS.get(match[1])]
        if int("".join(str(int(letter, 36)) for letter in iban[4:] + iban[:4])) % 97 == 1:
            yield Identifier(IdentifierKind.IBAN, iban)


def _letterheads(cast: Cast, theirs: set[Line]) -> Iterator[Identifier]:
    """The return line, and the names and addresses at the very top."""
    paper, parties, addressing = cast.paper, cast.parties, cast.addressing
    top = paper.front.lines[:_LETTERHEAD_LINES]
    steady = [line for line in top if (paper.till or line.y < WINDOW[0]) and line not in theirs and _is_steady(line)]
    steady = [line for line in steady if cast.framing.isdisjoint(line.words)]
    groups = [steady] if any(map(is_address_line, steady)) or len(steady) > 1 else []
    if addressing.return_line and addressing.return_line.line not in theirs:
        groups.append(addressing.return_line.lines)
    in_foot = (party for party in parties if party.name and party.side is None and party.line.y > _SMALL_PRINT)
    if not groups and (party := next(in_foot, None)) and party.line not in theirs:
        groups.append(party.lines[:2])
    for lines in groups:
        text = "".join(word for line in sorted(lines, key=lambda line: line.words) for word in line.words)
        if len(text) >= _SHORTEST_LETTERHEAD:
            yield Identifier(IdentifierKind.LETTERHEAD, text[:120])


def _is_steady(line: Line) -> bool:
    return not dates_in(line.text, line.words) and (is_address_line(line) or leading_name(line.text) is not None)
