"""Which of a document's names may be forms of one name."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import combinations

from umbenenner_domain.naming.attribution.cast import Cast
from umbenenner_domain.naming.attribution.contenders import Contender
from umbenenner_domain.senders.likeness import misread
from umbenenner_domain.vocabulary.languages import CONNECTORS
from umbenenner_domain.vocabulary.parties import ORGANISATIONS

_SHORTEST_PART = 4


class Kinship(Enum):
    PART = auto()  # also its initials
    MISREAD = auto()


def kin_among(contenders: Sequence[Contender], cast: Cast) -> Iterator[tuple[int, int, Kinship]]:
    """Pairs of indexes, that of the shorter name first."""
    keys = sorted((len(contender.key), at, contender.key) for at, contender in enumerate(contenders))
    vague = [_is_vague(contender, cast) for contender in contenders]
    guessed = [contender.phrases[0].line.ocr for contender in contenders]
    initials = ["".join(word[0] for word in c.words if word not in CONNECTORS) for c in contenders]
    for (length, short, part), (full_length, long, whole) in combinations(keys, 2):
        if part in whole:
            if not vague[short] and (length >= _SHORTEST_PART or part in contenders[long].words):
                yield short, long, Kinship.PART
        elif part == initials[long] and length > 2:
            yield short, long, Kinship.PART
        elif full_length - length < 3 and (guessed[short] or guessed[long]) and misread(part, whole):
            yield short, long, Kinship.MISREAD


def _is_vague(contender: Contender, cast: Cast) -> bool:
    words = contender.words
    return len(words) == 1 and (words[0] in cast.paper.towns or ORGANISATIONS.covers(words))
