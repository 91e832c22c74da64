"""Let an identifier that a correction taught outrank the page, unless the page clearly names somebody else."""

from collections.abc import Sequence

from umbenenner_domain.naming.result import Candidate
from umbenenner_domain.reasons import N_, Reason
from umbenenner_domain.senders.recognition import Match, Memory
from umbenenner_domain.senders.spelling import sender_key

_TAUGHT, _UNDECIDED = 0.995, 0.5
# From these chances on, another name on the page counts against a personal identifier, or a shareable one.
_CLEARLY_PRINTED, _PRINTED = 0.8, 0.08
_OUT_OF_THE_RUNNING = 0.15
_CHANGED = N_("The page points to “{0}”, which you once changed to “{1}”. Choose one.")
_CONTRADICTED = N_("The page points to “{0}”, but has an account, id or address known from “{1}”. Choose one.")


def by_lesson(
    matches: Sequence[Match], offered: Sequence[Candidate[str]]
) -> tuple[tuple[Candidate[str], ...], Reason | None]:
    """The candidates, best first. `offered` are those of the page."""
    printed = sender_key(offered[0].value) if offered else ""
    match = next((match for match in matches if sender_key(match.sender) == printed), matches[0])
    others = [candidate for candidate in offered if sender_key(candidate.value) != sender_key(match.sender)]
    evidence = next((candidate.evidence for candidate in offered if candidate not in others), ())
    if offered and _contradicts(offered[0], match):
        candidates = (others[0], Candidate(match.sender, _UNDECIDED, evidence), *others[1:])
        return candidates, Reason("sender_contradicted", _CONTRADICTED, (others[0].value, match.sender))
    candidates = (Candidate(match.sender, _TAUGHT, evidence), *others)
    rival = next((other for other in matches if other is not match), None)
    if rival and rival.is_personal() == match.is_personal() and sender_key(match.sender) != printed:
        return candidates, Reason("sender_contradicted", _CONTRADICTED, (match.sender, rival.sender))
    return candidates, None


def chosen_before(offered: Sequence[Candidate[str]], memory: Memory) -> list[Match]:
    """Without an identifier, a page is known by its two names: the user's, and the one that lost to it last time."""
    if len(offered) < 2 or offered[1].confidence >= _OUT_OF_THE_RUNNING:
        return []
    return list(filter(None, [memory.preferring(offered[0].value, offered[1].value)]))


def overruled_before(offered: Sequence[Candidate[str]], sender: str) -> tuple[tuple[Candidate[str], ...], Reason]:
    """For a scan whose best name the user once changed to `sender`: its identifiers may only have read differently."""
    first, *others = (candidate for candidate in offered if candidate.value != sender)
    return (first, Candidate(sender, _UNDECIDED), *others), Reason(
        "sender_contradicted", _CHANGED, (first.value, sender)
    )


def _contradicts(printed: Candidate[str], match: Match) -> bool:
    """An account or a domain can be shared, so even a weakly printed other name counts against those."""
    if match.is_personal():
        return printed.confidence >= _CLEARLY_PRINTED and not match.may_be(printed.value)
    return printed.confidence >= _PRINTED and not match.goes_by(printed.value)
