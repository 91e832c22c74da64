"""When an identifier that was taught outranks the name on the page."""

import pytest

from umbenenner_domain.naming.attribution.taught import by_lesson
from umbenenner_domain.naming.result import Candidate, Evidence
from umbenenner_domain.senders.knowledge import Identifier, IdentifierKind
from umbenenner_domain.senders.recognition import Match

PLACE = Evidence(1, (0, 0, 1, 1), "Alpho", "why")
PERSONAL, SHAREABLE = IdentifierKind.VAT_ID, IdentifierKind.IBAN


def known_by(kind, sender="Alpho"):
    return Match(sender, (Identifier(kind, sender),), frozenset())


def outcome(matches, **offered):
    candidates, doubt = by_lesson(matches, [Candidate(name, chance) for name, chance in offered.items()])
    return [candidate.value for candidate in candidates], doubt and doubt.values


@pytest.mark.parametrize(
    ("kind", "chance", "contradicted"),
    [(PERSONAL, 0.79, False), (PERSONAL, 0.8, True), (SHAREABLE, 0.07, False), (SHAREABLE, 0.08, True)],
)
def test_another_name_must_be_printed_more_clearly_to_contradict_a_personal_identifier(kind, chance, contradicted):
    expected = (["Beto", "Alpho", "Gammo"], ("Beto", "Alpho")) if contradicted else (["Alpho", "Beto", "Gammo"], None)
    assert outcome([known_by(kind)], Beto=chance, Gammo=0.01) == expected


def test_a_taught_sender_keeps_the_place_where_the_page_prints_it():
    candidates, _ = by_lesson([known_by(PERSONAL)], [Candidate("Beto", 0.5), Candidate("Alpho", 0.1, (PLACE,))])
    assert candidates[0].evidence == (PLACE,)


def test_of_two_taught_senders_the_printed_one_is_chosen():
    assert outcome([known_by(PERSONAL), known_by(PERSONAL, "Beto")], Beto=0.5) == (["Beto"], None)


@pytest.mark.parametrize(("second", "doubt"), [(PERSONAL, ("Alpho", "Beto")), (SHAREABLE, None)])
def test_two_taught_senders_that_are_not_printed_are_rivals_if_their_identifiers_are_as_good(second, doubt):
    assert outcome([known_by(PERSONAL), known_by(second, "Beto")]) == (["Alpho"], doubt)
