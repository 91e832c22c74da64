"""What to read for the figures once the name is settled. None of it takes OCR."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice

from umbenenner_domain.fields import Engine, Fields
from umbenenner_domain.naming.figures.choice import TO_BE_PAID, WITH_VAT, with_figures
from umbenenner_domain.naming.figures.prices import PRICE
from umbenenner_domain.naming.page.paper import Paper, pages_that_count
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.reading import More, Origin, Part, Reading
from umbenenner_domain.vocabulary.figures import DUE_LABELS, PAYING
from umbenenner_domain.words import words_of

_PAGES_AT_EACH_END = 3


def pages_for_figures(naming: Naming, texts: Mapping[int, str]) -> list[int]:
    """Of the pages that have their own text, the first and the last that print a price or speak of paying."""
    kind = naming.fields.kind
    if kind not in WITH_VAT and kind not in TO_BE_PAID:
        return []
    if not lacks_figures(naming.fields) or list(texts) == [1]:
        return []

    def first_of(tells: Callable[[str], object], numbers: Iterable[int]) -> Iterator[int]:
        return islice((number for number in numbers if tells(texts[number])), _PAGES_AT_EACH_END)

    numbers = sorted(texts)
    ends = {*numbers[:_PAGES_AT_EACH_END], *numbers[-_PAGES_AT_EACH_END:]}
    priced = {*first_of(PRICE.search, numbers), *first_of(PRICE.search, numbers[::-1])}
    return sorted(priced | {number for number in ends - priced if _speaks_of_paying(texts[number])})


def lacks_figures(fields: Fields) -> bool:
    """A total stands once its tax has confirmed it."""
    return fields.vat is None or (fields.due is None and fields.kind in TO_BE_PAID)


def codes_for_figures(naming: Naming, reading: Reading) -> Iterator[More]:
    """A scanned page has to be drawn for that, which is worth it only for a first page without an amount."""
    fields = naming.fields
    if naming.engine is not Engine.EINVOICE and fields.kind in TO_BE_PAID and fields.vat is None:
        for page in reading.pages:
            printed = any(span.origin is Origin.PRINT for span in page.spans)
            if not page.payee and (printed or (fields.amount is None and page.number == 1)):
                yield More(page.number, Part.CODES)


def refigured(naming: Naming, reading: Reading) -> Fields:
    """By a fuller reading. A total from XML, or one that its tax confirms, does not give way to an enclosure's."""
    fields, pages = naming.fields, pages_that_count(reading)
    fuller = with_figures(fields, Paper(reading, pages)) if pages else fields
    return fields.filled_from(fuller) if fields.vat or naming.engine is Engine.EINVOICE else fuller


def _speaks_of_paying(text: str) -> bool:
    words = words_of(text)
    return bool(DUE_LABELS.first(words) or PAYING.first(words))
