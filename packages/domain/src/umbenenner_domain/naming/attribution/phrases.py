"""Every stretch of words that could be the sender's name, with each beginning and end that it could have."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from umbenenner_domain.naming.attribution.cast import Cast
from umbenenner_domain.naming.page.addresses import Sort, is_address_line, pieces_of
from umbenenner_domain.naming.page.layout import PRICE, Line, Sheet
from umbenenner_domain.naming.page.names import name_in
from umbenenner_domain.naming.page.parties import side_of
from umbenenner_domain.senders.legal_forms import TITLES, legal_form_in, opens_with_a_legal_form
from umbenenner_domain.senders.spelling import bare_name
from umbenenner_domain.vocabulary.date_labels import DATE_LABELS
from umbenenner_domain.vocabulary.kinds import HEADINGS
from umbenenner_domain.vocabulary.languages import CONNECTORS, SENTENCE_WORDS
from umbenenner_domain.vocabulary.letters import CLOSINGS, FAX_HEADINGS
from umbenenner_domain.vocabulary.parties import (
    BRAND_OF,
    FORMS_OF_ADDRESS,
    JOB_TITLES,
    NO_NAMES,
    ORGANISATIONS,
    PARTY_LABELS,
    TRADING_AS,
)
from umbenenner_domain.vocabulary.titles import GENITIVES
from umbenenner_domain.word_lists import is_telling_brand
from umbenenner_domain.words import Words, after_words, without_umlauts, words_of

_LONGEST, _LONGEST_PART = 9, 4  # words
_TOP_LINES, _HEAD_LINES, _FOOT_LINES = 8, 24, 10
_SIGN_LINES, _SIGN_SIZE = 2, 2  # the size in body sizes
_MOST_COLUMNS = 2  # beside a name
_HEAD, _FOOT = 0.42, 0.8
_STACK_REACH, _WIDE_SPACE = 2.1, 5  # ems
_TWO_LETTERS = re.compile(r"[^\W\d_][^\W_]|\d[^\W\d_]")
_NAME_TOKEN = re.compile(r"(?:[^\W_]|[&+'’./:!-](?<!:$))+|[®™©]")
_NOT_IN_NAMES = re.compile(r"[^\0-\u024f’–®™©]|[=%€$£§?_\[\]{}#@<>]|\d{4}|\d[.,/:]\d|:(?!\w)|www\.|^\d+$")
_ARTICLE = re.compile(
    r"^(?:(?:D(?:er|ie|as|e[mns])|Ihre?[mnr]?|Deine?|Firma|Fa\.|An|Your|Zwischen|Between|For|Signed|Herrn?|Frau) )+"
)
# German nouns are capitalised as names are: "Eigentum der Beispiel GmbH".
_AFTER_AN_ARTICLE = re.compile(r"^.* (?:de[rs]|die|von|an) (?=[A-ZÄÖÜ])")
_NOBODY = NO_NAMES, PARTY_LABELS, FORMS_OF_ADDRESS, HEADINGS, FAX_HEADINGS
_LONGEST_ABBREVIATION = 6
_EDGES = " ,;:-–—|·•*&+/_=~\"'„“”«»®™©().!"


class Phrase(NamedTuple):
    """`cut` says how it was taken from its line. `legal` says that a legal form follows it."""

    text: str
    line: Line
    last_line: Line
    cut: str
    legal: bool


def phrases_on(sheet: Sheet, cast: Cast) -> Iterator[Phrase]:
    """Of several cuts that give the same name from one line, the first counts."""
    stems = [domain.key for domain in cast.domains if not domain.is_shared()]
    for line in sheet.lines:
        if not _TWO_LETTERS.search(line.text):
            continue
        if hit := TRADING_AS.first(line.words, 1):
            yield from _phrase(after_words(line.text, hit.end).partition(",")[0], line, "trading")
        if hit := BRAND_OF.first(line.words, 1):
            yield from _brand_before(line, hit.start)
        whole = list(_pieces(sheet, line)) if _is_in_a_place_for_names(sheet, line, cast) else []
        whole = whole or _shop_sign(sheet, line, cast)
        yield from whole
        if whole:
            yield from _stacked(sheet, whole[0])
            yield from _spaced(sheet, whole[0])
        for phrase in whole:
            yield from _parts(phrase)
        yield from _within(line, {phrase.text for phrase in whole})
        if stems:
            yield from _spelling_a_domain(line, stems)


def _brand_before(line: Line, count: int) -> list[Phrase]:
    """As in "Beispiel is a trading name of Muster Ltd"."""
    before = line.text[: len(line.text) - len(after_words(line.text, count))]
    return _phrase(re.split(r"[.·|•] ", before)[-1], line, "trading") if count <= _LONGEST else []


def _is_in_a_place_for_names(sheet: Sheet, line: Line, cast: Cast) -> bool:
    in_foot = line.y > _FOOT or line.index >= len(sheet.lines) - _FOOT_LINES
    signs = sheet.closing is not None and 0 < line.index - sheet.closing.index < _TOP_LINES
    if sheet is not cast.paper.front:
        return signs or line.index < _TOP_LINES // 2 or (in_foot and not line.prose)
    titled = line.words[0] in TITLES
    in_head = line.index < _HEAD_LINES or (line.y < _HEAD and not cast.paper.till)
    in_a_block = line in cast.party_at or line in cast.columns
    in_the_open = (in_head or in_foot) and (line.index < _TOP_LINES or not _is_in_a_table(sheet, line))
    return in_the_open or signs or in_a_block or titled or sheet.is_large(line)


def _is_in_a_table(sheet: Sheet, line: Line) -> bool:
    row = sheet.row(line)
    return not sheet.in_foot(line) and (len(row) > _MOST_COLUMNS or any(PRICE.search(other.text) for other in row[-1:]))


def _pieces(sheet: Sheet, line: Line) -> Iterator[Phrase]:
    """What stands between separators. Where a letterhead would be, even odd words count."""
    prominent = line.index < _TOP_LINES or sheet.is_large(line)
    label, colon, value = line.text.partition(": ")
    pieces = pieces_of(value if colon and len(label) < 30 else line.text)
    texts = [piece.text for piece in pieces if piece.sort in (Sort.TEXT, Sort.HOUSE) or legal_form_in(piece.text)]
    for text in texts[:4]:
        name = name_in(text)
        if name:
            yield from _phrase(name.text, line, "piece", name.legal)
        elif prominent and not line.prose and not side_of(words_of(text)):
            yield from _phrase(text, line, "odd")
    opens_a_name = len(texts) > 1 and texts[0] == pieces[0].text and not JOB_TITLES.covers(pieces[0].words)
    if opens_a_name and not legal_form_in(texts[0]) and not line.prose:
        run = [piece.text for piece, text in zip(pieces, texts, strict=False) if piece.text == text]
        for last in dict.fromkeys([*run[1:2], *run[1:][-1:]]):
            yield from _phrase(line.text[line.text.find(run[0]) : line.text.rfind(last) + len(last)], line, "pieces")


def _shop_sign(sheet: Sheet, line: Line, cast: Cast) -> list[Phrase]:
    """A word that is otherwise the head of a column is a name if it tops the page and opens a domain."""
    on_top = line.index < _SIGN_LINES and line.size >= _SIGN_SIZE * sheet.body_size and NO_NAMES.covers(line.words)
    in_a_domain = on_top and any(words_of(domain.stem)[:1] == line.words for domain in cast.domains)
    return [Phrase(line.text, line, line, "odd", False)] if in_a_domain else []


def _stacked(sheet: Sheet, first: Phrase) -> Iterator[Phrase]:
    """A name over two or three lines."""
    if first.legal or len(pieces_of(first.line.text)) > 1 or ":" in first.line.text:
        return
    if side_of(first.line.words[:1]) or side_of(first.line.words) or FORMS_OF_ADDRESS.covers(first.line.words):
        return
    text = first.line.text
    for count, below in enumerate(sheet.column(first.line, 1, 2, _STACK_REACH), 2):
        pieces = pieces_of(below.text)
        if not pieces or pieces[0].sort is not Sort.TEXT or below.prose or ":" in below.text:
            return
        if is_address_line(below) or JOB_TITLES.at(below.words) or pieces[0].text.isdigit():
            return
        text = f"{text}{'' if text.endswith('-') else ' '}{pieces[0].text}"
        for phrase in _phrase(text, first.line, f"lines{count}"):
            yield phrase._replace(last_line=below)
        if len(pieces) > 1 or legal_form_in(text):
            return


def _spaced(sheet: Sheet, first: Phrase) -> Iterator[Phrase]:
    """A name whose words stand wide apart in a letterhead."""
    line = first.line
    right = sheet.right_of(line) if line.index < _TOP_LINES and first.text == line.text else None
    if right is None or DATE_LABELS.covers(right.words):
        return
    if right.left - line.right < _WIDE_SPACE * line.size and abs(right.size - line.size) < 0.2 * line.size:
        for phrase in _phrase(f"{line.text} {right.text}", line, "row"):
            yield phrase._replace(last_line=right)


def _parts(whole: Phrase) -> Iterator[Phrase]:
    """Without the branch, slogan or heading that follows, or the speck of a logo that goes before."""
    tokens = whole.text.split()
    for count in range(1, min(len(tokens), _LONGEST_PART + 1)):
        words = words_of(" ".join(tokens[:count]))
        if not words or words[-1] in CONNECTORS:
            continue
        if is_telling_brand("".join(words)) or (count > 1 and ORGANISATIONS.at(words, len(words) - 1)):
            yield from _phrase(" ".join(tokens[:count]), whole.line, "beginning")
        elif whole.line.index < _HEAD_LINES and name_in(" ".join(tokens[count:])) is None:
            yield from _phrase(" ".join(tokens[:count]), whole.line, "before_other")
    if (label := PARTY_LABELS.at(words_of(whole.text))) and label.end < len(tokens):
        yield from _phrase(after_words(whole.text, label.end), whole.line, "after_label", whole.legal)
    elif len(tokens) > 1 and whole.line.ocr and len(tokens[0]) <= 2:
        yield from _phrase(" ".join(tokens[1:]), whole.line, "end", whole.legal)
    elif len(tokens) == 2 and whole.legal and is_telling_brand("".join(words_of(tokens[1]))):
        yield from _phrase(tokens[1], whole.line, "end_brand", whole.legal)


def _within(line: Line, taken: set[str]) -> Iterator[Phrase]:
    """A run of capitalised words anywhere, if a legal form, an institution or a brand marks it as a name."""
    for text, cut, legal in _marked_runs(line.text):
        if text not in taken:
            yield from _phrase(text, line, cut, legal)


@lru_cache(maxsize=8192)
def _marked_runs(line: str) -> list[tuple[str, str, bool]]:
    if line.islower():
        return []
    form, found = legal_form_in(line), []
    for start, end in _capitalised_runs(line) if form or _has_a_mark(words_of(line)) else ():
        legal = form is not None and start < form.start() <= end
        text = _ARTICLE.sub("", line[start : form.start() if form and legal else end]).strip(_EDGES)
        text = after_words(text, _heading_before(words_of(text)))
        words = words_of(text)
        if line.startswith(("®", "™"), end) and ORGANISATIONS.first(words[:-1]):
            continue  # a product's name follows the company's
        if words and (legal or (len(words) > 1 and ORGANISATIONS.first(words))):
            found.append((text, "within", legal))
            if (tail := _AFTER_AN_ARTICLE.sub("", text)) != text:
                found.append((tail, "within_tail", legal))
        elif is_telling_brand("".join(words[:1])):
            found.append((text, "within_brand", False))
    return found


def _heading_before(words: Words) -> int:
    """How many words go before the name in "Allgemeine Bedingungen der Beispiel GmbH"."""
    hit = HEADINGS.first(words[:_LONGEST_PART])
    return hit.end + 1 if hit and GENITIVES.intersection(words[hit.end : hit.end + 1]) else 0


def _has_a_mark(words: Words) -> bool:
    return ORGANISATIONS.first(words) is not None or any(map(is_telling_brand, words))


def _capitalised_runs(text: str) -> Iterator[tuple[int, int]]:
    run: list[re.Match[str]] = []  # its capitalised tokens
    tokens = list(_NAME_TOKEN.finditer(text))
    for at, token in enumerate(tokens):
        capital = token[0][0].isupper() and token[0].lower() not in SENTENCE_WORDS
        joins = capital or token[0] in CONNECTORS or token[0] in "&+"
        if run and (not joins or _are_apart(tokens[at - 1], token)):
            yield run[0].start(), run[-1].end()
            run = []
        if capital:
            run.append(token)
    if run:
        yield run[0].start(), run[-1].end()


def _are_apart(token: re.Match[str], following: re.Match[str]) -> bool:
    ends_a_sentence = len(token[0]) > _LONGEST_ABBREVIATION and token[0].endswith(".")
    return ends_a_sentence or following.start() - token.end() > 1


def _spelling_a_domain(line: Line, stems: Sequence[str]) -> Iterator[Phrase]:
    joined = without_umlauts("".join(line.words))
    if not any(map(joined.__contains__, stems)):
        return
    tokens = [token for token in line.text.split() if "@" not in token and "www." not in token and "//" not in token]
    keys = [without_umlauts("".join(words_of(token))) for token in tokens]
    for start in range(len(tokens)):
        for end in range(start + 1, min(start + _LONGEST_PART, len(tokens)) + 1):
            if keys[start] and "".join(keys[start:end]) in stems:
                yield from _phrase(" ".join(tokens[start:end]), line, "domain_words")


def _phrase(text: str, line: Line, cut: str, legal: bool = False) -> list[Phrase]:
    """Empty if it can be nobody's name."""
    bare = _as_a_name(text)
    return [Phrase(bare, line, line, cut, legal or legal_form_in(text) is not None)] if bare else []


@lru_cache(maxsize=8192)
def _as_a_name(text: str) -> str | None:
    bare = bare_name(text).strip(_EDGES)
    words = words_of(bare)
    possible = 0 < len(words) <= _LONGEST and sum(map(str.isalpha, bare)) > 1 and not _NOT_IN_NAMES.search(bare)
    worded = tuple(word for word in words if not word.isdigit())
    if not possible or any(glossary.covers(worded) for glossary in _NOBODY) or CLOSINGS.at(words) or side_of(words):
        return None
    if DATE_LABELS.covers(worded) and (len(worded) > 1 or worded[0].endswith(("date", "datum"))):
        return None
    return None if _heading_before(words) or opens_with_a_legal_form(bare) or legal_form_in(bare) else bare
