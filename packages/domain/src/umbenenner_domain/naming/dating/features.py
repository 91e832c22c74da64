"""The features of each date: what its places say, and how it lies among the document's other dates."""

import datetime as dt
import math
from collections.abc import Iterator, Mapping, Sequence
from statistics import median_low
from typing import NamedTuple

from umbenenner_domain.naming.dating.labels import PrintedDate
from umbenenner_domain.naming.dating.senses import Sense
from umbenenner_domain.naming.page.layout import Line
from umbenenner_domain.naming.page.paper import Paper
from umbenenner_domain.naming.scoring import how_often
from umbenenner_domain.naming.titling.kinds import Heading
from umbenenner_domain.vocabulary.calendar import WEEKDAYS
from umbenenner_domain.vocabulary.date_labels import OF, THIS, Role
from umbenenner_domain.vocabulary.figures import NUMBER_WORDS
from umbenenner_domain.words import words_of

# These claim to be the document's own date, or at least do not deny it.
_CLAIMS = (Sense.OWN_LABEL, Sense.ISSUED, Sense.DATE_LABEL, Sense.PLACE, Sense.TILL_TIME, Sense.IN_HEADING)
_MAY_BE = (*_CLAIMS, Sense.ALONE, Sense.ON_TILL, Sense.RELATED_LABEL, Sense.PRINTED)
_PAST = (Sense.CITED, Sense.REFERENCE, Sense.IN_TABLE)
_TERMS = (7, 10, 14, 15, 21, 28, 30, 31, 45, 60)  # days to pay in
_SOON, _YEAR = 14, 400  # days
_TOP_LINES = 12
_EDGE = 0.04  # of the page's height
_NEAR = 12  # ems
_NEAR_WORDS, _LONGEST_PLACE = 7, 3


class Place(NamedTuple):
    """One printing of a date. `readings` are all the days that it could mean."""

    printed: PrintedDate
    sense: Sense
    readings: Sequence[dt.date]


def features_of(dates: Mapping[dt.date, Sequence[Place]], paper: Paper, heading: Heading) -> list[dict[str, float]]:
    senses = {date: {place.sense for place in places} for date, places in dates.items()}
    claimed, possible, past, due = (
        [date for date in dates if not senses[date].isdisjoint(some)] for some in (_CLAIMS, _MAY_BE, _PAST, [Sense.DUE])
    )
    undue = [date for date in dates if senses[date].isdisjoint((Sense.DUE, Sense.LATER_START, Sense.APPOINTMENT))]
    listed = {date for date in dates if not senses[date].isdisjoint((Sense.IN_TABLE, Sense.PERIOD, Sense.PERIOD_END))}
    setting = {"bias": 1.0, "dates": math.log2(len(dates) or 1) / 2, "on_till": paper.till}
    setting |= {"on_partial": paper.front.page.partial, "on_letter": paper.front.greeting is not None}
    rows: list[dict[str, float]] = []
    for date, places in dates.items():
        row = dict.fromkeys((name for place in places[:8] for name in _facts(place, paper, heading)), 1.0)
        first = places[0].printed
        row |= {
            "times": how_often(len(places)),
            "high": max(1 - 2 * first.line.y, 0) * (first.sheet is paper.front),
            "first": not rows,
            "first_possible": date in possible[:1],
            "only_possible": possible == [date],
            "latest_possible": len(possible) > 1 and date == max(possible),
            "latest": len(dates) > 1 and date == max(dates),
            "earliest": len(dates) > 1 and date == min(dates),
            "other_claims": min(len(claimed) - (date in claimed), 2),
            "other_possible": min(len(possible) - (date in possible), 2),
            "later_claim": any(other > date for other in claimed),
            "before_what_it_cites": any(other > date for other in past),
            "after_a_deadline": any(other < date for other in due),
            "term_before_a_deadline": any((other - date).days in _TERMS for other in due),
            "years_apart": len(dates) > 1 and all(abs(other - date).days > 500 for other in dates if other != date),
            "one_figure_from_another": first.line.ocr and any(_one_figure_apart(date, other) for other in possible),
            "latest_undue": len(dates) > 1 and date == max(undue, default=None),
            "just_after_its_items": 0 < (date - max(listed - {date}, default=dt.date.min)).days <= _SOON,
            "far_from_the_rest": len(dates) > 2 and abs(date - median_low(dates)).days > _YEAR,
            "long_before_a_possible": any((other - date).days > _YEAR for other in possible),
            "weeks_after_a_possible": any(_SOON < (date - other).days <= _YEAR for other in possible),
            "first_of_month": date.day == 1,
            "sunday": date.weekday() == 6 and not paper.till,
        }
        row |= _against_its_other_reading(date, places[0].readings, dates, paper)
        row |= _against_the_file(date, paper) if not first.line.ocr else {}
        rows.append({name: float(value) for name, value in (row | setting).items() if value})
    return rows


def _one_figure_apart(one: dt.date, other: dt.date) -> bool:
    return sum(map(str.__ne__, one.isoformat(), other.isoformat())) == 1


def _runs_on(line: Line | None) -> bool:
    return line is not None and line.prose and not line.text.endswith((".", ":"))


def _has_a_number(line: Line | None) -> bool:
    """A document's date tends to stand with its number."""
    return line is not None and ("#" in line.text or not NUMBER_WORDS.isdisjoint(line.words))


