"""Tables, bars, and labels with their values."""

import re
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from fitting.fictional.chance import Chance
from fitting.fictional.paper import BLACK, WHITE, Colour, Patch, Rule
from fitting.fictional.sheet import SHIFT, Align, Sheet

SHADE: Colour = (0.91, 0.92, 0.93)
_AMOUNT = re.compile(r"\d[.,]\d\d\W*(CR|DR)?$")


@dataclass(frozen=True)
class Habits:
    table: str
    colon: str
    capitals: bool
    bold_labels: bool
    padding: float

    @classmethod
    def drawn(cls, chance: Chance) -> "Habits":
        table = chance.among("plain", "ruled", "ruled", "shaded", "filled", "grid")
        colon = chance.among(":", ":", ":", "", "", " :")
        return cls(table, colon, chance.maybe(0.22), chance.maybe(0.5), chance.among(0.6, 1, 1.6, 2.6))


def frame(x: float, y: float, width: float, height: float) -> list[Rule]:
    corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)]
    return [Rule(*start, *end) for start, end in pairwise(corners)]


def bar(sheet: Sheet, text: str, habits: Habits, align: Align) -> None:
    filled, height = habits.table in ("filled", "ruled"), sheet.step() + 1.2
    sheet.add(Patch(sheet.left, sheet.y, sheet.width, height, sheet.accent if filled else SHADE))
    x, text = sheet.edge(align) + 1 - 2 * SHIFT[align], text.upper() if habits.capitals else text
    sheet.write(x, sheet.y + 0.8, [text], bold=True, align=align, colour=WHITE if filled else BLACK)
    sheet.y += height + 1


def pairs(sheet: Sheet, lines: list[str], habits: Habits, pairing: str, align: Align) -> None:
    labels, values = zip(*([part.strip() for part in line.split("::", 1)] for line in lines), strict=True)
    labels = tuple(label.upper() if habits.capitals else label for label in labels)
    bold = habits.bold_labels
    if pairing == "across":
        table(sheet, ["= " + ";;".join(labels), ";;".join(values)], habits, even=True)
        return
    labels = tuple(label + (habits.colon or ":" * (pairing == "inline" and len(label) % 3 > 0)) for label in labels)
    tab = min(max(sheet.measure(label, bold=bold) for label in labels) + 3, sheet.width * 0.6)
    widest = min(max(sheet.measure(value, bold=True) for value in values), sheet.width - tab)
    for label, value in zip(labels, values, strict=True):
        if pairing == "inline":
            sheet.flow([f"{label} {value}"], align=align)
        elif pairing == "stack":
            small = sheet.size * 0.82
            y = sheet.write(sheet.edge(align), sheet.y, [label.rstrip(" :")], small, bold=bold, align=align)
            sheet.y = sheet.write(sheet.edge(align), y, [value], bold=not bold, align=align) + habits.padding
        else:
            x = sheet.left + (sheet.width - tab - widest) * SHIFT[align]
            end = sheet.write(x, sheet.y, [label], bold=bold, room=tab - 1)
            if pairing == "flush":
                sheet.write(sheet.right, sheet.y, [value], align="right", room=sheet.width - tab)
            else:
                sheet.write(x + tab, sheet.y, [value], room=sheet.width - tab)
            sheet.y = max(end, sheet.y + sheet.step())


def table(sheet: Sheet, lines: list[str], habits: Habits, *, even: bool = False) -> None:
    cells = [[[part.strip() for part in cell.split("↵")] for cell in line.lstrip("=").split(";;")] for line in lines]
    columns = [[text for cell in column for text in cell if text] for column in zip_longest(*cells, fillvalue=[""])]
    widths = [max((sheet.measure(text, bold=True) for text in column), default=0) + 3 for column in columns]
    size, spare = sheet.size * min(1, sheet.width / sum(widths)), sheet.width - sum(widths)
    if spare < 0:
        widths = [width * size / sheet.size for width in widths]
    else:
        widest = widths.index(max(widths))
        shares = [1 if even or at != widest else 5 for at in range(len(widths))]
        widths = [width + spare * share / sum(shares) for width, share in zip(widths, shares, strict=True)]
    right = [not even and any(_AMOUNT.search(text) for text in column[-2:]) for column in columns]
    for number, (line, row) in enumerate(zip(lines, cells, strict=True)):
        bold, height = line.startswith("="), max(map(len, row)) * sheet.step(size) + habits.padding
        filled = bold and not number and habits.table == "filled"
        if filled or (bold and habits.table == "shaded"):
            sheet.add(Patch(sheet.left, sheet.y, sheet.width, height, sheet.accent if filled else SHADE))
        x, y = sheet.left, sheet.y + habits.padding / 2 + 0.2
        for texts, width, at_right in zip(row, widths, right, strict=False):
            start, colour = x + (width - 1 if at_right else 1), WHITE if filled else BLACK
            sheet.write(start, y, texts, size, bold=bold, align="right" if at_right else "left", colour=colour)
            if habits.table == "grid":
                sheet.page.marks += frame(x, sheet.y, width, height)
            x += width
        sheet.y += height
        if habits.table == "ruled":
            sheet.rule(sheet.y, BLACK if bold else (0.75, 0.75, 0.75))
    sheet.y += 1
