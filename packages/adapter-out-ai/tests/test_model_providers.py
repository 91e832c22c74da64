import datetime as dt
import logging
import socket
from dataclasses import replace
from decimal import Decimal
from email.utils import format_datetime

import pytest
from model_server import Http, ModelServer, error, rightly, says

from umbenenner_ai.anthropic_provider import AnthropicProvider
from umbenenner_ai.openai_provider import OpenAiProvider
from umbenenner_ai.prices import ListPrices
from umbenenner_application.models.endpoint import Endpoint
from umbenenner_application.models.ports import ProviderFault, Reply, Trouble
from umbenenner_application.models.records import Outcome, Tokens
from umbenenner_domain.fields import Engine
from umbenenner_domain.model.prompt import SCHEMA, Prompt

KEY = "sk-secret-0815"
PROMPT = Prompt("rules", "private words")
_PROVIDERS = {Engine.ANTHROPIC: AnthropicProvider, Engine.OPENAI: OpenAiProvider}


@pytest.fixture
def server():
    with ModelServer() as server:
        yield server


@pytest.fixture(params=_PROVIDERS)
def engine(request):
    return request.param


@pytest.fixture
def connect(engine, server):
    url = server.url + ("/v1" if engine is Engine.OPENAI else "")
    return lambda **changes: _PROVIDERS[engine](replace(Endpoint(engine, url, "small", False, 30, KEY), **changes))


def fault_of(provider):
    with pytest.raises(ProviderFault) as raised:
        provider.ask(PROMPT)
    return raised.value


def test_one_request_carries_the_prompt_and_the_schema_and_counts_cache_tokens_apart(connect, server, engine):
    server.behaviour = lambda request: says(request, "words", tokens=(700, 40), cached=300)
    assert connect().ask(PROMPT) == Reply("words", Tokens(700, 40, 300, 0), Outcome.ANSWERED, "small")
    (request,) = server.requests
    assert request.headers["authorization"] == f"Bearer {KEY}"
    assert (request.document, request.format) == ("private words", "json_schema")
    if engine is Engine.ANTHROPIC:
        assert (request.path, request.body["system"]) == ("/v1/messages", "rules")
        assert request.body["output_config"]["format"]["schema"] == SCHEMA
    else:
        assert (request.path, request.body["messages"][0]["content"]) == ("/v1/chat/completions", "rules")
        fields = request.body["response_format"]["json_schema"]["schema"]["properties"]
        assert ([field["type"] for field in fields.values()], fields["date"]["maxLength"]) == (["string"] * 4, 10)
        assert (request.body["max_tokens"], "max_completion_tokens" in request.body) == (3000, False)


def test_the_stop_reason_is_kept_together_with_the_tokens(connect, server):
    provider = connect()
    for stop, outcome in {"length": Outcome.CUT_OFF, "refusal": Outcome.REFUSED}.items():
        server.behaviour = lambda request, stop=stop: says(request, '{"title": "Re', stop)
        assert provider.ask(PROMPT) == Reply('{"title": "Re', Tokens(1000, 50), outcome, "small")


def test_a_reply_with_odd_parts_is_empty(connect, server):
    body = {"choices": [{"message": None}], "content": [7], "usage": {"input_tokens": "9", "prompt_tokens": -1}}
    server.behaviour = lambda request: Http(200, body)
    assert connect().ask(PROMPT) == Reply("", Tokens(), Outcome.ANSWERED, "")