def _speaks_of_itself(date: PrintedDate, heading: Heading) -> bool:
    """As in "This statement was issued on" and "Quote prepared"."""
    words = words_of(date.before)[-_NEAR_WORDS:]
    named = bool(heading.term) and heading.term[-1] in words
    made = date.label is not None and date.label.meaning in (Role.ISSUED, Role.PRINTED)
    return (made and named) or ((made or named) and not THIS.isdisjoint(words))


def _dates_a_number(date: PrintedDate) -> bool:
    """As in "Nr. 17 vom", high on the page."""
    words = words_of(date.before)
    numbered = len(words) > 2 and words[-1] in OF and not NUMBER_WORDS.isdisjoint(words[:3])
    return numbered and not date.after and date.sheet.in_head(date.line)


def _against_its_other_reading(
    date: dt.date, readings: Sequence[dt.date], dates: Mapping[dt.date, Sequence[Place]], paper: Paper
) -> dict[str, float]:
    """Where the order of day and month is open: a document's dates lie close together, and to the PDF's own."""
    if len(readings) != 2:
        return {}
    at = readings.index(date)
    days = [place.readings for places in dates.values() for place in places[:1] if place.readings != readings]
    days += [[paper.reading.metadata_created]] if paper.reading.metadata_created else []

    def distance(at: int) -> int:
        return min((abs((readings[at] - other[min(at, len(other) - 1)]).days) for other in days), default=0)

    gain = distance(1 - at) - distance(at)
    usual = bool(at) == ("$" in paper.text)
    return {"nearer_reading": gain > _SOON, "farther_reading": gain < -_SOON, "usual_reading": usual}


def _against_the_file(date: dt.date, paper: Paper) -> dict[str, float]:
    if (made := paper.reading.metadata_created) is None:
        return {}
    age = (made - date).days
    return {"pdf_made_that_day": age == 0, "pdf_made_soon_after": 0 < age <= 3, "pdf_made_before": -400 < age < -1}


def _facts(place: Place, paper: Paper, heading: Heading) -> Iterator[str]:
    date, sense = place.printed, place.sense
    line, sheet, label = date.line, date.sheet, date.label
    front = sheet is paper.front
    zone = "later_page" if not front else "head" if paper.till or sheet.in_head(line) else "body"
    yield from (f"sense:{sense.name}", f"{zone}:{sense.name}", zone)
    if sense not in _CLAIMS:
        yield f"{heading.kind}:{sense.name}"
    if label and label.meaning:
        yield f"label:{label.meaning.name}" if isinstance(label.meaning, Role) else f"label_of:{label.meaning}"
    if sense in _MAY_BE:
        yield from ("may_be", f"may_be:{zone}")
    title, timed = heading.line if front else None, date.timed
    facts = {
        "claims": sense in _CLAIMS,
        "known_town": sense is Sense.PLACE and label is not None and not paper.towns.isdisjoint(label.words),
        "long_place": sense is Sense.PLACE and len(words_of(date.before)) > _LONGEST_PLACE,
        "english_place": sense is Sense.PLACE and paper.language == "en",
        "with_weekday": not paper.till and not timed and not WEEKDAYS.isdisjoint(words_of(date.before)[-1:]),
        "initials_follow": len(date.after) in (1, 2) and all(len(word) <= 3 for word in date.after),
        "unlabelled": label is None,
        "label_apart": label is not None and not label.meaning and not date.before.strip(),
        "of_this_document": _speaks_of_itself(date, heading),
        "dates_a_number": _dates_a_number(date),
        "opens_or_ends_the_page": timed and (line.index < 2 or line.index > len(sheet.lines) - 4),
        "at_the_edge": not paper.till and not _EDGE < line.y < 1 - _EDGE,
        "opens_line": date.text.start == 0 and bool(date.after),
        "bare_in_the_head": front and date.text.start == 0 and line.left > sheet.page.width / 2 and zone == "head",
        "alone_in_row": not sheet.row(line) and not date.before.strip() and not date.after,
        "heads_column": label is not None and label.heads_column,
        "in_column": date.in_column,
        "ends_period": date.ends_period,
        f"{heading.kind}:ends_period": date.ends_period,
        "words_follow": bool(date.after),
        "fills_line": date.text.end - date.text.start >= len(line.text) - 1,
        "month_spelled": not date.text.mark,
        "short_year": len(line.text[date.text.start : date.text.end]) <= 8,
        "ambiguous": len(place.readings) > 1,
        "till_time" if paper.till else "with_time": timed,
        "form_code": sheet.in_foot(line) and sense is Sense.PRINTED and line.size < sheet.body_size,
        "priced_row": date.priced,
        "prose": line.prose,
        "ends_a_sentence": not date.before and _runs_on(sheet.above(line)),
        "in_brackets": date.text.start > 0 and line.text[date.text.start - 1] == "(",
        "page_top": front and line.index < _TOP_LINES,
        "beside_a_number": any(map(_has_a_number, (line, *sheet.row(line), sheet.above(line), sheet.below(line)))),
        "bold": line.bold,
        "right": line.left > sheet.page.width / 2,
        "large": sheet.is_large(line),
        "small": line.size < 0.85 * sheet.body_size,
        "in_foot": sheet.in_foot(line),
        "near_heading": title is not None and abs(title.middle - line.middle) < _NEAR * line.size,
        "after_greeting": sheet.greeting is not None and line.top > sheet.greeting.top,
        "before_greeting": sheet.greeting is not None and line.top < sheet.greeting.top,
        "after_closing": sheet.closing is not None and line.top > sheet.closing.top,
    }
    yield from (name for name, holds in facts.items() if holds)
