"""Find each date's label: before it, to its left, or above it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from umbenenner_domain.fields import Kind
from umbenenner_domain.glossary import Hit
from umbenenner_domain.naming.date_formats import DateText, possible_dates_in
from umbenenner_domain.naming.page.addresses import is_address_line
from umbenenner_domain.naming.page.layout import HEADER_REACH, PRICE, Line, Sheet
from umbenenner_domain.naming.page.sorts import TIME
from umbenenner_domain.vocabulary.calendar import WEEKDAYS
from umbenenner_domain.vocabulary.date_labels import (
    AT_A_PLACE,
    DATE_LABELS,
    FILLERS,
    LEADING_ON,
    OF,
    OF_ANOTHER_TIME,
    PAGE_WORDS,
    PERIOD_ENDS,
    RANGE_WORDS,
    Role,
)
from umbenenner_domain.words import Words

_SKIPPED = FILLERS | WEEKDAYS
_FIELD_BREAK = re.compile(r"[|·•;]| [-–—/] (?=\w)")
_OPEN_RANGE = re.compile(r"(?<![\w/#:-])\d\d?(?:\.|[./]\d\d?\.?)? ?[-–] ?(?:[^\W\d]{3,9} )?$")
_NUMBER = ("nr", "no", "nummer", "number")
_LONGEST_LABEL = 6
# In ems.
_NEAR = 9


@dataclass(frozen=True, slots=True)
class Label:
    """`meaning` is None for words that we do not know. `heads_column` says that it stands above its date."""

    words: Words
    meaning: Role | Kind | None
    heads_column: bool = False


@dataclass(frozen=True, slots=True)
class PrintedDate:
    """`before` is the text that leads up to the date in its field, and `after` the words that follow it there.

    `timed` and `priced` say that its row has a time of day or a price.
    """

    sheet: Sheet
    line: Line
    text: DateText
    before: str
    after: Words
    label: Label | None
    in_column: bool
    ends_period: bool
    timed: bool
    priced: bool


def dates_on(sheet: Sheet) -> Iterator[PrintedDate]:
    dated = {line: found for line in sheet.lines if (found := possible_dates_in(line.text, line.words, line.ocr))}
    for line, texts in dated.items():
        edges = [0, *(edge for text in texts for edge in (text.start, text.end)), len(line.text)]
        gaps = [line.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
        row = (line, *sheet.row(line))
        timed, priced = (any(pattern.search(cell.text) for cell in row) for pattern in (TIME, PRICE))
        for at, text in enumerate(texts):
            before = _FIELD_BREAK.split(gaps[at])[-1]
            after = _telling(line, _FIELD_BREAK.split(gaps[at + 1])[0])
            after = () if after and after[0] in PAGE_WORDS else after
            ends_period = (at > 0 and _joins_range(line, gaps[at])) or bool(_OPEN_RANGE.search(gaps[at]))
            label: Label | None
            in_column = False
            if ends_period or (at + 1 < len(texts) and _joins_range(line, gaps[at + 1])):
                label = Label(("bis",) if ends_period else ("von",), Role.PERIOD)
            elif words := _telling(line, before):
                label = _label_in(words)
                if words[-1] in OF and not any(map(str.isalpha, words[1:-1])) and any(map(str.isdigit, before)):
                    # The value of a field "Nr./Datum", as in "4711 vom 3. Mai 2024".
                    around = _label_around(sheet, line, text, dated)
                    label = around if around and around.meaning else label
            else:
                neighbours = sheet.above(line, HEADER_REACH), sheet.below(line, HEADER_REACH)
                in_column = any(other in dated and dated[other][0].start == text.start for other in neighbours if other)
                label = _label_around(sheet, line, text, dated)
            ends_period = ends_period or (label is not None and PERIOD_ENDS.ending(label.words) is not None)
            if not text.bare or (label and label.words[-1].endswith(("date", "datum"))):
                yield PrintedDate(sheet, line, text, before, after, label, in_column, ends_period, timed, priced)


def _joins_range(line: Line, gap: str) -> bool:
    words = line.read(gap)
    return RANGE_WORDS.issuperset(words) if words else gap.strip() in ("-", "–", "—")


def _telling(line: Line, text: str) -> Words:
    """The words without times, weekdays and fillers at their end. Numbers and codes alone say nothing."""
    text = TIME.sub(" ", text)
    if all(any(map(str.isdigit, token)) or not any(map(str.isalpha, token)) for token in text.split()):
        return ()
    words = line.read(text)
    while words and words[-1] in _SKIPPED:
        words = words[:-1]
    return words


def _label_in(words: Words, heads_column: bool = False) -> Label:
    words = words[-_LONGEST_LABEL:]
    hits = [hit for hit in DATE_LABELS.hits(words) if not _leads_elsewhere(words, hit)]
    if not hits:
        return Label(words, None, heads_column)
    hit = hits[-1]
    if hit.start and words[hit.start - 1] in OF_ANOTHER_TIME:
        hit = DATE_LABELS.at(words, hit.start - 1) or hit
    elif hit.meaning is Role.DATE or words[hit.start] in ("vom", "of", "du", "van"):
        # "Fällig Datum", "Stand vom": the word before says more.
        hit = next((other for other in reversed(hits[:-1]) if other.end == hit.start), hit)
    # The label starts after the value of the field before it.
    start = max((at + 1 for at in range(hit.start) if not words[at].isalpha()), default=0)
    return Label(
        words[start:], _meaning(words[start:], Hit(hit.start - start, hit.end - start, hit.meaning)), heads_column
    )


def _leads_elsewhere(words: Words, hit: Hit[Role | Kind]) -> bool:
    """As in "Served by Kim" and "Board of Directors"."""
    after = words[hit.end : hit.end + 1]
    alone = hit.end - hit.start == 1 and words[hit.start] in LEADING_ON
    return alone and bool(after) and after[0].isalpha() and not DATE_LABELS.at(after)


def _meaning(words: Words, hit: Hit[Role | Kind]) -> Role | Kind:
    rest = tuple(word for word in words[hit.end :] if word.isalpha() and len(word) > 3)
    if hit.meaning is Role.ISSUED and rest and not DATE_LABELS.covers(rest) and words[hit.end] not in AT_A_PLACE:
        return Role.SOME_DATE  # "Ausstellungsdatum Pass"
    if hit.meaning is Role.REFERENCE and hit.start > 0 and words[hit.start - 1].endswith(_NUMBER) and words[-1] in OF:
        return Role.DATE  # "Nr./vom"
    if hit.meaning is Role.DATE and not DATE_LABELS.covers(tuple(word for word in words if word.isalpha())):
        numbered = hit.start > 0 and words[hit.start - 1].endswith((*_NUMBER, "seite"))
        return Role.DATE if numbered else Role.SOME_DATE
    return hit.meaning


def _label_around(sheet: Sheet, line: Line, text: DateText, dated: dict[Line, list[DateText]]) -> Label | None:
    left = sheet.left_of(line) if text is dated[line][0] else None
    beside = None
    if left and _could_be_label(left, dated) and (words := _telling(left, left.text)):
        beside = _label_in(words)
        is_value = not words[-1].isalpha()
        if beside.meaning and not is_value:
            return beside
        if is_value or not (left.text.endswith(":") or line.left - left.right < _NEAR * line.size):
            beside = None
    above = _cell_above(sheet, line, text)
    if above and _could_be_label(above, dated) and not _is_an_empty_field(sheet, above):
        upper = sheet.above(above) if len(above.words) == 1 else None
        stacked = (*upper.words, *above.words) if upper and len(upper.words) == 1 else ()
        if (hit := DATE_LABELS.at(stacked)) and hit.end == len(stacked):
            return _label_in(stacked, heads_column=True)  # a narrow column's label takes two lines
        return _header(above, line, text) or beside
    return beside


def _cell_above(sheet: Sheet, line: Line, text: DateText) -> Line | None:
    """Narrow columns run together into one line, while their headers stay apart."""
    above = sheet.above(line, HEADER_REACH)
    if above is None or text.end - text.start == len(line.text):
        return above
    left, right = line.x_at(text.start), line.x_at(text.end)
    cells = (cell for cell in (above, *sheet.row(above)) if cell.left < line.right and line.left < cell.right)
    return max(cells, key=lambda cell: min(cell.right, right) - max(cell.left, left), default=above)


def _is_an_empty_field(sheet: Sheet, line: Line) -> bool:
    """Where the field above has its value beside its label, "Your ref:" has none under it."""
    upper = sheet.above(line)
    return line.text.endswith(":") and upper is not None and ": " in upper.text


def _could_be_label(line: Line, dated: dict[Line, list[DateText]]) -> bool:
    return all(text.bare for text in dated.get(line, ())) and not line.prose and not is_address_line(line)


def _header(above: Line, line: Line, text: DateText) -> Label | None:
    """The label above a date. Narrow columns run together into one line, so take the words that are nearest."""
    words = _telling(above, above.text)
    hits = list(DATE_LABELS.hits(words))
    if not hits or not words[-1].isalpha():
        return None
    if "/" in above.text:  # "Bestellnummer/Datum" is one label
        return _label_in(words, heads_column=True)
    if above.right - above.left > 2 * (line.x_at(text.end) - line.x_at(text.start)) and (len(hits) > 1 or text.start):
        middle = line.x_at((text.start + text.end) / 2)

        def distance(hit: Hit[Role | Kind]) -> float:
            offset = len(" ".join(words[: hit.start])) + len(" ".join(words[hit.start : hit.end])) / 2
            return abs(above.x_at(offset) - middle)

        nearest = min(hits, key=distance)
        words = words[nearest.start : nearest.end]
    return _label_in(words, heads_column=True)
