"""What the application needs from providers, price lists and the database. Safe to call from any thread."""

from decimal import Decimal
from typing import Protocol

from umbenenner_application.models.records import ModelRequest, Usage


class ModelStorePort(Protocol):
    def add(self, request: ModelRequest, question: str, answer: str | None) -> None:
        """On the disk when it returns. `question` is a fingerprint of what was asked."""

    def answer(self, sha256: str, question: str) -> str | None:
        """The latest stored answer."""

    def spent(self, month: str) -> Decimal: ...

    def usage(self) -> list[Usage]: ...

    def requests_for(self, sha256: str) -> list[ModelRequest]: ...
