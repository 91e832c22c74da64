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
    CONDITIONS,
    CURRENCIES,
    DISCOUNT_NOTES,
    DISCOUNTS,
    DOLLARS,
    GROSS,
    IN_THE_READERS_FAVOUR,
    INCLUDING,
    OF_A_BALANCE,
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
    """The better one is the greater. `cents` has no sign, and `text` is its line with its label.

    One that stands `apart` is in no sentence, which may be a remark about another bill.
    """

    rank: int
    apart: bool
    cents: int
    negative: bool
    text: str
    is_credit: bool = False


def totals_in(paper: Paper, kind: Kind) -> list[Total]:
    """A total after a discount outranks those before it."""
    totals: list[Total] = []
    for sheet in paper.sheets:
        for line in sheet.lines:
            found = list(_totals_on(line, sheet, kind, paper))
            if found and any(note.meaning for note in DISCOUNT_NOTES.hits(line.words)):
                totals = [total._replace(rank=0) if total.rank <= found[0].rank else total for total in totals]
            totals += found
    return _without_balances(totals, paper)


def _totals_on(line: Line, sheet: Sheet, kind: Kind, paper: Paper) -> Iterator[Total]:
    """Not "to be paid: 0.00", as on an invoice that was paid in advance."""
    if hit := TOTALS.first(line.words):
        is_sentence = line.prose or len(line.words) > _FARTHEST_PRICE
        runs_in = not _is_whole(line.words) or (is_sentence and PRICE.search(line.text))
        totals = _run_in(line) if runs_in else [_total_by(sheet, line, kind, hit.meaning)]
        for total in filter(None, totals):
            is_a_balance = total.is_credit and not OF_A_BALANCE.isdisjoint(line.words)
            if total.cents and not is_a_balance and (total.rank > 1 or _is_any_sum_its_total(kind, paper)):
                yield total
        if kind in (Kind.INVOICE, Kind.REMINDER, Kind.NOTICE) and _ends_in_its_label(line.words, hit):
            yield from _asked_for(line)
    if kind in (Kind.INVOICE, Kind.REMINDER) and ASKING.first(line.words):
        yield from _asked_for(line)


def _without_balances(totals: list[Total], paper: Paper) -> list[Total]:
    """Beside another total, a credit is this bill's only where it is that, or what payments leave of that."""
    others = {total.cents for total in totals if not total.is_credit}
    if not others or not any(total.is_credit for total in totals):
        return totals
    printed = {0, *(price for sheet in paper.sheets for price in prices_in(*sheet.lines))}

    def follows(credit: int) -> bool:
        return any(other + credit in printed or other - credit in printed for other in others)

    return [total for total in totals if not total.is_credit or follows(total.cents)]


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
    words = _without_discount_note(words)
    part = PART_SUMS.first(words) or TAXES.first(words) or DISCOUNTS.first(words)
    if part is None or words[:2] in (("net", "pay"), ("net", "a")):
        return True
    return not INCLUDING.isdisjoint((*words[: part.start], *words[part.end : part.end + 1]))


def _without_discount_note(words: Words) -> Words:
    """A discount that is granted on a condition stays one."""
    note = DISCOUNT_NOTES.first(words)
    if note is None or (note.meaning and not CONDITIONS.isdisjoint(words)):
        return words
    return (*words[: note.start], *words[note.end :])


def _total_by(sheet: Sheet, label: Line, kind: Kind, rank: int) -> Total | None:
    row = after(label, sheet)
    below = None if label.words[0] in _COLUMN_HEADS else sheet.below(label)
    if below and not is_bare(below) and DISCOUNT_NOTES.first(label.words):  # then it is one of the terms of payment
        below = None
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
            if negative is None or is_broken(place, sheet):
                return None
            return Total(rank, True, cents, negative, text, _is_credit(label.words))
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
            yield Total(hit.meaning, not line.prose, cents_of(price[0]), negative, line.text, _is_credit(words))


def _ends_in_its_label(words: Words, label: Hit[int]) -> bool:
    """As a German sentence does: "Wir bitten Sie, 119,00 € bis Ende Mai zu zahlen"."""
    return label.meaning > 1 and label.end == len(words) > _FARTHEST_PRICE and IN_THE_READERS_FAVOUR.isdisjoint(words)


def _asked_for(line: Line) -> Iterator[Total]:
    """A sentence that asks for one price counts where no sum has a label."""
    prices = PRICE.findall(line.text)
    if len(prices) == 1 and not DISCOUNTS.first(_without_discount_note(line.words)) and _is_whole(line.words):
        yield Total(0, False, cents_of(prices[0]), False, line.text)


def _is_negative(price: re.Match[str], label: Words) -> bool | None:
    """None where its label also says that it is owed, as "Nachzahlung/Guthaben" does."""
    if _has_a_minus(price):
        return True
    if IN_THE_READERS_FAVOUR.isdisjoint(label):
        return False
    return _is_credit(label) or None


def _is_credit(label: Words) -> bool:
    is_owed = (hit.meaning > 1 and label[hit.start] not in IN_THE_READERS_FAVOUR for hit in TOTALS.hits(label))
    return not (IN_THE_READERS_FAVOUR.isdisjoint(label) or any(is_owed))


def _has_a_minus(price: re.Match[str]) -> bool:
    return bool(_MINUS_BEFORE.search(price.string[: price.start()]) or _MINUS_AFTER.match(price.string, price.end()))
