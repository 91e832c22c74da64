"""Whether the page bears out the model's sender."""

from collections.abc import Sequence
from dataclasses import replace

from umbenenner_domain.fields import Direction, Engine
from umbenenner_domain.model.findings import doubts_about, with_first
from umbenenner_domain.naming.mentions import find_name
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.reading import Reading
from umbenenner_domain.reasons import N_, Reason, Topic
from umbenenner_domain.senders.knowledge import Knowledge
from umbenenner_domain.senders.likeness import one_slip_apart, related
from umbenenner_domain.senders.owner import is_owner
from umbenenner_domain.senders.recognition import memory_of
from umbenenner_domain.senders.spelling import name_words, sender_key, short_name

_MISSED = N_("The model found no sender, but the page suggests “{0}”. Please check it.")
_NOT_PRINTED = N_("The model gave the sender “{0}”, whom the document does not name. Please check the sender.")
_ADDRESSEE = N_("The model gave the sender “{0}”, who seems to be you or the recipient. Please check the sender.")
_DISPUTED = N_("The model gave the sender “{0}”, but the page suggests “{1}”. Choose one.")


def with_checked_sender(
    naming: Naming, given: str | None, reading: Reading, knowledge: Knowledge, known: Sequence[str]
) -> Naming:
    """A name that the document does not print never reaches the file name. `known` are spelled as filed before."""
    if _outranks_the_model(naming, reading):
        return naming
    own = naming.fields.sender or ""
    sure = bool(own) and not doubts_about(Topic.SENDER, naming)
    if given is None:
        return naming.with_doubt(Topic.SENDER, Reason("sender_missed", _MISSED, (own,))) if sure else naming
    name = short_name(given).lstrip("./\\")
    if own and sender_key(name) == sender_key(own):
        return _borne_out(naming, own)
    place = find_name(name, reading)
    if place is None:
        return naming.with_doubt(Topic.SENDER, Reason("sender_not_printed", _NOT_PRINTED, (given,)))
    if _is_addressee(name, naming, knowledge):
        return naming.with_doubt(Topic.SENDER, Reason("sender_is_addressee", _ADDRESSEE, (name,)))
    agrees = _agree(name, own)
    if agrees and _is_better_known(own, name, known, sure):
        return _borne_out(naming, own)
    taught = memory_of(knowledge.lessons, knowledge.sightings).name_for(sender_key(name))
    name = taught or _among(known, name) or name
    doubt = Reason("sender_disputed", _DISPUTED, (name, own)) if sure and not agrees else None
    chance = max((offered.confidence for offered in naming.senders if _agree(name, offered.value)), default=0)
    senders = with_first(naming.senders, name, place, chance)
    named = replace(naming, fields=replace(naming.fields, sender=name), senders=senders, learned=bool(taught))
    return named.with_doubt(Topic.SENDER, doubt)


def _agree(one: str, other: str) -> bool:
    return related(name_words(one), name_words(other)) or one_slip_apart(sender_key(one), sender_key(other))


def _borne_out(naming: Naming, own: str) -> Naming:
    """An objection to the name stands, however many repeat it."""
    return replace(naming, senders=with_first(naming.senders, own))


def _outranks_the_model(naming: Naming, reading: Reading) -> bool:
    """Invoice XML does, and so does what the user taught, even where that leaves a doubt."""
    contradicted = any(reason.code == "sender_contradicted" for reason in naming.reasons)
    by_xml = naming.engine is Engine.EINVOICE and bool(reading.einvoice and reading.einvoice.seller)
    return naming.learned or naming.fields.direction is Direction.OUT or contradicted or by_xml


def _is_addressee(name: str, naming: Naming, knowledge: Knowledge) -> bool:
    addressees = (*knowledge.owner_names, *knowledge.probable_owners, *filter(None, [naming.recipient]))
    return is_owner(name, replace(knowledge, owner_names=addressees))


def _is_better_known(own: str, name: str, known: Sequence[str], sure: bool) -> bool:
    """Of two forms of one name, the page's wins if it was filed before, or if "Finanzamt" is all that the model has."""
    if _among(known, name):
        return False
    return bool(_among(known, own)) or (sure and len(name_words(name)) == 1 < len(name_words(own)))


def _among(known: Sequence[str], name: str) -> str | None:
    return next((other for other in known if sender_key(other) == sender_key(name)), None)
