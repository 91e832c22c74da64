"""Wires the model use cases."""

from typing import NoReturn

from umbenenner_application.errors import UsageError
from umbenenner_application.language import _
from umbenenner_application.models.use_cases import ModelCatalogue, ModelUseCases
from umbenenner_application.workbench import Workbench
from umbenenner_db.database import Database
from umbenenner_db.model_store import SqlModelStore


def wire_models(bench: Workbench, database: Database) -> ModelUseCases:
    if bench.settings.ai_provider != "offline":
        _not_yet()
    store = SqlModelStore(database)
    offline = _("Offline: no document leaves this computer.")
    return ModelUseCases(None, lambda: offline, store.usage, store.requests_for, _not_yet, list)


class _Catalogue:
    def list_models(self, settings: object) -> list[str]:
        _not_yet()

    def test_connection(self, settings: object) -> str:
        _not_yet()


def model_catalogue() -> ModelCatalogue:
    return _Catalogue()


def _not_yet(*_arguments: object) -> NoReturn:
    raise UsageError("The providers are not wired yet.")
