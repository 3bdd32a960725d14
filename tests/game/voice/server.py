"""A stand-in for a model server, on 127.0.0.1.

with ModelServer(says("The ferry ", "is closed.")) as server:
    Voice(server.url).word(cue)
    server.requests[0].body["messages"]
"""

import json
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

DONE = b"data: [DONE]\n\n"


@dataclass
class Request:
    path: str
    headers: dict
    body: dict | None


@dataclass
class Response:
    pieces: Iterable[bytes] = ()
    status: int | None = 200  # With None, the pieces are all that is sent.
    headers: dict = field(default_factory=lambda: {"Content-Type": "text/event-stream"})
    pause: float = 0  # Seconds before each piece.
    hang: bool = False  # Keep the connection open after the last piece.


def event(data):
    return b"data: " + json.dumps(data, ensure_ascii=False).encode() + b"\n\n"


def chunk(content=None, finish=None, **delta):
    return event({"choices": [{"index": 0, "delta": {"content": content, **delta}, "finish_reason": finish}]})


def says(*words, pause=0):
    return Response([*map(chunk, words), chunk(finish="stop"), DONE], pause=pause)


def whole(data, status=200):
    return Response([json.dumps(data).encode()], status, {"Content-Type": "application/json"})


class ModelServer:
    """`response` is a Response, or a function from a Request to one. It may be changed at any time."""

    def __init__(self, response: Response | Callable[[Request], Response] | None = None):
        self.response = response or says("So be it.")
        self.requests = []
        self.hung_up = Event()  # A client left before the response had ended.
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self.url = f"http://127.0.0.1:{self._http.server_port}"

    def __enter__(self):
        Thread(target=self._http.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._http.shutdown()
        self._http.server_close()


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_POST(self):
        owner = self.server.owner
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Request(self.path, dict(self.headers), json.loads(body) if body else None)
        owner.requests.append(request)
        try:
            self._send(owner.response(request) if callable(owner.response) else owner.response)
        except OSError:
            owner.hung_up.set()

    do_GET = do_POST

    def _send(self, response):
        if response.status:
            self.send_response(response.status)
            for name, value in response.headers.items():
                self.send_header(name, value)
            self.end_headers()
        for piece in response.pieces:
            time.sleep(response.pause)
            self.wfile.write(piece)
        if response.hang:
            self.rfile.read(1)
            raise ConnectionResetError

    def log_message(self, *_):
        """Keep the tests' output clean."""
