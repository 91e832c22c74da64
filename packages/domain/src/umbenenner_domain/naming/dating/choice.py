"""Choose the document's own date among those that it prints."""

import datetime as dt
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from umbenenner_domain.naming.dating.features import Place, features_of
from umbenenner_domain.naming.dating.labels import PrintedDate, dates_on
from umbenenner_domain.naming.dating.order import Order, order_of
from umbenenner_domain.naming.dating.senses import Sense, sense_of
from umbenenner_domain.naming.dating.taught import label_of, labels_of, taught_places, taught_score
from umbenenner_domain.naming.decision import POSTDATED, is_plausible
from umbenenner_domain.naming.page.paper import Paper
from umbenenner_domain.naming.result import Candidate
from umbenenner_domain.naming.scoring import Features, Judge, chances_of, log_odds
from umbenenner_domain.naming.titling.kinds import Heading
from umbenenner_domain.reading import Origin
from umbenenner_domain.reasons import N_, Reason
from umbenenner_domain.senders.knowledge import DateHabit

# No labelled document has a today, so this shift of the log odds cannot be fitted.
_IMPLAUSIBLE = -3.0
_MOST_DATES, _MOST_CANDIDATES, _MOST_EVIDENCE = 40, 8, 3
_LEAST_CHANCE = 0.08
_LEGIBLE, _MISREAD = 0.8, 0.12  # so often is a date wrong whose line was read no surer than that
_NEVER = (Sense.DUE, Sense.BIRTH, Sense.RECEIVED, Sense.APPOINTMENT)  # not even offered in the name
_OF_THE_DATE = ("claims", "may_be", "on_partial", "other_claims", "years_apart", "one_figure_from_another")
_DATE_LINES = (Sense.ALONE, Sense.PLACE, Sense.DATE_LABEL)
_OF_AN_INVOICE = (Sense.OWN_LABEL, Sense.IN_HEADING, Sense.RELATED_LABEL)
_SENSES = {sense: rank for rank, sense in enumerate(Sense)}

NO_DATE = Reason("no_date", N_("No date of the document itself was found. Enter it if there is one."))
_ORDER = N_("“{0}” could be {1} or {2}, and the document does not show which. Choose one.")


class DateChoice(NamedTuple):
    """`reason` holds the document whatever the confidence."""

    date: dt.date | None
    candidates: tuple[Candidate[dt.date], ...]
    reason: Reason | None


def choose_date(
    paper: Paper, heading: Heading, today: dt.date, habits: Sequence[DateHabit], judge: Judge
) -> DateChoice:
    dates = dates_of(paper, heading, today)
    rows = dict(zip(dates, features_of(dates, paper, heading), strict=True))
    fitted = zip(dates, judge.ranking.scores(list(rows.values())), strict=True)
    scores = {date: score + _IMPLAUSIBLE * (not is_plausible(date, today)) for date, score in fitted}
    for places in dates.values():
        places.sort(key=lambda place: _SENSES[place.sense])
    labels = labels_of(dates)
    for date, place in taught_places(dates, labels, scores, habits, heading.kind).items():
        scores[date] = taught_score(scores[date], place)
        labels[date] = labels[date] if place is dates[date][0] else label_of(place)
        dates[date].insert(0, place._replace(sense=Sense.LEARNED_LABEL if place.printed.label else Sense.LEARNED_PLACE))
    chances = dict(zip(dates, chances_of(list(scores.values())), strict=True))
    ranked = sorted(dates, key=lambda date: -scores[date])[:_MOST_CANDIDATES]
    candidates = [_candidate(date, chances[date], dates[date], labels[date]) for date in ranked]
    if not ranked or not _is_offered(chances[ranked[0]], dates[ranked[0]]):
        return DateChoice(None, tuple(candidates), NO_DATE)
    best, places = ranked[0], dates[ranked[0]]
    [confidence] = judge.calibration.chances([_certainty(chances[best], rows[best], places)])
    candidates[0] = _candidate(best, confidence * _chance_read_right(places), places, labels[best])
    return DateChoice(best, tuple(candidates), _open_order(places))


def _is_offered(chance: float, places: Sequence[Place]) -> bool:
    """A contract without a date is best known by its start."""
    senses = {place.sense for place in places}
    return (chance >= _LEAST_CHANCE or Sense.START in senses) and not senses.issubset(_NEVER)


