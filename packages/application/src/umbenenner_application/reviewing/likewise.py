"""What a correction says about the other waiting documents of its sender."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from umbenenner_application.filing.correcting import knowledge_for_lessons, lesson_of
from umbenenner_application.filing.editing import Amendment
from umbenenner_application.filing.revisions import Revision
from umbenenner_application.filing.rules import Rules
from umbenenner_application.filing.targets import Targets
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.queries import every_document
from umbenenner_application.history.records import Document, Query, Status
from umbenenner_application.history.senders import Senders
from umbenenner_domain.fields import Fields
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.reasons import Topic
from umbenenner_domain.senders.knowledge import IdentifierKind, Lesson
from umbenenner_domain.senders.recognition import Memory
from umbenenner_domain.senders.spelling import sender_key

_CHOICES = ("date_unsure", "date_rivals", "no_date")


class Offer(NamedTuple):
    """`EditUseCase.amend` takes it up."""

    document: Document
    amendment: Amendment


@dataclass(frozen=True)
class LikewiseUseCase:
    _history: HistoryPort
    _senders: Senders
    _targets: Targets

    def offers(self, correction: Revision) -> list[Offer]:
        """The sender, the date beside the same label, and a changed kind or direction. Oldest first."""
        before, after = correction.before, correction.after
        if before.fields == after.fields and not _doubts(before):
            return []
        knowledge = knowledge_for_lessons(self._senders, Rules(self._senders, self._targets).of(after.source))
        if not (lesson := lesson_of(after, self._history, knowledge)):
            return []
        names = {sender_key(name) for name in (before.fields.sender, after.fields.sender) if name}
        memory, offers = Memory([lesson], ()), []
        for other in every_document(self._history, Query(statuses=(Status.REVIEW,), target=after.source.target)):
            by_name = sender_key(other.fields.sender or "") in names
            if other.cuts or not (by_name or Topic.SENDER in _doubts(other)):
                continue
            details = self._history.details(other.id)
            naming = details.naming if details else Naming(other.fields)
            if (by_name or memory.matches(naming.identifiers)) and not _is_another_firm(naming, lesson):
                offers.append(Offer(other, _amendment(before.fields, after.fields, lesson, other, naming)))
        return [offer for offer in reversed(offers) if offer.amendment.applied_to(offer.document) != offer.document]


def _amendment(before: Fields, after: Fields, lesson: Lesson, other: Document, naming: Naming) -> Amendment:
    labels = {found.label for found in naming.dates}
    taught = [habit.label for habit in lesson.dates if habit.outranks(labels - {habit.label})]
    labelled = {found.value for found in naming.dates if found.label in taught}
    # The label says which of several dates is meant, and nothing about one that is implausible or unclear in itself.
    settles_date = len(labelled) == 1 and all(r.code in _CHOICES for r in other.reasons if r.topic is Topic.DATE)

    def edit(fields: Fields) -> Fields:
        return replace(
            fields,
            sender=after.sender,
            date=min(labelled) if settles_date else fields.date,
            kind=after.kind if before.kind and fields.kind is before.kind else fields.kind,
            direction=after.direction if fields.direction is before.direction else fields.direction,
        ).changed_from(fields)

    return Amendment(edit, (Topic.SENDER, Topic.DATE) if settles_date else (Topic.SENDER,))


def _doubts(document: Document) -> set[Topic]:
    return {reason.topic for reason in document.reasons if reason.topic}


def _is_another_firm(naming: Naming, lesson: Lesson) -> bool:
    """Two senders may have been misread as one, such as their bank."""
    own, taught = (
        {found for found in identifiers if found.kind is IdentifierKind.VAT_ID}
        for identifiers in (naming.identifiers, lesson.identifiers)
    )
    return bool(own and taught and own.isdisjoint(taught))
