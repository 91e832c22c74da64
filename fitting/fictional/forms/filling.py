"""Lays a form's bands out on pages."""

import re
from dataclasses import dataclass, replace

from fitting.fictional.forms.catalogue import Form
from fitting.fictional.forms.cells import Cell, Typesetter
from fitting.fictional.paper import BLACK, Mark, Page, Picture, Rule, Text
from fitting.fictional.sheet import SANS, SERIF, TYPEWRITER, WIDE, Sheet

Band = tuple[list[Mark], float]  # typeset from a height of 0, and how high it is
_UNMARKED = str.maketrans("«»", "<>", "<>")
_ENDLESS = 10_000


@dataclass(frozen=True)
class Filled:
    pages: list[Page]
    spellings: list[str]
    title_words: list[str]


def fill(sheet: Sheet, form: Form) -> Filled:
    _choose_paper(sheet, form)
    said = sheet.say(form.body.replace("\n¦", " ¦")).replace("¶", "\n")
    marked = re.findall("<(.+?)>", said)
    setter, pages = Typesetter(sheet, form.look), []
    for part in said.translate(_UNMARKED).split("@page"):
        body, _, foot = part.partition("@foot")
        pages += _paginated(sheet, _bands(setter, body), _bands(setter, foot))
    plain = sheet.mail.region.phrases.get(f"plain_{form.kind}", "").split("|")
    title_words = list(dict.fromkeys(word for word in marked + plain if word))
    return Filled(pages, _spellings(sheet, pages), title_words)


def _choose_paper(sheet: Sheet, form: Form) -> None:
    chance = sheet.chance
    width, height = (215.9, 279.4) if sheet.mail.region.country in ("us", "ca") else (210, 297)
    if form.look == "printed":
        sheet.fonts = chance.weighted({SANS: 68, SERIF: 12, WIDE: 17, TYPEWRITER: 3})
        size, margin = chance.uniform(8.4, 10.8), chance.uniform(9, 20)
    elif form.look == "typed":
        sheet.fonts, sheet.accent = chance.among(TYPEWRITER, TYPEWRITER, SERIF), BLACK
        size, margin = chance.uniform(10.4, 11.8), chance.uniform(20, 30)
    else:
        sheet.fonts, sheet.accent = chance.among(TYPEWRITER, TYPEWRITER, SANS, WIDE), BLACK
        width, height, size, margin = 80, _ENDLESS, chance.uniform(8.2, 9.4), 4
    sheet.size = round(size - 0.9 * (sheet.fonts in (WIDE, TYPEWRITER)), 1)
    sheet.pages = [Page(width, height)]
    sheet.left, sheet.right, sheet.bottom = margin, width - margin, _ENDLESS


def _bands(setter: Typesetter, text: str) -> list[Band]:
    lines = (line for line in text.splitlines() if line.strip(" /"))
    return [setter.band([Cell.parsed(cell) for cell in line.split("¦")]) for line in lines]


def _paginated(sheet: Sheet, body: list[Band], foot: list[Band]) -> list[Page]:
    """The foot keeps its place on the first page, and the body runs over."""
    width, height = sheet.page.width, sheet.page.height
    top, gap = sheet.chance.uniform(8, 17), sheet.step() * sheet.chance.uniform(0.5, 1.3)
    foot_top = height - sheet.chance.uniform(6, 12) - sum(tall + gap for _, tall in foot)
    spare = foot_top - top - sum(tall + gap for _, tall in body)
    airy = gap + (0 if height == _ENDLESS else max(0, min(9, spare / len(body) * sheet.chance.uniform(0, 0.7))))
    pages, y, end = [Page(width, height)], top, foot_top
    for marks, tall in body:
        if y + tall > end and y > top:
            pages.append(Page(width, height))
            y, end = top, height - 12
        pages[-1].marks += [_lowered(mark, y) for mark in marks]
        y += tall + airy
    for marks, tall in foot:
        pages[0].marks += [_lowered(mark, foot_top) for mark in marks]
        foot_top += tall + gap
    if height == _ENDLESS:
        pages[0].height = y + 12
    return pages


def _lowered(mark: Mark, by: float) -> Mark:
    return replace(mark, y=mark.y + by, to_y=mark.to_y + by) if isinstance(mark, Rule) else replace(mark, y=mark.y + by)


def _spellings(sheet: Sheet, pages: list[Page]) -> list[str]:
    """None if the paper does not name its sender. Its domain counts where nothing else does."""
    sender, marks = sheet.mail.sender, [mark for page in pages for mark in page.marks]
    printed = " ".join(m.text if isinstance(m, Text) else m.shows for m in marks if isinstance(m, Text | Picture))
    if any(_squeezed(name) in _squeezed(printed.replace(sender.domain, "")) for name in sender.spellings):
        return sender.spellings
    host = sender.domain.partition(".")[0]
    if sender.domain in printed and _squeezed(host) in _squeezed(sender.name):
        return [*sender.spellings, sender.domain, host]
    return []


def _squeezed(text: str) -> str:
    return re.sub(r"\W", "", text.casefold())
