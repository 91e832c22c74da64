"""Decide on the sender: by the page, by what was learned, and with the owner in mind."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from umbenenner_domain.fields import Direction
from umbenenner_domain.naming.attribution.cast import Cast
from umbenenner_domain.naming.attribution.contenders import Contender
from umbenenner_domain.naming.attribution.identifiers import identifiers_of
from umbenenner_domain.naming.attribution.ranking import Ranked, Shortlist, rank, shortlist_of
from umbenenner_domain.naming.attribution.signs import Sign
from umbenenner_domain.naming.attribution.taught import by_lesson, chosen_before, overruled_before
from umbenenner_domain.naming.attribution.word_features import is_incomplete
from umbenenner_domain.naming.page.paper import Paper
from umbenenner_domain.naming.page.parties import Party
from umbenenner_domain.naming.result import Candidate
from umbenenner_domain.naming.scoring import Judge
from umbenenner_domain.naming.titling.kinds import Heading
from umbenenner_domain.reasons import N_, Reason
from umbenenner_domain.senders.knowledge import Identifier, Knowledge
from umbenenner_domain.senders.owner import is_owner
from umbenenner_domain.senders.recognition import Memory, memory_of
from umbenenner_domain.senders.spelling import sender_key, short_name
from umbenenner_domain.vocabulary.parties import DEPARTMENTS
from umbenenner_domain.words import words_of

_MOST_CANDIDATES = 5
_EVEN, _LEAST_CHANCE, _LEAST_OFFERED = 0.5, 0.04, 0.005
# No labelled document has a history, so these two shifts of the log odds cannot be fitted.
_CONFIRMED, _PROBABLE_OWNER = 3.5, -4.0
# Where the owner's name stands on what the owner wrote. Anywhere else it is a recipient that was not recognised.
_WRITES = frozenset({Sign.RETURN_LINE, Sign.LABELLED, Sign.SIGNER, Sign.SIGNS_OFF, Sign.FOOTER})
_UNMARKED_RECIPIENT = 0.8

NO_SENDER = Reason("no_sender", N_("No sender was found. Enter it, and it will be recognised next time if possible."))
_INCOMPLETE = N_("“{0}” seems to be only a part of the sender's name. Please complete it.")
_YOUR_LETTER = N_("You wrote this document, so it is named after its recipient.")
_NO_RECIPIENT = Reason("sender_is_owner", N_("You seem to have written this yourself. Enter who it is addressed to."))


class SenderChoice(NamedTuple):
    """`reason` holds the document whatever the confidence."""

    sender: str | None
    candidates: tuple[Candidate[str], ...]
    reason: Reason | None = None
    recipient: str | None = None
    identifiers: frozenset[Identifier] = frozenset()
    learned: bool = False
    direction: Direction = Direction.IN


def choose_sender(paper: Paper, heading: Heading, knowledge: Knowledge, judge: Judge) -> SenderChoice:
    memory = memory_of(knowledge.lessons, knowledge.sightings)
    cast = Cast(paper, heading)
    recipient = short_name(name) if (name := cast.addressing.name()) else None
    everyone = rank(cast, judge)
    others = [name for name in everyone if not is_owner(name.contender.phrases[0].text, knowledge)]
    if len(others) < len(everyone):
        shortlist = shortlist_of(everyone, cast, judge, {})
        first = shortlist.contenders[0]
        if is_owner(first.phrases[0].text, knowledge) and not _WRITES.isdisjoint(first.signs):
            return _outgoing(cast, shortlist.party_chance, knowledge, memory)._replace(recipient=recipient)
    shortlist = shortlist_of(others, cast, judge, _shifts(others, knowledge, memory))
    identifiers = identifiers_of(cast, shortlist, knowledge)
    choice = _by_the_page(shortlist, memory)._replace(recipient=recipient, identifiers=identifiers)
    if not (matches := memory.matches(identifiers) or chosen_before(choice.candidates, memory)):
        return _without_a_lesson(choice, paper, knowledge, memory)
    candidates, reason = by_lesson(matches, choice.candidates)
    learned = any(candidates[0].value == match.sender for match in matches)
    return choice._replace(sender=candidates[0].value, candidates=candidates, reason=reason, learned=learned)


def _without_a_lesson(choice: SenderChoice, paper: Paper, knowledge: Knowledge, memory: Memory) -> SenderChoice:
    """History still speaks against a name that the user's mail goes to, or that they have overruled on a scan."""
    if choice.sender is None or choice.learned:
        return choice
    key, (first, *others) = sender_key(choice.sender), choice.candidates
    if key in map(sender_key, knowledge.probable_owners):
        return choice._replace(candidates=(replace(first, confidence=min(first.confidence, _EVEN)), *others))
    if paper.front.lines[0].ocr and (instead := memory.instead_of(key)):
        candidates, reason = overruled_before(choice.candidates, instead)
        return choice._replace(candidates=candidates, reason=reason)
    return choice


