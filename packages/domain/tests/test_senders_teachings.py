import datetime as dt
from dataclasses import replace

import pytest

from umbenenner_domain.fields import Direction, Fields
from umbenenner_domain.learning.lessons import lesson_from
from umbenenner_domain.learning.teachings import Corrected, Forgotten, Merged, lessons_of
from umbenenner_domain.naming.result import Candidate, Naming
from umbenenner_domain.senders.knowledge import DateHabit, Identifier, IdentifierKind, Knowledge, Lesson

IBAN = frozenset({Identifier(IdentifierKind.IBAN, "DE02120300000000202051")})
MUSTER, PROBE = Lesson("Muster", IBAN, "datum"), Lesson("Probe", frozenset())
KNOWLEDGE = Knowledge(dt.date(2026, 10, 1))
OWN_LETTER = Naming(Fields(sender="Erika Mustermann"), senders=(Candidate("Erika Mustermann", 0.9),), identifiers=IBAN)


def alias(name, key):
    return Lesson(name, frozenset({Identifier(IdentifierKind.NAME, key)}))


@pytest.mark.parametrize(
    ("teachings", "lessons"),
    [
        ([Corrected(1, MUSTER), Corrected(2, PROBE)], (MUSTER, PROBE)),
        ([Corrected(1, MUSTER), Corrected(2, PROBE), Corrected(1, MUSTER)], (PROBE, MUSTER)),
        ([Corrected(1, MUSTER), Corrected(1, None)], ()),
        ([Corrected(1, MUSTER), Corrected(2, PROBE), Forgotten("muster")], (PROBE,)),
        ([Forgotten("muster"), Corrected(1, MUSTER)], (MUSTER,)),
        ([Corrected(1, MUSTER), Merged("muster", "Neu"), Forgotten("neu")], ()),
        (
            [Corrected(1, MUSTER), Corrected(2, PROBE), Merged("muster", "PROBE")],
            (replace(MUSTER, sender="PROBE"), replace(PROBE, sender="PROBE"), alias("PROBE", "muster")),
        ),
        ([Merged("a", "Neu"), Corrected(2, PROBE), Merged("a", "Neu")], (PROBE, alias("Neu", "a"))),
    ],
)
def test_the_lessons_follow_from_the_teachings_in_their_order(teachings, lessons):
    assert lessons_of(teachings) == lessons


def test_a_date_that_is_corrected_and_corrected_back_overrules_nothing():
    own, due = dt.date(2026, 3, 14), dt.date(2026, 4, 1)
    naming = Naming(
        Fields(own, "Muster"), dates=(Candidate(own, 0.9, label="datum"), Candidate(due, 0.1, label="frist"))
    )
    there, back = (Corrected(1, lesson_from(naming, Fields(day, "Muster"), KNOWLEDGE)) for day in (due, own))
    assert lessons_of([there])[0].dates == (DateHabit("frist"),)
    assert [lesson.dates for lesson in lessons_of([there, back])] == [(DateHabit("datum", frozenset({"frist"})),)]


@pytest.mark.parametrize(
    ("recipient", "corrected", "known"),
    [
        ("Finanzamt Musterstadt", Fields(sender="Finanzamt"), {}),
        ("Hausverwaltung Sonnenhof", Fields(sender="Sonnenhof Miete"), {}),
        ("VW", Fields(sender="VW"), {}),
        (None, Fields(sender="Vermieter", direction=Direction.OUT), {}),
        (None, Fields(sender="Vermieter"), {"owner_names": ("Erika Mustermann",)}),
        (None, Fields(sender="Vermieter"), {"probable_owners": ("Frau Erika Mustermann",)}),
    ],
)
def test_the_letterhead_of_the_users_own_letter_teaches_nothing(recipient, corrected, known):
    lesson = lesson_from(replace(OWN_LETTER, recipient=recipient), corrected, replace(KNOWLEDGE, **known))
    assert lesson == Lesson(corrected.sender, frozenset())


@pytest.mark.parametrize("sender", ["Erika Mustermann", "Steuerbüro am Markt"])
def test_the_letterhead_of_somebody_elses_letter_does(sender):
    naming, knowledge = (
        replace(OWN_LETTER, recipient="Max Mustermann am See"),
        replace(KNOWLEDGE, probable_owners=("Max",)),
    )
    assert lesson_from(naming, Fields(sender=sender), knowledge).identifiers >= IBAN
