"""Who is who on a document, as far as its addresses, labels and domains say."""

from collections.abc import Iterator
from dataclasses import replace

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.attribution.page_clues import page_clues
from umbenenner_domain.naming.attribution.signs import Clue, Sign
from umbenenner_domain.naming.attribution.text_clues import self_references
from umbenenner_domain.naming.attribution.till_clues import till_clues
from umbenenner_domain.naming.page.columns import labelled_columns
from umbenenner_domain.naming.page.domains import domains_on
from umbenenner_domain.naming.page.layout import Sheet
from umbenenner_domain.naming.page.mail_heads import mail_head_of
from umbenenner_domain.naming.page.names import name_in
from umbenenner_domain.naming.page.paper import Paper
from umbenenner_domain.naming.page.parties import parties_on
from umbenenner_domain.naming.page.recipients import Addressing, addressing_of, side_on
from umbenenner_domain.naming.titling.kinds import Heading
from umbenenner_domain.vocabulary.kinds import HEADINGS, OWN_ORDERS, REMITTANCES, SELF_BILLED
from umbenenner_domain.vocabulary.parties import Side

_MOST_DOMAINS = 12
_TOP_LINES = 20


class Cast:
    """`domains` leave out the recipient's. `party_at` finds the address block that a line belongs to,
    and `columns` the label that it stands under.
    """

    def __init__(self, paper: Paper, heading: Heading) -> None:
        self.paper, self.heading = paper, heading
        from_buyer = _is_from_the_buyer(heading, paper.front)
        found = [] if paper.till else parties_on(paper.front)
        self.parties = [replace(party, side=side_on(heading.kind, party.side, from_buyer)) for party in found]
        self.addressing = addressing_of(paper.front, self.parties) if found else Addressing([], None, None)
        self.party_at = {line: party for party in self.parties for line in party.lines}
        columns = {} if paper.till else labelled_columns(paper.front)
        self.columns = {line: (side_on(heading.kind, side, from_buyer), at) for line, (side, at) in columns.items()}
        theirs = self.addressing.lines() | {line for line, (side, _) in self.columns.items() if side is Side.RECIPIENT}
        self.recipients_lines = theirs
        hosts = {d.host: d for sheet in paper.sheets for d in domains_on(sheet) if d.line not in theirs}
        self._mail = mail_head_of(paper.front)
        # The recipient's mail service prints its name and its own hosts on every mail.
        self.framing = {domain.key for domain in hosts.values() if domain.host in self._mail.recipients_hosts}
        self.domains = [domain for domain in hosts.values() if domain.key not in self.framing][:_MOST_DOMAINS]

    def clues(self) -> Iterator[Clue]:
        paper = self.paper
        if paper.till:
            yield from till_clues(paper.front, paper.language)
        else:
            yield from page_clues(paper, self.heading, self.parties, self.addressing)
        if self._mail.author and (author := name_in(self._mail.author[0])):
            yield Clue(author, Sign.LABELLED, self._mail.author[1])
        for sheet in paper.sheets:
            yield from self_references(sheet)
            if sheet.page.payee and (name := name_in(sheet.page.payee.name)):
                yield Clue(name, Sign.PAYEE, sheet.lines[-1])


def _is_from_the_buyer(heading: Heading, front: Sheet) -> bool:
    """As a purchase order, a remittance and a self-billed invoice are.

    "Ihre Bestellung" and a confirmation come from the seller.
    """
    words = heading.line.words if heading.line else ()
    own_order = heading.kind is Kind.ORDER and OWN_ORDERS.at(words) is not None and "confirmation" not in words
    remittance = REMITTANCES.ending(words)
    return (
        own_order
        or (remittance is not None and not HEADINGS.first(words[: remittance.start]))
        or any(SELF_BILLED.first(line.words) for line in front.lines[:_TOP_LINES] if not line.prose)
    )
