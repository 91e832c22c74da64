"""What an archive teaches: only what its pages confirm, and its files agree on."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from umbenenner_domain.fields import Fields
from umbenenner_domain.habits.folders import Levels, agreed_folder
from umbenenner_domain.habits.kept_files import KeptFile
from umbenenner_domain.habits.mentions import keys_in
from umbenenner_domain.habits.titles import LATEST, agreed_patterns, form_of, given_title
from umbenenner_domain.learning.lessons import lesson_from
from umbenenner_domain.senders.knowledge import DateHabit, GivenTitle, Identifier, IdentifierKind, Knowledge, Lesson
from umbenenner_domain.senders.owner import WRITE_TO_AN_OWNER, common_recipients, is_owner
from umbenenner_domain.senders.recognition import Memory
from umbenenner_domain.senders.spelling import sender_key

_MOST_IDENTIFIERS, _MOST_DATE_HABITS = 16, 4
_FILLS_A_FOLDER = 2 / 3


class Learned(NamedTuple):
    """`files` are those that taught the lesson."""

    lesson: Lesson
    files: int


class Findings(NamedTuple):
    """`spellings` has each sender that was learned, by the `sender_key` of what its pages print."""

    learned: list[Learned]
    spellings: dict[str, str]


@dataclass
class _Sender:
    """`files` are oldest first."""

    files: list[KeptFile]
    name: str
    generic: bool
    folder: Levels = ()


def learn_from(files: Iterable[KeptFile], knowledge: Knowledge, by_template: Callable[[KeptFile], bool]) -> Findings:
    """`knowledge` has the lessons that the user gave in person, whose spelling stands.

    A folder that the template would give as well is not learned, or a new template would have no effect.
    """
    named = sorted((file for file in files if file.printed), key=_age)
    owners = common_recipients(((file.naming.recipient, file.printed) for file in named), WRITE_TO_AN_OWNER)
    household = replace(knowledge, owner_names=(*knowledge.owner_names, *owners))
    by_key: defaultdict[str, list[KeptFile]] = defaultdict(list)
    for file in named:
        by_key[sender_key(file.printed)].append(file)
    memory = Memory(knowledge.lessons, ())
    senders = [_spelled(own, memory) for key, own in by_key.items() if key and not is_owner(_printed(own), household)]
    shelves = _Shelves(senders)
    learned, spellings = [], dict[str, str]()
    for sender in _joined(senders, shelves):
        if sender.folder or any(file.mention for file in sender.files):
            folder = None if 2 * sum(map(by_template, sender.files)) > len(sender.files) else "/".join(sender.folder)
            lesson = replace(_lesson(sender, household), folder=folder or None, titles=_titles(sender.files))
            learned.append(Learned(lesson, len(sender.files)))
            spellings |= {sender_key(file.printed): sender.name for file in sender.files}
    return Findings(sorted(learned, key=lambda each: sender_key(each.lesson.sender)), spellings)


class _Shelves:
    """Knows whose each folder is: that of a sender whom it names, or whose files fill it."""

    def __init__(self, senders: Sequence[_Sender]) -> None:
        self._namesakes = {file.folders[: file.shelf.own] for s in senders for file in s.files if file.shelf.own}
        self._names = {sender_key(sender.name) for sender in senders if any(file.mention for file in sender.files)}
        self._filling: defaultdict[Levels, Counter[str]] = defaultdict(Counter)
        for sender in senders:
            for file in sender.files:
                self._filling[file.shelf.levels][sender_key(sender.name)] += 1

    def folder_of(self, sender: _Sender) -> Levels:
        return agreed_folder([file.shelf for file in sender.files if not self._is_misfiled(file, sender)])

    def _is_misfiled(self, file: KeptFile, sender: _Sender) -> bool:
        shelf = file.shelf
        if shelf.own or not shelf.levels:
            return False
        others = self._names - {sender_key(sender.name)}
        for depth, folder in enumerate(file.folders, 1):
            if file.folders[:depth] in self._namesakes or not others.isdisjoint(keys_in(folder)):
                return True
        counts = self._filling[shelf.levels]
        alone = counts[sender_key(sender.name)] == 1
        return alone and max(counts.values()) >= max(2, _FILLS_A_FOLDER * counts.total())


def _age(file: KeptFile) -> dt.date:
    return file.date or dt.date.min


def _commonest(names: Iterable[str]) -> str:
    """Of equally many, the first."""
    counts = Counter(names)
    return max(counts, key=counts.__getitem__)


def _printed(files: Sequence[KeptFile]) -> str:
    return _commonest(file.printed for file in reversed(files))


def _spelled(files: list[KeptFile], memory: Memory) -> _Sender:
    """As most of the files that mention the sender do. Of equally many, the later ones count."""
    printed, mentions = _printed(files), [file.mention for file in reversed(files) if file.mention]
    taught = memory.name_for(sender_key(printed))
    if taught or not mentions:
        return _Sender(files, taught or printed, generic=False)
    key = _commonest(sender_key(mention.spelling) for mention in mentions)
    chosen = [mention for mention in mentions if sender_key(mention.spelling) == key]
    spelling = _commonest(mention.spelling for mention in chosen)
    return _Sender(files, memory.name_for(key) or spelling, chosen[0].generic)


def _joined(senders: Sequence[_Sender], shelves: _Shelves) -> list[_Sender]:
    """Two printed names with one spelling are one sender, unless that is generic or they are kept apart."""
    by_name: defaultdict[str, list[_Sender]] = defaultdict(list)
    for sender in senders:
        sender.folder = shelves.folder_of(sender)
        by_name[sender_key(sender.name)].append(sender)
    joined = []
    for first, *others in by_name.values():
        alike = [first, *others]
        deepest = max((sender.folder for sender in alike), key=len)
        if others and (first.generic or any(sender.folder != deepest[: len(sender.folder)] for sender in alike)):
            joined += [replace(sender, name=_printed(sender.files)) for sender in alike]
            continue
        files = sorted((file for sender in alike for file in sender.files), key=_age)
        whole = replace(max(alike, key=lambda sender: len(sender.files)), files=files)
        joined.append(replace(whole, folder=shelves.folder_of(whole)))
    return joined


def _lesson(sender: _Sender, knowledge: Knowledge) -> Lesson:
    """As if each file had been confirmed. What the pages print is another spelling of the name."""
    is_a_habit = sum(file.notes_another_day for file in sender.files) > 1
    lessons = [lesson_from(file.naming, _as_confirmed(file, is_a_habit), knowledge) for file in sender.files[::-1]]
    counts = Counter(identifier for lesson in lessons if lesson for identifier in sorted(lesson.identifiers))
    printed = {sender_key(file.printed) for file in sender.files} - {sender_key(sender.name)}
    identifiers = {identifier for identifier, _count in counts.most_common(_MOST_IDENTIFIERS)}
    identifiers |= {Identifier(IdentifierKind.NAME, key) for key in printed}
    habits = [habit for lesson in lessons if lesson for habit in lesson.dates]
    return Lesson(sender.name, frozenset(identifiers), _agreed_habits(habits))


def _as_confirmed(file: KeptFile, is_a_habit: bool) -> Fields:
    """One name alone may note a deadline or a delivery, and the sender's next documents would be dated by that."""
    teaches = file.undisputed and (is_a_habit or not file.notes_another_day)
    return replace(file.fields, sender=file.printed, date=file.date if teaches else None)


def _agreed_habits(habits: Sequence[DateHabit]) -> tuple[DateHabit, ...]:
    """The commonest first. A name that overrules its page counts only where most of the files do so."""
    labels = Counter(habit.label for habit in habits)
    common = (habit for habit, _count in Counter(habits).most_common())
    agreed = [habit for habit in common if habit.beside is not None or 2 * labels[habit.label] > len(habits)]
    return tuple(agreed[:_MOST_DATE_HABITS])


def _titles(files: Sequence[KeptFile]) -> tuple[GivenTitle, ...]:
    """The latest of each form, where they agree."""
    latest: defaultdict[str, list[GivenTitle]] = defaultdict(list)
    for file in reversed(files):
        if file.title and len(given := latest[form_of(file.naming.fields)]) < LATEST:
            given.insert(0, given_title(file.title, file.naming.fields, file.date or file.naming.fields.date))
    return tuple(title for given in latest.values() if agreed_patterns(given) for title in given)
