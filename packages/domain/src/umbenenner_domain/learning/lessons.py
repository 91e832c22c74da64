"""What corrections teach."""

from itertools import combinations

from umbenenner_domain.fields import Direction, Engine, Fields
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.senders.knowledge import DateHabit, Identifier, IdentifierKind, Knowledge, Lesson
from umbenenner_domain.senders.likeness import related
from umbenenner_domain.senders.owner import is_owner, is_owners_id
from umbenenner_domain.senders.spelling import name_words, sender_key

_LIKELY_FORM = 0.1


def lesson_from(naming: Naming, corrected: Fields, knowledge: Knowledge) -> Lesson | None:
    """What confirming or correcting a document teaches about its sender. The owner is never taught."""
    sender = corrected.sender
    if not sender or not sender_key(sender) or is_owner(sender, knowledge):
        return None
    if _is_own_letter(naming, corrected, sender, knowledge):  # so the identifiers on it are the user's own
        return Lesson(sender, frozenset())
    identifiers = {identifier for identifier in naming.identifiers if not is_owners_id(identifier, knowledge)}
    return Lesson(sender, frozenset(identifiers | _names_set_aside(naming, sender)), _date_habits(naming, corrected))


def _is_own_letter(naming: Naming, corrected: Fields, sender: str, knowledge: Knowledge) -> bool:
    """It is if the user says so, names it after its recipient, or sets aside a name that their own mail goes to."""
    if corrected.direction is Direction.OUT:
        return True
    printed = naming.senders[0].value if naming.senders else ""
    if printed and _alike(printed, sender):
        return False
    if printed and (is_owner(printed, knowledge) or any(_alike(printed, name) for name in knowledge.probable_owners)):
        return True
    recipient = set(name_words(naming.recipient or ""))
    return any(len(word) > 2 and word in recipient for word in name_words(sender)) or _alike(naming.recipient, sender)


def _alike(name: str | None, other: str) -> bool:
    return name is not None and related(name_words(name), name_words(other))


def _names_set_aside(naming: Naming, sender: str) -> set[Identifier]:
    """A misread name may be another sender's real one, so it becomes no alias.

    An e-invoice's seller does, and so does a name that the user has only shortened.
    """
    printed = [candidate.value for candidate in naming.senders[: 2 if naming.learned else 1]]
    names = [name for name in (naming.fields.sender, *printed) if name and sender_key(name) != sender_key(sender)]
    kind = IdentifierKind.NAME if naming.engine is Engine.EINVOICE and not naming.learned else IdentifierKind.OVERRULED
    forms = [*names, *(candidate.value for candidate in naming.senders if candidate.confidence >= _LIKELY_FORM)]
    longer = {sender_key(name) for name in forms if _is_short_for(sender, name)} - {sender_key(sender)}
    aliases = {Identifier(IdentifierKind.NAME, key) for key in longer}
    return aliases | {Identifier(kind, sender_key(name)) for name in names}


def _is_short_for(short: str, name: str) -> bool:
    """As "ProbeMarkt" is for "Probe Markt Elektro"."""
    words = name_words(name)
    return sender_key(short) in {"".join(words[start:end]) for start, end in combinations(range(len(words) + 1), 2)}


def _date_habits(naming: Naming, corrected: Fields) -> tuple[DateHabit, ...]:
    """None where the page does not print the date, or it came from XML or a mail's header."""
    chosen = next((candidate for candidate in naming.dates if candidate.value == corrected.date), None)
    if chosen is None or chosen.label is None:
        return ()
    beside = frozenset(other.label for other in naming.dates if other.label and other is not chosen)
    return (DateHabit(chosen.label, beside if chosen is naming.dates[0] else None),)
