"""Whether the page bears out the model's date."""

import datetime as dt
from dataclasses import replace

from umbenenner_domain.fields import Engine
from umbenenner_domain.model.findings import doubts_about, with_first
from umbenenner_domain.naming.dates import printed_dates
from umbenenner_domain.naming.dating.senses import OF_SOMETHING_ELSE
from umbenenner_domain.naming.decision import BY_CHANCE, is_plausible
from umbenenner_domain.naming.result import Evidence, Naming
from umbenenner_domain.reading import Page, Reading, Span
from umbenenner_domain.reasons import N_, Reason, Topic
from umbenenner_domain.senders.knowledge import Knowledge
from umbenenner_domain.senders.recognition import memory_of

_OTHER_MEANINGS = frozenset(sense.value for sense in OF_SOMETHING_ELSE)

_MISSED = N_("The model found no date, but the page suggests {0}. Please check it.")
_NOT_PRINTED = N_("The model gave the date “{0}”, which the document does not print. Please check the date.")
_DISPUTED = N_("The model gave the date {0}, but the page suggests {1}. Choose one.")
_OTHER_MEANING = N_("The model gave the date {0}, but on the page it seems to mean something else. Please check it.")
_IMPLAUSIBLE = N_("The model gave the date {0}, which lies in the future or very far back. Please check it.")


def with_checked_date(naming: Naming, given: str | None, reading: Reading, knowledge: Knowledge) -> Naming:
    """A date that the document does not print never reaches the name."""
    own = naming.fields.date
    sure = own is not None and not doubts_about(Topic.DATE, naming)
    if (naming.engine is Engine.EINVOICE and reading.einvoice and reading.einvoice.date) or (
        sure and _is_taught(naming, knowledge)
    ):
        return naming
    if given is None:
        return naming.with_doubt(Topic.DATE, Reason("date_missed", _MISSED, (str(own),))) if sure else naming
    date = _parsed(given)
    if own and sure and date == own:
        return replace(naming, dates=with_first(naming.dates, own))
    printed = printed_dates(reading)
    if date is None or date not in printed:
        return naming.with_doubt(Topic.DATE, Reason("date_not_printed", _NOT_PRINTED, (given,)))
    doubt = _disputed(date, own) if sure else _doubt_about(date, naming, printed, knowledge.today)
    dates = with_first(naming.dates, date, printed[date])
    return replace(naming, fields=replace(naming.fields, date=date), dates=dates).with_doubt(Topic.DATE, doubt)


def _parsed(given: str) -> dt.date | None:
    """Small models copy a date as it is printed, so any form counts that has one reading."""
    try:
        return dt.datetime.fromisoformat(given).date()
    except ValueError:
        readings = list(printed_dates(Reading((Page(1, 1, 1, (Span(given, 0, 0, 1, 1, 1),)),), 1)))
        return readings[0] if len(readings) == 1 else None


def _is_taught(naming: Naming, knowledge: Knowledge) -> bool:
    """Whether it stands beside the label that the user chose for this sender."""
    habits = memory_of(knowledge.lessons, knowledge.sightings).date_habits(naming.fields.sender)
    return any(date.label == habit.label and habit.beside is None for habit in habits for date in naming.dates[:1])


def _doubt_about(date: dt.date, naming: Naming, printed: dict[dt.date, Evidence], today: dt.date) -> Reason | None:
    if not is_plausible(date, today):
        return Reason("date_implausible", _IMPLAUSIBLE, (str(date),))
    for objection in doubts_about(Topic.DATE, naming):
        # Repeating a date that the page objects to, or picking one reading of `12/06`, settles nothing.
        about_it = date == naming.fields.date or (objection.code == "date_order" and str(date) in objection.values)
        if objection.code not in BY_CHANCE and about_it:
            return objection
    for other in (candidate.value for candidate in naming.dates if candidate.value != date):
        # Whether 12/06 is in June or in December, a model knows no better than the page.
        if (other.day, other.month) == (date.month, date.day) and printed.get(other) == printed[date]:
            return _disputed(date, other)
    best_places = (place for candidate in naming.dates if candidate.value == date for place in candidate.evidence[:1])
    if any(place.why in _OTHER_MEANINGS for place in best_places):
        return Reason("date_other_meaning", _OTHER_MEANING, (str(date),))
    return None


def _disputed(date: dt.date, other: dt.date | None) -> Reason:
    return Reason("date_disputed", _DISPUTED, (str(date), str(other)))
