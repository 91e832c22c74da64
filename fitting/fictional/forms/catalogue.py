"""The forms, read from `words/forms/`, and the countries that they come from, read from `words/world/`."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from fitting.fictional.regions import Region
from fitting.fictional.script import WORDS, words
from fitting.fictional.sorts import Sort

Look = Literal["printed", "typed", "roll"]


@dataclass(frozen=True)
class Form(Sort):
    """Its `body` is the whole template, heading included."""

    countries: str = "us"  # separated by blanks; one that is named twice is twice as likely
    look: Look = "printed"


class WorldRegion(Region):
    """What its country does not say comes from its language, and failing that from English."""

    @property
    def phrases(self) -> dict[str, str]:
        return _phrases(self.language, self.country)

    @property
    def trades(self) -> dict[str, dict[str, str]]:
        return {**words("world/trades"), **words(f"world/{self.language}").get("trades", {})}


@cache
def forms() -> dict[str, Form]:
    files = sorted(path.stem for path in (WORDS / "forms").glob("*.toml"))
    return {name: Form(name, heading="", **entry) for file in files for name, entry in words(f"forms/{file}").items()}


def world_region(country: str) -> WorldRegion:
    return WorldRegion("en" if country in words("world/countries") else country, country)


@cache
def _phrases(language: str, country: str) -> dict[str, str]:
    layers: list[dict[str, Any]] = [
        words(name) for name in ("names_en", "world/names", "world/en", f"world/{language}")
    ]
    layers.append(words("world/countries").get(country, {}))
    return {name: phrase for layer in layers for name, phrase in layer.items() if isinstance(phrase, str)}
