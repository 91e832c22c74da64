"""Prefer the date that stands where the sender's earlier documents had theirs."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TypeVar

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.dating.features import Place
from umbenenner_domain.naming.dating.senses import Sense
from umbenenner_domain.naming.scoring import chances_of
from umbenenner_domain.senders.knowledge import ORDINAL, DateHabit
from umbenenner_domain.vocabulary.date_labels import Role

T = TypeVar("T")

# No labelled document has a history, so these shifts of the log odds cannot be fitted.
_TELLING_LABEL, _BARE_LABEL = 16.0, 4.4
_RIVAL = 0.05
_COLUMNS, _MOST_NUMBERED = 10, 3


def label_of(place: Place) -> str:
    """The words of its label or, without any, how it stands on the page."""
    printed = place.printed
    if words := " ".join(word for word in printed.label.words if word.isalpha()) if printed.label else "":
        return words
    if place.sense is not Sense.IN_TABLE:
        return f"@{place.sense.name.lower()}"
    return f"@column {int(_COLUMNS * printed.line.left / max(printed.line.page.width, 1))}"


def labels_of(dates: Mapping[T, Sequence[Place]]) -> dict[T, str]:
    """Of each date's first place. Two or three dates with the same label are told apart by their order on the pages."""
    sharing: defaultdict[str, list[T]] = defaultdict(list)
    for date, places in dates.items():
        sharing[label_of(places[0])].append(date)
    labels: dict[T, str] = {}
    for label, alike in sharing.items():
        alike.sort(key=lambda date: _position(dates[date][0]))
        numbered = dates[alike[0]][0].sense is not Sense.IN_TABLE and 1 < len(alike) <= _MOST_NUMBERED
        for at, date in enumerate(alike, 1):
            labels[date] = f"{label}{ORDINAL}{at}/{len(alike)}" if numbered else label
    return labels


def taught_places(
    dates: Mapping[T, Sequence[Place]],
    labels: Mapping[T, str],
    scores: Mapping[T, float],
    habits: Sequence[DateHabit],
    kind: Kind,
) -> dict[T, Place]:
    """By the latest habit that fits. The end of one statement's period does not outrank the next one's own date."""
    chances = dict(zip(scores, chances_of(list(scores.values())), strict=True))
    preferred = {label for label, beside in habits if beside is None}
    for habit in habits:
        label = habit.label.partition(ORDINAL)[0]
        found = {date: place for date, places in dates.items() for place in places[::-1] if _has(place, label, kind)}
        found = {date: place for date, place in found.items() if labels[date] == habit.label} or found
        rivals = {labels[date] for date in dates.keys() - found if chances[date] >= _RIVAL or labels[date] in preferred}
        if found and habit.outranks(rivals):
            return found
    return {}


def taught_score(score: float, place: Place) -> float:
    """A plain "date", or no label at all, may stand beside other dates too."""
    label = place.printed.label
    if label and label.meaning is Role.DATE:
        return score + _BARE_LABEL
    return max(score, 0) + (_TELLING_LABEL if label else _BARE_LABEL)


def _position(place: Place) -> tuple[int, int, int]:
    line = place.printed.line
    return line.page.number, line.index, place.printed.text.start


def _has(place: Place, label: str, kind: Kind) -> bool:
    """A table's column may have the same label, and reminders and credit notes print that of the invoice they cite."""
    cites = kind in (Kind.REMINDER, Kind.CREDIT_NOTE) and place.sense in (Sense.CITED, Sense.RELATED_LABEL)
    listed = place.printed.label is not None and place.sense in (Sense.IN_TABLE, Sense.APPOINTMENT)
    return label_of(place) == label and not cites and not listed
