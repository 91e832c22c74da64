"""What a printed date stands for, by its label and its surroundings. The first test that applies decides."""

import re
from enum import Enum
from itertools import takewhile

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.date_formats import dates_in
from umbenenner_domain.naming.dating.labels import Label, PrintedDate
from umbenenner_domain.naming.page.layout import HEADER_REACH, PRICE, Line
from umbenenner_domain.naming.page.paper import Paper
from umbenenner_domain.naming.page.sorts import NARROWEST_SHEET
from umbenenner_domain.naming.titling.kinds import Heading
from umbenenner_domain.reasons import N_
from umbenenner_domain.vocabulary.calendar import WEEKDAYS
from umbenenner_domain.vocabulary.date_labels import (
    APPOINTMENT_FIELDS,
    CITED_NUMBERS,
    CONCLUDED,
    DATE_LABELS,
    DRAWN_UP,
    OF,
    RECEIVING,
    STAMP_HEADS,
    STAY_ENDS,
    THIS,
    Role,
)
from umbenenner_domain.vocabulary.kinds import HEADING_LEADS, HEADINGS, OWN_ORDERS
from umbenenner_domain.words import words_of


class Sense(Enum):
    """Each is a feature, and its value explains the date in the review."""

    LEARNED_LABEL = N_("You chose the date with this label for this sender before.")
    LEARNED_PLACE = N_("Earlier documents of this sender had their date in this place.")
    OWN_LABEL = N_("It is labelled as the date of this kind of document.")
    ISSUED = N_("It is labelled as the date of issue.")
    DATE_LABEL = N_("It is labelled as the date.")
    PLACE = N_("It follows a place, as in a letter's date line.")
    TILL_TIME = N_("The till printed it with the time of day.")
    IN_HEADING = N_("It is part of the heading.")
    ALONE = N_("It stands by itself.")
    ON_TILL = N_("The till printed it.")
    RELATED_LABEL = N_("It is labelled as the date of an invoice, a statement or a payment.")
    PRINTED = N_("It says when the document was drawn up.")
    CONCLUSION = N_("It says when this was agreed or decided.")
    OTHER_DATE = N_("It is labelled as a date, but perhaps that of something else.")
    PERIOD_END = N_("It ends the period that the document covers.")
    START = N_("It says when the contract starts.")
    MARGIN = N_("It stands in the margin, where printers and fax machines add theirs.")
    UNKNOWN_LABEL = N_("Its label does not say what it is.")
    CITED = N_("It is the date of another document or event.")
    APPOINTMENT = N_("It is the day of an appointment.")
    IN_TABLE = N_("It stands in a row of a table.")
    IN_TEXT = N_("It stands in running text.")
    DUE = N_("It is a deadline.")
    PERIOD = N_("It belongs to a period.")
    LATER_START = N_("It says when something starts.")
    BIRTH = N_("It is a date of birth.")
    REFERENCE = N_("It refers to something earlier.")
    RECEIVED = N_("It says when the document was received.")


_BY_ROLE = {
    Role.DUE: Sense.DUE,
    Role.PERIOD: Sense.PERIOD,
    Role.START: Sense.LATER_START,
    Role.BIRTH: Sense.BIRTH,
    Role.REFERENCE: Sense.REFERENCE,
    Role.RECEIVED: Sense.RECEIVED,
}
OF_SOMETHING_ELSE = frozenset({*_BY_ROLE.values(), Sense.CITED, Sense.APPOINTMENT})

