"""What speaks for and against a cut before a page: the page itself, the page before, and their neighbours."""

import math
from collections.abc import Sequence, Set
from typing import NamedTuple

from umbenenner_domain.naming.scoring import Features
from umbenenner_domain.senders.likeness import one_slip_apart
from umbenenner_domain.senders.spelling import name_words
from umbenenner_domain.stacks.look import GRID, extent, likeness
from umbenenner_domain.stacks.traits import Traits
from umbenenner_domain.words import words_of

_BAND = GRID // 7  # rows of a letterhead or a footer
_BODY = GRID // 3  # its first row
_ONCE = ("greeting", "till", "window", "headed_and_dated")
_OF_ITS_OWN = ("other_number", "first_number", "till_again", "greeting_again")
_GOES_ON = ("worded_later_page", "bare_later_page", "before:more_pages", "next_is_later", "after_a_prefix")
_CHANGES = (
    *("other_sender", "surely_other_sender", "new_date", "other_date", "months_apart", "first_date", "first_number"),
    *("other_number", "other_margins", "other_type_size"),
)
_A_NEW_LETTER = ({"greeting_again", "before:closed"}, {"greeting_after_an_end", "other_sender"})
_IN_COMMON = ("same_words", "same_codes", "same_letterhead", "same_footer", "small_print", *_GOES_ON)
_SAME_FORM = 0.5
_OTHER_PAPER = 0.04
_COVER = 600  # characters
_FARTHEST_FRONT = 12  # pages
_SHORTEST_NAME = 4
_SAME_BEGINNING = 0.75


class Placed(NamedTuple):
    """A written page in its stack. `is_a_back` is known only where blank pages show that both sides were scanned."""

    traits: Traits
    after_a_blank: bool = False
    is_a_back: bool = False


def features_at(pages: Sequence[Placed], at: int) -> Features:
    """Of the cut between `pages[at - 1]` and `pages[at]`."""
    page, before = pages[at].traits, pages[at - 1].traits
    earlier = [placed.traits for placed in reversed(pages[max(at - _FARTHEST_FRONT, 0) : at])]
    front = next((traits for traits in earlier if traits.is_a_front), earlier[-1])
    following = pages[at + 1].traits if at + 1 < len(pages) else None
    ties = _ties(page, before, front)
    after_a_prefix = all(placed.traits.prefixed for placed in pages[:at]) and not page.prefixed
    is_nobodys = False
    if after_a_prefix and at == 1:  # what a cover sheet or a back has for a sender or a date is not the document's
        is_nobodys = before.characters <= _COVER or not ties["surely_other_sender"]
        ties |= dict.fromkeys(_CHANGES, 0)
    form = "front" if page.is_a_front else "plain"
    features = {
        "bias": 1.0,
        "is_a_front": page.is_a_front,
        "after_a_prefix": after_a_prefix,
        "after_nobodys_prefix": is_nobodys,
        "small_print": page.prefixed and not page.opening.get("window"),
        "after_a_blank": pages[at].after_a_blank,
        "is_a_back": pages[at].is_a_back,
        "priced": page.fields.amount is not None,
        "read_whole": not page.partial,
        **page.opening,
        **{f"before:{name}": value for name, value in before.ending.items()},
        "announced_enclosure": before.ending.get("encloses", 0) * (not page.opening.get("greeting")),
        **_counters(page, before, following),
        **_repetitions(page, before, front),
        **ties,
        "next_of_a_series": ties["same_beginning"] and (ties["new_date"] or ties["other_number"]),
        "own_date_and_number": (ties["new_date"] or ties["first_date"])
        and (ties["other_number"] or ties["first_number"]),
        "other_sender_after_an_end": ties["other_sender"] and _has_ended(before),
        # The same letterhead ties a plain page to the one before, but a first page may be the sender's next letter.
        **{f"{form}:{name}": value for name, value in ties.items()},
    }
    return {name: float(value) for name, value in features.items() if value}


def may_be_enclosed(features: Features) -> bool:
    """However much it looks like a first page: a sender's next document would have a date or a number of its own.

    A date is not enough without the sender's letterhead, which a form that is to be sent back lacks.
    """
    has_letterhead = "same_letterhead" in features or features.get("head_alike", 0) > _SAME_FORM
    own = (*_OF_ITS_OWN, "new_date", "first_date") if has_letterhead else _OF_ITS_OWN
    return "same_sender" in features and features.keys().isdisjoint(own)


def may_stand_alone(features: Features) -> bool:
    """However little it looks like a first page: it has a date and more of its own, or is a whole once more."""
    is_a_form = _repeats_a_form(features) and "front_after_an_end" in features
    is_whole = "ends_again" in features and (is_a_form or any(signs <= features.keys() for signs in _A_NEW_LETTER))
    has_its_own = "own_date_and_number" in features or (
        _is_a_stranger(features) and {"other_date", "priced"} <= features.keys()
    )
    return (has_its_own or is_whole) and features.keys().isdisjoint(_GOES_ON)


def may_turn_out_alone(features: Features) -> bool:
    """Only the ends of both pages can tell."""
    return _repeats_a_form(features) or _is_a_stranger(features)


def _repeats_a_form(features: Features) -> bool:
    return "is_a_front" in features and features.get("form_again", 0) > _SAME_FORM


def _is_a_stranger(features: Features) -> bool:
    """As a till receipt after a letter is: of another sender and width, and with nothing in common."""
    return "other_sender" in features and features.get("other_margins") == 1 and features.keys().isdisjoint(_IN_COMMON)


def shares_a_sender(one: Traits, other: Traits) -> bool:
    return _names(one, other) or _names(other, one)


