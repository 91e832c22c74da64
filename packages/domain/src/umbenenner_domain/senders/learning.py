"""What corrections teach."""

from umbenenner_domain.fields import Fields
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.senders.knowledge import Identifier, IdentifierKind, Knowledge, Lesson
from umbenenner_domain.senders.spelling import sender_key


def is_owner(name: str, knowledge: Knowledge) -> bool:
    return sender_key(name) in map(sender_key, knowledge.owner_names)


def lesson_from(naming: Naming, corrected: Fields, knowledge: Knowledge) -> Lesson | None:
    if not corrected.sender or is_owner(corrected.sender, knowledge):
        return None
    label = next((date.label for date in naming.dates if date.value == corrected.date), None)
    return Lesson(corrected.sender, naming.identifiers, label)


def same_sender_lesson(old_name: str, new_name: str) -> Lesson:
    return Lesson(new_name, frozenset({Identifier(IdentifierKind.NAME, sender_key(old_name))}))