_PLACE = re.compile(
    r"(?:^|\s)(?:Fait à |\d{4,5} )?[A-ZÄÖÜÉ][^\s\d,:]+"
    r"(?: (?:[A-ZÄÖÜÉ(/][^\s\d,:]*|am|an|der|im|in|bei|ob|[aid]\.\S*|sur|en|upon|aan|den)){0,3}"
    r"(?:, ?(?:den|am|le|op|the|d\.|a|il|lì)?| den| le) ?$"
)
_PAGE_ADDRESS = re.compile(r"(?:https?|file)://\S+/\S|[\w.-]+\.[a-z]{2,3}/\S+/\S")
_LONGEST_PLACE_LINE = 8
_LONGEST_TOWN, _LONGEST_OPENING = 3, 16
_CITATION, _SHORT_OPENING = 6, 5  # words
_ROW_LINES, _LOWEST_INFO = 6, 0.3
_NUMBERED = (Kind.INVOICE, Kind.CREDIT_NOTE, Kind.OFFER, Kind.ORDER, Kind.DELIVERY_NOTE)
_MARGIN = 0.045
_CONCLUDED_KINDS = (Kind.CONTRACT, Kind.NOTICE, Kind.OTHER)
_TITLE_BLOCK, _STAMP_LINES, _STAMP_REACH = 5, 4, 3.5
# Kinds that borrow each other's labels: a receipt prints an "invoice date", a utility bill a "statement date".
_RELATED = {
    Kind.INVOICE: {Kind.RECEIPT, Kind.CREDIT_NOTE, Kind.STATEMENT, Kind.LETTER, Kind.OTHER},
    Kind.STATEMENT: {Kind.INVOICE, Kind.PAYSLIP, Kind.CREDIT_NOTE, Kind.CONTRACT, Kind.OTHER},
    Kind.RECEIPT: {Kind.PAYSLIP, Kind.NOTICE},
    Kind.ORDER: {Kind.RECEIPT},
    Kind.NOTICE: set(Kind),
}
# On these, such a label more often means a planned day or a cited document than the day of writing.
_WEAK_OWN_LABEL = {Kind.DELIVERY_NOTE, Kind.ORDER}


def sense_of(date: PrintedDate, paper: Paper, heading: Heading) -> Sense:
    sense = _added_or_planned(date) or _by_its_words(date, paper, heading)
    if sense is not Sense.RECEIVED:
        return sense
    if paper.till and date.timed:
        return Sense.TILL_TIME
    return Sense.RELATED_LABEL if heading.kind is Kind.RECEIPT and _dates_the_money(date) else sense


def _dates_the_money(date: PrintedDate) -> bool:
    """What a receipt itself says it has received is the money."""
    return bool(date.label and RECEIVING.intersection(date.label.words)) and not _could_be_stamped(date)


def _could_be_stamped(date: PrintedDate) -> bool:
    return date.line.ocr or date.sheet.is_large(date.line) or date.before.isupper()


def _added_or_planned(date: PrintedDate) -> Sense | None:
    if _is_in_a_stamp(date):
        return Sense.RECEIVED
    if _is_a_print_time(date):
        return Sense.MARGIN
    return Sense.APPOINTMENT if _is_an_appointment(date) else None


def _by_its_words(date: PrintedDate, paper: Paper, heading: Heading) -> Sense:
    label = date.label
    if _dates_the_heading(date, heading) or _dates_the_meeting(date, heading):
        return Sense.IN_HEADING
    if label and (_names_the_document(label, heading) or _dates_an_own_order(label, heading)):
        return Sense.OWN_LABEL
    if _opens_the_deed(date, heading):
        return Sense.OWN_LABEL
    if "wurde" in date.line.words[:4] and not DRAWN_UP.isdisjoint(date.after[:3]):
        return Sense.PRINTED
    if heading.kind in _CONCLUDED_KINDS and not CONCLUDED.isdisjoint(date.line.words) and "vom" not in date.before:
        return Sense.CONCLUSION
    if _cites_a_document(date, heading):
        return Sense.CITED
    if date.line.prose and not _tells_of_its_making(date):
        return Sense.IN_TEXT
    return _as_a_field(date, paper, heading)


