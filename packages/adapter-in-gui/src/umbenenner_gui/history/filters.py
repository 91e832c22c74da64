"""The filters beside the list, each with the number of documents that it finds."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from umbenenner_application.history.overview import Counts, Quarter
from umbenenner_application.history.records import IN_TARGET, Query
from umbenenner_application.language import _
from umbenenner_application.wording import direction_name, kind_name, status_name
from umbenenner_domain.period import Period
from umbenenner_domain.senders.spelling import sender_key
from umbenenner_gui.widgets.parts import tip
from umbenenner_gui.widgets.table import remove_rows
from umbenenner_gui.wording import count_text

_FEW, _MOST = 5, 300  # lines of a group
_SEVERAL = ("statuses", "senders", "kinds")
_ALWAYS = ("senders", "period", "kinds", "client")  # the others are no choice while all documents are alike


class Line(NamedTuple):
    """`group` is a field of the query. A heading has neither `value` nor `unfolds`."""

    group: str
    text: str
    value: Any = None
    number: int = 0
    unfolds: bool = False


class FilterPane(QTreeWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self.inbox_names: dict[Path | None, str] = {}
        self._counts = Counts()
        self._chosen: dict[str, tuple[Any, ...]] = {}
        self._unfolded: set[str] = set()
        self.setAccessibleName(_("Filters"))
        self.setProperty("role", "filters")
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.clicked.connect(lambda index: self._switch(index.row()))

    def query(self, words: str, limit: int) -> Query:
        """Unless a status is ticked, only what lies in the archive."""
        chosen: dict[str, Any] = {
            group: values if group in _SEVERAL else values[0] for group, values in self._chosen.items() if values
        }
        if periods := self._chosen.get("period"):
            chosen["period"] = Period(min(periods).first, max(periods).last)
        chosen.setdefault("statuses", IN_TARGET)
        return Query(words, limit=limit, **chosen)

    def is_filtered(self) -> bool:
        return any(self._chosen.values())

    def choose_only(self, **chosen: tuple[Any, ...]) -> None:
        self._chosen = chosen
        self._draw()
        self.changed.emit()

    def show_counts(self, counts: Counts) -> None:
        self._counts = counts
        if list(self._lines()) != self.lines:
            self._draw()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return) and self.currentIndex().isValid():
            self._switch(self.currentIndex().row())
        else:
            super().keyPressEvent(event)

    def _switch(self, row: int) -> None:
        line = self.lines[row]
        chosen = self._chosen.get(line.group, ())
        if line.unfolds:
            self._unfolded ^= {line.group}
            self._draw()
        elif line.group == "period" and line.value is not None:
            self.choose_only(**self._chosen | {"period": _with_period(chosen, line.value), "undated": ()})
        elif line.group == "undated":
            self.choose_only(**self._chosen | {"period": (), "undated": () if chosen else (True,)})
        elif line.value is not None:
            others = tuple(value for value in chosen if value != line.value and line.group in _SEVERAL)
            self.choose_only(**self._chosen | {line.group: others if line.value in chosen else (*others, line.value)})

    def _lines(self) -> Iterator[Line]:
        counts, senders = self._counts, {sender_key(name): name for name in self._chosen.get("senders", ())}
        spelled = {senders.get(sender_key(n), n): c for n, c in counts.senders.items()} if senders else counts.senders
        yield from self._years()
        yield from self._group("senders", _("Sender"), spelled, str)
        yield from self._group("kinds", _("Kind"), counts.kinds, kind_name)
        yield from self._group("client", _("Concerns"), counts.clients, str)
        yield from self._group("direction", _("Direction"), counts.directions, direction_name)
        yield from self._group("inbox", _("Inbox"), counts.inboxes, self._inbox_name)
        yield from self._group("statuses", _("Status"), counts.statuses, status_name)

    def _group(self, group: str, title: str, counts: Mapping[Any, int], name: Callable[[Any], str]) -> Iterator[Line]:
        """The most frequent or, unfolded, all by the alphabet. What is chosen stays in sight."""
        chosen, unfolded = self._chosen.get(group, ()), group in self._unfolded
        is_hidden = group == "statuses" and any(status not in IN_TARGET for status in counts)
        if chosen or is_hidden or len(counts) > (group not in _ALWAYS):
            shown = [value for value, _number in Counter(counts).most_common(_MOST if unfolded else _FEW)]
            lines = [Line(group, name(value), value, counts.get(value, 0)) for value in {*shown, *chosen}]
            yield Line(group, title)
            yield from sorted(lines, key=lambda line: (0 if unfolded else -line.number, line.text.casefold()))
            yield from self._fold(group, len(counts))

    def _years(self) -> Iterator[Line]:
        """A year that is chosen alone shows its quarters."""
        quarters, years = self._counts.quarters, Counter[int]()
        for quarter, number in quarters.items():
            years[quarter.year] += number
        chosen = {period.first.year for period in self._chosen.get("period", ())}
        shown = sorted(years, reverse=True)[: _MOST if "period" in self._unfolded else _FEW]
        undated = self._counts.undated or self._chosen.get("undated")
        if years or chosen or undated:
            yield Line("period", _("Year"))
        for year in sorted({*shown, *chosen}, reverse=True):
            yield Line("period", str(year), Period.of_year(year), years[year])
            for part in (4, 3, 2, 1) if {year} == chosen else ():
                yield Line(
                    "period", f"{year} Q{part}", Period.of_quarter(year, part), quarters.get(Quarter(year, part), 0)
                )
        if undated:
            yield Line("undated", _("Without a date"), True, self._counts.undated)
        yield from self._fold("period", len(years))

    def _fold(self, group: str, size: int) -> Iterator[Line]:
        if size > _FEW:
            yield Line(group, _("Fewer") if group in self._unfolded else _("More …"), unfolds=True)

    def _inbox_name(self, inbox: Path) -> str:
        if name := self.inbox_names.get(inbox):
            return name
        is_unique = sum(other.name == inbox.name for other in self._counts.inboxes) <= 1
        return inbox.name if inbox.name and is_unique else str(inbox)

    def _draw(self) -> None:
        row, scroll = self.currentIndex().row(), self.verticalScrollBar()
        current, position = self.lines[row] if row >= 0 else None, scroll.value()
        self.lines = list(self._lines())
        remove_rows(self)
        self.addTopLevelItems([self._item(line) for line in self.lines])
        widest = count_text(max((line.number for line in self.lines), default=0))
        self.setColumnWidth(1, self.fontMetrics().horizontalAdvance(widest) + 18)
        for at, line in enumerate(self.lines):
            if current and (line.group, line.value, line.unfolds) == (current.group, current.value, current.unfolds):
                self.setCurrentIndex(self.model().index(at, 0))
        self.doItemsLayout()
        scroll.setValue(position)

    def _item(self, line: Line) -> QTreeWidgetItem:
        item, font = QTreeWidgetItem([line.text, "" if line.value is None else count_text(line.number)]), self.font()
        item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
        if line.value is not None:
            is_chosen = line.value in self._chosen.get(line.group, ())
            item.setCheckState(0, Qt.CheckState.Checked if is_chosen else Qt.CheckState.Unchecked)
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            item.setToolTip(0, tip(line.text))
        elif line.unfolds:
            font.setUnderline(True)
        else:
            font.setBold(True)
            item.setFlags(Qt.ItemFlag.NoItemFlags)
        item.setFont(0, font)
        return item


def _with_period(chosen: tuple[Period, ...], clicked: Period) -> tuple[Period, ...]:
    """Years, or the quarters of one, combine into one stretch. Unticking within it keeps the later ones."""
    if clicked in chosen:
        later = tuple(period for period in chosen if period > clicked)
        return later or tuple(period for period in chosen if period != clicked)
    year = clicked.first.year
    is_year = clicked == Period.of_year(year)
    alike = [clicked, *(period for period in chosen if (period == Period.of_year(period.first.year)) == is_year)]
    first, last = min(alike), max(alike)
    years = map(Period.of_year, range(first.first.year, last.first.year + 1))
    quarters = (Period.of_quarter(year, number) for number in (1, 2, 3, 4))
    return tuple(period for period in (years if is_year else quarters) if first <= period <= last)
