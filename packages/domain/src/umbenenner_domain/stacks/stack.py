"""The pages of a PDF: which of them are left out, and the chance that each of the others starts a document."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from umbenenner_domain.naming.fitted import cut, cut_calibration
from umbenenner_domain.naming.scoring import Features, Judge, chances_of
from umbenenner_domain.stacks.features import (
    Placed,
    features_at,
    may_be_enclosed,
    may_stand_alone,
    may_turn_out_alone,
    shares_a_sender,
)
from umbenenner_domain.stacks.look import Look, Marks, only_shows_through
from umbenenner_domain.stacks.traits import Traits

FITTED = Judge(cut.SCORER, cut_calibration.SCORER)
_EVEN = 0.5
_ALONE = 0.3  # the least for a page that may stand alone, which is enough to ask
_OPEN = 0.05  # the least for a page that may turn out so, which is enough to read both pages to their ends
_ENCLOSED = 0.9  # the most for a page that may be an enclosure, which is less than a cut needs


@dataclass(frozen=True, slots=True)
class Side:
    """One page of a stack. `traits` is None where it has no text. `look` is None where it could not be read."""

    number: int
    look: Look | None
    traits: Traits | None = None
    scanned: bool = True


class Stack:
    """`kept` are the numbers of the pages that belong to documents. `separated` follow a separator sheet."""

    def __init__(self, sides: Iterable[Side]) -> None:
        self.sides = {side.number: side for side in sides}
        self._blank = {number for number, side in self.sides.items() if self._is_blank(side)}
        codes = {number for number, side in self.sides.items() if side.look and side.look.separator}
        sheets = {number for number in codes if not ((traits := self.sides[number].traits) and traits.is_a_document)}
        self.kept = [number for number in self.sides if number not in self._blank and number not in sheets]
        self.has_separators = bool(codes)
        self.separated = {
            page for before, page in pairwise(self.kept) if not codes.isdisjoint(range(before + 1, page + 1))
        }
        self._written = {number: traits for number in self.kept if (traits := self.sides[number].traits)}

    @property
    def scanned(self) -> bool:
        return all(self.sides[number].scanned for number in self._written)

    def chances(self, judge: Judge = FITTED) -> dict[int, float]:
        """For each written page but the first. A page that could not be read may start a document as well as not."""
        features = dict(self.features())
        scores = {number: judge.ranking.scores([found])[0] for number, found in features.items()}
        chances = {number: judge.calibration.chances([found])[0] for number, found in among_the_others(scores).items()}
        chances |= {number: min(chances[number], _ENCLOSED) for number in chances if may_be_enclosed(features[number])}
        chances |= {number: max(chances[number], _OPEN) for number in chances if may_turn_out_alone(features[number])}
        chances |= {number: max(chances[number], _ALONE) for number in chances if may_stand_alone(features[number])}
        return chances | {number: _EVEN for number in self.kept[1:] if self.sides[number].look is None}

    def features(self) -> Iterator[tuple[int, Features]]:
        duplex = len(self.sides) % 2 == 0 and bool(self._blank) and all(number % 2 == 0 for number in self._blank)
        placed = [
            Placed(traits, number - 1 in self._blank, duplex and number % 2 == 0)
            for number, traits in self._written.items()
        ]
        return ((number, features_at(placed, at)) for at, number in enumerate(self._written) if at)

    def written_before(self, page: int) -> int | None:
        return max((number for number in self._written if number < page), default=None)

    def changes_sender(self, start: int, page: int) -> bool:
        """Whether this page and the first written one from `start` on name different senders, and not each other's."""
        one = next((traits for number, traits in self._written.items() if number >= start), None)
        other = self._written.get(page)
        return bool(one and other and one.fields.sender and other.fields.sender and not shares_a_sender(one, other))

    def _is_blank(self, side: Side) -> bool:
        if side.look is None or side.look.marks is Marks.CLEAR or (side.traits and side.traits.legible):
            return False
        beside = (self.sides.get(side.number + step) for step in (-1, 1))
        fronts = [other.look for other in beside if other and other.look and other.look.marks is Marks.CLEAR]
        return side.look.marks is Marks.NONE or any(only_shows_through(side.look, front) for front in fronts)


def among_the_others(scores: dict[int, float]) -> dict[int, Features]:
    """What a score is calibrated by. A cut is likelier in a PDF that has another one, and so is known to be a stack."""
    best = sorted(scores, key=scores.__getitem__, reverse=True)[:2]
    return {
        number: {
            "bias": 1.0,
            "log_odds": score,
            "another_cut": max((chances_of([scores[other]])[0] for other in best if other != number), default=0.0),
        }
        for number, score in scores.items()
    }
