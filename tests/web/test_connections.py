"""Clients that stall or leave, against a server of our own on loopback."""

import json
import socket
import threading
import time
from contextlib import suppress

import httpx
import pytest
import uvicorn

from storymatrix.game import limits
from storymatrix.web.app import app
from storymatrix.web.connections import Punctual

BODY = json.dumps({"game": {"players": ["A"], "root": {"payoffs": [1]}}}).encode()
HEAD = b"POST /api/v1/solve HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n" % len(
    BODY
)


@pytest.fixture(scope="module")
def place():
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, http=Punctual, lifespan="off"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        yield listener.getsockname()
        server.should_exit = True
        thread.join()


@pytest.mark.parametrize("sent", [b"", HEAD[:20], HEAD + BODY[:5], HEAD + BODY + HEAD], ids=range(4))
def test_a_half_sent_request_is_closed(place, sent, monkeypatch, caplog):
    monkeypatch.setattr(limits, "MAX_REQUEST_SECONDS", 0.2)
    with socket.create_connection(place, timeout=20) as client, suppress(ConnectionResetError):
        client.sendall(sent)
        while client.recv(65536):  # raises TimeoutError if the server keeps waiting
            pass
    assert not caplog.text


def test_the_deadline_is_not_on_the_work(place, monkeypatch):
    from storymatrix.solving import solve

    monkeypatch.setattr(limits, "MAX_REQUEST_SECONDS", 0.5)
    monkeypatch.setattr("storymatrix.solving.solve", lambda game, *_, **__: time.sleep(0.8) or solve(game))
    url = "http://{}:{}/api/v1/solve".format(*place)
    assert httpx.post(url, json=json.loads(BODY), trust_env=False, timeout=30).json()["solution"]


def test_the_work_stops_when_the_client_leaves(place, monkeypatch, caplog):
    started, stopped = threading.Event(), threading.Event()

    def endless(game, progress, **_):
        started.set()
        try:
            for _ in range(2000):
                progress("Working", 0.5)
                time.sleep(0.01)
        except Exception:
            stopped.set()
            raise

    monkeypatch.setattr("storymatrix.solving.solve", endless)
    with socket.create_connection(place) as client:
        client.sendall(HEAD + BODY)
        assert started.wait(20) and not stopped.wait(0.1)
    assert stopped.wait(20) and not caplog.text
