"""Make a printed phrase fit to be a title: without noise, and short, but never cut in the middle."""

import re
from itertools import takewhile

from umbenenner_domain.senders.legal_forms import legal_form_in
from umbenenner_domain.vocabulary.kinds import VAGUE_HEADINGS
from umbenenner_domain.vocabulary.languages import CONNECTORS, SENTENCE_WORDS
from umbenenner_domain.vocabulary.titles import GENITIVES, PREPOSITIONS
from umbenenner_domain.word_lists import is_word
from umbenenner_domain.words import Words, words_of

LONGEST_TITLE = 60

SMALL_WORDS = CONNECTORS | SENTENCE_WORDS | PREPOSITIONS | GENITIVES
_EDGES = " :;,.!-–—/|"
_DATE = r"(?:\d\d?[./-] ?\d\d?[./-] ?\d{2,4}|\d{4}-\d\d-\d\d|\d\d?(?:\.|\w\w)? \w{3,9} \d{4}|\w{3,9} \d\d?, \d{4})"
_CLAUSE = r"\d+(?: ?[a-z]\b)?(?:(?:,| und| Abs(?:\.|atz)| Satz| S\.| Nr\.) ?\d+)*(?: ff?\.)?"
_NOISE = re.compile(
    "|".join(
        (
            r"(?i:^(?:(?:Betreff|Betr\.?|Re|AW|WG|Fwd?|Subject|hier|Gut zu wissen"
            r"|Wichtige?r?(?: Mitteilung| Information| Hinweis)?): ?)+)",
            r"^.{0,30} re: ",
            r" ?[|·•].*",
            r"(?i: [-–—/] (?:streng )?(?:vertraulich|persönlich|confidential|kopie|copy|entwurf|draft)\W*$)",
            r"(?i: ?[-–,(]? ?\b(?:Seite|Page|Blatt) \d.*)",
            r"(?i: ?\((?:Original|Kopie|Copy|Duplikat|Duplicate|\d{3})\))",
            # A reference of the reader's own, and whom it concerns.
            r"(?i:(?:,| [-–—/]| \()? ?(?<=.{5}[ (])"
            r"(?:az|aktenzeichen|(?:kunden|mitglieds?|versicherten)[- ]?n(?:r|ummer))\b[.: ].*)",
            r"(?:,| [-–—]| für| for| von)? (?:Herrn?|Frau|Mrs?\.?|Ms\.?) [A-Z].*",
            rf"(?i:,? (?:geb\.|geboren|\*|born|DOB:?)(?: am| on)? ?{_DATE}.*)",
            r"(?i: (?:nach|gem(?:\.|äß|aess|äss)|i\. ?S\. ?d\.) (?:den )?"
            r"(?:§+|Paragra(?:ph|f)|Art\.|\S(?= \d+\w? Abs))) ?"
            rf"{_CLAUSE}(?: [A-Z]\w*[A-Z]\w*(?: [IVX]+\b)?| \w+gesetz\w*(?: \(\w+\))?)?",
            r"(?i:\b(?:Nr|No|Nummer|Number)\b\.?:? ?#?(?=\S*\d|$)|\bN[°º]:? ?)",
            r"[#„“”\"«»*®™■_]",
        )
    )
)
_OWN_DATE = re.compile(
    rf",? (?:vom|du|dated|of|van|issued(?: at| on)?|Datum:?|Date:?|[-–]) {_DATE}(?!\d| ?(?:(?:bis|to|au)\b|[-–] ?\d))"
)
_DATE_AT_THE_END = re.compile(rf" {_DATE}$")
_NEW_YEAR = re.compile(r" (?:zum|ab|ab dem|per) (?:0?1\.0?1\.|0?1\. Januar )(\d{4})")
_YEAR = re.compile(r"20\d\d")
_BREAK = re.compile(r" [-–—/] | \(|[,:;] ")
_CODE_OR_WORD = re.compile(r"\W?(?:[\dA-Z][\dA-Z./-]*|[\d.,]+\w{0,2})\W{0,2}")
_SHORTEST_CUT = 16
_MOST_QUALIFIERS = 3
_MOST_GARBLED = 0.15
_AND = ("und", "and", "&")


def tidied(text: str, sender: str | None = None) -> str:
    """Without labels, page numbers, cited clauses, people and the sender's name."""
    text = _NOISE.sub("", text.replace(" -- ", " – ").replace(" ./. ", " – ")).replace(" :", ":")
    if sender and (at := text.casefold().find(sender.casefold())) >= 0:
        text = _without(text, at, at + len(sender))
    if form := legal_form_in(text):
        text = text[: form.start()] + text[form.end() :].lstrip(".")
    text = without_loose_end(_NEW_YEAR.sub(r" \1", re.sub(r"(?<=\d) / (?=\d)", "/", text)))
    return text[:1].upper() + text[1:]


