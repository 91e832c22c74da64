"""The words that tell most about a letter that has no subject: those that are rare elsewhere, and frequent in it."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, takewhile

from umbenenner_domain.glossary import word_set
from umbenenner_domain.naming.page.layout import Sheet
from umbenenner_domain.vocabulary.calendar import MONTHS, WEEKDAYS
from umbenenner_domain.vocabulary.languages import SENTENCE_WORDS
from umbenenner_domain.vocabulary.titles import COURTESIES, EMPTY_WORDS
from umbenenner_domain.word_lists import EVERYDAY, frequency, is_first_name
from umbenenner_domain.words import words_of

_MOST_LINES, _MOST_WORDS, _LONGEST_PHRASE, _MOST_PHRASES = 24, 250, 3, 3
_OPENING = 25  # words
_HALVED_AFTER = 30  # words: a letter comes to its point early
_TOKEN = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*|\S")
_ARTICLES = word_set("the a an my our your their its this that these")
_PREPOSITIONS = word_set("of for on about with in")
_NO_NOUN = ("ly", "ed")
_SKIPPED = SENTENCE_WORDS | EMPTY_WORDS | COURTESIES | WEEKDAYS | MONTHS.keys()


def with_key_phrases(matter: str, sheet: Sheet, room: int) -> str:
    """As many as fit after what is known of the matter, in the order of the text. The names in the head are none."""
    if sheet.greeting is None:
        return matter
    after = sheet.lines[sheet.greeting.index + 1 :][:_MOST_LINES]
    text = " ".join(line.text for line in takewhile(lambda line: line is not sheet.closing, after))
    tokens = _TOKEN.findall(re.sub(r"(?<=[a-z])- (?=[a-z])", "", text))[:_MOST_WORDS]
    in_the_head = {word for line in sheet.lines[: sheet.greeting.index + 1] for word in line.words}
    counts = Counter(token.casefold().removesuffix("s") for token in tokens)

    def weight(token: str) -> float:
        rarity = EVERYDAY + 1 - frequency(words_of(token)[0])
        return rarity * (1 + math.log2(counts[token.casefold().removesuffix("s")]))

    def worth(placed: tuple[int, list[str]]) -> float:
        at, run = placed
        return sum(map(weight, run)) / math.sqrt(len(run)) / (1 + at / _HALVED_AFTER)

    chosen = {-1: matter} if matter else {}
    for at, run in sorted(_runs(tokens, in_the_head), key=worth, reverse=True):
        taken = " ".join(chosen.values()).casefold()
        fresh = not any(token.casefold().removesuffix("s") in taken for token in run)
        if fresh and len(chosen) < _MOST_PHRASES and len(", ".join([*chosen.values(), " ".join(run)])) <= room:
            chosen[at] = " ".join(run)
    return ", ".join(chosen[at] for at in sorted(chosen))


def _runs(tokens: list[str], names: set[str]) -> Iterator[tuple[int, list[str]]]:
    """Stretches of telling words that look like nouns or recur, each with where it starts."""
    for telling, placed in groupby(enumerate(tokens), lambda placed: _is_telling(placed[1], names)):
        places, run = zip(*placed, strict=True)
        if not telling or (run[0].istitle() and is_first_name(run[0].casefold())):
            continue
        before = tokens[places[0] - 1].casefold() if places[0] else ""
        noun = before in _ARTICLES or (before in _PREPOSITIONS and not run[-1].endswith("ing"))
        recurs = any(tokens.count(token) > 1 for token in run)
        everyday = len(run) == 1 and frequency(run[0].casefold()) >= EVERYDAY
        if noun and (recurs or places[0] < _OPENING) if everyday else noun or recurs:
            yield places[0], list(run[-_LONGEST_PHRASE:])


def _is_telling(token: str, names: set[str]) -> bool:
    word = "".join(words_of(token)[:1])
    plain = len(word) > 3 and "'" not in token and "’" not in token and not word.endswith(_NO_NOUN)
    return plain and word not in names and word not in _SKIPPED and 0 < frequency(word) <= EVERYDAY
