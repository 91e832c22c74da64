"""Rank a document's names by their fitted chances, and say how sure the first is."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from umbenenner_domain.naming.attribution.cast import Cast
from umbenenner_domain.naming.attribution.contenders import Contender, contenders_of
from umbenenner_domain.naming.attribution.features import features_of
from umbenenner_domain.naming.attribution.kin import Kinship, kin_among
from umbenenner_domain.naming.attribution.signs import Sign
from umbenenner_domain.naming.scoring import Features, Judge, chances_of, log_odds

_CONSIDERED = 8
_MORE_WORDS = 3
_FAINT = 1e-4
# A name that says a little more than the right one still files the document right, and one that says less does not.
_WORTH_OF_A_PART = 0.5
_OF_THE_NAME = (
    *("printed", "logo", "unknown", "odd_sign", "odd_case", "slip_of_a_word", "places", "times", "signs", "words:1"),
    *("legal", "brand", "person", "department", "incomplete", "letterhead", "only_company", "list_goes_on"),
    *("sign:DOMAIN", "domain_exact", "other_domain", "cut:domain", "sign:RETURN_LINE", "any_recipient"),
    *("has_misread", "has_longer", "has_shorter", "lacks_the_brand", "under_its_like", "under_larger"),
    *("on_till", "on_scan", "on_partial", "pictures_unread"),
)


class Ranked(NamedTuple):
    contender: Contender
    score: float
    features: Features


def rank(cast: Cast, judge: Judge) -> list[Ranked]:
    contenders = contenders_of(cast)
    rows = features_of(contenders, cast)
    ranked = [Ranked(*scored) for scored in zip(contenders, judge.ranking.scores(rows), rows, strict=True)]
    return [ranked[at] for at in _sellers(contenders, cast)] or ranked


def _sellers(contenders: Sequence[Contender], cast: Cast) -> list[int]:
    """A company that an invoice names as its seller is the sender, in one of its forms, whoever heads the page."""
    named = {at for at, one in enumerate(contenders) if Sign.SELLS in one.signs and any(p.legal for p in one.phrases)}
    pairs = ((short, long) for short, long, _ in kin_among(contenders, cast)) if named else ()
    return sorted(named.union(*(pair for pair in pairs if not named.isdisjoint(pair))))


class Shortlist(NamedTuple):
    """The best names, best first, with their chances. Of the first, that is the calibrated confidence."""

    contenders: list[Contender]
    chances: list[float]
    forms: set[int]  # which of them are forms of the first
    party_chance: float  # that the first is the sender, in whichever form


def shortlist_of(ranked: Sequence[Ranked], cast: Cast, judge: Judge, shifts: Mapping[str, float]) -> Shortlist:
    """`shifts` add what history knows to the log odds of a key."""
    everyone = chances_of([name.score + shifts.get(name.contender.key, 0) for name in ranked])
    order = sorted(range(len(ranked)), key=lambda at: -everyone[at])[:_CONSIDERED]
    if not order:
        return Shortlist([], [], set(), 0)
    names, chances = [ranked[at].contender for at in order], [everyone[at] for at in order]
    covered, forms = [0.0] * len(order), [{at} for at in range(len(order))]
    for short, long, relation in kin_among(names, cast):
        forms[short].add(long)
        forms[long].add(short)
        if relation is Kinship.PART and _includes(names[long], names[short]):
            covered[long] += chances[short]
    best = max(range(len(order)), key=lambda at: chances[at] + _WORTH_OF_A_PART * covered[at])
    row = ranked[order[best]].features
    party_chance = sum(chances[at] for at in forms[best])
    rival = max([_FAINT, *(chance for at, chance in enumerate(chances) if at not in forms[best])])
    certainty = {
        "bias": 1,
        "log_odds": log_odds(chances[best] + covered[best]),
        "party_log_odds": log_odds(party_chance),
        "lead": log_odds(party_chance / (party_chance + rival)),
        "german": cast.paper.language == "de",
        "illegible": 2 * (1 - row.get("confidence", 0)),
        **{name: row.get(name, 0) for name in _OF_THE_NAME},
    }
    [chances[best]] = judge.calibration.chances([certainty])
    places = [best, *(at for at in range(len(order)) if at != best)]
    return Shortlist(
        [names[at] for at in places],
        [chances[at] for at in places],
        {places.index(at) for at in forms[best]},
        max(party_chance, chances[best]),
    )


def _includes(long: Contender, short: Contender) -> bool:
    whole_words = f" {' '.join(short.words)} " in f" {' '.join(long.words)} "
    return whole_words and len(long.words) <= len(short.words) + _MORE_WORDS
