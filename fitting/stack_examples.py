"""Stacks whose cuts are known, put together from pages that were read one by one."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from fitting.fictional import piles
from fitting.fictional.chance import Chance
from fitting.fictional.printing import print_pages
from fitting.labels import FOLDS, Label
from fitting.stack_pages import Seen, as_if_scanned, is_digital, printed_pages, scanned_pages
from umbenenner_domain.stacks.look import Look, Marks
from umbenenner_domain.stacks.noting import side_of
from umbenenner_domain.stacks.stack import Side

_TODAY = dt.date(2027, 1, 1)
_ROUNDS = 8  # so often each real document is shuffled into a stack
_SIZES = (2, 2, 2, 3, 3, 4, 5, 6, 7, 8, 9)
_BLANK = Side(0, Look(Marks.NONE))
_A4 = (595.0, 842.0)
_SINGLE = 2  # an inbox has more PDFs of one document than stacks
_FICTIONAL = 0.5  # what a generated page weighs beside a real one

Document = list[tuple[Side, Side]]  # each page by its head, and as a whole


class Example(NamedTuple):
    """`documents` holds the numbers of each one's pages. `case` says what sort of stack it is."""

    heads: list[Side]
    wholes: list[Side]
    documents: list[list[int]]
    case: str
    fold: int
    weight: float


def real_examples(labels: Sequence[Label]) -> Iterator[Example]:
    """A stack holds documents of one fold only, so that a family is held out as a whole."""
    scans = [(label, _document(scanned_pages(label))) for label in labels]
    printed = [(label, _document(printed_pages(label.path.read_bytes()))) for label in labels if is_digital(label)]
    for fold in range(FOLDS):
        for medium, read, rounds in (("scanned", scans, _ROUNDS), ("digital", printed, _ROUNDS // 4)):
            own = [(label, document) for label, document in read if label.fold == fold]
            for turn in range(rounds):
                chance = Chance(f"{fold}/{medium}/{turn}")
                for case, documents in _shuffled(chance, own):
                    weight = (_SINGLE if case == "single" else 1) / _ROUNDS
                    yield _stacked(chance, documents, f"{medium}: {case}", fold, weight)


def fictional_examples(seed: int, count: int) -> Iterator[Example]:
    for at in range(count):
        name, chance = f"{seed}/{at}", Chance(f"stack/{seed}/{at}")
        for case, documents in {
            "many senders": piles.of_many_senders(f"{name}/many", chance.choice(_SIZES[:7])),
            "one sender": piles.of_one_sender(f"{name}/one", chance.randint(2, 3)),
            "series": piles.series(f"{name}/series", chance.randint(2, 3)),
            "one day": piles.series(f"{name}/day", 2, days_apart=0),
            "single": [piles.one_document(f"{name}/single")],
            **{trait: [piles.one_document(f"{name}/{trait}", trait)] for trait in chance.sample([*piles.TRAITS], 2)},
        }.items():
            read = [printed_pages(print_pages(pages)) for pages in documents]
            if len({repr([seen.whole for seen in pages]) for pages in read}) == len(read):  # no mere copies
                scans = [_document(map(as_if_scanned, pages)) for pages in read]
                yield _stacked(chance, scans, f"fictional: {case}", at % FOLDS, _FICTIONAL)


def _document(pages: Iterable[Seen]) -> Document:
    document = []
    for head, whole, look in pages:
        first = side_of(head, look, _TODAY)
        document.append((first, side_of(whole, look, _TODAY) if whole != head else first))
    return document


def _shuffled(chance: Chance, read: list[tuple[Label, Document]]) -> Iterator[tuple[str, list[Document]]]:
    families = defaultdict(list)
    for label, document in read:
        families[label.family].append(document)
        if len(document) > 1:
            yield "single", [document]
    yield from (("one form", chance.sample(some, len(some))) for some in families.values() if len(some) > 1)
    pool = chance.sample([document for _, document in read], len(read))
    while len(pool) > 1:
        size = chance.choice(_SIZES)
        yield "many senders", pool[:size]
        pool = pool[size:]


def _stacked(chance: Chance, documents: list[Document], case: str, fold: int, weight: float) -> Example:
    """Scanned on one side or on both, and with each page's own size or all on A4."""
    duplex, on_a4 = "digital" not in case and chance.maybe(0.4), chance.maybe(0.7)
    pages: Document = []
    numbers = []
    for document in documents:
        one_sided, own = chance.maybe(0.4), []
        for page in document:
            pages.append(page)
            own.append(len(pages))
            if duplex and len(pages) % 2 and (one_sided or page is document[-1]):
                pages.append((_BLANK, _BLANK))
        numbers.append(own)

    def placed(side: Side, number: int) -> Side:
        traits = replace(side.traits, size=_A4) if side.traits and on_a4 else side.traits
        return replace(side, number=number, traits=traits, scanned=True)

    heads, wholes = ([placed(page[state], number) for number, page in enumerate(pages, 1)] for state in (0, 1))
    return Example(heads, wholes, numbers, case, fold, weight)
