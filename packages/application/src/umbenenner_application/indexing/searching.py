"""Search: the best hits first, each with the place where it says what was sought."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from umbenenner_application.filing.browsing import HistoryUseCase
from umbenenner_application.history.overview import Counts, Order
from umbenenner_application.history.ports import HistoryPort
from umbenenner_application.history.records import IN_TARGET, HistoryEntry, Query
from umbenenner_application.history.sums import Sum, sum_of
from umbenenner_application.history.texts import UNREAD, TextsPort
from umbenenner_domain.search.passages import Passage, best_passage
from umbenenner_domain.search.ranks import Rank
from umbenenner_domain.search.wishes import wishes_in


@dataclass(frozen=True, slots=True)
class Hit:
    """Without words there is no `rank`. An entry that only its names give away has no `passage`."""

    entry: HistoryEntry
    rank: Rank | None = None
    passage: Passage | None = None


@dataclass(frozen=True)
class SearchUseCase:
    """Hits of one rank come newest first."""

    _history: HistoryUseCase
    _texts: TextsPort
    _records: HistoryPort

    def hits(self, query: Query, after: Hit | None = None) -> list[Hit]:
        """The next `query.limit`, as recorded. It touches no folder, so it keeps up with typing."""
        ranks, found = _ranks(query), list[Hit]()
        for rank in ranks[ranks.index(after.rank) :] if after else ranks:
            before = after.entry.id if after and rank is after.rank else None
            if room := query.limit - len(found):
                entries = self._history.search(replace(query, rank=rank, before=before, limit=room))
                found += self._with_passages(entries, rank, query)
        return found

    def sorted_hits(self, query: Query, order: Order, start: int = 0) -> list[Hit]:
        """The next `query.limit` after the first `start`. They have no rank."""
        ids = tuple(self._records.ordered(query, order, start))
        entries = {entry.id: entry for entry in self._history.search(replace(query, words="", ids=ids))}
        return self._with_passages([entries[number] for number in ids if number in entries], None, query)

    def counts(self, query: Query) -> Counts:
        return self._records.counts_for(query)

    def sum(self, query: Query) -> Sum:
        return sum_of(self._records, query)

    def every(self, query: Query) -> Iterator[Hit]:
        """All hits, each with its PDF where it lies now. They are fetched `query.limit` at a time."""
        for rank in _ranks(query):
            entries = self._history.every(replace(query, rank=rank))
            while portion := list(islice(entries, query.limit)):
                yield from self._with_passages(portion, rank, query)

    def unread(self) -> int:
        """How many documents have text that a search cannot find yet."""
        return self._texts.count_texts(UNREAD, IN_TARGET)

    def _with_passages(self, entries: Sequence[HistoryEntry], rank: Rank | None, query: Query) -> list[Hit]:
        if not (wishes := wishes_in(query.words)):
            return list(map(Hit, entries))
        pages = self._texts.pages([entry.id for entry in entries])
        return [Hit(entry, rank, best_passage(pages.get(entry.id, {}), wishes)) for entry in entries]


def _ranks(query: Query) -> list[Rank | None]:
    return [*Rank] if wishes_in(query.words) else [None]
