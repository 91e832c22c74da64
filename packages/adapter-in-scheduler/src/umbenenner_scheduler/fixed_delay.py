"""Keeps time: the first tick at once, and each further one a fixed delay after the last has ended."""

import logging
import threading
from collections.abc import Callable

from umbenenner_application.language import _
from umbenenner_application.scheduling.ports import SchedulerConfig

log = logging.getLogger(__name__)

THREAD_NAME = "pdf-umbenenner-scheduler"
Wait = Callable[[threading.Event, float], object]


class _Timer(threading.Thread):
    def __init__(self, config: SchedulerConfig, tick: Callable[[], None], wait: Wait, after: "_Timer | None") -> None:
        super().__init__(name=THREAD_NAME, daemon=False)
        self.cancelled = False
        self.alarm = threading.Event()
        self._config = config
        self._tick = tick
        self._wait = wait
        self._after = after

    def run(self) -> None:
        if self._after:  # after a quick stop and start, ticks still never overlap
            self._after.join()
            self._after = None
        while True:
            self.alarm.clear()  # before the check, so that a stop in between is not slept through
            if self.cancelled:
                return
            try:
                self._tick()
            except BaseException:
                log.exception(_("Unhandled exception in a scheduler tick. The scheduler goes on."))
            self._wait(self.alarm, self._config.interval_seconds)


class FixedDelayScheduler:
    """`start` and `stop` are idempotent, and not to be called at the same time.

    `wait` returns when the event is set or the seconds have passed.
    """

    def __init__(self, wait: Wait = threading.Event.wait) -> None:
        self._wait = wait
        self._timer: _Timer | None = None

    def start(self, config: SchedulerConfig, tick: Callable[[], None]) -> None:
        if self._timer is None or self._timer.cancelled:
            earlier = self._timer
            self._timer = _Timer(config, tick, self._wait, after=earlier)  # first, so that no wake is lost
            try:
                self._timer.start()
            except RuntimeError:
                self._timer = earlier
                raise

    def wake(self) -> None:
        """Bring the next tick forward. During a tick, one more follows it at once. For any thread."""
        if timer := self._timer:
            timer.alarm.set()

    def stop(self) -> None:
        if timer := self._timer:
            timer.cancelled = True
            timer.alarm.set()

    def await_end(self) -> None:
        if timer := self._timer:
            timer.join()
