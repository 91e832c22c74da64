"""Start, tick, stop and shut down."""

import dataclasses
import logging

import pytest
from scheduling_fakes import NOON, Rig, at, logged, summary

from umbenenner_application.errors import Busy, Unavailable, UsageError
from umbenenner_application.scheduling.control import RollbackFailed
from umbenenner_application.scheduling.ports import SchedulerConfig
from umbenenner_application.scheduling.status import SchedulerState, SchedulerStatus
from umbenenner_application.scheduling.trigger import Failed, SkippedBusy, Started
from umbenenner_application.settings.keys import SchedulerSettings

OUTAGE = Failed("The source is gone.", "Unavailable")


@pytest.fixture(autouse=True)
def _all_levels(caplog):
    caplog.set_level(logging.DEBUG, "umbenenner_application")


def test_a_status_cannot_be_changed():
    with pytest.raises(dataclasses.FrozenInstanceError):
        Rig().status.state = SchedulerState.STARTING


def test_a_start_locks_then_saves_then_starts_the_timer(caplog):
    rig = Rig(interval="45")
    rig.control.start()
    assert rig.events == ["lock", "scheduler.enabled=true", "timer on"]
    assert rig.timer.config == SchedulerConfig(45)
    assert rig.status == SchedulerStatus(
        SchedulerState.RUNNING_IDLE, next_tick_at=NOON, settings=SchedulerSettings(True, 45), ready=True
    )
    assert rig.status.configuration_locked
    assert logged(caplog) == ["INFO Configuration lock acquired", "INFO Scheduler started with an interval of 45 s"]


def test_the_state_is_starting_while_the_lock_is_sought():
    rig, seen = Rig(), []
    rig.lock.on_change = lambda: seen.append((rig.status.state, rig.status.next_tick_at))
    rig.control.start()
    assert seen == [(SchedulerState.STARTING, None)]


def test_a_second_start_and_a_second_stop_do_nothing():
    rig = Rig().running()
    rig.control.start()
    rig.tick(during=rig.control.start)
    assert rig.events == []
    assert rig.status.last_error is None
    rig.control.stop()
    rig.events.clear()
    rig.control.stop()
    assert rig.events == []


def test_the_next_tick_is_one_interval_after_the_end_of_a_long_batch(caplog):
    rig, seen = Rig().running(), []
    caplog.clear()

    def five_minutes():
        seen.append((rig.status.state, rig.status.next_tick_at))
        rig.clock.sleep(300)

    rig.tick(Started(at(300), summary(filed=2, review=1)), during=five_minutes)
    assert seen == [(SchedulerState.RUNNING_BATCH_ACTIVE, None)]
    assert rig.status == SchedulerStatus(
        SchedulerState.RUNNING_IDLE,
        last_run_ended_at=at(300),
        last_run_summary=summary(filed=2, review=1),
        next_tick_at=at(480),
        last_work=Started(at(300), summary(filed=2, review=1)),
        settings=SchedulerSettings(True, 180),
        ready=True,
    )
    assert logged(caplog) == ["DEBUG Tick started", "INFO Run finished: 2 filed, 1 to review"]
    assert rig.lock.held


def test_an_idle_tick_is_a_run_but_not_the_last_that_did_work(caplog):
    rig = Rig().running()
    rig.tick(rig.finished(failed=1))
    rig.clock.sleep(180)
    rig.tick(rig.finished(waiting=1))
    caplog.clear()
    rig.tick()
    rig.tick()
    assert (rig.status.last_run_ended_at, rig.status.last_run_summary) == (at(180), summary())
    assert (rig.status.last_work, rig.status.last_error) == (Started(NOON, summary(failed=1)), None)
    assert logged(caplog) == ["DEBUG Tick started", "INFO Run finished: no new documents"] * 2


def test_a_failed_tick_is_a_warning_and_the_next_is_planned(caplog):
    rig = Rig().running()
    caplog.clear()
    rig.tick(OUTAGE)
    assert (rig.status.state, rig.status.next_tick_at) == (SchedulerState.RUNNING_IDLE, at(180))
    assert (rig.status.last_error, rig.status.last_run_ended_at) == ("The source is gone.", None)
    assert logged(caplog)[-1] == "WARNING Tick failed: The source is gone."


def test_what_a_run_filed_before_it_failed_counts_as_work():
    rig = Rig().running()
    rig.tick(Failed("The provider is down.", "Unavailable", summary(filed=10)))
    assert rig.status.last_work == Started(NOON, summary(filed=10))


def test_the_last_error_outlasts_a_skip_and_a_stop_but_not_a_run_or_a_start(caplog):
    rig = Rig().running()
    rig.tick(OUTAGE)
    rig.tick(SkippedBusy())
    assert logged(caplog)[-1] == "DEBUG Tick skipped, since another run is active"
    assert rig.status.last_error == OUTAGE.user_message
    rig.tick()
    assert rig.status.last_error is None
    rig.tick(OUTAGE)
    rig.control.stop()
    assert rig.status.last_error == OUTAGE.user_message
    rig.control.start()
    assert rig.status.last_error is None


@pytest.mark.parametrize("error", [ZeroDivisionError("secret"), SystemExit("secret")])
def test_an_exception_in_a_tick_is_logged_with_its_trace_and_the_scheduler_goes_on(caplog, error):
    def explode():
        raise error

    rig = Rig().running()
    rig.tick(during=explode)
    assert [record.exc_info[1] for record in caplog.records if record.levelname == "ERROR"] == [error]
    assert "ERROR Unhandled exception in a scheduler tick. The scheduler goes on." in logged(caplog)
    assert rig.status.state is SchedulerState.RUNNING_IDLE
    assert rig.status.last_error == f"Unexpected error ({type(error).__name__}). The log has the details."


