"""What the workers of reading on do. Only they import this."""

import datetime as dt
from dataclasses import replace

from umbenenner_application.indexing.ports import OwnText, Recognised
from umbenenner_domain.fields import Fields
from umbenenner_domain.naming.reading_on import figures_in
from umbenenner_domain.reading import More, Page, Part
from umbenenner_domain.search.transcript import telling_pages
from umbenenner_files.reading.invisible_layer import layer_of
from umbenenner_files.reading.pages import PageReader
from umbenenner_files.reading.pdf import open_page, open_pdf


def own_text(content: bytes, pages: tuple[int, ...] | None) -> OwnText:
    with open_pdf(content, ocr=False) as pdf:
        count = pdf.reading().page_count
        telling = telling_pages(count)
        for number in telling:
            pdf.read(More(number, Part.TEXT))
        wanted = {number for number in range(1, count + 1) if pages is None or number in pages}
        texts = pdf.own_texts(sorted({*wanted, *telling}))
        whole = tuple(page for page in pdf.reading().pages if page.number in texts)
        return OwnText(count, {number: texts[number] for number in wanted & texts.keys()}, whole)


def recognise(content: bytes, number: int) -> Recognised:
    with open_page(content, number) as source:
        reader = PageReader(source, number, ocr=True)
        words = reader.read_to_the_end()
        return Recognised(reader.page, layer_of(words, source))


def fields(content: bytes, pages: tuple[Page, ...], known: Fields, today: dt.date) -> Fields:
    with open_pdf(content, ocr=False) as pdf:
        return figures_in(replace(pdf.reading(), pages=pages), known, today)
