"""Join words into spans: what follows on one line belongs together, columns and table cells do not."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from operator import attrgetter

from umbenenner_domain.reading import Origin, Span
from umbenenner_files.reading.spelling import tidy

# All in ems, that is, multiples of the type size.
_ASCENT = 0.8
_WIDEST_SPACE = 1.0
_NARROWEST_SPACE = 0.13
_SAME_LINE = 0.35
_OVERPRINT = 0.25
_WIDEST_TRACKING = 2.5


@dataclass(slots=True)
class Run:
    """Text on one baseline. It reads from `left` to `right`, and `baseline` grows down the page."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    origin: Origin = Origin.PRINT
    confidence: float = 1.0
    bold: bool = False

    def span(self) -> Span:
        top = self.baseline - _ASCENT * self.size
        return Span(
            tidy(self.text),
            self.left,
            top,
            self.right,
            top + self.size,
            self.size,
            self.origin,
            self.confidence,
            self.bold,
        )


def join_words(words: list[Run]) -> list[Run]:
    """Turn words, in the order in which they were drawn, into runs in reading order. Uses the words up."""
    return join_runs(_follow_the_pen(_close_up_letters(words)))


def join_runs(runs: list[Run], always_spaced: bool = False) -> list[Run]:
    """Join neighbours on each line, whatever their order. Uses the runs up."""
    joined: list[Run] = []
    for row in _rows(runs):
        last = row[0]
        joined.append(last)
        for run in row[1:]:
            if _overprints(last, run):
                if len(run.text) > len(last.text):
                    joined[-1] = last = run
            elif not _append(last, run, always_spaced or run.left - last.right > _NARROWEST_SPACE * run.size):
                joined.append(last := run)
    return joined


def in_reading_order(spans: list[Span]) -> tuple[Span, ...]:
    """Row by row, from left to right."""
    runs = [Run(span.text, span.left, span.right, span.top + _ASCENT * span.size, span.size) for span in spans]
    span_of = {id(run): span for run, span in zip(runs, spans, strict=True)}
    return tuple(span_of[id(run)] for row in _rows(runs) for run in row)


def _follow_the_pen(words: list[Run]) -> list[Run]:
    """Join in drawing order first, so that texts printed over each other are not shuffled together."""
    runs = words[:1]
    before, before_left = "", 0.0
    for word in words:
        doubled = word.text == before and abs(word.left - before_left) < 0.1 * word.size
        doubled = doubled and abs(word.baseline - runs[-1].baseline) < _OVERPRINT * word.size
        before, before_left = word.text, word.left
        if word is not runs[0] and not doubled and not _append(runs[-1], word, spaced=True):
            runs.append(word)
    return runs


def _append(run: Run, word: Run, spaced: bool) -> bool:
    """Add `word` to `run` if it goes on from there."""
    small, large = (run.size, word.size) if run.size < word.size else (word.size, run.size)
    gap = word.left - run.right
    if gap <= -_OVERPRINT * large or abs(word.baseline - run.baseline) > _SAME_LINE * large:
        return False
    if gap >= _WIDEST_SPACE * small and gap >= 1.4 * min(_wide_pitch(run), _wide_pitch(word)):
        return False
    if large > 1.5 * small and gap > 0.5 * small:
        return False
    if len(word.text) > len(run.text):
        run.size, run.baseline, run.bold = word.size, word.baseline, word.bold
    run.text += " " + word.text if spaced else word.text
    if word.confidence < run.confidence:
        run.confidence = word.confidence
    if word.right > run.right:
        run.right = word.right
    return True


def _wide_pitch(run: Run) -> float:
    """How far apart the letters are if they are spaced out, which widens the spaces between words too."""
    pitch = (run.right - run.left) / len(run.text)
    return pitch if len(run.text) >= 3 and pitch > 0.8 * run.size else 0


def _overprints(run: Run, other: Run) -> bool:
    """Printers without a bold font draw the text twice, a hair apart."""
    if other.left > run.right - _OVERPRINT * run.size or abs(run.size - other.size) > 0.1 * run.size:
        return False
    return other.text in run.text or (run.text in other.text and other.left - run.left < _OVERPRINT * run.size)


def _rows(runs: list[Run]) -> Iterator[list[Run]]:
    row: list[Run] = []
    for run in sorted(runs, key=attrgetter("baseline")):
        if row and run.baseline - row[0].baseline > _SAME_LINE * min(run.size, row[0].size):
            yield sorted(row, key=attrgetter("left"))
            row = []
        row.append(run)
    if row:
        yield sorted(row, key=attrgetter("left"))


def _close_up_letters(words: list[Run]) -> list[Run]:
    """Repair `R e c h n u n g`."""
    result: list[Run] = []
    letters: list[Run] = []
    for word in words:
        short = len(word.text) <= 2
        if letters and not (short and _follows(letters[-1], word)):
            result += _as_words(letters)
            letters = []
        (letters if short else result).append(word)
    return result + _as_words(letters)


def _follows(letter: Run, following: Run) -> bool:
    on_line = abs(following.baseline - letter.baseline) < _SAME_LINE * letter.size
    return on_line and letter.left < following.left < letter.right + _WIDEST_TRACKING * letter.size


def _as_words(letters: list[Run]) -> list[Run]:
    if len(letters) < 4:
        return letters
    singles = [letter.text for letter in letters if len(letter.text) == 1]
    gaps = [following.left - letter.right for letter, following in pairwise(letters)]
    first, tracking = letters[0], sorted(gaps)[len(gaps) // 3]
    spells = sum(map(str.isalpha, singles)) >= 3 or (len(singles) >= 8 and "." in singles)
    if not spells or len(singles) < 0.7 * len(letters) or tracking > 1.4 * first.size:
        return letters
    space = 1.3 * tracking + 0.1 * first.size
    text = first.text + "".join(
        " " * (gap > space) + letter.text for gap, letter in zip(gaps, letters[1:], strict=True)
    )
    return [Run(text, first.left, letters[-1].right, first.baseline, first.size, bold=first.bold)]
