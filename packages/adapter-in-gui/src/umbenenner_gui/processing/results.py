"""The live table of old and new names."""

from umbenenner_application.history.records import Document
from umbenenner_application.language import _
from umbenenner_application.wording import status_name
from umbenenner_gui.widgets.table import Table
from umbenenner_gui.wording import new_name, reasons_text, status_tone


def results_table(notes: bool = True) -> Table[Document]:
    columns = {_("Status"): 16, _("Old name"): 22 if notes else 14, _("New name"): 0} | (
        {_("Note"): 30} if notes else {}
    )
    return Table(_("Documents of the run"), columns, lambda document: _cells(document)[: len(columns)], status_tone)


def _cells(document: Document) -> list[str]:
    return [status_name(document.status), document.source.name, new_name(document), reasons_text(document)]
