"""The `ProviderPort` for chat completions, which OpenAI and every compatible server have."""

from typing import Any

import openai

from umbenenner_ai.dialect import ABOUT_THE_FORMAT, Concession, Dialect, Options
from umbenenner_ai.exchange import at, count_at, exchange, list_at, name_at, text_at, text_of_blocks
from umbenenner_ai.transport import client_options, http_options
from umbenenner_application.models.endpoint import Endpoint
from umbenenner_application.models.ports import MOST_OUTPUT_TOKENS, Reply
from umbenenner_application.models.records import Outcome, Tokens
from umbenenner_domain.model.prompt import BOUNDED_SCHEMA, SCHEMA, Prompt


def _format(schema: object) -> Options:
    wanted = {"name": "document", "strict": True, "schema": schema}
    return {"response_format": {"type": "json_schema", "json_schema": wanted}}


_AT_OPENAI = {"max_completion_tokens": MOST_OUTPUT_TOKENS, **_format(SCHEMA), "store": False}
# Local servers are inventive by default, while OpenAI's own models refuse a temperature.
_ELSEWHERE = {"max_completion_tokens": MOST_OUTPUT_TOKENS, **_format(BOUNDED_SCHEMA), "temperature": 0}
_CONCESSIONS = (
    Concession("max_completion_tokens", "max_completion_tokens", {"max_tokens": MOST_OUTPUT_TOKENS}),
    Concession("temperature", "temperature", {}),
    Concession("maxLength", "response_format", _format(SCHEMA)),
    Concession(ABOUT_THE_FORMAT, "response_format", {"response_format": {"type": "json_object"}}),
    Concession(ABOUT_THE_FORMAT, "response_format", {}),
)
_OUTCOMES = {"length": Outcome.CUT_OFF, "content_filter": Outcome.REFUSED}


class OpenAiProvider:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        http = openai.DefaultHttpxClient(**http_options(endpoint))
        self._client = openai.OpenAI(**client_options(endpoint), http_client=http)
        self._completions = self._client.chat.completions.with_raw_response
        self._dialect = Dialect(_AT_OPENAI if endpoint.official else _ELSEWHERE, _CONCESSIONS)

    def ask(self, prompt: Prompt) -> Reply:
        body = self._dialect.send(lambda options: self._create(prompt, options))
        choice = at(list_at(body, "choices"), 0)
        content = at(choice, "message", "content")
        text = text_of_blocks(content) if isinstance(content, list) else text_at(content)
        outcome = _OUTCOMES.get(text_at(choice, "finish_reason"), Outcome.ANSWERED)
        refused = at(choice, "message", "refusal")
        return Reply(text, _tokens(at(body, "usage")), Outcome.REFUSED if refused else outcome, name_at(body, "model"))

    def models(self) -> list[str]:
        body = exchange(openai, self._endpoint.key, self._client.models.with_raw_response.list)
        return [name for model in list_at(body, "data") if (name := name_at(model, "id"))]

    def _create(self, prompt: Prompt, options: Options) -> dict[str, Any]:
        messages = [{"role": "system", "content": prompt.system}, {"role": "user", "content": prompt.user}]
        request = {"model": self._endpoint.model, "messages": messages, **options}
        return exchange(openai, self._endpoint.key, lambda: self._completions.create(**request))


def _tokens(usage: object) -> Tokens:
    """Here the cache tokens are part of the prompt's."""
    read, written = (count_at(usage, "prompt_tokens_details", name) for name in ("cached_tokens", "cache_write_tokens"))
    fresh = max(count_at(usage, "prompt_tokens") - read - written, 0)
    return Tokens(fresh, count_at(usage, "completion_tokens"), read, written)
