"""Decide which cuts are made, which are proposed, and which pages each part gets."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from umbenenner_domain.stacks.modes import Mode
from umbenenner_domain.stacks.stack import Stack

SURE, DOUBTFUL = 0.96, 0.3
_BEYOND_DOUBT = (0.03, 0.99)


class Portion(NamedTuple):
    """The pages of one PDF that is to be filed, by their numbers in the source.

    `cuts` are the first pages of the further documents that it may hold. `left_out` are the blank pages and
    separator sheets among and after its pages. It is named from its first `named_from` pages only.
    """

    pages: tuple[int, ...]
    cuts: tuple[int, ...]
    left_out: tuple[int, ...]
    named_from: int


def worth_a_closer_look(stack: Stack, chances: Mapping[int, float]) -> list[int]:
    """The pages on both sides of each open cut, where only their heads have been read."""
    open_cuts = [page for page, chance in chances.items() if _BEYOND_DOUBT[0] < chance < _BEYOND_DOUBT[1]]
    around = {number for page in open_cuts for number in (stack.written_before(page), page) if number}
    return sorted(number for number in around if (traits := stack.sides[number].traits) and traits.partial)


def may_cut_by_chance(stack: Stack, mode: Mode, sealed: bool) -> bool:
    """A `sealed` PDF is signed, protected or an e-invoice. Who uses separator sheets has said where the cuts are."""
    return mode is Mode.SPLIT and stack.scanned and not (sealed or stack.has_separators)


def doubtful_cuts(chances: Mapping[int, float]) -> list[int]:
    return sorted(page for page, chance in chances.items() if DOUBTFUL <= chance < SURE)


def with_second_opinion(chance: float, starts: bool) -> float:
    """A model settles a doubt only in the way that our own estimate leans."""
    return float(starts) if starts == (chance >= 0.5) else chance


def portions_of(stack: Stack, chances: Mapping[int, float], page_count: int, mode: Mode, sealed: bool) -> list[Portion]:
    """One portion with all the pages, where nothing is cut."""
    possible = {page for page, chance in chances.items() if chance >= DOUBTFUL} | stack.separated
    sure = {page for page, chance in chances.items() if chance >= SURE}
    proposed = set() if mode is Mode.OFF else possible
    if mode is not Mode.OFF and (stack.has_separators or not stack.scanned):
        proposed = stack.separated | _of_other_senders(stack, possible, sure)
    made: set[int] = set()
    by_sheets = stack.has_separators and mode is not Mode.OFF and not sealed and bool(stack.kept)
    if by_sheets:
        made = stack.separated
    elif may_cut_by_chance(stack, mode, sealed):
        made = sure
    pages = stack.kept if made or by_sheets else range(1, page_count + 1)
    return portions_at(pages, made, proposed - made, range(1, page_count + 1), possible)


def portions_at(
    pages: Sequence[int],
    made: Collection[int],
    proposed: Collection[int],
    out_of: Sequence[int],
    possible: Collection[int] = (),
) -> list[Portion]:
    """`out_of` are the pages with those that are left out. No name is taken from beyond a `possible` cut."""
    starts = [at for at, page in enumerate(pages) if not at or page in made]
    dropped = sorted(set(out_of) - set(pages))
    portions = []
    for start, end in pairwise([*starts, len(pages)]):
        own = tuple(pages[start:end])
        since, until = own[0] if start else 0, pages[end] if end < len(pages) else float("inf")
        named_from = next((at for at, page in enumerate(own) if at and page in possible), len(own))
        cuts = tuple(page for page in own[1:] if page in proposed)
        portions.append(Portion(own, cuts, tuple(page for page in dropped if since < page < until), named_from))
    return portions


def _of_other_senders(stack: Stack, possible: Iterable[int], sure: set[int]) -> set[int]:
    """The possible cuts between two separator sheets, if the sender changes at a sure one of them."""
    by_start: dict[int, set[int]] = {}
    for page in set(possible) - stack.separated:
        by_start.setdefault(max((start for start in stack.separated if start < page), default=1), set()).add(page)
    mixed = (cuts for start, cuts in by_start.items() if any(stack.changes_sender(start, it) for it in cuts & sure))
    return {page for cuts in mixed for page in cuts}
