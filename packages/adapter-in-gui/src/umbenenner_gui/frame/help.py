"""F1: each tab in a few lines, and the keys."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QGridLayout, QStackedWidget, QWidget

from umbenenner_application.language import _
from umbenenner_gui.history.accounts import EXPORT_KEY
from umbenenner_gui.widgets.dialogs import Dialog
from umbenenner_gui.widgets.parts import card, column, label, row, scrolling, side_list


def _topics() -> list[tuple[str, str]]:
    """In the order of the tabs."""
    return [
        (
            _("Processing"),
            _(
                "Preview shows the names that the new PDFs in the inbox would get, and changes nothing. "
                "Start files them. You can also drop PDFs on the window: they are copied, and stay where they are.\n\n"
                "No file is ever overwritten, and each run can be undone."
            ),
        ),
        (
            _("Review"),
            _(
                "A document with a doubtful date or sender is filed in the review folder and listed here, with the "
                "reason. On the page, blue marks the date and green the sender.\n\n"
                "Change what is wrong and press Enter. The PDF gets its name, the next one appears, and the program "
                "learns from your correction. A click or a drag on the page takes its words into the field that has "
                "the cursor.\n\n"
                "A probable second scan is shown beside the first. A protected PDF asks for its password here."
            ),
        ),
        (
            _("History"),
            _(
                "The search finds names, senders and the text of every page. A part of a word is enough. The filters "
                "on the left narrow that down, and a click on a column sorts.\n\n"
                "Select one or many documents to see their sum, to change, discard or export them, or to drag them "
                "into a mail. Export writes a table, or a ZIP that also holds the PDFs."
            ),
        ),
        (
            _("Scheduler"),
            _(
                "The scheduler files new PDFs by itself for as long as the application is open. While it runs, manual "
                "runs, the configuration and closing the window are locked. Reviewing goes on as usual.\n\n"
                "Stopping it also turns autostart off. To keep that, use File > Quit and keep autostart.\n\n"
                "Under Left running you choose whether it picks up new files at once, goes on when the window is "
                "closed, and starts when you sign in."
            ),
        ),
        (
            _("Configuration"),
            _(
                "Each setting is checked as you type, and takes effect when you save. Only the inbox, the data folder "
                "and the provider with its address and key need a restart.\n\n"
                "A language model is optional. Only if you choose a provider is any text of your documents sent "
                "anywhere."
            ),
        ),
        (_("Log"), _("What the program did and what went wrong, newest first. Copy puts it into the clipboard.")),
    ]


def _keys() -> dict[str, str]:
    return {
        "Ctrl+1": _("Go to a tab, with 1 to 6"),
        "F5": _("Start"),
        "Shift+F5": _("Preview"),
        "Ctrl+O": _("File PDFs …"),
        "Ctrl+P": _("Print a separator sheet …"),
        "Ctrl+F": _("Search"),
        EXPORT_KEY: _("Export …"),
        "F2": _("History: correct the document"),
        "Ctrl+A": _("History: select all that was found"),
        "Del": _("History: discard the selection"),
        "Enter": _("Review: confirm and go on"),
        "Alt+1": _("Review: take a date with 1 to 3, a sender with 4 to 6"),
        "Ctrl+Down": _("Review: the next document; up for the one before"),
        "PgDown": _("Review: scroll the page"),
        "Alt+Z": _("Review: undo the last confirmation"),
        "Alt+Left": _("Review: keep only the left scan; to the right for the other"),
        "Alt+W": _("Review: correct the sender's other documents likewise"),
        "Alt+X": _("Review: discard this document"),
        "Alt+S": _("Review: cut this document"),
        "Alt+Del": _("Review: do not file this document"),
        "Ctrl+S": _("Configuration: save"),
    }


class HelpDialog(Dialog):
    def __init__(self, parent: QWidget, topic: int) -> None:
        super().__init__(parent, _("Help"))
        self.topics, pages = side_list(_("Help")), QStackedWidget()
        self.topics.setFixedWidth(170)
        keys = QGridLayout()
        keys.setHorizontalSpacing(18)
        keys.setColumnStretch(1, 1)
        for index, (key, meaning) in enumerate(_keys().items()):
            native = QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
            keys.addWidget(label(native, "strong", wrap=False), index, 0)
            keys.addWidget(label(meaning), index, 1)
        for title, body in [*((title, column(label(text))) for title, text in _topics()), (_("Keyboard"), keys)]:
            self.topics.addItem(title)
            pages.addWidget(scrolling(column(label(title, "heading"), body, None, margin=18)))
        self.topics.currentRowChanged.connect(pages.setCurrentIndex)
        self.topics.setCurrentRow(topic)
        sheet = card(column(pages))
        self.present(row(self.topics, sheet, gap=14, grow=sheet), None, self.close_button(), size=(820, 540))
