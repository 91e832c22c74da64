"""What to read next. OCR takes a thousand times as long as naming, so only doubt is a reason to read on."""

from collections.abc import Iterator, Sequence

from umbenenner_domain.fields import Engine, Kind
from umbenenner_domain.naming.closer_looks import closer_looks
from umbenenner_domain.naming.page.paper import pages_that_count
from umbenenner_domain.naming.page.sorts import is_prefixed
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.naming.titling.titles import plain_title
from umbenenner_domain.reading import More, Origin, Page, Part, Reading
from umbenenner_domain.reasons import Topic

MOST_REQUESTS = 12
_MOST_PAGES_TO_SKIP = 5
_EVEN, _SURE_UNSEEN = 0.5, 0.95
_WITH_A_TOTAL = (Kind.INVOICE, Kind.CREDIT_NOTE, Kind.RECEIPT, Kind.REMINDER, Kind.OFFER, Kind.ORDER, Kind.PAYSLIP)
# These are dated and signed at their end.
_SIGNED_AT_THE_END = (Kind.CONTRACT, Kind.CERTIFICATE, Kind.LETTER, Kind.NOTICE, Kind.OTHER)


def next_to_read(reading: Reading, naming: Naming, done: Sequence[More], need_amount: bool = False) -> More | None:
    """Never one of `done`. With `need_amount`, a missing total is a reason to read on as well."""
    if len(done) >= MOST_REQUESTS:
        return None
    wishes = _wishes(reading, naming, done, need_amount)
    return next((more for more in wishes if more not in done and more.page <= reading.page_count), None)


def _wishes(reading: Reading, naming: Naming, done: Sequence[More], need_amount: bool) -> Iterator[More]:
    if naming.engine is Engine.EINVOICE and not naming.reasons:
        return
    pages = pages_that_count(reading)
    if not pages or (is_prefixed(pages[0]) and _may_read_past(reading)):
        yield from _past_empty_pages(reading, bool(pages))
        return
    front = pages[0]
    lacks_total = need_amount and naming.fields.amount is None and naming.fields.kind in _WITH_A_TOTAL
    yield from closer_looks(reading, naming, done)
    if naming.reasons or lacks_total or _lacks_a_title(naming):
        yield from _rest_of(front)
    doubted = {reason.topic for reason in naming.reasons}
    origins = {span.origin for span in front.spans}
    scanned = 2 * sum(span.origin is Origin.SCAN for span in front.spans) > len(front.spans)
    if not scanned and Origin.LAYER in origins and doubted:
        yield More(front.number, Part.DATES if doubted == {Topic.DATE} else Part.PICTURES)
        if _is_at_a_loss(naming):
            yield More(front.number, Part.AFRESH)
    elif not scanned and Origin.LAYER not in origins and _could_yield_to_a_logo(naming):
        yield More(front.number, Part.PICTURES)
    # A further page costs a scan seconds, and seldom settles a value that the front page already offers.
    worth_it = _is_at_a_loss(naming) or not scanned or naming.fields.kind is Kind.CONTRACT
    if lacks_total or (naming.reasons and worth_it):
        yield from _further_pages(pages, reading.page_count, naming.fields.kind, lacks_total)


def _could_yield_to_a_logo(naming: Naming) -> bool:
    """Under a letterhead that is a picture, the recipient's address looks much like a sender's."""
    if not naming.fields.date or any(reason.topic is Topic.SENDER for reason in naming.reasons):
        return True
    return not naming.learned and any(sender.confidence < _SURE_UNSEEN for sender in naming.senders[:1])


def _is_at_a_loss(naming: Naming) -> bool:
    """A field is missing, or more likely wrong than right."""
    if naming.fields.date is None or naming.fields.sender is None:
        return True
    return any(best.confidence < _EVEN for candidates in (naming.dates, naming.senders) for best in candidates[:1])


def _may_read_past(reading: Reading) -> bool:
    """Terms that go on for pages are the document itself."""
    return len(reading.pages) < min(reading.page_count, _MOST_PAGES_TO_SKIP + 1)


def _lacks_a_title(naming: Naming) -> bool:
    kind, title = naming.fields.kind, naming.fields.title or ""
    if kind is Kind.RECEIPT:
        return naming.fields.amount is None
    if kind is None or kind is Kind.OTHER:
        return True
    plain = plain_title(kind, naming.language)
    return title.startswith(plain) if kind is Kind.LETTER else title == plain


def _further_pages(pages: list[Page], last: int, kind: Kind | None, lacks_total: bool) -> Iterator[More]:
    following = pages[0].number + 1
    signed_at_the_end = kind in _SIGNED_AT_THE_END
    for number in (last, following) if signed_at_the_end else (following, last):
        if number >= following:
            yield More(number, Part.TEXT)
            if lacks_total or (signed_at_the_end and number == last):
                yield from (more for page in pages if page.number == number for more in _rest_of(page))


def _past_empty_pages(reading: Reading, has_cover: bool) -> Iterator[More]:
    for page in () if has_cover else reading.pages:
        yield from _rest_of(page)
    yield from (More(number, Part.TEXT) for number in range(1, _MOST_PAGES_TO_SKIP + 2))


def _rest_of(page: Page) -> Iterator[More]:
    if page.partial:
        yield More(page.number, Part.REST)
