"""Cut one stack: its pages are read on all workers, and then its parts are taken out and named."""

from collections.abc import Callable, Iterable
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from umbenenner_application.errors import DocumentFault, NoDocument
from umbenenner_application.futures import Waiting
from umbenenner_application.reading.pieces import Piece, Pieces
from umbenenner_application.reading.ports import Examination, Pile, ReadingOrder
from umbenenner_application.stacks.ports import UNCOPYABLE, CutAdviser, PageRead, PagesRead, PartOrder, StackReaderPort
from umbenenner_domain.stacks import cutting
from umbenenner_domain.stacks.cutting import Portion
from umbenenner_domain.stacks.holding import ONLY_SEPARATORS, TOO_LONG, held_for
from umbenenner_domain.stacks.modes import Mode
from umbenenner_domain.stacks.stack import Side, Stack

T = TypeVar("T")


class Cutter:
    """Serves one PDF. `wanted` turns false once the run has ended."""

    def __init__(
        self,
        reader: StackReaderPort,
        order: ReadingOrder,
        adviser: CutAdviser | None,
        wanted: Callable[[], bool],
        content: bytes,
    ) -> None:
        self._reader, self._order, self._adviser, self._wanted, self._content = reader, order, adviser, wanted, content
        self._reading: list[Future[PageRead]] = []
        self._read: dict[int, PageRead] = {}

    def progress(self) -> PagesRead:
        return PagesRead(sum(future.done() for future in self._reading), len(self._reading))

    def parts(self, first: Examination, pile: Pile) -> Waiting[Pieces]:
        mode = self._order.stacks if pile.sought else Mode.OFF
        stack = yield from self._stack(pile.pages)
        if mode is not Mode.OFF and stack.has_separators and not stack.kept:
            raise NoDocument(ONLY_SEPARATORS, final=True)
        chances = stack.chances()
        if self._adviser and cutting.may_cut_by_chance(stack, mode, pile.sealed):
            chances |= yield from self._second_opinions(self._adviser, stack, chances)
        count = first.reading.page_count
        try:
            parts = yield from self._taken(cutting.portions_of(stack, chances, count, mode, pile.sealed), first, pile)
        except DocumentFault as fault:
            if fault.reason.code != UNCOPYABLE:
                raise
            parts = yield from self._taken(cutting.portions_of(stack, chances, count, mode, sealed=True), first, pile)
        return (replace(parts[0], doubts=(TOO_LONG,)),) if pile.too_long else parts

    def _stack(self, count: int) -> Waiting[Stack]:
        numbers = range(1, count + 1)
        yield from self._read_pages(numbers)
        heads = Stack(self._read[number].head if number in self._read else Side(number, None) for number in numbers)
        closer = cutting.worth_a_closer_look(heads, heads.chances())
        yield from self._read_pages([number for number in closer if not self._read[number].whole])
        return Stack((heads.sides | {n: side for n in closer if (side := self._read[n].whole)}).values())

    def _read_pages(self, numbers: Iterable[int]) -> Waiting[None]:
        """A page that cannot be read is left out, and so costs the others nothing. A second call reads on."""
        futures = {n: self._reader.read_page(self._content, self._order, n, self._read.get(n)) for n in numbers}
        self._reading += futures.values()
        yield from self._awaited(futures.values())
        self._read |= _succeeded(futures)

    def _second_opinions(
        self, adviser: CutAdviser, stack: Stack, chances: dict[int, float]
    ) -> Waiting[dict[int, float]]:
        futures = {
            page: adviser.begins_a_document(self._read[before].page, self._read[page].page)
            for page in cutting.doubtful_cuts(chances)
            if page in self._read and (before := stack.written_before(page))
        }
        yield from self._awaited(futures.values())
        return {
            page: cutting.with_second_opinion(chances[page], says.begins) for page, says in _succeeded(futures).items()
        }

    def _taken(self, portions: list[Portion], first: Examination, pile: Pile) -> Waiting[Pieces]:
        futures = [self._take(portion, first, min(portion.named_from, pile.pages)) for portion in portions]
        yield from self._awaited(futures)
        return tuple(
            replace(
                future.result(),
                cuts=portion.cuts,
                left_out=portion.left_out,
                doubts=held_for(portion.pages, portion.cuts),
            )
            for portion, future in zip(portions, futures, strict=True)
        )

    def _take(self, portion: Portion, first: Examination, named_from: int) -> Future[Piece]:
        """A PDF without any possible cut keeps the name that it has."""
        whole, read = len(portion.pages) == first.reading.page_count, first.reading.pages
        if whole and portion.named_from == len(portion.pages) and read and read[-1].number <= named_from:
            named: Future[Piece] = Future()
            named.set_result(Piece(replace(first, pile=None), None, portion.pages))
            return named
        bookmarks = {page: self._read[page].bookmark for page in portion.pages[:named_from] if page in self._read}
        part = PartOrder(portion.pages, named_from, bookmarks, as_pdf=not whole)
        return self._reader.take_part(self._content, self._order, part)

    def _awaited(self, futures: Iterable[Future[Any]]) -> Waiting[None]:
        futures = list(futures)
        if not self._wanted():  # these were asked for after the run had cancelled all others
            for future in futures:
                future.cancel()
            raise CancelledError
        with suppress(DocumentFault):  # the caller finds it in its future
            yield futures


def _succeeded(futures: dict[int, Future[T]]) -> dict[int, T]:
    """Raises what is not the fault of one page."""
    return {
        page: future.result() for page, future in futures.items() if not isinstance(future.exception(), DocumentFault)
    }
