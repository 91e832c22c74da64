"""Features of the address block that a name belongs to, and of how it lies among the others."""

from collections.abc import Iterator
from itertools import compress

from umbenenner_domain.naming.attribution.cast import Cast
from umbenenner_domain.naming.page.addresses import Sort, sorts_of
from umbenenner_domain.naming.page.date_lines import places_of_writing
from umbenenner_domain.naming.page.layout import Line
from umbenenner_domain.naming.page.parties import Party
from umbenenner_domain.vocabulary.parties import RECEIVING_DESKS
from umbenenner_domain.word_lists import is_first_name


class Blocks:
    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._addressed = {line for party in cast.addressing.sure for line in party.lines}
        self._addresses = [party for party in cast.parties if party.name and (party.one_line or len(party.lines) > 1)]
        self._written_at = places_of_writing(cast.paper.front)

    def facts(self, line: Line) -> Iterator[str]:
        party, addressing = self._cast.party_at.get(line), self._cast.addressing
        if party is None:
            return
        yield "block_name" if party.line is line else "block_other"
        if party.side:
            yield f"block:{party.side.name}"
        if line in self._addressed:
            yield "block_addressed"
        elif party is addressing.likely:
            yield "block_in_window"
        elif party is addressing.return_line:
            yield "block_returns"
        elif party is self._cast.parties[0]:
            yield "block_first"
        if party.line is line and line not in self._addressed and not party.side:
            facts = self._contents(party) | self._among_the_others(party)
            yield from compress(facts, facts.values())
        if party.detailed:
            yield "block_detailed"

    def _contents(self, party: Party) -> dict[str, bool]:
        others = [line for line in party.lines if line is not party.line and line.words]
        towns = {word for line in party.lines if Sort.TOWN in sorts_of(line) for word in line.words}
        return {
            "block_one_line": party.one_line,
            "block_register": any(Sort.REGISTER in sorts_of(line) for line in party.lines),
            "block_person": any(is_first_name(line.words[0]) and sorts_of(line) == [Sort.TEXT] for line in others[:2]),
            "block_desk": any(RECEIVING_DESKS.at(line.words) for line in others[:2]),
            "block_where_written": not self._written_at.isdisjoint(towns),
            "block_not_where_written": bool(self._written_at and towns) and self._written_at.isdisjoint(towns),
        }

    def _among_the_others(self, party: Party) -> dict[str, bool]:
        line, front = party.line, self._cast.paper.front
        if front.in_foot(line):
            return {"block_in_foot": True}
        others = [other for other in self._addresses if other is not party]
        high = [other.line for other in others if not front.in_foot(other.line)]
        beside = [other for other in high if abs(other.middle - line.middle) < 2.5 * line.size]
        return {
            "block_only": not others,
            "block_only_in_head": bool(others) and not high,
            "block_left_of_another": any(other.left > line.right for other in beside),
            "block_right_of_another": any(other.right < line.left for other in beside),
            "block_over_another": any(other.top > line.top for other in high if other not in beside),
            "block_under_another": any(other.top < line.top for other in high if other not in beside),
        }
