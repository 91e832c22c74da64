"""A queue of documents, and the workers that it needs for now. Each worker has a thread here that feeds it."""

import atexit
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from umbenenner_application.errors import Unavailable
from umbenenner_application.language import _
from umbenenner_files.reading import faults
from umbenenner_files.reading.processes.child import Broken
from umbenenner_files.reading.processes.findings import Findings, merge
from umbenenner_files.reading.processes.limits import Limits, workers_here
from umbenenner_files.reading.processes.worker import Gone, Worker

# While documents are quick, a worker holds a few in advance, so that it never waits for us.
_IN_ADVANCE, _QUICK_SECONDS, _SMALL_BYTES = 3, 0.1, 4 * 1024 * 1024
_CLOSE_SECONDS = 2


@dataclass(eq=False)
class _Job:
    """Its future stays pending until it is settled, so it can be cancelled at any time."""

    task_name: str
    content: bytes
    arguments: tuple[object, ...]
    may_wait: bool  # in a worker, behind others
    future: Future[Any] = field(default_factory=Future)
    crashed_before: bool = False

    def settle(self, answer: object) -> None:
        if not self.future.set_running_or_notify_cancel():
            return
        if isinstance(answer, Broken):
            message = _("The PDF reader could not be started ({cause}). Reinstalling the program may help.")
            self.future.set_exception(Unavailable(message.format(cause=answer.cause)))
        elif isinstance(answer, Exception):
            self.future.set_exception(answer)
        else:
            self.future.set_result(answer)

    def cancel(self) -> None:
        self.future.cancel()
        self.future.set_running_or_notify_cancel()  # only this wakes `concurrent.futures.wait`


@dataclass(eq=False)
class _Seat:
    """A place for one worker. Whoever takes a job out of `jobs` or the queue settles it, outside the lock."""

    unheard: Findings
    jobs: deque[_Job] = field(default_factory=deque)
    worker: Worker | None = None
    meanwhile: str | None = None


