"""The trigger, `watch` and `status`."""

import logging
import threading
from dataclasses import replace
from pathlib import Path

import pytest
from scheduling_fakes import NOON, FakeClock, ManualTimer, MemoryLock, at, logged, summary

from umbenenner_application.errors import Busy, Unavailable, UsageError
from umbenenner_application.history.records import Document, Source, Status
from umbenenner_application.runs.contract import RunRequest
from umbenenner_application.scheduling.ports import SchedulerConfig, WatchedFolder
from umbenenner_application.scheduling.pulse import Health, Pulse, Watcher, WatchReport
from umbenenner_application.scheduling.trigger import Failed, SkippedBusy, Started, run_trigger
from umbenenner_application.scheduling.watching import WatchParts, WatchUseCase
from umbenenner_application.settings.keys import Settings

IN, OUT = Path("/nas/in"), Path("/nas/out")
PULSE = Pulse(IN, OUT, 5, NOON, NOON)
GONE = Unavailable("The source is gone.")


def document(name, status):
    return Document(1, Source(1, OUT, IN, IN / name, 1, 1, NOON, NOON), status, NOON)


class ScriptedRuns:
    """Each step is an exception, a summary, or the documents of a run, each of which takes `pace` seconds."""

    def __init__(self, clock, *steps, pace=0):
        self.steps, self.calls, self._clock, self._pace = list(steps), [], clock, pace

    def execute(self, request, observer, cancel):
        self.calls.append((request, observer, cancel))
        step = self.steps.pop(0)
        if isinstance(step, Exception):
            raise step
        if not isinstance(step, list):
            return step
        result = summary()
        observer.begin(len(step))
        for each in step:
            self._clock.sleep(self._pace)
            observer.advance((each,) if each else ())
            result.counts.update([each.status] if each else [])
        return result


class Server:
    """Is each part of a watcher. While the watcher waits, it ticks through the script and then shuts down."""

    def __init__(self, *steps, pace=0):
        self.events, self.heard, self.pulses, self.known, self.stops = [], [], [], [], []
        self.counts = {Status.WAITING: 1, Status.REVIEW: 2, Status.FAILED: 0}
        self.clock, self.timer, self.folder_lock = FakeClock(), ManualTimer(self.events), MemoryLock(self.events)
        self.runs = ScriptedRuns(self.clock, *steps, pace=pace)
        self.closed = self.disk_full = False
        settings = Settings(source_folder=Path("in"), target_folder=Path("out"))
        self.watching = WatchUseCase(
            WatchParts(
                settings,
                self.runs,
                self.counts.__getitem__,
                lambda: 0,
                self,
                self.clock,
                lambda path: Path("/nas") / path,
                self.timer,
                self,
                self.stops.append,
                lambda closing: None,
            )
        )

    def watch(self):
        self.watching.run(RunRequest(move=True), 5, self)
        return self

    def is_set(self):
        return self.closed

    def set(self):
        self.closed = True

    def wait(self, seconds):
        assert 0 < seconds < 1
        if self.runs.steps and not self.closed:
            before = len(self.runs.calls)
            self.timer.tick()
            assert len(self.runs.calls) == before + 1
            self.clock.sleep(5)
            return False
        self.stops[0]()
        return True

    def lock(self, source, target):
        assert (source, target) == (IN, OUT)
        return self.folder_lock

    def write(self, pulse):
        if self.disk_full:
            raise Unavailable("disk full")
        self.pulses.append(pulse)

    def watchers(self):
        return self.known

    def started(self, source, target):
        self.heard.append((source, target))

    def document(self, document):
        self.heard.append(f"{document.source.path.name} {document.status}")

    def worked(self, summary):
        self.heard.append(summary)

    def trouble(self, message):
        self.heard.append(message)


@pytest.mark.parametrize(
    ("step", "result"),
    [
        (summary(filed=1), Started(NOON, summary(filed=1))),
        (Busy("busy"), SkippedBusy()),
        (GONE, Failed("The source is gone.", "Unavailable")),
        (UsageError("No folders."), Failed("No folders.", "UsageError", wrong_usage=True)),
        (replace(summary(filed=3), problem=GONE), Failed("The source is gone.", "Unavailable", summary(filed=3))),
        (KeyError("document text"), Failed("Unexpected error (KeyError). The log has the details.", "KeyError")),
    ],
)
def test_a_trigger_is_one_unattended_run_that_ends_in_one_of_three_results(step, result):
    clock, cancel, observer = FakeClock(), threading.Event(), object()
    runs = ScriptedRuns(clock, step)
    assert run_trigger(runs, RunRequest(move=True), clock, cancel, observer)() == result
    assert runs.calls == [(RunRequest(move=True, unattended=True), observer, cancel)]


