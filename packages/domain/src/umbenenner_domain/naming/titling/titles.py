"""A title that says what a document is about, and tells it from the sender's others."""

import re
from collections import Counter

from umbenenner_domain.fields import Fields, Kind
from umbenenner_domain.naming.fitted.title import SCORER
from umbenenner_domain.naming.page.layout import PRICE, Line, Sheet
from umbenenner_domain.naming.page.paper import Paper
from umbenenner_domain.naming.scoring import Scorer
from umbenenner_domain.naming.titling.extent import wording_from
from umbenenner_domain.naming.titling.key_phrases import with_key_phrases
from umbenenner_domain.naming.titling.kinds import Heading
from umbenenner_domain.naming.titling.matters import act_of, matter_of, topic_of
from umbenenner_domain.naming.titling.periods import YEAR, period_of, with_periods_named
from umbenenner_domain.naming.titling.phrases import phrases_of
from umbenenner_domain.naming.titling.wording import (
    LONGEST_TITLE,
    around_the_term,
    shortened,
    tidied,
    without_own_date,
)
from umbenenner_domain.vocabulary.kinds import HEADING_LEADS, HEADINGS
from umbenenner_domain.vocabulary.titles import PLAIN_TITLES, TITLE_LANGUAGES, TOPICS
from umbenenner_domain.words import words_of

# These are known by their heading and their number or period. All others have a phrase for a title.
NUMBERED = (Kind.INVOICE, Kind.CREDIT_NOTE, Kind.RECEIPT, Kind.OFFER, Kind.ORDER, Kind.DELIVERY_NOTE)
FOR_A_PERIOD = (Kind.PAYSLIP, Kind.STATEMENT)
_WITH_A_TOPIC = (Kind.INVOICE, Kind.CONTRACT, Kind.NOTICE, Kind.LETTER, Kind.REMINDER)
_TAX_NOTICE = re.compile(r"(\w*bescheid) (?:für )?(20\d\d)(?: bis (20\d\d))? .{0,40}?(\w+steuer)\b", re.IGNORECASE)
_TAX_NOTICE_LINES = 16
_TELLING_MATTER, _PLAIN_TERM = 4, 2  # words
_END_OF_A_HEADING = re.compile(r"(?<=\w)(?: ?/ ?(?=\D)|:(?: |$)| \()")
_FOR_THE_MONTH = re.compile(
    r" (?:für(?: den)?(?: Monat)?|for(?: the)?(?: month)?(?: of)?)(?= \w+ 20\d\d|$)| for the month", re.IGNORECASE
)
_FOR_THE_YEAR = re.compile(r" für(?: das (?:Kalender)?[jJ]ahr)?(?= 20\d\d$)")
_COLON = re.compile(" ?: ")
_SLASH = re.compile(r"(?<=\w)/(?=\w)")


def plain_title(kind: Kind, language: str | None) -> str:
    return PLAIN_TITLES[kind][_index_of(language)]


def title_of(paper: Paper, heading: Heading, fields: Fields, scorer: Scorer = SCORER) -> str | None:
    """`fields` has all else. None where nothing at all is known, so that the file can keep its old name."""
    if heading.kind in NUMBERED or heading.kind in FOR_A_PERIOD:
        text = _name_of_the_form(paper, heading, fields)
    else:
        text = _best_phrase(paper, heading, fields.sender, scorer)
    return _completed(text, paper, heading, fields) if text or fields.date or fields.sender else None


def _completed(text: str, paper: Paper, heading: Heading, fields: Fields) -> str:
    """With the topic, period or number that the text lacks. Without a text, by the kind."""
    kind, language = heading.kind, _index_of(paper.language)
    text = _FOR_THE_YEAR.sub("", with_periods_named(text, language))
    if kind is not Kind.LETTER:
        text = _without_leads(without_own_date(text))
    named = HEADINGS.first(words_of(text))
    if kind is Kind.REMINDER and named and named.meaning is Kind.INVOICE:
        text = f"{plain_title(kind, paper.language)} – {text}"
    text = text or _without_a_heading(paper, kind)
    topic = topic_of(paper.front, fields.sender) if _lacks_a_topic(text, kind) and paper.language == "de" else ""
    if topic:
        year = YEAR.search(text)
        ends_so = year is not None and len(text.split()) == 2 and text.endswith(year[0])
        text = f"{text[: year.start()]}{topic} {year[0]}" if year and ends_so else f"{text} {topic}"
    mark = "" if YEAR.search(text) else _mark(text, paper, heading, fields)
    room = LONGEST_TITLE - len(mark) - 1 if mark else LONGEST_TITLE
    # In a file name, a colon would become the hyphen that parts the fields.
    text = _COLON.sub(" – ", shortened(text.replace(" / ", " – "), room - text.count(": ")))
    return _SLASH.sub("-", f"{text} {mark}".strip())


def _index_of(language: str | None) -> int:
    return TITLE_LANGUAGES.index(language) if language in TITLE_LANGUAGES else 0


