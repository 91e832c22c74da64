"""The lines that stand under a label such as "Bill to", however little they look like an address."""

from umbenenner_domain.naming.page.layout import PRICE, Line, Sheet
from umbenenner_domain.naming.page.parties import labels_its_row, side_of
from umbenenner_domain.vocabulary.parties import NAME_FIELDS, Side

_MOST_LINES, _MOST_LABELS = 9, 12
_UNDER_THE_LABEL, _IN_THE_BLOCK = 4.0, 2.0  # ems


def labelled_columns(sheet: Sheet) -> dict[Line, tuple[Side, int]]:
    """Each such line with the side that its label names, and with how many lines stand between the two."""
    found = {}
    labels = [(line, side) for line in sheet.lines if not line.text.islower() and (side := side_of(line.words))]
    for label, side in labels[:_MOST_LABELS]:
        first = _first_line(sheet, label)
        if first is None or len(sheet.row(label)) > 3:
            continue
        for depth, line in enumerate((first, *sheet.column(first, 1, _MOST_LINES, _IN_THE_BLOCK))):
            if line.prose or side_of(line.words) or PRICE.search(line.text) or (not depth and _is_a_field(line)):
                break
            found[line] = side, depth
    return found


def _first_line(sheet: Sheet, label: Line) -> Line | None:
    if labels_its_row(sheet, label):
        return sheet.right_of(label)
    below = sheet.below(label, _UNDER_THE_LABEL)
    return below if below and abs(below.left - label.left) <= _UNDER_THE_LABEL * label.size else None


def _is_a_field(line: Line) -> bool:
    return ":" in line.text and NAME_FIELDS.isdisjoint(line.words[:1])
