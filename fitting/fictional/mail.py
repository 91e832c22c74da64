"""What one document is about, before it has a look."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count

from fitting.fictional.chance import Chance
from fitting.fictional.parties import Party, invent_iban, invent_party, trade_phrases
from fitting.fictional.regions import SHARES, Region
from fitting.fictional.script import Fact, Script
from fitting.fictional.sorts import Sort


@dataclass(frozen=True)
class Mail:
    sort: Sort
    region: Region
    sender: Party
    recipient: Party
    date: date | None
    prints_date: bool  # false if it has none, or only the end of its period
    script: Script
    heading: list[str]
    title: str
    title_words: list[str]

    @property
    def has_payment_part(self) -> bool:
        return self.region.country == "ch" and self.sort.kind in ("invoice", "reminder")


def invent_mail(
    chance: Chance,
    sort: Sort,
    *,
    region: Region | None = None,
    by: Party | None = None,
    to: Party | None = None,
    later: int = 0,
) -> Mail:
    """The same chance gives the same mail, but for the parties that are given and so many days `later`."""
    region = region or Region(sort.language, chance.weighted(SHARES[sort.language]))
    trade = chance.choice(sort.trades.split())
    sender = invent_party(chance, region, trade)
    phrases = trade_phrases(region, trade) | sort.phrases
    recipient = invent_party(chance, region, Script(chance, phrases, {}).say("{recipient_trade}"))
    first_day, last_day = date(sort.years[0], 1, 1), date(sort.years[1], 11, 30)
    day = last_day - timedelta(int((last_day - first_day).days * chance.random() ** 2) - later)
    sender, recipient = by or sender, to or recipient
    period_end = day.replace(day=1) - timedelta(1)
    if sort.periodic:
        day = period_end + timedelta(chance.among(0, 0, 1, 1, 2, 3, 6))
    facts = _party_facts(chance, region, sender, recipient) | _date_facts(chance, region, day, period_end)
    facts |= {
        "small": lambda: region.write_amount(chance.randint(39, 2500)),
        "amount": lambda: region.write_amount(chance.randint(500, 40_000)),
        "large": lambda: region.write_amount(chance.randint(50_000, 900_000)),
    }
    script = Script(chance, phrases, facts)
    marked = script.say("[" + sort.heading.strip().replace("\n", "|") + "]")
    title = " ".join(re.findall("[<‹](.+?)[>›]", marked))
    undated, periodic = chance.maybe(sort.undated), chance.maybe(sort.periodic)
    return Mail(
        sort=sort,
        region=region,
        sender=sender,
        recipient=recipient,
        date=period_end if periodic else None if undated else day,
        prints_date=not (undated or periodic),
        script=script,
        heading=[line.strip() for line in re.sub("[<>‹›]", "", marked).split("//") if line.strip()],
        title=title[:1].upper() + title[1:],
        title_words=re.findall("<(.+?)>", marked),
    )


def _party_facts(chance: Chance, region: Region, sender: Party, recipient: Party) -> dict[str, Fact]:
    """Beside the two parties, `{a_bank}` and the like name a third one of that trade."""

    def third(trade: str) -> Fact:
        return lambda: invent_party(chance, region, trade).full_name

    return {f"a_{trade}": third(trade) for trade in region.trades} | {
        "sender": sender.name,
        "sender_full": sender.full_name,
        "sender_brand": sender.brand,
        "sender_street": sender.street,
        "sender_town": sender.town,
        "sender_place": sender.place,
        "domain": sender.domain,
        "recipient": recipient.full_name,
        "recipient_last": recipient.name.split()[-1],
        "recipient_street": recipient.street,
        "recipient_town": recipient.town,
        "recipient_place": recipient.place,
        "iban": lambda: invent_iban(chance, region.country),
    }


def _date_facts(chance: Chance, region: Region, day: date, period_end: date) -> dict[str, Fact]:
    own_form = region.date_form(chance)
    form = own_form if "weekday" not in own_form and chance.maybe(0.65) else region.phrases["plain_date"]
    period_start = period_end.replace(day=1)
    steps = count(chance.randrange(4), chance.uniform(1, 3))

    def shifted(least: int, most: int) -> Fact:
        # Real mail cites one day again and again, so repetition must not give the own date away.
        usual = chance.randint(least, most)
        return lambda: region.write_date(day + timedelta(chance.among(usual, usual, chance.randint(least, most))), form)

    def booking_day() -> str:
        return region.write_date(min(period_start + timedelta(int(next(steps))), period_end), form)

    def written(days: int, forms: str) -> Fact:
        return lambda: region.write_date(day + timedelta(days), chance.choice(region.phrases[forms].split("|")))

    def exactly(days: int) -> str:
        return region.write_date(day + timedelta(days), form)

    return {
        "same_day": exactly(0),
        "eve": exactly(-1),
        "fortnight_ago": exactly(-14),
        "month_ago": exactly(-30),
        "month_on": exactly(30),
        "long_date": written(0, "long_date_forms"),
        "deed_date": written(0, "deed_date_forms"),
        "yearless": lambda: region.write_date(
            day - timedelta(max(0, 29 - int(next(steps)))), region.phrases["yearless"]
        ),
        "date": region.write_date(day, own_form),
        "till_date": region.write_date(day, chance.choice(region.phrases["till_date_forms"].split("|"))),
        "iso_date": day.isoformat(),
        "recent": shifted(-6, 0),
        "past": shifted(-60, -4),
        "soon": shifted(1, 9),
        "due": shifted(10, 45),
        "far": shifted(120, 900),
        "old": shifted(-3600, -200),
        "birth": shifted(-28_000, -7000),
        "booked": booking_day,
        "start": region.write_date(period_start, form),
        "end": region.write_date(period_end, form),
        "month": f"{region.month(period_end)} {period_end.year}",
        "month_number": str(period_end.month),
        "period_year": str(period_end.year),
        "this_month": f"{region.month(day)} {day.year}",
        "year": str(day.year),
        "last_year": str(day.year - 1),
        "next_year": str(day.year + 1),
        "time": lambda: f"{chance.randint(7, 20):02}:{chance.randrange(60):02}",
    }
