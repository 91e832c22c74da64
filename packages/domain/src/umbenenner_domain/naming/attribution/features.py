"""The features of each name: its own, those of its longer and shorter forms, and how it compares with the others."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from umbenenner_domain.fields import Kind
from umbenenner_domain.naming.attribution.cast import Cast
from umbenenner_domain.naming.attribution.contenders import Contender
from umbenenner_domain.naming.attribution.place_features import Places
from umbenenner_domain.naming.attribution.signs import Sign
from umbenenner_domain.naming.attribution.word_features import word_features
from umbenenner_domain.naming.page.domains import ROLE_MAIL
from umbenenner_domain.naming.scoring import Features
from umbenenner_domain.senders.likeness import misread, one_slip_apart
from umbenenner_domain.senders.spelling import telling_words
from umbenenner_domain.vocabulary.languages import CONNECTORS
from umbenenner_domain.vocabulary.parties import DEPARTMENTS, NO_NAMES, ORGANISATIONS
from umbenenner_domain.word_lists import EVERYDAY, frequency, is_telling_brand

# What a longer or shorter form of a name passes on to it.
_SHARED = (
    *(f"sign:{sign.name}" for sign in Sign),
    *("legal", "logo", "early", "larger", "brand", "in_foot", "after_closing", "block_addressed", "domain_exact"),
    *("printed", "column:RECIPIENT:0", "column:RECIPIENT:1", "column:SENDER:0", "service_note"),
)
# That another name has one of these speaks against a name that has not.
_ELSEWHERE = {
    "domain": "sign:DOMAIN",
    "seller": "sign:SELLS",
    "labelled": "sign:LABELLED",
    "return_line": "sign:RETURN_LINE",
    "signing": "sign:SIGNS_OFF",
    "logo": "logo",
}
# Countries differ in what these places hold.
_BY_CUSTOM = ("block_in_window", "block_first", "block_only", "sign:FOOTER", "early", "head_right")
_BY_KIND = ("sign:LABELLED", "logo", "only_company", "after_closing", "authority")
_SHORTEST_KIN = 4
_SOMETHING_ELSE = (
    *("sign:RECIPIENT", "block_addressed", "column:RECIPIENT:0", "sign:THIRD_PARTY"),
    *("is_heading", "is_subject", "in_a_stamp"),
)
_BARE_ADDRESS = "sign:IN_WINDOW", "sign:LONE_ADDRESS"
_CODE = re.compile(r"\b[A-Z]{2,5}(?=[-/][A-Z/-]{0,9}\d)")
from umbenenner_domain.words import words_of
_AS_MUCH = 0.95
_FEW, _MANY = 3, 10  # names. To be the best of fewer says nothing, since the sender may be missing


def features_of(contenders: Sequence[Contender], cast: Cast) -> list[dict[str, float]]:
    places, repeats = Places(cast), _Repeats(cast)
    rows = [_own(contender, places) | repeats.of(contender) for contender in contenders]
    shared = [{name: row[name] for name in _SHARED if name in row} for row in rows]
    for short, long, relation in kin_among(contenders, cast):
        for own, other, side in ((short, long, "longer"), (long, short, "shorter")):
            _add_kin(rows[own], rows[other], shared[other], "misread" if relation == "misread" else side)
        if relation == "part" and contenders[long].key.endswith(contenders[short].key):
            rows[short]["lacks_the_brand" if _opens_with_a_brand(contenders[long]) else "lacks_the_beginning"] = 1.0
    _add_comparisons(rows)
    setting = _setting(cast, rows)
    custom = "german" if cast.paper.language == "de" else "english" if cast.paper.language == "en" else "other"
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
        if "bank" in row:
            row[f"bank_on:{cast.heading.kind}"] = 1.0
        for name, sign in _ELSEWHERE.items():
            if f"any_{name}" in row and sign not in row and f"kin:{sign}" not in row:
                row[f"other_{name}"] = 1.0
    return rows


def in_the_running(rows: Sequence[Features]) -> list[bool]:
    """No marketplace, where an invoice names a company as its seller, and no department under its body's name."""
    sold = any("sign:SELLS" in row and "legal" in row for row in rows)
    return [not (sold and "other_seller" in row) and "department_of_another" not in row for row in rows]


def _add_comparisons(rows: Sequence[dict[str, float]]) -> None:
    """Which name comes first, is largest or is printed most often, of those that are not plainly something else."""
    possible = [row for row in rows if "well_formed" in row and row.keys().isdisjoint(_SOMETHING_ELSE)]
    high = [row for row in possible if "high" in row]
    for name, rivals in (("early", possible), ("times", possible), ("signs", possible), ("of_largest", high)):
        most = max((row.get(name, 0) for row in rivals), default=0)
        for row in rivals if len(possible) >= _FEW else ():
            if row.get(name, 0) > _AS_MUCH * most:
                row[f"most:{name}"] = 1.0
    companies = [row for row in possible if "legal" in row]
    if len(companies) == 1 and companies[0].keys().isdisjoint(_BARE_ADDRESS):
        companies[0]["only_company"] = 1.0
    for row in rows:
        row["crowd"] = math.log2(max(len(possible), _MANY) / _MANY) / 2


