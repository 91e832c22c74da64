"""File a document or hold it: one threshold on the chance that both its date and its sender are right."""

import datetime as dt
import math
from dataclasses import replace
from typing import TypeVar

from umbenenner_domain.naming.result import Candidate, Naming
from umbenenner_domain.reasons import N_, Reason, Topic

T = TypeVar("T")

THRESHOLD = 0.93  # docs/naming.md says how it follows from the cross-validation
_OBJECTED = 0.5  # the most that a value can have while a reason stands against it
_RIVAL = 0.1
_OLDEST = dt.timedelta(days=60 * 365)
POSTDATED = dt.timedelta(days=7)

_FUTURE = N_("The date {0} lies in the future. Please check it.")
_OLD = N_("The date {0} lies very far back. Please check it.")
_UNSURE = {
    Topic.DATE: ("date_unsure", N_("It is not certain that {0} is the date of the document. Please check it.")),
    Topic.SENDER: ("sender_unsure", N_("It is not certain that “{0}” is the sender. Please check it.")),
}
_RIVALS = {
    Topic.DATE: ("date_rivals", N_("The date could be {0} or {1}. Choose one.")),
    Topic.SENDER: ("sender_rivals", N_("The sender could be “{0}” or “{1}”. Choose one.")),
}
BY_CHANCE = {code for code, _ in (*_UNSURE.values(), *_RIVALS.values())}


def is_plausible(date: dt.date, today: dt.date) -> bool:
    return today - _OLDEST <= date <= today + POSTDATED


def decided(naming: Naming, today: dt.date) -> Naming:
    """Set the confidence from the first candidates, and name the weaker field as the reason if it is too low."""
    objections = tuple(reason for reason in naming.reasons if reason.code not in BY_CHANCE)
    date = naming.fields.date
    if date and not is_plausible(date, today) and all(reason.topic is not Topic.DATE for reason in objections):
        code, text = ("date_in_future", _FUTURE) if date > today else ("date_very_old", _OLD)
        objections += (Reason(code, text, (date.isoformat(),)),)
    objected = {reason.topic for reason in objections}
    chances = {
        Topic.DATE: naming.dates[0].confidence if naming.fields.date else 0.0,
        Topic.SENDER: naming.senders[0].confidence if naming.fields.sender else 0.0,
    }
    chances |= {topic: min(chance, _OBJECTED) for topic, chance in chances.items() if topic in objected}
    confidence = round(math.prod(chances.values()), 3)
    doubts = [
        _doubt(topic, naming.dates) if topic is Topic.DATE else _doubt(topic, naming.senders)
        for topic, chance in chances.items()
        if confidence < THRESHOLD and chance > 0 and topic not in objected
        if chance < THRESHOLD or (chance == min(chances.values()))
    ]
    reasons = sorted((*objections, *doubts), key=lambda reason: reason.topic is not Topic.DATE)
    return replace(naming, reasons=tuple(reasons), confidence=confidence)


def _doubt(topic: Topic, candidates: tuple[Candidate[T], ...]) -> Reason:
    rivals = [candidate for candidate in candidates[1:2] if candidate.confidence >= _RIVAL]
    code, text = (_RIVALS if rivals else _UNSURE)[topic]
    return Reason(code, text, tuple(str(candidate.value) for candidate in (candidates[0], *rivals)))
