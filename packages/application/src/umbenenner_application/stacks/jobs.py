"""What a worker does with a stack: recognise it, read one of its pages, and take out a part."""

from dataclasses import replace
from functools import cache

from umbenenner_application.reading.examining import examine
from umbenenner_application.reading.pieces import Piece
from umbenenner_application.reading.ports import Examination, Pile, ReadingOrder
from umbenenner_application.stacks.excerpt import Excerpt
from umbenenner_application.stacks.ports import OpenStack, PageRead, PartOrder
from umbenenner_domain.fields import Fields
from umbenenner_domain.naming.page.paper import pages_that_count
from umbenenner_domain.naming.page.sorts import is_blank
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.reading import More, Origin, Page, Part
from umbenenner_domain.search.transcript import page_text
from umbenenner_domain.stacks.cutting import DOUBTFUL
from umbenenner_domain.stacks.glance import LONGEST_SEPARATOR, may_be_a_separator, may_be_anothers, reads_well
from umbenenner_domain.stacks.holding import MOST_PAGES
from umbenenner_domain.stacks.look import Look, Marks, look_of_print
from umbenenner_domain.stacks.modes import Mode
from umbenenner_domain.stacks.noting import side_of
from umbenenner_domain.stacks.stack import Side, Stack

# Where no stack is sought, a name may still draw on further pages. So many are checked to be the same document's.
_MOST_CHECKED, _MOST_CHECKED_IN_A_SCAN = 100, 20
_MOST_SUSPECTS = 3


def examine_unless_a_stack(pdf: OpenStack, order: ReadingOrder) -> Examination:
    """With a `pile`, the examination is not final: the PDF's pages have to be read one by one."""
    about = pdf.reading()
    count = about.page_count
    if count == 1 or about.einvoice:
        alone = examine(pdf, order.knowledge, order.need_amount)
        return _as_a_pile(pdf, alone, count) if count == 1 and _is_a_separator(pdf, alone, order) else alone
    examination = None if pdf.is_scanned(1) else examine(pdf, order.knowledge, order.need_amount)
    scanned = examination is None or (not examination.reading.pages[0].spans and pdf.is_scanned(2))
    sought = order.stacks is not Mode.OFF
    if scanned and sought and count <= MOST_PAGES:
        return _as_a_pile(pdf, Examination(about, Naming(Fields())), count)
    if scanned and sought and pdf.is_scanned(count // 2):
        return Examination(about, Naming(Fields()), pile=Pile(1, sought=False, sealed=False, too_long=True))
    examination = examination or examine(pdf, order.knowledge, order.need_amount)
    if sought and count <= MOST_PAGES and _shows_further_documents(pdf, examination, order):
        return _as_a_pile(pdf, examination, count)
    if _draws_on_further_pages(examination, order):
        most = _MOST_CHECKED_IN_A_SCAN if scanned else _MOST_CHECKED
        return _as_a_pile(pdf, examination, min(examination.reading.pages[-1].number, most), sought=False)
    return examination


def _is_a_separator(pdf: OpenStack, examination: Examination, order: ReadingOrder) -> bool:
    if order.stacks is Mode.OFF or examination.naming.fields.date:
        return False
    text = examination.text
    is_suspect = len(text) <= LONGEST_SEPARATOR if pdf.is_scanned(1) else may_be_a_separator(text)
    return is_suspect and pdf.look(1).separator


def read_page(pdf: OpenStack, order: ReadingOrder, number: int, head: PageRead | None) -> PageRead:
    """A first page that needs OCR is read as far as its name needs, while its picture is at hand."""
    alone = Excerpt(pdf, [number], {number: head.bookmark} if head else {})

    def page() -> Page:
        return replace(alone.reading().pages[0], number=number)

    def as_a_whole(side: Side, look: Look) -> Side:
        return side_of(page(), look, order.knowledge.today, side.scanned)

    if head and head.head.look:
        alone.read(More(1, Part.REST))
        return PageRead(head.head, as_a_whole(head.head, head.head.look), page(), pdf.bookmark(number))
    own, scanned = pdf.glance(number), pdf.is_scanned(number)
    if side := _by_its_own_text(own, scanned, order):
        return PageRead(side, None, own, pdf.bookmark(number))
    look = pdf.look(number)
    if look.marks is Marks.NONE:
        return PageRead(Side(number, look), None, Page(number, 1, 1, ()), pdf.bookmark(number))
    alone.read(More(1, Part.TEXT))
    side = side_of(page(), look, order.knowledge.today, scanned and _is_recognised(page()))
    if side.traits and side.traits.is_a_front and any(span.origin is Origin.SCAN for span in page().spans):
        examine(alone, order.knowledge, order.need_amount)
    read_on = side.traits and side.traits.partial and not page().partial
    return PageRead(side, as_a_whole(side, look) if read_on else None, page(), pdf.bookmark(number))


def take_part(pdf: OpenStack, order: ReadingOrder, part: PartOrder) -> Piece:
    """Its page numbers are the part's own."""
    named = examine(Excerpt(pdf, part.pages[: part.named_from], part.bookmarks), order.knowledge, order.need_amount)
    reading = replace(named.reading, page_count=len(part.pages))
    return Piece(replace(named, reading=reading), pdf.copy(part.pages) if part.as_pdf else None, part.pages)


def _by_its_own_text(page: Page, scanned: bool, order: ReadingOrder) -> Side | None:
    """None for a page that has to be drawn, which takes ten times as long: it may be blank or a separator sheet."""
    text = page_text(page)
    if scanned and not (_is_recognised(page) and reads_well(text)):
        return None
    if not scanned and (is_blank(page) or may_be_a_separator(text)):
        return None
    side = side_of(page, look_of_print(page), order.knowledge.today, scanned)
    goes_on = side.traits and side.traits.counter and side.traits.counter.number > 1
    return side if not scanned or len(text) > LONGEST_SEPARATOR or goes_on else None


def _is_recognised(page: Page) -> bool:
    return sum(len(span.text) if span.ocr else -len(span.text) for span in page.spans) > 0


def _as_a_pile(pdf: OpenStack, examination: Examination, pages: int, sought: bool = True) -> Examination:
    return replace(examination, pile=Pile(pages, sought, sealed=examination.reading.protected or pdf.is_signed()))


def _shows_further_documents(pdf: OpenStack, examination: Examination, order: ReadingOrder) -> bool:
    """Whether a page whose bare text is suspect turns out to begin another sender's document."""
    sender, texts = examination.naming.fields.sender, examination.own_texts
    if any(map(may_be_a_separator, texts.values())):
        return True

    @cache
    def side(number: int) -> Side:
        page = pdf.glance(number)
        return side_of(page, look_of_print(page), order.knowledge.today)

    def is_anothers(number: int) -> bool:
        traits = side(number).traits
        if not (traits and traits.is_a_front):
            return False
        near = Stack(map(side, sorted(texts.keys() & {1, number - 1, number, number + 1})))
        return near.chances().get(number, 1) >= DOUBTFUL

    suspects = [number for number, text in texts.items() if number > 1 and may_be_anothers(text, sender)]
    return any(map(is_anothers, suspects[:_MOST_SUSPECTS]))


def _draws_on_further_pages(examination: Examination, order: ReadingOrder) -> bool:
    pages, naming = pages_that_count(examination.reading), examination.naming
    if len(pages) < 2:
        return False
    evidence = [best.evidence for best in naming.dates[:1]] + [best.evidence for best in naming.senders[:1]]
    beyond = any(all(place.page != pages[0].number for place in places) for places in evidence)
    return beyond or order.need_amount or order.for_a_model
