"""What a form has besides text."""

from fitting.fictional.paper import Patch, Rule
from fitting.fictional.parts.logos import barcode, dot_code, place_logo, scribble
from fitting.fictional.parts.stamps import stamp
from fitting.fictional.sheet import SHIFT, Align, Sheet


def draw(sheet: Sheet, figure: str, text: str, align: Align) -> None:
    def start(width: float) -> float:
        return sheet.edge(align) - width * SHIFT[align]

    y = sheet.y
    match figure:
        case "logo" | "emblem":
            shown = text or sheet.mail.sender.brand * (figure == "logo")
            sheet.y += place_logo(sheet, shown, y, align).height + 1.5
        case "rule":
            sheet.rule(y + 1, sheet.accent)
            sheet.y += 2.2
        case "dashes":
            sheet.page.marks += [Rule(x, y + 1, x + 1, y + 1) for x in range(int(sheet.left), int(sheet.right), 2)]
            sheet.y += 2.4
        case "barcode":
            barcode(sheet, start(width := min(48, sheet.width)), y + 1, width)
            sheet.y += 9
        case "code":
            dot_code(sheet, start(18), y + 1, 18)
            sheet.y += 20
        case "chart":
            for month in range(12):
                height, width = sheet.chance.uniform(4, 18), sheet.width / 12
                sheet.add(Patch(sheet.left + month * width, y + 19 - height, width * 0.7, height, sheet.accent))
            sheet.y += 21
        case "scribble":
            scribble(sheet, start(30), y)
            sheet.y += 10
        case "stamp":
            stamp(
                sheet,
                sheet.page.width * sheet.chance.uniform(0.55, 0.8),
                y + sheet.chance.uniform(0, 12),
                [line.strip() for line in text.split("↵")],
            )
        case _:
            raise ValueError(f"There is no figure @{figure}.")
