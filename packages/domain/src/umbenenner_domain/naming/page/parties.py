"""Find the addresses and the labelled names on a page."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from umbenenner_domain.glossary import Hit
from umbenenner_domain.naming.page.addresses import ACCOUNT, ADDRESS, DETAILS, Sort, pieces_of, sorts_of
from umbenenner_domain.naming.page.layout import Line, Sheet
from umbenenner_domain.naming.page.names import Name, leading_name, name_at, name_in
from umbenenner_domain.vocabulary.kinds import HEADINGS
from umbenenner_domain.vocabulary.parties import (
    ATTENTION,
    FORMS_OF_ADDRESS,
    LABEL_LEADS,
    LABEL_TAILS,
    PARTY_LABELS,
    RETURN_NOTES,
    Side,
)
from umbenenner_domain.words import Words, after_words, words_of

_MOST_PARTIES = 20
_LONGEST_LABEL = 8  # words
_FOR_WHOM = (("for",), ("to",), ("fur",), ("an",), ("voor",), ("pour",))
_NAME_LINES, _DETAIL_LINES = 4, 7
_ADDRESS_NUMBER = re.compile(r"(?<![\d:])(?<!\d[.,/])\d{1,6}(?![\d%]|[.,:]\d)")
_POSTCODE_THEN_TOWN = re.compile(r"(?:[A-Z]{1,2} ?-? ?)?\d{4,5} ?[^\W\d]")
_LEADS_TO_A_NAME = frozenset({"von", "durch", "an", "by", "to", "par", "from", "for"})
_LATER_FIELD = re.compile(r"[\d|·•] ([^\W\d]{4,20}): (?=([^:]{1,80}))")
# A role in brackets, dashes or quotes names the party before it.
_AFTERTHOUGHT = ("(", "-", "–", "—", "„", "“", '"')
# In ems.
_BLOCK_REACH, _LABEL_REACH, _ONE_LINE_GAP, _VALUE_GAP = 2.2, 3.2, 3, 16


@dataclass(slots=True)
class Party:
    """A name with its address or label. `line` has the name, and `lines` are all that belong to it.

    `one_line` says that name and address share a line, `detailed` that a phone, a web site or a tax number
    goes with them, and `addressed` that "Herrn" or "Attn" does.
    """

    name: Name | None
    line: Line
    lines: list[Line]
    side: Side | None = None
    one_line: bool = False
    detailed: bool = False
    addressed: bool = False


def parties_on(sheet: Sheet) -> list[Party]:
    """From top to bottom."""
    parties = list(_addresses(sheet))
    holding = {line: party for party in parties for line in party.lines}
    for address in parties:
        address.side = _side_over(sheet, address)
    for line in sheet.lines:
        if (labelled := _labelled(sheet, line)) is None:
            continue
        party = holding.get(labelled.line)
        if party and (party.name is None or labelled.line.index <= party.line.index):
            party.side = labelled.side
            party.name = max(filter(None, (labelled.name, party.name)), key=Name.rank, default=None)
        else:
            parties.append(labelled)
    parties.sort(key=lambda party: party.line.index)
    # Parties are compared in pairs. On a list of addresses, only the first and the last can be the sender.
    del parties[_MOST_PARTIES:-_MOST_PARTIES]
    return parties


def side_of(words: Words) -> Side | None:
    """The side that these words name, if they are a label and nothing else."""
    if not 0 < len(words) <= _LONGEST_LABEL:
        return None
    hit = _label_at(words)
    rest = words[hit.end :] if hit else ()
    return hit.meaning if hit and (LABEL_TAILS.issuperset(rest) or PARTY_LABELS.covers(rest)) else None


@lru_cache(maxsize=8192)
def _label_at(words: Words) -> Hit[Side] | None:
    """Also behind a kind's word, as in "Quotation prepared for"."""
    if hit := PARTY_LABELS.at(words):
        return hit
    heading = HEADINGS.at(words)
    if heading and words[heading.end :] in _FOR_WHOM:
        return Hit(heading.end, len(words), Side.BUYER)
    start = heading.end if heading else len(tuple(takewhile(LABEL_LEADS.__contains__, words)))
    hit = PARTY_LABELS.at(words, start) if start else None
    return hit if hit and hit.end == len(words) and (not heading or hit.end > start + 1) else None