def _shifts(ranked: Sequence[Ranked], knowledge: Knowledge, memory: Memory) -> dict[str, float]:
    probable = {sender_key(name): _PROBABLE_OWNER for name in knowledge.probable_owners}
    taught = (name.contender for name in ranked if knowledge.lessons and _taught_name(name.contender, memory))
    return probable | {contender.key: _CONFIRMED for contender in taught}


def _taught_name(contender: Contender, memory: Memory) -> str | None:
    return memory.name_of(contender.phrases[0].text)


def _outgoing(cast: Cast, chance: float, knowledge: Knowledge, memory: Memory) -> SenderChoice:
    for party in cast.addressing.parties():
        if party.name and not is_owner(party.name.text, knowledge):
            taught = memory.name_of(party.name.text)
            name = taught or short_name(party.name.text)
            confidence = chance * (1 if taught or _is_plainly_addressed(party, cast) else _UNMARKED_RECIPIENT)
            candidate = Candidate(name, confidence, (party.line.evidence(_YOUR_LETTER),))
            reason = None if taught or party.name.legal else _incomplete(name)
            return SenderChoice(name, (candidate,), reason, direction=Direction.OUT)
    return SenderChoice(None, (), _NO_RECIPIENT, direction=Direction.OUT)


def _is_plainly_addressed(party: Party, cast: Cast) -> bool:
    """Marked as the recipient, or the only address beside the owner's."""
    return party is not cast.addressing.likely or sum(other.name is not None for other in cast.parties) <= 2


def _only_receives(contender: Contender, chance: float) -> bool:
    if Sign.RECIPIENT in contender.signs:
        return _WRITES.isdisjoint(contender.signs)
    return contender.signs.keys() == {Sign.IN_WINDOW} and (chance < _EVEN or len(contender.phrases) == 1)


def _incomplete(name: str) -> Reason | None:
    """A town is missing, or the body that a department belongs to."""
    words = words_of(name)
    return Reason("sender_incomplete", _INCOMPLETE, (name,)) if is_incomplete(words) or DEPARTMENTS.at(words) else None


def _by_the_page(shortlist: Shortlist, memory: Memory) -> SenderChoice:
    offered = [
        (contender, chance, _taught_name(contender, memory))
        for contender, chance in zip(shortlist.contenders, shortlist.chances, strict=True)
        if chance >= _LEAST_OFFERED and not _only_receives(contender, chance)
    ]
    candidates = tuple(
        Candidate(taught or contender.spelling(), chance, contender.evidence())
        for contender, chance, taught in offered[:_MOST_CANDIDATES]
    )
    if not offered or offered[0][1] < _LEAST_CHANCE:
        return SenderChoice(None, candidates, NO_SENDER)
    (best, _, taught), name = offered[0], candidates[0].value
    reason = None if taught or best.phrases[0].legal else _incomplete(name)
    return SenderChoice(name, candidates, reason, learned=taught is not None)