def test_a_watcher_runs_at_its_own_interval_until_the_shutdown():
    server = Server([document("a.pdf", Status.FILED), None], []).watch()
    assert server.timer.config == SchedulerConfig(5, (WatchedFolder(IN, False),))
    assert server.events == ["lock", "timer on", "timer off", "unlock", "awaited"]
    assert {(request, cancel) for request, _, cancel in server.runs.calls} == {
        (RunRequest(move=True, unattended=True), server)
    }
    assert server.heard == [(IN, OUT), "a.pdf filed", summary(filed=1)]
    assert server.pulses == [
        PULSE,
        replace(PULSE, last_run_at=NOON, last_work_at=NOON),
        replace(PULSE, seen_at=at(5), last_run_at=at(5), last_work_at=NOON),
    ]


def test_a_lasting_state_is_logged_and_told_once(caplog):
    caplog.set_level(logging.WARNING, "umbenenner_application")
    caplog.set_level(logging.INFO, "umbenenner_application.scheduling.tick_log")
    filed = [document("a.pdf", Status.FILED)]
    server = Server(GONE, GONE, Busy("busy"), GONE, [], [], filed, filed, [], []).watch()
    assert logged(caplog) == [
        "WARNING Tick failed: The source is gone.",
        "INFO Run finished: no new documents",
        "INFO Run finished: 1 filed",
        "INFO Run finished: 1 filed",
        "INFO Run finished: no new documents",
    ]
    assert server.heard[1:] == ["The source is gone.", None, *["a.pdf filed", summary(filed=1)] * 2]
    assert server.pulses[4].last_error == "The source is gone."
    assert server.pulses[5].last_error is None


def test_a_file_that_keeps_waiting_is_told_once_but_a_later_one_of_its_name_again():
    waiting, filed = [document("a.pdf", Status.WAITING)], [document("a.pdf", Status.FILED)]
    server = Server(waiting, waiting, waiting, filed, waiting).watch()
    assert server.heard[1:] == ["a.pdf waiting", "a.pdf filed", summary(filed=1), "a.pdf waiting"]


def test_a_long_run_gives_signs_of_life():
    server = Server([None] * 5, pace=5).watch()
    assert [pulse.seen_at for pulse in server.pulses] == [NOON, at(10), at(20), at(25)]


def test_filing_goes_on_where_no_pulse_can_be_written():
    server = Server([document("a.pdf", Status.FILED)])
    server.disk_full = True
    assert server.watch().heard[1:] == ["a.pdf filed", summary(filed=1)]


def test_settings_that_cannot_work_end_the_watcher_at_its_first_tick_and_only_then():
    server = Server(UsageError("Use move."), [])
    with pytest.raises(UsageError, match=r"^Use move\.$"):
        server.watch()
    assert (server.heard, server.runs.steps) == ([(IN, OUT)], [[]])
    assert Server([], UsageError("Use move."), []).watch().heard[1:] == ["Use move.", None]


def test_a_second_watcher_of_the_same_folders_is_refused():
    server = Server([])
    server.folder_lock.held_elsewhere = True
    with pytest.raises(Busy):
        server.watch()
    assert server.pulses == []


def test_a_signal_during_start_up_is_a_normal_end():
    server = Server([])
    server.set()
    assert "timer on" not in server.watch().events


@pytest.mark.parametrize(
    ("watchers", "failed", "silence", "health"),
    [
        ([], 1, 0, Health.STOPPED),
        ([Watcher(PULSE, False)], 0, 0, Health.STOPPED),
        ([Watcher(PULSE, True)], 0, 905, Health.OK),
        ([Watcher(PULSE, True)], 1, 906, Health.STALLED),
        ([Watcher(PULSE, True)], 1, 0, Health.DOCUMENTS_FAILED),
        ([Watcher(replace(PULSE, last_error="gone"), True)], 1, 0, Health.UNAVAILABLE),
    ],
)
def test_the_status_names_the_worst_that_is_the_case(watchers, failed, silence, health):
    server = Server()
    server.known, server.counts[Status.FAILED] = watchers, failed
    server.clock.sleep(silence)
    assert server.watching.report(RunRequest()) == WatchReport(health, tuple(watchers), server.counts)


def test_the_status_shows_the_living_watchers_or_the_one_asked_for_or_the_last_seen():
    server = Server()
    old = Watcher(replace(PULSE, source=Path("/nas/old"), seen_at=at(-60), last_error="gone"), False)
    server.known = [old, Watcher(PULSE, True)]
    assert server.watching.report(RunRequest()) == WatchReport(Health.OK, (Watcher(PULSE, True),), server.counts)
    asked = server.watching.report(RunRequest(Path("old"), Path("out")))
    assert asked == WatchReport(Health.STOPPED, (old,), server.counts)
    server.known = [old, Watcher(PULSE, False)]
    assert server.watching.report(RunRequest()).watchers == (Watcher(PULSE, False),)