def dates_of(paper: Paper, heading: Heading, today: dt.date) -> dict[dt.date, list[Place]]:
    """Each date with its places, in the order of the pages. Of a long list, the first and the last are kept."""
    printed = [date for sheet in paper.sheets for date in dates_on(sheet)]
    texts = [date.text for date in printed]
    marks = {text.mark for text in texts if len(text.readings()) > 1 or text.year_first}
    orders = {mark: order_of(mark, texts, paper) for mark in marks}
    dates: dict[dt.date, list[Place]] = defaultdict(list)
    places = [
        Place(date, sense_of(date, paper, heading), _readings(date, orders.get(date.text.mark), paper, today))
        for date in printed
    ]
    for place in _with_citations_marked(places, paper, heading):
        for reading in place.readings:
            dates[reading].append(place)
    listed = [date for date, places in dates.items() if all(place.sense is Sense.IN_TABLE for place in places)]
    for day in listed[_MOST_DATES // 4 : -_MOST_DATES // 4]:
        del dates[day]
    for day in list(dates)[_MOST_DATES:-_MOST_DATES]:
        del dates[day]
    return dict(dates)


def _with_citations_marked(places: list[Place], paper: Paper, heading: Heading) -> list[Place]:
    """Under a letter's date line, an earlier date in or below its subject is that of what the letter is about."""
    titles = filter(None, (heading.line, heading.subject and heading.subject.line))
    subject = min(titles, key=lambda line: line.index, default=None)
    if subject is None or paper.front.greeting is None:
        return places
    above = (
        place for place in places if place.printed.sheet is paper.front and place.printed.line.index < subject.index
    )
    written = max((place.readings[0] for place in above if place.sense in _DATE_LINES), default=dt.date.min)
    return [
        place._replace(sense=Sense.CITED)
        if place.sense in _OF_AN_INVOICE and place.printed.line.index >= subject.index and place.readings[0] < written
        else place
        for place in places
    ]


def _readings(date: PrintedDate, order: Order | None, paper: Paper, today: dt.date) -> list[dt.date]:
    readings = date.text.readings()
    if order is Order.YEAR_FIRST and date.text.year_first:
        return [date.text.year_first]
    if order is Order.YEAR_OR_DAY_FIRST and date.text.year_first:
        readings = list(dict.fromkeys((date.text.year_first, readings[0])))
    if order in (Order.UNKNOWN, Order.YEAR_OR_DAY_FIRST):
        if (made := paper.reading.metadata_created) and made in readings and not date.line.ocr:
            return [made]
        return [reading for reading in readings if reading <= today + POSTDATED] or readings
    return readings[-1:] if order is Order.MONTH_FIRST else readings[:1]


def _candidate(date: dt.date, confidence: float, places: Sequence[Place], label: str) -> Candidate[dt.date]:
    evidence = tuple(place.printed.line.evidence(place.sense.value) for place in places[:_MOST_EVIDENCE])
    return Candidate(date, confidence, evidence, label)


def _certainty(chance: float, row: Features, places: Sequence[Place]) -> Features:
    """What tells whether the best date is right: its lead, and how well it was read."""
    lines = [place.printed.line for place in places]
    guessed = all(line.origin is not Origin.PRINT for line in lines)
    return {
        "bias": 1,
        "log_odds": log_odds(chance),
        "guessed_once": guessed and len(lines) == 1,
        "illegible": 2 * (1 - max(line.confidence for line in lines)),
        **{name: row.get(name, 0) for name in _OF_THE_DATE},
    }


def _chance_read_right(places: Sequence[Place]) -> float:
    """Too few labelled dates are misread to fit this. Two printings are not misread alike."""
    lines = [place.printed.line for place in places]
    return 1 - _MISREAD if len(lines) == 1 and 0 < lines[0].confidence < _LEGIBLE else 1


def _open_order(places: Sequence[Place]) -> Reason | None:
    if all(len(place.readings) > 1 for place in places):
        printed = places[0].printed
        text = printed.line.text[printed.text.start : printed.text.end]
        return Reason("date_order", _ORDER, (text, *(reading.isoformat() for reading in places[0].readings)))
    return None
