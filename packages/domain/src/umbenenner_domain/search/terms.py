"""The terms under which a text is found. Stored ones outlive this code: a change here needs a migration."""

import re
from collections.abc import Iterable
from functools import lru_cache

from umbenenner_domain.fields import Fields
from umbenenner_domain.search import notations
from umbenenner_domain.search.notations import AMOUNT, DAY, MONTH, NUMBER, WHOLE_PRICE, YEAR
from umbenenner_domain.words import folded, without_umlauts

WORD = re.compile(r"\w+")
LETTERS_OR_FIGURES = re.compile(r"\d+|\D+")
SHORTEST_PART = 3
_LONGEST_WORD = 60
PART = "0"  # ends a term that is no whole word
_BROKEN_WORD = re.compile(r"-(?<=[^\W\d]-)\n([a-zäöüß]+)")
_BROKEN_IBAN = re.compile(r"([A-Z][A-Z]\d\d(?: [\dA-Z]{4}){0,6})\n(\d{1,4}(?: \d{1,4})*)\b(?![.,]\d)")
_HYPHENATED = re.compile(r"-(?<=[a-z]-)(?=[a-z])")
_FIGURE = re.compile(r"\d")
# No word starts with `ngs` or `tb`, so no part of a compound does.
_STARTS_A_WORD = (
    r"[^aeiouy]?[aeiouy]|[bcfgkps][lr]|[dtvw]r|[cgkprstw]h|[gkps]n|[dstz]w|pf|ps|ts|s[ckmpqtz]|[^a-z]|.[^a-z]"
    r"|kfz|pkw|lkw|mwst"
)
_LATER_PART = re.compile(rf"(?=(?={_STARTS_A_WORD})(.{{{SHORTEST_PART},}}))")


def unbroken(text: str) -> str:
    """A word that a hyphen takes to the next line stands whole on the first, and so does an IBAN."""
    return _BROKEN_IBAN.sub("\\1 \\2\n", _BROKEN_WORD.sub("\\1\n", text))


def text_terms(text: str) -> set[str]:
    """Its words, the later parts of its compounds, and its days, months, amounts and numbers."""
    lines = set(folded(unbroken(text)).split("\n"))
    with_figures = set(filter(_FIGURE.search, lines))
    noted = list(map(_noted, with_figures))
    rest = "\n".join([*(lines - with_figures), *(rest for rest, _terms in noted)])
    words = WORD.findall(rest)
    words += WORD.findall(_HYPHENATED.sub("", " ".join(token for token in rest.split() if "-" in token)))
    return set[str]().union(*(terms for _rest, terms in noted), *map(_word_terms, set(words)))


def searched_names(source: str, filed: str | None) -> list[str]:
    """The old name, and the path in the target: of `scan0042.pdf`, the folders are all that the user wrote.

    The program's own folders start with an underscore.
    """
    *folders, name = (filed or "").split("/")
    return [source, name, *(folder for folder in folders if not folder.startswith("_"))]


def name_terms(fields: Fields, names: Iterable[str]) -> set[str]:
    """Those of the fields and of these further names. Here, one or two letters find a word already."""
    date, amount = fields.date, fields.amount
    values = (fields.sender, fields.title, fields.number, fields.concerns, date.isoformat() if date else None, *names)
    text = "\n".join([*filter(None, values), "" if amount is None else f"{amount:.2f}"])
    terms = text_terms(text)
    terms.update(*map(_beginnings, {word[:2] for word in WORD.findall(folded(text))}))
    if date:
        terms |= {notations.month_term(date.year, date.month), notations.any_years_month_term(date.month)}
    return terms


def word_term(word: str) -> str:
    """Of a folded word. A scan may have lost the dots, so `Muller` becomes one with `Müller` too."""
    return without_umlauts(word[:_LONGEST_WORD])


@lru_cache(maxsize=2048)
def _beginnings(start: str) -> tuple[str, ...]:
    return (word_term(start[:1]), word_term(start)) if start[0].isalpha() else ()


@lru_cache(maxsize=50_000)
def _word_terms(word: str) -> tuple[str, ...]:
    if word.isdigit() or len(word) > _LONGEST_WORD:
        return (word_term(word),)
    if not word.isalpha():
        return (word_term(word), *(term for run in _runs(word) for term in _word_terms(run)))
    term, parts = word_term(word), _LATER_PART.findall(word, 1)
    return (term, *[part + PART for part in (parts if term == word else map(word_term, parts))])


def _runs(word: str) -> list[str]:
    return [run for run in LETTERS_OR_FIGURES.findall(word) if run != word]


@lru_cache(maxsize=4096)
def _noted(line: str) -> tuple[str, tuple[str, ...]]:
    """What is left of a line without its days and amounts, and the terms of all that it says in figures."""
    terms: list[str] = []

    def day(match: re.Match[str]) -> str:
        year, month, day = notations.day_of(match)
        terms.append(notations.day_term(year, month, day))
        return f";{year};{match['name'] or ''};"

    def amount(match: re.Match[str]) -> str:
        # After a space, the thousands may be the quantity in the column before.
        wholes = {match["whole"], match["whole"].rpartition(" ")[2]}
        terms.extend(notations.amount_term(whole, match["cents"]) for whole in wholes)
        return f";{';'.join(map(notations.figures, wholes))};"

    for number in notations.disguised_numbers(line):
        terms += notations.number_terms(notations.figures(number))
    line = AMOUNT.sub(amount, DAY.sub(day, notations.days_first(line)))
    terms += [notations.amount_term(whole, "00") for whole in WHOLE_PRICE.findall(line)]
    if YEAR.search(line):
        terms += [notations.month_term(*notations.month_of(match)) for match in MONTH.finditer(line)]
    for number in NUMBER.findall(line):
        terms += notations.number_terms(notations.figures(number))
    return line, tuple(terms)
