"""What one page says about its place in a document, and what it can be compared with its neighbours by."""

import datetime as dt
from dataclasses import dataclass
from typing import NamedTuple

from umbenenner_domain.fields import Fields
from umbenenner_domain.naming.scoring import Features
from umbenenner_domain.stacks.glance import LONGEST_SEPARATOR
from umbenenner_domain.stacks.look import Rows


class PageCounter(NamedTuple):
    """`worded` is false for a bare figure in the margin, which may be something else."""

    number: int
    total: int | None
    worded: bool


@dataclass(frozen=True, slots=True)
class Traits:
    """`fields` are what the page would be named by itself. `opening` and `ending` are features of its own.

    The sets leave out the address window, since all the mail of one household has the same.
    """

    size: tuple[float, float]
    partial: bool
    characters: int
    legible: bool
    prefixed: bool
    type_size: float
    language: str | None
    fields: Fields
    counter: PageCounter | None
    opening: Features
    ending: Features
    ink: Rows
    letters: str
    dates: frozenset[dt.date]
    codes: frozenset[str]
    rare_words: frozenset[str]
    letterhead: frozenset[str]
    footer: frozenset[str]

    @property
    def is_a_front(self) -> bool:
        """Whether it has what only a document's first page is sure to have."""
        has = self.opening.get
        return bool(has("greeting") or has("till") or has("addressed_and_dated") or has("headed_and_dated"))

    @property
    def is_a_document(self) -> bool:
        """Whether it says more than a separator sheet would."""
        return self.is_a_front or self.characters > LONGEST_SEPARATOR
