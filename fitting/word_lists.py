"""Write the domain's word lists from their public sources: `python -m fitting.word_lists NSI_JSON`.

NSI_JSON is `dist/json/nsi.json` of the npm package name-suggestion-index.
"""

import importlib
import json
import math
import pkgutil
import sys
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import faker.providers.person
import wordfreq

from umbenenner_domain import lexicon
from umbenenner_domain.words import words_of

# The rarest words taken of each language, on the Zipf scale.
RAREST = {"de": 2.3, "en": 2.6, "fr": 3.2, "nl": 3.2, "es": 3.6, "it": 3.6}
FEWEST_NAMES = 3
NAMES_OF = ("de", "en", "fr", "nl", "es", "it", "pl", "tr")


def frequencies() -> dict[str, int]:
    found: dict[str, int] = {}
    for language, rarest in RAREST.items():
        for text, share in wordfreq.get_frequency_dict(language, "large").items():
            zipf = math.log10(share) + 9
            if zipf >= rarest and text.isalpha() and (word := key_of(text)):
                found[word] = max(int(zipf), found.get(word, 0))
    return found


def person_names(attribute: str) -> Iterator[str]:
    for module in pkgutil.iter_modules(faker.providers.person.__path__):
        if module.name.startswith(NAMES_OF):
            provider = importlib.import_module(f"faker.providers.person.{module.name}").Provider
            names = getattr(provider, attribute)
            yield from () if isinstance(names, property) else names


def brands(index: Path) -> Iterator[str]:
    for path, category in json.loads(index.read_text("utf-8"))["nsi"].items():
        if path.startswith(("brands/", "operators/")):
            for item in category["items"]:
                yield from (item["tags"][tag] for tag in ("brand", "operator", "operator:short") if tag in item["tags"])


def trade_words(names: Iterable[str]) -> dict[str, int]:
    """The words that end the names of several brands and operators, each with the logarithm of their number."""
    counts = Counter(words[-1] for words in set(map(words_of, names)) if len(words) > 1 and key_of(words[-1]).isalpha())
    return {word: min(int(math.log2(count)), 9) for word, count in counts.items() if count >= FEWEST_NAMES}


def key_of(text: str) -> str:
    key = "".join(words_of(text))
    return key if key.isascii() and len(key) <= 60 else ""


def listed(names: Iterable[str]) -> dict[str, int]:
    return dict.fromkeys(filter(None, map(key_of, names)), 1)


def write(name: str, about: str, entries: Mapping[str, int]) -> None:
    text = " ".join(sorted(f"{word}-{value}" for word, value in entries.items()))
    lines = "\n".join(textwrap.wrap(text, 120, break_on_hyphens=False))
    source = f'"""{textwrap.fill(about, 112)}\n"""\n\nLINES = """\n{lines}\n""".splitlines()\n'
    Path(lexicon.__file__).with_name(f"{name}.py").write_text(source, "utf-8", newline="\n")


if __name__ == "__main__":
    write(
        "frequencies",
        "Word frequencies, rounded and merged from wordfreq 3.1 by Robyn Speer. This list is under CC BY-SA 4.0. "
        "The package's NOTICE file credits its sources.",
        frequencies(),
    )
    credit = "from Faker, by Daniele Faraglia and contributors, under the MIT licence. See the package's NOTICE file."
    write("first_names", f"First names {credit}", listed(person_names("first_names")))
    write("surnames", f"Surnames {credit}", listed(person_names("last_names")))
    credit = (
        "OpenStreetMap's name-suggestion-index 9.0, by its contributors, under the BSD 3-Clause licence. "
        "See the package's NOTICE file."
    )
    write("brands", f"Brands and operators from {credit}", listed(brands(Path(sys.argv[1]))))
    write("trade_words", f"The last words of names in {credit}", trade_words(brands(Path(sys.argv[1]))))