def _best_phrase(paper: Paper, heading: Heading, sender: str | None, scorer: Scorer) -> str:
    if heading.line and heading.kind is Kind.NOTICE and (title := _tax_notice(paper.front, heading.line)):
        return title
    phrases = phrases_of(paper, heading, sender)
    chances = scorer.chances([phrase.features for phrase in phrases])
    best = max(chances, default=0)
    if best <= 1 - sum(chances):
        return ""
    text, line, _ = phrases[chances.index(best)]
    names_it = line is heading.line and heading.kind in (Kind.CONTRACT, Kind.CERTIFICATE, Kind.NOTICE)
    return (names_it and around_the_term(text, heading.term, line.ocr)) or text


def _name_of_the_form(paper: Paper, heading: Heading, fields: Fields) -> str:
    """The heading up to its number."""
    if heading.line is None or paper.till:
        return ""
    text = tidied(wording_from(paper.front, heading.line).text, fields.sender)
    if fields.number and not YEAR.fullmatch(fields.number):
        text = re.split(rf"(?<!\w){re.escape(fields.number)}(?!\w)", text)[0]
    part = next((part for part in _END_OF_A_HEADING.split(text) if set(heading.term) <= set(words_of(part))), text)
    wordy = heading.kind is Kind.PAYSLIP and paper.language == "de" and len(heading.term) > _PLAIN_TERM
    return "" if wordy else _FOR_THE_MONTH.sub("", around_the_term(part, heading.term, heading.line.ocr))


def _without_leads(text: str) -> str:
    tokens = text.split()
    while len(tokens) > 1 and tokens[0].casefold() in HEADING_LEADS:
        del tokens[0]
    text = " ".join(tokens)
    return text[:1].upper() + text[1:]


def _without_a_heading(paper: Paper, kind: Kind) -> str:
    plain = plain_title(kind, paper.language)
    if kind is not Kind.LETTER:
        return plain
    matter = matter_of(paper.front, paper.language == "de")
    act = act_of(paper.front)
    if paper.language == "en" and len(matter.split()) < _TELLING_MATTER:
        matter = with_key_phrases(matter, paper.front, LONGEST_TITLE - len(f"{act or plain} – ") - 1)
    elif act:
        return act
    return f"{act or plain} – {matter}" if matter else act or plain


def _lacks_a_topic(text: str, kind: Kind) -> bool:
    """Only a kind's bare word does: "Stromrechnung" and "Ihr neuer Zähler" say enough."""
    words = tuple(word for word in words_of(text) if not word.isdigit())
    return kind in _WITH_A_TOPIC and HEADINGS.covers(words) and not TOPICS.first(words)


def _mark(text: str, paper: Paper, heading: Heading, fields: Fields) -> str:
    """What tells it from its siblings."""
    kind, number, language = heading.kind, fields.number or "", _index_of(paper.language)
    if kind is Kind.RECEIPT and (paper.till or not number) and (total := _sure_total(paper, fields)):
        return total
    if number in text.split():
        return ""
    if kind in FOR_A_PERIOD:
        return number or period_of(paper.front, heading.line, language, labelled_only=False)
    if kind is Kind.INVOICE and (TOPICS.first(words_of(text)) or not number):
        return period_of(paper.front, heading.line, language, labelled_only=True) or number
    return number if kind in NUMBERED or (" " not in text and kind not in (Kind.OTHER, Kind.CERTIFICATE)) else ""


def _sure_total(paper: Paper, fields: Fields) -> str:
    """A till prints its total twice, and nothing larger twice. What OCR has read once may be anything."""
    if fields.amount is None:
        return ""
    whole, _, cents = str(fields.amount).partition(".")
    scanned = paper.front.lines[0].ocr
    prices = Counter(int(re.sub(r"\D", "", price)) for price in PRICE.findall(paper.text))
    if scanned and max((price for price, count in prices.items() if count > 1), default=0) != fields.amount * 100:
        return ""
    amount = f"{whole}{'.' if paper.language == 'en' else ','}{cents}"
    foreign = scanned and paper.language != "en" and fields.currency not in ("EUR", "CHF")
    return f"{amount} {fields.currency}" if fields.currency and not foreign else amount


def _tax_notice(sheet: Sheet, line: Line) -> str | None:
    """Tax offices spread "Bescheid für 2024 über Einkommensteuer" over several lines, beside the address."""
    block = (other for other in sheet.lines[line.index : line.index + _TAX_NOTICE_LINES] if other.right > line.left)
    rows = sorted(block, key=lambda other: (round((other.middle - line.middle) / sheet.body_size), other.left))
    match = _TAX_NOTICE.match(" ".join(other.text for other in rows))
    if match is None:
        return None
    what, first, last, tax = match.groups()
    name = f"{tax}bescheid" if what.casefold() == "bescheid" else what
    return f"{name.capitalize()} {first}-{last}" if last else f"{name.capitalize()} {first}"
