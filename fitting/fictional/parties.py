"""Invented firms, offices and people.

In a trade's `name`, `<…>` marks the brand, `~` comes before the legal form, and each `==` adds an accepted spelling.
"""

import re
from dataclasses import dataclass

from fitting.fictional.chance import Chance
from fitting.fictional.regions import Region
from fitting.fictional.script import Script

_PLAIN = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss", "é": "e"})


@dataclass(frozen=True)
class Party:
    name: str  # as a person would write it
    full_name: str
    brand: str
    aliases: tuple[str, ...]
    street: str
    town: str
    place: str  # postcode and town
    domain: str
    private: bool

    @property
    def spellings(self) -> list[str]:
        return list(dict.fromkeys([self.name, self.full_name, self.brand, *self.aliases]))

    @property
    def initials(self) -> str:
        return "".join(re.findall(r"\b[A-ZÄÖÜ]", self.name))[:3]


def trade_phrases(region: Region, trade: str) -> dict[str, str]:
    return region.phrases | region.trades[trade]


def invent_party(chance: Chance, region: Region, trade: str) -> Party:
    script = Script(chance, trade_phrases(region, trade), {})
    marked, *aliases = (part.strip() for part in script.say("{name}").split("=="))
    name, _, legal_form = (part.strip() for part in re.sub("[<>]", "", marked).partition("~"))
    brand = match[1] if (match := re.search("<(.+)>", marked)) else name
    host = chance.among("-", "").join(re.findall(r"\w+", chance.among(brand, name).lower().translate(_PLAIN))[-3:])
    return Party(
        name=name,
        full_name=f"{name} {legal_form}".strip(),
        brand=brand,
        aliases=tuple(aliases),
        street=script.say("{street}"),
        town=script.say("{@town}"),
        place=script.say("{place}"),
        domain=script.say("{mail_host}" if trade == "person" or chance.maybe(0.08) else host + ".{ending}"),
        private=trade == "person",
    )


def invent_iban(chance: Chance, country: str) -> str:
    """With right check digits, because readers test them."""
    country, account = {
        "at": ("AT", "99" + chance.digits(14)),
        "ch": ("CH", "99" + chance.digits(15)),
        "de": ("DE", "99" + chance.digits(16)),
    }.get(country, ("GB", "ZZZZ" + chance.digits(14)))
    check = 98 - int("".join(str(int(sign, 36)) for sign in f"{account}{country}00")) % 97
    return chance.among(" ", " ", "").join(re.findall(".{1,4}", f"{country}{check:02}{account}"))
