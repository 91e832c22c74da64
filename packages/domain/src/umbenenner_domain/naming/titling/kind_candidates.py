"""The kinds that a document may be of: each by the page as a whole, and by each line that has a kind's word."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from umbenenner_domain.fields import Kind
from umbenenner_domain.glossary import Hit
from umbenenner_domain.naming.page.layout import PRICE, Line, Sheet
from umbenenner_domain.naming.page.paper import Paper
from umbenenner_domain.naming.scoring import Features
from umbenenner_domain.naming.titling.page_evidence import PARTICULAR, PageEvidence, of_kind
from umbenenner_domain.naming.titling.subjects import SECTION, Subject, stands_apart
from umbenenner_domain.vocabulary.figures import NUMBER_WORDS
from umbenenner_domain.vocabulary.kinds import (
    CITING,
    FIELD_WORDS,
    HEADING_LEADS,
    HEADINGS,
    POSSESSIVES,
    VAGUE_HEADINGS,
)
from umbenenner_domain.vocabulary.languages import CONNECTORS
from umbenenner_domain.vocabulary.letters import CITATIONS, SUBJECT_LABELS
from umbenenner_domain.vocabulary.titles import FURNITURE
from umbenenner_domain.words import Words

_LOWEST_HEADING = 0.6
_LONGEST_HEADING = 16  # words
_MOST_HEADINGS, _MOST_HITS = 12, 3
_BESIDE = 2.5  # ems
_SIGNS_OF_DUNNING = 2
_AS_LARGE = 0.87
_SHORT_LINE = 4  # words
_CONTRACTS = ("vertrag", "contract", "agreement", "contrat", "overeenkomst")
# These have all the signs of an invoice. Under their clear heading, an invoice needs one of its own.
_LIKE_AN_INVOICE = frozenset({Kind.REMINDER, Kind.CREDIT_NOTE, Kind.OFFER, Kind.ORDER, Kind.DELIVERY_NOTE})
_ACTS = (Kind.LETTER, Kind.REMINDER, Kind.CREDIT_NOTE)
_DOUBTS = ("vague", "under_the_greeting", "beside_a_price", "labels_a_number", "section")


class KindCandidate(NamedTuple):
    """`term` are the words of `line` that name the kind."""

    kind: Kind
    features: Features
    line: Line | None = None
    term: Words = ()


def kind_candidates(paper: Paper, subject: Subject | None) -> list[KindCandidate]:
    page = PageEvidence(paper, subject)
    named = list(_named(paper, subject, reminds=page.signs[Kind.REMINDER] > 0))
    clear = set() if paper.till else _most_clearly_named(named)
    allowed = [
        kind for kind in Kind if page.allows(kind) and (kind is not Kind.INVOICE or _LIKE_AN_INVOICE.isdisjoint(clear))
    ]
    unnamed = [KindCandidate(kind, {of_kind(kind, "unnamed"): PARTICULAR}) for kind in allowed]
    if paper.front.greeting and page.signs[Kind.REMINDER] >= _SIGNS_OF_DUNNING:  # whatever invoice it is headed by
        unnamed, named = ([found for found in some if found.kind is not Kind.INVOICE] for some in (unnamed, named))
    kinds = {candidate.kind for candidate in unnamed + named}
    shared = {kind: page.features(kind, outshone=bool(clear) and kind not in clear) for kind in kinds}
    return [found._replace(features={**shared[found.kind], **found.features}) for found in unnamed + named]


def _named(paper: Paper, subject: Subject | None, reminds: bool) -> Iterator[KindCandidate]:
    """Tills and reminders, too, are headed "Rechnung"."""
    sheet = paper.front
    for line, hits in _lines_with_a_kind(sheet):
        standing = _standing(sheet, line, subject)
        for hit in hits:
            is_matter = sheet.greeting and standing["is_subject"] and _is_only_the_matter(line.words, hit)
            features = standing | _wording(line.words, hit, hits)
            features["clear"] = _is_clear(features)
            features["clear_and_large"] = features["clear"] * (features["large"] + features["alone"])
            kinds = [Kind.LETTER if is_matter else hit.meaning]
            if hit.meaning is Kind.INVOICE:
                kinds += [Kind.RECEIPT] * paper.till + [Kind.REMINDER] * reminds
            for kind in kinds:
                in_this_role = {
                    "named_on_a_till": paper.till and kind is not Kind.RECEIPT,
                    "names_the_debt": kind is Kind.REMINDER and kind is not hit.meaning,
                    of_kind(kind, "named_in_a_letter"): (sheet.greeting is not None) * PARTICULAR,
                }
                yield KindCandidate(kind, features | in_this_role, line, line.words[hit.start : hit.end])


def _most_clearly_named(named: list[KindCandidate]) -> set[Kind]:
    sizes = [(found.line.size, found.kind) for found in named if found.line and found.features["clear"]]
    return {kind for size, kind in sizes if size >= _AS_LARGE * max(sizes)[0]}


def _is_only_the_matter(words: Words, hit: Hit[Kind]) -> bool:
    """A letter about a contract, or about your order of last week, is still a letter."""
    if hit.meaning in (Kind.INVOICE, Kind.REMINDER, Kind.CREDIT_NOTE, Kind.STATEMENT):
        return False
    yours, cited = not POSSESSIVES.isdisjoint(words[: hit.start]), _is_cited(words[hit.end :])
    is_contract = hit.meaning is Kind.CONTRACT and words[hit.end - 1].endswith(_CONTRACTS)
    return hit.meaning is Kind.OTHER or (yours and cited) or (is_contract and (yours or cited))


def _is_cited(after: Words) -> bool:
    return not CITING.isdisjoint(after[:4]) and any(map(str.isdigit, after))


def _is_clear(features: Features) -> bool:
    """It stands out and, unless it is large, begins with the kind's word."""
    stands_out = features["is_subject"] or features["apart"] or (features["bold"] and not features["in_a_row"])
    first = features["leads"] if not features["large"] else not features["second_kind"]
    return bool((stands_out or features["large"]) and first) and not any(features[name] for name in _DOUBTS)


