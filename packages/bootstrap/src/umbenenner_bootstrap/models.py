"""Wires the model use cases. An SDK or the price list takes about a second to load, so each waits for its first use."""

import os
import threading
from collections.abc import Callable
from decimal import Decimal
from functools import cache, partial
from typing import TypeVar

from umbenenner_application.clock import Clock
from umbenenner_application.models.connection import Catalogue, probe
from umbenenner_application.models.endpoint import Endpoint, endpoint_of
from umbenenner_application.models.estimate import EstimateUseCase, Surveyor
from umbenenner_application.models.ports import PriceListPort, ProviderPort, SenderNames
from umbenenner_application.models.records import Tokens
from umbenenner_application.models.use_cases import ModelCatalogue, ModelUseCases
from umbenenner_application.settings.keys import Settings
from umbenenner_db.database import Database
from umbenenner_db.model_store import SqlModelStore
from umbenenner_domain.fields import Engine
from umbenenner_files.pause_file import PauseFile

T = TypeVar("T")


def wire_models(
    settings: Settings, clock: Clock, database: Database, sender_names: SenderNames, survey: Surveyor
) -> ModelUseCases:
    """Raises `UsageError` for a missing key."""
    store, client, namer = SqlModelStore(database), None, None
    if endpoint := endpoint_of(settings, os.environ):
        from umbenenner_application.models.client import ModelClient
        from umbenenner_application.models.namer import ProviderNamer

        loading = threading.Lock()
        provider = _once(partial(_connect, endpoint), loading)
        prices = _LatePrices(_once(partial(_price_list, endpoint), loading))
        client = ModelClient(settings, endpoint, provider, prices, store, clock)
        namer = ProviderNamer(client, sender_names, PauseFile(database.file.with_name("provider-pause.json")))
    return ModelUseCases(
        namer=namer,
        probe=partial(probe, client),
        usage=store.usage,
        requests_for=store.requests_for,
        estimate=EstimateUseCase(client, survey, sender_names, settings.ai_budget_monthly).execute,
        list_models=partial(model_catalogue().list_models, settings),
    )


def model_catalogue() -> ModelCatalogue:
    return Catalogue(_connect, _price_list, os.environ)


def _connect(endpoint: Endpoint) -> ProviderPort:
    if endpoint.engine is Engine.ANTHROPIC:
        from umbenenner_ai.anthropic_provider import AnthropicProvider

        return AnthropicProvider(endpoint)
    from umbenenner_ai.openai_provider import OpenAiProvider

    return OpenAiProvider(endpoint)


def _price_list(endpoint: Endpoint) -> PriceListPort:
    from umbenenner_ai.prices import ListPrices

    return ListPrices(endpoint.url)


class _LatePrices:
    def __init__(self, prices: Callable[[], PriceListPort]) -> None:
        self._prices = prices

    def dollars(self, model: str, tokens: Tokens) -> Decimal | None:
        return self._prices().dollars(model, tokens)


def _once(load: Callable[[], T], lock: threading.Lock) -> Callable[[], T]:
    """The lock keeps two threads from importing the libraries that these share."""
    remembered = cache(load)

    def loaded() -> T:
        with lock:
            return remembered()

    return loaded
