"""The VAT in a total. It or the net sum is printed, and the arithmetic confirms it. A rate alone gives none."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, compress

from umbenenner_domain.naming.figures.prices import after, prices_in
from umbenenner_domain.naming.page.layout import Line, Sheet
from umbenenner_domain.naming.page.paper import Paper
from umbenenner_domain.vocabulary.figures import ABOUT_A_TAX, TAXES, WITHOUT_TAX

_RATE = re.compile(r"(?<![\d.,])(\d\d?(?:[.,]\d{1,3})?) ?%")
# A table of taxes often prints its rates without a per cent sign.
_USUAL_RATES = frozenset({19, 7, 20, 10, 13, 21, 9, 8.1, 7.7, 2.6})
_HIGHEST_RATE = 28
_TABLE_HEIGHT = 8  # ems under a heading such as "VAT"
_MOST_RATES = 3  # on one document
_MOST_TAXES, _MOST_SHARES = 60, 24


class Taxes:
    """All is in cents. `_labelled` are called the tax, and `_nearby` stand in the row or table of such a word."""

    def __init__(self, paper: Paper) -> None:
        self._paper = paper
        self._labelled: list[int] = []
        self._nearby: list[int] = []
        self._nets: list[int] = []
        for sheet in paper.sheets:
            for line in sheet.lines:
                if TAXES.first(line.words) or not WITHOUT_TAX.isdisjoint(line.words):
                    self._note(line, sheet)

    def within(self, total: int) -> int | None:
        """By the first way that gives any answer, and only if that is the one answer."""
        ways = (self._at_one_rate, self._at_several_rates, self._beside_a_net_sum, self._left_by_the_net, self._nothing)
        for way in ways:
            if found := set(way(total)):
                return found.pop() if len(found) == 1 else None
        return None

    @property
    def largest_price(self) -> int:
        return max(self._prices, default=0)

    def _note(self, line: Line, sheet: Sheet) -> None:
        own = prices_in(line, *after(line, sheet))
        telling = {word for word in line.words if word.isalpha() and len(word) > 1} - ABOUT_A_TAX
        others = {word for word in telling if not TAXES.at((word,))}
        if own and not others:
            self._labelled += own if len(own) == 2 and own[0] < own[1] else [min(own)]  # not what it is a tax on
        elif WITHOUT_TAX.issuperset(others):
            self._nets += own[:1]
        if others == telling:
            return
        self._nearby += own or prices_in(*sheet.row(line), *_table_under(line, sheet))

    @cached_property
    def _prices(self) -> list[int]:
        return sorted({price for sheet in self._paper.sheets for price in prices_in(*sheet.lines)})

    @cached_property
    def _rates(self) -> set[float]:
        printed = (float(rate.replace(",", ".")) for rate in _RATE.findall(self._paper.text))
        return {rate for rate in printed if 0 < rate <= _HIGHEST_RATE}

    def _printed(self, cents: float, slack: float = 0) -> list[int]:
        return self._prices[bisect_left(self._prices, cents - slack) : bisect_right(self._prices, cents + slack)]

    def _at_one_rate(self, total: int) -> Iterator[int]:
        """A printed net sum allows for rounding item by item, and settles which of two close taxes it is."""
        taxes = {tax for tax in self._nearby if 0 < tax < total}
        slack, rates = min(1 + total / 5000, 3), self._rates | _USUAL_RATES
        exact = [t for t in taxes if self._printed(total - t) and any(_misses(t, total, r) <= slack for r in rates)]
        yield from exact or (tax for tax in taxes if any(_misses(tax, total, rate) < 1 for rate in self._rates))

    def _beside_a_net_sum(self, total: int) -> Iterator[int]:
        """One tax or the sum of several, where what is left of the total is printed too."""
        taxes = [tax for tax in self._labelled if 0 < 100 * tax <= _HIGHEST_RATE * (total - tax)][-_MOST_SHARES:]
        for count in range(1, _MOST_RATES + 1):
            for tax in map(sum, combinations(taxes, count)):
                if 100 * tax <= _HIGHEST_RATE * (total - tax) and self._printed(total - tax):
                    yield tax

    def _at_several_rates(self, total: int) -> Iterator[int]:
        """Each rate has its tax and its net or gross sum, and those make the total."""
        shares = sorted(set(self._shares(total)), reverse=True)[:_MOST_SHARES]
        for count in range(2, _MOST_RATES + 1):
            sums = map(sum, combinations([gross for gross, _tax, _rate in shares], count))
            for chosen in compress(combinations(shares, count), map(total.__eq__, sums)):
                grosses, taxes, rates = zip(*chosen, strict=True)
                fits = len(set(rates)) == len(set(taxes)) == count
                if fits and set(grosses).isdisjoint(taxes) and self._go_together(set(rates) - {0}):
                    yield sum(taxes)

    def _go_together(self, rates: set[float]) -> bool:
        """Among many prices, some fit one of the usual rates by chance."""
        return rates <= self._rates or rates <= _USUAL_RATES

    def _shares(self, total: int) -> Iterator[tuple[int, int, float]]:
        nearby = [price for price in dict.fromkeys(self._nearby) if 0 < price < total][-_MOST_TAXES:]
        for tax in nearby:
            for rate in self._rates | _USUAL_RATES:
                net, slack = 100 * tax / rate, 100 / rate
                grosses = (*(price + tax for price in self._printed(net, slack)), *self._printed(net + tax, slack))
                yield from ((gross, tax, rate) for gross in grosses if gross < total)
        for sheet in self._paper.sheets if 0 in self._nearby else ():
            for line in sheet.lines:
                if prices_in(line) == [0]:  # what is free of tax stands in a row with a tax of 0.00
                    yield from ((gross, 0, 0) for gross in prices_in(*sheet.row(line)) if 0 < gross < total)

    def _left_by_the_net(self, total: int) -> Iterator[int]:
        taxes = (total - net for net in self._nets if 0 < net < total)
        return (tax for tax in taxes if any(_misses(tax, total, rate) < 1 for rate in self._rates | _USUAL_RATES))

    def _nothing(self, total: int) -> Iterator[int]:
        stated = 0 in self._labelled or (set(self._nets) == {total} == {self.largest_price} and not self._rates)
        if stated and {0, total}.issuperset(self._labelled):
            yield 0


def _misses(tax: int, gross: int, rate: float) -> float:
    return abs(gross * rate / (100 + rate) - tax)


def _table_under(heading: Line, sheet: Sheet) -> list[Line]:
    following = sheet.lines[heading.index + 1 : heading.index + _MOST_TAXES]
    return [line for line in following if line.middle - heading.middle < _TABLE_HEIGHT * heading.size]
