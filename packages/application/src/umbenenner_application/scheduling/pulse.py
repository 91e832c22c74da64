"""The signs of life that a scheduler leaves, and what `status` makes of them."""

import datetime as dt
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Protocol

from umbenenner_application.clock import Clock
from umbenenner_application.errors import Unavailable
from umbenenner_application.history.records import Status
from umbenenner_application.scheduling.ports import ConfigurationFileLockPort
from umbenenner_application.scheduling.status import SchedulerStatus

_SILENCE = dt.timedelta(minutes=15)  # beyond the interval; a long run gives a sign with each document
_IN_A_RUN = dt.timedelta(seconds=10)


@dataclass(frozen=True, slots=True)
class Pulse:
    """`last_run_at` is the end of the last run that went through, and `last_work_at` of the last with documents."""

    source: Path
    target: Path
    interval_seconds: int
    started_at: dt.datetime
    seen_at: dt.datetime
    last_run_at: dt.datetime | None = None
    last_work_at: dt.datetime | None = None
    last_error: str | None = None


@dataclass(frozen=True, slots=True)
class Watcher:
    pulse: Pulse
    alive: bool


class HeartbeatPort(Protocol):
    """Each pair of folders has one pulse and one lock. A watcher is alive while it holds that lock."""

    def lock(self, source: Path, target: Path) -> ConfigurationFileLockPort: ...

    def write(self, pulse: Pulse) -> None:
        """Raises `Unavailable`."""

    def watchers(self) -> list[Watcher]: ...


class PulseKeeper:
    """One scheduler's pulse, left for each pair of folders that it watches."""

    def __init__(
        self, heartbeat: HeartbeatPort, clock: Clock, pairs: Sequence[tuple[Path, Path]], interval: int
    ) -> None:
        self.pairs = pairs
        self.pulse = Pulse(*pairs[0], interval, clock.now(), clock.now())
        self._heartbeat = heartbeat
        self._clock = clock
        self._held = ExitStack()

    def in_a_run(self) -> None:
        if self._clock.now() - self.pulse.seen_at >= _IN_A_RUN:
            self.beat()

    def after_tick(self, status: SchedulerStatus) -> None:
        work_at = status.last_work.ended_at if status.last_work else None
        self.pulse = replace(
            self.pulse, last_run_at=status.last_run_ended_at, last_work_at=work_at, last_error=status.last_error
        )
        self.beat()

    def beat(self) -> None:
        self.pulse = replace(self.pulse, seen_at=self._clock.now())
        for source, target in self.pairs:
            with suppress(Unavailable):  # filing goes on, and `status` reports the silence
                self._heartbeat.write(replace(self.pulse, source=source, target=target))

    def acquire(self) -> None:
        """The lock of each pair, or of none. Raises `UserError`."""
        with ExitStack() as held:
            for pair in self.pairs:
                lock = self._heartbeat.lock(*pair)
                lock.acquire()
                held.callback(lock.release)
            self._held = held.pop_all()

    def release(self) -> None:
        self._held.close()


class Health(StrEnum):
    """From the worst to the best."""

    STOPPED = "stopped"
    STALLED = "stalled"
    UNAVAILABLE = "unavailable"
    DOCUMENTS_FAILED = "documents_failed"
    OK = "ok"


@dataclass(frozen=True, slots=True)
class WatchReport:
    """`watchers` are those alive or, without any, the one last seen. `open` counts what is not done with.

    `locked` are among its failed, and only want a password.
    """

    health: Health
    watchers: tuple[Watcher, ...]
    open: dict[Status, int]
    locked: int = 0


def watch_report(watchers: Sequence[Watcher], counts: dict[Status, int], locked: int, now: dt.datetime) -> WatchReport:
    latest_first = sorted(watchers, key=lambda watcher: watcher.pulse.seen_at, reverse=True)
    alive = [watcher for watcher in latest_first if watcher.alive]
    health = _health([watcher.pulse for watcher in alive], counts[Status.FAILED], now)
    return WatchReport(health, tuple(alive or latest_first[:1]), counts, locked)


def _health(pulses: list[Pulse], failed: int, now: dt.datetime) -> Health:
    if not pulses:
        return Health.STOPPED
    if any(now - pulse.seen_at > _SILENCE + dt.timedelta(seconds=pulse.interval_seconds) for pulse in pulses):
        return Health.STALLED
    if any(pulse.last_error for pulse in pulses):
        return Health.UNAVAILABLE
    return Health.DOCUMENTS_FAILED if failed else Health.OK
