"""The sorts of mail, read from `words/sorts/`.

In a `heading`, `<…>` marks a word that a right title must hold, and `‹…›` what else belongs in the ideal title.
`parts.body` explains a `body`.
"""

from dataclasses import dataclass, field
from functools import cache

from fitting.fictional.script import WORDS, words


@dataclass(frozen=True)
class Sort:
    name: str
    kind: str
    trades: str  # who sends it, separated by blanks
    heading: str
    body: str
    fields: str = ""  # "label: value" pairs for the information block, separated by `//`
    language: str = "de"
    layouts: str = "letter"  # separated by blanks; one that is named twice is twice as likely
    weight: float = 1
    undated: float = 0  # the share that has no date of its own
    periodic: float = 0  # the share that is dated only by the end of its period
    years: tuple[int, int] = (2014, 2026)
    phrases: dict[str, str] = field(default_factory=dict)


@cache
def sorts() -> dict[str, Sort]:
    files = sorted(path.stem for path in (WORDS / "sorts").glob("*.toml"))
    return {name: Sort(name, **entry) for file in files for name, entry in words(f"sorts/{file}").items()}