def _as_a_field(date: PrintedDate, paper: Paper, heading: Heading) -> Sense:
    label = date.label
    if label and not label.meaning and len(label.words) == 1 and (named := HEADINGS.at(label.words)):
        return Sense.RELATED_LABEL if named.meaning is heading.kind else Sense.OTHER_DATE
    if label and label.meaning is Role.SOME_DATE and "," in date.before and _follows_a_place(date, paper):
        return Sense.PLACE
    if label and label.meaning and not (paper.till and label.words[-1] in OF):
        return _by_label(date, label, heading.kind, paper.till)
    if paper.till:
        return Sense.TILL_TIME if date.timed else Sense.ON_TILL
    if _follows_a_place(date, paper):
        return Sense.PLACE
    return _unlabelled(date)


def _cites_a_document(date: PrintedDate, heading: Heading) -> bool:
    """As in "Per quote Q-17 dated" and "According to PO 17 date"."""
    if date.label is None or date.label.meaning is not Role.DATE or date.line is heading.line:
        return False
    before = date.line.read(date.before)[-_CITATION:]
    named = HEADINGS.first(before)
    kind = named.meaning if named else Kind.ORDER if CITED_NUMBERS.first(before) else None
    return kind in _NUMBERED and kind is not heading.kind and heading.kind in _NUMBERED


def _tells_of_its_making(date: PrintedDate) -> bool:
    """As in "Sent on 3 May 2024 to …", "Your summary as of 3 May 2024" and "This notice was issued on …"."""
    meaning = date.label.meaning if date.label else None
    before = words_of(date.line.text[: date.text.start])
    a_caption = meaning is Role.PRINTED and date.text.end == len(date.line.text)
    opens = len(before) <= _SHORT_OPENING and date.line.text[0].isupper() and bool(a_caption or DATE_LABELS.at(before))
    return meaning in (Role.ISSUED, Role.PRINTED) and (opens or not THIS.isdisjoint(before[-_CITATION:]))


def _is_in_a_stamp(date: PrintedDate) -> bool:
    """Whatever label it has there: a stamp says "Eingegangen" or "Gebucht" by itself, and the date under that."""
    label = date.label
    if label and label.meaning is Kind.ORDER and STAMP_HEADS.covers(label.words):  # a ticket is "gebucht" too
        return _could_be_stamped(date)
    if label and label.meaning not in (Role.DATE, Role.RECEIVED, None) and not label.heads_column:
        return False
    if label and label.meaning is Kind.RECEIPT:  # a table's "Paid"
        return False
    above = takewhile(_is_more_than_a_date, date.sheet.column(date.line, -1, _STAMP_LINES - 1, HEADER_REACH))
    return any(STAMP_HEADS.covers(line.words) and (line.ocr or line.text.isupper()) for line in above)


def _is_more_than_a_date(line: Line) -> bool:
    """A stamp ends with its own bare date."""
    return all(text.end - text.start < len(line.text) for text in dates_in(line.text, line.words, line.ocr))


def _is_a_print_time(date: PrintedDate) -> bool:
    """A browser or a fax machine adds the time at the edge of a sheet, which a till's roll has not."""
    line, lines = date.line, date.sheet.lines
    outermost = line.middle < lines[0].bottom or line.middle > lines[-1].top
    at_the_edge = outermost and not _MARGIN < line.y < 1 - _MARGIN and line.page.width > NARROWEST_SHEET
    meaning = date.label.meaning if date.label else None
    if at_the_edge and (meaning is Role.PRINTED or (not meaning and date.timed)):
        return True
    # A browser prints the day in the first row, and the page's address in the last.
    last_row = (lines[-1], *date.sheet.row(lines[-1]))
    alone = date.text.end - date.text.start == len(line.text) or date.timed
    return outermost and alone and not meaning and any(_PAGE_ADDRESS.match(other.text) for other in last_row)


