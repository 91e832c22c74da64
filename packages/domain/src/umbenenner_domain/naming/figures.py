"""A document's number and its total."""

import re
from decimal import Decimal

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.date_formats import dates_in
from umbenenner_domain.naming.document import Document
from umbenenner_domain.naming.kinds import Heading
from umbenenner_domain.naming.layout import PRICE, Line, Sheet
from umbenenner_domain.naming.vocabulary.figures import (
    CURRENCIES,
    INCLUDING,
    NUMBER_LABELS,
    NUMBER_WORDS,
    PART_SUMS,
    TOTALS,
)
from umbenenner_domain.naming.words import Words, words_of

_NUMBER = re.compile(
    r"(?<![^\W_])(?=[\w/-]{0,20}\d)[^\W_]+(?:(?:[-/_]|(?<=\d)\.| / (?=20\d\d\b))[^\W_]+){0,6}"
    r"(?:(?<=\d) \d{2,4}\b(?![.,/]\d)){0,4}"
)
_YEAR = re.compile(r"(?:19|20)\d\d")
_LONGEST_NUMBER = 30
_CURRENCY = re.compile("|".join(rf"(?<![A-Za-z]){re.escape(sign)}(?![A-Za-z])" for sign in CURRENCIES))
_WITHOUT_TOTAL = (Kind.LETTER, Kind.OTHER, Kind.CERTIFICATE, Kind.CONTRACT, Kind.DELIVERY_NOTE)
_HEADER_REACH = 2.9


def number_of(document: Document, heading: Heading) -> str | None:
    """The number that is labelled as this document's. One under a general label is second best."""
    sheet = document.front
    wanted = {heading.kind, Kind.INVOICE} if heading.kind is Kind.RECEIPT else {heading.kind}
    general = None
    for line in [heading.line, *sheet.lines] if heading.line else sheet.lines:
        for hit in NUMBER_LABELS.hits(line.words) if not line.prose else ():
            if hit.meaning in wanted and (number := _number_after(sheet, line, hit.end)):
                return number
            if hit.meaning is None:
                general = general or _number_after(sheet, line, hit.end)
    return general


def _number_after(sheet: Sheet, line: Line, end: int) -> str | None:
    """The number that follows the label ending at this word: on its line, to its right or under it."""
    for match in _NUMBER.finditer(line.text):
        before = words_of(line.text[: match.start()])
        if len(before) >= end:
            spelled = any(word in NUMBER_WORDS or word.endswith(("nr", "nummer")) for word in before[end - 1 :])
            leads = NUMBER_WORDS.issuperset(before[end:])
            return _as_number(line, match) if leads and (spelled or not _YEAR.fullmatch(match[0])) else None
    if not NUMBER_WORDS.issuperset(line.words[end:]) or sheet.is_large(line):
        return None
    for other in (sheet.right_of(line), sheet.below(line, _HEADER_REACH)):
        value = other and _NUMBER.fullmatch(other.text.lstrip(":# "))
        if other and value:
            return _as_number(other, value)
    return None


def _as_number(line: Line, match: re.Match[str]) -> str | None:
    text = match[0]
    dates = dates_in(text, words_of(text))
    is_date = bool(dates) and dates[0].end - dates[0].start == len(text)
    is_price = PRICE.match(match.string, match.start()) is not None
    is_day = match.string[match.end() : match.end() + 2] == ". " and len(text) <= 2
    return None if is_date or is_price or is_day or len(text) > _LONGEST_NUMBER else text.replace(" / ", "/")


def total_of(document: Document, kind: Kind) -> tuple[Decimal | None, str | None]:
    """The largest amount with the best label, and its currency."""
    totals = []
    for sheet in document.sheets if kind not in _WITHOUT_TOTAL else ():
        for line in sheet.lines:
            hit = TOTALS.first(line.words)
            if hit and _is_whole(line.words) and (found := _amount_by(sheet, line)):
                totals.append((hit.meaning, *found))
    if not totals:
        return None, None
    _, amount, text = max(totals)
    sign = _CURRENCY.search(text) or _CURRENCY.search(document.text)
    return amount, CURRENCIES[sign[0]] if sign else None


def _is_whole(words: Words) -> bool:
    """Not a net sum or the tax in it."""
    part = PART_SUMS.first(words)
    return part is None or not INCLUDING.isdisjoint(words[: part.start]) or words[:2] in (("net", "pay"), ("net", "a"))


def _amount_by(sheet: Sheet, label: Line) -> tuple[Decimal, str] | None:
    row = [line for line in sheet.row(label) if line.left > label.left]
    # A lone "Total" among other words heads a table's column.
    below = [sheet.below(label)] if label.words[0] not in ("total", "gesamt", "gesamtpreis", "summe", "totaal") else []
    for line in (label, *row, *below):
        if line and (prices := PRICE.findall(line.text)):
            return Decimal(re.sub(r"\D", "", prices[-1])).scaleb(-2), f"{line.text} {label.text}"
    return None
