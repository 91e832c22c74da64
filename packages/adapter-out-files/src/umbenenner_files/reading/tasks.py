"""What the worker processes do. Only they import this."""

from umbenenner_application.reading.examining import examine
from umbenenner_application.reading.ports import Examination, ReadingOrder
from umbenenner_files.reading.pdf import open_pdf


def examine_pdf(content: bytes, order: ReadingOrder) -> Examination:
    with open_pdf(content, order.passwords, order.ocr) as pdf:
        return examine(pdf, order.knowledge, order.need_amount)
