"""What the application needs from providers, price lists and the database. Safe to call from any thread."""

import datetime as dt
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from typing import Protocol, TypeVar

from umbenenner_application.models.records import ModelRequest, Outcome, Tokens, Usage
from umbenenner_domain.model.prompt import Prompt

T = TypeVar("T")

MOST_OUTPUT_TOKENS = 3000  # the answer takes about 50, but a model's thinking counts too

SenderNames = Callable[[], Iterable[str]]  # of all senders in the history


@dataclass(frozen=True, slots=True)
class Reply:
    """`outcome` is by the stop reason alone. `model` is the name that the server gave, if any."""

    text: str
    tokens: Tokens
    outcome: Outcome = Outcome.ANSWERED
    model: str | None = None

    def answer(self, found_in: Callable[[str], T | None]) -> tuple[T | None, Outcome]:
        if self.outcome is not Outcome.ANSWERED:
            return None, self.outcome
        answer = found_in(self.text)
        return answer, Outcome.ANSWERED if answer else Outcome.UNUSABLE


class Trouble(Enum):
    KEY = auto()
    WORKSPACE = auto()
    CREDIT = auto()
    NOT_FOUND = auto()
    REDIRECT = auto()
    REJECTED = auto()  # this request, or every request
    FORBIDDEN = auto()  # the same: a gateway has flagged the document, or the key lacks a right
    BUSY = auto()
    TIMEOUT = auto()
    UNREACHABLE = auto()
    OUTAGE = auto()
    NOT_AN_API = auto()


@dataclass(eq=False)
class ProviderFault(Exception):
    """`retry_after` is in seconds. `detail` is in the server's words: it holds no key, but may quote the request.

    A request `may_be_charged` if it arrived and its answer did not. `cost` is what was then booked for it.
    """

    trouble: Trouble
    status: int | None = None
    retry_after: float | None = None
    detail: str = ""
    may_be_charged: bool = False
    cost: Decimal | None = None

    def __repr__(self) -> str:
        return f"ProviderFault({self.trouble.name}, {self.status})"

    __str__ = __repr__


class ProviderPort(Protocol):
    """Neither method tries again. Both raise `ProviderFault`."""

    def ask(self, prompt: Prompt) -> Reply: ...

    def models(self) -> list[str]: ...


@dataclass(frozen=True, slots=True)
class Pause:
    """`settings` is a fingerprint. `backoff` is in seconds, and doubles with each run that fails."""

    settings: str
    cause: str
    until: dt.datetime
    backoff: float


class PauseStorePort(Protocol):
    """Keeps the last pause for every process. It raises nothing."""

    def load(self) -> Pause | None: ...

    def save(self, pause: Pause) -> None: ...

    def clear(self) -> None: ...


class PriceListPort(Protocol):
    def dollars(self, model: str, tokens: Tokens) -> Decimal | None:
        """None for a model that the list does not know."""


class ModelStorePort(Protocol):
    def add(self, request: ModelRequest, question: str, answer: str | None) -> None:
        """On the disk when it returns. `question` is a fingerprint of what was asked."""

    def answer(self, sha256: str, question: str) -> str | None:
        """The latest stored answer."""

    def spent(self, month: str) -> Decimal: ...

    def usage(self) -> list[Usage]:
        """The newest month first."""

    def requests_for(self, sha256: str) -> list[ModelRequest]: ...
