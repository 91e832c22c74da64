"""Features of what a name's words look like, wherever they stand."""

import re
from functools import lru_cache

from umbenenner_domain.naming.page.names import name_in
from umbenenner_domain.naming.scoring import Features
from umbenenner_domain.vocabulary.addresses import BANKS, COUNTRIES, STREETS
from umbenenner_domain.vocabulary.kinds import HEADINGS
from umbenenner_domain.vocabulary.languages import CONNECTORS, SENTENCE_WORDS
from umbenenner_domain.vocabulary.parties import (
    AUTHORITIES,
    DEPARTMENTS,
    DESCRIPTIONS,
    INCOMPLETE_NAMES,
    JOB_TITLES,
    NO_NAMES,
    ORGANISATIONS,
)
from umbenenner_domain.word_lists import EVERYDAY, ends_names, frequency, is_brand, is_first_name, is_surname, is_word
from umbenenner_domain.words import Words, words_of

_ODD_SIGN = re.compile(r"[^\w &.,'’+/-]|[^\x00-\u017f’]")
_ODD_CASE = re.compile(r"[a-zäöü][A-ZÄÖÜ]|[A-ZÄÖÜ]{2}[a-zäöü]|[^\W\d]\d|\d[^\W\d]")


@lru_cache(maxsize=4096)
def word_features(text: str) -> Features:
    words = words_of(text)
    telling = [word for word in words if word not in CONNECTORS] or list(words)
    tokens = text.split()
    frequencies = [frequency(word) for word in telling]
    name, brand = name_in(text), is_brand("".join(words))
    found = {
        f"words:{min(len(words), 7)}": 1,
        "tiny": len(text) <= 3,
        "length": len(text) / 20,
        "rarest": min(frequencies) / 4,
        "mean_frequency": sum(frequencies) / len(telling) / 4,
        "everyday": min(frequencies) >= EVERYDAY,
        "unknown": sum(not is_word(word) for word in telling) / len(telling),
        "brand": brand,
        "rare_brand": brand and min(frequencies) < EVERYDAY - 1,
        "begins_with_brand": len(words) > 1 and frequencies[0] < EVERYDAY and is_brand(telling[0]),
        "ends_as_a_name": ends_names(words[-1]) / 4 if len(words) > 1 else 0,
        "has_a_trade": max(map(ends_names, telling[1:]), default=0) / 4,
        "begins_with_a_trade": ends_names(words[0]) / 4,
        "coined_then_trade": len(words) > 1 and frequencies[0] < EVERYDAY - 1 and ends_names(words[-1]) > 1,
        "of_pattern": len(words) > 2 and words[1] in CONNECTORS and ends_names(words[0]) > 0,
        "first_name": len(words) > 1 and is_first_name(words[0]),
        "surname": is_surname(words[-1]),
        "person": len(words) in (2, 3) and is_first_name(words[0]) and not ORGANISATIONS.first(words),
        "capitals": text.isupper(),
        "lower_case": sum(token.islower() and token not in CONNECTORS for token in tokens) / len(tokens),
        "figures": any(map(str.isdigit, text)),
        "odd_sign": _ODD_SIGN.search(text) is not None,
        "odd_case": _ODD_CASE.search(text) is not None,
        "ampersand": "&" in text,
        "comma": "," in text or " - " in text or " – " in text,
        "loose_end": words[-1] in CONNECTORS or words[0] in CONNECTORS or len(words[-1]) == 1,
        "sentence_words": not SENTENCE_WORDS.isdisjoint(telling),
        "twice": len(set(words)) < len(words),
        "well_formed": name is not None and name.text == text,
    }
    return {name: float(value) for name, value in (found | _vocabulary(words)).items() if value}


def is_incomplete(words: Words) -> bool:
    """As "Finanzamt" is without its town."""
    return INCOMPLETE_NAMES.covers(words) or DESCRIPTIONS.covers(words)


def _vocabulary(words: Words) -> dict[str, bool]:
    return {
        "organisation": ORGANISATIONS.first(words) is not None,
        "only_a_trade": ORGANISATIONS.covers(tuple(word for word in words if word not in CONNECTORS)),
        "incomplete": is_incomplete(words),
        "authority": AUTHORITIES.first(words) is not None,
        "bank": BANKS.first(words) is not None,
        "department": DEPARTMENTS.first(words) is not None,
        "job_title": JOB_TITLES.first(words) is not None,
        "heading_word": HEADINGS.first(words) is not None,
        "furniture_first": NO_NAMES.at(words) is not None and words[0] != "the",
        "furniture_last": NO_NAMES.at(words, len(words) - 1) is not None,
        "street": STREETS.first(words) is not None,
        "begins_loose": words[0] in CONNECTORS and words[0] != "the",
        "country": COUNTRIES.first(words) is not None,
    }