def _is_an_appointment(date: PrintedDate) -> bool:
    """As in an invitation: after running text, "Datum" with "Uhrzeit" or "Ort" next to it."""
    line, sheet = date.line, date.sheet
    in_the_body = any(other.prose or other is sheet.greeting for other in sheet.upward(line)[:_STAMP_LINES])
    if not in_the_body or (sheet.closing and line.index > sheet.closing.index):
        return False
    label = sheet.left_of(line) or line
    near = (*sheet.column(label, 1, 2, HEADER_REACH), *sheet.column(label, -1, 2, HEADER_REACH))
    fields = (other for other in near if APPOINTMENT_FIELDS.intersection(other.words[:1]))
    return not line.prose and any(not DATE_LABELS.at(field.words) for field in fields)  # "Ort, Datum" is for signing


def _dates_the_heading(date: PrintedDate, heading: Heading) -> bool:
    """As in "Rechnung Nr. 17 vom 3. Mai 2024", on that invoice itself."""
    words = words_of(date.before) or (date.label.words if date.label else ())
    if not words or words[-1] not in OF or heading.kind is Kind.LETTER:
        return False
    if (date.label and date.label.meaning is Role.PERIOD) or (date.line.prose and date.line is not heading.line):
        return False
    if date.line is heading.line:
        return sum(1 for _ in HEADINGS.hits(words)) <= 1
    if len(words) == 1 and heading.line:
        near = date.sheet.left_of(date.line), date.sheet.above(date.line)
        return not date.after and (heading.line in near or _in_a_title_block(date, heading))
    hit = HEADINGS.first(words)
    if hit is None or hit.meaning is not heading.kind or date.after:
        return False
    return words[hit.start : hit.end] == heading.term or (
        not heading.term and HEADING_LEADS.issuperset(words[: hit.start])
    )


def _in_a_title_block(date: PrintedDate, heading: Heading) -> bool:
    """Courts set heading, file number, "vom" and date on lines of their own."""
    return heading.line is not None and heading.line in date.sheet.upward(date.line)[:_TITLE_BLOCK]


def _dates_the_meeting(date: PrintedDate, heading: Heading) -> bool:
    """Minutes and reports are dated by the day that their heading ends with, often on its second line."""
    if heading.kind is not Kind.OTHER or heading.line is None or date.ends_period:
        return False
    lines = (heading.line, *date.sheet.column(heading.line, 1, 2)) if date.line.page is heading.line.page else ()
    return date.line in lines and words_of(date.before)[-1:] in (("am",), ("vom",), ("on",), ("du",))


def _opens_the_deed(date: PrintedDate, heading: Heading) -> bool:
    """As in "This Agreement is made on …"."""
    words = words_of(date.before)
    named = words[:1] == ("this",) and bool(heading.term) and heading.term[-1] in words[:5]
    return named and len(words) <= _LONGEST_OPENING and ("dated" in words or not CONCLUDED.isdisjoint(words))


def _names_the_document(label: Label, heading: Heading) -> bool:
    """As "Datum des Gutachtens" does under the heading "Gutachten"."""
    if label.meaning is not Role.SOME_DATE or not heading.term or heading.kind is Kind.LETTER:
        return False
    initials = "".join(word[0] for word in heading.term) if len(heading.term) > 2 else None
    return any(word.startswith(heading.term[-1]) or word == initials for word in label.words) and len(label.words) <= 3


def _dates_an_own_order(label: Label, heading: Heading) -> bool:
    return label.meaning is Kind.ORDER is heading.kind and OWN_ORDERS.covers(heading.term)


def _by_label(date: PrintedDate, label: Label, kind: Kind, till: bool) -> Sense:
    meaning = label.meaning
    if label.heads_column and date.in_column and not till:
        return Sense.IN_TABLE
    if isinstance(meaning, Kind):
        return _by_kind(meaning, kind)
    if meaning is Role.ISSUED:
        return Sense.ISSUED
    if meaning is Role.DATE or (till and meaning in (Role.SOME_DATE, Role.PRINTED)):
        return _by_a_bare_label(date, label, kind)
    if meaning is Role.PRINTED:
        return Sense.PRINTED
    if meaning is Role.START and kind is Kind.CONTRACT:
        return Sense.START
    ends_a_stay = kind in (Kind.INVOICE, Kind.RECEIPT) and STAY_ENDS.ending(label.words)
    if ends_a_stay or (date.ends_period and kind in (Kind.STATEMENT, Kind.PAYSLIP)):
        return Sense.PERIOD_END
    return _BY_ROLE.get(meaning, Sense.OTHER_DATE) if meaning else Sense.UNKNOWN_LABEL


