"""What is known of senders. It is derived anew each time, from the changes that stand and from what is filed."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from umbenenner_application.clock import Clock
from umbenenner_application.history.ports import SendersPort, Taught
from umbenenner_application.history.records import IN_TARGET, SenderEntry, Status
from umbenenner_application.settings.keys import Settings
from umbenenner_domain.habits.usage import sender_folders
from umbenenner_domain.learning.teachings import Adopted, lessons_of
from umbenenner_domain.senders.knowledge import Knowledge, Lesson
from umbenenner_domain.senders.owner import WRITE_TO_AN_OWNER, common_recipients
from umbenenner_domain.senders.spelling import sender_key

_RECENT_DOCUMENTS = 2000


@dataclass(frozen=True)
class Senders:
    _settings: Settings
    _clock: Clock
    _stored: SendersPort

    def seen_from(self, inbox: Settings) -> "Senders":
        """With that inbox's owner."""
        return replace(self, _settings=inbox)

    def taught(self) -> list[Taught]:
        """Undoing a run takes back what it taught, also where its PDF has to be left alone.

        Of a target, the latest teaching counts, in the place of the first: adopting it again brings back nothing
        that the user has had forgotten.
        """
        standing = (taught for taught in self._stored.teachings() if not taught.run_undone)
        return list({taught.studied or at: taught for at, taught in enumerate(standing)}.values())

    def lessons(self) -> tuple[Lesson, ...]:
        return lessons_of(taught.teaching for taught in self.taught())

    def folders(self, counts: Callable[[Path], bool], own: Path | None = None) -> dict[str, str]:
        """By `sender_key`: those that the user has set or a target that `counts` has taught, `own` before others."""
        taught = [each for each in self.taught() if each.studied is None or counts(each.studied)]
        nearer = [each for each in taught if each.studied in (None, own)]
        anywhere, here = (sender_folders(lessons_of(each.teaching for each in some)) for some in (taught, nearer))
        return anywhere | here

    def in_person(self) -> Knowledge:
        """With no lesson from an archive, and no sighting."""
        lessons = lessons_of(each.teaching for each in self.taught() if not isinstance(each.teaching, Adopted))
        return Knowledge(self._clock.now().date(), self._settings.owner_names, self._settings.owner_ids, lessons)

    def knowledge(self) -> Knowledge:
        """It goes to the workers, so it leaves out what only filing needs."""
        lessons = tuple(replace(lesson, folder=None, titles=()) for lesson in self.lessons())
        identifiers = {identifier for lesson in lessons for identifier in lesson.identifiers}
        return Knowledge(
            today=self._clock.now().date(),
            owner_names=self._settings.owner_names,
            owner_ids=self._settings.owner_ids,
            lessons=lessons,
            sightings=self._stored.sightings(identifiers, Status.FILED),
            probable_owners=self.recipients(WRITE_TO_AN_OWNER),
        )

    def recipients(self, least_senders: int) -> tuple[str, ...]:
        """Those of recent documents from so many other senders, commonest first."""
        letters = self._stored.addressed(Status.FILED, _RECENT_DOCUMENTS)
        common = common_recipients(letters, least_senders)
        counts = Counter(sorted(letter.recipient for letter in letters))
        return tuple(name for name, _count in counts.most_common() if name in common)

    def first_spelling(self, sender: str) -> str | None:
        """On what is filed or, failing that, on what waits for review."""
        return next(filter(None, (self._stored.first_spelling(sender, status) for status in IN_TARGET)), None)

    def all(self) -> list[SenderEntry]:
        """By name."""
        entries = {sender_key(name): SenderEntry(name, count, False) for name, count in self._stored.counts(IN_TARGET)}
        lessons = self.lessons()
        folders = sender_folders(lessons)
        for lesson in lessons:
            key = sender_key(lesson.sender)
            count = entries[key].documents if key in entries else 0
            entries[key] = SenderEntry(lesson.sender, count, True, folders.get(key))
        return [entries[key] for key in sorted(entries)]
