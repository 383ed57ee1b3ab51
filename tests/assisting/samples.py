"""A question that is beyond the offline reader, its restatement, and a chat endpoint on loopback."""

import json
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "corpus" / "examples"
QUESTION = (EXAMPLES / "ferries.txt").read_text("utf-8")
REPLY = (EXAMPLES / "ferries-reply.txt").read_text("utf-8")
SCRIPT = REPLY.split("```")[1].removeprefix("game\n")
PAYOFFS = [[(145, 145), (320, 0)], [(0, 320), (245, 245)]]
SURE = (EXAMPLES / "speedex.txt").read_text("utf-8")
KEY = "sk-test-0123456789abcdef"


def cells(game):
    return [list(row) for row in game.payoffs]


def completion(content, finish="stop"):
    choice = {"index": 0, "message": {"role": "assistant", "content": content}, "finish_reason": finish}
    return json.dumps({"id": "1", "object": "chat.completion", "model": "m", "choices": [choice]}).encode()


def response(body=b"", status=200, headers=None, wait=0, drip=0):
    def send(handler):
        time.sleep(wait)
        handler.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(body), **(headers or {})}.items():
            handler.send_header(name, str(value))
        handler.end_headers()
        for piece in [body[k : k + 1] for k in range(len(body))] if drip else [body]:
            handler.wfile.write(piece)
            time.sleep(drip)

    return send


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(body | {"path": self.path, "key": self.headers["Authorization"]})
        reply = self.server.replies[min(len(self.server.requests), len(self.server.replies)) - 1]
        with suppress(ConnectionError):
            (response(completion(reply)) if isinstance(reply, str) else reply)(self)

    def log_message(self, *_):
        pass


@contextmanager
def chat_server():
    """It gives its `replies` in turn, the last for ever, and keeps the `requests`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.replies, server.requests, server.origin = [REPLY], [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
