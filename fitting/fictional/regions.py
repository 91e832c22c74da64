"""What differs between countries: phrases, and how dates and amounts are written."""

from dataclasses import dataclass
from datetime import date

from fitting.fictional.chance import Chance
from fitting.fictional.script import words

SHARES = {"de": {"de": 84, "at": 9, "ch": 7}, "en": {"gb": 50, "us": 50}}


@dataclass(frozen=True)
class Region:
    language: str
    country: str

    @property
    def phrases(self) -> dict[str, str]:
        phrases: dict[str, str] = words(f"names_{self.language}") | words(f"phrases_{self.language}")
        return phrases | dict(words("countries").get(self.country, {}))

    @property
    def trades(self) -> dict[str, dict[str, str]]:
        return words(f"trades_{self.language}")

    def date_form(self, chance: Chance) -> str:
        return chance.choice(self.phrases["date_forms"].split("|"))

    def month(self, day: date) -> str:
        return self.phrases["months"].split("|")[day.month - 1]

    def write_date(self, day: date, form: str) -> str:
        month, weekday = self.month(day), self.phrases["weekdays"].split("|")[day.weekday()]
        ordinal = "th" if 3 < day.day < 21 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
        return form.format(
            d=day.day,
            dd=f"{day:%d}",
            th=ordinal,
            m=day.month,
            mm=f"{day:%m}",
            month=month,
            MONTH=month.upper(),
            mon=month[:3],
            MON=month[:3].upper(),
            y=day.year,
            yy=f"{day:%y}",
            weekday=weekday,
            wd=weekday[:3],
        )

    def write_amount(self, cents: int) -> str:
        thousands, point = self.phrases["separators"].split("|")
        return f"{cents / 100:,.2f}".translate({ord(","): thousands, ord("."): point})
