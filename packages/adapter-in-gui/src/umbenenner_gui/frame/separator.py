"""Print a separator sheet."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPagedPaintDevice, QPainter
from PySide6.QtWidgets import QDialog, QWidget

from umbenenner_application.language import _
from umbenenner_domain.stacks.separator_sheet import SIZE, WORD, bars
from umbenenner_gui.widgets.dialogs import inform


def print_separator(window: QWidget) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(_("Separator sheet"))
    printer.setFullPage(True)
    dialog = QPrintDialog(printer, window)

    def print_it(answer: int) -> None:
        if answer == QDialog.DialogCode.Accepted and not paint_separator(printer):
            inform(
                window,
                _("Separator sheet"),
                _("The printer could not be used. Check that it is on, or choose another one."),
            )

    dialog.finished.connect(print_it)
    dialog.finished.connect(dialog.deleteLater)
    QDialog.open(dialog)


def paint_separator(paper: QPagedPaintDevice) -> bool:
    """At its true size, which scanners need to know the bars, unless the paper is smaller."""
    painter = QPainter()
    if not painter.begin(paper):
        return False
    width, height = SIZE
    scale = min(paper.logicalDpiX() / 72, paper.width() / width, paper.height() / height)
    painter.translate((paper.width() - scale * width) / 2, (paper.height() - scale * height) / 2)
    painter.scale(scale, scale)
    for left, top, right, bottom in bars():
        painter.fillRect(QRectF(QPointF(left, top), QPointF(right, bottom)), Qt.GlobalColor.black)
    hint = _("Put this sheet between two documents, either way up. It is left out, and can be used again.")
    for top, size, text in ((170, 36, _("Separator sheet")), (240, 15, hint), (500, 15, WORD)):
        font = painter.font()
        font.setPixelSize(size)
        painter.setFont(font)
        flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(QRectF(100, top, width - 200, 100), flags, text)
    return painter.end()
