"""One threshold on the chance that date and sender are both right."""

import datetime as dt
import math
import random

import pytest

from umbenenner_domain.fields import Fields
from umbenenner_domain.naming.decision import THRESHOLD, decided
from umbenenner_domain.naming.result import Candidate, Naming
from umbenenner_domain.naming.scoring import Scorer, chances_of, log_odds
from umbenenner_domain.reasons import Reason, Topic

DAYS = (dt.date(2026, 3, 14), dt.date(2026, 3, 20))
NAMES = ("Probe Bau", "Muster Handel")


def naming(dates, senders, *reasons):
    return Naming(
        Fields(DAYS[0] if dates else None, NAMES[0] if senders else None),
        reasons=tuple(Reason(code, "") for code in reasons),
        dates=tuple(map(Candidate, DAYS, dates)),
        senders=tuple(map(Candidate, NAMES, senders)),
    )


@pytest.mark.parametrize(
    ("dates", "senders", "given", "confidence", "reasons"),
    [
        ([1], [1], [], 1, []),
        ([1], [THRESHOLD], ["sender_unsure"], THRESHOLD, []),
        ([0.75], [1], [], 0.75, [("date_unsure", "2026-03-14")]),
        ([0.75, 0.09], [1], [], 0.75, [("date_unsure", "2026-03-14")]),
        ([0.75, 0.1], [1], [], 0.75, [("date_rivals", "2026-03-14", "2026-03-20")]),
        ([1], [0.5, 0.4], [], 0.5, [("sender_rivals", *NAMES)]),
        ([0.5], [0.5], [], 0.25, [("date_unsure", "2026-03-14"), ("sender_unsure", "Probe Bau")]),
        ([0.95], [0.94], [], 0.893, [("sender_unsure", "Probe Bau")]),
        ([], [1], ["no_date"], 0, [("no_date",)]),
        ([0.5], [], ["no_sender"], 0, [("date_unsure", "2026-03-14"), ("no_sender",)]),
        ([1], [1], ["date_in_future"], 0.5, [("date_in_future",)]),
        ([], [], ["no_text"], 0, [("no_text",)]),
    ],
)
def test_a_document_under_the_threshold_is_held_for_its_weaker_field(dates, senders, given, confidence, reasons):
    result = decided(naming(dates, senders, *given), DAYS[1])
    assert (result.confidence, [(reason.code, *reason.values) for reason in result.reasons]) == (confidence, reasons)
    assert all(value in reason.text() for reason in result.reasons for value in reason.values)


def test_a_document_is_filed_exactly_if_it_passes_the_threshold():
    chance = random.Random(3)
    for _ in range(500):
        result = decided(naming([1 - chance.random() ** 6], [1 - chance.random() ** 6]), DAYS[1])
        assert bool(result.reasons) == (result.confidence < THRESHOLD)
        assert decided(result, DAYS[1]) == result


@pytest.mark.parametrize(
    ("today", "codes"),
    [("2026-03-06", ["date_in_future"]), ("2026-03-07", []), ("2086-02-27", []), ("2086-02-28", ["date_very_old"])],
)
def test_a_date_far_from_today_is_held_wherever_it_comes_from(today, codes):
    assert [reason.code for reason in decided(naming([1], [1]), dt.date.fromisoformat(today)).reasons] == codes


def test_a_reasons_field_follows_from_its_code_and_not_from_its_letters():
    codes = ("no_date", "sender_disputed", "concerns_nobody", "update_failed", "probable_duplicate")
    assert [Reason(code, "").topic for code in codes] == [Topic.DATE, Topic.SENDER, Topic.CLIENT, None, None]


def test_a_score_adds_weights_and_the_leaf_of_each_tree():
    scorer = Scorer({"large": 2, "low": -1}, [("large", 0.5, -0.25, ("low", 0, 0.5, 0.125)), 1.0])
    rivals = [{}, {"large": 0.5}, {"large": 1, "unknown": 9}, {"large": 1, "low": 1}]
    assert scorer.scores(rivals) == [0.75, 1.75, 3.5, 2.125]


def test_chances_leave_room_for_none_being_right():
    assert chances_of([0, math.log(2)]) == pytest.approx([0.25, 0.5])
    assert chances_of([1000, -1000]) == [1, 0]
    assert chances_of([log_odds(0.2)]) == pytest.approx([0.2])
    assert log_odds(0) == pytest.approx(-log_odds(1))
