"""The `ProviderPort` for chat completions, which OpenAI and every compatible server have."""

import re
from collections.abc import Callable
from typing import Any, get_args

import openai
from openai.types.shared import ResponsesModel

from umbenenner_ai.dialect import ABOUT_THE_FORMAT, Concession, Dialect, Options
from umbenenner_ai.exchange import at, count_at, exchange, list_at, name_at, text_at, text_of_blocks
from umbenenner_ai.transport import client_options, http_options
from umbenenner_application.models.endpoint import Endpoint
from umbenenner_application.models.ports import MOST_OUTPUT_TOKENS, Reply
from umbenenner_application.models.records import Outcome, Tokens
from umbenenner_domain.model.prompt import Prompt, Schema, bounded


def _format(adapted: Callable[[Schema], Schema] = dict) -> Options:
    def wanted(schema: Schema) -> object:
        return {"type": "json_schema", "json_schema": {"name": "document", "strict": True, "schema": adapted(schema)}}

    return {"response_format": wanted}


_AT_OPENAI = {"max_completion_tokens": MOST_OUTPUT_TOKENS, **_format(), "store": False}
# Local servers are inventive by default, while OpenAI's own models refuse a temperature.
# Ollama ignores max_completion_tokens without a word, whereas a server that needs it says so.
_ELSEWHERE = {
    "max_tokens": MOST_OUTPUT_TOKENS,
    **_format(bounded),
    "temperature": 0,
}
_CONCESSIONS = (
    Concession("max_tokens", "max_tokens", {"max_completion_tokens": MOST_OUTPUT_TOKENS}),
    Concession("temperature", "temperature", {}),
    Concession("maxLength", "response_format", _format()),
    Concession(ABOUT_THE_FORMAT, "response_format", {"response_format": {"type": "json_object"}}),
    Concession(ABOUT_THE_FORMAT, "response_format", {}),
)
_OUTCOMES = {"length": Outcome.CUT_OFF, "content_filter": Outcome.REFUSED}
# The last part of the SDK's type names what only the Responses API serves. It misses some pro models.
_NOT_SERVED = re.compile("|".join([r"(gpt-|o\d).*-pro(-.*)?", *map(re.escape, get_args(get_args(ResponsesModel)[-1]))]))


class OpenAiProvider:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        http = openai.DefaultHttpxClient(**http_options(endpoint))
        self._client = openai.OpenAI(**client_options(endpoint), http_client=http)
        self._completions = self._client.chat.completions.with_raw_response
        self._dialect = Dialect(_AT_OPENAI if endpoint.official else _ELSEWHERE, _CONCESSIONS)

    def ask(self, prompt: Prompt) -> Reply:
        body = self._dialect.send(prompt.schema, lambda options: self._create(prompt, options))
        choice = at(list_at(body, "choices"), 0)
        text = _text(at(choice, "message"))
        outcome = _OUTCOMES.get(text_at(choice, "finish_reason"), Outcome.ANSWERED)
        refused = at(choice, "message", "refusal")
        return Reply(text, _tokens(at(body, "usage")), Outcome.REFUSED if refused else outcome, name_at(body, "model"))

    def models(self) -> list[str]:
        if self._endpoint.deployment:  # such an address serves one model, and has no list
            return [self._endpoint.deployment]
        body = exchange(openai, self._endpoint.key, self._client.models.with_raw_response.list)
        names = (name_at(model, "id") for model in list_at(body, "data"))
        return [name for name in names if name and not _NOT_SERVED.fullmatch(name)]

    def _create(self, prompt: Prompt, options: Options) -> dict[str, Any]:
        messages = [{"role": "system", "content": prompt.system}, {"role": "user", "content": prompt.user}]
        request = {"model": self._endpoint.model, "messages": messages, **options}
        return exchange(openai, self._endpoint.key, lambda: self._completions.create(**request))


def _text(message: object) -> str:
    """LM Studio holds some models' thoughts to the schema, and gives nothing else. A draft in prose is no answer."""
    content = at(message, "content")
    text = text_of_blocks(content) if isinstance(content, list) else text_at(content)
    thoughts = (text_at(message, "reasoning_content") or text_at(message, "reasoning")).strip()
    return thoughts if not text.strip() and thoughts.startswith("{") and thoughts.endswith("}") else text


def _tokens(usage: object) -> Tokens:
    """Here the cache tokens are part of the prompt's. Some servers count thinking in the total alone."""
    read, written = (count_at(usage, "prompt_tokens_details", name) for name in ("cached_tokens", "cache_write_tokens"))
    prompt = count_at(usage, "prompt_tokens")
    output = max(count_at(usage, "completion_tokens"), count_at(usage, "total_tokens") - prompt)
    return Tokens(max(prompt - read - written, 0), output, read, written)
