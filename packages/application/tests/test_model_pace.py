import datetime as dt

import pytest
from model_fakes import Model

from umbenenner_application.errors import Unavailable
from umbenenner_application.models.pace import Pace
from umbenenner_application.models.ports import ProviderFault, Trouble

BUSY, TIMEOUT, OUTAGE = (ProviderFault(trouble) for trouble in (Trouble.BUSY, Trouble.TIMEOUT, Trouble.OUTAGE))
NOON = dt.datetime(2026, 10, 1, 12)


def start_all(pace, now):
    tickets = []
    while pace.delay(now) == 0 and len(tickets) < 100:
        tickets.append(pace.start(now))
    return tickets


def waits(pace, fault, now=100.0):
    found = []
    while len(found) < 30 and pace.failed(pace.start(now), fault, now):
        found.append(pace.delay(now))
        now += found[-1]
    return found


def test_a_few_requests_go_first_and_the_rest_once_they_are_not_rejected():
    pace = Pace(16, 16, 60)
    pace.start(100)
    assert (len(start_all(pace, 100.25)), pace.delay(100.25)) == (5, 0.25)
    assert (len(start_all(pace, 100.5)), pace.delay(100.5)) == (10, None)


@pytest.mark.parametrize(
    ("limit", "seconds", "fault", "most"), [(16, 4, None, 32), (16, 6, None, 16), (8, 1, None, 8), (16, 1, OUTAGE, 16)]
)
def test_only_swift_answers_without_any_failure_double_the_requests(limit, seconds, fault, most):
    pace = Pace(40, limit, 60)
    if fault:
        pace.failed(pace.start(0), fault, 0)
    for _ in range(limit):
        pace.answered(pace.start(100), 100 + seconds)
    assert int(pace.limit) == most


def test_the_first_answer_lets_all_go():
    pace = Pace(16, 16, 60)
    pace.answered(start_all(pace, 100)[0], 100)
    assert (len(start_all(pace, 100)), pace.in_flight, pace.limit) == (11, 16, 16)


@pytest.mark.parametrize(
    ("fault", "expected"),
    [
        (BUSY, [1, 2, 4]),
        (OUTAGE, [0.5, 1]),
        (ProviderFault(Trouble.KEY), []),
        (ProviderFault(Trouble.BUSY, retry_after=10), [10, 10]),
        (ProviderFault(Trouble.BUSY, retry_after=20.5), []),
    ],
)
def test_waits_grow_and_patience_ends_but_an_answer_renews_it(fault, expected):
    pace = Pace(4, 4, 60)
    assert waits(pace, fault) == expected
    pace.answered(pace.start(200), 200)
    assert waits(pace, fault, 200) == expected


def test_requests_that_fail_together_count_once_and_then_one_goes_alone():
    pace = Pace(6, 6, 60)
    *others, last = start_all(pace, 100)
    assert all(pace.failed(ticket, BUSY, 100) for ticket in others)
    assert pace.failed(last, ProviderFault(Trouble.BUSY, retry_after=5), 100)
    assert (pace.limit, pace.delay(100)) == (3, 5)
    (alone,) = start_all(pace, 105)
    pace.answered(alone, 124)
    assert (len(start_all(pace, 124)), pace.limit) == (3, 3 + 1 / 3)


def test_only_quick_answers_raise_the_limit_and_only_overload_lowers_it():
    pace = Pace(6, 1, 60)
    pace.failed(pace.start(100), BUSY, 100)
    pace.answered(pace.start(101), 121)
    assert pace.limit == 1
    pace.answered(pace.start(121), 122)
    pace.failed(pace.start(122), OUTAGE, 122)
    assert pace.limit == 2


@pytest.mark.parametrize(("answered", "limit"), [(0, 1), (5, 2.5), (30, 8)])
def test_after_a_timeout_half_of_what_the_server_managed_meanwhile_is_sent(answered, limit):
    pace = Pace(8, 8, 60)
    pace.answered(pace.start(100), 100)
    slow = pace.start(100)
    for _ in range(answered):
        pace.answered(pace.start(100), 150)
    assert pace.failed(slow, TIMEOUT, 160)
    assert pace.limit == limit


def pause_after(health, asked=None):
    health.fail(Unavailable("Down."), NOON, asked)
    lengths = (5, 10, 20, 40, 80, 160, 320, 640, 900, 1000, 3600)
    length = next(length for length in lengths if health.pause(NOON + dt.timedelta(seconds=length)) is None)
    assert health.pause(NOON + dt.timedelta(seconds=length - 0.1))
    return length


def test_the_pause_between_runs_doubles_up_to_a_quarter_of_an_hour_or_lasts_as_asked_up_to_an_hour():
    health = Model().health()
    assert health.pause(NOON) is None
    assert [pause_after(health) for _ in range(10)] == [5, 10, 20, 40, 80, 160, 320, 640, 900, 900]
    assert str(health.pause(NOON)) == "Down. Requests pause until 12:15."
    health.recover()
    assert health.pause(NOON) is None
    assert [pause_after(health, asked) for asked in (1, 1000, 10**9)] == [5, 1000, 3600]


def test_a_pause_outlasts_the_process_but_neither_new_settings_nor_a_clock_that_is_set_back():
    model = Model()
    model.health().fail(Unavailable("Down."), NOON)
    model.restart(ocr=False)
    assert pause_after(model.health()) == 10
    assert model.health().pause(NOON - dt.timedelta(hours=1)) is None
    for change in ({"ai_api_key": "new"}, {"ai_budget_monthly": 20}, {"ai_model": "other"}):
        model.restart(**change)
        assert model.health().pause(NOON) is None
    assert pause_after(model.health()) == 5
