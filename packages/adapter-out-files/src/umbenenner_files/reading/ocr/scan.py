"""Read a scanned page: its head first, and the rest only on request."""

from collections.abc import Sequence
from functools import cached_property

from umbenenner_domain.reading import Span
from umbenenner_files.reading.drawing import Canvas
from umbenenner_files.reading.frame import skewed, skewed_span, turned_spans
from umbenenner_files.reading.ocr.detection import PROSE, Strip, find_lines, within_budget
from umbenenner_files.reading.ocr.ink import Ink, find_ink
from umbenenner_files.reading.ocr.raster import Raster, ReadLine
from umbenenner_files.reading.ocr.recognition import LARGE, QUICK, looks_upside_down, read_line
from umbenenner_files.reading.ocr.strips import skew_of

_HEAD = 0.45  # of the inked height
_TO_THE_SUBJECT = 0.66  # of the inked width, which reaches the subject of a short letter too
_HEAD_LETTERS = 30  # and at least so many letter heights, which reaches the date on most till receipts
_LETTER_PIXELS = 8.0  # how tall the detection model gets to see a typical letter
# Lengths of text, in line heights. One holds about two and a half letters.
_PROSE_IN_HEAD = 130
_MOST_IN_HEAD = 600
_PROSE_IN_REST = 400
_MOST_IN_REST = 2000
_MOST_ON_A_PAGE = 20_000
_SURE = 0.62  # a line of the head with a letter less likely than this is read again
_PLAINLY_UPRIGHT = 0.03
_FOOT = 0.1  # of the inked height


class Scan:
    """`turn` is the clockwise angle that makes the page upright. Spans are placed on the upright page.

    It pickles without its pixels. To go on after that, the canvas must have been turned upright.
    """

    _ink: Ink | None
    _seam: int  # the row down to which lines have been looked for
    _found: list[Strip]
    _waiting: list[Strip]  # found, but not yet read

    def __init__(self, canvas: Canvas, known: Sequence[Span]) -> None:
        """Find the lines of the head and which way is up. `known` text will not be read again."""
        self.turn = 0
        self._canvas = canvas
        self._known = known
        self._read: list[ReadLine] = []
        self._look()
        if sum(line.height for line in self._waiting if line.sideways) > sum(
            line.width for line in self._waiting if line.length > 2
        ):
            self._turn(90)
        if self._upside_down():
            self._turn(180)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_raster"}

    @cached_property
    def _raster(self) -> Raster:
        return Raster.of(self._canvas.drawing())

    @property
    def partial(self) -> bool:
        return bool(self._waiting) or (self._ink is not None and self._seam < self._ink.bottom)

    def head(self, apart_from: Sequence[Span] = ()) -> list[Span]:
        """Names, dates and subjects stand on short lines or early ones. Running text is slow, so most of it waits."""
        lines = self._take(self._raster.uncovered(self._waiting, apart_from), _PROSE_IN_HEAD, _MOST_IN_HEAD)
        return self._spans(self._raster.read(lines, self.skew, (QUICK, LARGE), _SURE))

    def rest(self, all_of_it: bool = False) -> list[Span]:
        """What is left or, of dense running text, only its foot, its short lines and its beginning."""
        if (ink := self._ink) is None:
            return []
        if self._seam < ink.bottom:
            self._waiting += self._lines_down_to(ink, ink.bottom)
        foot = ink.bottom - _FOOT * (ink.bottom - ink.top)
        budget = (_MOST_ON_A_PAGE,) * 2 if all_of_it else (_PROSE_IN_REST, _MOST_IN_REST)
        lines = self._take(sorted(self._waiting, key=lambda line: line.y < foot), *budget)
        self._waiting = []
        return self._spans(self._raster.read(lines, self.skew, [QUICK]))

    def words(self) -> list[Span]:
        """All that have been read, each where its print is. They come line by line, as one reads."""
        lines = sorted(self._read, key=lambda read: skewed(read[0].x, read[0].y, (0, 0), -self.skew)[1])
        return list(self._raster.words(lines))

    def as_scanned(self, spans: list[Span]) -> list[Span]:
        """With the skew put back into their places, which is how a scanner's layer has them."""
        return [skewed_span(span, self._raster.pivot, self.skew) for span in spans]

    def _spans(self, read: list[ReadLine]) -> list[Span]:
        self._read += read
        return self._raster.spans(read, self.skew)

    def _take(self, lines: list[Strip], most_prose: float, most: float) -> list[Strip]:
        lines = within_budget(lines, most_prose, most)
        self._waiting = [line for line in self._waiting if line not in lines]
        return lines

    def _turn(self, angle: int) -> None:
        height, width = (side / self._raster.scale for side in self._raster.image.shape)
        self._known = turned_spans(self._known, width, height, angle)
        self._raster = self._raster.turned(angle)
        self.turn += angle
        self._look()

    def _look(self) -> None:
        self._ink = ink = find_ink(self._raster.image)
        self._waiting, self._found, self._seam = [], [], 0
        if ink is not None:
            width, height = ink.right - ink.left, ink.bottom - ink.top
            head = min(max(_HEAD * height, _TO_THE_SUBJECT * width, _HEAD_LETTERS * ink.letter), 1.3 * width)
            self._seam = ink.top
            self._waiting = self._lines_down_to(ink, ink.top + round(head) if head < 0.8 * height else ink.bottom)
            if sum(max(line.length, 1 / line.length) for line in self._waiting) < PROSE and self._seam < ink.bottom:
                self._waiting += self._lines_down_to(ink, ink.bottom)  # too little to tell anything from
        self.skew = skew_of(self._raster.image, self._waiting)

    def _lines_down_to(self, ink: Ink, bottom: int) -> list[Strip]:
        """Go on from the seam. A line that `bottom` cuts through is left for the next time."""
        width = ink.right - ink.left
        scale = min(max(_LETTER_PIXELS / ink.letter, 400 / width), 1100 / min(width, ink.bottom - ink.top), 1)
        lines = find_lines(self._raster.image, (ink.left, self._seam, ink.right, bottom), scale, ink.rows)
        lines = [line for line in lines if not any(_inside(line, other) for other in self._found)]
        self._seam = bottom
        if bottom < ink.bottom:
            cut = [line for line in lines if not line.sideways and line.y + line.reach > bottom - 1]
            lines = [line for line in lines if line not in cut]
            self._seam = max(round(min([bottom - ink.letter, *(line.y - line.reach for line in cut)]) - 4), 0)
        self._found += lines
        return self._raster.uncovered(lines, self._known)

    def _upside_down(self) -> bool:
        image = self._raster.image
        lines = sorted((line for line in self._waiting if line.length > 2), key=lambda line: -line.length)[:9]
        guesses = [looks_upside_down(image, line) for line in lines[:3]]
        if sum(guesses) > _PLAINLY_UPRIGHT:
            guesses += [looks_upside_down(image, line) for line in lines[3:]]
        if sum(guesses) <= 0.25 * len(guesses):
            return False
        # The quick guess errs on capitals and figures. Reading both ways does not.
        samples = [line.middle(10) for line in lines[:4]]
        upright, flipped = (
            sum(
                p.confidence**4 * len(p.text)
                for line in samples
                for p in read_line(image, line, QUICK, upside_down).free
            )
            for upside_down in (False, True)
        )
        return flipped > upright


def _inside(line: Strip, other: Strip) -> bool:
    return abs(line.x - other.x) < other.width / 2 and abs(line.y - other.y) < other.height / 2