def _without(text: str, start: int, end: int) -> str:
    if text[start - 1 : start].isalnum() or text[end : end + 1].isalnum():
        return text
    rest = text[end:]
    if form := legal_form_in(f"x{rest}"):
        rest = rest[form.end() - 1 :] if form.start() == 1 else rest
    return f"{without_loose_end(text[:start])} {rest.lstrip(_EDGES)}"


def around_the_term(text: str, term: Words, ocr: bool) -> str:
    """A kind's term with the words that qualify it, and without the sentence, labels or OCR debris around it."""
    tokens = text.split()
    at = next((at for at, token in enumerate(tokens) if term[0] in words_of(token)), None)
    if at is None:
        return ""
    end = next(end for end in range(at + 1, len(tokens) + 1) if end == len(tokens) or _holds(tokens[at:end], term))
    before = list(takewhile(lambda token: _qualifies(token, ocr), reversed(tokens[:at])))[::-1]
    after = list(takewhile(lambda token: not _is_a_label(token), tokens[end:]))
    before = before[1:] if before and before[0] in _AND else before
    in_a_sentence = len(tokens[:at]) > max(len(before), 1) and not _BREAK.search(" ".join(tokens[: at + 1]))
    inflected = in_a_sentence and before and before[0].endswith("en")  # "Ausdruck der elektronischen …"
    slogan = len(before) > 1 and before[-1].islower() and VAGUE_HEADINGS.issuperset(term)
    if len(before) > _MOST_QUALIFIERS or inflected or slogan:
        before = []
    if in_a_sentence or (ocr and garbled_share(" ".join(after)) > _MOST_GARBLED):
        after = [token for token in after if _YEAR.fullmatch(token)][:1]
    text = without_loose_end(" ".join((*before, *tokens[at:end], *after)))
    return text[:1].upper() + text[1:]


def _holds(tokens: list[str], term: Words) -> bool:
    return term[-1] in words_of(" ".join(tokens))


def _qualifies(token: str, ocr: bool) -> bool:
    joins = token in _AND
    return (
        (joins or not SMALL_WORDS.issuperset(words_of(token)))
        and token[-1] not in ",:;"
        and (not ocr or is_legible(token))
    )


def _is_a_label(token: str) -> bool:
    words = words_of(token)
    return bool(words) and (words[-1] in ("n", "no", "nr", "number") or words[-1].endswith(("nummer", "datum")))


def without_own_date(text: str) -> str:
    """The file name has the date already."""
    own = _OWN_DATE.search(text)
    if own is None:
        last = _DATE_AT_THE_END.search(text)
        return text[: last.start()] if last and not _is_bound(text[: last.start()]) else text
    rest = text[own.end() :]
    return text[: own.start()] + (rest if PREPOSITIONS.intersection(words_of(rest)[:1]) else "")


def _is_bound(text: str) -> bool:
    """Whether what follows belongs to it, as after "ab" or "bis"."""
    return without_loose_end(text) != text or text.endswith(" per")


def without_loose_end(text: str) -> str:
    """Does not end in "für die", or inside a bracket."""
    if text.count("(") > text.count(")"):
        text = text[: text.rindex("(")]
    tokens = text.strip(_EDGES).split()
    while tokens and SMALL_WORDS.issuperset(words_of(tokens[-1])) and not tokens[-1].isupper() and tokens[-1] != "€":
        tokens.pop()
    return " ".join(tokens).strip(_EDGES)


def shortened(text: str, longest: int = LONGEST_TITLE) -> str:
    """Cut where a phrase ends: at punctuation, or else before a preposition, a genitive or, at worst, any word."""
    if len(text) <= longest:
        return text
    spaces = [(match.start(), words_of(match[1])) for match in re.finditer(r" (?=(\S+))", text[: 2 * longest])]
    for cuts in (
        [match.start() for match in _BREAK.finditer(text, 0, longest + 3) if match[0] != ": "],
        [at for at, words in spaces if words and PREPOSITIONS.issuperset(words) and text[at - 1] != "-"],
        [at for at, words in spaces if words and GENITIVES.issuperset(words)],
        [at for at, _ in spaces],
    ):
        if fitting := [at for at in cuts if _SHORTEST_CUT <= at <= longest]:
            return without_loose_end(text[: fitting[-1]]) or text[:longest]
    return text[:longest].rsplit(" ", 1)[0]


def garbled_share(text: str) -> float:
    """The share of the text that is neither known words nor codes. What may be a name counts half."""
    tokens = text.split()
    garbled = sum(len(token) / (1 + token.istitle()) for token in tokens if not is_legible(token))
    return garbled / max(sum(map(len, tokens)), 1)


def is_legible(token: str) -> bool:
    words = words_of(token)
    if any(char > "ſ" and char.isalnum() for char in token):
        return False
    short_code = _CODE_OR_WORD.fullmatch(token) and not (token.isalpha() and len(token) > 5)
    return bool(short_code) or all(word.isdigit() or is_word(word) or is_word(_with_umlauts(word)) for word in words)


def _with_umlauts(word: str) -> str:
    return word.replace("ae", "a").replace("oe", "o").replace("ue", "u")