def _side_over(sheet: Sheet, party: Party) -> Side | None:
    """The label over an address block, be it centred in a wide box or a blank line away."""
    top = party.lines[0]
    right = max(line.right for line in party.lines) + _ONE_LINE_GAP * top.size
    for line in sheet.upward(top):
        if top.middle - line.middle > _LABEL_REACH * top.size or party.one_line:
            break
        if line.bottom <= top.middle and line.right > top.left and line.left < right:
            return None if line.text.startswith(_AFTERTHOUGHT) else side_of(line.words)
    return None


def _labelled(sheet: Sheet, line: Line) -> Party | None:
    if not _label_at(line.words):
        return _labelled_further_on(line) if ":" in line.text else None
    label, colon, value = line.text.partition(":")
    side = side_of(line.read(label))
    if side is None and not colon:
        return _labelled_without_a_colon(line)
    # On a receipt pad, a small "von" leads up to the payer.
    if side is None or line.text.startswith(_AFTERTHOUGHT) or (line.text.islower() and not colon):
        return None
    if value.strip():
        name = leading_name(value.strip())
        return Party(name, line, [line], side) if name else None
    right = _value_beside(sheet, line)
    below = None if labels_its_row(sheet, line) else sheet.below(line, _LABEL_REACH)
    if below and ACCOUNT.match(below.text):  # on a payment slip, the account comes before its holder
        below = sheet.below(below)
    if below and (side_of(below.words) or ":" in below.text):
        below = None
    in_a_table = not colon and len(sheet.row(line)) > 3
    for other in (right, below) if colon or not below else (below, right):
        if other and not in_a_table and (found := name_at(sheet, other)):
            return Party(found[0], other, [other], side)
    return None


def _value_beside(sheet: Sheet, label: Line) -> Line | None:
    value = sheet.right_of(label)
    return value if value and value.left - label.right <= _VALUE_GAP * label.size and not side_of(value.words) else None


def labels_its_row(sheet: Sheet, label: Line) -> bool:
    """In a list of fields, the value's address runs on beside an empty place, or beside the next label."""
    value = _value_beside(sheet, label)
    if value is None:
        return False
    below = sheet.below(label, _BLOCK_REACH)
    beside = sheet.right_of(below) if below else sheet.below(value, _BLOCK_REACH)
    is_a_name = below is not None and (name := leading_name(below.text)) is not None and len(name.text.split()) > 1
    return beside is not None and abs(beside.left - value.left) < value.size and not is_a_name and ":" not in value.text


def _labelled_without_a_colon(line: Line) -> Party | None:
    """As in "Verkauft von Beispiel Handel GmbH". One word alone, such as "An" or "Bank", may begin any name."""
    hit = PARTY_LABELS.at(line.words)
    if hit is None or hit.end < 2 or line.words[hit.end - 1] not in _LEADS_TO_A_NAME:
        return None
    name = leading_name(after_words(line.text, hit.end))
    return Party(name, line, [line], hit.meaning) if name and name.proper else None


def _labelled_further_on(line: Line) -> Party | None:
    """As in "Datum: 3. Mai 2024 Aussteller: Beispiel Bau"."""
    for label, value in _LATER_FIELD.findall(line.text):
        if (side := side_of(line.read(label))) and (name := leading_name(value)):
            return Party(name, line, [line], side)
    return None


def _addresses(sheet: Sheet) -> Iterator[Party]:
    taken: set[Line] = set()
    for line in sheet.lines:
        if line in taken or not _could_be_address(line):
            continue
        if line.prose and not sheet.in_foot(line) and RETURN_NOTES.isdisjoint(line.words):
            continue
        sorts = sorts_of(line)
        if not any(sort in ADDRESS for sort in sorts) and not _is_house(sheet, line, sorts):
            continue
        party = _one_line(sheet, line, sorts) or _block(sheet, line, taken)
        taken.update(party.lines)
        yield party


def _could_be_address(line: Line) -> bool:
    """A quick test that spares most lines the slow one."""
    if len(line.words) < 2 or all(map(str.isalpha, line.words)) or not _ADDRESS_NUMBER.search(line.text):
        return False
    return any(word.isalpha() and len(word) > 1 for word in line.words) or line.text[0].isalpha()


