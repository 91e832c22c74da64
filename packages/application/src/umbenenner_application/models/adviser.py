"""The `Adviser`: a model's checked answer for each document that needs one."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress

from umbenenner_application.history.ports import SendersPort
from umbenenner_application.models.consultant import Consultant
from umbenenner_application.models.dispatcher import Dispatcher, Spawn, in_background
from umbenenner_application.models.standing import Standing
from umbenenner_application.reading.ports import Examination
from umbenenner_domain.model.answer import Answer
from umbenenner_domain.model.checking import checked
from umbenenner_domain.model.prompt import KnownSenders
from umbenenner_domain.naming.result import Naming
from umbenenner_domain.senders.knowledge import Knowledge


class ModelAdviser:
    def __init__(self, consultant: Consultant, senders: SendersPort, spawn: Spawn = in_background) -> None:
        self._consultant = consultant
        self._senders = senders
        self._spawn = spawn
        self._standing = Standing(consultant.settings.ai_concurrency)

    def begin(self, knowledge: Knowledge, unattended: bool) -> "ModelAdvice":
        """Raises `Unavailable` while the provider is paused and every document needs it, so that none is read."""
        consultant = self._consultant
        pause = self._standing.pause(consultant.clock.now()) if unattended else None
        known = known_senders(self._senders)
        if consultant.settings.ai_mode == "always":
            if pause:
                raise pause
            self._spawn(self._warm_up)
        consultant.begin_run()
        dispatcher = Dispatcher(consultant, self._standing, pause, self._spawn)
        self._spawn(dispatcher.run)
        return ModelAdvice(consultant, dispatcher, knowledge, known)

    def _warm_up(self) -> None:
        """Loads the SDK while the first documents are read."""
        with suppress(Exception):  # the first request meets the same fault, and reports it
            self._consultant.warm_up()


class ModelAdvice:
    def __init__(
        self, consultant: Consultant, dispatcher: Dispatcher, knowledge: Knowledge, known: KnownSenders
    ) -> None:
        self._consultant = consultant
        self._dispatcher = dispatcher
        self._knowledge = knowledge
        self._known = known

    def improve(self, sha256: str, examination: Examination) -> Future[Naming]:
        consultant = self._consultant
        naming: Future[Naming] = Future()
        if not consultant.wants(examination):
            naming.set_result(examination.naming)
        elif stored := consultant.stored(sha256):
            self._settle(naming, examination, lambda: stored)
        else:
            answer = self._dispatcher.ask(sha256, consultant.prompt(examination, self._known))
            answer.add_done_callback(lambda done: self._settle(naming, examination, done.result))
        return naming

    def close(self) -> None:
        self._dispatcher.close()

    def _settle(self, naming: Future[Naming], examination: Examination, answer: Callable[[], Answer]) -> None:
        engine, reading = self._consultant.endpoint.engine, examination.reading
        try:
            known = self._known.likely_in(reading)
            naming.set_result(checked(answer(), engine, reading, examination.naming, self._knowledge, known))
        except Exception as error:  # a callback's exception would vanish
            naming.set_exception(error)


def known_senders(senders: SendersPort) -> KnownSenders:
    return KnownSenders(entry.name for entry in senders.all())
