"""One request: asked, priced, and stored before its answer is used."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal

from umbenenner_application.clock import Clock
from umbenenner_application.errors import DocumentFault
from umbenenner_application.models import troubles
from umbenenner_application.models.budget import Budget
from umbenenner_application.models.endpoint import Endpoint
from umbenenner_application.models.ports import (
    ModelStorePort,
    PriceListPort,
    ProviderFault,
    ProviderPort,
    Reply,
)
from umbenenner_application.models.records import ModelRequest, Outcome, Tokens
from umbenenner_application.models.sample import sample_prompt
from umbenenner_application.models.tariff import Tariff, most_tokens
from umbenenner_application.reading.ports import Examination
from umbenenner_application.settings.keys import Settings
from umbenenner_domain.model.answer import Answer, answer_in
from umbenenner_domain.model.checking import is_worth_asking
from umbenenner_domain.model.cut_question import CUT_SCHEMA, Opinion, opinion_in
from umbenenner_domain.model.excerpt import excerpt_of
from umbenenner_domain.model.prompt import SAMPLE_LETTER, KnownSenders, Prompt, prompt_for


@dataclass(frozen=True, slots=True)
class Result:
    """The provider is at work, whether or not this document got an answer."""

    answer: Answer | Opinion | DocumentFault
    cost: Decimal | None = None


class ModelClient:
    """Safe to call from any thread. `connect` gives the same provider each time, and is slow the first time."""

    def __init__(
        self,
        settings: Settings,
        endpoint: Endpoint,
        connect: Callable[[], ProviderPort],
        prices: PriceListPort,
        store: ModelStorePort,
        clock: Clock,
    ) -> None:
        self.settings, self.endpoint, self.store, self.clock = settings, endpoint, store, clock
        self.tariff = Tariff(settings, prices)
        self._connect, self._prices = connect, prices
        self.sample = sample_prompt(settings)
        # Known senders are left out, since they change between a preview and its run.
        asked = (endpoint.url, endpoint.model, self.sample.system, settings.ocr)
        self._question = hashlib.sha256(ascii(asked).encode()).hexdigest()

    def for_owner(self, names: tuple[str, ...]) -> "ModelClient":
        """An inbox may have its own, and the model is told them."""
        if names == self.settings.owner_names:
            return self
        settings = replace(self.settings, owner_names=names)
        return ModelClient(settings, self.endpoint, self._connect, self._prices, self.store, self.clock)

    def warm_up(self) -> None:
        self._connect()
        self.most_cost(self.sample)

    def budget(self) -> Budget:
        return Budget(self.settings.ai_budget_monthly, self.store, self.clock)

    def wants(self, examination: Examination) -> bool:
        only_if_unsure = self.settings.ai_mode == "when-unsure"
        wishes = bool(self.settings.ai_instructions or self.settings.ai_title_language)
        return is_worth_asking(examination.reading, examination.naming, only_if_unsure, wishes)

    def stored(self, sha256: str) -> Answer | None:
        return answer_in(self.store.answer(sha256, self._question) or "")

    def stored_opinion(self, sha256: str) -> Opinion | None:
        return opinion_in(self.store.answer(sha256, self._question) or "")

    def prompt(self, examination: Examination, known: KnownSenders) -> Prompt:
        reading = examination.reading
        return prompt_for(self.sample.system, excerpt_of(reading, examination.naming), known.likely_in(reading))

    def sample_of(self, length: int) -> Prompt:
        """The sample letter, repeated to about so many characters."""
        return prompt_for(self.sample.system, "\n".join([SAMPLE_LETTER] * max(length // len(SAMPLE_LETTER), 1)))

    def most_cost(self, prompt: Prompt) -> Decimal | None:
        """Raises `Unavailable` where nothing may be sent without a price."""
        return self.tariff.most_cost(self.endpoint, prompt)

    def request(self, sha256: str, prompt: Prompt) -> Result:
        """Raises `ProviderFault`. What the provider may charge for without saying how much is booked at its most."""
        try:
            reply = self._connect().ask(prompt)
        except ProviderFault as fault:
            if fault.may_be_charged:
                fault.cost = self.most_cost(prompt)
                self._book(sha256, self.endpoint.model, Tokens(), fault.cost, Outcome.UNANSWERED)
            raise
        answer, outcome = reply.answer(opinion_in) if prompt.schema is CUT_SCHEMA else reply.answer(answer_in)
        model = self._model_of(reply)
        tokens = reply.tokens if _is_complete(reply) else most_tokens(prompt)
        cost = self.tariff.cost(model, tokens)
        if cost is None and self.endpoint.paid:  # it has answered under a name that has no price
            cost = self.tariff.cost(self.endpoint.model, tokens)
        self._book(sha256, model, reply.tokens, cost, outcome, answer)
        return Result(answer or troubles.without_answer(outcome), cost)

    def _book(
        self,
        sha256: str,
        model: str,
        tokens: Tokens,
        cost: Decimal | None,
        outcome: Outcome,
        answer: Answer | Opinion | None = None,
    ) -> None:
        request = ModelRequest(sha256, self.clock.now(), self.endpoint.engine, model, tokens, cost, outcome)
        self.store.add(request, self._question, answer.as_json() if answer else None)

    def _model_of(self, reply: Reply) -> str:
        """A server with one model takes any name, and must not be booked as the provider's default."""
        chosen = self.endpoint.official or self.settings.ai_model
        return self.endpoint.model if chosen else reply.model or self.endpoint.model


def _is_complete(reply: Reply) -> bool:
    """Some servers count no tokens, or only those of one side."""
    return sum(reply.tokens) > reply.tokens.output and bool(reply.tokens.output or not reply.text)
