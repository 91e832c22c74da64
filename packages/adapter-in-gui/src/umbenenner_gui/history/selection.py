"""What is selected in the list: its sum, and what can be done with all of it at once."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMimeData, QSize, Qt, QUrl
from PySide6.QtGui import QAction, QDrag, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from umbenenner_application.history.records import IN_TARGET, Document, Query
from umbenenner_application.history.sums import Sum
from umbenenner_application.language import _, ngettext
from umbenenner_application.wording import direction_name
from umbenenner_domain.fields import Direction
from umbenenner_gui.history import changes
from umbenenner_gui.history.accounts import export
from umbenenner_gui.history.hit_list import HitList
from umbenenner_gui.look.icons import icon
from umbenenner_gui.session import Session
from umbenenner_gui.widgets.parts import allow, button, label, row
from umbenenner_gui.wording import count_text, money_text

_MOST_FILES = 50  # the list's first page, so that none of them is still to be loaded


class SelectionBar(QWidget):
    """`query` gives what the list shows. The actions wait for the sum, which says what they are for."""

    def __init__(self, session: Session, table: HitList, query: Callable[[], Query]) -> None:
        super().__init__()
        self._session, self._table, self._query = session, table, query
        self._lane = session.lane(self, latest_only=True)
        self._ids: tuple[int, ...] = ()
        self.sum = label("", "strong")
        self.menu = menu = QMenu(self, toolTipsVisible=True)
        self._changing = [
            self._action(_("Change the sender …"), partial(self._change, changes.ask_sender)),
            self._action(_("Change the kind …"), partial(self._change, changes.ask_kind)),
            self._action(_("Change whom it concerns …"), partial(self._change, changes.ask_client)),
            self._action(_("Move to a folder …"), partial(self._change, changes.ask_folder)),
        ]
        menu.addSeparator()
        self._copy_action = self._action(_("Copy the files"), self._copy, "Ctrl+C")
        self._export_action = self._action(_("Export the selection …"), lambda: export(session, self, self.query()))
        menu.addSeparator()
        self._changing.append(self._action(_("Discard …"), partial(self._change, changes.ask_to_discard), "Del"))
        self.menu_button = button(_("Selection"), lambda: None)
        self.menu_button.setMenu(menu)
        self.setLayout(row(self.sum, self.menu_button, margin=6, grow=self.sum))
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        table.customContextMenuRequested.connect(lambda at: menu.popup(table.viewport().mapToGlobal(at)))
        table.selection_changed.connect(self.add_up)
        table.drag_wanted.connect(self._drag)
        session.refreshed.connect(self._draw)

    def query(self) -> Query:
        if self._table.everything:
            return self._query()
        entries = [hit.entry for hit in self._table.selected()]
        return replace(self._query(), words="", ids=tuple(entry.id for entry in entries))

    def add_up(self) -> None:
        self._ids = ()
        self._draw()
        if context := self._session.context:
            self._lane.run(partial(context.search.sum, self.query()), self._added, self._session.mention)

    def files(self) -> QMimeData | None:
        """The PDFs, and the XML of each e-invoice."""
        entries = [hit.entry for hit in self._table.selected()]
        documents = [entry for entry in entries if isinstance(entry, Document) and entry.status in IN_TARGET]
        if len(documents) > _MOST_FILES or (self._table.everything and len(documents) != len(self._ids)):
            self._session.notice.emit(_("These are too many for a mail. Export the selection as a ZIP."))
            return None
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for d in documents for path in (d.path, d.companion_path) if path])
        return data if documents else None

    def _action(self, text: str, action: Callable[[], object], keys: str = "") -> QAction:
        made = self.menu.addAction(text)
        made.triggered.connect(lambda: action())
        made.setShortcut(QKeySequence(keys))
        made.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self._table.addAction(made)
        return made

    def _change(self, ask: Callable[[Session, QWidget, changes.Chosen], object]) -> None:
        if self._ids:
            ask(self._session, self, changes.Chosen(self._ids, self._table.selected()[0].entry.fields))

    def _copy(self) -> None:
        if files := self.files():
            QGuiApplication.clipboard().setMimeData(files)
            self._session.notice.emit(_("Copied. Paste the files into a mail or a folder."))

    def _drag(self) -> None:
        """Only ever as a copy: a file manager would otherwise move them out of the archive."""
        if files := self.files():
            drag = QDrag(self._table)
            drag.setMimeData(files)
            drag.setPixmap(icon("page", "info").pixmap(QSize(32, 32)))
            drag.exec(Qt.DropAction.CopyAction)

    def _added(self, total: Sum) -> None:
        self._ids = total.ids
        self.sum.setText(_sum_text(total))
        self._draw()

    def _draw(self) -> None:
        nothing = None if self._ids else _("Select a filed document first.")
        for action in self._changing:
            allow(action, nothing or self._session.controls.revise)
        allow(self._copy_action, nothing)
        self._export_action.setEnabled(self._table.selectionModel().hasSelection())


def _sum_text(total: Sum) -> str:
    """What was received and what was sent are never added to each other, nor are two currencies."""
    if not total.ids:
        return ""
    parts = [_("{0} selected").format(count_text(len(total.ids)))]
    is_mixed = any(direction is Direction.OUT for direction, _currency in total.amounts)
    sums: dict[str, list[str]] = {}
    for (direction, currency), amount in sorted(total.amounts.items()):
        name = direction_name(direction) if is_mixed else _("Sum")
        sums.setdefault(name, []).append(money_text(amount, currency).replace(" ", "\N{NO-BREAK SPACE}"))
    parts += [f"{name} {' + '.join(amounts)}" for name, amounts in sums.items()]
    if total.amounts and total.without_amount:
        parts.append(_("{0} without an amount").format(count_text(total.without_amount)))
    if total.doubles:
        text = ngettext("{0} double not counted", "{0} doubles not counted", len(total.doubles))
        parts.append(text.format(count_text(len(total.doubles))))
    return " · ".join(parts)