def _by_a_bare_label(date: PrintedDate, label: Label, kind: Kind) -> Sense:
    above = date.sheet.upward(date.line)[:_ROW_LINES]
    if kind is Kind.STATEMENT and any(PRICE.search(line.text) for line in above) and date.line.y > _LOWEST_INFO:
        return Sense.IN_TABLE  # a transfer's text says when it was made
    named = HEADINGS.first(label.words)
    if named and named.meaning in _NUMBERED:  # "Lieferschein-Nr. / -Datum"
        return _by_kind(named.meaning, kind)
    cites = CITED_NUMBERS.first(label.words) and kind is not Kind.ORDER
    return Sense.OTHER_DATE if cites or (label.heads_column and _is_an_item(date, kind)) else Sense.DATE_LABEL


def _is_an_item(date: PrintedDate, kind: Kind) -> bool:
    """A row with a price is an item, unless it is the row that sums up an invoice under "Invoice no."."""
    header = date.sheet.above(date.line, HEADER_REACH)
    heads = [hit.meaning for line in date.sheet.row(header) for hit in HEADINGS.hits(line.words)] if header else []
    beside = date.sheet.left_of(header) if header else None
    cited = HEADINGS.first(beside.words) if beside and header and header.words == ("dated",) else None
    if cited and cited.meaning is not kind:
        return True  # "Buyer's Order No. | Dated"
    return date.priced and not (kind is Kind.INVOICE and kind in heads)


def _by_kind(labelled: Kind, kind: Kind) -> Sense:
    if labelled is kind:
        return Sense.RELATED_LABEL if kind in _WEAK_OWN_LABEL else Sense.OWN_LABEL
    return Sense.RELATED_LABEL if kind in _RELATED.get(labelled, ()) else Sense.CITED


def _follows_a_place(date: PrintedDate, paper: Paper) -> bool:
    words = words_of(date.before)
    if not words and (left := date.sheet.left_of(date.line)):
        return 0 < len(left.words) <= _LONGEST_TOWN and left.words[0] in paper.towns and not left.text.endswith(":")
    if not date.label or not words or len(words) > _LONGEST_PLACE_LINE or (date.after and date.line.text.endswith(".")):
        return False
    if _PLACE.search(date.before):
        return not HEADINGS.first(words) and WEEKDAYS.isdisjoint(words[-2:])
    # Without a comma, only a town that follows a postcode somewhere.
    return words[0] in paper.towns and len(words) <= _LONGEST_TOWN and ":" not in date.before


def _unlabelled(date: PrintedDate) -> Sense:
    if date.in_column or date.priced:
        return Sense.IN_TABLE
    if date.line.y > 1 - _MARGIN:
        return Sense.MARGIN
    if _is_stamped(date):
        return Sense.RECEIVED
    if len(date.line.words) > _LONGEST_PLACE_LINE + 2 and (date.label or date.after):
        return Sense.IN_TEXT
    form_code = bool(date.before.strip()) and date.sheet.in_foot(date.line)
    return Sense.UNKNOWN_LABEL if date.label or date.after or form_code else Sense.ALONE


def _is_stamped(date: PrintedDate) -> bool:
    """A date stamp is large and spells its month in capitals, or has "Eingegangen" some lines above it."""
    line, sheet = date.line, date.sheet
    if line.ocr and sheet.is_large(line) and line.text.isupper() and not date.text.mark:
        return True
    labels = (
        DATE_LABELS.at(other.words) for other in sheet.column(line, -1, _STAMP_LINES, _STAMP_REACH) if not other.prose
    )
    return sheet.is_large(line) and any(label and label.meaning is Role.RECEIVED for label in labels)