class Pool:
    """Runs `task_name` (`module:function`) on each document. Safe to call from any thread."""

    def __init__(self, task_name: str, limits: Limits) -> None:
        self._task_name = task_name
        self._limits = limits
        self._changed = threading.Condition()
        self._queue: deque[_Job] = deque()
        self._seats: set[_Seat] = set()
        self._threads: list[threading.Thread] = []
        self._findings: Findings = {}
        self._most = 1
        self._closed = False
        # Runs before multiprocessing's own handler, which would wait for workers that ignore its SIGTERM.
        atexit.register(self.close)

    def submit(self, content: bytes, *arguments: object) -> Future[Any]:
        return self._add(_Job(self._task_name, content, arguments, may_wait=True), self._queue.append)

    def follow_up(self, task_name: str, content: bytes, *arguments: object) -> Future[Any]:
        """More work on a document that has been begun. It goes first, so that documents finish one by one."""
        return self._add(_Job(task_name, content, arguments, may_wait=False), self._queue.appendleft)

    def _add(self, job: _Job, enqueue: Callable[[_Job], None]) -> Future[Any]:
        with self._changed:
            if not self._closed:
                enqueue(job)
                self._staff()
                self._changed.notify()
                return job.future
        job.cancel()
        return job.future

    def warm_up(self, documents: int, meanwhile: str | None) -> None:
        """New workers take the steps of the generator `meanwhile` while they wait."""
        with self._changed:
            self._staff(documents, meanwhile)

    def abandon(self) -> None:
        with self._changed:
            jobs = list(self._queue)
            self._queue.clear()
            for seat in [seat for seat in self._seats if seat.jobs or self._closed]:
                jobs += seat.jobs
                seat.jobs.clear()
                self._seats.remove(seat)
                if seat.worker:
                    seat.worker.kill()
            self._changed.notify_all()
        for job in jobs:
            job.cancel()

    def close(self) -> None:
        with self._changed:
            self._closed = True
        self.abandon()
        for thread in self._threads:
            if thread is not threading.current_thread():
                thread.join(_CLOSE_SECONDS)
        atexit.unregister(self.close)

    def _staff(self, expected: int = 0, meanwhile: str | None = None) -> None:
        if not self._seats:
            self._most = self._limits.workers or workers_here()
        documents = max(expected, len(self._queue) + sum(len(seat.jobs) for seat in self._seats))
        while len(self._seats) < min(documents, self._most) and not self._closed:
            seat = _Seat(self._findings.copy(), meanwhile=meanwhile)
            thread = threading.Thread(target=self._occupy, args=(seat,), name="pdf-reader", daemon=True)
            thread.start()
            self._seats.add(seat)
            self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]

    def _occupy(self, seat: _Seat) -> None:
        """A worker's whole life."""
        lost: list[_Job] = []
        answer: object = None
        try:
            # Twice: on Windows, Ctrl+C ends a worker that has not yet got as far as ignoring it.
            if broken := self._start(seat) and self._start(seat):
                lost, answer = self._give_up(seat), broken
            else:
                self._feed(seat)
        except Gone as gone:
            lost, answer = self._blame(seat, final=gone.fault is not None), gone.fault or faults.crashed()
        except Exception as error:  # ours, not the worker's; nobody may be left waiting
            lost, answer = self._blame(seat, final=True), faults.unexpected(type(error).__name__)
        if seat.worker:
            seat.worker.close()
        for job in lost:
            job.settle(answer)

    def _start(self, seat: _Seat) -> Broken | None:
        if seat.worker:
            seat.worker.close()
        with self._changed:
            if seat not in self._seats:
                return None
        try:
            worker = Worker(self._task_name, self._limits, seat.meanwhile)
            with self._changed:
                seat.worker = worker
                if seat not in self._seats:
                    worker.kill()
            greeting = worker.receive()[0]
        except Gone:
            return Broken(_("it ended at once"))
        except Exception as error:
            return Broken(str(error))
        return greeting if isinstance(greeting, Broken) else None

    def _feed(self, seat: _Seat) -> None:
        quick = False
        while seat.worker and (jobs := self._take(seat, quick)) is not None:
            began = time.monotonic()
            for job in jobs:
                seat.worker.send(job.content, (job.task_name, *job.arguments), self._news_for(seat))
            answer, news = seat.worker.receive()
            quick = time.monotonic() - began < _QUICK_SECONDS
            with self._changed:
                for findings in (self._findings, *(other.unheard for other in self._seats - {seat})) if news else ():
                    merge(findings, news)
                if not seat.jobs:
                    return
                job = seat.jobs.popleft()
            job.settle(answer)

    def _news_for(self, seat: _Seat) -> Findings:
        with self._changed:
            news, seat.unheard = seat.unheard, {}
        return news

    def _take(self, seat: _Seat, quick: bool) -> list[_Job] | None:
        """The jobs to send now, waiting while there is nothing to do. None means that the seat is given up."""
        with self._changed:
            if not seat.jobs:
                self._changed.wait_for(lambda: self._any_wanted() or seat not in self._seats, self._limits.idle_seconds)
            if seat not in self._seats or not (seat.jobs or self._queue):
                self._seats.discard(seat)
                return None
            held = len(seat.jobs)
            while self._any_wanted() and (not seat.jobs or (quick and self._may_hold_more(seat))):
                seat.jobs.append(self._queue.popleft())
            return list(seat.jobs)[held:]

    def _any_wanted(self) -> bool:
        while self._queue and self._queue[0].future.cancelled():
            self._queue.popleft().cancel()
        return bool(self._queue)

    def _may_hold_more(self, seat: _Seat) -> bool:
        job, plenty = self._queue[0], len(self._queue) > len(self._seats)
        return plenty and len(seat.jobs) <= _IN_ADVANCE and job.may_wait and len(job.content) < _SMALL_BYTES

    def _blame(self, seat: _Seat, final: bool) -> list[_Job]:
        """Requeue what a dead worker held. It may have been ended from outside, so a first crash is not final."""
        with self._changed:
            lost = []
            if seat.jobs and (final or seat.jobs[0].crashed_before):
                lost.append(seat.jobs.popleft())
            elif seat.jobs:
                seat.jobs[0].crashed_before = True
            self._queue.extendleft(reversed(seat.jobs))
            seat.jobs.clear()
            self._seats.discard(seat)
            self._staff()
            self._changed.notify_all()
            return lost

    def _give_up(self, seat: _Seat) -> list[_Job]:
        """A worker could not start. The queue is lost only if there is no other."""
        with self._changed:
            self._seats.discard(seat)
            self._most = max(len(self._seats), 1)
            if self._seats:
                return []
            lost = list(self._queue)
            self._queue.clear()
            return lost
