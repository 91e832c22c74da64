"""Recognise a sender that a correction has taught. Identifiers match exactly or not at all."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from umbenenner_domain.senders.knowledge import DateHabit, Identifier, IdentifierKind, Lesson, Sighting
from umbenenner_domain.senders.likeness import related, resembles
from umbenenner_domain.senders.spelling import name_words, sender_key, sender_keys

# Nobody shares these with another sender, as they might a payment provider's account or a mail domain.
_PERSONAL = (IdentifierKind.VAT_ID, IdentifierKind.LETTERHEAD)
_NAMES = (IdentifierKind.NAME, IdentifierKind.OVERRULED)


class Match(NamedTuple):
    """`overruled` are the keys of names that this sender's documents print and that the user set aside."""

    sender: str
    by: tuple[Identifier, ...]
    overruled: frozenset[str]

    def is_personal(self) -> bool:
        return any(identifier.kind in _PERSONAL for identifier in self.by)

    def goes_by(self, name: str) -> bool:
        """Whether a printed name is the sender's, or one that the user has set aside for it."""
        key = sender_key(name)
        return sender_key(self.sender) in sender_keys(name) or any(resembles(key, other) for other in self.overruled)

    def may_be(self, name: str) -> bool:
        return self.goes_by(name) or related(name_words(name), name_words(self.sender))


class Memory:
    """The lessons, ready for looking up. A later lesson outranks an earlier one."""

    def __init__(self, lessons: Iterable[Lesson], sightings: Iterable[Sighting]) -> None:
        self._names: dict[str, str] = {}
        self._renamed: dict[str, str] = {}
        self._lessons: dict[str, list[Lesson]] = defaultdict(list)
        self._taught: dict[Identifier, list[Lesson]] = defaultdict(list)
        self._overruled: dict[str, frozenset[str]] = defaultdict(frozenset)
        self._seen: dict[Identifier, set[str]] = defaultdict(set)
        for lesson in lessons:
            self._learn(lesson)
        for key, own in self._lessons.items():
            self._overruled[key] = frozenset().union(*map(_overruled_by, own))
        for identifier, sender in sightings:
            self._seen[identifier].add(sender)

    def _learn(self, lesson: Lesson) -> None:
        key = sender_key(lesson.sender)
        self._names[key] = lesson.sender
        self._renamed.pop(key, None)
        self._lessons[key].append(lesson)
        for identifier in lesson.identifiers:
            if identifier.kind is IdentifierKind.NAME and identifier.value != key:
                self._renamed[identifier.value] = key
                self._lessons[key] += self._lessons.pop(identifier.value, [])
            elif identifier.kind not in _NAMES:
                kept = [earlier for earlier in self._taught[identifier] if not _replaces(lesson, earlier)]
                self._taught[identifier] = [*kept, lesson]

    def name_for(self, key: str) -> str | None:
        """What the user calls the sender with this `sender_key`, if a lesson says so."""
        return self._names.get(self._current(key))

    def name_of(self, *printed: str) -> str | None:
        """What the user calls the first of these printed names that a lesson knows, whole or in its short form."""
        return next(filter(None, (self.name_for(key) for name in printed for key in sender_keys(name))), None)

    def date_habits(self, sender: str | None) -> list[DateHabit]:
        """The latest first."""
        lessons = self._lessons.get(self._current(sender_key(sender or "")), [])
        return list(dict.fromkeys(habit for lesson in reversed(lessons) for habit in lesson.dates))

    def instead_of(self, key: str) -> str | None:
        """The sender for whom the user last set a name like this aside, unless it is a known sender's too."""
        senders = (
            sender for sender in reversed(self._lessons) if any(resembles(key, o) for o in self._overruled[sender])
        )
        return None if self.name_for(key) else next(filter(None, map(self.name_for, senders)), None)

    def matches(self, identifiers: Iterable[Identifier]) -> list[Match]:
        """The senders that these identifiers point to, the surest first."""
        found: dict[str, list[Identifier]] = defaultdict(list)
        for identifier in sorted(identifiers):
            if key := self._only_sender_with(identifier):
                found[key].append(identifier)
        matches = [Match(self._names[key], tuple(by), self._overruled[key]) for key, by in found.items()]
        return sorted(matches, key=lambda match: (match.is_personal(), len(match.by)), reverse=True)

    def preferring(self, sender: str, rival: str) -> Match | None:
        """Where the user has chosen this sender over this other name before, which is no known sender's."""
        key, other = sender_key(sender), sender_key(rival)
        is_chosen = other in self._overruled.get(key, ()) and not self.name_for(other)
        return Match(sender, (), self._overruled[key]) if is_chosen else None

    def _current(self, key: str) -> str:
        # This ends: a name that is renamed to loses its own entry, so there are no circles.
        while key in self._renamed:
            key = self._renamed[key]
        return key

    def _only_sender_with(self, identifier: Identifier) -> str | None:
        taught = {self._current(sender_key(lesson.sender)) for lesson in self._taught.get(identifier, [])}
        if len(taught) != 1:
            return None
        key = taught.pop()
        seen = {sender_key(sender) for sender in self._seen.get(identifier, ())} - self._overruled[key]
        return key if all(self._current(other) == key for other in seen) else None


@lru_cache(maxsize=2)  # a stack is cut without lessons, and named with them
def memory_of(lessons: tuple[Lesson, ...], sightings: frozenset[Sighting]) -> Memory:
    return Memory(lessons, sightings)


def _overruled_by(lesson: Lesson) -> set[str]:
    return {value for kind, value in lesson.identifiers if kind is IdentifierKind.OVERRULED}


def _replaces(later: Lesson, earlier: Lesson) -> bool:
    """Whether the user changed their mind about one sender, rather than taught a second one."""
    own, other = ({found for found in lesson.identifiers if found.kind not in _NAMES} for lesson in (later, earlier))
    if sender_key(earlier.sender) not in _overruled_by(later):
        return False
    return own == other or any(identifier.kind in _PERSONAL for identifier in own & other)
