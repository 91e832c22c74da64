"""Recognise the user's own names and ids."""

from collections import defaultdict
from collections.abc import Iterable

from umbenenner_domain.senders.knowledge import Identifier, Knowledge
from umbenenner_domain.senders.spelling import name_words, sender_key
from umbenenner_domain.word_lists import is_first_name
from umbenenner_domain.words import words_of

WRITE_TO_AN_OWNER = 3  # senders who write to one name, before it is taken for the user's
_JOINT = frozenset({"und", "and", "u", "et", "en"})


def is_owner(name: str, knowledge: Knowledge) -> bool:
    """True also for "Mustermann, Max", "M. Mustermann" and "Max und Erika Mustermann"."""
    return any(_is_form_of(name, owner) for owner in knowledge.owner_names)


def common_recipients(letters: Iterable[tuple[str | None, str | None]], least_senders: int) -> set[str]:
    """Of pairs of recipient and sender: the names that so many others write to."""
    senders: defaultdict[str, set[str]] = defaultdict(set)
    for recipient, sender in set(letters):
        if recipient and sender:
            senders[recipient] |= {sender_key(sender)} - {sender_key(recipient)}
    return {name for name, keys in senders.items() if len(keys) >= least_senders}


def is_owners_id(identifier: Identifier, knowledge: Knowledge) -> bool:
    value = "".join(words_of(identifier.value))
    return any("".join(words_of(own)) == value for own in knowledge.owner_ids)


def _is_form_of(name: str, owner: str) -> bool:
    words, own = name_words(name), name_words(owner)
    if not words or not own:
        return False
    if "".join(words) == "".join(own) or sorted(words) == sorted(own):
        return True
    if len(own) < 2 or words[-1] != own[-1]:
        return False
    joint = "&" in name or not _JOINT.isdisjoint(words_of(name))
    given_names = is_first_name(own[0]) and all(len(word) == 1 or is_first_name(word) for word in words[1:-1])
    more_or_fewer = len(words) > 1 and words[0] == own[0] and given_names
    return words[:-1] == (own[0][0],) or more_or_fewer or (joint and own[0] in words)