def _lines_with_a_kind(sheet: Sheet) -> Iterator[tuple[Line, list[Hit[Kind]]]]:
    found = 0
    for line in sheet.lines:
        if not _may_be_a_heading(sheet, line):
            continue
        if len(line.words) <= _LONGEST_HEADING and "@" not in line.text and (hits := _hits(line.words)):
            yield line, hits
            if (found := found + 1) == _MOST_HEADINGS:
                return


def _may_be_a_heading(sheet: Sheet, line: Line) -> bool:
    runs_on = len(line.words) > _SHORT_LINE and (line.text[0].islower() or line.text.endswith((".", ",")))
    if sheet.greeting and (line.prose or runs_on):
        return sheet.in_head(line)
    return sheet.is_large(line) or not (line.prose or runs_on or line.y > _LOWEST_HEADING)


def _hits(words: Words) -> list[Hit[Kind]]:
    """Without those that only label a field, as in "Invoice date" and "Ihr Schreiben vom"."""
    hits = [hit for hit in HEADINGS.hits(words) if FIELD_WORDS.isdisjoint(words[hit.end : hit.end + 1])]
    # In "Mietvertrag Kündigung" and "Invoice Reminder" the second word says what this is.
    acts = {hit.start for hit in hits if hit.meaning in _ACTS}
    hits = [hit for hit in hits if hit.end not in acts]
    if not hits or FURNITURE.covers(words):
        return []
    citation = CITATIONS.at(words)
    return [hit for hit in hits if not citation or hit.start >= citation.end][:_MOST_HITS]


def _standing(sheet: Sheet, line: Line, subject: Subject | None) -> dict[str, float]:
    """How far the line stands out."""
    large, row = sheet.is_large(line), sheet.row(line)
    is_subject = subject is not None and subject.line is line
    return {
        "named": 1,
        "large": large,
        "size": min(max(math.log2(line.size / sheet.body_size), -0.5), 1) * 2,
        "bold": line.bold,
        "apart": not row and stands_apart(sheet, line),
        "capitals": line.text.isupper(),
        "low": line.y * 2,
        "in_the_body": not sheet.in_head(line),
        "under_the_greeting": sheet.greeting is not None and not sheet.in_head(line),
        "is_subject": is_subject,
        "in_a_table": len(row) > 2 and not large,
        "beside_a_price": any(PRICE.search(other.text) for other in (line, *row)),
        "in_a_row": any(0 < line.left - other.right < _BESIDE * line.size for other in row),
        "field": not (large or is_subject) and ":" in line.text,
        "cites": CITATIONS.at(line.words) is not None,
        "section": SECTION.match(line.text) is not None,
        "sentence": line.prose or line.text.endswith((".", ",")) or line.text[0].islower(),
    }


def _wording(words: Words, hit: Hit[Kind], hits: list[Hit[Kind]]) -> dict[str, float]:
    """Whether the line calls the document so, or speaks of another one."""
    before, after = words[: hit.start], words[hit.end :]
    return {
        "leads": HEADING_LEADS.issuperset(word for word in before if word.isalpha()) or SUBJECT_LABELS.covers(before),
        "alone": not before and not after,
        "wordy": math.log1p(len(before) + len(after)),
        "vague": hit.end - hit.start == 1 and words[hit.start] in VAGUE_HEADINGS,
        "with_a_number": any(not word.isalpha() for word in after[:2]) and len(before) <= 1,
        "labels_a_number": len(after) == 1 and after[0] in NUMBER_WORDS,
        "after_a_preposition": not CONNECTORS.isdisjoint(before[-2:]),
        "second_kind": hit is not hits[0] and hits[0].end < hit.start,
        "yours": not POSSESSIVES.isdisjoint(before),
        "cited": _is_cited(after),
    }
