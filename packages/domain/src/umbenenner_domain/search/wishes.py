"""What somebody means by the words that they search for."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from umbenenner_domain.search import notations
from umbenenner_domain.search.notations import AMOUNT, DAY, KEPT_FIGURES, MONTH, NUMBER, QUARTER, SHORTEST_NUMBER
from umbenenner_domain.search.terms import LETTERS_OR_FIGURES, PART, SHORTEST_PART, WORD, word_term
from umbenenner_domain.words import folded

_MOST_WISHES = 20
_LONGEST_QUERY = 500
_HALF_TYPED_AMOUNT = re.compile(r"(?<![\d.,])(\d{1,3}(?:\.\d{3})+|\d+),(\d)(?![\d.,])")
_PLURAL = re.compile(r"(?<=\w{6})(?:en|e|s)$")
_DOTLESS = {"a": "ae?", "o": "oe?", "u": "ue?"}


class Term(NamedTuple):
    """An open one stands for every term that it begins."""

    text: str
    open: bool = False

    def is_among(self, terms: Collection[str]) -> bool:
        return self.text in terms or (self.open and any(term.startswith(self.text) for term in terms))


Ways = tuple[tuple[Term, ...], ...]  # all the terms of any one


@dataclass(frozen=True, slots=True)
class Wish:
    """One thing that is sought. `exact` are the ways that count as a whole word.

    `trace` is a pattern that each folded line with it has. It is quick to find, and proves nothing.
    """

    ways: Ways
    exact: Ways
    trace: str

    def is_among(self, terms: Collection[str]) -> bool:
        return any(all(term.is_among(terms) for term in way) for way in self.ways)


def wishes_in(query: str) -> tuple[Wish, ...]:
    """A document must meet them all. Marks by themselves wish for nothing."""
    rest, wishes = " ".join(folded(query[:_LONGEST_QUERY]).split()), list[Wish]()
    rest = notations.days_first(rest)
    for number in notations.disguised_numbers(rest):
        wishes.append(_disguised(number))
        rest = rest.replace(number, ";", 1)
    wishes += _noted_wishes(rest, beside_a_number=bool(NUMBER.search(folded(query))))
    return tuple(dict.fromkeys(wishes))[:_MOST_WISHES]


def _noted_wishes(rest: str, beside_a_number: bool) -> list[Wish]:
    wishes = list[Wish]()
    readers: list[tuple[re.Pattern[str], Callable[[re.Match[str]], Wish]]]
    readers = [(DAY, _day), (QUARTER, _quarter), (AMOUNT, _amount), (_HALF_TYPED_AMOUNT, _amounts), (MONTH, _month)]
    for pattern, read in (*readers, (NUMBER, _number)):
        wishes += map(read, pattern.finditer(rest))
        rest = pattern.sub(";", rest)
    return wishes + list(map(_word, _words(rest, beside_a_number)))


def _disguised(text: str) -> Wish:
    """One number, or all that it seems to say."""
    number, parts = notations.figures(text), _noted_wishes(text, beside_a_number=True)
    as_written = tuple(term for part in parts for term in part.ways[0])
    ways = (as_written, _beginnings(number))
    return Wish(ways, ways[:1] if AMOUNT.fullmatch(text) else ways, r"\D{0,3}".join(number[:SHORTEST_NUMBER]))


def _words(text: str, beside_a_number: bool) -> Iterator[str]:
    """The `NL91ABNA` of an IBAN may be printed in other groups. `O2` is one word."""
    for word in WORD.findall(text):
        runs = LETTERS_OR_FIGURES.findall(word)
        yield from runs if beside_a_number and (len(runs) > 2 or len(word) > SHORTEST_PART) else [word]


def _word(word: str) -> Wish:
    term = word_term(word)
    is_open = len(word) >= SHORTEST_PART and not word.isdigit()
    singular = _PLURAL.sub("", term) if word.isalpha() else term
    trace = "-?".join(_DOTLESS.get(letter, letter) for letter in singular)
    if len(word) < SHORTEST_PART and word.isalpha():
        trace = f"(?<![a-z]){trace}(?![a-z])"
    others = [singular, singular + PART] if singular != term else []
    if len(word) > SHORTEST_PART or word in ("mai", "may"):  # shorter ones are the start of some word
        others += [notations.any_years_month_term(month) for month in [notations.month_named(word)] if month]
    return Wish(((Term(term, is_open),), *((Term(other),) for other in others)), ((Term(term),),), trace)


def _day(match: re.Match[str]) -> Wish:
    year, month, day = notations.day_of(match)
    return _plain(Term(notations.day_term(year, month, day)), f"{year % 100:02}")


def _month(match: re.Match[str]) -> Wish:
    year, month = notations.month_of(match)
    return _plain(Term(notations.month_term(year, month)), str(year))


def _quarter(match: re.Match[str]) -> Wish:
    """Documents of its months, and those that name it."""
    number, year = int(match[1] or match[4]), int(match[2] or match[3])
    months = ((Term(notations.month_term(year, 3 * number - before)),) for before in range(3))
    ways = (*months, (Term(f"q{number}"), Term(str(year))))
    return Wish(ways, ways, str(year))


def _amount(match: re.Match[str]) -> Wish:
    cents = match["cents"].replace("-", "00")
    trace = "[.,](?:00|-)|€|eur|chf" if cents == "00" else f"[.,]{cents}"
    return _plain(Term(notations.amount_term(match["whole"], cents)), trace)


def _amounts(match: re.Match[str]) -> Wish:
    return _plain(Term(notations.amount_term(match[1], match[2]), open=True), f"[.,]{match[2]}")


def _number(match: re.Match[str]) -> Wish:
    """`4711 2026` is one number in groups, or two."""
    number, groups = notations.figures(match[0]), [notations.figures(group) for group in match[0].split()]
    ways = [_beginnings(number)]
    if 1 < len(groups) <= 3 and min(map(len, groups)) >= SHORTEST_NUMBER:
        ways.append(tuple(term for group in groups for term in _beginnings(group)))
    exact = [(Term(number),)] if match[0] == number and len(number) < KEPT_FIGURES else ways
    return Wish(tuple(ways), tuple(exact), r"\D{0,3}".join(number[:SHORTEST_NUMBER]))


def _beginnings(number: str) -> tuple[Term, ...]:
    is_short = len(number) < KEPT_FIGURES
    return tuple(Term(term, open=is_short) for term in notations.number_beginnings(number))


def _plain(term: Term, trace: str) -> Wish:
    return Wish(((term,),), ((term,),), trace)