def test_each_fault_is_sorted_by_what_helps_and_is_not_tried_again(connect, server):
    provider = connect()
    cases = [
        (error(401), Trouble.KEY),
        (error(402), Trouble.CREDIT),
        (error(403), Trouble.FORBIDDEN),
        (error(400, "anthropic-workspace-id is required for this key"), Trouble.WORKSPACE),
        (error(200, code=429), Trouble.BUSY),
        (error(200, code=402), Trouble.CREDIT),
        (Http(200, {"choices": [{"error": {"code": 403}, "message": {"content": ""}}]}), Trouble.FORBIDDEN),
        (
            Http(200, {"choices": [{"finish_reason": "error", "message": {"content": "credit balance"}}]}),
            Trouble.OUTAGE,
        ),
        (error(400, "Your credit balance is too low."), Trouble.CREDIT),
        (error(429, code="insufficient_quota"), Trouble.CREDIT),
        (error(429, code="credit_balance_exhausted"), Trouble.CREDIT),
        (error(429, code="project_spend_limit_exceeded"), Trouble.CREDIT),
        (error(429, code="organization_usage_limit_exceeded"), Trouble.CREDIT),
        (Http(429, {"error": {"details": {"error_code": "enforced_spend_limit_reached"}}}), Trouble.CREDIT),
        (error(402, "Too much in flight for your credit balance", retry_after=2), Trouble.BUSY),
        (error(404), Trouble.NOT_FOUND),
        (error(400), Trouble.REJECTED),
        (error(413), Trouble.REJECTED),
        (error(429), Trouble.BUSY),
        (error(529), Trouble.BUSY),
        (error(500), Trouble.OUTAGE),
        (error(200), Trouble.OUTAGE),
        (Http(502, "<html>Bad gateway</html>"), Trouble.OUTAGE),
        (Http(200, "<html>Please log in</html>"), Trouble.NOT_AN_API),
        (Http(200, ""), Trouble.NOT_AN_API),
        (Http(200, {"hello": "world"}), Trouble.NOT_AN_API),
    ]
    for reply, trouble in cases:
        server.behaviour = lambda request, reply=reply: reply
        assert fault_of(provider).trouble is trouble, reply
    assert len(server.requests) == len(cases)


def test_retry_after_is_read_as_seconds_or_as_a_date(connect, server):
    provider, later = connect(), dt.datetime.now(dt.UTC) + dt.timedelta(hours=2)
    for header, seconds in {"7": 7, "1.5": 1.5, "soon": None, format_datetime(later): pytest.approx(7200, 0.1)}.items():
        server.behaviour = lambda request, header=header: error(429, retry_after=header)
        assert fault_of(provider).retry_after == seconds


def test_a_silent_server_times_out_and_a_closed_port_is_unreachable(connect, server):
    server.behaviour = lambda request: server.ended.wait() and rightly(request)
    assert fault_of(connect(timeout=0.1)).trouble is Trouble.TIMEOUT
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert fault_of(connect(url=f"http://127.0.0.1:{closed.getsockname()[1]}")).trouble is Trouble.UNREACHABLE


def test_blanks_that_keep_a_request_alive_do_not_put_off_its_timeout(connect, server):
    server.behaviour = lambda request: replace(rightly(request), blanks=3)
    assert connect().ask(PROMPT).outcome is Outcome.ANSWERED
    server.behaviour = lambda request: replace(rightly(request), blanks=100)
    fault = fault_of(connect(timeout=0.3))
    assert (fault.trouble, fault.may_be_charged) == (Trouble.TIMEOUT, True)


@pytest.mark.parametrize("engine", [Engine.OPENAI])
def test_geminis_errors_are_read_from_their_list_and_their_details(connect, server):
    def fault_for(status, message, *details):
        server.behaviour = lambda request: Http(status, [{"error": {"message": message, "details": details}}])
        return fault_of(connect())

    assert fault_for(400, "API key not valid.", {"reason": "API_KEY_INVALID"}).trouble is Trouble.KEY
    assert fault_for(400, "Please pass a valid API key").trouble is Trouble.KEY
    limited = fault_for(429, "You exceeded your current quota.", {"links": []}, {"retryDelay": "41s"})
    assert (limited.trouble, limited.retry_after) == (Trouble.BUSY, 41)
    assert fault_for(404, "No such model.").detail == "No such model."


