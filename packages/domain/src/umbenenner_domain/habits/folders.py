"""A sender's folder: from the folders that its files lie in to one for the files to come."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from umbenenner_domain.vocabulary.calendar import MONTHS
from umbenenner_domain.words import words_of

Levels = tuple[str, ...]

YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")
_MONTH = re.compile(r"(?<!\d)(?:0[1-9]|1[0-2])(?!\d)")
_PART_OF_A_YEAR = re.compile(r"\d|(?i:quartal|quarter|halbjahr)")
_AGREEMENT = 2 / 3
_SENDER = "/"  # is in no folder's name


class Shelf(NamedTuple):
    """Where one file lies, with `{year}` and `{month}`. The first `sure` levels are borne out by its date.

    The first `own` levels end with the one that names its sender. A `named` file has the sender in its own name.
    """

    levels: Levels
    sure: int
    own: int = 0
    named: bool = False


def shelf_of(folders: Levels, date: dt.date | None, sender: str) -> Shelf:
    """It ends before a folder that no later document can belong in, such as "2015-2019" or "2021/März".

    The figures in the `sender`'s name are no time.
    """
    levels: list[str] = []
    sure = len(folders)
    for named in folders:
        folder = named.replace(sender, _SENDER) if sender else named
        years, in_a_year = YEAR.findall(folder), any("{year}" in level for level in levels)
        level = YEAR.sub("{year}", folder)
        months = _MONTH.findall(level) if years or in_a_year else []
        level = _MONTH.sub("{month}", level) if months else level
        names_a_time = _PART_OF_A_YEAR.search(level) or any(word in MONTHS for word in words_of(folder))
        if "{" in named or "}" in named or len(years) > 1 or len(months) > 1 or ((years or in_a_year) and names_a_time):
            break
        expected = {f"{date.year}", f"{date.month:02}"} if date else set()
        if not expected.issuperset(years + months):
            sure = min(sure, len(levels))
        levels.append(level.replace(_SENDER, sender))
    return Shelf(tuple(levels), min(sure, len(levels)))


def agreed_folder(shelves: Sequence[Shelf]) -> Levels:
    """The folder that two thirds lie in or, failing that, below. One file must name its sender to count.

    Only a folder that names the sender stands for those below it. Without a folder, the result is empty.
    """
    if len(shelves) == 1 and not (shelves[0].own or shelves[0].named):
        return ()
    exact = Counter(shelf.levels for shelf in shelves)
    above = Counter(s.levels[:depth] for s in shelves if s.own for depth in range(s.own, len(s.levels) + 1))
    agreed = [levels for levels, count in (exact | above).items() if count >= _AGREEMENT * len(shelves)]
    levels = max(agreed, key=len, default=())
    # Where the year is that of a tax return rather than of the letter, the date cannot give it.
    sure = sorted(shelf.sure for shelf in shelves if shelf.levels[: len(levels)] == levels)
    return levels[: sure[len(sure) // 2]] if sure else ()