def _is_house(sheet: Sheet, line: Line, sorts: list[Sort]) -> bool:
    below = sheet.below(line, _BLOCK_REACH) if sorts[:1] == [Sort.HOUSE] else None
    return below is not None and Sort.TOWN in sorts_of(below) and Sort.STREET not in sorts_of(below)


def _one_line(sheet: Sheet, line: Line, sorts: list[Sort]) -> Party | None:
    """As in "Muster GmbH · Postfach 12 · 12345 Musterstadt"."""
    label, colon, rest = line.text.partition(":")
    text = (
        rest
        if colon and (side_of(words_of(label)) or RETURN_NOTES.intersection(words_of(label)))
        else line.text.removeprefix("Abs. ")
    )
    detailed = any(sort in DETAILS for sort in sorts)
    name = leading_name(text)
    # In "Springfield, IL 62704" the words before the comma are the town.
    is_town = (
        sorts[1:2] == [Sort.TOWN] and not _POSTCODE_THEN_TOWN.match(pieces_of(line.text)[1].text) and len(sorts) < 4
    )
    if name and sorts[0] not in ADDRESS and len(sorts) > 1 and (name.legal or not is_town):
        return Party(name, line, [line], one_line=True, detailed=detailed, addressed=_is_addressed(line))
    left = sheet.left_of(line)
    near = left and line.left - left.right < _ONE_LINE_GAP * line.size and not sheet.below(left)
    if left and near and (name := leading_name(left.text)):
        return Party(name, left, [left, line], one_line=True, detailed=detailed)
    return None


def _block(sheet: Sheet, first: Line, taken: set[Line]) -> Party:
    """The lines around the first line of an address."""
    head: list[Line] = []
    for line in sheet.column(first, -1, _NAME_LINES, _BLOCK_REACH):
        if line in taken or line.prose or side_of(line.words) or not line.aligned_with(head[0] if head else first):
            break
        head.insert(0, line)
    tail = _tail(sheet, first)
    name, line = _best_name(sheet, head) or (None, first)
    addressed = any(map(_is_addressed, head))
    start = head.index(line) if name and not addressed else 0
    lines = [*head[start:], first, *tail]
    addressed = addressed or ((under := sheet.below(lines[-1])) is not None and ATTENTION.at(under.words) is not None)
    sorts = [sort for other in lines for sort in sorts_of(other)]
    one_line = name is None and Sort.TOWN in sorts_of(first) and Sort.STREET in sorts_of(first)
    if one_line:
        return Party(None, first, [first], one_line=True)
    # Some senders, too, name whose attention the mail is for. Their tax number follows.
    addressed = addressed and not (Sort.REGISTER in sorts and line is lines[0] and not _is_addressed(line))
    return Party(name, line, lines, detailed=any(sort in DETAILS for sort in sorts), addressed=addressed)


def _tail(sheet: Sheet, first: Line) -> list[Line]:
    """The rest of the address and the details under it, up to where another party begins."""
    tail: list[Line] = []
    complete = Sort.TOWN in sorts_of(first)
    for line in sheet.column(first, 1, _DETAIL_LINES, _BLOCK_REACH + 0.4):
        sorts = sorts_of(line)
        detail = any(sort in DETAILS for sort in sorts) and Sort.STREET not in sorts
        if line.prose or not line.aligned_with(first) or _is_addressed(line):
            break
        if complete and not detail and (len(line.words) > 3 or name_in(line.text) or Sort.STREET in sorts):
            break
        tail.append(line)
        complete = complete or detail or Sort.TOWN in sorts or len(tail) > 2
    return tail


def _best_name(sheet: Sheet, head: list[Line]) -> tuple[Name, Line] | None:
    found: list[tuple[Name, Line]] = []
    end = None
    for line in head:
        if line is not end and not ATTENTION.at(line.words) and (named := name_at(sheet, line)):
            name, end = named
            found.append((name, line))
    return max(found, key=lambda named: (named[0].legal, sheet.is_large(named[1]), *named[0].rank()), default=None)


def _is_addressed(line: Line) -> bool:
    form = FORMS_OF_ADDRESS.at(line.words)
    if form and line.words[0] == "an" and form.end < len(line.words):
        return not any(map(str.isdigit, line.text))  # "An der Alster 1" is a street
    return bool(form or ATTENTION.at(line.words)) or line.text.startswith(("M ", "M. "))