def test_only_a_request_that_arrived_and_lost_its_answer_may_be_charged(connect, server):
    provider = connect(timeout=0.5)
    for behaviour, charged in [
        (lambda request: server.ended.wait() and rightly(request), True),
        (lambda request: None, True),  # the server hangs up
        (lambda request: error(504), True),
        (lambda request: error(500), False),
        (lambda request: error(429), False),
    ]:
        server.behaviour = behaviour
        assert fault_of(provider).may_be_charged is charged
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert not fault_of(connect(url=f"http://127.0.0.1:{closed.getsockname()[1]}")).may_be_charged


@pytest.mark.parametrize("status", [400, 401, 403])
def test_a_fault_never_holds_the_key(connect, server, status):
    server.behaviour = lambda request: error(status, f"Wrong key:\n{KEY}")
    fault = fault_of(connect())
    assert fault.detail == ("Wrong key: …" if status == 400 else "")
    assert "Wrong" not in f"{fault} {fault!r}"
    assert fault.__suppress_context__


def test_a_redirect_is_not_followed(connect, server):
    with ModelServer() as elsewhere:
        server.behaviour = lambda request: Http(307, "", {"Location": elsewhere.url + request.path})
        assert fault_of(connect()).trouble is Trouble.REDIRECT
        assert elsewhere.requests == []


