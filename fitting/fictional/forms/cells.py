"""Typesets one band of a form, cell by cell."""

import re
from dataclasses import dataclass, replace
from itertools import groupby

from fitting.fictional.forms import figures, rows
from fitting.fictional.forms.catalogue import Look
from fitting.fictional.paper import BLACK, WHITE, Mark, Patch, Text
from fitting.fictional.sheet import Align, Sheet

_REPEATED = re.compile(r"\+(\d+)-(\d+) (\w+)")
_PAIRINGS = ("inline", "tab", "flush", "stack", "across")
_FRAMES = {"box", "shade", "dark"}


@dataclass(frozen=True)
class Cell:
    styles: set[str]
    lines: list[str]

    @classmethod
    def parsed(cls, text: str) -> "Cell":
        styles = " ".join(re.findall("`(.*?)`", text)).split()
        return cls(set(styles), [line.strip() for line in re.sub("`.*?`", "", text).split("//") if line.strip()])

    @property
    def share(self) -> int:
        return next((int(style) for style in self.styles if style.isdigit()), 50)

    @property
    def align(self) -> Align:
        return "right" if "right" in self.styles else "centre" if "centre" in self.styles else "left"


class Typesetter:
    """Holds the habits that all cells of one document share."""

    def __init__(self, sheet: Sheet, look: Look) -> None:
        chance = sheet.chance
        self.sheet = sheet
        self._pairing = chance.among("inline", "tab", "tab", "flush")
        self._habits = rows.Habits.drawn(chance)
        if look != "printed":
            self._habits = replace(self._habits, table="plain", padding=0.3)
        self._scales = {"!!": chance.uniform(1.8, 2.9), "!": chance.uniform(1.2, 1.6), "_": chance.uniform(0.68, 0.82)}

    def band(self, cells: list[Cell]) -> tuple[list[Mark], float]:
        sheet = self.sheet
        if "swap" in cells[0].styles and sheet.chance.maybe(0.5):
            flipped = (replace(cell, styles=cell.styles - {"right"}) for cell in reversed(cells))
            cells = [*flipped]
            cells[-1].styles.add("right")
        left, right, size = sheet.left, sheet.right, sheet.size
        gutter = 0 if all("box" in cell.styles for cell in cells) else 5
        unit = (sheet.width - gutter * (len(cells) - 1)) / sum(cell.share for cell in cells)
        placed, x = [], left
        for cell in cells:
            width, padding = cell.share * unit, 1.8 * bool(cell.styles & _FRAMES)
            sheet.left, sheet.right, sheet.y, sheet.page.marks = x + padding, x + width - padding, padding, []
            sheet.size = size * (0.8 if "small" in cell.styles else 1)
            self._cell(cell)
            placed.append((cell, x, width, sheet.y + padding, sheet.page.marks))
            x += width + gutter
        sheet.left, sheet.right, sheet.size = left, right, size
        height = max(tall for _, _, _, tall, _ in placed)
        marks = [mark for cell, x, width, _, inner in placed for mark in self._framed(cell, x, width, height, inner)]
        return marks, height

    def _framed(self, cell: Cell, x: float, width: float, height: float, marks: list[Mark]) -> list[Mark]:
        if "dark" in cell.styles:
            lit = (replace(mark, colour=WHITE) if isinstance(mark, Text) else mark for mark in marks)
            return [Patch(x, 0, width, height, self.sheet.accent), *lit]
        if "shade" in cell.styles:
            return [Patch(x, 0, width, height, rows.SHADE), *marks]
        return [*rows.frame(x, 0, width, height), *marks] if "box" in cell.styles else marks

    def _cell(self, cell: Cell) -> None:
        lines = [said for line in cell.lines for said in self._repeated(line)]
        if "caps" in cell.styles:
            lines = [line if line.startswith("@") else line.upper() for line in lines]
        habits = replace(self._habits, table="grid") if "grid" in cell.styles else self._habits
        pairing = next((style for style in _PAIRINGS if style in cell.styles), self._pairing)
        for sign, group in groupby(lines, lambda line: ";;" if ";;" in line else "::" if "::" in line else ""):
            if sign == ";;":
                rows.table(self.sheet, [*group], habits)
            elif sign == "::":
                rows.pairs(self.sheet, [*group], habits, pairing, cell.align)
            else:
                for line in group:
                    self._line(line, cell.align)

    def _repeated(self, line: str) -> list[str]:
        if not (match := _REPEATED.fullmatch(line)):
            return [line]
        count = self.sheet.chance.randint(int(match[1]), int(match[2]))
        return [said for _ in range(count) for said in self.sheet.say_lines(f"{{{match[3]}}}")]

    def _line(self, line: str, align: Align) -> None:
        sheet = self.sheet
        sign, _, text = line.partition(" ")
        if line == "-":
            sheet.skip(0.8)
        elif line.startswith("@"):
            figures.draw(sheet, sign[1:], text, align)
        elif sign == "^":
            rows.bar(sheet, text, self._habits, align)
        elif sign in ("!!", "!"):
            size = sheet.size * self._scales[sign]
            lines = sheet.wrap(text, sheet.width * 1.15, size, bold=True)
            sheet.y = sheet.write(sheet.edge(align), sheet.y, lines, size, bold=True, align=align, colour=sheet.accent)
        else:
            text, size = text if sign in ("*", "_") else line, sheet.size * self._scales.get(sign, 1)
            lines = sheet.wrap(text, sheet.width, size, bold=sign == "*")
            colour = sheet.faint if sign == "_" else BLACK
            sheet.y = sheet.write(sheet.edge(align), sheet.y, lines, size, bold=sign == "*", align=align, colour=colour)
