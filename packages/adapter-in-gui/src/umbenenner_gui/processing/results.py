"""The live table of old and new names."""

from collections.abc import Callable

from umbenenner_application.history.records import HistoryEntry, Status
from umbenenner_application.language import _
from umbenenner_application.locked import shown_status
from umbenenner_application.wording import status_name
from umbenenner_gui.widgets.table import Table
from umbenenner_gui.wording import new_name, reasons_text, status_tone


def results_table(is_preview: Callable[[], bool], notes: bool = True) -> Table[HistoryEntry]:
    def cells(entry: HistoryEntry) -> list[str]:
        status = _("ready") if is_preview() and entry.status is Status.FILED else status_name(shown_status(entry))
        name, note = new_name(entry), reasons_text(entry)
        return [status, entry.source.path.name, *([name, note] if notes else [name or note])]

    columns = {_("Status"): 15, _("Old name"): 18, _("New name"): 0, _("Note"): 42}
    narrow = {_("Status"): 15, _("Old name"): 12, _("New name"): 0}
    return Table(_("Documents of the run"), columns if notes else narrow, cells, status_tone)
