"""Sends one run's requests at the pace that the provider bears and the budget allows.

One thread makes every decision, and the others only post to it, so nothing here needs a lock.
"""

import logging
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any

from umbenenner_application.errors import DocumentFault, Unavailable
from umbenenner_application.models import troubles
from umbenenner_application.models.blame import Question, Suspect, is_mishap, is_refusal
from umbenenner_application.models.client import ModelClient, Result
from umbenenner_application.models.health import ProviderHealth
from umbenenner_application.models.pace import Pace, Ticket
from umbenenner_application.models.ports import ProviderFault, Trouble
from umbenenner_domain.model.prompt import Prompt

log = logging.getLogger(__name__)

Spawn = Callable[[Callable[[], None]], None]


def in_background(work: Callable[[], None]) -> None:
    """On a daemon thread, since an executor's threads would hold up the exit until their answers came."""
    threading.Thread(target=work, name="model", daemon=True).start()


@dataclass(frozen=True, slots=True)
class _Flight:
    """A request under way. Without a `question` it is the sample letter's, and speaks for `suspects`."""

    ticket: Ticket
    reserved: Decimal
    question: Question | None
    suspects: tuple[Suspect, ...]


class Dispatcher:
    """Once `problem` is set, nothing more is sent and every further question fails with it."""

    def __init__(self, client: ModelClient, health: ProviderHealth, problem: Exception | None, spawn: Spawn) -> None:
        settings = client.settings
        self._client, self._health, self._problem, self._spawn = client, health, problem, spawn
        self._clock = client.clock
        self._pace = Pace(settings.ai_concurrency, health.limit, settings.ai_timeout_seconds)
        self._budget = client.budget()
        self._posted: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._waiting: deque[Question] = deque()
        self._suspects: list[Suspect] = []
        self._sampling = self._closed = False

    def ask(self, sha256: str, prompt: Prompt) -> Future[Any]:
        question = Question(sha256, prompt, Future())
        self._posted.put(partial(self._waiting.append, question))
        return question.answer

    def close(self) -> None:
        """An answer that is in flight is still stored when it comes."""
        self._closed = True
        self._posted.put(lambda: None)

    def run(self) -> None:
        while not self._closed:
            delay = self.step()
            if delay and not self._pace.in_flight:
                self._clock.sleep(delay)
            else:
                with suppress(Empty):
                    self._posted.get(timeout=delay)()

    def step(self) -> float | None:
        """Do what can be done now. Returns the seconds until more can, or None where that takes news."""
        while not self._posted.empty():
            self._posted.get()()
        try:
            return self._send()
        except Exception as error:  # nobody would see it on this thread, and the run would wait for ever
            self._stop(error)
            return None
        finally:
            if self._problem:
                for question in (*self._waiting, *(suspect.question for suspect in self._suspects)):
                    question.answer.set_exception(self._problem)
                self._waiting.clear()
                self._suspects.clear()

    def _send(self) -> float | None:
        """While there are suspects, only the sample letter goes out."""
        while (self._waiting or self._suspects) and not (self._problem or self._sampling):
            question = None if self._suspects else self._waiting[0]
            prompt = question.prompt if question else self._sample()
            most = self._client.most_cost(prompt)
            if (delay := self._pace.delay(self._now())) != 0 or self._closed:
                return delay
            reserved = self._budget.reserve(most)
            if reserved is None:
                if self._pace.in_flight:  # they will cost less than is set aside for them
                    return None
                raise self._budget.used_up()
            flight = _Flight(self._pace.start(self._now()), reserved, question, tuple(self._suspects))
            self._spawn(partial(self._request, flight, prompt))
            if question:
                self._waiting.popleft()
            else:
                self._suspects, self._sampling = [], True
        return None

    def _sample(self) -> Prompt:
        """After a timeout it is as long as the document, since a slow server still manages a short letter."""
        slow = [each.question.prompt for each in self._suspects if each.fault.trouble is Trouble.TIMEOUT]
        return self._client.sample_of(min((len(prompt.user) for prompt in slow), default=0))

    def _request(self, flight: _Flight, prompt: Prompt) -> None:
        """This alone runs on a thread of its own."""
        try:
            result = self._client.request(flight.question.sha256 if flight.question else "", prompt)
        except Exception as error:
            self._posted.put(partial(self._failed, flight, error))
        else:
            self._posted.put(partial(self._replied, flight, result))

    def _replied(self, flight: _Flight, result: Result) -> None:
        self._budget.settle(flight.reserved, result.cost)
        self._pace.answered(flight.ticket, self._now())
        self._health.limit = self._pace.limit
        if not self._problem:
            self._health.recover()
        if flight.question is None:
            self._sampling = False
            self._blame(flight.suspects)
        elif isinstance(result.answer, DocumentFault):
            flight.question.answer.set_exception(result.answer)
        else:
            flight.question.answer.set_result(result.answer)

    def _blame(self, suspects: tuple[Suspect, ...]) -> None:
        for suspect in suspects:
            if suspect.has_chances():
                self._waiting.append(suspect.question)
            else:
                fault = troubles.of_the_document(suspect.fault, self._client.endpoint, suspect.question.prompt)
                suspect.question.answer.set_exception(fault)

    def _failed(self, flight: _Flight, error: Exception) -> None:
        question, fault = flight.question, error if isinstance(error, ProviderFault) else None
        self._budget.settle(flight.reserved, fault.cost if fault else None)
        if fault is None:
            self._stop(error)
        elif question and is_refusal(fault):
            self._pace.refused()
        else:
            cause = troubles.unavailable(fault, self._client.endpoint, quote=question is None)
            log.debug("%s", cause)
            if not self._pace.failed(flight.ticket, fault, self._now()):
                self._stop(cause, fault.retry_after)
        if question is None:
            self._suspects, self._sampling = [*flight.suspects, *self._suspects], False
        elif fault and self._is_suspect(question, fault):
            self._suspects.append(Suspect(question, fault))
        else:
            self._waiting.append(question)  # last, so that a document which the server chokes on holds up no other

    def _is_suspect(self, question: Question, fault: ProviderFault) -> bool:
        """One mishap is simply tried again, unless the next failure could end the run."""
        if not is_mishap(fault):
            return is_refusal(fault)
        question.mishaps += 1
        return question.mishaps > 1 or self._pace.strikes > 1

    def _stop(self, problem: Exception, retry_after: float | None = None) -> None:
        if self._problem is None:
            self._problem = problem
            if isinstance(problem, Unavailable):
                self._health.fail(problem, self._clock.now(), retry_after)

    def _now(self) -> float:
        return self._clock.now().timestamp()