def _counters(page: Traits, before: Traits, following: Traits | None) -> dict[str, float]:
    own, last, coming = page.counter, before.counter, following.counter if following else None
    features: dict[str, float] = {}
    if own:
        features[f"{'worded' if own.worded else 'bare'}_{'first' if own.number == 1 else 'later'}_page"] = 1
        features["counts_on"] = last is not None and own.number == last.number + 1
        features["counts_anew"] = last is not None and own.number == 1
        features["first_after_the_last"] = own.number == 1 and last is not None and last.number == last.total
        features["first_page_of_a_front"] = own.number == 1 and page.is_a_front
    if last and last.total:
        features["before:last_page" if last.number == last.total else "before:more_pages"] = 1
    features["next_is_second"] = coming is not None and coming.number == 2 and not own
    features["next_is_later"] = coming is not None and coming.number > 2
    return features


def _repetitions(page: Traits, before: Traits, front: Traits) -> dict[str, float]:
    """What one document has only once."""
    again = {name: bool(page.opening.get(name) and front.opening.get(name)) for name in _ONCE}
    return {
        **{f"{name}_again": twice for name, twice in again.items()},
        "front_after_an_end": _has_ended(before) and page.is_a_front,
        "greeting_after_an_end": _has_ended(before) and bool(page.opening.get("greeting")),
        "ends_again": any(page.ending.get(name) and before.ending.get(name) for name in ("closed", "totalled")),
        "form_again": max(likeness(page.ink[_BODY:-_BAND], front.ink[_BODY:-_BAND]), 0) ** 2,
    }


def _has_ended(page: Traits) -> bool:
    return bool(page.ending.get("closed") or page.ending.get("totalled"))


def _ties(page: Traits, before: Traits, front: Traits) -> dict[str, float]:
    both = (before,) if front is before else (before, front)
    same_sender = any(shares_a_sender(page, other) for other in both)
    same_look = max(likeness(page.ink[:_BAND], other.ink[:_BAND]) for other in both)
    left, _, right, _ = extent(page.ink)
    margins = [extent(other.ink) for other in both]
    return {
        "same_sender": same_sender,
        "other_sender": bool(page.fields.sender and front.fields.sender) and not same_sender,
        "surely_other_sender": all(it.opening.get("sure_sender") for it in (page, front)) and not same_sender,
        "other_total": bool(page.fields.amount and before.fields.amount) and page.fields.amount != before.fields.amount,
        **_dates_and_numbers(page, front),
        "same_beginning": _overlap(_signs(page), _signs(front)) > _SAME_BEGINNING and same_sender,
        "same_codes": min(math.log1p(max(len(page.codes & other.codes) for other in both)), 1.5),
        "same_words": max(_overlap(page.rare_words, other.rare_words) for other in both) ** 0.5,
        "same_letterhead": max(_overlap(page.letterhead, other.letterhead) for other in both),
        "same_footer": max(_overlap(page.footer, other.footer) for other in both),
        "other_footer": min(len(page.footer), len(before.footer)) > 3 and _overlap(page.footer, before.footer) < 0.2,
        "head_alike": max(same_look, 0) ** 2,
        "foot_alike": max(0, *(likeness(page.ink[-_BAND:], other.ink[-_BAND:]) for other in both)) ** 2,
        "other_margins": min(1, 10 * min(abs(left - other[0]) + abs(right - other[2]) for other in margins)),
        "other_type_size": min(1, 2 * min(abs(math.log(page.type_size / other.type_size)) for other in both)),
        "other_language": bool(page.language and before.language) and page.language != before.language,
        "other_paper": any(
            abs(a / b - 1) > _OTHER_PAPER for a, b in zip(*map(sorted, (page.size, before.size)), strict=True)
        ),
    }


def _dates_and_numbers(page: Traits, front: Traits) -> dict[str, float]:
    date, earlier_date = page.fields.date, front.fields.date
    number, earlier = ("".join(words_of(traits.fields.number or "")) for traits in (page, front))
    repeats_number = len(earlier) >= _SHORTEST_NAME and earlier in page.letters
    other_number = bool(number and earlier) and number != earlier and number not in front.letters
    return {
        "same_date": date is not None and date == earlier_date,
        "new_date": bool(date and earlier_date) and date not in front.dates and date != earlier_date,
        "months_apart": min(math.log1p(abs((date - earlier_date).days) / 30), 2) if date and earlier_date else 0,
        "first_date": bool(date and not earlier_date) and date not in front.dates,
        "first_number": bool(number and not earlier) and number not in front.letters,
        "next_number": other_number and len(number) == len(earlier) and number[:2] == earlier[:2],
        "undated": date is None and earlier_date is not None,
        "cites_date": earlier_date in page.dates,
        "other_date": bool(date and earlier_date) and date not in front.dates and earlier_date not in page.dates,
        "same_number": repeats_number or (bool(number) and number == earlier),
        "other_number": other_number and not repeats_number,
    }


def _names(one: Traits, other: Traits) -> bool:
    """Whether the other page prints this one's sender."""
    key, others = ("".join(name_words(traits.fields.sender or "")) for traits in (one, other))
    printed = "".join(words_of(one.fields.sender or "")[:2])
    return bool(key) and (
        key == others or one_slip_apart(key, others) or (len(printed) >= _SHORTEST_NAME and printed in other.letters)
    )


def _signs(traits: Traits) -> set[str]:
    return {name for name, value in traits.opening.items() if value == 1}


def _overlap(one: Set[str], other: Set[str]) -> float:
    return len(one & other) / (min(len(one), len(other)) + 1)
