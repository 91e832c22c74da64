"""The features of each name: its own, those of its longer and shorter forms, and how it compares with the others."""

import math
from collections.abc import Sequence

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.attribution.cast import Cast
from umbenenner_domain.naming.attribution.contenders import Contender
from umbenenner_domain.naming.attribution.kin import Kinship, kin_among
from umbenenner_domain.naming.attribution.place_features import Places
from umbenenner_domain.naming.attribution.repetition_features import Repetitions
from umbenenner_domain.naming.attribution.signs import Sign
from umbenenner_domain.naming.attribution.word_features import word_features
from umbenenner_domain.naming.scoring import Features
from umbenenner_domain.vocabulary.parties import DEPARTMENTS
from umbenenner_domain.word_lists import is_telling_brand

# What a longer or shorter form of a name passes on to it.
_SHARED = (
    *(f"sign:{sign.name}" for sign in Sign),
    *("legal", "logo", "early", "larger", "brand", "in_foot", "after_closing", "block_addressed", "domain_exact"),
    *("printed", "column:RECIPIENT:0", "column:RECIPIENT:1", "column:SENDER:0", "service_note"),
    *("trades_as", "on_behalf", "done_for", "branded"),
)
_AS_KIN = {name: f"kin:{name}" for name in _SHARED}
# That another name has one of these speaks against a name that has not.
_ELSEWHERE = {
    "domain": "sign:DOMAIN",
    "seller": "sign:SELLS",
    "labelled": "sign:LABELLED",
    "return_line": "sign:RETURN_LINE",
    "signing": "sign:SIGNS_OFF",
    "logo": "logo",
    "payee": "sign:PAYEE",
    "footer": "sign:FOOTER",
    "details": "sign:DETAILS",
    "signer": "sign:SIGNER",
    "trading": "trades_as",
    "principal": "on_behalf",
    "brand": "branded",
}
# Countries differ in what these places hold.
_CUSTOMS = {"de": "german", "en": "english"}
_BY_CUSTOM = ("block_in_window", "block_first", "block_only", "sign:FOOTER", "early", "head_right")
_BY_KIND = ("sign:LABELLED", "logo", "only_company", "after_closing", "authority", "bank")
_SOMETHING_ELSE = (
    *("sign:RECIPIENT", "block_addressed", "column:RECIPIENT:0", "sign:THIRD_PARTY"),
    *("is_heading", "is_subject", "in_a_stamp"),
)
_BARE_ADDRESS = "sign:IN_WINDOW", "sign:LONE_ADDRESS"
_NO_SENDERS = frozenset({Sign.RECIPIENT, Sign.IN_WINDOW, Sign.THIRD_PARTY})
_AS_MUCH = 0.95
_LOGO_SIZE = 0.5  # doublings of the body's type
_FEW, _MANY = 3, 10  # names. To be the best of fewer says nothing, since the sender may be missing


def features_of(contenders: Sequence[Contender], cast: Cast) -> list[dict[str, float]]:
    places, repetitions = Places(cast), Repetitions(cast)
    rows = [_own(contender, places, repetitions) for contender in contenders]
    _add_comparisons(rows)
    shared = [{as_kin: row[name] for name, as_kin in _AS_KIN.items() if name in row} for row in rows]
    for short, long, relation in kin_among(contenders, cast):
        for own, other, side in ((short, long, "longer"), (long, short, "shorter")):
            _add_kin(rows[own], rows[other], shared[other], side if relation is Kinship.PART else "misread")
        if relation is Kinship.PART and contenders[long].key.endswith(contenders[short].key):
            rows[short]["lacks_the_brand" if _opens_with_a_brand(contenders[long]) else "lacks_the_beginning"] = 1.0
    _mark_printed_domains(contenders, rows)
    setting = _setting(cast, rows)
    custom = _CUSTOMS.get(cast.paper.language or "", "elsewhere")
    elsewhere = {f"other_{name}": sign for name, sign in _ELSEWHERE.items() if f"any_{name}" in setting}
    for contender, row in zip(contenders, rows, strict=True):
        row |= setting
        if cast.paper.till:
            row |= {f"till:{name}": row[name] for name in ("early", "larger", "brand", "legal") if name in row}
        if "under_a_larger_name" in row and "legal" not in row and DEPARTMENTS.at(contender.words):
            row["department_of_another"] = 1.0
        if "letter:larger" in row and "letter:over_the_date" in row:
            row["letterhead"] = row.get("of_largest", 0)
        if cast.heading.kind is Kind.OTHER and row["signs"] <= 1 and "organisation" not in row and "legal" not in row:
            row["may_be_the_title"] = row.get("larger", 0)
        row |= {f"{custom}:{name}": row[name] for name in _BY_CUSTOM if name in row}
        row |= {f"{cast.heading.kind}:{name}": row[name] for name in _BY_KIND if name in row}
        for name, sign in elsewhere.items():
            if sign not in row and _AS_KIN[sign] not in row:
                row[name] = 1.0
    return rows


