"""Add up the clues for each name, and rank the senders."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from umbenenner_domain.naming.attribution import rules
from umbenenner_domain.naming.attribution.rules import Clue
from umbenenner_domain.naming.page.domains import Domain
from umbenenner_domain.naming.page.layout import Line
from umbenenner_domain.naming.page.names import Name
from umbenenner_domain.naming.result import Evidence
from umbenenner_domain.naming.vocabulary.parties import DEPARTMENTS, DESCRIPTIONS, INCOMPLETE_NAMES
from umbenenner_domain.naming.weighing import Bar, Rule
from umbenenner_domain.naming.words import Words, words_of
from umbenenner_domain.reasons import N_, Reason
from umbenenner_domain.senders.likeness import nearly_equal, one_slip_apart, related
from umbenenner_domain.senders.spelling import calm, name_words

BAR = Bar(least=2, sure=4.5, margin=2)
# Names are compared in pairs, so a page with a long list of them keeps only those with the weightiest clues.
_MOST_NAMES = 24
_LONGEST_NAME = 7

NO_SENDER = Reason("no_sender", N_("No sender was found. Enter it, and it will be recognised next time if possible."))
_WEAK = N_("Little marks “{0}” as the sender. Please check it.")
_RIVALS = N_("The sender could be “{0}” or “{1}”. Choose one.")
_INCOMPLETE = N_("“{0}” seems to be only a part of the sender's name. Please complete it.")


@dataclass(slots=True)
class Sender:
    """One name in all its spellings, with the rules that it fulfils and where."""

    words: Words
    spellings: list[tuple[Name, Line]] = field(default_factory=list)
    fulfilled: dict[Rule, Line] = field(default_factory=dict)


def score_of(sender: Sender) -> float:
    return sum(rule.weight for rule in sender.fulfilled)


def spelling_of(sender: Sender) -> str:
    """Text outranks OCR, mixed case outranks capitals, and umlauts outrank their absence."""

    def quality(spelling: tuple[Name, Line]) -> tuple[bool, bool, bool, int]:
        name, line = spelling
        return not line.ocr, not name.text.isupper(), not name.text.isascii(), sum(map(str.isupper, name.text[:1]))

    return calm(max(sender.spellings, key=quality)[0].text)


def evidence_of(sender: Sender) -> tuple[Evidence, ...]:
    ranked = sorted(sender.fulfilled.items(), key=lambda item: -item[0].weight)
    return tuple(line.evidence(rule.why) for rule, line in ranked)


def rank_senders(clues: Iterable[Clue], domains: list[Domain], standing: dict[str, Rule]) -> list[Sender]:
    """Best first. `standing` has a rule for each `sender_key` that something is known of beyond the page."""
    senders: dict[str, Sender] = {}
    for name, rule, line in clues:
        words = name_words(name.text)
        sender = senders.setdefault("".join(words), Sender(words))
        sender.spellings.append((name, line))
        sender.fulfilled.setdefault(rule, line)
        if name.organisation:
            sender.fulfilled.setdefault(rules.ORGANISATION, line)
    kept = sorted(senders.values(), key=score_of, reverse=True)[:_MOST_NAMES]
    for sender in kept:
        if len(sender.fulfilled.keys() - {rules.ORGANISATION}) > 1:
            sender.fulfilled.pop(rules.ELSEWHERE, None)
        name, line = sender.spellings[0]
        if DEPARTMENTS.at(words_of(name.text)):
            sender.fulfilled[rules.DEPARTMENT] = line
        elif len(sender.words) > _LONGEST_NAME or (len(sender.words) > 2 and not name.proper and not name.legal):
            sender.fulfilled[rules.PHRASE] = line
        if domain := next((domain for domain in domains if domain.spells(sender.words)), None):
            sender.fulfilled.setdefault(rules.DOMAIN, domain.line)
        if known := standing.get("".join(sender.words)):
            sender.fulfilled[known] = line
    merged = _merged(kept)
    if own_domain := next((domain for domain in domains if not domain.is_shared()), None):
        for sender in filter(_rests_on_its_place, merged):
            sender.fulfilled[rules.OTHER_DOMAIN] = own_domain.line
    return sorted(merged, key=score_of, reverse=True)


def _rests_on_its_place(sender: Sender) -> bool:
    """A slogan or a department under a logo stands just where a name would."""
    by_place = {rules.HEAD_ADDRESS, rules.LONE_ADDRESS, rules.TOP, rules.LARGE, rules.DETAILS, rules.ORGANISATION}
    only_by_place = (by_place | {rules.ELSEWHERE, rules.REPEATED, rules.MASTHEAD}).issuperset(
        sender.fulfilled
    ) and rules.TOP in sender.fulfilled
    return only_by_place and not any(name.legal for name, _ in sender.spellings)


def _merged(senders: list[Sender]) -> list[Sender]:
    """Let short forms and OCR's misreadings support the best form of their name."""
    merged: list[Sender] = []
    for sender in sorted(senders, key=_as_the_name, reverse=True):
        opposed = any(rule.weight < 0 for rule in sender.fulfilled)
        main = None if opposed else next((main for main in merged if _same(main, sender)), None)
        if main is None:
            merged.append(sender)
            continue
        for rule, line in sender.fulfilled.items():
            if rule is not rules.ELSEWHERE:
                main.fulfilled.setdefault(rule, line)
    return merged


def _as_the_name(sender: Sender) -> tuple[bool, float]:
    """A name with a legal form is complete, and one of a single word may be a logo's short form."""
    legal = any(name.legal for name, _ in sender.spellings)
    known = rules.ORGANISATION in sender.fulfilled
    initial = len(sender.words) == 2 and len(sender.words[0]) == 1
    typed = any(not line.ocr for _, line in sender.spellings)
    return not _is_incomplete(sender), score_of(sender) + 5 * legal + 4 * (
        len(sender.words) > 1
    ) + 2 * typed + 4 * known - 4 * initial


def _same(main: Sender, other: Sender) -> bool:
    if rules.RECIPIENT in main.fulfilled or rules.THIRD_PARTY in main.fulfilled:
        return False
    keys = "".join(main.words), "".join(other.words)
    by_ocr = any(line.ocr for _, line in other.spellings)
    return related(main.words, other.words) or (by_ocr and one_slip_apart(*keys)) or nearly_equal(*keys)


def _is_incomplete(sender: Sender) -> bool:
    """As "Finanzamt" is without its town."""
    name = sender.spellings[0][0]
    words = words_of(name.text)
    generic = DESCRIPTIONS.covers(words) and not words[0].endswith("gesellschaft")
    return generic or (not name.legal and INCOMPLETE_NAMES.covers(words))


def doubt_about(ranked: list[Sender]) -> Reason | None:
    if not ranked or score_of(ranked[0]) < BAR.least:
        return NO_SENDER
    best = ranked[0]
    rival = next((other for other in ranked[1:] if not _is_incomplete(other)), None)
    if rival and score_of(rival) > BAR.sure - BAR.margin and score_of(best) - score_of(rival) < BAR.margin:
        return Reason("sender_rivals", _RIVALS, (spelling_of(best), spelling_of(rival)))
    if score_of(best) < BAR.sure:
        return Reason("sender_unsure", _WEAK, (spelling_of(best),))
    if _is_incomplete(best):
        return Reason("sender_incomplete", _INCOMPLETE, (spelling_of(best),))
    return None