def test_nothing_from_the_environment_is_sent_or_obeyed(connect, server, monkeypatch, caplog):
    with ModelServer() as elsewhere:
        for sdk in ("ANTHROPIC", "OPENAI"):
            for name in ("API_KEY", "AUTH_TOKEN", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
                monkeypatch.setenv(f"{sdk}_{name}", "ambient")
            monkeypatch.setenv(f"{sdk}_CUSTOM_HEADERS", "X-Secret: ambient\nAuthorization: Bearer ambient")
            monkeypatch.setenv(f"{sdk}_BASE_URL", elsewhere.url)
            caplog.set_level(logging.DEBUG, sdk.lower())
        for name in ("http_proxy", "all_proxy"):
            monkeypatch.setenv(name, elsewhere.url)
        monkeypatch.setenv("no_proxy", "")
        connect(key=None).ask(PROMPT)
        connect().ask(PROMPT)
        assert elsewhere.requests == []
    assert [request.headers.get("authorization") for request in server.requests] == [None, f"Bearer {KEY}"]
    assert "ambient" not in str(server.requests)
    assert caplog.text == ""


def test_a_server_without_schemas_is_asked_in_plain_json_from_then_on(connect, server, engine):
    server.behaviour = lambda r: error(400, "json_schema is not supported") if r.format == "json_schema" else rightly(r)
    provider = connect()
    assert provider.ask(PROMPT) == provider.ask(PROMPT)
    plain = "json_object" if engine is Engine.OPENAI else None
    assert [request.format for request in server.requests] == ["json_schema", plain, plain]


def test_an_error_that_points_to_more_information_is_not_about_the_format(connect, server):
    server.behaviour = lambda r: error(500, "See the log for more information.") if r.number == 1 else rightly(r)
    provider = connect()
    assert fault_of(provider).trouble is Trouble.OUTAGE
    provider.ask(PROMPT)
    assert [request.format for request in server.requests] == ["json_schema"] * 2


def test_a_concession_that_did_not_help_is_not_kept(connect, server):
    server.behaviour = lambda request: error(400, "The format of this text is wrong.")
    provider = connect()
    assert fault_of(provider).trouble is Trouble.REJECTED
    server.behaviour = rightly
    provider.ask(PROMPT)
    assert [request.format for request in server.requests[-2:]] == [None, "json_schema"]


@pytest.mark.parametrize("engine", [Engine.OPENAI])
def test_options_that_a_server_refuses_are_given_up(connect, server):
    def picky(request):
        refused = sorted({"max_tokens", "temperature", "response_format"} & set(request.body))
        return Http(422, {"detail": [{"loc": refused[:1]}]}) if refused else rightly(request)

    server.behaviour = picky
    connect().ask(PROMPT)
    assert set(server.requests[-1].body) == {"model", "messages", "max_completion_tokens"}


@pytest.mark.parametrize("engine", [Engine.OPENAI])
def test_openai_itself_is_told_not_to_store_the_request(connect, server):
    connect(official=True).ask(PROMPT)
    assert server.requests[0].body["store"] is False
    assert not [option for option in ("temperature", "maxLength") if option in str(server.requests[0].body)]


def test_models_are_listed(connect, server):
    server.behaviour = lambda request: Http(200, {"data": [{"id": "small"}, {}, {"id": "large"}]})
    assert connect().models() == ["small", "large"]
    assert server.requests[0].path.startswith("/v1/models")


@pytest.mark.parametrize("engine", [Engine.OPENAI])
def test_models_that_only_the_responses_api_serves_are_not_listed(connect, server):
    served = ["gpt-6-luna", "models/gemini-2.5-pro", "openai/gpt-5-pro"]
    others = ["o3-pro", "gpt-5.2-pro", "gpt-5-pro-2025-10-06", "gpt-6-cyber", "gpt-6-luna-healthcare"]
    server.behaviour = lambda request: Http(200, {"data": [{"id": name} for name in served + others]})
    assert connect().models() == served


@pytest.mark.parametrize("engine", [Engine.OPENAI])
@pytest.mark.parametrize(
    ("message", "text"),
    [
        ({"content": "", "reasoning_content": '\n{"title": "A"}'}, '{"title": "A"}'),
        ({"content": None, "reasoning": '{"title": "A"}'}, '{"title": "A"}'),
        ({"content": "Answer", "reasoning_content": '{"title": "Draft"}'}, "Answer"),
        ({"content": "", "reasoning_content": 'Perhaps {"title": "Draft"}'}, ""),
    ],
)
def test_an_answer_that_stands_in_place_of_the_thoughts_is_taken_and_thinking_is_counted(
    connect, server, message, text
):
    usage = {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 620}
    server.behaviour = lambda request: Http(200, {"choices": [{"message": message}], "usage": usage})
    assert connect().ask(PROMPT) == Reply(text, Tokens(100, 520), Outcome.ANSWERED, "")


@pytest.mark.parametrize("engine", [Engine.OPENAI])
def test_azure_gets_its_version_and_the_key_in_its_own_header(connect, server):
    provider = connect(url=f"{server.url}/openai/deployments/mini", api_version="2024-10-21")
    provider.ask(PROMPT)
    assert provider.models() == ["mini"]
    (request,) = server.requests
    assert request.path == "/openai/deployments/mini/chat/completions?api-version=2024-10-21"
    assert (request.headers["api-key"], "authorization" in request.headers) == (KEY, False)


@pytest.mark.parametrize("engine", [Engine.ANTHROPIC])
def test_the_workspace_is_named_in_each_request(connect, server):
    server.behaviour = lambda request: rightly(request) if request.body else Http(200, {"data": []})
    connect(workspace="wrkspc_1").ask(PROMPT)
    connect(workspace="wrkspc_1").models()
    connect().ask(PROMPT)
    assert [request.headers.get("anthropic-workspace-id") for request in server.requests] == ["wrkspc_1"] * 2 + [None]


def test_gemini_has_a_price_under_the_name_that_it_lists():
    prices, tokens = ListPrices("https://generativelanguage.googleapis.com/v1beta/openai"), Tokens(1000, 100)
    assert prices.dollars("models/gemini-2.5-flash", tokens) == prices.dollars("gemini-2.5-flash", tokens) > 0


def test_a_gateway_has_the_makers_prices_and_a_local_model_has_none():
    prices, tokens = ListPrices("http://127.0.0.1:1/v1"), Tokens(1000, 100)
    for model in ("claude-haiku-5-5", "gpt-6-luna"):
        price = prices.dollars(model, tokens)
        assert (
            Decimal() < price < prices.dollars(model, Tokens(1000, 100, 500)) < prices.dollars(model, Tokens(1500, 100))
        )
    assert prices.dollars("openai/gpt-6-luna", tokens) == price
    assert [prices.dollars(model, tokens) for model in ("llama3.2", "gpt-oss-20b", "mistral-small")] == [None] * 3
