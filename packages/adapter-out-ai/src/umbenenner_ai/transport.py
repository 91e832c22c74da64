"""What both SDKs are held to: one host, our headers alone, the timeout, and no log of requests."""

import logging
import time
from collections.abc import Iterator
from typing import Any, cast

import httpx2

from umbenenner_application.models.endpoint import Endpoint
from umbenenner_domain.fields import Engine

NO_KEY = "none"  # the SDKs insist on one; it is never sent
# The SDKs add headers from the environment unasked, and those were meant for another host or another account.
_SENT = frozenset({"host", "content-type", "content-length", "anthropic-version", "x-stainless-raw-response"})
_LOGGERS = ("anthropic", "openai", "httpx2", "httpcore2")


class _Punctual(httpx2.SyncByteStream):
    """Some gateways send blanks until the model has answered, and each would start the client's timeout anew."""

    def __init__(self, response: httpx2.Response) -> None:
        self._stream = cast(httpx2.SyncByteStream, response.stream)
        self._deadline: float = response.request.extensions["deadline"]

    def __iter__(self) -> Iterator[bytes]:
        for chunk in self._stream:
            if chunk.isspace() and time.monotonic() > self._deadline:
                raise httpx2.ReadTimeout("Only blanks have come")
            yield chunk

    def close(self) -> None:
        self._stream.close()


def http_options(endpoint: Endpoint) -> dict[str, Any]:
    """For an SDK's HTTP client. A proxy is used only with HTTPS, where it sees neither key nor document."""
    own = {"Accept": "application/json", "User-Agent": "pdf-umbenenner"}
    if endpoint.key and endpoint.api_version and endpoint.engine is Engine.OPENAI:
        own["api-key"] = endpoint.key  # Azure's versioned API takes a bearer for an Entra token
    elif endpoint.key:
        own["Authorization"] = f"Bearer {endpoint.key}"
    if endpoint.workspace:
        own["anthropic-workspace-id"] = endpoint.workspace

    def prepare(request: httpx2.Request) -> None:
        for name in [name for name in request.headers if name.lower() not in _SENT]:
            del request.headers[name]
        request.headers.update(own)
        request.extensions["deadline"] = time.monotonic() + endpoint.timeout

    def keep_time(response: httpx2.Response) -> None:
        response.stream = _Punctual(response)

    secure = endpoint.url.lower().startswith("https:")
    hooks = {"request": [prepare], "response": [keep_time]}
    return {"follow_redirects": False, "trust_env": secure, "event_hooks": hooks}


def client_options(endpoint: Endpoint) -> dict[str, Any]:
    """For an SDK's client. It also takes back the debug log that an SDK's variable may have turned on."""
    for name in _LOGGERS:
        logging.getLogger(name).setLevel(logging.WARNING)
    return {
        "api_key": endpoint.key or NO_KEY,
        "base_url": endpoint.url,
        "default_query": {"api-version": endpoint.api_version} if endpoint.api_version else None,
        "timeout": endpoint.timeout,
        "max_retries": 0,
    }