def test_a_stop_ends_the_timer_then_saves_then_unlocks_and_says_stopped_last(caplog):
    rig, seen = Rig().running(), []
    rig.lock.on_change = lambda: seen.append(rig.status.state)
    caplog.clear()
    rig.control.stop()
    assert rig.events == ["timer off", "scheduler.enabled=false", "unlock"]
    assert seen == [SchedulerState.RUNNING_IDLE]
    assert rig.status == SchedulerStatus(ready=True)
    assert not rig.status.configuration_locked
    assert logged(caplog) == ["INFO Configuration lock released", "INFO Scheduler stopped"]


def test_a_stop_during_a_batch_keeps_the_lock_until_the_batch_ends():
    rig, seen = Rig().running(), []

    def stop():
        rig.control.stop()
        seen.append((rig.status.state, rig.status.next_tick_at, rig.lock.held))
        for refused in (rig.control.start, rig.control.manual_run().__enter__):
            with pytest.raises(Busy):
                refused()
        seen.append("refused")

    rig.tick(rig.finished(filed=1), during=stop)
    assert seen == [(SchedulerState.STOPPING_BATCH_ACTIVE, None, True), "refused"]
    assert rig.events == ["timer off", "scheduler.enabled=false", "unlock"]
    assert (rig.status.state, rig.status.next_tick_at) == (SchedulerState.STOPPED, None)
    assert rig.status.last_run_summary == summary(filed=1)


def test_a_late_tick_of_an_earlier_start_does_not_run():
    rig, runs = Rig().running(), []
    rig.run = lambda: runs.append("run")
    late = rig.timer.tick
    rig.control.stop()
    late()
    rig.control.start()
    late()
    assert runs == []
    assert rig.status.state is SchedulerState.RUNNING_IDLE


def test_starts_and_stops_in_series_leak_no_lock():
    rig = Rig()
    for _ in range(5):
        rig.control.start()
        rig.tick()
        rig.control.stop()
    once = ["lock", "scheduler.enabled=true", "timer on", "timer off", "scheduler.enabled=false", "unlock"]
    assert rig.events == once * 5


def test_a_stop_that_cannot_be_saved_stops_all_the_same_and_says_so(caplog):
    rig = Rig().running()
    rig.file.saves_left = 0
    message = "The scheduler is stopped, but autostart is still on: disk full"
    with pytest.raises(Unavailable, match=f"^{message}$"):
        rig.control.stop()
    assert (rig.status.state, rig.status.last_error, rig.lock.held) == (SchedulerState.STOPPED, message, False)
    assert f"ERROR {message}" in logged(caplog)


def test_a_start_that_gets_no_lock_writes_nothing(caplog):
    rig = Rig()
    rig.lock.held_elsewhere = True
    with pytest.raises(Busy):
        rig.control.start()
    assert rig.events == []
    assert rig.status == SchedulerStatus(last_error="held elsewhere", ready=True)
    assert logged(caplog) == ["ERROR The configuration lock could not be acquired: held elsewhere"]


def test_a_start_that_cannot_be_saved_gives_the_lock_back():
    rig = Rig()
    rig.file.saves_left = 0
    with pytest.raises(UsageError):
        rig.control.start()
    assert rig.events == ["lock", "unlock"]
    assert rig.status == SchedulerStatus(last_error="disk full", ready=True)


def test_a_start_that_fails_after_saving_is_rolled_back(caplog):
    rig = Rig()
    rig.timer.broken = True
    with pytest.raises(Unavailable):
        rig.control.start()
    assert rig.events == ["lock", "scheduler.enabled=true", "scheduler.enabled=false", "unlock"]
    assert rig.status == SchedulerStatus(last_error="The scheduler could not be started: no thread", ready=True)
    assert "WARNING The start failed, and scheduler.enabled was reset" in logged(caplog)


def test_only_what_a_start_wrote_is_rolled_back():
    rig = Rig(enabled="true")
    rig.timer.broken = True
    with pytest.raises(Unavailable):
        rig.control.start()
    assert rig.events == ["lock", "unlock"]


def test_a_failed_rollback_is_critical_and_the_status_tells_what_the_file_says(caplog):
    rig = Rig()
    rig.timer.broken, rig.file.saves_left = True, 1
    with pytest.raises(RollbackFailed):
        rig.control.start()
    assert rig.status.last_error == (
        "The scheduler could not be started.\n"
        "In addition, scheduler.enabled could not be reset.\n"
        "Please check the configuration file."
    )
    assert (rig.status.state, rig.status.settings.enabled, rig.lock.held) == (SchedulerState.STOPPED, True, False)
    assert "ERROR The rollback after the failed start failed too: disk full" in logged(caplog)


def test_a_shutdown_keeps_autostart_and_allows_no_further_start():
    rig = Rig().running()
    rig.control.shut_down()
    assert rig.events == ["timer off", "unlock", "awaited"]
    assert (rig.status.state, rig.status.settings.enabled) == (SchedulerState.STOPPED, True)
    for refused in (rig.control.start, rig.control.manual_run().__enter__):
        with pytest.raises(Busy, match=r"^The program is shutting down\.$"):
            refused()


def test_a_shutdown_during_a_batch_unlocks_after_it():
    rig = Rig().running()
    rig.tick(during=rig.control.shut_down)
    assert rig.events == ["timer off", "awaited", "unlock"]
    assert rig.status.state is SchedulerState.STOPPED


def test_a_shutdown_does_not_take_the_lock_from_a_manual_run():
    rig = Rig()
    with rig.control.manual_run():
        rig.control.shut_down()
        assert rig.lock.held
    assert not rig.lock.held
