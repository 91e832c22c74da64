"""The sums that a document labels as its total."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from umbenenner_domain.fields import Kind
from umbenenner_domain.glossary import Hit
from umbenenner_domain.naming.figures.prices import PRICE, after, cents_of, is_bare, is_broken, prices_in
from umbenenner_domain.naming.page.layout import HEADER_REACH, Line, Sheet
from umbenenner_domain.naming.page.paper import Paper
from umbenenner_domain.vocabulary.figures import (
    ASKING,
    CURRENCIES,
    DISCOUNTS,
    DOLLARS,
    GROSS,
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
_FARTHEST_PRICE = 7  # words from its label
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
                is_sentence = line.prose or len(line.words) > _FARTHEST_PRICE
                runs_in = not _is_whole(line.words) or (is_sentence and PRICE.search(line.text))
                totals = _run_in(line) if runs_in else [_total_by(sheet, line, kind, hit.meaning)]
                yield from (t for t in totals if t and t.cents and (t.rank > 1 or _is_any_sum_its_total(kind, paper)))
                if kind in (Kind.INVOICE, Kind.REMINDER, Kind.NOTICE) and _ends_in_its_label(line.words, hit):
                    yield from _asked_for(line)
            if kind in (Kind.INVOICE, Kind.REMINDER) and ASKING.first(line.words):
                yield from _asked_for(line)


def currency_of(text: str, paper: Paper) -> str | None:
    """Beside a dollar sign, a pound sign elsewhere is a bullet or a speck."""
    if sign := _CURRENCY.search(text):
        return CURRENCIES[sign[0]]
    elsewhere = (CURRENCIES[sign[0]] for sign in _CURRENCY.finditer(paper.text))
    if "$" not in text:
        return next(elsewhere, None)
    dollar = next(filter(DOLLARS.__contains__, elsewhere), None)
    return dollar or ("USD" if MONTH_FIRST_SIGNS.search(paper.text) else None)


def _is_any_sum_its_total(kind: Kind, paper: Paper) -> bool:
    """Statements and payslips sum up many things, and a notice may count points."""
    if kind is Kind.NOTICE:
        return "$" in paper.text or _CURRENCY.search(paper.text) is not None
    return kind not in (Kind.STATEMENT, Kind.PAYSLIP)


def _is_whole(words: Words) -> bool:
    """Not a net sum, or the tax or discount in it."""
    part = PART_SUMS.first(words) or TAXES.first(words) or DISCOUNTS.first(words)
    if part is None or words[:2] in (("net", "pay"), ("net", "a")):
        return True
    return not INCLUDING.isdisjoint((*words[: part.start], *words[part.end : part.end + 1]))


def _total_by(sheet: Sheet, label: Line, kind: Kind, rank: int) -> Total | None:
    row = after(label, sheet)
    below = None if label.words[0] in _COLUMN_HEADS else sheet.below(label)
    for line in filter(None, (label, *row, below)):
        if PRICE.search(line.text):
            under = list(_bare_prices_under(line, sheet)) if line is below else []
            # In a row of net, tax and gross, the largest is the total. On a payslip it is the year's sum.
            lines = [line] if kind is Kind.PAYSLIP else [line, *row, *under]
            prices = ((match, other) for other in lines for match in PRICE.finditer(other.text))
            price, place = max(prices, key=lambda found: cents_of(found[0][0]))
            cents = _sum_of_rates([line, *under], sheet) if under and label.words[0] in GROSS else cents_of(price[0])
            negative = _is_negative(price, label.words)
            text = f"{price.string} {line.text} {label.text}"
            return None if negative is None or is_broken(place, sheet) else Total(rank, cents, negative, text)
    return None


def _sum_of_rates(column: list[Line], sheet: Sheet) -> int:
    """A table of taxes may lack its last row. Then the total is printed elsewhere, or is unknown: 0."""
    prices = prices_in(*column)
    if sum(prices) == 2 * max(prices):
        return max(prices)
    return sum(prices) if sum(prices) in prices_in(*sheet.lines) else 0


def _bare_prices_under(line: Line, sheet: Sheet) -> Iterator[Line]:
    """Under a column's head stand the sums at each rate of tax, and then the total."""
    column = sheet.column(line, 1, _MOST_SUMS, HEADER_REACH)
    return takewhile(is_bare, column)


def _run_in(line: Line) -> Iterator[Total]:
    """As in "Net: 10.00 VAT: 1.90 Total: 11.90", or in a sentence, where the price follows its label closely."""
    for before, price in zip(PRICE.split(line.text), PRICE.finditer(line.text), strict=False):
        words = line.read(before)
        hit = TOTALS.first(words)
        if not hit or len(words) - hit.end > _FARTHEST_PRICE or not _is_whole(words):
            continue
        if (negative := _is_negative(price, words)) is not None:
            yield Total(hit.meaning, cents_of(price[0]), negative, line.text)


def _ends_in_its_label(words: Words, label: Hit[int]) -> bool:
    """As a German sentence does: "Wir bitten Sie, 119,00 € bis Ende Mai zu zahlen"."""
    return label.meaning > 1 and label.end == len(words) > _FARTHEST_PRICE and IN_THE_READERS_FAVOUR.isdisjoint(words)


def _asked_for(line: Line) -> Iterator[Total]:
    """A sentence that asks for one price counts where no sum has a label."""
    prices = PRICE.findall(line.text)
    if len(prices) == 1 and not DISCOUNTS.first(line.words) and _is_whole(line.words):
        yield Total(0, cents_of(prices[0]), False, line.text)


def _is_negative(price: re.Match[str], label: Words) -> bool | None:
    """None where its label also says that it is owed, as "Nachzahlung/Guthaben" does."""
    if _has_a_minus(price):
        return True
    if IN_THE_READERS_FAVOUR.isdisjoint(label):
        return False
    is_owed = any(hit.meaning > 1 and label[hit.start] not in IN_THE_READERS_FAVOUR for hit in TOTALS.hits(label))
    return None if is_owed else True


def _has_a_minus(price: re.Match[str]) -> bool:
    return bool(_MINUS_BEFORE.search(price.string[: price.start()]) or _MINUS_AFTER.match(price.string, price.end()))
