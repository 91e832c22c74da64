"""One call through an SDK, with its faults sorted by what to do about them.

Bodies are read as plain JSON, since compatible servers leave out much that the SDKs' types promise.
"""

import datetime as dt
import json
import re
from collections.abc import Callable
from email.utils import parsedate_to_datetime
from types import ModuleType
from typing import Any

import httpx2

from umbenenner_application.models.ports import ProviderFault, Trouble

_LONGEST_DETAIL = 300
_MOST_TOKENS = 10**9
_BY_STATUS = {
    401: Trouble.KEY,
    402: Trouble.CREDIT,
    403: Trouble.FORBIDDEN,
    404: Trouble.NOT_FOUND,
    405: Trouble.NOT_FOUND,
    408: Trouble.TIMEOUT,
    409: Trouble.BUSY,
    429: Trouble.BUSY,
    503: Trouble.BUSY,
    504: Trouble.TIMEOUT,
    529: Trouble.BUSY,
}
_BY_CLASS = {3: Trouble.REDIRECT, 4: Trouble.REJECTED}
# Anthropic and OpenAI say this with status 400 or 429.
_NO_CREDIT = re.compile(
    r"insufficient_quota|credit[ _]balance|billing_error|billing_hard_limit|usage limits|(spend|usage)_limit_", re.I
)
_NO_KEY = "Please pass a valid API key"  # Gemini says this with status 400, and not always with a reason
_AFTER_SENDING = (httpx2.ReadTimeout, httpx2.ReadError, httpx2.RemoteProtocolError, httpx2.DecodingError)


def exchange(sdk: ModuleType, key: str | None, call: Callable[[], Any]) -> dict[str, Any]:
    """The JSON object that a `with_raw_response` call got. Raises `ProviderFault`."""
    try:
        response = call().http_response
    except sdk.APIStatusError as error:
        raise _fault(error.response, error.status_code, _json(error.response.text), key) from None
    except sdk.APITimeoutError as error:
        sent = isinstance(error.__cause__, _AFTER_SENDING)
        raise ProviderFault(Trouble.TIMEOUT if sent else Trouble.UNREACHABLE, may_be_charged=sent) from None
    except sdk.APIConnectionError as error:
        detail, sent = _tidy(str(error.__cause__ or ""), key), isinstance(error.__cause__, _AFTER_SENDING)
        raise ProviderFault(Trouble.UNREACHABLE, detail=detail, may_be_charged=sent) from None
    body = _json(response.text)
    if not isinstance(body, dict):
        raise ProviderFault(Trouble.NOT_AN_API)
    for part in (body, at(body, "choices", 0)):  # a gateway that has sent 200 already puts the status in here
        if at(part, "error") or at(part, "finish_reason") == "error":
            code = str(at(part, "error", "code"))
            status = int(code) if re.fullmatch("[45][0-9][0-9]", code) else response.status_code
            raise _fault(response, status, {"error": at(part, "error") or "error"}, key)
    return body


def at(data: object, *path: str | int) -> Any:
    """What stands there in JSON of any shape, or None."""
    found: Any = data
    try:
        for step in path:
            found = found[step]
    except (LookupError, TypeError):
        return None
    return found


def text_at(data: object, *path: str | int) -> str:
    found = at(data, *path)
    return found if isinstance(found, str) else ""


def count_at(data: object, *path: str | int) -> int:
    found = at(data, *path)
    return found if isinstance(found, int) and 0 < found < _MOST_TOKENS else 0


def list_at(data: object, *path: str | int) -> list[Any]:
    found = at(data, *path)
    if not isinstance(found, list):
        raise ProviderFault(Trouble.NOT_AN_API)
    return found


def text_of_blocks(blocks: list[Any]) -> str:
    return "".join(text_at(block, "text") for block in blocks if at(block, "type") == "text")


def name_at(data: object, *path: str | int) -> str:
    return _tidy(text_at(data, *path), None)


def _fault(response: httpx2.Response, status: int, body: object, key: str | None) -> ProviderFault:
    body = at(body, 0) if isinstance(body, list) else body  # as Gemini sends it
    wait = _retry_after(response.headers.get("retry-after") or _detail(body, "retryDelay").removesuffix("s"))
    trouble = _trouble(status, body, wait)
    words = text_at(body, "error", "message") or text_at(body, "error") or text_at(body, "message")
    words = " ".join([words or ("" if body is None else response.text), text_at(body, "error", "param")])
    # A rejected key is often quoted in part.
    about_the_key = trouble is Trouble.KEY or (trouble is Trouble.FORBIDDEN and "key" in words.lower())
    detail = "" if about_the_key else _tidy(words, key)
    return ProviderFault(trouble, status, wait, detail, trouble is Trouble.TIMEOUT)


def _trouble(status: int, body: object, wait: float | None) -> Trouble:
    if status == 402 and wait is not None:  # OpenRouter: more is in flight than the balance covers
        return Trouble.BUSY
    if _detail(body, "reason") == "API_KEY_INVALID" or text_at(body, "error", "message").startswith(_NO_KEY):
        return Trouble.KEY
    if "anthropic-workspace-id" in str(body):
        return Trouble.WORKSPACE
    if _NO_CREDIT.search(str(body)):
        return Trouble.CREDIT
    return _BY_STATUS.get(status) or _BY_CLASS.get(status // 100, Trouble.OUTAGE)


def _detail(body: object, name: str) -> str:
    """From the list in which Google's errors say more."""
    details = at(body, "error", "details")
    return next(filter(None, (text_at(each, name) for each in details)), "") if isinstance(details, list) else ""


def _json(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _tidy(text: str, key: str | None) -> str:
    text = " ".join((text.replace(key, "…") if key else text).split())
    return "".join(filter(str.isprintable, text[:_LONGEST_DETAIL]))


def _retry_after(value: str) -> float | None:
    if re.fullmatch(r"[0-9.]*[0-9]", value) and value.count(".") <= 1:
        return float(value)
    try:
        return max((parsedate_to_datetime(value) - dt.datetime.now(dt.UTC)).total_seconds(), 0)
    except (ValueError, TypeError):
        return None
