"""What the worker processes do. Only they import this."""

from collections.abc import Iterator, Sequence
from importlib import import_module

from umbenenner_application.reading.pieces import Piece
from umbenenner_application.reading.ports import Examination, ReadingOrder
from umbenenner_application.stacks import jobs
from umbenenner_application.stacks.ports import Extract, PageRead, PartOrder
from umbenenner_files.reading.pdf import bind_pages, open_pdf


def load_ocr() -> Iterator[None]:
    """In steps, since a PDF that needs none may have to wait for one of them."""
    for module in ("numpy", "umbenenner_files.reading.ocr.scan"):
        import_module(module)
        yield
    from umbenenner_files.reading.ocr.models import DETECTION, DIRECTION, OTHER_SIGNS, RECOGNITION, model

    for name in (DIRECTION, DETECTION, RECOGNITION, OTHER_SIGNS):
        model(name)
        yield


def examine_pdf(content: bytes, order: ReadingOrder) -> Examination:
    with open_pdf(content, order.passwords, order.ocr) as pdf:
        return jobs.examine_unless_a_stack(pdf, order)


def read_page(content: bytes, order: ReadingOrder, page: int, head: PageRead | None) -> PageRead:
    with open_pdf(content, order.passwords, order.ocr) as pdf:
        return jobs.read_page(pdf, order, page, head)


def take_part(content: bytes, order: ReadingOrder, part: PartOrder) -> Piece:
    with open_pdf(content, order.passwords, order.ocr) as pdf:
        return jobs.take_part(pdf, order, part)


def bind(_content: bytes, extracts: Sequence[Extract], passwords: tuple[str, ...]) -> bytes:
    return bind_pages(extracts, passwords)
