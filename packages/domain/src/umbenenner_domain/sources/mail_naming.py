"""What a mail's headers add to the naming of its attachments, and how they name its text."""

import re
from dataclasses import replace
from typing import NamedTuple, TypeVar

from umbenenner_domain.fields import Direction, Fields, Kind
from umbenenner_domain.naming.decision import THRESHOLD, decided
from umbenenner_domain.naming.page.domains import host_of
from umbenenner_domain.naming.result import Candidate, Naming
from umbenenner_domain.naming.titling.wording import shortened
from umbenenner_domain.reading import Origin, Reading
from umbenenner_domain.reasons import Reason, Topic
from umbenenner_domain.senders.knowledge import Identifier, IdentifierKind, Knowledge
from umbenenner_domain.senders.likeness import related
from umbenenner_domain.senders.owner import is_owner, is_owners_id
from umbenenner_domain.senders.recognition import memory_of
from umbenenner_domain.senders.spelling import name_words, sender_key, short_name
from umbenenner_domain.sources.mail_headers import Mailbox, MailHeaders

T = TypeVar("T")

_AGREEMENT = 10  # by so much the odds of a value rise when a header says the same
_SURE, _PROBABLE, _GUESS = 0.99, 0.95, 0.5
_PARTS_OF_A_NAME = re.compile(r" [-–|•·] |[|(),]|: | via | (?:von|vom|from) ")
_ROLE = re.compile(
    r"(?i)^(?:(?:ihre?|deine?|das|your|the|team) )+"
    r"|[ -](?:team|kundenservice|service|support|buchhaltung|billing|newsletter|no-?reply|info)$"
)


class _Party(NamedTuple):
    name: str
    chance: float
    learned: bool = False


def with_headers(naming: Naming, reading: Reading, headers: MailHeaders, knowledge: Knowledge) -> Naming:
    """An attachment's own page comes first. A header backs what that says, and fills in only what it leaves open."""
    outgoing = naming.fields.direction is Direction.OUT
    mailbox = headers.to if outgoing else headers.author
    party = None if _is_owners(mailbox, knowledge) else _party(mailbox, naming, knowledge)
    agrees = bool(party and naming.fields.sender and _is_from(naming.fields.sender, mailbox, party))
    if party and not naming.fields.sender:  # whoever sends a document need not have written it: a scanner, say
        naming = replace(_with_sender(naming, party._replace(chance=_GUESS)), learned=False)
    elif agrees:
        naming = replace(naming, senders=_backed(naming.senders))
    elif party and naming.senders[0].confidence < THRESHOLD:
        naming = replace(naming, senders=_offered(naming.senders, party.name))
    if headers.date and not naming.fields.date:
        scanned = any(span.origin in (Origin.SCAN, Origin.LAYER) for page in reading.pages for span in page.spans)
        undated = agrees and not scanned and not naming.dates
        naming = _with_date(naming, headers, _SURE if undated else _GUESS)
    elif headers.date == naming.fields.date and headers.date:
        naming = replace(naming, dates=_backed(naming.dates))
    elif headers.date and naming.dates[0].confidence < THRESHOLD:
        naming = replace(naming, dates=_offered(naming.dates, headers.date))
    return decided(naming, knowledge.today)


def by_headers(naming: Naming, headers: MailHeaders, knowledge: Knowledge, held: tuple[Reason, ...] = ()) -> Naming:
    """For the PDF of a mail's text; `naming` is by that. What the headers leave open stays in doubt."""
    outgoing = _is_owners(headers.author, knowledge)
    mailbox = headers.to if outgoing else headers.author
    fields = replace(
        naming.fields,
        kind=Kind.LETTER if naming.fields.kind in (None, Kind.OTHER) else naming.fields.kind,
        title=shortened(headers.topic) or "E-Mail",
        direction=Direction.OUT if outgoing else Direction.IN,
    )
    naming = replace(naming, fields=fields, senders=_doubted(naming.senders), dates=_doubted(naming.dates))
    if party := _party(mailbox, naming, knowledge):
        naming = replace(_with_sender(naming, party), identifiers=_identifiers(mailbox))
    if headers.date:
        naming = _with_date(naming, headers, _SURE)
    return decided(replace(naming, reasons=(*held, *naming.reasons)), knowledge.today)


