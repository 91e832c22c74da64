"""What is enabled and what is said, without a window."""

import datetime as dt
import itertools
from collections import Counter

import pytest

from umbenenner_application.errors import Unavailable
from umbenenner_application.history.records import Status
from umbenenner_application.runs.contract import RunSummary
from umbenenner_application.scheduling.status import SchedulerState, SchedulerStatus
from umbenenner_gui.controls import AppState, controls_for, indicator
from umbenenner_gui.processing.outcome import outcome_text
from umbenenner_gui.wording import countdown_text, progress_text


def controls(state="STOPPED", status=None, **flags):
    return controls_for(AppState(SchedulerStatus(SchedulerState[state], **{"ready": True} | (status or {})), **flags))


@pytest.mark.parametrize(
    ("found", "start", "stop", "manual", "interval", "locked"),
    [
        (lambda: controls(), True, False, True, True, False),
        (lambda: controls(dirty=True), False, False, True, False, False),
        (lambda: controls(status={"ready": False}), False, False, False, True, False),
        (lambda: controls(status={"manual_run_active": True}), False, False, False, False, True),
        (lambda: controls(running=True), False, False, False, False, True),
        (lambda: controls(status={"settings_error": "wrong"}), False, False, True, True, False),
        (lambda: controls(status={"restart_required": True}), False, False, False, True, False),
        (lambda: controls(switching=True), False, False, False, False, True),
        (lambda: controls("STARTING"), False, False, False, False, True),
        (lambda: controls("RUNNING_IDLE"), False, True, False, False, True),
        (lambda: controls("RUNNING_BATCH_ACTIVE"), False, True, False, False, True),
        (lambda: controls("STOPPING_BATCH_ACTIVE"), False, False, False, False, True),
    ],
)
def test_the_button_table(found, start, stop, manual, interval, locked):
    found = found()
    obstacles = (found.scheduler_start, found.scheduler_stop, found.manual_run, found.interval)
    assert [obstacle is None for obstacle in obstacles] == [start, stop, manual, interval]
    assert (found.configuration_locked, found.may_close) == (locked, not locked)


def test_in_no_state_can_two_things_begin_that_exclude_each_other():
    names = ("opening", "dirty", "running", "switching", "revising")
    for state, *flags in itertools.product(SchedulerState, *[(False, True)] * len(names)):
        found = controls(state.name, **dict(zip(names, flags, strict=True)))
        assert found.scheduler_start or found.scheduler_stop
        assert found.may_close or (found.manual_run and found.scheduler_start)


def test_each_state_has_words_of_its_own():
    assert len({indicator(SchedulerStatus(state))[0] for state in SchedulerState}) == 5


@pytest.mark.parametrize(("seconds", "text"), [(-4, "00:00"), (179.6, "03:00"), (3723, "1:02:03")])
def test_the_countdown(seconds, text):
    assert countdown_text(dt.timedelta(seconds=seconds)) == text


@pytest.mark.parametrize(
    ("done", "seconds", "text"),
    [(1, 9, "1 of 100"), (50, 12, "50 of 100 · about 15 seconds left"), (10, 20, "10 of 100 · about 3 minutes left")],
)
def test_the_time_left_follows_the_pace(done, seconds, text):
    assert progress_text(done, 100, dt.timedelta(seconds=seconds)) == text


def test_the_outcome_accounts_for_every_file_and_leads_with_a_problem():
    summary = RunSummary(Counter({Status.FILED: 2}), known=4, failed_earlier=1, left=1, problem=Unavailable("Gone."))
    assert outcome_text(summary, preview=False) == (
        "Gone.\nEnded early: 2 filed. 1 PDF was not reached. 3 PDFs were filed before. "
        "1 PDF failed earlier; see the history.",
        "bad",
    )


def test_the_outcome_calls_no_pdf_failed_or_filed_that_only_wants_its_password():
    summary = RunSummary(Counter({Status.FAILED: 1}), known=1, locked=1, locked_earlier=1)
    assert outcome_text(summary, preview=False) == ("Finished: 1 to review. 1 PDF needs a password.", "good")
