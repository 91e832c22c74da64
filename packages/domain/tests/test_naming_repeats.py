import datetime as dt

from naming_sketch import BODY, knowing, named, reading

from umbenenner_domain.naming.engine import FITTED
from umbenenner_domain.naming.repeats import name_once
from umbenenner_domain.naming.scoring import Judge, Scorer
from umbenenner_domain.senders.knowledge import Lesson

LETTER = f"""
    70,60,18 Beispiel Energie GmbH
    70,160 Erika Mustermann // Beispielstraße 2 // 54321 Beispielheim
    380,200 Datum: 14.03.2026
    70,320 Sehr geehrte Frau Mustermann, // {BODY}
"""


def test_pages_that_come_again_have_the_name_that_was_made_for_them():
    first = name_once(reading(LETTER), knowing())
    assert first == named(LETTER)
    assert name_once(reading(LETTER), knowing()) is first


def test_the_same_form_with_another_date_is_named_anew():
    dates = [name_once(reading(LETTER.replace("14.", f"{day}.")), knowing()).fields.date for day in (14, 15)]
    assert dates == [dt.date(2026, 3, 14), dt.date(2026, 3, 15)]


def test_a_new_lesson_counts_for_pages_that_were_named_before():
    taught = knowing(lessons=(Lesson("BEISPIEL energie", frozenset()),))
    senders = [name_once(reading(LETTER), knowledge).fields.sender for knowledge in (knowing(), taught)]
    assert senders == ["Beispiel Energie", "BEISPIEL energie"]


def test_other_weights_are_asked_about_pages_that_were_named_before():
    doubting = FITTED._replace(sender=Judge(FITTED.sender.ranking, Scorer({"bias": -9})))
    assert name_once(reading(LETTER), knowing()).fields.sender == "Beispiel Energie"
    assert name_once(reading(LETTER), knowing(), doubting).fields.sender != "Beispiel Energie"


def test_a_crowded_page_is_not_kept():
    crowded = reading(LETTER + "\n".join(f"{x},{y},4 1" for x in range(40, 560, 20) for y in range(400, 800, 20)))
    first, second = (name_once(crowded, knowing()) for _time in range(2))
    assert first == second
    assert first is not second
