"""The sums that a document labels as its total."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.figures.prices import PRICE, after, cents_of
from umbenenner_domain.naming.page.layout import HEADER_REACH, Line, Sheet
from umbenenner_domain.naming.page.paper import Paper
from umbenenner_domain.vocabulary.figures import (
    ASKING,
    CURRENCIES,
    DISCOUNTS,
    IN_THE_READERS_FAVOUR,
    INCLUDING,
    PART_SUMS,
    TAXES,
    TOTALS,
)
from umbenenner_domain.vocabulary.languages import MONTH_FIRST_SIGNS
from umbenenner_domain.words import Words

_SIGNS = "|".join(map(re.escape, CURRENCIES))
_CURRENCY = re.compile(rf"(?<![A-Za-z])(?:{_SIGNS})(?![A-Za-z])")
_MINUS_BEFORE = re.compile(rf"(?:(?<![\w.,-])[-−](?:(?:{_SIGNS}|\$) ?)?|^[-−] )$")
_MINUS_AFTER = re.compile(r"[-−](?: |$)")
_MOST_SUMS = 3
_COLUMN_HEADS = ("total", "gesamt", "gesamtpreis", "summe", "totaal")


class Total(NamedTuple):
    """The better one is the greater. `cents` has no sign, and `text` is its line with its label."""

    rank: int
    cents: int
    negative: bool
    text: str


def totals_in(paper: Paper, kind: Kind) -> Iterator[Total]:
    """Not "to be paid: 0.00", as on an invoice that was paid in advance."""
    for sheet in paper.sheets:
        for line in sheet.lines:
            if hit := TOTALS.first(line.words):
                totals = [_total_by(sheet, line, kind, hit.meaning)] if _is_whole(line.words) else _run_in(line)
                yield from (t for t in totals if t and t.cents and (t.rank > 1 or kind is not Kind.STATEMENT))
            elif kind in (Kind.INVOICE, Kind.REMINDER) and ASKING.first(line.words):
                yield from _asked_for(line)


def currency_of(text: str, paper: Paper) -> str | None:
    sign = _CURRENCY.search(text) or _CURRENCY.search(paper.text)
    if sign:
        return CURRENCIES[sign[0]]
    return "USD" if "$" in text and MONTH_FIRST_SIGNS.search(paper.text) else None


def _is_whole(words: Words) -> bool:
    """Not a net sum or the tax in it."""
    part = PART_SUMS.first(words) or TAXES.first(words)
    if part is None or words[:2] in (("net", "pay"), ("net", "a")):
        return True
    return not INCLUDING.isdisjoint((*words[: part.start], *words[part.end : part.end + 1]))


def _total_by(sheet: Sheet, label: Line, kind: Kind, rank: int) -> Total | None:
    row = after(label, sheet)
    below = None if label.words[0] in _COLUMN_HEADS else sheet.below(label)
    for line in filter(None, (label, *row, below)):
        if PRICE.search(line.text):
            # In a row of net, tax and gross, the largest is the total. On a payslip it is the year's sum.
            lines = (
                [line]
                if kind is Kind.PAYSLIP
                else [line, *row, *(_bare_prices_under(line, sheet) if line is below else ())]
            )
            price = max((m for other in lines for m in PRICE.finditer(other.text)), key=lambda m: cents_of(m[0]))
            negative = _has_a_minus(price) or not IN_THE_READERS_FAVOUR.isdisjoint(label.words)
            return Total(rank, cents_of(price[0]), negative, f"{price.string} {line.text} {label.text}")
    return None


def _bare_prices_under(line: Line, sheet: Sheet) -> Iterator[Line]:
    """Under a column's head stand the sums at each rate of tax, and then the total."""
    column = sheet.column(line, 1, _MOST_SUMS, HEADER_REACH)
    return takewhile(lambda other: PRICE.fullmatch(other.text.strip("-−€ ")), column)


def _run_in(line: Line) -> Iterator[Total]:
    """As in "Net: 10.00 VAT: 1.90 Total: 11.90"."""
    for before, price in zip(PRICE.split(line.text), PRICE.finditer(line.text), strict=False):
        words = line.read(before)
        if (hit := TOTALS.first(words)) and _is_whole(words):
            yield Total(hit.meaning, cents_of(price[0]), _has_a_minus(price), line.text)


def _asked_for(line: Line) -> Iterator[Total]:
    """A sentence that asks for one price counts where no sum has a label."""
    prices = PRICE.findall(line.text)
    if len(prices) == 1 and not DISCOUNTS.first(line.words) and _is_whole(line.words):
        yield Total(0, cents_of(prices[0]), False, line.text)


def _has_a_minus(price: re.Match[str]) -> bool:
    return bool(_MINUS_BEFORE.search(price.string[: price.start()]) or _MINUS_AFTER.match(price.string, price.end()))