def unreadable(name: str, headers: MailHeaders, why: Reason, knowledge: Knowledge) -> Naming:
    """For an attached PDF that cannot be opened."""
    naming = Naming(Fields(title=shortened(name.rpartition(".")[0] or headers.topic) or None), reasons=(why,))
    named = with_headers(naming, Reading((), 0), headers, knowledge)
    return replace(named, reasons=(why,))


def _is_owners(mailbox: Mailbox, knowledge: Knowledge) -> bool:
    ids = (Identifier(IdentifierKind.DOMAIN, value) for value in (mailbox.address, mailbox.host) if value)
    return is_owner(mailbox.name, knowledge) or any(is_owners_id(id_, knowledge) for id_ in ids)


def _identifiers(mailbox: Mailbox) -> frozenset[Identifier]:
    own = mailbox.host and not host_of(mailbox.host).is_shared()
    return frozenset({Identifier(IdentifierKind.DOMAIN, mailbox.host)} if own else ())


def _party(mailbox: Mailbox, naming: Naming, knowledge: Knowledge) -> _Party | None:
    """Who is behind a mailbox: the firm whose domain it has rather than its employee, or else a person."""
    memory, host = memory_of(knowledge.lessons, knowledge.sightings), host_of(mailbox.host)
    if matches := memory.matches(_identifiers(mailbox)):
        return _Party(matches[0].sender, _SURE, learned=True)
    shown = "" if "@" in mailbox.name else mailbox.name
    parts = (_ROLE.sub("", part.strip()) for part in _PARTS_OF_A_NAME.split(shown))
    names = (*parts, *(candidate.value for candidate in naming.senders))
    if firm := next((name for name in names if host.key and host.spells(name_words(name))), None):
        name, chance = firm, _SURE
    elif shown and (not host.key or host.is_shared()):
        name, chance = " ".join(reversed(shown.split(", ", 1))), _PROBABLE
    elif host.key and not host.is_shared():
        name, chance = shown or host.stem.title(), _GUESS
    elif mailbox.address:
        name, chance = mailbox.address, _GUESS
    else:
        return None
    known = memory.name_of(name)
    return _Party(known, _SURE, learned=True) if known else _Party(short_name(name), chance)


def _is_from(sender: str, mailbox: Mailbox, party: _Party) -> bool:
    words, host = name_words(sender), host_of(mailbox.host)
    return related(words, name_words(party.name)) or bool(host.key and host.spells(words))


def _with_sender(naming: Naming, party: _Party) -> Naming:
    same = [other for other in naming.senders if sender_key(other.value) == sender_key(party.name)]
    first = Candidate(party.name, party.chance, same[0].evidence if same else ())
    senders = (first, *(other for other in naming.senders if other not in same))
    fields = replace(naming.fields, sender=party.name)
    return replace(naming, fields=fields, senders=senders, learned=party.learned).with_doubt(Topic.SENDER, None)


def _with_date(naming: Naming, headers: MailHeaders, chance: float) -> Naming:
    assert headers.date
    same = [other for other in naming.dates if other.value == headers.date]
    first = Candidate(headers.date, chance, same[0].evidence if same else ())
    dates = (first, *(other for other in naming.dates if other not in same))
    return replace(naming, fields=replace(naming.fields, date=headers.date), dates=dates).with_doubt(Topic.DATE, None)


def _backed(candidates: tuple[Candidate[T], ...]) -> tuple[Candidate[T], ...]:
    first, *others = candidates
    whole = 1 + (_AGREEMENT - 1) * first.confidence
    others = [replace(other, confidence=other.confidence / whole) for other in others]
    return (replace(first, confidence=_AGREEMENT * first.confidence / whole), *others)


def _offered(candidates: tuple[Candidate[T], ...], value: T) -> tuple[Candidate[T], ...]:
    """One more choice in the review."""
    return candidates if any(other.value == value for other in candidates) else (*candidates, Candidate(value, 0.0))


def _doubted(candidates: tuple[Candidate[T], ...]) -> tuple[Candidate[T], ...]:
    """The page is ours, and shows who forwarded the mail, and when, as plainly as a letterhead would."""
    return tuple(replace(candidate, confidence=min(candidate.confidence, _GUESS)) for candidate in candidates)
