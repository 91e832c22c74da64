"""What a page looks like, before a word of it is read."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from operator import mul

from umbenenner_domain.reading import Page

GRID = 56  # cells along each side, whatever the page's proportions
_INKED, _PRINT = 24, 130  # of 255
_MIRRORED = 0.45
_FEWEST_OWN_CELLS = 4  # a short word

Rows = Sequence[Sequence[int]]


class Marks(Enum):
    """What is on a page besides dust, punch holes, folds and the scanner's shadows."""

    NONE = auto()
    FAINT = auto()  # a pale stamp, or the other side showing through
    CLEAR = auto()


@dataclass(frozen=True, slots=True)
class Look:
    """`ink` says for each cell, row by row as a viewer shows the page, how much of it is marked.

    `separator` says that the page carries a patch code or a barcode that reads PATCHT.
    """

    marks: Marks
    ink: bytes = bytes(GRID * GRID)
    separator: bool = False

    def rows(self, turn: int = 0) -> Rows:
        """Turned clockwise."""
        rows: Rows = [self.ink[start : start + GRID] for start in range(0, len(self.ink), GRID)]
        for _ in range(turn // 90):
            rows = [bytes(column) for column in zip(*reversed(rows), strict=True)]
        return rows

    def turned(self, turn: int) -> "Look":
        return replace(self, ink=b"".join(map(bytes, self.rows(turn))))


def look_of_print(page: Page) -> Look:
    """From the places of its text, which spares drawing a page that was born digital."""
    ink = bytearray(GRID * GRID)
    for span in page.spans:
        left, right = (min(max(int(GRID * x / page.width), 0), GRID - 1) for x in (span.left, span.right))
        row = GRID * min(max(int(GRID * (span.top + span.bottom) / 2 / page.height), 0), GRID - 1)
        ink[row + left : row + right + 1] = bytes([_PRINT]) * (right + 1 - left)
    return Look(Marks.CLEAR, bytes(ink)).turned(-page.turn % 360)


def likeness(one: Rows, other: Rows) -> float:
    """The correlation of two areas of one size, and 0 where one of them is even."""
    first, second = ([cell for row in rows for cell in row] for rows in (one, other))

    def covariance(a: list[int], b: list[int]) -> int:
        return len(a) * int(sum(map(mul, a, b))) - sum(a) * sum(b)

    spread = covariance(first, first) * covariance(second, second)
    return covariance(first, second) / math.sqrt(spread) if spread else 0.0


def only_shows_through(back: Look, front: Look) -> bool:
    """Its ink mirrors the front's, and none lies apart from that. The sides of a sheet may be a cell out of place."""
    mirrored, printed = [row[::-1] for row in back.rows()], front.rows()

    def is_printed_near(down: int, across: int) -> bool:
        return any(any(row[max(across - 1, 0) : across + 2]) for row in printed[max(down - 1, 0) : down + 2])

    inked = ((down, across) for down, row in enumerate(mirrored) for across, cell in enumerate(row) if cell >= _INKED)
    own = sum(not is_printed_near(*cell) for cell in inked)
    return own < _FEWEST_OWN_CELLS and likeness(mirrored, printed) > _MIRRORED


def extent(rows: Rows) -> tuple[float, float, float, float]:
    """Left, top, right and bottom of the ink, as shares of the page."""
    down = [at for at, row in enumerate(rows) if max(row) >= _INKED] or [0]
    across = [at for at, column in enumerate(zip(*rows, strict=True)) if max(column) >= _INKED] or [0]
    return across[0] / GRID, down[0] / GRID, (across[-1] + 1) / GRID, (down[-1] + 1) / GRID


def inked_share(rows: Rows) -> float:
    return sum(cell >= _INKED for row in rows for cell in row) / (GRID * len(rows))