def _add_kin(row: dict[str, float], other: Features, shared: Features, side: str) -> None:
    facts = {
        f"has_{side}": True,
        f"{side}_more_often": other["times"] > row["times"],
        f"{side}_as_often": other["times"] == row["times"],
        f"{side}_as_often_repeated": other["times"] == row["times"] > 0,
        f"{side}_better_placed": "legal" in other or other["signs"] > row["signs"],
        f"{side}_reads_better": "unknown" in row and "unknown" not in other,
        **{f"only_{side}:{name}": name in other and name not in row for name in ("brand", "domain_exact", "printed")},
    }
    row |= {name: 1.0 for name, holds in facts.items() if holds}
    row |= {f"kin:{name}": value for name, value in shared.items() if value > row.get(f"kin:{name}", 0)}


def kin_among(contenders: Sequence[Contender], cast: Cast) -> Iterator[tuple[int, int, str]]:
    """Pairs that may be forms of one name, the shorter first: one is a "part" of the other, or "misread"."""
    keys = sorted((len(contender.key), at, contender.key) for at, contender in enumerate(contenders))
    vague = [_is_vague(contender, cast) for contender in contenders]
    guessed = [contender.phrases[0].line.ocr for contender in contenders]
    initials = ["".join(word[0] for word in c.words if word not in CONNECTORS) for c in contenders]
    for (length, short, part), (full_length, long, whole) in combinations(keys, 2):
        if part in whole:
            if not vague[short] and (length >= _SHORTEST_KIN or part in contenders[long].words):
                yield short, long, "part"
        elif part == initials[long] and length > 2:
            yield short, long, "part"
        elif full_length - length < 3 and (guessed[short] or guessed[long]) and misread(part, whole):
            yield short, long, "misread"


def _opens_with_a_brand(contender: Contender) -> bool:
    return any(is_telling_brand("".join(contender.words[:count])) for count in range(1, len(contender.words)))


def _is_vague(contender: Contender, cast: Cast) -> bool:
    words = contender.words
    return len(words) == 1 and (words[0] in cast.paper.towns or ORGANISATIONS.covers(words))


def _own(contender: Contender, places: Places) -> dict[str, float]:
    row = places.of(contender.phrases[0])
    for phrase in contender.phrases[1:]:
        row |= {name: value for name, value in places.of(phrase).items() if value > row.get(name, 0)}
    row |= word_features(contender.best_phrase().text)
    row |= {f"sign:{sign.name}": 1.0 for sign in contender.signs}
    row["places"] = math.log2(len(contender.phrases))
    row["signs"] = len(contender.signs.keys() - {Sign.RECIPIENT, Sign.IN_WINDOW, Sign.THIRD_PARTY}) / 2
    if any(phrase.legal for phrase in contender.phrases):
        row["legal"] = 1.0
    return row


class _Repeats:
    """How often the pages print a name or its rarest word, and whether a domain, a town or the greeting does."""

    def __init__(self, cast: Cast) -> None:
        paper = cast.paper
        words = telling_words(tuple(word for sheet in paper.sheets for word in sheet.words))
        self._text, self._counts = "".join(words), Counter(words)
        self._towns = set(telling_words(tuple(paper.towns)))
        self._greeted = set(telling_words(paper.front.greeting.words[1:])) if paper.front.greeting else set()
        self._domains = [domain.key for domain in cast.domains if not domain.is_shared()]
        self._public = [d for d in cast.domains if "@" not in d.line.text or ROLE_MAIL.search(d.line.text)]
        self._codes = {code.lower() for code in _CODE.findall(paper.text)}
        self._signed = {word for sheet in paper.sheets if sheet.closing for line in sheet.column(sheet.closing, 1, 2, 7) for word in telling_words(line.words)}
        self._title = "".join(telling_words(paper.front.lines[0].read(paper.reading.metadata_title or "")))

    def of(self, contender: Contender) -> dict[str, float]:
        key, words = contender.key, contender.words
        times = self._text.count(key) if len(key) > _SHORTEST_KIN else self._counts[key]
        telling = [w for w in words if w not in self._towns and frequency(w) < EVERYDAY and not NO_NAMES.at((w,))]
        found = {
            "word_times": math.log2(min(max([1, *(self._counts[word] for word in telling)]), 16)) / 2,
            "first_word_times": math.log2(min(self._counts[words[0]] or 1, 16)) / 2 if words[0] in telling else 0,
            "slip_of_a_word": contender.phrases[0].line.ocr and any(map(self._is_a_slip, words)),
            "only_a_town": self._towns.issuperset(words),
            "ends_with_town": len(words) > 1 and words[-1] in self._towns,
            "greeted": words[-1] in self._greeted or words[0] in self._greeted,
            "domain_exact": key in self._domains,
            "in_domain": len(key) >= _SHORTEST_KIN and any(key in domain for domain in self._domains),
            "domain_words": sum(any(w in d for d in self._domains) for w in words if len(w) > 2) / len(words),
            "signs_with_it": not self._signed.isdisjoint(telling),
            "initials_in_a_code": len(words) > 1 and any(code.startswith(words[0][0] + words[1][0]) for code in self._codes),
            "in_web_address": any(domain.spells(words) for domain in self._public),
            "in_pdf_title": len(key) >= _SHORTEST_KIN and key in self._title,
        }
        return {"times": math.log2(min(times or 1, 16)) / 2} | {name: float(v) for name, v in found.items() if v}

    def _is_a_slip(self, word: str) -> bool:
        """No word, while one that differs by a letter is also on the page."""
        others = () if len(word) <= _SHORTEST_KIN or frequency(word) else self._counts
        return any(one_slip_apart(word, other) and frequency(other) for other in others)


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