def _add_comparisons(rows: Sequence[dict[str, float]]) -> None:
    """Which name comes first, is largest or is printed most often, of those that are not plainly something else."""
    possible = [row for row in rows if "well_formed" in row and row.keys().isdisjoint(_SOMETHING_ELSE)]
    high = [row for row in possible if "high" in row]
    for name, rivals in (("early", possible), ("times", possible), ("signs", possible), ("of_largest", high)):
        most = max((row.get(name, 0) for row in rivals), default=0)
        for row in rivals if len(possible) >= _FEW else ():
            if row.get(name, 0) > _AS_MUCH * most:
                row[f"most:{name}"] = 1.0
    for row in high:
        # The largest words of the head are a name, not a slogan, if the page has them again.
        again = row.get("first_word_times") or row["times"] or "in_advertised_domain" in row
        if again and "most:of_largest" in row and row.get("larger", 0) >= _LOGO_SIZE:
            row["branded"] = 1.0
    bodies = [row["early"] for row in high if "early" in row and "department" not in row and "job_title" not in row]
    for row in high:
        if ("department" in row or "job_title" in row) and row.get("early", 0) < max(bodies, default=0):
            row["part_under_a_name"] = 1.0
    companies = [row for row in possible if "legal" in row]
    if len(companies) == 1 and companies[0].keys().isdisjoint(_BARE_ADDRESS):
        companies[0]["only_company"] = 1.0
    for row in rows:
        row["crowd"] = math.log2(max(len(possible), _MANY) / _MANY) / 2


def _mark_printed_domains(contenders: Sequence[Contender], rows: Sequence[dict[str, float]]) -> None:
    """A name that only a domain gives is a poor spelling of one that the page prints."""
    printed = {one.signs.get(Sign.DOMAIN) for one in contenders if one.phrases[0].cut != "domain"}
    for contender, row in zip(contenders, rows, strict=True):
        if contender.phrases[0].cut == "domain":
            row["domain_of_a_printed_name" if contender.phrases[0].line in printed else "domain_alone"] = 1.0


def _add_kin(row: dict[str, float], other: Features, shared: Features, side: str) -> None:
    times, other_times = row["times"], other["times"]
    row[f"has_{side}"] = 1.0
    if other_times >= times:
        row[f"{side}_more_often" if other_times > times else f"{side}_as_often"] = 1.0
    if other_times == times > 0:
        row[f"{side}_as_often_repeated"] = 1.0
    if "legal" in other or other["signs"] > row["signs"]:
        row[f"{side}_better_placed"] = 1.0
    if "unknown" in row and "unknown" not in other:
        row[f"{side}_reads_better"] = 1.0
    for name in ("brand", "domain_exact", "printed"):
        if name in other and name not in row:
            row[f"only_{side}:{name}"] = 1.0
    _raise(row, shared)


def _raise(row: dict[str, float], other: Features) -> None:
    for name, value in other.items():
        if value > row.get(name, 0):
            row[name] = value


def _opens_with_a_brand(contender: Contender) -> bool:
    return any(is_telling_brand("".join(contender.words[:count])) for count in range(1, len(contender.words)))


def _own(contender: Contender, places: Places, repetitions: Repetitions) -> dict[str, float]:
    row = places.of(contender.phrases[0])
    for phrase in contender.phrases[1:]:
        _raise(row, places.of(phrase))
    row |= word_features(contender.best_phrase().text)
    row |= {f"sign:{sign.name}": 1.0 for sign in contender.signs}
    row["places"] = math.log2(len(contender.phrases))
    row["signs"] = len(contender.signs.keys() - _NO_SENDERS) / 2
    if any(phrase.legal for phrase in contender.phrases):
        row["legal"] = 1.0
    row |= repetitions.of(contender)
    return row


def _setting(cast: Cast, rows: Sequence[dict[str, float]]) -> dict[str, float]:
    """What holds for all names of the document."""
    front = cast.paper.front
    facts = {
        "bias": True,
        "on_till": cast.paper.till,
        "on_scan": front.lines[len(front.lines) // 2].ocr,
        "on_partial": front.page.partial,
        "pictures_unread": front.page.pictures_unread,
        "on_letter": front.greeting is not None,
        "any_recipient": bool(cast.addressing.sure),
        **{f"any_{name}": any(sign in row for row in rows) for name, sign in _ELSEWHERE.items()},
        "any_company": any("legal" in row and "block_addressed" not in row for row in rows),
    }
    return {name: 1.0 for name, holds in facts.items() if holds}
