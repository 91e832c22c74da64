"""The provider's models, and a test of address, key and model that sends nothing but a sample letter."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING

from umbenenner_application.errors import DocumentFault, Unavailable
from umbenenner_application.language import _
from umbenenner_application.models.budget import too_small
from umbenenner_application.models.endpoint import Endpoint, endpoint_of
from umbenenner_application.models.ports import PriceListPort, ProviderFault, ProviderPort
from umbenenner_application.models.sample import sample_prompt
from umbenenner_application.models.tariff import Tariff
from umbenenner_application.models.troubles import unavailable, without_answer
from umbenenner_application.settings.keys import Settings
from umbenenner_domain.model.answer import answer_in

if TYPE_CHECKING:  # it loads half of the naming, which a run without a model leaves to the workers
    from umbenenner_application.models.client import ModelClient

_SNAPSHOT = re.compile(r"[-@](\d{4}-\d\d-\d\d|\d{8}|\d{4})(-preview)?$")
_NOT_FOR_CHAT = re.compile(
    r"embed|rerank|moderation|whisper|transcribe|dall-e|realtime|codex|computer-use|deep-research|babbage|davinci"
    r"|turbo-instruct|\b(tts|audio|image|imagen|sora|veo|lyria|live|aqa|search|bge)\b",
    re.IGNORECASE,
)


class Catalogue:
    """The `ModelCatalogue`."""

    def __init__(
        self,
        connect: Callable[[Endpoint], ProviderPort],
        prices_at: Callable[[Endpoint], PriceListPort],
        environment: Mapping[str, str],
    ) -> None:
        self._connect = connect
        self._prices_at = prices_at
        self._environment = environment

    def list_models(self, settings: Settings) -> list[str]:
        endpoint = endpoint_of(settings, self._environment)
        if endpoint is None:
            return []
        with _explained(endpoint):
            return chat_models(self._connect(endpoint).models())

    def test_connection(self, settings: Settings) -> str:
        endpoint = endpoint_of(settings, self._environment)
        if endpoint is None:
            return probe(None)
        sample, limit = sample_prompt(settings), settings.ai_budget_monthly
        if (Tariff(settings, self._prices_at(endpoint)).most_cost(endpoint, sample) or 0) > limit:
            raise too_small(limit)
        with _explained(endpoint):
            answer, outcome = self._connect(endpoint).ask(sample).answer(answer_in)
        return _verdict(answer or without_answer(outcome), endpoint)


def probe(client: "ModelClient | None") -> str:
    """Like `test_connection`, but within the budget and booked like any request."""
    if client is None:
        return _("Offline: no document leaves this computer.")
    budget, most = client.budget(), client.most_cost(client.sample)
    if budget.reserve(most) is None:
        raise budget.used_up()
    with _explained(client.endpoint):
        verdict = _verdict(client.request("", client.sample).answer, client.endpoint)
    if most is None:
        return verdict + " " + _("Its price is unknown; set ai.price.input and ai.price.output to count its cost.")
    return verdict


def chat_models(names: list[str]) -> list[str]:
    """A dated snapshot stays only where the model has no other name; then the latest does."""
    latest = {_SNAPSHOT.sub("", name): name for name in sorted(names) if not _NOT_FOR_CHAT.search(name)}
    return sorted(plain if plain in names else name for plain, name in latest.items())


def _verdict(answer: object, endpoint: Endpoint) -> str:
    if isinstance(answer, DocumentFault):
        text = _("{0} at {1} could not name a sample letter. {2}")
        raise Unavailable(text.format(endpoint.model, endpoint.host, answer.reason.text(_)))
    return _("{0} at {1} has named a sample letter.").format(endpoint.model, endpoint.host)


@contextmanager
def _explained(endpoint: Endpoint) -> Iterator[None]:
    try:
        yield
    except ProviderFault as fault:
        raise unavailable(fault, endpoint, quote=True) from None
