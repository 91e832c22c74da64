"""A model on the loopback address that speaks both providers' protocols."""

import json
import re
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

_STOPS = {"anthropic": {"stop": "end_turn", "length": "max_tokens"}, "openai": {"refusal": "content_filter"}}


@dataclass
class Request:
    path: str
    headers: dict
    body: dict
    number: int

    @property
    def provider(self):
        return "anthropic" if "anthropic-version" in self.headers else "openai"

    @property
    def document(self):
        return self.body["messages"][-1]["content"]

    @property
    def format(self):
        asked = self.body.get("response_format") or self.body.get("output_config", {}).get("format", {})
        return asked.get("type")


@dataclass
class Http:
    """The body follows `blanks` spaces, which come one by one, as from a gateway that keeps a slow request alive."""

    status: int
    body: object = ""
    headers: dict = field(default_factory=dict)
    blanks: int = 0


def error(status, message="Something is wrong.", code="error", **headers):
    body = {"type": "error", "error": {"type": code, "code": code, "message": message}}
    return Http(status, body, {name.replace("_", "-"): str(value) for name, value in headers.items()})


def says(request, text, stop="stop", tokens=(1000, 50), cached=0):
    """`tokens` are input and output; `cached` come on top of the input."""
    stop = _STOPS[request.provider].get(stop, stop)
    if request.provider == "anthropic":
        usage = {"input_tokens": tokens[0], "output_tokens": tokens[1], "cache_read_input_tokens": cached}
        content = [{"type": "thinking", "thinking": "{}", "signature": ""}, {"type": "text", "text": text}]
        body = {"type": "message", "role": "assistant", "content": content, "stop_reason": stop}
    else:
        usage = {"prompt_tokens": tokens[0] + cached, "completion_tokens": tokens[1]}
        usage["prompt_tokens_details"] = {"cached_tokens": cached}
        body = {"choices": [{"index": 0, "finish_reason": stop, "message": {"role": "assistant", "content": text}}]}
    return Http(200, {"id": "1", "model": request.body["model"], "usage": usage, **body})


def answer(request, **fields):
    """Right for the tests' invoices, as JSON text."""
    number = re.search(r"R-\d+", request.document)
    title = f"Stromrechnung {number[0]}" if number else "Stromrechnung"
    right = {"date": "2026-03-14", "sender": "Beispielwerk Energie GmbH", "kind": "invoice", "title": title}
    return json.dumps(right | fields)


def rightly(request):
    return says(request, answer(request))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        with server.lock:
            headers = {name.lower(): value for name, value in self.headers.items()}
            request = Request(self.path, headers, body, len(server.requests) + 1)
            server.requests.append(request)
        reply = server.behaviour(request)
        is_text = isinstance(reply.body, str)
        content = (reply.body if is_text else json.dumps(reply.body)).encode()
        self.send_response(reply.status)
        kind, length = "text/html" if is_text else "application/json", reply.blanks + len(content)
        for name, value in {"Content-Type": kind, "Content-Length": length, **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        for _blank in range(reply.blanks):
            self.wfile.write(b" ")
            server.ended.wait(0.02)
        self.wfile.write(content)

    do_GET = do_POST

    def log_message(self, *_arguments):
        pass


class ModelServer(ThreadingHTTPServer):
    """`behaviour` turns a `Request` into an `Http`. One that is to hang waits for `ended`."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.behaviour, self.requests = rightly, []
        self.lock, self.ended = threading.Lock(), threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_error):
        self.ended.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A client that has given up has closed its socket."""
