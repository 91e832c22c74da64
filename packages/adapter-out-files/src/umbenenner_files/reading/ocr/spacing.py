"""Where the words of a recognised line part. The model drops spaces in tight print, and adds them in wide print."""

from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

from umbenenner_domain.word_lists import is_word
from umbenenner_domain.words import folded

# In multiples of the usual distance between two letters.
_WORD_GAP, _GAP_IN_SPACED_OUT = 2.6, 1.35
_FEWEST_SPACED_OUT = 4
_LONG_WORD = 7  # letters: two short words seldom make one by chance
_LOOSE, _SPACED_OUT = 3, 4  # slices from letter to letter, where print has two


class Step(NamedTuple):
    """From one letter to the next: how far it is, and how many spaces the model has read, or nearly read, between."""

    distance: int
    spaces: int
    hints: int


def with_spaces(letters: list[str], steps: list[Step]) -> str:
    if not steps:
        return "".join(letters)
    usual = median(step.distance for step in steps)
    if usual >= _LOOSE:  # the model then thinks of a space between any two letters
        if _is_a_long_word(text := "".join(letters)) and all(step.distance <= usual + 1 for step in steps):
            return text
        steps = [step if step.distance > usual + 1 else step._replace(hints=0) for step in steps]
    wide = _WORD_GAP * max(usual, 2)
    spaced = [_parts(*pair, step, wide) for pair, step in zip(pairwise(letters), steps, strict=True)]
    if usual >= _SPACED_OUT and "".join(letters).isalpha():  # there a space must at least be no narrower than the rest
        spaced = [space and step.distance >= usual for space, step in zip(spaced, steps, strict=True)]
    for index in _within_spaced_out_words(letters, steps, spaced):
        spaced[index] = False
    return letters[0] + "".join(" " * space + letter for space, letter in zip(spaced, letters[1:], strict=True))


def _is_a_long_word(text: str) -> bool:
    return len(text) >= _LONG_WORD and text.isalpha() and (text.isupper() or text.istitle()) and is_word(folded(text))


def _parts(letter: str, following: str, step: Step, wide: float) -> bool:
    """A guessed space does not cut `2.50` or `14.03.`, nor follow a figure only because `1` is narrow."""
    if step.spaces:
        return True
    guessed = step.distance > wide or (step.hints > 0 and not (letter + following).isdigit())
    ends_a_word = letter.isalnum() or letter == ":" or (letter in ".," and following.isupper())
    return guessed and ends_a_word and following.isalnum()


def _within_spaced_out_words(letters: list[str], steps: list[Step], spaced: list[bool]) -> list[int]:
    """The steps between the letters of `M A R K T`."""
    alone = [before and after for before, after in pairwise([True, *spaced, True])]
    found = []
    for single, group in groupby(range(len(letters)), lambda at: alone[at] and not letters[at].isdigit()):
        run = list(group)
        if single and sum(letters[at].isalpha() for at in run) >= _FEWEST_SPACED_OUT:
            usual = median(steps[at].distance for at in run[:-1])
            found += [at for at in run[:-1] if steps[at].distance < _GAP_IN_SPACED_OUT * usual]
    return found
