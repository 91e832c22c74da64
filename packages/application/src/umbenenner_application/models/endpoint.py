"""Where requests go, and with which key."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import urlsplit

from umbenenner_application.errors import UsageError
from umbenenner_application.language import _
from umbenenner_application.settings.keys import Settings
from umbenenner_domain.fields import Engine


class _Provider(NamedTuple):
    host: str
    key_variable: str
    model: str


_PROVIDERS = {
    Engine.ANTHROPIC: _Provider("api.anthropic.com", "ANTHROPIC_API_KEY", "claude-haiku-5-5"),
    Engine.OPENAI: _Provider("api.openai.com", "OPENAI_API_KEY", "gpt-6-luna"),
}
# Manuals give addresses with and without these endings, and each SDK adds its own.
_ADDED_BY_THE_SDK = {
    Engine.ANTHROPIC: re.compile(r"/v1(/messages)?$"),
    Engine.OPENAI: re.compile(r"/chat/completions$"),
}
_KEY = re.compile(r"[!-~]+")


@dataclass(frozen=True, slots=True)
class Endpoint:
    """`official` says that `url` is the provider's own. Only another server may do without a key."""

    engine: Engine
    url: str
    model: str
    official: bool
    timeout: int
    key: str | None = field(repr=False)

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc


def endpoint_of(settings: Settings, environment: Mapping[str, str]) -> Endpoint | None:
    """None for offline. Raises `UsageError` for a key that is missing or cannot be one."""
    engine = Engine(settings.ai_provider)
    provider = _PROVIDERS.get(engine)
    if provider is None:
        return None
    url = _ADDED_BY_THE_SDK[engine].sub("", settings.ai_base_url or f"https://{provider.host}")
    parts = urlsplit(url)
    if engine is Engine.OPENAI and not parts.path:
        url += "/v1"
    official = (parts.scheme, parts.hostname, parts.port or 443) == ("https", provider.host, 443)
    key = settings.ai_api_key or (environment.get(provider.key_variable, "").strip() if official else None) or None
    if official and key is None:
        text = _("{0} needs an API key. Set ai.api.key, or the environment variable {1}.")
        raise UsageError(text.format(provider.host, provider.key_variable))
    if key and not _KEY.fullmatch(key):
        raise UsageError(_("The API key holds a space or a special character. Copy it again."))
    return Endpoint(engine, url, settings.ai_model or provider.model, official, settings.ai_timeout_seconds, key)
