"""The lines that belong to another company than the sender: a marketplace, a payment service, a print shop."""

from umbenenner_domain.naming.attribution.cast import Cast
from umbenenner_domain.naming.attribution.ranking import Shortlist
from umbenenner_domain.naming.attribution.signs import Sign
from umbenenner_domain.naming.page.layout import Line, Sheet
from umbenenner_domain.naming.page.names import leading_name
from umbenenner_domain.senders.likeness import related
from umbenenner_domain.senders.spelling import name_words, sender_key
from umbenenner_domain.vocabulary.addresses import BANKS
from umbenenner_domain.vocabulary.parties import SERVICE_NOTES, Side
from umbenenner_domain.words import words_of

_BLOCK_LINES = 6
_LIKELY = 0.5


def third_party_lines(cast: Cast, shortlist: Shortlist) -> tuple[set[Line], set[str]]:
    """With those companies' names. A footer is another's if it opens with a company that is not the page's sender."""
    labelled = [party.name.text for party in cast.parties if party.name and party.side is Side.SENDER]
    likely = [shortlist.contenders[at] for at in shortlist.forms if shortlist.chances[0] >= _LIKELY]
    own = [name_words(name) for name in labelled] or [
        name.words for name in likely if name.signs.keys() - {Sign.FOOTER}
    ]
    lines: set[Line] = set()
    names: set[str] = set()
    for sheet in cast.paper.sheets:
        for line in sheet.lines:
            if SERVICE_NOTES.first(line.words):
                lines.update(_block_from(sheet, line) if sheet.in_foot(line) else [line])
            elif own and sheet.in_foot(line) and (name := leading_name(line.text)) and name.legal:
                words = name_words(name.text)
                if not BANKS.first(words_of(name.text)) and not any(related(words, other) for other in own):
                    lines.update(_block_from(sheet, line))
                    names.add(name.text)
    # Its brand may head the page as well.
    keys = [sender_key(name) for name in names]
    top = (line for line in cast.paper.front.lines[:_BLOCK_LINES] if (key := sender_key(line.text)) and len(key) > 3)
    return lines | {line for line in top if any(key.startswith(sender_key(line.text)) for key in keys)}, names


def _block_from(sheet: Sheet, line: Line) -> list[Line]:
    return [line, *sheet.column(line, 1, _BLOCK_LINES)]
