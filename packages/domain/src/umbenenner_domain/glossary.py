"""Look terms up in a line's words, whatever their case, accents and punctuation."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Generic, NamedTuple, TypeVar

from umbenenner_domain.words import Words, spelled_out, words_of

T = TypeVar("T")


class Hit(NamedTuple, Generic[T]):
    """A term that stands at `words[start:end]`."""

    start: int
    end: int
    meaning: T


class Glossary(Generic[T]):
    """Terms and what they mean. Looking them up takes the same time however many there are.

    Terms are in lower case and separated by commas. `*rechnung` stands for any word that ends so, and
    `mahn*` for any that begins so. An umlaut also stands for `ae`, `oe` or `ue`. The longest term wins,
    and a beginning outranks an ending.
    """

    def __init__(self, terms: Mapping[T, str]) -> None:
        self._phrases: dict[Words, T] = {}
        self._longest: dict[str, int] = {}
        self._endings: dict[str, T] = {}
        self._beginnings: dict[str, T] = {}
        for meaning, listed in terms.items():
            for term in listed.split(","):
                self._learn(term.strip(), meaning)
                if not term.isascii():
                    self._learn(spelled_out(term.strip()), meaning)
        self._first_words = frozenset(self._longest)
        # Most words are told from all affixes by a few letters: as many as the shortest has.
        self._head = slice(min(map(len, self._beginnings), default=0))
        self._tail = slice(-min(map(len, self._endings), default=0), None)
        self._heads, self._tails = _by_part(self._beginnings, self._head), _by_part(self._endings, self._tail)

    def _learn(self, term: str, meaning: T) -> None:
        words = words_of(term)
        if term.startswith("*"):
            self._endings[words[0]] = meaning
        elif term.endswith("*"):
            self._beginnings[words[0]] = meaning
        else:
            self._phrases[words] = meaning
            self._longest[words[0]] = max(len(words), self._longest.get(words[0], 0))

    def at(self, words: Words, start: int = 0) -> Hit[T] | None:
        """The term that begins at this word."""
        if start >= len(words):
            return None
        word = words[start]
        if word in self._longest:
            for end in range(min(start + self._longest[word], len(words)), start, -1):
                if words[start:end] in self._phrases:
                    return Hit(start, end, self._phrases[words[start:end]])
        if self._heads and word[self._head] in self._heads:
            for beginning in filter(word.startswith, self._heads[word[self._head]]):
                return Hit(start, start + 1, self._beginnings[beginning])
        if self._tails and word[self._tail] in self._tails:
            for ending in filter(word.endswith, self._tails[word[self._tail]]):
                return Hit(start, start + 1, self._endings[ending])
        return None

    def hits(self, words: Words) -> Iterator[Hit[T]]:
        """From left to right, without overlap."""
        free = 0
        while hit := self.first(words, free):
            free = hit.end
            yield hit

    def first(self, words: Words, start: int = 0) -> Hit[T] | None:
        """The first term from this word on. Few words begin one, so the others are passed over without a call."""
        if not (self._heads or self._tails) and self._first_words.isdisjoint(words):
            return None
        for index in range(start, len(words)):
            word = words[index]
            may_begin = word in self._first_words or word[self._head] in self._heads or word[self._tail] in self._tails
            if may_begin and (hit := self.at(words, index)):
                return hit
        return None

    def ending(self, words: Words) -> Hit[T] | None:
        """The term that the words end with."""
        return next((hit for hit in self.hits(words) if hit.end == len(words)), None)

    def covers(self, words: Words) -> bool:
        """Whether there are words, and all of them belong to terms."""
        start = 0
        while hit := self.at(words, start):
            start = hit.end
        return 0 < start == len(words)


def _by_part(affixes: Iterable[str], part: slice) -> dict[str, list[str]]:
    """The longest first."""
    found: dict[str, list[str]] = {}
    for affix in sorted(affixes, key=len, reverse=True):
        found.setdefault(affix[part], []).append(affix)
    return found


def terms(listed: str) -> Glossary[bool]:
    """A glossary whose terms all mean the same."""
    return Glossary({True: listed})


def word_set(listed: str) -> frozenset[str]:
    """Single words, in both spellings of their umlauts."""
    return frozenset(words_of(listed) + words_of(spelled_out(listed)))
